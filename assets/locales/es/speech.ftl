## What is in a cell, for screen readers

piece-red = rojo
piece-blue = azul
piece-green = verde
piece-yellow = amarillo
piece-purple = morado
piece-orange = naranja
piece-white = blanco
piece-row-blaster = rayo { $color } de fila
piece-column-blaster = rayo { $color } de columna
piece-bomb = bomba { $color-id ->
        [piece-red] roja
        [piece-yellow] amarilla
        [piece-purple] morada
        [piece-white] blanca
       *[other] { $color }
    }
piece-prism = prisma
piece-stone = piedra
piece-hard-stone = piedra dura
piece-key = llave
piece-moss = musgo
piece-guardian = guardián
piece-hole = hueco
piece-empty = vacía
piece-unknown = gema desconocida
piece-any = gema al azar
cell-frost = hielo
cell-thick-frost = hielo grueso
cell-shackled = con grillete
cell-fuse = mecha { $left }
cell-conveyor = cinta { $direction }
cell-exit = salida de llave
cell-sprout = aquí crecerá musgo
cell-target = objetivo del guardián
direction-up = hacia arriba
direction-down = hacia abajo
direction-left = a la izquierda
direction-right = a la derecha

## Reading the board

read-up = Arriba: { $cell }
read-down = Abajo: { $cell }
read-left = Izquierda: { $cell }
read-right = Derecha: { $cell }
read-edge = el borde
read-row = Fila { $number }
read-column = Columna { $letter }
read-no-special = No hay especiales en el tablero
read-no-goal = No hay piezas de meta en el tablero
read-no-move = No hay jugada posible
read-no-summary = Aún no hay ninguna jugada
read-keys = Las flechas mueven. { $modifier } con una flecha intercambia. { $key-next-move } busca una jugada y F1 enumera las teclas.

## A move

say-move = Mueve { $from } { $direction }: { $fact }
say-hint = Pista. { $move }
say-picked-up = Seleccionada. Elige una dirección.
say-put-down = Soltada
say-cannot-swap = Eso no se puede intercambiar
say-reverted = No hay línea. Las gemas volvieron a su lugar.
say-position = { $moves ->
        [0] Al inicio
       *[other] Tras la jugada { $moves }
    }

## The summary of a move, and the status

say-points = { $points } puntos
say-chain = Cadena de { $chain }
say-made = Creaste: { $piece }
say-seconds = { $seconds ->
        [one] Queda un segundo
       *[other] Quedan { $seconds } segundos
    }
say-points-left = { $left ->
        [one] Falta un punto
       *[other] Faltan { $left } puntos
    }
say-collect-left = Gemas { $color }: { $left ->
        [one] falta una
       *[other] faltan { $left }
    }
say-collect-done = Ya tienes todas las gemas { $color }
say-goal-left = { $task }: { $left ->
        [one] falta 1
       *[other] faltan { $left }
    }
say-goal-done = { $task }: hecho
say-carried = Las cintas avanzaron
say-moss-grew = El musgo cubrió { $cells }
say-moss-next = El musgo cubrirá { $cells }
say-fuse-lit = Se encendió una mecha en { $cells }
say-fuse-short = La mecha de { $cell } se agota en { $left ->
        [one] una jugada
       *[other] { $left } jugadas
    }
say-struck = El guardián atacó { $cells }
say-missed = El guardián falló
say-aims = El guardián apunta a { $cells }
say-strikes-in = El guardián ataca en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }

## Names for what has only a picture

results = Resultados
form-chart = Gráfico de tus últimas partidas: { $values }
figure-named = { $name }: { $figure }
unavailable = No disponible
screen = pantalla
