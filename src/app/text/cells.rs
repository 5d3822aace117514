//! The board in words: what is in a cell, and what a goal still needs.

use super::phrase::Phrase;
use crate::rules::{Cell, Cells, Color, Direction, Game, Goal, Grid, Piece};

impl Phrase {
    /// "red", for a gem.
    pub fn gem(color: Color) -> Self {
        Self::of_variant("piece", color)
    }

    /// "red row blaster"
    pub fn piece(piece: Piece) -> Self {
        match piece {
            Piece::Gem(color) => Self::gem(color),
            Piece::Special(color, special) => {
                Self::of_variant("piece", special).with("color", Self::gem(color))
            }
            Piece::Stone { hits: 1 } => "piece-stone".into(),
            Piece::Stone { .. } => "piece-hard-stone".into(),
            Piece::Prism | Piece::Key => Self::of_variant("piece", piece),
        }
    }

    pub fn direction(direction: Direction) -> Self {
        Self::of_variant("direction", direction)
    }

    /// "c3, f5"
    pub fn cells(cells: Cells) -> Self {
        Self::list(cells.iter().map(Self::verbatim))
    }

    /// What fills `cell`, if anything does.
    pub fn occupant(grid: &Grid, cell: Cell) -> Option<Self> {
        let closed = [
            (grid.holes, "piece-hole"),
            (grid.moss, "piece-moss"),
            (grid.guardian, "piece-guardian"),
        ];
        let closed = closed.into_iter().find(|(cells, _)| cells.contains(cell));
        closed.map(|(_, id)| id.into()).or(grid.piece(cell).map(Self::piece))
    }

    /// What is on the piece in `cell`, and under it.
    pub fn trappings(grid: &Grid, cell: Cell) -> impl Iterator<Item = Self> + use<> {
        let fuse = |left| Self::new("cell-fuse").with("left", u32::from(left));
        let conveyor = |way| Self::new("cell-conveyor").with("direction", Self::direction(way));
        let frost = match grid.frost_layers(cell) {
            0 => None,
            1 => Some("cell-frost".into()),
            _ => Some("cell-thick-frost".into()),
        };
        let shackle = grid.shackled.contains(cell).then(|| "cell-shackled".into());
        [grid.fuses.at(cell).map(fuse), shackle, frost, grid.conveyors.at(cell).map(conveyor)]
            .into_iter()
            .flatten()
    }

    /// The same as [`Self::task`], with the colour that its picture would show.
    pub fn goal(goal: Goal) -> Self {
        match goal {
            Goal::Collect(color, _) => Self::new("dial-collect").with("color", Self::color(color)),
            _ => Self::task(goal),
        }
    }

    /// "Clear the frost: 6 to go"
    pub fn progress(game: &Game, goal: Goal) -> Self {
        let (left, task) = (game.remaining(goal), Self::task(goal));
        let progress = match (goal, left) {
            (Goal::Collect(color, _), 0) => {
                Self::new("say-collect-done").with("color", Self::color(color))
            }
            (Goal::Collect(color, _), _) => {
                Self::new("say-collect-left").with("color", Self::color(color))
            }
            (_, 0) => Self::new("say-goal-done").with("task", task),
            (Goal::Score(_), _) => "say-points-left".into(),
            (Goal::Pieces, _) => Self::new("pieces-left").with("pieces", left),
            _ => Self::new("say-goal-left").with("task", task),
        };
        progress.with("left", left)
    }
}
