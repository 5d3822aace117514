//! Colours cards and buttons by the theme in force, and by what the pointer and the focus do.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed};

use super::button::{CORNER_RADIUS, DEPTH, EDGE, button_node};
use super::focus::Control;
use super::label::style_texts;
use super::picture::gloss;
use super::{NodeExt, TextStyle, column};
use crate::app::art::palette::{self, Theme};
use crate::app::art::{Art, Picture};
use crate::app::state::{CurrentSettings, FrameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (color_cards, color_buttons, dim_disabled_labels.after(style_texts), dim_disabled_signs)
            .in_set(FrameSystems::Paint),
    )
    .add_systems(Update, add_gloss.in_set(FrameSystems::View));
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
        border: UiRect::all(px(2)),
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

fn add_gloss(mut commands: Commands, buttons: Query<(Entity, &Look), Added<Look>>) {
    for (button, _) in buttons.iter().filter(|(_, look)| **look != Look::Quiet) {
        commands.spawn((gloss(BorderRadius::all(px(CORNER_RADIUS - EDGE))), ChildOf(button)));
    }
}

fn color_buttons(
    mut buttons: Query<(
        Entity,
        &Look,
        &Hovered,
        (Has<Pressed>, Has<Checked>, Has<InteractionDisabled>),
        (&mut BackgroundColor, &mut BorderColor, &mut Node),
    )>,
    focus: IsFocusedHelper,
    settings: Res<CurrentSettings>,
) {
    let theme = Theme::new(settings.high_contrast);
    for (entity, &look, hovered, (held, checked, disabled), (mut background, mut border, node)) in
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
            _ if disabled => BorderColor::all(fill.lighter(0.025)),
            Some(edge) => BorderColor::all(edge),
            // Its side would be lost against a dark card.
            None if look == Look::Quiet && !pressed => BorderColor::all(fill.lighter(0.035)),
            // One colour all round is one quad to draw, and four would be four.
            None if pressed => BorderColor::all(palette::SHADE),
            None => BorderColor::all(fill.mix(&Color::BLACK, 0.4)),
        });
        // The face sinks, and the button's outline stays where it is.
        if node.border.top != node.border.bottom {
            let (edge, deep) = (UiRect::all(px(EDGE)), px(EDGE + DEPTH));
            let due = if pressed { edge.with_top(deep) } else { edge.with_bottom(deep) };
            node.map_unchanged(|node| &mut node.border).set_if_neq(due);
        }
    }
}

fn dim_disabled_signs(
    buttons: Query<Has<InteractionDisabled>, With<Look>>,
    mut pictures: Query<(&Art, &ChildOf, &mut ImageNode)>,
) {
    const DIMMED: f32 = 0.16;
    for (_, of, image) in
        pictures.iter_mut().filter(|(art, ..)| matches!(art.picture, Picture::Tool(_)))
    {
        let opacity = if buttons.get(of.parent()) == Ok(true) { DIMMED } else { 1.0 };
        image.map_unchanged(|it| &mut it.color).set_if_neq(Color::WHITE.with_alpha(opacity));
    }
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
