//! What charms do to the board in a step: the blasts that they add, and the specials that they
//! leave. Those that widen a special's own blast are in [`crate::rules::blasts`].

use super::{Charm, Hand};
use crate::rules::blasts::Strike;
use crate::rules::matches::Runs;
use crate::rules::specials::{NewSpecials, fours};
use crate::rules::{Blast, BlastShape, Cells, Color, Game, Move, SIDE, Special};

const PENDULUM_PERIOD: u32 = 4;
const KILN_CHAIN: u32 = 3;
const HOURGLASS_CHAIN: u32 = 4;

impl Game {
    /// In how many moves the pendulum strikes, counting the one in which it does.
    pub(crate) fn pendulum_wait(&self) -> u32 {
        PENDULUM_PERIOD - self.tally.moves % PENDULUM_PERIOD
    }

    /// Lets the charms act on the clear that is due, before any special in its way fires.
    #[inline(never)]
    pub(in crate::rules) fn use_powers(
        &mut self,
        strike: &mut Strike,
        report: &mut impl FnMut(Blast),
    ) {
        self.pending.made = self.charmed_specials(&mut strike.hand);
        for &color in self.colors.colors() {
            self.sweep_lines(self.runs_of(color), strike, report);
        }
        let swings = self.tally.moves.is_multiple_of(PENDULUM_PERIOD);
        if let Some(swap) = self.pending.swap
            && strike.hand.acts(Charm::Pendulum, swings)
        {
            strike.fire(swap.to(), BlastShape::Square { reach: 1 }, &self.grid, report);
        }
        // A finale that won moves back might never end.
        let is_long = self.chain == HOURGLASS_CHAIN && self.tally.finale_moves == 0;
        let refunds =
            [(Charm::Hourglass, is_long), (Charm::Boomerang, self.pending.pairing.is_some())];
        for (charm, is_due) in refunds {
            self.add_moves(strike.hand.acts(charm, is_due).into());
        }
    }

    /// The runs of one colour that this step clears.
    pub(super) fn runs_of(&self, color: Color) -> Runs {
        Runs::of(self.grid.colored(color) & self.pending.matched)
    }

    fn sweep_lines(&self, runs: Runs, strike: &mut Strike, report: &mut impl FnMut(Blast)) {
        if runs.cells().is_empty() {
            return;
        }
        let (long, sides) = (fours(runs), Cells::column(0) | Cells::column(SIDE - 1));
        for (charm, shape, mut starts) in [
            (Charm::Scythe, BlastShape::Row, long.in_rows),
            (Charm::Scythe, BlastShape::Column, long.in_columns),
            (Charm::Anchor, BlastShape::Row, runs.cells() & Cells::row(SIDE - 1)),
            (Charm::Pillar, BlastShape::Column, runs.cells() & sides),
        ] {
            while let Some(start) = starts.first().filter(|_| strike.hand.acts(charm, true)) {
                starts -= strike.add(start, shape, &self.grid, report);
            }
        }
    }

    /// The specials that the step leaves, with what the charms change and add.
    fn charmed_specials(&self, hand: &mut Hand) -> NewSpecials {
        let mut made = self.pending.made;
        if hand.acts(Charm::Crucible, !made.bombs.is_empty()) {
            made.prisms |= std::mem::take(&mut made.bombs);
        }
        let swapped = self.pending.swap.map_or(Cells::NONE, Move::cells);
        if let Some(swap) = self.combination_due().filter(|_| hand.acts(Charm::Feather, true)) {
            match [swap.to(), swap.from()].into_iter().find(|&it| self.grid.gems().contains(it)) {
                Some(gem) => made.bombs |= Cells::of(gem),
                None => made.prisms |= Cells::of(swap.to()),
            }
        } else if !swapped.is_empty() && hand.held.has(Charm::Clover) {
            let greens = self.runs_of(Color::Green);
            for cell in ((swapped & greens.cells()) - made.cells()).iter() {
                let is_in_row = greens.in_rows.contains(cell);
                let blaster = if is_in_row { Special::ColumnBlaster } else { Special::RowBlaster };
                *made.of_kind(blaster) |= Cells::of(cell);
                hand.acts(Charm::Clover, true);
            }
        } else if self.chain == KILN_CHAIN && hand.held.has(Charm::Kiln) {
            let plain = self.matches().find(|group| !group.meets(made.cells()));
            if let Some(middle) = plain.and_then(|three| three.nth(1)) {
                made.bombs |= Cells::of(middle);
                hand.acts(Charm::Kiln, true);
            }
        }
        made
    }
}
