## In play

to-medal-bronze = { $points } to bronze
to-medal-silver = { $points } to silver
to-medal-gold = { $points } to gold
coachs-score = The coach's score
move-by-move = Moves, cold to hot

## The calendar

calendar = Calendar
today = Today
previous-month = Previous month
next-month = Next month
longest-streak = Longest: { $days }
practise = Practise
past-day-terms = A past day wins a medal, but no streak
daily-terms = 30 moves, and the same gems for everyone
days-played = { $share } days
outside-streak = Outside the streak

## The result to be shared

copy-result = Copy result
shared-title = Gemfall Daily { $date }
played-late = Played later
notice-copied = Your result is on the clipboard.
notice-cannot-copy = Cannot copy: { $cause }
