//! How to play, in a few illustrated pages.

use bevy::prelude::*;

use super::{Build, Page, Screen};
use crate::app::stages::Board;
use crate::app::ui::{Arrange, Phrase, Style, Ui, palette};
use crate::app::view::{Icon, Picture, Shape};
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

struct Chapter {
    title: &'static str,
    topics: &'static [Topic],
}

const PAGES: [Chapter; 4] = [
    Chapter {
        title: "how-page-basics",
        topics: &[
            Topic { id: "swap", pictures: &[&[RED, ARROW, BLUE, RED, RED]] },
            Topic { id: "chain", pictures: &[&[YELLOW, YELLOW, YELLOW]] },
            Topic { id: "help", pictures: &[&[Picture::Icon(Icon::Bulb)]] },
            Topic { id: "keys", pictures: &[&[Picture::Icon(Icon::Keys)]] },
        ],
    },
    Chapter {
        title: "how-page-specials",
        topics: &[
            Topic { id: "blaster", pictures: &[&[BLUE, BLUE, BLASTER, BLUE]] },
            Topic { id: "bomb", pictures: &[&[GREEN], &[GREEN], &[BOMB, GREEN, GREEN]] },
            Topic { id: "prism", pictures: &[&[PURPLE, PURPLE, PRISM, PURPLE, PURPLE]] },
            Topic { id: "combine", pictures: &[&[BLASTER, ARROW, BOMB]] },
        ],
    },
    Chapter {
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
    Chapter {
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
            Topic { id: "chained", pictures: &[&[Picture::Chained(Piece::Gem(Red)), ARROW, RED]] },
            Topic { id: "key", pictures: &[&[Picture::Piece(Piece::Key)]] },
        ],
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::HowTo), build);
}

fn build(mut ui: Ui, shown: Res<Page>, board: Option<Res<Board>>) {
    const PICTURES: Vec2 = Vec2::new(180.0, 102.0);
    const LARGEST_PICTURE: f32 = 64.0;
    let shown = shown.0.min(PAGES.len() - 1);
    let page = ui.titled_page(PAGES[shown].title);
    let card = ui
        .card(page)
        .height(440.0)
        .edit(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .id();
    for Topic { id, pictures } in PAGES[shown].topics {
        let row = ui.row(card).gap(16.0).id();
        let frame = ui.column(row).width(PICTURES.x).id();
        let grid = ui.column(frame).gap(0.0).id();
        let columns = pictures.iter().map(|line| line.len()).max().unwrap_or(1);
        let side = (PICTURES / Vec2::new(columns as f32, pictures.len() as f32)).min_element();
        for line in *pictures {
            let strip = ui
                .row(grid)
                .gap(0.0)
                .edit(|node| node.justify_content = JustifyContent::Start)
                .id();
            line.iter()
                .for_each(|&picture| _ = ui.picture(strip, picture, side.min(LARGEST_PICTURE)));
        }
        let lines = ui
            .column(row)
            .share(1.0)
            .gap(2.0)
            .edit(|node| node.align_items = AlignItems::Stretch)
            .id();
        ui.text(lines, Phrase::new(format!("how-{id}")), Style::LABEL.in_color(palette::GOLD))
            .justify(Justify::Left);
        ui.text(lines, Phrase::new(format!("how-{id}-text")), Style::BODY).justify(Justify::Left);
    }
    ui.footer(page, super::settings::way_back(board), shown, PAGES.len());
}
