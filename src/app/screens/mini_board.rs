//! Small, still boards.

use bevy::prelude::*;

use crate::app::art::{Blocker, Picture, Temper, palette};
use crate::app::ui::{NodeExt, block, covering};
use crate::rules::{Cell, Cells, Direction, Game, Grid, SIDE, Weapon};

/// A small shape is not blown up to fill more cells than this.
const FEWEST_CELLS: f32 = 4.0;

/// The whole board, with all but the `marked` cells dimmed if there are any. It fills its parent,
/// which is square.
pub(super) fn mini_board(game: &Game, marked: Cells) -> impl Bundle + use<> {
    drawn(
        *game.grid(),
        game.weapon(),
        marked,
        Rect::from_corners(Vec2::ZERO, Vec2::splat(SIDE.into())),
        palette::CELLS,
    )
}

/// The same, as near as shows the board's shape.
pub(super) fn thumbnail(grid: Grid, weapon: Weapon) -> impl Bundle {
    let shape = area_of(!grid.holes).unwrap_or_default();
    let side = shape.size().max_element().max(FEWEST_CELLS);
    drawn(
        grid,
        weapon,
        Cells::NONE,
        Rect::from_center_size(shape.center(), Vec2::splat(side)),
        palette::PALE_CELLS,
    )
}

/// In cells, with `y` down.
pub(super) fn area(cell: Cell) -> Rect {
    let corner = Vec2::new(cell.column().into(), cell.row().into());
    Rect::from_corners(corner, corner + 1.0)
}

/// `view` is in cells.
fn drawn(grid: Grid, weapon: Weapon, marked: Cells, view: Rect, shades: [Color; 2]) -> impl Bundle {
    let at = move |area: Rect| {
        let area = Rect::from_corners(area.min - view.min, area.max - view.min);
        Node::default().on_grid(area, view.size())
    };
    let draw = move |board: &mut ChildSpawner| {
        for cell in (!grid.holes).iter() {
            let shade = shades[usize::from(!Cells::EVEN.contains(cell))];
            board.spawn((
                block(shade, 3.0, at(area(cell))),
                Pickable::IGNORE,
                contents(&grid, cell, None),
            ));
        }
        if let Some(square) = area_of(grid.guardian) {
            board.spawn((at(square), Pickable::IGNORE, children![guardian(weapon)]));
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

pub(super) fn area_of(cells: Cells) -> Option<Rect> {
    cells.iter().map(area).reduce(|all, cell| all.union(cell))
}

pub(super) fn guardian(weapon: Weapon) -> impl Bundle {
    covering(Picture::Guardian(weapon, Temper::Calm), default())
}

/// Turns a picture that is drawn going right.
pub(super) fn facing(way: Direction) -> UiTransform {
    UiTransform::from_rotation(Rot2::radians(-way.angle()))
}

/// The pictures of all that is in `cell`, as its node's children. `stand_in` is for a cell that has
/// no piece.
pub(super) fn contents(grid: &Grid, cell: Cell, stand_in: Option<Blocker>) -> impl Bundle + use<> {
    let upright = |picture| (picture, UiTransform::IDENTITY);
    let blocker = |blocker| upright(Picture::Blocker(blocker));
    let (belt, layers) = (grid.conveyors.at(cell), grid.frost_layers(cell));
    let arrow = |way: Direction| {
        let ahead = way.step() * 36.0;
        let translation = Val2::percent(ahead.x, -ahead.y);
        (
            Picture::Blocker(Blocker::ConveyorArrow),
            UiTransform { translation, scale: Vec2::splat(0.8), ..facing(way) },
        )
    };
    let moss_size = UiTransform::from_scale(Vec2::splat(Blocker::moss_size(grid, cell)));
    let pictures = [
        belt.map(|way| (Picture::Blocker(Blocker::Conveyor), facing(way))),
        (layers > 0).then(|| upright(Picture::Frost { layers })),
        grid.moss.contains(cell).then(|| (Picture::Blocker(Blocker::moss_at(cell)), moss_size)),
        grid.piece(cell).map(Picture::Piece).map(upright).or(stand_in.map(blocker)),
        grid.shackled.contains(cell).then(|| upright(Picture::Shackle)),
        belt.map(arrow),
        grid.fuses.at(cell).map(|left| blocker(Blocker::fuse(left))),
    ];
    let layer = |(picture, turn)| (covering(picture, default()), turn);
    Children::spawn(SpawnIter(pictures.into_iter().flatten().map(layer)))
}
