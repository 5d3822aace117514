//! Guides a player who has yet to win a level that teaches a special: first through the move that
//! makes it, and then through the first that can fire it. Any other move may be played instead.

use bevy::prelude::*;

use super::{GameOpened, Session, Suggestion};
use crate::app::notices::Notices;
use crate::app::stages::{Board, BoardReplaced, MoveAccepted, Stage};
use crate::app::storage::Storage;
use crate::rules::{Game, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .init_resource::<Due>()
        .add_observer(begin)
        .add_observer(follow_move)
        .add_observer(|_: On<BoardReplaced>, mut guide: ResMut<Guide>, mut due: ResMut<Due>| {
            guide.set_if_neq(Guide(None));
            *due = Due::Nothing;
        })
        .add_systems(OnEnter(Stage::Select), point);
}

/// The move that the player is being shown.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Guide(pub Option<Move>);

/// What is shown at the board's next rest.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Due {
    #[default]
    Nothing,
    Opening(Move),
    Firing,
}

fn begin(
    _: On<GameOpened>,
    session: Res<Session>,
    board: Res<Board>,
    storage: Res<Storage>,
    mut due: ResMut<Due>,
) {
    let Some(level) = session.level().filter(|_| board.tally().moves == 0) else { return };
    let is_new = level.number.is_none_or(|number| storage.progress.result(number).is_none());
    *due = level.guide.filter(|_| is_new).map_or(Due::Nothing, Due::Opening);
}

fn follow_move(accepted: On<MoveAccepted>, mut guide: ResMut<Guide>, mut due: ResMut<Due>) {
    guide.set_if_neq(Guide(None));
    if *due != Due::Nothing {
        *due = if fires(&accepted.before, accepted.swap) { Due::Nothing } else { Due::Firing };
    }
}

/// Whether a legal move sets off a special.
fn fires(game: &Game, swap: Move) -> bool {
    let mut swapped = *game.grid();
    swapped.swap(swap);
    game.glance(swap).cleared.meets(swapped.specials())
}

fn point(
    board: Res<Board>,
    mut due: ResMut<Due>,
    mut guide: ResMut<Guide>,
    mut suggestion: ResMut<Suggestion>,
    mut notices: ResMut<Notices>,
) {
    let swap = match *due {
        Due::Nothing => None,
        Due::Opening(swap) => Some(swap).filter(|&swap| board.is_legal(swap)),
        Due::Firing => (board.legal_moves().filter(|&swap| fires(&board, swap)))
            .max_by_key(|&swap| board.glance(swap).cleared.len()),
    };
    if swap.is_some() {
        (guide.0, suggestion.0) = (swap, swap);
        if *due == Due::Firing {
            notices.tip = Some("tip-fire-special".into());
            *due = Due::Nothing;
        }
    }
}
