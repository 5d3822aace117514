## My levels

editor = 编辑器
editor-detail = 制作关卡和谜题，或打开别人的作品
my-levels = 我的关卡
own-level = 关卡
shelves = 关卡来源
shelf-own = 我做的
shelf-received = 收到的
shelf-own-none = 画一个棋盘，教练会马上告诉你能否通关、有多难。可以从零开始，也可以从“旅程”或“谜题”里任选一关来改。
shelf-received-none = 朋友发来了代码？复制整条消息，再按“粘贴代码”。也可以把关卡文件拖到这个窗口上。
new-level = 新关卡
new-puzzle = 新谜题
new-level-name = 我的关卡 { $number }
new-puzzle-name = 我的谜题 { $number }
paste-code = 粘贴代码
open-file = 打开文件
unnamed = 未命名
draft-unfinished = 未完成
edit = 编辑
copy = 复制
delete-level-question = 删除这个关卡？
delete-level-detail = { $name }
    它的文件将被永久删除。

## The editor's bar and tabs

mirror-off = 镜像：关
mirror-on = 镜像：开
copy-code = 复制代码
save-file = 另存为文件
tooltip-trial = 试玩（{ $key-pause }），再按 { $key-pause } 返回。
tooltip-editor = 返回编辑器（{ $key-pause }）
back-to-editor = 返回编辑器
trial = 试玩
trial-not-kept = 试玩不会保存，也不计入记录。
editor-tabs = 编辑器分页
tab-paint = 绘制
tab-goals = 目标
tab-terms = 规则
tab-words = 名称
field-name = 名称
field-lesson = 小贴士
field-lesson-hint = 小贴士是一句建议，开局时显示在棋盘下方。
keys-editor = 方向键：移动  ·  空格：绘制  ·  Delete：擦除  ·  [ 和 ]：换笔刷  ·  { $key-pause }：试玩  ·  Esc：返回
pad-editor = 十字键：移动  ·  A：绘制  ·  X：擦除  ·  Y：换笔刷  ·  LB：撤销  ·  Start：试玩

## Brushes

brush-gem = { $color }宝石
brush-any-gem = 随机宝石
brush-row-blaster = 横向直线宝石
brush-column-blaster = 纵向直线宝石
brush-bomb = 炸弹
brush-prism = 棱镜
brush-stone-1 = 石块
brush-stone-2 = 坚硬的石块
brush-key = 钥匙
brush-hole = 空洞
brush-frost-1 = 冰霜
brush-frost-2 = 厚冰霜
brush-shackle = 镣铐
brush-moss = 苔藓
brush-fuse = 引信
brush-guardian = 守卫
brush-conveyor-up = 向上的传送带
brush-conveyor-down = 向下的传送带
brush-conveyor-left = 向左的传送带
brush-conveyor-right = 向右的传送带
brush-erase = 橡皮
hint-gem = 在棋盘上点击或拖动。每次开局，这颗宝石都在这里。
hint-puzzle-gem = 在棋盘上点击或拖动。从底部往上堆：不会有新宝石落下。
hint-any-gem = 颜色开局时决定。冰霜和传送带会保留。
hint-special = 颜色取自格子里的宝石，没有则取上一支宝石笔刷。
hint-hole = 空洞会隔断连线，但宝石能落过去，爆炸也能越过。
hint-moss = 只要一步没清到，它就会蔓延。
hint-guardian = 它占四格，还会反击。在“规则”里调整它的强度。
hint-conveyor = 拖动即可铺设传送带，转弯也会跟着走。
hint-erase = 清空一个格子里的所有东西。

## Goals and rules

dial-more = 增加：{ $name }
dial-less = 减少：{ $name }
dial-all = 全部
dial-collect = 收集{ $color }宝石
dial-moves = 步数
dial-colors = 颜色数
dial-guardian-hits = 守卫的血量
dial-guardian-every = 几步一击
dial-guardian-targets = 每击几颗
dial-weapon = 投掷物
dial-fuse-length = 新引信的长度
dial-two-stars = 两星分数
dial-three-stars = 三星分数
weapon-moss = 苔藓
weapon-fuses = 引信
weapon-shackles = 镣铐

## The verdict

verdict-checking = 检查中…
verdict-empty = 空白棋盘
verdict-faulty = 无法开始
verdict-won = 可通关：{ $difficulty }
verdict-par = 有解：标准 { $moves } 步
verdict-unsolvable = 无解
verdict-no-win = 没找到解法
difficulty-gentle = 轻松
difficulty-easy = 简单
difficulty-fair = 适中
difficulty-hard = 困难
difficulty-brutal = 极难
finding-proof = 已验证：电脑试了 { $deals } 局，赢了 { $won } 局。玩家只会拿到它赢过的开局。
finding-rare = 电脑赢过，但仅限极少数开局。
finding-fuses = 引信总是先烧完。请加长引信，或留出够得着它的空间。
finding-unmet = 即使给 60 步，也没有一局完成这个目标：{ $goal }。
finding-stubborn = { $goal }：即使给 60 步，标出的格子也从未被清除。
finding-short = 目标可以完成，但需要更多步数。
finding-par = 已证明：没有更短的解法。
finding-unsolvable = 已证明：无论怎么走都会剩下棋子。每种颜色至少要有三颗宝石。
finding-too-deep = 局面太多，一时搜不完。请去掉一些棋子。
fault-color = 关卡用到了{ $color }色，但颜色数不够。请在“规则”里调高。
fault-run = 标出的宝石已经连成一线，第一步之前就会消除。
fault-undealable = 标出的格子里，有一格放任何宝石都会连成一线。
fault-no-goal = 还没有目标。请在“目标”里设定。
fault-no-room = 标出的格子太挤，走不出能连成三颗的一步。
fault-key-at-exit = 标出的钥匙一开始就在出口。请把它放高一些。
fault-spare-keys = 棋盘上的钥匙比目标多。请在“目标”里调高。
fault-unserved = 有一个目标要的东西不在棋盘上。
fault-lone-conveyor = 标出的传送带没有和别的相连。一条传送带至少要两格。
fault-conveyors-merge = 有两条传送带通向同一格，只能有一条。
fault-floating = 标出的棋子会掉下去。请填满它们下面的格子。
fault-no-piece = 先在底部画一些宝石，电脑会寻找把它们全部消除的办法。
fault-in-file = 文件里有错误：{ $cause }
bot-steady = 电脑稳走的胜率
bot-careless = 随机走法的胜率
suggest-moves = 建议限 { $moves } 步
suggest-stars = 星级分数 { $two } 和 { $three }
suggest-no-moves = 暂无建议的步数
suggest-no-stars = 暂无建议的星级分数
use = 采用
use-moves = 采用建议的步数
use-stars = 采用建议的星级分数
solution = 解法：{ $moves }
solution-step = 第 { $number } 步，共 { $count } 步：{ $move }
solution-none = 解法会显示在这里。
step-solution = 逐步演示
