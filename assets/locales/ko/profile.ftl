## Tabs

overview = 요약
badges = 배지
collection = 컬렉션
top-tens = 톱 10
history = 기록
which-mode = 모드
all-modes = 전체

## Overview

games-played = 게임
best-chain = 최장 연쇄
specials-count = 특수 보석
gems-cleared = 보석
combinations-made = 조합
bests = 최고 기록
not-played = 기록 없음
within-reach = 달성 임박
every-badge-won = 모든 배지를 골드로 모았어요.
next-title = 다음: { $title }
title-1 = 새내기
title-2 = 채굴꾼
title-3 = 세공사
title-4 = 보석 장인
title-5 = 보석 명장
title-6 = 전설
a-move = { $points }점/수
floors-cleared = 돌파한 층
games-count = { $games }판
chart-trend = — 추세
form-none = { $mode } 게임을 끝내면 여기에 점수 그래프가 나와요.
form-none-endless = { $mode }에서 { $moves }수 이상 두고 끝내면 여기에 점수 그래프가 나와요.
play-mode = { $mode } 시작

## Collection

gem-sets = 배지로 여는 보석 세트
endless-world = 여정의 별로 여는 클래식과 젠의 세계
world-by-stage = 차례대로
gems-jewels = 보석
gems-sweets = 달콤한 간식
gems-glass = 색유리
gems-starlight = 별빛
price-stars = 별 { $share }
price-grades = 배지 별 { $share }

## Announcements

new-gems = 새 보석 세트: { $name }
new-world = 새 세계: { $name }
find-prize = 프로필의 ‘컬렉션’에서 고르세요.
new-badges = 배지 { $count }개 획득
find-badges = 프로필에서 확인하세요.
badge-earned = 배지 획득: { $task }

## Badges

grade-bronze = 브론즈
grade-silver = 실버
grade-gold = 골드
for-grade = { $grade } 조건: { $task }
badge-chain = 연쇄 반응
badge-chain-task = ×{ $count } 연쇄 일으키기
badge-avalanche = 눈사태
badge-avalanche-task = 한 수로 보석 { $count }개 없애기
badge-hoard = 보물 더미
badge-hoard-task = 보석 { $count }개 없애기
badge-blasters = 대포 장인
badge-blasters-task = 블래스터 { $count }개 만들기
badge-bombs = 화약의 달인
badge-bombs-task = 폭탄 { $count }개 만들기
badge-prisms = 무지개 공방
badge-prisms-task = 프리즘 { $count }개 만들기
badge-breaker = 격파왕
badge-breaker-task = 서리, 돌, 족쇄 { $count }회 타격하기
badge-crossfire = 십자포화
badge-crossfire-task = 블래스터끼리 { $count }회 조합하기
badge-broadside = 일제 사격
badge-broadside-task = 블래스터와 폭탄 { $count }회 조합하기
badge-earthquake = 대지진
badge-earthquake-task = 폭탄끼리 { $count }회 조합하기
badge-thunderbolt = 낙뢰
badge-thunderbolt-task = 프리즘과 일반 보석 { $count }회 조합하기
badge-starfall = 유성우
badge-starfall-task = 프리즘과 블래스터 { $count }회 조합하기
badge-firestorm = 화염 폭풍
badge-firestorm-task = 프리즘과 폭탄 { $count }회 조합하기
badge-supernova = 초신성
badge-supernova-task = 프리즘끼리 { $count }회 조합하기
badge-wanderer = 나그네
badge-wanderer-task = 클래식이나 젠에서 { $count }단계 도달하기
badge-sprinter = 날쌘돌이
badge-sprinter-task = 스피드에서 메달 { $count }개 따기
badge-regular = 단골손님
badge-regular-task = 데일리 { $count }회 끝내기
badge-streak = 개근상
badge-streak-task = 데일리 { $count }일 연속 끝내기
badge-sunrise = 금빛 새벽
badge-sunrise-task = 데일리에서 금메달 { $count }개 따기
badge-stars = 별바라기
badge-stars-task = 여정에서 금별 { $count }개 얻기
badge-gilded = 금빛 페이지
badge-gilded-task = { $count }개 장의 별을 모두 금별로 채우기
badge-crown = 대관식
badge-crown-task = 여정의 레벨 { $count }개 모두 깨기
badge-climber = 등반가
badge-climber-task = 한 번의 등반에서 { $count }층 돌파하기
badge-collector = 수집가
badge-collector-task = 서로 다른 부적 { $count }개 고르기
badge-summit = 정상 정복자
badge-summit-task = 등반에서 정상에 { $count }회 오르기
badge-riddler = 해결사
badge-riddler-task = 퍼즐 { $count }개 풀기
badge-perfectionist = 완벽주의자
badge-perfectionist-task = 힌트 없이 퍼즐 { $count }개 최단으로 풀기
badge-scholar = 모범생
badge-scholar-task = 연습 문제 { $count }개에서 최선의 수 찾기
