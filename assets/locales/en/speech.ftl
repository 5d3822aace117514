## What is in a cell, for screen readers. A cell's name is a list: "red row blaster, frost, c3".
## These are heard hundreds of times a game, so each is as short as it can be.

piece-red = red
piece-blue = blue
piece-green = green
piece-yellow = yellow
piece-purple = purple
piece-orange = orange
piece-white = white
# In these three, $color is one of the seven above.
piece-row-blaster = { $color } row blaster
piece-column-blaster = { $color } column blaster
piece-bomb = { $color } bomb
piece-prism = prism
piece-stone = stone
piece-hard-stone = hard stone
piece-key = key
piece-moss = moss
piece-guardian = guardian
piece-hole = hole
piece-empty = empty
piece-unknown = unknown gem
piece-any = any gem
cell-frost = frost
cell-thick-frost = thick frost
cell-shackled = shackled
cell-fuse = fuse { $left }
cell-conveyor = conveyor { $direction }
cell-exit = key exit
cell-sprout = moss grows here next
cell-target = guardian's target
direction-up = up
direction-down = down
direction-left = left
direction-right = right

## Reading the board. Each is spoken as a sentence, and is given a full stop if it has none.

read-up = Above: { $cell }
read-down = Below: { $cell }
read-left = Left: { $cell }
read-right = Right: { $cell }
read-edge = the edge
read-row = Row { $number }
read-column = Column { $letter }
read-no-special = There is no special on the board
read-no-goal = There is no goal piece on the board
read-no-move = There is no move to play
read-no-summary = No move has been played yet
read-keys = The arrows move. { $modifier } with an arrow swaps. { $key-next-move } finds a move, and F1 lists the keys.

## A move. $from is a cell, such as c3, and $fact is one of the coach's fact- messages.

say-move = Swap { $from } { $direction }: it { $fact }
say-hint = Hint. { $move }
say-picked-up = Picked up. Choose a direction.
say-put-down = Put down
say-cannot-swap = That cannot be swapped
say-reverted = No line there. The gems went back.
say-position = { $moves ->
        [0] At the start
       *[other] After move { $moves }
    }

## The summary of a move, and the status. $cells is a list of cells, such as "c3, f5".

say-points = { $points } points
say-chain = Chain of { $chain }
say-made = Made: { $piece }
say-seconds = { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
say-points-left = { $left } points to go
# $color is one of the coach's color- messages.
say-collect-left = { $left } { $color } to collect
say-collect-done = All { $color } gems collected
# $task is one of the goal- messages, such as "Clear the frost".
say-goal-left = { $task }: { $left } to go
say-goal-done = { $task }: done
say-carried = The conveyors moved
say-moss-grew = Moss grew over { $cells }
say-moss-next = Moss will grow over { $cells }
say-fuse-lit = A fuse was lit at { $cells }
say-fuse-short = The fuse at { $cell } runs out in { $left ->
        [one] 1 move
       *[other] { $left } moves
    }
say-struck = The guardian struck { $cells }
say-missed = The guardian missed
say-aims = The guardian aims at { $cells }
say-strikes-in = The guardian strikes in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## Names for what has only a picture

results = Results
form-chart = Chart of your last games: { $values }
figure-named = { $name }: { $figure }
unavailable = Unavailable
# What a reader calls a screen, after its name.
screen = screen
