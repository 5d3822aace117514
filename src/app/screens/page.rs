//! What the screens have in common: the root, a centred page, and the row that leads back or on.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::ribbon::ribbon;
use crate::app::art::Ribbon;
use crate::app::input::Shortcut;
use crate::app::layout::Layout;
use crate::app::state::{FrameSystems, Screen};
use crate::app::ui::{
    AccessibleName, Look, NodeExt, Plate, Responsive, ScreenName, Shortcuts, TextStyle,
    blank_button, button, button_node, column, go_to, row, set_enabled, text,
};

/// A page fits the narrowest window.
const PAGE_WIDTH: f32 = 604.0;
/// From a plate's side to what it holds.
pub(super) const PLATE_MARGIN: f32 = 28.0;
const WIDEST_BACK_BUTTON: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>().add_systems(
        Update,
        enable_turning.in_set(FrameSystems::Screens).run_if(resource_changed::<Pages>),
    );
}

#[derive(Component)]
pub(super) struct ScreenRoot;

/// The whole canvas above the banner. It goes when `screen` is left.
pub(super) fn screen_root(screen: Screen) -> impl Bundle {
    let (name, title) = match screen {
        Screen::Starting => ("starting", "main-menu"),
        Screen::Title => ("title", "main-menu"),
        Screen::Saved => ("saved", "saved-title"),
        Screen::Journey => ("journey", "mode-journey"),
        Screen::Calendar => ("calendar", "mode-daily"),
        // Scripts know it by the name under which it was released.
        Screen::Profile => ("records", "profile"),
        Screen::HowTo => ("how-to", "how-to"),
        Screen::Settings => ("settings", "settings"),
        Screen::Play => ("play", "play"),
        Screen::Charms => ("charms", "choose-charm"),
        Screen::Pause => ("pause", "paused"),
        Screen::Results => ("results", "results"),
        Screen::ChapterEnd => ("chapter-end", "chapter-complete"),
        Screen::Review => ("review", "review"),
        Screen::Puzzles => ("puzzles", "mode-puzzles"),
        Screen::Practice => ("practice", "practice"),
        Screen::MyLevels => ("my-levels", "my-levels"),
        Screen::Editor => ("editor", "editor"),
    };
    let padding = UiRect::bottom(px(Layout::BANNER));
    let node = Node { padding, ..column() };
    let for_readers =
        (AccessibilityNode(accesskit::Node::new(Role::Pane)), AccessibleName(title.into()));
    (ScreenRoot, ScreenName(name), for_readers, DespawnOnExit(screen), node)
}

/// A centred column for a menu.
pub(super) fn page() -> Node {
    column().width(PAGE_WIDTH).gap(10.0)
}

/// `node`, at least `height` tall, and taller by `share` of what a tall window has to spare. Its
/// children spread out in it.
pub(super) fn growing(node: Node, height: f32, share: f32) -> impl Bundle {
    Responsive::new(move |layout| Node {
        min_height: px(height + share * layout.spare_height()),
        justify_content: JustifyContent::SpaceEvenly,
        ..node.clone()
    })
}

/// A square that is larger in a tall window, up to `most` times.
pub(super) fn enlarging(side: f32, most: f32) -> impl Bundle {
    Responsive::new(move |layout| {
        let side = side * layout.enlargement().min(most);
        column().width(side).height(side)
    })
}

/// A plate as wide as a page, under a ribbon with `title`. It is at least `height` tall.
pub(super) fn titled_plate<C: Bundle>(title: &'static str, height: f32, content: C) -> impl Bundle {
    let padding = UiRect::new(px(PLATE_MARGIN), px(PLATE_MARGIN), px(36), px(18));
    let plate = growing(Node { padding, ..column().gap(0.0).width(PAGE_WIDTH) }, height, 0.85);
    (
        column().gap(0.0),
        children![ribbon(Ribbon::Gold, title.into(), 400.0), (Plate, plate, content)],
    )
}

/// The same, as tall as a page and as wide as the window allows.
pub(super) fn wide_plate<C: Bundle>(title: &'static str, content: C) -> impl Bundle {
    const HEIGHT: f32 = 524.0;
    let plate = Responsive::new(|layout| Node {
        padding: UiRect::new(px(PLATE_MARGIN), px(PLATE_MARGIN), px(36), px(18)),
        ..column().width(layout.wide_page()).height(HEIGHT + 0.9 * layout.spare_height())
    });
    (
        column().gap(0.0),
        children![ribbon(Ribbon::Gold, title.into(), 400.0), (Plate, plate, content)],
    )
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

/// A last row with the way back, between buttons that turn the [`Pages`]. The one that turns
/// forward has the focus.
pub(super) fn paged_footer(back: Screen) -> impl Bundle {
    let turner = |turns, name: &'static str, label: &'static str| {
        (blank_button(name.into()), turns_pages(turns), children![text(label, TextStyle::LABEL)])
    };
    (
        row(),
        children![
            turner(-1, "previous-page", "previous"),
            (way_back("close", back), Look::Quiet),
            (turner(1, "next-page", "next"), AutoFocus),
        ],
    )
}

/// Makes a button turn the [`Pages`] on by `turns`, or back.
pub(super) fn turns_pages(turns: isize) -> impl Bundle {
    let keys = if turns < 0 { &[Shortcut::PreviousPage] } else { &[Shortcut::NextPage] };
    (Turns(turns), Shortcuts(keys), observe(turn))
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
