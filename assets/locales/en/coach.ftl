## What a move is sure to do. Each follows "it".

fact-wins = wins on the spot
fact-floor = clears the floor
fact-cross = combines two blasters
fact-wide-cross = combines a blaster and a bomb
fact-two-bombs = combines two bombs
fact-prism-gem = fires a prism at a whole colour
fact-prism-blaster = combines a prism and a blaster
fact-prism-bomb = combines a prism and a bomb
fact-two-prisms = combines two prisms
fact-makes = makes a { $power }
fact-fires = fires a { $power }
fact-chains = starts a chain of { $gems } more gems
fact-defuses = puts out a fuse that is down to { $left }
fact-halts-moss = keeps the moss from growing
fact-clears = clears { $count } { $count ->
        [one] piece
       *[other] pieces
    } for { $points } points
fact-clears-color = clears { $count } { $color } { $count ->
        [one] gem
       *[other] gems
    } for { $points } points
last-collect = collects the last { $color } gems needed
last-frost = melts the last frost
last-stones = breaks the last stone
last-shackles = breaks the last shackle
last-keys = brings the last key home
last-moss = clears the last moss
last-fuses = puts out the last fuse needed
last-guardian = fells the guardian
work-collect = collects { $count } { $color } { $count ->
        [one] gem
       *[other] gems
    }
work-frost = melts { $count } { $count ->
        [one] layer
       *[other] layers
    } of frost
work-stones = { $count ->
        [one] hits a stone
       *[other] hits stones { $count } times
    }
work-shackles = breaks { $count } { $count ->
        [one] shackle
       *[other] shackles
    }
work-keys = brings keys { $count } { $count ->
        [one] row
       *[other] rows
    } lower
work-moss = clears { $count } { $count ->
        [one] patch
       *[other] patches
    } of moss
work-fuses = puts out { $count } { $count ->
        [one] fuse
       *[other] fuses
    }
work-guardian = { $count ->
        [one] hits the guardian
       *[other] hits the guardian { $count } times
    }
work-pieces = clears { $count } { $count ->
        [one] piece
       *[other] pieces
    }

## What depends on the new gems. Each follows "it".

hope-finishes = finishes the goals
hope-finishes-next = sets up the finishing move
hope-sets-up = sets up a { $power }
hope-sets-up-chain = sets up a chain
hope-leaves = leaves a { $power } to play next
hope-saves = saves the { $power } for later
hope-chain-makes = chains into a new special
hope-often = { $hope } { $figure } of the time
hope-serves = { $work } with its chain, on average
hope-serves-soon = { $work } over three moves, on average
hope-points = scores about { $figure } with its chain
hope-points-soon = leads to about { $figure } points over three moves
hope-against = { $hope } (yours: { $yours })

## Names in those

and = { $first }, and { $second }
power-blaster = blaster
power-bomb = bomb
power-prism = prism
power-combination = combination
power-prism-combination = prism combination
color-red = red
color-blue = blue
color-green = green
color-yellow = yellow
color-purple = purple
color-orange = orange
color-white = white

## Under the board

tip-best-move = Best move: it { $facts }.
tip-best-move-hope = { $sure } { $likelihood }, it { $hope }.
caption-next = Move { $number } { $facts }.
recap-wins = wins
recap-scores = scores { $points } points
recap-frost = { $count ->
        [0] thins the frost
        [one] clears the frost from 1 cell
       *[other] clears the frost from { $count } cells
    }
recap-stones = { $count ->
        [0] cracks a stone
        [one] breaks a stone
       *[other] breaks { $count } stones
    }
recap-chain = { $result } in a ×{ $chain } chain
recap-lucky-chain = { $result } in a lucky ×{ $chain } chain
recap-sets-up = sets up a { $power }
recap-prepares = sets up better moves for the goals
recap-sets-up-win = sets up the win
caption-marked = The lit gems are sure to clear. Press Show to see a move played.
caption-compared = Green: what the better move and its chain are sure to clear.
caption-played = Your move, with the gems that really fell.
caption-better = The better move. Each ? is a new gem, which nobody could know.
caption-sequel = If new gems allow, that sets up the marked move, which { $fact }.
keys-review = Left, Right: step  ·  { $key-best-move }: better move  ·  { $key-hint }: your move  ·  Esc: back
pad-review = LB, RB: step  ·  Y: better move  ·  X: your move  ·  B: back

## The review's summary

accuracy = Accuracy
accuracy-rough = Rough
accuracy-uneven = Uneven
accuracy-steady = Steady
accuracy-sharp = Sharp
accuracy-masterly = Masterly
accuracy-in-percent = Accuracy, in percent
accuracy-none = Review a finished game, and your accuracy is charted here.
review-working = I have looked at { $done } of { $moves } moves…
review-last = The last { $moves } moves
review-flawless = Not one slip. I have nothing to teach you here!
review-worst = Move { $number } mattered most. { $miss }
review-drills = Practise { $count ->
        [one] the clearest miss
       *[other] the { $count } clearest misses
    }
luck-good = You were lucky. These moves usually score { $expected }, and you got { $points }.
luck-bad = You were unlucky. These moves usually score { $expected }, and you got { $points }.
luck-even = Your luck was even. These moves usually score { $expected }, and you got { $points }.
step-through = Step through
costliest-move = Costliest move
summary = Summary

## One move

move-number = Move { $number }
score-then = Score so far: { $score }
grade-brilliant = Brilliant
grade-best = Best
grade-good = Good
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder
same-miss = Same miss
comment-brilliant = Hard to see, and far ahead of the other moves!
comment-clear = Well spotted. The usual moves fall far short of it.
comment-same = Just what I would have played.
comment-equal = As good as my own choice.
comment-only = There was no other move.
comment-good = A sound move. I like another only a little more.
comment-counted = You missed the same thing at move { $number }, so I do not count it again.
comment-counted-later = You miss the same thing at move { $number }, and I count it only there.
comment-fault = { $miss } { $cost }
miss-win = You could have won on the spot.
miss-floor = You could have cleared the floor.
miss-fuse = You could have put out a fuse.
miss-power = You missed a { $power }.
miss-setting-up = You could have set up a { $power }.
miss-keeping = You could have kept a { $power }.
miss-finish = You could have gone for the finish.
miss-setting-up-win = You could have set up the finish.
miss-chain = You missed a chain.
miss-setting-up-chain = You could have set up a chain.
miss-goals = Another move did more for the goals.
miss-board = Another move leaves a richer board.
cost-points = Your move cost about { $points } points.
cost-chance = Your chance of winning fell from { $from } to { $to }.
cost-moves = Your move set you back about { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
played-move = Your move
better-move = Better move
to-win = { $chance } to win
then-lucky = then luck brought you back to { $chance }
then-unlucky = then bad luck took you down to { $chance }
worth = Worth { $points } pts
for-sure = For sure
almost-surely = Almost surely
with-new-gems = Depending on new gems
show = Show
show-played = Show your move
show-better = Show the better move
try-from-here = Try from here
next-key-move = Next key move

## The timeline

timeline = Timeline
previous-move = Previous move
next-move = Next move
chart-chance = Chance of winning, with steady play
chart-value = Each move's worth, with what it sets up
chart-legend = Grey: the better move

## Watching

playback-speed = Speed
watch-again = Watch again
your-turn = Now you try
watch-over = It can be won
watch-end = The end
key-move-was = The key: move { $number } { $facts }.
your-turn-shown = That took { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. This deal is hard, so I peeked at the gems to come.
your-turn-coached = I won it in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. So can you.
your-turn-watched = That took { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. Can you do better with the same gems?

## Practice

practice = Practice
practice-detail = { $count ->
        [0] Review a game, and its misses come here.
        [one] 1 miss from your games
       *[other] { $count } misses from your games
    }
practice-find = Find the best move
practice-find-text = Your old move is marked. Find a far better one, and play it.
practice-wrong = Not that one
practice-wrong-text = There is a far better move. The board goes back for another try.
practice-found = You found it!
practice-found-text = This position will not come back.
practice-shown = Here it is
practice-shown-text = This position will come back, until you find the move yourself.
practice-then = Your old move
practice-tried = That try
practice-others = { $count ->
        [0] This is the last one.
        [one] 1 more position after this
       *[other] { $count } more positions after this
    }
practice-next = Next position
practice-done = All done
show-again = Show again
notice-no-practice = The games behind these positions can no longer be read.
