## Sending

share = Enviar
share-detail = O código é uma linha só, para colar em qualquer chat.
share-challenge = Copiar um desafio
share-challenge-detail = “Supere { $score } com estas gemas”, sem as jogadas
share-replay = Copiar o replay
share-replay-detail = Cada jogada, para assistir
share-level = Copiar a fase
share-puzzle = Copiar o enigma
share-design-detail = Para jogar desde o início
share-file-detail = O replay, onde você quiser
notice-code-copied = Código copiado. Quem receber cola no Editor.
notice-no-file = Nenhum arquivo escolhido.

## Receiving

notice-received = Chegou! Clique na imagem para jogar.
notice-code-missing = Não há código na área de transferência. Copie uma mensagem que tenha um: ele começa com GF1-.
notice-code-cut = O código está cortado. Copie tudo.
notice-code-altered = O código foi alterado ou está incompleto. Peça de novo.
notice-code-newer = O código é de um Gemfall mais novo. Atualize o seu para abrir.
notice-code-too-large = O código passa do limite de 16 MiB.

## Challenges

tip-challenge = Desafio! Alguém fez { $score } com estas mesmas gemas. Você consegue mais?
to-beat = Supere { $score }
challenge-won = Desafio vencido!
challenge-beaten = Você fez { $gap } acima dos { $score }.
challenge-missed = Com mais { $gap }, você superaria os { $score }.
