//! The unfinished games, the latest first.

use bevy::prelude::*;
use bevy::ui_widgets::observe;
use jiff::tz::TimeZone;

use super::page::{footer, page, screen_root};
use crate::app::art::Picture;
use crate::app::notices::Question;
use crate::app::session::{FinishSavedGame, OpenGame};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::{DateStyle, Phrase};
use crate::app::ui::{
    AccessibleDetail, Card, FillRow, Look, NodeExt, ScrollList, TextStyle, blank_button,
    button_node, card_node, column, on_press, once_confirmed, picture, scrolling_list, text,
};
use crate::opening::GameChoice;
use crate::store::{Save, daily_date};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Saved), spawn_saved_games).add_systems(
        Update,
        follow_saves.in_set(FrameSystems::Screens).run_if(in_state(Screen::Saved)),
    );
}

/// Shown in place of an empty list.
#[derive(Component)]
struct NoneLeft;

/// "Zen · 1,240 points · 12 moves"
pub(super) fn summary(save: &Save) -> Phrase {
    let (setup, game) = (save.timeline.setup(), save.timeline.position());
    let heading = Phrase::heading(setup);
    if let Some(run) = game.run() {
        return heading.beside(Phrase::floor(run.floor())).beside(Phrase::points(game.score()));
    }
    if setup.puzzle.is_some() {
        let moves = Phrase::new("moves-count").with("moves", save.timeline.played().len());
        return Phrase::puzzle_name(setup).into_iter().chain([moves]).fold(heading, Phrase::beside);
    }
    let day = daily_date(setup.seed).filter(|_| save.late).map(Phrase::day);
    Phrase::new("saved-summary")
        .with("game", day.into_iter().fold(heading, Phrase::beside))
        .with("score", game.score())
        .with("moves", save.timeline.played().len())
}

fn spawn_saved_games(mut commands: Commands, storage: Res<Storage>) {
    let list =
        ScrollList { rows: storage.saves.len(), row_height: 52.0, most_shown: 7, more_if_wide: 0 };
    let hidden = Node { display: Display::None, ..default() };
    let card = (
        (Card::default(), card_node().gap(0.0).padding(8.0, 8.0)),
        children![
            scrolling_list((list, observe(fill_row))),
            (NoneLeft, text("saved-none", TextStyle::BODY), hidden),
        ],
    );
    let page =
        (page(), children![text("saved-title", TextStyle::TITLE), card, footer(Screen::Title)]);
    commands.spawn((screen_root(Screen::Saved), children![page]));
}

fn follow_saves(
    storage: Res<Storage>,
    mut list: Single<&mut ScrollList>,
    mut none_left: Single<&mut Node, With<NoneLeft>>,
) {
    if list.rows != storage.saves.len() {
        list.rows = storage.saves.len();
        none_left.display = if list.rows == 0 { Display::Flex } else { Display::None };
    }
}

fn fill_row(fill: On<FillRow>, mut commands: Commands, storage: Res<Storage>) {
    let Some(save) = storage.saves.get(fill.index) else { return };
    let (id, summary) = (save.id, summary(save));
    let when = save.saved_at.to_zoned_datetime(TimeZone::system());
    let when = Phrase::moment(when.datetime(), DateStyle::WithTime);
    let lines = (
        Node { align_items: AlignItems::Start, ..column().share(1.0).gap(0.0) },
        children![text(summary.clone(), TextStyle::LABEL), text(when.clone(), TextStyle::DETAIL)],
    );
    let resume = (
        (blank_button(summary.clone()), AccessibleDetail(when)),
        on_press(OpenGame(GameChoice::Saved(id))),
        children![picture(Picture::Mode(save.timeline.setup().mode), 38.0), lines],
    );
    let name = Phrase::new("finish-saved-name").with("game", summary.clone());
    let question = Question {
        name: "end-game",
        title: "finish-saved-question",
        detail: Phrase::new(if save.is_puzzle() {
            "finish-puzzle-detail"
        } else {
            "finish-saved-detail"
        })
        .with("game", summary),
        go_ahead: "finish-saved",
    };
    let finish = (
        (blank_button(name), Look::Quiet, button_node().width(96.0)),
        once_confirmed(question, FinishSavedGame(id)),
        children![text("finish-saved", TextStyle::LABEL)],
    );
    commands.entity(fill.row).insert(children![resume, finish]);
}
