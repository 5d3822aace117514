//! What a screen reader asks of a node. Each does what the keyboard would do there.

use std::collections::VecDeque;

use accesskit::{Action, ActionData};
use bevy::a11y::ActionRequest;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{SetSliderValue, SliderValueChange, ValueChange};

use super::ids::{NodeIds, Subject};
use crate::app::input::{BoardCursor, DeviceUse, FocusedIntent, Intent};
use crate::app::redraw::Redraw;
use crate::app::state::{Device, FrameSystems};
use crate::app::ui::{Controls, set_field};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, act.in_set(FrameSystems::Input));
}

/// It takes one a frame, since each can change the screen that the next one meets.
fn act(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut waiting: Local<VecDeque<accesskit::ActionRequest>>,
    mut focus: ResMut<InputFocus>,
    mut cursor: ResMut<BoardCursor>,
    mut used: DeviceUse,
    mut redraw: ResMut<Redraw>,
    ids: Res<NodeIds>,
    controls: Controls,
    fields: Query<&EditableText>,
) {
    use Action::{Click, Decrement, Focus, Increment, SetValue};
    // A reader that only looks at a node may ask for it to be scrolled to.
    let is_offered =
        |it: &&ActionRequest| matches!(it.action, Focus | Click | Increment | Decrement | SetValue);
    waiting.extend(requests.read().filter(is_offered).map(|it| it.0.clone()));
    let Some(request) = waiting.pop_front() else { return };
    redraw.request();
    let (entity, cell) = match ids.subject(request.target_node) {
        Some(Subject::Entity(widget)) => (widget, None),
        Some(Subject::Cell(board, cell)) => (board, Some(cell)),
        _ => return,
    };
    // The reader may be a screen behind.
    if !controls.contains(entity) {
        return;
    }
    used.note(Device::Keyboard);
    focus.set(entity, FocusCause::Navigated);
    cursor.0 = cell.unwrap_or(cursor.0);
    let mut slide = |change| commands.trigger(SetSliderValue { entity, change });
    match (request.action, &request.data) {
        (Click, _) => commands.trigger(FocusedIntent { entity, intent: Intent::Confirm }),
        (Increment, _) => slide(SliderValueChange::RelativeStep(1.0)),
        (Decrement, _) => slide(SliderValueChange::RelativeStep(-1.0)),
        (SetValue, Some(ActionData::NumericValue(value))) if value.is_finite() => {
            slide(SliderValueChange::Absolute(value.round() as f32))
        }
        (SetValue, Some(ActionData::Value(text))) if let Ok(field) = fields.get(entity) => {
            let typed = text.chars().filter(|letter| !letter.is_control());
            let value = String::from_iter(typed.take(field.max_characters.unwrap_or(usize::MAX)));
            commands.trigger(ValueChange { source: entity, value: value.clone(), is_final: false });
            commands.entity(entity).queue_silenced(move |it: EntityWorldMut| set_field(it, &value));
        }
        _ => {}
    }
}
