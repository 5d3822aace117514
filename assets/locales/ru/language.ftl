## The language's name in the picker: in itself, and in English for where it has no font

language-name = Русский
language-in-english = Russian

## Figures.

percent = { $number }%
thousands = { $count }К
millions = { $count }М

## Joining what is spoken

list = { $first }, { $second }
full-stop = { $words }.
