//! The editor: a bar of tools, the board, a panel of brushes and terms, and the bots' verdict.
//!
//! Every part shows [`Editing`], and changes it by triggering [`Revise`].

mod areas;
mod canvas;
mod dials;
mod naming;
mod palette;
mod verdict;
mod words;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use self::areas::placed;
use super::page::screen_root;
use crate::app::art::{self, Picture, Tool};
use crate::app::input::Shortcut;
use crate::app::session::{CopyCode, Editing, Parcel, PlayDesign, Revise, SaveAs};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, Card, LocalizedText, Look, NodeExt, Shortcuts, TextStyle, Tooltip, button_node,
    card_node, choice, column, go_to, line, on_press, option, picture, row, set_enabled,
    signed_button, square, text, tool_button,
};
use crate::editor::{Dial, Rating};
use crate::rules::Level;

const TOOL: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Screen::Editor).and_then(resource_exists_and_changed::<Editing>);
    app.configure_sets(Update, FollowsDraft.in_set(FrameSystems::Screens).run_if(is_due))
        .add_plugins((
            canvas::plugin,
            dials::plugin,
            naming::plugin,
            palette::plugin,
            verdict::plugin,
        ))
        .add_systems(OnEnter(Screen::Editor), spawn_editor)
        .add_systems(
            Update,
            fill_sheet
                .in_set(FrameSystems::Screens)
                .before(FollowsDraft)
                .run_if(in_state(Screen::Editor)),
        )
        .add_systems(
            Update,
            (enable_buttons, show_name, show_terms, show_mirror).in_set(FollowsDraft),
        );
}

/// The systems that run whenever [`Editing`] has changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct FollowsDraft;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Paint,
    Goals,
    Terms,
    Words,
}

/// Holds the tab that is shown.
#[derive(Component)]
struct Sheet(Tab);

/// The button can be pressed while this holds.
#[derive(Component)]
struct EnabledIf(Box<dyn Fn(&Editing) -> bool + Send + Sync>);

fn enabled_if(holds: impl Fn(&Editing) -> bool + Send + Sync + 'static) -> EnabledIf {
    EnabledIf(Box::new(holds))
}

#[derive(Component)]
struct DraftName;

#[derive(Component)]
struct MirrorButton;

/// Holds the goals and the move limit, which painting may change.
#[derive(Component)]
struct Terms;

/// Makes a button end a trial, by the key that began it or by Back.
pub(super) fn back_to_editor() -> impl Bundle {
    (go_to(Screen::Editor), Shortcuts(&[Shortcut::Pause, Shortcut::Back]))
}

fn spawn_editor(mut commands: Commands, mut editing: ResMut<Editing>) {
    editing.shown_moves = None;
    let is_level = editing.draft.setup().level.is_some();
    let tabs = [
        (Tab::Paint, "tab-paint"),
        (Tab::Goals, "tab-goals"),
        (Tab::Terms, "tab-terms"),
        (Tab::Words, "tab-words"),
    ];
    let tabs =
        tabs.into_iter().filter(|(tab, _)| is_level || matches!(tab, Tab::Paint | Tab::Words));
    let tabs =
        choice("editor-tabs", tabs.map(|(tab, label)| option(tab, label)).collect(), Tab::Paint);
    let turn = |chosen: On<ValueChange<Tab>>, mut sheet: Single<&mut Sheet>| sheet.0 = chosen.value;
    let sheet = Node {
        justify_content: JustifyContent::Start,
        align_self: AlignSelf::Stretch,
        min_height: px(0),
        ..column().gap(3.0).share(1.0)
    };
    let panel = (
        (
            Card { opaque: true, ..default() },
            placed(card_node().gap(6.0).padding(7.0, 7.0), |areas| areas.panel),
        ),
        children![(row().gap(3.0), tabs, observe(turn)), (Sheet(Tab::Paint), sheet)],
    );
    commands.spawn((
        screen_root(Screen::Editor),
        children![toolbar(), canvas::canvas(), panel, verdict::card(is_level)],
    ));
}

fn toolbar() -> impl Bundle {
    let tool = |tool, name| (tool_button(tool, name), square(TOOL), Look::Quiet);
    let can_work = || enabled_if(|it| !matches!(it.fresh_rating(), Some(Rating::Faulty(_))));
    let parcel = |editing: &Editing| Parcel::Design(Box::new(editing.draft.setup().clone()));
    let copy = move |_: On<Activate>, mut commands: Commands, editing: Res<Editing>| {
        commands.trigger(CopyCode(parcel(&editing)))
    };
    let save = move |_: On<Activate>, mut commands: Commands, editing: Res<Editing>| {
        commands.trigger(SaveAs(parcel(&editing)))
    };
    let play = |_: On<Activate>, mut commands: Commands, editing: Res<Editing>| {
        commands.trigger(PlayDesign { setup: editing.draft.setup().clone(), is_trial: true });
    };
    let mirror = |_: On<Activate>, mut editing: ResMut<Editing>| editing.pen.mirrors ^= true;
    let name = (
        DraftName,
        text(Phrase::verbatim(""), TextStyle::SMALL_LABEL.in_color(art::palette::GOLD)),
    );
    (
        (
            Card { opaque: true, ..default() },
            placed(
                Node {
                    flex_direction: FlexDirection::Row,
                    ..card_node().gap(4.0).padding(3.0, 0.0)
                },
                |areas| areas.toolbar,
            ),
        ),
        children![
            (
                tool(Tool::Previous, "my-levels"),
                go_to(Screen::MyLevels),
                Shortcuts(&[Shortcut::Back])
            ),
            (
                tool(Tool::Undo, "undo"),
                on_press(Revise::Undo),
                Shortcuts(&[Shortcut::Undo]),
                enabled_if(|it| it.draft.can_undo())
            ),
            (
                tool(Tool::Redo, "redo"),
                on_press(Revise::Redo),
                Shortcuts(&[Shortcut::Redo]),
                enabled_if(|it| it.draft.can_redo())
            ),
            (tool(Tool::Mirror, "mirror-off"), MirrorButton, observe(mirror)),
            (column().share(1.0).gap(0.0), children![name, (Terms, row().gap(3.0))]),
            (
                tool(Tool::Copy, "copy-code"),
                observe(copy),
                Shortcuts(&[Shortcut::Copy]),
                can_work()
            ),
            (tool(Tool::Export, "save-file"), observe(save)),
            (
                (
                    signed_button(Tool::Play, "play-level", TextStyle::LABEL),
                    Look::Primary,
                    button_node().width(96.0).gap(4.0)
                ),
                (
                    Tooltip("tooltip-trial".into()),
                    observe(play),
                    Shortcuts(&[Shortcut::Pause]),
                    can_work()
                ),
            ),
        ],
    )
}

/// A sheet of dials is filled anew whenever the board calls for other ones.
fn fill_sheet(
    mut commands: Commands,
    sheet: Single<(Entity, Ref<Sheet>)>,
    mut editing: ResMut<Editing>,
    mut shown_dials: Local<Vec<Dial>>,
) {
    let (entity, sheet) = sheet.into_inner();
    let due = dials::on_tab(sheet.0, editing.draft.setup());
    if !sheet.is_changed() && due == *shown_dials {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|parent| match sheet.0 {
        Tab::Paint => palette::spawn(parent, editing.draft.setup().mode),
        Tab::Goals | Tab::Terms => dials::spawn(parent, &due, editing.draft.setup()),
        Tab::Words => naming::spawn(parent, editing.draft.setup()),
    });
    *shown_dials = due;
    editing.set_changed();
}

fn enable_buttons(
    mut commands: Commands,
    buttons: Query<(Entity, &EnabledIf)>,
    editing: Res<Editing>,
) {
    for (button, enabled_if) in &buttons {
        set_enabled(&mut commands.entity(button), enabled_if.0(&editing));
    }
}

fn show_name(mut words: Single<&mut LocalizedText, With<DraftName>>, editing: Res<Editing>) {
    let name = editing.draft.setup().name().map_or("unnamed".into(), Phrase::verbatim);
    words.set_if_neq(LocalizedText(name));
}

fn show_terms(
    mut commands: Commands,
    terms: Single<(Entity, Has<Children>), With<Terms>>,
    editing: Res<Editing>,
    mut shown: Local<Option<Level>>,
) {
    const MOST_GOALS: usize = 4;
    /// A longer name may need both of the bar's lines. Bytes, since wide letters take more of them.
    const MOST_NAME_BYTES: usize = 22;
    let ((entity, is_filled), setup) = (*terms, editing.draft.setup());
    let Some(level) = setup.level.as_ref().filter(|&it| !is_filled || shown.as_ref() != Some(it))
    else {
        return;
    };
    *shown = Some(level.clone());
    commands.entity(entity).despawn_children().with_children(|terms| {
        if setup.name().is_some_and(|name| name.len() > MOST_NAME_BYTES) {
            return;
        }
        for goal in level.goals.iter().take(MOST_GOALS) {
            terms.spawn(picture(Picture::of_level_goal(goal, setup.weapon()), 24.0));
        }
        terms.spawn(line(
            Phrase::new("goal-moves").with("moves", level.move_limit),
            TextStyle::SMALL_LABEL,
        ));
    });
}

fn show_mirror(
    button: Single<(&mut Look, &mut Tooltip, &mut AccessibleName), With<MirrorButton>>,
    editing: Res<Editing>,
) {
    let (mut look, mut tooltip, mut name) = button.into_inner();
    let (due, words) =
        if editing.pen.mirrors { (Look::Chosen, "mirror-on") } else { (Look::Quiet, "mirror-off") };
    look.set_if_neq(due);
    (tooltip.0, name.0) = (words.into(), words.into());
}
