## The sets

mode-puzzle = Puzle
mode-puzzles = Puzles
puzzles-detail = 100 figuras, sin azar
puzzles-solved = { $count } de 100 resueltos
daily-puzzle = Puzle del día
puzzle = Puzle { $number }
par = Par { $moves }
previous-set = Serie anterior
next-set = Serie siguiente
set-order = Orden
set-order-lesson = Elimina todas las gemas. No caen nuevas: piensa qué línea va primero.
set-gravity = Gravedad
set-gravity-lesson = Las gemas pueden alinearse solas al caer. Deja que la caída trabaje.
set-sidestep = De lado
set-sidestep-lesson = Una gema puede pasar a una casilla vacía si allí forma línea.
set-restraint = Mesura
set-restraint-lesson = Cuatro en línea tientan, pero aquí dejan gemas aisladas.
set-blasters = Rayos
set-blasters-lesson = Alinea cuatro. El rayo se lleva lo que ninguna línea puede.
set-bombs = Bombas
set-bombs-lesson = Forma una L o una T, y que su bomba se lleve las gemas sueltas.
set-prisms = Prismas
set-prisms-lesson = Un prisma se lleva todo un color. Elige cuál y cuándo.
set-stones = Piedras
set-stones-lesson = Quita también las piedras: golpéalas eliminando gemas a su lado.
set-combinations = Combinaciones
set-combinations-lesson = Junta dos especiales. Estallan en la casilla a la que arrastras.
set-masterworks = Obras maestras
set-masterworks-lesson = Ocho jugadas o más, con todo lo que has aprendido.

## In play

goal-pieces = Despeja el tablero
moves-made = Jugadas
pieces-left = { $pieces ->
        [0] ¡Despejado!
        [one] Queda 1 pieza
       *[other] Quedan { $pieces } piezas
    }
merit-clear = Despeja todo
merit-solved = Resuelto
merit-in-par = En par
merit-no-hint = Sin pista
tooltip-puzzle-hint = La jugada correcta, por una estrella ({ $key-hint })
tooltip-restart = Reiniciar ({ $key-new-game })
tooltip-mode-puzzles = Todos los puzles
tip-coach-puzzle = { $moves ->
        [one] Esta jugada despeja el tablero.
       *[other] Juega esto y podrás despejar el tablero en { $moves } jugadas desde aquí.
    }
tip-coach-too-large = Este puzle tiene tantos caminos que no logro hallar el correcto.
dead-end = Sin salida
dead-end-stuck = { $pieces ->
        [one] Queda 1 pieza
       *[other] Quedan { $pieces } piezas
    } y no hay jugada posible.
dead-end-ahead = { $pieces ->
        [one] La última pieza no se puede eliminar.
       *[other] Quedan { $pieces } piezas y no se pueden eliminar todas.
    }
dead-end-since = { $what } El fallo fue en la jugada { $number }.
dead-end-always = Este puzle no tiene solución, ni desde el inicio.
back-to-move = Ir a la jugada { $number }
back-to-start = Volver al inicio
finish-puzzle-detail = { $game }
    Sus jugadas se descartan. Conservas las estrellas ganadas.

## Results

puzzle-solved = ¡Resuelto!
puzzle-perfect = ¡Perfecto!
puzzle-unsolved = Sin resolver
set-progress = { $set }: { $done } de { $count } resueltos
next-puzzle = Siguiente

## How to play

how-page-learning = Los puzles y el mentor
how-puzzles = Despeja el tablero
how-puzzles-text = En un puzle no caen gemas nuevas. Una gema puede pasar a una casilla vacía si allí forma línea.
how-par = Tres estrellas
how-par-text = Una por resolverlo, otra por el par (el mínimo de jugadas) y otra por no usar pistas. Deshacer es gratis.
how-review = Repaso
how-review-text = Tras la partida, el mentor califica cada jugada y muestra una mejor. No ve las próximas gemas.
how-practice = Práctica
how-practice-text = Los fallos más claros de un repaso vuelven en Puzles hasta que halles la mejor jugada.

## The puzzles' names

puzzle-1-name = Pirámide
puzzle-2-name = Azulejo
puzzle-3-name = Barco
puzzle-4-name = Escalera
puzzle-5-name = Ladrillos
puzzle-6-name = Portón
puzzle-7-name = Podio
puzzle-8-name = Taza
puzzle-9-name = Cabaña
puzzle-10-name = Torretas
puzzle-11-name = Vela
puzzle-12-name = Gota
puzzle-13-name = Peón
puzzle-14-name = Abeto
puzzle-15-name = Bellota
puzzle-16-name = Helado
puzzle-17-name = Volcán
puzzle-18-name = Cascada
puzzle-19-name = Farol
puzzle-20-name = Torbellino
puzzle-21-name = Valle
puzzle-22-name = Tiara
puzzle-23-name = Órgano
puzzle-24-name = Almenas
puzzle-25-name = Sofá
puzzle-26-name = Pagoda
puzzle-27-name = Buque
puzzle-28-name = Rascacielos
puzzle-29-name = Pastel
puzzle-30-name = Fogata
puzzle-31-name = Cometa
puzzle-32-name = Flecha
puzzle-33-name = Cáliz
puzzle-34-name = Campana
puzzle-35-name = Escudo
puzzle-36-name = Tulipán
puzzle-37-name = Pera
puzzle-38-name = Hongo
puzzle-39-name = Candado
puzzle-40-name = Hoja
puzzle-41-name = Cohete
puzzle-42-name = Espada
puzzle-43-name = Lápiz
puzzle-44-name = Antorcha
puzzle-45-name = Relámpago
puzzle-46-name = Faro
puzzle-47-name = Llave
puzzle-48-name = Ancla
puzzle-49-name = Avión
puzzle-50-name = Bólido
puzzle-51-name = Manzana
puzzle-52-name = Fresa
puzzle-53-name = Globo
puzzle-54-name = Pastelito
puzzle-55-name = Margarita
puzzle-56-name = Calabaza
puzzle-57-name = Caldero
puzzle-58-name = Mariquita
puzzle-59-name = Sol
puzzle-60-name = Cerezas
puzzle-61-name = Ojo
puzzle-62-name = Anillo
puzzle-63-name = Poción
puzzle-64-name = Estrella
puzzle-65-name = Arcoíris
puzzle-66-name = Diamante
puzzle-67-name = Mariposa
puzzle-68-name = Abanico
puzzle-69-name = Copo de nieve
puzzle-70-name = Bola de cristal
puzzle-71-name = Montículo
puzzle-72-name = Maceta
puzzle-73-name = Yunque
puzzle-74-name = Pozo
puzzle-75-name = Muñeco de nieve
puzzle-76-name = Tortuga
puzzle-77-name = Montaña
puzzle-78-name = Acueducto
puzzle-79-name = Templo
puzzle-80-name = Castillo
puzzle-81-name = Gato
puzzle-82-name = Fantasma
puzzle-83-name = Rana
puzzle-84-name = Robot
puzzle-85-name = Cangrejo
puzzle-86-name = Araña
puzzle-87-name = Zorro
puzzle-88-name = Búho
puzzle-89-name = Ovni
puzzle-90-name = Medusa
puzzle-91-name = Corazón
puzzle-92-name = Roble
puzzle-93-name = Pulpo
puzzle-94-name = Trofeo
puzzle-95-name = Pingüino
puzzle-96-name = Máscara
puzzle-97-name = Escarabajo
puzzle-98-name = Palacio
puzzle-99-name = Fénix
puzzle-100-name = Joya real
