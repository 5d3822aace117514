## My levels

editor = Editor
editor-detail = Make levels and puzzles, and open those of others
my-levels = My levels
own-level = Level
shelves = Which levels
shelf-own = Mine
shelf-received = Received
shelf-own-none = Paint a board, and the coach tells you at once whether it can be won, and how hard it is. Start from nothing, or from any level under Journey or Puzzles.
shelf-received-none = Has a friend sent you a code? Copy their whole message, and press Paste code. You can also drop a level's file on this window.
new-level = New level
new-puzzle = New puzzle
new-level-name = My level { $number }
new-puzzle-name = My puzzle { $number }
paste-code = Paste code
open-file = Open file
unnamed = Unnamed
draft-unfinished = unfinished
edit = Edit
copy = Copy
delete-level-question = Delete this level?
delete-level-detail = { $name }
    Its file goes for good.

## The editor's bar and tabs

mirror-off = Mirror: off
mirror-on = Mirror: on
copy-code = Copy code
save-file = Save as a file
tooltip-trial = Play it ({ $key-pause }). { $key-pause } brings you back.
tooltip-editor = Back to the editor ({ $key-pause })
back-to-editor = Back to the editor
trial = Trial
trial-not-kept = A trial is not saved or recorded.
editor-tabs = Part of the editor
tab-paint = Paint
tab-goals = Goals
tab-terms = Rules
tab-words = Name
field-name = Name
field-lesson = Lesson
field-lesson-hint = A lesson is one line of advice, shown under the board as play begins.
keys-editor = Arrows: move  ·  Space: paint  ·  Delete: erase  ·  [ and ]: brush  ·  { $key-pause }: play  ·  Esc: back
pad-editor = D-pad: move  ·  A: paint  ·  X: erase  ·  Y: next brush  ·  LB: undo  ·  Start: play

## Brushes

brush-gem = Gem, { $color }
brush-any-gem = Any gem
brush-row-blaster = Row blaster
brush-column-blaster = Column blaster
brush-bomb = Bomb
brush-prism = Prism
brush-stone-1 = Stone
brush-stone-2 = Hard stone
brush-key = Key
brush-hole = Hole
brush-frost-1 = Frost
brush-frost-2 = Thick frost
brush-shackle = Shackle
brush-moss = Moss
brush-fuse = Fuse
brush-guardian = Guardian
brush-conveyor-up = Conveyor, up
brush-conveyor-down = Conveyor, down
brush-conveyor-left = Conveyor, left
brush-conveyor-right = Conveyor, right
brush-erase = Eraser
hint-gem = Click or drag on the board. This gem starts there in every deal.
hint-puzzle-gem = Click or drag on the board. Build from the bottom up: nothing refills.
hint-any-gem = The deal chooses its colour. Frost and conveyors stay.
hint-special = It takes the colour of the gem there, or else of your last gem brush.
hint-hole = It breaks lines, but gems fall past it and blasts reach across.
hint-moss = It spreads after each move that clears none of it.
hint-guardian = It fills four cells and strikes back. Its strength is under Rules.
hint-conveyor = Drag to lay a belt. It follows your hand round corners.
hint-erase = It takes everything out of a cell.

## Goals and rules

dial-more = More: { $name }
dial-less = Less: { $name }
dial-all = All
dial-collect = Collect { $color } gems
dial-moves = Moves
dial-colors = Colours
dial-guardian-hits = Guardian's hits
dial-guardian-every = Moves per strike
dial-guardian-targets = Gems per strike
dial-weapon = It throws
dial-fuse-length = New fuses' length
dial-two-stars = Two stars at
dial-three-stars = Three stars at
weapon-moss = Moss
weapon-fuses = Fuses
weapon-shackles = Shackles

## The verdict

verdict-checking = Checking…
verdict-empty = An empty board
verdict-faulty = Cannot be played
verdict-won = Winnable: { $difficulty }
verdict-par = Solvable: par { $moves }
verdict-unsolvable = No solution
verdict-no-win = No win found
difficulty-gentle = gentle
difficulty-easy = easy
difficulty-fair = fair
difficulty-hard = hard
difficulty-brutal = brutal
finding-proof = Proven: the solver won { $won } of the { $deals } deals that it tried. Players only get deals that it has won.
finding-rare = A bot won it, but only on rare deals.
finding-fuses = A fuse runs out first. Lengthen the fuses, or make room to reach them.
finding-unmet = No game met this goal, even with 60 moves: { $goal }.
finding-stubborn = { $goal }: no game ever cleared the marked cells, even with 60 moves.
finding-short = The goals can be met, but it takes more moves.
finding-par = Proven: no shorter solution exists.
finding-unsolvable = Proven: every order of moves leaves a piece behind. A colour needs three gems at least.
finding-too-deep = It has too many positions to search at once. Take some pieces away.
fault-color = The level uses { $color }, which its colours lack. Raise Colours under Rules.
fault-run = The marked gems are in line already, and would clear before the first move.
fault-undealable = Any gem in one of the marked cells would make a line.
fault-no-goal = It asks for nothing. Set something under Goals.
fault-no-room = The marked cells leave no room for a move that lines up three.
fault-key-at-exit = The marked key starts at its exit. Put it higher up.
fault-spare-keys = The board has more keys than the goal asks for. Raise it under Goals.
fault-unserved = A goal asks for something that the board does not have.
fault-lone-conveyor = The marked conveyor joins no other. A belt needs two cells at least.
fault-conveyors-merge = Two conveyors lead into one cell, and only one may.
fault-floating = The marked pieces would fall. Fill the cells under them.
fault-no-piece = Paint some gems along the bottom, and the solver looks for a way to clear them all.
fault-in-file = Its file has a mistake: { $cause }
bot-steady = A steady bot wins
bot-careless = Random moves win
suggest-moves = A fair limit is { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
suggest-stars = Stars at { $two } and { $three }
suggest-no-moves = No move limit to suggest
suggest-no-stars = No star scores to suggest
use = Use
use-moves = Use the suggested move limit
use-stars = Use the suggested star scores
solution = Solution: { $moves }
solution-step = Move { $number } of { $count }: { $move }
solution-none = Its solution will appear here.
step-solution = Step through it
