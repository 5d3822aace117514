//! The player's own levels and those received, and the shipped ones to start from.

use bevy::input_focus::{AutoFocus, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use super::corners::way_home;
use super::goals::goals_left;
use super::mini_board::thumbnail;
use super::page::{screen_root, wide_plate};
use crate::app::art::{Picture, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::notices::Question;
use crate::app::session::{
    ChooseFile, CopyCode, LevelReceived, OpenEditor, Parcel, Paste, PlayDesign,
};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{
    AccessibleDetail, FillRow, Look, NodeExt, Responsive, ScrollList, Shortcuts, TextStyle,
    aligned, blank_button, button_node, captioned_button, choice, column, on_press, once_confirmed,
    option, picture, row, scrolling_list, signed_button, text,
};
use crate::editor::Draft;
use crate::files::{levels, puzzles};
use crate::rules::{LevelNumber, Mode, PuzzleNumber, Setup};
use crate::store::{LevelId, MyLevel, Shelf};

const ROW: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Source::Shelf(Shelf::Own))
        .add_observer(show_received)
        .add_observer(
            |asked: On<Delete>, mut storage: ResMut<Storage>, mut source: ResMut<Source>| {
                storage.delete_level(&asked.0);
                source.set_changed();
            },
        )
        .add_systems(OnEnter(Screen::MyLevels), spawn_my_levels)
        .add_systems(OnEnter(Screen::Editor), |mut source: ResMut<Source>| {
            *source = Source::Shelf(Shelf::Own)
        })
        .add_systems(
            Update,
            follow_source
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::MyLevels).and_then(resource_changed::<Source>)),
        );
}

/// What is listed.
#[derive(Resource, Clone, Copy, PartialEq)]
enum Source {
    Shelf(Shelf),
    Journey,
    Puzzles,
}

#[derive(Event, Clone)]
struct Delete(LevelId);

/// Shown in place of an empty list.
#[derive(Component)]
struct Vacancy;

/// The first row takes the focus as it is filled.
#[derive(Resource)]
struct JustReceived;

fn on_shelf(storage: &Storage, shelf: Shelf) -> impl Iterator<Item = &MyLevel> {
    storage.levels.iter().filter(move |level| level.id.shelf == shelf)
}

impl Source {
    fn count(self, storage: &Storage) -> usize {
        match self {
            Self::Shelf(shelf) => on_shelf(storage, shelf).count(),
            Self::Journey => LevelNumber::all().count(),
            Self::Puzzles => PuzzleNumber::all().count(),
        }
    }

    /// A shipped one has no id.
    fn nth(self, index: usize, storage: &Storage) -> Option<(Setup, Option<LevelId>)> {
        match self {
            Self::Shelf(shelf) => on_shelf(storage, shelf)
                .nth(index)
                .map(|it| (it.setup.clone(), Some(it.id.clone()))),
            Self::Journey => Some((levels::setup(LevelNumber::all().nth(index)?).ok()?, None)),
            Self::Puzzles => Some((puzzles::setup(PuzzleNumber::all().nth(index)?).ok()?, None)),
        }
    }
}

/// It enters the screen anew if it is there already, so that the tabs show the right one.
fn show_received(_: On<LevelReceived>, mut commands: Commands, mut source: ResMut<Source>) {
    *source = Source::Shelf(Shelf::Received);
    commands.insert_resource(JustReceived);
    commands.set_state(Screen::MyLevels);
}

fn spawn_my_levels(mut commands: Commands, mut source: ResMut<Source>) {
    source.set_changed();
    let tabs = vec![
        option(Source::Shelf(Shelf::Own), "shelf-own"),
        option(Source::Shelf(Shelf::Received), "shelf-received"),
        option(Source::Journey, "mode-journey"),
        option(Source::Puzzles, "mode-puzzles"),
    ];
    let choose =
        |chosen: On<ValueChange<Source>>, mut source: ResMut<Source>| *source = chosen.value;
    let list = ScrollList { rows: 0, row_height: ROW, most_shown: 4, more_if_wide: 0 };
    let action = |tool, label: &'static str| {
        (signed_button(tool, label, TextStyle::SMALL_LABEL), button_node().height(50.0).gap(4.0))
    };
    // The actions come first: under a long list, a gamepad would take long to reach them.
    let content = children![
        (
            row().gap(5.0),
            children![
                (
                    action(Tool::Editor, "new-level"),
                    Look::Primary,
                    AutoFocus,
                    starts(Mode::Journey)
                ),
                (action(Tool::Puzzles, "new-puzzle"), starts(Mode::Puzzle)),
                (action(Tool::Paste, "paste-code"), Shortcuts(&[Shortcut::Paste]), on_press(Paste)),
                (action(Tool::Open, "open-file"), on_press(ChooseFile)),
            ],
        ),
        (row().gap(5.0), choice("shelves", tabs, *source), observe(choose)),
        (
            Node {
                justify_content: JustifyContent::Start,
                align_self: AlignSelf::Stretch,
                ..column().gap(0.0).share(1.0)
            },
            children![scrolling_list((list, observe(fill_row))), (Vacancy, column().share(1.0))],
        ),
    ];
    commands.spawn((
        screen_root(Screen::MyLevels),
        children![wide_plate("my-levels", content), way_home()],
    ));
}

/// Makes a button open a blank draft. It has a name already, since a gamepad cannot type one.
fn starts(mode: Mode) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              mut commands: Commands,
              storage: Res<Storage>,
              words: Res<Localization>| {
            let id = if mode == Mode::Puzzle { "new-puzzle-name" } else { "new-level-name" };
            let mut names =
                (1usize..).map(|number| words.say(&Phrase::new(id).with("number", number)));
            let name =
                names.find(|name| storage.levels.iter().all(|it| it.setup.name() != Some(name)));
            commands.trigger(OpenEditor(Draft::blank(mode, name.unwrap_or_default()), None));
        },
    )
}

fn follow_source(
    mut commands: Commands,
    source: Res<Source>,
    storage: Res<Storage>,
    list: Single<(&mut ScrollList, &mut ScrollPosition)>,
    vacancy: Single<Entity, With<Vacancy>>,
    mut listed: Local<Option<Source>>,
) {
    let (mut list, mut scroll) = list.into_inner();
    list.rows = source.count(&storage);
    if listed.replace(*source) != Some(*source) {
        scroll.y = 0.0;
    }
    let mut vacancy = commands.entity(*vacancy);
    vacancy.despawn_children();
    if list.rows == 0 {
        let (tool, words) = match *source {
            Source::Shelf(Shelf::Received) => (Tool::Paste, "shelf-received-none"),
            _ => (Tool::Editor, "shelf-own-none"),
        };
        let words = (text(words, TextStyle::BODY), Node::default().width(460.0));
        vacancy.insert(children![picture(Picture::Tool(tool), 96.0), words]);
    }
}

fn fill_row(
    fill: On<FillRow>,
    mut commands: Commands,
    source: Res<Source>,
    storage: Res<Storage>,
    just_received: Option<Res<JustReceived>>,
) {
    let Some((setup, id)) = source.nth(fill.index, &storage) else { return };
    let name = setup.level.as_ref().and_then(Phrase::level_name).or(Phrase::puzzle_name(&setup));
    let name = name.unwrap_or("unnamed".into());
    let is_own = *source == Source::Shelf(Shelf::Own);
    let is_playable = setup.check().is_ok();
    let draft = if is_own { Draft::of(setup.clone()) } else { Draft::copy_of(&setup) };
    let edit = on_press(OpenEditor(draft, id.clone().filter(|_| is_own)));
    let play = on_press(PlayDesign { setup: setup.clone(), is_trial: false });
    let tool = |tool, label| (captioned_button(tool, label), AccessibleDetail(name.clone()));
    let shape = || Node {
        flex_direction: FlexDirection::Column,
        ..button_node().width(62.0).gap(2.0).padding(0.0, 0.0)
    };

    commands.entity(fill.row).with_children(|row| {
        let mut card = row.spawn(card(&setup, name.clone(), is_playable));
        if *source == Source::Shelf(Shelf::Received) {
            let card = card.insert(play).id();
            if fill.index == 0 && just_received.is_some() {
                row.commands().remove_resource::<JustReceived>();
                row.commands().insert_resource(InputFocus::from_entity(card));
            }
            row.spawn((tool(Tool::Editor, "edit"), edit)).insert(shape());
        } else {
            card.insert(edit);
            if is_own && is_playable {
                row.spawn((tool(Tool::Play, "play-level"), play)).insert(shape());
            }
        }
        if is_playable {
            let copy = on_press(CopyCode(Parcel::Design(Box::new(setup.clone()))));
            row.spawn((tool(Tool::Copy, "copy"), copy)).insert(shape());
        }
        if let Some(id) = id {
            let detail = Phrase::new("delete-level-detail").with("name", name.clone());
            let question = Question {
                name: "delete-level",
                title: "delete-level-question",
                detail,
                go_ahead: "delete",
            };
            row.spawn((tool(Tool::Delete, "delete"), once_confirmed(question, Delete(id))))
                .insert(shape());
        }
    });
}

/// Its picture, its name and what it asks for.
fn card(setup: &Setup, name: Phrase, is_playable: bool) -> impl Bundle + use<> {
    let game = setup.start().ok().filter(|_| is_playable);
    let terms = match (&setup.level, setup.puzzle.as_ref().and_then(|it| it.par)) {
        _ if !is_playable => Some("draft-unfinished".into()),
        (Some(level), _) => Some(Phrase::new("moves-count").with("moves", level.move_limit)),
        (None, par) => par.map(|par| Phrase::new("par").with("moves", par)),
    };
    let detail = terms.into_iter().fold(Phrase::heading(setup), Phrase::beside);
    let color = if is_playable { palette::TEXT } else { palette::GOLD };
    let left = |words, style| (text::<Phrase>(words, style), aligned(Justify::Left));
    let lines = (
        Node { align_items: AlignItems::Start, ..column().gap(0.0).share(1.0) },
        children![
            left(name.clone(), TextStyle::LABEL),
            left(detail.clone(), TextStyle::DETAIL.in_color(color))
        ],
    );

    let board = (
        column().width(ROW - 10.0).height(ROW - 10.0),
        children![thumbnail(setup.board.grid, setup.weapon())],
    );
    let goals =
        game.filter(|game| setup.level.is_some() && game.goals().count() <= 4).map(|game| {
            let room = Responsive::new(|layout| column().width(170.0).shown_if(layout.is_wide()));
            (room, Pickable::IGNORE, children![goals_left(&game, 38.0)])
        });
    (
        (blank_button(name), AccessibleDetail(detail), button_node().gap(10.0).padding(3.0, 0.0)),
        Children::spawn((Spawn(board), Spawn(lines), SpawnIter(goals.into_iter()))),
    )
}
