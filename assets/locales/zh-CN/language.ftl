## The language's name in the picker: in itself, and in English for where it has no font

language-name = 简体中文
language-in-english = Simplified Chinese

## Figures

percent = { $number }%
thousands = { $count }k
millions = { $count }M

## Joining what is spoken

list = { $first }，{ $second }
full-stop = { $words }。
