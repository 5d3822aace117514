//! Hints, which are free, and the coach's best move, which unranks the game.

use std::time::Duration;

use bevy::prelude::*;

use super::Session;
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::input::LastInput;
use crate::app::job::{Job, Waker};
use crate::app::screens::Screen;
use crate::app::stages::{Board, BoardReplaced, MoveAccepted, Stage};
use crate::app::storage::{Preferences, Storage};
use crate::app::ui::{Banner, Phrase};
use crate::app::view::Activity;
use crate::bots::{Advice, Reason, advise};
use crate::rules::{Goal, Move, Outlook};
use crate::store::Unranked;

const IDLE_BEFORE_HINT: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suggestion>()
        .init_resource::<Coach>()
        .add_observer(note_request)
        .add_observer(|_: On<BoardReplaced>, mut commands: Commands| {
            commands.run_system_cached(forget)
        })
        .add_observer(|_: On<MoveAccepted>, mut commands: Commands| {
            commands.run_system_cached(forget)
        })
        .add_systems(
            Update,
            (hint_when_idle, answer, collect_advice)
                .chain()
                .after(Frame::Stages)
                .before(Frame::Screens)
                .run_if(in_state(Screen::Play).and_then(in_state(Stage::Select)))
                .run_if(resource_exists::<Board>)
                .run_if(|session: Option<Res<Session>>| session.is_some_and(|it| it.is_live())),
        );
}

/// The move marked on the board.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Suggestion(pub Option<Move>);

#[derive(Resource, Default)]
struct Coach {
    /// A request made during a cascade waits here for the board to settle.
    asked: Option<Action>,
    thinking: Option<Job<Option<Advice>>>,
}

fn note_request(action: On<Action>, mut coach: ResMut<Coach>) {
    if matches!(*action, Action::Hint | Action::BestMove) {
        coach.asked = Some(*action);
    }
}

fn forget(mut coach: ResMut<Coach>, mut suggestion: ResMut<Suggestion>) {
    *coach = Coach::default();
    suggestion.set_if_neq(Suggestion(None));
}

fn answer(
    mut coach: ResMut<Coach>,
    board: Res<Board>,
    waker: Res<Waker>,
    mut suggestion: ResMut<Suggestion>,
    mut session: ResMut<Session>,
    mut banner: ResMut<Banner>,
    mut storage: Storage,
) {
    match coach.asked.take() {
        Some(Action::BestMove) => {
            session.save.unranked.insert(Unranked::BestMove);
            storage.save(&session.save);
            let game = board.0.clone();
            coach.thinking = Some(Job::spawn(&waker, move || advise(Outlook::of(&game))));
        }
        Some(_) => {
            // Asking again shows the next move.
            let mut later = board.legal_moves().skip_while(|&swap| Some(swap) != suggestion.0);
            suggestion.0 = later.nth(1).or_else(|| board.legal_moves().next());
            banner.clear_tip();
        }
        None => {}
    }
}

fn collect_advice(
    mut coach: ResMut<Coach>,
    mut suggestion: ResMut<Suggestion>,
    mut banner: ResMut<Banner>,
) {
    let Some(advice) = coach.thinking.as_ref().and_then(Job::take) else { return };
    coach.thinking = None;
    if let Some(Advice { swap, reason }) = advice {
        suggestion.0 = Some(swap);
        banner.tip(Phrase::new("tip-best-move").with("reason", reason_phrase(reason)));
    }
}

fn hint_when_idle(
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    last_input: Res<LastInput>,
    suggestion: Res<Suggestion>,
    mut coach: ResMut<Coach>,
    mut activity: ResMut<Activity>,
) {
    if !preferences.idle_hint || suggestion.0.is_some() || coach.asked.is_some() {
        return;
    }
    match (last_input.at + IDLE_BEFORE_HINT).checked_sub(time.elapsed()) {
        Some(wait) => activity.wake_in(wait),
        None => coach.asked = Some(Action::Hint),
    }
}

pub(crate) fn reason_phrase(reason: Reason) -> Phrase {
    Phrase::new(match reason {
        Reason::Wins => "reason-wins",
        Reason::Combines => "reason-combines",
        Reason::MakesPrism => "reason-prism",
        Reason::MakesBomb => "reason-bomb",
        Reason::MakesBlaster => "reason-blaster",
        Reason::FiresSpecial => "reason-fires",
        Reason::Serves(Goal::Frost) => "reason-frost",
        Reason::Serves(Goal::Stones) => "reason-stones",
        Reason::Serves(Goal::Chains) => "reason-chains",
        Reason::Serves(Goal::Keys(_)) => "reason-keys",
        Reason::Serves(Goal::Collect(..) | Goal::Score(_)) => "reason-collects",
        Reason::StartsChain => "reason-chain",
        Reason::Clears(gems) => return Phrase::new("reason-clears").with("gems", gems),
    })
}
