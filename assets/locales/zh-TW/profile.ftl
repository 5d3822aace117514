## Tabs

overview = 總覽
badges = 徽章
collection = 收藏
top-tens = 前十名
history = 紀錄
which-mode = 模式
all-modes = 全部

## Overview

games-played = 局數
best-chain = 最長連鎖
specials-count = 特殊寶石
gems-cleared = 寶石
combinations-made = 組合技
bests = 最佳
not-played = 還沒玩過
within-reach = 即將到手
every-badge-won = 所有徽章都到手了，而且全是金級。
next-title = 下一級：{ $title }
title-1 = 新手
title-2 = 尋礦人
title-3 = 寶石匠
title-4 = 珠寶師
title-5 = 珠寶大師
title-6 = 傳奇
a-move = 每步 { $points }
floors-cleared = 突破層數
games-count = { $games } 局
chart-trend = — 趨勢
form-none = 玩完一局{ $mode }模式，這裡就會畫出你的分數走勢。
form-none-endless = 玩完一局至少 { $moves } 步的{ $mode }模式，這裡就會畫出你的分數走勢。
play-mode = 玩{ $mode }模式

## Collection

gem-sets = 寶石造型，用徽章解鎖
endless-world = 經典與禪境的世界，用旅程的星星解鎖
world-by-stage = 依序輪替
gems-jewels = 珠寶
gems-sweets = 糖果
gems-glass = 彩繪玻璃
gems-starlight = 星光
price-stars = { $share } 顆星
price-grades = { $share } 顆徽章星

## Announcements

new-gems = 新寶石造型：{ $name }
new-world = 新世界：{ $name }
find-prize = 到個人檔案的「收藏」就能換上。
new-badges = 獲得 { $count } 枚徽章
find-badges = 到個人檔案看看吧。
badge-earned = 獲得徽章：{ $task }

## Badges

grade-bronze = 銅級
grade-silver = 銀級
grade-gold = 金級
for-grade = { $grade }條件：{ $task }
badge-chain = 連鎖反應
badge-chain-task = 打出 ×{ $count } 連鎖。
badge-avalanche = 大雪崩
badge-avalanche-task = 一步消除 { $count } 顆寶石。
badge-hoard = 聚寶盆
badge-hoard-task = 累計消除 { $count } 顆寶石。
badge-blasters = 光束職人
badge-blasters-task = 做出 { $count } 個光束。
badge-bombs = 火藥達人
badge-bombs-task = 做出 { $count } 顆炸彈。
badge-prisms = 彩虹製造機
badge-prisms-task = 做出 { $count } 個稜鏡。
badge-breaker = 破壞王
badge-breaker-task = 擊中冰霜、石頭或枷鎖 { $count } 次。
badge-crossfire = 交叉火網
badge-crossfire-task = 組合兩個光束 { $count } 次。
badge-broadside = 萬砲齊發
badge-broadside-task = 組合光束和炸彈 { $count } 次。
badge-earthquake = 天搖地動
badge-earthquake-task = 組合兩顆炸彈 { $count } 次。
badge-thunderbolt = 晴天霹靂
badge-thunderbolt-task = 組合稜鏡和一般寶石 { $count } 次。
badge-starfall = 流星雨
badge-starfall-task = 組合稜鏡和光束 { $count } 次。
badge-firestorm = 烈焰風暴
badge-firestorm-task = 組合稜鏡和炸彈 { $count } 次。
badge-supernova = 超新星
badge-supernova-task = 組合兩個稜鏡 { $count } 次。
badge-wanderer = 漫遊者
badge-wanderer-task = 在經典或禪境抵達階段 { $count }。
badge-sprinter = 短跑健將
badge-sprinter-task = 在限時模式拿下 { $count } 面獎牌。
badge-regular = 常客
badge-regular-task = 完成 { $count } 次每日挑戰。
badge-streak = 全勤獎
badge-streak-task = 連續 { $count } 天完成每日挑戰。
badge-sunrise = 金色曙光
badge-sunrise-task = 在每日挑戰拿下 { $count } 面金牌。
badge-stars = 觀星人
badge-stars-task = 在旅程中拿下 { $count } 顆金星。
badge-gilded = 燙金書頁
badge-gilded-task = 在 { $count } 個章節拿滿金星。
badge-crown = 加冕
badge-crown-task = 通過旅程全部 { $count } 關。
badge-climber = 登山客
badge-climber-task = 在一趟攻頂中突破 { $count } 層。
badge-collector = 收藏家
badge-collector-task = 選過 { $count } 種不同的護符。
badge-summit = 攻頂高手
badge-summit-task = 攻頂成功 { $count } 次。
badge-riddler = 解謎達人
badge-riddler-task = 解開 { $count } 道謎題。
badge-perfectionist = 完美主義者
badge-perfectionist-task = 不用提示，以標準步數解開 { $count } 道謎題。
badge-scholar = 模範生
badge-scholar-task = 在 { $count } 道練習題中找出最佳走法。
