## In play

to-medal-bronze = { $points } até o bronze
to-medal-silver = { $points } até a prata
to-medal-gold = { $points } até o ouro
coachs-score = Pontos do treinador
move-by-move = Jogadas, de fria a quente

## The calendar

calendar = Calendário
today = Hoje
previous-month = Mês anterior
next-month = Próximo mês
longest-streak = Recorde: { $days }
practise = Treinar
past-day-terms = Dia passado vale medalha, não sequência
daily-terms = 30 jogadas e as mesmas gemas para todos
days-played = { $share } dias
outside-streak = Fora da sequência

## The result to be shared

copy-result = Copiar placar
shared-title = Gemfall Diário { $date }
played-late = Jogado depois
notice-copied = Seu placar foi copiado. É só colar.
notice-cannot-copy = Não foi possível copiar: { $cause }
