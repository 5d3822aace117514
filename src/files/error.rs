//! Why a file was refused, and where.

use std::fmt;
use std::path::{Path, PathBuf};

use super::printable::printable;
use super::tokens::{Kind, tokens, tokens_in};

/// Why a file was refused. It prints as one line: the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: Option<PathBuf>,
    line: Option<usize>,
    /// The key at fault, from which the line can be found later.
    key: Option<&'static str>,
    /// The character at fault in that key's value, which may run over many lines.
    character: Option<char>,
    cause: String,
    newer: bool,
}

impl FileError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        let cause = cause.to_string();
        Self { path: None, line: None, key: None, character: None, cause, newer: false }
    }

    pub(super) fn of_key(key: &'static str, cause: impl fmt::Display) -> Self {
        Self { key: Some(key), ..Self::new(cause) }
    }

    pub(super) fn of_character(key: &'static str, character: char, cause: String) -> Self {
        Self { character: Some(character), ..Self::of_key(key, cause) }
    }

    pub(super) fn of_newer_format(cause: String) -> Self {
        Self { newer: true, ..Self::of_key("format", cause) }
    }

    /// A fault at byte `offset` of `text`.
    pub(super) fn at(text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line_of(text, offset)), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub(super) fn located_in(self, text: &str) -> Self {
        let line = self.line.or_else(|| Some(line_of(text, self.offset_in(text)?)));
        Self { line, ..self }
    }

    fn offset_in(&self, text: &str) -> Option<usize> {
        let key = self.key?;
        let followed_by = |signs: &[char]| {
            let is_set = |end: usize| text[end..].trim_start().starts_with(signs);
            tokens(text).find(|token| token.key() == Some(key) && is_set(token.end()))
        };
        // A table has no `=` when it is a header, or the start of a dotted key.
        let key = followed_by(&['=']).or_else(|| followed_by(&[']', '.']))?;
        let Some(character) = self.character else { return Some(key.start) };
        let after = tokens_in(text, key.end()..text.len());
        let mut strings = after.filter(|token| token.kind == Kind::Quoted);
        strings.find_map(|token| Some(token.start + token.text.find(character)?))
    }

    /// Whether a later release wrote the file.
    pub(crate) fn is_newer_format(&self) -> bool {
        self.newer
    }
}

fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for FileError {}

/// The start of what a player typed, short enough for a message.
pub(super) fn quoted(typed: &str) -> String {
    const LONGEST: usize = 32;
    let line = typed.lines().next().unwrap_or_default();
    let start: String = line.chars().take(LONGEST).collect();
    format!("`{start}{}`", if start.len() < typed.len() { "…" } else { "" })
}
