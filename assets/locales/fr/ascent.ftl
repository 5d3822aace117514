## Floors

floor = Étage { $number }
floor-of = Étage { $number } sur { $count }
floors = { $count ->
        [one] { $count } étage
       *[other] { $count } étages
    }
floor-points = { $share } points
floor-target = Marquer { $points } points
floor-tasks = { $task } et marquer { $points }
score-is = Score : { $score }
to-go = À marquer
receipt-base = Base
charm-factor = { $name } { $factor }
floor-cleared = Étage { $number } franchi !
moves-carried = { $moves ->
        [one] { $moves } coup reporté
       *[other] { $moves } coups reportés
    }
moves-change = { $count ->
        [one] { $change } coup
       *[other] { $change } coups
    }
phoenix-rises = Le phénix renaît !
tip-ascent = Remplis la jauge avant d’épuiser tes coups. Chaque étage offre un charme.

## Between two floors

next-floor = Suite : étage { $number }
moves-with-grant = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } ({ $spare ->
        [one] { $spare } reporté
       *[other] { $spare } reportés
    })
twist = Épreuve en plus : { $task } !
choose-charm = Choisis un charme
goes-with = Va avec
your-charms = Tes charmes
kind-blasts = Dégâts
kind-specials = Spéciales
kind-moves = Coups
kind-points = Points
best-charm = Le choix du coach
tip-best-charm = Le coach prendrait ce charme : { $charm }.
charm-tooltip = { $name } : { $text }

## Results

summit = Le sommet !
run-over = Fin de la montée
floors-climbed = { $floors } au total
left-undone = Épreuve manquée à l’étage { $number } : { $task }
fell-short = Étage { $number } manqué de { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## How to play

how-page-ascent = Dans la Montée
how-floors = Vingt étages
how-floors-text = Atteins le score de chaque étage avant d’épuiser tes coups. Ceux qui restent sont reportés.
how-charms = Charmes
how-charms-text = Après chaque étage, prends-en un parmi trois. Leurs effets durent et se multiplient.
how-bonus = Bonus
how-bonus-text = Ici, créer une spéciale rapporte un bonus, et en combiner deux, bien plus.
how-twists = Épreuves
how-twists-text = Tous les cinq étages, il faut aussi venir à bout de givre, de pierres, de chaînes ou de clés.

## Charms

charm-compass = Boussole
charm-compass-text = Les lasers tirent en croix.
charm-compass-act = en croix
charm-keg = Baril
charm-keg-text = Les bombes vident 5×5, pas 3×3.
charm-keg-act = grand souffle
charm-lens = Loupe
charm-lens-text = Un prisme prend une couleur de plus.
charm-lens-act = 2 couleurs
charm-scythe = Faux
charm-scythe-text = Aligner quatre gemmes vide toute la ligne.
charm-scythe-act = ligne vidée
charm-anchor = Ancre
charm-anchor-text = Une ligne qui touche la rangée du bas la vide.
charm-anchor-act = rangée du bas
charm-pillar = Pilier
charm-pillar-text = Une ligne qui touche un côté vide cette colonne.
charm-pillar-act = côté vidé
charm-pendulum = Pendule
charm-pendulum-text = Un coup sur quatre, la gemme jouée explose.
charm-pendulum-act = explose
charm-satchel = Besace
charm-satchel-text = Chaque étage débute avec deux lasers.
charm-satchel-act = 2 lasers en plus
charm-egg = Œuf
charm-egg-text = Chaque étage débute avec un prisme.
charm-egg-act = prisme éclos
charm-crucible = Creuset
charm-crucible-text = Un L ou un T crée un prisme, pas une bombe.
charm-crucible-act = prisme créé
charm-feather = Plume
charm-feather-text = Chaque combo laisse une bombe.
charm-feather-act = spéciale créée
charm-clover = Trèfle
charm-clover-text = Aligner trois vertes par échange crée un laser.
charm-clover-act = laser créé
charm-kiln = Four
charm-kiln-text = Une cascade ×3 laisse une bombe.
charm-kiln-act = une bombe
charm-hourglass = Sablier
charm-hourglass-text = Une cascade ×4 te rend le coup.
charm-boomerang = Boomerang
charm-boomerang-text = Un combo ne coûte aucun coup.
charm-canteen = Gourde
charm-canteen-text = 2 coups de plus par étage.
charm-phoenix = Phénix
charm-phoenix-text = Coups épuisés ? Gagnes-en 10, une seule fois.
charm-mask = Masque
charm-mask-text = Points doublés, mais 5 coups de moins par étage.
charm-rope = Corde
charm-rope-text = Reporte les points en trop, jusqu’à la moitié de l’étage suivant.
charm-rope-act = avance
charm-heart = Cœur
charm-heart-text = Les rouges valent triple, les bleues rien.
charm-pearl = Perle
charm-pearl-text = Chaque spéciale créée ajoute 1 % aux points à venir.
charm-conch = Conque
charm-conch-text = Même couleur qu’au coup d’avant : points doublés.
charm-palette = Palette
charm-palette-text = Six couleurs éliminées à la fois : points doublés.
charm-ladder = Échelle
charm-ladder-text = Cascades plus fortes : ×1, ×3, ×5, ×7, etc.
charm-bullseye = Cible
charm-bullseye-text = Les gemmes du 4×4 central valent double.
charm-plumb = Plomb
charm-plumb-text = Les lignes verticales valent double.
charm-lantern = Lanterne
charm-lantern-text = Chaque spéciale gardée en jeu ajoute 10 % aux points.
charm-scales = Balance
charm-scales-text = Un échange qui fait deux lignes vaut triple.
charm-rooster = Coq
charm-rooster-text = Le premier coup de chaque étage vaut triple.
charm-whetstone = Meule
charm-whetstone-text = Bonus doublé pour les spéciales et les combos.
charm-candle = Bougie
charm-candle-text = À 8 coups restants ou moins, points doublés.
