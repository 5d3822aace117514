//! The checks that every fuzz target makes, which are those of `src/files/tests/damage.rs`.

use gemfall::{FileError, GameFile, measure};

/// A reader may refuse, in one line. What it accepts must play, and read back the same.
pub fn check(read: &Result<GameFile, FileError>) {
    match read {
        Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
        Ok(file) => {
            let played = measure::played_on(file, 5);
            let reread: GameFile = played.to_string().parse().unwrap();
            assert_eq!(reread.game(), played.game());
        }
    }
}
