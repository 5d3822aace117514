//! Teaching on the board: the first game's prompts, a level's lesson, and word of a shuffle.

use bevy::prelude::*;

use super::{Session, Suggestion};
use crate::app::action::Action;
use crate::app::stages::{Board, BoardReplaced, MoveAccepted, Shuffled};
use crate::app::storage::Preferences;
use crate::app::ui::{Banner, Phrase};

/// One for each of the first moves.
const TUTORIAL: [&str; 3] = ["tutorial-swap", "tutorial-chain", "tutorial-hint"];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(greet)
        .add_observer(follow_moves)
        .add_observer(dismiss)
        .add_observer(|_: On<BoardReplaced>, mut banner: ResMut<Banner>| banner.clear_tip())
        .add_observer(|_: On<Shuffled>, mut banner: ResMut<Banner>| {
            banner.tip(Phrase::new("tip-shuffled"))
        });
}

/// A game was started or resumed.
#[derive(Event)]
pub(super) struct GameOpened;

fn greet(
    _: On<GameOpened>,
    session: Res<Session>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    mut banner: ResMut<Banner>,
    mut suggestion: ResMut<Suggestion>,
) {
    if board.tally().moves > 0 {
        return;
    }
    if !preferences.tutorial_done {
        banner.tip(Phrase::new(TUTORIAL[0]));
        suggestion.0 = board.legal_moves().next();
    }
    if let Some(lesson) = session.level().and_then(Phrase::lesson) {
        banner.tip(lesson);
    }
}

fn follow_moves(
    accepted: On<MoveAccepted>,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut banner: ResMut<Banner>,
) {
    banner.clear_tip();
    if preferences.tutorial_done || !session.is_live() {
        return;
    }
    match TUTORIAL.get(accepted.before.tally().moves as usize + 1) {
        Some(&prompt) => banner.tip(Phrase::new(prompt)),
        None => preferences.tutorial_done = true,
    }
}

/// Dismissing one of the first game's prompts dismisses them all.
fn dismiss(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    mut banner: ResMut<Banner>,
    mut suggestion: ResMut<Suggestion>,
) {
    if *action == Action::Dismiss && banner.dismiss().is_some_and(|it| TUTORIAL.contains(&it.id()))
    {
        preferences.tutorial_done = true;
        suggestion.0 = None;
    }
}
