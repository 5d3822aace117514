## Sight and speech, under Settings

access = Vue et voix
access-detail = Gemfall parle via ton lecteur d’écran, s’il est activé.
setting-text-size = Taille du texte
setting-speech = Voix
setting-cues = Repères audio
detail-brief = Bref
detail-full = Riche
cues-detail = Avec les repères, chaque couleur a son instrument. La colonne s’entend de gauche à droite, et plus la rangée est haute, plus la note l’est.
hear-color = Écouter : { $color }
notice-text-size = Taille du texte : { $size }

## The language picker

language-detail = Les traductions viennent d’une IA. Le manuel dit comment les corriger.
notice-no-font = Aucune police installée pour cette langue ({ $language }) : Gemfall est en anglais. Installe Noto Sans CJK (fonts-noto-cjk) et relance-le.

## The list of keys

keys = Touches (F1)
keys-detail = Flèches pour bouger, Espace ou Entrée pour choisir, Échap pour revenir. { $system ->
        [mac] Cmd
       *[other] Ctrl
    } avec Z défait, avec Y refait, avec + ou - règle le texte. Choisis une ligne pour changer sa touche.
keys-reset = Par défaut
key-swap = Échanger, avec flèche
key-shift = Maj
key-control = Ctrl
key-read-neighbors = Lire les voisines
key-read-row = Lire la rangée
key-read-column = Lire la colonne
key-read-status = Lire l’état
key-read-summary = Répéter le résumé
key-next-special = Spéciale suivante
key-next-goal = Objectif suivant
key-next-move = Coup suivant
key-hint = Indice
key-best-move = Conseil
key-new-game = Nouveau
key-pause = Pause
key-mute = Muet
key-line = { $use } : { $key }
key-waiting = Appuie sur la nouvelle touche pour « { $use } », ou Échap pour garder l’ancienne.
key-refused = Choisis une lettre, un chiffre, un signe, ou F2 à F10.
keys-were-reset = Les touches d’origine sont rétablies.
