## Title

continue = Продолжить
all-saved = Начатые ({ $count })
start = Играть
start-detail = Классика: три в ряд без бонусов
zen-detail = Бонусы, без конца
timed-detail = Рывок на 90 секунд
ascent-detail = 20 ярусов, амулеты
daily-done = На сегодня всё
streak = Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
streak-none = Начни серию сегодня
colors = { $count } { $count ->
        [one] цвет
        [few] цвета
       *[many] цветов
    }
colors-caption = Цвета
color-count = Число цветов
profile = Профиль
how-to = Как играть
settings = Настройки
quit = Выход

## Words on several screens

mode-classic = Классика
mode-zen = Дзен
mode-timed = Блиц
mode-daily = Игра дня
mode-journey = Поход
mode-ascent = Подъём
level = Уровень { $number }
stage = Этап { $number }
world-dusk = Лиловые сумерки
world-meadow = Луг светлячков
world-glacier = Ледник сияний
world-canyon = Жаркий каньон
world-depths = Подводный клад
world-citadel = Звёздный замок
world-grove = Дремучая чаща
world-harbor = Гавань салютов
world-engine = Машина рассвета
back = Назад
previous = ‹  Назад
next = Далее  ›
previous-page = Предыдущая страница
next-page = Следующая страница
cancel = Отмена
dismiss = ОК
main-menu = В меню
pair = { $first } · { $second }
points = { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }
per-move = { $points } за ход
moves-count = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }

## Unfinished games

saved-title = Начатые игры
saved-none = Все игры завершены.
saved-summary = { $game } · { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    } · { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
finish-saved = Завершить
finish-saved-name = Завершить: { $game }
finish-saved-question = Завершить игру?
finish-saved-detail = { $game }
    Она уйдёт в историю как есть, и продолжить её будет нельзя.

## In play

moves-left = Ходы
move = Ход
board = Поле
score = Счёт
best-short = Рекорд: { $best }
chain = Каскад ×{ $chain }
hint = Совет
best-move = Лучший ход
undo = Откат
redo = Повтор
new-game = Новая игра
pause = Пауза
skip = Дальше
play = Играть
step = Шаг
step-back = Шаг назад
close = Закрыть
end-game = Завершить
to-next-stage = { $points } до нового этапа
target = Цель
stage-full = Этап пройден!
tooltip-hint = Совет ({ $key-hint })
tooltip-best-move = Лучший ход ({ $key-best-move })
tooltip-undo = Откат ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = Повтор ({ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = Новая игра ({ $key-new-game })
tooltip-pause = Пауза (Esc)
tooltip-play = Пуск или пауза ({ $key-pause })
goal-score = Набери очки
goal-collect = Собери камни
goal-frost = Растопи лёд
goal-stones = Разбей валуны
goal-shackles = Разорви цепи
goal-keys = Спусти ключи
goal-moss = Убери мох
goal-fuses = Погаси фитили
goal-guardian = Одолей стража
goal-moves = за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
praise-1 = Здорово!
praise-2 = Отлично!
praise-3 = Блеск!
praise-4 = Великолепно!
praise-5 = Легендарно!
pairing-cross = Крестом!
pairing-wide-cross = Залп!
pairing-two-bombs = Встряска!
pairing-prism-gem = Гром и молния!
pairing-prism-blaster = Звездопад!
pairing-prism-bomb = Шквал огня!
pairing-two-prisms = Сверхновая!
callout-finale-bonus = Премия финала
callout-moves-left = { $moves ->
        [1] Последний ход!
        [one] Ещё { $moves } ход!
        [few] Ещё { $moves } хода!
       *[many] Ещё { $moves } ходов!
    }
callout-victory = Победа!
callout-finale = Финал: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } в запасе
callout-shuffle = Нет ходов: тасуем
three-stars = Триумф!
callout-won = Уровень пройден!
callout-out-of-moves = Ходы кончились
callout-stuck = Тупик
callout-fuse = Фитиль догорел
callout-time-up = Время вышло!
callout-finished = Игра окончена
tip-shuffled = Ходов не было, камни перемешаны. Ход не потрачен.
tip-fire-special = А теперь в дело: этот ход запустит бонус.
tutorial-swap = Поменяй местами отмеченные камни и собери три в ряд. Нажми оба по очереди или перетащи.
tutorial-chain = Упавшие камни сами встали в линию? Это каскад. Каждый его шаг дороже.
tutorial-hint = Не видишь хода? Совет бесплатен. Ходы сохраняются: выходи когда угодно.

## Questions, before what cannot be taken back

undo-question = Откатить этот ход?
best-move-question = Спросить тренера?
unrank-game = Игра пойдёт вне зачёта и не попадёт в топ-10. Совет бесплатен.
unrank-level = Эта попытка даст серебряные звёзды, а не золотые. Совет бесплатен.
start-over-question = Начать заново?
start-over = Заново
start-over-kept = Эта попытка останется среди начатых игр в главном меню.
start-over-daily = В зачёт Игры дня идёт лишь первая попытка. Эта сохранится, но тоже лишится зачёта, если в новой ты увидишь камни, до которых она не дошла.
spoiler-question = Открыть эту игру?
spoiler-open = Открыть
spoiler-daily = В ней камни Игры дня за { $date }. Увидишь их заранее — твоя попытка будет вне зачёта.
spoiler-saved = В ней те же камни, что в одной из начатых игр. Заглянешь дальше — та игра будет вне зачёта.
delete = Удалить
delete-name = Удалить: { $game }
delete-question = Удалить эту игру?
delete-detail = { $game }
    Её итог и ходы исчезнут навсегда. Звёзды и значки останутся.
delete-daily-detail = { $game }
    Её итог и ходы исчезнут навсегда, а день может выпасть из серии.
quit-unsaved-question = Выйти без сохранения?
quit-unsaved-detail = Не удаётся сохранить изменения: { $cause }. Освободи место или проверь папку, и они сохранятся за пару секунд.
quit-anyway = Да, выйти

## Prompts

keys-menu = Стрелки: курсор  ·  Enter: выбор  ·  Esc: назад  ·  F1: клавиши
keys-board = Стрелки: курсор  ·  Пробел и стрелка: обмен  ·  { $key-hint }: совет  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }: откат  ·  F1: клавиши
pad-menu = Крестовина: курсор  ·  A: выбор  ·  B: назад
pad-board = Крестовина: курсор  ·  A и крестовина: обмен  ·  X: совет  ·  LB: откат  ·  Start: пауза

## Pause

paused = Пауза
resume = Играть
restart = Заново
moves-to-go = Ещё { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
pause-saved = Каждый ход сохраняется: выходи когда угодно.
pause-no-move = Игра сохранится после первого хода.
pause-recorded = Итог этой игры уже сохранён.
pause-unsaved = Изменения ещё не сохранены.

## Results

points-a-move = Очков за ход
longest-chain = Лучший каскад
specials-made = Бонусы
personal-best = Твой рекорд: { $best }
still-needed = Ещё нужно
so-close = Почти!
closeness = Пройдено { $percent }%
new-record = Новый рекорд!
new-best = Рекорд!
stage-reached = Достигнут этап { $stage }
top-ten = В топ-10!
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
next-medal = Новая медаль за { $score }
try-again = Ещё раз
claim-relic = Взять реликвию
claim-crown = Взять корону
level-given-up = Уровень не пройден
next-star = До следующей звезды ещё { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
stars-assisted = Тебе помогали, поэтому звёзды серебряные.
stars-rehearsed = Эти камни тебе уже знакомы, поэтому звёзды серебряные.
stars-chosen-seed = Сид задан вручную, поэтому звёзды серебряные.
stars-after-loss = За знакомые камни — серебро
streak-needs-every-move = Игра дня идёт в серию, если сыграны все ходы.
place-first = { $merit } — лучше рекорда ({ $old }).
place = { $place }-е место в твоём топ-10: { $merit }.
moves-played = Ходы
more = Ещё
place-only = Первый рекорд! Теперь побей его.
unranked = Вне зачёта
silver-stars = Серебро
not-won = Без победы
unranked-file = Вне зачёта: игра из файла.
unranked-seed = Вне зачёта: сид задан вручную.
unranked-locked = Не в счёт: в Походе этот уровень ещё закрыт.
unranked-retry = Вне зачёта: эти камни тебе уже знакомы.
unranked-second-try = Вне зачёта: игра продолжена из разбора.
unranked-undo = Вне зачёта: был откат хода.
unranked-best-move = Вне зачёта: показан лучший ход.
unranked-rebuilt = Вне зачёта: итог был утерян и восстановлен по ходам.
unranked-short = Вне зачёта: нужно не меньше { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    }.
play-again = Ещё раз
keep-playing = Доиграть
next-level = Дальше
same-gems = Те же камни
show-me = Покажи
review = Разбор
watch = Запись
export = Экспорт
map = Карта

## Records

records-search = Режим, уровень, счёт или дата
records-none-found = Таких игр не нашлось.
records-none = Игр пока нет.
records-none-endless = Игр пока нет. Заверши игру длиной от { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    }.

## Journey

chapter-of = Глава { $number } из { $count }
previous-chapter = Предыдущая глава
next-chapter = Следующая глава
locked = Закрыто
play-level = Играть
win-first = Пройди уровень { $level }
gate-to = Врата: { $world }
gate-to-dawn = Дверь в рассвет
gate-shut = Откроются после уровня { $level }.
chapter-complete = Глава пройдена!
journey-complete = Поход завершён!
onward = Вперёд
back-to-map = К карте
chapter-1-relic = Изумруд светлячков
chapter-1-story = Тысячу лет он озарял этот луг. Теперь он осветит тебе путь на север, во льды.
chapter-2-relic = Снежная звезда
chapter-2-story = Ледник отдаёт её со вздохом. А за перевалом небо алеет от жара углей.
chapter-3-relic = Пламенный рубин
chapter-3-story = Он ещё хранит тепло вулкана. Отсюда река ведёт вниз, на дно морское.
chapter-4-relic = Жемчужина кракена
chapter-4-story = Так и быть, кракен её уступит. Осталось найти один огонь — высоко в замке.
chapter-5-relic = Звёздная корона
chapter-5-story = Пять огней снова дома, и корона твоя. Но утро всё не приходит: три стража не пускают рассвет.
chapter-6-relic = Сердце леса
chapter-6-story = Голем наконец уснул, и лес расступается. Далеко внизу над водой расцветают салюты.
chapter-7-relic = Искра дракона
chapter-7-story = Дракон с поклоном дарит тебе последнюю искру. Её как раз хватит, чтобы оживить машину за облаками.
chapter-8-relic = Утреннее солнце
chapter-8-story = Сова складывает крылья, огромное колесо делает оборот — и встаёт солнце. Доброе утро, и спасибо за игру!
with-help = { $stars } с помощью
stars-count = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }

## Settings

setting-effects = Эффекты
setting-music = Музыка
setting-mute = Без звука ({ $key-mute })
setting-speed = Темп анимации
setting-reduced-motion = Меньше движения
setting-high-contrast = Контрастность
setting-idle-hint = Автосовет
setting-fullscreen = Весь экран ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Язык
settings-sound = Звук
settings-picture = Экран
settings-general = Общие
on = Да
off = Нет
speed-slow = Плавно
speed-normal = Обычно
speed-fast = Быстро
language-system = Авто

## How to play

how-page-basics = Как играть
how-page-specials = Создание бонусов
how-page-blasts = Запуск бонусов
how-page-modes = Режимы
how-page-levels = В Походе
how-page-acting = Они дают сдачи
how-swap = Три в ряд
how-swap-text = Нажми два соседних камня или перетащи один. Линия из трёх и более одинаковых исчезнет.
how-chain = Каскады
how-chain-text = Камень стоит 10 очков. Линии из упавших камней дают вдвое больше, затем втрое и так далее.
how-help = Помощь
how-help-text = Совет бесплатен. Откат и лучший ход оставят игру вне зачёта.
how-keys = Клавиши и геймпад
how-keys-text = Курсор — стрелки или WASD. Обмен — пробел (на геймпаде A), затем направление.
how-blaster = Бластер
how-blaster-text = Четыре камня в линию. В Классике бонусов нет.
how-bomb = Бомба
how-bomb-text = Фигура Г, Т или крест.
how-prism = Призма
how-prism-text = Пять камней в линию.
how-row = Бластер в линии
how-row-text = Очищает ряд или столбец вдоль своих полос.
how-square = Бомба в линии
how-square-text = Очищает квадрат вокруг себя.
how-color = Обмен призмы
how-color-text = Поменяй её с камнем — исчезнут все камни его цвета.
how-combine = Комбо
how-combine-text = Поменяй два бонуса: взрыв куда мощнее. Испытай все пары.
how-endless = Классика и Дзен
how-endless-text = Заполняй шкалу этап за этапом, сколько захочешь. В Дзене есть бонусы. Больше цветов — сложнее.
how-timed = Блиц
how-timed-text = Набери за 90 секунд побольше очков и получи медаль. Отсчёт — с первого хода.
how-daily = Игра дня
how-daily-text = Тридцать ходов, расклад дня один на всех, а на кону три медали.
how-journey = Поход
how-journey-text = 96 уровней, все расклады проходимы. Помощь или знакомые камни — и звёзды серебряные.
how-frost = Лёд
how-frost-text = Убери камень со льда — растает один слой.
how-stones = Валуны
how-stones-text = Падают, но двигать их нельзя. Убирай камни рядом или взрывай.
how-shackled = Камни в цепях
how-shackled-text = Освободи их линией или взрывом. Другие камни падают мимо.
how-key = Ключи
how-key-text = Их не разбить. Убирай камни под ними, чтобы спустить вниз.
how-moss = Мох
how-moss-text = Убирай камни рядом. Не заденешь мох за ход — он займёт клетку с ростком.
how-fuses = Фитили
how-fuses-text = Убери камень, пока счётчик не дошёл до нуля, или проиграешь.
how-conveyors = Конвейеры
how-conveyors-text = После каждого хода сдвигают фишки на клетку. Такие линии тоже в счёт.
how-guardian = Стражи
how-guardian-text = Бей стража, убирая камни рядом. На счёт «ноль» он ударит по отмеченным камням.

## Notices

notice-damaged = Повреждённый файл отложен как { $path }. Взята последняя целая копия, если она была.
notice-newer = Файл новой версии Gemfall отложен без изменений как { $path }.
notice-cannot-read = Не удаётся прочитать { $path }: { $cause }
notice-cannot-write = Не удаётся сохранить: { $cause }. Можно играть: попытка повторяется раз в пару секунд.
notice-all-written = Сохранение снова работает. Всё цело.
notice-cannot-export = Ошибка экспорта: { $cause }
notice-game-kept = Прошлая игра сохранена. Она ждёт в главном меню.
notice-settings-reset = { $count ->
        [1] Настройка { $keys } не распознана и сброшена.
       *[other] Настройки { $keys } не распознаны и сброшены.
    }
notice-records-rebuilt = В историю { $count ->
        [one] вернулась
        [few] вернулись
       *[many] вернулось
    } { $count } { $count ->
        [one] пропавшая игра
        [few] пропавшие игры
       *[many] пропавших игр
    }.
notice-cannot-open = Не удаётся открыть игру: { $cause }
notice-exported = Сохранено в { $path }
notice-muted = Звук выключен. Включить: { $key-mute }.
notice-unmuted = Звук включён.
notice-no-deal = Проходимый расклад этого уровня не найден.
notice-no-win = С этими камнями победа не найдена.

## When the game cannot go on.

failure-display = { $system ->
        [linux] Не удаётся открыть окно. Запусти Gemfall в среде X11 или Wayland (нужна переменная DISPLAY или WAYLAND_DISPLAY).
            В Debian и Ubuntu потребуется: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] Не удаётся открыть окно. Запусти Gemfall с рабочего стола, а не из удалённой оболочки или службы.
    }
failure-graphics = { $system ->
        [windows] Нет рабочего видеодрайвера. Скачай свежий в Центре обновления Windows или у производителя видеокарты.
        [mac] Нет рабочего графического устройства. Для Gemfall нужен Metal: перезагрузи Mac и обнови macOS.
       *[linux] Нет рабочего видеодрайвера. Установи или обнови драйвер Vulkan или OpenGL.
            В Debian и Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Увы, в Gemfall произошёл сбой.
failure-saved = Все ходы сохранены.
failure-unsaved = Последние ходы сохранить не удалось.
failure-cause = Причина: { $cause }
failure-log = Подробности — в { $path }
failure-no-log = Не удалось записать журнал: { $cause }
