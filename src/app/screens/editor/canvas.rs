//! The editor's board. Like the game's, it reads the pointer's events in order, so that a quick
//! stroke misses no cell.

use bevy::input_focus::{AutoFocus, FocusCause, InputFocus, IsFocused, IsFocusedHelper};
use bevy::prelude::*;
use bevy::ui_widgets::observe;

use super::FollowsDraft;
use super::areas::{Areas, placed};
use crate::app::art::{Blocker, Picture, Shape, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::input::{BoardCursor, FocusedIntent, HasCells, Intent, Shortcut};
use crate::app::layout::{Layout, ScreenPan};
use crate::app::screens::mini_board::{area, area_of, contents, facing, guardian};
use crate::app::session::{Editing, Revise};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, NodeExt, Plate, Responsive, TextStyle, block, column, covering, line,
};
use crate::app::workarounds::BarePointer;
use crate::editor::{Brush, Edit, Pen, Rating};
use crate::rules::{Cell, Cells, Direction, Move, SIDE, Weapon};

/// From the plate's edge to the cells, in interface units.
const RIM: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    let is_editing = || in_state(Screen::Editor);
    app.add_systems(Update, follow_pointer.in_set(FrameSystems::Input).run_if(is_editing()))
        .add_systems(Update, (dress_cells, mark_cells).in_set(FollowsDraft))
        .add_systems(Update, show_cursor.in_set(FrameSystems::View).run_if(is_editing()));
}

#[derive(Component)]
#[require(HasCells)]
struct Canvas {
    /// The cell under the pointer.
    hovered: Option<Cell>,
}

/// A cell's node, and the token that it shows.
#[derive(Component)]
struct Square(Cell, String);

/// Holds the guardian and the marks, which lie over the cells.
#[derive(Component)]
struct Overlay;

#[derive(Component)]
struct Cursor;

fn on_board(area: Rect) -> Node {
    column().on_grid(area, Vec2::splat(SIDE.into()))
}

pub(super) fn canvas() -> impl Bundle {
    let squares = Cells::ALL
        .iter()
        .map(|cell| (Square(cell, String::new()), block(Color::NONE, 4.0, on_board(area(cell)))));
    let whole = on_board(area_of(Cells::ALL).unwrap_or_default());
    let cursor = (Cursor, Node::default(), Outline::new(px(2.5), px(-2), palette::BOARD_CURSOR));
    let cells = (
        (Canvas { hovered: None }, AutoFocus, observe(follow_keys)),
        AccessibleName("board".into()),
        Responsive::new(|layout| {
            let side = Areas::of(layout).canvas.width() - 2.0 * RIM;
            Node::default().width(side).height(side)
        }),
        Children::spawn((
            SpawnIter(Vec::from_iter(squares).into_iter()),
            Spawn((Overlay, whole)),
            Spawn(cursor),
        )),
    );
    (Plate, placed(column(), |areas| areas.canvas), children![cells])
}

fn paint(commands: &mut Commands, pen: Pen, cell: Cell, from: Option<Cell>) {
    commands.trigger(Revise::Edit(Edit::Paint { pen, cell, from }));
    commands.trigger(Sound(Effect::Paint));
}

#[derive(Default)]
struct Stroke {
    /// In physical pixels.
    position: Option<Vec2>,
    is_down: bool,
    /// The cell that it painted last.
    last: Option<Cell>,
}

/// The neighbour of `from` that leads toward `to`.
fn toward(from: Cell, to: Cell) -> Option<Cell> {
    let distance = |it: &Cell| area(*it).min.distance_squared(area(to).min) as u32;
    Direction::ALL
        .into_iter()
        .filter_map(|way| from.neighbor(way))
        .min_by_key(distance)
        .filter(|_| from != to)
}

fn follow_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BarePointer>,
    mut stroke: Local<Stroke>,
    mut cursor: ResMut<BoardCursor>,
    mut focus: ResMut<InputFocus>,
    canvas: Single<(Entity, &mut Canvas)>,
    editing: Res<Editing>,
    layout: Res<Layout>,
    pan: Res<ScreenPan>,
) {
    let (entity, mut canvas) = canvas.into_inner();
    let cells = Areas::of(&layout).canvas.inflate(-RIM);
    let cell_at = |position: Vec2| {
        let place = (((position + pan.0) / layout.unit - cells.min) / cells.size()
            * f32::from(SIDE))
        .floor()
        .as_ivec2();
        Cell::new(place.x.try_into().ok()?, place.y.try_into().ok()?)
    };
    // The press or release that led to this screen may not have been seen.
    if canvas.is_added() {
        stroke.is_down = false;
        pointer.clear();
    }
    for &event in pointer.read() {
        match event {
            BarePointer::Moved(position) => stroke.position = Some(position),
            BarePointer::Left => stroke.position = None,
            BarePointer::Pressed | BarePointer::Released => {
                let is_on_board = stroke.position.and_then(cell_at).is_some();
                (stroke.is_down, stroke.last) =
                    (event == BarePointer::Pressed && is_on_board, None);
            }
        }
        canvas.hovered = stroke.position.and_then(cell_at);
        let Some(cell) = canvas.hovered.filter(|_| stroke.is_down) else { continue };
        cursor.0 = cell;
        focus.set(entity, FocusCause::Pressed);
        while let Some(next) = stroke.last.map_or(Some(cell), |last| toward(last, cell)) {
            paint(&mut commands, editing.pen, next, stroke.last.replace(next));
        }
    }
}

fn follow_keys(
    mut event: On<FocusedIntent>,
    mut commands: Commands,
    mut cursor: ResMut<BoardCursor>,
    editing: Res<Editing>,
) {
    match event.intent {
        // Past the board's edge, the focus moves on to the buttons.
        Intent::Navigate(way) if let Some(next) = cursor.0.neighbor(way) => cursor.0 = next,
        Intent::Confirm => paint(&mut commands, editing.pen, cursor.0, None),
        Intent::Shortcut(Shortcut::Erase) => {
            paint(&mut commands, editing.pen.with_brush(Brush::Erase), cursor.0, None)
        }
        _ => return,
    }
    event.propagate(false);
}

fn dress_cells(
    mut commands: Commands,
    mut squares: Query<(Entity, &mut Square, &mut BackgroundColor)>,
    editing: Res<Editing>,
) {
    let (board, _) = editing.shown();
    for (entity, mut square, mut fill) in &mut squares {
        let (cell, token) = (square.0, board.token(square.0));
        if std::mem::replace(&mut square.1, token) == square.1 {
            continue;
        }
        let is_hole = board.grid.holes.contains(cell);
        let shade = palette::CELLS[usize::from(!Cells::EVEN.contains(cell))];
        fill.0 = if is_hole { Color::NONE } else { shade };
        let blank = board.blanks.contains(cell).then_some(Blocker::Blank);
        let stand_in = blank.or(is_hole.then_some(Blocker::Hole));
        let mut square = commands.entity(entity);
        square.despawn_children().insert(contents(&board.grid, cell, stand_in));
        if let Some(left) = board.grid.fuses.at(cell) {
            let plate = Rect::from_center_size(
                0.5 + Blocker::FUSE_PLATE * Vec2::new(1.0, -1.0),
                Vec2::splat(0.5),
            );
            square.with_child((
                column().on_grid(plate, Vec2::ONE),
                children![line(Phrase::number(left), TextStyle::TINY)],
            ));
        }
    }
}

/// All that the overlay shows.
#[derive(Clone, Copy, PartialEq)]
struct Marks {
    overlay: Entity,
    guardian: Cells,
    weapon: Weapon,
    blamed: Cells,
    next_move: Option<Move>,
}

fn mark_cells(
    mut commands: Commands,
    overlay: Single<Entity, With<Overlay>>,
    editing: Res<Editing>,
    mut last: Local<Option<Marks>>,
) {
    let ((board, next_move), weapon) = (editing.shown(), editing.draft.setup().weapon());
    let blamed = editing.fresh_rating().map_or(Cells::NONE, Rating::blamed);
    let marks =
        Marks { overlay: *overlay, guardian: board.grid.guardian, weapon, blamed, next_move };
    if last.replace(marks) == Some(marks) {
        return;
    }
    let frame = |area: Rect, fill: Color, edge: Color| {
        (block(fill, 6.0, on_board(area.inflate(-0.07))), Outline::new(px(2.5), px(0), edge))
    };
    commands.entity(*overlay).despawn_children().with_children(|overlay| {
        if let Some(square) = area_of(board.grid.guardian) {
            overlay.spawn((on_board(square), children![guardian(weapon)]));
        }
        blamed.iter().for_each(|cell| {
            _ = overlay.spawn(frame(
                area(cell),
                palette::GAUGE_URGENT.with_alpha(0.2),
                palette::TEXT,
            ))
        });
        if let Some((swap, way)) =
            next_move.and_then(|it| Some((it, Direction::between(it.from(), it.to())?)))
        {
            let both = area(swap.from()).union(area(swap.to()));
            overlay.spawn(frame(both, Color::NONE, palette::GOLD));
            let arrow = (covering(Picture::Shape(Shape::Arrow), default()), facing(way));
            overlay.spawn((
                on_board(Rect::from_center_size(both.center(), Vec2::splat(0.7))),
                children![arrow],
            ));
        }
    });
}

fn show_cursor(
    mut node: Single<&mut Node, With<Cursor>>,
    canvas: Single<(Entity, &Canvas)>,
    cursor: Res<BoardCursor>,
    focus: IsFocusedHelper,
) {
    let cell = if focus.is_focus_visible(canvas.0) { Some(cursor.0) } else { canvas.1.hovered };
    let border_radius = BorderRadius::all(px(6));
    node.set_if_neq(Node {
        border_radius,
        ..on_board(area(cell.unwrap_or(cursor.0))).shown_if(cell.is_some())
    });
}
