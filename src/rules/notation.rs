//! Cells, moves and boards as text. Reading is lenient about case and spacing.

use std::fmt;
use std::iter::Peekable;
use std::str::FromStr;

use super::{Cell, Cells, Color, Direction, Fuse, Fuses, Grid, Move, Piece, SIDE, Special};

/// Why some text is not a cell, a move or a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

/// The start of `text`, on one line, so that an error stays short whatever was typed.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let start = text.trim().chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if text.trim().chars().nth(LONGEST).is_some() { format!("{start}…") } else { start }
}

impl Color {
    const LETTERS: [char; Self::COUNT] = ['R', 'B', 'G', 'Y', 'P', 'O', 'W'];

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|it| Self::LETTERS[it.index()].eq_ignore_ascii_case(&letter))
    }
}

/// The colour's letter.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Self::LETTERS[self.index()].fmt(f)
    }
}

impl Special {
    pub(crate) fn sign(self) -> char {
        match self {
            Self::RowBlaster => '-',
            Self::ColumnBlaster => '|',
            Self::Bomb => '*',
        }
    }
}

/// The piece's token.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gem(color) => write!(f, "{color}"),
            Self::Special(color, special) => write!(f, "{color}{}", special.sign()),
            Self::Prism => f.write_str("@"),
            Self::Stone { hits: ..=1 } => f.write_str("S"),
            Self::Stone { .. } => f.write_str("S+"),
            Self::Key => f.write_str("K"),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let cell = match text.trim().as_bytes() {
            &[column, row] => {
                Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        };
        cell.ok_or_else(|| {
            NotationError(format!("`{}` is off the board (a1 to h8)", excerpt(text)))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from(), self.to())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `c3-d3`, `c3 d3` or `c3d3`, in either case.
impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        // Word processors turn a typed hyphen into a dash.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '–' | '—');
        let mut letters = text.char_indices().filter(|(_, c)| c.is_alphabetic());
        let (Some((0, _)), Some((second, _)), None) =
            (letters.next(), letters.next(), letters.next())
        else {
            return Err(NotationError(format!("`{}` is not a move such as c3-d3", excerpt(text))));
        };
        let (from, to) =
            (text[..second].trim_end_matches(is_gap).parse()?, text[second..].parse()?);
        Self::new(from, to)
            .ok_or_else(|| NotationError(format!("{from} and {to} are not neighbours")))
    }
}

const HOLE: char = '#';
const BLANK: char = '.';
const EMPTY: char = '_';
const MOSS: char = 'M';
const GUARDIAN: char = 'X';
const FUSE: char = '!';
const SHACKLE: char = '&';
const FROST: char = '~';
const THICK_FROST: char = '=';

impl Direction {
    /// That of a conveyor which runs this way.
    fn sign(self) -> char {
        match self {
            Self::Up => '^',
            Self::Down => 'v',
            Self::Left => '<',
            Self::Right => '>',
        }
    }
}

impl Grid {
    /// What stands in `cell`, then its fuse, shackle, conveyor and frost.
    pub(crate) fn token(&self, cell: Cell) -> String {
        let closed = [(self.holes, HOLE), (self.moss, MOSS), (self.guardian, GUARDIAN)];
        let vacant = closed
            .into_iter()
            .find(|(cells, _)| cells.contains(cell))
            .map_or(EMPTY, |(_, sign)| sign);
        let mut token = self.piece(cell).map_or(vacant.into(), |piece| piece.to_string());
        token.extend(self.fuses.at(cell).map(|left| format!("{FUSE}{left}")));
        token.extend(self.shackled.contains(cell).then_some(SHACKLE));
        token.extend(self.conveyors.at(cell).map(Direction::sign));
        token.extend([None, Some(FROST), Some(THICK_FROST)][usize::from(self.frost_layers(cell))]);
        token
    }

    /// The board as eight strings of tokens.
    pub(crate) fn rows(&self) -> Vec<String> {
        rows_of(|cell| self.token(cell))
    }
}

fn rows_of(token: impl Fn(Cell) -> String) -> Vec<String> {
    (0..SIDE).map(|row| Vec::from_iter(Cells::row(row).iter().map(&token)).join(" ")).collect()
}

/// A board as a file gives it: some cells fixed, and the blanks left to the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Template {
    pub grid: Grid,
    pub blanks: Cells,
}

impl Default for Template {
    fn default() -> Self {
        Self { grid: Grid::default(), blanks: Cells::ALL }
    }
}

impl FromStr for Template {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let count = lines.clone().count();
        if count != usize::from(SIDE) {
            return Err(NotationError(format!("the board needs {SIDE} rows, but has {count}")));
        }
        let mut board = Self { grid: Grid::default(), blanks: Cells::NONE };
        for (row, line) in (0..SIDE).zip(lines) {
            let fault = |cause: &str| NotationError(format!("board row {}: {cause}", row + 1));
            let mut signs = line.chars().filter(|c| !c.is_whitespace()).peekable();
            for cell in Cells::row(row).iter() {
                let short = || fault(&format!("it needs {SIDE} cells, but has {}", cell.column()));
                let first = signs.next().ok_or_else(short)?;
                board.read_token(cell, first, &mut signs).map_err(|cause| fault(&cause))?;
            }
            if signs.peek().is_some() {
                let rest = excerpt(&signs.take(100).collect::<String>());
                return Err(fault(&format!("it needs {SIDE} cells, but goes on with `{rest}`")));
            }
        }
        Ok(board)
    }
}

impl Template {
    /// The cells that are given as empty.
    pub(crate) fn empty(&self) -> Cells {
        self.grid.empty() - self.blanks
    }

    pub(crate) fn token(&self, cell: Cell) -> String {
        let vacant = if self.blanks.contains(cell) { BLANK } else { EMPTY };
        self.grid.token(cell).replace(EMPTY, &vacant.to_string())
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        rows_of(|cell| self.token(cell))
    }

    /// The same, with the tokens in columns.
    pub(crate) fn aligned_rows(&self) -> Vec<String> {
        let width = Cells::ALL.iter().map(|cell| self.token(cell).len()).fold(2, usize::max);
        let padded = rows_of(|cell| format!("{:width$}", self.token(cell)));
        padded.into_iter().map(|row| row.trim_end().into()).collect()
    }

    fn read_token(
        &mut self,
        cell: Cell,
        first: char,
        rest: &mut Peekable<impl Iterator<Item = char>>,
    ) -> Result<(), String> {
        let spot = Cells::of(cell);
        let mut follows = |sign: char| follows(rest, sign);
        let piece = match first.to_ascii_uppercase() {
            HOLE => {
                self.grid.holes |= spot;
                return Ok(());
            }
            EMPTY => return Ok(()),
            BLANK => {
                self.blanks |= spot;
                None
            }
            MOSS => {
                self.grid.moss |= spot;
                None
            }
            GUARDIAN => {
                self.grid.guardian |= spot;
                None
            }
            '@' => Some(Piece::Prism),
            'K' => Some(Piece::Key),
            'S' => Some(Piece::Stone { hits: 1 + u8::from(follows('+')) }),
            letter => {
                let unknown = || format!("`{}` at {cell} is not a token", first.escape_debug());
                let color = Color::from_letter(letter).ok_or_else(unknown)?;
                let special = Special::ALL.into_iter().find(|special| follows(special.sign()));
                Some(special.map_or(Piece::Gem(color), |special| Piece::Special(color, special)))
            }
        };
        piece.into_iter().for_each(|piece| self.grid.place(cell, piece));
        self.read_extras(cell, rest)
    }

    /// What is on or under the piece in `cell`.
    fn read_extras(
        &mut self,
        cell: Cell,
        rest: &mut Peekable<impl Iterator<Item = char>>,
    ) -> Result<(), String> {
        let spot = Cells::of(cell);
        let is_gem = (self.grid.gems() | self.blanks).contains(cell);
        if follows(rest, FUSE) {
            if !is_gem || self.grid.specials().contains(cell) {
                return Err(format!("only a plain gem can have a fuse, unlike {cell}"));
            }
            let digits = String::from_iter(
                std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).take(3),
            );
            let left = digits.parse().ok().filter(|left| Fuse::LENGTHS.contains(left));
            let most = Fuse::LENGTHS.end();
            let left = left.ok_or(format!(
                "the fuse at {cell} needs a length from 1 to {most}, as in `R!9`"
            ))?;
            if !self.grid.fuses.light(Fuse { cell, left }) {
                return Err(format!("the fuse at {cell} is over the limit of {}", Fuses::MOST));
            }
        }
        let mut follows = |sign: char| follows(rest, sign);
        if follows(SHACKLE) {
            if !is_gem {
                return Err(format!("only a gem with a colour can be shackled, unlike {cell}"));
            }
            self.grid.shackled |= spot;
        }
        self.grid.conveyors.set(cell, Direction::ALL.into_iter().find(|way| follows(way.sign())));
        if follows(THICK_FROST) {
            self.grid.thick_frost |= spot;
            self.grid.frost |= spot;
        } else if follows(FROST) {
            self.grid.frost |= spot;
        }
        Ok(())
    }
}

/// Takes `sign` if it comes next.
fn follows(rest: &mut Peekable<impl Iterator<Item = char>>, sign: char) -> bool {
    rest.next_if(|next| next.eq_ignore_ascii_case(&sign)).is_some()
}
