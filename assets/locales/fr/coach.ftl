## What a move is sure to do.

fact-wins = gagne sur-le-champ
fact-floor = franchit l’étage
fact-cross = combine deux lasers
fact-wide-cross = combine un laser et une bombe
fact-two-bombs = combine deux bombes
fact-prism-gem = lance un prisme sur toute une couleur
fact-prism-blaster = combine un prisme et un laser
fact-prism-bomb = combine un prisme et une bombe
fact-two-prisms = combine deux prismes
fact-makes = crée { $power }
fact-fires = déclenche { $power }
fact-chains = élimine { $gems } gemmes de plus en cascade
fact-defuses = éteint une mèche descendue à { $left }
fact-halts-moss = empêche la mousse de pousser
fact-clears = élimine { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    } pour { $points } points
fact-clears-color = élimine { $count ->
        [one] { $count } gemme { $color }
       *[other] { $count } gemmes { $color-id ->
                [color-orange] orange
               *[other] { $color }s
            }
    } pour { $points } points
last-collect = récolte les dernières gemmes { $color-id ->
        [color-orange] orange
       *[other] { $color }s
    }
last-frost = fait fondre le reste du givre
last-stones = brise la dernière pierre
last-shackles = brise la dernière chaîne
last-keys = fait sortir la dernière clé
last-moss = enlève le reste de la mousse
last-fuses = éteint la dernière mèche requise
last-guardian = terrasse le gardien
work-collect = récolte { $count ->
        [one] { $count } gemme { $color }
       *[other] { $count } gemmes { $color-id ->
                [color-orange] orange
               *[other] { $color }s
            }
    }
work-frost = ôte { $count ->
        [one] { $count } couche
       *[other] { $count } couches
    } de givre
work-stones = { $count ->
        [1] touche une pierre
       *[other] touche les pierres { $count } fois
    }
work-shackles = brise { $count ->
        [one] { $count } chaîne
       *[other] { $count } chaînes
    }
work-keys = descend les clés de { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
work-moss = enlève { $count ->
        [one] { $count } touffe
       *[other] { $count } touffes
    } de mousse
work-fuses = éteint { $count ->
        [one] { $count } mèche
       *[other] { $count } mèches
    }
work-guardian = { $count ->
        [1] touche le gardien
       *[other] touche le gardien { $count } fois
    }
work-pieces = élimine { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }

## What depends on the new gems.

hope-finishes = remplit les objectifs
hope-finishes-next = prépare le coup gagnant
hope-sets-up = prépare { $power }
hope-sets-up-chain = prépare une cascade
hope-leaves = laisse { $power } à jouer ensuite
hope-saves = garde { $power } pour plus tard
hope-chain-makes = crée une spéciale en cascade
hope-often = { $hope } dans { $figure } des cas
hope-serves = { $work } en moyenne, avec sa cascade
hope-serves-soon = { $work } en moyenne sur trois coups
hope-points = marque environ { $figure } avec sa cascade
hope-points-soon = mène à environ { $figure } points en trois coups
hope-against = { $hope } (le tien : { $yours })

## Names in those

and = { $first } et { $second }
power-blaster = un laser
power-bomb = une bombe
power-prism = un prisme
power-combination = un combo
power-prism-combination = un combo de prisme
color-red = rouge
color-blue = bleue
color-green = verte
color-yellow = jaune
color-purple = violette
color-orange = orange
color-white = blanche

## Under the board

tip-best-move = Meilleur coup : il { $facts }.
tip-best-move-hope = { $sure } { $likelihood }, il { $hope }.
caption-next = Le coup { $number } { $facts }.
recap-wins = gagne
recap-scores = marque { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
recap-frost = { $count ->
        [0] amincit le givre
        [one] dégivre { $count } case
       *[other] dégivre { $count } cases
    }
recap-stones = { $count ->
        [0] fissure une pierre
        [one] brise { $count } pierre
       *[other] brise { $count } pierres
    }
recap-chain = { $result } en cascade ×{ $chain }
recap-lucky-chain = { $result } en cascade chanceuse ×{ $chain }
recap-sets-up = prépare { $power }
recap-prepares = ouvre la voie aux objectifs
recap-sets-up-win = prépare la victoire
caption-marked = Les gemmes éclairées partent à coup sûr. Choisis Voir pour suivre un coup.
caption-compared = En vert : ce que le meilleur coup et sa cascade éliminent à coup sûr.
caption-played = Ton coup, avec les gemmes vraiment tombées.
caption-better = Le meilleur coup. Chaque ? est une nouvelle gemme, imprévisible.
caption-sequel = Si les nouvelles gemmes s’y prêtent, cela prépare le coup marqué, qui { $fact }.
keys-review = Gauche, Droite : défiler  ·  { $key-best-move } : meilleur coup  ·  { $key-hint } : ton coup  ·  Échap : retour
pad-review = LB, RB : défiler  ·  Y : meilleur coup  ·  X : ton coup  ·  B : retour

## The review's summary

accuracy = Précision
accuracy-rough = Faible
accuracy-uneven = Inégale
accuracy-steady = Solide
accuracy-sharp = Affûtée
accuracy-masterly = Royale
accuracy-in-percent = Précision, en pourcentage
accuracy-none = Analyse une partie terminée pour voir ta précision ici.
review-working = J’ai étudié { $done ->
        [one] { $done } coup
       *[other] { $done } coups
    } sur { $moves }…
review-last = Les { $moves } derniers coups
review-flawless = Pas un écart. Je n’ai rien à t’apprendre ici !
review-worst = Le coup { $number } a le plus pesé. { $miss }
review-drills = Travailler { $count ->
        [one] le raté le plus net
       *[other] les { $count } ratés les plus nets
    }
luck-good = Quelle chance ! Ces coups valent d’habitude { $expected }, et tu as fait { $points }.
luck-bad = Pas de chance. Ces coups valent d’habitude { $expected }, et tu as fait { $points }.
luck-even = Chance moyenne. Ces coups valent d’habitude { $expected }, et tu as fait { $points }.
step-through = Pas à pas
costliest-move = Pire coup
summary = Bilan

## One move

move-number = Coup { $number }
score-then = Score à ce stade : { $score }
grade-brilliant = Brillant
grade-best = Idéal
grade-good = Bon
grade-slip = Écart
grade-mistake = Erreur
grade-blunder = Gaffe
same-miss = Même raté
comment-brilliant = Dur à voir, et loin devant les autres coups !
comment-clear = Bien vu. Les coups habituels sont loin derrière.
comment-same = C’est ce que j’aurais joué.
comment-equal = Aussi bon que mon propre choix.
comment-only = Il n’y avait pas d’autre coup.
comment-good = Un coup solide. J’en préfère un autre, mais de peu.
comment-counted = Tu as raté la même chose au coup { $number } : je ne la recompte pas.
comment-counted-later = Tu rates la même chose au coup { $number } : je ne la compte que là.
comment-fault = { $miss } { $cost }
miss-win = Tu pouvais gagner sur-le-champ.
miss-floor = Tu pouvais franchir l’étage.
miss-fuse = Tu pouvais éteindre une mèche.
miss-power = Tu as raté { $power }.
miss-setting-up = Tu pouvais préparer { $power }.
miss-keeping = Tu pouvais garder { $power }.
miss-finish = Tu pouvais tenter de conclure.
miss-setting-up-win = Tu pouvais préparer la victoire.
miss-chain = Tu as raté une cascade.
miss-setting-up-chain = Tu pouvais préparer une cascade.
miss-goals = Un autre coup servait mieux les objectifs.
miss-board = Un autre coup laisse un plateau plus riche.
cost-points = Ton coup a coûté environ { $points } points.
cost-chance = Tes chances de gagner ont chuté de { $from } à { $to }.
cost-moves = Tu y as perdu environ { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
played-move = Ton coup
better-move = Meilleur coup
to-win = Victoire : { $chance }
then-lucky = puis la chance t’a fait remonter à { $chance }
then-unlucky = puis la malchance t’a fait tomber à { $chance }
worth = Vaut { $points } pts
for-sure = À coup sûr
almost-surely = Très probablement
with-new-gems = Selon les gemmes à venir
show = Voir
show-played = Voir ton coup
show-better = Voir le meilleur coup
try-from-here = Rejouer d’ici
next-key-move = Coup clé suivant

## The timeline

timeline = Déroulé
previous-move = Coup précédent
next-move = Coup suivant
chart-chance = Chances de gagner, en jouant bien
chart-value = Valeur de chaque coup, avec ce qu’il prépare
chart-legend = Gris : le meilleur coup

## Watching

playback-speed = Vitesse
watch-again = Revoir
your-turn = À ton tour
watch-over = C’est gagnable
watch-end = Fin
key-move-was = Le tournant : le coup { $number } { $facts }.
your-turn-shown = Il a fallu { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. La donne est dure, alors j’ai regardé les gemmes à venir.
your-turn-coached = J’ai gagné en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. À toi de jouer !
your-turn-watched = Il a fallu { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Feras-tu mieux avec la même donne ?

## Practice

practice = Exercices
practice-detail = { $count ->
        [0] Analyse une partie : ses ratés viendront ici.
        [one] { $count } raté de tes parties
       *[other] { $count } ratés de tes parties
    }
practice-find = Trouve le meilleur coup
practice-find-text = Ton ancien coup est marqué. Trouve bien mieux.
practice-wrong = Pas celui-là
practice-wrong-text = Il y a bien mieux. Le plateau se remet en place : réessaie.
practice-found = Trouvé !
practice-found-text = Cette position ne reviendra plus.
practice-shown = Le voici
practice-shown-text = Cette position reviendra tant que tu n’auras pas trouvé sans aide.
practice-then = Ton ancien coup
practice-tried = Cet essai
practice-others = { $count ->
        [0] C’est la dernière.
        [one] Encore { $count } position ensuite
       *[other] Encore { $count } positions ensuite
    }
practice-next = Suivante
practice-done = Terminé
show-again = Revoir
notice-no-practice = Les parties d’où viennent ces positions sont devenues illisibles.
