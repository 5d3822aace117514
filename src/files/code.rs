//! A game file as one line of text that survives a chat message.
//!
//! After `GF1-` come these bytes, in URL-safe base64. The length tells where a code ends, whatever
//! follows it and wherever its lines were broken.
//!
//! ```text
//! 3 bytes   the length of the packed file, big-endian
//! 2 bytes   the low half of the CRC-32 of those three
//! 4 bytes   the CRC-32 of the packed file
//! …         the file, packed with DEFLATE
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::text::MAX_BYTES;

const PREFIX: &str = "GF1-";
const HEADER_BYTES: usize = 9;
const HEADER_CHARACTERS: usize = HEADER_BYTES / 3 * 4;
/// DEFLATE's tightest setting takes many seconds over a game of a million moves.
const PACKING: u8 = 6;

/// Why some text gives no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in it; one begins with `GF1-`")]
    Missing,
    #[error("the code is cut short; copy all of it")]
    Cut,
    #[error("the code has been altered, or a part of it is missing; copy it again")]
    Altered,
    #[error("the code is from a newer Gemfall than this one; update it")]
    Newer,
    #[error("the code unpacks to more than the limit of 16 MiB")]
    TooLarge,
}

pub(crate) fn encode(file: &[u8]) -> String {
    let packed = compress_to_vec(file, PACKING);
    let bytes = [&header(packed.len())[..], &crc32fast::hash(&packed).to_be_bytes(), &packed];
    format!("{PREFIX}{}", BASE64.encode(bytes.concat()))
}

/// The length and its check.
fn header(length: usize) -> [u8; 5] {
    let [_, high, middle, low] = (length as u32).to_be_bytes();
    let [.., first, second] = crc32fast::hash(&[high, middle, low]).to_be_bytes();
    [high, middle, low, first, second]
}

/// Whether `text` begins as a code of any version does.
pub(crate) fn is_code(text: &str) -> bool {
    after_prefix(text.trim_start()).is_some()
}

/// The version that `text` begins with, and what follows it.
fn after_prefix(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("GF")?;
    let (version, rest) =
        rest.split_at(rest.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((version, rest.strip_prefix('-')?)).filter(|_| !version.is_empty())
}

/// What mail and chat programs put into a long word: breaks, quoting marks and invisible hints.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

/// The file in `text`, which is a code and nothing else.
pub(crate) fn decode(text: &str) -> Result<Vec<u8>, CodeError> {
    let text = text.replace(is_gap, "");
    match Body::at_start_of(&text)? {
        Body { rest: "", code } => unpack(code),
        _ => Err(CodeError::Altered),
    }
}

/// The file in the first code of `message`. A mere mention of `GF1-` is passed over.
pub(crate) fn find(message: &str) -> Result<Vec<u8>, CodeError> {
    // No code of a file within the limit is longer.
    if message.len() > 2 * MAX_BYTES {
        return Err(CodeError::TooLarge);
    }
    let text = message.replace(is_gap, "");
    let mut refusal = CodeError::Missing;
    for (start, _) in text.match_indices("GF") {
        match Body::at_start_of(&text[start..]) {
            Ok(body) => return unpack(body.code),
            Err(CodeError::Cut) => return Err(CodeError::Cut),
            Err(cause) if refusal == CodeError::Missing => refusal = cause,
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// A code after its prefix, and what follows it.
struct Body<'a> {
    code: &'a str,
    rest: &'a str,
}

impl<'a> Body<'a> {
    fn at_start_of(text: &'a str) -> Result<Self, CodeError> {
        let text = match after_prefix(text).ok_or(CodeError::Missing)? {
            ("1", text) => text,
            (version, _) if version.starts_with('0') => return Err(CodeError::Altered),
            _ => return Err(CodeError::Newer),
        };
        let first = |length: usize| match text.split_at_checked(length) {
            None if length > text.len() => Err(CodeError::Cut),
            parts => parts.ok_or(CodeError::Altered),
        };
        let head = BASE64.decode(first(HEADER_CHARACTERS)?.0).map_err(|_| CodeError::Altered)?;
        let length = head.iter().take(3).fold(0, |length, &byte| length << 8 | usize::from(byte));
        if !head.starts_with(&header(length)) {
            return Err(CodeError::Altered);
        }
        let (code, rest) = first(((HEADER_BYTES + length) * 4).div_ceil(3))?;
        Ok(Self { code, rest })
    }
}

fn unpack(code: &str) -> Result<Vec<u8>, CodeError> {
    let bytes = BASE64.decode(code).map_err(|_| CodeError::Altered)?;
    let (head, packed) = bytes.split_at_checked(HEADER_BYTES).ok_or(CodeError::Cut)?;
    if !head.ends_with(&crc32fast::hash(packed).to_be_bytes()) {
        return Err(CodeError::Altered);
    }
    decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Altered,
    })
}
