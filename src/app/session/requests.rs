//! What a player can ask of the present game, and when each may be done.
//!
//! The observer of each request runs only if [`allowed`] says so. A button reads the same answer to
//! show itself as disabled, but nothing rests on that. Where a request would cost the player
//! something, its button first asks them its [`Request::question`].

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::victory::WinTold;
use super::{Outcome, Playback, Practice, Session};
use crate::app::notices::Question;
use crate::app::stages::Board;
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::opening::Again;
use crate::rules::{Charm, Mode, Status, Timeline};
use crate::store::daily_seed;

/// An event that the session may refuse.
pub(crate) trait Request: for<'a> Event<Trigger<'a>: Default> + Copy {
    fn is_allowed(now: &Situation) -> bool;

    /// What the player should agree to first.
    fn question(self, _: &Situation) -> Option<Question> {
        None
    }
}

/// The run condition for the observer of `R`.
pub(super) fn allowed<R: Request>(now: Situation) -> bool {
    R::is_allowed(&now)
}

/// All that a permission can depend on.
#[derive(SystemParam)]
pub(crate) struct Situation<'w> {
    session: Option<Res<'w, Session>>,
    board: Option<Res<'w, Board>>,
    playback: Option<Res<'w, Playback>>,
    practice: Option<Res<'w, Practice>>,
    screen: Res<'w, State<Screen>>,
    storage: Res<'w, Storage>,
    win_told: Res<'w, WinTold>,
}

impl Situation<'_> {
    /// Whether the player, and not a recording, has the board.
    pub fn board_takes_input(&self) -> bool {
        match **self.screen {
            Screen::Play => self.playback.is_none(),
            Screen::Practice => {
                let is_set_up =
                    self.board.as_ref().is_some_and(|it| it.legal_moves().next().is_some());
                is_set_up && self.practice.as_ref().is_some_and(|it| it.is_open())
            }
            _ => false,
        }
    }

    /// Whether a won level is spending its leftover moves. That begins as the win is announced, so
    /// that a click meant for the next move does not skip it.
    pub fn in_finale(&self) -> bool {
        let is_won =
            self.win_told.0 || self.board.as_ref().is_some_and(|it| it.status() == Status::Won);
        self.board_takes_input() && is_won
    }

    fn is_picking(&self) -> bool {
        **self.screen == Screen::Charms
    }

    /// The session, while its game is on the board and still to be decided.
    fn in_play(&self) -> Option<&Session> {
        let undecided = self.board_takes_input() && !self.in_finale() || self.is_picking();
        self.session.as_deref().filter(|session| undecided && session.is_live())
    }

    /// The moves that can be taken back. A clock cannot be turned back with them.
    fn history(&self) -> Option<&Timeline> {
        let save = &self.in_play()?.save;
        save.time_left().is_none().then_some(&save.timeline)
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.session.as_ref()?.outcome.as_ref()
    }

    /// Help costs the rank once, so it asks only while there is a rank to lose.
    fn rank_question(&self, title: &'static str, go_ahead: &'static str) -> Option<Question> {
        let save = &self.session.as_ref()?.save;
        let detail = if save.earns_stars() { "unrank-level" } else { "unrank-game" }.into();
        (save.is_ranked() && !save.is_puzzle()).then_some(Question {
            name: "unrank",
            title,
            detail,
            go_ahead,
        })
    }

    fn watched(&self) -> Option<&Timeline> {
        self.playback.as_ref().map(|playback| &playback.timeline)
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct Undo;

impl Request for Undo {
    fn is_allowed(now: &Situation) -> bool {
        now.history().is_some_and(|moves| !moves.played().is_empty())
    }

    fn question(self, now: &Situation) -> Option<Question> {
        now.rank_question("undo-question", "undo")
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct Redo;

impl Request for Redo {
    fn is_allowed(now: &Situation) -> bool {
        now.history().is_some_and(|moves| moves.next_action().is_some())
    }
}

/// Undoes a puzzle's moves, until only so many stand.
#[derive(Event, Clone, Copy)]
pub(crate) struct GoBack(pub usize);

impl Request for GoBack {
    fn is_allowed(now: &Situation) -> bool {
        let is_left = |it: &Session| {
            it.save.is_puzzle() && it.is_live() && !it.save.timeline.played().is_empty()
        };
        now.session.as_deref().is_some_and(is_left)
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct PickCharm(pub Charm);

impl Request for PickCharm {
    fn is_allowed(now: &Situation) -> bool {
        now.is_picking() && now.in_play().is_some()
    }
}

/// Marks a move on the board, or between two floors a charm.
#[derive(Event, Clone, Copy)]
pub(crate) enum Suggest {
    /// A legal move, which is free. In a puzzle it is the next right one, which costs a star.
    Hint,
    /// The coach's choice. It unranks the game.
    BestMove,
}

impl Request for Suggest {
    fn is_allowed(now: &Situation) -> bool {
        now.in_play().is_some()
    }

    fn question(self, now: &Situation) -> Option<Question> {
        match self {
            Self::Hint => None,
            Self::BestMove => now.rank_question("best-move-question", "best-move"),
        }
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct SkipFinale;

impl Request for SkipFinale {
    fn is_allowed(now: &Situation) -> bool {
        now.in_finale() && now.board.as_ref().is_some_and(|board| !board.status().is_over())
    }
}

/// Ends the game, and shows its results.
#[derive(Event, Clone, Copy)]
pub(crate) struct FinishGame;

impl Request for FinishGame {
    fn is_allowed(now: &Situation) -> bool {
        now.session.is_some() && now.playback.is_none()
    }
}

/// Returns to a game that the player stopped, or to before the move that lost a level.
#[derive(Event, Clone, Copy)]
pub(crate) struct TakeBackEnd;

impl Request for TakeBackEnd {
    fn is_allowed(now: &Situation) -> bool {
        **now.screen == Screen::Results && now.outcome().is_some_and(Outcome::can_be_taken_back)
    }

    fn question(self, now: &Situation) -> Option<Question> {
        Undo.question(now).filter(|_| now.outcome().is_some_and(Outcome::is_loss))
    }
}

/// Opens another game like this one.
#[derive(Event, Clone, Copy)]
pub(crate) struct PlayAgain(pub Again);

impl Request for PlayAgain {
    fn is_allowed(now: &Situation) -> bool {
        now.session.is_some() && now.playback.is_none()
    }

    /// The game that is left stays saved, which is enough in a mode with nothing to reach.
    fn question(self, now: &Situation) -> Option<Question> {
        let session = now
            .session
            .as_ref()
            .filter(|it| it.is_live() && it.save.has_moves() && !it.save.is_trial)?;
        let is_todays = session.setup().seed == daily_seed(now.storage.today());
        let detail = match session.setup().mode {
            Mode::Daily if is_todays && session.save.is_ranked() => "start-over-daily",
            Mode::Daily | Mode::Journey | Mode::Ascent => "start-over-kept",
            Mode::Classic | Mode::Zen | Mode::Timed | Mode::Puzzle => return None,
        };
        let (title, detail) = ("start-over-question", detail.into());
        Some(Question { name: "start-over", title, detail, go_ahead: "start-over" })
    }
}

/// Does something with an ended game's moves.
#[derive(Event, Clone, Copy)]
pub(crate) enum LookBack {
    Review,
    Watch,
    Export,
}

impl Request for LookBack {
    fn is_allowed(now: &Situation) -> bool {
        now.outcome().is_some_and(|outcome| outcome.record.moves > 0)
    }
}

/// Plays the win that a level's gems had in them.
#[derive(Event, Clone, Copy)]
pub(crate) struct ShowWin;

impl Request for ShowWin {
    fn is_allowed(now: &Situation) -> bool {
        let is_level = now.session.as_ref().is_some_and(|session| session.level().is_some());
        is_level && now.outcome().is_some_and(|outcome| outcome.game.status() != Status::Won)
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct StepBack;

impl Request for StepBack {
    fn is_allowed(now: &Situation) -> bool {
        now.watched().is_some_and(|moves| !moves.played().is_empty())
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct StepForward;

impl Request for StepForward {
    fn is_allowed(now: &Situation) -> bool {
        now.watched().is_some_and(|moves| moves.next_action().is_some())
    }
}

#[derive(Event, Clone, Copy)]
pub(crate) struct TogglePlayback;

impl Request for TogglePlayback {
    fn is_allowed(now: &Situation) -> bool {
        now.watched().is_some()
    }
}

/// Plays the watched game's gems oneself.
#[derive(Event, Clone, Copy)]
pub(crate) struct TakeOver;

/// The same, from the position that is shown.
#[derive(Event, Clone, Copy)]
pub(crate) struct TakeOverHere;

impl Request for TakeOverHere {
    fn is_allowed(now: &Situation) -> bool {
        now.watched().is_some_and(|timeline| !timeline.undone().is_empty())
    }
}

impl Request for TakeOver {
    fn is_allowed(now: &Situation) -> bool {
        now.watched().is_some()
    }
}
