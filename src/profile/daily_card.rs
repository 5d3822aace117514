//! The emoji of a Daily's result, to be shared.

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

/// A square for each move, the hotter the more it scored. It tells of no cell, gem or special.
pub(crate) fn picture_of_moves(timeline: &Timeline) -> Vec<String> {
    let square = |points| match points {
        ..50 => '⬜',
        50..150 => '🟨',
        150..400 => '🟧',
        400.. => '🟥',
    };
    let squares = Vec::from_iter(timeline.turns().map(|turn| square(turn.points)));
    squares.chunks(MOVES_A_ROW).map(String::from_iter).collect()
}
