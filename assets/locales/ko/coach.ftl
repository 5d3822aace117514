## What a move is sure to do.

fact-wins = 즉시 승리
fact-floor = 이번 층 돌파
fact-cross = 블래스터 2개 조합
fact-wide-cross = 블래스터와 폭탄 조합
fact-two-bombs = 폭탄 2개 조합
fact-prism-gem = 프리즘으로 한 색 모두 제거
fact-prism-blaster = 프리즘과 블래스터 조합
fact-prism-bomb = 프리즘과 폭탄 조합
fact-two-prisms = 프리즘 2개 조합
fact-makes = { $power } 생성
fact-fires = { $power } 발동
fact-chains = 연쇄로 보석 { $gems }개 추가 제거
fact-defuses = { $left }수 남은 도화선 해제
fact-halts-moss = 이끼 번짐 방지
fact-clears = 조각 { $count }개 제거로 { $points }점 획득
fact-clears-color = { $color } 보석 { $count }개 제거로 { $points }점 획득
last-collect = { $color } 보석 수집 완료
last-frost = 마지막 서리 제거
last-stones = 마지막 돌 파괴
last-shackles = 마지막 족쇄 파괴
last-keys = 마지막 열쇠 회수
last-moss = 마지막 이끼 제거
last-fuses = 마지막 목표 도화선 해제
last-guardian = 수호자 격파
work-collect = { $color } 보석 { $count }개 수집
work-frost = 서리 { $count }겹 제거
work-stones = 돌 { $count }회 타격
work-shackles = 족쇄 { $count }개 파괴
work-keys = 열쇠 { $count }칸 하강
work-moss = 이끼 { $count }칸 제거
work-fuses = 도화선 { $count }개 해제
work-guardian = 수호자 { $count }회 타격
work-pieces = 조각 { $count }개 제거

## What depends on the new gems.

hope-finishes = 목표 달성
hope-finishes-next = 마무리 수 준비
hope-sets-up = { $power } 준비
hope-sets-up-chain = 연쇄 준비
hope-leaves = 다음 수에 쓸 { $power } 확보
hope-saves = 나중을 위해 { $power } 보존
hope-chain-makes = 연쇄 중 특수 보석 생성
hope-often = { $figure } 확률로 { $hope }
hope-serves = 연쇄까지 평균 { $work }
hope-serves-soon = 3수 동안 평균 { $work }
hope-points = 연쇄까지 약 { $figure }점 획득
hope-points-soon = 3수 동안 약 { $figure }점 획득
hope-against = { $hope }(내 수: { $yours })

## Names in those

and = { $first }, { $second }
power-blaster = 블래스터
power-bomb = 폭탄
power-prism = 프리즘
power-combination = 조합
power-prism-combination = 프리즘 조합
color-red = 빨간색
color-blue = 파란색
color-green = 초록색
color-yellow = 노란색
color-purple = 보라색
color-orange = 주황색
color-white = 흰색

## Under the board

tip-best-move = 최선의 수: { $facts }.
tip-best-move-hope = { $sure } { $likelihood } { $hope }.
caption-next = { $number }수째: { $facts }.
recap-wins = 승리
recap-scores = { $points }점 획득
recap-frost = { $count ->
        [0] 서리 약화
       *[other] 서리 { $count }칸 제거
    }
recap-stones = { $count ->
        [0] 돌에 균열
       *[other] 돌 { $count }개 파괴
    }
recap-chain = ×{ $chain } 연쇄로 { $result }
recap-lucky-chain = 행운의 ×{ $chain } 연쇄로 { $result }
recap-sets-up = { $power } 준비
recap-prepares = 목표에 더 유리한 수 준비
recap-sets-up-win = 승리의 발판 마련
caption-marked = 빛나는 보석은 확실히 사라져요. ‘보기’를 누르면 수를 보여 드려요.
caption-compared = 초록색: 더 좋은 수와 그 연쇄로 확실히 사라지는 곳이에요.
caption-played = 내가 둔 수와 실제로 떨어진 보석이에요.
caption-better = 더 좋은 수예요. ? 표시는 아무도 알 수 없던 새 보석이에요.
caption-sequel = 새 보석이 따라 주면 표시된 수로 이어져요: { $fact }.
keys-review = 좌우 키: 넘기기  ·  { $key-best-move }: 더 좋은 수  ·  { $key-hint }: 내 수  ·  Esc: 뒤로
pad-review = LB, RB: 넘기기  ·  Y: 더 좋은 수  ·  X: 내 수  ·  B: 뒤로

## The review's summary

accuracy = 정확도
accuracy-rough = 서투름
accuracy-uneven = 들쭉날쭉
accuracy-steady = 안정적
accuracy-sharp = 예리함
accuracy-masterly = 달인급
accuracy-in-percent = 정확도(퍼센트)
accuracy-none = 끝난 게임을 복기하면 여기에 정확도 그래프가 나와요.
review-working = { $moves }수 중 { $done }수를 살펴봤어요…
review-last = 마지막 { $moves }수
review-flawless = 빈틈이 없네요. 더 알려 드릴 게 없어요!
review-worst = { $number }수째가 승부처였어요.
    { $miss }
review-drills = 뚜렷한 실수 { $count }개 연습
luck-good = 운이 좋았어요. 보통 { $expected }점이 나올 수들로 { $points }점을 얻었어요.
luck-bad = 운이 나빴어요. 보통 { $expected }점이 나올 수들로 { $points }점을 얻었어요.
luck-even = 운은 평범했어요. 보통 { $expected }점이 나올 수들로 { $points }점을 얻었어요.
step-through = 한 수씩 보기
costliest-move = 승부처 보기
summary = 요약

## One move

move-number = { $number }수째
score-then = 현재 점수: { $score }
grade-brilliant = 묘수
grade-best = 최선
grade-good = 좋음
grade-slip = 아쉬움
grade-mistake = 실수
grade-blunder = 큰 실수
same-miss = 같은 실수
comment-brilliant = 찾기 어려운 데다 다른 수보다 훨씬 좋아요!
comment-clear = 잘 찾았어요. 평범한 수와는 차원이 달라요.
comment-same = 저라도 그렇게 뒀을 거예요.
comment-equal = 제가 고른 수만큼 좋아요.
comment-only = 다른 수가 없었어요.
comment-good = 괜찮은 수예요. 살짝 더 나은 수가 있을 뿐이에요.
comment-counted = { $number }수째에도 놓친 것이라 다시 세지 않을게요.
comment-counted-later = { $number }수째에도 똑같이 놓치니 거기서만 셀게요.
comment-fault = { $miss } { $cost }
miss-win = 바로 이길 수 있었어요.
miss-floor = 이번 층을 돌파할 수 있었어요.
miss-fuse = 도화선을 끌 수 있었어요.
miss-power = { $power-id ->
        [power-blaster] { $power }를
       *[other] { $power }을
    } 놓쳤어요.
miss-setting-up = { $power-id ->
        [power-blaster] { $power }를
       *[other] { $power }을
    } 준비할 수 있었어요.
miss-keeping = { $power-id ->
        [power-blaster] { $power }를
       *[other] { $power }을
    } 아껴 둘 수 있었어요.
miss-finish = 마무리를 노려 볼 수 있었어요.
miss-setting-up-win = 마무리를 준비할 수 있었어요.
miss-chain = 연쇄를 놓쳤어요.
miss-setting-up-chain = 연쇄를 준비할 수 있었어요.
miss-goals = 목표에 더 도움이 되는 수가 있었어요.
miss-board = 보드에 기회를 더 남기는 수가 있었어요.
cost-points = 약 { $points }점을 손해 봤어요.
cost-chance = 승률이 { $from }에서 { $to }로 줄었어요.
cost-moves = 약 { $moves }수를 손해 봤어요.
played-move = 내 수
better-move = 더 좋은 수
to-win = 승률 { $chance }
then-lucky = 이후 운이 따라 { $chance }까지 회복
then-unlucky = 이후 운이 나빠 { $chance }까지 하락
worth = { $points }점 가치
for-sure = 확실히
almost-surely = 거의 확실히
with-new-gems = 새 보석에 따라
show = 보기
show-played = 내 수 보기
show-better = 더 좋은 수 보기
try-from-here = 여기서 다시
next-key-move = 다음 승부처

## The timeline

timeline = 타임라인
previous-move = 이전 수
next-move = 다음 수
chart-chance = 안정적으로 둘 때의 승률
chart-value = 다음 기회까지 따진 수의 가치
chart-legend = 회색: 더 좋은 수

## Watching

playback-speed = 속도
watch-again = 다시 보기
your-turn = 직접 해 보기
watch-over = 이길 수 있어요
watch-end = 끝
key-move-was = 승부처는 { $number }수째: { $facts }.
your-turn-shown = { $moves }수가 걸렸어요. 어려운 배치라 나올 보석을 살짝 엿봤어요.
your-turn-coached = { $moves }수 만에 이겼어요. 이제 직접 해 보세요!
your-turn-watched = { $moves }수가 걸렸어요. 같은 보석으로 더 잘할 수 있을까요?

## Practice

practice = 연습
practice-detail = { $count ->
        [0] 게임을 복기하면 실수가 여기 모여요.
       *[other] 내 게임에서 나온 실수 { $count }개
    }
practice-find = 최선의 수 찾기
practice-find-text = 전에 둔 수를 표시했어요. 훨씬 좋은 수를 둬 보세요.
practice-wrong = 그 수가 아니에요
practice-wrong-text = 훨씬 좋은 수가 있어요. 보드를 되돌릴 테니 다시 해 보세요.
practice-found = 찾았어요!
practice-found-text = 이 문제는 이제 나오지 않아요.
practice-shown = 바로 이 수예요
practice-shown-text = 이 문제는 직접 찾을 때까지 다시 나와요.
practice-then = 전에 둔 수
practice-tried = 방금 둔 수
practice-others = { $count ->
        [0] 마지막 문제예요.
       *[other] { $count }문제 더 남았어요
    }
practice-next = 다음 문제
practice-done = 모두 완료
show-again = 다시 보기
notice-no-practice = 이 문제들이 나온 게임을 더 이상 읽을 수 없어요.
