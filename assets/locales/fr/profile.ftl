## Tabs

overview = Aperçu
badges = Badges
collection = Collection
top-tens = Top 10
history = Journal
which-mode = Mode
all-modes = Tous

## Overview

games-played = Parties
best-chain = Cascade max
specials-count = Spéciales
gems-cleared = Gemmes
combinations-made = Combos
bests = Records
not-played = Pas joué
within-reach = À ta portée
every-badge-won = Tous les badges sont à toi, en or.
next-title = Ensuite : { $title }
title-1 = Novice
title-2 = Prospecteur
title-3 = Lapidaire
title-4 = Orfèvre
title-5 = Maître orfèvre
title-6 = Légende
a-move = { $points }/coup
floors-cleared = Étages franchis
games-count = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
chart-trend = — Tendance
form-none = Termine une partie { $mode-id ->
        [mode-daily] du jour
       *[other] en mode { $mode }
    } pour voir tes scores ici.
form-none-endless = Termine une partie { $mode } d’au moins { $moves } coups pour voir tes scores ici.
play-mode = Jouer : { $mode }

## Collection

gem-sets = Styles de gemmes, débloqués par les badges
endless-world = Mondes (Classique, Zen) : gagne des étoiles du Voyage
world-by-stage = Tour à tour
gems-jewels = Joyaux
gems-sweets = Bonbons
gems-glass = Vitrail
gems-starlight = Astres
price-stars = { $share } étoiles
price-grades = { $share } étoiles de badge

## Announcements

new-gems = Nouveau style : { $name }
new-world = Nouveau monde : { $name }
find-prize = Choisis-le dans ton profil, sous Collection.
new-badges = { $count ->
        [one] { $count } badge obtenu
       *[other] { $count } badges obtenus
    }
find-badges = À voir dans ton profil.
badge-earned = Badge obtenu : { $task }

## Badges

grade-bronze = Bronze
grade-silver = Argent
grade-gold = Or
for-grade = Vers { $grade-id ->
        [grade-bronze] le bronze
        [grade-silver] l’argent
       *[grade-gold] l’or
    } : { $task }
badge-chain = Effet domino
badge-chain-task = Déclenche une cascade ×{ $count }.
badge-avalanche = Avalanche
badge-avalanche-task = Élimine { $count } gemmes en un coup.
badge-hoard = Magot
badge-hoard-task = Élimine { $count } gemmes.
badge-blasters = Armurier
badge-blasters-task = Crée { $count ->
        [one] { $count } laser
       *[other] { $count } lasers
    }.
badge-bombs = Artificier
badge-bombs-task = Crée { $count ->
        [one] { $count } bombe
       *[other] { $count } bombes
    }.
badge-prisms = Arc-en-ciel
badge-prisms-task = Crée { $count ->
        [one] { $count } prisme
       *[other] { $count } prismes
    }.
badge-breaker = Brise-tout
badge-breaker-task = Frappe { $count } fois givre, pierres ou chaînes.
badge-crossfire = Feux croisés
badge-crossfire-task = { $count ->
        [one] Combine deux lasers.
       *[other] Combine { $count } fois deux lasers.
    }
badge-broadside = Canonnade
badge-broadside-task = { $count ->
        [one] Combine un laser et une bombe.
       *[other] Combine { $count } fois un laser et une bombe.
    }
badge-earthquake = Séisme
badge-earthquake-task = { $count ->
        [one] Combine deux bombes.
       *[other] Combine { $count } fois deux bombes.
    }
badge-thunderbolt = Coup de foudre
badge-thunderbolt-task = { $count ->
        [one] Combine un prisme et une gemme simple.
       *[other] Combine { $count } fois un prisme et une gemme simple.
    }
badge-starfall = Météores
badge-starfall-task = { $count ->
        [one] Combine un prisme et un laser.
       *[other] Combine { $count } fois un prisme et un laser.
    }
badge-firestorm = Fournaise
badge-firestorm-task = { $count ->
        [one] Combine un prisme et une bombe.
       *[other] Combine { $count } fois un prisme et une bombe.
    }
badge-supernova = Supernova
badge-supernova-task = { $count ->
        [one] Combine deux prismes.
       *[other] Combine { $count } fois deux prismes.
    }
badge-wanderer = Nomade
badge-wanderer-task = Atteins le palier { $count } en Classique ou Zen.
badge-sprinter = Bolide
badge-sprinter-task = Gagne { $count ->
        [one] { $count } médaille
       *[other] { $count } médailles
    } en Chrono.
badge-regular = Fidèle
badge-regular-task = Termine { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } du jour.
badge-streak = Sans relâche
badge-streak-task = Termine la partie du jour { $count } jours de suite.
badge-sunrise = Aube dorée
badge-sunrise-task = Gagne l’or dans { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } du jour.
badge-stars = Astronome
badge-stars-task = Gagne { $count } étoiles d’or dans le Voyage.
badge-gilded = Enluminures
badge-gilded-task = Gagne toutes les étoiles d’or de { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }.
badge-crown = Le Sacre
badge-crown-task = Gagne les { $count } niveaux du Voyage.
badge-climber = Alpiniste
badge-climber-task = Franchis { $count } étages en une Montée.
badge-collector = Bric-à-brac
badge-collector-task = Choisis { $count } charmes différents.
badge-summit = Au sommet
badge-summit-task = { $count ->
        [one] Atteins le sommet d’une Montée.
       *[other] Atteins { $count } fois le sommet.
    }
badge-riddler = Sphinx
badge-riddler-task = Résous { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }.
badge-perfectionist = Sans-faute
badge-perfectionist-task = Résous { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    } dans le par, sans indice.
badge-scholar = Élève modèle
badge-scholar-task = Trouve le meilleur coup dans { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }.
