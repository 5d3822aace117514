## What is in a cell, for screen readers.

piece-red = красный
piece-blue = синий
piece-green = зелёный
piece-yellow = жёлтый
piece-purple = фиолетовый
piece-orange = оранжевый
piece-white = белый
piece-row-blaster = { $color } бластер ряда
piece-column-blaster = { $color } бластер столбца
piece-bomb = { $color-id ->
        [piece-red] красная бомба
        [piece-blue] синяя бомба
        [piece-green] зелёная бомба
        [piece-yellow] жёлтая бомба
        [piece-purple] фиолетовая бомба
        [piece-orange] оранжевая бомба
        [piece-white] белая бомба
       *[other] { $color }, бомба
    }
piece-prism = призма
piece-stone = валун
piece-hard-stone = крепкий валун
piece-key = ключ
piece-moss = мох
piece-guardian = страж
piece-hole = дыра
piece-empty = пусто
piece-unknown = неизвестный камень
piece-any = любой камень
cell-frost = лёд
cell-thick-frost = толстый лёд
cell-shackled = в цепях
cell-fuse = фитиль { $left }
cell-conveyor = конвейер { $direction }
cell-exit = выход для ключа
cell-sprout = здесь вырастет мох
cell-target = цель стража
direction-up = вверх
direction-down = вниз
direction-left = влево
direction-right = вправо

## Reading the board.

read-up = Сверху: { $cell }
read-down = Снизу: { $cell }
read-left = Слева: { $cell }
read-right = Справа: { $cell }
read-edge = край
read-row = Ряд { $number }
read-column = Столбец { $letter }
read-no-special = На поле нет бонусов
read-no-goal = На поле нет фишек для цели
read-no-move = Ходов нет
read-no-summary = Ходов ещё не было
read-keys = Стрелки двигают курсор. { $modifier } со стрелкой меняет камни. { $key-next-move } находит ход, F1 — список клавиш.

## A move.

say-move = Ход { $from } { $direction }: { $fact }
say-hint = Совет. { $move }
say-picked-up = Взято. Выбери направление.
say-put-down = Отпущено
say-cannot-swap = Это нельзя сдвинуть
say-reverted = Линии нет. Камни вернулись.
say-position = { $moves ->
        [0] В начале
       *[other] После хода { $moves }
    }

## The summary of a move, and the status.

say-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
say-chain = Каскад { $chain }
say-made = Новый бонус: { $piece }
say-seconds = { $seconds ->
        [one] Осталась
        [few] Осталось
       *[many] Осталось
    } { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[many] секунд
    }
say-points-left = До цели { $left } { $left ->
        [one] очко
        [few] очка
       *[many] очков
    }
say-collect-left = Собери ещё { $left } { $left ->
        [one] { $color }
       *[other] { $color-id ->
            [color-red] красных
            [color-blue] синих
            [color-green] зелёных
            [color-yellow] жёлтых
            [color-purple] фиолетовых
            [color-orange] оранжевых
           *[color-white] белых
        }
    }
say-collect-done = Все { $color-id ->
        [color-red] красные
        [color-blue] синие
        [color-green] зелёные
        [color-yellow] жёлтые
        [color-purple] фиолетовые
        [color-orange] оранжевые
       *[color-white] белые
    } камни собраны
say-goal-left = { $task }: осталось { $left }
say-goal-done = { $task }: готово
say-carried = Конвейеры сдвинулись
say-moss-grew = Мох вырос на { $cells }
say-moss-next = Мох вырастет на { $cells }
say-fuse-lit = Зажжён фитиль на { $cells }
say-fuse-short = Фитиль на { $cell } догорит через { $left } { $left ->
        [one] ход
        [few] хода
       *[many] ходов
    }
say-struck = Страж ударил по { $cells }
say-missed = Страж промахнулся
say-aims = Страж целится в { $cells }
say-strikes-in = Страж ударит через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }

## Names for what has only a picture

results = Итоги
form-chart = График последних игр: { $values }
figure-named = { $name }: { $figure }
unavailable = Недоступно
screen = экран
