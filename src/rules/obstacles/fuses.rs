//! Fuses, which ride on gems and count down.

use std::ops::RangeInclusive;

use crate::rules::{Cell, Cells, Hop, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fuse {
    pub cell: Cell,
    /// How many more moves it burns for.
    pub left: u8,
}

impl Fuse {
    pub const LENGTHS: RangeInclusive<u8> = 1..=30;
    /// That of a fuse which is lit during the game, unless the level gives another.
    pub const USUAL_LENGTH: u8 = 10;
    /// With so few moves left, the window warns of it.
    pub const URGENT: u8 = 3;
}

/// Every fuse on the board. They are kept apart from the grid's layers, so that a game with none
/// does not move them with every swap and fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fuses {
    cells: Cells,
    /// In the reading order of `cells`, and zero beyond.
    counts: [u8; Self::MOST],
}

impl Fuses {
    pub const MOST: usize = 16;

    pub fn cells(&self) -> Cells {
        self.cells
    }

    pub fn iter(self) -> impl Iterator<Item = Fuse> {
        self.cells.iter().zip(self.counts).map(|(cell, left)| Fuse { cell, left })
    }

    pub fn at(self, cell: Cell) -> Option<u8> {
        self.iter().find(|fuse| fuse.cell == cell).map(|fuse| fuse.left)
    }

    /// The one that burns out first.
    pub fn shortest(self) -> Option<Fuse> {
        self.iter().min_by_key(|fuse| fuse.left)
    }

    /// Those that have reached zero.
    pub fn blown(self) -> Cells {
        self.iter().filter(|fuse| fuse.left == 0).map(|fuse| fuse.cell).collect()
    }

    /// Adds a fuse to a cell that has none, and says whether there was room for it.
    pub fn light(&mut self, Fuse { cell, left }: Fuse) -> bool {
        let has_room = (self.cells.len() as usize) < Self::MOST;
        if has_room {
            let place = self.cells.iter().take_while(|&it| it < cell).count();
            self.counts[place..].rotate_right(1);
            self.counts[place] = left;
            self.cells |= Cells::of(cell);
        }
        has_room
    }

    #[cold]
    pub fn put_out(&mut self, cells: Cells) {
        *self = self.iter().filter(|fuse| !cells.contains(fuse.cell)).collect();
    }

    pub(super) fn burn(&mut self) {
        self.counts = self.counts.map(|left| left.saturating_sub(1));
    }

    /// Moves the fuses with their gems.
    #[cold]
    pub(in crate::rules) fn follow(&mut self, hops: impl Iterator<Item = Hop>) {
        let (before, mut after, mut moved) = (*self, Self::default(), Cells::NONE);
        for hop in hops.filter(|hop| before.cells.contains(hop.from)) {
            moved |= Cells::of(hop.from);
            after.light(Fuse { cell: hop.to, left: before.at(hop.from).unwrap_or_default() });
        }
        *self =
            before.iter().filter(|fuse| !moved.contains(fuse.cell)).chain(after.iter()).collect();
    }

    #[cold]
    pub(in crate::rules) fn swap(&mut self, swap: Move) {
        self.follow(
            [swap, swap.reversed()].map(|it| Hop { from: it.from(), to: it.to() }).into_iter(),
        );
    }
}

impl FromIterator<Fuse> for Fuses {
    fn from_iter<I: IntoIterator<Item = Fuse>>(fuses: I) -> Self {
        let mut all = Self::default();
        fuses.into_iter().for_each(|fuse| _ = all.light(fuse));
        all
    }
}
