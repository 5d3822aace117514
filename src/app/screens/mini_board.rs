//! Small, still boards.

use bevy::prelude::*;

use crate::app::art::{Picture, palette};
use crate::app::ui::{NodeExt, block, covering};
use crate::rules::{Cell, Cells, Grid, SIDE};

/// A small shape is not blown up to fill more cells than this.
const FEWEST_CELLS: f32 = 4.0;

/// The whole board, with all but the `marked` cells dimmed if there are any. It fills its parent,
/// which is square.
pub(super) fn mini_board(grid: Grid, marked: Cells) -> impl Bundle {
    drawn(grid, marked, Rect::from_corners(Vec2::ZERO, Vec2::splat(SIDE.into())), palette::CELLS)
}

/// The same, as near as shows the board's shape.
pub(super) fn thumbnail(grid: Grid) -> impl Bundle {
    let shape =
        (!grid.holes).iter().map(area).reduce(|all, cell| all.union(cell)).unwrap_or_default();
    let side = shape.size().max_element().max(FEWEST_CELLS);
    drawn(
        grid,
        Cells::NONE,
        Rect::from_center_size(shape.center(), Vec2::splat(side)),
        palette::PALE_CELLS,
    )
}

fn area(cell: Cell) -> Rect {
    let corner = Vec2::new(cell.column().into(), cell.row().into());
    Rect::from_corners(corner, corner + 1.0)
}

/// `view` is in cells.
fn drawn(grid: Grid, marked: Cells, view: Rect, shades: [Color; 2]) -> impl Bundle {
    let at = move |area: Rect| {
        let area = Rect::from_corners(area.min - view.min, area.max - view.min);
        Node::default().on_grid(area, view.size())
    };
    let draw = move |board: &mut ChildSpawner| {
        for cell in (!grid.holes).iter() {
            let shade = shades[usize::from(!Cells::EVEN.contains(cell))];
            let mut square = board.spawn((block(shade, 3.0, at(area(cell))), Pickable::IGNORE));
            let layers = grid.frost_layers(cell);
            let frost = (layers > 0).then_some(Picture::Frost { layers });
            for layer in frost.into_iter().chain(Picture::at(&grid, cell)) {
                square.with_child(covering(layer, default()));
            }
        }
        for other in (!grid.holes - marked).iter().filter(|_| !marked.is_empty()) {
            board.spawn(block(palette::SHADE.with_alpha(0.8), 3.0, at(area(other))));
        }
        for cell in marked.iter() {
            board.spawn((
                block(Color::NONE, 6.0, at(area(cell).inflate(-0.06))),
                Outline::new(px(2.5), px(0), palette::GOLD),
            ));
        }
    };
    (
        Node { width: percent(100), height: percent(100), ..default() },
        Pickable::IGNORE,
        Children::spawn(SpawnWith(draw)),
    )
}
