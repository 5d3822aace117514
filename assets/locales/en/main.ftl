## Title

continue = Continue
all-saved = Saved ({ $count })
start = Start
start-detail = Classic: plain match three, no specials
zen-detail = Specials, no end
timed-detail = A 90-second rush
ascent-detail = 20 floors of charms
daily-done = Done for today
streak = { $days }-day streak
streak-none = Play today to start a streak
colors = { $count } colours
colors-caption = Colours
color-count = Number of colours
profile = Profile
how-to = How to play
settings = Settings
quit = Quit

## Words on several screens

mode-classic = Classic
mode-zen = Zen
mode-timed = Timed
mode-daily = Daily
mode-journey = Journey
mode-ascent = Ascent
level = Level { $number }
stage = Stage { $number }
world-dusk = Amethyst Dusk
world-meadow = Firefly Meadow
world-glacier = Aurora Glacier
world-canyon = Ember Canyon
world-depths = Sunken Vault
world-citadel = Starlit Citadel
world-grove = Tangled Grove
world-harbor = Firework Harbour
world-engine = The Dawn Engine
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

moves-left = Moves left
move = Move
board = Board
score = Score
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
end-game = End game
to-next-stage = { $points } to the next stage
target = Target
stage-full = Stage complete!
tooltip-hint = Hint ({ $key-hint })
tooltip-best-move = Best move ({ $key-best-move })
tooltip-undo = Undo ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = Redo ({ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = New game ({ $key-new-game })
tooltip-pause = Pause (Esc)
tooltip-play = Play or pause ({ $key-pause })
goal-score = Reach the score
goal-collect = Collect gems
goal-frost = Clear the frost
goal-stones = Break the stones
goal-shackles = Break the shackles
goal-keys = Bring down the keys
goal-moss = Clear the moss
goal-fuses = Put out the fuses
goal-guardian = Defeat the guardian
goal-moves = { $moves ->
        [one] in 1 move
       *[other] in { $moves } moves
    }
praise-1 = Lovely!
praise-2 = Splendid!
praise-3 = Dazzling!
praise-4 = Magnificent!
praise-5 = Legendary!
pairing-cross = Crossfire!
pairing-wide-cross = Broadside!
pairing-two-bombs = Earthquake!
pairing-prism-gem = Thunderbolt!
pairing-prism-blaster = Starfall!
pairing-prism-bomb = Firestorm!
pairing-two-prisms = Supernova!
callout-finale-bonus = Finale bonus
callout-moves-left = { $moves ->
        [one] Last move!
       *[other] { $moves } moves left!
    }
callout-victory = Victory!
callout-finale = { $moves ->
        [one] Finale: 1 move to spare
       *[other] Finale: { $moves } moves to spare
    }
callout-shuffle = No moves: shuffling
three-stars = Brilliant win!
callout-won = Level complete!
callout-out-of-moves = Out of moves
callout-stuck = No way on
callout-fuse = A fuse ran out
callout-time-up = Time's up!
callout-finished = Game finished
tip-shuffled = No move was left, so the gems were shuffled. It cost you nothing.
tip-fire-special = Now set it off: this move fires a special.
tutorial-swap = Swap the two marked gems to line up three of a kind. Click one and then the other, or drag.
tutorial-chain = When falling gems line up by themselves, that is a chain. Each link scores more.
tutorial-hint = Stuck? Hint is free. Every move is saved, so stop whenever you like.

## Questions, before what cannot be taken back

undo-question = Take back that move?
best-move-question = Ask the coach?
unrank-game = This game will be unranked: it cannot enter your top ten. Hint is free.
unrank-level = A win in this try will earn silver stars, not gold. Hint is free.
start-over-question = Start over?
start-over = Start over
start-over-kept = This try stays among your saved games, on the main menu.
start-over-daily = Only a Daily's first try is ranked. This one stays saved, but loses its rank too if a retry shows you gems that it has not reached.
spoiler-question = Open this game?
spoiler-open = Open it
spoiler-daily = It shows the gems of the Daily for { $date }. If you see them first, your own try is unranked.
spoiler-saved = It has the same gems as one of your unfinished games. If you see further here, that game is unranked.
delete = Delete
delete-name = Delete: { $game }
delete-question = Delete this game?
delete-detail = { $game }
    Its record and its moves go for good. Any stars and badges that it won stay.
delete-daily-detail = { $game }
    Its record and its moves go for good, and so may its day in your streak.
quit-unsaved-question = Quit without saving?
quit-unsaved-detail = Your latest changes cannot be saved: { $cause }. Make room or mend the folder, and they are saved within seconds.
quit-anyway = Quit anyway

## Prompts

keys-menu = Arrows: move  ·  Enter: choose  ·  Esc: back  ·  F1: keys
keys-board = Arrows: move  ·  Space, then an arrow: swap  ·  { $key-hint }: hint  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }: undo  ·  F1: keys
pad-menu = D-pad: move  ·  A: choose  ·  B: back
pad-board = D-pad: move  ·  A, then D-pad: swap  ·  X: hint  ·  LB: undo  ·  Start: pause

## Pause

paused = Paused
resume = Resume
restart = Restart
moves-to-go = { $moves ->
        [one] 1 move left
       *[other] { $moves } moves left
    }
pause-saved = Every move is saved, so you can leave at any time.
pause-no-move = Your game is saved once you make a move.
pause-recorded = This game's result is already saved.
pause-unsaved = Your latest changes are not saved yet.

## Results

points-a-move = Points per move
longest-chain = Longest chain
specials-made = Specials made
personal-best = Personal best: { $best }
still-needed = Still needed
so-close = So close!
closeness = { $percent }% of the way
new-record = New record!
new-best = New best!
stage-reached = Stage { $stage } reached
top-ten = Top ten!
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
next-medal = Next medal at { $score }
try-again = Try again
claim-relic = Claim the relic
claim-crown = Claim the crown
level-given-up = Level not cleared
next-star = { $points } more points would win the next star.
stars-assisted = Won with help, so these stars are silver.
stars-rehearsed = You had seen these gems before, so these stars are silver.
stars-chosen-seed = Its seed was chosen, so these stars are silver.
stars-after-loss = Gems seen before win silver stars
streak-needs-every-move = A Daily counts for the streak once every move is played.
place-first = { $merit } beats your old best, { $old }.
place = Number { $place } in your top ten: { $merit }.
moves-played = Moves played
more = More
place-only = Your first record. Now beat it.
unranked = Unranked
silver-stars = Silver stars
not-won = Not won
unranked-file = Not ranked: it came from a file.
unranked-seed = Not ranked: its seed was chosen.
unranked-locked = Not counted: the Journey has not reached this level.
unranked-retry = Not ranked: you had seen these gems before.
unranked-second-try = Not ranked: it was taken up from a review.
unranked-undo = Not ranked: undo was used.
unranked-best-move = Not ranked: Best move was used.
unranked-rebuilt = Not ranked: its record was lost, and rebuilt from its moves.
unranked-short = Not ranked: that takes { $moves } moves or more.
play-again = Play again
keep-playing = Keep playing
next-level = Next level
same-gems = Same gems
show-me = Show me
review = Review
watch = Watch
export = Export
map = Map

## Records

records-search = Search by mode, level, score or date
records-none-found = No game matches that search.
records-none = No games here yet.
records-none-endless = No games here yet. Finish one of { $moves } moves or more.

## Journey

chapter-of = Chapter { $number } of { $count }
previous-chapter = Previous chapter
next-chapter = Next chapter
locked = Locked
play-level = Play
win-first = Win level { $level } first
gate-to = Gate to { $world }
gate-to-dawn = Door to the dawn
gate-shut = Win level { $level } to open it.
chapter-complete = Chapter complete!
journey-complete = Journey complete!
onward = Onward
back-to-map = Back to the map
chapter-1-relic = The Firefly Emerald
chapter-1-story = It has lit the meadow for a thousand summers. Now it lights your way north, to the ice.
chapter-2-relic = The Snow Star
chapter-2-story = The glacier gives it up with a sigh. Beyond the pass, the sky is red with embers.
chapter-3-relic = The Ember Ruby
chapter-3-story = It is still warm from the volcano. The river leads down from here, and under the sea.
chapter-4-relic = The Kraken's Pearl
chapter-4-story = The kraken lets you have it, this once. One light is left to find, high in the citadel.
chapter-5-relic = The Crown of Stars
chapter-5-story = The five lights are home, and the crown is yours. But no morning comes: three guardians are holding back the dawn.
chapter-6-relic = The Heartseed
chapter-6-story = The golem sleeps at last, and the forest lets you through. Far below, fireworks bloom over the water.
chapter-7-relic = The Dragon's Spark
chapter-7-story = The dragon bows, and gives you its last spark. It is just enough to light the engine above the clouds.
chapter-8-relic = The Morning Sun
chapter-8-story = The owl folds its wings, the great wheel turns, and up comes the sun. Good morning, and thank you for playing.
with-help = { $stars } with help
stars-count = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }

## Settings

setting-effects = Effects volume
setting-music = Music volume
setting-mute = Mute ({ $key-mute })
setting-speed = Animation speed
setting-reduced-motion = Reduced motion
setting-high-contrast = High contrast
setting-idle-hint = Hint after idling
setting-fullscreen = Fullscreen ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Language
settings-sound = Sound
settings-picture = Picture
settings-general = General
on = On
off = Off
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
language-system = System

## How to play

how-page-basics = How to play
how-page-specials = Making specials
how-page-blasts = Firing specials
how-page-modes = Modes
how-page-levels = In the Journey
how-page-acting = They fight back
how-swap = Line up three
how-swap-text = Click two neighbours, or drag one, to swap them. Three or more alike in a row or column clear.
how-chain = Build chains
how-chain-text = A gem is worth 10 points. Lines that form as gems fall score double, then triple, and so on.
how-help = Ask for help
how-help-text = Hint is free. Undo and Best move are there too, but leave the game unranked.
how-keys = Keyboard and gamepad
how-keys-text = Move with the arrows or WASD. Press Space (or A on a pad), then a direction, to swap.
how-blaster = Blaster
how-blaster-text = Four in a line make one. Classic has no specials.
how-bomb = Bomb
how-bomb-text = An L, a T or a cross makes one.
how-prism = Prism
how-prism-text = Five in a line make one.
how-row = Match a blaster
how-row-text = It clears the row or column that its stripes run along.
how-square = Match a bomb
how-square-text = It clears the square around it.
how-color = Swap a prism
how-color-text = It takes every gem of the colour that you swap it with.
how-combine = Combinations
how-combine-text = Swap two specials for a far bigger blast. Try every pair.
how-endless = Classic and Zen
how-endless-text = Fill the bar to reach a new stage, for as long as you like. Zen adds specials. More colours are harder.
how-timed = Timed
how-timed-text = Score all you can in 90 seconds, for a medal. The clock starts with your first move.
how-daily = Daily
how-daily-text = Thirty moves, with the same gems for everyone that day, and three medals to aim for.
how-journey = Journey
how-journey-text = 96 levels, and every deal can be won. Stars won with help, or on gems seen before, are silver.
how-frost = Frost
how-frost-text = Clear a gem on top of it to wear away one layer.
how-stones = Stones
how-stones-text = They fall, but cannot be swapped. Clear gems beside them, or blast them.
how-shackled = Shackled gems
how-shackled-text = They stay put until you match or blast them. Other gems fall past.
how-key = Keys
how-key-text = Nothing destroys them. Clear the gems below to bring them to the bottom.
how-moss = Moss
how-moss-text = Clear gems beside it. After a move that clears none, it grows where it has sprouted.
how-fuses = Fuses
how-fuses-text = Clear the gem before its number reaches zero, or the level is lost.
how-conveyors = Conveyors
how-conveyors-text = After each move they carry their pieces one cell along. Lines that they make count.
how-guardian = Guardians
how-guardian-text = Clear gems beside one to hit it. When its number runs out, it strikes the marked gems.

## Notices

notice-damaged = A damaged file was set aside as { $path }. Its last good copy is used, if there was one.
notice-newer = A file from a newer Gemfall was set aside, untouched, as { $path }.
notice-cannot-read = Cannot read { $path }: { $cause }
notice-cannot-write = Cannot save: { $cause }. You can play on, and saving is tried again every few seconds.
notice-all-written = Saving works again. Nothing was lost.
notice-cannot-export = Cannot export: { $cause }
notice-game-kept = Your last game is saved. The main menu brings it back.
notice-settings-reset = { $count ->
        [one] The setting { $keys } was not understood, and is back at its default.
       *[other] The settings { $keys } were not understood, and are back at their defaults.
    }
notice-records-rebuilt = { $count ->
        [one] 1 game was missing from your records, and is listed again.
       *[other] { $count } games were missing from your records, and are listed again.
    }
notice-cannot-open = Cannot open that game: { $cause }
notice-exported = Exported to { $path }
notice-muted = Sound is off. { $key-mute } turns it back on.
notice-unmuted = Sound is on.
notice-no-deal = No deal of this level that can be won was found.
notice-no-win = No way to win with these gems was found.

## When the game cannot go on. These are shown in a terminal or a message box.

failure-display = { $system ->
        [linux] Cannot open a window. Run Gemfall in an X11 or Wayland desktop (DISPLAY or WAYLAND_DISPLAY must be set).
            On Debian or Ubuntu it needs: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] Cannot open a window. Start Gemfall from your desktop, and not from a remote shell or a service.
    }
failure-graphics = { $system ->
        [windows] No graphics driver works. Get the latest one from Windows Update, or from the maker of your graphics card.
        [mac] No graphics device works. Gemfall needs Metal: restart your Mac, and update macOS.
       *[linux] No graphics driver works. Install or update one for Vulkan or OpenGL.
            On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Sorry, Gemfall has crashed.
failure-saved = Every move is saved.
failure-unsaved = Your latest moves could not be saved.
failure-cause = Cause: { $cause }
failure-log = The details are in { $path }
failure-no-log = No log could be written: { $cause }
