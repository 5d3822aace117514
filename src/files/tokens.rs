//! TOML text as tokens, one at a time. The parser keeps all of its own at once, and its lexer can
//! neither be cloned to look ahead nor tell that a string is unclosed.
//!
//! Strings and comments end just where the parser ends them, in faulty text too.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Spaces within a line.
    Space,
    /// The end of a line, with all the comments and blank lines around it.
    Break,
    /// One of `. = , [ ] { }`.
    Mark(u8),
    /// A string, with its quotes.
    Quoted,
    /// A string that its line, or the file, ends before its closing quotes.
    Unclosed,
    /// A key, number or anything else without quotes.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// The key that it would name, unless that takes undoing escapes.
    pub fn key(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Bare => Some(self.text),
            Kind::Quoted if !self.text.contains('\\') => self.text.get(1..self.text.len() - 1),
            _ => None,
        }
    }
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    tokens_in(text, 0..text.len())
}

/// The tokens of `range`, which must start and end between tokens.
pub(super) fn tokens_in(
    text: &str,
    range: Range<usize>,
) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut start = range.start;
    std::iter::from_fn(move || {
        let rest = text.get(start..range.end)?;
        let (kind, length) = match *rest.as_bytes().first()? {
            b' ' | b'\t' | b'\n' | b'#' => gap(rest.as_bytes()),
            quote @ (b'"' | b'\'') => string(rest.as_bytes(), quote),
            mark if is_mark(mark) => (Kind::Mark(mark), 1),
            _ => (Kind::Bare, rest.bytes().position(ends_bare_word).unwrap_or(rest.len())),
        };
        let token = Token { kind, text: &rest[..length], start };
        start += length;
        Some(token)
    })
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b'=' | b',' | b'[' | b']' | b'{' | b'}')
}

fn ends_bare_word(byte: u8) -> bool {
    is_mark(byte) || matches!(byte, b' ' | b'\t' | b'\n' | b'#')
}

fn gap(bytes: &[u8]) -> (Kind, usize) {
    let (mut kind, mut in_comment) = (Kind::Space, false);
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\n' | b'#' => (kind, in_comment) = (Kind::Break, byte == b'#'),
            b' ' | b'\t' => {}
            _ if in_comment => {}
            _ => return (kind, index),
        }
    }
    (kind, bytes.len())
}

fn string(bytes: &[u8], quote: u8) -> (Kind, usize) {
    let many_lines = bytes.starts_with(&[quote; 3]);
    let delimiter = &bytes[..if many_lines { 3 } else { 1 }];
    let mut index = delimiter.len();
    while index < bytes.len() {
        match bytes[index..] {
            [b'\n', ..] if !many_lines => break,
            [b'\\', b'\\' | b'"', ..] if quote == b'"' => index += 2,
            [byte, ..] if byte == quote && bytes[index..].starts_with(delimiter) => {
                // A string of many lines may end in two quotes of its own.
                let most = if many_lines { 5 } else { 1 };
                let quotes = bytes[index..].iter().take(most).take_while(|&&byte| byte == quote);
                return (Kind::Quoted, index + quotes.count());
            }
            _ => index += 1,
        }
    }
    (Kind::Unclosed, index)
}
