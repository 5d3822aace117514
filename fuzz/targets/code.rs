//! Any text as a pasted message, and any bytes inside a sound code.

#![no_main]

use gemfall::measure::{code_of, read_code, read_game_file};
use gemfall_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&read_code(&String::from_utf8_lossy(bytes)));
    // No guess passes the checksums, so this is the way to what lies behind them.
    let unpacked = read_code(&format!("Try this:\n{}, and tell me", code_of(bytes)));
    assert_eq!(unpacked.map(|it| it.to_string()), read_game_file(bytes).map(|it| it.to_string()));
});
