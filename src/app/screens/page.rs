//! What the screens have in common: the root, a centred page, and the row that leads back or on.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::input::Shortcut;
use crate::app::layout::Layout;
use crate::app::state::{FrameSystems, Screen};
use crate::app::ui::{
    Look, NodeExt, ScreenName, Shortcuts, TextStyle, blank_button, button, button_node, column,
    go_to, row, set_enabled, text,
};

/// A page fits the narrowest window.
const PAGE_WIDTH: f32 = 604.0;
const WIDEST_BACK_BUTTON: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>().add_systems(
        Update,
        enable_turning.in_set(FrameSystems::Screens).run_if(resource_changed::<Pages>),
    );
}

#[derive(Component)]
pub(super) struct ScreenRoot;

/// The whole window above the banner. It goes when `screen` is left.
pub(super) fn screen_root(screen: Screen) -> impl Bundle {
    let name = match screen {
        Screen::Starting => "starting",
        Screen::Title => "title",
        Screen::Saved => "saved",
        Screen::Journey => "journey",
        Screen::Records => "records",
        Screen::HowTo => "how-to",
        Screen::Settings => "settings",
        Screen::Play => "play",
        Screen::Pause => "pause",
        Screen::Results => "results",
        Screen::Review => "review",
    };
    let padding = UiRect::bottom(px(Layout::BANNER));
    let node = Node { width: percent(100), height: percent(100), padding, ..column() };
    (ScreenRoot, ScreenName(name), DespawnOnExit(screen), node)
}

/// A centred column for a menu.
pub(super) fn page() -> Node {
    column().width(PAGE_WIDTH).gap(10.0)
}

/// The button that Escape presses.
pub(super) fn way_back(label: &'static str, to: Screen) -> impl Bundle {
    (button(label), go_to(to), Shortcuts(&[Shortcut::Back]))
}

/// A last row with nothing but the way back.
pub(super) fn footer(back: Screen) -> impl Bundle {
    let node = Node { max_width: px(WIDEST_BACK_BUTTON), ..button_node() };
    (row(), children![(way_back("back", back), node)])
}

/// Where a screen of several pages is. The screen inserts it on entering.
#[derive(Resource, Default)]
pub(super) struct Pages {
    /// From 0.
    pub shown: usize,
    pub count: usize,
}

/// A button that turns this many pages.
#[derive(Component)]
struct Turns(isize);

impl Pages {
    fn after(&self, turns: &Turns) -> Option<usize> {
        self.shown.checked_add_signed(turns.0).filter(|&page| page < self.count)
    }
}

/// A last row with the way back, between buttons that turn the [`Pages`]. `on_next` is added to the
/// one that turns forward.
pub(super) fn paged_footer(back: Screen, on_next: impl Bundle) -> impl Bundle {
    let turner = |turns, name: &'static str, label: &'static str, key| {
        let label = children![text(label, TextStyle::LABEL)];
        (blank_button(name.into()), Turns(turns), Shortcuts(key), observe(turn), label)
    };
    (
        row(),
        children![
            turner(-1, "previous-page", "previous", &[Shortcut::PreviousPage]),
            (way_back("back", back), Look::Quiet),
            (turner(1, "next-page", "next", &[Shortcut::NextPage]), on_next),
        ],
    )
}

fn turn(press: On<Activate>, buttons: Query<&Turns>, mut pages: ResMut<Pages>) {
    if let Some(page) = buttons.get(press.entity).ok().and_then(|turns| pages.after(turns)) {
        pages.shown = page;
    }
}

fn enable_turning(mut commands: Commands, buttons: Query<(Entity, &Turns)>, pages: Res<Pages>) {
    for (button, turns) in &buttons {
        set_enabled(&mut commands.entity(button), pages.after(turns).is_some());
    }
}
