//! The top tens, and the list of every finished game.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::page::{footer, page, screen_root};
use super::streak::streak_line;
use super::title::color_choice;
use crate::app::art::palette;
use crate::app::notices::Question;
use crate::app::session::{DeleteRecord, OpenRecord};
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{
    Card, FillRow, LocalizedText, Look, NodeExt, Responsive, ScrollList, TextStyle, aligned,
    blank_button, button_node, card_node, choice, on_press, once_confirmed, option, row,
    scrolling_list, text, text_field,
};
use crate::rules::{ColorCount, Mode};
use crate::store::Record;

const LIST: ScrollList = ScrollList { rows: 0, row_height: 28.0, most_shown: 10 };
/// Room for ten rows, so that the page keeps still as the tables change.
const CARD_HEIGHT: f32 = 376.0;
const OPTIONS_HEIGHT: f32 = 38.0;
const DELETE_WIDTH: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    let colors = app.world().resource::<CurrentSettings>().colors;
    app.insert_resource(Filter { tab: Tab::TopTen(Mode::Classic), colors, search: String::new() })
        .add_systems(OnEnter(Screen::Records), spawn_records)
        .add_systems(
            Update,
            (show_options, list_records)
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Records))
                .run_if(resource_changed::<Filter>.or_eager(resource_changed::<Storage>)),
        );
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    TopTen(Mode),
    AllGames,
}

/// Which games are listed. It outlasts the screen, so that a game's results lead back to its list.
#[derive(Resource)]
struct Filter {
    tab: Tab,
    colors: ColorCount,
    search: String,
}

/// The row under the tabs, and the tab that it is filled for.
#[derive(Component)]
struct Options(Option<Tab>);

/// The games behind the list's rows.
#[derive(Component, Default)]
struct Listed(Vec<Record>);

/// Shown in place of an empty list.
#[derive(Component)]
struct NoneListed;

/// The figure that a game is ranked by.
pub(super) fn merit(record: &Record) -> Phrase {
    if record.mode.is_endless() {
        Phrase::new("per-move").with("points", format!("{:.1}", record.merit()))
    } else {
        Phrase::number(record.score)
    }
}

fn has_top_ten(mode: Mode) -> bool {
    match mode {
        Mode::Classic | Mode::Zen | Mode::Timed | Mode::Daily => true,
        // Its levels have stars instead.
        Mode::Journey => false,
    }
}

fn spawn_records(mut commands: Commands, mut filter: ResMut<Filter>) {
    let modes = Mode::ALL.into_iter().filter(|&mode| has_top_ten(mode));
    let tabs = modes.map(|mode| option(Tab::TopTen(mode), Phrase::mode(mode)));
    let tabs = tabs.chain([option(Tab::AllGames, "all-games")]).collect();
    let set_tab =
        |change: On<ValueChange<Tab>>, mut filter: ResMut<Filter>| filter.tab = change.value;
    let centred = Node { margin: UiRect::vertical(auto()), ..default() };
    let card = Responsive::new(|layout| {
        let card =
            card_node().height(CARD_HEIGHT + layout.spare_height()).gap(0.0).padding(8.0, 6.0);
        Node { justify_content: JustifyContent::Start, ..card }
    });
    commands.spawn((
        screen_root(Screen::Records),
        children![(
            page().gap(7.0),
            children![
                text("records", TextStyle::TITLE),
                (row(), choice("records", tabs, filter.tab), observe(set_tab)),
                (Options(None), row().height(OPTIONS_HEIGHT)),
                (
                    (Card::default(), card),
                    children![
                        scrolling_list((LIST, Listed::default(), observe(fill_row))),
                        (NoneListed, text("records-none", TextStyle::BODY), centred),
                    ],
                ),
                footer(Screen::Title),
            ],
        )],
    ));
    filter.set_changed();
}

fn show_options(
    mut commands: Commands,
    options: Single<(Entity, &mut Options)>,
    filter: Res<Filter>,
    storage: Res<Storage>,
) {
    let (entity, mut options) = options.into_inner();
    if options.0.replace(filter.tab) == Some(filter.tab) {
        return;
    }
    let mut row = commands.entity(entity);
    row.despawn_children();
    match filter.tab {
        Tab::AllGames => {
            let search = |change: On<ValueChange<String>>, mut filter: ResMut<Filter>| {
                filter.search = change.value.clone();
            };
            row.with_child(text_field("records-search", filter.search.clone(), observe(search)))
        }
        Tab::TopTen(Mode::Daily) => row.with_child(streak_line(&storage, TextStyle::LABEL)),
        Tab::TopTen(_) => {
            let set = |change: On<ValueChange<ColorCount>>, mut filter: ResMut<Filter>| {
                filter.colors = change.value;
            };
            row.with_child((color_choice(filter.colors), observe(set)))
        }
    };
}

fn list_records(
    list: Single<(&mut ScrollList, &mut ScrollPosition, &mut Listed)>,
    none_listed: Single<(&mut LocalizedText, &mut Node), With<NoneListed>>,
    filter: Res<Filter>,
    storage: Res<Storage>,
    localization: Res<Localization>,
) {
    let (mut list, mut scroll, mut listed) = list.into_inner();
    let (records, if_none) = match filter.tab {
        Tab::TopTen(mode) => (
            storage.records.top_ten(mode, mode.fixed_colors().unwrap_or(filter.colors), None),
            if mode.is_endless() { "records-none-endless" } else { "records-none" },
        ),
        Tab::AllGames => {
            let words = Vec::from_iter(filter.search.split_whitespace().map(searchable));
            let all = storage.records.latest_first();
            let if_none = if all.len() == 0 { "records-none" } else { "records-none-found" };
            (all.filter(|record| matches(record, &words, &localization)).collect(), if_none)
        }
    };
    if filter.is_changed() {
        scroll.y = 0.0;
    } else if records.iter().copied().eq(&listed.0) {
        return;
    }
    listed.0 = records.into_iter().cloned().collect();
    list.rows = listed.0.len();

    let (mut message, mut node) = none_listed.into_inner();
    message.0 = Phrase::new(if_none).with("moves", Record::FEWEST_ENDLESS_MOVES);
    node.display = if list.rows == 0 { Display::Flex } else { Display::None };
}

/// Without case, and without the commas that a typed score may or may not have.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace(',', "")
}

/// Whether each of `words` is somewhere in the game's row.
fn matches(record: &Record, words: &[String], localization: &Localization) -> bool {
    let row = std::cell::LazyCell::new(|| searchable(&localization.say(&row_name(record))));
    words.iter().all(|word| row.contains(word))
}

/// What, how many points, how many moves (or that it is unranked), and when.
fn columns(record: &Record) -> [Phrase; 4] {
    let moves = Phrase::new("moves-count").with("moves", record.moves);
    [
        record.level.map_or(Phrase::mode(record.mode), Phrase::level),
        Phrase::points(record.score),
        match () {
            () if record.is_lost_level() => "not-won".into(),
            () if record.is_ranked() => moves,
            () => "unranked".into(),
        },
        Phrase::verbatim(record.date),
    ]
}

fn row_name(record: &Record) -> Phrase {
    let [what, points, moves, date] = columns(record);
    what.beside(points).beside(moves).beside(date)
}

fn fill_row(
    fill: On<FillRow>,
    mut commands: Commands,
    listed: Single<&Listed>,
    filter: Res<Filter>,
) {
    let Some(record) = listed.0.get(fill.index) else { return };
    let rank = (filter.tab != Tab::AllGames).then_some(fill.index + 1);
    let strong =
        TextStyle::LABEL.in_color(if rank == Some(1) { palette::GOLD } else { palette::TEXT });
    let cell = |phrase, style, share, justify| {
        (text(phrase, style), Node::default().share(share), aligned(justify))
    };
    let node = button_node().height(LIST.row_height).padding(12.0, 0.0);
    let mut button =
        commands.spawn((blank_button(row_name(record)), Look::Quiet, node, ChildOf(fill.row)));
    button.insert(on_press(OpenRecord(record.id)));

    let [mut lead, mut points, moves, date] = columns(record);
    if let Some(rank) = rank {
        button.with_child(cell(Phrase::verbatim(rank), strong, 0.3, Justify::Center));
        lead = merit(record);
        // Only an endless mode is ranked by anything but its points.
        if !record.mode.is_endless() {
            points = Phrase::verbatim("");
        }
    }
    button.with_child(cell(lead, strong, 1.25, Justify::Left));
    for (phrase, share) in [(points, 1.4), (moves, 1.0), (date, 0.95)] {
        button.with_child(cell(phrase, TextStyle::SMALL, share, Justify::Right));
    }
    if filter.tab == Tab::AllGames {
        commands.spawn((delete_button(record), ChildOf(fill.row)));
    }
}

fn delete_button(record: &Record) -> impl Bundle + use<> {
    let detail = if record.counts_for_streak() { "delete-daily-detail" } else { "delete-detail" };
    let question = Question {
        name: "delete-record",
        title: "delete-question",
        detail: Phrase::new(detail).with("game", row_name(record)),
        go_ahead: "delete",
    };
    (
        blank_button(Phrase::new("delete-name").with("game", row_name(record))),
        (Look::Quiet, button_node().width(DELETE_WIDTH).height(LIST.row_height)),
        once_confirmed(question, DeleteRecord(record.id)),
        children![text("delete", TextStyle::SMALL)],
    )
}
