//! What a crash leaves behind.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use bevy::prelude::*;
use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::app::platform::crash;
use crate::app::stages::Stage;
use crate::app::tests::millis;
use crate::rules::Mode;
use crate::store::{DataFolder, Writer};
use crate::test_positions::save_after;

/// Set for the copy of this test that crashes, since the hook ends its whole process.
const DATA_FOLDER: &str = "GEMFALL_TEST_CRASH_FOLDER";

/// Plays a new game's first move, and panics in its cascade while the disk is still busy.
fn crash_in_mid_move(folder: &Path) {
    let mut game = Headless::open(folder, Some(save_after(Mode::Zen, 1, 0)));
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
    assert!(std::fs::read_to_string(log).unwrap().contains("on purpose"));
    let saves = Writer::new(DataFolder::at(folder.path().into())).load().saves;
    assert_eq!(
        Vec::from_iter(saves.iter().map(|it| it.game())),
        [save_after(Mode::Zen, 1, 1).game()]
    );
}
