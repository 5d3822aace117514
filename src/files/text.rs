//! From bytes to versioned TOML, however an editor saved them.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::rules::MAX_MOVES;

/// The newest version of every file format that this release reads and writes.
pub(crate) const FORMAT: u32 = 1;

const MAX_MEBIBYTES: u64 = 16;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

/// Why a file was refused. It prints as one line: the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: Option<PathBuf>,
    line: Option<usize>,
    /// The key at fault, from which the line can be found later.
    key: Option<&'static str>,
    cause: String,
    newer: bool,
}

impl FileError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { path: None, line: None, key: None, cause: cause.to_string(), newer: false }
    }

    pub(super) fn of_key(key: &'static str, cause: impl fmt::Display) -> Self {
        Self { key: Some(key), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub(super) fn located_in(self, text: &str) -> Self {
        let sets = |line: &str, key| {
            let rest = line.trim_start().strip_prefix(key);
            rest.is_some_and(|rest: &str| rest.trim_start().starts_with('='))
        };
        let index = self.key.and_then(|key| text.lines().position(|line| sets(line, key)));
        Self { line: self.line.or(index.map(|index| index + 1)), ..self }
    }

    /// Whether a later release wrote the file.
    pub(crate) fn is_newer_format(&self) -> bool {
        self.newer
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for FileError {}

/// Reads a file, but no further than shows it to be over the size limit.
pub(crate) fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Parses TOML whose `format`, if it has one, this release knows, and passes it to `build`.
pub(crate) fn parse_versioned<Raw: DeserializeOwned, Built>(
    bytes: &[u8],
    build: impl FnOnce(Raw) -> Result<Built, FileError>,
) -> Result<Built, FileError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(FileError::new(format!("the file is over the limit of {MAX_MEBIBYTES} MiB")));
    }
    let text = decode(bytes);
    refuse_huge_lists(&text)?;
    let describe = |error: toml::de::Error| describe(&error, &text);
    let table = toml::de::DeTable::parse(&text).map_err(describe)?;
    // The version comes first: a newer file's unknown keys are no fault of its author.
    if let Some(format) = table.get_ref().get("format") {
        let format = i64::deserialize(toml::de::ValueDeserializer::from(format.clone()));
        check_format(format.map_err(describe)?).map_err(|error| error.located_in(&text))?;
    }
    let raw = Raw::deserialize(toml::Deserializer::from(table)).map_err(describe)?;
    build(raw).map_err(|error| error.located_in(&text))
}

fn check_format(format: i64) -> Result<(), FileError> {
    let refusal = |cause: String| FileError::of_key("format", cause);
    if format < 1 {
        Err(refusal(format!("there is no format {format}")))
    } else if format > FORMAT.into() {
        let cause =
            format!("format {format} is newer than this Gemfall reads ({FORMAT}); update it");
        Err(FileError { newer: true, ..refusal(cause) })
    } else {
        Ok(())
    }
}

/// Counting commas is far quicker than building millions of values only to refuse them.
fn refuse_huge_lists(text: &str) -> Result<(), FileError> {
    const COMMAS_OUTSIDE_MOVES: usize = 1000;
    let code = text.lines().filter_map(|line| line.split('#').next());
    let commas: usize = code.map(|line| line.bytes().filter(|&byte| byte == b',').count()).sum();
    if commas > MAX_MOVES + COMMAS_OUTSIDE_MOVES { Err(too_many_moves()) } else { Ok(()) }
}

pub(super) fn too_many_moves() -> FileError {
    FileError::of_key("moves", "the file is over the limit of 1,000,000 moves")
}

/// The parser speaks of Rust's types.
const PLAIN_WORDS: [(&str, &str); 5] = [
    ("unknown field", "unknown key"),
    ("expected i64", "expected a whole number"),
    ("expected u32", "expected a whole number from 0 to 4,294,967,295"),
    ("expected u16", "expected a whole number from 0 to 65,535"),
    ("expected a sequence", "expected a list"),
];

fn describe(error: &toml::de::Error, text: &str) -> FileError {
    // A message quotes what it found, which can be megabytes long.
    const LONGEST: usize = 260;
    let before = error.span().and_then(|span| text.as_bytes().get(..span.start));
    let line = before.map(|before| before.iter().filter(|&&byte| byte == b'\n').count() + 1);
    let message = error.message().chars().take(LONGEST);
    let cause: String = message.map(|c| if c.is_control() { ' ' } else { c }).collect();
    let plainly = |cause: String, (jargon, plain): (&str, &str)| cause.replace(jargon, plain);
    FileError { line, ..FileError::new(PLAIN_WORDS.into_iter().fold(cause, plainly)) }
}

/// Bytes that are not valid text can only be harmless in a comment; anywhere else their
/// replacement is refused by name.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}
