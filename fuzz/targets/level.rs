//! Any bytes as a level: a game file that is also dealt from a seed that it does not state.

#![no_main]

use gemfall::measure::read_game_file;
use gemfall_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = read_game_file(bytes);
    check(&read);
    if let Ok(level) = read {
        // The seed comes from the input, so that a failure repeats.
        check(&level.dealt_from(bytes.len() as u64));
    }
});
