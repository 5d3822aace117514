## Floors

floor = { $number }階
floor-of = { $number }階（全{ $count }階）
floors = { $count }階
floor-points = { $share }点
floor-target = { $points }点を取ろう
floor-tasks = 目標：{ $task }、{ $points }点
score-is = スコア：{ $score }
to-go = 残り点数
receipt-base = 基本
charm-factor = { $name } { $factor }
floor-cleared = { $number }階クリア！
moves-carried = { $moves }手を持ち越し
moves-change = { $count ->
       *[other] { $change }手
    }
phoenix-rises = 不死鳥、復活！
tip-ascent = 手数が尽きる前にゲージを満たそう。1階ごとにお守りがもらえます。

## Between two floors

next-floor = 次は{ $number }階
moves-with-grant = { $moves }手（持ち越し{ $spare }）
twist = 試練：さらに{ $task }！
choose-charm = お守りを選ぼう
goes-with = 好相性
your-charms = お守り一覧
kind-blasts = 爆発
kind-specials = 特殊石
kind-moves = 手数
kind-points = 得点
best-charm = コーチのおすすめ
tip-best-charm = コーチなら「{ $charm }」を選びます。
charm-tooltip = { $name }：{ $text }

## Results

summit = 頂上到達！
run-over = 挑戦はここまで
floors-climbed = { $floors }まで踏破
left-undone = { $number }階で未達成：{ $task }
fell-short = { $number }階であと{ $points }点でした

## How to play

how-page-ascent = 塔登り
how-floors = 全20階
how-floors-text = 手数が尽きる前に各階の目標点を取ろう。余った手数は持ち越せます。
how-charms = お守り
how-charms-text = 1階ごとに3つから1つ選択。効果は最後まで続き、かけ合わさります。
how-bonus = ボーナス
how-bonus-text = ここでは特殊石を作ると追加点。合体させればさらに高得点です。
how-twists = 試練
how-twists-text = 5階ごとに氷、岩、鎖、カギのどれかが登場。これも片づけよう。

## Charms

charm-compass = 羅針盤
charm-compass-text = ビームが縦横両方に出る。
charm-compass-act = 縦横発射
charm-keg = 火薬樽
charm-keg-text = 爆弾の範囲が3×3から5×5に。
charm-keg-act = 大爆発
charm-lens = レンズ
charm-lens-text = プリズムがもう1色消す。
charm-lens-act = 2色消し
charm-scythe = 大鎌
charm-scythe-text = 4個そろえると、その列を一掃。
charm-scythe-act = 1列消し
charm-anchor = いかり
charm-anchor-text = 最下段にかかるラインで、その段を一掃。
charm-anchor-act = 最下段
charm-pillar = 柱
charm-pillar-text = 左右の端にかかるラインで、その縦列を一掃。
charm-pillar-act = 端の縦列
charm-pendulum = 振り子
charm-pendulum-text = 4手ごとに、動かした宝石が爆発する。
charm-pendulum-act = 爆発
charm-satchel = かばん
charm-satchel-text = 各階の開始時にビームが2個出る。
charm-satchel-act = ビーム2個
charm-egg = 卵
charm-egg-text = 各階の開始時にプリズムが出る。
charm-egg-act = プリズム誕生
charm-crucible = るつぼ
charm-crucible-text = L字やT字で、爆弾でなくプリズムに。
charm-crucible-act = プリズム
charm-feather = 羽根
charm-feather-text = 合体するたび、あとに爆弾が残る。
charm-feather-act = 特殊石追加
charm-clover = 四つ葉
charm-clover-text = 入れ替えで緑を3個そろえるとビームに。
charm-clover-act = ビーム追加
charm-kiln = 窯
charm-kiln-text = 3連鎖で爆弾ができる。
charm-kiln-act = 爆弾追加
charm-hourglass = 砂時計
charm-hourglass-text = 4連鎖で手数が1戻る。
charm-boomerang = ブーメラン
charm-boomerang-text = 合体で手数が減らない。
charm-canteen = 水筒
charm-canteen-text = 各階でもらえる手数が2増える。
charm-phoenix = 不死鳥
charm-phoenix-text = 手数が尽きたら、一度だけ10手回復。
charm-mask = 仮面
charm-mask-text = 得点2倍。ただし各階でもらえる手数が5減る。
charm-rope = 縄
charm-rope-text = 余った得点を、次の階の目標の半分まで持ち越す。
charm-rope-act = 持ち越し
charm-heart = ハート
charm-heart-text = 赤い宝石は得点3倍、青い宝石は0点。
charm-pearl = 真珠
charm-pearl-text = 特殊石を作るたび、以後の得点が1%増える。
charm-conch = ほら貝
charm-conch-text = 前の手と同じ色をそろえると得点2倍。
charm-palette = パレット
charm-palette-text = 6色すべてを同時に消すと得点2倍。
charm-ladder = はしご
charm-ladder-text = 連鎖倍率が×1、×3、×5、×7…と伸びる。
charm-bullseye = 的
charm-bullseye-text = 中央4×4の宝石は得点2倍。
charm-plumb = おもり
charm-plumb-text = 縦にそろえた宝石は得点2倍。
charm-lantern = ランタン
charm-lantern-text = 盤面に残した特殊石1個につき得点が10%増える。
charm-scales = 天びん
charm-scales-text = 1手で2か所同時にそろえると得点3倍。
charm-rooster = 一番鶏
charm-rooster-text = 各階の最初の1手は得点3倍。
charm-whetstone = 砥石
charm-whetstone-text = 特殊石の生成と合体のボーナスが2倍。
charm-candle = ろうそく
charm-candle-text = 残り8手以下なら得点2倍。
