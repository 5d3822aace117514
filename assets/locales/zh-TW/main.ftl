## Title

continue = 繼續
all-saved = 存檔（{ $count }）
start = 開始
start-detail = 經典：單純三消，沒有特殊寶石
zen-detail = 特殊寶石，無限玩
timed-detail = 90 秒衝高分
ascent-detail = 帶著護符闖 20 層
daily-done = 今天已完成
streak = 連續 { $days } 天
streak-none = 今天開始天天挑戰
colors = { $count } 種顏色
colors-caption = 顏色
color-count = 顏色數量
profile = 個人檔案
how-to = 遊戲說明
settings = 設定
quit = 離開

## Words on several screens

mode-classic = 經典
mode-zen = 禪境
mode-timed = 限時
mode-daily = 每日
mode-journey = 旅程
mode-ascent = 攻頂
level = 第 { $number } 關
stage = 階段 { $number }
world-dusk = 紫晶暮色
world-meadow = 螢火草原
world-glacier = 極光冰河
world-canyon = 餘燼峽谷
world-depths = 海底寶庫
world-citadel = 星光之城
world-grove = 纏藤密林
world-harbor = 煙火港
world-engine = 黎明引擎
back = 返回
previous = ‹  上一頁
next = 下一頁  ›
previous-page = 上一頁
next-page = 下一頁
cancel = 取消
dismiss = 好
main-menu = 主選單
pair = { $first } · { $second }
points = { $score } 分
per-move = 每步 { $points } 分
moves-count = { $moves } 步

## Unfinished games

saved-title = 還沒玩完的遊戲
saved-none = 每一局都玩完了。
saved-summary = { $game } · { $score } 分 · { $moves } 步
finish-saved = 結束
finish-saved-name = 結束：{ $game }
finish-saved-question = 要結束這一局嗎？
finish-saved-detail = { $game }
    這局會以目前的成績列入紀錄，之後就不能再繼續。

## In play

moves-left = 剩餘步數
move = 步數
board = 盤面
score = 分數
best-short = 最佳：{ $best }
chain = 連鎖 ×{ $chain }
hint = 提示
best-move = 最佳走法
undo = 復原
redo = 重做
new-game = 新遊戲
pause = 暫停
skip = 略過
play = 播放
step = 下一步
step-back = 上一步
close = 關閉
end-game = 結束本局
to-next-stage = 再 { $points } 分進入下一階段
target = 目標
stage-full = 階段完成！
tooltip-hint = 提示（{ $key-hint }）
tooltip-best-move = 最佳走法（{ $key-best-move }）
tooltip-undo = 復原（{ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }）
tooltip-redo = 重做（{ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    }）
tooltip-new-game = 新遊戲（{ $key-new-game }）
tooltip-pause = 暫停（Esc）
tooltip-play = 播放或暫停（{ $key-pause }）
goal-score = 達到目標分數
goal-collect = 收集寶石
goal-frost = 清除冰霜
goal-stones = 敲碎石頭
goal-shackles = 解開枷鎖
goal-keys = 把鑰匙送到底部
goal-moss = 清除青苔
goal-fuses = 熄滅引線
goal-guardian = 打倒守護者
goal-moves = 限 { $moves } 步
praise-1 = 讚喔！
praise-2 = 好厲害！
praise-3 = 太耀眼了！
praise-4 = 超級精彩！
praise-5 = 太神啦！
pairing-cross = 交叉火網！
pairing-wide-cross = 萬砲齊發！
pairing-two-bombs = 天搖地動！
pairing-prism-gem = 晴天霹靂！
pairing-prism-blaster = 流星雨！
pairing-prism-bomb = 烈焰風暴！
pairing-two-prisms = 超新星！
callout-finale-bonus = 壓軸加分
callout-moves-left = { $moves ->
        [1] 最後一步！
       *[other] 剩下 { $moves } 步！
    }
callout-victory = 勝利！
callout-finale = 壓軸登場：還有 { $moves } 步
callout-shuffle = 無步可走，重新洗盤
three-stars = 漂亮過關！
callout-won = 過關！
callout-out-of-moves = 步數用完了
callout-stuck = 無路可走
callout-fuse = 引線燒完了
callout-time-up = 時間到！
callout-finished = 遊戲結束
tip-shuffled = 已經無步可走，所以幫你重新洗盤，不扣步數也不扣分。
tip-fire-special = 現在來試試威力：這一步會發動特殊寶石。
tutorial-swap = 交換標示的兩顆寶石，讓三顆同色連成一線。各點一下，或直接拖曳都可以。
tutorial-chain = 掉下來的寶石自己連成一線，就是連鎖。連得越多，分數越高。
tutorial-hint = 卡住了嗎？提示可以儘管用。每一步都會儲存，想休息隨時都行。

## Questions, before what cannot be taken back

undo-question = 要收回這一步嗎？
best-move-question = 要請教練指點嗎？
unrank-game = 這局將不計排名，無法進入你的前十名。提示則不影響。
unrank-level = 這次過關只能拿銀星，拿不到金星。提示則不影響。
start-over-question = 要從頭開始嗎？
start-over = 從頭開始
start-over-kept = 目前這局會留在主選單的存檔裡。
start-over-daily = 每日挑戰只有第一次計入排名。這局會保留，但如果重玩時看到這局還沒出現的寶石，這局也不計排名。
spoiler-question = 要開啟這一局嗎？
spoiler-open = 開啟
spoiler-daily = 裡面有 { $date } 每日挑戰的寶石。先看過的話，你自己的挑戰就不計排名。
spoiler-saved = 這局和你某個還沒玩完的存檔寶石相同。要是在這裡看到更後面的寶石，那一局就不計排名。
delete = 刪除
delete-name = 刪除：{ $game }
delete-question = 要刪除這一局嗎？
delete-detail = { $game }
    紀錄和走法會永久刪除，拿到的星星和徽章則會保留。
delete-daily-detail = { $game }
    紀錄和走法會永久刪除，這一天也可能不再計入連續天數。
quit-unsaved-question = 不儲存就離開嗎？
quit-unsaved-detail = 無法儲存最新的變更：{ $cause }。只要清出空間或修復資料夾，幾秒內就會自動儲存。
quit-anyway = 仍要離開

## Prompts

keys-menu = 方向鍵：移動  ·  Enter：確定  ·  Esc：返回  ·  F1：按鍵
keys-board = 方向鍵：移動  ·  空白鍵再按方向鍵：交換  ·  { $key-hint }：提示  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }：復原  ·  F1：按鍵
pad-menu = 十字鍵：移動  ·  A：確定  ·  B：返回
pad-board = 十字鍵：移動  ·  A 再按十字鍵：交換  ·  X：提示  ·  LB：復原  ·  Start：暫停

## Pause

paused = 暫停中
resume = 繼續
restart = 重新開始
moves-to-go = 剩下 { $moves } 步
pause-saved = 每一步都已儲存，隨時可以離開。
pause-no-move = 走出第一步後，就會自動儲存。
pause-recorded = 這局的結果已經儲存。
pause-unsaved = 最新的變更還沒儲存。

## Results

points-a-move = 每步得分
longest-chain = 最長連鎖
specials-made = 特殊寶石數
personal-best = 個人最佳：{ $best }
still-needed = 還差
so-close = 就差一點！
closeness = 完成了 { $percent }%
new-record = 破紀錄了！
new-best = 個人新高！
stage-reached = 抵達階段 { $stage }
top-ten = 前十名！
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌
next-medal = 下一面獎牌：{ $score }
try-again = 再試一次
claim-relic = 收下秘寶
claim-crown = 收下王冠
level-given-up = 沒有過關
next-star = 再多 { $points } 分就能拿到下一顆星。
stars-assisted = 這次用了輔助，所以拿到的是銀星。
stars-rehearsed = 你看過這些寶石，所以拿到的是銀星。
stars-chosen-seed = 這局指定了種子碼，所以拿到的是銀星。
stars-after-loss = 重玩同一盤只能拿銀星
streak-needs-every-move = 每日挑戰要走完所有步數，才計入連續天數。
place-first = { $merit }，打破了你的舊紀錄 { $old }。
place = 你的第 { $place } 名成績：{ $merit }。
moves-played = 使用步數
more = 更多
place-only = 你的第一筆紀錄，下次打破它吧！
unranked = 不計排名
silver-stars = 銀星
not-won = 未過關
unranked-file = 不計排名：這局來自檔案。
unranked-seed = 不計排名：這局指定了種子碼。
unranked-locked = 不計進度：旅程還沒走到這一關。
unranked-retry = 不計排名：你看過這些寶石。
unranked-second-try = 不計排名：這局是從覆盤接著玩的。
unranked-undo = 不計排名：用過「復原」。
unranked-best-move = 不計排名：用過「最佳走法」。
unranked-rebuilt = 不計排名：原紀錄遺失，已依走法重建。
unranked-short = 不計排名：至少要走 { $moves } 步。
play-again = 再玩一次
keep-playing = 繼續玩
next-level = 下一關
same-gems = 同盤再戰
show-me = 看示範
review = 覆盤
watch = 重播
export = 匯出
map = 地圖

## Records

records-search = 搜尋模式、關卡、分數或日期
records-none-found = 找不到符合的紀錄。
records-none = 這裡還沒有紀錄。
records-none-endless = 這裡還沒有紀錄。先玩完一局，至少走 { $moves } 步吧。

## Journey

chapter-of = 第 { $number } 章，共 { $count } 章
previous-chapter = 上一章
next-chapter = 下一章
locked = 未解鎖
play-level = 開始
win-first = 請先通過第 { $level } 關
gate-to = 通往{ $world }的大門
gate-to-dawn = 黎明之門
gate-shut = 通過第 { $level } 關就能開啟。
chapter-complete = 本章完成！
journey-complete = 旅程圓滿完成！
onward = 前進
back-to-map = 回到地圖
chapter-1-relic = 螢火祖母綠
chapter-1-story = 它照亮草原，已經一千個夏天。現在換它為你引路，一路向北，前往冰雪之地。
chapter-2-relic = 白雪之星
chapter-2-story = 冰河嘆了口氣，終於鬆手。山隘的另一頭，餘燼染紅了天空。
chapter-3-relic = 餘燼紅寶石
chapter-3-story = 握在手裡，還留著火山的溫度。河水從這裡往下流，一直流進海底。
chapter-4-relic = 海怪的珍珠
chapter-4-story = 海怪把它讓給你，下不為例。只剩最後一道光，就在城堡高處。
chapter-5-relic = 繁星王冠
chapter-5-story = 五道光都回家了，王冠是你的了。早晨卻遲遲不來：三位守護者攔住了黎明。
chapter-6-relic = 森心種子
chapter-6-story = 魔像終於沉沉睡去，森林為你讓出一條路。遠遠的山腳下，煙火在水面上綻放。
chapter-7-relic = 神龍的火種
chapter-7-story = 神龍低下頭，把最後的火種交給你。剛好夠點燃雲端上的引擎。
chapter-8-relic = 朝陽
chapter-8-story = 貓頭鷹收起翅膀，巨輪轉動，太陽升起來了。早安，謝謝你一路玩到這裡。
with-help = 銀星 { $stars } 顆
stars-count = { $stars } 顆星

## Settings

setting-effects = 音效音量
setting-music = 音樂音量
setting-mute = 靜音（{ $key-mute }）
setting-speed = 動畫速度
setting-reduced-motion = 減少動態效果
setting-high-contrast = 高對比
setting-idle-hint = 閒置時顯示提示
setting-fullscreen = 全螢幕（{ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    }）
setting-language = 語言
settings-sound = 聲音
settings-picture = 畫面
settings-general = 一般
on = 開
off = 關
speed-slow = 慢
speed-normal = 標準
speed-fast = 快
language-system = 依系統

## How to play

how-page-basics = 基本玩法
how-page-specials = 做出特殊寶石
how-page-blasts = 發動特殊寶石
how-page-modes = 模式
how-page-levels = 旅程途中
how-page-acting = 小心反擊
how-swap = 三顆連線
how-swap-text = 點選相鄰的兩顆，或拖曳一顆來交換。三顆以上同色連成一排就會消除。
how-chain = 打出連鎖
how-chain-text = 每顆寶石 10 分。寶石掉下來又連線，分數就變兩倍、三倍，一路往上加。
how-help = 找幫手
how-help-text = 提示可以儘管用。「復原」和「最佳走法」用了就不計排名。
how-keys = 鍵盤與手把
how-keys-text = 用方向鍵或 WASD 移動。先按空白鍵或手把的 A，再按方向就能交換。
how-blaster = 光束
how-blaster-text = 四顆連線就能做出。經典模式沒有特殊寶石。
how-bomb = 炸彈
how-bomb-text = 排成 L、T 或十字形就能做出。
how-prism = 稜鏡
how-prism-text = 五顆連線就能做出。
how-row = 消除光束
how-row-text = 它會順著條紋的方向，清掉整個橫排或直排。
how-square = 消除炸彈
how-square-text = 它會炸掉周圍一整圈。
how-color = 交換稜鏡
how-color-text = 跟哪種顏色交換，就帶走那種顏色的所有寶石。
how-combine = 組合技
how-combine-text = 交換兩顆特殊寶石，威力大增。每種搭配都試試看！
how-endless = 經典與禪境
how-endless-text = 集滿進度條就進入新階段，想玩多久都可以。禪境多了特殊寶石。顏色越多越難。
how-timed = 限時
how-timed-text = 在 90 秒內盡量得分，爭取獎牌。走出第一步才開始計時。
how-daily = 每日
how-daily-text = 限 30 步，當天大家的寶石都一樣，有三面獎牌等你來拿。
how-journey = 旅程
how-journey-text = 共 96 關，每種開局都有解。用了輔助或重玩同一盤，拿到的是銀星。
how-frost = 冰霜
how-frost-text = 消除它上面的寶石，就能融掉一層。
how-stones = 石頭
how-stones-text = 會往下掉，但不能交換。消除旁邊的寶石，或直接炸開。
how-shackled = 枷鎖
how-shackled-text = 鎖住的寶石要連線或炸到才能動。其他寶石會穿過它往下掉。
how-key = 鑰匙
how-key-text = 怎麼炸都不會壞。消除下方的寶石，把它送到底部。
how-moss = 青苔
how-moss-text = 消除旁邊的寶石來清掉它。只要有一步沒清到，它就會長到冒芽的地方。
how-fuses = 引線
how-fuses-text = 要在數字歸零前消除這顆寶石，否則闖關失敗。
how-conveyors = 輸送帶
how-conveyors-text = 每走一步，上面的物件就前進一格。這樣湊成的連線也算數。
how-guardian = 守護者
how-guardian-text = 消除旁邊的寶石就能擊中它。數字歸零時，它會攻擊標示的寶石。

## Notices

notice-damaged = 有個檔案已損毀，另存為 { $path }。若有先前完好的備份，會改用備份。
notice-newer = 有個檔案來自較新版的 Gemfall，已原封不動另存為 { $path }。
notice-cannot-read = 無法讀取 { $path }：{ $cause }
notice-cannot-write = 無法儲存：{ $cause }。你可以繼續玩，遊戲每隔幾秒會再試著儲存。
notice-all-written = 儲存已恢復正常，資料都還在。
notice-cannot-export = 無法匯出：{ $cause }
notice-game-kept = 上一局已儲存，可以從主選單接著玩。
notice-settings-reset = 有 { $count } 項設定無法辨識，已還原為預設值：{ $keys }。
notice-records-rebuilt = 紀錄裡少了 { $count } 局，現在已經補回。
notice-cannot-open = 無法開啟這一局：{ $cause }
notice-exported = 已匯出至 { $path }
notice-muted = 聲音已關閉，按 { $key-mute } 可重新開啟。
notice-unmuted = 聲音已開啟。
notice-no-deal = 這一關找不到能過關的開局。
notice-no-win = 找不到用這些寶石過關的方法。

## When the game cannot go on

failure-display = { $system ->
        [linux] 無法開啟視窗。請在 X11 或 Wayland 桌面環境執行 Gemfall（必須設定 DISPLAY 或 WAYLAND_DISPLAY）。
            Debian 或 Ubuntu 需要：sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] 無法開啟視窗。請從桌面啟動 Gemfall，不要透過遠端 shell 或系統服務。
    }
failure-graphics = { $system ->
        [windows] 沒有可用的顯示卡驅動程式。請透過 Windows Update 或顯示卡製造商取得最新版本。
        [mac] 沒有可用的繪圖裝置。Gemfall 需要 Metal：請將 Mac 重新開機，並更新 macOS。
       *[linux] 沒有可用的顯示卡驅動程式。請安裝或更新 Vulkan 或 OpenGL 的驅動程式。
            Debian 或 Ubuntu：sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = 抱歉，Gemfall 當掉了。
failure-saved = 每一步都已儲存。
failure-unsaved = 最後幾步沒能儲存。
failure-cause = 原因：{ $cause }
failure-log = 詳細資訊請見 { $path }
failure-no-log = 無法寫入記錄檔：{ $cause }
