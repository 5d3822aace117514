//! A file as a code: it comes back whole from any message, or is refused with the cause.

use super::damage::damaged;
use crate::Bot;
use crate::files::code::{CodeError, decode, encode, find};
use crate::files::{Flags, GameFile, levels, puzzles};
use crate::rules::{Dice, LevelNumber, Purpose, PuzzleNumber};
use crate::test_positions::{file, played_on, summit};

fn code() -> String {
    file("level = 96").code()
}

fn opened(code: &str) -> GameFile {
    GameFile::open(code).unwrap()
}

#[test]
fn every_shipped_level_and_puzzle_comes_back_whole_from_a_short_code() {
    let shipped =
        LevelNumber::all().map(levels::setup).chain(PuzzleNumber::all().map(puzzles::setup));
    for setup in shipped.map(Result::unwrap) {
        let code = GameFile::of_design(&setup).unwrap().code();
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
        assert!(
            code.len() < 600 && code.starts_with("GF1-") && code.chars().all(is_plain),
            "{code}"
        );
        assert_eq!((opened(&code).setup(), opened(&code).states_seed()), (&setup, false));
    }
}

#[test]
fn a_replay_keeps_its_moves_and_picks_and_a_challenge_has_its_gems_and_none_of_them() {
    assert_eq!(opened(&summit().code()).to_string(), summit().to_string());
    let game = played_on(file("level = 84\nseed = 5").timeline().clone(), Bot::Greedy, 6);
    let challenge = opened(&GameFile::challenge(game.setup(), 1234).unwrap().code());
    assert_eq!((challenge.moves(), challenge.setup().to_beat), (&[][..], Some(1234)));
    assert_eq!(challenge.game(), game.setup().start().unwrap());
    assert_eq!(challenge.dealt_from(6).unwrap().setup().to_beat, None);
}

/// Codes that players have sent must go on opening.
#[test]
fn a_released_code_still_opens() {
    let released = opened(
        "GF1-AAA8pZVN_HGkATcAyP9mb3JtYXQgPSAxCm1vZGUgPSAiemVuIgpzZWVkID0gNwpjb2xvcnMgPSA1CmJlYXQgPSA5MDAK",
    );
    assert_eq!((released.setup().seed, released.setup().to_beat), (7, Some(900)));
}

#[test]
fn a_code_is_found_in_any_chatter_however_its_lines_are_broken() {
    const CHATTER: [&str; 7] =
        ["", "Try this: ", "GF", "codes begin with GF1-, see ", "好玩！", "\n> ", "GF2-x"];
    const GAPS: [&str; 6] = ["\n", "\r\n", " ", "\n> ", "\u{200b}", "\u{ad}\n\t"];
    let (code, mut dice) = (code(), Dice::new(0, Purpose::Simulation, 0));
    for _ in 0..2000 {
        let mut pick =
            |options: &[&'static str]| options[dice.below(options.len() as u32) as usize];
        let (before, after, gap) = (pick(&CHATTER), pick(&CHATTER), pick(&GAPS));
        let broken =
            code.chars().map(|it| format!("{it}{}", if dice.below(30) == 0 { gap } else { "" }));
        let message = format!("{before}{}{after}", String::from_iter(broken));
        assert_eq!(find(&message), decode(&code), "{message}");
    }
}

#[test]
fn a_code_that_is_cut_or_has_any_character_changed_is_refused() {
    let code = code();
    for place in "GF1-".len()..code.len() {
        assert_eq!(decode(&code[..place]), Err(CodeError::Cut));
        assert!(find(&format!("{}{}", &code[..place], &code[place + 1..])).is_err());
        for other in ["A", "B", "_", "é"].into_iter().filter(|&it| it != &code[place..=place]) {
            let altered = format!("{}{other}{}", &code[..place], &code[place + 1..]);
            assert_eq!(decode(&altered), Err(CodeError::Altered), "{altered}");
        }
    }
    assert_eq!(decode(&format!("{code}A")), Err(CodeError::Altered));
}

#[test]
fn a_code_that_is_newer_missing_or_too_large_says_so() {
    assert_eq!(find(&code().replacen("GF1", "GF2", 1)), Err(CodeError::Newer));
    assert_eq!(find("GF is a nice game"), Err(CodeError::Missing));
    assert_eq!(decode(&encode(&vec![b' '; (16 << 20) + 1])), Err(CodeError::TooLarge));
    let newer_file = GameFile::open(encode(b"format = 2")).unwrap_err();
    assert!(newer_file.is_newer_format());
}

#[test]
fn a_name_in_a_code_stays_text() {
    let named = file(
        r#"level = 1
        name = "{ $x } \u001b[2J \" ../a""#,
    );
    let name = opened(&named.code()).setup().name().map(String::from);
    assert_eq!(name.as_deref(), Some("{ $x } \u{1b}[2J \" ../a"));
    assert!(!opened(&named.code()).to_string().contains('\u{1b}'));
}

#[test]
fn damage_to_a_code_never_gives_another_file_and_damage_inside_one_reads_as_the_file_would() {
    let (code, level) = (code(), include_str!("../../../assets/levels/94.toml"));
    let mut refused = 0;
    for round in 0..3000 {
        let found = find(&String::from_utf8_lossy(&damaged(&code, round)));
        assert!(found.is_err() || found == decode(&code), "round {round}");
        refused += u32::from(found.is_err());

        let bytes = damaged(level, round);
        let direct = GameFile::from_bytes(&bytes, Flags::default()).map(|it| it.to_string());
        assert_eq!(GameFile::open(encode(&bytes)).map(|it| it.to_string()), direct);
    }
    assert!((2000..3000).contains(&refused), "{refused}");
}
