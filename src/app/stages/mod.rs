//! The board and its state machine. Each stage runs one step of the rules and tells what happened.
//!
//! ```text
//! Select → Swap → Revert → Select
//!            ↓
//!          Match → Clear → Gravity → Refill → Score → Match …
//!            ↓ nothing left
//!          Select, Shuffle → Select, or Over
//! ```

mod board;
pub(crate) mod clear;
pub(crate) mod gravity;
pub(crate) mod matching;
pub(crate) mod refill;
pub(crate) mod score;
pub(crate) mod select;
pub(crate) mod shuffle;
pub(crate) mod swap;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

pub(crate) use board::{Board, BoardReplaced, replace_board};
pub(crate) use clear::Cleared;
pub(crate) use gravity::Fell;
pub(crate) use refill::Refilled;
pub(crate) use score::Scored;
pub(crate) use select::{Gesture, MoveAccepted, PlayMove, Selected, Selection};
pub(crate) use shuffle::Shuffled;
pub(crate) use swap::{Reverted, Swapped};

use super::Frame;
use crate::rules::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Stage>()
        .init_resource::<Selection>()
        .add_message::<Gesture>()
        .add_observer(select::play_move)
        .add_systems(Update, (select::select, advance).chain().in_set(Frame::Stages))
        .add_systems(OnEnter(Stage::Select), select::play_queued)
        .add_systems(OnEnter(Stage::Swap), swap::swap)
        .add_systems(OnEnter(Stage::Revert), swap::revert)
        .add_systems(OnEnter(Stage::Match), matching::find_matches)
        .add_systems(OnEnter(Stage::Clear), clear::clear)
        .add_systems(OnEnter(Stage::Gravity), gravity::fall)
        .add_systems(OnEnter(Stage::Refill), refill::refill)
        .add_systems(OnEnter(Stage::Score), score::add_points)
        .add_systems(OnEnter(Stage::Shuffle), shuffle::shuffle);
}

/// The step that the board took last, and whose animation may still be playing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// There is no board, or it has only just been laid.
    #[default]
    Idle,
    Select,
    Swap,
    Revert,
    Match,
    Clear,
    Gravity,
    Refill,
    Score,
    Shuffle,
    Over,
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Select => Self::Select,
            Phase::Swap(_) => Self::Swap,
            Phase::Revert(_) => Self::Revert,
            Phase::Match => Self::Match,
            Phase::Clear => Self::Clear,
            Phase::Gravity => Self::Gravity,
            Phase::Refill => Self::Refill,
            Phase::Score => Self::Score,
            Phase::Shuffle => Self::Shuffle,
            Phase::Over(_) => Self::Over,
        }
    }
}

/// The stage lasts for as long as an entity with this has a tween.
#[derive(Component, Default)]
pub(crate) struct HoldsStage;

pub(crate) type Holding = (With<HoldsStage>, With<TweenAnim>);

/// The one writer of `Stage`. It applies each transition at once, so that a stage with nothing to
/// show costs no frame.
fn advance(world: &mut World, holding: &mut QueryState<(), Holding>) {
    if world.remove_resource::<board::JustLaid>().is_some() {
        enter(world, Stage::Idle);
    }
    while let Some(due) = world.get_resource::<Board>().map(|board| Stage::from(board.phase())) {
        let current = *world.resource::<State<Stage>>().get();
        // Gravity hands over at once, so that old and new gems fall as one.
        let waits = !matches!(current, Stage::Idle | Stage::Select | Stage::Gravity);
        if due == current || waits && holding.iter(world).next().is_some() {
            return;
        }
        enter(world, due);
    }
}

fn enter(world: &mut World, stage: Stage) {
    world.resource_mut::<NextState<Stage>>().set(stage);
    world.run_schedule(StateTransition);
}
