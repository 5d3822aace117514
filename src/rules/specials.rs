//! Which special a group of runs leaves, and where.

use super::grid::Mark;
use super::matches::Runs;
use super::{Cell, Cells, ColorCount, Grid, Special};

/// The specials that a step makes, by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NewSpecials {
    row_blasters: Cells,
    column_blasters: Cells,
    pub bombs: Cells,
    pub prisms: Cells,
}

impl NewSpecials {
    /// What the runs on `grid` leave. `swapped` is empty except on a swap's own step.
    #[inline]
    pub fn find(grid: &Grid, colors: ColorCount, matched: Cells, swapped: Cells) -> Self {
        // Most steps clear one run of three.
        if matched.len() == 3 {
            Self::default()
        } else {
            Self::search(grid, colors, matched, swapped)
        }
    }

    fn search(grid: &Grid, colors: ColorCount, matched: Cells, swapped: Cells) -> Self {
        let mut made = Self::default();
        for &color in colors.colors() {
            let same = grid.colored(color) & matched;
            if same.is_empty() {
                continue;
            }
            let runs = Runs::of(same);
            let mut telling = runs.in_rows & runs.in_columns | fours(runs).cells();
            while let Some(cell) = telling.first() {
                let group = runs.group_at(Cells::of(cell));
                telling -= group.cells();
                made.add(group, swapped);
            }
        }
        made
    }

    fn add(&mut self, group: Runs, swapped: Cells) {
        let Some(cell) = site(group, swapped) else { return };
        let fours = fours(group);
        let fives = fours.in_rows & fours.in_rows.left() | fours.in_columns & fours.in_columns.up();
        let kind = if !fives.is_empty() {
            &mut self.prisms
        } else if group.in_rows.meets(group.in_columns) {
            &mut self.bombs
        } else if group.in_columns.is_empty() {
            &mut self.column_blasters
        } else {
            &mut self.row_blasters
        };
        *kind |= Cells::of(cell);
    }

    pub fn blasters(self) -> Cells {
        self.row_blasters | self.column_blasters
    }

    pub fn cells(self) -> Cells {
        self.blasters() | self.bombs | self.prisms
    }

    pub fn of_kind(&mut self, special: Special) -> &mut Cells {
        match special {
            Special::RowBlaster => &mut self.row_blasters,
            Special::ColumnBlaster => &mut self.column_blasters,
            Special::Bomb => &mut self.bombs,
        }
    }

    /// Empties `cleared`, but for the new specials, which keep the colour of the gem they replace.
    #[inline]
    pub fn replace(mut self, cleared: Cells, grid: &mut Grid) {
        let keeps_color = self.cells() - self.prisms;
        grid.remove(cleared - keeps_color);
        if self.cells().is_empty() {
            return;
        }
        *grid.marked_mut(Mark::Prism) |= self.prisms;
        for special in Special::ALL {
            let made = *self.of_kind(special);
            *grid.marked_mut(special.into()) = (grid.special(special) - keeps_color) | made;
        }
    }
}

/// The first cell of every stretch of four within `runs`.
///
/// ```text
/// in_rows                        x x x x . x x x
/// across: has one to its right   x x x . . x x .
/// across, two further left       x . . x x . . .
/// both                           x . . . . . . .
/// ```
pub(super) fn fours(runs: Runs) -> Runs {
    let across = runs.in_rows & runs.in_rows.left();
    let along = runs.in_columns & runs.in_columns.up();
    Runs { in_rows: across & across.left().left(), in_columns: along & along.up_by(2) }
}

fn site(group: Runs, swapped: Cells) -> Option<Cell> {
    let cells = group.cells();
    let crossings = group.in_rows & group.in_columns;
    let lowest_crossing = || (crossings & Cells::row(crossings.last()?.row())).first();
    (cells & swapped).first().or_else(lowest_crossing).or_else(|| cells.nth(cells.len() / 2))
}
