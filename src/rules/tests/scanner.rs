//! The rules at their plainest, with nested loops, to check the bitboards against.

use std::collections::BTreeSet;

use crate::{Cell, Game, Move, Piece};

#[derive(Clone, PartialEq, Debug)]
pub struct PlainBoard {
    /// By row, then by column.
    pieces: [[Option<Piece>; 8]; 8],
    shackled: BTreeSet<Cell>,
}

impl PlainBoard {
    pub fn of(game: &Game) -> Self {
        let piece = |column: usize, row: usize| game.piece(at(column, row));
        Self {
            pieces: std::array::from_fn(|row| std::array::from_fn(|column| piece(column, row))),
            shackled: game.grid().shackled.iter().collect(),
        }
    }

    pub fn runs(&self) -> BTreeSet<Cell> {
        let mut found = BTreeSet::new();
        for line in 0..8 {
            for start in 0..6 {
                let across = [0, 1, 2].map(|step| at(start + step, line));
                let down = [0, 1, 2].map(|step| at(line, start + step));
                for three in [across, down] {
                    let [first, second, third] =
                        three.map(|it| self.get(it).and_then(Piece::color));
                    if first.is_some() && first == second && second == third {
                        found.extend(three);
                    }
                }
            }
        }
        found
    }

    /// By name, each with its upper or left cell first.
    pub fn legal_moves(&self) -> BTreeSet<String> {
        let mut legal = BTreeSet::new();
        for row in 0..8 {
            for column in 0..8 {
                for to in [Cell::new(column + 1, row), Cell::new(column, row + 1)] {
                    let swap = to.and_then(|to| Move::new(Cell::new(column, row)?, to));
                    legal.extend(swap.filter(|&it| self.allows(it)).map(|it| it.to_string()));
                }
            }
        }
        legal
    }

    /// A column's loose pieces, from the bottom up.
    pub fn stack(&self, column: usize) -> Vec<Piece> {
        let loose =
            (0..8).rev().map(|row| at(column, row)).filter(|it| !self.shackled.contains(it));
        loose.filter_map(|cell| self.get(cell)).collect()
    }

    fn allows(&self, swap: Move) -> bool {
        let (Some(one), Some(other)) = (self.movable(swap.from()), self.movable(swap.to())) else {
            return false;
        };
        let special = |piece| matches!(piece, Piece::Special(..) | Piece::Prism);
        let prism_and_gem = |one, other: Piece| one == Piece::Prism && other.color().is_some();
        let mut swapped = self.clone();
        swapped.set(swap.from(), other);
        swapped.set(swap.to(), one);
        special(one) && special(other)
            || prism_and_gem(one, other)
            || prism_and_gem(other, one)
            || !swapped.runs().is_empty()
    }

    fn movable(&self, cell: Cell) -> Option<Piece> {
        self.get(cell)
            .filter(|it| !matches!(it, Piece::Stone { .. }) && !self.shackled.contains(&cell))
    }

    fn get(&self, cell: Cell) -> Option<Piece> {
        self.pieces[usize::from(cell.row())][usize::from(cell.column())]
    }

    fn set(&mut self, cell: Cell, piece: Piece) {
        self.pieces[usize::from(cell.row())][usize::from(cell.column())] = Some(piece);
    }
}

fn at(column: usize, row: usize) -> Cell {
    Cell::new(column as u8, row as u8).unwrap()
}
