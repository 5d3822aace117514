//! Match detection, once everything has landed.

use super::select::Live;
use crate::rules::Cells;

pub(crate) fn find_matches(mut live: Live) {
    live.set_moving(Cells::NONE);
    live.board.0.find_matches();
}
