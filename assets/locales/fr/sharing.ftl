## Sending

share = Partager
share-detail = Un code tient en une ligne, à coller dans un message.
share-challenge = Copier un défi
share-challenge-detail = « Bats { $score } sur cette donne », sans les coups
share-replay = Copier la partie
share-replay-detail = Tous les coups, à revoir
share-level = Copier le niveau
share-puzzle = Copier l’énigme
share-design-detail = À jouer depuis le début
share-file-detail = La partie, là où tu veux
notice-code-copied = Code copié. Tes amis le colleront dans l’Éditeur.
notice-no-file = Aucun fichier choisi.

## Receiving

notice-received = Bien reçu. Choisis son image pour y jouer.
notice-code-missing = Aucun code dans le presse-papiers. Copie un message qui en contient un : il commence par GF1-.
notice-code-cut = Ce code est tronqué. Copie-le en entier.
notice-code-altered = Ce code a été modifié, ou il en manque un bout. Redemande-le.
notice-code-newer = Ce code vient d’un Gemfall plus récent. Mets le tien à jour pour l’ouvrir.
notice-code-too-large = Ce code dépasse la limite de 16 Mio.

## Challenges

tip-challenge = Un défi ! Le score à battre est de { $score }, sur ces mêmes gemmes. Feras-tu mieux ?
to-beat = Bats { $score }
challenge-won = Défi relevé !
challenge-beaten = Tu bats ses { $score } de { $gap ->
        [one] { $gap } point
       *[other] { $gap } points
    }.
challenge-missed = Encore { $gap } et tu battais ses { $score }.
