//! The top tens, and the list of every finished game.

use bevy::prelude::*;

use super::{Build, Page, Screen};
use crate::app::action::Action;
use crate::app::storage::{Library, Preferences};
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, grouped, palette};
use crate::rules::{ColorCount, Mode};
use crate::store::{Record, today};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 29.0;
const TAB_HEIGHT: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    let colors = app.world().resource::<Preferences>().colors;
    app.insert_resource(Shown { mode: Some(Mode::Classic), colors })
        .add_systems(Build(Screen::Records), build)
        .add_observer(choose);
}

/// A tab of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Mode(Mode),
    Colors(ColorCount),
    AllGames,
}

#[derive(Resource)]
struct Shown {
    /// `None` lists every game.
    mode: Option<Mode>,
    colors: ColorCount,
}

fn choose(action: On<Action>, mut shown: ResMut<Shown>, mut page: ResMut<Page>) {
    let Action::ShowTable(table) = *action else { return };
    match table {
        Table::Mode(mode) => shown.mode = Some(mode),
        Table::Colors(colors) => shown.colors = colors,
        Table::AllGames => shown.mode = None,
    }
    page.0 = 0;
}

/// The figure that a game is ranked by.
pub(super) fn merit(record: &Record) -> Phrase {
    if record.mode.is_endless() {
        Phrase::new("per-move").with("points", format!("{:.1}", record.merit()))
    } else {
        Phrase::verbatim(grouped(record.score))
    }
}

fn build(mut ui: Ui, shown: Res<Shown>, turned_to: Res<Page>, library: Res<Library>) {
    let page = ui.titled_page("records");
    ui.commands.entity(page).gap(7.0);
    let tabs = ui.row(page).id();
    for mode in [Some(Mode::Classic), Some(Mode::Zen), Some(Mode::Timed), Some(Mode::Daily), None] {
        let (label, table) = mode.map_or(("all-games".into(), Table::AllGames), |it| {
            (Phrase::mode(it), Table::Mode(it))
        });
        let mut tab = ui.button(tabs, label, Action::ShowTable(table));
        tab.height(TAB_HEIGHT).with(Look::option(mode == shown.mode));
        if mode == shown.mode {
            tab.first();
        }
    }
    let options = ui.row(page).height(TAB_HEIGHT).id();
    let records = &library.records;
    match shown.mode {
        None => _ = ui.text(options, "records-choose", Style::BODY),
        Some(Mode::Daily) => {
            _ = ui.text(
                options,
                Phrase::new("streak-long").with("days", records.daily_streak(today())),
                Style::LABEL,
            )
        }
        Some(_) => {
            for colors in ColorCount::all() {
                let label = Phrase::new("colors").with("count", u32::from(colors.get()));
                let look = Look::option(colors == shown.colors);
                ui.button(options, label, Action::ShowTable(Table::Colors(colors)))
                    .height(TAB_HEIGHT)
                    .with(look);
            }
        }
    }

    let listed = match shown.mode {
        Some(mode) => records.top_ten(mode, mode.fixed_colors().unwrap_or(shown.colors), None),
        None => records.latest_first().collect(),
    };
    let pages = listed.len().div_ceil(ROWS).max(1);
    let turned_to = turned_to.0.min(pages - 1);
    let card = ui.card(page).height(352.0).gap(4.0).id();
    if listed.is_empty() {
        let endless = shown.mode.is_some_and(Mode::is_endless);
        let empty = Phrase::new(if endless { "records-none-endless" } else { "records-none" });
        ui.text(card, empty.with("moves", Record::FEWEST_ENDLESS_MOVES), Style::BODY);
    } else {
        ui.commands.entity(card).edit(|node| node.justify_content = JustifyContent::Start);
    }
    for (index, record) in listed.into_iter().enumerate().skip(turned_to * ROWS).take(ROWS) {
        entry(&mut ui, card, record, shown.mode.map(|_| index + 1));
    }
    ui.footer(page, Action::Open(Screen::Title), turned_to, pages);
}

fn entry(ui: &mut Ui, card: Entity, record: &Record, rank: Option<usize>) {
    let row = ui.row(card).id();
    let button = ui
        .blank_button(row, Action::OpenRecord(record.id))
        .share(1.0)
        .height(ROW_HEIGHT)
        .with(Look::Quiet)
        .edit(|node| node.padding = UiRect::horizontal(px(12)))
        .id();
    let strong = Style::LABEL.in_color(if rank == Some(1) { palette::GOLD } else { palette::TEXT });
    let moves = Phrase::new("moves-count").with("moves", record.moves);
    let score = Phrase::new("points").with("score", grouped(record.score));
    let columns = match rank {
        Some(rank) => {
            ui.text(button, Phrase::verbatim(rank), strong).share(0.3);
            [
                merit(record),
                if record.mode.is_endless() { score } else { Phrase::verbatim("") },
                moves,
            ]
        }
        None => {
            let level =
                record.level.map(|number| Phrase::new("level").with("number", number.to_string()));
            [
                level.unwrap_or(Phrase::mode(record.mode)),
                score,
                if record.is_ranked() { moves } else { "unranked".into() },
            ]
        }
    };
    let [lead, middle, last] = columns;
    ui.text(button, lead, strong).share(1.25).justify(Justify::Left);
    ui.text(button, middle, Style::SMALL).share(1.4).justify(Justify::Right);
    ui.text(button, last, Style::SMALL).share(1.0).justify(Justify::Right);
    ui.text(button, Phrase::verbatim(record.date), Style::SMALL)
        .share(0.95)
        .justify(Justify::Right);
}
