## Tabs

overview = 总览
badges = 徽章
collection = 收藏
top-tens = 排行
history = 历史
which-mode = 模式
all-modes = 全部

## Overview

games-played = 完成局数
best-chain = 最长连锁
specials-count = 特殊宝石
gems-cleared = 清除宝石
combinations-made = 组合次数
bests = 最佳成绩
not-played = 未玩过
within-reach = 即将获得
every-badge-won = 你已获得全部金徽章。
next-title = 下一级：{ $title }
title-1 = 新手
title-2 = 探矿者
title-3 = 切割师
title-4 = 珠宝师
title-5 = 珠宝大师
title-6 = 传奇
a-move = 每步 { $points }
floors-cleared = 通过层数
games-count = { $games } 局
chart-trend = — 趋势
form-none = 完成一局{ $mode }模式，这里就会画出你的成绩走势。
form-none-endless = 完成一局至少 { $moves } 步的{ $mode }模式，这里就会画出你的成绩走势。
play-mode = 玩{ $mode }

## Collection

gem-sets = 宝石套装（用徽章解锁）
endless-world = 经典与禅意模式的世界（用旅程的星星解锁）
world-by-stage = 依次轮换
gems-jewels = 珠宝
gems-sweets = 糖果
gems-glass = 彩绘玻璃
gems-starlight = 星光
price-stars = { $share } 颗星
price-grades = { $share } 颗徽章星

## Announcements

new-gems = 新的宝石套装：{ $name }
new-world = 新的世界：{ $name }
find-prize = 可在档案的“收藏”中选用。
new-badges = 获得 { $count } 枚徽章
find-badges = 可在档案中查看。
badge-earned = 获得徽章：{ $task }

## Badges

grade-bronze = 铜
grade-silver = 银
grade-gold = 金
for-grade = { $grade }级目标：{ $task }
badge-chain = 连锁反应
badge-chain-task = 引发 ×{ $count } 连锁。
badge-avalanche = 雪崩
badge-avalanche-task = 一步清除 { $count } 颗宝石。
badge-hoard = 宝藏
badge-hoard-task = 累计清除 { $count } 颗宝石。
badge-blasters = 神射手
badge-blasters-task = 合成 { $count } 颗直线宝石。
badge-bombs = 爆破大师
badge-bombs-task = 合成 { $count } 颗炸弹。
badge-prisms = 彩虹工匠
badge-prisms-task = 合成 { $count } 颗棱镜。
badge-breaker = 破障者
badge-breaker-task = 击中冰霜、石块或镣铐 { $count } 次。
badge-crossfire = 十字火力
badge-crossfire-task = 组合两颗直线宝石 { $count } 次。
badge-broadside = 万箭齐发
badge-broadside-task = 组合直线宝石与炸弹 { $count } 次。
badge-earthquake = 地动山摇
badge-earthquake-task = 组合两颗炸弹 { $count } 次。
badge-thunderbolt = 雷霆万钧
badge-thunderbolt-task = 组合棱镜与普通宝石 { $count } 次。
badge-starfall = 流星雨
badge-starfall-task = 组合棱镜与直线宝石 { $count } 次。
badge-firestorm = 烈焰风暴
badge-firestorm-task = 组合棱镜与炸弹 { $count } 次。
badge-supernova = 超新星
badge-supernova-task = 组合两颗棱镜 { $count } 次。
badge-wanderer = 漫游者
badge-wanderer-task = 在经典或禅意模式中到达第 { $count } 阶段。
badge-sprinter = 飞毛腿
badge-sprinter-task = 在限时模式中赢得 { $count } 枚奖牌。
badge-regular = 常客
badge-regular-task = 完成 { $count } 次每日挑战。
badge-streak = 持之以恒
badge-streak-task = 连续 { $count } 天完成每日挑战。
badge-sunrise = 金色黎明
badge-sunrise-task = 在每日挑战中赢得 { $count } 枚金牌。
badge-stars = 摘星者
badge-stars-task = 在旅程中赢得 { $count } 颗金星。
badge-gilded = 金色篇章
badge-gilded-task = 在 { $count } 个章节中赢得全部金星。
badge-crown = 加冕
badge-crown-task = 赢下旅程的全部 { $count } 关。
badge-climber = 攀登者
badge-climber-task = 在一次登峰中通过 { $count } 层。
badge-collector = 收藏家
badge-collector-task = 选过 { $count } 种不同的护符。
badge-summit = 登顶者
badge-summit-task = 登顶 { $count } 次。
badge-riddler = 解谜人
badge-riddler-task = 解开 { $count } 道谜题。
badge-perfectionist = 完美主义者
badge-perfectionist-task = 不用提示，以标准步数解开 { $count } 道谜题。
badge-scholar = 学者
badge-scholar-task = 在练习中找出 { $count } 个局面的最佳一步。
