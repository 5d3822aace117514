## My levels

editor = 工房
editor-detail = レベルやパズルを作る、人の作品を開く
my-levels = 作品一覧
own-level = レベル
shelves = 表示する作品
shelf-own = 自作
shelf-received = 受信
shelf-own-none = 盤面を描くと、クリアの可否と難しさをコーチがすぐ判定。白紙からでも、冒険やパズルの盤面からでも作れます。
shelf-received-none = 友だちからコードが届いたら、メッセージを丸ごとコピーして「コード貼付」を押そう。レベルのファイルをここにドロップしてもOKです。
new-level = 新規レベル
new-puzzle = 新規パズル
new-level-name = 自作レベル{ $number }
new-puzzle-name = 自作パズル{ $number }
paste-code = コード貼付
open-file = 読み込み
unnamed = 無題
draft-unfinished = 作りかけ
edit = 編集
copy = 複製
delete-level-question = このレベルを削除しますか？
delete-level-detail = { $name }
    ファイルは完全に消えます。

## The editor's bar and tabs

mirror-off = 対称：オフ
mirror-on = 対称：オン
copy-code = コード取得
save-file = ファイルに保存
tooltip-trial = 試す（{ $key-pause }）。{ $key-pause }でここに戻れます。
tooltip-editor = 工房に戻る（{ $key-pause }）
back-to-editor = 工房に戻る
trial = 試遊
trial-not-kept = 試遊は保存も記録もされません。
editor-tabs = 編集する項目
tab-paint = 描く
tab-goals = 目標
tab-terms = ルール
tab-words = 名前
field-name = 名前
field-lesson = コツ
field-lesson-hint = コツは、開始時に盤面の下に出る1行のアドバイスです。
keys-editor = 矢印：移動  ·  Space：描く  ·  Delete：消す  ·  [ と ]：ブラシ  ·  { $key-pause }：試す  ·  Esc：戻る
pad-editor = 十字キー：移動  ·  A：描く  ·  X：消す  ·  Y：次のブラシ  ·  LB：戻す  ·  Start：試す

## Brushes

brush-gem = { $color }の宝石
brush-any-gem = おまかせ
brush-row-blaster = 横ビーム
brush-column-blaster = 縦ビーム
brush-bomb = 爆弾
brush-prism = プリズム
brush-stone-1 = 岩
brush-stone-2 = 硬い岩
brush-key = カギ
brush-hole = 穴
brush-frost-1 = 氷
brush-frost-2 = 厚い氷
brush-shackle = 鎖
brush-moss = コケ
brush-fuse = 導火線
brush-guardian = 番人
brush-conveyor-up = コンベア・上
brush-conveyor-down = コンベア・下
brush-conveyor-left = コンベア・左
brush-conveyor-right = コンベア・右
brush-erase = 消しゴム
hint-gem = 盤面をクリックかドラッグ。この宝石は、毎回同じ位置に出ます。
hint-puzzle-gem = 盤面をクリックかドラッグ。補充はないので、下から積み上げよう。
hint-any-gem = 色は配置のたびに変化。氷とコンベアは残ります。
hint-special = その場の宝石の色か、なければ最後に使った宝石ブラシの色になります。
hint-hole = ラインは途切れますが、落ちる宝石や爆発は通り抜けます。
hint-moss = コケを消さなかった手のあとに広がります。
hint-guardian = 4マスを占め、反撃してきます。強さは「ルール」で設定。
hint-conveyor = ドラッグでベルトを敷きます。曲がり角も作れます。
hint-erase = マスの中身をすべて消します。

## Goals and rules

dial-more = 増やす：{ $name }
dial-less = 減らす：{ $name }
dial-all = 全部
dial-collect = { $color }の宝石を集める
dial-moves = 手数
dial-colors = 色数
dial-guardian-hits = 番人の体力
dial-guardian-every = 攻撃間隔（手）
dial-guardian-targets = 狙う宝石の数
dial-weapon = 投げる物
dial-fuse-length = 追加導火線の長さ
dial-two-stars = 星2つの点数
dial-three-stars = 星3つの点数
weapon-moss = コケ
weapon-fuses = 導火線
weapon-shackles = 鎖

## The verdict

verdict-checking = 確認中…
verdict-empty = 盤面が空です
verdict-faulty = プレイできません
verdict-won = クリア可：{ $difficulty }
verdict-par = 解あり：最短{ $moves }手
verdict-unsolvable = 解なし
verdict-no-win = 勝ち筋未発見
difficulty-gentle = 入門
difficulty-easy = 簡単
difficulty-fair = 普通
difficulty-hard = 難関
difficulty-brutal = 激ムズ
finding-proof = 検証済み：ソルバーが{ $deals }通り中{ $won }通りの配置をクリア。遊ぶときは、クリアできた配置だけが出ます。
finding-rare = ボットがクリアできた配置はごくわずかです。
finding-fuses = 導火線が先に燃え尽きます。長くするか、届くように場所をあけよう。
finding-unmet = 60手かけても達成できなかった目標：{ $goal }。
finding-stubborn = { $goal }：印のマスは、60手かけても一度も消せませんでした。
finding-short = 目標は達成できますが、手数が足りません。
finding-par = 検証済み：これより短い解はありません。
finding-unsolvable = 検証済み：どの順で動かしてもピースが残ります。宝石は1色につき3個以上必要です。
finding-too-deep = 局面が多すぎて調べきれません。ピースを少し減らそう。
fault-color = 今の色数にない{ $color }を使っています。「ルール」で色数を増やそう。
fault-run = 印の宝石はすでにそろっていて、1手目の前に消えてしまいます。
fault-undealable = 印のマスに、何色を置いてもそろう所があります。
fault-no-goal = 目標がありません。「目標」で設定しよう。
fault-no-room = 印のマスでは、3個そろえる手を作る余地がありません。
fault-key-at-exit = 印のカギが最初から出口にあります。もっと上に置こう。
fault-spare-keys = 盤面のカギが目標の数より多くあります。「目標」で数を増やそう。
fault-unserved = 盤面にないものが目標になっています。
fault-lone-conveyor = 印のコンベアがつながっていません。ベルトには2マス以上必要です。
fault-conveyors-merge = コンベアが合流しています。1本にしよう。
fault-floating = 印のピースが落ちてしまいます。下のマスを埋めよう。
fault-no-piece = 下の段に宝石を描くと、全部消す手順をソルバーが探します。
fault-in-file = ファイルに誤りがあります：{ $cause }
bot-steady = 堅実ボットの勝率
bot-careless = ランダムの勝率
suggest-moves = おすすめは{ $moves }手
suggest-stars = 星は{ $two }点と{ $three }点
suggest-no-moves = 手数の提案はありません
suggest-no-stars = 星の点数の提案はありません
use = 採用
use-moves = おすすめの手数を採用
use-stars = おすすめの星の点数を採用
solution = 解答：{ $moves }
solution-step = { $count }手中{ $number }手目：{ $move }
solution-none = ここに解答が表示されます。
step-solution = 1手ずつ見る
