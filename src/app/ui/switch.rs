//! A labelled switch. It triggers `ValueChange<bool>`, and is on while it has `Checked`.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::Checkbox;

use super::focus::Control;
use super::{AccessibleName, LocalizedText, NodeExt, TextStyle, aligned, picture, row, text};
use crate::app::art::palette::{self, Theme};
use crate::app::art::{Art, Icon, Picture};
use crate::app::state::{CurrentSettings, FrameSystems};

const TRACK: Vec2 = Vec2::new(62.0, 32.0);
const KNOB: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_position.in_set(FrameSystems::View));
}

#[derive(Component)]
struct Track;

/// "On" or "Off".
#[derive(Component)]
struct Word;

/// The whole row takes the click. Its owner sets `Checked`, so that it shows the truth even when a
/// key has changed that.
pub(crate) fn switch(label: &'static str, height: f32) -> impl Bundle {
    let track = Node {
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        align_self: AlignSelf::Center,
        ..row().width(TRACK.x).height(TRACK.y).padding(0.0, 0.0)
    };
    let knob = picture(Picture::Icon(Icon::Knob), KNOB);
    (
        Checkbox,
        Control,
        AccessibilityNode(accesskit::Node::new(Role::Switch)),
        AccessibleName(label.into()),
        Node { border_radius: BorderRadius::all(px(8)), ..row().height(height).gap(8.0) },
        children![
            (text(label, TextStyle::BODY), Node::default().share(1.0), aligned(Justify::Left)),
            (Word, text("off", TextStyle::CAPTION)),
            (Track, track, children![knob]),
        ],
    )
}

fn show_position(
    switches: Query<(&Hovered, Has<Checked>), With<Checkbox>>,
    mut tracks: Query<
        (&ChildOf, &Children, &mut Node, &mut BackgroundColor, &mut BorderColor),
        With<Track>,
    >,
    mut knobs: Query<&mut Art>,
    mut words: Query<(&ChildOf, &mut LocalizedText), With<Word>>,
    settings: Res<CurrentSettings>,
) {
    let theme = Theme::new(settings.high_contrast);
    for (switch, parts, node, mut background, mut border) in &mut tracks {
        let Ok((hovered, is_on)) = switches.get(switch.parent()) else { continue };
        let (side, fills, edge, jewel) = if is_on {
            (JustifyContent::End, theme.chosen, palette::GOLD, Icon::KnobLit)
        } else {
            let edge = theme.button_edge.unwrap_or(palette::BRASS);
            (JustifyContent::Start, theme.quiet, edge, Icon::Knob)
        };
        if let Some(mut knob) = knobs.iter_many_mut(parts).fetch_next() {
            knob.set_if_neq(Art::new(Picture::Icon(jewel), KNOB));
        }
        node.map_unchanged(|node| &mut node.justify_content).set_if_neq(side);
        background.set_if_neq(BackgroundColor(if hovered.0 {
            fills.hovered
        } else {
            fills.normal
        }));
        border.set_if_neq(BorderColor::all(edge));
    }
    for (switch, mut word) in &mut words {
        let is_on = switches.get(switch.parent()).is_ok_and(|(_, is_on)| is_on);
        word.set_if_neq(LocalizedText(if is_on { "on" } else { "off" }.into()));
    }
}
