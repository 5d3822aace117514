## What a move is sure to do. Each follows "it".

fact-wins = 直接获胜
fact-floor = 通过本层
fact-cross = 组合两颗直线宝石
fact-wide-cross = 组合直线宝石和炸弹
fact-two-bombs = 组合两颗炸弹
fact-prism-gem = 用棱镜清除一种颜色
fact-prism-blaster = 组合棱镜和直线宝石
fact-prism-bomb = 组合棱镜和炸弹
fact-two-prisms = 组合两颗棱镜
fact-makes = 合成{ $power }
fact-fires = 引爆{ $power }
fact-chains = 靠连锁多消 { $gems } 颗宝石
fact-defuses = 熄灭只剩 { $left } 步的引信
fact-halts-moss = 阻止苔藓蔓延
fact-clears = 消除 { $count } 颗，得 { $points } 分
fact-clears-color = 消除 { $count } 颗{ $color }宝石，得 { $points } 分
last-collect = 集齐所需的{ $color }宝石
last-frost = 融化最后的冰霜
last-stones = 击碎最后的石块
last-shackles = 解开最后的镣铐
last-keys = 送出最后一把钥匙
last-moss = 清除最后的苔藓
last-fuses = 熄灭所需的最后一根引信
last-guardian = 击倒守卫
work-collect = { $count ->
        [1] 收集 1 颗{ $color }宝石
       *[other] 收集 { $count } 颗{ $color }宝石
    }
work-frost = { $count ->
        [1] 融化 1 层冰霜
       *[other] 融化 { $count } 层冰霜
    }
work-stones = { $count ->
        [1] 击中石块
       *[other] 击中石块 { $count } 次
    }
work-shackles = 解开 { $count } 副镣铐
work-keys = { $count ->
        [1] 让钥匙下落 1 行
       *[other] 让钥匙下落 { $count } 行
    }
work-moss = { $count ->
        [1] 清除 1 块苔藓
       *[other] 清除 { $count } 块苔藓
    }
work-fuses = { $count ->
        [1] 熄灭 1 根引信
       *[other] 熄灭 { $count } 根引信
    }
work-guardian = { $count ->
        [1] 击中守卫
       *[other] 击中守卫 { $count } 次
    }
work-pieces = { $count ->
        [1] 消除 1 颗
       *[other] 消除 { $count } 颗
    }

## What depends on the new gems. Each follows "it".

hope-finishes = 完成目标
hope-finishes-next = 为制胜一步铺路
hope-sets-up = 为{ $power }做铺垫
hope-sets-up-chain = 为连锁做铺垫
hope-leaves = 把{ $power }留给下一步
hope-saves = 保住{ $power }
hope-chain-makes = 连锁出新的特殊宝石
hope-often = 有 { $figure } 的概率{ $hope }
hope-serves = 算上连锁平均{ $work }
hope-serves-soon = 三步内平均{ $work }
hope-points = 算上连锁约得 { $figure } 分
hope-points-soon = 三步内约可得 { $figure } 分
hope-against = { $hope }（你：{ $yours }）

## Names in those

and = { $first }，并{ $second }
power-blaster = 直线宝石
power-bomb = 炸弹
power-prism = 棱镜
power-combination = 组合
power-prism-combination = 棱镜组合
color-red = 红
color-blue = 蓝
color-green = 绿
color-yellow = 黄
color-purple = 紫
color-orange = 橙
color-white = 白

## Under the board

tip-best-move = 最佳一步：{ $facts }。
tip-best-move-hope = { $likelihood-id ->
        [almost-surely] { $sure }几乎必定能{ $hope }。
       *[other] { $sure }{ $likelihood }，{ $hope }。
    }
caption-next = 第 { $number } 步：{ $facts }。
recap-wins = 获胜
recap-scores = 得 { $points } 分
recap-frost = { $count ->
        [0] 削薄冰霜
       *[other] 清除 { $count } 格冰霜
    }
recap-stones = { $count ->
        [0] 敲裂石块
       *[other] 击碎 { $count } 个石块
    }
recap-chain = 以 ×{ $chain } 连锁{ $result }
recap-lucky-chain = 靠幸运的 ×{ $chain } 连锁{ $result }
recap-sets-up = 为{ $power }做铺垫
recap-prepares = 为目标创造更多好机会
recap-sets-up-win = 为获胜做好准备
caption-marked = 亮起的宝石必定消除。按“演示”看这一步怎么走。
caption-compared = 绿色：更好的走法及其连锁必定消除的宝石。
caption-played = 你的走法，以及当时真正落下的宝石。
caption-better = 更好的走法。每个“?”都是无法预知的新宝石。
caption-sequel = 如果新宝石配合，接着走标出的一步，就能{ $fact }。
keys-review = 左右键：逐步  ·  { $key-best-move }：更好的走法  ·  { $key-hint }：你的走法  ·  Esc：返回
pad-review = LB、RB：逐步  ·  Y：更好的走法  ·  X：你的走法  ·  B：返回

## The review's summary

accuracy = 准确率
accuracy-rough = 生疏
accuracy-uneven = 不稳
accuracy-steady = 稳健
accuracy-sharp = 敏锐
accuracy-masterly = 大师
accuracy-in-percent = 准确率（百分比）
accuracy-none = 玩完一局后复盘，这里就会画出你的准确率走势。
review-working = 已看完 { $moves } 步中的 { $done } 步…
review-last = 最后 { $moves } 步
review-flawless = 没有一步失误，这局我没什么可教的！
review-worst = 第 { $number } 步最关键。{ $miss }
review-drills = 练习 { $count } 处失误
luck-good = 运气不错：实得 { $points } 分，这些走法平均得 { $expected } 分。
luck-bad = 运气欠佳：实得 { $points } 分，这些走法平均得 { $expected } 分。
luck-even = 运气平平：实得 { $points } 分，这些走法平均得 { $expected } 分。
step-through = 逐步查看
costliest-move = 最大失误
summary = 总结

## One move

move-number = 第 { $number } 步
score-then = 当时得分：{ $score }
grade-brilliant = 妙手
grade-best = 最佳
grade-good = 不错
grade-slip = 小失误
grade-mistake = 失误
grade-blunder = 大失误
same-miss = 相同失误
comment-brilliant = 不易发现，却远胜其他走法！
comment-clear = 好眼力，普通走法都差得远。
comment-same = 换我也会这么走。
comment-equal = 和我的选择一样好。
comment-only = 只有这一步可走。
comment-good = 稳妥的一步，另一步只是略好一点。
comment-counted = 第 { $number } 步也错过同一机会，这里不再计入。
comment-counted-later = 第 { $number } 步还会错过同一机会，只算在那一步。
comment-fault = { $miss }{ $cost }
miss-win = 这一步本可以直接获胜。
miss-floor = 这一步本可以通过本层。
miss-fuse = 这一步本可以熄灭一根引信。
miss-power = 你错过了{ $power }。
miss-setting-up = 你本可以为{ $power }做铺垫。
miss-keeping = 你本可以留住{ $power }。
miss-finish = 你本可以冲击过关。
miss-setting-up-win = 你本可以为过关做铺垫。
miss-chain = 你错过了连锁。
miss-setting-up-chain = 你本可以为连锁做铺垫。
miss-goals = 另一步对目标更有帮助。
miss-board = 另一步留下的局面更好。
cost-points = 你这一步损失约 { $points } 分。
cost-chance = 胜率从 { $from } 降到了 { $to }。
cost-moves = 这一步让你多绕了约 { $moves } 步。
played-move = 你的走法
better-move = 更好的走法
to-win = 胜率 { $chance }
then-lucky = 随后运气好，胜率回到了 { $chance }
then-unlucky = 随后运气差，胜率只剩 { $chance }
worth = 价值 { $points } 分
for-sure = 必定
almost-surely = 几乎必定
with-new-gems = 视新宝石而定
show = 演示
show-played = 演示你的走法
show-better = 演示更好的走法
try-from-here = 从这里重试
next-key-move = 下一关键步

## The timeline

timeline = 时间轴
previous-move = 上一步
next-move = 下一步
chart-chance = 稳健发挥时的胜率
chart-value = 每一步的价值（含铺垫）
chart-legend = 灰色：更好的走法

## Watching

playback-speed = 速度
watch-again = 再看一遍
your-turn = 轮到你了
watch-over = 此局有解
watch-end = 回放结束
key-move-was = 关键是第 { $number } 步：{ $facts }。
your-turn-shown = 共走了 { $moves } 步。这一局很难，所以我偷看了将要落下的宝石。
your-turn-coached = 我用 { $moves } 步赢了，你也可以。
your-turn-watched = 这局走了 { $moves } 步。同样的宝石，你能走得更好吗？

## Practice

practice = 练习
practice-detail = { $count ->
        [0] 复盘后，失误就会收进这里。
       *[other] 你的对局中有 { $count } 处失误
    }
practice-find = 找出最佳一步
practice-find-text = 当时的走法已标出。找出明显更好的一步，走走看。
practice-wrong = 不是这一步
practice-wrong-text = 还有明显更好的一步。棋盘会复原，再试试。
practice-found = 找到了！
practice-found-text = 这个局面不会再出现了。
practice-shown = 答案在这里
practice-shown-text = 这个局面还会再来，直到你自己找到这一步。
practice-then = 你当时的走法
practice-tried = 刚才的尝试
practice-others = { $count ->
        [0] 这是最后一个。
       *[other] 之后还有 { $count } 个
    }
practice-next = 下一局面
practice-done = 完成
show-again = 重看
notice-no-practice = 这些局面所在的对局已无法读取。
