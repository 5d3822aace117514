//! Takes in a code that is pasted, or a file that is chosen or dropped. A level goes onto the shelf,
//! a challenge is played and a replay is shown.

use std::path::PathBuf;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::launch::{Offer, OpenLaunched, Shows};
use super::loading::Loading;
use super::start::{Seeds, warning};
use crate::app::notices::BriefNotice;
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::editor::Draft;
use crate::files::{FileError, Flags, GameFile, code};
use crate::opening::{GameChoice, Opener, with_par};
use crate::rules::Setup;
use crate::store::Save;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste)
        .add_observer(read_code)
        .add_observer(read_file)
        .add_observer(sort)
        .add_observer(play_design)
        .add_observer(open)
        .add_systems(Update, take_drop.in_set(FrameSystems::Input));
}

/// Looks for a code on the clipboard.
#[derive(Event, Clone, Copy)]
pub(crate) struct Paste;

/// What the clipboard held.
#[derive(Event)]
pub(crate) struct Pasted(pub String);

#[derive(Event)]
pub(super) struct ReadFile(pub PathBuf);

#[derive(Event)]
struct Arrived(GameFile);

/// A level or a puzzle is now the first of those received.
#[derive(Event)]
pub(crate) struct LevelReceived;

/// Plays one of the player's levels or puzzles.
#[derive(Event, Clone)]
pub(crate) struct PlayDesign {
    pub setup: Setup,
    pub is_trial: bool,
}

#[derive(Event)]
struct ReadyToOpen {
    file: GameFile,
    is_trial: bool,
}

/// A clipboard that holds no text holds no code.
fn paste(_: On<Paste>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(Pasted(text.unwrap_or_default()));
}

fn prepared(file: Result<GameFile, FileError>) -> Result<GameFile, Phrase> {
    file.map_err(Into::into).and_then(with_par).map_err(warning)
}

fn read_code(pasted: On<Pasted>, mut commands: Commands, tasks: Res<Tasks>) {
    let message = pasted.0.clone();
    commands.insert_resource(Loading::start(&tasks, move || {
        let bytes =
            code::find(&message).map_err(|cause| Phrase::of_variant("notice-code", cause))?;
        prepared(GameFile::from_bytes(&bytes, Flags::default())).map(Arrived)
    }));
}

/// Of several files that are dropped together, the last opens.
fn take_drop(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(ReadFile(path_buf.clone()));
        }
    }
}

fn read_file(asked: On<ReadFile>, mut commands: Commands, tasks: Res<Tasks>) {
    let path = asked.0.clone();
    commands
        .insert_resource(Loading::start(&tasks, || prepared(GameFile::open(path)).map(Arrived)));
}

fn sort(arrived: On<Arrived>, mut commands: Commands, mut storage: ResMut<Storage>) {
    let (file, setup) = (&arrived.0, arrived.0.setup());
    let design = |setup: &Setup| Draft::copy_of(setup).setup().clone();
    if file.is_design() {
        storage.receive_level(design(setup));
        commands.trigger(BriefNotice("notice-received".into()));
        return commands.trigger(LevelReceived);
    }
    // The level of a challenge or a replay is worth keeping too, for other gems.
    if setup.is_home_made() {
        storage.receive_level(design(&setup.with_seed(0)));
    }
    commands.trigger(ReadyToOpen { file: file.clone(), is_trial: false });
}

fn play_design(asked: On<PlayDesign>, mut commands: Commands, tasks: Res<Tasks>) {
    let PlayDesign { setup, is_trial } = asked.clone();
    let prepare =
        move || prepared(GameFile::of_design(&setup)).map(|file| ReadyToOpen { file, is_trial });
    commands.insert_resource(Loading::start(&tasks, prepare));
}

fn open(
    ready: On<ReadyToOpen>,
    mut commands: Commands,
    storage: Res<Storage>,
    tasks: Res<Tasks>,
    mut seeds: ResMut<Seeds>,
) {
    let (file, is_trial) = (&ready.file, ready.is_trial);
    let has_ended =
        file.is_finished() || file.game().status().is_over() && !file.moves().is_empty();
    let shows = if has_ended { Shows::Replay } else { Shows::Board };
    let opener = Opener { player: &storage, today: storage.today(), fresh_seed: seeds.seed() };
    let opening = opener.open(GameChoice::File(Box::new(file.clone())));
    commands.insert_resource(Loading::start(&tasks, move || {
        let save = opening.and_then(|it| it.into_save()).map_err(warning)?;
        Ok(Offer(OpenLaunched { save: Save { is_trial, ..save }, shows }))
    }));
}
