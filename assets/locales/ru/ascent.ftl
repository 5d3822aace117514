## Floors

floor = Ярус { $number }
floor-of = Ярус { $number } из { $count }
floors = { $count } { $count ->
        [one] ярус
        [few] яруса
       *[many] ярусов
    }
floor-points = { $share } очков
floor-target = Набери { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
floor-tasks = { $task } и набери { $points }
score-is = Счёт: { $score }
to-go = До цели
receipt-base = База
charm-factor = { $name } { $factor }
floor-cleared = Ярус { $number } пройден!
moves-carried = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } в запас
moves-change = { $change } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
phoenix-rises = Феникс восстаёт!
tip-ascent = Заполни шкалу, пока есть ходы. За каждый ярус — амулет.

## Between two floors

next-floor = Далее: ярус { $number }
moves-with-grant = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } (запас: { $spare })
twist = Испытание: { $task-id ->
        [goal-frost] ещё и лёд
        [goal-stones] ещё и валуны
        [goal-shackles] ещё и цепи
        [goal-keys] ещё и ключи
       *[other] { $task }
    }!
choose-charm = Выбери амулет
goes-with = В паре с
your-charms = Твои амулеты
kind-blasts = Взрывы
kind-specials = Бонусы
kind-moves = Ходы
kind-points = Очки
best-charm = Выбор тренера
tip-best-charm = Тренер советует амулет «{ $charm }».
charm-tooltip = { $name }. { $text }

## Results

summit = Вершина!
run-over = Подъём окончен
floors-climbed = Позади { $floors }
left-undone = Ярус { $number }: не выполнено «{ $task }»
fell-short = На ярусе { $number } не хватило { $points } { $points ->
        [one] очка
        [few] очков
       *[many] очков
    }

## How to play

how-page-ascent = В Подъёме
how-floors = Двадцать ярусов
how-floors-text = Набери нужные очки, пока есть ходы. Лишние ходы перейдут на новый ярус.
how-charms = Амулеты
how-charms-text = После яруса бери один из трёх. Они служат весь Подъём и усиливают друг друга.
how-bonus = Премии
how-bonus-text = Здесь за создание бонуса дают премию, а за комбо — куда больше.
how-twists = Испытания
how-twists-text = На каждом пятом ярусе нужно ещё убрать лёд, валуны, цепи или ключи.

## Charms

charm-compass = Компас
charm-compass-text = Бластеры бьют крестом.
charm-compass-act = крестом
charm-keg = Бочка
charm-keg-text = Взрыв бомбы — 5×5, а не 3×3.
charm-keg-act = взрыв шире
charm-lens = Линза
charm-lens-text = Призма убирает и второй цвет.
charm-lens-act = 2 цвета
charm-scythe = Коса
charm-scythe-text = Четвёрка очищает линию до краёв.
charm-scythe-act = вся линия
charm-anchor = Якорь
charm-anchor-text = Линия, задевшая нижний ряд, очищает его весь.
charm-anchor-act = нижний ряд
charm-pillar = Столп
charm-pillar-text = Линия, задевшая крайний столбец, очищает его.
charm-pillar-act = столбец
charm-pendulum = Маятник
charm-pendulum-text = Раз в 4 хода сдвинутый камень взрывается.
charm-pendulum-act = взрыв
charm-satchel = Сумка
charm-satchel-text = Два бластера в начале яруса.
charm-satchel-act = 2 бластера
charm-egg = Яйцо
charm-egg-text = Призма в начале яруса.
charm-egg-act = призма
charm-crucible = Тигель
charm-crucible-text = Фигура Г или Т даёт призму, а не бомбу.
charm-crucible-act = призма
charm-feather = Перо
charm-feather-text = После каждого комбо остаётся бомба.
charm-feather-act = новый бонус
charm-clover = Клевер
charm-clover-text = Составь три зелёных в линию — будет бластер.
charm-clover-act = бластер
charm-kiln = Горн
charm-kiln-text = Каскад ×3 даёт бомбу.
charm-kiln-act = бомба
charm-hourglass = Часы
charm-hourglass-text = Каскад ×4 возвращает ход.
charm-boomerang = Бумеранг
charm-boomerang-text = Комбо не тратит ход.
charm-canteen = Фляга
charm-canteen-text = Каждый ярус: плюс 2 хода.
charm-phoenix = Феникс
charm-phoenix-text = Один раз даёт 10 ходов, когда они кончатся.
charm-mask = Маска
charm-mask-text = Очки вдвойне, но каждый ярус даёт на 5 ходов меньше.
charm-rope = Канат
charm-rope-text = Лишние очки идут в счёт нового яруса, до половины цели.
charm-rope-act = фора
charm-heart = Сердце
charm-heart-text = Красные камни втрое дороже, синие — без очков.
charm-pearl = Жемчуг
charm-pearl-text = Каждый созданный бонус: +1% ко всем будущим очкам.
charm-conch = Ракушка
charm-conch-text = Тот же цвет, что и ход назад, даёт очки вдвойне.
charm-palette = Палитра
charm-palette-text = Все шесть цветов разом дают очки вдвойне.
charm-ladder = Лесенка
charm-ladder-text = Каскад растёт быстрее: ×1, ×3, ×5, ×7…
charm-bullseye = Мишень
charm-bullseye-text = Камни в центре 4×4 вдвое дороже.
charm-plumb = Отвес
charm-plumb-text = Вертикальные линии вдвое дороже.
charm-lantern = Фонарь
charm-lantern-text = Каждый бонус на поле даёт +10% к очкам.
charm-scales = Весы
charm-scales-text = Две линии одним обменом дают очки втройне.
charm-rooster = Петух
charm-rooster-text = Первый ход на ярусе даёт очки втройне.
charm-whetstone = Точило
charm-whetstone-text = Двойная премия за создание бонусов и комбо.
charm-candle = Свеча
charm-candle-text = Когда ходов 8 или меньше, очки вдвойне.
