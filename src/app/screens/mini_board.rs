//! A small, still board with one move marked on it.

use bevy::prelude::*;

use crate::app::ui::{Arrange, Ui, palette};
use crate::app::view::{Picture, Shape};
use crate::rules::{Cell, Cells, Grid, Move, SIDE};

/// In interface units.
const CELL: f32 = 31.0;

fn area(cell: Cell) -> Rect {
    let corner = Vec2::new(cell.column().into(), cell.row().into()) * CELL;
    Rect::from_corners(corner, corner + CELL)
}

pub(super) fn mini_board(ui: &mut Ui, parent: Entity, grid: &Grid, swap: Move, color: Color) {
    let side = CELL * f32::from(SIDE);
    let board = ui.node(parent, Node::default()).width(side).height(side).id();
    for cell in (!grid.holes).iter() {
        let shade = palette::CELLS[usize::from(!Cells::EVEN.contains(cell))];
        ui.block(board, shade, 4.0).at(area(cell).inflate(-0.5));
        let frost = Some(grid.frost_layers(cell))
            .filter(|&layers| layers > 0)
            .map(|layers| Picture::Frost { layers });
        for picture in frost.into_iter().chain(Picture::at(grid, cell)) {
            ui.picture(board, picture, CELL).at(area(cell));
        }
    }
    let (from, to) = (area(swap.from()), area(swap.to()));
    ui.block(board, Color::NONE, 6.0).at(from.union(to)).with(Outline::new(px(3), px(0), color));
    let pointing =
        UiTransform::from_rotation(Rot2::radians((to.center() - from.center()).to_angle()));
    let between = Rect::from_center_size(from.union(to).center(), Vec2::splat(CELL));
    ui.picture(board, Picture::Shape(Shape::Arrow), CELL).at(between).with(pointing);
}
