## Tabs

overview = Обзор
badges = Значки
collection = Коллекция
top-tens = Топ-10
history = История
which-mode = Режим
all-modes = Все

## Overview

games-played = Игры
best-chain = Каскад
specials-count = Бонусы
gems-cleared = Камни
combinations-made = Комбо
bests = Рекорды
not-played = Нет игр
within-reach = Уже близко
every-badge-won = Все значки твои, и все золотые.
next-title = Далее: { $title }
title-1 = Новичок
title-2 = Старатель
title-3 = Огранщик
title-4 = Ювелир
title-5 = Мастер-ювелир
title-6 = Легенда
a-move = { $points }/ход
floors-cleared = Ярусы
games-count = { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    }
chart-trend = — Тренд
form-none = Сыграй в режиме «{ $mode }» — здесь появится график очков.
form-none-endless = Заверши игру от { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    } в режиме «{ $mode }» — здесь появится график.
play-mode = Играть: { $mode }

## Collection

gem-sets = Наборы камней — за значки
endless-world = Миры для Классики и Дзена — за звёзды Похода
world-by-stage = По очереди
gems-jewels = Кристаллы
gems-sweets = Сласти
gems-glass = Витраж
gems-starlight = Созвездия
price-stars = { $share } звёзд
price-grades = { $share } звёзд значков

## Announcements

new-gems = Новые камни: { $name }
new-world = Новый мир: { $name }
find-prize = Выбери в профиле, в «Коллекции».
new-badges = { $count ->
        [1] Новый значок
        [one] { $count } новый значок
        [few] { $count } новых значка
       *[many] { $count } новых значков
    }
find-badges = Загляни в профиль.
badge-earned = Новый значок: { $task }

## Badges

grade-bronze = Бронза
grade-silver = Серебро
grade-gold = Золото
for-grade = { $grade }: { $task }
badge-chain = Цепная реакция
badge-chain-task = Устрой каскад ×{ $count }.
badge-avalanche = Лавина
badge-avalanche-task = Убери { $count } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    } за ход.
badge-hoard = Клад
badge-hoard-task = Убери { $count } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    }.
badge-blasters = Оружейник
badge-blasters-task = Создай { $count } { $count ->
        [one] бластер
        [few] бластера
       *[many] бластеров
    }.
badge-bombs = Пиротехник
badge-bombs-task = Создай { $count } { $count ->
        [one] бомбу
        [few] бомбы
       *[many] бомб
    }.
badge-prisms = Творец радуг
badge-prisms-task = Создай { $count } { $count ->
        [one] призму
        [few] призмы
       *[many] призм
    }.
badge-breaker = Таран
badge-breaker-task = Ударь по льду, валунам или цепям { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }.
badge-crossfire = Крестом
badge-crossfire-task = { $count ->
        [1] Соедини два бластера.
        [one] Соедини два бластера { $count } раз.
        [few] Соедини два бластера { $count } раза.
       *[many] Соедини два бластера { $count } раз.
    }
badge-broadside = Залп
badge-broadside-task = { $count ->
        [1] Соедини бластер с бомбой.
        [one] Соедини бластер с бомбой { $count } раз.
        [few] Соедини бластер с бомбой { $count } раза.
       *[many] Соедини бластер с бомбой { $count } раз.
    }
badge-earthquake = Встряска
badge-earthquake-task = { $count ->
        [1] Соедини две бомбы.
        [one] Соедини две бомбы { $count } раз.
        [few] Соедини две бомбы { $count } раза.
       *[many] Соедини две бомбы { $count } раз.
    }
badge-thunderbolt = Гром и молния
badge-thunderbolt-task = { $count ->
        [1] Соедини призму с простым камнем.
        [one] Соедини призму с простым камнем { $count } раз.
        [few] Соедини призму с простым камнем { $count } раза.
       *[many] Соедини призму с простым камнем { $count } раз.
    }
badge-starfall = Звездопад
badge-starfall-task = { $count ->
        [1] Соедини призму с бластером.
        [one] Соедини призму с бластером { $count } раз.
        [few] Соедини призму с бластером { $count } раза.
       *[many] Соедини призму с бластером { $count } раз.
    }
badge-firestorm = Шквал огня
badge-firestorm-task = { $count ->
        [1] Соедини призму с бомбой.
        [one] Соедини призму с бомбой { $count } раз.
        [few] Соедини призму с бомбой { $count } раза.
       *[many] Соедини призму с бомбой { $count } раз.
    }
badge-supernova = Сверхновая
badge-supernova-task = { $count ->
        [1] Соедини две призмы.
        [one] Соедини две призмы { $count } раз.
        [few] Соедини две призмы { $count } раза.
       *[many] Соедини две призмы { $count } раз.
    }
badge-wanderer = Странник
badge-wanderer-task = Дойди до этапа { $count } в Классике или Дзене.
badge-sprinter = Спринтер
badge-sprinter-task = Возьми { $count } { $count ->
        [one] медаль
        [few] медали
       *[many] медалей
    } в Блице.
badge-regular = Старожил
badge-regular-task = { $count ->
        [1] Заверши Игру дня.
        [one] Заверши Игру дня { $count } раз.
        [few] Заверши Игру дня { $count } раза.
       *[many] Заверши Игру дня { $count } раз.
    }
badge-streak = День за днём
badge-streak-task = Завершай Игру дня { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } подряд.
badge-sunrise = Ясное утро
badge-sunrise-task = { $count ->
        [1] Возьми золото в Игре дня.
        [one] Возьми золото в Игре дня { $count } раз.
        [few] Возьми золото в Игре дня { $count } раза.
       *[many] Возьми золото в Игре дня { $count } раз.
    }
badge-stars = Звездочёт
badge-stars-task = Собери { $count } { $count ->
        [one] золотую звезду
        [few] золотые звезды
       *[many] золотых звёзд
    } в Походе.
badge-gilded = Позолота
badge-gilded-task = Собери все золотые звёзды в { $count } { $count ->
        [one] главе
        [few] главах
       *[many] главах
    }.
badge-crown = Коронация
badge-crown-task = Пройди { $count } { $count ->
        [one] уровень
        [few] уровня
       *[many] уровней
    } Похода.
badge-climber = Скалолаз
badge-climber-task = Пройди { $count } { $count ->
        [one] ярус
        [few] яруса
       *[many] ярусов
    } за один Подъём.
badge-collector = Собиратель
badge-collector-task = Испробуй { $count } { $count ->
        [one] амулет
        [few] разных амулета
       *[many] разных амулетов
    }.
badge-summit = Альпинист
badge-summit-task = { $count ->
        [1] Покори вершину Подъёма.
        [one] Покори вершину Подъёма { $count } раз.
        [few] Покори вершину Подъёма { $count } раза.
       *[many] Покори вершину Подъёма { $count } раз.
    }
badge-riddler = Знаток
badge-riddler-task = Реши { $count } { $count ->
        [one] задачу
        [few] задачи
       *[many] задач
    }.
badge-perfectionist = Без изъяна
badge-perfectionist-task = Реши { $count } { $count ->
        [one] задачу
        [few] задачи
       *[many] задач
    } по норме и без советов.
badge-scholar = Отличник
badge-scholar-task = Найди лучший ход в { $count } { $count ->
        [one] позиции
        [few] позициях
       *[many] позициях
    } Практики.
