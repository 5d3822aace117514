## In play

to-medal-bronze = 동메달까지 { $points }
to-medal-silver = 은메달까지 { $points }
to-medal-gold = 금메달까지 { $points }
coachs-score = 코치의 점수
move-by-move = 뜨거울수록 고득점

## The calendar

calendar = 달력
today = 오늘
previous-month = 이전 달
next-month = 다음 달
longest-streak = 최장: { $days }일
practise = 연습
past-day-terms = 지난 날짜는 메달만, 연속 기록은 제외
daily-terms = 이동 30회, 모두에게 같은 보석
days-played = { $share }일
outside-streak = 연속 기록 제외

## The result to be shared

copy-result = 결과 복사
shared-title = Gemfall 데일리 { $date }
played-late = 나중에 플레이
notice-copied = 결과를 클립보드에 복사했어요.
notice-cannot-copy = 복사할 수 없어요: { $cause }
