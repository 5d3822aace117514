//! What a crash leaves behind.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use bevy::prelude::*;
use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::app::platform::crash;
use crate::app::platform::failure::Failure;
use crate::app::stages::Stage;
use crate::app::state::OperatingSystem::{Linux, Mac, Windows};
use crate::app::tests::millis;
use crate::app::text::Catalog;
use crate::rules::Mode;
use crate::store::{DataFolder, Language, Writer};
use crate::test_positions::save_after;

/// Set for the copy of this test that crashes, since the hook ends its whole process.
const DATA_FOLDER: &str = "GEMFALL_TEST_CRASH_FOLDER";

/// Plays a new game's first move, and panics in its cascade while the disk is still busy.
fn crash_in_mid_move(folder: &Path) {
    let mut game = Headless::open(folder, Some(save_after(Mode::Zen, 1, 0)));
    crash::report_failures(folder, Some(Language::ENGLISH));
    crash::plugin(&mut game.app);
    game.app.add_systems(OnEnter(Stage::Refill), || -> () { panic!("on purpose") });

    // The writer waits for this lock, as it does for another running copy.
    let lock = File::create(folder.join("lock")).unwrap();
    lock.lock().unwrap();
    std::thread::spawn(move || {
        while !std::fs::exists("crash.log").unwrap() {
            std::thread::sleep(millis(5));
        }
        std::thread::sleep(millis(200));
        drop(lock);
    });
    game.play(save_after(Mode::Zen, 1, 1).timeline.played()[0]);
}

#[test]
fn a_crash_in_mid_move_leaves_that_move_saved_and_names_its_log() {
    if let Some(folder) = std::env::var_os(DATA_FOLDER) {
        return crash_in_mid_move(Path::new(&folder));
    }

    let folder = TempDir::new().unwrap();
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.arg("a_crash_in_mid_move").env(DATA_FOLDER, folder.path()).current_dir(folder.path());
    let output = copy.output().unwrap();
    let (message, log) = (String::from_utf8_lossy(&output.stderr), folder.path().join("crash.log"));
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains(log.to_str().unwrap()), "{message}");
    assert!(message.contains("Every move is saved"), "{message}");
    let log = std::fs::read_to_string(log).unwrap();
    assert!(log.contains("on purpose") && log.contains("crash_in_mid_move"), "{log}");
    let saves = Writer::new(DataFolder::at(folder.path().into())).load().saves;
    assert_eq!(
        Vec::from_iter(saves.iter().map(|it| it.game())),
        [save_after(Mode::Zen, 1, 1).game()]
    );
}

#[test]
fn only_a_missing_display_is_called_one() {
    let is_display = |message| matches!(Failure::of_message(message), Failure::Display(_));
    assert!(is_display("Failed to build event loop: Os(OsError)"));
    assert!(is_display("Library libxkbcommon-x11.so could not be loaded."));
    assert!(!is_display("called `Option::unwrap()` on a `None` value"));
}

#[test]
fn the_advice_is_for_the_players_own_system_and_comes_with_the_cause_and_the_log() {
    for (system, advice) in [(Linux, "apt install"), (Mac, "Metal"), (Windows, "Windows Update")] {
        let say = |failure| {
            let words = Catalog::new(Language::ENGLISH, system);
            crash::message(&failure, None, Ok("the.log".into()), &words)
        };
        let message = say(Failure::Graphics("no adapter".into()));
        assert!(
            [advice, "no adapter", "the.log"].iter().all(|it| message.contains(it)),
            "{message}"
        );
        assert_eq!(say(Failure::Display("none".into())).contains("Debian"), system == Linux);
    }
}
