//! Puts a level, a replay or a challenge on the clipboard, as a code.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::loading::Loading;
use super::sharing::put_on;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::files::{Document, FileError, GameFile};
use crate::rules::{Setup, Timeline};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_code).add_observer(copy);
}

/// Something that a player can hand to another.
#[derive(Clone)]
pub(crate) enum Parcel {
    /// A level or a puzzle.
    Design(Box<Setup>),
    Replay(Box<Timeline>),
    /// A game's gems and its score, with none of its moves.
    Challenge(Box<Setup>, u64),
}

impl Parcel {
    fn file(&self) -> Result<GameFile, FileError> {
        match self {
            Self::Design(setup) => GameFile::of_design(setup),
            Self::Replay(timeline) => Ok(GameFile::of((**timeline).clone(), true)),
            Self::Challenge(setup, score) => GameFile::challenge(setup, *score),
        }
    }

    /// A draft can be saved before it can be played.
    pub(super) fn text(&self) -> Result<String, FileError> {
        match self {
            Self::Design(setup) => Ok(Document::of_design(setup).to_string()),
            _ => Ok(self.file()?.to_string()),
        }
    }

    /// Only the letters and digits of a level's name go into its file's.
    pub(super) fn file_name(&self) -> String {
        let name = match self {
            Self::Design(setup) => setup.name().unwrap_or(setup.mode.name()),
            Self::Replay(_) => "replay",
            Self::Challenge(..) => "challenge",
        };
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        words.fold("gemfall".to_owned(), |all, word| all + "-" + &word.to_lowercase()) + ".toml"
    }
}

#[derive(Event, Clone)]
pub(crate) struct CopyCode(pub Parcel);

#[derive(Event)]
pub(crate) struct CodeMade(pub String);

fn make_code(asked: On<CopyCode>, mut commands: Commands, tasks: Res<Tasks>) {
    let parcel = asked.0.clone();
    let refusal =
        |error: FileError| Phrase::new("notice-cannot-copy").with("cause", error.to_string());
    let make = move || parcel.file().map(|file| CodeMade(file.code())).map_err(refusal);
    commands.insert_resource(Loading::start(&tasks, make));
}

fn copy(made: On<CodeMade>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.trigger(put_on(&mut clipboard, made.0.clone(), "notice-code-copied"));
}
