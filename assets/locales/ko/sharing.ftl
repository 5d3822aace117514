## Sending

share = 공유
share-detail = 코드는 한 줄이라 어느 채팅에나 붙일 수 있어요.
share-challenge = 도전장 복사
share-challenge-detail = “이 보석으로 { $score }점 넘기”, 수순은 비밀
share-replay = 리플레이 복사
share-replay-detail = 모든 수를 볼 수 있어요
share-level = 레벨 복사
share-puzzle = 퍼즐 복사
share-design-detail = 처음부터 해 볼 수 있어요
share-file-detail = 리플레이를 원하는 곳에
notice-code-copied = 코드를 복사했어요. 친구가 ‘편집기’에 붙이면 돼요.
notice-no-file = 파일을 고르지 않았어요.

## Receiving

notice-received = 받았어요. 그림을 누르면 시작해요.
notice-code-missing = 클립보드에 코드가 없어요. ‘GF1-’ 코드가 든 메시지를 복사하세요.
notice-code-cut = 코드가 잘렸어요. 끝까지 복사하세요.
notice-code-altered = 코드가 바뀌었거나 일부가 빠졌어요. 다시 보내 달라고 하세요.
notice-code-newer = 새 버전 Gemfall의 코드예요. 열려면 업데이트하세요.
notice-code-too-large = 코드 내용이 16 MiB 한도를 넘어요.

## Challenges

tip-challenge = 도전장이 왔어요! 친구가 이 보석으로 { $score }점을 냈어요. 넘어 볼까요?
to-beat = { $score }점 넘기
challenge-won = 도전 성공!
challenge-beaten = 친구의 { $score }점을 { $gap }점 차로 이겼어요.
challenge-missed = { $gap }점만 더 내면 친구의 { $score }점을 넘어요.
