//! The Goals and Terms tabs: a number or a switch on each line, between a minus and a plus.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::words::{dial_goal, dial_name, dial_value};
use super::{FollowsDraft, Tab, enabled_if};
use crate::app::art::{Picture, Tool, palette};
use crate::app::session::{Editing, Revise};
use crate::app::text::Phrase;
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Spoken, TextStyle, aligned, blank_button, block, column, line,
    picture, row, square, text,
};
use crate::editor::{Dial, Edit};
use crate::rules::Setup;

const BUTTON: f32 = 31.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_values.in_set(FollowsDraft));
}

#[derive(Component)]
struct ValueOf(Dial);

pub(super) fn on_tab(tab: Tab, setup: &Setup) -> Vec<Dial> {
    let tab_of = |&dial: &Dial| if dial_goal(dial).is_some() { Tab::Goals } else { Tab::Terms };
    let mut dials = Vec::from_iter(Dial::all_for(setup).into_iter().filter(|it| tab_of(it) == tab));
    // It has a line to itself.
    dials.sort_by_key(|&dial| dial != Dial::Score);
    dials
}

/// Goals other than the score go by their pictures, two to a line.
pub(super) fn spawn(sheet: &mut ChildSpawnerCommands, dials: &[Dial], setup: &Setup) {
    let lines = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        align_content: AlignContent::SpaceEvenly,
        max_height: px(38.0 * dials.len() as f32),
        flex_grow: 1.0,
        ..row().gap(0.0)
    };
    sheet.spawn(lines).with_children(|lines| {
        for &dial in dials {
            let goal = dial_goal(dial).map(|goal| Picture::of_level_goal(goal, setup.weapon()));
            let is_half = goal.is_some() && dial != Dial::Score;
            let place = Node {
                width: percent(if is_half { 49 } else { 100 }),
                align_self: AlignSelf::Auto,
                ..row().gap(1.0).height(BUTTON)
            };
            let fill = palette::TRACK.with_alpha(if goal.is_some() { 0.22 } else { 0.0 });
            lines.spawn(block(fill, 12.0, place)).with_children(|line| {
                goal.into_iter().for_each(|goal| _ = line.spawn(picture(goal, 29.0)));
                if !is_half {
                    let label = text(dial_name(dial), TextStyle::DETAIL);
                    let room = Node { margin: UiRect::left(px(3)), ..Node::default().share(1.0) };
                    line.spawn((label, aligned(Justify::Left), room));
                }
                line.spawn(turner(dial, false));
                line.spawn(value_text(ValueOf(dial), if is_half { 34.0 } else { 76.0 }));
                line.spawn(turner(dial, true));
            });
        }
    });
}

/// A minus or a plus for what is called `name`.
pub(super) fn step_button(is_up: bool, name: Phrase) -> impl Bundle {
    let (tool, id) = if is_up { (Tool::Plus, "dial-more") } else { (Tool::Minus, "dial-less") };
    (
        blank_button(Phrase::new(id).with("name", name)),
        square(BUTTON),
        Look::Quiet,
        children![picture(Picture::Tool(tool), 20.0)],
    )
}

/// The room between a minus and a plus, for the text that `marker` finds.
pub(super) fn value_text(marker: impl Component, width: f32) -> impl Bundle {
    (
        column().width(width),
        children![(marker, Spoken::OnChange, line(Phrase::verbatim(""), TextStyle::SMALL_LABEL))],
    )
}

fn turner(dial: Dial, is_up: bool) -> impl Bundle {
    let turn = move |_: On<Activate>, mut commands: Commands, editing: Res<Editing>| {
        commands.trigger(Revise::Edit(Edit::Set(dial, dial.turned(editing.draft.setup(), is_up))));
    };
    let has_room =
        move |it: &Editing| dial.turned(it.draft.setup(), is_up) != dial.get(it.draft.setup());
    (step_button(is_up, dial_name(dial)), observe(turn), enabled_if(has_room))
}

fn show_values(mut values: Query<(&ValueOf, &mut LocalizedText)>, editing: Res<Editing>) {
    for (&ValueOf(dial), mut words) in &mut values {
        words.set_if_neq(LocalizedText(dial_value(dial, editing.draft.setup())));
    }
}
