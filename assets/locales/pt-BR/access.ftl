## Sight and speech, under Settings

access = Visão e fala
access-detail = O Gemfall fala pelo seu leitor de tela sempre que houver um ativo.
setting-text-size = Tamanho do texto
setting-speech = Fala
setting-cues = Pistas sonoras
detail-brief = Breve
detail-full = Longa
cues-detail = Com as pistas, cada cor tem seu instrumento. As colunas soam da esquerda à direita; quanto mais alta a linha, mais agudo o som.
hear-color = Ouvir { $color }
notice-text-size = Tamanho do texto: { $size }

## The language picker

language-detail = As traduções foram escritas por um modelo de IA. O manual diz como corrigi-las.
notice-no-font = Não há fonte instalada para { $language }, então o Gemfall está em inglês. Instale a Noto Sans CJK (fonts-noto-cjk) e abra o jogo de novo.

## The list of keys

keys = Teclas (F1)
keys-detail = As setas movem, Espaço ou Enter escolhe e Esc volta. { $system ->
        [mac] Cmd
       *[other] Ctrl
    } com Z desfaz, com Y refaz e com + ou - ajusta o texto. Escolha uma linha para mudar a tecla.
keys-reset = Restaurar
key-swap = Trocar, com uma seta
key-shift = Shift
key-control = Ctrl
key-read-neighbors = Ler as vizinhas
key-read-row = Ler a linha
key-read-column = Ler a coluna
key-read-status = Ler a situação
key-read-summary = Repetir o resumo
key-next-special = Próximo especial
key-next-goal = Próxima peça-alvo
key-next-move = Próxima jogada
key-hint = Dica
key-best-move = Conselho
key-new-game = Novo jogo
key-pause = Pausa
key-mute = Mudo
key-line = { $use }: { $key }
key-waiting = Aperte a nova tecla de “{ $use }”, ou Esc para manter a atual.
key-refused = Use uma letra, um número, um sinal de pontuação ou F2 a F10.
keys-were-reset = As teclas voltaram ao padrão.
