//! Characters that word processors and input methods put in place of the plain ones.

use std::fmt::Display;

use super::error::FileError;
use super::tokens::{Kind, Token, tokens};

#[derive(Clone, Copy)]
pub(super) struct Lookalike {
    typed: char,
    kind: &'static str,
    /// `None` for one that stands for nothing.
    plain: Option<char>,
    /// In bytes, from the start of the text that it was found in.
    pub offset: usize,
}

impl Lookalike {
    fn of((offset, typed): (usize, char)) -> Option<Self> {
        let shifted = |from: char, to: char| char::from_u32(typed as u32 - from as u32 + to as u32);
        let (kind, plain) = match typed {
            _ if typed.is_ascii() => return None,
            '“' | '”' | '„' | '‟' => ("a curly quote", Some('"')),
            '‘' | '’' | '‚' | '‛' => ("a curly quote", Some('\'')),
            '«' | '»' | '″' | '〝' | '〞' | '「' | '」' | '『' | '』' => {
                ("a typographic quote", Some('"'))
            }
            '‹' | '›' | '′' | '´' | '｀' => ("a typographic quote", Some('\'')),
            '‐'..='―' | '−' | '﹣' | 'ー' => ("a typographic dash", Some('-')),
            '、' | '､' | '﹐' | '،' => ("a typographic comma", Some(',')),
            '。' | '｡' | '·' | '•' | '…' => ("a typographic dot", Some('.')),
            '【' | '〔' | '〖' | '（' => ("a full-width bracket", Some('[')),
            '】' | '〕' | '〗' | '）' => ("a full-width bracket", Some(']')),
            '〜' | '∼' | '˜' => ("a typographic tilde", Some('~')),
            '×' | '∗' => ("a typographic star", Some('*')),
            '¦' | '│' => ("a typographic bar", Some('|')),
            '：' | '﹦' => ("a full-width sign", Some('=')),
            '；' => ("a full-width sign", None),
            '０'..='９' => ("a full-width digit", shifted('０', '0')),
            '！'..='～' => ("a full-width character", shifted('！', '!')),
            '\u{660}'..='\u{669}' => ("an Arabic digit", shifted('\u{660}', '0')),
            '\u{6f0}'..='\u{6f9}' => ("a Persian digit", shifted('\u{6f0}', '0')),
            '\u{3000}' => ("an ideographic space", Some(' ')),
            '\u{2007}' | '\u{202f}' => ("a no-break space", Some(' ')),
            '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{205f}' => ("a typographic space", Some(' ')),
            '\u{80}'..='\u{9f}'
            | '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}' => ("an invisible character", None),
            _ => return None,
        };
        Some(Self { typed, kind, plain, offset })
    }

    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.char_indices().filter_map(Self::of)
    }

    /// The first in a value whose reader takes any kind of space.
    pub fn in_value(text: &str) -> Option<Self> {
        Self::all_in(text).find(|it| !it.typed.is_whitespace())
    }

    /// The first that breaks the syntax of `file`, in a token that starts by `end`.
    pub fn in_syntax(file: &str, end: usize) -> Option<Self> {
        let mut tokens = tokens(file).take_while(|token| token.start <= end).peekable();
        while let Some(token) = tokens.next() {
            // A string that ran on to the next one's opening quote is followed by that one's text.
            let ran_on = tokens.peek().is_some_and(|next| next.kind == Kind::Bare);
            let found = match token.kind {
                Kind::Bare => Self::all_in(token.text).next(),
                Kind::Unclosed => Self::closing_quote(token),
                Kind::Quoted if ran_on => Self::closing_quote(token)
                    .filter(|quote| token.text[quote.offset..].contains([',', '，', '\n'])),
                _ => None,
            };
            if let Some(found) = found {
                return Some(Self { offset: token.start + found.offset, ..found });
            }
        }
        None
    }

    /// A quote that was meant to end `string`: its line has no more text after it.
    fn closing_quote(string: Token) -> Option<Self> {
        let is_quote = |it: &Self| matches!(it.plain, Some('"' | '\''));
        let quote = Self::all_in(string.text).filter(is_quote).find(|quote| {
            // Closing brackets and a comma take no more than this.
            let after = string.text[quote.offset..].chars().take(16);
            !after.take_while(|c| !matches!(c, '\n' | '#')).any(char::is_alphanumeric)
        })?;
        Some(Self { plain: string.text.chars().next(), ..quote })
    }

    pub fn cause(self) -> String {
        let Self { typed, kind, plain, .. } = self;
        let advice = match plain {
            Some(' ') => "type a plain space instead".into(),
            Some(plain) => format!("type a plain `{plain}` instead"),
            None => "delete it".into(),
        };
        format!("`{typed}` (U+{:04X}) is {kind}; {advice}", u32::from(typed))
    }

    fn in_key(self, key: &'static str) -> FileError {
        FileError::of_character(key, self.typed, self.cause())
    }
}

/// Why `text`, from the value of `key`, was refused: for a look-alike in it, or else for `cause`.
pub(super) fn blame(key: &'static str, text: &str, cause: impl Display) -> FileError {
    Lookalike::in_value(text).map_or_else(|| FileError::of_key(key, cause), |it| it.in_key(key))
}

/// The look-alike for which a move was refused. A move may have any space, or a long dash.
pub(super) fn in_move(text: &str) -> Option<FileError> {
    let is_allowed = |typed: char| typed.is_whitespace() || matches!(typed, '–' | '—');
    Lookalike::all_in(text).find(|it| !is_allowed(it.typed)).map(|it| it.in_key("moves"))
}
