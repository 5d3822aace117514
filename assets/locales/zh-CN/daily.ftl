## In play

to-medal-bronze = 距铜牌还差 { $points }
to-medal-silver = 距银牌还差 { $points }
to-medal-gold = 距金牌还差 { $points }
coachs-score = 教练得分
move-by-move = 每步得分：越红越高

## The calendar

calendar = 日历
today = 今天
previous-month = 上个月
next-month = 下个月
longest-streak = 最长：{ $days }
practise = 练习
past-day-terms = 补玩可得奖牌，但不计入连续天数
daily-terms = 限 30 步，大家的宝石都一样
days-played = { $share } 天
outside-streak = 不计入连续天数

## The result to be shared

copy-result = 复制成绩
shared-title = Gemfall 每日挑战 { $date }
played-late = 补玩
notice-copied = 成绩已复制到剪贴板。
notice-cannot-copy = 无法复制：{ $cause }
