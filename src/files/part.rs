//! A part of a file that is small enough to hand to the parser.

use std::ops::Range;

use toml::de::DeTable;

use super::error::FileError;
use super::explain::{explain_syntax, explain_value};
use super::outline::Stretches;
use super::tokens::{Kind, Token, tokens_in};

/// Far more than any real file has outside its long lists, and about 10 MB once parsed.
const MOST_TOKENS: usize = 20_000;

pub(super) struct Part<'a> {
    file: &'a str,
    stretches: Stretches,
    /// With no comments and no blank lines, each of which would cost the parser some 50 bytes.
    text: String,
}

impl<'a> Part<'a> {
    pub fn of(file: &'a str, stretches: Stretches) -> Result<Self, FileError> {
        let mut part = Self { file, stretches, text: String::new() };
        let mut text = String::new();
        for (index, token) in part.tokens().enumerate() {
            if index == MOST_TOKENS {
                let cause = "the file is over the limit of 20,000 words, signs and spaces \
                    outside its moves and comments";
                return Err(FileError::at(file, token.start, cause));
            }
            text.push_str(shortened(token));
        }
        text.shrink_to_fit();
        part.text = text;
        Ok(part)
    }

    pub fn parse(&self) -> Result<DeTable<'_>, FileError> {
        let table = DeTable::parse(&self.text).map_err(|error| match error.span() {
            Some(span) => explain_syntax(self.file, self.in_file(span), error.message()),
            None => FileError::new(error.message()),
        })?;
        Ok(table.into_inner())
    }

    /// Why the key or value at `span` of this part was refused with `message`.
    pub fn explain(&self, span: Range<usize>, message: &str) -> FileError {
        let table = self.parse().unwrap_or_default();
        let path = path_to(&table, &span).unwrap_or_default();
        explain_value(self.file, self.in_file(span), &path, message)
    }

    fn tokens(&self) -> impl Iterator<Item = Token<'a>> {
        self.stretches.iter().flat_map(|stretch| tokens_in(self.file, stretch.clone()))
    }

    /// Where `span` of this part came from.
    fn in_file(&self, span: Range<usize>) -> Range<usize> {
        let in_file = |mut offset| {
            let mut end = 0;
            for token in self.tokens() {
                let length = shortened(token).len();
                if offset < length {
                    return self.file.floor_char_boundary(token.start + offset);
                }
                offset -= length;
                end = token.start + if token.kind == Kind::Break { 0 } else { length };
            }
            end
        };
        in_file(span.start)..in_file(span.end)
    }
}

fn shortened<'a>(token: Token<'a>) -> &'a str {
    match token.kind {
        Kind::Space => " ",
        Kind::Break => "\n",
        _ => token.text,
    }
}

/// The keys that lead to the key, value or list item at `span`.
fn path_to<'t>(table: &'t DeTable, span: &Range<usize>) -> Option<Vec<&'t str>> {
    table.iter().find_map(|(key, value)| {
        let items = value.get_ref().as_array().into_iter().flatten();
        let mut values = std::iter::once(value).chain(items);
        let mut path = if key.span() == *span || values.clone().any(|it| it.span() == *span) {
            Vec::new()
        } else {
            values.find_map(|value| path_to(value.get_ref().as_table()?, span))?
        };
        path.insert(0, key.get_ref().as_ref());
        Some(path)
    })
}
