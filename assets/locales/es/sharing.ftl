## Sending

share = Enviar
share-detail = Un código es una línea para pegar en cualquier chat.
share-challenge = Copiar un desafío
share-challenge-detail = «Supera { $score } con estas gemas», sin jugadas
share-replay = Copiar repetición
share-replay-detail = Cada jugada, para verla
share-level = Copiar el nivel
share-puzzle = Copiar el puzle
share-design-detail = Para jugar desde el inicio
share-file-detail = La repetición, donde tú elijas
notice-code-copied = Código copiado. Quien lo reciba lo pega en Editor.
notice-no-file = No se eligió ningún archivo.

## Receiving

notice-received = Recibido. Pulsa su imagen para jugar.
notice-code-missing = No hay ningún código en el portapapeles. Copia un mensaje que tenga uno: empieza por GF1-.
notice-code-cut = Ese código está cortado. Cópialo entero.
notice-code-altered = Ese código está alterado o le falta una parte. Pídelo de nuevo.
notice-code-newer = Ese código es de un Gemfall más reciente. Actualiza el tuyo para abrirlo.
notice-code-too-large = Ese código supera el límite de 16 MiB.

## Challenges

tip-challenge = ¡Un desafío! Tu rival logró { $score } con estas mismas gemas. ¿Puedes superarlo?
to-beat = Supera { $score }
challenge-won = ¡Desafío ganado!
challenge-beaten = Superaste sus { $score } por { $gap }.
challenge-missed = Con { $gap } más superarías sus { $score }.
