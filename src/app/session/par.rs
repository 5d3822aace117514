//! The Daily's par: what the coach scores on the same gems.

use bevy::prelude::*;

use super::{CoachEffort, Session};
use crate::app::state::FrameSystems;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::bots::par;
use crate::rules::{Mode, Setup};

/// It takes about a second, which a game's opening has other uses for.
const BEGUN_AFTER_MOVES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>().add_systems(Update, work_out.in_set(FrameSystems::React));
}

#[derive(Resource, Default)]
pub(crate) struct Par {
    of: Option<Setup>,
    task: Option<BackgroundTask<Option<u64>>>,
    /// `None` until it is known.
    pub score: Option<u64>,
}

fn work_out(
    session: If<Res<Session>>,
    mut known: ResMut<Par>,
    tasks: Res<Tasks>,
    effort: Res<CoachEffort>,
) {
    let setup = session.setup();
    let is_due = !session.is_live() || session.save.timeline.played().len() >= BEGUN_AFTER_MOVES;
    if setup.mode == Mode::Daily && is_due && known.of.as_ref() != Some(setup) {
        let (game, effort) = (setup.start(), effort.0);
        let task = tasks.spawn(move || game.ok().as_ref().map(|game| par(game, effort)));
        *known = Par { of: Some(setup.clone()), task: Some(task), score: None };
    }
    if let Some(score) = known.task.as_ref().and_then(BackgroundTask::take) {
        known.score = score;
    }
}
