## The sets

mode-puzzle = 퍼즐
mode-puzzles = 퍼즐
puzzles-detail = 실력으로 푸는 100문제
puzzles-solved = 100개 중 { $count }개 해결
daily-puzzle = 오늘의 퍼즐
puzzle = 퍼즐 { $number }
par = 최단 { $moves }수
previous-set = 이전 세트
next-set = 다음 세트
set-order = 순서
set-order-lesson = 보석을 모두 없애세요. 새 보석은 안 나오니 어느 줄이 먼저일지 생각해요.
set-gravity = 중력
set-gravity-lesson = 떨어지는 보석은 저절로 맞기도 해요. 중력에 맡겨 보세요.
set-sidestep = 옆걸음
set-sidestep-lesson = 줄이 맞는다면 보석을 빈칸으로도 옮길 수 있어요.
set-restraint = 절제
set-restraint-lesson = 4개 맞추기가 탐나지만, 여기서는 외톨이 보석이 남아요.
set-blasters = 블래스터
set-blasters-lesson = 4개를 맞추세요. 못 맞추는 보석은 블래스터가 없애 줘요.
set-bombs = 폭탄
set-bombs-lesson = L자나 T자를 맞추고, 못 맞추는 보석은 폭탄에 맡기세요.
set-prisms = 프리즘
set-prisms-lesson = 프리즘은 한 색을 모두 없애요. 어느 색을, 언제 없앨까요?
set-stones = 돌
set-stones-lesson = 돌도 없애야 해요. 옆 보석을 없애 타격하세요.
set-combinations = 조합
set-combinations-lesson = 특수 보석 둘을 합치세요. 끌어다 놓은 칸에서 터져요.
set-masterworks = 걸작
set-masterworks-lesson = 여덟 수 이상, 배운 것을 모두 써 보세요.

## In play

goal-pieces = 보드 비우기
moves-made = 이동
pieces-left = { $pieces ->
        [0] 다 없앴어요!
       *[other] 남은 조각 { $pieces }개
    }
merit-clear = 모두 없애기
merit-solved = 해결
merit-in-par = 최단
merit-no-hint = 노 힌트
tooltip-puzzle-hint = 별 하나로 다음 정답 보기 ({ $key-hint })
tooltip-restart = 재시작 ({ $key-new-game })
tooltip-mode-puzzles = 모든 퍼즐
tip-coach-puzzle = { $moves ->
        [1] 이 수로 보드를 비울 수 있어요.
       *[other] 이 수부터 { $moves }수면 보드를 비울 수 있어요.
    }
tip-coach-too-large = 경우의 수가 너무 많아서 저도 정답을 못 찾겠어요.
dead-end = 막다른 길
dead-end-stuck = 조각이 { $pieces }개 남았는데 둘 수가 없어요.
dead-end-ahead = { $pieces ->
        [1] 마지막 조각을 없앨 수 없어요.
       *[other] 남은 조각 { $pieces }개를 다 없앨 수는 없어요.
    }
dead-end-since = { $what } { $number }수째에서 어긋났어요.
dead-end-always = 이 퍼즐은 처음부터 풀이가 없어요.
back-to-move = { $number }수째로
back-to-start = 처음으로
finish-puzzle-detail = { $game }
    수순은 사라져요. 이미 얻은 별은 남아요.

## Results

puzzle-solved = 풀었어요!
puzzle-perfect = 완벽해요!
puzzle-unsolved = 미해결
set-progress = { $set }: { $count }개 중 { $done }개 해결
next-puzzle = 다음 퍼즐

## How to play

how-page-learning = 퍼즐과 코치
how-puzzles = 보드 비우기
how-puzzles-text = 퍼즐에서는 새 보석이 안 나와요. 줄이 맞는다면 빈칸으로도 옮길 수 있어요.
how-par = 별 세 개
how-par-text = 풀면 하나, 가장 적은 수(최단)로 풀면 하나, 힌트 없이 풀면 하나. 무르기는 공짜예요.
how-review = 복기
how-review-text = 게임 후 코치가 수를 평가하고 더 좋은 수를 알려 줘요. 나올 보석은 코치도 몰라요.
how-practice = 연습
how-practice-text = 복기에서 찾은 뚜렷한 실수는 최선의 수를 찾을 때까지 ‘퍼즐’에 다시 나와요.

## The puzzles' names

puzzle-1-name = 피라미드
puzzle-2-name = 타일
puzzle-3-name = 조각배
puzzle-4-name = 계단
puzzle-5-name = 벽돌담
puzzle-6-name = 대문
puzzle-7-name = 시상대
puzzle-8-name = 컵
puzzle-9-name = 오두막
puzzle-10-name = 망루
puzzle-11-name = 양초
puzzle-12-name = 빗방울
puzzle-13-name = 체스 말
puzzle-14-name = 전나무
puzzle-15-name = 도토리
puzzle-16-name = 아이스크림
puzzle-17-name = 화산
puzzle-18-name = 폭포
puzzle-19-name = 등불
puzzle-20-name = 회오리
puzzle-21-name = 골짜기
puzzle-22-name = 티아라
puzzle-23-name = 파이프 오르간
puzzle-24-name = 성벽
puzzle-25-name = 소파
puzzle-26-name = 석탑
puzzle-27-name = 증기선
puzzle-28-name = 빌딩 숲
puzzle-29-name = 생일 케이크
puzzle-30-name = 모닥불
puzzle-31-name = 연
puzzle-32-name = 화살
puzzle-33-name = 술잔
puzzle-34-name = 종
puzzle-35-name = 방패
puzzle-36-name = 튤립
puzzle-37-name = 서양배
puzzle-38-name = 버섯
puzzle-39-name = 자물쇠
puzzle-40-name = 나뭇잎
puzzle-41-name = 로켓
puzzle-42-name = 검
puzzle-43-name = 연필
puzzle-44-name = 횃불
puzzle-45-name = 번개
puzzle-46-name = 등대
puzzle-47-name = 열쇠
puzzle-48-name = 닻
puzzle-49-name = 제트기
puzzle-50-name = 혜성
puzzle-51-name = 사과
puzzle-52-name = 딸기
puzzle-53-name = 풍선
puzzle-54-name = 컵케이크
puzzle-55-name = 데이지
puzzle-56-name = 호박
puzzle-57-name = 가마솥
puzzle-58-name = 무당벌레
puzzle-59-name = 태양
puzzle-60-name = 체리
puzzle-61-name = 눈동자
puzzle-62-name = 반지
puzzle-63-name = 물약
puzzle-64-name = 별
puzzle-65-name = 무지개
puzzle-66-name = 다이아몬드
puzzle-67-name = 나비
puzzle-68-name = 부채
puzzle-69-name = 눈송이
puzzle-70-name = 수정 구슬
puzzle-71-name = 돌탑
puzzle-72-name = 화분
puzzle-73-name = 모루
puzzle-74-name = 우물
puzzle-75-name = 눈사람
puzzle-76-name = 거북이
puzzle-77-name = 산
puzzle-78-name = 수도교
puzzle-79-name = 신전
puzzle-80-name = 성
puzzle-81-name = 고양이
puzzle-82-name = 유령
puzzle-83-name = 개구리
puzzle-84-name = 로봇
puzzle-85-name = 꽃게
puzzle-86-name = 거미
puzzle-87-name = 여우
puzzle-88-name = 부엉이
puzzle-89-name = 비행접시
puzzle-90-name = 해파리
puzzle-91-name = 하트
puzzle-92-name = 참나무
puzzle-93-name = 문어
puzzle-94-name = 트로피
puzzle-95-name = 펭귄
puzzle-96-name = 가면
puzzle-97-name = 풍뎅이
puzzle-98-name = 궁전
puzzle-99-name = 불사조
puzzle-100-name = 왕관의 보석
