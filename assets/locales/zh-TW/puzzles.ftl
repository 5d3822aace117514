## The sets

mode-puzzle = 謎題
mode-puzzles = 謎題
puzzles-detail = 100 幅圖，不靠運氣
puzzles-solved = 已解開 { $count } / 100 題
daily-puzzle = 每日一題
puzzle = 第 { $number } 題
par = 標準 { $moves }
previous-set = 上一組
next-set = 下一組
set-order = 順序
set-order-lesson = 消除所有寶石。不會有新寶石掉下來，想想該先消哪一條。
set-gravity = 重力
set-gravity-lesson = 掉下來的寶石會自己連線，交給重力就對了。
set-sidestep = 橫移
set-sidestep-lesson = 只要能連線，寶石也可以移進空格。
set-restraint = 忍住別貪
set-restraint-lesson = 四顆連線很誘人，在這裡卻會害別的寶石落單。
set-blasters = 光束
set-blasters-lesson = 讓四顆連線，用光束帶走連不起來的寶石。
set-bombs = 炸彈
set-bombs-lesson = 排出 L 形或 T 形，用炸彈帶走湊不成線的寶石。
set-prisms = 稜鏡
set-prisms-lesson = 稜鏡能帶走一整種顏色。選對顏色，也要選對時機。
set-stones = 石頭
set-stones-lesson = 石頭也要清掉。消除旁邊的寶石就能擊中它。
set-combinations = 組合技
set-combinations-lesson = 把兩顆特殊寶石湊在一起。拖到哪一格，就從哪一格炸開。
set-masterworks = 大師之作
set-masterworks-lesson = 至少八步，把學過的本事全都用上吧。

## In play

goal-pieces = 清空盤面
moves-made = 步數
pieces-left = { $pieces ->
        [0] 清空了！
       *[other] 還剩 { $pieces } 顆
    }
merit-clear = 全部消除
merit-solved = 解開
merit-in-par = 標準步數
merit-no-hint = 不用提示
tooltip-puzzle-hint = 用一顆星換下一步正解（{ $key-hint }）
tooltip-restart = 重新開始（{ $key-new-game }）
tooltip-mode-puzzles = 所有謎題
tip-coach-puzzle = { $moves ->
        [1] 走這一步就能清空盤面。
       *[other] 照這樣走，從現在算起 { $moves } 步就能清空盤面。
    }
tip-coach-too-large = 這道謎題變化太多，我找不出正解。
dead-end = 死路
dead-end-stuck = 還剩 { $pieces } 顆，但已經無步可走。
dead-end-ahead = 剩下的 { $pieces } 顆已經清不完了。
dead-end-since = { $what }問題出在第 { $number } 步。
dead-end-always = 這道謎題從一開始就無解。
back-to-move = 回到第 { $number } 步
back-to-start = 回到開頭
finish-puzzle-detail = { $game }
    目前的進度不會保留，拿到的星星則不受影響。

## Results

puzzle-solved = 解開了！
puzzle-perfect = 完美！
puzzle-unsolved = 還沒解開
set-progress = { $set }：已解開 { $done } / { $count } 題
next-puzzle = 下一題

## How to play

how-page-learning = 謎題與教練
how-puzzles = 清空盤面
how-puzzles-text = 謎題不會掉下新寶石。只要能連線，寶石也可以移進空格。
how-par = 三顆星
how-par-text = 解開得一星，達到標準（最少）步數得一星，不用提示再得一星。復原不扣星。
how-review = 覆盤
how-review-text = 玩完一局，教練會替每一步評分，並示範較佳走法。教練看不到後面的寶石。
how-practice = 練習
how-practice-text = 覆盤時最明顯的失誤會收進「謎題」，直到你找出最佳走法。

## Names

puzzle-1-name = 金字塔
puzzle-2-name = 花磚
puzzle-3-name = 小船
puzzle-4-name = 樓梯
puzzle-5-name = 磚牆
puzzle-6-name = 大門
puzzle-7-name = 頒獎台
puzzle-8-name = 杯子
puzzle-9-name = 小木屋
puzzle-10-name = 塔樓
puzzle-11-name = 蠟燭
puzzle-12-name = 雨滴
puzzle-13-name = 小兵
puzzle-14-name = 冷杉
puzzle-15-name = 橡實
puzzle-16-name = 冰淇淋
puzzle-17-name = 火山
puzzle-18-name = 瀑布
puzzle-19-name = 燈籠
puzzle-20-name = 龍捲風
puzzle-21-name = 山谷
puzzle-22-name = 頭冠
puzzle-23-name = 管風琴
puzzle-24-name = 城垛
puzzle-25-name = 沙發
puzzle-26-name = 寶塔
puzzle-27-name = 蒸汽船
puzzle-28-name = 天際線
puzzle-29-name = 生日蛋糕
puzzle-30-name = 營火
puzzle-31-name = 風箏
puzzle-32-name = 箭頭
puzzle-33-name = 高腳杯
puzzle-34-name = 鈴鐺
puzzle-35-name = 盾牌
puzzle-36-name = 鬱金香
puzzle-37-name = 西洋梨
puzzle-38-name = 蘑菇
puzzle-39-name = 掛鎖
puzzle-40-name = 葉子
puzzle-41-name = 火箭
puzzle-42-name = 寶劍
puzzle-43-name = 鉛筆
puzzle-44-name = 火把
puzzle-45-name = 閃電
puzzle-46-name = 燈塔
puzzle-47-name = 鑰匙
puzzle-48-name = 船錨
puzzle-49-name = 噴射機
puzzle-50-name = 彗星
puzzle-51-name = 蘋果
puzzle-52-name = 草莓
puzzle-53-name = 氣球
puzzle-54-name = 杯子蛋糕
puzzle-55-name = 雛菊
puzzle-56-name = 南瓜
puzzle-57-name = 魔法鍋
puzzle-58-name = 瓢蟲
puzzle-59-name = 太陽
puzzle-60-name = 櫻桃
puzzle-61-name = 眼睛
puzzle-62-name = 戒指
puzzle-63-name = 藥水
puzzle-64-name = 星星
puzzle-65-name = 彩虹
puzzle-66-name = 鑽石
puzzle-67-name = 蝴蝶
puzzle-68-name = 扇子
puzzle-69-name = 雪花
puzzle-70-name = 水晶球
puzzle-71-name = 疊石
puzzle-72-name = 花盆
puzzle-73-name = 鐵砧
puzzle-74-name = 水井
puzzle-75-name = 雪人
puzzle-76-name = 烏龜
puzzle-77-name = 高山
puzzle-78-name = 水道橋
puzzle-79-name = 神殿
puzzle-80-name = 城堡
puzzle-81-name = 貓咪
puzzle-82-name = 幽靈
puzzle-83-name = 青蛙
puzzle-84-name = 機器人
puzzle-85-name = 螃蟹
puzzle-86-name = 蜘蛛
puzzle-87-name = 狐狸
puzzle-88-name = 貓頭鷹
puzzle-89-name = 飛碟
puzzle-90-name = 水母
puzzle-91-name = 愛心
puzzle-92-name = 橡樹
puzzle-93-name = 章魚
puzzle-94-name = 獎盃
puzzle-95-name = 企鵝
puzzle-96-name = 面具
puzzle-97-name = 聖甲蟲
puzzle-98-name = 宮殿
puzzle-99-name = 鳳凰
puzzle-100-name = 鎮國之寶
