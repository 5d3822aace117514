//! Which effect goes with what happens.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange};

use super::{Effect, Sound};
use crate::app::session::LastSecondTicked;
use crate::app::stages::{Board, Cleared, Reverted, Scored, Selected, Shuffled, Stage, Swapped};
use crate::rules::{BlastShape, Status};

/// The match's scale has no higher note.
const HIGHEST_CHAIN: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cue::<Activate>(Effect::Click))
        .add_observer(cue::<ValueChange<bool>>(Effect::Click))
        .add_observer(slider_set)
        .add_observer(cue::<LastSecondTicked>(Effect::Tick))
        .add_observer(cue::<Swapped>(Effect::Swap))
        .add_observer(cue::<Reverted>(Effect::Revert))
        .add_observer(cue::<Scored>(Effect::Land))
        .add_observer(cue::<Shuffled>(Effect::Shuffle))
        .add_observer(selected)
        .add_observer(cleared)
        .add_systems(OnEnter(Stage::Over), ended);
}

fn cue<E: Event>(effect: Effect) -> impl Fn(On<E>, Commands) {
    move |_, mut commands| commands.trigger(Sound(effect))
}

/// The click lets the player hear the volume that they have just set.
fn slider_set(change: On<ValueChange<f32>>, mut commands: Commands) {
    if change.is_final {
        commands.trigger(Sound(Effect::Click));
    }
}

fn selected(selected: On<Selected>, mut commands: Commands) {
    if selected.0.is_some() {
        commands.trigger(Sound(Effect::Select));
    }
}

fn cleared(cleared: On<Cleared>, mut commands: Commands, board: Res<Board>) {
    let damage = cleared.damage;
    let touched = [
        (damage.cleared, Effect::Match(board.chain().min(HIGHEST_CHAIN) as u8)),
        (cleared.made, Effect::SpecialMade),
        (damage.thawed, Effect::Frost),
        (damage.struck_stones, Effect::Stone),
        (damage.unshackled, Effect::Shackle),
        (damage.delivered, Effect::Key),
    ];
    let blasts = cleared.blasts.iter().map(|blast| match blast.shape {
        BlastShape::Row | BlastShape::Column | BlastShape::Cross { .. } => Effect::Blaster,
        BlastShape::Square { .. } => Effect::Bomb,
        BlastShape::Color(_) | BlastShape::Board => Effect::Prism,
    });
    let touched =
        touched.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(_, effect)| effect);
    touched.chain(blasts).for_each(|effect| commands.trigger(Sound(effect)));
}

fn ended(mut commands: Commands, board: Res<Board>) {
    commands.trigger(Sound(if board.status() == Status::Lost {
        Effect::Loss
    } else {
        Effect::Win
    }));
}
