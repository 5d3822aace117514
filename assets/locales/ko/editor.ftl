## My levels

editor = 편집기
editor-detail = 레벨과 퍼즐을 만들고, 받은 것도 열어 보세요
my-levels = 내 레벨
own-level = 레벨
shelves = 레벨 분류
shelf-own = 내 것
shelf-received = 받은 것
shelf-own-none = 보드를 그리면 깰 수 있는지, 얼마나 어려운지 코치가 알려 줘요.
    빈 보드나 여정, 퍼즐의 아무 레벨에서 시작해 보세요.
shelf-received-none = 친구가 코드를 보냈나요? 메시지를 통째로 복사하고 ‘코드 붙이기’를 누르세요. 레벨 파일을 이 창에 끌어다 놓아도 돼요.
new-level = 새 레벨
new-puzzle = 새 퍼즐
new-level-name = 내 레벨 { $number }
new-puzzle-name = 내 퍼즐 { $number }
paste-code = 코드 붙이기
open-file = 파일 열기
unnamed = 이름 없음
draft-unfinished = 미완성
edit = 편집
copy = 복사
delete-level-question = 이 레벨을 삭제할까요?
delete-level-detail = { $name }
    파일이 영영 사라져요.

## The editor's bar and tabs

mirror-off = 대칭: 끔
mirror-on = 대칭: 켬
copy-code = 코드 복사
save-file = 파일로 저장
tooltip-trial = 해 보기 ({ $key-pause }). { $key-pause } 키로 돌아와요.
tooltip-editor = 편집기로 돌아가기 ({ $key-pause })
back-to-editor = 편집기로 돌아가기
trial = 테스트
trial-not-kept = 테스트는 저장하거나 기록하지 않아요.
editor-tabs = 편집기 탭
tab-paint = 그리기
tab-goals = 목표
tab-terms = 규칙
tab-words = 이름
field-name = 이름
field-lesson = 도움말
field-lesson-hint = 도움말은 시작할 때 보드 아래에 나오는 한 줄 조언이에요.
keys-editor = 방향키: 이동  ·  Space: 그리기  ·  Delete: 지우기  ·  [ ]: 붓  ·  { $key-pause }: 플레이  ·  Esc: 뒤로
pad-editor = 십자키: 이동  ·  A: 그리기  ·  X: 지우기  ·  Y: 다음 붓  ·  LB: 무르기  ·  Start: 플레이

## Brushes

brush-gem = { $color } 보석
brush-any-gem = 아무 보석
brush-row-blaster = 가로 블래스터
brush-column-blaster = 세로 블래스터
brush-bomb = 폭탄
brush-prism = 프리즘
brush-stone-1 = 돌
brush-stone-2 = 단단한 돌
brush-key = 열쇠
brush-hole = 구멍
brush-frost-1 = 서리
brush-frost-2 = 두꺼운 서리
brush-shackle = 족쇄
brush-moss = 이끼
brush-fuse = 도화선
brush-guardian = 수호자
brush-conveyor-up = 컨베이어, 위
brush-conveyor-down = 컨베이어, 아래
brush-conveyor-left = 컨베이어, 왼쪽
brush-conveyor-right = 컨베이어, 오른쪽
brush-erase = 지우개
hint-gem = 보드를 클릭하거나 드래그하세요. 이 보석은 늘 그 자리에서 시작해요.
hint-puzzle-gem = 보드를 클릭하거나 드래그해 아래부터 쌓으세요. 새 보석은 안 나와요.
hint-any-gem = 색은 배치마다 달라져요. 서리와 컨베이어는 남아요.
hint-special = 그 칸의 보석 색을 따르고, 없으면 마지막 보석 붓의 색을 써요.
hint-hole = 줄을 끊지만, 보석과 폭발은 그대로 지나가요.
hint-moss = 이끼를 하나도 못 없앤 수마다 번져요.
hint-guardian = 네 칸을 차지하고 반격해요. 세기는 ‘규칙’에서 정해요.
hint-conveyor = 드래그해서 벨트를 놓으세요. 손을 따라 꺾여요.
hint-erase = 칸에 있는 것을 모두 지워요.

## Goals and rules

dial-more = 늘리기: { $name }
dial-less = 줄이기: { $name }
dial-all = 전부
dial-collect = { $color } 보석 수집
dial-moves = 이동
dial-colors = 색 개수
dial-guardian-hits = 수호자 체력
dial-guardian-every = 공격 간격
dial-guardian-targets = 공격할 보석 수
dial-weapon = 던지는 것
dial-fuse-length = 새 도화선 길이
dial-two-stars = 별 2개 점수
dial-three-stars = 별 3개 점수
weapon-moss = 이끼
weapon-fuses = 도화선
weapon-shackles = 족쇄

## The verdict

verdict-checking = 확인 중…
verdict-empty = 빈 보드
verdict-faulty = 플레이 불가
verdict-won = 승리 가능: { $difficulty }
verdict-par = 풀이 가능: 최단 { $moves }수
verdict-unsolvable = 풀이 없음
verdict-no-win = 풀이 못 찾음
difficulty-gentle = 아주 쉬움
difficulty-easy = 쉬움
difficulty-fair = 보통
difficulty-hard = 어려움
difficulty-brutal = 극악
finding-proof = 검증 완료: 봇이 배치 { $deals }개 중 { $won }개를 깼어요.
    플레이어에게는 깬 배치만 나와요.
finding-rare = 봇이 깨긴 했지만, 드문 배치에서만요.
finding-fuses = 도화선이 먼저 다 타요. 길이를 늘리거나 닿을 공간을 만드세요.
finding-unmet = 60수로도 달성하지 못한 목표예요: { $goal }.
finding-stubborn = { $goal }: 표시된 칸은 60수로도 한 번도 없애지 못했어요.
finding-short = 목표는 이룰 수 있지만 이동이 더 필요해요.
finding-par = 검증 완료: 더 짧은 풀이는 없어요.
finding-unsolvable = 검증 완료: 어떤 순서로 둬도 조각이 남아요. 색마다 보석이 3개 이상 필요해요.
finding-too-deep = 경우의 수가 너무 많아 다 살필 수 없어요. 조각을 좀 빼세요.
fault-color = 이 레벨에 없는 { $color } 보석이 있어요. ‘규칙’에서 색 개수를 늘리세요.
fault-run = 표시된 보석은 이미 줄이 맞아서 첫 수 전에 사라져요.
fault-undealable = 표시된 칸 중 하나는 어떤 보석이 와도 줄이 맞아요.
fault-no-goal = 목표가 없어요. ‘목표’에서 정해 주세요.
fault-no-room = 표시된 칸 때문에 3개를 맞출 공간이 없어요.
fault-key-at-exit = 표시된 열쇠가 출구에 있어요. 더 위에 놓으세요.
fault-spare-keys = 보드의 열쇠가 목표보다 많아요. ‘목표’에서 개수를 늘리세요.
fault-unserved = 보드에 없는 것이 목표에 들어 있어요.
fault-lone-conveyor = 표시된 컨베이어가 홀로 있어요. 벨트는 두 칸 이상이어야 해요.
fault-conveyors-merge = 두 컨베이어가 한 칸으로 이어져요. 하나만 돼요.
fault-floating = 표시된 조각이 떠 있어요. 아래 칸을 채우세요.
fault-no-piece = 바닥부터 보석을 그리면 풀이 봇이 모두 없앨 방법을 찾아요.
fault-in-file = 파일에 오류가 있어요: { $cause }
bot-steady = 안정적인 봇 승률
bot-careless = 무작위 봇 승률
suggest-moves = 추천 이동: { $moves }회
suggest-stars = 별 점수: { $two }, { $three }
suggest-no-moves = 추천할 이동 제한 없음
suggest-no-stars = 추천할 별 점수 없음
use = 적용
use-moves = 추천 이동 제한 적용
use-stars = 추천 별 점수 적용
solution = 풀이: { $moves }
solution-step = { $count }수 중 { $number }수째: { $move }
solution-none = 여기에 풀이가 나와요.
step-solution = 한 수씩 보기
