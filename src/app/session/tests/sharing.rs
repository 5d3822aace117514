//! Levels, challenges and replays go from one running copy to another, by code and by file.

use std::path::PathBuf;
use std::sync::Mutex;

use bevy::prelude::*;

use crate::Bot;
use crate::app::headless::Headless;
use crate::app::notices::Notices;
use crate::app::session::{CodeMade, FileDialogs, Pasted, Playback};
use crate::app::state::Screen;
use crate::app::tests::{Running, millis};
use crate::files::GameFile;
use crate::rules::Mode;
use crate::store::{Shelf, daily_seed};
use crate::test_positions::{file, played_on, save_after, swap};

#[derive(Resource)]
struct Copied(String);

impl Running {
    /// The code that the button `label` copies.
    fn code_from(&mut self, label: &str) -> String {
        self.app.add_observer(|made: On<CodeMade>, mut commands: Commands| {
            commands.insert_resource(Copied(made.0.clone()))
        });
        self.press(label);
        self.app.world_mut().remove_resource::<Copied>().unwrap().0
    }

    pub fn paste(&mut self, message: &str) {
        self.trigger(Pasted(message.into()));
        self.settle();
    }
}

/// Another player, who has pasted a chat message with `code` in it.
fn friend_given(code: &str) -> Running {
    let mut friend = Running::on_title();
    friend.set_frame_length(millis(250));
    friend.paste(&format!("[12:01] look:\n> {}\n> {} (good luck)", &code[..40], &code[40..]));
    friend
}

#[test]
fn a_level_is_received_once_won_and_kept() {
    let mut author = Running::editing("New level");
    author.paint("Moss", "d4 e4");
    let code = author.code_from("Copy code");
    let mut friend = friend_given(&code);
    friend.paste(&code);
    assert_eq!((friend.screen(), friend.focused().as_str()), (Screen::MyLevels, "My level 1"));
    friend.tap(KeyCode::Enter);
    friend.win_level();
    friend.press("My levels");
    let kept = &friend.relaunch().storage().levels.clone();
    assert_eq!(
        Vec::from_iter(kept.iter().map(|it| (it.id.shelf, &it.setup))),
        [(Shelf::Received, author.draft())]
    );
}

#[test]
fn a_puzzle_arrives_with_its_par() {
    let mut author = Running::editing("New puzzle");
    ["a8 b8", "d8"].into_iter().for_each(|path| author.drag_on_canvas(path));
    let mut friend = friend_given(&author.code_from("Copy code"));
    friend.assert_says("Par 1");
    friend.press("My puzzle 1");
    friend.play(swap("d8-c8"));
    assert_eq!(friend.screen(), Screen::Results);
}

#[test]
fn a_challenge_is_played_on_the_same_gems_and_says_who_won() {
    let start = file("level = 2\nseed = 3").timeline().clone();
    let mut sender = Running::on_title();
    sender.begin(played_on(start.clone(), Bot::Random, 2));
    sender.finish();
    sender.press("Share");
    let (code, score) = (sender.code_from("Copy a challenge"), sender.record().score);

    let mut friend = friend_given(&code);
    assert_eq!((friend.board().grid(), friend.played()), (start.position().grid(), vec![]));
    friend.assert_says(&format!("Beat {score}"));
    friend.finish();
    friend.press("Try again");
    assert_eq!(friend.board().grid(), start.position().grid());
    friend.win_level();
    friend.assert_says("Challenge won!");
    assert_eq!(friend.storage().progress.total_stars(), 0);
}

#[test]
fn a_replay_is_played_back() {
    let mut sender = Running::with_save(save_after(Mode::Zen, 4, 3));
    sender.finish();
    sender.press("Share");
    let friend = friend_given(&sender.code_from("Copy the replay"));
    assert_eq!((friend.screen(), friend.resource::<Playback>().length()), (Screen::Play, 3));
    assert_eq!(friend.record().score, sender.record().score);
}

#[test]
fn a_challenge_on_todays_gems_asks_first() {
    let daily = save_after(Mode::Daily, daily_seed(Headless::TODAY), 0);
    let mut friend = friend_given(&GameFile::challenge(daily.timeline.setup(), 10).unwrap().code());
    assert_eq!((friend.screen(), friend.offers("Open it")), (Screen::Title, true));
}

#[test]
fn a_bad_code_is_refused_in_the_players_words_and_changes_nothing() {
    let (mut game, code) = (Running::on_title(), file("level = 9").code());
    for (message, refusal) in [
        ("hello", "There is no code"),
        (&code[..60], "cut short"),
        (&format!("{}!{}", &code[..60], &code[61..]), "has been altered"),
        (&code.replace("GF1", "GF2"), "from a newer Gemfall"),
    ] {
        game.paste(message);
        game.assert_says(refusal);
        assert!(game.screen() == Screen::Title && game.storage().levels.is_empty());
    }
    // Each refusal gives way to the next, and the last to a sound code.
    game.paste(&code);
    assert!(game.resource::<Notices>().warning().is_none());
}

#[test]
fn a_file_is_saved_and_opened_through_the_dialog_or_dropped_on_the_window() {
    static CHOSEN: Mutex<Option<PathBuf>> = Mutex::new(None);
    let dialogs = FileDialogs {
        open: |_| CHOSEN.lock().unwrap().clone(),
        save: |_, name| {
            CHOSEN.lock().unwrap().as_mut().map(|folder| {
                folder.push(name);
                folder.clone()
            })
        },
    };
    let mut author = Running::editing("New level");
    *CHOSEN.lock().unwrap() = Some(author.folder.path().into());
    author.app.insert_resource(dialogs);
    author.press("Save as a file");
    let path = author.folder.path().join("gemfall-my-level-1.toml");
    assert_eq!(GameFile::open(&path).unwrap().setup(), author.draft());

    ["My levels", "Open file"].into_iter().for_each(|label| author.press(label));
    assert_eq!(author.storage().levels[0].id.shelf, Shelf::Received);

    let mut friend = Running::plain();
    let drop = |friend: &mut Running, path_buf| {
        let window = friend.window;
        friend.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        friend.settle();
    };
    drop(&mut friend, author.folder.path().join("missing.toml"));
    friend.assert_says("Cannot open that game");
    drop(&mut friend, path);
    assert_eq!((friend.screen(), friend.offers("My level 1")), (Screen::MyLevels, true));
}
