//! A field for one line of text. It triggers `ValueChange<String>` as the text changes.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEditChange};
use bevy::ui_widgets::{ValueChange, observe};

use super::focus::Control;
use super::{AccessibleName, NodeExt, TextStyle, aligned, row, text};
use crate::app::art::palette::{self, Theme};
use crate::app::redraw::Redraw;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::workarounds::STEADY_CARET;

const BORDER: f32 = 1.5;
const INSET: Vec2 = Vec2::new(12.0, 6.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (color_fields, show_placeholders).in_set(FrameSystems::View));
}

/// The text as it was last reported. Bevy also reports each move of the caret.
#[derive(Component)]
struct Reported(String);

/// Bevy's field has no placeholder, so this text lies over it while it is empty.
#[derive(Component)]
struct Placeholder;

/// `name` is also the placeholder. `on_field` goes on the field itself, for its observer.
pub(crate) fn text_field(
    name: &'static str,
    value: String,
    most_characters: usize,
    on_field: impl Bundle,
) -> impl Bundle {
    let editable = EditableText {
        max_characters: Some(most_characters),
        cursor_blink_period: STEADY_CARET,
        cursor_width: 0.12,
        ..EditableText::new(&value)
    };
    let caret = TextCursorStyle {
        color: palette::CURSOR,
        selection_color: palette::TRACK,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let field = Node {
        border: UiRect::all(px(BORDER)),
        border_radius: BorderRadius::all(px(10)),
        overflow: Overflow::clip_x(),
        ..Node::default().share(1.0).padding(INSET.x, INSET.y)
    };
    let placeholder = Node {
        position_type: PositionType::Absolute,
        left: px(BORDER + INSET.x + 3.0),
        ..default()
    };
    (
        row().share(1.0),
        children![
            (
                (editable, caret, TextStyle::BODY, TextLayout::no_wrap(), field),
                (Control, AccessibleName(name.into()), Reported(value)),
                AccessibilityNode(accesskit::Node::new(Role::TextInput)),
                observe(report_change),
                on_field,
            ),
            (
                (Placeholder, placeholder, Pickable::IGNORE, aligned(Justify::Left)),
                text(name, TextStyle::BODY.in_color(palette::MUTED)),
            ),
        ],
    )
}

/// Gives a field another text, which it does not report.
pub(crate) fn set_field(mut field: EntityWorldMut, value: &str) {
    field.insert(Reported(value.into()));
    field.get_mut::<EditableText>().into_iter().for_each(|mut it| it.editor_mut().set_text(value));
}

fn report_change(
    change: On<TextEditChange>,
    mut commands: Commands,
    mut fields: Query<(&EditableText, &mut Reported, &mut AccessibilityNode)>,
    mut redraw: ResMut<Redraw>,
) {
    let source = change.event_target();
    let Ok((field, mut reported, mut accessible)) = fields.get_mut(source) else { return };
    let value = field.value().to_string();
    accessible.set_value(value.clone());
    if reported.0 != value {
        reported.0 = value.clone();
        commands.trigger(ValueChange { source, value, is_final: false });
        // Edits are applied late in the frame, so their effect needs another.
        redraw.request();
    }
}

fn color_fields(
    mut fields: Query<(Entity, &mut BackgroundColor, &mut BorderColor), With<EditableText>>,
    focus: Res<InputFocus>,
    settings: Res<CurrentSettings>,
) {
    let theme = Theme::new(settings.high_contrast);
    for (field, mut background, mut border) in &mut fields {
        let edge = if focus.get() == Some(field) { palette::CURSOR } else { theme.card_edge };
        background.set_if_neq(BackgroundColor(theme.quiet.pressed));
        border.set_if_neq(BorderColor::all(edge));
    }
}

fn show_placeholders(
    mut placeholders: Query<(&ChildOf, &mut Visibility), With<Placeholder>>,
    fields: Query<(&ChildOf, &EditableText)>,
) {
    for (parent, mut visibility) in &mut placeholders {
        let is_empty = |field: &EditableText| field.editor().raw_text().is_empty();
        let shown = fields.iter().any(|(other, field)| other == parent && is_empty(field));
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
