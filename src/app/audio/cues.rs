//! Which effect goes with what happens on the board, and when.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange};

use super::{Effect, Sound};
use crate::app::choreography::Step;
use crate::app::later::Later;
use crate::app::session::{FloorCleared, LastSecondTicked, LevelWon, Session, StageReached};
use crate::app::stages::{
    Board, BoardReplaced, CharmPicked, Reverted, Scored, Selected, Shuffled, Stage, Swapped,
};
use crate::app::state::Screen;
use crate::rules::{BlastShape, Cells, Status};

/// The match's scale has no higher note.
const HIGHEST_CHAIN: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cue::<Activate>(Effect::Click))
        .add_observer(cue::<ValueChange<bool>>(Effect::Click))
        .add_observer(slider_set)
        .add_observer(cue::<Swapped>(Effect::Swap))
        .add_observer(cue::<Reverted>(Effect::Revert))
        .add_observer(cue::<Scored>(Effect::Land))
        .add_observer(cue::<Shuffled>(Effect::Shuffle))
        .add_observer(cue::<LevelWon>(Effect::Win))
        .add_observer(cue::<StageReached>(Effect::StageUp))
        .add_observer(cue::<FloorCleared>(Effect::StageUp))
        .add_observer(cue::<CharmPicked>(Effect::CharmPicked))
        .add_observer(count_down)
        .add_observer(selected)
        .add_observer(cleared)
        .add_observer(call_off)
        .add_systems(OnEnter(Stage::Over), ended.run_if(not(in_state(Screen::Review))));
}

/// A sound of the board that is still to come.
#[derive(Component)]
struct Cued;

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

fn count_down(_: On<LastSecondTicked>, mut commands: Commands, session: Res<Session>) {
    commands.trigger(Sound(Effect::Countdown(session.seconds_left().unwrap_or(0) as u8)));
}

fn cleared(step: On<Step>, mut commands: Commands) {
    let mut play = |effect, seconds: f32| match seconds {
        ..=0.0 => commands.trigger(Sound(effect)),
        _ => {
            _ = commands.spawn((
                Cued,
                Later::new(seconds, Sound(effect)),
                DespawnOnExit(Screen::Play),
            ))
        }
    };
    let first_in = |cells: Cells| cells.iter().map(|cell| step.breaks_at(cell)).reduce(f32::min);
    let damage = step.damage;
    for (cells, effect) in [
        (damage.cleared, Effect::Match(step.chain().min(HIGHEST_CHAIN) as u8)),
        (step.made, Effect::SpecialMade),
        (damage.thawed, Effect::Frost),
        (damage.struck_stones, Effect::Stone),
        (damage.unshackled, Effect::Shackle),
        (damage.delivered, Effect::Key),
    ] {
        first_in(cells).into_iter().for_each(|seconds| play(effect, seconds));
    }
    step.new_praise().into_iter().for_each(|tier| play(Effect::Praise(tier), 0.0));
    if step.before.finale_bonus().is_some() {
        play(Effect::FinaleShot, 0.0);
    }
    for (index, shot) in step.shots.iter().enumerate() {
        let (wind_up, strike) = match (step.combination.filter(|_| index == 0), shot.blast.shape) {
            (Some(pair), _) => (Effect::Charge(pair.pairing), Effect::Strike(pair.pairing)),
            (_, BlastShape::Square { .. }) => (Effect::Spark, Effect::Bomb),
            (_, BlastShape::Color(_) | BlastShape::Board) => (Effect::Spark, Effect::Prism),
            (_, BlastShape::Row | BlastShape::Column | BlastShape::Cross { .. }) => {
                (Effect::Spark, Effect::Blaster)
            }
        };
        play(wind_up, shot.wind_up.delay);
        play(strike, shot.fires_at());
    }
}

fn call_off(_: On<BoardReplaced>, mut commands: Commands, cued: Query<Entity, With<Cued>>) {
    cued.iter().for_each(|sound| commands.entity(sound).try_despawn());
}

fn ended(mut commands: Commands, board: Res<Board>, session: Res<Session>) {
    commands.trigger(Sound(match board.status() {
        // The win was heard before its finale.
        Status::Won if board.tally().finale_moves > 0 => Effect::Firework,
        Status::Won => return,
        Status::Lost if session.save.is_puzzle() => Effect::Revert,
        Status::Lost => Effect::Loss,
        _ if session.seconds_left() == Some(0) => Effect::TimeUp,
        _ => Effect::Finish,
    }));
}
