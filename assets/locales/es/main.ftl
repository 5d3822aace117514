## Title

continue = Continuar
all-saved = Partidas ({ $count })
start = Jugar
start-detail = Clásico: alinea tres, sin especiales
zen-detail = Especiales, sin fin
timed-detail = 90 segundos, ¡corre!
ascent-detail = 20 pisos y amuletos
daily-done = Hecho por hoy
streak = { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
streak-none = Juega hoy e inicia una racha
colors = { $count } colores
colors-caption = Colores
color-count = Número de colores
profile = Perfil
how-to = Cómo jugar
settings = Ajustes
quit = Salir

## Words on several screens

mode-classic = Clásico
mode-zen = Zen
mode-timed = Crono
mode-daily = Diario
mode-journey = Viaje
mode-ascent = Ascenso
level = Nivel { $number }
stage = Etapa { $number }
world-dusk = Ocaso Amatista
world-meadow = Prado Luciérnaga
world-glacier = Glaciar Aurora
world-canyon = Cañón de Brasas
world-depths = Cripta Hundida
world-citadel = Ciudadela Estelar
world-grove = Selva Enredada
world-harbor = Puerto Bengala
world-engine = El Motor del Alba
back = Atrás
previous = ‹  Anterior
next = Siguiente  ›
previous-page = Página anterior
next-page = Página siguiente
cancel = Cancelar
dismiss = OK
main-menu = Menú
pair = { $first } · { $second }
points = { $score } puntos
per-move = { $points } por jugada
moves-count = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }

## Unfinished games

saved-title = Partidas pendientes
saved-none = No hay partidas pendientes.
saved-summary = { $game } · { $score } puntos · { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
finish-saved = Terminar
finish-saved-name = Terminar: { $game }
finish-saved-question = ¿Terminar la partida?
finish-saved-detail = { $game }
    Irá a tu historial tal como está y no podrás continuarla.

## In play

moves-left = Jugadas
move = Jugada
board = Tablero
score = Puntos
best-short = Récord: { $best }
chain = Cadena ×{ $chain }
hint = Pista
best-move = Mejor jugada
undo = Deshacer
redo = Rehacer
new-game = Nuevo juego
pause = Pausa
skip = Saltar
play = Reproducir
step = Avanzar
step-back = Retroceder
close = Cerrar
end-game = Terminar
to-next-stage = { $points } para otra etapa
target = Meta
stage-full = ¡Etapa superada!
tooltip-hint = Pista ({ $key-hint })
tooltip-best-move = Mejor jugada ({ $key-best-move })
tooltip-undo = Deshacer ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = Rehacer ({ $system ->
        [mac] Mayús+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = Nuevo juego ({ $key-new-game })
tooltip-pause = Pausa (Esc)
tooltip-play = Reproducir o pausar ({ $key-pause })
goal-score = Logra los puntos
goal-collect = Reúne gemas
goal-frost = Derrite el hielo
goal-stones = Rompe las piedras
goal-shackles = Rompe los grilletes
goal-keys = Baja las llaves
goal-moss = Quita el musgo
goal-fuses = Apaga las mechas
goal-guardian = Vence al guardián
goal-moves = { $moves ->
        [one] en 1 jugada
       *[other] en { $moves } jugadas
    }
praise-1 = ¡Genial!
praise-2 = ¡Estupendo!
praise-3 = ¡Radiante!
praise-4 = ¡Magnífico!
praise-5 = ¡Legendario!
pairing-cross = ¡Fuego cruzado!
pairing-wide-cross = ¡Cañonazo!
pairing-two-bombs = ¡Terremoto!
pairing-prism-gem = ¡Relámpago!
pairing-prism-blaster = ¡Meteoros!
pairing-prism-bomb = ¡Llamarada!
pairing-two-prisms = ¡Supernova!
callout-finale-bonus = Bono final
callout-moves-left = { $moves ->
        [one] ¡Última jugada!
       *[other] ¡Quedan { $moves } jugadas!
    }
callout-victory = ¡Victoria!
callout-finale = { $moves ->
        [one] Gran final: sobra 1 jugada
       *[other] Gran final: sobran { $moves } jugadas
    }
callout-shuffle = Sin jugadas: a mezclar
three-stars = ¡Gran victoria!
callout-won = ¡Nivel superado!
callout-out-of-moves = Sin jugadas
callout-stuck = Sin salida
callout-fuse = Se agotó una mecha
callout-time-up = ¡Tiempo!
callout-finished = Fin de partida
tip-shuffled = No quedaban jugadas y las gemas se mezclaron. No te costó nada.
tip-fire-special = Ahora úsalo: esta jugada activa un especial.
tutorial-swap = Intercambia las dos gemas marcadas para alinear tres iguales. Haz clic en una y en la otra, o arrastra.
tutorial-chain = Si las gemas se alinean solas al caer, forman una cadena. Cada eslabón vale más.
tutorial-hint = ¿Sin ideas? La pista es gratis. Todo se guarda: sal cuando quieras.

## Questions, before what cannot be taken back

undo-question = ¿Deshacer esa jugada?
best-move-question = ¿Preguntar al mentor?
unrank-game = La partida quedará sin ranking: no entrará en tu top 10. La pista es gratis.
unrank-level = Este intento dará estrellas de plata, no de oro. La pista es gratis.
start-over-question = ¿Reiniciar?
start-over = Reiniciar
start-over-kept = Este intento queda entre tus partidas guardadas, en el menú.
start-over-daily = En el reto diario solo cuenta el primer intento. Este queda guardado, pero sale del ranking si al repetir ves gemas a las que no llegó.
spoiler-question = ¿Abrir esta partida?
spoiler-open = Abrir
spoiler-daily = Muestra las gemas del reto diario del { $date }. Si las ves antes, tu intento queda sin ranking.
spoiler-saved = Tiene las mismas gemas que una de tus partidas pendientes. Si aquí ves más, esa queda sin ranking.
delete = Borrar
delete-name = Borrar: { $game }
delete-question = ¿Borrar esta partida?
delete-detail = { $game }
    Su registro y sus jugadas se borran para siempre. Conservas sus estrellas e insignias.
delete-daily-detail = { $game }
    Su registro y sus jugadas se borran para siempre, y quizá su día en tu racha.
quit-unsaved-question = ¿Salir sin guardar?
quit-unsaved-detail = No se pueden guardar tus últimos cambios: { $cause }. Libera espacio o repara la carpeta y se guardarán en segundos.
quit-anyway = Salir igual

## Prompts

keys-menu = Flechas: mover  ·  Enter: elegir  ·  Esc: atrás  ·  F1: teclas
keys-board = Flechas: mover  ·  Espacio y flecha: intercambiar  ·  { $key-hint }: pista  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }: deshacer  ·  F1: teclas
pad-menu = Cruceta: mover  ·  A: elegir  ·  B: atrás
pad-board = Cruceta: mover  ·  A y cruceta: intercambiar  ·  X: pista  ·  LB: deshacer  ·  Start: pausa

## Pause

paused = En pausa
resume = Seguir
restart = Reiniciar
moves-to-go = { $moves ->
        [one] Queda 1 jugada
       *[other] Quedan { $moves } jugadas
    }
pause-saved = Cada jugada se guarda: puedes salir cuando quieras.
pause-no-move = La partida se guarda con tu primera jugada.
pause-recorded = El resultado ya está guardado.
pause-unsaved = Aún hay cambios sin guardar.

## Results

points-a-move = Puntos por jugada
longest-chain = Mejor cadena
specials-made = Especiales
personal-best = Tu récord: { $best }
still-needed = Aún falta
so-close = ¡Por poco!
closeness = { $percent } % del camino
new-record = ¡Nuevo récord!
new-best = ¡Récord!
stage-reached = Etapa { $stage } alcanzada
top-ten = ¡Top 10!
medal-bronze = Medalla de bronce
medal-silver = Medalla de plata
medal-gold = Medalla de oro
next-medal = Otra medalla con { $score }
try-again = Reintentar
claim-relic = Tomar la reliquia
claim-crown = Tomar la corona
level-given-up = Nivel no superado
next-star = Con { $points } puntos más ganarías otra estrella.
stars-assisted = Ganaste con ayuda: las estrellas son de plata.
stars-rehearsed = Ya habías visto estas gemas: las estrellas son de plata.
stars-chosen-seed = Se eligió la semilla: las estrellas son de plata.
stars-after-loss = Las gemas ya vistas dan estrellas de plata
streak-needs-every-move = El reto diario suma a la racha si haces todas sus jugadas.
place-first = Con { $merit } superas tu récord: { $old }.
place = Puesto { $place } en tu top 10: { $merit }.
moves-played = Jugadas
more = Más
place-only = Tu primer récord. ¡A batirlo!
unranked = Sin ranking
silver-stars = Solo plata
not-won = Sin ganar
unranked-file = Sin ranking: viene de un archivo.
unranked-seed = Sin ranking: se eligió la semilla.
unranked-locked = No cuenta: el Viaje aún no llega a este nivel.
unranked-retry = Sin ranking: ya habías visto estas gemas.
unranked-second-try = Sin ranking: se retomó desde un repaso.
unranked-undo = Sin ranking: usaste Deshacer.
unranked-best-move = Sin ranking: usaste Mejor jugada.
unranked-rebuilt = Sin ranking: su registro se perdió y se rehízo con sus jugadas.
unranked-short = Sin ranking: se necesitan { $moves } jugadas o más.
play-again = Otra vez
keep-playing = Seguir jugando
next-level = Siguiente
same-gems = Repetir gemas
show-me = Ver cómo
review = Repaso
watch = Ver
export = Exportar
map = Mapa

## Records

records-search = Busca por modo, nivel, puntos o fecha
records-none-found = Ninguna partida coincide.
records-none = Aún no hay partidas.
records-none-endless = Aún no hay partidas. Termina una de { $moves } jugadas o más.

## Journey

chapter-of = Capítulo { $number } de { $count }
previous-chapter = Capítulo anterior
next-chapter = Capítulo siguiente
locked = Cerrado
play-level = Jugar
win-first = Antes, gana el nivel { $level }
gate-to = Portal: { $world }
gate-to-dawn = Puerta del alba
gate-shut = Gana el nivel { $level } para pasar.
chapter-complete = ¡Capítulo superado!
journey-complete = ¡Viaje completado!
onward = Adelante
back-to-map = Volver al mapa
chapter-1-relic = La Esmeralda Luciérnaga
chapter-1-story = Alumbró el prado durante mil veranos. Ahora alumbra tu camino al norte, hacia el hielo.
chapter-2-relic = La Estrella de Nieve
chapter-2-story = El glaciar la entrega con un suspiro. Más allá del paso, las brasas tiñen de rojo el cielo.
chapter-3-relic = El Rubí de Brasas
chapter-3-story = Aún guarda el calor del volcán. Desde aquí, el río desciende hasta el fondo del mar.
chapter-4-relic = La Perla del Kraken
chapter-4-story = El kraken te la cede, solo por esta vez. Queda una luz por hallar, en lo alto de la ciudadela.
chapter-5-relic = La Corona de Estrellas
chapter-5-story = Las cinco luces han vuelto a casa y la corona es tuya. Pero no amanece: tres guardianes retienen el alba.
chapter-6-relic = La Semilla Madre
chapter-6-story = El gólem duerme al fin y la selva te abre paso. Allá abajo, los fuegos artificiales florecen sobre el agua.
chapter-7-relic = La Chispa del Dragón
chapter-7-story = El dragón se inclina y te da su última chispa. Es justo lo que falta para encender el motor sobre las nubes.
chapter-8-relic = El Sol Naciente
chapter-8-story = El búho pliega las alas, gira la gran rueda y sale el sol. Buenos días, y gracias por jugar.
with-help = { $stars } con ayuda
stars-count = { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }

## Settings

setting-effects = Efectos
setting-music = Música
setting-mute = Silencio ({ $key-mute })
setting-speed = Animación
setting-reduced-motion = Menos movimiento
setting-high-contrast = Alto contraste
setting-idle-hint = Pista automática
setting-fullscreen = Pantalla completa ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Idioma
settings-sound = Sonido
settings-picture = Imagen
settings-general = General
on = Sí
off = No
speed-slow = Lenta
speed-normal = Normal
speed-fast = Veloz
language-system = Sistema

## How to play

how-page-basics = Cómo jugar
how-page-specials = Crear especiales
how-page-blasts = Activar especiales
how-page-modes = Modos
how-page-levels = En el Viaje
how-page-acting = Contraatacan
how-swap = Alinea tres
how-swap-text = Intercambia dos gemas vecinas con dos clics o arrastrando. Tres o más iguales en línea se eliminan.
how-chain = Forma cadenas
how-chain-text = Cada gema vale 10 puntos. Las líneas que se forman al caer valen el doble, luego el triple, etc.
how-help = Pide ayuda
how-help-text = La pista es gratis. Deshacer y Mejor jugada también ayudan, pero te dejan sin ranking.
how-keys = Teclado y mando
how-keys-text = Muévete con las flechas o WASD. Para intercambiar, pulsa Espacio (A en el mando) y una dirección.
how-blaster = Rayo
how-blaster-text = Se crea con cuatro en línea. En Clásico no hay especiales.
how-bomb = Bomba
how-bomb-text = Se crea con una L, una T o una cruz.
how-prism = Prisma
how-prism-text = Se crea con cinco en línea.
how-row = Alinea un rayo
how-row-text = Elimina la fila o columna que señalan sus franjas.
how-square = Alinea una bomba
how-square-text = Elimina el cuadro que la rodea.
how-color = Mueve un prisma
how-color-text = Se lleva todas las gemas del color con que lo intercambias.
how-combine = Combinaciones
how-combine-text = Intercambia dos especiales y estallan a lo grande. Prueba cada pareja.
how-endless = Clásico y Zen
how-endless-text = Llena la barra y pasa de etapa, sin límite. Zen añade especiales. A más colores, más difícil.
how-timed = Crono
how-timed-text = Suma cuanto puedas en 90 segundos y gana una medalla. El reloj arranca con tu primera jugada.
how-daily = Diario
how-daily-text = Treinta jugadas, las mismas gemas para todos ese día y tres medallas por ganar.
how-journey = Viaje
how-journey-text = 96 niveles, y todo reparto se puede ganar. Con ayuda o gemas ya vistas, las estrellas son de plata.
how-frost = Hielo
how-frost-text = Elimina la gema de encima para derretir una capa.
how-stones = Piedras
how-stones-text = Caen, pero no se intercambian. Elimina gemas a su lado o hazlas estallar.
how-shackled = Grilletes
how-shackled-text = Fijan su gema hasta que la alineas o la haces estallar. Las demás sí caen.
how-key = Llaves
how-key-text = Nada las destruye. Elimina las gemas de debajo para bajarlas hasta el fondo.
how-moss = Musgo
how-moss-text = Elimina gemas a su lado. Si una jugada no quita nada de musgo, crece donde tiene un brote.
how-fuses = Mechas
how-fuses-text = Elimina la gema antes de que su número llegue a cero o perderás el nivel.
how-conveyors = Cintas
how-conveyors-text = Tras cada jugada, desplazan sus piezas una casilla. Las líneas que forman cuentan.
how-guardian = Guardianes
how-guardian-text = Elimina gemas junto a uno para golpearlo. Si su número llega a 0, ataca las gemas marcadas.

## Notices

notice-damaged = Un archivo dañado se apartó como { $path }. Se usa su última copia válida, si la había.
notice-newer = Un archivo de un Gemfall más reciente se apartó, intacto, como { $path }.
notice-cannot-read = No se puede leer { $path }: { $cause }
notice-cannot-write = No se puede guardar: { $cause }. Puedes seguir jugando; se reintentará cada pocos segundos.
notice-all-written = Ya se puede guardar. No se perdió nada.
notice-cannot-export = No se puede exportar: { $cause }
notice-game-kept = Tu última partida está guardada. Retómala desde el menú.
notice-settings-reset = { $count ->
        [one] No se entendió el ajuste { $keys } y volvió a su valor inicial.
       *[other] No se entendieron los ajustes { $keys } y volvieron a su valor inicial.
    }
notice-records-rebuilt = { $count ->
        [one] Faltaba 1 partida en tu historial y ya vuelve a aparecer.
       *[other] Faltaban { $count } partidas en tu historial y ya vuelven a aparecer.
    }
notice-cannot-open = No se puede abrir esa partida: { $cause }
notice-exported = Se exportó a { $path }
notice-muted = Sin sonido. Pulsa { $key-mute } para activarlo.
notice-unmuted = Sonido activado.
notice-no-deal = No se halló un reparto de este nivel que se pueda ganar.
notice-no-win = No se halló cómo ganar con estas gemas.

## When the game cannot go on

failure-display = { $system ->
        [linux] No se puede abrir una ventana. Ejecuta Gemfall en un escritorio X11 o Wayland (con DISPLAY o WAYLAND_DISPLAY definida).
            En Debian o Ubuntu necesita: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] No se puede abrir una ventana. Inicia Gemfall desde tu escritorio, no desde una consola remota ni un servicio.
    }
failure-graphics = { $system ->
        [windows] Ningún controlador gráfico funciona. Obtén el más reciente de Windows Update o del fabricante de tu tarjeta gráfica.
        [mac] Ningún dispositivo gráfico funciona. Gemfall necesita Metal: reinicia tu Mac y actualiza macOS.
       *[linux] Ningún controlador gráfico funciona. Instala o actualiza uno para Vulkan u OpenGL.
            En Debian o Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Lo sentimos, Gemfall se cerró por un error.
failure-saved = Todas las jugadas están guardadas.
failure-unsaved = No se pudieron guardar tus últimas jugadas.
failure-cause = Causa: { $cause }
failure-log = Los detalles están en { $path }
failure-no-log = No se pudo escribir el registro: { $cause }
