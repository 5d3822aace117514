//! The strip under every screen: a warning, or else a tip, or else the keys that can be pressed.
//! A brief notice appears just above it.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::art::palette;
use crate::app::layout::Layout;
use crate::app::notices::{BriefNotice, Notices};
use crate::app::session::requests::Situation;
use crate::app::state::{Device, FrameSystems, LastInput, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Card, Look, NodeExt, TextStyle, button, button_node, card_node, column,
    fading_notice, row, text,
};

const WIDEST: f32 = 810.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_banner)
        .add_observer(show_brief_notice)
        .add_systems(Update, fill_strip.in_set(FrameSystems::Screens));
}

#[derive(Component)]
struct BriefNoticeSlot;

/// Holds what the strip shows now.
#[derive(Component, Clone, PartialEq)]
enum Strip {
    Empty,
    Warning(Phrase),
    Tip(Phrase),
    Keys(&'static str),
}

fn spawn_banner(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        min_height: px(Layout::BANNER),
        ..column().gap(0.0).padding(14.0, 3.0)
    };
    commands.spawn((
        (node, GlobalZIndex(1), Pickable::IGNORE, TabGroup::new(1)),
        children![
            (BriefNoticeSlot, row(), Pickable::IGNORE),
            (Strip::Empty, row(), Pickable::IGNORE)
        ],
    ));
}

fn show_brief_notice(
    notice: On<BriefNotice>,
    mut commands: Commands,
    slot: Single<Entity, With<BriefNoticeSlot>>,
) {
    commands.entity(*slot).despawn_children().with_child(fading_notice(notice.0.clone()));
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<(Entity, &mut Strip)>,
    notices: Res<Notices>,
    screen: Res<State<Screen>>,
    last_input: Res<LastInput>,
    now: Situation,
) {
    let (entity, mut shown) = strip.into_inner();
    let due = match (notices.warning(), &notices.tip, last_input.device) {
        (Some(warning), ..) => Strip::Warning(warning.clone()),
        (_, Some(tip), _) if **screen == Screen::Play => Strip::Tip(tip.clone()),
        (.., Device::Pointer) => Strip::Empty,
        (.., Device::Keyboard) if now.board_takes_input() => Strip::Keys("keys-board"),
        (.., Device::Keyboard) => Strip::Keys("keys-menu"),
        (.., Device::Gamepad) if now.board_takes_input() => Strip::Keys("pad-board"),
        (.., Device::Gamepad) => Strip::Keys("pad-menu"),
    };
    if !shown.set_if_neq(due.clone()) {
        return;
    }
    let mut strip = commands.entity(entity);
    strip.despawn_children();
    match due {
        Strip::Empty => &mut strip,
        Strip::Keys(id) => strip.with_child(text(id, TextStyle::DETAIL)),
        Strip::Warning(warning) => strip.with_child(message(warning, palette::URGENT)),
        Strip::Tip(tip) => strip.with_child(message(tip, palette::GOLD)),
    };
}

fn message(phrase: Phrase, edge: Color) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Row,
        max_width: px(WIDEST),
        padding: UiRect::new(px(12), px(5), px(2), px(2)),
        ..card_node().share(1.0)
    };
    let ok = (button("dismiss"), Look::Quiet, button_node().width(76.0).height(32.0));
    (
        (Card { edge: Some(edge), opaque: true }, node),
        // A long message can grow over the board, and then takes the clicks there.
        Hovered::default(),
        children![
            (text(phrase.clone(), TextStyle::DETAIL), Node::default().share(1.0)),
            (ok, AccessibleDetail(phrase), observe(dismiss)),
        ],
    )
}

fn dismiss(_: On<Activate>, mut commands: Commands, mut notices: ResMut<Notices>) {
    if let Some(dismissed) = notices.dismiss() {
        commands.trigger(dismissed);
    }
}
