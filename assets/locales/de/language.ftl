## The language's name in the picker

language-name = Deutsch
language-in-english = German

## Figures

percent = { $number } %
thousands = { $count }k
millions = { $count } Mio.

## Joining what is spoken

list = { $first }, { $second }
full-stop = { $words }.
