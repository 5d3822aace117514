//! A player's text, made safe to show on a terminal.

use toml::de::DeValue;

use super::tokens::{Token, tokens};

/// Whether a terminal would obey `c`, or reorder the text around it, instead of showing it.
fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with control characters and direction marks as escapes such as `\u009B`.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c| if is_command(c) { format!("\\u{:04X}", u32::from(c)) } else { c.into() };
    text.chars().map(shown).collect()
}

/// The same TOML document, with those characters escaped. TOML's writer escapes ASCII only.
pub(super) fn printable_toml(toml: &str) -> String {
    let mut safe = String::with_capacity(toml.len());
    for token in tokens(toml) {
        safe.push_str(escaped_string(token).as_deref().unwrap_or(token.text));
    }
    safe
}

/// The string is quoted afresh, as the writer may have chosen single quotes, which have no escapes.
fn escaped_string(token: Token) -> Option<String> {
    token.text.find(|c| c != '\n' && is_command(c))?;
    let value = DeValue::parse(token.text).ok()?;
    let text = value.get_ref().as_str()?.replace('\\', r"\\").replace('"', r#"\""#);
    Some(format!("\"{}\"", printable(&text)))
}
