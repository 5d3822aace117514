## What is in a cell, for screen readers

piece-red = 赤
piece-blue = 青
piece-green = 緑
piece-yellow = 黄色
piece-purple = 紫
piece-orange = オレンジ
piece-white = 白
piece-row-blaster = { $color }の横ビーム
piece-column-blaster = { $color }の縦ビーム
piece-bomb = { $color }の爆弾
piece-prism = プリズム
piece-stone = 岩
piece-hard-stone = 硬い岩
piece-key = カギ
piece-moss = コケ
piece-guardian = 番人
piece-hole = 穴
piece-empty = 空き
piece-unknown = 不明な宝石
piece-any = おまかせの宝石
cell-frost = 氷
cell-thick-frost = 厚い氷
cell-shackled = 鎖つき
cell-fuse = 導火線、残り{ $left }
cell-conveyor = { $direction }向きコンベア
cell-exit = カギの出口
cell-sprout = 次にコケが生える
cell-target = 番人の標的
direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右

## Reading the board

read-up = 上は{ $cell }
read-down = 下は{ $cell }
read-left = 左は{ $cell }
read-right = 右は{ $cell }
read-edge = 盤面の端
read-row = { $number }段目
read-column = { $letter }列
read-no-special = 盤面に特殊石はありません
read-no-goal = 盤面に目標のピースはありません
read-no-move = 動かせる手がありません
read-no-summary = まだ動かしていません
read-keys = 矢印キーで移動、{ $modifier }と矢印キーで入れ替え。{ $key-next-move }で動かせる手を探し、F1でキー一覧を開きます。

## A move

say-move = { $from }を{ $direction }と入れ替えると、{ $fact }
say-hint = ヒント。{ $move }
say-picked-up = つかみました。方向を選んでください。
say-put-down = 置きました
say-cannot-swap = 入れ替えられません
say-reverted = そろわないので、元に戻りました。
say-position = { $moves ->
        [0] 開始時
       *[other] { $moves }手目のあと
    }

## The summary of a move, and the status

say-points = { $points }点
say-chain = { $chain }連鎖
say-made = { $piece }ができました
say-seconds = 残り{ $seconds }秒
say-points-left = あと{ $left }点
say-collect-left = { $color }はあと{ $left }個
say-collect-done = { $color }の宝石を集め終えました
say-goal-left = { $task }、残り{ $left }
say-goal-done = { $task }、達成
say-carried = コンベアが動きました
say-moss-grew = { $cells }にコケが生えました
say-moss-next = 次は{ $cells }にコケが生えます
say-fuse-lit = { $cells }の導火線に火がつきました
say-fuse-short = { $cell }の導火線はあと{ $left }手で燃え尽きます
say-struck = 番人が{ $cells }を攻撃しました
say-missed = 番人の攻撃は外れました
say-aims = 番人が{ $cells }を狙っています
say-strikes-in = 番人の攻撃まであと{ $moves }手

## Names for what has only a picture

results = 結果
form-chart = 最近のゲームのグラフ、{ $values }
figure-named = { $name }、{ $figure }
unavailable = 利用できません
screen = 画面
