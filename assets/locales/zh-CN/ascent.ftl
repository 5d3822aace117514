## Floors

floor = 第 { $number } 层
floor-of = 第 { $number } / { $count } 层
floors = { $count } 层
floor-points = { $share } 分
floor-target = 拿到 { $points } 分
floor-tasks = { $task }，并拿到 { $points } 分
score-is = 得分：{ $score }
to-go = 还差
receipt-base = 基础分
charm-factor = { $name } { $factor }
floor-cleared = 通过第 { $number } 层！
moves-carried = { $moves } 步带到下一层
moves-change = { $count ->
       *[other] { $change } 步
    }
phoenix-rises = 凤凰重生！
tip-ascent = 在步数用完前填满进度条。每过一层可得一枚护符。

## Between two floors

next-floor = 接下来：第 { $number } 层
moves-with-grant = { $moves } 步（含结余 { $spare } 步）
twist = 考验：还要{ $task }！
choose-charm = 选择一枚护符
goes-with = 搭配
your-charms = 你的护符
kind-blasts = 爆破
kind-specials = 特殊宝石
kind-moves = 步数
kind-points = 得分
best-charm = 教练的选择
tip-best-charm = 教练会选{ $charm }。
charm-tooltip = { $name }：{ $text }

## Results

summit = 登顶！
run-over = 攀登结束
floors-climbed = 攀登了 { $floors }
left-undone = 第 { $number } 层未完成：{ $task }
fell-short = 第 { $number } 层还差 { $points } 分

## How to play

how-page-ascent = 登峰之路
how-floors = 二十层
how-floors-text = 在步数用完前达到每层的目标分。剩余步数会带到下一层。
how-charms = 护符
how-charms-text = 每过一层，从三枚护符中选一枚。它在整局中有效，效果还能相乘。
how-bonus = 奖励分
how-bonus-text = 合成特殊宝石有奖励分，组合两颗奖励更多。
how-twists = 考验
how-twists-text = 每五层会出现冰霜、石块、镣铐或钥匙，也得解决。

## Charms

charm-compass = 罗盘
charm-compass-text = 直线宝石同时清除一行和一列。
charm-compass-act = 双向
charm-keg = 火药桶
charm-keg-text = 炸弹的范围从 3×3 扩大到 5×5。
charm-keg-act = 大爆炸
charm-lens = 透镜
charm-lens-text = 棱镜会再带走一种颜色。
charm-lens-act = 两种颜色
charm-scythe = 镰刀
charm-scythe-text = 四颗连线，清除整行或整列。
charm-scythe-act = 整条线
charm-anchor = 船锚
charm-anchor-text = 连线碰到最底行，就清除整行。
charm-anchor-act = 最底一行
charm-pillar = 石柱
charm-pillar-text = 连线碰到左右边缘，就清除整列。
charm-pillar-act = 侧边一列
charm-pendulum = 钟摆
charm-pendulum-text = 每到第四步，你移动的宝石就会爆炸。
charm-pendulum-act = 爆炸
charm-satchel = 挎包
charm-satchel-text = 每层开始时获得两颗直线宝石。
charm-satchel-act = 直线宝石
charm-egg = 彩蛋
charm-egg-text = 每层开始时获得一颗棱镜。
charm-egg-act = 棱镜
charm-crucible = 坩埚
charm-crucible-text = L 形或 T 形合成棱镜，而不是炸弹。
charm-crucible-act = 棱镜
charm-feather = 火羽
charm-feather-text = 每次组合都会留下一颗炸弹。
charm-feather-act = 特殊宝石
charm-clover = 四叶草
charm-clover-text = 亲手连成三颗绿宝石即可合成直线宝石。
charm-clover-act = 直线宝石
charm-kiln = 窑炉
charm-kiln-text = 连锁达到 ×3 时留下一颗炸弹。
charm-kiln-act = 炸弹
charm-hourglass = 沙漏
charm-hourglass-text = 连锁达到 ×4 时，返还这一步。
charm-boomerang = 回旋镖
charm-boomerang-text = 组合不消耗步数。
charm-canteen = 水壶
charm-canteen-text = 每层多给 2 步。
charm-phoenix = 凤凰
charm-phoenix-text = 第一次用完步数时，获得 10 步。
charm-mask = 面具
charm-mask-text = 得分翻倍，但每层少给 5 步。
charm-rope = 绳索
charm-rope-text = 多余的分数带到下一层，最多抵一半。
charm-rope-act = 带入分数
charm-heart = 红心
charm-heart-text = 红宝石三倍得分，蓝宝石不得分。
charm-pearl = 珍珠
charm-pearl-text = 每合成一颗特殊宝石，此后的得分增加 1%。
charm-conch = 海螺
charm-conch-text = 与上一步消除同一颜色，得分翻倍。
charm-palette = 调色盘
charm-palette-text = 一次清除全部六种颜色，得分翻倍。
charm-ladder = 金梯
charm-ladder-text = 连锁倍数涨得更快：×1、×3、×5、×7……
charm-bullseye = 靶心
charm-bullseye-text = 中央 4×4 内的宝石双倍得分。
charm-plumb = 铅锤
charm-plumb-text = 竖着连成一线的宝石双倍得分。
charm-lantern = 提灯
charm-lantern-text = 棋盘上每留一颗特殊宝石，得分增加 10%。
charm-scales = 天平
charm-scales-text = 一次交换连成两组，三倍得分。
charm-rooster = 雄鸡
charm-rooster-text = 每层的第一步三倍得分。
charm-whetstone = 磨刀石
charm-whetstone-text = 合成与组合特殊宝石的奖励分翻倍。
charm-candle = 蜡烛
charm-candle-text = 剩余 8 步或更少时，得分翻倍。
