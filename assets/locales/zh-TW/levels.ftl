## Firefly Meadow

level-1-name = 第一道光
level-1-lesson = 交換相鄰的寶石，讓三顆同色連成一線。打出連鎖，分數更高。
level-2-name = 採莓果
level-2-lesson = 消除紅色寶石就能收集。其他顏色只是幫你騰出空間。
level-3-name = 流星
level-3-lesson = 四顆連線會做出光束。消除它，就能清掉整個橫排或直排。
level-4-name = 睡蓮池
level-4-lesson = 缺口會隔斷連線，但寶石掉得過去，爆炸也打得過去。
level-5-name = 小豆莢
level-5-lesson = 排成 L 形或 T 形會做出炸彈，能炸掉周圍一整圈。
level-6-name = 露珠
level-6-lesson = 五顆連線會做出稜鏡。拿它和寶石交換，同色的全部消除。
level-7-name = 十字路口
level-7-lesson = 兩顆特殊寶石可以互相交換。兩個光束會清掉一橫排加一直排。
level-8-name = 蝴蝶
level-9-name = 一聲雷
level-9-lesson = 炸彈加光束，橫直各清三排。兩顆炸彈則會炸開一大片。
level-10-name = 螢火蟲瓶
level-10-lesson = 拿稜鏡和光束或炸彈交換，同色的寶石全都會跟著變身。
level-11-name = 小蘑菇
level-11-lesson = 顏色有六種，連線就難找了。多消下面的，讓盤面動起來。
level-12-name = 仲夏夜
level-12-lesson = 兩個稜鏡能清空整個盤面。消掉夾在中間的寶石，讓它們碰面。

## Aurora Glacier

level-13-name = 初霜
level-13-lesson = 消除冰霜上的寶石就能融化它，全部融光就過關。
level-14-name = 雪花
level-15-name = 滑雪道
level-16-name = 天寒地凍
level-16-lesson = 厚冰霜有兩層，要在上面消除兩次。
level-17-name = 冰上垂釣
level-18-name = 極光
level-19-name = 雪人
level-20-name = 冰河裂縫
level-21-name = 浮冰
level-21-lesson = 浮冰上排不出連線，得靠光束、炸彈和稜鏡才打得到。
level-22-name = 冰山
level-23-name = 北極星
level-24-name = 白茫茫

## Ember Canyon

level-25-name = 碎石坡
level-25-lesson = 石頭會往下掉，但不能交換。消除旁邊的寶石或直接炸開，就能敲碎。
level-26-name = 疊石
level-27-name = 小心落石
level-28-name = 花崗岩
level-28-lesson = 硬石頭要敲兩下：第一下裂開，第二下才碎。
level-29-name = 奇岩怪石
level-30-name = 開山日
level-31-name = 冷卻的餘燼
level-31-lesson = 冰霜可能藏在石頭底下。在那一格敲碎石頭或消除寶石，就會融化。
level-32-name = 淘金熱
level-33-name = 沙漏
level-34-name = 橋底下
level-35-name = 滾滾岩漿
level-36-name = 火山

## Sunken Vault

level-37-name = 生鏽的鐵鍊
level-37-lesson = 被枷鎖鎖住的寶石不能動。讓它連線或炸到它，就能解開。
level-38-name = 船錨
level-39-name = 珍珠項鍊
level-39-lesson = 稜鏡消除哪種顏色，同色寶石的枷鎖就會全部解開。
level-40-name = 上鎖的軍械庫
level-40-lesson = 被鎖住的特殊寶石不會發動。先解開枷鎖才能用。
level-41-name = 鐵閘門
level-42-name = 水母
level-43-name = 沉船
level-44-name = 蚵田
level-44-lesson = 枷鎖會護住底下的冰霜。先救出寶石，才能融化冰霜。
level-45-name = 海藻森林
level-46-name = 藏寶箱
level-47-name = 漩渦
level-48-name = 深海巨怪

## Starlit Citadel

level-49-name = 城門樓
level-49-lesson = 消除鑰匙下方的寶石，把它送到那一直排最底下的出口。
level-50-name = 鑰匙圈
level-50-lesson = 新鑰匙會從第一批鑰匙的起點進場。直向光束能讓鑰匙一路到底。
level-51-name = 大階梯
level-51-lesson = 只要換過去的寶石能連線，鑰匙也能左右交換，抄近路出去。
level-52-name = 雙子塔
level-53-name = 結冰的護城河
level-54-name = 吊橋
level-55-name = 天文台
level-56-name = 彩繪玻璃
level-57-name = 發條機關
level-58-name = 一彎新月
level-59-name = 王座大廳
level-60-name = 繁星王冠

## Tangled Grove

level-61-name = 青苔悄悄爬
level-61-lesson = 在青苔旁連線就能清除。一步沒清到，它就蓋住標示的寶石。
level-62-name = 深埋的供品
level-63-name = 低垂的樹蔭
level-64-name = 藤蔓溜滑梯
level-64-lesson = 鑰匙會直接穿過青苔。留著藤蔓，消除它們下方的寶石吧。
level-65-name = 絞殺榕
level-66-name = 雨季
level-67-name = 沉睡的種子
level-68-name = 綠手指
level-68-lesson = 清除青苔，底下的冰霜也會融化。在這一關，它能幫你清到角落。
level-69-name = 堵住的古井
level-70-name = 失落的馬賽克
level-71-name = 空中花園
level-72-name = 青苔魔像
level-72-lesson = 在守護者旁邊連線，或直接炸它。每三步，它就會朝標示的寶石丟青苔。

## Firework Harbour

level-73-name = 一點就著
level-73-lesson = 每走一步，引線就減 1。要在歸零前消除那顆寶石，否則闖關失敗。
level-74-name = 燈籠串
level-75-name = 火藥船
level-75-lesson = 這些引線不是目標，但燒完一樣會失敗。先熄滅引線，再敲碎石頭。
level-76-name = 沖天炮
level-77-name = 放鞭炮
level-78-name = 紅帆船
level-79-name = 繫船柱
level-79-lesson = 被鎖住的引線照樣會燒。第一下解開枷鎖，第二下才熄滅，要趁早動手。
level-80-name = 退潮
level-81-name = 風火輪
level-82-name = 末班渡輪
level-83-name = 港口燈火
level-84-name = 慶典神龍

## The Dawn Engine

level-85-name = 燒旺鍋爐
level-85-lesson = 每走一步，輸送帶上的物件就前進一格，最後一個會繞回起點。
level-86-name = 飛輪
level-87-name = 航空郵件
level-87-lesson = 讓鑰匙掉到輸送帶上，就會被送到翼尖的出口。別消除它下方的寶石！
level-88-name = 打樁機
level-89-name = 齒輪相扣
level-90-name = 火燙鉚釘
level-90-lesson = 引線也會搭輸送帶。先排好兩顆同色寶石，等輸送帶把它送過來。
level-91-name = 銅綠
level-92-name = 平衡錘
level-93-name = 日蝕
level-94-name = 滴答滴答
level-95-name = 拉起太陽
level-96-name = 發條貓頭鷹
