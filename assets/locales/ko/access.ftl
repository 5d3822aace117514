## Sight and speech, under Settings

access = 시각과 음성
access-detail = 화면 낭독기가 켜져 있으면 Gemfall이 음성으로 안내해요.
setting-text-size = 글자 크기
setting-speech = 음성
setting-cues = 소리 신호
detail-brief = 간단
detail-full = 상세
cues-detail = 신호를 켜면 색마다 다른 악기 소리가 나요. 열은 소리의 좌우로, 행은 음의 높낮이로 알려 줘요.
hear-color = { $color } 듣기
notice-text-size = 글자 크기: { $size }

## The language picker

language-detail = 번역은 AI 모델이 했어요. 고치는 방법은 설명서에 있어요.
notice-no-font = { $language } 글꼴이 없어 영어로 표시해요. Noto Sans CJK(fonts-noto-cjk)를 설치하고 Gemfall을 다시 시작하세요.

## The list of keys

keys = 키 (F1)
keys-detail = 방향키: 이동, Space나 Enter: 선택, Esc: 뒤로. 항목을 눌러 키를 바꿔요.
    { $system ->
        [mac] Cmd
       *[other] Ctrl
    } 키와 함께 Z는 무르기, Y는 되살리기, +와 -는 글자 크기예요.
keys-reset = 키 초기화
key-swap = 바꾸기(방향키 함께)
key-shift = Shift
key-control = Ctrl
key-read-neighbors = 주변 칸 읽기
key-read-row = 행 읽기
key-read-column = 열 읽기
key-read-status = 상태 읽기
key-read-summary = 요약 다시 듣기
key-next-special = 다음 특수 보석
key-next-goal = 다음 목표 조각
key-next-move = 다음 가능한 수
key-hint = 힌트
key-best-move = 최선의 수
key-new-game = 새 게임
key-pause = 멈춤
key-mute = 음소거
key-line = { $use }: { $key }
key-waiting = ‘{ $use }’에 쓸 새 키를 누르세요. 그대로 두려면 Esc를 누르세요.
key-refused = 문자, 숫자, 문장 부호나 F2부터 F10까지 쓸 수 있어요.
keys-were-reset = 키를 처음 상태로 되돌렸어요.
