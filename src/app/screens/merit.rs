//! How a finished game's standing is put into words.

use crate::app::text::Phrase;
use crate::rules::Mode;
use crate::store::Record;

/// The figure that a game is ranked by.
pub(super) fn merit(record: &Record) -> Phrase {
    match record.mode {
        Mode::Ascent => Phrase::floors(record.floors),
        Mode::Classic | Mode::Zen => {
            Phrase::new("per-move").with("points", Phrase::decimal(record.merit()))
        }
        Mode::Timed | Mode::Daily | Mode::Journey | Mode::Puzzle => Phrase::number(record.score),
    }
}
