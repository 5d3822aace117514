## Sight and speech, under Settings

access = Sehen und Hören
access-detail = Gemfall spricht über deinen Screenreader, sobald einer läuft.
setting-text-size = Textgröße
setting-speech = Ansagen
setting-cues = Tonsignale
detail-brief = Kurz
detail-full = Lang
cues-detail = Mit Tonsignalen hat jede Farbe ihr Instrument. Spalten klingen von links nach rechts, höhere Zeilen klingen höher.
hear-color = Anhören: { $color }
notice-text-size = Textgröße: { $size }

## The language picker

language-detail = Die Übersetzungen schrieb ein KI-Modell. Wie du sie korrigierst, steht im Handbuch.
notice-no-font = Für { $language } fehlt eine Schrift, daher läuft Gemfall auf Englisch. Installiere Noto Sans CJK (fonts-noto-cjk) und starte es neu.

## The list of keys

keys = Tasten (F1)
keys-detail = Pfeile steuern, Leertaste oder Enter wählt, Esc führt zurück. { $system ->
        [mac] Cmd
       *[other] Strg
    } mit Z: rückgängig, mit Y: wiederholen, mit + oder -: Textgröße. Wähle eine Zeile, um die Taste zu ändern.
keys-reset = Zurücksetzen
key-swap = Tauschen (+ Pfeil)
key-shift = Umschalt
key-control = Strg
key-read-neighbors = Nachbarn vorlesen
key-read-row = Zeile vorlesen
key-read-column = Spalte vorlesen
key-read-status = Stand vorlesen
key-read-summary = Ansage wiederholen
key-next-special = Nächstes Extra
key-next-goal = Nächstes Zielteil
key-next-move = Nächster Zug
key-hint = Tipp
key-best-move = Bester Zug
key-new-game = Neues Spiel
key-pause = Pause
key-mute = Stumm
key-line = { $use }: { $key }
key-waiting = Drücke die neue Taste für „{ $use }“. Esc behält die alte.
key-refused = Nimm Buchstaben, Ziffern, Satzzeichen oder F2 bis F10.
keys-were-reset = Die Tasten sind wieder wie am Anfang.
