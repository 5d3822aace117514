//! Turns the parser's complaints into the cause that a player can act on.

use std::ops::Range;

use super::error::{FileError, quoted};
use super::keys::{Need, misplaced};
use super::lookalikes::Lookalike;
use super::tokens::{Kind, tokens_in};

/// Why `file` is not TOML at `span`.
pub(super) fn explain_syntax(file: &str, span: Range<usize>, message: &str) -> FileError {
    let start = file[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let end = file[span.start..].find('\n').map_or(file.len(), |length| span.start + length);
    if message == "duplicate key" {
        let cause =
            format!("{} is given twice", quoted(file.get(span.clone()).unwrap_or_default()));
        return FileError::at(file, span.start, cause);
    }
    let line = file[start..end].trim();
    if line.starts_with("```") {
        let cause = "this line of backticks is Markdown, not part of the file; delete it";
        return FileError::at(file, span.start, cause);
    }
    let bare = BareValue::in_line(file, start..end).filter(|value| value.start <= span.start);
    // Punctuation within a name is no fault. The lack of quotes around it is.
    let is_prose = bare.as_ref().is_some_and(BareValue::is_prose);
    match (Lookalike::in_syntax(file, end).filter(|_| !is_prose), bare) {
        (Some(lookalike), _) => FileError::at(file, lookalike.offset, lookalike.cause()),
        (None, Some(BareValue { path, need, typed, .. })) => {
            FileError::at(file, span.start, need.unmet(&path, typed))
        }
        (None, None) if message.starts_with("key with no value") => {
            let cause = "is not of the form `key = value`; a comment starts with `#`";
            FileError::at(file, span.start, format!("{} {cause}", quoted(line)))
        }
        (None, None) => FileError::at(file, span.start, shortened(message)),
    }
}

/// Why the key at the end of `path`, or its value, was refused. That one is at `span`.
pub(super) fn explain_value(
    file: &str,
    span: Range<usize>,
    path: &[&str],
    message: &str,
) -> FileError {
    let typed = file.get(span.clone()).unwrap_or_default();
    // The parser passes a date off as a table with one private key.
    let is_date = message.contains("$__toml_private");
    let is_mistyped = is_date || message.starts_with("invalid ") || message.ends_with("overflowed");
    let cause = if let Some((_, cause)) = misplaced(path) {
        cause
    } else if let Some(need) = Need::of(path).filter(|_| is_mistyped) {
        need.unmet(path, typed)
    } else if let Some(lookalike) = Lookalike::in_value(typed) {
        lookalike.cause()
    } else {
        shortened(message).replace("unknown field", "unknown key")
    };
    FileError::at(file, span.start, cause)
}

/// A message quotes what it found, which can be megabytes long.
fn shortened(message: &str) -> String {
    const LONGEST: usize = 260;
    message.chars().take(LONGEST).collect()
}

/// A known key's value that has no quotes or brackets around it.
struct BareValue<'a> {
    path: Vec<&'a str>,
    need: Need,
    typed: &'a str,
    /// Just after the equals sign.
    start: usize,
}

impl<'a> BareValue<'a> {
    fn in_line(file: &'a str, line: Range<usize>) -> Option<Self> {
        const DEEPEST: usize = ["goals", "collect", "R"].len();
        let mut tokens = tokens_in(file, line).take_while(|token| token.kind != Kind::Break);
        let mut path = Vec::new();
        let start = loop {
            let token = tokens.next()?;
            match token.kind {
                Kind::Mark(b'=') => break token.end(),
                Kind::Mark(b'.') | Kind::Space => {}
                _ if path.len() == DEEPEST => return None,
                _ => path.push(token.key()?),
            }
        };
        let typed = file[start..tokens.last().map_or(start, |token| token.end())].trim();
        let need = Need::of(&path)?;
        (!typed.starts_with(['"', '\'', '[', '{'])).then_some(Self { path, need, typed, start })
    }

    fn is_prose(&self) -> bool {
        self.need == Need::Text && self.typed.starts_with(char::is_alphanumeric)
    }
}
