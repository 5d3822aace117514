## My levels

editor = Éditeur
editor-detail = Crée niveaux et énigmes, ouvre ceux des autres
my-levels = Mes niveaux
own-level = Niveau
shelves = Quels niveaux
shelf-own = À moi
shelf-received = Reçus
shelf-own-none = Dessine un plateau : le coach te dit aussitôt s’il est gagnable, et à quel point il est dur. Pars de zéro, d’un niveau du Voyage ou d’une énigme.
shelf-received-none = On t’a envoyé un code ? Copie tout le message et choisis Coller un code. Tu peux aussi déposer le fichier d’un niveau sur cette fenêtre.
new-level = Créer niveau
new-puzzle = Créer énigme
new-level-name = Mon niveau { $number }
new-puzzle-name = Mon énigme { $number }
paste-code = Coller un code
open-file = Ouvrir…
unnamed = Sans nom
draft-unfinished = brouillon
edit = Éditer
copy = Copier
delete-level-question = Effacer ce niveau ?
delete-level-detail = { $name }
    Son fichier sera perdu à jamais.

## The editor's bar and tabs

mirror-off = Miroir : non
mirror-on = Miroir : oui
copy-code = Copier le code
save-file = Enregistrer sous
tooltip-trial = Tester ({ $key-pause }). { $key-pause } te ramène ici.
tooltip-editor = Retour à l’éditeur ({ $key-pause })
back-to-editor = Retour à l’éditeur
trial = Test
trial-not-kept = Un test n’est ni sauvegardé ni compté.
editor-tabs = Volet de l’éditeur
tab-paint = Dessin
tab-goals = Buts
tab-terms = Règles
tab-words = Nom
field-name = Nom
field-lesson = Leçon
field-lesson-hint = Une leçon est une astuce d’une ligne, affichée sous le plateau au début.
keys-editor = Flèches : bouger  ·  Espace : peindre  ·  Suppr : gommer  ·  [ et ] : pinceau  ·  { $key-pause } : jouer  ·  Échap : retour
pad-editor = Croix : bouger  ·  A : peindre  ·  X : gommer  ·  Y : pinceau  ·  LB : défaire  ·  Start : jouer

## Brushes

brush-gem = Gemme { $color }
brush-any-gem = Au hasard
brush-row-blaster = Laser horizontal
brush-column-blaster = Laser vertical
brush-bomb = Bombe
brush-prism = Prisme
brush-stone-1 = Pierre
brush-stone-2 = Pierre dure
brush-key = Clé
brush-hole = Trou
brush-frost-1 = Givre
brush-frost-2 = Givre épais
brush-shackle = Chaîne
brush-moss = Mousse
brush-fuse = Mèche
brush-guardian = Gardien
brush-conveyor-up = Tapis, haut
brush-conveyor-down = Tapis, bas
brush-conveyor-left = Tapis, gauche
brush-conveyor-right = Tapis, droite
brush-erase = Gomme
hint-gem = Clique ou glisse sur le plateau. Cette gemme y sera à chaque donne.
hint-puzzle-gem = Clique ou glisse sur le plateau. Pars du bas : pas de remplissage.
hint-any-gem = La donne choisit sa couleur. Givre et tapis restent.
hint-special = Prend la couleur de la gemme en place, ou de ton dernier pinceau à gemme.
hint-hole = Il coupe les lignes, mais gemmes et explosions le traversent.
hint-moss = Elle s’étend après chaque coup qui n’en enlève pas.
hint-guardian = Il occupe quatre cases et riposte. Sa force est dans Règles.
hint-conveyor = Glisse pour poser un tapis. Il te suit dans les virages.
hint-erase = Elle vide entièrement une case.

## Goals and rules

dial-more = Plus : { $name }
dial-less = Moins : { $name }
dial-all = Tout
dial-collect = Gemmes { $color-id ->
        [color-orange] orange
       *[other] { $color }s
    }
dial-moves = Coups
dial-colors = Couleurs
dial-guardian-hits = Vie du gardien
dial-guardian-every = Coups par attaque
dial-guardian-targets = Gemmes visées
dial-weapon = Il lance
dial-fuse-length = Durée des mèches
dial-two-stars = Deux étoiles à
dial-three-stars = Trois étoiles à
weapon-moss = Mousse
weapon-fuses = Mèches
weapon-shackles = Chaînes

## The verdict

verdict-checking = Examen…
verdict-empty = Plateau vide
verdict-faulty = Injouable
verdict-won = Gagnable : { $difficulty }
verdict-par = Soluble : par { $moves }
verdict-unsolvable = Sans solution
verdict-no-win = Aucune victoire
difficulty-gentle = tout doux
difficulty-easy = facile
difficulty-fair = moyen
difficulty-hard = dur
difficulty-brutal = féroce
finding-proof = Prouvé : le solveur a gagné { $won ->
        [one] { $won } donne
       *[other] { $won } donnes
    } sur { $deals }. Les joueurs ne reçoivent que des donnes qu’il a gagnées.
finding-rare = Un robot a gagné, mais sur de rares donnes.
finding-fuses = Une mèche se consume avant. Allonge les mèches, ou dégage leur accès.
finding-unmet = Objectif jamais atteint, même en 60 coups : { $goal }.
finding-stubborn = { $goal } : aucune partie n’a vidé les cases marquées, même en 60 coups.
finding-short = Objectifs atteignables, mais avec plus de coups.
finding-par = Prouvé : pas de solution plus courte.
finding-unsolvable = Prouvé : quel que soit l’ordre, il reste une pièce. Il faut au moins trois gemmes par couleur.
finding-too-deep = Trop de positions à explorer d’un coup. Retire quelques pièces.
fault-color = La couleur { $color } manque à ce niveau. Augmente Couleurs dans Règles.
fault-run = Les gemmes marquées sont déjà alignées et partiraient avant le premier coup.
fault-undealable = Sur une des cases marquées, toute gemme ferait une ligne.
fault-no-goal = Aucun objectif. Choisis-en un dans Buts.
fault-no-room = Les cases marquées ne laissent la place à aucun coup qui en aligne trois.
fault-key-at-exit = La clé marquée est déjà à sa sortie. Place-la plus haut.
fault-spare-keys = Il y a plus de clés que l’objectif n’en demande. Augmente-le dans Buts.
fault-unserved = Un objectif demande un élément absent du plateau.
fault-lone-conveyor = Le tapis marqué n’en rejoint aucun autre. Il lui faut au moins deux cases.
fault-conveyors-merge = Deux tapis mènent à la même case : gardes-en un.
fault-floating = Les pièces marquées tomberaient. Remplis les cases dessous.
fault-no-piece = Peins des gemmes tout en bas, et le solveur cherchera comment toutes les éliminer.
fault-in-file = Son fichier a une erreur : { $cause }
bot-steady = Un bon robot gagne
bot-careless = Le hasard gagne
suggest-moves = Bonne limite : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
suggest-stars = Étoiles à { $two } et { $three }
suggest-no-moves = Aucune limite à proposer
suggest-no-stars = Aucun seuil à proposer
use = OK
use-moves = Adopter la limite de coups proposée
use-stars = Adopter les seuils d’étoiles proposés
solution = Solution : { $moves }
solution-step = Coup { $number } sur { $count } : { $move }
solution-none = Sa solution s’affichera ici.
step-solution = Pas à pas
