//! The puzzles: a set at a time, with today's puzzle and the practice under them.

mod extras;
mod tiles;

use bevy::prelude::*;

use super::corners::way_home;
use super::page::{Pages, screen_root, turns_pages, wide_plate};
use crate::app::art::{Tool, palette};
use crate::app::session::GameOpened;
use crate::app::session::Session;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Spoken, TextStyle, column, row, square, text, tool_button,
};
use crate::puzzles::Idea;
use crate::rules::PuzzleNumber;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>()
        .add_observer(|_: On<GameOpened>, session: Res<Session>, mut last: ResMut<LastPlayed>| {
            last.0 = session.setup().puzzle.as_ref().and_then(|puzzle| puzzle.number).or(last.0);
        })
        .add_systems(OnEnter(Screen::Puzzles), spawn_puzzles)
        .add_systems(
            Update,
            show_set
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Puzzles).and_then(resource_changed::<Pages>)),
        );
}

/// The screen opens on its set.
#[derive(Resource, Default)]
struct LastPlayed(Option<PuzzleNumber>);

/// Words that follow the set.
#[derive(Component)]
struct OfSet(fn(Idea) -> Phrase);

/// Holds the set's puzzles.
#[derive(Component)]
struct Shelf;

fn spawn_puzzles(mut commands: Commands, storage: Res<Storage>, last: Res<LastPlayed>) {
    let first = last.0.or(storage.solved.unsolved().next()).unwrap_or(PuzzleNumber::FIRST);
    commands.insert_resource(Pages { shown: Idea::of(first) as usize, count: Idea::ALL.len() });
    let turner = |tool, name, turns| {
        (tool_button(tool, name), square(42.0), Look::Quiet, turns_pages(turns))
    };
    let words = |of_set, style| (OfSet(of_set), text(Phrase::verbatim(""), style));
    let about = children![
        words(Phrase::set, TextStyle::HEADING.in_color(palette::GOLD)),
        words(Phrase::set_lesson, TextStyle::DETAIL.at_most(13.5)),
    ];
    let heading = children![
        turner(Tool::Previous, "previous-set", -1),
        (column().gap(0.0).share(1.0), Spoken::Always, about),
        turner(Tool::Next, "next-set", 1),
    ];
    let shelf = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::SpaceEvenly,
        min_height: px(0),
        ..row().gap(0.0).share(1.0)
    };
    let content = children![
        tiles::set_tabs(&storage.solved),
        (row().height(58.0), heading),
        (Shelf, shelf),
        extras::extras(&storage),
    ];
    commands.spawn((
        screen_root(Screen::Puzzles),
        children![wide_plate("mode-puzzles", content), way_home()],
    ));
}

fn show_set(
    mut commands: Commands,
    pages: Res<Pages>,
    storage: Res<Storage>,
    shelf: Single<Entity, With<Shelf>>,
    mut words: Query<(&OfSet, &mut LocalizedText)>,
    mut tabs: Query<(&tiles::SetTab, &mut BackgroundColor)>,
) {
    let Some(&idea) = Idea::ALL.get(pages.shown) else { return };
    words.iter_mut().for_each(|(of_set, mut words)| words.0 = of_set.0(idea));
    for (tab, mut fill) in &mut tabs {
        fill.0 = if tab.0 == idea { palette::LIT_CELL } else { Color::NONE };
    }
    commands
        .entity(*shelf)
        .despawn_children()
        .with_children(|shelf| tiles::spawn_set(shelf, idea, &storage.solved));
}
