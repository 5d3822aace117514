## Title

continue = 이어하기
all-saved = 저장됨 ({ $count })
start = 시작
start-detail = 클래식: 특수 보석 없는 기본 3매치
zen-detail = 특수 보석, 끝없이
timed-detail = 90초의 질주
ascent-detail = 부적과 함께 20층
daily-done = 오늘은 완료
streak = { $days }일 연속
streak-none = 오늘부터 연속 기록 도전
colors = { $count }색
colors-caption = 색 개수
color-count = 보석 색 개수
profile = 프로필
how-to = 게임 방법
settings = 설정
quit = 종료

## Words on several screens

mode-classic = 클래식
mode-zen = 젠
mode-timed = 스피드
mode-daily = 데일리
mode-journey = 여정
mode-ascent = 등반
level = 레벨 { $number }
stage = { $number }단계
world-dusk = 자수정 노을
world-meadow = 반딧불 초원
world-glacier = 오로라 빙하
world-canyon = 불씨 협곡
world-depths = 가라앉은 보물고
world-citadel = 별빛 성채
world-grove = 덩굴 숲
world-harbor = 불꽃놀이 항구
world-engine = 새벽 엔진
back = 뒤로
previous = ‹  이전
next = 다음  ›
previous-page = 이전 페이지
next-page = 다음 페이지
cancel = 취소
dismiss = 확인
main-menu = 메인 메뉴
pair = { $first } · { $second }
points = { $score }점
per-move = 한 수에 { $points }점
moves-count = { $moves }수

## Unfinished games

saved-title = 진행 중인 게임
saved-none = 진행 중인 게임이 없어요.
saved-summary = { $game } · { $score }점 · { $moves }수
finish-saved = 끝내기
finish-saved-name = 끝내기: { $game }
finish-saved-question = 이 게임을 끝낼까요?
finish-saved-detail = { $game }
    지금 상태로 기록에 남고, 더는 이어 할 수 없어요.

## In play

moves-left = 남은 이동
move = 수순
board = 보드
score = 점수
best-short = 최고: { $best }
chain = 연쇄 ×{ $chain }
hint = 힌트
best-move = 최선의 수
undo = 무르기
redo = 되살리기
new-game = 새 게임
pause = 멈춤
skip = 넘기기
play = 재생
step = 다음
step-back = 이전
close = 닫기
end-game = 끝내기
to-next-stage = 다음 단계까지 { $points }점
target = 목표
stage-full = 단계 완료!
tooltip-hint = 힌트 ({ $key-hint })
tooltip-best-move = 최선의 수 ({ $key-best-move })
tooltip-undo = 무르기 ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = 되살리기 ({ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = 새 게임 ({ $key-new-game })
tooltip-pause = 멈춤 (Esc)
tooltip-play = 재생 또는 멈춤 ({ $key-pause })
goal-score = 목표 점수 달성
goal-collect = 보석 모으기
goal-frost = 서리 녹이기
goal-stones = 돌 부수기
goal-shackles = 족쇄 부수기
goal-keys = 열쇠 내리기
goal-moss = 이끼 없애기
goal-fuses = 도화선 끄기
goal-guardian = 수호자 물리치기
goal-moves = 이동 { $moves }회 안에
praise-1 = 좋아요!
praise-2 = 멋져요!
praise-3 = 눈부셔요!
praise-4 = 굉장해요!
praise-5 = 전설이에요!
pairing-cross = 십자포화!
pairing-wide-cross = 일제 사격!
pairing-two-bombs = 대지진!
pairing-prism-gem = 낙뢰!
pairing-prism-blaster = 유성우!
pairing-prism-bomb = 화염 폭풍!
pairing-two-prisms = 초신성!
callout-finale-bonus = 피날레 보너스
callout-moves-left = { $moves ->
        [1] 마지막 한 수!
       *[other] { $moves }회 남았어요!
    }
callout-victory = 승리!
callout-finale = 피날레: 남은 이동 { $moves }회
callout-shuffle = 둘 수가 없어 섞어요
three-stars = 빛나는 승리!
callout-won = 레벨 클리어!
callout-out-of-moves = 이동 소진
callout-stuck = 길이 막혔어요
callout-fuse = 도화선이 다 탔어요
callout-time-up = 시간 종료!
callout-finished = 게임 종료
tip-shuffled = 둘 수가 없어서 보석을 섞었어요. 손해는 없어요.
tip-fire-special = 이제 터뜨려 봐요. 이 수로 특수 보석이 터져요.
tutorial-swap = 표시된 두 보석을 바꿔 같은 색 3개를 맞추세요. 차례로 클릭하거나 드래그하면 돼요.
tutorial-chain = 떨어진 보석이 저절로 맞으면 연쇄예요. 이어질수록 점수가 커져요.
tutorial-hint = 막혔나요? 힌트는 공짜예요. 한 수마다 저장되니 언제든 쉬어도 돼요.

## Questions, before what cannot be taken back

undo-question = 한 수 무를까요?
best-move-question = 코치에게 물어볼까요?
unrank-game = 이 게임은 순위에서 제외되어 톱 10에 들 수 없어요. 힌트는 괜찮아요.
unrank-level = 이번 도전에서 이기면 금별 대신 은별을 받아요. 힌트는 괜찮아요.
start-over-question = 처음부터 할까요?
start-over = 처음부터
start-over-kept = 이번 도전은 메인 메뉴의 저장된 게임에 남아요.
start-over-daily = 데일리는 첫 도전만 순위에 올라요. 이 도전은 저장되지만, 재도전에서 아직 안 나온 보석을 보면 순위에서 제외돼요.
spoiler-question = 이 게임을 열까요?
spoiler-open = 열기
spoiler-daily = { $date } 데일리의 보석이 나와요. 미리 보면 내 도전은 순위에서 제외돼요.
spoiler-saved = 진행 중인 게임과 보석이 같아요. 여기서 더 뒤까지 보면 그 게임은 순위에서 제외돼요.
delete = 삭제
delete-name = 삭제: { $game }
delete-question = 이 게임을 삭제할까요?
delete-detail = { $game }
    기록과 수순이 영영 사라져요. 이미 얻은 별과 배지는 남아요.
delete-daily-detail = { $game }
    기록과 수순이 영영 사라지고, 연속 기록에서 그날이 빠질 수도 있어요.
quit-unsaved-question = 저장하지 않고 종료할까요?
quit-unsaved-detail = 최근 변경 내용을 저장할 수 없어요: { $cause }. 공간을 비우거나 폴더 문제를 고치면 몇 초 안에 저장돼요.
quit-anyway = 그래도 종료

## Prompts

keys-menu = 방향키: 이동  ·  Enter: 선택  ·  Esc: 뒤로  ·  F1: 키 안내
keys-board = 방향키: 이동  ·  Space 후 방향키: 바꾸기  ·  { $key-hint }: 힌트  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }: 무르기  ·  F1: 키 안내
pad-menu = 십자키: 이동  ·  A: 선택  ·  B: 뒤로
pad-board = 십자키: 이동  ·  A 후 십자키: 바꾸기  ·  X: 힌트  ·  LB: 무르기  ·  Start: 멈춤

## Pause

paused = 일시 정지
resume = 계속하기
restart = 재시작
moves-to-go = 이동 { $moves }회 남음
pause-saved = 한 수마다 저장되니 언제든 나가도 돼요.
pause-no-move = 첫 수를 두면 게임이 저장돼요.
pause-recorded = 이 게임의 결과는 이미 저장됐어요.
pause-unsaved = 최근 변경 내용이 아직 저장되지 않았어요.

## Results

points-a-move = 한 수당 점수
longest-chain = 최장 연쇄
specials-made = 만든 특수 보석
personal-best = 내 최고 기록: { $best }
still-needed = 남은 목표
so-close = 아까워요!
closeness = { $percent }% 달성
new-record = 신기록!
new-best = 최고 기록!
stage-reached = { $stage }단계 도달
top-ten = 톱 10 진입!
medal-bronze = 동메달
medal-silver = 은메달
medal-gold = 금메달
next-medal = 다음 메달은 { $score }점
try-again = 다시 도전
claim-relic = 유물 받기
claim-crown = 왕관 받기
level-given-up = 레벨 실패
next-star = { $points }점만 더 얻으면 다음 별이에요.
stars-assisted = 도움을 받아 이겨서 은별이에요.
stars-rehearsed = 전에 본 보석이라 은별이에요.
stars-chosen-seed = 시드를 직접 골라서 은별이에요.
stars-after-loss = 이미 본 보석으로는 은별을 받아요
streak-needs-every-move = 데일리는 끝까지 둬야 연속 기록에 들어가요.
place-first = { $merit }! 이전 기록({ $old })보다 높아요.
place = 내 톱 10 중 { $place }위: { $merit }.
moves-played = 이동 횟수
more = 더 보기
place-only = 첫 기록이에요. 이제 넘어서 봐요.
unranked = 순위 제외
silver-stars = 은별
not-won = 실패
unranked-file = 순위 제외: 파일에서 불러왔어요.
unranked-seed = 순위 제외: 시드를 직접 골랐어요.
unranked-locked = 기록 제외: 여정에서 아직 열리지 않은 레벨이에요.
unranked-retry = 순위 제외: 전에 본 보석이에요.
unranked-second-try = 순위 제외: 복기에서 이어 했어요.
unranked-undo = 순위 제외: 무르기를 썼어요.
unranked-best-move = 순위 제외: 최선의 수를 썼어요.
unranked-rebuilt = 순위 제외: 사라진 기록을 수순으로 복원했어요.
unranked-short = 순위 제외: { $moves }수 이상 둬야 해요.
play-again = 한 판 더
keep-playing = 계속하기
next-level = 다음 레벨
same-gems = 같은 보석
show-me = 풀이 보기
review = 복기
watch = 재생
export = 내보내기
map = 지도

## Records

records-search = 모드, 레벨, 점수, 날짜로 검색
records-none-found = 검색에 맞는 게임이 없어요.
records-none = 아직 게임이 없어요.
records-none-endless = 아직 게임이 없어요. { $moves }수 이상 두고 끝내 보세요.

## Journey

chapter-of = { $count }장 중 { $number }장
previous-chapter = 이전 장
next-chapter = 다음 장
locked = 잠김
play-level = 시작
win-first = 먼저 { $level }레벨을 깨세요
gate-to = { $world } 관문
gate-to-dawn = 새벽으로 가는 문
gate-shut = { $level }레벨을 깨면 열려요.
chapter-complete = 이번 장 완료!
journey-complete = 여정 완료!
onward = 앞으로
back-to-map = 지도로 돌아가기
chapter-1-relic = 반딧불 에메랄드
chapter-1-story = 천 번의 여름 동안 초원을 밝혀 온 빛이에요. 이제 북쪽 얼음 땅으로 가는 길을 비춰 줘요.
chapter-2-relic = 눈의 별
chapter-2-story = 빙하가 한숨을 쉬며 별을 내어 줘요. 고개 너머 하늘은 불씨로 붉게 물들었어요.
chapter-3-relic = 불씨 루비
chapter-3-story = 화산의 온기가 아직 남아 있어요. 강물은 여기서 흘러내려 바다 밑으로 이어져요.
chapter-4-relic = 크라켄의 진주
chapter-4-story = 크라켄이 이번만은 양보해 주네요. 남은 빛은 하나, 성채 높은 곳에 있어요.
chapter-5-relic = 별의 왕관
chapter-5-story = 다섯 빛이 제자리를 찾고 왕관도 손에 넣었어요. 그런데 아침이 오지 않아요. 세 수호자가 새벽을 붙잡고 있거든요.
chapter-6-relic = 심장 씨앗
chapter-6-story = 골렘이 마침내 잠들고 숲이 길을 열어요. 저 아래 물 위로 불꽃이 피어나요.
chapter-7-relic = 용의 불꽃
chapter-7-story = 용이 고개 숙여 마지막 불꽃을 건네요. 구름 위 엔진에 불을 붙이기에 딱 알맞아요.
chapter-8-relic = 아침 해
chapter-8-story = 부엉이가 날개를 접자 큰 바퀴가 돌고 해가 떠올라요. 좋은 아침이에요. 함께해 주셔서 고마워요.
with-help = 도움받아 { $stars }개
stars-count = 별 { $stars }개

## Settings

setting-effects = 효과음 음량
setting-music = 음악 음량
setting-mute = 음소거 ({ $key-mute })
setting-speed = 애니메이션 속도
setting-reduced-motion = 움직임 줄이기
setting-high-contrast = 고대비
setting-idle-hint = 자동 힌트
setting-fullscreen = 전체 화면 ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = 언어
settings-sound = 소리
settings-picture = 화면
settings-general = 일반
on = 켬
off = 끔
speed-slow = 느림
speed-normal = 보통
speed-fast = 빠름
language-system = 시스템

## How to play

how-page-basics = 게임 방법
how-page-specials = 특수 보석 만들기
how-page-blasts = 특수 보석 터뜨리기
how-page-modes = 모드
how-page-levels = 여정에서는
how-page-acting = 장애물의 반격
how-swap = 3개 맞추기
how-swap-text = 이웃한 보석을 클릭이나 드래그로 바꾸세요. 같은 색이 3개 이상 한 줄이면 사라져요.
how-chain = 연쇄 만들기
how-chain-text = 보석 하나는 10점이에요. 떨어져 맞춰진 줄은 점수가 2배, 3배로 커져요.
how-help = 도움받기
how-help-text = 힌트는 공짜예요. 무르기나 최선의 수를 쓰면 순위에서 제외돼요.
how-keys = 키보드와 게임패드
how-keys-text = 방향키나 WASD로 움직여요. Space(패드는 A)와 방향을 차례로 눌러 바꿔요.
how-blaster = 블래스터
how-blaster-text = 한 줄 4개로 만들어요. 클래식에는 특수 보석이 없어요.
how-bomb = 폭탄
how-bomb-text = L자, T자, 십자로 만들어요.
how-prism = 프리즘
how-prism-text = 한 줄 5개로 만들어요.
how-row = 블래스터 맞추기
how-row-text = 줄무늬 방향대로 가로줄이나 세로줄을 없애요.
how-square = 폭탄 맞추기
how-square-text = 주변을 네모나게 없애요.
how-color = 프리즘 바꾸기
how-color-text = 맞바꾼 보석과 같은 색을 모두 없애요.
how-combine = 조합
how-combine-text = 특수 보석끼리 바꾸면 훨씬 크게 터져요. 모든 짝을 써 보세요.
how-endless = 클래식과 젠
how-endless-text = 막대를 채우면 다음 단계, 끝은 없어요. 젠에는 특수 보석이 나와요. 색이 많을수록 어려워요.
how-timed = 스피드
how-timed-text = 90초 동안 점수를 모아 메달을 따세요. 시간은 첫 수부터 흘러요.
how-daily = 데일리
how-daily-text = 날마다 모두가 같은 보석으로 30수를 두며 세 가지 메달에 도전해요.
how-journey = 여정
how-journey-text = 96개 레벨, 어떤 배치든 깰 수 있어요. 도움을 받거나 이미 본 보석으로 깨면 은별이에요.
how-frost = 서리
how-frost-text = 위에 놓인 보석을 없애면 한 겹씩 녹아요.
how-stones = 돌
how-stones-text = 떨어지지만 바꿀 수는 없어요. 옆 보석을 없애거나 폭발로 부수세요.
how-shackled = 족쇄 찬 보석
how-shackled-text = 맞추거나 터뜨릴 때까지 꼼짝 못 해요. 다른 보석은 지나쳐 떨어져요.
how-key = 열쇠
how-key-text = 절대 부서지지 않아요. 아래 보석을 없애 바닥까지 내리세요.
how-moss = 이끼
how-moss-text = 옆 보석을 없애세요. 이끼를 하나도 못 없애면 싹이 난 곳으로 번져요.
how-fuses = 도화선
how-fuses-text = 숫자가 0이 되기 전에 그 보석을 없애지 못하면 실패해요.
how-conveyors = 컨베이어
how-conveyors-text = 한 수마다 조각을 한 칸씩 옮겨요. 이때 생긴 줄도 인정돼요.
how-guardian = 수호자
how-guardian-text = 옆 보석을 없애 타격하세요. 숫자가 다 되면 표시된 보석을 공격해요.

## Notices

notice-damaged = 손상된 파일을 { $path } 경로로 옮겼어요. 정상 사본이 있으면 가장 최근 것을 써요.
notice-newer = 새 버전 Gemfall의 파일을 { $path } 경로로 그대로 옮겼어요.
notice-cannot-read = { $path } 파일을 읽을 수 없어요: { $cause }
notice-cannot-write = 저장할 수 없어요: { $cause }. 게임은 계속해도 돼요. 몇 초마다 다시 저장해 볼게요.
notice-all-written = 다시 저장돼요. 잃은 내용은 없어요.
notice-cannot-export = 내보낼 수 없어요: { $cause }
notice-game-kept = 하던 게임을 저장했어요. 메인 메뉴에서 이어 할 수 있어요.
notice-settings-reset = 알 수 없는 설정 { $count }개를 기본값으로 되돌렸어요: { $keys }
notice-records-rebuilt = 기록에서 빠져 있던 게임 { $count }개를 다시 넣었어요.
notice-cannot-open = 게임을 열 수 없어요: { $cause }
notice-exported = { $path }에 내보냈어요
notice-muted = 소리를 껐어요. { $key-mute } 키로 다시 켜요.
notice-unmuted = 소리를 켰어요.
notice-no-deal = 이 레벨에서 깰 수 있는 배치를 찾지 못했어요.
notice-no-win = 이 보석으로 이길 방법을 찾지 못했어요.

## When the game cannot go on.

failure-display = { $system ->
        [linux] 창을 열 수 없어요. X11이나 Wayland 데스크톱에서 Gemfall을 실행하세요(DISPLAY 또는 WAYLAND_DISPLAY 설정 필요).
            Debian이나 Ubuntu에서 필요한 설치: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] 창을 열 수 없어요. 원격 셸이나 서비스가 아닌 데스크톱에서 Gemfall을 실행하세요.
    }
failure-graphics = { $system ->
        [windows] 작동하는 그래픽 드라이버가 없어요. Windows 업데이트나 그래픽 카드 제조사에서 최신 드라이버를 받으세요.
        [mac] 작동하는 그래픽 장치가 없어요. Gemfall에는 Metal이 필요해요. Mac을 재시동하고 macOS를 업데이트하세요.
       *[linux] 작동하는 그래픽 드라이버가 없어요. Vulkan이나 OpenGL 드라이버를 설치하거나 업데이트하세요.
            Debian이나 Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = 죄송해요. Gemfall이 오류로 종료됐어요.
failure-saved = 둔 수는 모두 저장됐어요.
failure-unsaved = 최근에 둔 수를 저장하지 못했어요.
failure-cause = 원인: { $cause }
failure-log = 자세한 내용: { $path }
failure-no-log = 로그를 남기지 못했어요: { $cause }
