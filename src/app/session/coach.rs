//! Hints, which are free, and the coach's best move, which unranks the game.

use std::time::Duration;

use bevy::prelude::*;

use super::Session;
use super::requests::{Suggest, allowed};
use crate::app::notices::Notices;
use crate::app::redraw::Redraw;
use crate::app::stages::{Board, BoardReplaced, CharmPicked, MoveAccepted, Stage};
use crate::app::state::{CurrentSettings, FrameSystems, LastInput};
use crate::app::storage::Storage;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::text::Phrase;
use crate::bots::{Effort, advise_charm};
use crate::coach::{Advice, advise, hints};
use crate::rules::{Charm, Move, Outlook};
use crate::store::{Seen, Unranked};

const IDLE_BEFORE_HINT: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suggestion>()
        .init_resource::<SuggestedCharm>()
        .init_resource::<Coach>()
        .insert_resource(CoachEffort(Effort::FULL))
        .add_observer(show_advice)
        .add_observer(note_request.run_if(allowed::<Suggest>))
        .add_observer(forget::<BoardReplaced>)
        .add_observer(forget::<MoveAccepted>)
        .add_observer(forget::<CharmPicked>)
        .add_systems(
            Update,
            (hint_when_idle.run_if(in_state(Stage::Select)), answer, collect_advice)
                .chain()
                .in_set(FrameSystems::React)
                .run_if(in_state(Stage::Select).or_else(in_state(Stage::Pick)))
                .run_if(allowed::<Suggest>)
                // A puzzle has a solver for its hints.
                .run_if(|session: Option<Res<Session>>| {
                    session.is_some_and(|it| !it.save.is_puzzle())
                }),
        );
}

/// How hard the coach thinks. Tests lower it.
#[derive(Resource)]
pub(crate) struct CoachEffort(pub Effort);

/// Marks the coach's move, and says why.
#[derive(Event)]
pub(super) struct Advised(pub Advice);

/// The move marked on the board.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Suggestion(pub Option<Move>);

/// The charm that the coach would pick.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SuggestedCharm(pub Option<Charm>);

#[derive(Resource, Default)]
struct Coach {
    /// A request made during a cascade waits here for the board to settle.
    asked: Option<Suggest>,
    thinking: Option<BackgroundTask<Thought>>,
    /// The latest hint in this position.
    hinted: Option<Move>,
}

/// A position has either moves or offers.
struct Thought {
    advice: Option<Advice>,
    charm: Option<Charm>,
}

fn note_request(request: On<Suggest>, mut coach: ResMut<Coach>) {
    coach.asked = Some(*request);
}

fn forget<E: Event>(
    _: On<E>,
    mut coach: ResMut<Coach>,
    mut suggestion: ResMut<Suggestion>,
    mut charm: ResMut<SuggestedCharm>,
) {
    *coach = Coach::default();
    charm.set_if_neq(SuggestedCharm(None));
    suggestion.set_if_neq(Suggestion(None));
}

fn answer(
    mut coach: ResMut<Coach>,
    board: Res<Board>,
    tasks: Res<Tasks>,
    effort: Res<CoachEffort>,
    mut suggestion: ResMut<Suggestion>,
    mut session: ResMut<Session>,
    mut notices: ResMut<Notices>,
    mut storage: ResMut<Storage>,
) {
    match coach.asked.take() {
        Some(Suggest::BestMove) => {
            session.save.unranked.insert(Unranked::BestMove);
            storage.keep(&session.save);
            storage.see(&session.save, Seen::coached());
            let (game, effort) = (board.0.clone(), effort.0);
            coach.thinking = Some(tasks.spawn(move || {
                let outlook = Outlook::of(&game);
                Thought { advice: advise(outlook, effort), charm: advise_charm(outlook) }
            }));
        }
        Some(Suggest::Hint) => {
            // Asking again shows the next move.
            let hints = hints(&board, session.setup());
            let mut later = hints.iter().skip_while(|&&swap| Some(swap) != coach.hinted);
            suggestion.0 = later.nth(1).or(hints.first()).copied();
            coach.hinted = suggestion.0;
            // The coach's reason was for another move. A lesson stays.
            notices.tip.take_if(|tip| tip.id().starts_with("tip-best-move"));
        }
        None => {}
    }
}

fn collect_advice(
    mut commands: Commands,
    mut coach: ResMut<Coach>,
    mut suggested_charm: ResMut<SuggestedCharm>,
) {
    let Some(Thought { advice, charm }) = coach.thinking.as_ref().and_then(BackgroundTask::take)
    else {
        return;
    };
    coach.thinking = None;
    suggested_charm.0 = charm;
    advice.into_iter().for_each(|advice| commands.trigger(Advised(advice)));
}

fn show_advice(
    advised: On<Advised>,
    mut suggestion: ResMut<Suggestion>,
    mut notices: ResMut<Notices>,
) {
    suggestion.0 = Some(advised.0.swap);
    notices.tip = Some(Phrase::advice(&advised.0));
}

fn hint_when_idle(
    settings: Res<CurrentSettings>,
    time: Res<Time<Real>>,
    last_input: Res<LastInput>,
    suggestion: Res<Suggestion>,
    mut coach: ResMut<Coach>,
    mut redraw: ResMut<Redraw>,
) {
    if !settings.idle_hint || suggestion.0.is_some() || coach.asked.is_some() {
        return;
    }
    match (last_input.at + IDLE_BEFORE_HINT).checked_sub(time.elapsed()) {
        Some(wait) => redraw.request_in(wait),
        None => coach.asked = Some(Suggest::Hint),
    }
}
