//! The coach's review: the board, a timeline of the moves, and a panel on the one that is shown.

mod judgement;
mod summary;
mod timeline;

use bevy::prelude::*;

use super::coaching::{coach_panel, turn_page};
use super::page::screen_root;
use super::play::board_node;
use crate::app::session::{Session, Study, begin_study};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::ui::Spoken;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(timeline::plugin)
        .add_systems(OnEnter(Screen::Review), spawn_review.after(begin_study))
        .add_systems(
            Update,
            fill_panel.in_set(FrameSystems::Screens).run_if(resource_exists_and_changed::<Study>),
        );
}

/// Holds the page for this.
#[derive(Component, Default)]
struct Panel(Option<Page>);

#[derive(Clone, Copy, PartialEq)]
struct Page {
    place: Option<usize>,
    /// Later verdicts can change the summary, and at which move an oversight is counted.
    judged: usize,
}

fn spawn_review(mut commands: Commands, study: Res<Study>) {
    commands.spawn((
        screen_root(Screen::Review),
        children![coach_panel(Panel::default()), timeline::timeline(&study), board_node()],
    ));
}

fn fill_panel(
    mut commands: Commands,
    panel: Single<(Entity, &mut Panel)>,
    study: Res<Study>,
    session: Res<Session>,
    storage: Res<Storage>,
) {
    let (entity, mut panel) = panel.into_inner();
    let due = Page { place: study.place, judged: study.review.verdicts.len() };
    if panel.0.replace(due) != Some(due) {
        // The summary changes with every verdict, so it is not spoken before the last.
        match due.place.is_some() || due.judged == study.turns.len() {
            true => commands.entity(entity).insert(Spoken::Always),
            false => commands.entity(entity).remove::<Spoken>(),
        };
        turn_page(&mut commands, entity, |panel| match study.verdict() {
            Some(verdict) => judgement::spawn(panel, verdict, &study),
            None => summary::spawn(panel, &study, &session, &storage),
        });
    }
}
