## What a move is sure to do

fact-wins = gewinnt sofort
fact-floor = schafft die Etage
fact-cross = kombiniert zwei Blaster
fact-wide-cross = kombiniert Blaster mit Bombe
fact-two-bombs = kombiniert zwei Bomben
fact-prism-gem = feuert ein Prisma auf eine ganze Farbe
fact-prism-blaster = kombiniert Prisma mit Blaster
fact-prism-bomb = kombiniert Prisma mit Bombe
fact-two-prisms = kombiniert zwei Prismen
fact-makes = erzeugt { $power }
fact-fires = zündet { $power }
fact-chains = holt per Kette { $gems } weitere Juwelen
fact-defuses = löscht eine Lunte bei { $left }
fact-halts-moss = hindert das Moos am Wachsen
fact-clears = entfernt { $count } { $count ->
        [one] Teil
       *[other] Teile
    } für { $points } Punkte
fact-clears-color = entfernt { $count } { $count ->
        [one] { $color }s Juwel
       *[other] { $color } Juwelen
    } für { $points } Punkte
last-collect = sammelt die letzten nötigen { $color }n Juwelen
last-frost = schmilzt den letzten Frost
last-stones = zerschlägt den letzten Stein
last-shackles = sprengt die letzte Fessel
last-keys = bringt den letzten Schlüssel ins Ziel
last-moss = entfernt das letzte Moos
last-fuses = löscht die letzte nötige Lunte
last-guardian = besiegt den Wächter
work-collect = sammelt { $count } { $count ->
        [one] { $color }s Juwel
       *[other] { $color } Juwelen
    }
work-frost = schmilzt { $count } { $count ->
        [one] Schicht
       *[other] Schichten
    } Frost
work-stones = { $count ->
        [one] trifft einen Stein
       *[other] trifft { $count }-mal Steine
    }
work-shackles = sprengt { $count } { $count ->
        [one] Fessel
       *[other] Fesseln
    }
work-keys = senkt Schlüssel um { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    }
work-moss = entfernt { $count } { $count ->
        [one] Feld
       *[other] Felder
    } Moos
work-fuses = löscht { $count } { $count ->
        [one] Lunte
       *[other] Lunten
    }
work-guardian = { $count ->
        [one] trifft den Wächter
       *[other] trifft den Wächter { $count }-mal
    }
work-pieces = entfernt { $count } { $count ->
        [one] Teil
       *[other] Teile
    }

## What depends on the new gems

hope-finishes = erfüllt die Ziele
hope-finishes-next = ermöglicht den Siegzug
hope-sets-up = ermöglicht { $power }
hope-sets-up-chain = ermöglicht eine Kette
hope-leaves = bietet danach { $power }
hope-saves = spart { $power } für später
hope-chain-makes = erzeugt per Kette ein Extra
hope-often = { $hope } in { $figure } der Fälle
hope-serves = { $work } samt Kette, im Schnitt
hope-serves-soon = { $work } in drei Zügen, im Schnitt
hope-points = bringt samt Kette etwa { $figure } Punkte
hope-points-soon = bringt in drei Zügen etwa { $figure } Punkte
hope-against = { $hope } (deiner: { $yours })

## Names in those

and = { $first } und { $second }
power-blaster = einen Blaster
power-bomb = eine Bombe
power-prism = ein Prisma
power-combination = eine Kombo
power-prism-combination = eine Prisma-Kombo
color-red = rote
color-blue = blaue
color-green = grüne
color-yellow = gelbe
color-purple = violette
color-orange = orange
color-white = weiße

## Under the board

tip-best-move = Der beste Zug { $facts }.
tip-best-move-hope = { $sure } { $likelihood }: Er { $hope }.
caption-next = Zug { $number } { $facts }.
recap-wins = gewinnt
recap-scores = bringt { $points } Punkte
recap-frost = { $count ->
        [0] schwächt den Frost
        [one] befreit 1 Feld vom Frost
       *[other] befreit { $count } Felder vom Frost
    }
recap-stones = { $count ->
        [0] beschädigt einen Stein
        [one] zerschlägt einen Stein
       *[other] zerschlägt { $count } Steine
    }
recap-chain = { $result } mit einer ×{ $chain }-Kette
recap-lucky-chain = { $result } mit einer ×{ $chain }-Glückskette
recap-sets-up = ermöglicht { $power }
recap-prepares = ermöglicht bessere Züge für die Ziele
recap-sets-up-win = ermöglicht den Sieg
caption-marked = Die hellen Juwelen verschwinden sicher. „Zeigen“ spielt einen Zug vor.
caption-compared = Grün: was der bessere Zug samt Kette sicher abräumt.
caption-played = Dein Zug, mit den Juwelen, die wirklich fielen.
caption-better = Der bessere Zug. Jedes ? ist ein neues Juwel, das niemand kennen konnte.
caption-sequel = Passen die neuen Juwelen, folgt der markierte Zug. Er { $fact }.
keys-review = Links, rechts: Schritt  ·  { $key-best-move }: besserer Zug  ·  { $key-hint }: dein Zug  ·  Esc: zurück
pad-review = LB, RB: Schritt  ·  Y: besserer Zug  ·  X: dein Zug  ·  B: zurück

## The review's summary

accuracy = Präzision
accuracy-rough = Holprig
accuracy-uneven = Unstet
accuracy-steady = Solide
accuracy-sharp = Stark
accuracy-masterly = Virtuos
accuracy-in-percent = Präzision in Prozent
accuracy-none = Analysiere ein beendetes Spiel, dann siehst du hier deine Präzision.
review-working = Ich habe { $done } von { $moves } Zügen geprüft …
review-last = Die letzten { $moves } Züge
review-flawless = Kein einziger Fehler. Hier kann ich dir nichts beibringen!
review-worst = Zug { $number } wog am schwersten. { $miss }
review-drills = { $count ->
        [one] Den klarsten Fehler
       *[other] Die { $count } klarsten Fehler
    } üben
luck-good = Du hattest Glück. Diese Züge bringen meist { $expected }, bei dir { $points }.
luck-bad = Du hattest Pech. Diese Züge bringen meist { $expected }, bei dir { $points }.
luck-even = Weder Glück noch Pech. Diese Züge bringen meist { $expected }, bei dir { $points }.
step-through = Zug für Zug
costliest-move = Teuerster Zug
summary = Fazit

## One move

move-number = Zug { $number }
score-then = Punkte bisher: { $score }
grade-brilliant = Brillant
grade-best = Ideal
grade-good = Gut
grade-slip = Mäßig
grade-mistake = Fehler
grade-blunder = Patzer
same-miss = Wiederholt
comment-brilliant = Schwer zu sehen und weit besser als alle anderen Züge!
comment-clear = Gut gesehen! Die üblichen Züge bringen viel weniger.
comment-same = Genau so hätte ich gezogen.
comment-equal = So gut wie meine Wahl.
comment-only = Es gab keinen anderen Zug.
comment-good = Solide. Ein anderer Zug gefällt mir nur wenig besser.
comment-counted = Das ist dir schon in Zug { $number } entgangen, ich zähle es nicht doppelt.
comment-counted-later = Das entgeht dir auch in Zug { $number }, ich zähle es nur dort.
comment-fault = { $miss } { $cost }
miss-win = Du hättest sofort gewinnen können.
miss-floor = Du hättest die Etage schaffen können.
miss-fuse = Du hättest eine Lunte löschen können.
miss-power = Du hast { $power } übersehen.
miss-setting-up = Es gab Aussicht auf { $power }.
miss-keeping = Du hast { $power } vergeudet.
miss-finish = Du hättest auf Sieg spielen können.
miss-setting-up-win = Der Sieg ließ sich vorbereiten.
miss-chain = Du hast eine Kette übersehen.
miss-setting-up-chain = Eine Kette ließ sich vorbereiten.
miss-goals = Ein anderer Zug dient den Zielen mehr.
miss-board = Ein anderer Zug lässt mehr Chancen offen.
cost-points = Dein Zug kostete etwa { $points } Punkte.
cost-chance = Deine Siegchance fiel von { $from } auf { $to }.
cost-moves = Das warf dich etwa { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } zurück.
played-move = Dein Zug
better-move = Besserer Zug
to-win = { $chance } Chance
then-lucky = mit Glück dann wieder { $chance }
then-unlucky = durch Pech dann nur noch { $chance }
worth = Wert: { $points }
for-sure = Sicher
almost-surely = Fast sicher
with-new-gems = Je nach neuen Juwelen
show = Zeigen
show-played = Deinen Zug zeigen
show-better = Besseren Zug zeigen
try-from-here = Ab hier spielen
next-key-move = Knackpunkt

## The timeline

timeline = Zeitleiste
previous-move = Voriger Zug
next-move = Nächster Zug
chart-chance = Siegchance bei solidem Spiel
chart-value = Wert jedes Zugs, samt Vorbereitung
chart-legend = Grau: der bessere Zug

## Watching

playback-speed = Tempo
watch-again = Noch mal
your-turn = Jetzt du!
watch-over = Es ist machbar
watch-end = Ende
key-move-was = Der Clou: Zug { $number } { $facts }.
your-turn-shown = Das { $moves ->
        [one] war 1 Zug
       *[other] waren { $moves } Züge
    }. Diese Auslage ist schwer, also habe ich bei den Juwelen gespickt.
your-turn-coached = Ich habe es in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    } geschafft. Das kannst du auch.
your-turn-watched = Das { $moves ->
        [one] war 1 Zug
       *[other] waren { $moves } Züge
    }. Kannst du es mit denselben Juwelen besser?

## Practice

practice = Training
practice-detail = { $count ->
        [0] Übe Fehler aus Analysen.
        [one] 1 Fehler aus deinen Spielen
       *[other] { $count } Fehler aus deinen Spielen
    }
practice-find = Finde den besten Zug
practice-find-text = Dein alter Zug ist markiert. Spiele einen viel besseren.
practice-wrong = Der nicht
practice-wrong-text = Es gibt einen viel besseren Zug. Versuch es gleich noch einmal.
practice-found = Gefunden!
practice-found-text = Diese Stellung kommt nicht wieder.
practice-shown = Hier ist er
practice-shown-text = Diese Stellung kommt wieder, bis du den Zug selbst findest.
practice-then = Dein alter Zug
practice-tried = Dein Versuch
practice-others = { $count ->
        [0] Das ist die letzte.
        [one] Danach noch 1 Stellung
       *[other] Danach noch { $count } Stellungen
    }
practice-next = Nächste Stellung
practice-done = Fertig
show-again = Noch mal
notice-no-practice = Die Spiele zu diesen Stellungen sind nicht mehr lesbar.
