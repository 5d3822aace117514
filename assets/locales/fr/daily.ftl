## In play

to-medal-bronze = Bronze dans { $points }
to-medal-silver = Argent dans { $points }
to-medal-gold = Or dans { $points }
coachs-score = Score du coach
move-by-move = Coups, de froid à chaud

## The calendar

calendar = Calendrier
today = Aujourd’hui
previous-month = Mois précédent
next-month = Mois suivant
longest-streak = Record : { $days }
practise = S’exercer
past-day-terms = Jour passé : une médaille, mais pas de série
daily-terms = 30 coups, et les mêmes gemmes pour tous
days-played = { $share } jours
outside-streak = Hors série

## The result to be shared

copy-result = Copier le score
shared-title = Gemfall du jour, { $date }
played-late = Jouée plus tard
notice-copied = Ton score est dans le presse-papiers.
notice-cannot-copy = Copie impossible : { $cause }
