## In play

to-medal-bronze = 離銅牌還差 { $points }
to-medal-silver = 離銀牌還差 { $points }
to-medal-gold = 離金牌還差 { $points }
coachs-score = 教練的分數
move-by-move = 每步表現，由冷到熱

## The calendar

calendar = 月曆
today = 今天
previous-month = 上個月
next-month = 下個月
longest-streak = 最長：{ $days }
practise = 練習
past-day-terms = 補玩能拿獎牌，但不計連續天數
daily-terms = 限 30 步，大家的寶石都一樣
days-played = { $share } 天
outside-streak = 不計連續天數

## The result to be shared

copy-result = 複製成績
shared-title = Gemfall 每日挑戰 { $date }
played-late = 事後補玩
notice-copied = 成績已複製到剪貼簿。
notice-cannot-copy = 無法複製：{ $cause }
