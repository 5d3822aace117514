## Title

continue = Fortsetzen
all-saved = Offen ({ $count })
start = Start
start-detail = Klassik: drei in Reihe, ohne Extras
zen-detail = Mit Extras, endlos
timed-detail = 90 Sekunden Hatz
ascent-detail = 20 Zauberetagen
daily-done = Heute erledigt
streak = Serie: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
streak-none = Starte heute eine Serie
colors = { $count } Farben
colors-caption = Farben
color-count = Anzahl der Farben
profile = Profil
how-to = Anleitung
settings = Optionen
quit = Beenden

## Words on several screens

mode-classic = Klassik
mode-zen = Zen
mode-timed = Sprint
mode-daily = Täglich
mode-journey = Reise
mode-ascent = Aufstieg
level = Level { $number }
stage = Stufe { $number }
world-dusk = Amethystabend
world-meadow = Funkelwiese
world-glacier = Aurora-Gletscher
world-canyon = Glutschlucht
world-depths = Versunkener Hort
world-citadel = Sternenburg
world-grove = Rankenhain
world-harbor = Lichterhafen
world-engine = Das Morgenwerk
back = Zurück
previous = ‹  Zurück
next = Weiter  ›
previous-page = Vorige Seite
next-page = Nächste Seite
cancel = Abbrechen
dismiss = OK
main-menu = Hauptmenü
pair = { $first } · { $second }
points = { $score } Punkte
per-move = { $points } pro Zug
moves-count = { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }

## Unfinished games

saved-title = Offene Spiele
saved-none = Alle Spiele sind beendet.
saved-summary = { $game } · { $score } Punkte · { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
finish-saved = Beenden
finish-saved-name = Beenden: { $game }
finish-saved-question = Dieses Spiel beenden?
finish-saved-detail = { $game }
    Es kommt so in deine Chronik und lässt sich nicht mehr fortsetzen.

## In play

moves-left = Züge übrig
move = Zug
board = Brett
score = Punkte
best-short = Rekord: { $best }
chain = Kette ×{ $chain }
hint = Tipp
best-move = Bester Zug
undo = Undo
redo = Redo
new-game = Neues Spiel
pause = Pause
skip = Weiter
play = Start
step = Vor
step-back = Zurück
close = Schließen
end-game = Spielende
to-next-stage = { $points } bis zur nächsten Stufe
target = Ziel
stage-full = Stufe geschafft!
tooltip-hint = Tipp ({ $key-hint })
tooltip-best-move = Bester Zug ({ $key-best-move })
tooltip-undo = Rückgängig ({ $system ->
        [mac] Cmd+Z
       *[other] Strg+Z
    })
tooltip-redo = Wiederholen ({ $system ->
        [mac] Umschalt+Cmd+Z
       *[other] Strg+Y
    })
tooltip-new-game = Neues Spiel ({ $key-new-game })
tooltip-pause = Pause (Esc)
tooltip-play = Start oder Pause ({ $key-pause })
goal-score = Punktziel erreichen
goal-collect = Juwelen sammeln
goal-frost = Frost schmelzen
goal-stones = Steine zerschlagen
goal-shackles = Fesseln sprengen
goal-keys = Schlüssel herabholen
goal-moss = Moos entfernen
goal-fuses = Lunten löschen
goal-guardian = Wächter besiegen
goal-moves = { $moves ->
        [one] in 1 Zug
       *[other] in { $moves } Zügen
    }
praise-1 = Schön!
praise-2 = Prächtig!
praise-3 = Glänzend!
praise-4 = Grandios!
praise-5 = Legendär!
pairing-cross = Kreuzfeuer!
pairing-wide-cross = Breitseite!
pairing-two-bombs = Erdbeben!
pairing-prism-gem = Blitzschlag!
pairing-prism-blaster = Sternregen!
pairing-prism-bomb = Flammenmeer!
pairing-two-prisms = Supernova!
callout-finale-bonus = Finalbonus
callout-moves-left = { $moves ->
        [one] Letzter Zug!
       *[other] Noch { $moves } Züge!
    }
callout-victory = Gewonnen!
callout-finale = { $moves ->
        [one] Finale: 1 Zug übrig
       *[other] Finale: { $moves } Züge übrig
    }
callout-shuffle = Kein Zug: neu mischen
three-stars = Glanzleistung!
callout-won = Level geschafft!
callout-out-of-moves = Keine Züge mehr
callout-stuck = Kein Ausweg
callout-fuse = Lunte abgebrannt
callout-time-up = Zeit ist um!
callout-finished = Spiel beendet
tip-shuffled = Kein Zug war mehr möglich, also wurde gemischt. Das kostet dich nichts.
tip-fire-special = Jetzt lass es krachen: Dieser Zug zündet ein Extra.
tutorial-swap = Tausche die zwei markierten Juwelen, damit drei gleiche in Reihe liegen. Klicke beide an oder ziehe.
tutorial-chain = Bilden fallende Juwelen von selbst Reihen, ist das eine Kette. Jedes Glied bringt mehr Punkte.
tutorial-hint = Ratlos? Tipps sind gratis. Jeder Zug wird gespeichert: Hör auf, wann du willst.

## Questions, before what cannot be taken back

undo-question = Zug zurücknehmen?
best-move-question = Den Coach fragen?
unrank-game = Das Spiel bleibt dann ungewertet und kommt nicht in deine Top 10. Tipps sind gratis.
unrank-level = Ein Sieg in diesem Versuch bringt dann Silbersterne statt Gold. Tipps sind gratis.
start-over-question = Neu anfangen?
start-over = Neustart
start-over-kept = Dieser Versuch bleibt bei deinen offenen Spielen im Hauptmenü.
start-over-daily = Im Tagesspiel wird nur der erste Versuch gewertet. Dieser bleibt gespeichert, verliert aber seine Wertung, wenn dir ein neuer spätere Juwelen zeigt.
spoiler-question = Dieses Spiel öffnen?
spoiler-open = Öffnen
spoiler-daily = Es zeigt die Juwelen des Tagesspiels vom { $date }. Siehst du sie vorab, bleibt dein Versuch ungewertet.
spoiler-saved = Es hat dieselben Juwelen wie eines deiner offenen Spiele. Siehst du hier mehr davon, bleibt jenes ungewertet.
delete = Löschen
delete-name = Löschen: { $game }
delete-question = Dieses Spiel löschen?
delete-detail = { $game }
    Eintrag und Züge sind dann für immer weg. Gewonnene Sterne und Orden bleiben.
delete-daily-detail = { $game }
    Eintrag und Züge sind dann für immer weg, vielleicht auch der Tag in deiner Serie.
quit-unsaved-question = Ohne Speichern beenden?
quit-unsaved-detail = Deine letzten Änderungen lassen sich nicht speichern: { $cause }. Schaffe Platz oder repariere den Ordner, dann klappt es in Sekunden.
quit-anyway = Doch beenden

## Prompts

keys-menu = Pfeile: bewegen  ·  Enter: wählen  ·  Esc: zurück  ·  F1: Tasten
keys-board = Pfeile: bewegen  ·  Leertaste, Pfeil: tauschen  ·  { $key-hint }: Tipp  ·  { $system ->
        [mac] Cmd+Z
       *[other] Strg+Z
    }: Undo  ·  F1: Tasten
pad-menu = Kreuz: bewegen  ·  A: wählen  ·  B: zurück
pad-board = Kreuz: bewegen  ·  A, dann Kreuz: tauschen  ·  X: Tipp  ·  LB: Undo  ·  Start: Pause

## Pause

paused = Pause
resume = Weiter
restart = Neustart
moves-to-go = { $moves ->
        [one] Noch 1 Zug
       *[other] Noch { $moves } Züge
    }
pause-saved = Jeder Zug wird gespeichert. Du kannst jederzeit gehen.
pause-no-move = Dein Spiel wird ab dem ersten Zug gespeichert.
pause-recorded = Das Ergebnis ist schon gespeichert.
pause-unsaved = Die letzten Änderungen sind nicht gespeichert.

## Results

points-a-move = Punkte pro Zug
longest-chain = Längste Kette
specials-made = Erzeugte Extras
personal-best = Dein Rekord: { $best }
still-needed = Noch offen
so-close = So knapp!
closeness = { $percent } % geschafft
new-record = Neuer Rekord!
new-best = Bestwert!
stage-reached = Stufe { $stage } erreicht
top-ten = Top 10!
medal-bronze = Bronzemedaille
medal-silver = Silbermedaille
medal-gold = Goldmedaille
next-medal = Nächste Medaille: { $score }
try-again = Noch mal
claim-relic = Relikt nehmen
claim-crown = Krone nehmen
level-given-up = Nicht geschafft
next-star = Zum nächsten Stern fehlen { $points } Punkte.
stars-assisted = Mit Hilfe gewonnen, daher Silbersterne.
stars-rehearsed = Du kanntest diese Juwelen schon, daher Silbersterne.
stars-chosen-seed = Der Seed war selbst gewählt, daher Silbersterne.
stars-after-loss = Bekannte Juwelen: nur Silbersterne
streak-needs-every-move = Für die Serie zählt ein Tagesspiel erst nach dem letzten Zug.
place-first = { $merit }: mehr als dein alter Rekord ({ $old }).
place = Platz { $place } in deiner Top 10: { $merit }.
moves-played = Gespielte Züge
more = Mehr
place-only = Dein erster Rekord. Überbiete ihn!
unranked = Ungewertet
silver-stars = Silbersterne
not-won = Kein Sieg
unranked-file = Ungewertet: stammt aus einer Datei.
unranked-seed = Ungewertet: Seed selbst gewählt.
unranked-locked = Zählt nicht: Deine Reise ist noch nicht so weit.
unranked-retry = Ungewertet: Du kanntest diese Juwelen schon.
unranked-second-try = Ungewertet: aus einer Analyse weitergespielt.
unranked-undo = Ungewertet: Zug zurückgenommen.
unranked-best-move = Ungewertet: „Bester Zug“ genutzt.
unranked-rebuilt = Ungewertet: Eintrag verloren und aus den Zügen neu erstellt.
unranked-short = Ungewertet: Es braucht mindestens { $moves } Züge.
play-again = Noch mal
keep-playing = Weiterspielen
next-level = Nächstes Level
same-gems = Gleiches Brett
show-me = Zeig’s mir
review = Analyse
watch = Ansehen
export = Export
map = Karte

## Records

records-search = Modus, Level, Punkte oder Datum suchen
records-none-found = Kein Spiel passt zur Suche.
records-none = Noch keine Spiele.
records-none-endless = Noch keine Spiele. Beende eins mit mindestens { $moves } Zügen.

## Journey

chapter-of = Kapitel { $number } von { $count }
previous-chapter = Voriges Kapitel
next-chapter = Nächstes Kapitel
locked = Gesperrt
play-level = Start
win-first = Gewinne erst Level { $level }
gate-to = { $world-id ->
        [world-meadow] Tor zur { $world }
        [world-canyon] Tor zur { $world }
        [world-citadel] Tor zur { $world }
        [world-depths] Tor zum Versunkenen Hort
        [world-engine] Tor zum Morgenwerk
       *[other] Tor zum { $world }
    }
gate-to-dawn = Tür zum Morgenrot
gate-shut = Gewinne Level { $level } zum Öffnen.
chapter-complete = Kapitel geschafft!
journey-complete = Reise vollendet!
onward = Weiter
back-to-map = Zurück zur Karte
chapter-1-relic = Der Funkelsmaragd
chapter-1-story = Tausend Sommer lang hat er die Wiese erhellt. Nun leuchtet er dir den Weg nach Norden, ins Eis.
chapter-2-relic = Der Schneestern
chapter-2-story = Seufzend gibt der Gletscher ihn frei. Hinter dem Pass ist der Himmel rot vor Glut.
chapter-3-relic = Der Glutrubin
chapter-3-story = Er ist noch warm vom Vulkan. Von hier führt der Fluss hinab, bis tief unters Meer.
chapter-4-relic = Die Perle des Kraken
chapter-4-story = Der Krake überlässt sie dir, ausnahmsweise. Ein Licht fehlt noch, hoch oben in der Burg.
chapter-5-relic = Die Sternenkrone
chapter-5-story = Die fünf Lichter sind daheim, die Krone ist dein. Doch es wird nicht Tag: Drei Wächter halten das Morgenrot zurück.
chapter-6-relic = Der Herzkeim
chapter-6-story = Endlich schläft der Golem, und der Wald lässt dich ziehen. Tief unten erblüht Feuerwerk über dem Wasser.
chapter-7-relic = Der Drachenfunke
chapter-7-story = Der Drache verneigt sich und schenkt dir seinen letzten Funken. Er reicht gerade, um das Werk über den Wolken zu entfachen.
chapter-8-relic = Die Morgensonne
chapter-8-story = Die Eule legt die Flügel an, das große Rad dreht sich, die Sonne geht auf. Guten Morgen, und danke fürs Spielen!
with-help = { $stars } mit Hilfe
stars-count = { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }

## Settings

setting-effects = Effekte
setting-music = Musik
setting-mute = Stumm ({ $key-mute })
setting-speed = Animationstempo
setting-reduced-motion = Weniger Bewegung
setting-high-contrast = Hoher Kontrast
setting-idle-hint = Tipp beim Zögern
setting-fullscreen = Vollbild ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Sprache
settings-sound = Ton
settings-picture = Bild
settings-general = Allgemein
on = An
off = Aus
speed-slow = Ruhig
speed-normal = Normal
speed-fast = Flott
language-system = System

## How to play

how-page-basics = So geht’s
how-page-specials = Extras erzeugen
how-page-blasts = Extras zünden
how-page-modes = Modi
how-page-levels = Auf der Reise
how-page-acting = Sie wehren sich
how-swap = Drei in Reihe
how-swap-text = Tausche zwei Nachbarn per Klick oder durch Ziehen. Drei oder mehr gleiche in Reihe verschwinden.
how-chain = Ketten bilden
how-chain-text = Ein Juwel bringt 10 Punkte. Reihen, die im Fallen entstehen, zählen doppelt, dann dreifach und so weiter.
how-help = Hilfe holen
how-help-text = Tipps sind gratis. Mit „Undo“ oder „Bester Zug“ bleibt das Spiel ungewertet.
how-keys = Tastatur und Gamepad
how-keys-text = Steuere mit Pfeilen oder WASD. Zum Tauschen: Leertaste (A am Gamepad), dann eine Richtung.
how-blaster = Blaster
how-blaster-text = Entsteht aus vier in Reihe. Klassik hat keine Extras.
how-bomb = Bombe
how-bomb-text = Entsteht aus L, T oder Kreuz.
how-prism = Prisma
how-prism-text = Entsteht aus fünf in Reihe.
how-row = Blaster einreihen
how-row-text = Er leert die Zeile oder Spalte, in die seine Streifen zeigen.
how-square = Bombe einreihen
how-square-text = Sie leert das Quadrat ringsum.
how-color = Prisma tauschen
how-color-text = Es holt alle Juwelen der Farbe, mit der du es tauschst.
how-combine = Kombos
how-combine-text = Tausche zwei Extras, dann kracht es richtig. Teste jedes Paar!
how-endless = Klassik und Zen
how-endless-text = Fülle die Leiste Stufe um Stufe, so lange du magst. In Zen gibt es Extras. Mehr Farben sind schwerer.
how-timed = Sprint
how-timed-text = Hol in 90 Sekunden möglichst viele Punkte für eine Medaille. Die Uhr läuft ab dem ersten Zug.
how-daily = Täglich
how-daily-text = Das Tagesspiel: 30 Züge, dieselben Juwelen für alle und drei Medaillen als Ziel.
how-journey = Reise
how-journey-text = 96 Level, und jedes ist immer zu schaffen. Mit Hilfe oder bekannten Juwelen gibt es Silbersterne.
how-frost = Frost
how-frost-text = Räume ein Juwel darauf ab, und eine Schicht schmilzt.
how-stones = Steine
how-stones-text = Sie fallen, sind aber nicht tauschbar. Räume Juwelen daneben ab oder sprenge sie.
how-shackled = Fesseln
how-shackled-text = Sie halten, bis eine Reihe oder ein Extra sie trifft. Andere Juwelen fallen vorbei.
how-key = Schlüssel
how-key-text = Nichts zerstört sie. Räume die Juwelen darunter ab, bis sie ganz unten sind.
how-moss = Moos
how-moss-text = Räume Juwelen daneben ab. Entfernt ein Zug kein Moos, wächst es am markierten Feld.
how-fuses = Lunten
how-fuses-text = Räume das Juwel ab, ehe es null zeigt, sonst ist das Level verloren.
how-conveyors = Laufbänder
how-conveyors-text = Nach jedem Zug tragen sie ihre Teile ein Feld weiter. Auch so entstehen Reihen.
how-guardian = Wächter
how-guardian-text = Räume Juwelen neben ihm ab, um ihn zu treffen. Bei null greift er die markierten Juwelen an.

## Notices

notice-damaged = Eine beschädigte Datei liegt jetzt unter { $path }. Falls vorhanden, wird ihre letzte intakte Kopie genutzt.
notice-newer = Eine Datei aus einem neueren Gemfall liegt jetzt unverändert unter { $path }.
notice-cannot-read = { $path } ist nicht lesbar: { $cause }
notice-cannot-write = Speichern fehlgeschlagen: { $cause }. Spiel ruhig weiter, alle paar Sekunden folgt ein neuer Versuch.
notice-all-written = Speichern klappt wieder. Nichts ging verloren.
notice-cannot-export = Export fehlgeschlagen: { $cause }
notice-game-kept = Dein letztes Spiel ist gespeichert. Du findest es im Hauptmenü.
notice-settings-reset = { $count ->
        [one] Die Option { $keys } war ungültig und steht wieder auf Standard.
       *[other] Die Optionen { $keys } waren ungültig und stehen wieder auf Standard.
    }
notice-records-rebuilt = { $count ->
        [one] 1 Spiel fehlte in deiner Chronik und ist wieder da.
       *[other] { $count } Spiele fehlten in deiner Chronik und sind wieder da.
    }
notice-cannot-open = Das Spiel lässt sich nicht öffnen: { $cause }
notice-exported = Exportiert nach { $path }
notice-muted = Der Ton ist aus. { $key-mute } schaltet ihn wieder ein.
notice-unmuted = Der Ton ist an.
notice-no-deal = Für dieses Level fand sich keine lösbare Auslage.
notice-no-win = Mit diesen Juwelen fand sich kein Weg zum Sieg.

## When the game cannot go on

failure-display = { $system ->
        [linux] Es lässt sich kein Fenster öffnen. Starte Gemfall auf einem X11- oder Wayland-Desktop (DISPLAY oder WAYLAND_DISPLAY muss gesetzt sein).
            Unter Debian oder Ubuntu ist nötig: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] Es lässt sich kein Fenster öffnen. Starte Gemfall vom Desktop, nicht aus einer Remote-Shell oder einem Dienst.
    }
failure-graphics = { $system ->
        [windows] Kein Grafiktreiber funktioniert. Hol dir den neuesten über Windows Update oder vom Hersteller deiner Grafikkarte.
        [mac] Kein Grafikgerät funktioniert. Gemfall braucht Metal: Starte deinen Mac neu und aktualisiere macOS.
       *[linux] Kein Grafiktreiber funktioniert. Installiere oder aktualisiere einen für Vulkan oder OpenGL.
            Unter Debian oder Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Gemfall ist leider abgestürzt.
failure-saved = Alle Züge sind gespeichert.
failure-unsaved = Deine letzten Züge ließen sich nicht speichern.
failure-cause = Ursache: { $cause }
failure-log = Näheres steht in { $path }
failure-no-log = Es ließ sich kein Protokoll schreiben: { $cause }
