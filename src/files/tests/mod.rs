//! Reading game and level files: what is forgiven, and what is refused.

mod causes;
mod codes;
mod damage;
mod long;

use crate::files::Flags;
use crate::test_positions::{colors, file, quiet_board};
use crate::{GameFile, Mode, Status};

const TYPED: &str = r#"mode = "zen"
seed = 7
board = """
R B G Y P R B G
G Y P R B G Y P
P R B G Y P R B
B G Y P R B G Y
Y P R B G Y P R
R B G Y P R B G
G Y P R B G Y P
R R- G R Y P @ B
"""
refill = ["RG", "", "", "", "", "", "", "B"]
moves = ["d8-c8"]
"#;

fn read(bytes: &[u8]) -> Result<String, String> {
    let file = GameFile::from_bytes(bytes, Flags::default()).map_err(|error| error.to_string())?;
    Ok(file.to_string())
}

#[test]
fn however_it_is_typed_or_saved_it_is_the_same_game() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{TYPED}");
    let variants: [Vec<u8>; 14] = [
        marked.clone().into(),
        TYPED.replace('\n', "\r\n").into(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        TYPED.replace('\n', "\r").into(),
        TYPED.replace(' ', "\u{a0}").into(),
        TYPED.replace('\n', "\n\n").into(),
        TYPED.replace('\n', "\n \t").into(),
        TYPED.replace(' ', "\t").into(),
        TYPED.replace(' ', "").into(),
        TYPED.to_lowercase().into(),
        TYPED.replace("zen", "ZEN").replace("d8-c8", "D8-C8").into(),
        TYPED.replace("d8-c8", "d8 c8").into(),
        TYPED.replace("d8-c8", "d8c8").into(),
    ];
    assert!(file(TYPED).game().score() > 0);
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(read(variant), Ok(file(TYPED).to_string()), "variant {index}");
    }
}

#[test]
fn an_empty_file_is_classic_with_seed_0_and_five_colours() {
    let empty = file("");
    let setup = empty.setup();
    assert_eq!((setup.mode, setup.seed, setup.colors), (Mode::Classic, 0, colors(5)));
}

#[test]
fn a_printed_file_reads_back_as_the_same_game() {
    for text in [TYPED, "level = 44\nseed = 3", "mode = 'timed'\nfinished = true"] {
        let (first, again) = (file(text), file(&file(text).to_string()));
        assert_eq!((again.setup(), again.game()), (first.setup(), first.game()));
    }
}

#[test]
fn a_journey_game_carries_its_level_and_so_outlasts_a_retuning() {
    let printed = file("level = 14").to_string();
    let limit = printed.lines().find(|line| line.starts_with("move_limit")).unwrap();
    assert!(printed.contains("[goals]") && printed.contains("board ="));
    assert_eq!(file(&printed.replace(limit, "move_limit = 77")).game().moves_left(), Some(77));
}

#[test]
fn a_finished_file_has_ended() {
    assert_eq!(file("finished = true").game().status(), Status::Finished);
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = read(text.as_bytes()).expect_err(cause);
    assert!(error.contains(cause), "`{error}` does not say `{cause}`");
    assert!(error.len() < 400 && !error.contains('\n'), "{error}");
}

#[test]
fn a_bad_game_is_refused_with_its_place_and_cause() {
    let typed = |from, to| TYPED.replacen(from, to, 1);
    for (text, cause) in [
        (typed("seed", "sead"), "line 2: unknown key `sead`"),
        (typed("seed = 7", "seed = -1"), "line 2: a seed is 0 to 2^63 - 1"),
        (typed("seed = 7", "seed = 9223372036854775808"), "line 2: `seed` needs"),
        (typed("seed = 7", "format = 2\nfuture = 1"), "line 2: format 2 is newer"),
        (typed("seed = 7", "colors = 8"), "4 to 7 colours, not 8"),
        (typed("seed = 7", "colors = 4"), "has P, which a game of 4 colours lacks"),
        (typed("seed = 7", "seed = '7'"), "line 2: `seed` needs a whole number"),
        (typed("zen", "blitz"), "unknown mode `blitz`"),
        (typed("zen", "classic"), "`R-` at b8, which classic mode lacks"),
        (typed("R B G Y P R B G\n", ""), "needs 8 rows, but has 7"),
        (typed("R B G Y P R B G", "R B G Y P R B"), "row 1: it needs 8 cells, but has 7"),
        (typed("R B G Y P R B G", "R B G Y P R B G Y"), "row 1: it needs 8 cells"),
        (typed("R B G Y", "R Z G Y"), "`Z` at b1 is not a token"),
        (typed("R B G Y", "R S G Y"), "`S` at b1, which zen mode lacks"),
        (typed("R B G Y", "R R R Y"), "already has a run at a1"),
        (typed("\"RG\", ", ""), "needs 8 columns, but has 7"),
        (typed("\"RG\"", "\"R@\""), "column a: `@` is not a plain colour"),
        (typed("d8-c8", "h8-i8"), "move 1: `i8` is off the board"),
        (typed("d8-c8", "a1-b2"), "move 1: a1 and b2 are not neighbours"),
        (typed("d8-c8", "pass"), "move 1: `pass` is not a move"),
        ("mode = 'daily'\ncolors = 5".into(), "daily mode always has 6 colours"),
        ("mode = 'zen'\nlevel = 3".into(), "`level` is for journey mode"),
        ("level = 97".into(), "there is no level 97"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn a_level_that_cannot_work_is_refused_with_the_cause() {
    let level =
        |changes, goals| format!("move_limit = 5\ngoals = {{ {goals} }}\n{}", quiet_board(changes));
    for (text, cause) in [
        (level("", ""), "at least one goal"),
        (level("", "frost = true"), "the board has no frost"),
        (level("", "stones = true"), "the board has no stones"),
        (level("", "chains = true"), "the board has no shackles"),
        (level("", "keys = 1"), "the board has no keys"),
        (level("a8:K", "keys = 1"), "the key at a8 starts at the bottom"),
        (level("a1:K b1:K", "keys = 1"), "`goals.keys` must be at least 2"),
        (level("a1:S&", "stones = true"), "only a gem with a colour can be shackled"),
        (level("a1..h8:# a1:R b1:B", "score = 1"), "no room for a run"),
        (level("a1..h8:&", "chains = true"), "no room for a move"),
        (level("", "score = 1").replace("= 5", "= 0"), "`move_limit` is 0"),
        ("goals = { score = 1 }".into(), "needs a `move_limit`"),
        ("move_limit = 5\ngoals.collect.W = 1".into(), "which a game of 5 colours lacks"),
        ("move_limit = 5\ngoals.score = 1\nstars = [9, 8]".into(), "`stars` must not fall"),
        (
            level("a8:R b8:R d8:R", "score = 1") + "moves = ['d8-c8', 'a1-a2']",
            "move 2: a1-a2 comes after",
        ),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn the_limits_hold_to_the_unit() {
    let refill = |gems| format!("refill = ['{}', '', '', '', '', '', '', '']", "R".repeat(gems));
    assert!(read(refill(4096).as_bytes()).is_ok());
    assert_refused(&refill(4097), "over the limit of 4,096 gems");

    let comment = |bytes: usize| "#".repeat(bytes);
    assert!(read(comment(16 << 20).as_bytes()).is_ok());
    assert_refused(&comment((16 << 20) + 1), "over the limit of 16 MiB");

    assert_refused(&format!("moves = [{}]", "'a1b1',".repeat(1_002_000)), "1,000,000 moves");
}

#[test]
fn a_flag_fills_what_the_file_leaves_open_and_may_not_contradict_it() {
    let seed = Flags { seed: Some(8), ..Flags::default() };
    assert_eq!(GameFile::from_bytes(b"mode = 'zen'", seed).unwrap().setup().seed, 8);
    for text in ["seed = 7", "moves = ['a1-b1']"] {
        let error = GameFile::from_bytes(text.as_bytes(), seed).unwrap_err();
        assert!(error.to_string().contains("--seed 8 contradicts"), "{error}");
    }
}
