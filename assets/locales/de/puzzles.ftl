## The sets

mode-puzzle = Rätsel
mode-puzzles = Rätsel
puzzles-detail = 100 Bilder, kein Zufall
puzzles-solved = { $count } von 100 gelöst
daily-puzzle = Tagesrätsel
puzzle = Rätsel { $number }
par = Par { $moves }
previous-set = Voriges Set
next-set = Nächstes Set
set-order = Folge
set-order-lesson = Räume alles ab. Nichts fällt nach: Welche Reihe muss zuerst weg?
set-gravity = Fall
set-gravity-lesson = Fallende Juwelen können von selbst Reihen bilden. Lass sie für dich arbeiten.
set-sidestep = Zur Seite
set-sidestep-lesson = Ein Juwel darf in ein leeres Feld, wenn es dort eine Reihe bildet.
set-restraint = Verzicht
set-restraint-lesson = Vier in Reihe locken, doch hier bleiben dann Juwelen übrig.
set-blasters = Blaster
set-blasters-lesson = Bilde einen Vierer. Sein Blaster holt, was in keine Reihe passt.
set-bombs = Bomben
set-bombs-lesson = Bilde ein L oder T. Die Bombe holt, was in keine Reihe passt.
set-prisms = Prismen
set-prisms-lesson = Ein Prisma holt eine ganze Farbe. Überlege, welche und wann.
set-stones = Steine
set-stones-lesson = Auch Steine müssen weg. Räume dazu Juwelen neben ihnen ab.
set-combinations = Kombos
set-combinations-lesson = Bring zwei Extras zusammen. Sie zünden dort, wohin du ziehst.
set-masterworks = Meisterwerke
set-masterworks-lesson = Acht Züge oder mehr, mit allem, was du gelernt hast.

## In play

goal-pieces = Brett leeren
moves-made = Züge
pieces-left = { $pieces ->
        [0] Alles weg!
        [one] Noch 1 Teil übrig
       *[other] Noch { $pieces } Teile übrig
    }
merit-clear = Alles weg
merit-solved = Gelöst
merit-in-par = In Par
merit-no-hint = Kein Tipp
tooltip-puzzle-hint = Der richtige Zug, kostet einen Stern ({ $key-hint })
tooltip-restart = Neustart ({ $key-new-game })
tooltip-mode-puzzles = Alle Rätsel
tip-coach-puzzle = { $moves ->
        [one] Dieser Zug leert das Brett.
       *[other] Zieh so, dann lässt sich das Brett ab hier in { $moves } Zügen leeren.
    }
tip-coach-too-large = Dieses Rätsel hat zu viele Wege, da finde ich den richtigen nicht.
dead-end = Sackgasse
dead-end-stuck = { $pieces ->
        [one] 1 Teil ist
       *[other] { $pieces } Teile sind
    } übrig, und kein Zug geht mehr.
dead-end-ahead = { $pieces ->
        [one] Das letzte Teil lässt sich nicht abräumen.
       *[other] Die übrigen { $pieces } Teile lassen sich nicht alle abräumen.
    }
dead-end-since = { $what } Der Fehler lag in Zug { $number }.
dead-end-always = Dieses Rätsel ist von Anfang an unlösbar.
back-to-move = Zurück zu Zug { $number }
back-to-start = Zurück zum Anfang
finish-puzzle-detail = { $game }
    Die Züge werden verworfen. Gewonnene Sterne bleiben.

## Results

puzzle-solved = Gelöst!
puzzle-perfect = Perfekt!
puzzle-unsolved = Ungelöst
set-progress = { $set }: { $done } von { $count } gelöst
next-puzzle = Nächstes Rätsel

## How to play

how-page-learning = Rätsel und Coach
how-puzzles = Brett leeren
how-puzzles-text = Im Rätsel fällt nichts nach. Ein Juwel darf in ein leeres Feld, wenn es dort eine Reihe bildet.
how-par = Drei Sterne
how-par-text = Einer fürs Lösen, einer für Par (die wenigsten Züge), einer ohne Tipp. „Undo“ ist gratis.
how-review = Analyse
how-review-text = Nach dem Spiel bewertet der Coach jeden Zug und zeigt bessere. Kommende Juwelen sieht er nicht.
how-practice = Training
how-practice-text = Die klarsten Fehler einer Analyse warten unter „Rätsel“, bis du den besten Zug findest.

## The puzzles' names

puzzle-1-name = Pyramide
puzzle-2-name = Kachel
puzzle-3-name = Boot
puzzle-4-name = Treppe
puzzle-5-name = Mauer
puzzle-6-name = Tor
puzzle-7-name = Podest
puzzle-8-name = Tasse
puzzle-9-name = Hütte
puzzle-10-name = Türmchen
puzzle-11-name = Kerze
puzzle-12-name = Tropfen
puzzle-13-name = Bauer
puzzle-14-name = Tanne
puzzle-15-name = Eichel
puzzle-16-name = Eistüte
puzzle-17-name = Vulkan
puzzle-18-name = Wasserfall
puzzle-19-name = Laterne
puzzle-20-name = Wirbelwind
puzzle-21-name = Tal
puzzle-22-name = Diadem
puzzle-23-name = Orgel
puzzle-24-name = Zinnen
puzzle-25-name = Sofa
puzzle-26-name = Pagode
puzzle-27-name = Dampfer
puzzle-28-name = Skyline
puzzle-29-name = Torte
puzzle-30-name = Lagerfeuer
puzzle-31-name = Drachen
puzzle-32-name = Pfeil
puzzle-33-name = Kelch
puzzle-34-name = Glocke
puzzle-35-name = Schild
puzzle-36-name = Tulpe
puzzle-37-name = Birne
puzzle-38-name = Pilz
puzzle-39-name = Schloss
puzzle-40-name = Blatt
puzzle-41-name = Rakete
puzzle-42-name = Schwert
puzzle-43-name = Bleistift
puzzle-44-name = Fackel
puzzle-45-name = Blitz
puzzle-46-name = Leuchtturm
puzzle-47-name = Schlüssel
puzzle-48-name = Anker
puzzle-49-name = Jet
puzzle-50-name = Komet
puzzle-51-name = Apfel
puzzle-52-name = Erdbeere
puzzle-53-name = Ballon
puzzle-54-name = Törtchen
puzzle-55-name = Margerite
puzzle-56-name = Kürbis
puzzle-57-name = Kessel
puzzle-58-name = Marienkäfer
puzzle-59-name = Sonne
puzzle-60-name = Kirschen
puzzle-61-name = Auge
puzzle-62-name = Ring
puzzle-63-name = Trank
puzzle-64-name = Stern
puzzle-65-name = Regenbogen
puzzle-66-name = Diamant
puzzle-67-name = Falter
puzzle-68-name = Fächer
puzzle-69-name = Flocke
puzzle-70-name = Glaskugel
puzzle-71-name = Steinmann
puzzle-72-name = Blumentopf
puzzle-73-name = Amboss
puzzle-74-name = Brunnen
puzzle-75-name = Schneemann
puzzle-76-name = Schildkröte
puzzle-77-name = Berg
puzzle-78-name = Aquädukt
puzzle-79-name = Tempel
puzzle-80-name = Burg
puzzle-81-name = Katze
puzzle-82-name = Geist
puzzle-83-name = Frosch
puzzle-84-name = Roboter
puzzle-85-name = Krabbe
puzzle-86-name = Spinne
puzzle-87-name = Fuchs
puzzle-88-name = Eule
puzzle-89-name = Ufo
puzzle-90-name = Qualle
puzzle-91-name = Herz
puzzle-92-name = Eiche
puzzle-93-name = Oktopus
puzzle-94-name = Pokal
puzzle-95-name = Pinguin
puzzle-96-name = Maske
puzzle-97-name = Skarabäus
puzzle-98-name = Palast
puzzle-99-name = Phönix
puzzle-100-name = Kronjuwel
