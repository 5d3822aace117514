## Title

continue = Continue
all-saved = Saved ({ $count })
start = Start
start-detail = Classic: just you and the gems
zen-detail = No rush
timed-detail = 90 seconds
daily-detail = 30 moves
streak = { $days }-day streak
colors = { $count } colours
color-count = Number of colours
records = Records
how-to = How to play
settings = Settings
quit = Quit

## Words on several screens

mode-classic = Classic
mode-zen = Zen
mode-timed = Timed
mode-daily = Daily
mode-journey = Journey
level = Level { $number }
back = Back
previous = ‹  Previous
next = Next  ›
previous-page = Previous page
next-page = Next page
cancel = Cancel
dismiss = OK
main-menu = Main menu
pair = { $first } · { $second }
points = { $score } points
per-move = { $points } per move
moves-count = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## Unfinished games

saved-title = Unfinished games
saved-none = Every game is finished.
saved-summary = { $game } · { $score } points · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
finish-saved = End it
finish-saved-name = End it: { $game }
finish-saved-question = End this game?
finish-saved-detail = { $game }
    It goes to your records as it stands, and cannot be continued.

## In play

moves = Moves
moves-left = Moves left
move = Move
time = Time
goals = Goals
board = Board
score = Score
par = Par
points-a-move = Points per move
best-short = Best: { $best }
chain = Chain ×{ $chain }
hint = Hint
best-move = Best move
undo = Undo
redo = Redo
new-game = New game
pause = Pause
skip = Skip
play = Play
step = Step
step-back = Step back
close = Close
callout-shuffle = No moves: shuffling
callout-won = Level complete!
callout-out-of-moves = Out of moves
callout-stuck = No way on
callout-time-up = Time's up!
callout-finished = Game finished
tip-shuffled = No move was left, so the gems were shuffled. It cost you nothing.
tip-best-move = Best move: it { $reason }.
tutorial-swap = Swap the two marked gems to line up three of a kind. Click one and then the other, or drag.
tutorial-chain = When falling gems line up by themselves, that is a chain. Each link scores more.
tutorial-hint = Stuck? Hint is free. Every move is saved, so stop whenever you like.

## What a move does

reason-wins = wins the level
reason-combines = sets off a combination
reason-prism = makes a prism
reason-bomb = makes a bomb
reason-blaster = makes a blaster
reason-fires = fires a special
reason-frost = wears away frost
reason-stones = hits a stone
reason-shackles = breaks a shackle
reason-keys = brings a key down
reason-collects = collects goal gems
reason-chain = starts a chain
reason-clears = clears { $gems } with the best outlook

## Prompts

keys-menu = Arrows: move  ·  Enter: choose  ·  Esc: back
keys-board = Arrows: move  ·  Space, then an arrow: swap  ·  H: hint  ·  Ctrl+Z: undo  ·  Esc: pause
pad-menu = D-pad: move  ·  A: choose  ·  B: back
pad-board = D-pad: move  ·  A, then D-pad: swap  ·  X: hint  ·  LB: undo  ·  Start: pause

## Pause

paused = Paused
resume = Resume
restart = Restart
finish = Finish and see results
pause-saved = Every move is saved. Continue brings you back.

## Results

longest-chain = Longest chain
specials-made = Specials made
personal-best = Personal best: { $best }
none-yet = none yet
par-is = Par: { $score }
still-needed = Still needed
level-given-up = Level not cleared
next-star = The next star is at { $score }.
stars-assisted = Won with help, so these stars are silver.
place-first = A new personal best: { $merit }!
place = Number { $place } in your top ten: { $merit }.
unranked = Unranked
unranked-file = Not ranked: it came from a file.
unranked-seed = Not ranked: its seed was chosen.
unranked-locked = Not counted: the Journey has not reached this level.
unranked-retry = Not ranked: only a Daily's first try is.
unranked-second-try = Not ranked: it was taken up from a review.
unranked-undo = Not ranked: undo was used.
unranked-best-move = Not ranked: Best move was used.
unranked-short = Not ranked: that takes { $moves } moves or more.
play-again = Play again
next-level = Next level
same-gems = Same gems again
new-gems = New gems
show-me = Show me
review = Review
watch = Watch
export = Export
map = Map

## Review

review-working = The coach is looking…
accuracy = Accuracy { $percent }%
review-all = over { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
review-last = over the last { $moves } moves
luck = Luck { $percent }%
luck-detail = { $points } points, { $expected } expected
chart-legend = Each bar is a move: gold is yours, and the whole bar is the coach's.
review-flawless = The coach found nothing better than what you played.
costly-move = Move { $number }: –{ $cost } pts
costly-moves = Costliest moves
played-move = Your move
better-move = Better: { $reason }
try-from-here = Try from here

## Records

all-games = All games
streak-long = Daily streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
records-search = Search by mode, level, score or date
records-none-found = No game matches that search.
records-none = No games here yet.
records-none-endless = No games here yet. Finish one of { $moves } moves or more.

## Journey

chapter-of = Chapter { $number } of { $count }
with-help = won with help
stars-count = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
chapter-1 = Firefly Meadow
chapter-2 = Aurora Glacier
chapter-3 = Ember Canyon
chapter-4 = Sunken Vault
chapter-5 = Starlit Citadel

## Settings

setting-effects = Effects volume
setting-music = Music volume
setting-mute = Mute (M)
setting-speed = Animation speed
setting-reduced-motion = Reduced motion
setting-high-contrast = High contrast
setting-idle-hint = Hint after idling
setting-fullscreen = Fullscreen (F11)
setting-language = Language
on = On
off = Off
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
language-system = System
language-english = English
language-chinese = Chinese

## How to play

how-page-basics = How to play
how-page-specials = Specials
how-page-modes = Modes
how-page-levels = In the Journey
how-swap = Line up three
how-swap-text = Click two neighbours, or drag one, to swap them. Three or more alike in a row or column clear.
how-chain = Build chains
how-chain-text = A gem is worth 10 points. Lines that form as gems fall score double, then triple, and so on.
how-help = Ask for help
how-help-text = Hint is free. Undo and Best move are there too, but leave the game unranked.
how-keys = Keyboard and gamepad
how-keys-text = Move with the arrows or WASD. Press Space (or A on a pad), then a direction, to swap.
how-blaster = Blaster
how-blaster-text = Four in a line make one. Match it to clear the row or column that its arrows show.
how-bomb = Bomb
how-bomb-text = An L, T or cross makes one. Match it to clear the square around it.
how-prism = Prism
how-prism-text = Five in a line make one. Swap it with any gem to clear that whole colour.
how-combine = Combinations
how-combine-text = Swap two specials for a far bigger blast. Classic has no specials.
how-endless = Classic and Zen
how-endless-text = Play as long as you like, and finish from the pause menu. Zen adds specials. More colours are harder.
how-timed = Timed
how-timed-text = Score all you can in 90 seconds. The clock starts with your first move.
how-daily = Daily
how-daily-text = Thirty moves, with the same gems for everyone that day. Par is the coach's score.
how-journey = Journey
how-journey-text = Sixty levels, and every deal can be won. Stars won with help are silver.
how-frost = Frost
how-frost-text = Clear a gem on top of it to wear away one layer.
how-stones = Stones
how-stones-text = They fall, but cannot be swapped. Clear gems beside them, or blast them.
how-shackled = Shackled gems
how-shackled-text = They stay put until you match or blast them. Other gems fall past.
how-key = Keys
how-key-text = Nothing destroys them. Clear the gems below to bring them to the bottom.

## Notices

notice-damaged = A damaged file was set aside as { $path }. Its last good copy is used, if there was one.
notice-newer = A file from a newer Gemfall was set aside, untouched, as { $path }.
notice-cannot-read = Cannot read { $path }: { $cause }
notice-cannot-write = Cannot save: { $cause }. You can play on, and saving is tried again with each move.
notice-cannot-open = Cannot open that game: { $cause }
notice-exported = Exported to { $path }
notice-muted = Sound is off. M turns it back on.
notice-unmuted = Sound is on.
notice-no-deal = No deal of this level that can be won was found.
notice-no-win = No way to win with these gems was found.
notice-no-chinese-font = No Chinese font is installed, so Gemfall is in English. Install Noto Sans CJK (fonts-noto-cjk) and start it again.
