//! The score and the goals as the panel counts them: the game's, less what is still flying to it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::redraw::Redraw;
use crate::app::stages::{Board, BoardReplaced};
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::rules::Goal;

/// The score makes up what it lacks at a pace that would take this long, and never counts slower
/// than so many points a second.
const CATCH_UP_SECONDS: f32 = 0.11;
const SLOWEST_COUNT: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownScore>()
        .add_observer(skip_count)
        .add_systems(Update, count_up.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)));
}

/// The score as the player sees it.
#[derive(Resource, Default)]
pub(super) struct ShownScore(pub u64);

/// On something in flight: what the panel does not count until it has landed.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Owed {
    Nothing,
    Points(u64),
    Goal(Goal),
}

#[derive(SystemParam)]
pub(super) struct Counts<'w, 's> {
    board: Res<'w, Board>,
    score: Res<'w, ShownScore>,
    owed: Query<'w, 's, &'static Owed>,
}

impl Counts<'_, '_> {
    pub fn score(&self) -> u64 {
        self.score.0
    }

    pub fn left_of(&self, goal: Goal) -> u64 {
        let in_flight = self.owed.iter().filter(|&&it| it == Owed::Goal(goal));
        match goal {
            Goal::Score(target) => target.saturating_sub(self.score()),
            _ => self.board.remaining(goal) + in_flight.count() as u64,
        }
    }
}

fn skip_count(_: On<BoardReplaced>, board: If<Res<Board>>, mut shown: ResMut<ShownScore>) {
    shown.0 = board.score();
}

pub(super) fn count_up(
    mut shown: ResMut<ShownScore>,
    mut redraw: ResMut<Redraw>,
    board: Res<Board>,
    owed: Query<&Owed>,
    time: Res<Time>,
    settings: Res<CurrentSettings>,
) {
    let in_flight = owed.iter().map(|it| if let Owed::Points(points) = it { *points } else { 0 });
    let due =
        board.score().saturating_add(board.scoring_due().points).saturating_sub(in_flight.sum());
    let pace = (due.saturating_sub(shown.0) as f32 / CATCH_UP_SECONDS).max(SLOWEST_COUNT);
    let counted = shown.0.saturating_add((pace * time.delta_secs()).ceil() as u64);
    shown.0 = if settings.reduced_motion { due } else { counted.min(due) };
    if shown.0 != due {
        redraw.request();
    }
}
