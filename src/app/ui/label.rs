//! Text, and the names that screen readers get. Both follow the language.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::state::FrameSystems;
use crate::app::text::{Localization, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (write_texts, style_texts, write_names, write_details).in_set(FrameSystems::Paint),
    );
}

/// Centred text that wraps. Add a `Node` or [`aligned`] to change that.
pub(crate) fn text<P: Into<Phrase>>(phrase: P, style: TextStyle) -> (LocalizedText, TextStyle) {
    (LocalizedText(phrase.into()), style)
}

pub(crate) fn aligned(justify: Justify) -> TextLayout {
    TextLayout::new(justify, LineBreak::WordOrCharacter)
}

/// What the entity's `Text` says.
#[derive(Component, Clone, PartialEq)]
#[require(
    Text,
    TextLayout = aligned(Justify::Center),
    Node = Node { max_width: percent(100), ..default() }
)]
pub(crate) struct LocalizedText(pub Phrase);

/// Sets the entity's font and colour. The size is in interface units.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(TextFont, TextColor)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl TextStyle {
    pub const HUGE: Self = Self { size: 44.0, bold: true, color: palette::TEXT };
    pub const TITLE: Self = Self { size: 30.0, ..Self::HUGE };
    pub const HEADING: Self = Self { size: 22.0, ..Self::HUGE };
    pub const LABEL: Self = Self { size: 17.0, ..Self::HUGE };
    pub const BODY: Self = Self { size: 17.0, bold: false, color: palette::TEXT };
    pub const SMALL: Self = Self { size: 14.5, bold: false, color: palette::MUTED };
    pub const CAPTION: Self = Self { bold: true, ..Self::SMALL };
    /// Small text that can stand on any button.
    pub const DETAIL: Self = Self::SMALL.in_color(palette::TEXT);
    pub const SMALL_LABEL: Self = Self::CAPTION.in_color(palette::TEXT);

    pub const fn in_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

/// A widget's name for screen readers, and its label in the trace.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct AccessibleName(pub Phrase);

/// What a screen reader says after the name.
#[derive(Component)]
pub(crate) struct AccessibleDetail(pub Phrase);

fn write_texts(mut texts: Query<(Ref<LocalizedText>, &mut Text)>, language: Res<Localization>) {
    for (phrase, mut text) in
        texts.iter_mut().filter(|it| it.0.is_changed() || language.is_changed())
    {
        text.set_if_neq(Text(language.say(&phrase.0)));
    }
}

pub(super) fn style_texts(
    mut texts: Query<(Ref<TextStyle>, &mut TextFont, &mut TextColor)>,
    language: Res<Localization>,
) {
    for (style, mut font, mut color) in &mut texts {
        if style.is_changed() || language.is_changed() {
            font.set_if_neq(language.font(style.size, style.bold));
            color.0 = style.color;
        }
    }
}

fn write_names(
    mut commands: Commands,
    names: Query<(Entity, Ref<AccessibleName>)>,
    language: Res<Localization>,
) {
    for (entity, name) in names.iter().filter(|it| it.1.is_changed() || language.is_changed()) {
        commands.entity(entity).try_insert(AccessibleLabel(language.say(&name.0)));
    }
}

fn write_details(
    mut details: Query<(Ref<AccessibleDetail>, &mut AccessibilityNode)>,
    language: Res<Localization>,
) {
    for (detail, mut node) in
        details.iter_mut().filter(|it| it.0.is_changed() || language.is_changed())
    {
        node.set_description(language.say(&detail.0));
    }
}
