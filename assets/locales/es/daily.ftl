## In play

to-medal-bronze = A { $points } del bronce
to-medal-silver = A { $points } de la plata
to-medal-gold = A { $points } del oro
coachs-score = Puntos del mentor
move-by-move = Jugadas: frío a caliente

## The calendar

calendar = Calendario
today = Hoy
previous-month = Mes anterior
next-month = Mes siguiente
longest-streak = Récord: { $days }
practise = Practicar
past-day-terms = Un día pasado da medalla, pero no racha
daily-terms = 30 jugadas y las mismas gemas para todos
days-played = { $share } días
outside-streak = Fuera de la racha

## The result to be shared

copy-result = Copiar resultado
shared-title = Reto diario de Gemfall { $date }
played-late = Jugado después
notice-copied = Tu resultado está en el portapapeles.
notice-cannot-copy = No se puede copiar: { $cause }
