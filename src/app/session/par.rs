//! The Daily's par: what the coach scores on the same gems.

use bevy::prelude::*;

use super::Session;
use crate::app::Frame;
use crate::app::job::{Job, Waker};
use crate::bots::par;
use crate::rules::{Mode, Setup};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>()
        .add_systems(Update, work_out.after(Frame::Session).before(Frame::Screens));
}

#[derive(Resource, Default)]
pub(crate) struct Par {
    of: Option<Setup>,
    job: Option<Job<Option<u64>>>,
    /// `None` until it is known.
    pub score: Option<u64>,
}

fn work_out(session: If<Res<Session>>, mut known: ResMut<Par>, waker: Res<Waker>) {
    let setup = session.setup();
    if setup.mode == Mode::Daily && known.of.as_ref() != Some(setup) {
        let game = setup.start();
        let job = Job::spawn(&waker, move || game.ok().map(par));
        *known = Par { of: Some(setup.clone()), job: Some(job), score: None };
    }
    if let Some(score) = known.job.as_ref().and_then(Job::take) {
        known.score = score;
    }
}
