## The sets

mode-puzzle = パズル
mode-puzzles = パズル
puzzles-detail = 実力勝負の絵柄100問
puzzles-solved = 100問中{ $count }問クリア
daily-puzzle = 今日のパズル
puzzle = 第{ $number }問
par = 最短{ $moves }手
previous-set = 前のセット
next-set = 次のセット
set-order = 順番
set-order-lesson = 宝石を全部消そう。補充はないので、どこから消すかが大事です。
set-gravity = 重力
set-gravity-lesson = 落ちた宝石がひとりでにそろうことも。落下をうまく使おう。
set-sidestep = 横すべり
set-sidestep-lesson = 動かした先でそろうなら、空きマスにも宝石を動かせます。
set-restraint = がまん
set-restraint-lesson = 4個そろえたくなりますが、ここでは宝石が取り残されます。
set-blasters = ビーム
set-blasters-lesson = 4個並べてビームを作り、そろわない宝石を消そう。
set-bombs = 爆弾
set-bombs-lesson = L字かT字で爆弾を作り、そろわない宝石を吹き飛ばそう。
set-prisms = プリズム
set-prisms-lesson = プリズムは1色を全部消します。どの色を、いつ消す？
set-stones = 岩
set-stones-lesson = 岩も残せません。隣の宝石を消して壊そう。
set-combinations = 合体
set-combinations-lesson = 特殊石を2個並べて合体。ドラッグした先が爆発の中心です。
set-masterworks = 傑作選
set-masterworks-lesson = 8手以上の難問。覚えた技をすべて使おう。

## In play

goal-pieces = 全部消す
moves-made = 手数
pieces-left = { $pieces ->
        [0] クリア！
       *[other] 残り{ $pieces }個
    }
merit-clear = 全部消す
merit-solved = クリア
merit-in-par = 最短
merit-no-hint = 自力
tooltip-puzzle-hint = 星1つと引き換えに次の正解手（{ $key-hint }）
tooltip-restart = 最初から（{ $key-new-game }）
tooltip-mode-puzzles = パズル一覧
tip-coach-puzzle = { $moves ->
        [1] この手で全部消えます。
       *[other] この手から始めれば、あと{ $moves }手で全部消せます。
    }
tip-coach-too-large = このパズルは手順が多すぎて、私には正解を見つけられません。
dead-end = 手詰まり
dead-end-stuck = { $pieces }個残っていますが、動かせる手がありません。
dead-end-ahead = 残りの{ $pieces }個は消しきれません。
dead-end-since = { $what }原因は{ $number }手目です。
dead-end-always = このパズルには、最初から解がありません。
back-to-move = { $number }手目に戻る
back-to-start = 最初に戻る
finish-puzzle-detail = { $game }
    手順は消えます。獲得した星は残ります。

## Results

puzzle-solved = 解けた！
puzzle-perfect = 完璧！
puzzle-unsolved = 未クリア
set-progress = { $set }：{ $count }問中{ $done }問クリア
next-puzzle = 次のパズル

## How to play

how-page-learning = パズルとコーチ
how-puzzles = 全部消す
how-puzzles-text = パズルでは宝石が補充されません。動かした先でそろうなら、空きマスにも動かせます。
how-par = 3つの星
how-par-text = 解いて1つ、最短の手数で1つ、ヒントなしで自力なら1つ。「戻す」は使い放題です。
how-review = 検討
how-review-text = ゲーム後、コーチが各手を採点し、よりよい手を教えます。次に来る宝石はコーチにも見えません。
how-practice = 練習
how-practice-text = 検討で見つかった明らかなミスは、最善手がわかるまで「パズル」で出題されます。

## The puzzles' names

puzzle-1-name = ピラミッド
puzzle-2-name = タイル
puzzle-3-name = 小舟
puzzle-4-name = 階段
puzzle-5-name = レンガ
puzzle-6-name = 門
puzzle-7-name = 表彰台
puzzle-8-name = カップ
puzzle-9-name = 小屋
puzzle-10-name = やぐら
puzzle-11-name = ろうそく
puzzle-12-name = 雨つぶ
puzzle-13-name = ポーン
puzzle-14-name = もみの木
puzzle-15-name = どんぐり
puzzle-16-name = アイス
puzzle-17-name = 火山
puzzle-18-name = 滝
puzzle-19-name = ランタン
puzzle-20-name = つむじ風
puzzle-21-name = 谷
puzzle-22-name = ティアラ
puzzle-23-name = オルガン
puzzle-24-name = 城壁
puzzle-25-name = ソファ
puzzle-26-name = 仏塔
puzzle-27-name = 蒸気船
puzzle-28-name = 摩天楼
puzzle-29-name = 誕生日ケーキ
puzzle-30-name = たき火
puzzle-31-name = 凧
puzzle-32-name = 矢
puzzle-33-name = 杯
puzzle-34-name = 鐘
puzzle-35-name = 盾
puzzle-36-name = チューリップ
puzzle-37-name = 洋なし
puzzle-38-name = きのこ
puzzle-39-name = 南京錠
puzzle-40-name = 木の葉
puzzle-41-name = ロケット
puzzle-42-name = 剣
puzzle-43-name = えんぴつ
puzzle-44-name = たいまつ
puzzle-45-name = 稲妻
puzzle-46-name = 灯台
puzzle-47-name = カギ
puzzle-48-name = いかり
puzzle-49-name = 飛行機
puzzle-50-name = 彗星
puzzle-51-name = りんご
puzzle-52-name = いちご
puzzle-53-name = 風船
puzzle-54-name = カップケーキ
puzzle-55-name = ひなぎく
puzzle-56-name = かぼちゃ
puzzle-57-name = 大釜
puzzle-58-name = てんとう虫
puzzle-59-name = 太陽
puzzle-60-name = さくらんぼ
puzzle-61-name = 瞳
puzzle-62-name = 指輪
puzzle-63-name = 秘薬
puzzle-64-name = 星
puzzle-65-name = 虹
puzzle-66-name = ダイヤ
puzzle-67-name = 蝶
puzzle-68-name = 扇
puzzle-69-name = 雪の結晶
puzzle-70-name = 水晶玉
puzzle-71-name = ケルン
puzzle-72-name = 植木鉢
puzzle-73-name = 金床
puzzle-74-name = 井戸
puzzle-75-name = 雪だるま
puzzle-76-name = カメ
puzzle-77-name = 山
puzzle-78-name = 水道橋
puzzle-79-name = 神殿
puzzle-80-name = 城
puzzle-81-name = ネコ
puzzle-82-name = おばけ
puzzle-83-name = カエル
puzzle-84-name = ロボット
puzzle-85-name = カニ
puzzle-86-name = クモ
puzzle-87-name = キツネ
puzzle-88-name = フクロウ
puzzle-89-name = 円盤
puzzle-90-name = クラゲ
puzzle-91-name = ハート
puzzle-92-name = 樫の木
puzzle-93-name = タコ
puzzle-94-name = 優勝杯
puzzle-95-name = ペンギン
puzzle-96-name = 仮面
puzzle-97-name = スカラベ
puzzle-98-name = 宮殿
puzzle-99-name = 不死鳥
puzzle-100-name = 王冠の宝石
