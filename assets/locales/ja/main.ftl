## Title

continue = つづき
all-saved = 途中 ({ $count })
start = 開始
start-detail = 定番：特殊石なしのシンプルなマッチ3
zen-detail = 特殊石で気ままに
timed-detail = 90秒の勝負
ascent-detail = お守りと挑む20階
daily-done = 今日は達成済み
streak = { $days }日連続
streak-none = 今日から連続記録を始めよう
colors = { $count }色
colors-caption = 色数
color-count = 色の数
profile = 戦績
how-to = 遊び方
settings = 設定
quit = 終了

## Words on several screens

mode-classic = 定番
mode-zen = 禅
mode-timed = 時間制
mode-daily = 日課
mode-journey = 冒険
mode-ascent = 塔登り
level = レベル{ $number }
stage = ステージ{ $number }
world-dusk = 紫水晶の夕暮れ
world-meadow = ホタルの草原
world-glacier = オーロラ氷河
world-canyon = 残り火の峡谷
world-depths = 海底の宝物庫
world-citadel = 星明かりの城
world-grove = からみ合う森
world-harbor = 花火の港
world-engine = 夜明けの機関
back = 戻る
previous = ‹  前へ
next = 次へ  ›
previous-page = 前のページ
next-page = 次のページ
cancel = いいえ
dismiss = OK
main-menu = メニュー
pair = { $first } · { $second }
points = { $score }点
per-move = 1手平均{ $points }点
moves-count = { $moves }手

## Unfinished games

saved-title = 途中のゲーム
saved-none = 途中のゲームはありません。
saved-summary = { $game } · { $score }点 · { $moves }手
finish-saved = 終える
finish-saved-name = 終える：{ $game }
finish-saved-question = ゲームを終えますか？
finish-saved-detail = { $game }
    今の状態で記録され、続きは遊べなくなります。

## In play

moves-left = 残り手数
move = 手数
board = 盤面
score = スコア
best-short = 最高：{ $best }
chain = 連鎖×{ $chain }
hint = ヒント
best-move = 最善手
undo = 戻す
redo = 進む
new-game = 新規
pause = 中断
skip = 省略
play = 再生
step = 次へ
step-back = 前へ
close = 閉じる
end-game = 終える
to-next-stage = 次のステージまで{ $points }点
target = 目標
stage-full = ステージクリア！
tooltip-hint = ヒント（{ $key-hint }）
tooltip-best-move = 最善手（{ $key-best-move }）
tooltip-undo = 一手戻す（{ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }）
tooltip-redo = 一手進む（{ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    }）
tooltip-new-game = 新しいゲーム（{ $key-new-game }）
tooltip-pause = 中断（Esc）
tooltip-play = 再生／一時停止（{ $key-pause }）
goal-score = 目標点を取る
goal-collect = 宝石を集める
goal-frost = 氷をとかす
goal-stones = 岩を壊す
goal-shackles = 鎖を切る
goal-keys = カギを下ろす
goal-moss = コケを消す
goal-fuses = 導火線を消す
goal-guardian = 番人を倒す
goal-moves = { $moves }手以内
praise-1 = いいね！
praise-2 = すごい！
praise-3 = あざやか！
praise-4 = すばらしい！
praise-5 = 伝説級！
pairing-cross = 十字砲火！
pairing-wide-cross = 一斉射撃！
pairing-two-bombs = 地響き！
pairing-prism-gem = 稲妻！
pairing-prism-blaster = 流星群！
pairing-prism-bomb = 炎の嵐！
pairing-two-prisms = 超新星！
callout-finale-bonus = 仕上げボーナス
callout-moves-left = { $moves ->
        [1] 最後の1手！
       *[other] あと{ $moves }手！
    }
callout-victory = 勝利！
callout-finale = フィナーレ：残り{ $moves }手
callout-shuffle = 手がない！シャッフル
three-stars = 見事な勝利！
callout-won = レベルクリア！
callout-out-of-moves = 手数切れ
callout-stuck = 手詰まり
callout-fuse = 導火線が尽きた
callout-time-up = 時間切れ！
callout-finished = ゲーム終了
tip-shuffled = 動かせる手がないので宝石を混ぜました。ペナルティはありません。
tip-fire-special = さあ使ってみよう。この手で特殊石が発動します。
tutorial-swap = 印の2個を入れ替えて、同じ色を3個そろえよう。順にクリックするか、ドラッグします。
tutorial-chain = 落ちた宝石がひとりでにそろうと連鎖。続くほど高得点になります。
tutorial-hint = 迷ったら、ヒントは使い放題。自動保存なので、いつでもやめられます。

## Questions, before what cannot be taken back

undo-question = 今の手を戻しますか？
best-move-question = コーチに聞きますか？
unrank-game = このゲームは参考記録になり、トップ10に入りません。ヒントなら影響なし。
unrank-level = 今回クリアしても、星は金でなく銀になります。ヒントなら影響なし。
start-over-question = やり直しますか？
start-over = やり直す
start-over-kept = 今のゲームは保存され、メニューから再開できます。
start-over-daily = 日課で順位がつくのは初回だけです。今のゲームは保存されますが、再挑戦でこの先の宝石を見ると、こちらも参考記録になります。
spoiler-question = ゲームを開きますか？
spoiler-open = 開く
spoiler-daily = { $date }の日課の宝石が見えます。先に見ると、自分の挑戦は参考記録になります。
spoiler-saved = 途中のゲームと同じ宝石です。ここで先まで見ると、そのゲームは参考記録になります。
delete = 削除
delete-name = 削除：{ $game }
delete-question = ゲームを削除しますか？
delete-detail = { $game }
    記録と手順は完全に消えます。獲得した星とバッジは残ります。
delete-daily-detail = { $game }
    記録と手順は完全に消え、連続記録からこの日が外れることもあります。
quit-unsaved-question = 保存せず終了しますか？
quit-unsaved-detail = 最新の変更を保存できません：{ $cause }。空き容量を作るかフォルダーを直せば、数秒で保存されます。
quit-anyway = 終了する

## Prompts

keys-menu = 矢印：移動  ·  Enter：決定  ·  Esc：戻る  ·  F1：キー
keys-board = 矢印：移動  ·  Spaceのあと矢印：入れ替え  ·  { $key-hint }：ヒント  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }：戻す  ·  F1：キー
pad-menu = 十字キー：移動  ·  A：決定  ·  B：戻る
pad-board = 十字キー：移動  ·  Aのあと方向：入れ替え  ·  X：ヒント  ·  LB：戻す  ·  Start：中断

## Pause

paused = ポーズ
resume = 再開
restart = 最初から
moves-to-go = 残り{ $moves }手
pause-saved = 自動保存なので、いつでもやめられます。
pause-no-move = 1手動かすとゲームが保存されます。
pause-recorded = このゲームの結果は保存済みです。
pause-unsaved = 最新の変更はまだ保存されていません。

## Results

points-a-move = 1手の平均点
longest-chain = 最大連鎖
specials-made = 作った特殊石
personal-best = 自己ベスト：{ $best }
still-needed = 残りの目標
so-close = おしい！
closeness = 達成率{ $percent }%
new-record = 新記録！
new-best = 記録更新！
stage-reached = ステージ{ $stage }到達
top-ten = トップ10！
medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
next-medal = 次のメダルは{ $score }点
try-again = 再挑戦
claim-relic = 秘宝を受け取る
claim-crown = 王冠を受け取る
level-given-up = クリアならず
next-star = あと{ $points }点で次の星でした。
stars-assisted = 手助けありのクリアなので、銀の星です。
stars-rehearsed = 一度見た宝石でのクリアなので、銀の星です。
stars-chosen-seed = シードを指定したので、銀の星です。
stars-after-loss = 一度見た宝石では銀の星になります
streak-needs-every-move = 日課は最後の手まで遊ぶと連続記録に入ります。
place-first = { $merit }で、自己ベスト（{ $old }）を更新。
place = トップ10の{ $place }位：{ $merit }。
moves-played = 使った手数
more = 他
place-only = 初記録です。次は超えよう。
unranked = 参考記録
silver-stars = 銀の星
not-won = 未クリア
unranked-file = 参考記録：ファイルから開いたため。
unranked-seed = 参考記録：シードを指定したため。
unranked-locked = 対象外：冒険でまだ到達していないレベルのため。
unranked-retry = 参考記録：一度見た宝石のため。
unranked-second-try = 参考記録：検討から再開したため。
unranked-undo = 参考記録：手を戻したため。
unranked-best-move = 参考記録：「最善手」を使ったため。
unranked-rebuilt = 参考記録：記録が失われ、手順から復元したため。
unranked-short = 参考記録：{ $moves }手に満たないため。
play-again = もう一度
keep-playing = 続けて遊ぶ
next-level = 次のレベル
same-gems = 同じ宝石
show-me = お手本
review = 検討
watch = 再生
export = 出力
map = 地図

## Records

records-search = モード、レベル、スコア、日付で検索
records-none-found = 該当するゲームはありません。
records-none = まだ記録がありません。
records-none-endless = まだ記録がありません。{ $moves }手以上遊んで終えよう。

## Journey

chapter-of = 第{ $number }章（全{ $count }章）
previous-chapter = 前の章
next-chapter = 次の章
locked = 未開放
play-level = 挑戦
win-first = 先にレベル{ $level }をクリア
gate-to = { $world }への門
gate-to-dawn = 夜明けへの扉
gate-shut = レベル{ $level }クリアで開きます。
chapter-complete = この章をクリア！
journey-complete = 冒険クリア！
onward = 先へ
back-to-map = 地図に戻る
chapter-1-relic = ホタルのエメラルド
chapter-1-story = 千の夏、草原を照らしてきた光。今度は北へ、氷の地への道を照らします。
chapter-2-relic = 雪の星
chapter-2-story = 氷河はため息とともに星を手放しました。峠の先では、空が残り火に染まっています。
chapter-3-relic = 残り火のルビー
chapter-3-story = 火山のぬくもりがまだ残っています。川はここから下り、海の底へと続きます。
chapter-4-relic = クラーケンの真珠
chapter-4-story = 「今回だけだぞ」とクラーケン。残る光はあとひとつ、城の高みで待っています。
chapter-5-relic = 星の王冠
chapter-5-story = 五つの光がそろい、王冠はあなたの手に。けれど朝は来ません。三体の番人が夜明けをはばんでいるのです。
chapter-6-relic = 命の種
chapter-6-story = ゴーレムはついに眠り、森が道をあけました。はるか下の水面に、花火が咲いています。
chapter-7-relic = 竜の火種
chapter-7-story = 竜は頭を垂れ、最後の火種をくれました。これで雲の上の機関に火をともせます。
chapter-8-relic = 朝の太陽
chapter-8-story = フクロウが翼をたたみ、大きな歯車が回り、日が昇ります。おはよう。遊んでくれてありがとう。
with-help = 手助けあり{ $stars }
stars-count = 星{ $stars }個

## Settings

setting-effects = 効果音の音量
setting-music = 音楽の音量
setting-mute = 消音 ({ $key-mute })
setting-speed = 演出の速さ
setting-reduced-motion = 動きを減らす
setting-high-contrast = 高コントラスト
setting-idle-hint = 自動ヒント
setting-fullscreen = 全画面 ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = 言語
settings-sound = 音
settings-picture = 画面
settings-general = 全般
on = オン
off = オフ
speed-slow = 遅い
speed-normal = 普通
speed-fast = 速い
language-system = 自動

## How to play

how-page-basics = 遊び方
how-page-specials = 特殊石の作り方
how-page-blasts = 特殊石の使い方
how-page-modes = モード
how-page-levels = 冒険のしかけ
how-page-acting = 動くしかけ
how-swap = 3個そろえる
how-swap-text = 隣り合う2個をクリックかドラッグで入れ替え。同じ色が縦か横に3個以上並ぶと消えます。
how-chain = 連鎖を狙う
how-chain-text = 宝石は1個10点。落ちてきてそろうと、得点が2倍、3倍と増えていきます。
how-help = 困ったときは
how-help-text = ヒントは使い放題。「戻す」と「最善手」は、使うと参考記録になります。
how-keys = キーボードとパッド
how-keys-text = 矢印かWASDで移動。Space（パッドはA）のあと方向を押すと入れ替えます。
how-blaster = ビーム
how-blaster-text = 4個並べると完成。「定番」は特殊石なし。
how-bomb = 爆弾
how-bomb-text = L字、T字、十字で完成。
how-prism = プリズム
how-prism-text = 5個並べると完成。
how-row = ビームをそろえる
how-row-text = しま模様の向きに、横か縦の1列を消します。
how-square = 爆弾をそろえる
how-square-text = まわりを四角く消します。
how-color = プリズムを使う
how-color-text = 入れ替えた相手と同じ色の宝石をすべて消します。
how-combine = 合体
how-combine-text = 特殊石同士を入れ替えると大爆発。全部の組み合わせを試そう。
how-endless = 定番と禅
how-endless-text = ゲージを満たして次のステージへ、好きなだけ。禅は特殊石あり。色が多いほど難しくなります。
how-timed = 時間制
how-timed-text = 90秒でスコアをかせぎ、メダルを狙おう。最初の1手で計測が始まります。
how-daily = 日課
how-daily-text = その日はみんな同じ宝石で30手勝負。3種類のメダルを狙おう。
how-journey = 冒険
how-journey-text = 全96レベル、どの配置もクリア可能。手助けありや一度見た宝石では銀の星になります。
how-frost = 氷
how-frost-text = 上にある宝石を消すと、1層とけます。
how-stones = 岩
how-stones-text = 落ちますが、入れ替えられません。隣の宝石を消すか、爆発で壊そう。
how-shackled = 鎖つきの宝石
how-shackled-text = そろえるか爆発を当てるまで動かず、ほかの宝石は素通りします。
how-key = カギ
how-key-text = 決して壊れません。下の宝石を消して、いちばん下まで運ぼう。
how-moss = コケ
how-moss-text = 隣の宝石を消して取り除こう。コケを消さなかった手のあと、芽の位置に広がります。
how-fuses = 導火線
how-fuses-text = 数字が0になる前にその宝石を消さないと、失敗です。
how-conveyors = コンベア
how-conveyors-text = 1手ごとにピースを1マス運びます。運ばれてそろっても消えます。
how-guardian = 番人
how-guardian-text = 隣の宝石を消すとダメージ。数字が0になると、印の宝石を攻撃してきます。

## Notices

notice-damaged = 壊れたファイルを{ $path }に退避しました。正常なコピーがあれば、最新のものを使います。
notice-newer = 新しい版のGemfallのファイルを、そのまま{ $path }に退避しました。
notice-cannot-read = { $path }を読み込めません：{ $cause }
notice-cannot-write = 保存できません：{ $cause }。このまま遊べます。保存は数秒ごとに再試行します。
notice-all-written = 保存が復旧しました。データは無事です。
notice-cannot-export = 書き出せません：{ $cause }
notice-game-kept = 前のゲームは保存済みです。メニューから再開できます。
notice-settings-reset = { $count }件の設定（{ $keys }）を読み取れず、初期値に戻しました。
notice-records-rebuilt = 記録から抜けていたゲーム{ $count }件を復元しました。
notice-cannot-open = ゲームを開けません：{ $cause }
notice-exported = { $path }に書き出しました
notice-muted = 消音中です。{ $key-mute }で元に戻ります。
notice-unmuted = 音をオンにしました。
notice-no-deal = このレベルをクリアできる配置が見つかりませんでした。
notice-no-win = この宝石での勝ち筋は見つかりませんでした。

## When the game cannot go on

failure-display = { $system ->
        [linux] ウィンドウを開けません。X11かWaylandのデスクトップでGemfallを実行してください（DISPLAYかWAYLAND_DISPLAYの設定が必要です）。
            DebianやUbuntuでは次が必要です：sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] ウィンドウを開けません。リモートシェルやサービスからではなく、デスクトップからGemfallを起動してください。
    }
failure-graphics = { $system ->
        [windows] 使えるグラフィックドライバーがありません。Windows Updateかグラフィックカードのメーカーから最新版を入手してください。
        [mac] 使えるグラフィックデバイスがありません。GemfallにはMetalが必要です。Macを再起動し、macOSを更新してください。
       *[linux] 使えるグラフィックドライバーがありません。VulkanかOpenGLのドライバーをインストールまたは更新してください。
            DebianやUbuntuの場合：sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = 申し訳ありません。Gemfallが異常終了しました。
failure-saved = すべての手は保存されています。
failure-unsaved = 直前の手を保存できませんでした。
failure-cause = 原因：{ $cause }
failure-log = 詳細：{ $path }
failure-no-log = ログを書き込めませんでした：{ $cause }
