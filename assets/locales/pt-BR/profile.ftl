## Tabs

overview = Resumo
badges = Insígnias
collection = Coleção
top-tens = Top 10
history = Histórico
which-mode = Modo
all-modes = Tudo

## Overview

games-played = Jogos
best-chain = Maior cascata
specials-count = Especiais
gems-cleared = Gemas
combinations-made = Combos
bests = Recordes
not-played = Sem jogos
within-reach = Quase lá
every-badge-won = Todas as insígnias são suas, em ouro.
next-title = A seguir: { $title }
title-1 = Aprendiz
title-2 = Garimpeiro
title-3 = Lapidador
title-4 = Joalheiro
title-5 = Mestre Joalheiro
title-6 = Lenda
a-move = { $points }/jogada
floors-cleared = Andares vencidos
games-count = { $games ->
        [0] { $games } jogos
        [one] { $games } jogo
       *[other] { $games } jogos
    }
chart-trend = — Tendência
form-none = Termine um jogo no modo { $mode } para ver aqui o seu gráfico.
form-none-endless = Termine um jogo de { $moves } jogadas ou mais no modo { $mode } para ver aqui o seu gráfico.
play-mode = Jogar { $mode }

## Collection

gem-sets = Insígnias liberam novas gemas
endless-world = Estrelas da Jornada liberam mundos no Clássico e Zen
world-by-stage = Um por vez
gems-jewels = Joias
gems-sweets = Doces
gems-glass = Vitral
gems-starlight = Estelar
price-stars = { $share } estrelas
price-grades = { $share } estrelas de insígnia

## Announcements

new-gems = Novas gemas: { $name }
new-world = Novo mundo: { $name }
find-prize = Escolha no seu perfil, em Coleção.
new-badges = { $count ->
        [one] Nova insígnia
       *[other] { $count } novas insígnias
    }
find-badges = Confira no seu perfil.
badge-earned = Nova insígnia: { $task }

## Badges

grade-bronze = Bronze
grade-silver = Prata
grade-gold = Ouro
for-grade = { $grade }: { $task }
badge-chain = Efeito Dominó
badge-chain-task = Faça uma cascata ×{ $count }.
badge-avalanche = Avalanche
badge-avalanche-task = Elimine { $count } gemas em uma jogada.
badge-hoard = Tesouro
badge-hoard-task = Elimine { $count } gemas.
badge-blasters = Para-Raios
badge-blasters-task = Crie { $count } raios.
badge-bombs = Ás da Pólvora
badge-bombs-task = Crie { $count } bombas.
badge-prisms = Arco-Íris
badge-prisms-task = Crie { $count } prismas.
badge-breaker = Marreta
badge-breaker-task = Atinja gelo, pedras ou correntes { $count } vezes.
badge-crossfire = Fogo Cruzado
badge-crossfire-task = { $count ->
        [one] Combine dois raios.
       *[other] Combine dois raios { $count } vezes.
    }
badge-broadside = Canhonaço
badge-broadside-task = { $count ->
        [one] Combine um raio e uma bomba.
       *[other] Combine um raio e uma bomba { $count } vezes.
    }
badge-earthquake = Terremoto
badge-earthquake-task = { $count ->
        [one] Combine duas bombas.
       *[other] Combine duas bombas { $count } vezes.
    }
badge-thunderbolt = Trovoada
badge-thunderbolt-task = { $count ->
        [one] Combine um prisma e uma gema comum.
       *[other] Combine um prisma e uma gema comum { $count } vezes.
    }
badge-starfall = Meteoros
badge-starfall-task = { $count ->
        [one] Combine um prisma e um raio.
       *[other] Combine um prisma e um raio { $count } vezes.
    }
badge-firestorm = Fogaréu
badge-firestorm-task = { $count ->
        [one] Combine um prisma e uma bomba.
       *[other] Combine um prisma e uma bomba { $count } vezes.
    }
badge-supernova = Supernova
badge-supernova-task = { $count ->
        [one] Combine dois prismas.
       *[other] Combine dois prismas { $count } vezes.
    }
badge-wanderer = Viajante
badge-wanderer-task = Chegue à etapa { $count } no Clássico ou no Zen.
badge-sprinter = Velocista
badge-sprinter-task = { $count ->
        [one] Ganhe { $count } medalha no modo Tempo.
       *[other] Ganhe { $count } medalhas no modo Tempo.
    }
badge-regular = Freguês
badge-regular-task = { $count ->
        [one] Termine { $count } Diário.
       *[other] Termine { $count } Diários.
    }
badge-streak = Sem Falta
badge-streak-task = Termine o Diário { $count } dias seguidos.
badge-sunrise = Manhã de Ouro
badge-sunrise-task = { $count ->
        [one] Ganhe ouro em { $count } Diário.
       *[other] Ganhe ouro em { $count } Diários.
    }
badge-stars = Luneta
badge-stars-task = Ganhe { $count } estrelas de ouro na Jornada.
badge-gilded = Livro de Ouro
badge-gilded-task = { $count ->
        [one] Ganhe todas as estrelas de ouro de { $count } capítulo.
       *[other] Ganhe todas as estrelas de ouro de { $count } capítulos.
    }
badge-crown = Realeza
badge-crown-task = Vença as { $count } fases da Jornada.
badge-climber = Alpinista
badge-climber-task = Vença { $count } andares em uma Subida.
badge-collector = Relicário
badge-collector-task = Escolha { $count } amuletos diferentes.
badge-summit = Nas Alturas
badge-summit-task = { $count ->
        [one] Chegue ao topo de uma Subida.
       *[other] Chegue ao topo { $count } vezes.
    }
badge-riddler = Esfinge
badge-riddler-task = Resolva { $count } enigmas.
badge-perfectionist = Perfeccionista
badge-perfectionist-task = Resolva { $count } enigmas no par, sem dica.
badge-scholar = Nota Dez
badge-scholar-task = Ache a melhor jogada em { $count } posições de treino.
