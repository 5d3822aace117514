## Tabs

overview = Resumen
badges = Insignias
collection = Colección
top-tens = Top 10
history = Historial
which-mode = Modo
all-modes = Todo

## Overview

games-played = Partidas
best-chain = Mejor cadena
specials-count = Especiales
gems-cleared = Gemas
combinations-made = Combos
bests = Récords
not-played = Sin jugar
within-reach = A tu alcance
every-badge-won = Tienes todas las insignias, y de oro.
next-title = Sigue: { $title }
title-1 = Aprendiz
title-2 = Cazagemas
title-3 = Tallagemas
title-4 = Orfebre
title-5 = Gran Orfebre
title-6 = Leyenda
a-move = { $points }/jugada
floors-cleared = Pisos superados
games-count = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
chart-trend = — Tendencia
form-none = Termina una partida en modo { $mode } y verás aquí tus puntos.
form-none-endless = Termina una partida de { $moves } jugadas o más en { $mode } y verás aquí tus puntos.
play-mode = Jugar { $mode }

## Collection

gem-sets = Estilos de gemas: con insignias
endless-world = Mundos para Clásico y Zen: con estrellas del Viaje
world-by-stage = Por turnos
gems-jewels = Joyas
gems-sweets = Dulces
gems-glass = Vitral
gems-starlight = Astros
price-stars = { $share } estrellas
price-grades = { $share } estrellas de insignia

## Announcements

new-gems = Nuevas gemas: { $name }
new-world = Nuevo mundo: { $name }
find-prize = Ve a Colección, en tu perfil.
new-badges = { $count ->
        [one] Insignia ganada
       *[other] { $count } insignias ganadas
    }
find-badges = Mira en tu perfil.
badge-earned = Insignia ganada: { $task }

## Badges

grade-bronze = Bronce
grade-silver = Plata
grade-gold = Oro
for-grade = Para { $grade }: { $task }
badge-chain = Efecto dominó
badge-chain-task = Desata una cadena ×{ $count }.
badge-avalanche = Avalancha
badge-avalanche-task = Elimina { $count } gemas en una jugada.
badge-hoard = Tesoro
badge-hoard-task = Elimina { $count } gemas.
badge-blasters = Forjarrayos
badge-blasters-task = Crea { $count } rayos.
badge-bombs = Pura pólvora
badge-bombs-task = Crea { $count } bombas.
badge-prisms = Arcoíris
badge-prisms-task = Crea { $count } prismas.
badge-breaker = Ariete
badge-breaker-task = Golpea hielo, piedras o grilletes { $count } veces.
badge-crossfire = Fuego cruzado
badge-crossfire-task = { $count ->
        [one] Combina dos rayos.
       *[other] Combina dos rayos { $count } veces.
    }
badge-broadside = Cañonazo
badge-broadside-task = { $count ->
        [one] Combina un rayo y una bomba.
       *[other] Combina un rayo y una bomba { $count } veces.
    }
badge-earthquake = Terremoto
badge-earthquake-task = { $count ->
        [one] Combina dos bombas.
       *[other] Combina dos bombas { $count } veces.
    }
badge-thunderbolt = Relámpago
badge-thunderbolt-task = { $count ->
        [one] Combina un prisma y una gema normal.
       *[other] Combina un prisma y una gema normal { $count } veces.
    }
badge-starfall = Meteoros
badge-starfall-task = { $count ->
        [one] Combina un prisma y un rayo.
       *[other] Combina un prisma y un rayo { $count } veces.
    }
badge-firestorm = Llamarada
badge-firestorm-task = { $count ->
        [one] Combina un prisma y una bomba.
       *[other] Combina un prisma y una bomba { $count } veces.
    }
badge-supernova = Supernova
badge-supernova-task = { $count ->
        [one] Combina dos prismas.
       *[other] Combina dos prismas { $count } veces.
    }
badge-wanderer = Caminante
badge-wanderer-task = Llega a la etapa { $count } en Clásico o Zen.
badge-sprinter = Velocista
badge-sprinter-task = { $count ->
        [one] Gana una medalla en Crono.
       *[other] Gana { $count } medallas en Crono.
    }
badge-regular = De la casa
badge-regular-task = { $count ->
        [one] Termina un reto diario.
       *[other] Termina { $count } retos diarios.
    }
badge-streak = Imparable
badge-streak-task = Termina el reto diario { $count } días seguidos.
badge-sunrise = Alba dorada
badge-sunrise-task = { $count ->
        [one] Gana el oro en un reto diario.
       *[other] Gana el oro en { $count } retos diarios.
    }
badge-stars = Astronauta
badge-stars-task = Gana { $count } estrellas de oro en el Viaje.
badge-gilded = Páginas de oro
badge-gilded-task = { $count ->
        [one] Gana cada estrella de oro de un capítulo.
       *[other] Gana cada estrella de oro de { $count } capítulos.
    }
badge-crown = Majestad
badge-crown-task = Gana los { $count } niveles del Viaje.
badge-climber = Alpinista
badge-climber-task = Supera { $count } pisos en un Ascenso.
badge-collector = Coleccionista
badge-collector-task = Elige { $count } amuletos distintos.
badge-summit = En la cima
badge-summit-task = { $count ->
        [one] Llega a la cima de un Ascenso.
       *[other] Llega a la cima { $count } veces.
    }
badge-riddler = Esfinge
badge-riddler-task = Resuelve { $count } puzles.
badge-perfectionist = Perfeccionista
badge-perfectionist-task = Resuelve { $count } puzles en par, sin pistas.
badge-scholar = Lumbrera
badge-scholar-task = Halla la mejor jugada en { $count } posiciones de práctica.
