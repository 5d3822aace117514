//! A slip in typing or saving is refused for its real cause.

use std::collections::BTreeSet;

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{assert_refused, read};
use crate::files::document::GoalTable;
use crate::files::{Document, keys};
use crate::test_positions::file;

const LEVEL: &str = r#"name = "Cellar"
move_limit = 22
stars = [3500, 5500]
board = """
. . . . . . . .
. . . . . . . .
. . . . . . . .
. R- . . . . . .
. . .~ . . . . .
. . . . . . . .
. . . . . . . .
# . . . . . . #
"""
refill = ["RG", "", "", "", "", "", "", "B"]
moves = ["a1-a2", "b1-b2"]
mode = "journey"

[goals]
frost = true
collect = { R = 15 }
"#;

#[track_caller]
fn typed(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "{from}");
    LEVEL.replacen(from, to, 1)
}

#[test]
fn a_legacy_encoding_is_refused_unless_only_comments_show_it() {
    for (encoding, name) in [
        (GBK, "冷藏室"),
        (BIG5, "冷藏室"),
        (SHIFT_JIS, "倉庫"),
        (WINDOWS_1251, "Погреб"),
        (WINDOWS_1252, "Café"),
    ] {
        let named = format!("\n{}", typed("Cellar", name));
        let error = read(&encoding.encode(&named).0).unwrap_err();
        assert!(error.starts_with("line 2: the file is not UTF-8"), "{error}");
        assert!(error.contains("Save As"), "{error}");

        let commented = format!("# {name}\n{LEVEL}");
        assert_eq!(read(&encoding.encode(&commented).0), Ok(file(LEVEL).to_string()));
    }
}

#[test]
fn utf_16_with_no_mark_is_told_to_be_saved_as_utf_8() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let error = read(&Vec::from_iter(LEVEL.encode_utf16().flat_map(bytes))).unwrap_err();
        assert!(error.contains("not UTF-8"), "{error}");
    }
}

#[test]
fn a_name_that_was_stored_with_replacement_characters_still_opens() {
    assert!(file(&typed("Cellar", "\u{fffd}\u{fffd}")).to_string().contains("\u{fffd}\u{fffd}"));
}

#[test]
fn a_lookalike_is_named_with_its_line_and_what_to_type() {
    for (from, to, line, named, advice) in [
        ("\"Cellar\"", "“Cellar”", 1, '“', "`\"`"),
        ("\"Cellar\"", "‘Cellar’", 1, '‘', "`'`"),
        ("\"Cellar\"", "「冷库」", 1, '「', "`\"`"),
        ("Cellar\"", "Bob’s “big” cellar” # mine", 1, '”', "`\"`"),
        ("name =", "name ＝", 1, '＝', "`=`"),
        ("name =", "name：", 1, '：', "`=`"),
        ("name =", "ｎame =", 1, 'ｎ', "`n`"),
        ("name =", "name\u{3000}=", 1, '\u{3000}', "plain space"),
        ("= 22", "=\u{202f}22", 2, '\u{202f}', "plain space"),
        ("22", "２２", 2, '２', "`2`"),
        ("22", "−22", 2, '−', "`-`"),
        ("22", "22\u{200b}", 2, '\u{200b}', "delete it"),
        ("22", "22 ＃ enough", 2, '＃', "`#`"),
        ("3500,", "3500，", 3, '，', "`,`"),
        ("3500,", "3500、", 3, '、', "`,`"),
        ("[3500", "［3500", 3, '［', "`[`"),
        ("5500]", "5500】", 3, '】', "`]`"),
        ("= \"\"\"", "= “““", 4, '“', "`\"`"),
        ("R-", "R–", 8, '–', "`-`"),
        ("R-", "Ｒ-", 8, 'Ｒ', "`R`"),
        (".~", ".～", 9, '～', "`~`"),
        ("# . . .", "# …", 12, '…', "`.`"),
        ("#\n\"\"\"", "#\n”””", 13, '”', "`\"`"),
        ("RG", "RＧ", 14, 'Ｇ', "`G`"),
        ("a2\",", "a2”,", 15, '”', "`\"`"),
        ("a2\", \"", "a2”, “", 15, '”', "`\"`"),
        ("b1-b2", "b1－b2", 15, '－', "`-`"),
        ("b1-b2", "b1–b２", 15, '２', "`2`"),
        ("journey", "ｊourney", 16, 'ｊ', "`j`"),
        ("[goals]", "【goals】", 18, '【', "`[`"),
        ("true", "true，", 19, '，', "`,`"),
        ("{ R", "｛ R", 20, '｛', "`{`"),
        ("{ R", "{ \"Ｒ\"", 20, 'Ｒ', "`R`"),
    ] {
        let error = read(typed(from, to).as_bytes()).expect_err(to);
        assert!(error.starts_with(&format!("line {line}: `{named}`")), "{to}: {error}");
        assert!(error.contains(advice), "{to}: {error}");
    }
}

#[test]
fn lookalikes_are_plain_text_in_a_name_a_lesson_and_a_comment() {
    let prose = "“冷库”，＝［２］–‘x’…";
    let text = format!("lesson = '{prose}' # {prose}\n{}", typed("Cellar", prose));
    let level = file(&text).setup().level.clone().unwrap();
    assert_eq!((level.name.as_deref(), level.lesson.as_deref()), (Some(prose), Some(prose)));

    for faulty in [
        text.replace("= 22", "= 22 22"),
        typed("\"Cellar\"", "Bob’s cellar"),
        typed("Cellar\"", "The “big” cellar"),
    ] {
        let error = read(faulty.as_bytes()).unwrap_err();
        assert!(!error.contains("U+"), "{error}");
    }
}

#[test]
fn every_top_level_key_under_a_table_is_told_to_move_above_it() {
    for (key, _) in keys::TOP_LEVEL {
        for table in ["goals", "goals.collect"] {
            for value in ["1", "['a1-a2']"] {
                let text = format!("# A level\n[{table}]\n{key} = {value}");
                assert_refused(&text, &format!("line 3: `{key}` is under `[{table}]`"));
                assert_refused(&text, "move it above");
            }
        }
    }
}

#[test]
fn every_goal_outside_its_table_is_told_where_to_go() {
    for (key, _) in keys::GOALS {
        for start in ["", "[goals.collect]"] {
            assert_refused(&format!("{start}\n{key} = 1"), &format!("line 2: `{key}` is a goal"));
        }
    }
}

#[test]
fn the_explained_keys_are_those_of_a_game_file() {
    fn accepted<Table: serde::de::DeserializeOwned>() -> BTreeSet<String> {
        let error = toml::from_str::<Table>("unknown = 1").err().unwrap();
        error.message().split('`').skip(3).step_by(2).map(Into::into).collect()
    }
    assert_eq!(accepted::<Document>(), keys::TOP_LEVEL.map(|(key, _)| key.into()).into());
    assert_eq!(accepted::<GoalTable>(), keys::GOALS.map(|(key, _)| key.into()).into());
}

#[test]
fn every_key_says_what_it_needs_in_place_of_a_date_or_a_fraction() {
    let top_level = keys::TOP_LEVEL.map(|(key, _)| key.to_owned());
    let goals = keys::GOALS.map(|(key, _)| format!("goals.{key}"));
    for key in top_level.iter().chain(&goals).chain([&"goals.collect.R".into()]) {
        for value in ["2026-12-25", "10:30:00", "1.5", "2026/12/25"] {
            let error = read(format!("\n{key} = {value}").as_bytes()).unwrap_err();
            assert!(error.starts_with(&format!("line 2: `{key}` needs ")), "{error}");
            assert!(error.contains(&format!("`{value}`")), "{error}");
        }
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_told_how_to_be_written() {
    for (text, cause) in [
        ("seed = 2026-12-25", "not the date `2026-12-25`; that day's Daily has seed 20261225"),
        ("seed = '2026-12-25'", "`seed` needs a whole number"),
        ("seed = \"7\"", "not `\"7\"`; remove the quotes"),
        ("seed = 1,000 # big", "`seed` needs a whole number from 0 to 2^63 - 1, not `1,000`"),
        ("seed: 7", "`seed: 7` is not of the form `key = value`"),
        ("```toml\nseed = 7\n```", "line 1: this line of backticks is Markdown"),
        ("seed =", "`seed` has no value; it needs a whole number"),
        ("seed = 1\nseed = 2", "line 2: `seed` is given twice"),
        ("move_limit = -1", "`move_limit` needs a whole number from 1 to 200, not `-1`"),
        ("finished = True", "`finished` needs `true` or `false`, not `True`"),
        ("finished = 'true'", "remove the quotes"),
        ("mode = zen", "`mode` needs text in quotes, not `zen`"),
        ("moves = 'a1-a2'", "`moves` needs a list of moves"),
        ("stars = [\n1,\n2.5]", "line 3: `stars` needs a list of two whole numbers"),
        ("[[goals]]\nscore = 1", "`goals` needs a table"),
        ("name = 'board'\ngoals.score = 1\nboard = ''", "line 3: the board needs 8 rows"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn picks_that_do_not_fit_their_run_are_refused_with_the_offers() {
    let case = include_str!("../../../tests/cases/ascent-floor-and-pick.toml");
    let with = |picks: &str| case.replace(r#"["bullseye"]"#, picks);
    assert_eq!(read(with("[' BullsEye ']").as_bytes()), read(case.as_bytes()));
    for (picks, cause) in [
        (
            "[]",
            "move 2: a floor is cleared before it, so `picks` needs one of scythe, bullseye, ladder",
        ),
        ("['keg']", "pick 1: keg is not on offer; the offers are scythe, bullseye, ladder"),
        ("['bullseye', 'keg']", "pick 2: the moves clear no floor for keg to follow"),
        ("['bulls-eye']", "pick 1: unknown charm `bulls-eye`; the charms are compass, keg"),
        ("'bullseye'", "`picks` needs a list of charms"),
        (&format!("[{}]", "'keg',".repeat(20)), "19 picks at most"),
    ] {
        assert_refused(&with(picks), cause);
    }
    assert_refused("mode = 'zen'\npicks = ['keg']", "line 2: `picks` is for ascent mode, not zen");
    assert_refused("mode = 'ascent'\ncolors = 5", "ascent mode always has 6 colours");
}
