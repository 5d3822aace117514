//! Badges and prizes are given while the board is at rest, so that none interrupts a move.

use bevy::prelude::*;

use crate::app::stages::Stage;
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::profile::Honour;
use crate::store::Record;

pub(super) fn plugin(app: &mut App) {
    let at_rest =
        |stage: Res<State<Stage>>| matches!(**stage, Stage::Idle | Stage::Select | Stage::Pick);
    app.add_systems(Startup, read_old_games).add_systems(
        Update,
        (take_old_games, award.run_if(at_rest).run_if(not(resource_exists::<OldGames>)))
            .chain()
            .in_set(FrameSystems::React),
    );
}

/// The player has just earned these.
#[derive(Event)]
pub(crate) struct Honoured(pub Vec<Honour>);

/// The records of the first release, while their feats are read from their moves.
#[derive(Resource)]
pub(crate) struct OldGames(BackgroundTask<Vec<Record>>);

fn read_old_games(mut commands: Commands, storage: Res<Storage>, tasks: Res<Tasks>) {
    let old =
        Vec::from_iter(storage.records.latest_first().filter(|it| it.feats.is_none()).cloned());
    if !old.is_empty() {
        let folder = storage.folder.clone();
        let read = move || old.into_iter().filter_map(|it| folder.completed(it)).collect();
        commands.insert_resource(OldGames(tasks.spawn(read)));
    }
}

fn take_old_games(mut commands: Commands, old: If<Res<OldGames>>, mut storage: ResMut<Storage>) {
    let Some(full) = old.0.0.take() else { return };
    commands.remove_resource::<OldGames>();
    if !full.is_empty() {
        storage.complete(full);
    }
}

fn award(mut commands: Commands, mut storage: ResMut<Storage>) {
    if storage.is_changed() {
        let new = storage.bypass_change_detection().award();
        if !new.is_empty() {
            storage.set_changed();
            commands.trigger(Honoured(new));
        }
    }
}
