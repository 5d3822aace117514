//! Opens and saves files through the system's dialog, which waits on a thread of its own.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Parcel;
use super::receiving::ReadFile;
use crate::app::notices::{BriefNotice, Notices};
use crate::app::state::FrameSystems;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::text::{Localization, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialogs { open: |_| None, save: |_, _| None })
        .add_observer(choose.run_if(not(resource_exists::<Asking>)))
        .add_observer(save.run_if(not(resource_exists::<Asking>)))
        .add_systems(Update, take_answer.in_set(FrameSystems::Session));
}

/// Each takes its title, and returns once the player has chosen. Only a real window has any.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileDialogs {
    pub open: fn(&str) -> Option<PathBuf>,
    /// It also takes a name to suggest.
    pub save: fn(&str, &str) -> Option<PathBuf>,
}

#[derive(Event, Clone, Copy)]
pub(crate) struct ChooseFile;

#[derive(Event, Clone)]
pub(crate) struct SaveAs(pub Parcel);

/// The one dialog that is open. Unlike other slow work, it outlasts a change of screen.
#[derive(Resource)]
struct Asking(BackgroundTask<Option<Answer>>);

enum Answer {
    Open(PathBuf),
    Saved(PathBuf),
    NotSaved(String),
}

fn choose(
    _: On<ChooseFile>,
    mut commands: Commands,
    dialogs: Res<FileDialogs>,
    tasks: Res<Tasks>,
    words: Res<Localization>,
) {
    let (ask, title) = (dialogs.open, words.say(&"open-file".into()));
    commands.insert_resource(Asking(tasks.spawn(move || ask(&title).map(Answer::Open))));
}

fn save(
    asked: On<SaveAs>,
    mut commands: Commands,
    dialogs: Res<FileDialogs>,
    tasks: Res<Tasks>,
    words: Res<Localization>,
) {
    let (ask, title, parcel) = (dialogs.save, words.say(&"save-file".into()), asked.0.clone());
    commands.insert_resource(Asking(tasks.spawn(move || {
        let path = ask(&title, &parcel.file_name())?;
        let written =
            parcel.text().map_err(std::io::Error::other).and_then(|it| std::fs::write(&path, it));
        Some(
            written
                .map_or_else(|error| Answer::NotSaved(error.to_string()), |()| Answer::Saved(path)),
        )
    })));
}

fn take_answer(mut commands: Commands, asking: If<Res<Asking>>, mut notices: ResMut<Notices>) {
    let Some(answer) = asking.0.0.take() else { return };
    commands.remove_resource::<Asking>();
    match answer {
        Some(Answer::Open(path)) => commands.trigger(ReadFile(path)),
        Some(Answer::Saved(path)) => commands.trigger(BriefNotice(
            Phrase::new("notice-exported").with("path", path.display().to_string()),
        )),
        Some(Answer::NotSaved(cause)) => {
            notices.warn(Phrase::new("notice-cannot-export").with("cause", cause))
        }
        // A desktop with no dialog gives the same answer as Cancel.
        None => commands.trigger(BriefNotice("notice-no-file".into())),
    }
}
