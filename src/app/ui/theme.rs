//! Colours cards and buttons by the theme in force, and by what the pointer and the focus do.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed};

use super::button::button_node;
use super::focus::Control;
use super::label::style_texts;
use super::{NodeExt, TextStyle, column};
use crate::app::art::palette::{self, Theme};
use crate::app::state::{CurrentSettings, FrameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (color_cards, color_buttons, dim_disabled_labels.after(style_texts))
            .in_set(FrameSystems::Paint),
    );
}

/// A panel.
#[derive(Component, Clone, Copy, Default)]
#[require(Node = card_node(), BackgroundColor, BorderColor)]
pub(crate) struct Card {
    /// In place of the theme's.
    pub edge: Option<Color>,
    /// For one that lies over words or gems, which would show through.
    pub opaque: bool,
}

/// Fills its parent across, and lays its children out in a column.
pub(crate) fn card_node() -> Node {
    Node {
        align_self: AlignSelf::Stretch,
        border: UiRect::all(px(1.5)),
        border_radius: BorderRadius::all(px(16)),
        ..column().padding(12.0, 10.0)
    }
}

/// How a button, or an option of a choice, is filled.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Control, Node = button_node(), BackgroundColor, BorderColor)]
pub(crate) enum Look {
    #[default]
    Normal,
    /// What most players want next.
    Primary,
    /// A row of a list, or one of several options.
    Quiet,
    /// The option in force, or something already reached.
    Chosen,
}

fn color_cards(
    mut cards: Query<(Ref<Card>, &mut BackgroundColor, &mut BorderColor)>,
    settings: Res<CurrentSettings>,
) {
    let theme = Theme::new(settings.high_contrast);
    for (card, mut background, mut border) in &mut cards {
        if card.is_changed() || settings.is_changed() {
            let fill = if card.opaque { theme.card.with_alpha(1.0) } else { theme.card };
            background.set_if_neq(BackgroundColor(fill));
            border.set_if_neq(BorderColor::all(card.edge.unwrap_or(theme.card_edge)));
        }
    }
}

fn color_buttons(
    mut buttons: Query<(
        Entity,
        &Look,
        &Hovered,
        (Has<Pressed>, Has<Checked>, Has<InteractionDisabled>),
        (&mut BackgroundColor, &mut BorderColor),
    )>,
    focus: IsFocusedHelper,
    settings: Res<CurrentSettings>,
) {
    let theme = Theme::new(settings.high_contrast);
    for (entity, &look, hovered, (held, checked, disabled), (mut background, mut border)) in
        &mut buttons
    {
        let look = if checked { Look::Chosen } else { look };
        let pressed = held && hovered.0 && !disabled;
        let fills = match look {
            Look::Normal => theme.button,
            Look::Chosen => theme.chosen,
            Look::Primary => theme.primary,
            Look::Quiet => theme.quiet,
        };
        let fill = match () {
            () if disabled => theme.disabled,
            () if pressed => fills.pressed,
            () if hovered.0 || focus.is_focus_visible(entity) => fills.hovered,
            () => fills.normal,
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(match theme.button_edge {
            _ if look == Look::Chosen => BorderColor::all(palette::GOLD),
            _ if disabled || look == Look::Quiet && theme.button_edge.is_none() => {
                BorderColor::all(fill.lighter(0.025))
            }
            Some(edge) => BorderColor::all(edge),
            None => bevel(fill, pressed),
        });
    }
}

/// Lit from above, or from below while pressed in.
fn bevel(fill: Color, pressed: bool) -> BorderColor {
    let (lit, shaded) = (fill.mix(&Color::WHITE, 0.3), fill.mix(&Color::BLACK, 0.35));
    let (top, bottom) = if pressed { (shaded, fill) } else { (lit, shaded) };
    let side = fill.mix(&Color::WHITE, 0.1);
    BorderColor { top, bottom, left: side, right: side }
}

fn dim_disabled_labels(
    buttons: Query<(&Children, Has<InteractionDisabled>), With<Look>>,
    mut labels: Query<(&TextStyle, &mut TextColor)>,
) {
    for (children, disabled) in &buttons {
        let mut own = labels.iter_many_mut(children);
        while let Some((style, mut color)) = own.fetch_next() {
            color.set_if_neq(TextColor(if disabled {
                palette::DISABLED_TEXT
            } else {
                style.color
            }));
        }
    }
}
