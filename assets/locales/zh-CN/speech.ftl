## What is in a cell, for screen readers

piece-red = 红色
piece-blue = 蓝色
piece-green = 绿色
piece-yellow = 黄色
piece-purple = 紫色
piece-orange = 橙色
piece-white = 白色
piece-row-blaster = { $color }横向直线宝石
piece-column-blaster = { $color }纵向直线宝石
piece-bomb = { $color }炸弹
piece-prism = 棱镜
piece-stone = 石块
piece-hard-stone = 坚硬的石块
piece-key = 钥匙
piece-moss = 苔藓
piece-guardian = 守卫
piece-hole = 空洞
piece-empty = 空格
piece-unknown = 未知宝石
piece-any = 随机宝石
cell-frost = 冰霜
cell-thick-frost = 厚冰霜
cell-shackled = 有镣铐
cell-fuse = 引信 { $left } 步
cell-conveyor = { $direction }的传送带
cell-exit = 钥匙出口
cell-sprout = 苔藓将长到这里
cell-target = 被守卫瞄准
direction-up = 向上
direction-down = 向下
direction-left = 向左
direction-right = 向右

## Reading the board

read-up = 上方：{ $cell }
read-down = 下方：{ $cell }
read-left = 左边：{ $cell }
read-right = 右边：{ $cell }
read-edge = 边界
read-row = 第 { $number } 行
read-column = { $letter } 列
read-no-special = 棋盘上没有特殊宝石
read-no-goal = 棋盘上没有目标棋子
read-no-move = 无步可走
read-no-summary = 还没有走过一步
read-keys = 方向键移动，{ $modifier } 加方向键交换。按 { $key-next-move } 查找走法，按 F1 列出按键。

## A move

say-move = 把 { $from } { $direction }交换：{ $fact }
say-hint = 提示。{ $move }
say-picked-up = 已拿起，请选择方向。
say-put-down = 已放下
say-cannot-swap = 无法交换
say-reverted = 没有连成一线，宝石已回到原位。
say-position = { $moves ->
        [0] 开局
       *[other] 第 { $moves } 步之后
    }

## The summary of a move, and the status

say-points = { $points } 分
say-chain = { $chain } 连锁
say-made = 合成{ $piece }
say-seconds = 还剩 { $seconds } 秒
say-points-left = 还差 { $left } 分
say-collect-left = 还需收集 { $left } 颗{ $color }宝石
say-collect-done = { $color }宝石已集齐
say-goal-left = { $task }：还差 { $left }
say-goal-done = { $task }：已完成
say-carried = 传送带移动了
say-moss-grew = 苔藓长到了 { $cells }
say-moss-next = 苔藓将长到 { $cells }
say-fuse-lit = { $cells } 的引信点燃了
say-fuse-short = { $cell } 的引信将在 { $left } 步后烧完
say-struck = 守卫击中了 { $cells }
say-missed = 守卫打空了
say-aims = 守卫瞄准了 { $cells }
say-strikes-in = 守卫将在 { $moves } 步后攻击

## Names for what has only a picture

results = 结果
form-chart = 最近几局的走势图：{ $values }
figure-named = { $name }：{ $figure }
unavailable = 不可用
screen = 界面
