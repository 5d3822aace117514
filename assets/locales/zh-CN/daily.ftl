## Dates

date = { $year }年{ $month }{ $day }日
day = { $month }{ $day }日
month = { $year }年{ $month }
month-1 = 1月
month-2 = 2月
month-3 = 3月
month-4 = 4月
month-5 = 5月
month-6 = 6月
month-7 = 7月
month-8 = 8月
month-9 = 9月
month-10 = 10月
month-11 = 11月
month-12 = 12月
weekday-1 = 一
weekday-2 = 二
weekday-3 = 三
weekday-4 = 四
weekday-5 = 五
weekday-6 = 六
weekday-7 = 日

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
daily-terms = 共 30 步，所有人的宝石都相同
days-played = { $share } 天
outside-streak = 不计入连续天数

## The result to be shared

copy-result = 复制成绩
shared-title = Gemfall 每日挑战 { $date }
played-late = 补玩
notice-copied = 成绩已复制到剪贴板。
notice-cannot-copy = 无法复制：{ $cause }
