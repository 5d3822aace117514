## In play

to-medal-bronze = 銅まで{ $points }点
to-medal-silver = 銀まで{ $points }点
to-medal-gold = 金まで{ $points }点
coachs-score = コーチのスコア
move-by-move = 高得点の手ほど赤く

## The calendar

calendar = カレンダー
today = 今日
previous-month = 前の月
next-month = 次の月
longest-streak = 最長{ $days }日
practise = 練習
past-day-terms = 過去の日はメダルのみ。連続記録は対象外
daily-terms = みんな同じ宝石で30手勝負
days-played = { $share }日
outside-streak = 連続記録の対象外

## The result to be shared

copy-result = 結果をコピー
shared-title = Gemfall 日課 { $date }
played-late = 後日プレイ
notice-copied = 結果をコピーしました。
notice-cannot-copy = コピーできません：{ $cause }
