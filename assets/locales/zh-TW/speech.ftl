## What is in a cell, for screen readers

piece-red = 紅色
piece-blue = 藍色
piece-green = 綠色
piece-yellow = 黃色
piece-purple = 紫色
piece-orange = 橘色
piece-white = 白色
piece-row-blaster = { $color }橫向光束
piece-column-blaster = { $color }直向光束
piece-bomb = { $color }炸彈
piece-prism = 稜鏡
piece-stone = 石頭
piece-hard-stone = 硬石頭
piece-key = 鑰匙
piece-moss = 青苔
piece-guardian = 守護者
piece-hole = 缺口
piece-empty = 空格
piece-unknown = 未知寶石
piece-any = 隨機寶石
cell-frost = 冰霜
cell-thick-frost = 厚冰霜
cell-shackled = 有枷鎖
cell-fuse = 引線 { $left } 步
cell-conveyor = { $direction }輸送帶
cell-exit = 鑰匙出口
cell-sprout = 青苔即將長到這裡
cell-target = 被守護者瞄準
direction-up = 往上
direction-down = 往下
direction-left = 往左
direction-right = 往右

## Reading the board

read-up = 上面：{ $cell }
read-down = 下面：{ $cell }
read-left = 左邊：{ $cell }
read-right = 右邊：{ $cell }
read-edge = 邊界
read-row = 橫排 { $number }
read-column = 直排 { $letter }
read-no-special = 盤面上沒有特殊寶石
read-no-goal = 盤面上沒有目標物件
read-no-move = 無步可走
read-no-summary = 還沒走過任何一步
read-keys = 方向鍵移動，{ $modifier } 加方向鍵交換。按 { $key-next-move } 尋找走法，按 F1 列出按鍵。

## A move

say-move = 把 { $from } { $direction }交換，可以{ $fact }
say-hint = 提示。{ $move }
say-picked-up = 已拿起，請選擇方向。
say-put-down = 已放下
say-cannot-swap = 這個不能交換
say-reverted = 沒有連線，寶石回到原位了。
say-position = { $moves ->
        [0] 開局
       *[other] 第 { $moves } 步之後
    }

## The summary of a move, and the status

say-points = { $points } 分
say-chain = { $chain } 連鎖
say-made = 做出{ $piece }
say-seconds = 剩下 { $seconds } 秒
say-points-left = 還差 { $left } 分
say-collect-left = { $color }還差 { $left } 顆
say-collect-done = { $color }寶石收集完成
say-goal-left = { $task }：還差 { $left }
say-goal-done = { $task }：完成
say-carried = 輸送帶移動了
say-moss-grew = 青苔長到了 { $cells }
say-moss-next = 青苔即將長到 { $cells }
say-fuse-lit = { $cells } 的引線點燃了
say-fuse-short = { $cell } 的引線再 { $left } 步就會燒完
say-struck = 守護者擊中了 { $cells }
say-missed = 守護者沒打中
say-aims = 守護者瞄準了 { $cells }
say-strikes-in = 守護者再 { $moves } 步就會攻擊

## Names for what has only a picture

results = 結果
form-chart = 最近幾局的走勢圖：{ $values }
figure-named = { $name }：{ $figure }
unavailable = 無法使用
screen = 畫面
