## Floors

floor = Andar { $number }
floor-of = Andar { $number } de { $count }
floors = { $count ->
        [0] { $count } andares
        [one] { $count } andar
       *[other] { $count } andares
    }
floor-points = { $share } pontos
floor-target = Faça { $points } pontos
floor-tasks = { $task } e faça { $points } pontos
score-is = Pontos: { $score }
to-go = Faltam
receipt-base = Base
charm-factor = { $name } { $factor }
floor-cleared = Andar { $number } vencido!
moves-carried = { $moves ->
        [0] { $moves } jogadas guardadas
        [one] { $moves } jogada guardada
       *[other] { $moves } jogadas guardadas
    }
moves-change = { $count ->
        [one] { $change } jogada
       *[other] { $change } jogadas
    }
phoenix-rises = A fênix renasce!
tip-ascent = Encha a barra antes do fim das jogadas. Cada andar dá um amuleto.

## Between two floors

next-floor = A seguir: andar { $number }
moves-with-grant = { $moves } jogadas ({ $spare } de sobra)
twist = Surpresa: { $task } também!
choose-charm = Escolha um amuleto
goes-with = Vai bem com
your-charms = Seus amuletos
kind-blasts = Explosões
kind-specials = Especiais
kind-moves = Jogadas
kind-points = Pontos
best-charm = Conselho
tip-best-charm = O treinador escolheria: { $charm }.
charm-tooltip = { $name }: { $text }

## Results

summit = O topo!
run-over = Fim da subida
floors-climbed = Subiu { $floors }
left-undone = Faltou no andar { $number }: { $task }
fell-short = { $points ->
        [0] Faltaram { $points } pontos
        [one] Faltou { $points } ponto
       *[other] Faltaram { $points } pontos
    } no andar { $number }

## How to play

how-page-ascent = Na Subida
how-floors = Vinte andares
how-floors-text = Bata a meta de cada andar antes que as jogadas acabem. As que sobram ficam guardadas.
how-charms = Amuletos
how-charms-text = A cada andar, escolha um de três. Eles duram a subida toda e se multiplicam entre si.
how-bonus = Bônus
how-bonus-text = Aqui, criar um especial rende mais, e combinar dois rende muito mais.
how-twists = Surpresas
how-twists-text = A cada cinco andares vêm gelo, pedras, correntes ou chaves, para você tirar também.

## Charms

charm-compass = Bússola
charm-compass-text = Os raios disparam em cruz.
charm-compass-act = em cruz
charm-keg = Barril
charm-keg-text = Bombas explodem 5×5, não 3×3.
charm-keg-act = explosão maior
charm-lens = Lente
charm-lens-text = O prisma leva uma segunda cor.
charm-lens-act = 2 cores
charm-scythe = Foice
charm-scythe-text = Alinhar quatro limpa de ponta a ponta.
charm-scythe-act = ponta a ponta
charm-anchor = Âncora
charm-anchor-text = Fileira que toca a linha de baixo limpa essa linha.
charm-anchor-act = última linha
charm-pillar = Pilar
charm-pillar-text = Fileira que toca uma lateral limpa essa coluna.
charm-pillar-act = lateral
charm-pendulum = Pêndulo
charm-pendulum-text = A cada quatro jogadas, a gema movida explode.
charm-pendulum-act = explode
charm-satchel = Bolsa
charm-satchel-text = Cada andar começa com dois raios.
charm-satchel-act = 2 novos raios
charm-egg = Ovo
charm-egg-text = Cada andar começa com um prisma.
charm-egg-act = bota um prisma
charm-crucible = Cadinho
charm-crucible-text = Um L ou um T cria prisma, não bomba.
charm-crucible-act = novo prisma
charm-feather = Pena
charm-feather-text = Todo combo deixa uma bomba.
charm-feather-act = novo especial
charm-clover = Trevo
charm-clover-text = Uma troca que alinha três verdes cria um raio.
charm-clover-act = novo raio
charm-kiln = Forno
charm-kiln-text = Cascata ×3 deixa uma bomba.
charm-kiln-act = nova bomba
charm-hourglass = Ampulheta
charm-hourglass-text = Cascata ×4 devolve a jogada.
charm-boomerang = Bumerangue
charm-boomerang-text = Combos não gastam jogada.
charm-canteen = Cantil
charm-canteen-text = Cada andar dá 2 jogadas a mais.
charm-phoenix = Fênix
charm-phoenix-text = Acabaram as jogadas? Ganhe 10, uma só vez.
charm-mask = Máscara
charm-mask-text = Pontos em dobro, mas 5 jogadas a menos por andar.
charm-rope = Corda
charm-rope-text = Pontos extras cobrem até metade da meta seguinte.
charm-rope-act = vantagem
charm-heart = Coração
charm-heart-text = Gemas vermelhas valem o triplo; azuis, nada.
charm-pearl = Pérola
charm-pearl-text = Cada especial criado soma 1% aos pontos futuros.
charm-conch = Búzio
charm-conch-text = Repita a cor da última jogada e dobre os pontos.
charm-palette = Paleta
charm-palette-text = Elimine as seis cores de uma vez e dobre os pontos.
charm-ladder = Escada
charm-ladder-text = Cascatas sobem mais rápido: ×1, ×3, ×5, ×7…
charm-bullseye = Alvo
charm-bullseye-text = Gemas no 4×4 central valem o dobro.
charm-plumb = Prumo
charm-plumb-text = Gemas alinhadas em coluna valem o dobro.
charm-lantern = Lampião
charm-lantern-text = Cada especial mantido no tabuleiro soma 10% aos pontos.
charm-scales = Balança
charm-scales-text = Troca que forma duas fileiras vale o triplo.
charm-rooster = Galo
charm-rooster-text = A primeira jogada do andar vale o triplo.
charm-whetstone = Esmeril
charm-whetstone-text = Bônus em dobro ao criar e combinar especiais.
charm-candle = Vela
charm-candle-text = Restando 8 jogadas ou menos, os pontos dobram.
