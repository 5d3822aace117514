//! Fills a board's open cells so that it has no run and has a move.

use super::{Cell, Cells, Color, ColorCount, Dice, Grid, Piece, Purpose, Template};

/// On a full board the first try nearly always serves. Only a cramped level needs many.
pub(super) const TRIES: u32 = 1000;

/// The starting board for `seed`. It lacks a move only if no try had one, and is `None` if every
/// try had a run.
pub(super) fn deal(template: &Template, colors: ColorCount, seed: u64) -> Option<Grid> {
    if template.blanks.is_empty() {
        return Some(template.grid);
    }
    let mut dice = Dice::new(seed, Purpose::Deal, 0);
    let mut stuck = None;
    for _ in 0..TRIES {
        match fill(template.grid, template.blanks, colors, &mut dice) {
            Some(grid) if !grid.legal_moves(colors).is_empty() => return Some(grid),
            grid => stuck = stuck.or(grid),
        }
    }
    stuck
}

/// Gives each blank, in reading order, a colour drawn again until it makes no run.
pub(super) fn fill(
    mut grid: Grid,
    blanks: Cells,
    colors: ColorCount,
    dice: &mut Dice,
) -> Option<Grid> {
    for cell in blanks.iter() {
        let mut refused = 0u8;
        loop {
            let color = Color::ALL[dice.below(colors.get().into()) as usize];
            if !grid.would_run(cell, color) {
                grid.place(cell, Piece::Gem(color));
                break;
            }
            refused |= 1 << color.index();
            if refused == (1 << colors.get()) - 1 {
                return None;
            }
        }
    }
    Some(grid)
}

impl Grid {
    /// Whether a gem of `color` in `cell` would give this run-free board a run.
    pub(super) fn would_run(&self, cell: Cell, color: Color) -> bool {
        let same = self.colored(color) | Cells::of(cell);
        same.meets(same.left() & same.right() | same.up() & same.down())
    }
}
