//! Any bytes as a save.

#![no_main]

use gemfall::measure::read_save;
use gemfall_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(&read_save(bytes)));
