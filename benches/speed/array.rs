//! The baseline: Classic with five colours, written the plain way on a two-dimensional array.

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

fn places() -> impl Iterator<Item = Place> {
    (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| Place { row, column }))
}

impl Board {
    fn swap(&mut self, [one, other]: [Place; 2]) {
        let lifted = self.gems[one.row][one.column];
        self.gems[one.row][one.column] = self.gems[other.row][other.column];
        self.gems[other.row][other.column] = lifted;
    }

    /// The whole board is scanned, as most match-3 games do it.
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

    fn legal_moves(&mut self) -> Vec<[Place; 2]> {
        let neighbours = places().flat_map(|from| {
            [Place { row: from.row + 1, ..from }, Place { column: from.column + 1, ..from }]
                .map(|to| [from, to])
        });
        let makes_a_run = |&pair: &[Place; 2]| {
            self.swap(pair);
            let found = self.runs().as_flattened().contains(&true);
            self.swap(pair);
            found
        };
        neighbours.filter(|[_, to]| to.row < SIDE && to.column < SIDE).filter(makes_a_run).collect()
    }

    /// Returns the cascade's points.
    fn settle(&mut self) -> u64 {
        let mut points = 0;
        for chain in 1.. {
            let runs = self.runs();
            let mut cleared = 0;
            for Place { row, column } in places().filter(|it| runs[it.row][it.column]) {
                (0..row)
                    .rev()
                    .for_each(|above| self.gems[above + 1][column] = self.gems[above][column]);
                self.gems[0][column] = self.dice.random_range(0..COLORS);
                cleared += 1;
            }
            if cleared == 0 {
                break;
            }
            points += 10 * chain * cleared;
        }
        points
    }

    fn deal(&mut self) {
        self.gems.as_flattened_mut().fill_with(|| self.dice.random_range(0..COLORS));
        self.settle();
    }
}

/// The score of a game of random legal moves.
pub fn play(seed: u64, moves: u32) -> u64 {
    let mut board =
        Board { gems: [[0; SIDE]; SIDE], dice: Xoshiro256PlusPlus::seed_from_u64(seed) };
    board.deal();
    let mut score = 0;
    for _ in 0..moves {
        let mut legal = board.legal_moves();
        while legal.is_empty() {
            board.deal();
            legal = board.legal_moves();
        }
        let choice = legal[board.dice.random_range(0..legal.len())];
        board.swap(choice);
        score += board.settle();
    }
    score
}
