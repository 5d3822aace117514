## Floors

floor = Piso { $number }
floor-of = Piso { $number } de { $count }
floors = { $count ->
        [one] 1 piso
       *[other] { $count } pisos
    }
floor-points = { $share } puntos
floor-target = Suma { $points } puntos
floor-tasks = { $task } y suma { $points }
score-is = Puntos: { $score }
to-go = Te faltan
receipt-base = Base
charm-factor = { $name } { $factor }
floor-cleared = ¡Piso { $number } superado!
moves-carried = { $moves ->
        [one] Conservas 1 jugada
       *[other] Conservas { $moves } jugadas
    }
moves-change = { $count ->
        [one] { $change } jugada
       *[other] { $change } jugadas
    }
phoenix-rises = ¡El fénix renace!
tip-ascent = Llena la barra antes de agotar tus jugadas y gana un amuleto.

## Between two floors

next-floor = Sigue: piso { $number }
moves-with-grant = { $moves } jugadas ({ $spare } de antes)
twist = Reto extra: ¡{ $task }!
choose-charm = Elige un amuleto
goes-with = Va bien con
your-charms = Tus amuletos
kind-blasts = Estallidos
kind-specials = Especiales
kind-moves = Jugadas
kind-points = Puntos
best-charm = Elección del mentor
tip-best-charm = El mentor elegiría «{ $charm }».
charm-tooltip = { $name }: { $text }

## Results

summit = ¡La cima!
run-over = Fin del ascenso
floors-climbed = Subiste { $floors }
left-undone = Pendiente en el piso { $number }: { $task }
fell-short = { $points ->
        [one] Faltó 1 punto
       *[other] Faltaron { $points } puntos
    } en el piso { $number }

## How to play

how-page-ascent = En el Ascenso
how-floors = Veinte pisos
how-floors-text = Logra la meta de cada piso antes de agotar tus jugadas. Conservas las que sobren.
how-charms = Amuletos
how-charms-text = Tras cada piso, elige uno de tres. Duran todo el ascenso y se multiplican entre sí.
how-bonus = Bonos
how-bonus-text = Aquí crear un especial da puntos extra, y combinar dos, muchos más.
how-twists = Retos extra
how-twists-text = Cada cinco pisos hay hielo, piedras, grilletes o llaves que también debes quitar.

## Charms

charm-compass = Brújula
charm-compass-text = Los rayos disparan en cruz.
charm-compass-act = en cruz
charm-keg = Barril
charm-keg-text = Las bombas cubren 5×5, no 3×3.
charm-keg-act = más alcance
charm-lens = Lente
charm-lens-text = Un prisma se lleva un segundo color.
charm-lens-act = 2 colores
charm-scythe = Guadaña
charm-scythe-text = Cuatro en línea eliminan la línea entera.
charm-scythe-act = línea entera
charm-anchor = Ancla
charm-anchor-text = Una línea que toca la fila inferior la elimina entera.
charm-anchor-act = fila inferior
charm-pillar = Pilar
charm-pillar-text = Una línea que toca un lado elimina esa columna.
charm-pillar-act = todo el lado
charm-pendulum = Péndulo
charm-pendulum-text = Cada cuatro jugadas, estalla la gema que mueves.
charm-pendulum-act = estalla
charm-satchel = Morral
charm-satchel-text = Cada piso empieza con dos rayos.
charm-satchel-act = 2 rayos nuevos
charm-egg = Huevo
charm-egg-text = Cada piso empieza con un prisma.
charm-egg-act = pone un prisma
charm-crucible = Crisol
charm-crucible-text = Una L o una T crea un prisma, no una bomba.
charm-crucible-act = otro prisma
charm-feather = Pluma
charm-feather-text = Cada combinación deja una bomba.
charm-feather-act = otro especial
charm-clover = Trébol
charm-clover-text = Alinear tres verdes con tu jugada crea un rayo.
charm-clover-act = otro rayo
charm-kiln = Horno
charm-kiln-text = Una cadena ×3 deja una bomba.
charm-kiln-act = otra bomba
charm-hourglass = Clepsidra
charm-hourglass-text = Una cadena ×4 devuelve la jugada.
charm-boomerang = Bumerán
charm-boomerang-text = Combinar no gasta jugadas.
charm-canteen = Cantimplora
charm-canteen-text = Cada piso da 2 jugadas más.
charm-phoenix = Fénix
charm-phoenix-text = La primera vez que te quedas sin jugadas, ganas 10.
charm-mask = Máscara
charm-mask-text = Puntos dobles, pero cada piso da 5 jugadas menos.
charm-rope = Cuerda
charm-rope-text = Los puntos de sobra cubren hasta la mitad del próximo piso.
charm-rope-act = ventaja
charm-heart = Corazón
charm-heart-text = Las gemas rojas valen el triple; las azules, nada.
charm-pearl = Perla
charm-pearl-text = Cada especial que creas suma un 1 % a los puntos futuros.
charm-conch = Caracola
charm-conch-text = Repite el color de la jugada anterior: puntos dobles.
charm-palette = Paleta
charm-palette-text = Elimina los seis colores a la vez: puntos dobles.
charm-ladder = Escalera
charm-ladder-text = Las cadenas suben más: ×1, ×3, ×5, ×7…
charm-bullseye = Diana
charm-bullseye-text = Las gemas del 4×4 central valen el doble.
charm-plumb = Plomada
charm-plumb-text = Las líneas verticales valen el doble.
charm-lantern = Farol
charm-lantern-text = Cada especial que dejas en el tablero da un 10 % más de puntos.
charm-scales = Balanza
charm-scales-text = Un intercambio que forma dos líneas vale el triple.
charm-rooster = Gallo
charm-rooster-text = La primera jugada de cada piso vale el triple.
charm-whetstone = Afilador
charm-whetstone-text = Bono doble por crear y combinar especiales.
charm-candle = Vela
charm-candle-text = Si te quedan 8 jugadas o menos, puntos dobles.
