//! Which effect goes with what happens on the board, and when.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange};

use super::{Effect, Sound};
use crate::app::choreography::{BLOW_LANDS, Step};
use crate::app::later::Later;
use crate::app::session::{FloorCleared, LastSecondTicked, LevelWon, Session, StageReached};
use crate::app::stages::{
    Acted, Board, BoardReplaced, Carried, CharmPicked, Reverted, Scored, Selected, Shuffled, Stage,
    Swapped,
};
use crate::app::state::Screen;
use crate::rules::{BlastShape, Fuse, Status, Weapon};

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
        .add_observer(cue::<Carried>(Effect::Conveyor))
        .add_observer(acted)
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

fn play_in(commands: &mut Commands, effect: Effect, seconds: f32) {
    if seconds > 0.0 {
        commands.spawn((Cued, Later::new(seconds, Sound(effect)), DespawnOnExit(Screen::Play)));
    } else {
        commands.trigger(Sound(effect));
    }
}

fn acted(acted: On<Acted>, mut commands: Commands, board: Res<Board>) {
    let is_urgent = board.grid().fuses.shortest().is_some_and(|it| it.left <= Fuse::URGENT);
    let blow = match board.weapon() {
        Weapon::Moss => Effect::MossGrows,
        Weapon::Fuses => Effect::FuseLit,
        Weapon::Shackles => Effect::Shackle,
    };
    for (happens, effect, seconds) in [
        (!acted.grown.is_empty(), Effect::MossGrows, 0.0),
        (!acted.lit.is_empty(), Effect::FuseLit, 0.0),
        (!acted.blown.is_empty(), Effect::FuseBlows, 0.0),
        (acted.blown.is_empty() && is_urgent, Effect::FuseTick, 0.0),
        (!acted.aimed.is_empty(), Effect::GuardianStrikes, 0.0),
        (!acted.struck.is_empty(), blow, BLOW_LANDS),
    ] {
        if happens {
            play_in(&mut commands, effect, seconds);
        }
    }
}

fn cleared(step: On<Step>, mut commands: Commands) {
    let mut play = |effect, seconds| play_in(&mut commands, effect, seconds);
    let damage = step.damage;
    let has_fallen = damage.cleared.meets(step.before.grid().guardian);
    for (cells, effect) in [
        (damage.cleared, Effect::Match(step.chain().min(HIGHEST_CHAIN) as u8)),
        (step.made, Effect::SpecialMade),
        (damage.thawed, Effect::Frost),
        (damage.struck_stones, Effect::Stone),
        (damage.unshackled, Effect::Shackle),
        (damage.delivered, Effect::Key),
        (damage.mown, Effect::MossCleared),
        (damage.defused, Effect::FuseOut),
        (
            damage.struck_guardian,
            if has_fallen { Effect::GuardianFalls } else { Effect::GuardianHit },
        ),
    ] {
        step.first_break_in(cells).into_iter().for_each(|seconds| play(effect, seconds));
    }
    step.new_praise().into_iter().for_each(|tier| play(Effect::Praise(tier), 0.0));
    if step.before.finale_bonus() > Some(0) {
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
        Status::Won if board.tally().is_in_finale() => Effect::Firework,
        Status::Won => return,
        Status::Lost if session.save.is_puzzle() => Effect::Revert,
        Status::Lost => Effect::Loss,
        _ if session.seconds_left() == Some(0) => Effect::TimeUp,
        _ => Effect::Finish,
    }));
}
