//! What the charms did in the latest move, which stays on show until the next.

use bevy::prelude::*;

use crate::app::audio::{Effect, Sound};
use crate::app::choreography::Step;
use crate::app::stages::{Board, BoardReplaced, Climbed, MatchesFound, MoveAccepted};
use crate::rules::{Boost, Charm, Charms, Game};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CharmActs>()
        .add_observer(forget::<MoveAccepted>)
        .add_observer(forget::<BoardReplaced>)
        .add_observer(note_step)
        .add_observer(|_: On<Climbed>, mut acts: ResMut<CharmActs>, board: Res<Board>| {
            *acts = default();
            acts.note(&board);
        })
        .add_observer(|_: On<MatchesFound>, mut acts: ResMut<CharmActs>, board: Res<Board>| {
            if board.run().is_some_and(|run| run.acted().has(Charm::Phoenix)) && board.chain() == 0
            {
                acts.note(&board);
            }
        });
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Act {
    pub charm: Charm,
    /// Its latest, if it changes a figure.
    pub boost: Option<Boost>,
}

#[derive(Resource, Default)]
pub(crate) struct CharmActs {
    /// In the order in which they first acted.
    pub all: Vec<Act>,
    /// Those of the latest step.
    pub fresh: Charms,
    /// What the move has scored so far.
    pub points: u64,
}

impl CharmActs {
    fn note(&mut self, game: &Game) {
        let Some(run) = game.run() else { return };
        self.fresh = run.acted();
        for charm in run.acted().iter() {
            let act = Act { charm, boost: run.boost(charm, game.chain()) };
            match self.all.iter_mut().find(|known| known.charm == charm) {
                Some(known) => *known = act,
                None => self.all.push(act),
            }
        }
    }
}

fn forget<E: Event>(_: On<E>, mut acts: ResMut<CharmActs>) {
    *acts = default();
}

fn note_step(
    step: On<Step>,
    mut commands: Commands,
    mut acts: ResMut<CharmActs>,
    board: Res<Board>,
) {
    if board.run().is_some() {
        acts.note(&board);
        acts.points = acts.points.saturating_add(step.points);
        if acts.fresh != Charms::NONE {
            commands.trigger(Sound(Effect::Charm));
        }
    }
}
