## Sending

share = Другу
share-detail = Код — это одна строка для любого чата.
share-challenge = Копировать вызов
share-challenge-detail = «Побей { $score } на этих камнях», без ходов
share-replay = Копировать запись
share-replay-detail = Все ходы, для просмотра
share-level = Копировать уровень
share-puzzle = Копировать задачу
share-design-detail = Чтобы сыграть с начала
share-file-detail = Запись игры, в любую папку
notice-code-copied = Код скопирован. Друг вставит его в «Редакторе».
notice-no-file = Файл не выбран.

## Receiving

notice-received = Получено. Нажми на картинку и играй.
notice-code-missing = В буфере обмена нет кода. Скопируй сообщение с ним: код начинается с GF1-.
notice-code-cut = Код обрезан. Скопируй его целиком.
notice-code-altered = Код изменён или потерял часть. Попроси прислать его снова.
notice-code-newer = Это код новой версии Gemfall. Обнови игру, чтобы открыть.
notice-code-too-large = Данных в коде больше предела в 16 МиБ.

## Challenges

tip-challenge = Вызов! У друга на этих же камнях { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }. Наберёшь больше?
to-beat = Побей { $score }
challenge-won = Твоя взяла!
challenge-beaten = Счёт друга ({ $score }) побит на { $gap }.
challenge-missed = Ещё { $gap } — и счёт { $score } был бы побит.
