//! From bytes to versioned TOML.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;

use super::error::FileError;
use super::reader::deserialize;
use super::tokens::{Kind, tokens};

const MAX_MEBIBYTES: usize = 16;
pub(super) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

const NOT_UTF_8: &str =
    "the file is not UTF-8 text; in your editor, choose Save As and set the encoding to UTF-8";

/// Reads a file, but no further than shows it to be over the size limit.
pub(crate) fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Parses TOML whose `format`, if it has one, this release knows, and passes it to `build`.
pub(crate) fn parse_versioned<Raw: DeserializeOwned, Built>(
    bytes: &[u8],
    build: impl FnOnce(Raw) -> Result<Built, FileError>,
) -> Result<Built, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(format!("the file is over the limit of {MAX_MEBIBYTES} MiB")));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = with_plain_spacing(text);
    // Editors leave a second byte order mark, and DOS tools an end-of-file mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if let Some(offset) = first_unreadable(text, malformed) {
        return Err(FileError::at(text, offset, NOT_UTF_8));
    }
    deserialize(text).and_then(build).map_err(|error| error.located_in(text))
}

/// Every system's line ends as `\n`, and a web page's no-break spaces as plain ones.
fn with_plain_spacing(mut text: Cow<str>) -> Cow<str> {
    for (other, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " ")] {
        if text.contains(other) {
            text = text.replace(other, plain).into();
        }
    }
    text
}

/// The first NUL, which no text has, or else the first character that decoding lost. One in a
/// comment changes nothing, so such a file opens.
fn first_unreadable(text: &str, malformed: bool) -> Option<usize> {
    let lost = || {
        let mut code = tokens(text).filter(|token| token.kind != Kind::Break);
        code.find_map(|token| Some(token.start + token.text.find(char::REPLACEMENT_CHARACTER)?))
    };
    text.find('\0').or_else(|| malformed.then(lost)?)
}
