## What a move is sure to do

fact-wins = gana al instante
fact-floor = supera el piso
fact-cross = combina dos rayos
fact-wide-cross = combina un rayo con una bomba
fact-two-bombs = combina dos bombas
fact-prism-gem = lanza un prisma contra todo un color
fact-prism-blaster = combina un prisma con un rayo
fact-prism-bomb = combina un prisma con una bomba
fact-two-prisms = combina dos prismas
fact-makes = crea { $power }
fact-fires = activa { $power }
fact-chains = desata una cadena de { $gems } gemas más
fact-defuses = apaga una mecha que ya marca { $left }
fact-halts-moss = evita que crezca el musgo
fact-clears = elimina { $count } { $count ->
        [one] pieza
       *[other] piezas
    } por { $points } puntos
fact-clears-color = elimina { $count } { $count ->
        [one] gema
       *[other] gemas { $color }
    } por { $points } puntos
last-collect = reúne las últimas gemas { $color } que faltan
last-frost = derrite el último hielo
last-stones = rompe la última piedra
last-shackles = rompe el último grillete
last-keys = lleva la última llave a la salida
last-moss = quita el último musgo
last-fuses = apaga la última mecha que falta
last-guardian = derriba al guardián
work-collect = reúne { $count } { $count ->
        [one] gema { $color-id ->
                [color-red] roja
                [color-blue] azul
                [color-green] verde
                [color-yellow] amarilla
                [color-purple] morada
                [color-orange] naranja
               *[color-white] blanca
            }
       *[other] gemas { $color }
    }
work-frost = derrite { $count } { $count ->
        [one] capa
       *[other] capas
    } de hielo
work-stones = { $count ->
        [one] golpea una piedra
       *[other] da { $count } golpes a las piedras
    }
work-shackles = rompe { $count } { $count ->
        [one] grillete
       *[other] grilletes
    }
work-keys = baja las llaves { $count } { $count ->
        [one] fila
       *[other] filas
    }
work-moss = quita { $count } { $count ->
        [one] casilla
       *[other] casillas
    } de musgo
work-fuses = apaga { $count } { $count ->
        [one] mecha
       *[other] mechas
    }
work-guardian = { $count ->
        [one] golpea al guardián
       *[other] golpea { $count } veces al guardián
    }
work-pieces = elimina { $count } { $count ->
        [one] pieza
       *[other] piezas
    }

## What depends on the new gems

hope-finishes = cumple las metas
hope-finishes-next = prepara la jugada final
hope-sets-up = prepara { $power }
hope-sets-up-chain = prepara una cadena
hope-leaves = deja { $power } a punto
hope-saves = guarda { $power } para después
hope-chain-makes = crea un especial en cadena
hope-often = { $hope } el { $figure } de las veces
hope-serves = { $work } con su cadena, en promedio
hope-serves-soon = { $work } en tres jugadas, en promedio
hope-points = suma unos { $figure } con su cadena
hope-points-soon = da unos { $figure } puntos en tres jugadas
hope-against = { $hope } (la tuya: { $yours })

## Names in those

and = { $first } y { $second }
power-blaster = un rayo
power-bomb = una bomba
power-prism = un prisma
power-combination = una combinación
power-prism-combination = una combinación con prisma
color-red = rojas
color-blue = azules
color-green = verdes
color-yellow = amarillas
color-purple = moradas
color-orange = naranjas
color-white = blancas

## Under the board

tip-best-move = Mejor jugada: { $facts }.
tip-best-move-hope = { $sure } { $likelihood }, { $hope }.
caption-next = La jugada { $number } { $facts }.
recap-wins = gana
recap-scores = suma { $points } puntos
recap-frost = { $count ->
        [0] debilita el hielo
        [one] quita el hielo de 1 casilla
       *[other] quita el hielo de { $count } casillas
    }
recap-stones = { $count ->
        [0] agrieta una piedra
        [one] rompe una piedra
       *[other] rompe { $count } piedras
    }
recap-chain = { $result } en una cadena ×{ $chain }
recap-lucky-chain = { $result } en una afortunada cadena ×{ $chain }
recap-sets-up = prepara { $power }
recap-prepares = prepara mejores jugadas para las metas
recap-sets-up-win = prepara la victoria
caption-marked = Es seguro que lo iluminado se elimina. Pulsa Ver y mira la jugada.
caption-compared = Verde: lo que sin duda eliminan la mejor jugada y su cadena.
caption-played = Tu jugada, con las gemas que cayeron de verdad.
caption-better = La mejor jugada. Cada ? es una gema nueva, imposible de prever.
caption-sequel = Si las gemas nuevas ayudan, prepara la jugada marcada, que { $fact }.
keys-review = Flechas: recorrer  ·  { $key-best-move }: mejor jugada  ·  { $key-hint }: tu jugada  ·  Esc: atrás
pad-review = LB, RB: recorrer  ·  Y: mejor jugada  ·  X: tu jugada  ·  B: atrás

## The review's summary

accuracy = Precisión
accuracy-rough = Baja
accuracy-uneven = Desigual
accuracy-steady = Sólida
accuracy-sharp = Alta
accuracy-masterly = Experta
accuracy-in-percent = Precisión, en porcentaje
accuracy-none = Repasa una partida terminada y verás aquí tu precisión.
review-working = Llevo { $done } de { $moves } jugadas…
review-last = Últimas { $moves } jugadas
review-flawless = Ni un desliz. ¡Aquí no tengo nada que enseñarte!
review-worst = La jugada { $number } fue la clave. { $miss }
review-drills = Practicar { $count ->
        [one] el fallo más claro
       *[other] los { $count } fallos más claros
    }
luck-good = Tuviste suerte. Estas jugadas suelen dar { $expected } y lograste { $points }.
luck-bad = Tuviste mala suerte. Estas jugadas suelen dar { $expected } y lograste { $points }.
luck-even = Tu suerte fue normal. Estas jugadas suelen dar { $expected } y lograste { $points }.
step-through = Recorrer
costliest-move = Peor jugada
summary = Resumen

## One move

move-number = Jugada { $number }
score-then = Acumulado: { $score }
grade-brilliant = Brillante
grade-best = Ideal
grade-good = Buena
grade-slip = Desliz
grade-mistake = Error
grade-blunder = Desastre
same-miss = Repetido
comment-brilliant = ¡Difícil de ver y muy superior a las demás!
comment-clear = Buen ojo. Las jugadas habituales quedan muy lejos.
comment-same = Justo lo que yo habría jugado.
comment-equal = Tan buena como la mía.
comment-only = No había otra jugada.
comment-good = Buena jugada. Prefiero otra, pero por poco.
comment-counted = Se te pasó lo mismo en la jugada { $number }, así que no lo cuento otra vez.
comment-counted-later = Se te pasa lo mismo en la jugada { $number }, y solo lo cuento allí.
comment-fault = { $miss } { $cost }
miss-win = Podías ganar al instante.
miss-floor = Podías superar el piso.
miss-fuse = Podías apagar una mecha.
miss-power = Se te escapó { $power }.
miss-setting-up = Podías preparar { $power }.
miss-keeping = Podías guardar { $power }.
miss-finish = Podías buscar el remate.
miss-setting-up-win = Podías preparar el remate.
miss-chain = Se te escapó una cadena.
miss-setting-up-chain = Podías preparar una cadena.
miss-goals = Otra jugada aportaba más a la meta.
miss-board = Otra jugada deja un tablero mejor.
cost-points = Tu jugada costó unos { $points } puntos.
cost-chance = Tus opciones de ganar bajaron del { $from } al { $to }.
cost-moves = Eso te retrasó { $moves ->
        [one] cerca de una jugada
       *[other] unas { $moves } jugadas
    }.
played-move = Tu jugada
better-move = Mejor jugada
to-win = Gana el { $chance }
then-lucky = luego la suerte te subió al { $chance }
then-unlucky = luego la mala suerte te bajó al { $chance }
worth = Vale { $points } pts.
for-sure = Seguro
almost-surely = Casi seguro
with-new-gems = Según las gemas nuevas
show = Ver
show-played = Ver tu jugada
show-better = Ver la mejor jugada
try-from-here = Jugar desde aquí
next-key-move = Otra jugada clave

## The timeline

timeline = Cronología
previous-move = Jugada anterior
next-move = Jugada siguiente
chart-chance = Opciones de ganar, con un juego sólido
chart-value = Valor de cada jugada, con lo que prepara
chart-legend = Gris: la mejor jugada

## Watching

playback-speed = Velocidad
watch-again = Ver otra vez
your-turn = Ahora tú
watch-over = Se puede ganar
watch-end = Fin
key-move-was = La clave: la jugada { $number } { $facts }.
your-turn-shown = { $moves ->
        [one] Fue 1 jugada
       *[other] Fueron { $moves } jugadas
    }. El reparto es difícil, así que espié las próximas gemas.
your-turn-coached = Gané en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }. Tú también puedes.
your-turn-watched = { $moves ->
        [one] Fue 1 jugada
       *[other] Fueron { $moves } jugadas
    }. ¿Puedes mejorarlo con las mismas gemas?

## Practice

practice = Práctica
practice-detail = { $count ->
        [0] Repasa una partida y verás aquí tus fallos.
        [one] 1 fallo de tus partidas
       *[other] { $count } fallos de tus partidas
    }
practice-find = Halla la mejor jugada
practice-find-text = Lo que jugaste está marcado. Busca algo mucho mejor y juégalo.
practice-wrong = Esa no es
practice-wrong-text = Hay una jugada mucho mejor. El tablero vuelve atrás: prueba otra vez.
practice-found = ¡Esa es!
practice-found-text = Esta posición ya no volverá.
practice-shown = Aquí está
practice-shown-text = Esta posición volverá hasta que halles la jugada por tu cuenta.
practice-then = Lo que jugaste
practice-tried = Tu intento
practice-others = { $count ->
        [0] Esta es la última.
        [one] Queda 1 posición más
       *[other] Quedan { $count } posiciones más
    }
practice-next = Otra posición
practice-done = Listo
show-again = Ver otra vez
notice-no-practice = Ya no se pueden leer las partidas de estas posiciones.
