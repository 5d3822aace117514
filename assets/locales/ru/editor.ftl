## My levels

editor = Редактор
editor-detail = Создавай уровни и задачи, открывай чужие
my-levels = Мои уровни
own-level = Уровень
shelves = Какие уровни
shelf-own = Мои
shelf-received = От друзей
shelf-own-none = Нарисуй поле, и тренер сразу скажет, можно ли его пройти и насколько это трудно. Начни с нуля, с любого уровня Похода или с задачи.
shelf-received-none = Друг прислал код? Скопируй всё сообщение и нажми «Вставить код». Или перетащи файл уровня в это окно.
new-level = Новый уровень
new-puzzle = Новая задача
new-level-name = Мой уровень { $number }
new-puzzle-name = Моя задача { $number }
paste-code = Вставить код
open-file = Из файла
unnamed = Без имени
draft-unfinished = черновик
edit = Правка
copy = Копия
delete-level-question = Удалить уровень?
delete-level-detail = { $name }
    Файл исчезнет навсегда.

## The editor's bar and tabs

mirror-off = Зеркало: нет
mirror-on = Зеркало: да
copy-code = Взять код
save-file = Сохранить файл
tooltip-trial = Сыграть ({ $key-pause }). Вернуться — тоже { $key-pause }.
tooltip-editor = В редактор ({ $key-pause })
back-to-editor = В редактор
trial = Проба
trial-not-kept = Проба нигде не сохраняется.
editor-tabs = Раздел редактора
tab-paint = Поле
tab-goals = Цели
tab-terms = Правила
tab-words = Имя
field-name = Имя
field-lesson = Урок
field-lesson-hint = Урок — это строка с подсказкой под полем в начале игры.
keys-editor = Стрелки: курсор  ·  Пробел: рисовать  ·  Delete: стереть  ·  [ и ]: кисть  ·  { $key-pause }: игра  ·  Esc: назад
pad-editor = Крестовина: курсор  ·  A: рисовать  ·  X: стереть  ·  Y: кисть  ·  LB: откат  ·  Start: игра

## Brushes

brush-gem = Камень, { $color }
brush-any-gem = Любой камень
brush-row-blaster = Бластер ряда
brush-column-blaster = Бластер столбца
brush-bomb = Бомба
brush-prism = Призма
brush-stone-1 = Валун
brush-stone-2 = Крепкий валун
brush-key = Ключ
brush-hole = Дыра
brush-frost-1 = Лёд
brush-frost-2 = Толстый лёд
brush-shackle = Цепь
brush-moss = Мох
brush-fuse = Фитиль
brush-guardian = Страж
brush-conveyor-up = Конвейер вверх
brush-conveyor-down = Конвейер вниз
brush-conveyor-left = Конвейер влево
brush-conveyor-right = Конвейер вправо
brush-erase = Ластик
hint-gem = Нажми или проведи по полю. Камень будет там в любом раскладе.
hint-puzzle-gem = Нажми или проведи по полю. Строй снизу: новых камней не будет.
hint-any-gem = Цвет зависит от расклада. Лёд и конвейеры остаются.
hint-special = Берёт цвет камня в клетке или последней цветной кисти.
hint-hole = Разрывает линии, но не мешает падению камней и взрывам.
hint-moss = Растёт после каждого хода, который его не задел.
hint-guardian = Занимает 4 клетки и даёт сдачи. Его сила — в «Правилах».
hint-conveyor = Проведи ленту по полю. Она повернёт за рукой.
hint-erase = Убирает из клетки всё.

## Goals and rules

dial-more = Больше: { $name }
dial-less = Меньше: { $name }
dial-all = Все
dial-collect = Собери { $color-id ->
        [color-red] красные
        [color-blue] синие
        [color-green] зелёные
        [color-yellow] жёлтые
        [color-purple] фиолетовые
        [color-orange] оранжевые
       *[color-white] белые
    }
dial-moves = Ходы
dial-colors = Цвета
dial-guardian-hits = Жизни стража
dial-guardian-every = Ходов на удар
dial-guardian-targets = Камней за удар
dial-weapon = Оружие
dial-fuse-length = Длина фитилей
dial-two-stars = Две звезды
dial-three-stars = Три звезды
weapon-moss = Мох
weapon-fuses = Фитили
weapon-shackles = Цепи

## The verdict

verdict-checking = Проверка…
verdict-empty = Пустое поле
verdict-faulty = Играть нельзя
verdict-won = Решаемо: { $difficulty }
verdict-par = Решаемо: норма { $moves }
verdict-unsolvable = Решения нет
verdict-no-win = Победа не найдена
difficulty-gentle = шутя
difficulty-easy = легко
difficulty-fair = средне
difficulty-hard = трудно
difficulty-brutal = адски
finding-proof = Доказано: решатель выиграл { $won } из { $deals } { $deals ->
        [one] расклада
        [few] раскладов
       *[many] раскладов
    }. Игрокам достаются только выигранные.
finding-rare = Бот побеждает лишь на редких раскладах.
finding-fuses = Фитиль догорает раньше. Удлини фитили или открой к ним путь.
finding-unmet = Цель не далась даже за 60 ходов: «{ $goal }».
finding-stubborn = { $goal }: отмеченные клетки не удалось очистить даже за 60 ходов.
finding-short = Цели достижимы, но нужно больше ходов.
finding-par = Доказано: решения короче нет.
finding-unsolvable = Доказано: при любых ходах остаётся фишка. Нужно хотя бы три камня на цвет.
finding-too-deep = Слишком много позиций для перебора. Убери часть фишек.
fault-color = На уровне есть { $color }, но он вне набора цветов. Добавь цветов в «Правилах».
fault-run = Отмеченные камни уже в линии и исчезнут до первого хода.
fault-undealable = В одной из отмеченных клеток любой камень даст линию.
fault-no-goal = Нет ни одной цели. Задай её в «Целях».
fault-no-room = В отмеченных клетках негде собрать три в ряд.
fault-key-at-exit = Отмеченный ключ уже на выходе. Поставь его выше.
fault-spare-keys = Ключей на поле больше, чем нужно. Увеличь их число в «Целях».
fault-unserved = Цель требует того, чего нет на поле.
fault-lone-conveyor = Отмеченный конвейер ни с чем не связан. Нужно хотя бы две клетки.
fault-conveyors-merge = Два конвейера ведут в одну клетку — так нельзя.
fault-floating = Отмеченные фишки упадут. Заполни клетки под ними.
fault-no-piece = Нарисуй камни внизу поля, и решатель поищет, как убрать их все.
fault-in-file = Ошибка в файле: { $cause }
bot-steady = Победы бота
bot-careless = Победы наугад
suggest-moves = Честный лимит: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
suggest-stars = Звёзды: { $two } и { $three }
suggest-no-moves = Лимит не подобрать
suggest-no-stars = Пороги звёзд не подобрать
use = Взять
use-moves = Взять этот лимит ходов
use-stars = Взять эти пороги звёзд
solution = Решение: { $moves }
solution-step = Ход { $number } из { $count }: { $move }
solution-none = Здесь появится решение.
step-solution = По ходам
