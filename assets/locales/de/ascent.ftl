## Floors

floor = Etage { $number }
floor-of = Etage { $number } von { $count }
floors = { $count ->
        [one] 1 Etage
       *[other] { $count } Etagen
    }
floor-points = { $share } Punkte
floor-target = { $points } Punkte holen
floor-tasks = { $task } und { $points } Punkte holen
score-is = Punkte: { $score }
to-go = Noch nötig
receipt-base = Basis
charm-factor = { $name } { $factor }
floor-cleared = Etage { $number } geschafft!
moves-carried = { $moves ->
        [one] 1 Zug kommt mit
       *[other] { $moves } Züge kommen mit
    }
moves-change = { $count ->
        [one] { $change } Zug
       *[other] { $change } Züge
    }
phoenix-rises = Der Phönix erwacht!
tip-ascent = Fülle die Leiste, ehe die Züge ausgehen. Pro Etage gibt’s einen Talisman.

## Between two floors

next-floor = Weiter: Etage { $number }
moves-with-grant = { $moves } Züge ({ $spare } gespart)
twist = Hürde: auch { $task }!
choose-charm = Wähle einen Talisman
goes-with = Passt zu
your-charms = Talismane
kind-blasts = Wucht
kind-specials = Extras
kind-moves = Züge
kind-points = Punkte
best-charm = Wahl des Coachs
tip-best-charm = Der Coach empfiehlt: { $charm }.
charm-tooltip = { $name }: { $text }

## Results

summit = Der Gipfel!
run-over = Aufstieg vorbei
floors-climbed = { $floors } erklommen
left-undone = Offen auf Etage { $number }: { $task }
fell-short = Auf Etage { $number } fehlten { $points } Punkte

## How to play

how-page-ascent = Beim Aufstieg
how-floors = Zwanzig Etagen
how-floors-text = Erreiche das Ziel jeder Etage, ehe die Züge ausgehen. Übrige Züge kommen mit.
how-charms = Talismane
how-charms-text = Wähle nach jeder Etage einen von dreien. Sie bleiben bis zum Ende und verstärken sich.
how-bonus = Boni
how-bonus-text = Jedes neue Extra bringt hier einen Bonus, jede Kombo noch viel mehr.
how-twists = Hürden
how-twists-text = Jede fünfte Etage bringt Frost, Steine, Fesseln oder Schlüssel. Auch die müssen weg.

## Charms

charm-compass = Kompass
charm-compass-text = Blaster feuern über Kreuz.
charm-compass-act = über Kreuz
charm-keg = Fass
charm-keg-text = Bomben sprengen 5×5 statt 3×3.
charm-keg-act = mehr Wucht
charm-lens = Linse
charm-lens-text = Ein Prisma nimmt eine zweite Farbe mit.
charm-lens-act = 2 Farben
charm-scythe = Sense
charm-scythe-text = Vier in Reihe leeren die ganze Linie.
charm-scythe-act = ganze Linie
charm-anchor = Anker
charm-anchor-text = Berührt eine Reihe den Boden, leert sie die unterste Zeile.
charm-anchor-act = Bodenzeile
charm-pillar = Säule
charm-pillar-text = Berührt eine Reihe die Seite, leert sie diese Spalte.
charm-pillar-act = Randspalte
charm-pendulum = Pendel
charm-pendulum-text = Jeder vierte Zug sprengt das gezogene Juwel.
charm-pendulum-act = explodiert
charm-satchel = Ranzen
charm-satchel-text = Jede Etage beginnt mit zwei Blastern.
charm-satchel-act = 2 neue Blaster
charm-egg = Ei
charm-egg-text = Jede Etage beginnt mit einem Prisma.
charm-egg-act = legt ein Prisma
charm-crucible = Tiegel
charm-crucible-text = L oder T ergibt ein Prisma, keine Bombe.
charm-crucible-act = neues Prisma
charm-feather = Feder
charm-feather-text = Jede Kombo hinterlässt eine Bombe.
charm-feather-act = neues Extra
charm-clover = Klee
charm-clover-text = Tausche drei Grüne in Reihe für einen Blaster.
charm-clover-act = neuer Blaster
charm-kiln = Ofen
charm-kiln-text = Eine ×3-Kette bringt eine Bombe.
charm-kiln-act = neue Bombe
charm-hourglass = Sanduhr
charm-hourglass-text = Eine ×4-Kette gibt den Zug zurück.
charm-boomerang = Bumerang
charm-boomerang-text = Kombos kosten keinen Zug.
charm-canteen = Flasche
charm-canteen-text = Jede Etage gibt 2 Züge mehr.
charm-phoenix = Phönix
charm-phoenix-text = Gehen die Züge aus, gibt es einmalig 10 neue.
charm-mask = Maske
charm-mask-text = Doppelte Punkte, aber 5 Züge weniger pro Etage.
charm-rope = Seil
charm-rope-text = Übrige Punkte kommen mit, bis zur halben nächsten Etage.
charm-rope-act = Vorsprung
charm-heart = Herz
charm-heart-text = Rote Juwelen zählen dreifach, blaue nichts.
charm-pearl = Perle
charm-pearl-text = Jedes erzeugte Extra bringt fortan 1 % mehr Punkte.
charm-conch = Muschel
charm-conch-text = Gleiche Farbe wie im Zug davor: doppelte Punkte.
charm-palette = Palette
charm-palette-text = Alle sechs Farben auf einmal: doppelte Punkte.
charm-ladder = Leiter
charm-ladder-text = Ketten steigen schneller: ×1, ×3, ×5, ×7 …
charm-bullseye = Zielkreis
charm-bullseye-text = Die 4×4 Juwelen der Mitte zählen doppelt.
charm-plumb = Lot
charm-plumb-text = Senkrechte Reihen zählen doppelt.
charm-lantern = Laterne
charm-lantern-text = Jedes Extra auf dem Brett bringt 10 % mehr Punkte.
charm-scales = Waage
charm-scales-text = Ein Tausch mit zwei Reihen zählt dreifach.
charm-rooster = Hahn
charm-rooster-text = Der erste Zug jeder Etage zählt dreifach.
charm-whetstone = Wetzstein
charm-whetstone-text = Doppelter Bonus für neue Extras und Kombos.
charm-candle = Kerze
charm-candle-text = Die letzten 8 Züge bringen doppelte Punkte.
