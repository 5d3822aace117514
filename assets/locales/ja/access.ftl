## Sight and speech, under Settings

access = 見やすさと音声
access-detail = スクリーンリーダーの起動中に読み上げます。
setting-text-size = 文字サイズ
setting-speech = 読み上げ
setting-cues = 音ガイド
detail-brief = 簡潔
detail-full = 詳細
cues-detail = 音ガイドでは色ごとに楽器が変わります。横の位置は音の左右で表し、上の段ほど高い音になります。
hear-color = { $color }を聞く
notice-text-size = 文字サイズ：{ $size }

## The language picker

language-detail = 翻訳はAIモデルによるものです。直し方はマニュアルにあります。
notice-no-font = { $language }のフォントがないため、Gemfallは英語で表示されます。Noto Sans CJK（fonts-noto-cjk）を入れて再起動してください。

## The list of keys

keys = キー (F1)
keys-detail = 矢印で移動、SpaceかEnterで決定、Escで戻ります。{ $system ->
        [mac] Cmd
       *[other] Ctrl
    }とZで一手戻し、Yで進め、+か-で文字サイズを変更。項目を押すとキーを変更。
keys-reset = キー初期化
key-swap = 矢印と併用で入れ替え
key-shift = Shift
key-control = Ctrl
key-read-neighbors = 上下左右を読む
key-read-row = 横列を読む
key-read-column = 縦列を読む
key-read-status = 状況を読む
key-read-summary = 結果をもう一度読む
key-next-special = 次の特殊石
key-next-goal = 次の目標ピース
key-next-move = 次の有効な手
key-hint = ヒント
key-best-move = 最善手
key-new-game = 新規
key-pause = 中断
key-mute = 消音
key-line = { $use }：{ $key }
key-waiting = 「{ $use }」の新しいキーを押してください。Escで中止します。
key-refused = 英字、数字、記号、F2〜F10のどれかを使ってください。
keys-were-reset = キーを初期設定に戻しました。
