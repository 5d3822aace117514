//! Pieces fall straight down, past holes and chained gems, and keep their order.

use super::{Cell, Cells, Grid, SIDE};

/// A piece going from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub from: Cell,
    pub to: Cell,
}

/// Where the loose pieces stood before a fall, and after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fall {
    before: Cells,
    after: Cells,
}

impl Fall {
    /// The pieces that moved, the lowest of each column first.
    pub fn hops(self) -> impl Iterator<Item = Hop> {
        (0..SIDE).map(Cells::column).flat_map(move |column| {
            let (before, after) = ((self.before & column).iter(), (self.after & column).iter());
            let hops = before.rev().zip(after.rev()).map(|(from, to)| Hop { from, to });
            hops.filter(|hop| hop.from != hop.to)
        })
    }
}

impl Grid {
    #[inline]
    pub(super) fn fall(&mut self) -> Fall {
        let open = !(self.holes | self.chained);
        let before = self.occupied() & open;
        let mut loose = before;
        loop {
            // Each pass lowers every unsupported piece, in all columns, by one open cell.
            let mut falling = loose & (open - loose).above();
            if falling.is_empty() {
                return Fall { before, after: loose };
            }
            // Those that must pass a hole or a chained gem go further. They are lifted from a copy,
            // since others may already have landed where they stood.
            let lifted = self.layers;
            self.remove(falling);
            loose -= falling;
            for rows in 1..SIDE {
                let landing = falling & open.up_by(rows);
                for (layer, lifted) in self.layers.iter_mut().zip(lifted) {
                    *layer |= (lifted & landing).down_by(rows);
                }
                loose |= landing.down_by(rows);
                falling -= landing;
                if falling.is_empty() {
                    break;
                }
            }
        }
    }
}
