//! Swaps, and which of them are legal.

use std::hint::select_unpredictable;

use super::{Cell, Cells, ColorCount, Grid, SIDE};

/// A swap of two neighbours, written `c3-d3`: the gem picked first, then where it goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Cell,
    to: Cell,
}

impl Move {
    /// The swap of `from` with `to`, if they share a side.
    pub fn new(from: Cell, to: Cell) -> Option<Self> {
        let distance = from.column().abs_diff(to.column()) + from.row().abs_diff(to.row());
        (distance == 1).then_some(Self { from, to })
    }

    /// The cell picked first.
    pub fn from(self) -> Cell {
        self.from
    }

    /// Where the first gem goes.
    pub fn to(self) -> Cell {
        self.to
    }

    /// The same pair, picked in the other order. It differs only for a combination.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub(crate) fn cells(self) -> Cells {
        Cells::of(self.from) | Cells::of(self.to)
    }

    fn rightward(from: Cell) -> Self {
        Self { from, to: Cell::from_index(from.index() as u32 + 1) }
    }

    fn downward(from: Cell) -> Self {
        Self { from, to: Cell::from_index(from.index() as u32 + u32::from(SIDE)) }
    }
}

/// A set of swaps, each held by its left or upper cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveSet {
    rightward: Cells,
    downward: Cells,
}

impl MoveSet {
    /// Every swap of a cell of `one` with a neighbour in `other`.
    fn between(one: Cells, other: Cells) -> Self {
        Self {
            rightward: one & other.left() | other & one.left(),
            downward: one & other.up() | other & one.up(),
        }
    }

    /// Every swap that brings a gem of `same` into line with two others.
    ///
    /// A gem that moves into `?` makes a run if `?` has a pair of its like in line. One that comes
    /// from the right can use these four pairs, each drawn with its own letter:
    ///
    /// ```text
    ///     o           .           .
    ///     o           b           .
    /// l l ? ←         ? ←         ? ←
    ///     .           b           u
    ///     .           .           u
    /// ```
    fn lining_up(same: Cells) -> Self {
        // Named for where the gem lies, seen from the cell that would be filled.
        let (left, right, over, under) = (same.right(), same.left(), same.down(), same.up());
        let (two_left, two_right) = (left & left.right(), right & right.left());
        let (two_over, two_under) = (over & over.down(), under & under.up());
        let in_row = two_left | two_right | left & right;
        let in_column = two_over | two_under | over & under;
        // A gem cannot count itself, so of its own line only the far side remains.
        Self {
            rightward: right & (in_column | two_left) | (left & (in_column | two_right)).left(),
            downward: under & (in_row | two_over) | (over & (in_row | two_under)).up(),
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            rightward: self.rightward | other.rightward,
            downward: self.downward | other.downward,
        }
    }

    fn intersection(self, other: Self) -> Self {
        Self {
            rightward: self.rightward & other.rightward,
            downward: self.downward & other.downward,
        }
    }

    pub fn is_empty(self) -> bool {
        (self.rightward | self.downward).is_empty()
    }

    pub fn len(self) -> u32 {
        self.rightward.len() + self.downward.len()
    }

    pub fn contains(self, swap: Move) -> bool {
        let along = if swap.from.row() == swap.to.row() { self.rightward } else { self.downward };
        along.contains(swap.from.min(swap.to))
    }

    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        let rightward = self.rightward.iter().map(Move::rightward);
        rightward.chain(self.downward.iter().map(Move::downward))
    }

    /// The swap at the index that `choose` returns when given their number.
    #[inline]
    pub fn pick(self, choose: impl FnOnce(u32) -> u32) -> Option<Move> {
        let rightward = self.rightward.len();
        let index = choose(rightward + self.downward.len());
        // Either way is as likely as the other, so a branch would be guessed wrong half of the time.
        let (starts, skip, gap) = select_unpredictable(
            index < rightward,
            (self.rightward, index, 1),
            (self.downward, index.wrapping_sub(rightward), SIDE.into()),
        );
        starts.nth(skip).map(|from| Move { from, to: Cell::from_index(from.index() as u32 + gap) })
    }
}

impl Grid {
    /// The swaps that make a run or a combination, on a board that has no run.
    #[inline]
    pub(crate) fn legal_moves(&self, colors: ColorCount) -> MoveSet {
        // Two colours at a time share the processor's vector registers.
        let (pairs, odd) = self.layers[..colors.colors().len()].as_chunks();
        let add = |moves: MoveSet, &same| moves.union(MoveSet::lining_up(same));
        let [one, other] =
            pairs.iter().fold([MoveSet::default(); 2], |[one, other], [first, second]| {
                [add(one, first), add(other, second)]
            });
        let moves = odd.iter().fold(one.union(other), add);
        // A puzzle's empty cells are among these.
        let free = !(self.fixed() | self.stones());
        moves.union(self.combinations()).intersection(MoveSet::between(free, free))
    }

    /// The swaps of a prism with any gem, or of two specials.
    pub(crate) fn combinations(&self) -> MoveSet {
        let specials = self.specials();
        if specials.is_empty() {
            return MoveSet::default();
        }
        MoveSet::between(specials, specials).union(MoveSet::between(self.prisms(), self.gems()))
    }
}
