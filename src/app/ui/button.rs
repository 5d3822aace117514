//! The one button: how it looks in each state, and how input finds it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::palette::{self, Theme};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::input::{Device, Focus, LastInput, Pointer};
use crate::app::storage::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Frame::Paint));
}

/// Takes the focus, and triggers its action when pressed.
#[derive(Component, Clone, Copy)]
pub(crate) struct Control {
    pub action: Action,
    /// Has the focus when its screen opens.
    pub first: bool,
    /// Is what Escape presses.
    pub way_back: bool,
}

impl Control {
    pub fn new(action: Action) -> Self {
        Self { action, first: false, way_back: false }
    }
}

/// Shown, and can take the focus, but does nothing.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Disabled(pub bool);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Disabled, BackgroundColor, BorderColor, Outline, UiTransform)]
pub(crate) enum Look {
    Normal,
    Primary,
    /// A row of a list, or one of several options.
    Quiet,
    /// The option in force.
    Chosen,
}

impl Look {
    pub fn option(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Quiet }
    }
}

/// The controls on screen.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    all: Query<
        'w,
        's,
        (
            &'static Control,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static Disabled>,
        ),
    >,
}

impl Controls<'_, '_> {
    /// In physical pixels.
    pub fn areas(&self) -> impl Iterator<Item = (Action, Rect)> {
        self.all.iter().map(|(control, node, place, _)| {
            (control.action, Rect::from_center_size(place.translation, node.size()))
        })
    }

    pub fn area(&self, action: Action) -> Option<Rect> {
        self.areas().find(|&(other, _)| other == action).map(|(_, area)| area)
    }

    pub fn button_at(&self, position: Vec2) -> Option<Action> {
        let hit = self
            .areas()
            .filter(|&(action, area)| action != Action::Board && area.contains(position));
        // A long notice can grow over other buttons.
        hit.map(|(action, _)| action).max_by_key(|&action| action == Action::Dismiss)
    }

    pub fn exists(&self, action: Action) -> bool {
        self.find(|control| control.action == action).is_some()
    }

    pub fn is_enabled(&self, action: Action) -> bool {
        self.all.iter().any(|(control, .., disabled)| {
            control.action == action && disabled != Some(&Disabled(true))
        })
    }

    pub fn first_choice(&self) -> Option<Action> {
        self.find(|control| control.first).or_else(|| self.way_back())
    }

    pub fn way_back(&self) -> Option<Action> {
        self.find(|control| control.way_back)
    }

    fn find(&self, wanted: impl Fn(&Control) -> bool) -> Option<Action> {
        self.all.iter().find(|(control, ..)| wanted(control)).map(|(control, ..)| control.action)
    }
}

fn dress(
    mut buttons: Query<(
        &Control,
        &Look,
        Ref<Disabled>,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut Outline,
        Option<&Children>,
    )>,
    mut labels: Query<&mut TextColor>,
    controls: Controls,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    last_input: Res<LastInput>,
    preferences: Res<Preferences>,
) {
    let theme = Theme::new(preferences.high_contrast);
    let hovered = pointer.position.and_then(|position| controls.button_at(position));
    for (control, look, disabled, mut background, mut border, mut outline, children) in &mut buttons
    {
        let action = Some(control.action);
        let focused = last_input.device != Device::Pointer && focus.on == action;
        let pressed = hovered == action && pointer.pressed_button() == action && !disabled.0;
        let fills = match look {
            Look::Normal => theme.button,
            Look::Chosen => theme.chosen,
            Look::Primary => theme.primary,
            Look::Quiet => theme.quiet,
        };
        let fill = match () {
            () if disabled.0 => theme.disabled,
            () if pressed => fills.pressed,
            () if hovered == action || focused => fills.hovered,
            () => fills.normal,
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(match theme.button_edge {
            _ if *look == Look::Chosen => BorderColor::all(palette::GOLD),
            _ if disabled.0 || *look == Look::Quiet && theme.button_edge.is_none() => {
                BorderColor::all(fill.lighter(0.025))
            }
            Some(edge) => BorderColor::all(edge),
            None => bevel(fill, pressed),
        });
        outline.set_if_neq(Outline::new(
            px(3),
            px(1),
            if focused { palette::CURSOR } else { Color::NONE },
        ));

        if disabled.is_changed() && (disabled.0 || !disabled.is_added()) {
            let mut own = labels.iter_many_mut(children.into_iter().flatten());
            while let Some(mut label) = own.fetch_next() {
                label.0 = if disabled.0 { palette::DISABLED_TEXT } else { palette::TEXT };
            }
        }
    }
}

/// Lit from above, or from below while pressed in.
fn bevel(fill: Color, pressed: bool) -> BorderColor {
    let (lit, shaded) = (fill.mix(&Color::WHITE, 0.3), fill.mix(&Color::BLACK, 0.35));
    let (top, bottom) = if pressed { (shaded, fill) } else { (lit, shaded) };
    let side = fill.mix(&Color::WHITE, 0.1);
    BorderColor { top, bottom, left: side, right: side }
}
