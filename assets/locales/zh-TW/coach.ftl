## What a move is sure to do

fact-wins = 直接過關
fact-floor = 突破這一層
fact-cross = 組合兩個光束
fact-wide-cross = 組合光束和炸彈
fact-two-bombs = 組合兩顆炸彈
fact-prism-gem = 用稜鏡清掉一種顏色
fact-prism-blaster = 組合稜鏡和光束
fact-prism-bomb = 組合稜鏡和炸彈
fact-two-prisms = 組合兩個稜鏡
fact-makes = 做出{ $power }
fact-fires = 發動{ $power }
fact-chains = 靠連鎖多消 { $gems } 顆寶石
fact-defuses = 熄滅只剩 { $left } 步的引線
fact-halts-moss = 阻止青苔蔓延
fact-clears = 消除 { $count } 顆，得 { $points } 分
fact-clears-color = 消除 { $count } 顆{ $color }寶石，得 { $points } 分
last-collect = 湊齊所需的{ $color }寶石
last-frost = 融化最後的冰霜
last-stones = 敲碎最後一顆石頭
last-shackles = 解開最後一道枷鎖
last-keys = 送出最後一把鑰匙
last-moss = 清除最後的青苔
last-fuses = 熄滅所需的最後一條引線
last-guardian = 打倒守護者
work-collect = 收集 { $count } 顆{ $color }寶石
work-frost = 融化 { $count } 層冰霜
work-stones = 擊中石頭 { $count } 次
work-shackles = 解開 { $count } 道枷鎖
work-keys = 讓鑰匙下降 { $count } 格
work-moss = 清除 { $count } 片青苔
work-fuses = 熄滅 { $count } 條引線
work-guardian = 擊中守護者 { $count } 次
work-pieces = 消除 { $count } 顆

## What depends on the new gems

hope-finishes = 達成目標
hope-finishes-next = 替致勝的一步鋪路
hope-sets-up = 替{ $power }鋪路
hope-sets-up-chain = 替連鎖鋪路
hope-leaves = 留下{ $power }給下一步用
hope-saves = 把{ $power }留到之後用
hope-chain-makes = 連鎖出新的特殊寶石
hope-often = 有 { $figure } 的機率{ $hope }
hope-serves = 加上連鎖，平均{ $work }
hope-serves-soon = 三步內平均{ $work }
hope-points = 加上連鎖約得 { $figure } 分
hope-points-soon = 三步內約得 { $figure } 分
hope-against = { $hope }（你的：{ $yours }）

## Names in those

and = { $first }，並{ $second }
power-blaster = 光束
power-bomb = 炸彈
power-prism = 稜鏡
power-combination = 組合技
power-prism-combination = 稜鏡組合技
color-red = 紅色
color-blue = 藍色
color-green = 綠色
color-yellow = 黃色
color-purple = 紫色
color-orange = 橘色
color-white = 白色

## Under the board

tip-best-move = 最佳走法：{ $facts }。
tip-best-move-hope = { $likelihood-id ->
        [almost-surely] { $sure }而且幾乎一定能{ $hope }。
       *[other] { $sure }{ $likelihood }，{ $hope }。
    }
caption-next = 第 { $number } 步：{ $facts }。
recap-wins = 順利過關
recap-scores = 拿下 { $points } 分
recap-frost = { $count ->
        [0] 讓冰霜變薄
       *[other] 清除 { $count } 格冰霜
    }
recap-stones = { $count ->
        [0] 敲裂石頭
       *[other] 敲碎 { $count } 顆石頭
    }
recap-chain = 以 ×{ $chain } 連鎖{ $result }
recap-lucky-chain = 靠幸運的 ×{ $chain } 連鎖{ $result }
recap-sets-up = 替{ $power }鋪路
recap-prepares = 為達成目標製造機會
recap-sets-up-win = 替過關鋪路
caption-marked = 發亮的寶石一定會消除。按「示範」看看怎麼走。
caption-compared = 綠色：較佳走法加上連鎖一定會消除的部分。
caption-played = 你的走法，以及當時實際掉下來的寶石。
caption-better = 較佳走法。每個「?」都是誰也無法預知的新寶石。
caption-sequel = 如果新寶石配合，接著走標示的那一步，就能{ $fact }。
keys-review = 左右鍵：逐步  ·  { $key-best-move }：較佳走法  ·  { $key-hint }：你的走法  ·  Esc：返回
pad-review = LB、RB：逐步  ·  Y：較佳走法  ·  X：你的走法  ·  B：返回

## The review's summary

accuracy = 精準度
accuracy-rough = 生疏
accuracy-uneven = 不穩
accuracy-steady = 穩健
accuracy-sharp = 犀利
accuracy-masterly = 大師級
accuracy-in-percent = 精準度（百分比）
accuracy-none = 玩完一局後覆盤，這裡就會畫出你的精準度。
review-working = 共 { $moves } 步，我已經看了 { $done } 步……
review-last = 最後 { $moves } 步
review-flawless = 零失誤！這局我沒什麼好教你的了。
review-worst = 第 { $number } 步影響最大。{ $miss }
review-drills = 練習最明顯的 { $count } 個失誤
luck-good = 手氣不錯！這樣走通常得 { $expected } 分，你拿到 { $points } 分。
luck-bad = 手氣不太好。這樣走通常得 { $expected } 分，你拿到 { $points } 分。
luck-even = 手氣普通。這樣走通常得 { $expected } 分，你拿到 { $points } 分。
step-through = 逐步檢視
costliest-move = 最大失誤
summary = 總評

## One move

move-number = 第 { $number } 步
score-then = 當時分數：{ $score }
grade-brilliant = 妙招
grade-best = 最佳
grade-good = 不錯
grade-slip = 小錯
grade-mistake = 失誤
grade-blunder = 大失誤
same-miss = 相同失誤
comment-brilliant = 這步很難發現，而且遠勝其他走法！
comment-clear = 好眼力！一般的走法都差得遠。
comment-same = 換作是我也會這樣走。
comment-equal = 跟我選的一樣好。
comment-only = 只有這一步可以走。
comment-good = 很穩的一步，另一步只是略勝。
comment-counted = 第 { $number } 步也錯過同一個機會，這裡就不重複算了。
comment-counted-later = 第 { $number } 步還會錯過同一個機會，我只算在那一步。
comment-fault = { $miss }{ $cost }
miss-win = 你本來可以直接過關。
miss-floor = 你本來可以突破這一層。
miss-fuse = 你本來可以熄滅一條引線。
miss-power = 你錯過了{ $power }。
miss-setting-up = 你本來可以替{ $power }鋪路。
miss-keeping = 你本來可以留著{ $power }。
miss-finish = 你本來有機會一舉過關。
miss-setting-up-win = 你本來可以替過關鋪路。
miss-chain = 你錯過了連鎖。
miss-setting-up-chain = 你本來可以替連鎖鋪路。
miss-goals = 另一步對目標更有幫助。
miss-board = 另一步留下的盤面更有機會。
cost-points = 這一步大約少拿 { $points } 分。
cost-chance = 勝率從 { $from } 掉到 { $to }。
cost-moves = 這一步讓你多繞了大約 { $moves } 步。
played-move = 你的走法
better-move = 較佳走法
to-win = 勝率 { $chance }
then-lucky = 後來手氣好，回升到 { $chance }
then-unlucky = 後來手氣差，掉到 { $chance }
worth = 價值 { $points } 分
for-sure = 一定會
almost-surely = 幾乎一定會
with-new-gems = 視新寶石而定
show = 示範
show-played = 播放你的走法
show-better = 示範較佳走法
try-from-here = 從這裡再試
next-key-move = 下個關鍵步

## The timeline

timeline = 時間軸
previous-move = 上一步
next-move = 下一步
chart-chance = 穩定發揮時的勝率
chart-value = 每一步的價值（含後續機會）
chart-legend = 灰色：較佳走法

## Watching

playback-speed = 速度
watch-again = 再看一次
your-turn = 換你試試
watch-over = 這盤有解
watch-end = 播放完畢
key-move-was = 關鍵在第 { $number } 步：{ $facts }。
your-turn-shown = 總共走了 { $moves } 步。這個開局很難，所以我偷看了後面的寶石。
your-turn-coached = 我用 { $moves } 步過關，你一定也可以。
your-turn-watched = 總共走了 { $moves } 步。同樣的寶石，你能玩得更好嗎？

## Practice

practice = 練習
practice-detail = { $count ->
        [0] 覆盤之後，失誤就會收進這裡。
       *[other] 你玩過的 { $count } 個失誤盤面
    }
practice-find = 找出最佳走法
practice-find-text = 標示的是你當時的走法。找出明顯更好的那一步，走走看。
practice-wrong = 不是這步
practice-wrong-text = 還有明顯更好的走法。盤面會還原，再試一次吧。
practice-found = 你找到了！
practice-found-text = 這一題不會再出現了。
practice-shown = 答案在這
practice-shown-text = 這一題還會再出現，直到你自己找出答案。
practice-then = 當時的走法
practice-tried = 剛才那步
practice-others = { $count ->
        [0] 這是最後一題。
       *[other] 後面還有 { $count } 題
    }
practice-next = 下一題
practice-done = 全部完成
show-again = 再看一次
notice-no-practice = 這些題目的原始紀錄已經無法讀取。
