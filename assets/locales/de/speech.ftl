## What is in a cell, for screen readers

piece-red = rot
piece-blue = blau
piece-green = grün
piece-yellow = gelb
piece-purple = violett
piece-orange = orange
piece-white = weiß
piece-row-blaster = { $color-id ->
        [piece-orange] oranger
       *[other] { $color }er
    } Zeilenblaster
piece-column-blaster = { $color-id ->
        [piece-orange] oranger
       *[other] { $color }er
    } Spaltenblaster
piece-bomb = { $color-id ->
        [piece-orange] orange
       *[other] { $color }e
    } Bombe
piece-prism = Prisma
piece-stone = Stein
piece-hard-stone = harter Stein
piece-key = Schlüssel
piece-moss = Moos
piece-guardian = Wächter
piece-hole = Loch
piece-empty = leer
piece-unknown = unbekanntes Juwel
piece-any = Zufallsjuwel
cell-frost = Frost
cell-thick-frost = dicker Frost
cell-shackled = gefesselt
cell-fuse = Lunte { $left }
cell-conveyor = Band { $direction }
cell-exit = Ausgang
cell-sprout = hier wächst gleich Moos
cell-target = Ziel des Wächters
direction-up = nach oben
direction-down = nach unten
direction-left = nach links
direction-right = nach rechts

## Reading the board

read-up = Oben: { $cell }
read-down = Unten: { $cell }
read-left = Links: { $cell }
read-right = Rechts: { $cell }
read-edge = Rand
read-row = Zeile { $number }
read-column = Spalte { $letter }
read-no-special = Kein Extra auf dem Brett
read-no-goal = Kein Zielteil auf dem Brett
read-no-move = Kein Zug möglich
read-no-summary = Noch kein Zug gespielt
read-keys = Pfeiltasten steuern. { $modifier } plus Pfeil tauscht. { $key-next-move } findet einen Zug, F1 nennt alle Tasten.

## A move

say-move = Tausche { $from } { $direction }: Das { $fact }
say-hint = Tipp. { $move }
say-picked-up = Aufgenommen. Wähle eine Richtung.
say-put-down = Abgelegt
say-cannot-swap = Das lässt sich nicht tauschen
say-reverted = Keine Reihe. Zurückgetauscht.
say-position = { $moves ->
        [0] Am Anfang
       *[other] Nach Zug { $moves }
    }

## The summary of a move, and the status

say-points = { $points } Punkte
say-chain = Kette mal { $chain }
say-made = Erzeugt: { $piece }
say-seconds = { $seconds ->
        [one] Noch eine Sekunde
       *[other] Noch { $seconds } Sekunden
    }
say-points-left = Noch { $left } Punkte
say-collect-left = { $left ->
        [one] Noch ein { $color }s Juwel
       *[other] Noch { $left } { $color } Juwelen
    }
say-collect-done = Alle { $color }n Juwelen gesammelt
say-goal-left = { $task }: noch { $left }
say-goal-done = { $task }: erledigt
say-carried = Die Bänder sind gelaufen
say-moss-grew = Moos wuchs auf { $cells }
say-moss-next = Moos wächst gleich auf { $cells }
say-fuse-lit = Neue Lunte auf { $cells }
say-fuse-short = Die Lunte auf { $cell } brennt in { $left ->
        [one] einem Zug
       *[other] { $left } Zügen
    } ab
say-struck = Der Wächter traf { $cells }
say-missed = Der Wächter traf nicht
say-aims = Der Wächter zielt auf { $cells }
say-strikes-in = Der Wächter greift in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    } an

## Names for what has only a picture

results = Ergebnis
form-chart = Diagramm deiner letzten Spiele: { $values }
figure-named = { $name }: { $figure }
unavailable = Nicht verfügbar
screen = Ansicht
