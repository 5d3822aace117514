//! What a crash leaves behind.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::app::platform::crash::install_hook;
use crate::rules::Mode;
use crate::store::{Folder, Writer};
use crate::tests::positions::save_after;

/// Set for the copy of this test that crashes, since the hook ends its whole process.
const DATA_FOLDER: &str = "GEMFALL_TEST_CRASH_FOLDER";

#[test]
fn a_crash_leaves_the_save_and_names_its_log() {
    let save = save_after(Mode::Zen, 1, 5);
    if let Some(folder) = std::env::var_os(DATA_FOLDER) {
        drop(Headless::open(Path::new(&folder), Some(save.clone())));
        install_hook(Path::new(&folder));
        let _running = Headless::open(Path::new(&folder), None);
        panic!("on purpose");
    }

    let folder = TempDir::new().unwrap();
    let mut copy = Command::new(std::env::current_exe().unwrap());
    let output =
        copy.arg("a_crash_leaves_the_save").env(DATA_FOLDER, folder.path()).output().unwrap();
    let (message, log) = (String::from_utf8_lossy(&output.stderr), folder.path().join("crash.log"));
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains(log.to_str().unwrap()), "{message}");
    assert!(std::fs::read_to_string(log).unwrap().contains("on purpose"));
    assert_eq!(Writer::new(Folder::at(folder.path().into())).load().saves[0].game(), save.game());
}
