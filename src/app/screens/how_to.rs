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
    pictures: &'static [Picture],
}

struct Chapter {
    title: &'static str,
    topics: &'static [Topic],
}

const PAGES: [Chapter; 4] = [
    Chapter {
        title: "how-page-basics",
        topics: &[
            Topic { id: "swap", pictures: &[RED, ARROW, BLUE, RED, RED] },
            Topic { id: "chain", pictures: &[YELLOW, YELLOW, YELLOW] },
            Topic { id: "help", pictures: &[GREEN, ARROW, PURPLE] },
            Topic { id: "keys", pictures: &[Picture::Shape(Shape::Cursor)] },
        ],
    },
    Chapter {
        title: "how-page-specials",
        topics: &[
            Topic { id: "blaster", pictures: &[BLUE, BLUE, BLASTER, BLUE] },
            Topic { id: "bomb", pictures: &[GREEN, BOMB, GREEN] },
            Topic { id: "prism", pictures: &[PURPLE, PURPLE, PRISM, PURPLE, PURPLE] },
            Topic { id: "combine", pictures: &[BLASTER, ARROW, BOMB] },
        ],
    },
    Chapter {
        title: "how-page-modes",
        topics: &[
            Topic {
                id: "endless",
                pictures: &[Picture::Mode(Mode::Classic), Picture::Mode(Mode::Zen)],
            },
            Topic { id: "timed", pictures: &[Picture::Mode(Mode::Timed)] },
            Topic { id: "daily", pictures: &[Picture::Mode(Mode::Daily)] },
            Topic {
                id: "journey",
                pictures: &[
                    Picture::Mode(Mode::Journey),
                    Picture::Icon(Icon::Star),
                    Picture::Icon(Icon::StarAssisted),
                ],
            },
        ],
    },
    Chapter {
        title: "how-page-levels",
        topics: &[
            Topic {
                id: "frost",
                pictures: &[Picture::Frost { layers: 2 }, ARROW, Picture::Frost { layers: 1 }],
            },
            Topic {
                id: "stones",
                pictures: &[
                    Picture::Piece(Piece::Stone { hits: 2 }),
                    ARROW,
                    Picture::Piece(Piece::Stone { hits: 1 }),
                ],
            },
            Topic { id: "chained", pictures: &[Picture::Chained(Piece::Gem(Red)), ARROW, RED] },
            Topic { id: "key", pictures: &[Picture::Piece(Piece::Key)] },
        ],
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::HowTo), build);
}

fn build(mut ui: Ui, shown: Res<Page>, board: Option<Res<Board>>) {
    const PICTURES_WIDTH: f32 = 180.0;
    let shown = shown.0.min(PAGES.len() - 1);
    let page = ui.titled_page(PAGES[shown].title);
    let card = ui
        .card(page)
        .height(440.0)
        .edit(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .id();
    for Topic { id, pictures } in PAGES[shown].topics {
        let row = ui.row(card).gap(16.0).id();
        let strip = ui.row(row).width(PICTURES_WIDTH).gap(0.0).id();
        let side = (PICTURES_WIDTH / pictures.len() as f32).min(60.0);
        pictures.iter().for_each(|&picture| _ = ui.picture(strip, picture, side));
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
