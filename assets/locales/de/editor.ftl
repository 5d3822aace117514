## My levels

editor = Editor
editor-detail = Level und Rätsel bauen oder die von anderen öffnen
my-levels = Meine Level
own-level = Level
shelves = Welche Level
shelf-own = Meine
shelf-received = Erhalten
shelf-own-none = Male ein Brett, und der Coach sagt dir sofort, ob es zu schaffen ist und wie schwer. Beginne leer oder mit einem Level aus „Reise“ oder „Rätsel“.
shelf-received-none = Hat dir jemand einen Code geschickt? Kopiere die ganze Nachricht und wähle „Code einfügen“. Oder ziehe eine Leveldatei in dieses Fenster.
new-level = Neues Level
new-puzzle = Neues Rätsel
new-level-name = Mein Level { $number }
new-puzzle-name = Mein Rätsel { $number }
paste-code = Code einfügen
open-file = Datei öffnen
unnamed = Namenlos
draft-unfinished = unfertig
edit = Ändern
copy = Kopie
delete-level-question = Dieses Level löschen?
delete-level-detail = { $name }
    Die Datei ist dann für immer weg.

## The editor's bar and tabs

mirror-off = Spiegel: aus
mirror-on = Spiegel: an
copy-code = Code kopieren
save-file = Als Datei sichern
tooltip-trial = Testen ({ $key-pause }). { $key-pause } bringt dich zurück.
tooltip-editor = Zurück zum Editor ({ $key-pause })
back-to-editor = Zurück zum Editor
trial = Test
trial-not-kept = Ein Test wird nicht gespeichert.
editor-tabs = Teil des Editors
tab-paint = Malen
tab-goals = Ziele
tab-terms = Regeln
tab-words = Name
field-name = Name
field-lesson = Hinweis
field-lesson-hint = Ein Hinweis ist ein kurzer Rat, der zu Beginn unter dem Brett steht.
keys-editor = Pfeile: bewegen  ·  Leertaste: malen  ·  Entf: radieren  ·  [ und ]: Pinsel  ·  { $key-pause }: Test  ·  Esc: zurück
pad-editor = Kreuz: bewegen  ·  A: malen  ·  X: radieren  ·  Y: Pinsel  ·  LB: Undo  ·  Start: Test

## Brushes

brush-gem = { $color-id ->
        [color-red] Rotes
        [color-blue] Blaues
        [color-green] Grünes
        [color-yellow] Gelbes
        [color-purple] Violettes
        [color-orange] Oranges
       *[color-white] Weißes
    } Juwel
brush-any-gem = Zufallsjuwel
brush-row-blaster = Zeilenblaster
brush-column-blaster = Spaltenblaster
brush-bomb = Bombe
brush-prism = Prisma
brush-stone-1 = Stein
brush-stone-2 = Harter Stein
brush-key = Schlüssel
brush-hole = Loch
brush-frost-1 = Frost
brush-frost-2 = Dicker Frost
brush-shackle = Fessel
brush-moss = Moos
brush-fuse = Lunte
brush-guardian = Wächter
brush-conveyor-up = Band nach oben
brush-conveyor-down = Band nach unten
brush-conveyor-left = Band nach links
brush-conveyor-right = Band nach rechts
brush-erase = Radierer
hint-gem = Klicke oder ziehe auf dem Brett. Dieses Juwel startet immer dort.
hint-puzzle-gem = Klicke oder ziehe auf dem Brett. Baue von unten auf: Nichts fällt nach.
hint-any-gem = Die Farbe wird ausgelost. Frost und Bänder bleiben.
hint-special = Es nimmt die Farbe des Juwels dort an, sonst die des letzten Juwelpinsels.
hint-hole = Es trennt Reihen, doch Juwelen und Explosionen kommen durch.
hint-moss = Es wächst nach jedem Zug, der kein Moos entfernt.
hint-guardian = Er füllt vier Felder und wehrt sich. Seine Stärke steht unter „Regeln“.
hint-conveyor = Ziehe, um ein Band zu legen. Es folgt dir um die Ecken.
hint-erase = Er leert ein Feld vollständig.

## Goals and rules

dial-more = Mehr: { $name }
dial-less = Weniger: { $name }
dial-all = Alle
dial-collect = { $color-id ->
        [color-red] Rot
        [color-blue] Blau
        [color-green] Grün
        [color-yellow] Gelb
        [color-purple] Violett
        [color-orange] Orange
       *[color-white] Weiß
    } sammeln
dial-moves = Züge
dial-colors = Farben
dial-guardian-hits = Wächter-Leben
dial-guardian-every = Züge pro Angriff
dial-guardian-targets = Ziele pro Angriff
dial-weapon = Er wirft
dial-fuse-length = Länge neuer Lunten
dial-two-stars = Zwei Sterne ab
dial-three-stars = Drei Sterne ab
weapon-moss = Moos
weapon-fuses = Lunten
weapon-shackles = Fesseln

## The verdict

verdict-checking = Prüfe …
verdict-empty = Ein leeres Brett
verdict-faulty = Nicht spielbar
verdict-won = Machbar: { $difficulty }
verdict-par = Lösbar: Par { $moves }
verdict-unsolvable = Keine Lösung
verdict-no-win = Kein Sieg in Sicht
difficulty-gentle = sanft
difficulty-easy = leicht
difficulty-fair = mittel
difficulty-hard = schwer
difficulty-brutal = brutal
finding-proof = Bewiesen: Der Bot gewann { $won } von { $deals } Auslagen. Gespielt werden nur solche, die er gewonnen hat.
finding-rare = Ein Bot gewann, aber nur bei seltenen Auslagen.
finding-fuses = Eine Lunte brennt vorher ab. Verlängere die Lunten oder schaffe Platz um sie.
finding-unmet = Kein Spiel schaffte dieses Ziel, auch nicht in 60 Zügen: { $goal }.
finding-stubborn = { $goal }: Kein Spiel räumte die markierten Felder, auch nicht in 60 Zügen.
finding-short = Die Ziele sind machbar, aber nur mit mehr Zügen.
finding-par = Bewiesen: Es gibt keine kürzere Lösung.
finding-unsolvable = Bewiesen: Jede Zugfolge lässt ein Teil übrig. Eine Farbe braucht mindestens drei Juwelen.
finding-too-deep = Zu viele Stellungen für eine Suche. Nimm ein paar Teile weg.
fault-color = Das Level nutzt { $color } Juwelen, hat aber zu wenige Farben. Erhöhe sie unter „Regeln“.
fault-run = Die markierten Juwelen liegen schon in Reihe und wären vor dem ersten Zug weg.
fault-undealable = In einem der markierten Felder ergäbe jedes Juwel eine Reihe.
fault-no-goal = Es fehlt ein Ziel. Lege eins unter „Ziele“ fest.
fault-no-room = Die markierten Felder lassen keinen Platz für drei in Reihe.
fault-key-at-exit = Der markierte Schlüssel startet am Ausgang. Setze ihn höher.
fault-spare-keys = Es gibt mehr Schlüssel, als das Ziel verlangt. Erhöhe es unter „Ziele“.
fault-unserved = Ein Ziel verlangt etwas, das auf dem Brett fehlt.
fault-lone-conveyor = Das markierte Band hat keinen Anschluss. Es braucht mindestens zwei Felder.
fault-conveyors-merge = Zwei Bänder führen in ein Feld. Nur eins ist erlaubt.
fault-floating = Die markierten Teile würden fallen. Fülle die Felder darunter.
fault-no-piece = Male unten ein paar Juwelen, und der Bot sucht einen Weg, alle abzuräumen.
fault-in-file = Die Datei hat einen Fehler: { $cause }
bot-steady = Solider Bot gewinnt
bot-careless = Zufall gewinnt
suggest-moves = Faires Limit: { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
suggest-stars = Sterne ab { $two } und { $three }
suggest-no-moves = Kein Vorschlag fürs Zuglimit
suggest-no-stars = Kein Vorschlag für Sterne
use = OK
use-moves = Vorschlag fürs Zuglimit nutzen
use-stars = Vorschlag für die Sterne nutzen
solution = Lösung: { $moves }
solution-step = Zug { $number } von { $count }: { $move }
solution-none = Hier erscheint die Lösung.
step-solution = Zug für Zug
