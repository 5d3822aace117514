## Tabs

overview = 概要
badges = バッジ
collection = 宝箱
top-tens = トップ10
history = 履歴
which-mode = モード
all-modes = 全部

## Overview

games-played = 回数
best-chain = 最大連鎖
specials-count = 特殊石
gems-cleared = 宝石
combinations-made = 合体
bests = ベスト
not-played = 未プレイ
within-reach = あと少し
every-badge-won = すべてのバッジを金でそろえました。
next-title = 次は{ $title }
title-1 = 見習い
title-2 = 宝石掘り
title-3 = 研磨職人
title-4 = 宝石職人
title-5 = 宝石の名匠
title-6 = 伝説
a-move = { $points }点/手
floors-cleared = クリアした階数
games-count = { $games }ゲーム
chart-trend = — 傾向
form-none = 「{ $mode }」を1回終えると、スコアがグラフになります。
form-none-endless = 「{ $mode }」を{ $moves }手以上遊んで終えると、スコアがグラフになります。
play-mode = { $mode }で遊ぶ

## Collection

gem-sets = 宝石セット（バッジで開放）
endless-world = 定番と禅の世界（冒険の星で開放）
world-by-stage = 順番に巡る
gems-jewels = ジュエル
gems-sweets = お菓子
gems-glass = ステンドグラス
gems-starlight = 星明かり
price-stars = 星 { $share }
price-grades = バッジの星 { $share }

## Announcements

new-gems = 新しい宝石セット：{ $name }
new-world = 新しい世界：{ $name }
find-prize = 「戦績」の「宝箱」で選べます。
new-badges = バッジを{ $count }個獲得
find-badges = 「戦績」で見られます。
badge-earned = バッジ獲得：{ $task }

## Badges

grade-bronze = 銅
grade-silver = 銀
grade-gold = 金
for-grade = { $grade }の条件：{ $task }
badge-chain = 連鎖反応
badge-chain-task = { $count }連鎖を起こす。
badge-avalanche = なだれ
badge-avalanche-task = 1手で宝石を{ $count }個消す。
badge-hoard = 宝の山
badge-hoard-task = 宝石を{ $count }個消す。
badge-blasters = 光の射手
badge-blasters-task = ビームを{ $count }個作る。
badge-bombs = 火薬の達人
badge-bombs-task = 爆弾を{ $count }個作る。
badge-prisms = 虹の職人
badge-prisms-task = プリズムを{ $count }個作る。
badge-breaker = 壊し屋
badge-breaker-task = 氷、岩、鎖に{ $count }回ヒットさせる。
badge-crossfire = 十字砲火
badge-crossfire-task = ビーム同士を{ $count }回合体させる。
badge-broadside = 一斉射撃
badge-broadside-task = ビームと爆弾を{ $count }回合体させる。
badge-earthquake = 地響き
badge-earthquake-task = 爆弾同士を{ $count }回合体させる。
badge-thunderbolt = 稲妻
badge-thunderbolt-task = プリズムと普通の宝石を{ $count }回合体させる。
badge-starfall = 流星群
badge-starfall-task = プリズムとビームを{ $count }回合体させる。
badge-firestorm = 炎の嵐
badge-firestorm-task = プリズムと爆弾を{ $count }回合体させる。
badge-supernova = 超新星
badge-supernova-task = プリズム同士を{ $count }回合体させる。
badge-wanderer = さすらい人
badge-wanderer-task = 定番か禅でステージ{ $count }に到達する。
badge-sprinter = 韋駄天
badge-sprinter-task = 時間制でメダルを{ $count }枚取る。
badge-regular = 常連さん
badge-regular-task = 日課を{ $count }回終える。
badge-streak = 皆勤賞
badge-streak-task = 日課を{ $count }日連続で終える。
badge-sunrise = 黄金の夜明け
badge-sunrise-task = 日課で金メダルを{ $count }回取る。
badge-stars = 星読み
badge-stars-task = 冒険で金の星を{ $count }個集める。
badge-gilded = 金色の物語
badge-gilded-task = { $count }つの章で、星をすべて金にする。
badge-crown = 戴冠
badge-crown-task = 冒険の{ $count }レベルをすべてクリアする。
badge-climber = 登り上手
badge-climber-task = 1回の塔登りで{ $count }階までクリアする。
badge-collector = 収集家
badge-collector-task = お守りを{ $count }種類選ぶ。
badge-summit = 頂の覇者
badge-summit-task = 塔登りで頂上に{ $count }回立つ。
badge-riddler = 謎解き屋
badge-riddler-task = パズルを{ $count }問解く。
badge-perfectionist = 完璧主義
badge-perfectionist-task = パズルを{ $count }問、ヒントなしの最短で解く。
badge-scholar = 勉強家
badge-scholar-task = 練習の{ $count }局面で最善手を見つける。
