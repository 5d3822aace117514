## Title

continue = Continuer
all-saved = En cours ({ $count })
start = Jouer
start-detail = Classique : aligne trois gemmes, c’est tout
zen-detail = Spéciales, sans fin
timed-detail = 90 secondes à fond
ascent-detail = 20 étages de charmes
daily-done = À demain !
streak = Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
streak-none = Joue pour lancer une série
colors = { $count } couleurs
colors-caption = Couleurs
color-count = Nombre de couleurs
profile = Profil
how-to = Règles du jeu
settings = Options
quit = Quitter

## Words on several screens

mode-classic = Classique
mode-zen = Zen
mode-timed = Chrono
mode-daily = Du jour
mode-journey = Voyage
mode-ascent = Montée
level = Niveau { $number }
stage = Palier { $number }
world-dusk = Soir mauve
world-meadow = Pré aux lucioles
world-glacier = Glacier boréal
world-canyon = Canyon ardent
world-depths = Crypte marine
world-citadel = Citadelle étoilée
world-grove = Bois des lianes
world-harbor = Port en fête
world-engine = Moteur de l’aube
back = Retour
previous = ‹  Précédent
next = Suivant  ›
previous-page = Page précédente
next-page = Page suivante
cancel = Annuler
dismiss = OK
main-menu = Menu
pair = { $first } · { $second }
points = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
per-move = { $points } par coup
moves-count = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

## Unfinished games

saved-title = Parties en cours
saved-none = Aucune partie en cours.
saved-summary = { $game } · { $score ->
        [one] { $score } point
       *[other] { $score } points
    } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
finish-saved = Terminer
finish-saved-name = Terminer : { $game }
finish-saved-question = Terminer la partie ?
finish-saved-detail = { $game }
    Elle rejoint ton journal telle quelle et ne pourra plus être reprise.

## In play

moves-left = Coups
move = Coup
board = Plateau
score = Score
best-short = Record : { $best }
chain = Cascade ×{ $chain }
hint = Indice
best-move = Conseil
undo = Défaire
redo = Refaire
new-game = Nouveau
pause = Pause
skip = Passer
play = Lire
step = Avancer
step-back = Reculer
close = Fermer
end-game = Terminer
to-next-stage = Palier suivant dans { $points }
target = Objectif
stage-full = Palier franchi !
tooltip-hint = Indice ({ $key-hint })
tooltip-best-move = Conseil : le meilleur coup ({ $key-best-move })
tooltip-undo = Défaire ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = Refaire ({ $system ->
        [mac] Maj+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = Nouvelle partie ({ $key-new-game })
tooltip-pause = Pause (Échap)
tooltip-play = Lecture ou pause ({ $key-pause })
goal-score = Atteindre le score
goal-collect = Récolter des gemmes
goal-frost = Enlever le givre
goal-stones = Briser les pierres
goal-shackles = Briser les chaînes
goal-keys = Descendre les clés
goal-moss = Enlever la mousse
goal-fuses = Éteindre les mèches
goal-guardian = Vaincre le gardien
goal-moves = en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
praise-1 = Joli !
praise-2 = Splendide !
praise-3 = Éclatant !
praise-4 = Magnifique !
praise-5 = Légendaire !
pairing-cross = Feux croisés !
pairing-wide-cross = Canonnade !
pairing-two-bombs = Séisme !
pairing-prism-gem = Coup de foudre !
pairing-prism-blaster = Météores !
pairing-prism-bomb = Fournaise !
pairing-two-prisms = Supernova !
callout-finale-bonus = Bouquet final
callout-moves-left = { $moves ->
        [1] Dernier coup !
        [one] Plus que { $moves } coup !
       *[other] Plus que { $moves } coups !
    }
callout-victory = Victoire !
callout-finale = Bouquet final : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
callout-shuffle = Bloqué : on mélange
three-stars = Quel triomphe !
callout-won = Niveau réussi !
callout-out-of-moves = Coups épuisés
callout-stuck = Sans issue
callout-fuse = Mèche consumée
callout-time-up = Temps écoulé !
callout-finished = Partie terminée
tip-shuffled = Plus aucun coup possible : gemmes mélangées, sans pénalité.
tip-fire-special = À toi de jouer : ce coup déclenche une spéciale.
tutorial-swap = Échange les deux gemmes marquées pour en aligner trois pareilles. Clique sur l’une puis l’autre, ou glisse.
tutorial-chain = Des gemmes qui s’alignent seules en tombant, c’est une cascade. Plus elle dure, plus elle rapporte.
tutorial-hint = Tu bloques ? L’indice est gratuit. Tout est sauvegardé : arrête quand tu veux.

## Questions, before what cannot be taken back

undo-question = Défaire ce coup ?
best-move-question = Consulter le coach ?
unrank-game = Cette partie ne sera plus classée : pas de top 10 pour elle. L’indice est gratuit.
unrank-level = Gagner cet essai donnera des étoiles d’argent, et non d’or. L’indice est gratuit.
start-over-question = Recommencer ?
start-over = Recommencer
start-over-kept = Cet essai reste parmi tes parties en cours, dans le menu.
start-over-daily = Seul le premier essai du jour est classé. Celui-ci reste sauvegardé, mais ne sera plus classé si un autre te montre des gemmes qu’il n’a pas atteintes.
spoiler-question = Ouvrir cette partie ?
spoiler-open = Ouvrir
spoiler-daily = Elle dévoile les gemmes de la partie du jour ({ $date }). Si tu les vois avant, ton essai ne sera pas classé.
spoiler-saved = Elle a les mêmes gemmes qu’une de tes parties en cours. Si tu en vois plus ici, celle-là ne sera pas classée.
delete = Effacer
delete-name = Effacer : { $game }
delete-question = Effacer la partie ?
delete-detail = { $game }
    Son résultat et ses coups seront perdus à jamais. Tu gardes ses étoiles et ses badges.
delete-daily-detail = { $game }
    Son résultat et ses coups seront perdus à jamais, et peut-être ce jour de ta série.
quit-unsaved-question = Quitter sans sauvegarder ?
quit-unsaved-detail = Tes derniers changements ne sont pas sauvegardés : { $cause }. Fais de la place ou répare le dossier, et ils le seront en quelques secondes.
quit-anyway = Quitter

## Prompts

keys-menu = Flèches : bouger  ·  Entrée : choisir  ·  Échap : retour  ·  F1 : touches
keys-board = Flèches : bouger  ·  Espace, puis flèche : échanger  ·  { $key-hint } : indice  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    } : défaire  ·  F1 : touches
pad-menu = Croix : bouger  ·  A : choisir  ·  B : retour
pad-board = Croix : bouger  ·  A, puis croix : échanger  ·  X : indice  ·  LB : défaire  ·  Start : pause

## Pause

paused = Pause
resume = Reprendre
restart = Relancer
moves-to-go = { $moves ->
        [one] { $moves } coup restant
       *[other] { $moves } coups restants
    }
pause-saved = Chaque coup est sauvegardé : pars quand tu veux.
pause-no-move = La partie est sauvegardée dès le premier coup.
pause-recorded = Le résultat est déjà sauvegardé.
pause-unsaved = Derniers changements pas encore sauvegardés.

## Results

points-a-move = Points par coup
longest-chain = Cascade max
specials-made = Spéciales créées
personal-best = Ton record : { $best }
still-needed = Il reste
so-close = Presque !
closeness = { $percent } % du chemin
new-record = Record battu !
new-best = Record !
stage-reached = Palier { $stage } atteint
top-ten = Top 10 !
medal-bronze = Médaille de bronze
medal-silver = Médaille d’argent
medal-gold = Médaille d’or
next-medal = Médaille suivante à { $score }
try-again = Réessayer
claim-relic = À toi la relique
claim-crown = À toi la couronne
level-given-up = Niveau manqué
next-star = À { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de l’étoile suivante.
stars-assisted = Gagné avec de l’aide : étoiles d’argent.
stars-rehearsed = Tu avais déjà vu ces gemmes : étoiles d’argent.
stars-chosen-seed = La graine a été choisie : étoiles d’argent.
stars-after-loss = Gemmes déjà vues : étoiles d’argent
streak-needs-every-move = La partie du jour compte pour la série si tu joues tous ses coups.
place-first = { $merit } : ton ancien record ({ $old }) est battu.
place = Numéro { $place } de ton top 10 : { $merit }.
moves-played = Coups joués
more = Plus
place-only = Ton premier record. À battre !
unranked = Non classée
silver-stars = Étoiles argent
not-won = Non gagnée
unranked-file = Non classée : elle vient d’un fichier.
unranked-seed = Non classée : sa graine a été choisie.
unranked-locked = Non comptée : ton Voyage n’en est pas à ce niveau.
unranked-retry = Non classée : tu avais déjà vu ces gemmes.
unranked-second-try = Non classée : reprise depuis une analyse.
unranked-undo = Non classée : un coup a été défait.
unranked-best-move = Non classée : Conseil a été utilisé.
unranked-rebuilt = Non classée : résultat perdu, puis rétabli d’après ses coups.
unranked-short = Non classée : il faut au moins { $moves } coups.
play-again = Rejouer
keep-playing = Continuer
next-level = Niveau suivant
same-gems = Même donne
show-me = Solution
review = Analyse
watch = Revoir
export = Exporter
map = Carte

## Records

records-search = Chercher : mode, niveau, score, date
records-none-found = Aucune partie ne correspond.
records-none = Pas encore de partie.
records-none-endless = Pas encore de partie. Termines-en une d’au moins { $moves } coups.

## Journey

chapter-of = Chapitre { $number } sur { $count }
previous-chapter = Chapitre précédent
next-chapter = Chapitre suivant
locked = Fermé
play-level = Jouer
win-first = Gagne le niveau { $level }
gate-to = Vers { $world-id ->
        [world-depths] la { $world }
        [world-citadel] la { $world }
       *[other] le { $world }
    }
gate-to-dawn = Porte de l’aube
gate-shut = Gagne le niveau { $level } pour passer.
chapter-complete = Chapitre terminé !
journey-complete = Voyage accompli !
onward = En route
back-to-map = Retour à la carte
chapter-1-relic = L’Émeraude des lucioles
chapter-1-story = Elle éclaire le pré depuis mille étés. La voilà qui te guide au nord, vers les glaces.
chapter-2-relic = L’Étoile des neiges
chapter-2-story = Le glacier te la cède dans un soupir. Au-delà du col, le ciel rougeoie de braises.
chapter-3-relic = Le Rubis de braise
chapter-3-story = Il garde la chaleur du volcan. D’ici, la rivière descend et plonge sous la mer.
chapter-4-relic = La Perle du kraken
chapter-4-story = Le kraken te la laisse, pour cette fois. Reste une lumière à trouver, tout en haut de la citadelle.
chapter-5-relic = La Couronne d’étoiles
chapter-5-story = Les cinq lumières sont réunies, la couronne est à toi. Mais le matin ne vient pas : trois gardiens retiennent l’aube.
chapter-6-relic = La Graine-cœur
chapter-6-story = Le golem dort enfin, et la forêt te laisse passer. Tout en bas, des feux d’artifice fleurissent sur l’eau.
chapter-7-relic = L’Étincelle du dragon
chapter-7-story = Le dragon s’incline et t’offre sa dernière étincelle. Juste de quoi allumer le moteur, par-delà les nuages.
chapter-8-relic = Le Soleil levant
chapter-8-story = Le hibou replie ses ailes, la grande roue tourne et le soleil se lève. Bonjour, et merci d’avoir joué.
with-help = { $stars } avec aide
stars-count = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }

## Settings

setting-effects = Effets sonores
setting-music = Musique
setting-mute = Muet ({ $key-mute })
setting-speed = Vitesse
setting-reduced-motion = Effets réduits
setting-high-contrast = Contraste élevé
setting-idle-hint = Indice auto
setting-fullscreen = Plein écran ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Langue
settings-sound = Son
settings-picture = Image
settings-general = Général
on = Oui
off = Non
speed-slow = Lent
speed-normal = Normal
speed-fast = Rapide
language-system = Système

## How to play

how-page-basics = Règles du jeu
how-page-specials = Créer des spéciales
how-page-blasts = Les déclencher
how-page-modes = Modes
how-page-levels = Dans le Voyage
how-page-acting = Ils ripostent
how-swap = Alignes-en trois
how-swap-text = Pour échanger deux voisines, clique dessus ou fais glisser. Trois pareilles ou plus en ligne disparaissent.
how-chain = Fais des cascades
how-chain-text = Une gemme vaut 10 points. Les lignes formées dans la chute comptent double, puis triple, etc.
how-help = Fais-toi aider
how-help-text = L’indice est gratuit. Avec Défaire ou Conseil, la partie n’est plus classée.
how-keys = Clavier et manette
how-keys-text = Bouge avec les flèches ou ZQSD. Pour échanger : Espace (ou A à la manette), puis une direction.
how-blaster = Laser
how-blaster-text = Aligne quatre gemmes. Pas de spéciales en Classique.
how-bomb = Bombe
how-bomb-text = Forme un L, un T ou une croix.
how-prism = Prisme
how-prism-text = Aligne cinq gemmes.
how-row = Aligne un laser
how-row-text = Il vide sa rangée ou sa colonne, dans le sens des rayures.
how-square = Aligne une bombe
how-square-text = Elle vide le carré qui l’entoure.
how-color = Échange un prisme
how-color-text = Il élimine toute la couleur de la gemme échangée avec lui.
how-combine = Combos
how-combine-text = Échange deux spéciales : effet décuplé ! Essaie chaque paire.
how-endless = Classique et Zen
how-endless-text = Remplis la jauge, palier après palier, à volonté. Zen ajoute les spéciales. Plus de couleurs, c’est plus dur.
how-timed = Chrono
how-timed-text = Marque un maximum en 90 secondes pour une médaille. Le chrono part à ton premier coup.
how-daily = Partie du jour
how-daily-text = Trente coups, les mêmes gemmes pour tout le monde ce jour-là, et trois médailles à viser.
how-journey = Voyage
how-journey-text = 96 niveaux, et chaque donne est gagnable. Avec de l’aide ou des gemmes déjà vues, les étoiles sont d’argent.
how-frost = Givre
how-frost-text = Élimine la gemme posée dessus pour ôter une couche.
how-stones = Pierres
how-stones-text = Elles tombent, sans s’échanger. Élimine leurs voisines ou fais-les sauter.
how-shackled = Chaînes
how-shackled-text = Leur gemme reste fixe : aligne-la ou fais-la sauter. Les autres passent.
how-key = Clés
how-key-text = Rien ne les détruit. Élimine les gemmes dessous pour les mener en bas.
how-moss = Mousse
how-moss-text = Élimine une gemme voisine. Si un coup n’en enlève pas, elle pousse là où elle a germé.
how-fuses = Mèches
how-fuses-text = Élimine la gemme avant que son compte arrive à zéro, ou c’est perdu.
how-conveyors = Tapis roulants
how-conveyors-text = Après chaque coup, leurs pièces avancent d’une case. Les lignes ainsi formées comptent.
how-guardian = Gardiens
how-guardian-text = Élimine une gemme voisine pour le toucher. À zéro, il frappe les gemmes marquées.

## Notices

notice-damaged = Un fichier abîmé a été mis de côté sous { $path }. Sa dernière copie saine, s’il y en a une, le remplace.
notice-newer = Un fichier d’un Gemfall plus récent a été mis de côté, intact, sous { $path }.
notice-cannot-read = Impossible de lire { $path } : { $cause }
notice-cannot-write = Sauvegarde impossible : { $cause }. Tu peux continuer : le jeu réessaie à quelques secondes d’intervalle.
notice-all-written = La sauvegarde remarche. Rien n’est perdu.
notice-cannot-export = Export impossible : { $cause }
notice-game-kept = Ta dernière partie est sauvegardée. Retrouve-la dans le menu.
notice-settings-reset = { $count ->
        [one] L’option { $keys }, illisible, a repris sa valeur par défaut.
       *[other] Les options { $keys }, illisibles, ont repris leur valeur par défaut.
    }
notice-records-rebuilt = { $count ->
        [one] { $count } partie manquait à ton journal : elle y est de nouveau.
       *[other] { $count } parties manquaient à ton journal : elles y sont de nouveau.
    }
notice-cannot-open = Impossible d’ouvrir la partie : { $cause }
notice-exported = Partie exportée vers { $path }
notice-muted = Son coupé. { $key-mute } le rétablit.
notice-unmuted = Son activé.
notice-no-deal = Aucune donne gagnable n’a été trouvée pour ce niveau.
notice-no-win = Aucune solution trouvée avec ces gemmes.

## When the game cannot go on.

failure-display = { $system ->
        [linux] Impossible d’ouvrir une fenêtre. Lance Gemfall dans un bureau X11 ou Wayland (DISPLAY ou WAYLAND_DISPLAY doit être défini).
            Sous Debian ou Ubuntu, il faut : sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] Impossible d’ouvrir une fenêtre. Lance Gemfall depuis ton bureau, et non depuis un terminal distant ou un service.
    }
failure-graphics = { $system ->
        [windows] Aucun pilote graphique ne fonctionne. Installe le plus récent depuis Windows Update ou chez le fabricant de ta carte graphique.
        [mac] Aucun périphérique graphique ne fonctionne. Gemfall a besoin de Metal : redémarre ton Mac et mets macOS à jour.
       *[linux] Aucun pilote graphique ne fonctionne. Installe ou mets à jour un pilote Vulkan ou OpenGL.
            Sous Debian ou Ubuntu : sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Désolé, Gemfall a planté.
failure-saved = Tous tes coups sont sauvegardés.
failure-unsaved = Tes derniers coups n’ont pas pu être sauvegardés.
failure-cause = Cause : { $cause }
failure-log = Les détails sont dans { $path }
failure-no-log = Impossible d’écrire un rapport : { $cause }
