//! Buttons that show a sign: alone with a tooltip, over a caption, or beside a label.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::popover::{Popover, PopoverAlign, PopoverPlacement, PopoverSide};

use super::{
    Card, Floating, Look, NodeExt, TextStyle, blank_button, button_node, card_node, picture, text,
};
use crate::app::art::{Picture, Tool};
use crate::app::layout::Layout;
use crate::app::redraw::Redraw;
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;

const SIGN: f32 = 32.0;
const SMALL_SIGN: f32 = 24.0;
const TOOLTIP_GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_tooltips, wrap_long_tooltips).chain().in_set(FrameSystems::View));
}

/// Says what a button does, while the pointer or the focus is on it.
#[derive(Component)]
pub(crate) struct Tooltip(pub Phrase);

#[derive(Component)]
struct TooltipCard;

/// Its tooltip is its name, unless a [`Tooltip`] is inserted afterwards.
pub(crate) fn tool_button(tool: Tool, name: &'static str) -> impl Bundle {
    (blank_button(name.into()), Tooltip(name.into()), children![picture(Picture::Tool(tool), SIGN)])
}

pub(crate) fn square(side: f32) -> Node {
    button_node().width(side).height(side).padding(0.0, 0.0)
}

/// A small one, for the less likely of several choices.
pub(crate) fn captioned_button(tool: Tool, label: &'static str) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        max_width: px(110),
        flex_basis: px(0),
        min_width: auto(),
        ..button_node()
    };
    (
        (blank_button(label.into()), Look::Quiet, node.height(54.0).gap(0.0).padding(7.0, 0.0)),
        children![
            picture(Picture::Tool(tool), SMALL_SIGN),
            (text(label, TextStyle::TINY), TextLayout::no_wrap())
        ],
    )
}

pub(crate) fn signed_button<P: Into<Phrase>>(
    tool: Tool,
    label: P,
    style: TextStyle,
) -> impl Bundle {
    let label = label.into();
    let sign = picture(Picture::Tool(tool), SMALL_SIGN.max(style.size * 1.2));
    (blank_button(label.clone()), children![sign, text(label, style)])
}

fn show_tooltips(
    mut commands: Commands,
    buttons: Query<(Entity, &Tooltip, &Hovered)>,
    cards: Query<(Entity, &ChildOf), With<TooltipCard>>,
    focus: IsFocusedHelper,
) {
    let focused = buttons.iter().find(|&(button, ..)| focus.is_focus_visible(button));
    let due = focused.or_else(|| buttons.iter().find(|(.., hovered)| hovered.0));
    let shown = cards.iter().next();
    if shown.map(|(_, of)| of.parent()) == due.map(|(button, ..)| button) {
        return;
    }
    shown.into_iter().for_each(|(card, _)| commands.entity(card).despawn());
    if let Some((button, tooltip, _)) = due {
        commands.spawn((tooltip_card(tooltip.0.clone()), ChildOf(button)));
    }
}

/// Enlarged words may not fit the window on one line.
fn wrap_long_tooltips(
    mut cards: Query<(&ComputedNode, &mut Node, &Children), With<TooltipCard>>,
    mut texts: Query<(&mut TextLayout, &mut Node), Without<TooltipCard>>,
    layout: Res<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    let room = layout.view().x - 4.0 * TOOLTIP_GAP;
    for (computed, mut card, parts) in &mut cards {
        if card.is_added() {
            redraw.request();
        } else if computed.size().x / layout.unit > room + 1.0 {
            card.width = px(room);
            if let Some((mut lines, mut node)) = texts.iter_many_mut(parts).fetch_next() {
                (lines.linebreak, node.max_width) = (LineBreak::WordOrCharacter, percent(100));
            }
        }
    }
}

fn tooltip_card(words: Phrase) -> impl Bundle {
    let aligns = [PopoverAlign::Center, PopoverAlign::Start, PopoverAlign::End];
    let placed = |side| aligns.map(|align| PopoverPlacement { side, align, gap: TOOLTIP_GAP });
    let positions = [PopoverSide::Top, PopoverSide::Bottom].map(placed).concat();
    let node = Node {
        position_type: PositionType::Absolute,
        border_radius: BorderRadius::all(px(9)),
        ..card_node().padding(9.0, 3.0)
    };
    (
        (TooltipCard, Floating, GlobalZIndex(1), Pickable::IGNORE),
        (
            Card { opaque: true, ..default() },
            node,
            Popover { positions, window_margin: TOOLTIP_GAP },
        ),
        children![(
            text(words, TextStyle::SMALL_LABEL),
            TextLayout::no_wrap(),
            Node::default(),
            Pickable::IGNORE
        )],
    )
}
