//! The board and its state machine. Each stage runs one step of the rules, and triggers an event
//! that tells what happened.
//!
//! ```text
//! Select → Swap → Revert → Select
//!            ↓
//!          Match → Clear → Gravity → Refill → Score → Match …
//!            ↓ nothing left
//!          Carry → Match …, then Act       only with obstacles that act
//!            ↓
//!          Select, Shuffle → Select, Pick → Climb → Select, or Over
//! ```

// Each system links to its rule, which is private, for the docs that `CONTRIBUTING.md` builds.
#![allow(rustdoc::private_intra_doc_links)]

mod board;
mod clear;
mod climb;
mod gravity;
mod matching;
mod obstacles;
mod refill;
mod score;
mod select;
mod shuffle;
mod swap;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use board::Board;
pub(crate) use board::{BoardReplaced, replace_board};
pub use clear::{Cleared, clear};
pub(crate) use climb::{CharmPicked, ChooseCharm, Climbed};
pub use gravity::{Fell, fall};
pub use matching::{MatchesFound, find_matches};
pub use obstacles::{Acted, Carried, act, carry};
pub use refill::{Refilled, refill};
pub use score::{Scored, score_chain};
pub(crate) use select::PlayMove;
pub use select::{Gesture, MoveAccepted, Selected, Selection, select};
pub use shuffle::{Shuffled, shuffle};
pub use swap::{Reverted, Swapped, revert, swap};

use super::state::FrameSystems;
use super::tweens::Tweens;
use super::workarounds::apply_state_now;
use crate::rules::Phase;

/// Adds the state machine, with one system for each stage.
pub fn plugin(app: &mut App) {
    app.init_state::<Stage>()
        .init_resource::<Selection>()
        .add_message::<Gesture>()
        .add_observer(select::play_move)
        .add_observer(climb::pick)
        .add_systems(Update, (select, advance).chain().in_set(FrameSystems::Stages))
        .add_systems(OnEnter(Stage::Select), select::play_queued)
        .add_systems(OnEnter(Stage::Swap), swap)
        .add_systems(OnEnter(Stage::Revert), revert)
        .add_systems(OnEnter(Stage::Match), find_matches)
        .add_systems(OnEnter(Stage::Clear), clear)
        .add_systems(OnEnter(Stage::Gravity), fall)
        .add_systems(OnEnter(Stage::Refill), refill)
        .add_systems(OnEnter(Stage::Score), score_chain)
        .add_systems(OnEnter(Stage::Carry), carry)
        .add_systems(OnEnter(Stage::Act), act)
        .add_systems(OnEnter(Stage::Shuffle), shuffle)
        .add_systems(OnEnter(Stage::Climb), climb::climb);
}

/// The step that the board took last, and whose animation may still be playing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    /// There is no board, or it has only just been laid.
    #[default]
    Idle,
    /// The board waits for a move. [`select()`] runs in every stage, so that moves can be queued.
    Select,
    /// Entering it runs [`swap()`].
    Swap,
    /// Entering it runs [`revert`].
    Revert,
    /// Entering it runs [`find_matches`].
    Match,
    /// Entering it runs [`clear()`].
    Clear,
    /// Entering it runs [`fall`].
    Gravity,
    /// Entering it runs [`refill()`].
    Refill,
    /// Entering it runs [`score_chain`].
    Score,
    /// Entering it runs [`carry`].
    Carry,
    /// Entering it runs [`act`].
    Act,
    /// Entering it runs [`shuffle()`].
    Shuffle,
    /// An Ascent waits for a charm to be picked.
    Pick,
    /// Entering it lays out an Ascent's next floor.
    Climb,
    /// The game has ended.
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
            Phase::Carry => Self::Carry,
            Phase::Act => Self::Act,
            Phase::Shuffle => Self::Shuffle,
            Phase::Pick => Self::Pick,
            Phase::Climb => Self::Climb,
            Phase::Over(_) => Self::Over,
        }
    }
}

/// The stage lasts for as long as an entity with this has a tween.
#[derive(Component, Clone, Default)]
pub(crate) struct HoldsStage;

pub(crate) type Holding = (With<HoldsStage>, With<Tweens>);

/// The one writer of `Stage`. It applies each transition at once, so that a stage with nothing to
/// show costs no frame.
fn advance(world: &mut World, holding: &mut QueryState<(), Holding>) {
    if world.remove_resource::<board::JustLaid>().is_some() {
        enter(world, Stage::Idle);
    }
    while let Some(due) = world.get_resource::<Board>().map(Board::next_stage) {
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
    apply_state_now::<Stage>(world);
}
