## Floors

floor = 第 { $number } 層
floor-of = 第 { $number } / { $count } 層
floors = { $count } 層
floor-points = { $share } 分
floor-target = 拿下 { $points } 分
floor-tasks = { $task }，並拿下 { $points } 分
score-is = 分數：{ $score }
to-go = 還差分數
receipt-base = 基本
charm-factor = { $name } { $factor }
floor-cleared = 突破第 { $number } 層！
moves-carried = { $moves } 步留到下一層
moves-change = { $count ->
       *[other] { $change } 步
    }
phoenix-rises = 鳳凰浴火重生！
tip-ascent = 在步數用完前集滿進度條。每過一層就能拿一個護符。

## Between two floors

next-floor = 接下來：第 { $number } 層
moves-with-grant = { $moves } 步（含省下的 { $spare } 步）
twist = 考驗：還要{ $task }！
choose-charm = 選一個護符
goes-with = 適合搭配
your-charms = 你的護符
kind-blasts = 爆破
kind-specials = 特殊寶石
kind-moves = 步數
kind-points = 分數
best-charm = 教練推薦
tip-best-charm = 教練會選「{ $charm }」。
charm-tooltip = { $name }：{ $text }

## Results

summit = 攻頂成功！
run-over = 攀登結束
floors-climbed = 爬了 { $floors }
left-undone = 第 { $number } 層未完成：{ $task }
fell-short = 第 { $number } 層還差 { $points } 分

## How to play

how-page-ascent = 攻頂之路
how-floors = 二十層
how-floors-text = 在步數用完前達到每層的目標分數。省下的步數會留到下一層。
how-charms = 護符
how-charms-text = 每過一層就三選一。護符整趟都有效，效果還會相乘。
how-bonus = 加分
how-bonus-text = 在這裡做出特殊寶石會加分，組合兩顆加得更多。
how-twists = 考驗
how-twists-text = 每五層會出現冰霜、石頭、枷鎖或鑰匙，也得一併解決。

## Charms

charm-compass = 羅盤
charm-compass-text = 光束會橫直同時發射。
charm-compass-act = 橫直齊發
charm-keg = 火藥桶
charm-keg-text = 炸彈範圍從 3×3 變成 5×5。
charm-keg-act = 範圍加大
charm-lens = 放大鏡
charm-lens-text = 稜鏡會多帶走一種顏色。
charm-lens-act = 兩種顏色
charm-scythe = 鐮刀
charm-scythe-text = 四顆連線就清掉那一整排。
charm-scythe-act = 清掉整排
charm-anchor = 船錨
charm-anchor-text = 連線碰到最底排，就清掉那一橫排。
charm-anchor-act = 清掉底排
charm-pillar = 石柱
charm-pillar-text = 連線碰到左右邊緣，就清掉那一直排。
charm-pillar-act = 清掉側邊
charm-pendulum = 鐘擺
charm-pendulum-text = 每到第四步，你移動的寶石就會爆炸。
charm-pendulum-act = 爆炸
charm-satchel = 背包
charm-satchel-text = 每層一開始就有兩個光束。
charm-satchel-act = 兩個新光束
charm-egg = 彩蛋
charm-egg-text = 每層一開始就有一個稜鏡。
charm-egg-act = 孵出稜鏡
charm-crucible = 坩堝
charm-crucible-text = L 形或 T 形會做出稜鏡，而非炸彈。
charm-crucible-act = 新稜鏡
charm-feather = 羽毛
charm-feather-text = 每次組合技都會留下一顆炸彈。
charm-feather-act = 新特殊寶石
charm-clover = 幸運草
charm-clover-text = 親手讓三顆綠色連線，就能做出光束。
charm-clover-act = 新光束
charm-kiln = 窯爐
charm-kiln-text = ×3 連鎖會留下一顆炸彈。
charm-kiln-act = 新炸彈
charm-hourglass = 沙漏
charm-hourglass-text = ×4 連鎖會退還這一步。
charm-boomerang = 迴力鏢
charm-boomerang-text = 組合技不扣步數。
charm-canteen = 水壺
charm-canteen-text = 每層多給 2 步。
charm-phoenix = 鳳凰
charm-phoenix-text = 第一次用完步數時，再送 10 步。
charm-mask = 面具
charm-mask-text = 分數加倍，但每層少給 5 步。
charm-rope = 繩索
charm-rope-text = 多出的分數留到下一層，最多抵一半。
charm-rope-act = 搶先起跑
charm-heart = 愛心
charm-heart-text = 紅色寶石分數三倍，藍色不計分。
charm-pearl = 珍珠
charm-pearl-text = 每做出一顆特殊寶石，之後的分數多 1%。
charm-conch = 海螺
charm-conch-text = 連線的顏色和上一步相同，分數加倍。
charm-palette = 調色盤
charm-palette-text = 一次消除全部六種顏色，分數加倍。
charm-ladder = 梯子
charm-ladder-text = 連鎖倍率升得更快：×1、×3、×5、×7……
charm-bullseye = 靶心
charm-bullseye-text = 中央 4×4 的寶石分數加倍。
charm-plumb = 鉛錘
charm-plumb-text = 直向連線的寶石分數加倍。
charm-lantern = 燈籠
charm-lantern-text = 盤面上每留一顆特殊寶石，分數多 10%。
charm-scales = 天平
charm-scales-text = 一次交換湊出兩組連線，分數三倍。
charm-rooster = 公雞
charm-rooster-text = 每層的第一步分數三倍。
charm-whetstone = 磨刀石
charm-whetstone-text = 做出或組合特殊寶石，加分變兩倍。
charm-candle = 蠟燭
charm-candle-text = 剩下不超過 8 步時，分數加倍。
