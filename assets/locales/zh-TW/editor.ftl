## My levels

editor = 編輯器
editor-detail = 自製關卡和謎題，或開啟別人的作品
my-levels = 我的關卡
own-level = 關卡
shelves = 關卡來源
shelf-own = 自製
shelf-received = 收到的
shelf-own-none = 畫一個盤面，教練馬上告訴你能不能過關、有多難。可以從零開始，也可以拿「旅程」或「謎題」的任何一關來改。
shelf-received-none = 朋友傳了分享碼給你嗎？複製整則訊息，再按「貼上分享碼」。也可以把關卡檔案拖曳到這個視窗。
new-level = 新增關卡
new-puzzle = 新增謎題
new-level-name = 我的關卡 { $number }
new-puzzle-name = 我的謎題 { $number }
paste-code = 貼上分享碼
open-file = 開啟檔案
unnamed = 未命名
draft-unfinished = 未完成
edit = 編輯
copy = 複製
delete-level-question = 要刪除這個關卡嗎？
delete-level-detail = { $name }
    它的檔案會永久刪除。

## The editor's bar and tabs

mirror-off = 對稱：關
mirror-on = 對稱：開
copy-code = 複製分享碼
save-file = 另存成檔案
tooltip-trial = 試玩（{ $key-pause }），再按 { $key-pause } 就能回來。
tooltip-editor = 回到編輯器（{ $key-pause }）
back-to-editor = 回到編輯器
trial = 試玩
trial-not-kept = 試玩不會儲存，也不列入紀錄。
editor-tabs = 編輯器分頁
tab-paint = 繪製
tab-goals = 目標
tab-terms = 規則
tab-words = 名稱
field-name = 名稱
field-lesson = 小訣竅
field-lesson-hint = 小訣竅是一句建議，開始時會顯示在盤面下方。
keys-editor = 方向鍵：移動  ·  空白鍵：繪製  ·  Delete：擦除  ·  [ 和 ]：筆刷  ·  { $key-pause }：試玩  ·  Esc：返回
pad-editor = 十字鍵：移動  ·  A：繪製  ·  X：擦除  ·  Y：換筆刷  ·  LB：復原  ·  Start：試玩

## Brushes

brush-gem = { $color }寶石
brush-any-gem = 隨機寶石
brush-row-blaster = 橫向光束
brush-column-blaster = 直向光束
brush-bomb = 炸彈
brush-prism = 稜鏡
brush-stone-1 = 石頭
brush-stone-2 = 硬石頭
brush-key = 鑰匙
brush-hole = 缺口
brush-frost-1 = 冰霜
brush-frost-2 = 厚冰霜
brush-shackle = 枷鎖
brush-moss = 青苔
brush-fuse = 引線
brush-guardian = 守護者
brush-conveyor-up = 往上輸送帶
brush-conveyor-down = 往下輸送帶
brush-conveyor-left = 往左輸送帶
brush-conveyor-right = 往右輸送帶
brush-erase = 橡皮擦
hint-gem = 點一下或拖曳來繪製。每次開局，這顆寶石都會在那裡。
hint-puzzle-gem = 點一下或拖曳來繪製。請由下往上堆：寶石不會補充。
hint-any-gem = 顏色在開局時決定。冰霜和輸送帶會保留。
hint-special = 沿用那一格寶石的顏色，沒有就用上一支寶石筆刷的顏色。
hint-hole = 會隔斷連線，但寶石掉得過去，爆炸也打得過去。
hint-moss = 只要有一步沒清到，它就會蔓延。
hint-guardian = 佔四格，還會反擊。強度可在「規則」調整。
hint-conveyor = 拖曳就能鋪設輸送帶，還會跟著你轉彎。
hint-erase = 把格子裡的東西全部清掉。

## Goals and rules

dial-more = 增加：{ $name }
dial-less = 減少：{ $name }
dial-all = 全部
dial-collect = 收集{ $color }寶石
dial-moves = 步數
dial-colors = 顏色數
dial-guardian-hits = 守護者血量
dial-guardian-every = 幾步攻擊一次
dial-guardian-targets = 一次攻擊幾顆
dial-weapon = 攻擊方式
dial-fuse-length = 新引線長度
dial-two-stars = 二星門檻
dial-three-stars = 三星門檻
weapon-moss = 青苔
weapon-fuses = 引線
weapon-shackles = 枷鎖

## The verdict

verdict-checking = 檢查中……
verdict-empty = 盤面是空的
verdict-faulty = 無法遊玩
verdict-won = 可過關：{ $difficulty }
verdict-par = 有解：標準 { $moves } 步
verdict-unsolvable = 無解
verdict-no-win = 找不到解法
difficulty-gentle = 輕鬆
difficulty-easy = 簡單
difficulty-fair = 適中
difficulty-hard = 困難
difficulty-brutal = 魔王級
finding-proof = 已證實：電腦試了 { $deals } 局，贏了 { $won } 局。玩家只會拿到它贏過的開局。
finding-rare = 電腦贏過，但只限極少數的開局。
finding-fuses = 引線會先燒完。請加長引線，或騰出空間讓人消得到。
finding-unmet = 就算給 60 步，也沒有一局達成這個目標：{ $goal }。
finding-stubborn = { $goal }：就算給 60 步，也沒有一局清得掉標示的格子。
finding-short = 目標可以達成，但需要更多步數。
finding-par = 已證實：沒有更短的解法。
finding-unsolvable = 已證實：不管怎麼走都會有剩。每種顏色至少要有三顆寶石。
finding-too-deep = 變化太多，一時算不完。請拿掉一些物件。
fault-color = 關卡用到{ $color }，但顏色數不夠。請到「規則」調高顏色數。
fault-run = 標示的寶石已經連線，還沒走第一步就會消除。
fault-undealable = 標示的格子裡，有一格放什麼寶石都會連線。
fault-no-goal = 這關還沒有目標。請到「目標」設定。
fault-no-room = 標示的格子空間不夠，走不出三顆連線。
fault-key-at-exit = 標示的鑰匙一開始就在出口。請放高一點。
fault-spare-keys = 盤面上的鑰匙比目標還多。請到「目標」調高。
fault-unserved = 有個目標要的東西，盤面上沒有。
fault-lone-conveyor = 標示的輸送帶沒有接上別格。一條輸送帶至少要兩格。
fault-conveyors-merge = 有兩條輸送帶通往同一格，只能留一條。
fault-floating = 標示的物件會掉下來。請填滿下方的格子。
fault-no-piece = 先沿著底部畫些寶石，電腦就會試著找出全部消除的方法。
fault-in-file = 檔案內容有誤：{ $cause }
bot-steady = 電腦穩走勝率
bot-careless = 隨便亂走勝率
suggest-moves = 建議限 { $moves } 步
suggest-stars = 星星門檻 { $two } 和 { $three }
suggest-no-moves = 沒有建議的步數
suggest-no-stars = 沒有建議的星星門檻
use = 套用
use-moves = 套用建議的步數
use-stars = 套用建議的星星門檻
solution = 解法：{ $moves }
solution-step = 第 { $number } / { $count } 步：{ $move }
solution-none = 解法會顯示在這裡。
step-solution = 逐步看解法
