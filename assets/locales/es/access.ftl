## Sight and speech, under Settings

access = Vista y voz
access-detail = Gemfall habla a través de tu lector de pantalla, si hay uno activo.
setting-text-size = Tamaño de letra
setting-speech = Voz
setting-cues = Guía sonora
detail-brief = Breve
detail-full = Todo
cues-detail = Cada color tiene su instrumento. Las columnas suenan de izquierda a derecha; las filas altas, más agudas.
hear-color = Oír { $color }
notice-text-size = Tamaño de letra: { $size }

## The language picker

language-detail = Las traducciones las escribió un modelo. El manual explica cómo corregirlas.
notice-no-font = No hay una fuente instalada para { $language }, así que Gemfall está en inglés. Instala Noto Sans CJK (fonts-noto-cjk) y vuelve a abrirlo.

## The list of keys

keys = Teclas (F1)
keys-detail = Las flechas mueven, Espacio o Enter elige y Esc vuelve. { $system ->
        [mac] Cmd
       *[other] Ctrl
    } con Z deshace, con Y rehace y con + o - ajusta la letra. Pulsa una línea para cambiar su tecla.
keys-reset = Restablecer
key-swap = Intercambiar, con flecha
key-shift = Mayús
key-control = Ctrl
key-read-neighbors = Leer las vecinas
key-read-row = Leer la fila
key-read-column = Leer la columna
key-read-status = Leer el estado
key-read-summary = Repetir el resumen
key-next-special = Otro especial
key-next-goal = Otra pieza de meta
key-next-move = Otra jugada válida
key-hint = Pista
key-best-move = Mejor jugada
key-new-game = Nuevo juego
key-pause = Pausa
key-mute = Silencio
key-line = { $use }: { $key }
key-waiting = Pulsa la nueva tecla para «{ $use }», o Esc para dejar la actual.
key-refused = Usa una letra, un dígito, un signo de puntuación o de F2 a F10.
keys-were-reset = Las teclas vuelven a estar como al principio.
