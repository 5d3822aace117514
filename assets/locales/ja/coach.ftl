## What a move is sure to do

fact-wins = その場でクリア
fact-floor = この階をクリア
fact-cross = ビーム同士を合体
fact-wide-cross = ビームと爆弾を合体
fact-two-bombs = 爆弾同士を合体
fact-prism-gem = プリズムで1色を一掃
fact-prism-blaster = プリズムとビームを合体
fact-prism-bomb = プリズムと爆弾を合体
fact-two-prisms = プリズム同士を合体
fact-makes = { $power }を生成
fact-fires = { $power }を発動
fact-chains = 連鎖で宝石をもう{ $gems }個消去
fact-defuses = 残り{ $left }手の導火線を消火
fact-halts-moss = コケの広がりを阻止
fact-clears = { $count }個消して{ $points }点を獲得
fact-clears-color = { $color }を{ $count }個消して{ $points }点を獲得
last-collect = { $color }の宝石の回収を完了
last-frost = 最後の氷を除去
last-stones = 最後の岩を破壊
last-shackles = 最後の鎖を切断
last-keys = 最後のカギを回収
last-moss = 最後のコケを除去
last-fuses = 目標の導火線をすべて消火
last-guardian = 番人を撃破
work-collect = { $color }の宝石を{ $count }個回収
work-frost = 氷を{ $count }層除去
work-stones = 岩に{ $count }回ヒット
work-shackles = 鎖を{ $count }本切断
work-keys = カギが{ $count }段降下
work-moss = コケを{ $count }マス除去
work-fuses = 導火線を{ $count }本消火
work-guardian = 番人に{ $count }回ヒット
work-pieces = ピースを{ $count }個消去

## What depends on the new gems

hope-finishes = 目標を達成
hope-finishes-next = 決め手を準備
hope-sets-up = { $power }を準備
hope-sets-up-chain = 連鎖を準備
hope-leaves = 次の手で使える{ $power }を確保
hope-saves = { $power }を温存
hope-chain-makes = 連鎖から特殊石を生成
hope-often = 確率{ $figure }で{ $hope }
hope-serves = 連鎖込みの平均で{ $work }
hope-serves-soon = 3手の間に平均で{ $work }
hope-points = 連鎖込みで約{ $figure }点を獲得
hope-points-soon = 3手で約{ $figure }点を獲得
hope-against = { $hope }（あなたは{ $yours }）

## Names in those

and = { $first }、さらに{ $second }
power-blaster = ビーム
power-bomb = 爆弾
power-prism = プリズム
power-combination = 合体
power-prism-combination = プリズム合体
color-red = 赤
color-blue = 青
color-green = 緑
color-yellow = 黄色
color-purple = 紫
color-orange = オレンジ
color-white = 白

## Under the board

tip-best-move = 最善手：{ $facts }。
tip-best-move-hope = { $sure }{ $likelihood }、{ $hope }。
caption-next = { $number }手目：{ $facts }。
recap-wins = クリア
recap-scores = { $points }点を獲得
recap-frost = { $count ->
        [0] 氷にヒット
       *[other] 氷を{ $count }マス除去
    }
recap-stones = { $count ->
        [0] 岩にヒット
       *[other] 岩を{ $count }個破壊
    }
recap-chain = { $chain }連鎖で{ $result }
recap-lucky-chain = 幸運の{ $chain }連鎖で{ $result }
recap-sets-up = { $power }を準備
recap-prepares = 目標に効く手を準備
recap-sets-up-win = 決め手を準備
caption-marked = 光る宝石は確実に消えます。「再生」で動きを見られます。
caption-compared = 緑：おすすめの手とその連鎖で確実に消える宝石。
caption-played = あなたの手と、実際に落ちてきた宝石です。
caption-better = おすすめの手です。「?」は誰にも読めない新しい宝石。
caption-sequel = 新しい宝石しだいで、次に印の手が使えます：{ $fact }。
keys-review = 左右：前後の手  ·  { $key-best-move }：おすすめ  ·  { $key-hint }：あなたの手  ·  Esc：戻る
pad-review = LB・RB：前後の手  ·  Y：おすすめ  ·  X：あなたの手  ·  B：戻る

## The review's summary

accuracy = 精度
accuracy-rough = 粗削り
accuracy-uneven = ムラあり
accuracy-steady = 堅実
accuracy-sharp = 鋭い
accuracy-masterly = 名人級
accuracy-in-percent = 精度（%）
accuracy-none = 終えたゲームを検討すると、精度がグラフになります。
review-working = { $moves }手中{ $done }手まで見ました…
review-last = 最後の{ $moves }手
review-flawless = ミスはゼロ。教えることは何もありません！
review-worst = { $number }手目が分かれ目。{ $miss }
review-drills = 明らかなミス{ $count }件を練習
luck-good = 運が味方しました。ふつうは{ $expected }点のところ、{ $points }点でした。
luck-bad = ついていませんでした。ふつうは{ $expected }点のところ、{ $points }点でした。
luck-even = 運は五分五分。ふつうは{ $expected }点のところ、{ $points }点でした。
step-through = 1手ずつ見る
costliest-move = 最大のミス
summary = まとめ

## One move

move-number = { $number }手目
score-then = ここまで{ $score }点
grade-brilliant = 妙手
grade-best = 最善
grade-good = 好手
grade-slip = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
same-miss = 同じミス
comment-brilliant = 見つけにくいうえに、飛び抜けていい手です！
comment-clear = よく見つけました。並の手とは大違いです。
comment-same = 私もそう動かします。
comment-equal = 私の選ぶ手と互角です。
comment-only = ほかに手はありませんでした。
comment-good = いい手です。わずかに上の手もありました。
comment-counted = { $number }手目と同じ見落としなので、ここでは数えません。
comment-counted-later = { $number }手目にも同じ見落としがあり、そちらで数えます。
comment-fault = { $miss }{ $cost }
miss-win = その場でクリアできました。
miss-floor = この階をクリアできる手がありました。
miss-fuse = 導火線を消せる手がありました。
miss-power = { $power }を見逃しました。
miss-setting-up = { $power }を準備する手がありました。
miss-keeping = { $power }を温存する手がありました。
miss-finish = 決めにいく手がありました。
miss-setting-up-win = 決め手を準備するチャンスでした。
miss-chain = 連鎖を見逃しました。
miss-setting-up-chain = 連鎖を準備する手がありました。
miss-goals = もっと目標に近づく手がありました。
miss-board = もっといい盤面を残す手がありました。
cost-points = 約{ $points }点の損です。
cost-chance = 勝率が{ $from }から{ $to }に下がりました。
cost-moves = 約{ $moves }手の遠回りです。
played-move = あなたの手
better-move = おすすめ
to-win = 勝率{ $chance }
then-lucky = その後、運よく{ $chance }に回復
then-unlucky = その後、運悪く{ $chance }に低下
worth = { $points }点相当
for-sure = 確実に
almost-surely = ほぼ確実に
with-new-gems = 新しい宝石しだいでは
show = 再生
show-played = あなたの手を再生
show-better = おすすめの手を再生
try-from-here = ここから試す
next-key-move = 次の勝負所

## The timeline

timeline = 手の流れ
previous-move = 前の手
next-move = 次の手
chart-chance = 堅実に進めた場合の勝率
chart-value = 各手の価値（先の展開も含む）
chart-legend = 灰色：おすすめの手

## Watching

playback-speed = 速さ
watch-again = もう一度見る
your-turn = あなたの番
watch-over = クリア可能！
watch-end = おしまい
key-move-was = ポイントは{ $number }手目：{ $facts }。
your-turn-shown = { $moves }手でした。難しい配置なので、次に来る宝石をのぞきました。
your-turn-coached = 私は{ $moves }手でクリア。次はあなたも！
your-turn-watched = { $moves }手でした。同じ宝石で超えられますか？

## Practice

practice = 練習
practice-detail = { $count ->
        [0] 検討で見つかったミスが入ります。
       *[other] これまでのミス{ $count }件
    }
practice-find = 最善手を探そう
practice-find-text = 印は前回の手。ずっといい手を探して動かそう。
practice-wrong = 残念！
practice-wrong-text = ずっといい手があります。盤面を戻すので、もう一度どうぞ。
practice-found = 正解！
practice-found-text = この局面はもう出題されません。
practice-shown = 答えはこれ
practice-shown-text = 自力で見つけるまで、この局面はまた出題されます。
practice-then = 前回の手
practice-tried = 今の手
practice-others = { $count ->
        [0] これが最後です。
       *[other] このあと残り{ $count }局面
    }
practice-next = 次の局面
practice-done = 完了
show-again = もう一度
notice-no-practice = これらの局面の元のゲームを読み込めなくなりました。
