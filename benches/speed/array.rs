//! The baseline: Classic with five colours, written with care on a plain two-dimensional array.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SIDE: usize = 8;
const COLORS: u8 = 5;

#[derive(Clone, Copy)]
struct Place {
    row: usize,
    column: usize,
}

struct Board {
    gems: [[u8; SIDE]; SIDE],
    dice: Xoshiro256PlusPlus,
}

/// Whether the gem at `index` of a line is one of three alike.
fn in_run(index: usize, line: impl Fn(usize) -> u8) -> bool {
    let color = line(index);
    let alike = |other: usize| other < SIDE && line(other) == color;
    if alike(index.wrapping_sub(1)) {
        alike(index.wrapping_sub(2)) || alike(index + 1)
    } else {
        alike(index + 1) && alike(index + 2)
    }
}

impl Board {
    fn swap(&mut self, [one, other]: [Place; 2]) {
        let lifted = self.gems[one.row][one.column];
        self.gems[one.row][one.column] = self.gems[other.row][other.column];
        self.gems[other.row][other.column] = lifted;
    }

    fn has_run_through(&self, Place { row, column }: Place) -> bool {
        in_run(column, |column| self.gems[row][column]) || in_run(row, |row| self.gems[row][column])
    }

    /// A settled board has no run, so a swap can only make one through its own two cells.
    fn is_legal(&mut self, pair: [Place; 2]) -> bool {
        self.swap(pair);
        let legal = self.has_run_through(pair[0]) || self.has_run_through(pair[1]);
        self.swap(pair);
        legal
    }

    /// Fills the caller's list, so that a move allocates nothing.
    fn list_legal_moves(&mut self, legal: &mut Vec<[Place; 2]>) {
        legal.clear();
        for row in 0..SIDE {
            for column in 0..SIDE {
                let from = Place { row, column };
                for to in [Place { row: row + 1, column }, Place { row, column: column + 1 }] {
                    if to.row < SIDE && to.column < SIDE && self.is_legal([from, to]) {
                        legal.push([from, to]);
                    }
                }
            }
        }
    }

    /// Marks every gem that is in a run. A cascade can make one anywhere.
    fn runs(&self) -> [[bool; SIDE]; SIDE] {
        let (gems, mut runs) = (&self.gems, [[false; SIDE]; SIDE]);
        for line in 0..SIDE {
            for start in 0..SIDE - 2 {
                if (1..3).all(|step| gems[line][start + step] == gems[line][start]) {
                    (0..3).for_each(|step| runs[line][start + step] = true);
                }
                if (1..3).all(|step| gems[start + step][line] == gems[start][line]) {
                    (0..3).for_each(|step| runs[start + step][line] = true);
                }
            }
        }
        runs
    }

    /// Returns the cascade's points.
    fn settle(&mut self) -> u64 {
        let mut points = 0;
        for chain in 1.. {
            let runs = self.runs();
            if runs == [[false; SIDE]; SIDE] {
                break;
            }
            for (row, marks) in runs.iter().enumerate() {
                for column in (0..SIDE).filter(|&column| marks[column]) {
                    for above in (0..row).rev() {
                        self.gems[above + 1][column] = self.gems[above][column];
                    }
                    self.gems[0][column] = self.dice.random_range(0..COLORS);
                    points += 10 * chain;
                }
            }
        }
        points
    }

    /// Draws each gem again until it is in no run.
    fn deal(&mut self) {
        self.gems = [[COLORS; SIDE]; SIDE];
        for row in 0..SIDE {
            for column in 0..SIDE {
                loop {
                    self.gems[row][column] = self.dice.random_range(0..COLORS);
                    if !self.has_run_through(Place { row, column }) {
                        break;
                    }
                }
            }
        }
    }
}

/// The score of a game of random legal moves.
pub fn play(seed: u64, moves: u32) -> u64 {
    let mut board =
        Board { gems: [[0; SIDE]; SIDE], dice: Xoshiro256PlusPlus::seed_from_u64(seed) };
    board.deal();
    let (mut score, mut legal) = (0, Vec::with_capacity(2 * SIDE * SIDE));
    for _ in 0..moves {
        board.list_legal_moves(&mut legal);
        while legal.is_empty() {
            board.deal();
            board.list_legal_moves(&mut legal);
        }
        let choice = legal[board.dice.random_range(0..legal.len())];
        board.swap(choice);
        score += board.settle();
    }
    score
}
