//! The tab for a draft's name and lesson.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{ValueChange, observe};

use super::FollowsDraft;
use crate::app::art::palette;
use crate::app::session::{Editing, Revise};
use crate::app::text::Phrase;
use crate::app::ui::{LocalizedText, NodeExt, TextStyle, row, set_field, text, text_field};
use crate::editor::Edit;
use crate::files::{MAX_LESSON, MAX_NAME};
use crate::rules::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_undo, show_lesson).in_set(FollowsDraft));
}

/// Reads the field's words from the draft.
#[derive(Component, Clone, Copy)]
struct Holds(fn(&Setup) -> Option<&str>);

/// All of the lesson, of which its field shows a part.
#[derive(Component)]
struct WholeLesson;

pub(super) fn spawn(sheet: &mut ChildSpawnerCommands, setup: &Setup) {
    let mut field = |name, holds: Holds, most, edit: fn(String) -> Edit| {
        let write = move |typed: On<ValueChange<String>>, mut commands: Commands| {
            commands.trigger(Revise::Edit(edit(typed.value.clone())));
        };
        let value = holds.0(setup).unwrap_or_default().to_owned();
        sheet.spawn((
            text(name, TextStyle::CAPTION),
            Node { margin: UiRect::top(px(8)), ..default() },
        ));
        sheet.spawn((
            row().padding(3.0, 0.0),
            children![text_field(name, value, most, (holds, observe(write)))],
        ));
    };
    field("field-name", Holds(Setup::name), MAX_NAME, Edit::Name);
    field("field-lesson", Holds(Setup::lesson), MAX_LESSON, Edit::Lesson);
    let under = Node { margin: UiRect::top(px(8)), max_width: percent(100), ..default() };
    sheet.spawn((
        WholeLesson,
        text(Phrase::verbatim(""), TextStyle::SMALL.in_color(palette::GOLD)),
        under,
    ));
}

/// The draft tidies the spaces of what is typed, which must not move the caret.
fn follow_undo(
    mut commands: Commands,
    fields: Query<(Entity, &Holds, &EditableText)>,
    editing: Res<Editing>,
) {
    for (entity, holds, field) in &fields {
        let due = holds.0(editing.draft.setup()).unwrap_or_default().to_owned();
        if !field.value().to_string().split_whitespace().eq(due.split_whitespace()) {
            commands.entity(entity).queue(move |field: EntityWorldMut| set_field(field, &due));
        }
    }
}

fn show_lesson(mut words: Single<&mut LocalizedText, With<WholeLesson>>, editing: Res<Editing>) {
    let lesson =
        editing.draft.setup().lesson().map_or("field-lesson-hint".into(), Phrase::verbatim);
    words.set_if_neq(LocalizedText(lesson));
}
