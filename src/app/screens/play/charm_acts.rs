//! What the charms did in the latest move. They are told one after another as the gems break, and
//! stay on show until the next move.

use bevy::prelude::*;

use crate::app::audio::{Effect, Sound};
use crate::app::choreography::Step;
use crate::app::later::Later;
use crate::app::stages::{Board, BoardReplaced, Climbed, MatchesFound, MoveAccepted};
use crate::rules::{Boost, Charm, Game};

const BETWEEN_ACTS_SECONDS: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CharmActs>()
        .add_observer(forget::<MoveAccepted>)
        .add_observer(forget::<BoardReplaced>)
        .add_observer(schedule_step)
        .add_observer(note_climb)
        .add_observer(note_phoenix)
        .add_observer(add_base)
        .add_observer(tell);
}

/// A charm has acted.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) struct Act {
    pub charm: Charm,
    /// Its latest, if it changes a figure.
    pub boost: Option<Boost>,
    /// What it has added to the points, or taken from them.
    pub points: i128,
}

/// What a step has scored before any charm's share.
#[derive(Event, Clone, Copy)]
struct Base(u64);

#[derive(Resource, Default)]
pub(crate) struct CharmActs {
    /// In the order in which they first acted.
    pub all: Vec<Act>,
    /// What the move has scored before any charm's share.
    pub base: u64,
    /// The charm that was picked for this floor, until its first move.
    pub newcomer: Option<Charm>,
}

/// On what is still to be told.
#[derive(Component)]
struct Untold;

impl CharmActs {
    pub fn total(&self) -> u64 {
        let shares: i128 = self.all.iter().map(|act| act.points).sum();
        (i128::from(self.base) + shares).max(0).try_into().unwrap_or(u64::MAX)
    }
}

fn latest_acts(game: &Game) -> impl Iterator<Item = Act> {
    let acted = game.run().into_iter().flat_map(|run| run.acted().iter());
    acted.map(|charm| Act {
        charm,
        boost: game.run().and_then(|run| run.boost(charm, game.chain())),
        points: 0,
    })
}

fn forget<E: Event>(
    _: On<E>,
    mut commands: Commands,
    mut acts: ResMut<CharmActs>,
    untold: Query<Entity, With<Untold>>,
) {
    *acts = default();
    untold.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

fn schedule_step(step: On<Step>, mut commands: Commands, board: Res<Board>) {
    if board.run().is_none() {
        return;
    }
    let shares = step.before.shares();
    let mut at = step.awards.iter().map(|award| award.at).reduce(f32::min).unwrap_or(0.0);
    commands.spawn((Untold, Later::new(at, Base(shares.base))));
    for act in latest_acts(&board) {
        let points =
            shares.charms.iter().find(|it| it.charm == act.charm).map_or(0, |it| it.points);
        commands.spawn((Untold, Later::new(at, Act { points, ..act })));
        at += BETWEEN_ACTS_SECONDS;
    }
}

fn add_base(more: On<Base>, mut acts: ResMut<CharmActs>) {
    acts.base = acts.base.saturating_add(more.0);
}

fn note_climb(
    _: On<Climbed>,
    mut commands: Commands,
    mut acts: ResMut<CharmActs>,
    untold: Query<Entity, With<Untold>>,
    board: Res<Board>,
) {
    untold.iter().for_each(|entity| commands.entity(entity).try_despawn());
    let newcomer = board.run().and_then(|run| run.picks().last().copied());
    *acts = CharmActs { all: latest_acts(&board).collect(), newcomer, ..default() };
}

fn note_phoenix(_: On<MatchesFound>, mut commands: Commands, board: Res<Board>) {
    let phoenix = latest_acts(&board).find(|act| act.charm == Charm::Phoenix && board.chain() == 0);
    phoenix.into_iter().for_each(|act| commands.trigger(act));
}

fn tell(act: On<Act>, mut commands: Commands, mut acts: ResMut<CharmActs>) {
    match acts.all.iter_mut().find(|known| known.charm == act.charm) {
        Some(known) => *known = Act { points: known.points + act.points, ..*act },
        None => {
            acts.all.push(*act);
            commands.trigger(Sound(Effect::Charm));
        }
    }
}
