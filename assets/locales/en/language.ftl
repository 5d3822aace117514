## The language's name in the picker: in itself, and in English for where it has no font

language-name = English
language-in-english = English

## Figures. A number comes with the language's own digit groups and decimal sign.

percent = { $number }%
thousands = { $count }k
millions = { $count }M

## Joining what is spoken

list = { $first }, { $second }
full-stop = { $words }.
