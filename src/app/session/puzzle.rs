//! A puzzle's help: the next right move, and the way back from a dead end.

use bevy::prelude::*;

use super::requests::{GoBack, Suggest, allowed};
use super::{Playback, Session, Suggestion};
use crate::app::notices::Notices;
use crate::app::stages::{Board, BoardReplaced, MoveAccepted, Stage, replace_board};
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::text::Phrase;
use crate::puzzles::{NoWin, last_winnable, solve};
use crate::rules::{Move, Status, Timeline};
use crate::store::Unranked;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_hint.run_if(allowed::<Suggest>))
        .add_observer(go_back.run_if(allowed::<GoBack>))
        .add_observer(forget::<BoardReplaced>)
        .add_observer(forget::<MoveAccepted>)
        .add_systems(OnEnter(Stage::Over), notice_dead_end.run_if(not(resource_exists::<Playback>)))
        .add_systems(
            Update,
            take_answer
                .in_set(FrameSystems::React)
                .run_if(in_state(Stage::Select).or_else(in_state(Stage::Over))),
        );
}

/// Exists while the position is known to be lost.
#[derive(Resource)]
pub(crate) struct DeadEnd {
    /// How many moves lead to the last position that could be won.
    pub way_back: Result<usize, NoWin>,
}

#[derive(Resource)]
struct Solving(BackgroundTask<Answer>);

enum Answer {
    /// It begins a shortest win.
    Next {
        swap: Move,
        moves: usize,
    },
    DeadEnd(DeadEnd),
    TooLarge,
}

impl Solving {
    fn start(tasks: &Tasks, timeline: Timeline) -> Self {
        Self(tasks.spawn(move || match solve(&timeline.position()).as_deref() {
            Ok(win @ &[swap, ..]) => Answer::Next { swap, moves: win.len() },
            Err(NoWin::Proven) => Answer::DeadEnd(DeadEnd { way_back: last_winnable(&timeline) }),
            Ok([]) | Err(NoWin::Limit) => Answer::TooLarge,
        }))
    }
}

fn ask_for_hint(
    _: On<Suggest>,
    mut commands: Commands,
    session: Res<Session>,
    tasks: Res<Tasks>,
    solving: Option<Res<Solving>>,
) {
    if session.save.is_puzzle() && solving.is_none() {
        commands.insert_resource(Solving::start(&tasks, session.save.timeline.clone()));
    }
}

fn notice_dead_end(
    mut commands: Commands,
    session: Res<Session>,
    board: Res<Board>,
    tasks: Res<Tasks>,
) {
    if session.save.is_puzzle() && board.status() == Status::Lost {
        commands.insert_resource(Solving::start(&tasks, session.save.timeline.clone()));
    }
}

/// A hint costs its star only once it has told the player something.
fn take_answer(
    mut commands: Commands,
    solving: If<Res<Solving>>,
    board: Res<Board>,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
    mut suggestion: ResMut<Suggestion>,
    mut notices: ResMut<Notices>,
) {
    let Some(answer) = solving.0.0.take() else { return };
    commands.remove_resource::<Solving>();
    match answer {
        Answer::Next { swap, moves } => {
            suggestion.0 = Some(swap);
            notices.tip = Some(Phrase::new("tip-coach-puzzle").with("moves", moves));
        }
        Answer::DeadEnd(dead_end) => commands.insert_resource(dead_end),
        Answer::TooLarge => return notices.tip = Some("tip-coach-too-large".into()),
    }
    if !board.status().is_over() {
        session.save.unranked.insert(Unranked::BestMove);
        storage.keep(&session.save);
    }
}

fn go_back(
    back: On<GoBack>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
) {
    commands.queue(replace_board(Some(session.save.timeline.seek(back.0))));
    storage.keep(&session.save);
}

fn forget<E: Event>(_: On<E>, mut commands: Commands) {
    commands.remove_resource::<Solving>();
    commands.remove_resource::<DeadEnd>();
}
