//! One bad part of the data folder costs that part alone, and what can be rebuilt is.

use std::fs;

use tempfile::tempdir;

use super::{Instance, TwiceSaved, format_1_folder, twice_saved};
use crate::store::*;
use crate::test_positions::{file, save_after};
use crate::{Mode, solve};

#[test]
fn a_bad_setting_resets_only_itself_and_is_named_once() {
    let folder = tempdir().unwrap();
    let text = "format = 1\nlanguage = 'tlh'\nmusic = 7\neffects = 300\nspeed = 'fast'";
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let mut expected = Settings::default();
    (expected.music, expected.speed) = (Volume::from_percent(7), AnimationSpeed::Fast);
    let reset = Notice::SettingsReset { keys: vec!["effects".into(), "language".into()] };
    for notices in [vec![reset], vec![]] {
        let copy = Instance::start(folder.path());
        assert_eq!(copy.stored.settings, expected);
        assert_eq!(copy.notices, notices);
    }
}

/// Permissions do not stop root, so a plain file blocks the way instead.
#[test]
fn a_backup_is_used_where_the_damaged_file_cannot_be_moved_and_that_is_not_overwritten() {
    let TwiceSaved { folder, path, .. } = twice_saved();
    let settings = folder.path().join("settings.toml");
    fs::write(folder.path().join("set-aside"), "in the way").unwrap();
    fs::write(settings.with_added_extension("bak"), "format = 1\nmuted = true").unwrap();
    [&path, &settings].into_iter().for_each(|path| fs::write(path, "damage").unwrap());

    let mut copy = Instance::start(folder.path());
    assert_eq!((copy.saved_moves(), copy.stored.settings.muted), (vec![3], true));
    assert!(matches!(copy.notices[..], [Notice::CannotRead { .. }, Notice::CannotRead { .. }]));
    copy.write(Change::Settings(Settings::default()));
    assert_eq!(fs::read_to_string(settings).unwrap(), "damage");
}

#[test]
fn lost_records_and_stars_are_rebuilt_just_as_they_were() {
    let folder = tempdir().unwrap();
    let mut copy = Instance::start(folder.path());
    let won = solve(&file("level = 1")).unwrap().timeline().clone();
    copy.finish(&Save::new(won, [Unranked::Undo]));
    copy.finish(&save_after(Mode::Timed, 1, 5));
    let before = Instance::start(folder.path()).stored;

    for name in ["records.toml", "records.toml.bak", "journey.toml"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    for notices in [vec![Notice::RecordsRebuilt { games: 2 }], vec![]] {
        let Instance { stored, notices: told, .. } = Instance::start(folder.path());
        assert_eq!((stored.records.latest_first().len(), &stored.progress), (2, &before.progress));
        assert!(before.records.latest_first().all(|it| stored.records.find(it.id) == Some(it)));
        assert_eq!(told, notices);
    }
}

#[test]
fn records_of_format_1_are_rebuilt_with_their_scores_and_streak_but_unranked() {
    let folder = format_1_folder();
    let before = Instance::start(folder.path()).stored.records;
    fs::remove_file(folder.path().join("records.toml")).unwrap();
    let after = Instance::start(folder.path()).stored.records;
    for old in before.latest_first() {
        let new = after.find(old.id).unwrap();
        let unranked = [Unranked::Rebuilt].into();
        assert_eq!(
            new,
            &Record { date: new.date, unranked, medal: new.medal, feats: new.feats, ..old.clone() }
        );
    }
    assert_eq!(after.daily_streak(jiff::civil::date(2026, 12, 25)), 1);
}

#[test]
fn a_clock_that_is_set_back_does_not_change_which_game_is_the_latest() {
    let folder = tempdir().unwrap();
    for (moves, second) in [(1, 5000), (2, 9000), (3, 1000), (4, 500)] {
        let (mut copy, saved_at) =
            (Instance::start(folder.path()), jiff::Timestamp::from_second(second).unwrap());
        let moment = copy.stored.next_moment(saved_at);
        copy.save(&Save { saved_at, moment, ..save_after(Mode::Zen, 1, moves) });
    }
    let saves = Instance::start(folder.path()).stored.saves;
    assert_eq!(Vec::from_iter(saves.iter().map(|it| it.timeline.played().len())), [4, 3, 2, 1]);
}

#[test]
fn what_a_game_has_seen_is_not_stored_ahead_of_its_save() {
    let (folder, save) = (tempdir().unwrap(), save_after(Mode::Zen, 1, 3));
    let (gems, seen) = (Gems::of(save.timeline.setup()), Seen::up_to(&save.game()));
    let mut copy = Instance::start(folder.path());
    fs::write(folder.path().join("games"), "in the way").unwrap();
    copy.save(&save);
    copy.write(Change::Seen { by: save.id, gems, seen });
    assert_eq!(copy.writer.folder().seen(gems), Seen::default());

    fs::remove_file(folder.path().join("games")).unwrap();
    assert_eq!(copy.writer.flush(), [Notice::AllWritten]);
    assert_eq!(copy.writer.folder().seen(gems), seen);
}

#[test]
fn the_folders_lock_keeps_another_copy_out() {
    let folder = tempdir().unwrap();
    let _held = DataFolder::at(folder.path().into()).lock().unwrap();
    let other = fs::File::open(folder.path().join("lock")).unwrap();
    assert!(matches!(other.try_lock(), Err(fs::TryLockError::WouldBlock)));
}
