//! The worked cases in `tests/cases`, for the tests that play them through the stages. The command
//! line's tests check `replay` against them.

use std::path::Path;

use serde_json::Value;

use crate::GameFile;

pub struct Case {
    pub name: String,
    pub file: GameFile,
    /// The start, then one for each move.
    pub lines: Vec<Value>,
}

pub fn all() -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        let expected = std::fs::read_to_string(path.with_extension("jsonl")).unwrap();
        Case {
            name: path.file_stem().unwrap().display().to_string(),
            file: GameFile::open(&path).unwrap(),
            lines: expected.lines().map(|line| line.parse().unwrap()).collect(),
        }
    };
    let cases: Vec<_> =
        paths.filter(|path| path.extension() == Some("toml".as_ref())).map(read).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn named(name: &str) -> Case {
    all().into_iter().find(|case| case.name == name).unwrap()
}

impl Case {
    /// The position before its first move.
    pub fn opening(&self) -> GameFile {
        let mut timeline = self.file.timeline().clone();
        timeline.cut(0);
        GameFile::of(timeline, false)
    }
}
