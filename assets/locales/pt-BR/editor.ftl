## My levels

editor = Editor
editor-detail = Crie fases e enigmas, e abra os dos outros
my-levels = Suas fases
own-level = Fase
shelves = Quais fases
shelf-own = Suas
shelf-received = Recebidas
shelf-own-none = Pinte um tabuleiro, e o treinador diz na hora se dá para vencer e qual é a dificuldade. Comece do zero ou de qualquer fase da Jornada ou dos Enigmas.
shelf-received-none = Recebeu um código? Copie a mensagem inteira e aperte Colar código. Você também pode soltar o arquivo de uma fase nesta janela.
new-level = Nova fase
new-puzzle = Novo enigma
new-level-name = Minha fase { $number }
new-puzzle-name = Meu enigma { $number }
paste-code = Colar código
open-file = Importar
unnamed = Sem nome
draft-unfinished = rascunho
edit = Editar
copy = Copiar
delete-level-question = Excluir esta fase?
delete-level-detail = { $name }
    O arquivo some de vez.

## The editor's bar and tabs

mirror-off = Espelho: não
mirror-on = Espelho: sim
copy-code = Copiar código
save-file = Salvar arquivo
tooltip-trial = Testar ({ $key-pause }). { $key-pause } traz você de volta.
tooltip-editor = Voltar ao editor ({ $key-pause })
back-to-editor = Voltar ao editor
trial = Teste
trial-not-kept = O teste não é salvo nem registrado.
editor-tabs = Parte do editor
tab-paint = Pintar
tab-goals = Metas
tab-terms = Regras
tab-words = Nome
field-name = Nome
field-lesson = Lição
field-lesson-hint = A lição é uma linha de ajuda, mostrada sob o tabuleiro no início do jogo.
keys-editor = Setas: mover  ·  Espaço: pintar  ·  Delete: apagar  ·  [ e ]: pincel  ·  { $key-pause }: jogar  ·  Esc: voltar
pad-editor = Direcional: mover  ·  A: pintar  ·  X: apagar  ·  Y: pincel  ·  LB: desfazer  ·  Start: jogar

## Brushes

brush-gem = Gema { $color-id ->
        [color-red] vermelha
        [color-blue] azul
        [color-green] verde
        [color-yellow] amarela
        [color-purple] roxa
        [color-orange] laranja
       *[color-white] branca
    }
brush-any-gem = Qualquer gema
brush-row-blaster = Raio horizontal
brush-column-blaster = Raio vertical
brush-bomb = Bomba
brush-prism = Prisma
brush-stone-1 = Pedra
brush-stone-2 = Pedra dura
brush-key = Chave
brush-hole = Buraco
brush-frost-1 = Gelo
brush-frost-2 = Gelo grosso
brush-shackle = Corrente
brush-moss = Musgo
brush-fuse = Pavio
brush-guardian = Guardião
brush-conveyor-up = Esteira: cima
brush-conveyor-down = Esteira: baixo
brush-conveyor-left = Esteira: esquerda
brush-conveyor-right = Esteira: direita
brush-erase = Borracha
hint-gem = Clique ou arraste no tabuleiro. Esta gema começa ali em todo sorteio.
hint-puzzle-gem = Clique ou arraste no tabuleiro. Monte de baixo para cima: nada é reposto.
hint-any-gem = O sorteio escolhe a cor. O gelo e as esteiras ficam.
hint-special = Fica com a cor da gema da casa, ou a do último pincel de gema.
hint-hole = Corta fileiras, mas gemas e explosões passam por ele.
hint-moss = Cresce após cada jogada que não limpa nenhum musgo.
hint-guardian = Ocupa quatro casas e revida. Ajuste a força dele em Regras.
hint-conveyor = Arraste para montar a esteira. Ela segue sua mão nas curvas.
hint-erase = Tira tudo de uma casa.

## Goals and rules

dial-more = Mais: { $name }
dial-less = Menos: { $name }
dial-all = Tudo
dial-collect = Colete gemas { $color }
dial-moves = Jogadas
dial-colors = Cores
dial-guardian-hits = Vida do guardião
dial-guardian-every = Jogadas por ataque
dial-guardian-targets = Gemas por ataque
dial-weapon = Ele lança
dial-fuse-length = Duração dos pavios
dial-two-stars = Duas estrelas
dial-three-stars = Três estrelas
weapon-moss = Musgo
weapon-fuses = Pavios
weapon-shackles = Correntes

## The verdict

verdict-checking = Conferindo…
verdict-empty = Tabuleiro vazio
verdict-faulty = Não dá para jogar
verdict-won = Possível: { $difficulty }
verdict-par = Tem solução: par { $moves }
verdict-unsolvable = Sem solução
verdict-no-win = Não achei vitória
difficulty-gentle = moleza
difficulty-easy = fácil
difficulty-fair = média
difficulty-hard = difícil
difficulty-brutal = brutal
finding-proof = Provado: o robô venceu { $won } dos { $deals } sorteios testados. Quem joga só recebe os que ele venceu.
finding-rare = Um robô venceu, mas só em raros sorteios.
finding-fuses = Um pavio acaba antes. Aumente os pavios ou abra caminho até eles.
finding-unmet = Nem 60 jogadas bastaram para este objetivo: { $goal }.
finding-stubborn = { $goal }: nenhum jogo limpou as casas marcadas, nem com 60 jogadas.
finding-short = Dá para cumprir os objetivos, mas com mais jogadas.
finding-par = Provado: não há solução mais curta.
finding-unsolvable = Provado: em qualquer ordem de jogadas sobra uma peça. Cada cor precisa de três gemas ou mais.
finding-too-deep = São posições demais para buscar de uma vez. Tire algumas peças.
fault-color = A fase usa gemas { $color }, que não estão nas cores dela. Aumente Cores em Regras.
fault-run = As gemas marcadas já estão alinhadas e sumiriam antes da primeira jogada.
fault-undealable = Em uma das casas marcadas, qualquer gema formaria fileira.
fault-no-goal = A fase não pede nada. Defina algo em Metas.
fault-no-room = As casas marcadas não deixam espaço para uma jogada que alinhe três.
fault-key-at-exit = A chave marcada já começa na saída. Ponha mais acima.
fault-spare-keys = O tabuleiro tem mais chaves do que o objetivo pede. Ajuste isso em Metas.
fault-unserved = Um objetivo pede algo que o tabuleiro não tem.
fault-lone-conveyor = A esteira marcada não se liga a outra. Ela precisa de duas casas ou mais.
fault-conveyors-merge = Duas esteiras levam à mesma casa, e só uma pode.
fault-floating = As peças marcadas cairiam. Preencha as casas abaixo delas.
fault-no-piece = Pinte algumas gemas na base, e o robô procura um jeito de eliminar todas.
fault-in-file = O arquivo tem um erro: { $cause }
bot-steady = Um bom robô vence
bot-careless = O acaso vence
suggest-moves = Limite justo: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
suggest-stars = Estrelas: { $two } e { $three }
suggest-no-moves = Sem sugestão de limite
suggest-no-stars = Sem sugestão de estrelas
use = Usar
use-moves = Usar o limite de jogadas sugerido
use-stars = Usar os pontos sugeridos para as estrelas
solution = Solução: { $moves }
solution-step = Jogada { $number } de { $count }: { $move }
solution-none = A solução vai aparecer aqui.
step-solution = Passo a passo
