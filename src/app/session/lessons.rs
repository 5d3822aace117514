//! Teaching on the board: the first game's prompts, a level's lesson, and word of a shuffle.

use bevy::prelude::*;

use super::{Playback, Session, Suggestion, is_looking_back};
use crate::app::notices::{Dismissed, Notices};
use crate::app::stages::{Board, BoardReplaced, MoveAccepted, Shuffled};
use crate::app::state::{CurrentSettings, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::coach::hints;
use crate::puzzles::Idea;
use crate::rules::Mode;
use crate::store::PuzzleId;

/// One for each of the first moves.
const TUTORIAL: [&str; 3] = ["tutorial-swap", "tutorial-chain", "tutorial-hint"];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(greet)
        .add_observer(follow_moves)
        .add_observer(dismiss)
        .add_observer(|_: On<BoardReplaced>, mut notices: ResMut<Notices>| notices.tip = None)
        .add_observer(|_: On<Shuffled>, mut notices: ResMut<Notices>| {
            notices.tip = Some(Phrase::new("tip-shuffled"))
        });
}

/// A game was started or resumed.
#[derive(Event)]
pub(crate) struct GameOpened;

fn greet(
    _: On<GameOpened>,
    session: Res<Session>,
    board: Res<Board>,
    settings: Res<CurrentSettings>,
    storage: Res<Storage>,
    mut notices: ResMut<Notices>,
    mut suggestion: ResMut<Suggestion>,
) {
    if board.tally().moves > 0 {
        return;
    }
    if let Some(puzzle) = &session.setup().puzzle {
        let is_new = |&idea: &Idea| {
            idea.puzzles().all(|it| storage.solved.stars(PuzzleId::Shipped(it)) == 0)
        };
        let of_set = puzzle.number.map(Idea::of).filter(is_new).map(Phrase::set_lesson);
        notices.tip = puzzle.lesson.as_ref().map(Phrase::verbatim).or(of_set);
        return;
    }
    if !settings.tutorial_done {
        notices.tip = Some(Phrase::new(TUTORIAL[0]));
        suggestion.0 = hints(&board, session.setup()).first().copied();
    }
    if let Some(lesson) = session.level().and_then(Phrase::lesson) {
        notices.tip = Some(lesson);
    }
    if let Some(score) = session.setup().to_beat {
        notices.tip = Some(Phrase::new("tip-challenge").with("score", score));
    }
    let has_climbed = storage.records.latest_first().any(|record| record.floors > 0);
    if board.run().is_some() && !has_climbed && session.setup().to_beat.is_none() {
        notices.tip = Some("tip-ascent".into());
    }
}

fn follow_moves(
    accepted: On<MoveAccepted>,
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
    mut settings: ResMut<CurrentSettings>,
    mut notices: ResMut<Notices>,
) {
    notices.tip = None;
    if settings.tutorial_done
        || is_looking_back(playback, screen)
        || accepted.before.mode() == Mode::Puzzle
    {
        return;
    }
    // The session may hear of the move only after this, so it cannot say whether that is the last.
    let mut after = accepted.before.clone();
    _ = after.play(accepted.swap);
    if after.status().is_over() {
        return;
    }
    match TUTORIAL.get(accepted.before.tally().moves as usize + 1) {
        Some(&prompt) => notices.tip = Some(Phrase::new(prompt)),
        None => settings.tutorial_done = true,
    }
}

/// Dismissing one of the first game's prompts dismisses them all.
fn dismiss(
    dismissed: On<Dismissed>,
    mut settings: ResMut<CurrentSettings>,
    mut suggestion: ResMut<Suggestion>,
) {
    if TUTORIAL.contains(&dismissed.0.id()) {
        settings.tutorial_done = true;
        suggestion.0 = None;
    }
}
