//! A file that is parsed in parts reads just as it would whole.

use toml::Table;

use super::damage::damaged;
use super::{assert_refused, read};
use crate::files::parse_versioned;
use crate::store::Records;

const ITEMS: usize = 700;

fn repeated(item: impl Fn(usize) -> String) -> String {
    (0..ITEMS).map(item).collect()
}

fn samples() -> [String; 4] {
    let strings = r##""a,]\"#\\", '[[x]]\', """
[[games]]

# "" """"", '''],'''', "##;
    let games =
        repeated(|id| format!("[[games]] # {id}\nid = {id}\nby = [\n[1]]\n[games.end]\n\n"));
    [
        format!("a = 1\nmoves = [{}]\nz = 2", repeated(|id| format!("'{id}', # ],\n\n"))),
        format!("'a b' = [{}0]\n[t]\nb = 1", repeated(|id| format!("{{ a = [{id}, 2] }},"))),
        format!("texts = [{}]", strings.repeat(ITEMS / 4)),
        format!("format = 1\n{games}[other]\nid = 0\n[[ \"games\" ]]\nid = -1\n{games}"),
    ]
}

#[test]
fn long_lists_keep_every_item_in_order() {
    for text in samples() {
        assert_eq!(parse_versioned(text.as_bytes(), Ok), Ok(text.parse::<Table>().unwrap()));
    }
}

#[test]
fn years_of_records_open_whole() {
    let stored = include_str!("../../../tests/fixtures/format-1/records.toml");
    let text = stored.to_owned() + &stored.replace("format = 1", "").repeat(2000);
    let records: Records = parse_versioned(text.as_bytes(), Ok).unwrap();
    assert_eq!(records, toml::from_str(&text).unwrap());
}

#[test]
fn a_damaged_long_list_is_read_or_refused_as_the_parser_alone_would() {
    for sample in &samples()[..3] {
        for round in 0..150 {
            let text = String::from_utf8(damaged(sample, round)).unwrap();
            let in_parts = parse_versioned(text.as_bytes(), Ok).ok();
            assert!(in_parts == text.parse::<Table>().ok(), "round {round}");
        }
    }
}

#[test]
fn a_fault_far_down_a_list_has_its_line() {
    let moves = "'a1-a2', # no match\n\n".repeat(5000);
    assert!(read(format!("moves = [\n{moves}]").as_bytes()).is_ok());
    for (end, cause) in [
        ("7]", "line 10002: `moves` needs a list of moves"),
        ("“a1-a2”]", "line 10002: `“`"),
        ("'a1-a2' 'a1-a2']", "line 10002: missing comma"),
        ("]\nsead = 1", "line 10003: unknown key `sead`"),
        ("]\nmoves = []", "line 10003: `moves` is given twice"),
        ("'a1-a2'", "line 10002: unclosed array"),
    ] {
        assert_refused(&format!("moves = [\n{moves}{end}"), cause);
    }
    assert_refused(&format!("seed = [{moves}]"), "line 1: `seed` needs a whole number");
    assert_refused(&format!("stars = [{}]", "1,".repeat(5000)), "`stars` is for journey mode");
}

#[test]
fn too_much_besides_the_moves_is_refused() {
    let keys: String = (0..5000).map(|index| format!("key{index} = 1\n")).collect();
    assert_refused(&keys, "over the limit of 20,000 words");
}
