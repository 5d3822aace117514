## Title

continue = 继续
all-saved = 存档 { $count } 局
start = 开始
start-detail = 经典：纯粹三消，没有特殊宝石
zen-detail = 特殊宝石，无尽畅玩
timed-detail = 90 秒冲刺
ascent-detail = 带护符闯 20 层
daily-done = 今日已完成
streak = 连续 { $days } 天
streak-none = 今天开始连续打卡
colors = { $count } 种颜色
colors-caption = 颜色
color-count = 颜色数量
profile = 档案
how-to = 玩法说明
settings = 设置
quit = 退出

## Words on several screens

mode-classic = 经典
mode-zen = 禅意
mode-timed = 限时
mode-daily = 每日
mode-journey = 旅程
mode-ascent = 登峰
level = 第 { $number } 关
stage = 第 { $number } 阶段
world-dusk = 紫晶黄昏
world-meadow = 萤火草甸
world-glacier = 极光冰川
world-canyon = 余烬峡谷
world-depths = 沉没宝库
world-citadel = 星光城堡
world-grove = 藤蔓古林
world-harbor = 烟火港湾
world-engine = 黎明机关
back = 返回
previous = ‹  上一页
next = 下一页  ›
previous-page = 上一页
next-page = 下一页
cancel = 取消
dismiss = 知道了
main-menu = 主菜单
pair = { $first } · { $second }
points = { $score } 分
per-move = 每步 { $points } 分
moves-count = { $moves } 步

## Unfinished games

saved-title = 未完成的游戏
saved-none = 所有游戏都已结束。
saved-summary = { $game } · { $score } 分 · { $moves } 步
finish-saved = 结束
finish-saved-name = 结束：{ $game }
finish-saved-question = 要结束这局游戏吗？
finish-saved-detail = { $game }
    本局将按当前成绩记录，之后无法继续。

## In play

moves-left = 剩余步数
move = 进度
board = 棋盘
score = 得分
best-short = 最佳：{ $best }
chain = 连锁 ×{ $chain }
hint = 提示
best-move = 最佳一步
undo = 撤销
redo = 重做
new-game = 新游戏
pause = 暂停
skip = 跳过
play = 播放
step = 下一步
step-back = 上一步
close = 关闭
end-game = 结束本局
to-next-stage = 距下一阶段还差 { $points }
target = 目标
stage-full = 本阶段完成！
tooltip-hint = 提示（{ $key-hint }）
tooltip-best-move = 最佳一步（{ $key-best-move }）
tooltip-undo = 撤销（{ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }）
tooltip-redo = 重做（{ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    }）
tooltip-new-game = 新游戏（{ $key-new-game }）
tooltip-pause = 暂停（Esc）
tooltip-play = 播放或暂停（{ $key-pause }）
goal-score = 达到分数
goal-collect = 收集宝石
goal-frost = 清除冰霜
goal-stones = 击碎石块
goal-shackles = 解开镣铐
goal-keys = 把钥匙送到底部
goal-moss = 清除苔藓
goal-fuses = 熄灭引信
goal-guardian = 击败守卫
goal-moves = 限 { $moves } 步
praise-1 = 漂亮！
praise-2 = 精彩！
praise-3 = 光彩夺目！
praise-4 = 叹为观止！
praise-5 = 无与伦比！
pairing-cross = 十字火力！
pairing-wide-cross = 万箭齐发！
pairing-two-bombs = 地动山摇！
pairing-prism-gem = 雷霆万钧！
pairing-prism-blaster = 流星雨！
pairing-prism-bomb = 烈焰风暴！
pairing-two-prisms = 超新星！
callout-finale-bonus = 终场奖励
callout-moves-left = 只剩 { $moves } 步！
callout-victory = 胜利！
callout-finale = 终场奖励：剩余 { $moves } 步
callout-shuffle = 无步可走，重新排列
three-stars = 完美过关！
callout-won = 过关！
callout-out-of-moves = 步数用完了
callout-stuck = 无路可走
callout-fuse = 引信烧完了
callout-time-up = 时间到！
callout-finished = 游戏结束
tip-shuffled = 已无步可走，宝石已重新排列，不扣步数和分数。
tip-fire-special = 试试威力吧：这一步会引爆特殊宝石。
tutorial-swap = 交换标出的两颗宝石，让三颗同色宝石连成一线。可以依次点击，也可以拖动。
tutorial-chain = 落下的宝石自行连成一线就是连锁，连锁越长得分越高。
tutorial-hint = 找不到下一步？提示不扣分。每一步都会自动保存，随时可以离开。

## Questions, before what cannot be taken back

undo-question = 要撤销这一步吗？
best-move-question = 要请教练指点吗？
unrank-game = 本局将不计排名，无法进入你的前十名。提示不影响排名。
unrank-level = 这次过关只能获得银星，拿不到金星。提示不影响星星。
start-over-question = 要重新开始吗？
start-over = 重新开始
start-over-kept = 当前这一局会保留在主菜单的存档里。
start-over-daily = 每日挑战只有第一次计入排名。本局会保留，但如果重试时看到了本局还没出现的宝石，本局也将不计排名。
spoiler-question = 要打开这局游戏吗？
spoiler-open = 打开
spoiler-daily = 它会显示 { $date } 每日挑战的宝石。如果先看到这些宝石，你自己的挑战将不计排名。
spoiler-saved = 这局和你的某个存档宝石相同。如果在这里看到了更后面的宝石，那一局将不计排名。
delete = 删除
delete-name = 删除：{ $game }
delete-question = 要删除这局游戏吗？
delete-detail = { $game }
    记录和走法将永久删除，已得的星星和徽章会保留。
delete-daily-detail = { $game }
    记录和走法将永久删除，连续天数也可能因此中断。
quit-unsaved-question = 不保存就退出吗？
quit-unsaved-detail = 最近的改动无法保存：{ $cause }。腾出空间或修复文件夹后，几秒内即可自动保存。
quit-anyway = 仍然退出

## Prompts

keys-menu = 方向键：移动  ·  Enter：确认  ·  Esc：返回  ·  F1：按键
keys-board = 方向键：移动  ·  空格后按方向：交换  ·  { $key-hint }：提示  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }：撤销  ·  F1：按键
pad-menu = 十字键：移动  ·  A：确认  ·  B：返回
pad-board = 十字键：移动  ·  A 后按方向：交换  ·  X：提示  ·  LB：撤销  ·  Start：暂停

## Pause

paused = 已暂停
resume = 继续游戏
restart = 重新开始
moves-to-go = 还剩 { $moves } 步
pause-saved = 每一步都已保存，可以随时离开。
pause-no-move = 走出第一步后开始自动保存。
pause-recorded = 本局的结果已经保存。
pause-unsaved = 最近的改动尚未保存。

## Results

points-a-move = 每步得分
longest-chain = 最长连锁
specials-made = 合成特殊宝石
personal-best = 个人最佳：{ $best }
still-needed = 还差
so-close = 就差一点！
closeness = 已完成 { $percent }%
new-record = 新纪录！
new-best = 创新高！
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
next-medal = 下一枚奖牌：{ $score } 分
stage-reached = 到达第 { $stage } 阶段
top-ten = 进入前十！
try-again = 再试一次
claim-relic = 领取宝物
claim-crown = 领取王冠
level-given-up = 未过关
next-star = 再得 { $points } 分就能拿到下一颗星。
stars-assisted = 这次用了辅助，所以获得银星。
stars-rehearsed = 你之前见过这些宝石，所以获得银星。
stars-chosen-seed = 本局指定了种子，所以获得银星。
stars-after-loss = 重玩原局只能获得银星
streak-needs-every-move = 走完全部步数，每日挑战才计入连续天数。
place-first = { $merit }，打破了你的旧纪录 { $old }。
place = 位列个人第 { $place } 名：{ $merit }。
moves-played = 已走步数
more = 更多
place-only = 这是你的第一项纪录，去超越它吧。
unranked = 不计排名
silver-stars = 银星
not-won = 未过关
unranked-file = 不计排名：本局来自文件。
unranked-seed = 不计排名：本局指定了种子。
unranked-locked = 不计进度：旅程还没有到达这一关。
unranked-retry = 不计排名：你之前见过这些宝石。
unranked-second-try = 不计排名：从复盘接着玩的。
unranked-undo = 不计排名：使用了撤销。
unranked-best-move = 不计排名：使用了最佳一步。
unranked-rebuilt = 不计排名：原记录已丢失，现根据走法重建。
unranked-short = 不计排名：至少需要走 { $moves } 步。
play-again = 再玩一局
keep-playing = 接着玩
next-level = 下一关
same-gems = 原局重来
show-me = 演示解法
review = 复盘
watch = 回放
export = 导出
map = 地图

## Records

records-search = 按模式、关卡、得分或日期搜索
records-none-found = 没有符合搜索条件的游戏。
records-none = 还没有记录。
records-none-endless = 还没有记录。完成一局至少 { $moves } 步的游戏即可上榜。

## Journey

chapter-of = 第 { $number } 章，共 { $count } 章
previous-chapter = 上一章
next-chapter = 下一章
locked = 未解锁
play-level = 开始
win-first = 请先通过第 { $level } 关
gate-to = 通往{ $world }的大门
gate-to-dawn = 黎明之门
gate-shut = 通过第 { $level } 关即可打开。
chapter-complete = 本章完成！
journey-complete = 旅程完成！
onward = 继续前行
back-to-map = 返回地图
chapter-1-relic = 萤火翡翠
chapter-1-story = 它照亮这片草甸已有一千个夏天。如今，它将照亮你北上冰原的路。
chapter-2-relic = 雪之星
chapter-2-story = 冰川轻叹一声，把它交给了你。山口那边，余烬映红了天空。
chapter-3-relic = 余烬红宝石
chapter-3-story = 它还带着火山的余温。河水从这里一路向下，流入海底。
chapter-4-relic = 海怪之珠
chapter-4-story = 海怪破例把它让给了你。还有最后一道光，藏在城堡的最高处。
chapter-5-relic = 群星之冠
chapter-5-story = 五道光芒都已归位，王冠属于你了。可是天还没有亮：三位守卫挡住了黎明。
chapter-6-relic = 林心之种
chapter-6-story = 石巨人终于睡去，森林为你让开了路。远处的山下，烟火在水面上绽放。
chapter-7-relic = 龙之火花
chapter-7-story = 巨龙低下头，把最后一点火花交给了你。它恰好够点燃云端的机关。
chapter-8-relic = 初升的太阳
chapter-8-story = 猫头鹰收起翅膀，巨轮转动，太阳升起来了。早上好，感谢游玩。
with-help = { $stars } 颗银星
stars-count = { $stars } 颗星

## Settings

setting-effects = 音效音量
setting-music = 音乐音量
setting-mute = 静音（{ $key-mute }）
setting-speed = 动画速度
setting-reduced-motion = 减少动态效果
setting-high-contrast = 高对比度
setting-idle-hint = 闲置时自动提示
setting-fullscreen = 全屏（{ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    }）
setting-language = 语言 / Language
settings-sound = 声音
settings-picture = 画面
settings-general = 通用
on = 开
off = 关
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
language-system = 跟随系统

## How to play

how-page-basics = 玩法说明
how-page-specials = 合成特殊宝石
how-page-blasts = 引爆特殊宝石
how-page-modes = 模式
how-page-levels = 旅程中的障碍
how-page-acting = 会反击的障碍
how-swap = 三颗连成一线
how-swap-text = 点击相邻的两颗，或拖动一颗来交换。三颗及以上同色连成一线即可消除。
how-chain = 制造连锁
how-chain-text = 每颗宝石 10 分。宝石落下后再次消除，得分依次变为两倍、三倍，以此类推。
how-help = 寻求帮助
how-help-text = 提示随便用。撤销和最佳一步也能帮忙，但用了就不计排名。
how-keys = 键盘和手柄
how-keys-text = 用方向键或 WASD 移动。先按空格或手柄的 A，再按方向即可交换。
how-blaster = 直线宝石
how-blaster-text = 四颗连成一线即可合成。经典模式没有特殊宝石。
how-bomb = 炸弹
how-bomb-text = 连成 L 形、T 形或十字形即可合成。
how-prism = 棱镜
how-prism-text = 五颗连成一线即可合成。
how-row = 消除直线宝石
how-row-text = 它会沿条纹的方向清除整行或整列。
how-square = 消除炸弹
how-square-text = 它会清除周围的一圈。
how-color = 交换棱镜
how-color-text = 和哪种颜色交换，就清除该色的所有宝石。
how-combine = 组合
how-combine-text = 交换两颗特殊宝石，威力会大得多。每种组合都试试吧。
how-endless = 经典与禅意
how-endless-text = 填满进度条即可进入新阶段，想玩多久都行。禅意模式有特殊宝石。颜色越多越难。
how-timed = 限时
how-timed-text = 在 90 秒内尽量得分，赢取奖牌。走出第一步后开始计时。
how-daily = 每日
how-daily-text = 共 30 步，当天所有人的宝石都相同，有三枚奖牌可以争取。
how-journey = 旅程
how-journey-text = 共 96 关，每一局都保证有解。用了辅助或重玩见过的开局，只得银星。
how-frost = 冰霜
how-frost-text = 消除它上面的宝石，每次除去一层。
how-stones = 石块
how-stones-text = 会下落，但不能交换。消除旁边的宝石或用爆炸击碎它。
how-shackled = 镣铐
how-shackled-text = 被锁住的宝石不能移动，连成一线或被炸到才会解开。其他宝石会越过它下落。
how-key = 钥匙
how-key-text = 钥匙不会被消除。消除它下方的宝石，把它送到底部。
how-moss = 苔藓
how-moss-text = 消除旁边的宝石即可清除。只要一步没清到，它就会长到冒芽的格子上。
how-fuses = 引信
how-fuses-text = 在数字归零之前消除这颗宝石，否则关卡失败。
how-conveyors = 传送带
how-conveyors-text = 每走一步，传送带就把上面的棋子前移一格。这样连成的线也算数。
how-guardian = 守卫
how-guardian-text = 消除旁边的宝石即可击中它。数字归零时，它会攻击标出的宝石。

## Notices

notice-damaged = 一个损坏的文件已移至 { $path }。如有上一份完好的副本，将改用该副本。
notice-newer = 一个来自较新版本的文件已原样移至 { $path }。
notice-cannot-read = 无法读取 { $path }：{ $cause }
notice-cannot-write = 无法保存：{ $cause }。你可以继续游戏，每隔几秒会重试保存。
notice-all-written = 保存已恢复，没有丢失任何内容。
notice-cannot-export = 无法导出：{ $cause }
notice-game-kept = 上一局已保存，可从主菜单找回。
notice-settings-reset = 有 { $count } 项设置无法识别，已恢复默认值：{ $keys }。
notice-records-rebuilt = 记录中缺少 { $count } 局游戏，现已补回。
notice-cannot-open = 无法打开这局游戏：{ $cause }
notice-exported = 已导出到 { $path }
notice-muted = 已静音。按 { $key-mute } 恢复声音。
notice-unmuted = 声音已打开。
notice-no-deal = 没有找到这一关可以获胜的开局。
notice-no-win = 没有找到用这些宝石获胜的方法。

## When the game cannot go on. These are shown in a terminal or a message box.

failure-display = { $system ->
        [linux] 无法打开窗口。请在 X11 或 Wayland 桌面中运行 Gemfall（需要设置 DISPLAY 或 WAYLAND_DISPLAY）。
            在 Debian 或 Ubuntu 上需要：sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] 无法打开窗口。请从桌面启动 Gemfall，而不是从远程终端或系统服务启动。
    }
failure-graphics = { $system ->
        [windows] 没有可用的显卡驱动。请通过 Windows 更新或显卡厂商获取最新驱动。
        [mac] 没有可用的图形设备。Gemfall 需要 Metal：请重新启动 Mac，并更新 macOS。
       *[linux] 没有可用的显卡驱动。请安装或更新 Vulkan 或 OpenGL 驱动。
            在 Debian 或 Ubuntu 上：sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = 抱歉，Gemfall 崩溃了。
failure-saved = 每一步都已保存。
failure-unsaved = 最近的几步未能保存。
failure-cause = 原因：{ $cause }
failure-log = 详细信息见 { $path }
failure-no-log = 无法写入日志：{ $cause }
