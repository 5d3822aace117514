## Sight and speech, under Settings

access = Sight and speech
access-detail = Gemfall speaks through your screen reader whenever one is running.
setting-text-size = Text size
setting-speech = Speech
setting-cues = Sound cues
detail-brief = Brief
detail-full = Full
cues-detail = With cues, each colour has its own instrument. The column sounds from left to right, and a higher row has a higher note.
# $color is one of the piece- colours.
hear-color = Hear { $color }
notice-text-size = Text size: { $size }

## The language picker

language-detail = A model wrote the translations. The manual says how to correct one.
notice-no-font = No font for { $language } is installed, so Gemfall is in English. Install Noto Sans CJK (fonts-noto-cjk) and start it again.

## The list of keys

keys = Keys (F1)
keys-detail = Arrows move, Space or Enter chooses, and Esc goes back. { $system ->
        [mac] Cmd
       *[other] Ctrl
    } with Z undoes, with Y redoes, and with + or - sizes the text. Press a line to change its key.
keys-reset = Reset keys
key-swap = Swap, with an arrow
key-shift = Shift
key-control = Ctrl
key-read-neighbors = Read the neighbours
key-read-row = Read the row
key-read-column = Read the column
key-read-status = Read the status
key-read-summary = Repeat the summary
key-next-special = Next special
key-next-goal = Next goal piece
key-next-move = Next legal move
key-hint = Hint
key-best-move = Best move
key-new-game = New game
key-pause = Pause
key-mute = Mute
# $use is one of the key- messages above, and $key is what is printed on a key.
key-line = { $use }: { $key }
key-waiting = Press the new key for “{ $use }”, or Esc to keep the old one.
key-refused = Use a letter, a digit, a punctuation mark, or F2 to F10.
keys-were-reset = The keys are back as they were at first.
