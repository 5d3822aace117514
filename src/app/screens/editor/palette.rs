//! The brushes, and a line about the one that is in hand.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::FollowsDraft;
use super::areas::Areas;
use super::dials::{step_button, value_text};
use super::words::{brush_hint, brush_name};
use crate::app::art::{Art, Blocker, Icon, Picture, Temper, Tool, palette};
use crate::app::input::{FocusedIntent, Intent, Shortcut};
use crate::app::layout::Layout;
use crate::app::screens::mini_board::facing;
use crate::app::screens::page::ScreenRoot;
use crate::app::session::Editing;
use crate::app::state::Screen;
use crate::app::text::Phrase;
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Responsive, TextStyle, Tooltip, blank_button, button_node,
    column, covering, row, text,
};
use crate::editor::Brush;
use crate::rules::{Direction, Fuse, Mode, Piece};

/// How many brushes stand in a row.
fn across(layout: &Layout) -> f32 {
    if Areas::of(layout).panel.height() > 500.0 { 5.0 } else { 6.0 }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cycle_brushes.run_if(in_state(Screen::Editor))).add_systems(
        Update,
        (show_brushes, describe_brush, show_fuse_length).chain().in_set(FollowsDraft),
    );
}

/// On a brush's button, and on its picture.
#[derive(Component, Clone, Copy)]
struct Takes(Brush);

/// Holds the words about the brush in hand.
#[derive(Component)]
struct Description(Option<Brush>);

#[derive(Component)]
struct FuseLength;

pub(super) fn spawn(sheet: &mut ChildSpawnerCommands, mode: Mode) {
    sheet
        .spawn(Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Start,
            ..row().gap(0.0)
        })
        .with_children(|grid| {
            for brush in Brush::all_for(mode) {
                let slot = Responsive::new(|layout| Node {
                    width: percent(99.9 / across(layout)),
                    aspect_ratio: Some(1.0),
                    ..Node::default().padding(1.5, 1.5)
                });
                let take = move |_: On<Activate>, mut editing: ResMut<Editing>| {
                    editing.pen = editing.pen.with_brush(brush)
                };
                let turn =
                    facing(if let Brush::Conveyor(way) = brush { way } else { Direction::Right });
                let face = Node { width: percent(92), aspect_ratio: Some(1.0), ..default() };
                let sign = (Takes(brush), covering(Picture::Tool(Tool::Erase), default()), turn);
                let node = Node { min_height: px(0), ..button_node().padding(0.0, 0.0) };
                grid.spawn(slot).with_child((
                    (
                        blank_button(brush_name(brush)),
                        Tooltip(brush_name(brush)),
                        Look::Quiet,
                        node,
                    ),
                    (
                        Takes(brush),
                        observe(take),
                        children![(face, Pickable::IGNORE, children![sign])],
                    ),
                ));
            }
        });
    sheet.spawn((
        Description(None),
        Node { align_self: AlignSelf::Stretch, ..column().gap(0.0).share(1.0) },
    ));
}

fn picture_of(brush: Brush, editing: &Editing) -> Picture {
    match brush {
        Brush::Gem(color) => Picture::gem(color),
        Brush::AnyGem => Picture::Blocker(Blocker::Blank),
        Brush::Special(special) => Picture::Piece(Piece::Special(editing.pen.color, special)),
        Brush::Prism => Picture::Piece(Piece::Prism),
        Brush::Stone { hits } => Picture::Piece(Piece::Stone { hits }),
        Brush::Key => Picture::Piece(Piece::Key),
        Brush::Hole => Picture::Blocker(Blocker::Hole),
        Brush::Frost { layers } => Picture::Frost { layers },
        Brush::Shackle => Picture::Icon(Icon::Shackle),
        Brush::Moss => Picture::Blocker(Blocker::Moss1),
        Brush::Fuse => Picture::Icon(Icon::Fuse),
        Brush::Guardian => Picture::Guardian(editing.draft.setup().weapon(), Temper::Calm),
        Brush::Conveyor(_) => Picture::Blocker(Blocker::ConveyorArrow),
        Brush::Erase => Picture::Tool(Tool::Erase),
    }
}

fn show_brushes(
    mut buttons: Query<(&Takes, &mut Look)>,
    mut signs: Query<(&Takes, &mut Art, &mut UiTransform)>,
    editing: Res<Editing>,
) {
    for (&Takes(brush), mut look) in &mut buttons {
        look.set_if_neq(if brush == editing.pen.brush { Look::Chosen } else { Look::Quiet });
    }
    for (&Takes(brush), art, mut transform) in &mut signs {
        art.map_unchanged(|art| &mut art.picture).set_if_neq(picture_of(brush, &editing));
        // The arrow fills a third of its picture.
        transform.scale = Vec2::splat(if matches!(brush, Brush::Conveyor(_)) { 1.9 } else { 1.0 });
    }
}

/// A fuse has its length in place of a hint.
fn describe_brush(
    mut commands: Commands,
    description: Single<(Entity, &mut Description)>,
    editing: Res<Editing>,
) {
    let ((entity, mut shown), brush) = (description.into_inner(), editing.pen.brush);
    if shown.0.replace(brush) == Some(brush) {
        return;
    }
    let lengthen = |by: i8| {
        let turn = move |_: On<Activate>, mut editing: ResMut<Editing>| {
            let length = editing.pen.fuse_length.saturating_add_signed(by);
            editing.pen.fuse_length = length.clamp(*Fuse::LENGTHS.start(), *Fuse::LENGTHS.end());
        };
        (step_button(by > 0, brush_name(brush)), observe(turn))
    };
    let mut lines = commands.entity(entity);
    lines
        .despawn_children()
        .with_child(text(brush_name(brush), TextStyle::LABEL.in_color(palette::GOLD)));
    if brush == Brush::Fuse {
        lines.with_child((
            row().gap(2.0),
            children![lengthen(-1), value_text(FuseLength, 90.0), lengthen(1)],
        ));
    } else {
        lines.with_child(text(
            brush_hint(brush, editing.draft.setup().mode),
            TextStyle::SMALL.at_most(13.5),
        ));
    }
}

fn show_fuse_length(
    mut words: Single<&mut LocalizedText, With<FuseLength>>,
    editing: Res<Editing>,
) {
    words.set_if_neq(LocalizedText(
        Phrase::new("moves-count").with("moves", u32::from(editing.pen.fuse_length)),
    ));
}

/// It works on any tab, so that the hand need not leave the board.
fn cycle_brushes(
    event: On<FocusedIntent>,
    roots: Query<(), With<ScreenRoot>>,
    mut editing: ResMut<Editing>,
) {
    let all = Vec::from_iter(Brush::all_for(editing.draft.setup().mode));
    let step = match event.intent {
        _ if !roots.contains(event.entity) => return,
        Intent::Shortcut(Shortcut::NextBrush) => 1,
        Intent::Shortcut(Shortcut::PreviousBrush) => all.len() - 1,
        _ => return,
    };
    let place = all.iter().position(|&brush| brush == editing.pen.brush).unwrap_or(0);
    editing.pen = editing.pen.with_brush(all[(place + step) % all.len()]);
}
