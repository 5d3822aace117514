//! The traveller, who watches from the panel: glad of a good move, and anxious near the end.

use bevy::prelude::*;

use crate::app::animation::{Progress, ProgressLens};
use crate::app::art::{Art, Mood, Picture};
use crate::app::choreography::Step;
use crate::app::screens::goals::GoalFit;
use crate::app::session::{Playback, Session};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing, Tweens};
use crate::app::ui::{Bobs, Flourishes, NodeExt, Responsive, column, covering};
use crate::rules::{Game, Mode, Status};

/// How long a reaction outlasts the last blast.
const REACTION_SECONDS: f32 = 1.5;
/// From this tier of praise on, a chain is amazing.
const AMAZING_PRAISE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(react)
        .add_systems(Update, show_mood.in_set(FrameSystems::View).run_if(in_state(Screen::Play)));
}

#[derive(Component)]
struct Companion;

/// A mood that passes.
#[derive(Component)]
#[require(Progress, DespawnAfterTweens)]
struct Reaction(Mood);

/// It gives way where `game`'s goals need the room.
pub(super) fn companion(game: &Game) -> impl Bundle + use<> {
    let (fit, has_many_goals) = (GoalFit::of(game), game.goals().count() > 2);
    let is_puzzle = game.mode() == Mode::Puzzle;
    let place = Responsive::new(move |layout| {
        let side = match fit {
            GoalFit::Packed => None,
            _ if layout.is_enlarged() => None,
            _ if layout.portrait => Some(92.0),
            GoalFit::Large if layout.has_narrow_panel() && !is_puzzle => Some(60.0),
            _ if layout.has_narrow_panel() => None,
            _ => Some(if has_many_goals || is_puzzle { 72.0 } else { 88.0 }),
        };
        let left_out = Node { display: Display::None, ..default() };
        side.map_or(left_out, |side| column().width(side).height(side))
    });
    let portrait = (Companion, covering(Picture::Portrait(Mood::Calm), default()));
    (place, Bobs(2.0), children![portrait])
}

fn react(step: On<Step>, mut commands: Commands) {
    let mood = match step.praise() {
        _ if step.combination.is_some() => Mood::Amazed,
        Some(AMAZING_PRAISE..) => Mood::Amazed,
        None if step.shots.is_empty() && step.made.is_empty() => return,
        _ => Mood::Pleased,
    };
    let timing = Timing::now(step.shots.last().map_or(0.0, |it| it.fires_at()) + REACTION_SECONDS);
    commands.spawn(Reaction(mood)).play(timing.tween(EaseFunction::Linear, ProgressLens));
}

fn show_mood(
    mut flourishes: Flourishes,
    companion: Single<(Entity, &mut Art), With<Companion>>,
    reactions: Query<&Reaction, With<Tweens>>,
    board: Res<Board>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
) {
    let lasting = match board.status() {
        Status::Lost => Mood::Wistful,
        _ if board.goals_met() => Mood::Pleased,
        _ if playback.is_none() && session.is_running_out(&board) => Mood::Worried,
        _ => Mood::Calm,
    };
    // No move pleases that loses the level.
    let passing = reactions.iter().map(|it| it.0).filter(|_| lasting != Mood::Wistful);
    let mood = passing.fold(lasting, Mood::max);
    let (entity, art) = companion.into_inner();
    let has_changed = art.map_unchanged(|it| &mut it.picture).set_if_neq(Picture::Portrait(mood));
    if has_changed && mood != Mood::Calm {
        flourishes.pop(entity, if mood == Mood::Amazed { 1.35 } else { 1.15 });
    }
}
