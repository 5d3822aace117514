## What is in a cell, for screen readers.

piece-red = vermelho
piece-blue = azul
piece-green = verde
piece-yellow = amarelo
piece-purple = roxo
piece-orange = laranja
piece-white = branco
piece-row-blaster = raio horizontal { $color }
piece-column-blaster = raio vertical { $color }
piece-bomb = bomba { $color-id ->
        [piece-red] vermelha
        [piece-yellow] amarela
        [piece-purple] roxa
        [piece-white] branca
       *[other] { $color }
    }
piece-prism = prisma
piece-stone = pedra
piece-hard-stone = pedra dura
piece-key = chave
piece-moss = musgo
piece-guardian = guardião
piece-hole = buraco
piece-empty = vazio
piece-unknown = gema desconhecida
piece-any = qualquer gema
cell-frost = gelo
cell-thick-frost = gelo grosso
cell-shackled = com corrente
cell-fuse = pavio { $left }
cell-conveyor = esteira { $direction }
cell-exit = saída de chave
cell-sprout = o musgo vai crescer aqui
cell-target = alvo do guardião
direction-up = para cima
direction-down = para baixo
direction-left = para a esquerda
direction-right = para a direita

## Reading the board.

read-up = Acima: { $cell }
read-down = Abaixo: { $cell }
read-left = Esquerda: { $cell }
read-right = Direita: { $cell }
read-edge = borda
read-row = Linha { $number }
read-column = Coluna { $letter }
read-no-special = Não há especiais no tabuleiro
read-no-goal = Não há peças-alvo no tabuleiro
read-no-move = Não há jogada possível
read-no-summary = Nenhuma jogada foi feita ainda
read-keys = As setas movem. { $modifier } com uma seta troca. { $key-next-move } acha uma jogada, e F1 lista as teclas.

## A move.

say-move = Troque { $from } { $direction }: { $fact }
say-hint = Dica. { $move }
say-picked-up = Pegou. Escolha uma direção.
say-put-down = Soltou
say-cannot-swap = Não dá para trocar
say-reverted = Não formou fileira. As gemas voltaram.
say-position = { $moves ->
        [0] No início
       *[other] Após a jogada { $moves }
    }

## The summary of a move, and the status.

say-points = { $points } pontos
say-chain = Cascata de { $chain }
say-made = Criou: { $piece }
say-seconds = { $seconds ->
        [0] Restam { $seconds } segundos
        [one] Resta { $seconds } segundo
       *[other] Restam { $seconds } segundos
    }
say-points-left = { $left ->
        [0] Faltam { $left } pontos
        [one] Falta { $left } ponto
       *[other] Faltam { $left } pontos
    }
say-collect-left = { $left ->
        [one] Falta coletar { $left } gema { $color-id ->
                [color-red] vermelha
                [color-blue] azul
                [color-green] verde
                [color-yellow] amarela
                [color-purple] roxa
                [color-orange] laranja
               *[color-white] branca
            }
       *[other] Falta coletar { $left } gemas { $color }
    }
say-collect-done = Todas as gemas { $color } coletadas
say-goal-left = { $task }: { $left ->
        [one] falta { $left }
       *[other] faltam { $left }
    }
say-goal-done = { $task }: feito
say-carried = As esteiras andaram
say-moss-grew = O musgo cobriu { $cells }
say-moss-next = O musgo vai cobrir { $cells }
say-fuse-lit = Pavio aceso em { $cells }
say-fuse-short = O pavio em { $cell } acaba em { $left ->
        [one] { $left } jogada
       *[other] { $left } jogadas
    }
say-struck = O guardião atingiu { $cells }
say-missed = O guardião errou
say-aims = O guardião mira em { $cells }
say-strikes-in = O guardião ataca em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }

## Names for what has only a picture

results = Resultados
form-chart = Gráfico dos seus últimos jogos: { $values }
figure-named = { $name }: { $figure }
unavailable = Indisponível
screen = tela
