//! How to play, in a few illustrated pages.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::page::{Pages, page, paged_footer, screen_root};
use super::pause::menu_behind;
use crate::app::art::{Icon, Picture, Shape, palette};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{Card, NodeExt, TextStyle, aligned, card_node, column, picture, row, text};
use crate::rules::Color::{Blue, Green, Purple, Red, Yellow};
use crate::rules::{Mode, Piece, Special};

const ARROW: Picture = Picture::Shape(Shape::Arrow);
const PRISM: Picture = Picture::Piece(Piece::Prism);
const BLASTER: Picture = Picture::Piece(Piece::Special(Blue, Special::ColumnBlaster));
const BOMB: Picture = Picture::Piece(Piece::Special(Green, Special::Bomb));
const RED: Picture = Picture::gem(Red);
const BLUE: Picture = Picture::gem(Blue);
const GREEN: Picture = Picture::gem(Green);
const YELLOW: Picture = Picture::gem(Yellow);
const PURPLE: Picture = Picture::gem(Purple);

/// Its heading is the message `how-ID`, and its text `how-ID-text`.
struct Topic {
    id: &'static str,
    /// Row by row.
    pictures: &'static [&'static [Picture]],
}

struct Page {
    title: &'static str,
    topics: &'static [Topic],
}

const PAGES: [Page; 4] = [
    Page {
        title: "how-page-basics",
        topics: &[
            Topic { id: "swap", pictures: &[&[RED, ARROW, BLUE, RED, RED]] },
            Topic { id: "chain", pictures: &[&[YELLOW, YELLOW, YELLOW]] },
            Topic { id: "help", pictures: &[&[Picture::Icon(Icon::Bulb)]] },
            Topic { id: "keys", pictures: &[&[Picture::Icon(Icon::Keys)]] },
        ],
    },
    Page {
        title: "how-page-specials",
        topics: &[
            Topic { id: "blaster", pictures: &[&[BLUE, BLUE, BLASTER, BLUE]] },
            Topic { id: "bomb", pictures: &[&[GREEN], &[GREEN], &[BOMB, GREEN, GREEN]] },
            Topic { id: "prism", pictures: &[&[PURPLE, PURPLE, PRISM, PURPLE, PURPLE]] },
            Topic { id: "combine", pictures: &[&[BLASTER, ARROW, BOMB]] },
        ],
    },
    Page {
        title: "how-page-modes",
        topics: &[
            Topic {
                id: "endless",
                pictures: &[&[Picture::Mode(Mode::Classic), Picture::Mode(Mode::Zen)]],
            },
            Topic { id: "timed", pictures: &[&[Picture::Mode(Mode::Timed)]] },
            Topic { id: "daily", pictures: &[&[Picture::Mode(Mode::Daily)]] },
            Topic {
                id: "journey",
                pictures: &[&[
                    Picture::Mode(Mode::Journey),
                    Picture::Icon(Icon::Star),
                    Picture::Icon(Icon::StarAssisted),
                ]],
            },
        ],
    },
    Page {
        title: "how-page-levels",
        topics: &[
            Topic {
                id: "frost",
                pictures: &[&[Picture::Frost { layers: 2 }, ARROW, Picture::Frost { layers: 1 }]],
            },
            Topic {
                id: "stones",
                pictures: &[&[
                    Picture::Piece(Piece::Stone { hits: 2 }),
                    ARROW,
                    Picture::Piece(Piece::Stone { hits: 1 }),
                ]],
            },
            Topic {
                id: "shackled",
                pictures: &[&[Picture::Shackled(Piece::Gem(Red)), ARROW, RED]],
            },
            Topic { id: "key", pictures: &[&[Picture::Piece(Piece::Key)]] },
        ],
    },
];

/// The room for a topic's pictures, and the most that one of them takes.
const PICTURES: Vec2 = Vec2::new(180.0, 102.0);
const LARGEST_PICTURE: f32 = 64.0;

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
    let parts = children![(Content, page()), paged_footer(menu_behind(board), AutoFocus)];
    commands.spawn((screen_root(Screen::HowTo), children![(page(), parts)]));
}

fn show_page(mut commands: Commands, content: Single<Entity, With<Content>>, pages: Res<Pages>) {
    let Some(Page { title, topics }) = PAGES.get(pages.shown) else { return };
    let card = Node { justify_content: JustifyContent::SpaceEvenly, ..card_node().height(440.0) };
    commands.entity(*content).despawn_children().insert(children![
        text(*title, TextStyle::TITLE),
        (Card::default(), card, Children::spawn(SpawnIter(topics.iter().map(topic)))),
    ]);
}

fn topic(&Topic { id, pictures }: &Topic) -> impl Bundle + use<> {
    let columns = pictures.iter().map(|line| line.len()).max().unwrap_or(1);
    let fitting = (PICTURES / Vec2::new(columns as f32, pictures.len() as f32)).min_element();
    let side = fitting.min(LARGEST_PICTURE);
    let lines = pictures.iter().map(move |line| {
        let line = line.iter().map(move |&it| picture(it, side));
        (
            Node { justify_content: JustifyContent::Start, ..row().gap(0.0) },
            Children::spawn(SpawnIter(line)),
        )
    });
    let grid = (column().gap(0.0), Children::spawn(SpawnIter(lines)));
    let say = |suffix, style| {
        (text(Phrase::new(format!("how-{id}{suffix}")), style), aligned(Justify::Left))
    };
    let words = (
        Node { align_items: AlignItems::Stretch, ..column().share(1.0).gap(2.0) },
        children![say("", TextStyle::LABEL.in_color(palette::GOLD)), say("-text", TextStyle::BODY)],
    );
    (row().gap(16.0), children![(column().width(PICTURES.x), children![grid]), words])
}
