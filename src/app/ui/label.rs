//! Text, and the names that screen readers get. Both follow the language.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::fitting::Squeeze;
use crate::app::art::palette;
use crate::app::layout::Layout;
use crate::app::state::FrameSystems;
use crate::app::text::{Face, Localization, Phrase};

/// How far a heading's shadow falls, as a share of its size.
const SHADOW_DROP: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((write_texts, style_texts).chain(), write_names, write_details)
            .in_set(FrameSystems::Paint),
    );
}

/// Centred text that wraps. Add a `Node` or [`aligned`] to change that.
pub(crate) fn text<P: Into<Phrase>>(phrase: P, style: TextStyle) -> (LocalizedText, TextStyle) {
    (LocalizedText(phrase.into()), style)
}

/// Text that stays on one line.
pub(crate) fn line<P: Into<Phrase>>(phrase: P, style: TextStyle) -> impl Bundle + use<P> {
    (text(phrase, style), TextLayout::no_wrap())
}

/// Words for screen readers alone, in place of what a picture tells.
pub(crate) fn unseen(phrase: Phrase) -> impl Bundle {
    (AccessibleName(phrase), Node { position_type: PositionType::Absolute, ..default() })
}

/// Keeps from screen readers the words under an entity, which mean nothing without their picture.
pub(crate) fn unread() -> AccessibleName {
    AccessibleName(Phrase::verbatim(""))
}

pub(crate) fn aligned(justify: Justify) -> TextLayout {
    TextLayout::new(justify, LineBreak::WordOrCharacter)
}

/// What the entity's `Text` says.
#[derive(Component, Clone, PartialEq)]
#[require(
    Text,
    Squeeze,
    TextLayout = aligned(Justify::Center),
    Node = Node { max_width: percent(100), ..default() }
)]
pub(crate) struct LocalizedText(pub Phrase);

/// Sets the entity's font and colour. The size is in interface units.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(TextFont, TextColor)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub face: Face,
    pub color: Color,
}

impl TextStyle {
    /// For digits alone.
    pub const HUGE: Self = Self { size: 44.0, face: Face::Figures, color: palette::TEXT };
    pub const TITLE: Self = Self { size: 32.0, face: Face::Display, color: palette::GOLD };
    pub const BIG_LABEL: Self = Self { size: 26.0, ..Self::HEADING };
    pub const HEADING: Self = Self { size: 22.0, face: Face::Display, color: palette::TEXT };
    pub const LABEL: Self = Self { size: 17.0, face: Face::Bold, color: palette::TEXT };
    pub const BODY: Self = Self { face: Face::Regular, ..Self::LABEL };
    pub const SMALL: Self = Self { size: 14.5, face: Face::Regular, color: palette::MUTED };
    pub const CAPTION: Self = Self { face: Face::Bold, ..Self::SMALL };
    /// On a gauge, or under a sign.
    pub const TINY: Self = Self { size: 13.0, ..Self::LABEL };
    /// Small text that can stand on any button.
    pub const DETAIL: Self = Self::SMALL.in_color(palette::TEXT);
    pub const SMALL_LABEL: Self = Self::CAPTION.in_color(palette::TEXT);

    pub const fn in_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn at_most(self, size: f32) -> Self {
        Self { size: self.size.min(size), ..self }
    }
}

/// A widget's name for screen readers, and its label in the trace.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct AccessibleName(pub Phrase);

/// What a screen reader says after the name.
#[derive(Component, PartialEq)]
pub(crate) struct AccessibleDetail(pub Phrase);

/// A screen reader says the words under this entity unasked, but for those on its widgets.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Spoken {
    /// When they appear, and when they change.
    Always,
    OnChange,
}

fn write_texts(
    mut texts: Query<(Ref<LocalizedText>, &mut Text, &mut Squeeze)>,
    language: Res<Localization>,
    layout: Res<Layout>,
) {
    let is_all_new = language.is_changed() || layout.is_changed();
    for (phrase, mut text, mut squeeze) in
        texts.iter_mut().filter(|it| it.0.is_changed() || is_all_new)
    {
        let words = language.say(&phrase.0);
        // A figure that counts up stays as small as it had to be, or it would flicker.
        if is_all_new || words.len() < text.len() {
            squeeze.set_if_neq(Squeeze::default());
        }
        text.set_if_neq(Text(words));
    }
}

pub(super) fn style_texts(
    mut commands: Commands,
    mut texts: Query<(
        Entity,
        Ref<TextStyle>,
        Option<(&LocalizedText, Ref<Text>, Ref<Squeeze>)>,
        &mut TextFont,
        &mut TextColor,
    )>,
    language: Res<Localization>,
) {
    for (entity, style, words, mut font, mut color) in &mut texts {
        let is_restyled = style.is_changed() || language.is_changed();
        match words {
            Some((phrase, text, squeeze))
                if is_restyled || text.is_changed() || squeeze.is_changed() =>
            {
                let size = style.size * squeeze.scale();
                font.set_if_neq(language.font(&text, phrase.0.language(), size, style.face));
            }
            None if is_restyled => {
                _ = font.set_if_neq(language.font("", None, style.size, style.face))
            }
            _ => {}
        }
        if is_restyled {
            color.0 = style.color;
            if matches!(style.face, Face::Display | Face::Figures) {
                let offset = Vec2::Y * (style.size * SHADOW_DROP).ceil();
                commands
                    .entity(entity)
                    .try_insert(TextShadow { offset, color: palette::SHADE.with_alpha(0.8) });
            }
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
