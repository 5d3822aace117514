//! The strip under every screen: a warning, or else a tip, or else the keys that can be pressed.
//! A brief notice appears just above it, and a sign stays in its corner while the game is muted.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::play::CharmActs;
use crate::app::art::{Mood, Picture, Tool, palette};
use crate::app::layout::Layout;
use crate::app::notices::{BriefNotice, Notices};
use crate::app::session::requests::Situation;
use crate::app::state::{CurrentSettings, Device, FrameSystems, LastInput, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Card, CoversBottom, Look, NodeExt, PAN_BAR, Responsive, TextStyle, block,
    button, button_node, card_node, column, fading_notice, picture, row, text,
};

const WIDEST: f32 = 810.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_banner)
        .add_observer(show_brief_notice)
        .add_systems(Update, (fill_strip, show_muted).in_set(FrameSystems::Screens));
}

#[derive(Component)]
struct BriefNoticeSlot;

#[derive(Component)]
struct MutedSign;

/// Holds what the strip shows now.
#[derive(Component, Clone, PartialEq)]
enum Strip {
    Empty,
    Warning(Phrase),
    Tip(Phrase),
    Caption(Phrase),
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
    let place = Responsive::new(move |layout| {
        let bottom = if layout.is_enlarged() { px(PAN_BAR) } else { node.padding.bottom };
        Node { padding: node.padding.with_bottom(bottom), ..node.clone() }
    });
    let corner =
        Node { position_type: PositionType::Absolute, right: px(4), bottom: px(2), ..default() };
    commands.spawn((MutedSign, picture(Picture::Tool(Tool::Muted), 22.0), corner, GlobalZIndex(2)));
    commands.spawn((
        (place, GlobalZIndex(1), Pickable::IGNORE, TabGroup::new(1)),
        children![
            (BriefNoticeSlot, row(), Pickable::IGNORE),
            (Strip::Empty, CoversBottom, row(), Pickable::IGNORE)
        ],
    ));
}

fn show_muted(mut sign: Single<&mut Visibility, With<MutedSign>>, settings: Res<CurrentSettings>) {
    sign.set_if_neq(if settings.muted { Visibility::Inherited } else { Visibility::Hidden });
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
    acts: Res<CharmActs>,
) {
    let (entity, mut shown) = strip.into_inner();
    let due = match (notices.warning(), &notices.tip, last_input.device) {
        (Some(warning), ..) => Strip::Warning(warning.clone()),
        (_, Some(tip), _) if **screen == Screen::Play => Strip::Tip(tip.clone()),
        _ if let Some(caption) = &notices.caption => Strip::Caption(caption.clone()),
        // An Ascent's receipt stands there.
        _ if **screen == Screen::Play && !acts.all.is_empty() => Strip::Empty,
        (.., Device::Pointer) => Strip::Empty,
        (.., Device::Keyboard) if **screen == Screen::Review => Strip::Keys("keys-review"),
        (.., Device::Gamepad) if **screen == Screen::Review => Strip::Keys("pad-review"),
        (.., Device::Keyboard) if **screen == Screen::Editor => Strip::Keys("keys-editor"),
        (.., Device::Gamepad) if **screen == Screen::Editor => Strip::Keys("pad-editor"),
        (.., Device::Keyboard | Device::Gamepad) if **screen == Screen::Practice => Strip::Empty,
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
        Strip::Keys(id) => {
            // A map is too bright for bare words, and an enlarged screen scrolls under them.
            let pill = block(palette::SHADE, 12.0, Node::default().padding(8.0, 1.0));
            strip.with_child((pill, Pickable::IGNORE, children![text(id, TextStyle::DETAIL)]))
        }
        Strip::Warning(warning) => {
            strip.with_child(message(warning, palette::URGENT, Picture::Portrait(Mood::Worried)))
        }
        Strip::Tip(tip) => {
            let is_coachs =
                ["tip-best-move", "tip-coach"].iter().any(|it| tip.id().starts_with(it));
            let speaker = if is_coachs { Picture::Coach } else { Picture::Portrait };
            strip.with_child(message(tip, palette::GOLD, speaker(Mood::Calm)))
        }
        Strip::Caption(words) => strip.with_child(caption(words)),
    };
}

fn caption(words: Phrase) -> impl Bundle {
    let padding = UiRect::new(px(3), px(16), px(1), px(1));
    let node = Node {
        flex_direction: FlexDirection::Row,
        max_width: percent(100),
        flex_shrink: 1.0,
        padding,
        ..card_node()
    };
    let words = (text(words, TextStyle::SMALL_LABEL), Node { flex_shrink: 1.0, ..default() });
    (
        Card { opaque: true, ..default() },
        node,
        children![picture(Picture::Coach(Mood::Calm), 40.0), words],
    )
}

fn message(phrase: Phrase, edge: Color, speaker: Picture) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Row,
        max_width: px(WIDEST),
        padding: UiRect::new(px(3), px(5), px(1), px(1)),
        ..card_node().share(1.0)
    };
    let ok = (button("dismiss"), Look::Quiet, button_node().width(70.0).height(36.0));
    (
        (Card { edge: Some(edge), opaque: true }, node),
        // A long message can grow over the board, and then takes the clicks there.
        Hovered::default(),
        children![
            picture(speaker, 42.0),
            (text(phrase.clone(), TextStyle::SMALL_LABEL), Node::default().share(1.0)),
            (ok, AccessibleDetail(phrase), observe(dismiss)),
        ],
    )
}

fn dismiss(_: On<Activate>, mut commands: Commands, mut notices: ResMut<Notices>) {
    if let Some(dismissed) = notices.dismiss() {
        commands.trigger(dismissed);
    }
}
