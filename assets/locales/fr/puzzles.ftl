## The sets

mode-puzzle = Énigme
mode-puzzles = Énigmes
puzzles-detail = 100 images, zéro hasard
puzzles-solved = { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    } sur 100
daily-puzzle = Énigme du jour
puzzle = Énigme { $number }
par = Par { $moves }
previous-set = Recueil précédent
next-set = Recueil suivant
set-order = Ordre
set-order-lesson = Élimine toutes les gemmes. Aucune autre ne tombe : choisis bien ta première ligne.
set-gravity = Gravité
set-gravity-lesson = En tombant, les gemmes peuvent s’aligner seules. Laisse faire la chute.
set-sidestep = Pas de côté
set-sidestep-lesson = Une gemme peut aller sur une case vide, si elle y forme une ligne.
set-restraint = Retenue
set-restraint-lesson = En aligner quatre, c’est tentant, mais ici cela isole des gemmes.
set-blasters = Lasers
set-blasters-lesson = Alignes-en quatre. Le laser prend ce qu’aucune ligne n’atteint.
set-bombs = Bombes
set-bombs-lesson = Forme un L ou un T : sa bombe prendra les gemmes impossibles à aligner.
set-prisms = Prismes
set-prisms-lesson = Un prisme prend toute une couleur. Choisis laquelle, et quand.
set-stones = Pierres
set-stones-lesson = Les pierres aussi doivent partir. Élimine une voisine pour les toucher.
set-combinations = Combos
set-combinations-lesson = Réunis deux spéciales. L’explosion part de la case d’arrivée.
set-masterworks = Chefs-d’œuvre
set-masterworks-lesson = Huit coups ou plus, avec tout ce que tu as appris.

## In play

goal-pieces = Vider le plateau
moves-made = Coups
pieces-left = { $pieces ->
        [0] Plateau vidé !
        [one] Encore { $pieces } pièce à éliminer
       *[other] Encore { $pieces } pièces à éliminer
    }
merit-clear = Tout vider
merit-solved = Résolue
merit-in-par = Au par
merit-no-hint = Sans aide
tooltip-puzzle-hint = Le bon coup, contre une étoile ({ $key-hint })
tooltip-restart = Relancer ({ $key-new-game })
tooltip-mode-puzzles = Toutes les énigmes
tip-coach-puzzle = { $moves ->
        [one] Ce coup vide le plateau.
       *[other] Joue ce coup : tu peux alors tout vider en { $moves } coups.
    }
tip-coach-too-large = Cette énigme offre trop de chemins pour que je trouve le bon.
dead-end = Impasse
dead-end-stuck = Il reste { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    }, et aucun coup possible.
dead-end-ahead = Impossible d’éliminer { $pieces ->
        [one] la dernière pièce
       *[other] les { $pieces } pièces restantes
    }.
dead-end-since = { $what } L’erreur est au coup { $number }.
dead-end-always = Cette énigme n’a pas de solution, même au départ.
back-to-move = Retour au coup { $number }
back-to-start = Retour au début
finish-puzzle-detail = { $game }
    Ses coups sont effacés. Tu gardes les étoiles gagnées.

## Results

puzzle-solved = Résolue !
puzzle-perfect = Parfait !
puzzle-unsolved = Non résolue
set-progress = { $set } : { $done ->
        [one] { $done } résolue
       *[other] { $done } résolues
    } sur { $count }
next-puzzle = Suivante

## How to play

how-page-learning = Les énigmes et le coach
how-puzzles = Vide le plateau
how-puzzles-text = Ici, pas de nouvelles gemmes. Une gemme peut aller sur une case vide, si elle y forme une ligne.
how-par = Trois étoiles
how-par-text = Une pour résoudre, une pour le par (le minimum de coups), une sans indice. Défaire est gratuit.
how-review = Analyse
how-review-text = Après la partie, le coach note chaque coup et en montre un meilleur. Il ne voit pas les gemmes à venir.
how-practice = Exercices
how-practice-text = Tes ratés les plus nets reviennent dans Énigmes, jusqu’à ce que tu trouves le meilleur coup.

## The puzzles' names

puzzle-1-name = Pyramide
puzzle-2-name = Carreau
puzzle-3-name = Bateau
puzzle-4-name = Escalier
puzzle-5-name = Mur de briques
puzzle-6-name = Portail
puzzle-7-name = Podium
puzzle-8-name = Tasse
puzzle-9-name = Cabane
puzzle-10-name = Tourelles
puzzle-11-name = Bougie
puzzle-12-name = Goutte
puzzle-13-name = Pion
puzzle-14-name = Sapin
puzzle-15-name = Gland
puzzle-16-name = Glace
puzzle-17-name = Volcan
puzzle-18-name = Chute d’eau
puzzle-19-name = Lanterne
puzzle-20-name = Tornade
puzzle-21-name = Vallée
puzzle-22-name = Diadème
puzzle-23-name = Orgue
puzzle-24-name = Créneaux
puzzle-25-name = Sofa
puzzle-26-name = Pagode
puzzle-27-name = Paquebot
puzzle-28-name = Gratte-ciel
puzzle-29-name = Gâteau de fête
puzzle-30-name = Feu de camp
puzzle-31-name = Cerf-volant
puzzle-32-name = Flèche
puzzle-33-name = Calice
puzzle-34-name = Cloche
puzzle-35-name = Bouclier
puzzle-36-name = Tulipe
puzzle-37-name = Poire
puzzle-38-name = Champignon
puzzle-39-name = Cadenas
puzzle-40-name = Feuille
puzzle-41-name = Fusée
puzzle-42-name = Épée
puzzle-43-name = Crayon
puzzle-44-name = Torche
puzzle-45-name = Éclair
puzzle-46-name = Phare
puzzle-47-name = Clé
puzzle-48-name = Ancre
puzzle-49-name = Avion
puzzle-50-name = Comète
puzzle-51-name = Pomme
puzzle-52-name = Fraise
puzzle-53-name = Ballon
puzzle-54-name = Cupcake
puzzle-55-name = Marguerite
puzzle-56-name = Citrouille
puzzle-57-name = Chaudron
puzzle-58-name = Coccinelle
puzzle-59-name = Soleil
puzzle-60-name = Cerises
puzzle-61-name = Œil
puzzle-62-name = Bague
puzzle-63-name = Potion
puzzle-64-name = Étoile
puzzle-65-name = Arc-en-ciel
puzzle-66-name = Diamant
puzzle-67-name = Papillon
puzzle-68-name = Éventail
puzzle-69-name = Flocon
puzzle-70-name = Boule de cristal
puzzle-71-name = Cairn
puzzle-72-name = Pot de fleurs
puzzle-73-name = Enclume
puzzle-74-name = Puits
puzzle-75-name = Bonhomme
puzzle-76-name = Tortue
puzzle-77-name = Montagne
puzzle-78-name = Aqueduc
puzzle-79-name = Temple
puzzle-80-name = Château
puzzle-81-name = Chat
puzzle-82-name = Fantôme
puzzle-83-name = Grenouille
puzzle-84-name = Robot
puzzle-85-name = Crabe
puzzle-86-name = Araignée
puzzle-87-name = Renard
puzzle-88-name = Hibou
puzzle-89-name = Soucoupe
puzzle-90-name = Méduse
puzzle-91-name = Cœur
puzzle-92-name = Chêne
puzzle-93-name = Pieuvre
puzzle-94-name = Trophée
puzzle-95-name = Manchot
puzzle-96-name = Masque
puzzle-97-name = Scarabée
puzzle-98-name = Palais
puzzle-99-name = Phénix
puzzle-100-name = Joyau royal
