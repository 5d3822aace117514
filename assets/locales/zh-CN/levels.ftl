### Names and lessons of the Journey levels. The English text is in the level files.

## Firefly Meadow

level-1-name = 第一缕光
level-1-lesson = 交换相邻的宝石，让三颗同色宝石连成一线。打出连锁得分更高。
level-2-name = 采浆果
level-2-lesson = 消除红色宝石就能收集它们，其他颜色只是帮你腾出位置。
level-3-name = 流星
level-3-lesson = 四颗连成一线会合成直线宝石，消除它可以清除整行或整列。
level-4-name = 睡莲池
level-4-lesson = 空洞会隔断连线，但宝石能穿过它下落，爆炸也能越过它。
level-5-name = 豆荚
level-5-lesson = 连成 L 形或 T 形会合成炸弹，它能清除周围一圈。
level-6-name = 露珠
level-6-lesson = 五颗连成一线会合成棱镜，把它和宝石交换，可清除所有同色宝石。
level-7-name = 林间岔路
level-7-lesson = 两颗特殊宝石可以互相交换。两颗直线宝石会清除一行和一列。
level-8-name = 蝴蝶
level-9-name = 惊雷
level-9-lesson = 炸弹加直线宝石能清除三行三列，两颗炸弹能炸开一大片。
level-10-name = 萤火虫瓶
level-10-lesson = 把棱镜和直线宝石或炸弹交换，同色宝石都会变成那种特殊宝石。
level-11-name = 小蘑菇
level-11-lesson = 六种颜色更难配对。多在下方消除，让整个棋盘动起来。
level-12-name = 仲夏之夜
level-12-lesson = 两颗棱镜能清空整个棋盘。消除夹在中间的宝石，让它们相遇。

## Aurora Glacier

level-13-name = 初霜
level-13-lesson = 消除冰霜上的宝石就能融化冰霜，全部融化即可过关。
level-14-name = 雪花
level-15-name = 雪道
level-16-name = 千年寒冰
level-16-lesson = 厚冰霜有两层，需要在上面消除两次。
level-17-name = 冰上垂钓
level-18-name = 极光
level-19-name = 雪人
level-20-name = 冰隙
level-21-name = 浮冰
level-21-lesson = 浮冰上连不成线，要用直线宝石、炸弹或棱镜才能够到。
level-22-name = 冰山
level-23-name = 北极星
level-24-name = 暴风雪

## Ember Canyon

level-25-name = 碎石
level-25-lesson = 石块会下落，但不能交换。消除它旁边的宝石或炸中它，就能把它打碎。
level-26-name = 石堆
level-27-name = 落石
level-28-name = 花岗岩
level-28-lesson = 坚硬的石块要打两次：第一次出现裂纹，第二次才会碎。
level-29-name = 石林
level-30-name = 开山
level-31-name = 冷却的余烬
level-31-lesson = 石块下面也可能有冰霜。石块在那里破碎或宝石在那里消除时，冰霜才会融化。
level-32-name = 淘金热
level-33-name = 沙漏
level-34-name = 桥下
level-35-name = 熔岩流
level-36-name = 火山

## Sunken Vault

level-37-name = 生锈的镣铐
level-37-lesson = 被镣铐锁住的宝石不能移动。让它连成一线或炸中它，就能解开镣铐。
level-38-name = 船锚
level-39-name = 珍珠项链
level-39-lesson = 棱镜清除一种颜色时，会解开所有同色宝石上的镣铐。
level-40-name = 尘封的军械库
level-40-lesson = 被锁住的特殊宝石不会引爆。先解开镣铐，再使用它。
level-41-name = 闸门
level-42-name = 水母
level-43-name = 沉船
level-44-name = 牡蛎滩
level-44-lesson = 镣铐会护住下面的冰霜。先解开宝石，才能融化冰霜。
level-45-name = 海藻林
level-46-name = 宝箱
level-47-name = 漩涡
level-48-name = 深海巨怪

## Starlit Citadel

level-49-name = 城门
level-49-lesson = 消除钥匙下方的宝石，让它落到所在列底部的出口。
level-50-name = 一串钥匙
level-50-lesson = 新钥匙会从第一批钥匙的起点进场。纵向直线宝石能让钥匙一落到底。
level-51-name = 大阶梯
level-51-lesson = 只要换过去的宝石能连成一线，钥匙就能横向交换，改走更近的出口。
level-52-name = 双塔
level-53-name = 冰封的护城河
level-54-name = 吊桥
level-55-name = 观星台
level-56-name = 彩绘玻璃窗
level-57-name = 钟楼
level-58-name = 新月
level-59-name = 王座大厅
level-60-name = 群星之冠

## Tangled Grove

level-61-name = 蔓延的苔藓
level-61-lesson = 在苔藓旁消除就能清掉它。一步没清到，它就盖住标出的宝石。
level-62-name = 深埋的供品
level-63-name = 低垂的树冠
level-64-name = 藤蔓滑梯
level-64-lesson = 钥匙能直接穿过苔藓下落。留着藤蔓，消除它们下方的宝石。
level-65-name = 绞杀榕
level-66-name = 雨季
level-67-name = 沉睡的种子
level-68-name = 园艺能手
level-68-lesson = 清除苔藓会融化它下面的冰霜。在这里，它能帮你够到角落。
level-69-name = 淤塞的古井
level-70-name = 失落的镶嵌画
level-71-name = 空中花园
level-72-name = 苔藓石巨人
level-72-lesson = 在守卫旁消除宝石，或直接炸它。每走三步，它就会朝标出的宝石扔苔藓。

## Firework Harbour

level-73-name = 导火索
level-73-lesson = 每走一步，引信就烧短一格。要在它归零前消除那颗宝石，否则闯关失败。
level-74-name = 一串灯笼
level-75-name = 火药驳船
level-75-lesson = 这些引信不是目标，但烧完同样会输。先熄灭它们，再打碎石块。
level-76-name = 冲天炮
level-77-name = 鞭炮
level-78-name = 红帆船
level-79-name = 系船柱
level-79-lesson = 被镣铐锁住的引信照样燃烧。第一次解开镣铐，第二次才能熄灭，所以要趁早。
level-80-name = 退潮
level-81-name = 转轮烟花
level-82-name = 末班渡船
level-83-name = 港口灯塔
level-84-name = 节庆巨龙

## The Dawn Engine

level-85-name = 给锅炉添煤
level-85-lesson = 每走一步，传送带就把上面的东西往前送一格，末端的会回到起点。
level-86-name = 飞轮
level-87-name = 航空邮件
level-87-lesson = 让钥匙落到传送带上，它就会被送到翼尖的出口。别消除它下方的宝石！
level-88-name = 打桩机
level-89-name = 咬合的齿轮
level-90-name = 滚烫的铆钉
level-90-lesson = 引信也会随传送带移动。先排好两颗与它同色的宝石，再等传送带把它送来。
level-91-name = 铜绿
level-92-name = 配重
level-93-name = 日食
level-94-name = 嘀嗒嘀嗒
level-95-name = 拉起太阳
level-96-name = 发条猫头鹰
