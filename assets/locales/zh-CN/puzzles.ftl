## The sets

mode-puzzle = 谜题
mode-puzzles = 谜题
puzzles-detail = 100 幅图案，不靠运气
puzzles-solved = 已解开 { $count } / 100
daily-puzzle = 每日谜题
puzzle = 谜题 { $number }
par = 标准 { $moves }
previous-set = 上一组
next-set = 下一组
set-order = 顺序
set-order-lesson = 消除所有宝石。没有新宝石落下，想想先消哪一条。
set-gravity = 重力
set-gravity-lesson = 落下的宝石会自己连成线，交给重力就好。
set-sidestep = 横移
set-sidestep-lesson = 只要能连成线，宝石也可以移进空格。
set-restraint = 克制
set-restraint-lesson = 四连看着诱人，在这里却会留下落单的宝石。
set-blasters = 直线宝石
set-blasters-lesson = 连成四颗，用直线宝石清掉连不上的宝石。
set-bombs = 炸弹
set-bombs-lesson = 连成 L 形或 T 形，用炸弹清掉连不成线的宝石。
set-prisms = 棱镜
set-prisms-lesson = 棱镜能清除一整种颜色，想好选哪种、何时用。
set-stones = 石块
set-stones-lesson = 石块也要清除。消除它旁边的宝石就能击中它。
set-combinations = 组合
set-combinations-lesson = 让两颗特殊宝石相遇，爆炸从你拖到的那一格开始。
set-masterworks = 杰作
set-masterworks-lesson = 至少八步，把学到的都用上吧。

## In play

goal-pieces = 清空棋盘
moves-made = 步数
pieces-left = { $pieces ->
        [0] 已清空！
       *[other] 还剩 { $pieces } 颗
    }
merit-clear = 全部消除
merit-solved = 解开
merit-in-par = 标准步数
merit-no-hint = 不用提示
tooltip-puzzle-hint = 用一颗星换下一步正解（{ $key-hint }）
tooltip-restart = 重新开始（{ $key-new-game }）
tooltip-mode-puzzles = 全部谜题
tip-coach-puzzle = 走这一步，从现在起 { $moves } 步就能清空棋盘。
tip-coach-too-large = 这道谜题的变化太多，我算不出正解。
dead-end = 死路
dead-end-stuck = 还剩 { $pieces } 颗，却无步可走。
dead-end-ahead = 剩下的 { $pieces } 颗已无法全部消除。
dead-end-since = { $what }问题出在第 { $number } 步。
dead-end-always = 这道谜题从一开始就无解。
back-to-move = 回到第 { $number } 步
back-to-start = 回到开头
finish-puzzle-detail = { $game }
    当前进度不会保留，已得的星星不变。

## Results

puzzle-solved = 解开了！
puzzle-perfect = 完美！
puzzle-unsolved = 尚未解开
set-progress = { $set }：已解 { $done } / { $count }
next-puzzle = 下一题

## How to play

how-page-learning = 谜题与教练
how-puzzles = 清空棋盘
how-puzzles-text = 谜题中没有新宝石落下。只要能连成线，宝石也可以移进空格。
how-par = 三颗星
how-par-text = 解开得一颗，步数最少得一颗，不用提示再得一颗。撤销不扣星。
how-review = 复盘
how-review-text = 每局结束后，教练会点评每一步，并演示更好的走法。教练看不到后面的宝石。
how-practice = 练习
how-practice-text = 复盘中最明显的失误会收进“谜题”，直到你找出最佳一步。

## Names. The English ones are in the puzzles' own files.

puzzle-1-name = 金字塔
puzzle-2-name = 花砖
puzzle-3-name = 小船
puzzle-4-name = 阶梯
puzzle-5-name = 砖墙
puzzle-6-name = 拱门
puzzle-7-name = 领奖台
puzzle-8-name = 杯子
puzzle-9-name = 小屋
puzzle-10-name = 双塔
puzzle-11-name = 蜡烛
puzzle-12-name = 雨滴
puzzle-13-name = 棋子
puzzle-14-name = 冷杉
puzzle-15-name = 橡果
puzzle-16-name = 冰淇淋
puzzle-17-name = 火山
puzzle-18-name = 瀑布
puzzle-19-name = 灯笼
puzzle-20-name = 旋风
puzzle-21-name = 山谷
puzzle-22-name = 头冠
puzzle-23-name = 管风琴
puzzle-24-name = 城垛
puzzle-25-name = 沙发
puzzle-26-name = 宝塔
puzzle-27-name = 汽船
puzzle-28-name = 天际线
puzzle-29-name = 生日蛋糕
puzzle-30-name = 篝火
puzzle-31-name = 风筝
puzzle-32-name = 箭头
puzzle-33-name = 酒杯
puzzle-34-name = 铃铛
puzzle-35-name = 盾牌
puzzle-36-name = 郁金香
puzzle-37-name = 梨
puzzle-38-name = 蘑菇
puzzle-39-name = 挂锁
puzzle-40-name = 叶子
puzzle-41-name = 火箭
puzzle-42-name = 宝剑
puzzle-43-name = 铅笔
puzzle-44-name = 火炬
puzzle-45-name = 闪电
puzzle-46-name = 灯塔
puzzle-47-name = 钥匙
puzzle-48-name = 船锚
puzzle-49-name = 喷气机
puzzle-50-name = 彗星
puzzle-51-name = 苹果
puzzle-52-name = 草莓
puzzle-53-name = 热气球
puzzle-54-name = 纸杯蛋糕
puzzle-55-name = 雏菊
puzzle-56-name = 南瓜
puzzle-57-name = 坩埚
puzzle-58-name = 瓢虫
puzzle-59-name = 太阳
puzzle-60-name = 樱桃
puzzle-61-name = 眼睛
puzzle-62-name = 戒指
puzzle-63-name = 药水
puzzle-64-name = 星星
puzzle-65-name = 彩虹
puzzle-66-name = 钻石
puzzle-67-name = 蝴蝶
puzzle-68-name = 折扇
puzzle-69-name = 雪花
puzzle-70-name = 水晶球
puzzle-71-name = 石堆
puzzle-72-name = 花盆
puzzle-73-name = 铁砧
puzzle-74-name = 水井
puzzle-75-name = 雪人
puzzle-76-name = 乌龟
puzzle-77-name = 高山
puzzle-78-name = 水道桥
puzzle-79-name = 神殿
puzzle-80-name = 城堡
puzzle-81-name = 小猫
puzzle-82-name = 幽灵
puzzle-83-name = 青蛙
puzzle-84-name = 机器人
puzzle-85-name = 螃蟹
puzzle-86-name = 蜘蛛
puzzle-87-name = 狐狸
puzzle-88-name = 猫头鹰
puzzle-89-name = 飞碟
puzzle-90-name = 水母
puzzle-91-name = 爱心
puzzle-92-name = 橡树
puzzle-93-name = 章鱼
puzzle-94-name = 奖杯
puzzle-95-name = 企鹅
puzzle-96-name = 面具
puzzle-97-name = 圣甲虫
puzzle-98-name = 宫殿
puzzle-99-name = 凤凰
puzzle-100-name = 王冠宝石
