//! A small, still board with one move marked on it.

use bevy::prelude::*;

use crate::app::art::{Picture, Shape, palette};
use crate::app::ui::{NodeExt, block, picture};
use crate::rules::{Cell, Cells, Grid, Move, SIDE};

/// In interface units.
const CELL: f32 = 31.0;

fn area(cell: Cell) -> Rect {
    let corner = Vec2::new(cell.column().into(), cell.row().into()) * CELL;
    Rect::from_corners(corner, corner + CELL)
}

pub(super) fn mini_board(grid: Grid, swap: Move, color: Color) -> impl Bundle {
    let at = |area| Node::default().at(area);
    let draw = move |board: &mut ChildSpawner| {
        for cell in (!grid.holes).iter() {
            let shade = palette::CELLS[usize::from(!Cells::EVEN.contains(cell))];
            board.spawn(block(shade, 4.0, at(area(cell).inflate(-0.5))));
            let layers = grid.frost_layers(cell);
            let frost = (layers > 0).then_some(Picture::Frost { layers });
            for layer in frost.into_iter().chain(Picture::at(&grid, cell)) {
                board.spawn((picture(layer, CELL), at(area(cell))));
            }
        }
        let (from, to) = (area(swap.from()), area(swap.to()));
        board.spawn((
            block(Color::NONE, 6.0, at(from.union(to))),
            Outline::new(px(3), px(0), color),
        ));
        let heading = Rot2::radians((to.center() - from.center()).to_angle());
        let between = Rect::from_center_size(from.union(to).center(), Vec2::splat(CELL));
        board.spawn((
            picture(Picture::Shape(Shape::Arrow), CELL),
            at(between),
            UiTransform::from_rotation(heading),
        ));
    };
    let side = CELL * f32::from(SIDE);
    (Node::default().width(side).height(side), Children::spawn(SpawnWith(draw)))
}
