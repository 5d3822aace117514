//! A Daily's result as a picture, to be shared.

use crate::awards::Medal;
use crate::rules::Timeline;

const MOVES_A_ROW: usize = 10;

pub(crate) fn medal_emoji(medal: Option<Medal>) -> char {
    match medal {
        None => '💎',
        Some(Medal::Bronze) => '🥉',
        Some(Medal::Silver) => '🥈',
        Some(Medal::Gold) => '🥇',
    }
}

/// How much a move scored, roughly. It tells of no cell, gem or special.
#[derive(Clone, Copy)]
pub(crate) enum Heat {
    Cold,
    Warm,
    Hot,
    Blazing,
}

impl Heat {
    fn of(points: u64) -> Self {
        match points {
            ..50 => Self::Cold,
            50..150 => Self::Warm,
            150..400 => Self::Hot,
            400.. => Self::Blazing,
        }
    }

    pub fn emoji(self) -> char {
        match self {
            Self::Cold => '⬜',
            Self::Warm => '🟨',
            Self::Hot => '🟧',
            Self::Blazing => '🟥',
        }
    }
}

/// Each move's heat, in rows.
pub(crate) fn picture_of_moves(timeline: &Timeline) -> Vec<Vec<Heat>> {
    let moves = Vec::from_iter(timeline.turns().map(|turn| Heat::of(turn.points)));
    moves.chunks(MOVES_A_ROW).map(Vec::from).collect()
}
