## Sending

share = 共有
share-detail = コードは1行。どのチャットにも貼れます。
share-challenge = 挑戦状をコピー
share-challenge-detail = 「この宝石で{ $score }点を超えよう」（手順なし）
share-replay = リプレイをコピー
share-replay-detail = 全手順を見てもらう
share-level = レベルをコピー
share-puzzle = パズルをコピー
share-design-detail = 最初から遊んでもらう
share-file-detail = リプレイを好きな場所に
notice-code-copied = コードをコピーしました。友だちに「工房」で貼ってもらおう。
notice-no-file = ファイルが選ばれていません。

## Receiving

notice-received = 受け取りました。絵を押すと遊べます。
notice-code-missing = クリップボードにコードがありません。「GF1-」で始まるコード入りのメッセージをコピーしてください。
notice-code-cut = コードが途切れています。全体をコピーしてください。
notice-code-altered = コードが書き換わっているか、一部が欠けています。送り直してもらおう。
notice-code-newer = 新しい版のGemfallのコードです。開くには更新してください。
notice-code-too-large = コードの内容が上限の16 MiBを超えています。

## Challenges

tip-challenge = 挑戦状です！友だちはこの宝石で{ $score }点。超えられますか？
to-beat = 目標{ $score }点
challenge-won = 挑戦成功！
challenge-beaten = 相手の{ $score }点に{ $gap }点差で勝利。
challenge-missed = あと{ $gap }点で相手の{ $score }点を超えられました。
