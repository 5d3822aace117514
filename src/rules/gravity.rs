//! Pieces fall straight down, past holes, shackled gems, moss and the guardian, and keep their order.

use super::{Cell, Cells, Color, Grid, SIDE};

/// A piece going from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// Where it stood.
    pub from: Cell,
    /// Where it stands now.
    pub to: Cell,
}

/// Where the loose pieces stood before a fall, and after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fall {
    pub(super) before: Cells,
    pub(super) after: Cells,
}

impl Fall {
    /// The pieces that moved, the lowest of each column first.
    pub fn hops(self) -> impl Iterator<Item = Hop> {
        (0..SIDE).map(Cells::column).flat_map(move |column| {
            let (before, after) = (self.before & column, self.after & column);
            let hops = before.bottom_up().zip(after.bottom_up()).map(|(from, to)| Hop { from, to });
            hops.filter(|hop| hop.from != hop.to)
        })
    }
}

impl Grid {
    #[inline(always)]
    pub(super) fn fall(&mut self) -> Fall {
        let open = !self.fixed();
        let (gems, marked) = (self.gems(), self.marked_at_all());
        let before = (gems | marked) & open;
        let after = if open != Cells::ALL {
            self.fall_past_obstacles(before, open)
        } else if marked.is_empty() {
            fall_freely(&mut self.layers[..=Color::COUNT], before)
        } else {
            fall_freely(&mut self.layers, before)
        };
        let fall = Fall { before, after };
        if !self.fuses.cells().is_empty() {
            self.fuses.follow(fall.hops());
        }
        fall
    }

    fn fall_past_obstacles(&mut self, mut loose: Cells, open: Cells) -> Cells {
        loop {
            // Each pass lowers every unsupported piece, in all columns, by one open cell. Here
            // is one column on its side, with its top at the left:
            //
            //   loose                    x x . x . x
            //   (open - loose).above()   x x x x . .
            //   falling                  x x . x . .
            let falling = loose & (open - loose).above();
            if falling.is_empty() {
                return loose;
            }
            let landed = self.lower(falling, open);
            loose = (loose - falling) | landed;
        }
    }

    /// Moves each of `falling` to the next `open` cell below it, and returns where they land.
    fn lower(&mut self, mut falling: Cells, open: Cells) -> Cells {
        // They are lifted from a copy, since others may already have landed where they stood.
        let lifted = self.layers;
        self.remove(falling);
        let mut landed = Cells::NONE;
        for rows in 1..SIDE {
            let landing = falling & open.up_by(rows);
            for (layer, lifted) in self.layers.iter_mut().zip(lifted) {
                *layer |= (lifted & landing).down_by(rows);
            }
            landed |= landing.down_by(rows);
            falling -= landing;
            if falling.is_empty() {
                break;
            }
        }
        landed
    }
}

/// A piece falls by the number of gaps under it, which is made up of 1, 2 and 4 rows. So three
/// passes serve for any board, and take no branch. Returns where the pieces land.
#[inline(always)]
fn fall_freely(layers: &mut [Cells], mut loose: Cells) -> Cells {
    let mut gaps = (!loose).up();
    for rows in [1, 2, 4] {
        let odd = gaps.odd_from_below();
        let falling = loose & odd;
        let lowered = |cells: Cells| (cells - falling) | (cells & falling).down_by(rows);
        layers.iter_mut().for_each(|layer| *layer = lowered(*layer));
        loose = lowered(loose);
        // Every second gap is left, so that the next pass counts them in pairs.
        gaps -= odd;
    }
    loose
}
