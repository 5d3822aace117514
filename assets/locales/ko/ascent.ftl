## Floors

floor = { $number }층
floor-of = { $count }층 중 { $number }층
floors = { $count }층
floor-points = { $share }점
floor-target = { $points }점 달성
floor-tasks = { $task }, { $points }점 달성
score-is = 점수: { $score }
to-go = 남은 점수
receipt-base = 기본
charm-factor = { $name } { $factor }
floor-cleared = { $number }층 돌파!
moves-carried = 이동 { $moves }회 이월
moves-change = { $count ->
       *[other] 이동 { $change }회
    }
phoenix-rises = 불사조가 날아올라요!
tip-ascent = 이동을 다 쓰기 전에 막대를 채우세요. 층마다 부적을 하나 얻어요.

## Between two floors

next-floor = 다음: { $number }층
moves-with-grant = 이동 { $moves }회(이월 { $spare }회)
twist = 추가 과제: { $task }!
choose-charm = 부적을 고르세요
goes-with = 찰떡궁합
your-charms = 내 부적
kind-blasts = 폭발
kind-specials = 특수 보석
kind-moves = 이동
kind-points = 점수
best-charm = 코치의 추천
tip-best-charm = 코치의 추천은 { $charm } 부적이에요.
charm-tooltip = { $name }: { $text }

## Results

summit = 정상 정복!
run-over = 등반 종료
floors-climbed = { $floors }까지 돌파
left-undone = { $number }층에서 못 끝낸 과제: { $task }
fell-short = { $number }층에서 { $points }점 부족

## How to play

how-page-ascent = 등반에서는
how-floors = 스무 층
how-floors-text = 이동을 다 쓰기 전에 층의 목표 점수를 채우세요. 남은 이동은 이월돼요.
how-charms = 부적
how-charms-text = 층마다 셋 중 하나를 골라요. 등반 내내 유지되고, 효과는 서로 곱해져요.
how-bonus = 보너스
how-bonus-text = 특수 보석을 만들면 보너스를, 둘을 조합하면 훨씬 큰 보너스를 받아요.
how-twists = 추가 과제
how-twists-text = 다섯 층마다 서리, 돌, 족쇄나 열쇠가 나와요. 이것도 해결해야 해요.

## Charms

charm-compass = 나침반
charm-compass-text = 블래스터가 가로세로로 터져요.
charm-compass-act = 가로세로
charm-keg = 화약통
charm-keg-text = 폭탄이 3×3 대신 5×5로 터져요.
charm-keg-act = 더 큰 폭발
charm-lens = 렌즈
charm-lens-text = 프리즘이 색을 하나 더 없애요.
charm-lens-act = 두 가지 색
charm-scythe = 낫
charm-scythe-text = 4개를 맞추면 그 줄을 모두 없애요.
charm-scythe-act = 줄 전체
charm-anchor = 닻
charm-anchor-text = 맨 아랫줄에 닿게 맞추면 그 줄을 모두 없애요.
charm-anchor-act = 맨 아랫줄
charm-pillar = 기둥
charm-pillar-text = 양옆 끝에 닿게 맞추면 그 세로줄을 없애요.
charm-pillar-act = 끝 세로줄
charm-pendulum = 시계추
charm-pendulum-text = 4수마다 움직인 보석이 폭발해요.
charm-pendulum-act = 폭발
charm-satchel = 가방
charm-satchel-text = 층마다 블래스터 2개로 시작해요.
charm-satchel-act = 블래스터 2개
charm-egg = 알
charm-egg-text = 층마다 프리즘 1개로 시작해요.
charm-egg-act = 프리즘 부화
charm-crucible = 도가니
charm-crucible-text = L자나 T자가 폭탄 대신 프리즘이 돼요.
charm-crucible-act = 새 프리즘
charm-feather = 깃털
charm-feather-text = 조합할 때마다 폭탄이 하나 남아요.
charm-feather-act = 새 특수 보석
charm-clover = 클로버
charm-clover-text = 초록 3개를 직접 맞추면 블래스터가 생겨요.
charm-clover-act = 새 블래스터
charm-kiln = 가마
charm-kiln-text = ×3 연쇄마다 폭탄이 생겨요.
charm-kiln-act = 새 폭탄
charm-hourglass = 모래시계
charm-hourglass-text = ×4 연쇄면 이동을 돌려받아요.
charm-boomerang = 부메랑
charm-boomerang-text = 조합에는 이동이 들지 않아요.
charm-canteen = 물통
charm-canteen-text = 층마다 이동을 2회 더 받아요.
charm-phoenix = 불사조
charm-phoenix-text = 이동이 처음 바닥날 때 10회를 얻어요.
charm-mask = 가면
charm-mask-text = 점수가 2배지만, 층마다 이동을 5회 덜 받아요.
charm-rope = 밧줄
charm-rope-text = 초과 점수가 다음 층 목표의 절반까지 이월돼요.
charm-rope-act = 점수 이월
charm-heart = 하트
charm-heart-text = 빨간 보석은 3배, 파란 보석은 0점이에요.
charm-pearl = 진주
charm-pearl-text = 특수 보석을 만들 때마다 이후 점수가 1% 늘어요.
charm-conch = 소라
charm-conch-text = 직전 수와 같은 색을 맞추면 점수가 2배예요.
charm-palette = 팔레트
charm-palette-text = 여섯 색을 한 번에 없애면 점수가 2배예요.
charm-ladder = 사다리
charm-ladder-text = 연쇄가 ×1, ×3, ×5, ×7로 쑥쑥 올라요.
charm-bullseye = 과녁
charm-bullseye-text = 가운데 4×4의 보석은 점수가 2배예요.
charm-plumb = 다림줄
charm-plumb-text = 세로로 맞춘 보석은 점수가 2배예요.
charm-lantern = 등불
charm-lantern-text = 보드에 남겨 둔 특수 보석마다 점수가 10% 늘어요.
charm-scales = 저울
charm-scales-text = 한 번에 두 줄을 맞추면 점수가 3배예요.
charm-rooster = 수탉
charm-rooster-text = 층마다 첫 수는 점수가 3배예요.
charm-whetstone = 숫돌
charm-whetstone-text = 특수 보석 생성과 조합 보너스가 2배예요.
charm-candle = 양초
charm-candle-text = 남은 이동이 8회 이하면 점수가 2배예요.
