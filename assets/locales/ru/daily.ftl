## In play

to-medal-bronze = { $points } до бронзы
to-medal-silver = { $points } до серебра
to-medal-gold = { $points } до золота
coachs-score = Счёт тренера
move-by-move = Ходы: холодно — жарко

## The calendar

calendar = Календарь
today = Сегодня
previous-month = Предыдущий месяц
next-month = Следующий месяц
longest-streak = Рекорд: { $days }
practise = Практика
past-day-terms = Прошлый день даёт медаль, но не серию
daily-terms = 30 ходов, общий расклад
days-played = Дни: { $share }
outside-streak = Вне серии

## The result to be shared

copy-result = Копировать
shared-title = Gemfall: Игра дня, { $date }
played-late = Сыграно позже
notice-copied = Результат скопирован.
notice-cannot-copy = Не удаётся скопировать: { $cause }
