## Floors

floor = Floor { $number }
floor-of = Floor { $number } of { $count }
floors = { $count ->
        [one] 1 floor
       *[other] { $count } floors
    }
floor-points = { $share } points
floor-target = Score { $points } points
floor-tasks = { $task }, and score { $points }
score-is = Score: { $score }
to-go = Points to go
receipt-base = Base
charm-factor = { $name } { $factor }
floor-cleared = Floor { $number } cleared!
moves-carried = { $moves ->
        [one] 1 move carries over
       *[other] { $moves } moves carry over
    }
moves-change = { $count ->
        [one] { $change } move
       *[other] { $change } moves
    }
phoenix-rises = The phoenix rises!
tip-ascent = Fill the bar before your moves run out. Each floor wins a charm.

## Between two floors

next-floor = Next: floor { $number }
moves-with-grant = { $moves } moves ({ $spare } saved)
twist = Twist: { $task } as well!
choose-charm = Choose a charm
goes-with = Goes with
your-charms = Your charms
kind-blasts = Blasts
kind-specials = Specials
kind-moves = Moves
kind-points = Points
best-charm = The coach's pick
tip-best-charm = The coach would take the { $charm }.
charm-tooltip = { $name }: { $text }

## Results

summit = The summit!
run-over = The climb ends
floors-climbed = { $floors } climbed
left-undone = Not done on floor { $number }: { $task }
fell-short = { $points } points short on floor { $number }

## How to play

how-page-ascent = In the Ascent
how-floors = Twenty floors
how-floors-text = Score each floor's target before your moves run out. Spare moves carry over.
how-charms = Charms
how-charms-text = After each floor, pick one of three. It lasts for the run, and they multiply each other.
how-bonus = Bonuses
how-bonus-text = Making a special pays extra here, and combining two pays far more.
how-twists = Twists
how-twists-text = Every fifth floor brings frost, stones, shackles or keys, which you must clear too.

## Charms

charm-compass = Compass
charm-compass-text = Blasters fire both ways.
charm-compass-act = both ways
charm-keg = Keg
charm-keg-text = Bombs blast 5×5 instead of 3×3.
charm-keg-act = bigger blast
charm-lens = Lens
charm-lens-text = A prism takes a second colour too.
charm-lens-act = 2 colours
charm-scythe = Scythe
charm-scythe-text = Four in a line clear that whole line.
charm-scythe-act = whole line
charm-anchor = Anchor
charm-anchor-text = A match that touches the bottom row clears that row.
charm-anchor-act = bottom row
charm-pillar = Pillar
charm-pillar-text = A match that touches a side clears that column.
charm-pillar-act = side column
charm-pendulum = Pendulum
charm-pendulum-text = Every fourth move, the gem you move explodes.
charm-pendulum-act = explodes
charm-satchel = Satchel
charm-satchel-text = Each floor starts with two blasters.
charm-satchel-act = 2 new blasters
charm-egg = Egg
charm-egg-text = Each floor starts with a prism.
charm-egg-act = lays a prism
charm-crucible = Crucible
charm-crucible-text = An L or a T makes a prism, not a bomb.
charm-crucible-act = new prism
charm-feather = Feather
charm-feather-text = Every combination leaves a bomb behind.
charm-feather-act = new special
charm-clover = Clover
charm-clover-text = Swap three greens into line to make a blaster.
charm-clover-act = new blaster
charm-kiln = Kiln
charm-kiln-text = A ×3 chain leaves a bomb.
charm-kiln-act = new bomb
charm-hourglass = Hourglass
charm-hourglass-text = A ×4 chain gives the move back.
charm-boomerang = Boomerang
charm-boomerang-text = Combinations cost no move.
charm-canteen = Canteen
charm-canteen-text = Each floor grants 2 more moves.
charm-phoenix = Phoenix
charm-phoenix-text = The first time you run out, gain 10 moves.
charm-mask = Mask
charm-mask-text = Double points, but each floor grants 5 fewer moves.
charm-rope = Rope
charm-rope-text = Spare points carry over, up to half of the next floor.
charm-rope-act = head start
charm-heart = Heart
charm-heart-text = Red gems score triple, and blue ones nothing.
charm-pearl = Pearl
charm-pearl-text = Each special you make adds 1% to all later points.
charm-conch = Conch
charm-conch-text = Match the same colour as last move for double points.
charm-palette = Palette
charm-palette-text = Clear all six colours at once for double points.
charm-ladder = Ladder
charm-ladder-text = Chains climb faster: ×1, ×3, ×5, ×7 and on.
charm-bullseye = Bullseye
charm-bullseye-text = Gems in the middle 4×4 score double.
charm-plumb = Plumb
charm-plumb-text = Gems matched in a column score double.
charm-lantern = Lantern
charm-lantern-text = Each special you keep on the board adds 10% to points.
charm-scales = Scales
charm-scales-text = A swap that makes two matches scores triple.
charm-rooster = Rooster
charm-rooster-text = The first move on each floor scores triple.
charm-whetstone = Whetstone
charm-whetstone-text = Double bonus for making and combining specials.
charm-candle = Candle
charm-candle-text = With 8 moves or fewer left, points are doubled.
