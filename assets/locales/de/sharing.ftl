## Sending

share = Teilen
share-detail = Ein Code ist eine Zeile und passt in jeden Chat.
share-challenge = Duell kopieren
share-challenge-detail = „Schlag { $score } mit diesen Juwelen“, ohne Züge
share-replay = Replay kopieren
share-replay-detail = Jeder Zug, zum Ansehen
share-level = Level kopieren
share-puzzle = Rätsel kopieren
share-design-detail = Zum Spielen von vorn
share-file-detail = Replay, Ort frei wählbar
notice-code-copied = Code kopiert. Eingefügt wird er unter „Editor“.
notice-no-file = Keine Datei gewählt.

## Receiving

notice-received = Erhalten. Wähle das Bild zum Spielen.
notice-code-missing = In der Zwischenablage ist kein Code. Kopiere eine Nachricht mit Code: Er beginnt mit GF1-.
notice-code-cut = Der Code ist abgeschnitten. Kopiere ihn ganz.
notice-code-altered = Der Code wurde verändert oder ist unvollständig. Lass ihn dir neu schicken.
notice-code-newer = Der Code stammt aus einem neueren Gemfall. Aktualisiere deins.
notice-code-too-large = Der Code überschreitet das Limit von 16 MiB.

## Challenges

tip-challenge = Ein Duell! Jemand hat mit genau diesen Juwelen { $score } Punkte geholt. Schaffst du mehr?
to-beat = Schlag { $score }
challenge-won = Duell gewonnen!
challenge-beaten = Du hast { $score } um { $gap } übertroffen.
challenge-missed = Mit { $gap } mehr hättest du { $score } übertroffen.
