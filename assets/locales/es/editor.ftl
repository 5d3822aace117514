## My levels

editor = Editor
editor-detail = Crea niveles y puzles, y abre los de otros
my-levels = Mis niveles
own-level = Nivel
shelves = Qué niveles
shelf-own = Míos
shelf-received = Recibidos
shelf-own-none = Pinta un tablero y el mentor te dirá al instante si se puede ganar y lo difícil que es. Empieza de cero o desde cualquier nivel del Viaje o de Puzles.
shelf-received-none = ¿Te enviaron un código? Copia el mensaje entero y pulsa Pegar código. También puedes soltar el archivo de un nivel en esta ventana.
new-level = Crear nivel
new-puzzle = Crear puzle
new-level-name = Mi nivel { $number }
new-puzzle-name = Mi puzle { $number }
paste-code = Pegar código
open-file = Abrir archivo
unnamed = Sin nombre
draft-unfinished = incompleto
edit = Editar
copy = Copiar
delete-level-question = ¿Borrar este nivel?
delete-level-detail = { $name }
    Su archivo se borra para siempre.

## The editor's bar and tabs

mirror-off = Espejo: no
mirror-on = Espejo: sí
copy-code = Copiar código
save-file = Guardar archivo
tooltip-trial = Probar ({ $key-pause }). Vuelves con { $key-pause }.
tooltip-editor = Volver al editor ({ $key-pause })
back-to-editor = Volver al editor
trial = Prueba
trial-not-kept = Una prueba no se guarda ni se registra.
editor-tabs = Sección del editor
tab-paint = Pintar
tab-goals = Metas
tab-terms = Reglas
tab-words = Título
field-name = Título
field-lesson = Consejo
field-lesson-hint = El consejo es una línea que aparece bajo el tablero al empezar a jugar.
keys-editor = Flechas: mover  ·  Espacio: pintar  ·  Supr: borrar  ·  [ y ]: pincel  ·  { $key-pause }: jugar  ·  Esc: atrás
pad-editor = Cruceta: mover  ·  A: pintar  ·  X: borrar  ·  Y: otro pincel  ·  LB: deshacer  ·  Start: jugar

## Brushes

brush-gem = Gema { $color-id ->
        [color-red] roja
        [color-blue] azul
        [color-green] verde
        [color-yellow] amarilla
        [color-purple] morada
        [color-orange] naranja
       *[color-white] blanca
    }
brush-any-gem = Gema al azar
brush-row-blaster = Rayo de fila
brush-column-blaster = Rayo de columna
brush-bomb = Bomba
brush-prism = Prisma
brush-stone-1 = Piedra
brush-stone-2 = Piedra dura
brush-key = Llave
brush-hole = Hueco
brush-frost-1 = Hielo
brush-frost-2 = Hielo grueso
brush-shackle = Grillete
brush-moss = Musgo
brush-fuse = Mecha
brush-guardian = Guardián
brush-conveyor-up = Cinta, arriba
brush-conveyor-down = Cinta, abajo
brush-conveyor-left = Cinta, izquierda
brush-conveyor-right = Cinta, derecha
brush-erase = Borrador
hint-gem = Haz clic o arrastra en el tablero. Esta gema sale ahí en cada reparto.
hint-puzzle-gem = Haz clic o arrastra en el tablero. Empieza por abajo: no caen gemas nuevas.
hint-any-gem = El reparto elige su color. El hielo y las cintas se quedan.
hint-special = Toma el color de la gema que haya o el de tu último pincel de gema.
hint-hole = Corta las líneas, pero las gemas y los estallidos lo atraviesan.
hint-moss = Se extiende tras cada jugada que no quita musgo.
hint-guardian = Ocupa cuatro casillas y contraataca. Su fuerza está en Reglas.
hint-conveyor = Arrastra para tender una cinta. Sigue tu mano en las curvas.
hint-erase = Quita todo lo que hay en la casilla.

## Goals and rules

dial-more = Más: { $name }
dial-less = Menos: { $name }
dial-all = Todo
dial-collect = Reúne gemas { $color }
dial-moves = Jugadas
dial-colors = Colores
dial-guardian-hits = Vida del guardián
dial-guardian-every = Jugadas por ataque
dial-guardian-targets = Gemas por ataque
dial-weapon = Lanza
dial-fuse-length = Largo de mecha nueva
dial-two-stars = Dos estrellas
dial-three-stars = Tres estrellas
weapon-moss = Musgo
weapon-fuses = Mechas
weapon-shackles = Grilletes

## The verdict

verdict-checking = Revisando…
verdict-empty = Tablero vacío
verdict-faulty = No se puede jugar
verdict-won = Viable: { $difficulty }
verdict-par = Resoluble: par { $moves }
verdict-unsolvable = Sin solución
verdict-no-win = Sin victorias
difficulty-gentle = suave
difficulty-easy = fácil
difficulty-fair = medio
difficulty-hard = difícil
difficulty-brutal = brutal
finding-proof = Comprobado: el programa ganó { $won } de los { $deals } repartos que probó. Solo se juegan repartos que haya ganado.
finding-rare = Un bot lo ganó, pero en muy pocos repartos.
finding-fuses = Las mechas se agotan antes. Alárgalas o abre paso hasta ellas.
finding-unmet = Ninguna partida logró esta meta, ni con 60 jugadas: { $goal }.
finding-stubborn = { $goal }: ninguna partida despejó las casillas marcadas, ni con 60 jugadas.
finding-short = Las metas son posibles, pero con más jugadas.
finding-par = Comprobado: no hay solución más corta.
finding-unsolvable = Comprobado: en cualquier orden sobra alguna pieza. Cada color necesita al menos tres gemas.
finding-too-deep = Hay demasiadas posiciones que explorar. Quita algunas piezas.
fault-color = Hay gemas { $color }, color que el nivel no tiene. Sube Colores en Reglas.
fault-run = Las gemas marcadas ya están en línea y se eliminarían antes de la primera jugada.
fault-undealable = En una casilla marcada, cualquier gema formaría línea.
fault-no-goal = No pide nada. Elige algo en Metas.
fault-no-room = Las casillas marcadas no dejan espacio para alinear tres.
fault-key-at-exit = La llave marcada empieza en su salida. Ponla más arriba.
fault-spare-keys = Hay más llaves de las que pide la meta. Súbela en Metas.
fault-unserved = Una meta pide algo que no está en el tablero.
fault-lone-conveyor = La cinta marcada no se une a otra. Necesita al menos dos casillas.
fault-conveyors-merge = Dos cintas no pueden llegar a la misma casilla.
fault-floating = Las piezas marcadas caerían. Llena las casillas de debajo.
fault-no-piece = Pinta unas gemas abajo y el programa buscará cómo eliminarlas todas.
fault-in-file = Su archivo tiene un error: { $cause }
bot-steady = Un buen bot gana
bot-careless = Al azar se gana
suggest-moves = Límite justo: { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
suggest-stars = Estrellas: { $two } y { $three }
suggest-no-moves = Sin límite que sugerir
suggest-no-stars = Sin estrellas que sugerir
use = Usar
use-moves = Usar el límite de jugadas sugerido
use-stars = Usar los puntos sugeridos para las estrellas
solution = Solución: { $moves }
solution-step = Jugada { $number } de { $count }: { $move }
solution-none = Aquí aparecerá su solución.
step-solution = Ver paso a paso
