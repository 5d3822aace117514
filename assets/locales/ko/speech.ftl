## What is in a cell, for screen readers.

piece-red = 빨강
piece-blue = 파랑
piece-green = 초록
piece-yellow = 노랑
piece-purple = 보라
piece-orange = 주황
piece-white = 하양
piece-row-blaster = { $color } 가로 블래스터
piece-column-blaster = { $color } 세로 블래스터
piece-bomb = { $color } 폭탄
piece-prism = 프리즘
piece-stone = 돌
piece-hard-stone = 단단한 돌
piece-key = 열쇠
piece-moss = 이끼
piece-guardian = 수호자
piece-hole = 구멍
piece-empty = 빈칸
piece-unknown = 모르는 보석
piece-any = 아무 보석
cell-frost = 서리
cell-thick-frost = 두꺼운 서리
cell-shackled = 족쇄
cell-fuse = 도화선 { $left }
cell-conveyor = { $direction } 컨베이어
cell-exit = 열쇠 출구
cell-sprout = 이끼 번질 곳
cell-target = 수호자의 표적
direction-up = 위쪽
direction-down = 아래쪽
direction-left = 왼쪽
direction-right = 오른쪽

## Reading the board.

read-up = 위: { $cell }
read-down = 아래: { $cell }
read-left = 왼쪽: { $cell }
read-right = 오른쪽: { $cell }
read-edge = 보드 끝
read-row = { $number }행
read-column = { $letter }열
read-no-special = 보드에 특수 보석이 없어요
read-no-goal = 보드에 목표 조각이 없어요
read-no-move = 둘 수 있는 수가 없어요
read-no-summary = 아직 둔 수가 없어요
read-keys = 방향키로 움직여요. { $modifier } 키와 방향키를 함께 누르면 바꿔요. { $key-next-move } 키는 수를 찾고, F1 키는 키 목록을 열어요.

## A move.

say-move = { $from }에서 { $direction } 칸과 바꾸기: { $fact }
say-hint = 힌트. { $move }
say-picked-up = 집었어요. 방향을 고르세요.
say-put-down = 내려놓았어요
say-cannot-swap = 바꿀 수 없어요
say-reverted = 줄이 안 맞아 제자리로 돌아갔어요.
say-position = { $moves ->
        [0] 시작 상태
       *[other] { $moves }수를 둔 뒤
    }

## The summary of a move, and the status.

say-points = { $points }점
say-chain = { $chain }연쇄
say-made = { $piece } 생성
say-seconds = { $seconds }초 남음
say-points-left = { $left }점 남음
say-collect-left = { $color } { $left }개 남음
say-collect-done = { $color } 보석을 다 모았어요
say-goal-left = { $task }: { $left } 남음
say-goal-done = { $task }: 완료
say-carried = 컨베이어가 움직였어요
say-moss-grew = { $cells }에 이끼가 번졌어요
say-moss-next = { $cells }에 이끼가 번질 거예요
say-fuse-lit = { $cells } 도화선에 불이 붙었어요
say-fuse-short = { $cell } 도화선이 { $left }수 뒤에 다 타요
say-struck = 수호자가 { $cells } 칸을 공격했어요
say-missed = 수호자의 공격이 빗나갔어요
say-aims = 수호자가 { $cells } 칸을 노려요
say-strikes-in = 수호자가 { $moves }수 뒤에 공격해요

## Names for what has only a picture

results = 결과
form-chart = 최근 게임 그래프: { $values }
figure-named = { $name }: { $figure }
unavailable = 사용할 수 없음
screen = 화면
