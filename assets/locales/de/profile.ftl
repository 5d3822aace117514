## Tabs

overview = Übersicht
badges = Orden
collection = Sammlung
top-tens = Top 10
history = Chronik
which-mode = Modus
all-modes = Alle

## Overview

games-played = Spiele
best-chain = Beste Kette
specials-count = Extras
gems-cleared = Juwelen
combinations-made = Kombos
bests = Rekorde
not-played = Ungespielt
within-reach = Zum Greifen nah
every-badge-won = Alle Orden sind dein, in Gold.
next-title = Danach: { $title }
title-1 = Neuling
title-2 = Schürfer
title-3 = Schleifer
title-4 = Juwelier
title-5 = Meisterjuwelier
title-6 = Legende
a-move = { $points }/Zug
floors-cleared = Etagen geschafft
games-count = { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
chart-trend = — Trend
form-none = Beende ein Spiel im Modus „{ $mode }“, dann siehst du hier deine Punkte.
form-none-endless = Beende „{ $mode }“ nach mindestens { $moves } Zügen, dann siehst du hier deine Punkte.
play-mode = Spielen: { $mode }

## Collection

gem-sets = Juwelensets, freigespielt mit Orden
endless-world = Welten für Klassik und Zen, freigespielt mit Reisesternen
world-by-stage = Der Reihe nach
gems-jewels = Juwelen
gems-sweets = Bonbons
gems-glass = Buntglas
gems-starlight = Sternlicht
price-stars = { $share } Sterne
price-grades = { $share } Ordenssterne

## Announcements

new-gems = Neues Juwelenset: { $name }
new-world = Neue Welt: { $name }
find-prize = Zu finden im Profil unter „Sammlung“.
new-badges = { $count ->
        [one] Ein Orden verdient
       *[other] { $count } Orden verdient
    }
find-badges = Zu sehen in deinem Profil.
badge-earned = Neuer Orden: { $task }

## Badges

grade-bronze = Bronze
grade-silver = Silber
grade-gold = Gold
for-grade = Für { $grade }: { $task }
badge-chain = Kettenreaktion
badge-chain-task = Löse eine ×{ $count }-Kette aus.
badge-avalanche = Lawine
badge-avalanche-task = Räume { $count } Juwelen in einem Zug ab.
badge-hoard = Schatz
badge-hoard-task = Räume { $count } Juwelen ab.
badge-blasters = Kanonier
badge-blasters-task = Erzeuge { $count } Blaster.
badge-bombs = Sprengmeister
badge-bombs-task = Erzeuge { $count } Bomben.
badge-prisms = Farbenzauber
badge-prisms-task = Erzeuge { $count } Prismen.
badge-breaker = Brecher
badge-breaker-task = Triff { $count }-mal Frost, Steine oder Fesseln.
badge-crossfire = Kreuzfeuer
badge-crossfire-task = { $count ->
        [one] Kombiniere zwei Blaster.
       *[other] Kombiniere { $count }-mal zwei Blaster.
    }
badge-broadside = Breitseite
badge-broadside-task = { $count ->
        [one] Kombiniere Blaster und Bombe.
       *[other] Kombiniere { $count }-mal Blaster und Bombe.
    }
badge-earthquake = Erdbeben
badge-earthquake-task = { $count ->
        [one] Kombiniere zwei Bomben.
       *[other] Kombiniere { $count }-mal zwei Bomben.
    }
badge-thunderbolt = Blitzschlag
badge-thunderbolt-task = { $count ->
        [one] Kombiniere Prisma und einfaches Juwel.
       *[other] Kombiniere { $count }-mal Prisma und einfaches Juwel.
    }
badge-starfall = Sternregen
badge-starfall-task = { $count ->
        [one] Kombiniere Prisma und Blaster.
       *[other] Kombiniere { $count }-mal Prisma und Blaster.
    }
badge-firestorm = Flammenmeer
badge-firestorm-task = { $count ->
        [one] Kombiniere Prisma und Bombe.
       *[other] Kombiniere { $count }-mal Prisma und Bombe.
    }
badge-supernova = Supernova
badge-supernova-task = { $count ->
        [one] Kombiniere zwei Prismen.
       *[other] Kombiniere { $count }-mal zwei Prismen.
    }
badge-wanderer = Fernweh
badge-wanderer-task = Erreiche Stufe { $count } in Klassik oder Zen.
badge-sprinter = Flitzer
badge-sprinter-task = { $count ->
        [one] Hol eine Medaille im Sprint.
       *[other] Hol { $count } Medaillen im Sprint.
    }
badge-regular = Stammgast
badge-regular-task = { $count ->
        [one] Beende ein Tagesspiel.
       *[other] Beende { $count } Tagesspiele.
    }
badge-streak = Lückenlos
badge-streak-task = Beende das Tagesspiel { $count } Tage in Folge.
badge-sunrise = Morgengold
badge-sunrise-task = { $count ->
        [one] Hol Gold im Tagesspiel.
       *[other] Hol Gold in { $count } Tagesspielen.
    }
badge-stars = Sterngucker
badge-stars-task = Hol { $count } Goldsterne auf der Reise.
badge-gilded = Goldschnitt
badge-gilded-task = { $count ->
        [one] Hol alle Sterne eines Kapitels in Gold.
       *[other] Hol alle Sterne von { $count } Kapiteln in Gold.
    }
badge-crown = Gekrönt
badge-crown-task = Gewinne alle { $count } Level der Reise.
badge-climber = Bergziege
badge-climber-task = Schaffe { $count } Etagen in einem Aufstieg.
badge-collector = Sammler
badge-collector-task = Wähle { $count } verschiedene Talismane.
badge-summit = Gipfelglück
badge-summit-task = { $count ->
        [one] Erreiche beim Aufstieg den Gipfel.
       *[other] Erreiche { $count }-mal den Gipfel.
    }
badge-riddler = Ratefuchs
badge-riddler-task = Löse { $count } Rätsel.
badge-perfectionist = Makellos
badge-perfectionist-task = Löse { $count } Rätsel in Par, ohne Tipp.
badge-scholar = Gelehrig
badge-scholar-task = Finde im Training { $count }-mal den besten Zug.
