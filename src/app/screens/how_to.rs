//! How to play, in a few pages that act the rules out.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::demo::{Actor, blast, demo, piece, sign};
use super::page::{Pages, page, paged_footer, screen_root, titled_plate};
use super::pause::menu_behind;
use crate::app::art::{Blocker, Icon, Mood, Picture, Shape, Temper, Tool, palette};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, Responsive, Spoken, TextStyle, aligned, block, column, row, text};
use crate::coach::Grade;
use crate::rules::Color::{Blue, Green, Purple, Red, Yellow};
use crate::rules::{Charm, Mode, Piece, Special, Weapon};

const ARROW: Picture = Picture::Shape(Shape::Arrow);
const PRISM: Picture = Picture::Piece(Piece::Prism);
const BLASTER: Picture = Picture::Piece(Piece::Special(Blue, Special::ColumnBlaster));
const BOMB: Picture = Picture::Piece(Piece::Special(Green, Special::Bomb));
const SHACKLED: Picture = Picture::Shackled(Piece::Gem(Red));
const MOSS: Picture = Picture::Blocker(Blocker::Moss1);
const BELT: Picture = Picture::Blocker(Blocker::Conveyor);
const RED: Picture = Picture::gem(Red);
const BLUE: Picture = Picture::gem(Blue);
const GREEN: Picture = Picture::gem(Green);
const YELLOW: Picture = Picture::gem(Yellow);
const PURPLE: Picture = Picture::gem(Purple);

/// Its heading is the message `how-ID`, and its text `how-ID-text`.
struct Topic {
    id: &'static str,
    scene: Scene,
}

enum Scene {
    Acted(&'static [Actor]),
    /// The board and the swap, in the notation of [`blast`].
    Blast(&'static [&'static str], Vec2),
}

struct Page {
    title: &'static str,
    topics: &'static [Topic],
}

/// `gem` comes down into a gap of the bottom row, at `column`.
const fn falling(gem: Picture, column: f32) -> Actor {
    piece(gem, column, 0.0).moving(0.0, 1.0)
}

/// The same, and it completes a line there.
const fn coming_down(gem: Picture, column: f32) -> Actor {
    falling(gem, column).breaking()
}

const fn going_up(gem: Picture, column: f32) -> Actor {
    piece(gem, column, 1.0).moving(0.0, -1.0)
}

const fn in_line(gem: Picture, column: f32) -> Actor {
    piece(gem, column, 1.0).breaking()
}

const fn becoming(before: Picture, after: Picture) -> [Actor; 3] {
    [piece(before, 0.0, 0.0).becoming(after), sign(ARROW, 1.0, 0.0), piece(after, 2.0, 0.0)]
}

const fn alone(picture: Picture) -> [Actor; 1] {
    [sign(picture, 0.0, 0.0)]
}

#[rustfmt::skip]
const PAGES: [Page; 8] = [
    Page { title: "how-page-basics", topics: &[
        Topic { id: "swap", scene: Scene::Acted(&[
            in_line(RED, 0.0), in_line(RED, 1.0), going_up(BLUE, 2.0), coming_down(RED, 2.0),
            piece(GREEN, 0.0, 0.0), piece(YELLOW, 1.0, 0.0), piece(PURPLE, 3.0, 0.0),
            piece(GREEN, 3.0, 1.0), sign(ARROW, 2.0, 0.5).posed(FRAC_PI_2, 0.9),
        ]) },
        Topic { id: "chain", scene: Scene::Acted(&[
            in_line(YELLOW, 0.0), in_line(YELLOW, 1.0), coming_down(YELLOW, 2.0),
            in_line(RED, 2.0).first(), in_line(RED, 3.0).first(), in_line(RED, 4.0).first(),
            piece(BLUE, 0.0, 0.0), piece(PURPLE, 1.0, 0.0), falling(GREEN, 3.0), falling(BLUE, 4.0),
        ]) },
        Topic { id: "help", scene: Scene::Acted(&[
            sign(Picture::Tool(Tool::Hint), 0.0, 0.0),
            sign(Picture::Tool(Tool::Undo), 1.0, 0.0),
            sign(Picture::Tool(Tool::BestMove), 2.0, 0.0),
        ]) },
        Topic { id: "keys", scene: Scene::Acted(&alone(Picture::Icon(Icon::Keys))) },
    ] },
    Page { title: "how-page-specials", topics: &[
        Topic { id: "blaster", scene: Scene::Acted(&[
            in_line(BLUE, 0.0), in_line(BLUE, 1.0), in_line(BLUE, 3.0), going_up(RED, 2.0),
            coming_down(BLUE, 2.0).becoming(BLASTER), sign(BLASTER, 4.3, 0.5),
        ]) },
        Topic { id: "bomb", scene: Scene::Acted(&[
            piece(GREEN, 1.0, 0.0).breaking(), in_line(GREEN, 1.0),
            piece(GREEN, 0.0, 2.0).moving(1.0, 0.0).becoming(BOMB),
            piece(RED, 1.0, 2.0).moving(-1.0, 0.0),
            piece(GREEN, 2.0, 2.0).breaking(), piece(GREEN, 3.0, 2.0).breaking(),
            sign(BOMB, 4.3, 1.0),
        ]) },
        Topic { id: "prism", scene: Scene::Acted(&[
            in_line(PURPLE, 0.0), in_line(PURPLE, 1.0),
            coming_down(PURPLE, 2.0).becoming(PRISM),
            in_line(PURPLE, 3.0), in_line(PURPLE, 4.0), going_up(YELLOW, 2.0),
            sign(PRISM, 5.2, 0.5),
        ]) },
    ] },
    Page { title: "how-page-blasts", topics: &[
        Topic { id: "row", scene: Scene::Blast(&["ryggry", "BB-GYR", "yrygbg"], Vec2::Y) },
        Topic { id: "square", scene: Scene::Blast(&["rYRBgy", "bG*Gyr", "yRBYrb"], Vec2::Y) },
        Topic { id: "color", scene: Scene::Blast(&["RgbybR", "by@Rgy", "gRybRg"], Vec2::NEG_X) },
        Topic { id: "combine", scene: Scene::Blast(&["rgYbrg", "BY--GR", "gbRygb"], Vec2::NEG_X) },
    ] },
    Page { title: "how-page-modes", topics: &[
        Topic { id: "endless", scene: Scene::Acted(&[
            sign(Picture::Mode(Mode::Classic), 0.0, 0.0),
            sign(Picture::Mode(Mode::Zen), 1.0, 0.0),
        ]) },
        Topic { id: "timed", scene: Scene::Acted(&alone(Picture::Mode(Mode::Timed))) },
        Topic { id: "daily", scene: Scene::Acted(&alone(Picture::Mode(Mode::Daily))) },
        Topic { id: "journey", scene: Scene::Acted(&[
            sign(Picture::Mode(Mode::Journey), 0.0, 0.0),
            sign(Picture::Icon(Icon::Star), 1.0, 0.0),
            sign(Picture::Icon(Icon::StarAssisted), 2.0, 0.0),
        ]) },
    ] },
    Page { title: "how-page-ascent", topics: &[
        Topic { id: "floors", scene: Scene::Acted(&alone(Picture::Mode(Mode::Ascent))) },
        Topic { id: "charms", scene: Scene::Acted(&[
            sign(Picture::Charm(Charm::Compass), 0.0, 0.0),
            sign(Picture::Charm(Charm::Hourglass), 1.0, 0.0),
            sign(Picture::Charm(Charm::Heart), 2.0, 0.0),
        ]) },
        Topic { id: "bonus", scene: Scene::Acted(&[
            piece(PRISM, 0.0, 0.0).moving(1.0, 0.0).breaking(),
            piece(PRISM, 1.0, 0.0).moving(-1.0, 0.0).breaking(),
        ]) },
        Topic { id: "twists", scene: Scene::Acted(&[
            piece(stone(2), 0.0, 0.0), piece(SHACKLED, 1.0, 0.0), piece(frost(1), 2.0, 0.0),
        ]) },
    ] },
    Page { title: "how-page-levels", topics: &[
        Topic { id: "frost", scene: Scene::Acted(&becoming(frost(2), frost(1))) },
        Topic { id: "stones", scene: Scene::Acted(&becoming(stone(2), stone(1))) },
        Topic { id: "shackled", scene: Scene::Acted(&becoming(SHACKLED, RED)) },
        Topic { id: "key", scene: Scene::Acted(&[
            piece(Picture::Exit, 0.0, 1.0), coming_down(Picture::Piece(Piece::Key), 0.0),
        ]) },
    ] },
    Page { title: "how-page-acting", topics: &[
        Topic { id: "moss", scene: Scene::Acted(&[
            sign(MOSS, 0.0, 0.0), piece(RED, 1.0, 0.0).becoming(MOSS), piece(BLUE, 2.0, 0.0),
        ]) },
        Topic { id: "fuses", scene: Scene::Acted(&alone(Picture::Icon(Icon::Fuse))) },
        Topic { id: "conveyors", scene: Scene::Acted(&[
            sign(BELT, 0.0, 0.0), sign(BELT, 1.0, 0.0), sign(BELT, 2.0, 0.0),
            piece(RED, 0.0, 0.0).moving(1.0, 0.0), piece(BLUE, 1.0, 0.0).moving(1.0, 0.0),
        ]) },
        Topic { id: "guardian", scene: Scene::Acted(&[
            sign(Picture::Guardian(Weapon::Moss, Temper::Angry), 0.0, 0.0),
            sign(Picture::Guardian(Weapon::Fuses, Temper::Angry), 1.0, 0.0),
            sign(Picture::Guardian(Weapon::Shackles, Temper::Angry), 2.0, 0.0),
        ]) },
    ] },
    Page { title: "how-page-learning", topics: &[
        Topic { id: "puzzles", scene: Scene::Acted(&[
            in_line(RED, 0.0), in_line(RED, 1.0), piece(RED, 3.0, 1.0).moving(-1.0, 0.0).breaking(),
        ]) },
        Topic { id: "par", scene: Scene::Acted(&[
            sign(Picture::Icon(Icon::Star), 0.0, 0.0),
            sign(Picture::Icon(Icon::Star), 1.0, 0.0),
            sign(Picture::Icon(Icon::Star), 2.0, 0.0),
        ]) },
        Topic { id: "review", scene: Scene::Acted(&[
            sign(Picture::Grade(Grade::Brilliant), 0.0, 0.0),
            sign(Picture::Coach(Mood::Pleased), 1.0, 0.0),
            sign(Picture::Grade(Grade::Blunder), 2.0, 0.0),
        ]) },
        Topic { id: "practice", scene: Scene::Acted(&alone(Picture::Icon(Icon::Practice))) },
    ] },
];

const fn frost(layers: u8) -> Picture {
    Picture::Frost { layers }
}

const fn stone(hits: u8) -> Picture {
    Picture::Piece(Piece::Stone { hits })
}

/// The room for a topic's demo.
const ROOM: Vec2 = Vec2::new(220.0, 88.0);
/// Blasts have few words, which go under them, so that two fit side by side.
const BLAST_ROOM: Vec2 = Vec2::new(264.0, 120.0);
const TALL_ROOM: Vec2 = Vec2::new(290.0, 150.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HowTo), spawn_how_to).add_systems(
        Update,
        show_page
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::HowTo).and_then(resource_changed::<Pages>)),
    );
}

/// Holds the page that is shown.
#[derive(Component)]
struct Content;

fn spawn_how_to(mut commands: Commands, board: Option<Res<Board>>) {
    commands.insert_resource(Pages { shown: 0, count: PAGES.len() });
    let parts =
        children![(Content, Spoken::Always, page().gap(4.0)), paged_footer(menu_behind(board))];
    commands.spawn((screen_root(Screen::HowTo), children![(page().gap(4.0), parts)]));
}

fn show_page(mut commands: Commands, content: Single<Entity, With<Content>>, pages: Res<Pages>) {
    let Some(Page { title, topics }) = PAGES.get(pages.shown) else { return };
    let flowing = Node {
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Start,
        align_content: AlignContent::SpaceEvenly,
        flex_grow: 1.0,
        ..row().gap(0.0)
    };
    let topics = children![(
        flowing,
        Children::spawn(SpawnIter((0..).zip(*topics).map(|(turn, it)| topic(turn, it))))
    )];
    let dot = |page| {
        let color = if page == pages.shown { palette::GOLD } else { palette::SHADE };
        let node =
            Node { border: UiRect::all(px(1.5)), ..Node::default().width(11.0).height(11.0) };
        (block(color, 6.0, node), BorderColor::all(palette::GOLD))
    };
    let tray = Node { align_self: AlignSelf::Center, ..row().padding(8.0, 2.0) };
    let dots = (
        block(palette::SHADE, 8.0, tray),
        Children::spawn(SpawnIter(Vec::from_iter((0..pages.count).map(dot)).into_iter())),
    );
    commands
        .entity(*content)
        .despawn_children()
        .with_child(titled_plate(title, 458.0, topics))
        .with_child(dots);
}

fn topic(turn: u8, Topic { id, scene }: &Topic) -> impl Bundle + use<> {
    let beside = Node { width: percent(100), ..row().gap(16.0) };
    let half = Node { width: percent(50), ..column().gap(2.0).padding(6.0, 0.0) };
    let (actors, room, landscape) = match scene {
        Scene::Acted(actors) => (actors.to_vec(), ROOM, beside.clone()),
        Scene::Blast(rows, swap) => (blast(rows, *swap), BLAST_ROOM, half),
    };
    let say = |suffix, style| {
        (text(Phrase::new(format!("how-{id}{suffix}")), style), aligned(Justify::Left))
    };
    let lines = Node { align_items: AlignItems::Stretch, ..column().gap(0.0) };
    let in_row = lines.clone().share(1.0);
    let is_beside = landscape == beside;
    let words = (
        Responsive::by_orientation(
            if is_beside { in_row.clone() } else { Node { width: percent(96), ..lines } },
            in_row,
        ),
        children![say("", TextStyle::LABEL.in_color(palette::GOLD)), say("-text", TextStyle::BODY)],
    );
    let stage = Responsive::by_orientation(column().width(room.x), column().width(TALL_ROOM.x));
    (
        Responsive::by_orientation(landscape, beside),
        children![(stage, children![demo(actors, turn, room, TALL_ROOM)]), words],
    )
}
