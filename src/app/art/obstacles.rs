//! The art of the obstacles that act, and of what they threaten.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::rules::{Cell, Direction, Grid};

/// One cell's worth. Any that has a direction is drawn going right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blocker {
    Moss1,
    Moss2,
    Moss3,
    /// Over the gem that the moss takes next.
    Sprout,
    /// Over a gem, with a plate for its count.
    Fuse,
    FuseUrgent,
    Conveyor,
    ConveyorArrow,
    ConveyorEnd,
    /// Over a gem that the guardian aims at.
    Target,
    /// Behind the moves until the guardian's strike.
    Dial,
    /// In the editor: a gem that the deal chooses, and a hole.
    Blank,
    Hole,
}

impl Blocker {
    /// The middle of a fuse's plate and the tip of its wick, from the cell's middle with `y` up.
    pub const FUSE_PLATE: Vec2 = Vec2::new(26.0 / 128.0, -28.0 / 128.0);
    pub const FUSE_TIP: Vec2 = Vec2::new(40.0 / 128.0, 48.0 / 128.0);

    /// No two neighbours are alike.
    pub fn moss_at(cell: Cell) -> Self {
        [Self::Moss1, Self::Moss2, Self::Moss3][usize::from(cell.column() + 2 * cell.row()) % 3]
    }

    /// How much of `cell` its moss covers. It leaves a rim of any frost in sight.
    pub fn moss_size(grid: &Grid, cell: Cell) -> f32 {
        if grid.frost.contains(cell) { 0.74 } else { 1.0 }
    }

    pub fn fuse(left: u8) -> Self {
        if left <= crate::rules::Fuse::URGENT { Self::FuseUrgent } else { Self::Fuse }
    }
}

/// A guardian's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Temper {
    Calm,
    /// It strikes after this move.
    Angry,
    Hurt,
}

impl Direction {
    /// In radians, anticlockwise from the right.
    pub(crate) fn angle(self) -> f32 {
        match self {
            Self::Right => 0.0,
            Self::Up => FRAC_PI_2,
            Self::Left => PI,
            Self::Down => -FRAC_PI_2,
        }
    }

    /// One cell this way, with `y` up.
    pub(crate) fn step(self) -> Vec2 {
        Vec2::from_angle(self.angle()).round()
    }
}
