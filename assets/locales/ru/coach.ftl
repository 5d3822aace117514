## What a move is sure to do.

fact-wins = сразу побеждает
fact-floor = завершает ярус
fact-cross = соединяет два бластера
fact-wide-cross = соединяет бластер с бомбой
fact-two-bombs = соединяет две бомбы
fact-prism-gem = убирает призмой целый цвет
fact-prism-blaster = соединяет призму с бластером
fact-prism-bomb = соединяет призму с бомбой
fact-two-prisms = соединяет две призмы
fact-makes = создаёт { $power }
fact-fires = запускает { $power }
fact-chains = даёт каскад ещё на { $gems } { $gems ->
        [one] камень
        [few] камня
       *[many] камней
    }
fact-defuses = гасит фитиль за { $left } { $left ->
        [one] ход
        [few] хода
       *[many] ходов
    } до взрыва
fact-halts-moss = не даёт мху расти
fact-clears = убирает { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
    } на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
fact-clears-color = убирает { $count } { $count ->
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
    } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    } на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
last-collect = добирает последние { $color-id ->
        [color-red] красные
        [color-blue] синие
        [color-green] зелёные
        [color-yellow] жёлтые
        [color-purple] фиолетовые
        [color-orange] оранжевые
       *[color-white] белые
    } камни
last-frost = топит последний лёд
last-stones = разбивает последний валун
last-shackles = рвёт последнюю цепь
last-keys = спускает последний ключ
last-moss = убирает последний мох
last-fuses = гасит последний нужный фитиль
last-guardian = побеждает стража
work-collect = собирает { $count } { $count ->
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
    } { $count ->
        [one] камень
        [few] камня
       *[many] камней
        [other] камня
    }
work-frost = топит { $count } { $count ->
        [one] слой
        [few] слоя
       *[many] слоёв
        [other] слоя
    } льда
work-stones = { $count ->
        [1] бьёт по валуну
        [one] бьёт по валунам { $count } раз
        [few] бьёт по валунам { $count } раза
       *[many] бьёт по валунам { $count } раз
        [other] бьёт по валунам { $count } раза
    }
work-shackles = рвёт { $count } { $count ->
        [one] цепь
        [few] цепи
       *[many] цепей
        [other] цепи
    }
work-keys = спускает ключи на { $count } { $count ->
        [one] ряд
        [few] ряда
       *[many] рядов
        [other] ряда
    }
work-moss = убирает { $count } { $count ->
        [one] клетку
        [few] клетки
       *[many] клеток
        [other] клетки
    } мха
work-fuses = гасит { $count } { $count ->
        [one] фитиль
        [few] фитиля
       *[many] фитилей
        [other] фитиля
    }
work-guardian = { $count ->
        [1] бьёт стража
        [one] бьёт стража { $count } раз
        [few] бьёт стража { $count } раза
       *[many] бьёт стража { $count } раз
        [other] бьёт стража { $count } раза
    }
work-pieces = убирает { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
        [other] фишки
    }

## What depends on the new gems.

hope-finishes = выполняет все цели
hope-finishes-next = готовит победный ход
hope-sets-up = готовит { $power }
hope-sets-up-chain = готовит каскад
hope-leaves = оставляет { $power } наготове
hope-saves = бережёт { $power } на потом
hope-chain-makes = создаёт бонус в каскаде
hope-often = { $hope } в { $figure } случаев
hope-serves = с каскадом в среднем { $work }
hope-serves-soon = за три хода в среднем { $work }
hope-points = с каскадом даёт около { $figure } очков
hope-points-soon = за три хода даёт около { $figure } очков
hope-against = { $hope } (у тебя: { $yours })

## Names in those

and = { $first } и { $second }
power-blaster = бластер
power-bomb = бомбу
power-prism = призму
power-combination = комбо
power-prism-combination = комбо с призмой
color-red = красный
color-blue = синий
color-green = зелёный
color-yellow = жёлтый
color-purple = фиолетовый
color-orange = оранжевый
color-white = белый

## Under the board

tip-best-move = Лучший ход { $facts }.
tip-best-move-hope = { $sure } { $likelihood }: { $hope }.
caption-next = Ход { $number } { $facts }.
recap-wins = побеждает
recap-scores = даёт { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
recap-frost = { $count ->
        [0] истончает лёд
        [one] топит лёд в { $count } клетке
        [few] топит лёд в { $count } клетках
       *[many] топит лёд в { $count } клетках
    }
recap-stones = { $count ->
        [0] надкалывает валун
        [1] разбивает валун
        [one] разбивает { $count } валун
        [few] разбивает { $count } валуна
       *[many] разбивает { $count } валунов
    }
recap-chain = { $result } (каскад ×{ $chain })
recap-lucky-chain = { $result } (удачный каскад ×{ $chain })
recap-sets-up = готовит { $power }
recap-prepares = открывает путь к целям
recap-sets-up-win = готовит победу
caption-marked = Подсвеченные камни точно исчезнут. «Показ» разыграет ход.
caption-compared = Зелёным — что точно уберёт лучший ход с каскадом.
caption-played = Твой ход и камни, выпавшие на деле.
caption-better = Лучший ход. Знак «?» — новый камень, его не предугадать.
caption-sequel = Если повезёт с камнями, откроется отмеченный ход: он { $fact }.
keys-review = Влево, вправо: шаг  ·  { $key-best-move }: лучший ход  ·  { $key-hint }: твой ход  ·  Esc: назад
pad-review = LB, RB: шаг  ·  Y: лучший ход  ·  X: твой ход  ·  B: назад

## The review's summary

accuracy = Точность
accuracy-rough = Сыро
accuracy-uneven = Неровно
accuracy-steady = Крепко
accuracy-sharp = Метко
accuracy-masterly = Мастерски
accuracy-in-percent = Точность в процентах
accuracy-none = Разбери сыгранную игру — здесь появится график точности.
review-working = Изучаю ходы: { $done } из { $moves }…
review-last = { $moves ->
        [one] Последний
        [few] Последние
       *[many] Последние
    } { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
review-flawless = Ни одного промаха. Тут мне нечему тебя учить!
review-worst = Ключевой ход — { $number }-й. { $miss }
review-drills = Отработать { $count } { $count ->
        [one] ошибку
        [few] ошибки
       *[many] ошибок
    }
luck-good = Тебе повезло. Обычно эти ходы дают { $expected }, а у тебя { $points }.
luck-bad = Тебе не повезло. Обычно эти ходы дают { $expected }, а у тебя { $points }.
luck-even = Везло в меру. Обычно эти ходы дают { $expected }, а у тебя { $points }.
step-through = По ходам
costliest-move = Худший ход
summary = Итоги

## One move

move-number = Ход { $number }
score-then = Набрано: { $score }
grade-brilliant = Блестяще
grade-best = Лучший
grade-good = Хорошо
grade-slip = Промах
grade-mistake = Ошибка
grade-blunder = Зевок
same-miss = Повторно
comment-brilliant = Ход неочевидный и куда сильнее прочих!
comment-clear = Зоркий глаз! Обычным ходам до него далеко.
comment-same = Мой выбор точно такой же.
comment-equal = Не хуже моего выбора.
comment-only = Других ходов не было.
comment-good = Крепкий ход. Другой лишь чуть лучше.
comment-counted = То же упущено на { $number }-м ходу, второй раз не считаю.
comment-counted-later = То же упущено на { $number }-м ходу, считаю только там.
comment-fault = { $miss } { $cost }
miss-win = Можно было сразу победить.
miss-floor = Можно было пройти ярус.
miss-fuse = Можно было погасить фитиль.
miss-power = { $power-id ->
        [power-blaster] Упущен бластер.
        [power-bomb] Упущена бомба.
        [power-prism] Упущена призма.
       *[other] Упущено { $power }.
    }
miss-setting-up = Стоило подготовить { $power }.
miss-keeping = Стоило сберечь { $power }.
miss-finish = Стоило рвануть к финишу.
miss-setting-up-win = Стоило подготовить победу.
miss-chain = Упущен каскад.
miss-setting-up-chain = Стоило подготовить каскад.
miss-goals = Другой ход полезнее для целей.
miss-board = После другого хода поле богаче.
cost-points = Потеряно около { $points } { $points ->
        [one] очка
        [few] очков
       *[many] очков
    }.
cost-chance = Шанс на победу упал с { $from } до { $to }.
cost-moves = Потеряно около { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    }.
played-move = Твой ход
better-move = Лучший ход
to-win = Шанс: { $chance }
then-lucky = потом удача подняла шанс до { $chance }
then-unlucky = потом невезение снизило шанс до { $chance }
worth = Ценность: { $points }
for-sure = Точно
almost-surely = Почти точно
with-new-gems = Смотря что выпадет
show = Показ
show-played = Показать твой ход
show-better = Показать лучший ход
try-from-here = Играть отсюда
next-key-move = К важному ходу

## The timeline

timeline = Шкала ходов
previous-move = Предыдущий ход
next-move = Следующий ход
chart-chance = Шанс на победу при ровной игре
chart-value = Ценность хода вместе с заделом
chart-legend = Серым — лучший ход

## Watching

playback-speed = Темп
watch-again = Ещё раз
your-turn = Теперь ты
watch-over = Победа возможна
watch-end = Конец
key-move-was = Главное: ход { $number } { $facts }.
your-turn-shown = Победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Расклад трудный: пришлось подсмотреть будущие камни.
your-turn-coached = Мне хватило { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    }. Сможешь и ты.
your-turn-watched = Сыграно за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Сможешь лучше с теми же камнями?

## Practice

practice = Практика
practice-detail = { $count ->
        [0] Тут будут ошибки из разбора.
        [one] { $count } ошибка из твоих игр
        [few] { $count } ошибки из твоих игр
       *[many] { $count } ошибок из твоих игр
    }
practice-find = Найди лучший ход
practice-find-text = Твой прежний ход отмечен. Найди и сыграй куда более сильный.
practice-wrong = Не этот
practice-wrong-text = Есть ход куда сильнее. Возвращаю поле, попробуй ещё.
practice-found = Это он!
practice-found-text = Эта позиция больше не вернётся.
practice-shown = Вот он
practice-shown-text = Позиция будет возвращаться, пока не найдёшь ход без помощи.
practice-then = Прежний ход
practice-tried = Попытка
practice-others = { $count ->
        [0] Это последняя.
        [one] Впереди ещё { $count } позиция
        [few] Впереди ещё { $count } позиции
       *[many] Впереди ещё { $count } позиций
    }
practice-next = Следующая
practice-done = Готово
show-again = Ещё раз
notice-no-practice = Игры с этими позициями больше не читаются.
