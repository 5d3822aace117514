//! Buttons. What one does is an observer on that button, of Bevy's `Activate`.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{self, Activate, observe};

use super::focus::Control;
use super::{AccessibleName, Look, NodeExt, TextStyle, row, text};
use crate::app::input::Shortcut;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Tweens;

const HEIGHT: f32 = 44.0;
pub(super) const CORNER_RADIUS: f32 = 12.0;
pub(super) const EDGE: f32 = 1.5;
/// The side of a button that shows under its face, and by which the face goes down when pressed.
pub(super) const DEPTH: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, swell_pictures.in_set(FrameSystems::View));
}

/// A [`Look`] or a `Node` beside it in the bundle replaces the usual one.
#[derive(Component)]
#[require(ui_widgets::Button, Look)]
struct ThemedButton;

/// The keys that press this button.
#[derive(Component)]
pub(crate) struct Shortcuts(pub &'static [Shortcut]);

/// A button with a label, which is also its name.
pub(crate) fn button<P: Into<Phrase>>(label: P) -> impl Bundle {
    let label = label.into();
    (blank_button(label.clone()), children![text(label, TextStyle::LABEL)])
}

/// A button for which the caller brings the children.
pub(crate) fn blank_button(name: Phrase) -> impl Bundle {
    (ThemedButton, AccessibleName(name))
}

#[derive(Component)]
#[require(ui_widgets::Button, Control)]
struct PictureButton;

/// A button with no face of its own, for a picture. It swells under the pointer.
pub(crate) fn picture_button(name: Phrase) -> impl Bundle {
    (PictureButton, AccessibleName(name))
}

fn swell_pictures(
    mut buttons: Query<
        (&Hovered, Has<Pressed>, &ComputedNode, &mut UiTransform),
        (With<PictureButton>, Without<Tweens>),
    >,
) {
    /// In interface units, so that a large one does not cover its neighbours.
    const MOST_SWELL: f32 = 9.0;
    for (hovered, is_held, node, mut transform) in &mut buttons {
        let swell = (MOST_SWELL / (node.size().x * node.inverse_scale_factor())).min(0.1);
        let scale = match (hovered.0, is_held) {
            (false, _) => 1.0,
            (true, false) => 1.0 + swell,
            (true, true) => 1.0 + swell / 5.0,
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}

/// Takes an even share of its row.
pub(crate) fn button_node() -> Node {
    Node {
        min_height: px(HEIGHT),
        border: UiRect::all(px(EDGE)).with_bottom(px(EDGE + DEPTH)),
        border_radius: BorderRadius::all(px(CORNER_RADIUS)),
        align_self: AlignSelf::Auto,
        ..row().padding(6.0, 0.0).share(1.0)
    }
}

/// Makes a button lead to `screen`.
pub(crate) fn go_to(screen: Screen) -> impl Bundle {
    observe(move |_: On<Activate>, mut next: ResMut<NextState<Screen>>| next.set(screen))
}

/// Makes a button trigger `event`.
pub(crate) fn on_press<E>(event: E) -> impl Bundle
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone,
{
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// A disabled widget can still take the focus, so that the focus never has to jump.
pub(crate) fn set_enabled(widget: &mut EntityCommands, enabled: bool) {
    if enabled {
        widget.try_remove::<InteractionDisabled>();
    } else {
        widget.try_insert(InteractionDisabled).try_remove::<Pressed>();
    }
}
