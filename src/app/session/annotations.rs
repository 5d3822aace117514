//! What the coach draws on the board, while a game is reviewed, watched or practised.

use bevy::prelude::*;

use crate::app::notices::Notices;
use crate::app::stages::{Board, BoardReplaced, MoveAccepted};
use crate::app::text::Phrase;
use crate::coach::{Sequel, Stamp, sure_chain};
use crate::rules::{Cells, Game, Move, Outlook};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annotations>()
        .add_observer(wipe::<BoardReplaced>)
        .add_observer(wipe::<MoveAccepted>);
}

/// They go with the position: as a move begins, or the board is replaced.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Annotations(pub Vec<Annotation>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Annotation {
    pub swap: Move,
    /// `None` for a move that is only shown.
    pub stamp: Option<Stamp>,
    /// Where the pieces stand that it is sure to clear.
    pub cleared: Cells,
    /// The same for its chain.
    pub chained: Cells,
}

impl Annotation {
    /// It lights nothing, and so leaves the board clear to play on.
    pub fn aside(game: &Game, swap: Move, stamp: Stamp) -> Self {
        Self {
            swap: game.as_dragged(swap),
            stamp: Some(stamp),
            cleared: Cells::NONE,
            chained: Cells::NONE,
        }
    }

    /// `swap` must be legal in `game`.
    pub fn of(game: &Game, swap: Move, stamp: Option<Stamp>) -> Self {
        // The two gems have yet to trade places.
        let unswapped = |cells: Cells| {
            if (cells & swap.cells()).len() == 1 { cells ^ swap.cells() } else { cells }
        };
        let (cleared, chained) = (game.glance(swap).cleared, sure_chain(Outlook::of(game), swap));
        Self {
            swap: game.as_dragged(swap),
            stamp,
            cleared: unswapped(cleared),
            chained: unswapped(chained),
        }
    }
}

/// Lays `game` on the board with `annotations`.
pub(super) fn show_annotated(commands: &mut Commands, game: Game, annotations: Vec<Annotation>) {
    commands.queue(crate::app::stages::replace_board(Some(game)));
    commands.insert_resource(Annotations(annotations));
}

/// Marks the move that the one on the board has set up, if that was played blind.
pub(super) fn mark_sequel(
    board: Res<Board>,
    mut annotations: ResMut<Annotations>,
    mut notices: ResMut<Notices>,
) {
    if let Some(Sequel { before, swap, fact }) = Sequel::after(&board) {
        annotations.0 = vec![Annotation::of(&before, swap, None)];
        notices.caption = Some(Phrase::new("caption-sequel").with("fact", Phrase::fact(fact)));
    }
}

fn wipe<E: Event>(_: On<E>, mut annotations: ResMut<Annotations>) {
    annotations.set_if_neq(Annotations::default());
}
