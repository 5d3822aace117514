## The language's name in the picker: in itself, and in English for where it has no font

language-name = 한국어
language-in-english = Korean

## Figures.

percent = { $number }%
thousands = { $count }K
millions = { $count }M

## Joining what is spoken

list = { $first }, { $second }
full-stop = { $words }.
