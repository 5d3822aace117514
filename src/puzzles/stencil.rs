//! The pictures that puzzles are composed to look like. `assets/stencils.txt` has their notation.

use crate::rules::{Cell, Cells, Color, Grid, Piece, SIDE, Special};

const STENCILS: &str = include_str!("../../assets/stencils.txt");

#[derive(Clone)]
pub(super) struct Stencil {
    #[cfg_attr(not(feature = "measure"), allow(dead_code, reason = "a daily puzzle has none"))]
    pub name: &'static str,
    pub par: u8,
    /// The holes, stones and prisms.
    fixed: Grid,
    pub gems: Vec<Gem>,
}

/// A gem whose colour the composer chooses.
#[derive(Clone, Copy)]
pub(super) struct Gem {
    cell: Cell,
    special: Option<Special>,
    /// A special has none.
    pub ideal: Option<Color>,
    /// Its mirror image among the gems, in a symmetric picture.
    pub twin: Option<usize>,
}

impl Stencil {
    pub fn all() -> impl Iterator<Item = Self> {
        let lines = Vec::from_iter(STENCILS.lines().filter(|line| !line.starts_with(';')));
        Vec::from_iter(lines.split(|line| line.is_empty()).filter_map(Self::read)).into_iter()
    }

    /// The picture goes in the middle of the board.
    fn read(lines: &[&'static str]) -> Option<Self> {
        let (heading, rows) = lines.split_first()?;
        let (name, par) = heading.split_once(": ")?;
        let width = rows.first()?.len() as u8;
        let (left, top) = (SIDE.checked_sub(width)? / 2, SIDE.checked_sub(rows.len() as u8)? / 2);
        let mut stencil =
            Self { name, par: par.parse().ok()?, fixed: Grid::default(), gems: Vec::new() };
        stencil.fixed.holes = Cells::ALL;
        for (row, signs) in (top..).zip(rows) {
            for (column, sign) in (left..).zip(signs.chars()).filter(|&(_, sign)| sign != '.') {
                stencil.add(Cell::new(column, row)?, sign)?;
            }
        }
        let is_symmetric = rows.iter().all(|row| {
            let holes = row.chars().map(|sign| matches!(sign, '.' | '_'));
            holes.clone().eq(holes.rev())
        });
        let cells = Vec::from_iter(stencil.gems.iter().map(|gem| gem.cell));
        for gem in stencil.gems.iter_mut().filter(|_| is_symmetric) {
            let opposite = Cell::new(2 * left + width - 1 - gem.cell.column(), gem.cell.row());
            gem.twin = cells.iter().position(|&cell| Some(cell) == opposite);
        }
        Some(stencil)
    }

    fn add(&mut self, cell: Cell, sign: char) -> Option<()> {
        self.fixed.holes -= Cells::of(cell);
        match sign {
            '_' => {}
            '@' => self.fixed.place(cell, Piece::Prism),
            's' => self.fixed.place(cell, Piece::Stone { hits: 1 }),
            'S' => self.fixed.place(cell, Piece::Stone { hits: 2 }),
            _ => {
                let special = Special::ALL.into_iter().find(|special| special.sign() == sign);
                let ideal = if special.is_some() { None } else { Some(Color::from_letter(sign)?) };
                self.gems.push(Gem { cell, special, ideal, twin: None });
            }
        }
        Some(())
    }

    /// The board, with one of `colors` for each gem.
    pub fn painted(&self, colors: &[Color]) -> Grid {
        let mut grid = self.fixed;
        for (gem, &color) in self.gems.iter().zip(colors) {
            grid.place(
                gem.cell,
                gem.special.map_or(Piece::Gem(color), |it| Piece::Special(color, it)),
            );
        }
        grid
    }

    /// The same picture, with each colour `steps` further on among the seven.
    pub fn recolored(mut self, steps: usize) -> Self {
        for color in self.gems.iter_mut().filter_map(|gem| gem.ideal.as_mut()) {
            *color = Color::ALL[(color.index() + steps) % Color::COUNT];
        }
        self
    }
}
