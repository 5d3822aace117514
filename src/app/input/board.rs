//! Turns clicks, drags and keys on the board into the gestures that the stages take.
//!
//! The board does not use picking, which sees one place a frame. A quick player makes both clicks
//! of a move within one slow frame, and they must count in order.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::{DeviceUse, FocusedIntent, Intent, Shortcut};
use crate::app::layout::{Layout, ScreenPan};
use crate::app::session::requests::{Situation, SkipFinale};
use crate::app::stages::{Board, Gesture, Selection};
use crate::app::state::{Device, FrameSystems};
use crate::app::workarounds::BarePointer;
use crate::rules::{Cell, Direction, SIDE};

/// How far a pressed gem is pulled before it swaps, in cells.
const PULL_DISTANCE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCursor>()
        .init_resource::<HoveredCell>()
        .init_resource::<Pull>()
        .add_observer(follow_keys)
        .add_systems(Update, follow_pointer.in_set(FrameSystems::Input));
}

/// A widget on whose 8×8 cells the [`BoardCursor`] moves.
#[derive(Component, Default)]
#[require(Node, TabIndex, AccessibilityNode(accesskit::Node::new(Role::Grid)))]
pub(crate) struct HasCells;

/// The part of such a widget's `area` that `cell` takes.
pub(crate) fn cell_within(area: Rect, cell: Cell) -> Rect {
    let size = area.size() / f32::from(SIDE);
    let corner = area.min + size * Vec2::new(cell.column().into(), cell.row().into());
    Rect::from_corners(corner, corner + size)
}

/// The board's place among the widgets, through which it takes the focus.
#[derive(Component)]
#[require(HasCells)]
pub(crate) struct BoardNode;

/// A key asked to swap what cannot be moved.
#[derive(Event)]
pub(crate) struct SwapRefused;

/// The cell that the keyboard and the gamepad are on.
#[derive(Resource)]
pub(crate) struct BoardCursor(pub Cell);

impl Default for BoardCursor {
    fn default() -> Self {
        let near_the_middle = u32::from(SIDE + 1) * u32::from(SIDE / 2 - 1);
        Self(Cell::from_index(near_the_middle))
    }
}

/// The cell under the pointer, unless the player has gone over to keys.
#[derive(Resource, Default)]
pub(crate) struct HoveredCell(pub Option<Cell>);

/// How the gem that is held has been dragged, while that is not yet far enough to swap.
#[derive(Resource, Default)]
pub(crate) struct Pull(pub Option<Tug>);

#[derive(Clone, Copy)]
pub(crate) struct Tug {
    pub direction: Direction,
    /// In the board's own space, and along `direction` alone.
    pub offset: Vec2,
}

/// In physical pixels.
#[derive(Default)]
struct Drag {
    position: Option<Vec2>,
    /// Where the gem that is held was pressed.
    start: Option<Vec2>,
}

impl Drag {
    fn tug(&self, layout: &Layout) -> Option<Tug> {
        let pull = (self.position? - self.start?) / layout.cell as f32;
        let (across, up) = (Vec2::X * pull.x, Vec2::NEG_Y * pull.y);
        let (direction, offset) = match (pull.x.abs() > pull.y.abs(), pull.x > 0.0, pull.y > 0.0) {
            (true, true, _) => (Direction::Right, across),
            (true, false, _) => (Direction::Left, across),
            (false, _, true) => (Direction::Down, up),
            (false, _, false) => (Direction::Up, up),
        };
        Some(Tug { direction, offset })
    }

    /// The way that the held gem has been pulled, once that is far enough. One press makes one swap
    /// at most, however the pointer goes on.
    fn take_pull(&mut self, layout: &Layout) -> Option<Direction> {
        let tug = self.tug(layout).filter(|tug| tug.offset.length() >= PULL_DISTANCE)?;
        self.start = None;
        Some(tug.direction)
    }
}

fn follow_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BarePointer>,
    mut gestures: MessageWriter<Gesture>,
    mut drag: Local<Drag>,
    mut cursor: ResMut<BoardCursor>,
    mut hovered: ResMut<HoveredCell>,
    mut pull: ResMut<Pull>,
    mut focus: ResMut<InputFocus>,
    mut used: DeviceUse,
    board_node: Option<Single<Entity, With<BoardNode>>>,
    layout: Res<Layout>,
    pan: Res<ScreenPan>,
    now: Situation,
) {
    let cell_under =
        |drag: &Drag| layout.cell_at(drag.position? + pan.0).filter(|_| now.board_takes_input());
    for &event in pointer.read() {
        match event {
            BarePointer::Moved(position) => {
                drag.position = Some(position);
                let pull = drag.take_pull(&layout).filter(|_| now.board_takes_input());
                gestures.write_batch(pull.map(Gesture::Pull));
            }
            BarePointer::Left => drag.position = None,
            BarePointer::Released => drag.start = None,
            BarePointer::Pressed => {
                used.note(Device::Pointer);
                let (Some(cell), Some(node)) = (cell_under(&drag), &board_node) else { continue };
                (cursor.0, drag.start) = (cell, drag.position);
                focus.set(**node, FocusCause::Pressed);
                press(cell, &now, &mut commands, &mut gestures);
            }
        }
    }
    hovered.0 = cell_under(&drag).filter(|_| !used.focus_visible.0);
    pull.0 = drag.tug(&layout);
}

fn follow_keys(
    mut event: On<FocusedIntent>,
    mut commands: Commands,
    mut gestures: MessageWriter<Gesture>,
    mut cursor: ResMut<BoardCursor>,
    board_node: Query<(), With<BoardNode>>,
    selection: Res<Selection>,
    board: If<Res<Board>>,
    now: Situation,
) {
    if !board_node.contains(event.entity) {
        return;
    }
    let (here, is_held) = (cursor.0, selection.cell() == Some(cursor.0));
    let can_pick = |cell| board.pickable().contains(cell) || now.in_finale();
    match event.intent {
        Intent::Navigate(direction) => {
            // Past the board's edge, the focus moves on to the buttons.
            let Some(next) = here.neighbor(direction) else { return };
            if is_held && !can_pick(next) {
                commands.trigger(SwapRefused);
            } else {
                gestures.write_batch(is_held.then_some(Gesture::Press(next)));
                cursor.0 = next;
            }
        }
        // A board that is only shown can still be looked over.
        _ if !now.board_takes_input() => return,
        Intent::Swap(direction) => match here.neighbor(direction) {
            Some(next) if can_pick(here) && can_pick(next) => {
                let swap = [Gesture::Deselect, Gesture::Press(here), Gesture::Pull(direction)];
                gestures.write_batch(swap);
            }
            _ => commands.trigger(SwapRefused),
        },
        Intent::Confirm if can_pick(here) => press(here, &now, &mut commands, &mut gestures),
        Intent::Confirm => commands.trigger(SwapRefused),
        Intent::Shortcut(Shortcut::Back) if selection.cell().is_some() => {
            gestures.write(Gesture::Deselect);
        }
        Intent::Shortcut(_) | Intent::Read(_) | Intent::Jump(_) => return,
    }
    event.propagate(false);
}

fn press(cell: Cell, now: &Situation, commands: &mut Commands, out: &mut MessageWriter<Gesture>) {
    if now.in_finale() {
        commands.trigger(SkipFinale);
    } else {
        out.write(Gesture::Press(cell));
    }
}
