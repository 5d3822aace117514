//! Any bytes as a game file.

#![no_main]

use gemfall::measure::read_game_file;
use gemfall_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(&read_game_file(bytes)));
