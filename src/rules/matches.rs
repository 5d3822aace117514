//! Finds runs: whole lines of three or more gems of one colour.

use super::{Cells, ColorCount, Game, Grid};

/// The runs of one colour.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub in_rows: Cells,
    pub in_columns: Cells,
}

impl Runs {
    /// The runs among `same`, the gems of one colour. A gem with its like on both sides is the
    /// middle of three, and widening the middles gives the whole runs:
    ///
    /// ```text
    /// same           x x . x x x x .
    /// same.left()    x . x x x x . .
    /// same.right()   . x x . x x x x
    /// all three      . . . . x x . .
    /// widened        . . . x x x x .
    /// ```
    pub fn of(same: Cells) -> Self {
        Self {
            in_rows: (same & same.left() & same.right()).widened(),
            in_columns: (same & same.up() & same.down()).heightened(),
        }
    }

    pub fn cells(self) -> Cells {
        self.in_rows | self.in_columns
    }

    /// The runs joined to `start` through shared cells. Runs that merely touch are not joined.
    pub fn group_at(self, start: Cells) -> Self {
        let mut reached = start;
        loop {
            let group = Self {
                in_rows: (reached & self.in_rows).widened() & self.in_rows,
                in_columns: (reached & self.in_columns).heightened() & self.in_columns,
            };
            if group.cells() == reached {
                return group;
            }
            reached = group.cells();
        }
    }
}

impl Grid {
    /// Every cell that is part of a run.
    #[inline]
    pub(crate) fn matched(&self, colors: ColorCount) -> Cells {
        // Gathering the middles first leaves one widening for all colours together.
        let (mut across, mut along) = (Cells::NONE, Cells::NONE);
        for &same in &self.layers[..colors.colors().len()] {
            across |= same & same.left() & same.right();
            along |= same & same.up() & same.down();
        }
        across.widened() | along.heightened()
    }
}

impl Game {
    /// The separate matches on the board: each a run, or several that share cells.
    pub(crate) fn matches(&self) -> impl Iterator<Item = Cells> {
        self.colors.colors().iter().flat_map(|&color| {
            let runs = Runs::of(self.grid.colored(color));
            let mut left = runs.cells();
            std::iter::from_fn(move || {
                let group = runs.group_at(Cells::of(left.first()?)).cells();
                left -= group;
                Some(group)
            })
        })
    }
}
