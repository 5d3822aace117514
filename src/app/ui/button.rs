//! Buttons. What one does is an observer on that button, of Bevy's `Activate`.

use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{self, Activate, observe};

use super::{AccessibleName, Look, NodeExt, TextStyle, row, text};
use crate::app::input::Shortcut;
use crate::app::state::Screen;
use crate::app::text::Phrase;

const HEIGHT: f32 = 44.0;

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

/// Takes an even share of its row.
pub(crate) fn button_node() -> Node {
    Node {
        min_height: px(HEIGHT),
        border: UiRect::new(px(1.5), px(1.5), px(1.5), px(3)),
        border_radius: BorderRadius::all(px(12)),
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
