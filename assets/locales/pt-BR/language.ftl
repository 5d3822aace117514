## The language's name in the picker: in itself, and in English for where it has no font

language-name = Português (Brasil)
language-in-english = Portuguese (Brazil)

## Figures.

percent = { $number }%
thousands = { $count } mil
millions = { $count } mi

## Joining what is spoken

list = { $first }, { $second }
full-stop = { $words }.
