//! Today's puzzle, and the practice from the player's own games.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use crate::app::art::{Icon, Picture};
use crate::app::screens::coaching::left;
use crate::app::session::{OpenGame, Practise};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, TextStyle, blank_button, button_node, column, on_press,
    picture, row, star_icons,
};
use crate::opening::GameChoice;
use crate::store::PuzzleId;

pub(super) fn extras(storage: &Storage) -> impl Bundle + use<> {
    let today = storage.today();
    let stars = storage.solved.stars(PuzzleId::Daily(today));
    let drills = storage.reviews.drills_to_find(None).count();
    let spawn = move |row: &mut ChildSpawner| {
        let mut daily = row.spawn((
            extra(Icon::DailyPuzzle, "daily-puzzle", Phrase::day(today)),
            on_press(OpenGame(GameChoice::DailyPuzzle)),
        ));
        match stars {
            0 => _ = daily.insert(Look::Primary),
            _ => {
                star_icons(stars, stars).for_each(|star| _ = daily.with_child(picture(star, 20.0)))
            }
        }
        let mut practice = row.spawn((
            extra(Icon::Practice, "practice", Phrase::new("practice-detail").with("count", drills)),
            on_press(Practise),
        ));
        if drills == 0 {
            practice.insert(InteractionDisabled);
        }
    };
    (row(), Children::spawn(SpawnWith(spawn)))
}

fn extra(icon: Icon, name: &'static str, detail: Phrase) -> impl Bundle {
    let words = children![
        left(name.into(), TextStyle::HEADING.at_most(19.0)),
        left(detail.clone(), TextStyle::DETAIL.at_most(12.5))
    ];
    (
        (blank_button(name.into()), AccessibleDetail(detail), button_node().height(64.0).gap(4.0)),
        children![
            picture(Picture::Icon(icon), 46.0),
            (Node { align_items: AlignItems::Start, ..column().gap(0.0).share(1.0) }, words)
        ],
    )
}
