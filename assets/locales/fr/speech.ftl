## What is in a cell, for screen readers.

piece-red = rouge
piece-blue = bleu
piece-green = vert
piece-yellow = jaune
piece-purple = violet
piece-orange = orange
piece-white = blanc
piece-row-blaster = laser { $color } horizontal
piece-column-blaster = laser { $color } vertical
piece-bomb = bombe { $color-id ->
        [piece-blue] bleue
        [piece-green] verte
        [piece-purple] violette
        [piece-white] blanche
       *[other] { $color }
    }
piece-prism = prisme
piece-stone = pierre
piece-hard-stone = pierre dure
piece-key = clé
piece-moss = mousse
piece-guardian = gardien
piece-hole = trou
piece-empty = vide
piece-unknown = gemme inconnue
piece-any = gemme au hasard
cell-frost = givre
cell-thick-frost = givre épais
cell-shackled = chaîne
cell-fuse = mèche { $left }
cell-conveyor = tapis { $direction }
cell-exit = sortie de clé
cell-sprout = la mousse va pousser ici
cell-target = cible du gardien
direction-up = vers le haut
direction-down = vers le bas
direction-left = vers la gauche
direction-right = vers la droite

## Reading the board.

read-up = Au-dessus : { $cell }
read-down = En dessous : { $cell }
read-left = À gauche : { $cell }
read-right = À droite : { $cell }
read-edge = le bord
read-row = Rangée { $number }
read-column = Colonne { $letter }
read-no-special = Aucune spéciale sur le plateau
read-no-goal = Aucune pièce d’objectif sur le plateau
read-no-move = Aucun coup à jouer
read-no-summary = Aucun coup n’a encore été joué
read-keys = Flèches pour bouger. { $modifier } et flèche pour échanger. { $key-next-move } trouve un coup, F1 liste les touches.

## A move.

say-move = Échange { $from } { $direction } : ce coup { $fact }
say-hint = Indice. { $move }
say-picked-up = Pièce prise. Choisis une direction.
say-put-down = Pièce reposée
say-cannot-swap = Échange impossible
say-reverted = Pas de ligne. Les gemmes sont revenues.
say-position = { $moves ->
        [0] Au départ
       *[other] Après le coup { $moves }
    }

## The summary of a move, and the status.

say-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
say-chain = Cascade de { $chain }
say-made = Tu obtiens : { $piece }
say-seconds = Encore { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
say-points-left = Encore { $left ->
        [one] { $left } point
       *[other] { $left } points
    }
say-collect-left = Encore { $left ->
        [one] { $left } { $color }
       *[other] { $left } { $color-id ->
                [color-orange] orange
               *[other] { $color }s
            }
    } à récolter
say-collect-done = Toutes les gemmes { $color-id ->
        [color-orange] orange
       *[other] { $color }s
    } sont récoltées
say-goal-left = { $task } : encore { $left }
say-goal-done = { $task } : c’est fait
say-carried = Les tapis ont avancé
say-moss-grew = La mousse a recouvert { $cells }
say-moss-next = La mousse va recouvrir { $cells }
say-fuse-lit = Mèche allumée en { $cells }
say-fuse-short = La mèche en { $cell } sera consumée dans { $left ->
        [one] { $left } coup
       *[other] { $left } coups
    }
say-struck = Le gardien a frappé { $cells }
say-missed = Le gardien a raté sa cible
say-aims = Le gardien vise { $cells }
say-strikes-in = Le gardien frappe dans { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

## Names for what has only a picture

results = Résultats
form-chart = Graphique de tes dernières parties : { $values }
figure-named = { $name } : { $figure }
unavailable = Indisponible
screen = écran
