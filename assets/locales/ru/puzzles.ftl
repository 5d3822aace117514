## The sets

mode-puzzle = Задача
mode-puzzles = Задачи
puzzles-detail = 100 картинок на логику
puzzles-solved = Решено { $count } из 100
daily-puzzle = Задача дня
puzzle = Задача { $number }
par = Норма { $moves }
previous-set = Предыдущий набор
next-set = Следующий набор
set-order = Порядок
set-order-lesson = Убери все камни. Новых не будет, так что подумай, с чего начать.
set-gravity = Падение
set-gravity-lesson = Падая, камни могут сами встать в линию. Пусть потрудятся за тебя.
set-sidestep = Шаг вбок
set-sidestep-lesson = Камень можно сдвинуть в пустую клетку, если там выйдет линия.
set-restraint = Выдержка
set-restraint-lesson = Четвёрки заманчивы, но здесь после них остаются лишние камни.
set-blasters = Бластеры
set-blasters-lesson = Собери четвёрку. Бластер уберёт то, что не встаёт в линию.
set-bombs = Бомбы
set-bombs-lesson = Собери фигуру Г или Т: бомба уберёт то, что не встаёт в линию.
set-prisms = Призмы
set-prisms-lesson = Призма убирает целый цвет. Реши, какой и когда.
set-stones = Валуны
set-stones-lesson = Валуны тоже надо разбить. Убирай камни рядом с ними.
set-combinations = Комбо
set-combinations-lesson = Сведи два бонуса вместе. Взрыв начнётся там, куда потянешь.
set-masterworks = Шедевры
set-masterworks-lesson = Восемь ходов и больше. Пригодится всё, что ты умеешь.

## In play

goal-pieces = Очисти поле
moves-made = Ходы
pieces-left = { $pieces ->
        [0] Чисто!
        [one] Осталась { $pieces } фишка
        [few] Осталось { $pieces } фишки
       *[many] Осталось { $pieces } фишек
    }
merit-clear = Убери всё
merit-solved = Решено
merit-in-par = Норма
merit-no-hint = Без совета
tooltip-puzzle-hint = Верный ход ценой звезды ({ $key-hint })
tooltip-restart = Заново ({ $key-new-game })
tooltip-mode-puzzles = Все задачи
tip-coach-puzzle = { $moves ->
        [1] Этот ход очистит поле.
        [one] Начни так, и поле можно очистить за { $moves } ход.
        [few] Начни так, и поле можно очистить за { $moves } хода.
       *[many] Начни так, и поле можно очистить за { $moves } ходов.
    }
tip-coach-too-large = Здесь слишком много вариантов, мне не найти верный.
dead-end = Тупик
dead-end-stuck = { $pieces ->
        [one] Осталась
        [few] Осталось
       *[many] Осталось
    } { $pieces } { $pieces ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }, а ходов нет.
dead-end-ahead = { $pieces ->
        [1] Последнюю фишку уже не убрать.
        [one] Осталась { $pieces } фишка, и всё уже не убрать.
        [few] Осталось { $pieces } фишки, и всё уже не убрать.
       *[many] Осталось { $pieces } фишек, и всё уже не убрать.
    }
dead-end-since = { $what } Ошибка — на { $number }-м ходу.
dead-end-always = У этой задачи нет решения с самого начала.
back-to-move = Назад к ходу { $number }
back-to-start = Назад к началу
finish-puzzle-detail = { $game }
    Ходы сбросятся. Полученные звёзды останутся.

## Results

puzzle-solved = Решено!
puzzle-perfect = Идеально!
puzzle-unsolved = Не решено
set-progress = { $set }: решено { $done } из { $count }
next-puzzle = Следующая

## How to play

how-page-learning = Задачи и тренер
how-puzzles = Очисти поле
how-puzzles-text = В задачах нет новых камней. Камень можно сдвинуть в пустую клетку, если там выйдет линия.
how-par = Три звезды
how-par-text = За решение, за норму (наименьшее число ходов) и за игру без советов. Откат бесплатен.
how-review = Разбор
how-review-text = После игры тренер оценит каждый ход и покажет лучший. Будущих камней он не видит.
how-practice = Практика
how-practice-text = Явные ошибки из разбора ждут в «Задачах», пока не найдёшь лучший ход.

## The puzzles' names

puzzle-1-name = Пирамида
puzzle-2-name = Плитка
puzzle-3-name = Лодка
puzzle-4-name = Лестница
puzzle-5-name = Кладка
puzzle-6-name = Ворота
puzzle-7-name = Пьедестал
puzzle-8-name = Чашка
puzzle-9-name = Хижина
puzzle-10-name = Башенки
puzzle-11-name = Свеча
puzzle-12-name = Капля
puzzle-13-name = Пешка
puzzle-14-name = Ёлка
puzzle-15-name = Жёлудь
puzzle-16-name = Мороженое
puzzle-17-name = Вулкан
puzzle-18-name = Водопад
puzzle-19-name = Фонарь
puzzle-20-name = Вихрь
puzzle-21-name = Долина
puzzle-22-name = Тиара
puzzle-23-name = Трубы органа
puzzle-24-name = Бойницы
puzzle-25-name = Диван
puzzle-26-name = Пагода
puzzle-27-name = Пароход
puzzle-28-name = Город
puzzle-29-name = Торт со свечами
puzzle-30-name = Костёр
puzzle-31-name = Змей
puzzle-32-name = Стрела
puzzle-33-name = Бокал
puzzle-34-name = Колокол
puzzle-35-name = Щит
puzzle-36-name = Тюльпан
puzzle-37-name = Груша
puzzle-38-name = Гриб
puzzle-39-name = На замке
puzzle-40-name = Лист
puzzle-41-name = Ракета
puzzle-42-name = Меч
puzzle-43-name = Карандаш
puzzle-44-name = Факел
puzzle-45-name = Молния
puzzle-46-name = Маяк
puzzle-47-name = Ключ
puzzle-48-name = Якорь
puzzle-49-name = Самолёт
puzzle-50-name = Комета
puzzle-51-name = Яблоко
puzzle-52-name = Клубника
puzzle-53-name = Шарик
puzzle-54-name = Кекс
puzzle-55-name = Ромашка
puzzle-56-name = Тыква
puzzle-57-name = Котёл
puzzle-58-name = Божья коровка
puzzle-59-name = Солнце
puzzle-60-name = Вишенки
puzzle-61-name = Глаз
puzzle-62-name = Кольцо
puzzle-63-name = Зелье
puzzle-64-name = Звезда
puzzle-65-name = Радуга
puzzle-66-name = Алмаз
puzzle-67-name = Бабочка
puzzle-68-name = Веер
puzzle-69-name = Снежинка
puzzle-70-name = Шар гадалки
puzzle-71-name = Курган
puzzle-72-name = Вазон
puzzle-73-name = Наковальня
puzzle-74-name = Колодец
puzzle-75-name = Снеговик
puzzle-76-name = Черепаха
puzzle-77-name = Гора
puzzle-78-name = Акведук
puzzle-79-name = Храм
puzzle-80-name = Замок
puzzle-81-name = Кот
puzzle-82-name = Призрак
puzzle-83-name = Лягушка
puzzle-84-name = Робот
puzzle-85-name = Краб
puzzle-86-name = Паук
puzzle-87-name = Лиса
puzzle-88-name = Сова
puzzle-89-name = НЛО
puzzle-90-name = Медуза
puzzle-91-name = Сердце
puzzle-92-name = Дуб
puzzle-93-name = Осьминог
puzzle-94-name = Кубок
puzzle-95-name = Пингвин
puzzle-96-name = Маска
puzzle-97-name = Скарабей
puzzle-98-name = Дворец
puzzle-99-name = Феникс
puzzle-100-name = Венец
