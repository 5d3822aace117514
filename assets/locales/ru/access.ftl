## Sight and speech, under Settings

access = Зрение и речь
access-detail = Gemfall говорит через экранный диктор, если он включён.
setting-text-size = Размер текста
setting-speech = Речь
setting-cues = Сигналы
detail-brief = Кратко
detail-full = Всё
cues-detail = В сигналах у каждого цвета свой инструмент. Столбцы звучат слева направо, а чем выше ряд, тем выше нота.
hear-color = Звук: { $color }
notice-text-size = Размер текста: { $size }

## The language picker

language-detail = Переводы написала модель. Как их исправить, сказано в руководстве.
notice-no-font = Нет шрифта для языка «{ $language }», поэтому Gemfall на английском. Установи Noto Sans CJK (fonts-noto-cjk) и перезапусти игру.

## The list of keys

keys = Клавиши (F1)
keys-detail = Стрелки — курсор, пробел или Enter — выбор, Esc — назад. С { $system ->
        [mac] Cmd
       *[other] Ctrl
    }: Z — откат, Y — повтор, плюс и минус — масштаб. Нажми строку, чтобы сменить клавишу.
keys-reset = Сбросить
key-swap = Обмен (со стрелкой)
key-shift = Shift
key-control = Ctrl
key-read-neighbors = Прочесть соседей
key-read-row = Прочесть ряд
key-read-column = Прочесть столбец
key-read-status = Прочесть статус
key-read-summary = Повторить итог хода
key-next-special = Найти бонус
key-next-goal = Найти цель
key-next-move = Найти ход
key-hint = Совет
key-best-move = Лучший ход
key-new-game = Новая игра
key-pause = Пауза
key-mute = Звук
key-line = { $use }: { $key }
key-waiting = «{ $use }»: нажми новую клавишу или Esc, чтобы не менять.
key-refused = Нужна буква, цифра, знак препинания или F2–F10.
keys-were-reset = Возвращены исходные клавиши.
