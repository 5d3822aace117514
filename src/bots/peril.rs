//! How much the obstacles that act threaten a board, whether or not they are a goal.

use crate::rules::Grid;

/// A fuse that the next move cannot save loses the level, which outweighs any progress.
const LAST_MOVE: u64 = 1000;
/// A longer fuse weighs this, divided by the moves that it has left.
const BURNING: u64 = 36;

/// In steps of work on a goal, such as gems to collect. A board with no fuse and no moss has none.
#[inline]
pub(crate) fn peril(grid: &Grid) -> u64 {
    if (grid.fuses.cells() | grid.moss).is_empty() {
        return 0;
    }
    let weight = |left| if left <= 1 { LAST_MOVE } else { BURNING / u64::from(left) };
    grid.fuses.iter().map(|fuse| weight(fuse.left)).sum::<u64>() + u64::from(grid.moss.len())
}
