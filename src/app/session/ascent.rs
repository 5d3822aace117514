//! An Ascent's way between the board and the choice of a charm.

use bevy::prelude::*;

use super::Playback;
use super::requests::{PickCharm, allowed};
use crate::app::stages::{Board, ChooseCharm, Holding, MatchesFound, Stage};
use crate::app::state::{FrameSystems, Interrupted, Screen};
use crate::rules::Floor;

pub(super) fn plugin(app: &mut App) {
    let pick = |pick: On<PickCharm>, mut commands: Commands| commands.trigger(ChooseCharm(pick.0));
    app.add_observer(pick.run_if(allowed::<PickCharm>)).add_observer(notice_floor).add_systems(
        Update,
        follow_stage.in_set(FrameSystems::React).run_if(not(resource_exists::<Playback>)),
    );
}

/// A move has cleared a floor below the top, and its cascade is over.
#[derive(Event)]
pub(crate) struct FloorCleared(pub Floor);

fn notice_floor(_: On<MatchesFound>, mut commands: Commands, board: Res<Board>) {
    if let Some(run) = board.run().filter(|_| !board.offers().is_empty()) {
        commands.trigger(FloorCleared(run.floor()));
    }
}

/// The offers are shown for just as long as the rules wait for a pick, whether a move, an undo or a
/// resumed game led there.
fn follow_stage(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    stage: Res<State<Stage>>,
    holding: Query<(), Holding>,
) {
    match (**screen, **stage == Stage::Pick) {
        _ if !matches!(*next, NextState::Unchanged) => {}
        (Screen::Play, true) if holding.is_empty() => {
            commands.trigger(Interrupted);
            commands.set_state(Screen::Charms);
        }
        (Screen::Charms, false) => commands.set_state(Screen::Play),
        _ => {}
    }
}
