//! A modal dialog. While it is open, nothing behind it takes a click, a key or the focus.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::input_focus::{AutoFocus, FocusCause, InputFocus};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{
    AccessibleDetail, AccessibleName, Card, Look, NodeExt, Responsive, ScreenName, Shortcuts,
    TextStyle, button, card_node, column, row, text,
};
use crate::app::art::palette;
use crate::app::input::Shortcut;
use crate::app::notices::Question;
use crate::app::session::Session;
use crate::app::state::{AwaitsAnswer, Screen};
use crate::app::text::Phrase;

const WIDTH: f32 = 460.0;
const WIDE: f32 = 604.0;
const MARGIN: f32 = 10.0;
/// How much the screen behind is darkened.
const SHADE: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(give_focus_back);
}

#[derive(Component, Default)]
#[require(AwaitsAnswer)]
struct Dialog {
    /// What had the focus before.
    opener: Option<Entity>,
}

/// Asks whether to go ahead. `on_yes` is the observer for the button that does.
///
/// Cancel has the focus, so that a second press of Enter does no harm.
pub(crate) fn confirmation(question: Question, on_yes: impl Bundle) -> impl Bundle {
    let Question { name, title, detail, go_ahead } = question;
    let cancel = (button("cancel"), AutoFocus, Shortcuts(&[Shortcut::Back]), closes_dialog());
    let confirm = (button(go_ahead), on_yes, Look::Primary, closes_dialog());
    let buttons = (Node { margin: UiRect::top(px(8)), ..row() }, children![cancel, confirm]);
    dialog(name, title, detail, buttons)
}

/// Makes a button close the dialog that it is in.
pub(crate) fn closes_dialog() -> impl Bundle {
    observe(close)
}

/// `name` is its name in the trace.
pub(crate) fn dialog(
    name: &'static str,
    title: &'static str,
    detail: Phrase,
    buttons: impl Bundle,
) -> impl Bundle {
    dialog_of_width(WIDTH, name, title, detail, buttons)
}

pub(crate) fn wide_dialog(
    name: &'static str,
    title: &'static str,
    detail: Phrase,
    buttons: impl Bundle,
) -> impl Bundle {
    dialog_of_width(WIDE, name, title, detail, buttons)
}

/// With enlarged text it is no wider than the window, and grows downward instead.
fn dialog_of_width(
    width: f32,
    name: &'static str,
    title: &'static str,
    detail: Phrase,
    buttons: impl Bundle,
) -> impl Bundle {
    let mut accessible = accesskit::Node::new(Role::Dialog);
    accessible.set_modal();
    let card = Responsive::new(move |layout| {
        let room = layout.view().x - 2.0 * MARGIN;
        let inset = if room < WIDTH { MARGIN } else { 22.0 };
        Node {
            align_self: AlignSelf::Center,
            ..card_node().width(width.min(room)).padding(inset, inset)
        }
    });
    (
        (Dialog::default(), ScreenName(name), TabGroup::modal()),
        AccessibilityNode(accessible),
        (AccessibleName(title.into()), AccessibleDetail(detail.clone())),
        Node { min_width: percent(100), min_height: percent(100), ..column().padding(0.0, MARGIN) },
        (GlobalZIndex(2), Hovered::default()),
        children![(
            Card { opaque: true, ..default() },
            card,
            children![text(title, TextStyle::HEADING), text(detail, TextStyle::BODY), buttons],
        )],
    )
}

fn open(
    add: On<Add, Dialog>,
    mut commands: Commands,
    mut dialogs: Query<(Entity, &mut Dialog)>,
    focus: Res<InputFocus>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    let mut opener = focus.get();
    // One question at a time. Closing the window can raise a second.
    for (earlier, mut dialog) in dialogs.iter_mut().filter(|&(entity, _)| entity != add.entity) {
        opener = dialog.opener.take();
        commands.entity(earlier).despawn();
    }
    if let Ok((_, mut dialog)) = dialogs.get_mut(add.entity) {
        dialog.opener = opener;
    }
    // The clock stops for a dialog, so the board must not be left in view for free thinking.
    let is_timed = **screen == Screen::Play && session.is_some_and(|it| it.save.is_timed());
    let shade = palette::SHADE.with_alpha(if is_timed { 1.0 } else { SHADE });
    commands.entity(add.entity).insert((DespawnOnExit(**screen), BackgroundColor(shade)));
}

fn close(press: On<Activate>, mut commands: Commands, parents: Query<&ChildOf>) {
    commands.entity(parents.root_ancestor(press.entity)).try_despawn();
}

fn give_focus_back(
    remove: On<Remove, Dialog>,
    dialogs: Query<&Dialog>,
    mut focus: ResMut<InputFocus>,
) {
    if let Some(opener) = dialogs.get(remove.entity).ok().and_then(|dialog| dialog.opener) {
        focus.set(opener, FocusCause::Navigated);
    }
}
