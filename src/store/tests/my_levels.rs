//! The player's own levels are ordinary files, and as safe as games.

use super::*;
use crate::editor::{Draft, Edit};

fn named(id: &LevelId, name: &str) -> MyLevel {
    let mut draft = Draft::blank(Mode::Journey, String::new());
    draft.apply(Edit::Name(name.into()));
    MyLevel { id: id.clone(), setup: draft.setup().clone() }
}

impl Instance {
    fn keep(&mut self, id: &LevelId, name: &str) {
        assert_eq!(self.write(Change::Level(Box::new(named(id, name)))), []);
    }

    fn level_names(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.stored.levels.iter().filter_map(|it| it.setup.name()));
        names.sort_unstable();
        names
    }
}

/// The one file of the player's own, with its backup beside it.
fn with_two_versions() -> (TempDir, PathBuf, LevelId) {
    let (folder, id) = (tempdir().unwrap(), LevelId::random(Shelf::Own));
    let mut game = Instance::start(folder.path());
    ["First", "../Second"].into_iter().for_each(|name| game.keep(&id, name));
    let mut files = folder.path().join("levels").read_dir().unwrap().map(|it| it.unwrap().path());
    let path = files.find(|it| it.extension().unwrap() == "toml").unwrap();
    (folder, path, id)
}

#[test]
fn a_draft_is_a_level_file_and_a_level_file_put_beside_it_is_listed() {
    let (folder, path, id) = with_two_versions();
    assert_eq!(GameFile::open(&path).unwrap().setup(), &named(&id, "../Second").setup);
    fs::write(
        path.with_file_name("By hand.TOML"),
        "name = 'Typed'\nmove_limit = 5\ngoals.score = 9",
    )
    .unwrap();
    let mut game = Instance::start(folder.path());
    assert_eq!(game.level_names(), ["../Second", "Typed"]);
    game.write(Change::DeleteLevel(id));
    assert_eq!(Instance::start(folder.path()).level_names(), ["Typed"]);
}

#[test]
fn a_kill_between_two_renames_leaves_the_last_version() {
    let (folder, path, _) = with_two_versions();
    fs::remove_file(path).unwrap();
    assert_eq!(Instance::start(folder.path()).level_names(), ["First"]);
}

#[test]
fn a_file_with_a_mistake_is_named_with_its_cause_and_never_written_over() {
    let (folder, path, id) = with_two_versions();
    fs::write(&path, "move_limit = many").unwrap();
    let mut game = Instance::start(folder.path());
    assert!(
        matches!(&game.notices[..], [Notice::CannotRead { cause, .. }] if cause.contains("line 1"))
    );
    assert_eq!(game.level_names(), ["First"]);
    game.keep(&id, "Third");
    assert_eq!(fs::read_to_string(path).unwrap(), "move_limit = many");
    assert!(Instance::start(folder.path()).level_names().contains(&"Third"));
}

#[test]
fn two_copies_that_edit_one_draft_each_keep_theirs() {
    let (folder, _, id) = with_two_versions();
    let (mut one, mut other) = (Instance::start(folder.path()), Instance::start(folder.path()));
    one.keep(&id, "One");
    other.keep(&id, "Other");
    other.keep(&id, "Other again");
    assert_eq!(Instance::start(folder.path()).level_names(), ["One", "Other again"]);
}
