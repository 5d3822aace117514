//! A small, still board, with a move or some cells marked on it.

use bevy::prelude::*;

use crate::app::art::{Picture, Shape, palette};
use crate::app::ui::{NodeExt, block, covering};
use crate::rules::{Cell, Cells, Grid, Move, SIDE};

pub(super) enum Marks {
    /// A move, and the colour in which it is marked.
    Move(Move, Color),
    /// The others are dimmed.
    Cells(Cells),
}

/// It fills its parent, which is square.
pub(super) fn mini_board(grid: Grid, marks: Marks) -> impl Bundle {
    let area = |cell: Cell| {
        let corner = Vec2::new(cell.column().into(), cell.row().into());
        Rect::from_corners(corner, corner + 1.0)
    };
    let at = |area| Node::default().on_grid(area, Vec2::splat(SIDE.into()));
    let draw = move |board: &mut ChildSpawner| {
        for cell in (!grid.holes).iter() {
            let shade = palette::CELLS[usize::from(!Cells::EVEN.contains(cell))];
            board.spawn(block(shade, 4.0, at(area(cell).inflate(-0.02))));
            let layers = grid.frost_layers(cell);
            let frost = (layers > 0).then_some(Picture::Frost { layers });
            for layer in frost.into_iter().chain(Picture::at(&grid, cell)) {
                board.spawn((at(area(cell)), children![covering(layer, default())]));
            }
        }
        let outlined =
            |area, color| (block(Color::NONE, 6.0, at(area)), Outline::new(px(2.5), px(0), color));
        let (swap, color) = match marks {
            Marks::Move(swap, color) => (swap, color),
            Marks::Cells(cells) => {
                for other in (!grid.holes - cells).iter().filter(|_| !cells.is_empty()) {
                    board.spawn(block(palette::SHADE.with_alpha(0.8), 4.0, at(area(other))));
                }
                let marked = |cell| outlined(area(cell).inflate(-0.06), palette::GOLD);
                return cells.iter().for_each(|cell| _ = board.spawn(marked(cell)));
            }
        };
        let (from, to) = (area(swap.from()), area(swap.to()));
        board.spawn(outlined(from.union(to), color));
        let heading = Rot2::radians((to.center() - from.center()).to_angle());
        let between = Rect::from_center_size(from.union(to).center(), Vec2::ONE);
        board.spawn((
            children![covering(Picture::Shape(Shape::Arrow), default())],
            at(between),
            UiTransform::from_rotation(heading),
        ));
    };
    (
        Node { width: percent(100), height: percent(100), ..default() },
        Children::spawn(SpawnWith(draw)),
    )
}
