## The sets

mode-puzzle = Puzzle
mode-puzzles = Puzzles
puzzles-detail = 100 pictures, no luck
puzzles-solved = { $count } of 100 solved
daily-puzzle = Daily puzzle
puzzle = Puzzle { $number }
par = Par { $moves }
previous-set = Previous set
next-set = Next set
set-order = Order
set-order-lesson = Clear every gem. No new ones fall, so think which line must go first.
set-gravity = Gravity
set-gravity-lesson = Gems that fall can line up by themselves. Let the fall do the work.
set-sidestep = Sidestep
set-sidestep-lesson = A gem can move into an empty cell, if it makes a line there.
set-restraint = Restraint
set-restraint-lesson = Four in a line look good, but here they leave gems stranded.
set-blasters = Blasters
set-blasters-lesson = Make a four. Its blaster takes the gems that no line can.
set-bombs = Bombs
set-bombs-lesson = Make an L or a T, and let its bomb take the gems that fit no line.
set-prisms = Prisms
set-prisms-lesson = A prism takes a whole colour. Choose which, and when.
set-stones = Stones
set-stones-lesson = Stones must go too. Clear a gem beside one to hit it.
set-combinations = Combinations
set-combinations-lesson = Bring two specials together. Their blast starts where you drag to.
set-masterworks = Masterworks
set-masterworks-lesson = Eight moves or more, with everything that you have learned.

## In play

goal-pieces = Clear the board
moves-made = Moves
pieces-left = { $pieces ->
        [0] Cleared!
        [one] 1 piece left to clear
       *[other] { $pieces } pieces left to clear
    }
merit-clear = Clear it all
merit-solved = Solved
merit-in-par = On par
merit-no-hint = No hint
tooltip-puzzle-hint = The next right move, for a star ({ $key-hint })
tooltip-restart = Restart ({ $key-new-game })
tooltip-mode-puzzles = All puzzles
tip-coach-puzzle = { $moves ->
        [one] This move clears the board.
       *[other] Play this, and the board can be cleared in { $moves } moves from here.
    }
tip-coach-too-large = This puzzle has too many ways to go for me to find the right one.
dead-end = Dead end
dead-end-stuck = { $pieces ->
        [one] 1 piece is
       *[other] { $pieces } pieces are
    } left, and no move can be made.
dead-end-ahead = The { $pieces ->
        [one] last piece
       *[other] { $pieces } pieces that are left
    } cannot all be cleared.
dead-end-since = { $what } It went wrong at move { $number }.
dead-end-always = This puzzle has no solution, even from its start.
back-to-move = Back to move { $number }
back-to-start = Back to the start
finish-puzzle-detail = { $game }
    Its moves are dropped. Any stars that it has won stay.

## Results

puzzle-solved = Solved!
puzzle-perfect = Perfect!
puzzle-unsolved = Not solved
set-progress = { $set }: { $done } of { $count } solved
next-puzzle = Next puzzle

## How to play

how-page-learning = Puzzles and the coach
how-puzzles = Clear the board
how-puzzles-text = No new gems fall in a puzzle. A gem can move into an empty cell, if it makes a line there.
how-par = Three stars
how-par-text = One for solving, one for par, which is the fewest moves, and one for no hint. Undo is free.
how-review = Review
how-review-text = After a game, the coach grades each move and shows a better one. It cannot see the gems to come.
how-practice = Practice
how-practice-text = A review's clearest misses come back under Puzzles, until you find the best move.
