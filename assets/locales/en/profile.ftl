## Tabs

overview = Overview
badges = Badges
collection = Collection
top-tens = Top tens
history = History
which-mode = Mode
all-modes = All

## Overview

games-played = Games
best-chain = Best chain
specials-count = Specials
gems-cleared = Gems
combinations-made = Combos
bests = Bests
not-played = Not played
within-reach = Within reach
every-badge-won = Every badge is yours, in gold.
next-title = Next: { $title }
title-1 = Newcomer
title-2 = Prospector
title-3 = Gem Cutter
title-4 = Jeweller
title-5 = Master Jeweller
title-6 = Legend
a-move = { $points }/move
floors-cleared = Floors cleared
games-count = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
chart-trend = — Trend
form-none = Finish a game of { $mode }, and your scores are charted here.
form-none-endless = Finish { $moves } moves or more of { $mode }, and your scores are charted here.
play-mode = Play { $mode }

## Collection

gem-sets = Gem sets, opened by badges
endless-world = Worlds for Classic and Zen, opened by Journey stars
world-by-stage = Each in turn
gems-jewels = Jewels
gems-sweets = Sweets
gems-glass = Stained Glass
gems-starlight = Starlight
price-stars = { $share } stars
price-grades = { $share } badge stars

## Announcements

new-gems = New gem set: { $name }
new-world = New world: { $name }
find-prize = Choose it in your profile, under Collection.
new-badges = { $count ->
        [one] A badge earned
       *[other] { $count } badges earned
    }
find-badges = See them in your profile.
badge-earned = Badge earned: { $task }

## Badges

grade-bronze = Bronze
grade-silver = Silver
grade-gold = Gold
for-grade = For { $grade }: { $task }
badge-chain = Chain Reaction
badge-chain-task = Set off a chain of ×{ $count }.
badge-avalanche = Avalanche
badge-avalanche-task = Clear { $count } gems with one move.
badge-hoard = Hoard
badge-hoard-task = Clear { $count } gems.
badge-blasters = Gunsmith
badge-blasters-task = Make { $count } blasters.
badge-bombs = Powder Master
badge-bombs-task = Make { $count } bombs.
badge-prisms = Rainbow Maker
badge-prisms-task = Make { $count } prisms.
badge-breaker = Breaker
badge-breaker-task = Strike frost, stones or shackles { $count } times.
badge-crossfire = Crossfire
badge-crossfire-task = { $count ->
        [one] Combine two blasters.
       *[other] Combine two blasters { $count } times.
    }
badge-broadside = Broadside
badge-broadside-task = { $count ->
        [one] Combine a blaster and a bomb.
       *[other] Combine a blaster and a bomb { $count } times.
    }
badge-earthquake = Earthquake
badge-earthquake-task = { $count ->
        [one] Combine two bombs.
       *[other] Combine two bombs { $count } times.
    }
badge-thunderbolt = Thunderbolt
badge-thunderbolt-task = { $count ->
        [one] Combine a prism and a plain gem.
       *[other] Combine a prism and a plain gem { $count } times.
    }
badge-starfall = Starfall
badge-starfall-task = { $count ->
        [one] Combine a prism and a blaster.
       *[other] Combine a prism and a blaster { $count } times.
    }
badge-firestorm = Firestorm
badge-firestorm-task = { $count ->
        [one] Combine a prism and a bomb.
       *[other] Combine a prism and a bomb { $count } times.
    }
badge-supernova = Supernova
badge-supernova-task = { $count ->
        [one] Combine two prisms.
       *[other] Combine two prisms { $count } times.
    }
badge-wanderer = Wanderer
badge-wanderer-task = Reach stage { $count } in Classic or Zen.
badge-sprinter = Sprinter
badge-sprinter-task = { $count ->
        [one] Win a medal in Timed.
       *[other] Win { $count } medals in Timed.
    }
badge-regular = Regular
badge-regular-task = { $count ->
        [one] Finish a Daily.
       *[other] Finish { $count } Dailies.
    }
badge-streak = Unbroken
badge-streak-task = Finish the Daily { $count } days in a row.
badge-sunrise = Golden Dawn
badge-sunrise-task = { $count ->
        [one] Win gold in a Daily.
       *[other] Win gold in { $count } Dailies.
    }
badge-stars = Stargazer
badge-stars-task = Win { $count } gold stars in the Journey.
badge-gilded = Gilded Pages
badge-gilded-task = { $count ->
        [one] Win every star of a chapter in gold.
       *[other] Win every star of { $count } chapters in gold.
    }
badge-crown = Crowned
badge-crown-task = Win all { $count } levels of the Journey.
badge-climber = Climber
badge-climber-task = Clear { $count } floors in one Ascent.
badge-collector = Collector
badge-collector-task = Pick { $count } different charms.
badge-summit = Summiteer
badge-summit-task = { $count ->
        [one] Reach the summit of an Ascent.
       *[other] Reach the summit { $count } times.
    }
badge-riddler = Riddler
badge-riddler-task = Solve { $count } puzzles.
badge-perfectionist = Perfectionist
badge-perfectionist-task = Solve { $count } puzzles in par, with no hint.
badge-scholar = Scholar
badge-scholar-task = Find the best move in { $count } practice positions.
