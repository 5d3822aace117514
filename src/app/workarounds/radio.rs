//! A group of radio buttons that the arrows can pass through.
//!
//! Bevy's `RadioGroup` takes all four arrows, and picks another option on each. So a player who goes
//! down through Settings would change the speed and never get past it.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::ValueChange;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_check);
}

#[derive(Component)]
struct Group;

/// For the parent of some `RadioButton`s. It keeps `Checked` on the one that was picked last.
pub(crate) fn radio_group() -> impl Bundle {
    (Group, AccessibilityNode(accesskit::Node::new(Role::RadioGroup)))
}

fn move_check(
    picked: On<ValueChange<bool>>,
    mut commands: Commands,
    parents: Query<&ChildOf>,
    groups: Query<&Children, With<Group>>,
) {
    let group = parents.get(picked.source).and_then(|parent| groups.get(parent.0));
    for &button in group.into_iter().flatten() {
        if button == picked.source {
            commands.entity(button).try_insert(Checked);
        } else {
            commands.entity(button).try_remove::<Checked>();
        }
    }
}
