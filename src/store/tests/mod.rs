//! The data folder loses nothing: to a kill, damage, a newer release, a bad disk or a second copy.

mod my_levels;
mod records;
mod recovery;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::store::*;
use crate::test_positions::{colors, format_1_folder, played_on, save_after, summit};
use crate::{Bot, GameFile, Mode, Status};

/// One running copy of the game.
struct Instance {
    writer: Writer,
    stored: PlayerData,
    /// What it said as it started.
    notices: Vec<Notice>,
}

impl Instance {
    fn start(folder: &Path) -> Self {
        let mut writer = Writer::new(DataFolder::at(folder.into()));
        let stored = writer.load();
        Self { notices: writer.flush(), writer, stored }
    }

    fn write(&mut self, change: Change) -> Vec<Notice> {
        self.writer.queue(change);
        self.writer.flush()
    }

    fn save(&mut self, save: &Save) -> Vec<Notice> {
        self.write(Change::Save(Box::new(save.clone())))
    }

    fn finish(&mut self, save: &Save) -> Vec<Notice> {
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        if let Some(won) = LevelResult::of(save, &file.game()) {
            self.writer.queue(Change::Won(won));
        }
        let record = Record::of(save, &file.game(), jiff::civil::date(2026, 3, 9));
        self.write(Change::Finish { record, file })
    }

    fn saved_moves(&self) -> Vec<usize> {
        let mut moves: Vec<_> =
            self.stored.saves.iter().map(|it| it.timeline.played().len()).collect();
        moves.sort();
        moves
    }
}

fn longer(save: &Save, moves: usize) -> Save {
    Save { timeline: played_on(save.timeline.clone(), Bot::Random, moves), ..save.clone() }
}

/// A folder whose one game was saved after three moves, and again after four.
struct TwiceSaved {
    folder: TempDir,
    save: Save,
    path: PathBuf,
}

fn twice_saved() -> TwiceSaved {
    let (folder, earlier) = (tempdir().unwrap(), save_after(Mode::Zen, 1, 3));
    let (mut copy, save) = (Instance::start(folder.path()), longer(&earlier, 1));
    assert_eq!([copy.save(&earlier), copy.save(&save)], [[], []]);
    TwiceSaved { path: folder.path().join(format!("games/{}.toml", save.id)), folder, save }
}

#[test]
fn a_resume_is_exact() {
    let mut save = save_after(Mode::Timed, 1, 12);
    save.timeline.seek(9);
    save.clock = Duration::from_millis(12_345);
    save.unranked.insert(Unranked::ChosenSeed);
    let folder = tempdir().unwrap();
    Instance::start(folder.path()).save(&save);

    let resumed = Instance::start(folder.path()).stored.saves.remove(0);
    assert_eq!((resumed.id, resumed.game(), resumed.clock), (save.id, save.game(), save.clock));
    assert_eq!(resumed.timeline.undone(), save.timeline.undone());
    assert_eq!(resumed.unranked, save.unranked);
}

#[test]
fn unfinished_games_are_all_kept_the_latest_first() {
    let folder = tempdir().unwrap();
    for (moves, second) in [(1, 20), (2, 30), (3, 10)] {
        let saved_at = jiff::Timestamp::from_second(second).unwrap();
        Instance::start(folder.path()).save(&Save { saved_at, ..save_after(Mode::Zen, 1, moves) });
    }
    let saves = Instance::start(folder.path()).stored.saves;
    assert_eq!(Vec::from_iter(saves.iter().map(|it| it.timeline.played().len())), [2, 1, 3]);
}

#[test]
fn a_kill_at_any_point_of_a_write_leaves_the_move_before() {
    let TwiceSaved { folder, path, .. } = twice_saved();
    fs::write(path.with_added_extension("draft"), "format = 1\nsaved_at = \"20").unwrap();
    let in_the_draft = Instance::start(folder.path());
    fs::rename(&path, path.with_added_extension("bak")).unwrap();
    let between_the_renames = Instance::start(folder.path());
    for copy in [in_the_draft, between_the_renames] {
        assert_eq!((copy.saved_moves(), copy.notices), (vec![4], vec![]));
    }
}

#[test]
fn a_save_cut_short_anywhere_is_never_taken_for_another_game() {
    let TwiceSaved { folder: _folder, save, path } = twice_saved();
    let whole = fs::read(path).unwrap();
    for length in 0..whole.len() {
        if let Ok(read) = Save::from_bytes(save.id, &whole[..length]) {
            assert_eq!(read.game(), save.game(), "cut at byte {length}");
        }
    }
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_whole_and_the_last_good_copy_opens() {
    for (text, is_newer) in [("", false), ("\0\0\0garbage", false), ("format = 2\nwarp = 9", true)]
    {
        let TwiceSaved { folder, path, .. } = twice_saved();
        fs::write(path, text).unwrap();
        let copy = Instance::start(folder.path());
        let [Notice::SetAside { now_at, newer }] = &copy.notices[..] else {
            panic!("{:?}", copy.notices)
        };
        assert_eq!((fs::read_to_string(now_at).unwrap().as_str(), *newer), (text, is_newer));
        assert_eq!(copy.saved_moves(), [3]);
    }
}

#[test]
fn no_damaged_file_is_ever_overwritten() {
    for name in ["records.toml", "journey.toml", "settings.toml"] {
        let folder = tempdir().unwrap();
        for text in ["first damage", "second damage"] {
            // The damage comes while the game runs, so it is found only at the next write.
            let mut copy = Instance::start(folder.path());
            fs::write(folder.path().join(name), text).unwrap();
            let won = crate::solve(&"level = 1".parse().unwrap()).unwrap();
            let mut notices = copy.finish(&Save::new(won.timeline().clone(), []));
            notices.extend(copy.write(Change::Settings(Settings::default())));
            let [Notice::SetAside { now_at, .. }] = &notices[..] else { panic!("{notices:?}") };
            assert_eq!(fs::read_to_string(now_at).unwrap(), text);
        }
        assert_eq!(folder.path().join("set-aside").read_dir().unwrap().count(), 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_one_notice_and_spoils_nothing_and_saving_catches_up() {
    let TwiceSaved { folder, save, path } = twice_saved();
    let fill_the_disk =
        || std::os::unix::fs::symlink("/dev/full", path.with_added_extension("draft")).unwrap();
    let mut copy = Instance::start(folder.path());

    fill_the_disk();
    let notices = copy.save(&longer(&save, 1));
    assert!(matches!(&notices[..], [Notice::CannotWrite { cause }] if cause.contains("space")));
    fill_the_disk();
    assert_eq!(copy.save(&longer(&save, 2)), []);
    assert_eq!(Instance::start(folder.path()).saved_moves(), [4]);

    assert_eq!(copy.writer.flush(), [Notice::AllWritten]);
    assert_eq!(Instance::start(folder.path()).saved_moves(), [6]);
}

/// Permissions do not stop root, but no one can write under a plain file.
#[test]
fn a_folder_that_cannot_be_written_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut copy = Instance::start(&file.path().join("data"));
    assert_eq!(copy.notices, []);
    assert!(matches!(copy.save(&save_after(Mode::Zen, 1, 1))[..], [Notice::CannotWrite { .. }]));
}

#[test]
fn two_copies_that_finish_games_at_once_keep_each_others_records() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for mut copy in [Instance::start(folder.path()), Instance::start(folder.path())] {
            scope.spawn(move || {
                (0..15)
                    .for_each(|seed| assert_eq!(copy.finish(&save_after(Mode::Zen, seed, 2)), []));
            });
        }
    });
    assert_eq!(Instance::start(folder.path()).stored.records.latest_first().len(), 30);
}

#[test]
fn two_copies_that_play_on_from_one_save_each_keep_their_line() {
    let TwiceSaved { folder, save, .. } = twice_saved();
    let (mut one, mut other) = (Instance::start(folder.path()), Instance::start(folder.path()));
    one.save(&longer(&save, 1));
    other.save(&longer(&save, 2));
    other.save(&longer(&save, 3));
    assert_eq!(Instance::start(folder.path()).saved_moves(), [5, 7]);

    one.finish(&longer(&save, 1));
    assert_eq!(Instance::start(folder.path()).saved_moves(), [7]);
    other.finish(&longer(&save, 3));
    assert_eq!(Instance::start(folder.path()).stored.records.latest_first().len(), 2);
}

#[test]
fn a_finished_game_leaves_the_saves_and_can_be_replayed() {
    let TwiceSaved { folder, save, .. } = twice_saved();
    Instance::start(folder.path()).finish(&save);
    let copy = Instance::start(folder.path());
    let game = GameFile::open(copy.writer.folder().finished_path(save.id)).unwrap().game();
    assert!(copy.stored.saves.is_empty());
    assert_eq!((game.status(), game.score()), (Status::Finished, save.game().score()));
    assert_eq!(copy.stored.records.find(save.id).unwrap().score, game.score());
}

#[test]
fn a_format_1_data_folder_opens_whole() {
    let folder = format_1_folder();
    let Instance { writer, stored, notices } = Instance::start(folder.path());
    assert_eq!(notices, []);

    let described = |save: &Save| {
        let (mode, played, undone) =
            (save.game().mode(), save.timeline.played().len(), save.timeline.undone().len());
        let (score, clock, unranked) = (save.game().score(), save.clock, &save.unranked);
        format!("{mode}: {played} played, {undone} undone, {score} points, {clock:?}, {unranked:?}")
    };
    assert_eq!(
        Vec::from_iter(stored.saves.iter().map(described)),
        [
            "journey: 5 played, 2 undone, 490 points, 0ns, {LockedLevel, Undo, BestMove}",
            "timed: 6 played, 0 undone, 1640 points, 12.345s, {}"
        ]
    );

    assert_eq!(stored.records.latest_first().len(), 2);
    for record in stored.records.latest_first() {
        let game = GameFile::open(writer.folder().finished_path(record.id)).unwrap().game();
        assert_eq!(
            (game.score(), game.tally().moves, game.mode()),
            (record.score, record.moves, record.mode)
        );
    }
    assert_eq!(stored.records.daily_streak(jiff::civil::date(2026, 12, 25)), 1);
    assert_eq!(
        (stored.progress.next_level().to_string().as_str(), stored.progress.total_stars()),
        ("2", 3)
    );

    let settings = stored.settings;
    assert_eq!((settings.effects.percent(), settings.music.percent()), (90, 40));
    assert_eq!(
        (settings.speed, settings.language),
        (AnimationSpeed::Fast, Language::nearest("zh-CN"))
    );
    assert_eq!(
        (settings.colors, settings.window),
        (colors(6), WindowSize { width: 1280, height: 800 })
    );
    let Settings {
        muted, reduced_motion, high_contrast, idle_hint, tutorial_done, fullscreen, ..
    } = settings;
    assert_eq!(
        [muted, reduced_motion, high_contrast, idle_hint, tutorial_done, fullscreen],
        [true; 6]
    );
}

#[test]
fn an_ascent_resumes_at_any_move_or_pick_with_all_that_was_undone() {
    let folder = tempdir().unwrap();
    let (mut copy, mut save) =
        (Instance::start(folder.path()), Save::new(summit().timeline().clone(), []));
    save.timeline.cut(14);
    while !save.timeline.played().is_empty() {
        save.timeline.undo();
        assert_eq!(copy.save(&save), []);
        let resumed = Instance::start(folder.path()).stored.saves.remove(0);
        assert_eq!(resumed.game(), save.game());
        assert_eq!(resumed.timeline.undone_picks(), save.timeline.undone_picks());
        assert_eq!(resumed.timeline.next_action(), save.timeline.next_action());
    }
}
