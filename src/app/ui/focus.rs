//! Bevy's input focus: keeps it on a widget, shows it, and acts on the intents that no widget took.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::{
    NavAction, TabGroup, TabIndex, TabNavigation, TabNavigationPlugin,
};
use bevy::input_focus::{AutoFocus, FocusCause, InputFocus, IsFocused, IsFocusedHelper};
use bevy::math::CompassOctant;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, Checked, InteractionDisabled};
use bevy::ui_widgets::{self, Activate, Checkbox, RadioButton, ToggleChecked, ValueChange};

use super::Shortcuts;
use super::slider::Scrubbing;
use crate::app::art::palette;
use crate::app::input::{BoardCursor, BoardNode, FocusedIntent, FrontChanged, Intent, cell_within};
use crate::app::state::FrameSystems;
use crate::app::workarounds::{Candidate, neighbor, node_area};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TabNavigationPlugin)
        .add_observer(navigate)
        .add_observer(confirm)
        .add_observer(press_shortcut)
        .add_systems(
            Update,
            (tell_of_new_front, keep_focus_on_screen, show_ring)
                .chain()
                .in_set(FrameSystems::Paint),
        );
}

/// A widget that takes the focus and the pointer.
#[derive(Component, Default)]
#[require(TabIndex, Hovered, Outline = Outline::new(px(3), px(1), Color::NONE))]
pub(super) struct Control;

/// On the root of a screen or dialog: its name in the trace.
#[derive(Component)]
#[require(TabGroup)]
pub(crate) struct ScreenName(pub &'static str);

/// What takes input now: a dialog's widgets while one is open, and otherwise all of them.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    focusable: Query<
        'w,
        's,
        (
            Entity,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
        With<TabIndex>,
    >,
    screens: Query<'w, 's, (Entity, &'static ScreenName, &'static TabGroup)>,
    parents: Query<'w, 's, &'static ChildOf>,
    disabled: Query<'w, 's, (), With<InteractionDisabled>>,
}

impl Controls<'_, '_> {
    /// The root and name of the open dialog, or else of the screen.
    pub fn front_screen(&self) -> Option<(Entity, &'static str)> {
        let front = self.screens.iter().max_by_key(|(.., group)| group.modal);
        front.map(|(root, name, _)| (root, name.0))
    }

    pub fn contains(&self, widget: Entity) -> bool {
        let mut dialogs = self.screens.iter().filter(|(.., group)| group.modal);
        self.focusable.contains(widget)
            && dialogs.all(|(dialog, ..)| self.parents.root_ancestor(widget) == dialog)
    }

    pub fn is_enabled(&self, widget: Entity) -> bool {
        self.contains(widget) && !self.disabled.contains(widget)
    }

    /// Each widget with its place, in physical pixels.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        let reachable = self.focusable.iter().filter(|&(entity, ..)| self.contains(entity));
        reachable.map(|(entity, node, transform, clip)| Candidate {
            entity,
            area: node_area(node, transform),
            clip: clip.map(|it| it.clip),
        })
    }
}

/// Whether an intent has bubbled all the way up, with no widget stopping it.
fn is_unclaimed(event: &FocusedIntent, controls: &Controls) -> bool {
    !controls.parents.contains(event.entity)
}

/// There is no widget that way.
#[derive(Event)]
pub(super) struct NoWayOn(pub Direction);

fn navigate(
    event: On<FocusedIntent>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    controls: Controls,
    board: Query<(), With<BoardNode>>,
    scrubbers: Query<(), With<Scrubbing>>,
    cursor: Res<BoardCursor>,
) {
    let Intent::Navigate(way) = event.intent else { return };
    let focused = controls.iter().find(|it| Some(it.entity) == focus.get());
    let Some(mut from) = focused.filter(|_| is_unclaimed(&event, &controls)) else { return };
    if board.contains(from.entity) {
        from.area = cell_within(from.area, cursor.0);
    }
    let direction = match way {
        Direction::Up => CompassOctant::North,
        Direction::Down => CompassOctant::South,
        Direction::Left => CompassOctant::West,
        Direction::Right => CompassOctant::East,
    };
    // A slider keeps Left and Right, so its row is reached by Up or Down where they lead nowhere,
    // or only to the board that it scrubs.
    let aside = || {
        neighbor(from, CompassOctant::West, controls.iter())
            .filter(|_| scrubbers.contains(from.entity))
    };
    let is_ahead = |to: &Entity| !(scrubbers.contains(from.entity) && board.contains(*to));
    if let Some(next) = neighbor(from, direction, controls.iter()).filter(is_ahead).or_else(aside) {
        focus.set(next, FocusCause::Navigated);
    } else {
        commands.trigger(NoWayOn(way));
    }
}

/// Bevy's widgets take Enter and Space themselves. This does the same for the gamepad's button.
fn confirm(
    event: On<FocusedIntent>,
    mut commands: Commands,
    controls: Controls,
    buttons: Query<(), With<ui_widgets::Button>>,
    switches: Query<(), With<Checkbox>>,
    options: Query<(), (With<RadioButton>, Without<Checked>)>,
) {
    let entity = event.entity;
    if event.intent != Intent::Confirm || !controls.is_enabled(entity) {
        return;
    }
    if buttons.contains(entity) {
        commands.trigger(Activate { entity });
    } else if switches.contains(entity) {
        commands.trigger(ToggleChecked { entity });
    } else if options.contains(entity) {
        commands.trigger(ValueChange { source: entity, value: true, is_final: true });
    }
}

/// A shortcut presses a button, so what is not on screen cannot be done by a key.
fn press_shortcut(
    event: On<FocusedIntent>,
    mut commands: Commands,
    controls: Controls,
    buttons: Query<(Entity, &Shortcuts)>,
) {
    let Intent::Shortcut(shortcut) = event.intent else { return };
    let answers =
        buttons.iter().find(|(it, keys)| keys.0.contains(&shortcut) && controls.is_enabled(*it));
    if let Some((entity, _)) = answers.filter(|_| is_unclaimed(&event, &controls)) {
        commands.trigger(Activate { entity });
    }
}

fn tell_of_new_front(mut commands: Commands, controls: Controls, mut last: Local<Option<Entity>>) {
    let front = controls.front_screen().map(|(root, _)| root);
    if std::mem::replace(&mut *last, front) != front {
        commands.trigger(FrontChanged);
    }
}

/// When the focused widget is gone, the focus goes to where the screen would start it.
fn keep_focus_on_screen(
    mut focus: ResMut<InputFocus>,
    controls: Controls,
    starts: Query<Entity, With<AutoFocus>>,
    tab_order: TabNavigation,
) {
    if focus.get().is_some_and(|widget| controls.contains(widget)) {
        return;
    }
    let first = || tab_order.initialize(controls.front_screen()?.0, NavAction::First).ok();
    if let Some(widget) = starts.iter().find(|&it| controls.contains(it)).or_else(first) {
        focus.set(widget, FocusCause::Navigated);
    }
}

fn show_ring(mut rings: Query<(Entity, &mut Outline), With<Control>>, focus: IsFocusedHelper) {
    for (widget, ring) in &mut rings {
        let color = if focus.is_focus_visible(widget) { palette::CURSOR } else { Color::NONE };
        ring.map_unchanged(|ring| &mut ring.color).set_if_neq(color);
    }
}
