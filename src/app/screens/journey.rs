//! The Journey's map: one chapter a page, its levels along a winding path.

use std::f32::consts::PI;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use super::page::{Pages, page, paged_footer, screen_root};
use crate::app::art::{Icon, Picture, palette};
use crate::app::session::OpenGame;
use crate::app::state::{FrameSystems, MapChapter, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, TextStyle, blank_button, block, button_node, column, on_press,
    picture, row, star_icons, text,
};
use crate::files::levels;
use crate::opening::GameChoice;
use crate::rules::{LevelNumber, Stars};
use crate::store::Progress;

const COLUMNS: usize = 4;
const MAP: Vec2 = Vec2::new(604.0, 420.0);
const PITCH: Vec2 = Vec2::new(142.0, 138.0);
const MEDALLION: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Journey), spawn_map).add_systems(
        Update,
        show_chapter
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Journey).and_then(resource_changed::<Pages>)),
    );
}

/// Holds the chapter that is shown.
#[derive(Component)]
struct Content;

fn spawn_map(mut commands: Commands, storage: Res<Storage>) {
    let shown = storage.progress.next_level().chapter();
    commands.insert_resource(Pages { shown, count: LevelNumber::LAST.chapter() + 1 });
    let parts = children![(Content, page()), paged_footer(Screen::Title, ())];
    commands.spawn((screen_root(Screen::Journey), children![(page(), parts)]));
}

/// The middle of the chapter's level at `index`. Rows run to and fro.
fn place(index: usize) -> Vec2 {
    let (row, step) = (index / COLUMNS, index % COLUMNS);
    let column = if row % 2 == 0 { step } else { COLUMNS - 1 - step };
    let first = Vec2::new((MAP.x - PITCH.x * (COLUMNS - 1) as f32) / 2.0, MEDALLION / 2.0 + 10.0);
    first + PITCH * Vec2::new(column as f32, row as f32)
}

fn show_chapter(
    mut commands: Commands,
    content: Single<(Entity, Ref<Content>)>,
    pages: Res<Pages>,
    storage: Res<Storage>,
    mut map_chapter: ResMut<MapChapter>,
) {
    let (chapter, progress, just_opened) = (pages.shown, &storage.progress, content.1.is_added());
    map_chapter.0 = chapter;
    let numbers = Vec::from_iter(LevelNumber::all().filter(|number| number.chapter() == chapter));
    commands.entity(content.0).despawn_children().with_children(|page| {
        page.spawn(text(Phrase::new(format!("chapter-{}", chapter + 1)), TextStyle::TITLE));
        page.spawn(row().gap(6.0)).with_children(|row| tally(row, &pages, &numbers, progress));
        page.spawn(Node::default().width(MAP.x).height(MAP.y)).with_children(|map| {
            for (index, &number) in numbers.iter().enumerate().skip(1) {
                path(map, place(index - 1), place(index), progress.is_open(number));
            }
            for (index, &number) in numbers.iter().enumerate() {
                let mut button = level(map, place(index), number, progress);
                // Turning a page leaves the focus on the button that turned it.
                if just_opened && number == progress.next_level() {
                    button.insert(AutoFocus);
                }
            }
        });
    });
}

fn tally(
    row: &mut ChildSpawnerCommands,
    pages: &Pages,
    levels: &[LevelNumber],
    progress: &Progress,
) {
    let star = |icon| {
        (picture(Picture::Icon(icon), 22.0), Node { margin: UiRect::left(px(12)), ..default() })
    };
    let place =
        Phrase::new("chapter-of").with("number", pages.shown + 1).with("count", pages.count);
    let most = LevelNumber::all().count() * usize::from(Stars::MOST);
    row.spawn(text(place, TextStyle::BODY));
    row.spawn(star(Icon::Star));
    row.spawn(text(
        Phrase::verbatim(format!("{} / {most}", progress.total_stars())),
        TextStyle::LABEL,
    ));
    let mut results = levels.iter().filter_map(|&number| progress.result(number));
    if results.any(|result| result.stars > result.unassisted_stars) {
        row.spawn(star(Icon::StarAssisted));
        row.spawn(text("with-help", TextStyle::BODY));
    }
}

/// Stepping stones. Between rows they swing wide of the level's name.
fn path(map: &mut ChildSpawnerCommands, from: Vec2, to: Vec2, open: bool) {
    let turns = from.x == to.x;
    let (stones, bow) = if turns {
        (14u8, Vec2::X * 80.0 * (from.x - MAP.x / 2.0).signum())
    } else {
        (9, Vec2::Y * 9.0)
    };
    for stone in 1..stones {
        let along = f32::from(stone) / f32::from(stones);
        let (eased, swing) = if turns {
            ((1.0 - (along * PI).cos()) / 2.0, (along * PI).sin().sqrt())
        } else {
            (along, (along * PI).sin())
        };
        let middle = from.lerp(to, eased) + bow * swing;
        let color = if open { palette::GOLD } else { palette::DISABLED_TEXT };
        map.spawn(block(
            color,
            3.0,
            Node::default().at(Rect::from_center_size(middle, Vec2::splat(6.0))),
        ));
    }
}

/// Spawns a level's stars and name, and its button, which it returns.
fn level<'a>(
    map: &'a mut ChildSpawnerCommands,
    middle: Vec2,
    number: LevelNumber,
    progress: &Progress,
) -> EntityCommands<'a> {
    let (won, unassisted) =
        progress.result(number).map_or((0, 0), |it| (it.stars, it.unassisted_stars));
    let name = levels::setup(number).ok().and_then(|setup| Phrase::level_name(&setup.level?));
    let name = name.unwrap_or(Phrase::level(number));
    let below = middle + Vec2::new(-66.0, MEDALLION / 2.0 + 3.0);
    let caption = column().gap(1.0).at(Rect::from_corners(below, below + Vec2::new(132.0, 60.0)));
    let stars = star_icons(won, unassisted).map(|star| picture(star, 21.0));
    map.spawn((
        Node { justify_content: JustifyContent::Start, ..caption },
        children![
            (row().gap(2.0), Children::spawn(SpawnIter(stars))),
            text(name.clone(), TextStyle::SMALL_LABEL)
        ],
    ));

    let node = Node {
        border_radius: BorderRadius::MAX,
        flex_direction: FlexDirection::Column,
        ..button_node().gap(0.0).at(Rect::from_center_size(middle, Vec2::splat(MEDALLION)))
    };
    let detail =
        AccessibleDetail(name.beside(Phrase::new("stars-count").with("stars", u32::from(won))));
    let mut button = map.spawn((blank_button(Phrase::level(number)), detail, node));
    button.insert(on_press(OpenGame(GameChoice::Level(number))));
    if progress.is_open(number) {
        let look = if number == progress.next_level() { Look::Primary } else { Look::Chosen };
        button.insert((look, children![text(Phrase::verbatim(number), TextStyle::TITLE)]));
    } else {
        let lock = picture(Picture::Icon(Icon::Lock), 26.0);
        button.insert((
            InteractionDisabled,
            children![lock, text(Phrase::verbatim(number), TextStyle::CAPTION)],
        ));
    }
    button
}
