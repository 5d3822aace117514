//! The strip under every screen: a notice, or else a tip, or else the keys that can be pressed.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Arrange, Look, Phrase, Style, Ui, palette};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::input::{Device, LastInput};
use crate::app::screens::Screen;
use crate::app::session::Playback;
use crate::app::view::Layout;

const WIDEST: f32 = 810.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(Update, show.in_set(Frame::View));
}

/// Messages wait here. None times out, so that a slow reader misses nothing.
#[derive(Resource, Default)]
pub(crate) struct Banner {
    notices: VecDeque<Phrase>,
    /// About the game on the board.
    tip: Option<Phrase>,
}

impl Banner {
    /// Stays on every screen until it is dismissed.
    pub fn warn(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    pub fn tip(&mut self, tip: Phrase) {
        self.tip = Some(tip);
    }

    pub fn clear_tip(&mut self) {
        self.tip = None;
    }

    /// Removes the message that is shown, and returns it.
    pub fn dismiss(&mut self) -> Option<Phrase> {
        self.notices.pop_front().or_else(|| self.tip.take())
    }
}

#[derive(Clone, Default, PartialEq)]
enum Content {
    #[default]
    Nothing,
    Notice(Phrase),
    Tip(Phrase),
    Keys(&'static str),
}

#[derive(Component)]
struct Strip;

fn keys(device: Device, on_board: bool) -> Content {
    match (device, on_board) {
        (Device::Pointer, _) => Content::Nothing,
        (Device::Keyboard, true) => Content::Keys("keys-board"),
        (Device::Keyboard, false) => Content::Keys("keys-menu"),
        (Device::Gamepad, true) => Content::Keys("pad-board"),
        (Device::Gamepad, false) => Content::Keys("pad-menu"),
    }
}

fn show(
    mut ui: Ui,
    banner: Res<Banner>,
    screen: Res<State<Screen>>,
    last_input: Res<LastInput>,
    playback: Option<Res<Playback>>,
    strips: Query<Entity, With<Strip>>,
    mut shown: Local<Content>,
) {
    let playing = **screen == Screen::Play;
    let content = match (banner.notices.front(), &banner.tip) {
        (Some(notice), _) => Content::Notice(notice.clone()),
        (None, Some(tip)) if playing => Content::Tip(tip.clone()),
        _ => keys(last_input.device, playing && playback.is_none()),
    };
    if *shown == content && !ui.words.is_changed() && !ui.preferences.is_changed() {
        return;
    }
    *shown = content.clone();
    strips.iter().for_each(|strip| ui.commands.entity(strip).despawn());

    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        min_height: px(Layout::BANNER),
        padding: UiRect::axes(px(14), px(5)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let strip = ui.commands.spawn((Strip, node, GlobalZIndex(1))).id();
    let (phrase, edge) = match content {
        Content::Nothing => return,
        Content::Keys(id) => {
            ui.text(strip, id, Style::SMALL.in_color(palette::TEXT));
            return;
        }
        Content::Notice(notice) => (notice, palette::URGENT),
        Content::Tip(tip) => (tip, palette::GOLD),
    };
    let card = ui
        .card(strip)
        .share(1.0)
        .with(BorderColor::all(edge))
        .edit(|node| {
            node.flex_direction = FlexDirection::Row;
            node.max_width = px(WIDEST);
            node.padding = UiRect::new(px(12), px(5), px(2), px(2));
        })
        .id();
    ui.text(card, phrase, Style::SMALL.in_color(palette::TEXT)).share(1.0);
    ui.button(card, "dismiss", Action::Dismiss).width(76.0).height(32.0).with(Look::Quiet);
}
