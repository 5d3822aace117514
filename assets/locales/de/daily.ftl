## In play

to-medal-bronze = { $points } bis Bronze
to-medal-silver = { $points } bis Silber
to-medal-gold = { $points } bis Gold
coachs-score = Punkte des Coachs
move-by-move = Züge, kalt bis heiß

## The calendar

calendar = Kalender
today = Heute
previous-month = Voriger Monat
next-month = Nächster Monat
longest-streak = Längste: { $days }
practise = Üben
past-day-terms = Frühere Tage: Medaille, aber keine Serie
daily-terms = 30 Züge, dieselben Juwelen für alle
days-played = { $share } Tage
outside-streak = Nicht in der Serie

## The result to be shared

copy-result = Ergebnis kopieren
shared-title = Gemfall-Tagesspiel { $date }
played-late = Nachgeholt
notice-copied = Dein Ergebnis ist in der Zwischenablage.
notice-cannot-copy = Kopieren fehlgeschlagen: { $cause }
