## What a move is sure to do.

fact-wins = vence na hora
fact-floor = vence o andar
fact-cross = combina dois raios
fact-wide-cross = combina um raio com uma bomba
fact-two-bombs = combina duas bombas
fact-prism-gem = usa um prisma em uma cor inteira
fact-prism-blaster = combina um prisma com um raio
fact-prism-bomb = combina um prisma com uma bomba
fact-two-prisms = combina dois prismas
fact-makes = cria { $power }
fact-fires = ativa { $power }
fact-chains = inicia uma cascata de mais { $gems } gemas
fact-defuses = apaga um pavio que já está em { $left }
fact-halts-moss = impede o musgo de crescer
fact-clears = faz { $points } pontos com { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
fact-clears-color = faz { $points } pontos com { $count ->
        [one] { $count } gema { $color-id ->
                [color-red] vermelha
                [color-blue] azul
                [color-green] verde
                [color-yellow] amarela
                [color-purple] roxa
                [color-orange] laranja
               *[color-white] branca
            }
       *[other] { $count } gemas { $color }
    }
last-collect = coleta as gemas { $color } que faltam
last-frost = derrete o último gelo
last-stones = quebra a última pedra
last-shackles = rompe a última corrente
last-keys = entrega a última chave
last-moss = limpa o último musgo
last-fuses = apaga o pavio que falta
last-guardian = derruba o guardião
work-collect = coleta { $count ->
        [one] { $count } gema { $color-id ->
                [color-red] vermelha
                [color-blue] azul
                [color-green] verde
                [color-yellow] amarela
                [color-purple] roxa
                [color-orange] laranja
               *[color-white] branca
            }
       *[other] { $count } gemas { $color }
    }
work-frost = derrete { $count ->
        [one] { $count } camada
       *[other] { $count } camadas
    } de gelo
work-stones = dá { $count ->
        [one] { $count } golpe em pedra
       *[other] { $count } golpes em pedras
    }
work-shackles = rompe { $count ->
        [one] { $count } corrente
       *[other] { $count } correntes
    }
work-keys = desce as chaves { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
work-moss = limpa { $count ->
        [one] { $count } tufo
       *[other] { $count } tufos
    } de musgo
work-fuses = apaga { $count ->
        [one] { $count } pavio
       *[other] { $count } pavios
    }
work-guardian = dá { $count ->
        [one] { $count } golpe
       *[other] { $count } golpes
    } no guardião
work-pieces = elimina { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }

## What depends on the new gems.

hope-finishes = cumpre os objetivos
hope-finishes-next = prepara a jogada final
hope-sets-up = prepara { $power }
hope-sets-up-chain = prepara uma cascata
hope-leaves = deixa { $power } para usar em seguida
hope-saves = guarda { $power } para depois
hope-chain-makes = cria um especial na cascata
hope-often = { $hope } em { $figure } das vezes
hope-serves = { $work } com a cascata, em média
hope-serves-soon = { $work } em três jogadas, em média
hope-points = faz uns { $figure } pontos com a cascata
hope-points-soon = rende uns { $figure } pontos em três jogadas
hope-against = { $hope } (a sua: { $yours })

## Names in those

and = { $first } e { $second }
power-blaster = um raio
power-bomb = uma bomba
power-prism = um prisma
power-combination = um combo
power-prism-combination = um combo de prisma
color-red = vermelhas
color-blue = azuis
color-green = verdes
color-yellow = amarelas
color-purple = roxas
color-orange = laranja
color-white = brancas

## Under the board

tip-best-move = A melhor jogada { $facts }.
tip-best-move-hope = { $sure } { $likelihood }, { $hope }.
caption-next = A jogada { $number } { $facts }.
recap-wins = vence
recap-scores = faz { $points } pontos
recap-frost = { $count ->
        [0] racha o gelo
        [one] tira o gelo de { $count } casa
       *[other] tira o gelo de { $count } casas
    }
recap-stones = { $count ->
        [0] racha uma pedra
        [one] quebra { $count } pedra
       *[other] quebra { $count } pedras
    }
recap-chain = { $result } numa cascata ×{ $chain }
recap-lucky-chain = { $result } numa cascata ×{ $chain } de sorte
recap-sets-up = prepara { $power }
recap-prepares = abre caminho para os objetivos
recap-sets-up-win = prepara a vitória
caption-marked = As gemas acesas somem com certeza. Aperte Ver para assistir à jogada.
caption-compared = Em verde: o que a melhor jogada e sua cascata eliminam com certeza.
caption-played = Sua jogada e as gemas que de fato caíram.
caption-better = A melhor jogada. Cada ? é uma gema nova, que ninguém podia prever.
caption-sequel = Se as novas gemas deixarem, isso prepara a jogada marcada, que { $fact }.
keys-review = Setas laterais: passar  ·  { $key-best-move }: melhor jogada  ·  { $key-hint }: sua jogada  ·  Esc: voltar
pad-review = LB, RB: passar  ·  Y: melhor jogada  ·  X: sua jogada  ·  B: voltar

## The review's summary

accuracy = Precisão
accuracy-rough = Fraca
accuracy-uneven = Instável
accuracy-steady = Firme
accuracy-sharp = Afiada
accuracy-masterly = Magistral
accuracy-in-percent = Precisão, em porcentagem
accuracy-none = Analise um jogo terminado para ver aqui o gráfico da sua precisão.
review-working = Já olhei { $done } de { $moves } jogadas…
review-last = Últimas { $moves } jogadas
review-flawless = Nenhum deslize. Aqui não tenho nada a ensinar!
review-worst = A jogada { $number } custou caro. { $miss }
review-drills = Treinar { $count ->
        [one] o erro mais claro
       *[other] os { $count } erros mais claros
    }
luck-good = Você deu sorte. Essas jogadas costumam render { $expected }, e você fez { $points }.
luck-bad = Você deu azar. Essas jogadas costumam render { $expected }, e você fez { $points }.
luck-even = Nem sorte nem azar. Essas jogadas costumam render { $expected }, e você fez { $points }.
step-through = Uma a uma
costliest-move = Pior jogada
summary = Resumo

## One move

move-number = Jogada { $number }
score-then = Pontos até aqui: { $score }
grade-brilliant = Brilhante
grade-best = Ótima
grade-good = Boa
grade-slip = Deslize
grade-mistake = Erro
grade-blunder = Erro feio
same-miss = Mesmo erro
comment-brilliant = Difícil de ver, e muito melhor que as outras!
comment-clear = Que olho! As jogadas comuns nem chegam perto.
comment-same = Exatamente o que eu jogaria.
comment-equal = Tão boa quanto a minha.
comment-only = Não havia outra jogada.
comment-good = Boa jogada. Prefiro outra, mas por pouco.
comment-counted = Você errou a mesma coisa na jogada { $number }, então não conto de novo.
comment-counted-later = O mesmo erro volta na jogada { $number }, e só conto lá.
comment-fault = { $miss } { $cost }
miss-win = Dava para vencer na hora.
miss-floor = Dava para vencer o andar.
miss-fuse = Dava para apagar um pavio.
miss-power = Você não viu { $power }.
miss-setting-up = Dava para preparar { $power }.
miss-keeping = Dava para guardar { $power }.
miss-finish = Dava para partir para a vitória.
miss-setting-up-win = Dava para preparar a vitória.
miss-chain = Você não viu uma cascata.
miss-setting-up-chain = Dava para preparar uma cascata.
miss-goals = Outra jogada fazia mais pelos objetivos.
miss-board = Outra jogada deixa o tabuleiro melhor.
cost-points = Sua jogada custou uns { $points } pontos.
cost-chance = Sua chance de vencer caiu de { $from } para { $to }.
cost-moves = Isso atrasou você em cerca de { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
played-move = Sua jogada
better-move = A melhor
to-win = { $chance } de chance
then-lucky = depois a sorte levou você a { $chance }
then-unlucky = depois o azar derrubou você para { $chance }
worth = Vale { $points } pts
for-sure = Garantido
almost-surely = Quase com certeza
with-new-gems = Dependendo das gemas
show = Ver
show-played = Ver sua jogada
show-better = Ver a melhor jogada
try-from-here = Tentar daqui
next-key-move = Próximo destaque

## The timeline

timeline = Linha do tempo
previous-move = Jogada anterior
next-move = Próxima jogada
chart-chance = Chance de vencer, jogando bem
chart-value = Valor de cada jogada, com o que ela prepara
chart-legend = Cinza: a melhor jogada

## Watching

playback-speed = Ritmo
watch-again = Ver de novo
your-turn = Sua vez
watch-over = Dá para vencer
watch-end = Fim
key-move-was = O segredo: a jogada { $number } { $facts }.
your-turn-shown = Levou { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Este sorteio é difícil, então espiei as próximas gemas.
your-turn-coached = Venci em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Você também consegue.
your-turn-watched = Levou { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Faria melhor com as mesmas gemas?

## Practice

practice = Treino
practice-detail = { $count ->
        [0] Analise um jogo, e os erros vêm para cá.
        [one] { $count } erro dos seus jogos
       *[other] { $count } erros dos seus jogos
    }
practice-find = Ache a melhor jogada
practice-find-text = Sua jogada antiga está marcada. Ache uma bem melhor e jogue.
practice-wrong = Essa não
practice-wrong-text = Há uma jogada bem melhor. O tabuleiro volta para você tentar de novo.
practice-found = Você achou!
practice-found-text = Esta posição não volta mais.
practice-shown = Aqui está
practice-shown-text = Esta posição vai voltar até você achar a jogada sem ajuda.
practice-then = Jogada antiga
practice-tried = Tentativa
practice-others = { $count ->
        [0] Esta é a última.
        [one] Mais { $count } posição depois desta
       *[other] Mais { $count } posições depois desta
    }
practice-next = Próxima posição
practice-done = Concluído
show-again = Ver de novo
notice-no-practice = Não é mais possível ler os jogos destas posições.
