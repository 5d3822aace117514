//! Seeded damage to game files, levels and saves. A reader may refuse, but never panic, and what it
//! accepts must play.

use crate::Bot;
use crate::files::{Flags, GameFile};
use crate::rules::{Dice, Purpose};
use crate::store::{GameId, Save};
use crate::test_positions::played_on;

const ROUNDS: u64 = 3000;
const SPLINTERS: [&str; 28] = [
    "M",
    "X",
    "!3",
    ">",
    "v",
    "#",
    ".",
    "@",
    "K",
    "S+",
    "R",
    "W*",
    "&",
    "~",
    "=",
    "-",
    "0",
    "9",
    "99999999999",
    "\n",
    "\"",
    ",",
    "é",
    "”",
    "[",
    "]",
    "\0",
    "a1-a2",
];

pub(super) fn damaged(sound: &str, round: u64) -> Vec<u8> {
    let mut dice = Dice::new(round, Purpose::Simulation, 0);
    let mut bytes = sound.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() as u32) as usize;
        let end = (start + [0, 1, 1, 1, 12][dice.below(5) as usize]).min(bytes.len());
        let splinter = SPLINTERS[dice.below(SPLINTERS.len() as u32) as usize];
        bytes.splice(start..end, splinter.bytes());
    }
    bytes
}

fn fuzz(sound: &str, read: impl Fn(&[u8]) -> Result<GameFile, crate::FileError>) {
    let mut accepted = 0;
    for round in 0..ROUNDS {
        match read(&damaged(sound, round)) {
            Err(error) => assert!(!error.to_string().contains('\n'), "round {round}: {error}"),
            Ok(file) => {
                let played =
                    GameFile::of(played_on(file.timeline().clone(), Bot::Random, 5), false);
                let reread: GameFile = played.to_string().parse().unwrap();
                assert_eq!(reread.game(), played.game(), "round {round}");
                accepted += 1;
            }
        }
    }
    assert!((10..ROUNDS - 10).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_damaged_game_file_is_refused_or_plays() {
    fuzz(include_str!("../../../tests/cases/combo-prism-blaster.toml"), |bytes| {
        GameFile::from_bytes(bytes, Flags::default())
    });
}

#[test]
fn a_damaged_level_is_refused_or_plays() {
    for level in [
        include_str!("../../../assets/levels/60.toml"),
        include_str!("../../../assets/levels/96.toml"),
    ] {
        fuzz(level, |bytes| GameFile::from_bytes(bytes, Flags::default()));
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays() {
    fuzz(include_str!("../../../tests/fixtures/format-1/games/0000000000000002.toml"), |bytes| {
        Save::from_bytes(GameId::random(), bytes).map(|save| GameFile::of(save.timeline, false))
    });
}
