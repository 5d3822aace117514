## Sending

share = Share
share-detail = A code is one line, to paste into any chat.
share-challenge = Copy a challenge
share-challenge-detail = “Beat { $score } on these gems”, with no moves
share-replay = Copy the replay
share-replay-detail = Every move, to watch
share-level = Copy the level
share-puzzle = Copy the puzzle
share-design-detail = To play from the start
share-file-detail = The replay, wherever you choose
notice-code-copied = The code is copied. A friend pastes it under Editor.
notice-no-file = No file was chosen.

## Receiving

notice-received = Received. Press its picture to play it.
notice-code-missing = There is no code on the clipboard. Copy a message with one in it: it begins with GF1-.
notice-code-cut = That code is cut short. Copy all of it.
notice-code-altered = That code has been altered, or a part of it is missing. Ask for it again.
notice-code-newer = That code is from a newer Gemfall. Update this one to open it.
notice-code-too-large = That code holds more than the limit of 16 MiB.

## Challenges

tip-challenge = A challenge! Your friend scored { $score } on these very gems. Can you beat that?
to-beat = Beat { $score }
challenge-won = Challenge won!
challenge-beaten = You beat their { $score } by { $gap }.
challenge-missed = { $gap } more would beat their { $score }.
