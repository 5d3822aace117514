//! The top tens, and the history of every finished game.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::{Tab, TabSystems};
use crate::app::art::{Picture, palette};
use crate::app::notices::Question;
use crate::app::screens::merit::merit;
use crate::app::screens::title::color_choice;
use crate::app::session::{DeleteRecord, OpenRecord};
use crate::app::state::CurrentSettings;
use crate::app::storage::Storage;
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{
    FillRow, LocalizedText, Look, NodeExt, ScrollList, TextStyle, aligned, blank_button, block,
    button_node, choice, column, on_press, once_confirmed, option, picture, row, scrolling_list,
    star_icons, text, text_field,
};
use crate::rules::{ColorCount, LevelNumber, Mode};
use crate::store::{Record, Records, daily_date};

const LIST: ScrollList = ScrollList { rows: 0, row_height: 24.0, most_shown: 10 };
const DELETE_WIDTH: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    let colors = app.world().resource::<CurrentSettings>().colors;
    app.insert_resource(Filter { table: Mode::Classic, colors, mode: None, search: String::new() })
        .add_systems(
            Update,
            list_records
                .in_set(TabSystems)
                .run_if(resource_changed::<Filter>.or_eager(resource_changed::<Storage>)),
        );
}

/// Which games are listed. It outlasts the screen, so that a game's results lead back to its list.
#[derive(Resource)]
pub(super) struct Filter {
    /// Whose top ten is shown.
    table: Mode,
    colors: ColorCount,
    /// The one mode in the history, or `None` for all.
    mode: Option<Mode>,
    search: String,
}

/// Shown for the tables that go by a colour count.
#[derive(Component)]
struct ColorRow;

/// The games behind the list's rows.
#[derive(Component, Default)]
struct Listed(Vec<Record>);

/// Shown in place of an empty list.
#[derive(Component)]
struct NoneListed;

/// Makes a widget's new value a part of the filter.
fn sets<T: Clone + Send + Sync + 'static>(part: fn(&mut Filter) -> &mut T) -> impl Bundle {
    observe(move |change: On<ValueChange<T>>, mut filter: ResMut<Filter>| {
        *part(&mut filter) = change.value.clone()
    })
}

pub(super) fn spawn(
    In(sheet): In<Entity>,
    mut commands: Commands,
    mut filter: ResMut<Filter>,
    tab: Res<Tab>,
) {
    commands.entity(sheet).with_children(|sheet| {
        if *tab == Tab::TopTens {
            let modes = Mode::ALL.map(|mode| option(mode, Phrase::mode(mode))).into();
            sheet.spawn((
                row().gap(4.0),
                choice("which-mode", modes, filter.table),
                sets(|it| &mut it.table),
            ));
            sheet.spawn((ColorRow, color_choice(filter.colors), sets(|it| &mut it.colors)));
        } else {
            let modes = Mode::ALL.map(|mode| option(Some(mode), Phrase::mode(mode)));
            let modes = std::iter::once(option(None, "all-modes")).chain(modes).collect();
            sheet.spawn((
                row().gap(4.0),
                choice("which-mode", modes, filter.mode),
                sets(|it| &mut it.mode),
            ));
            let field =
                text_field("records-search", filter.search.clone(), sets(|it| &mut it.search));
            sheet.spawn((row().height(38.0), children![field]));
        }
        let card = Node {
            justify_content: JustifyContent::Start,
            align_self: AlignSelf::Stretch,
            flex_grow: 1.0,
            ..column().gap(0.0).padding(4.0, 3.0)
        };
        let centred = Node { margin: UiRect::vertical(auto()), ..default() };
        sheet.spawn((
            block(palette::SHADE.with_alpha(0.8), 12.0, card),
            children![
                scrolling_list((LIST, Listed::default(), observe(fill_row))),
                (NoneListed, text("records-none", TextStyle::BODY), centred),
            ],
        ));
    });
    filter.set_changed();
}

/// The Journey has no top ten, but a best game on each level.
fn table<'a>(records: &'a Records, filter: &Filter) -> Vec<&'a Record> {
    let mode = filter.table;
    if mode != Mode::Journey {
        return records.top_ten(mode, mode.fixed_colors().unwrap_or(filter.colors), None);
    }
    let wins =
        Vec::from_iter(records.latest_first().filter(|it| it.level.is_some() && it.is_ranked()));
    let best =
        |level| wins.iter().copied().filter(|it| it.level == Some(level)).max_by_key(|it| it.score);
    LevelNumber::all().filter_map(best).collect()
}

fn list_records(
    list: Single<(&mut ScrollList, &mut ScrollPosition, &mut Listed)>,
    none_listed: Single<(&mut LocalizedText, &mut Node), With<NoneListed>>,
    mut color_row: Query<&mut Node, (With<ColorRow>, Without<NoneListed>)>,
    filter: Res<Filter>,
    tab: Res<Tab>,
    storage: Res<Storage>,
    localization: Res<Localization>,
) {
    let (mut list, mut scroll, mut listed) = list.into_inner();
    let (records, if_none) = if *tab == Tab::TopTens {
        let if_none =
            if filter.table.is_endless() { "records-none-endless" } else { "records-none" };
        (table(&storage.records, &filter), if_none)
    } else {
        let words = Vec::from_iter(filter.search.split_whitespace().map(searchable));
        let all = storage.records.latest_first();
        let if_none = if all.len() == 0 { "records-none" } else { "records-none-found" };
        let of_mode = all.filter(|record| filter.mode.is_none_or(|mode| mode == record.mode));
        (of_mode.filter(|record| matches(record, &words, &localization)).collect(), if_none)
    };
    if filter.is_changed() {
        scroll.y = 0.0;
    } else if records.iter().copied().eq(&listed.0) {
        return;
    }
    listed.0 = records.into_iter().cloned().collect();
    list.rows = listed.0.len();

    color_row
        .iter_mut()
        .for_each(|mut row| *row = row.clone().shown_if(filter.table.has_color_choice()));
    let (mut message, mut node) = none_listed.into_inner();
    message.0 = Phrase::new(if_none).with("moves", Record::FEWEST_ENDLESS_MOVES);
    *node = node.clone().shown_if(list.rows == 0);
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

/// What, how many points, how many moves or floors (or that it is unranked), and when.
fn columns(record: &Record) -> [Phrase; 4] {
    let moves = Phrase::new("moves-count").with("moves", record.moves);
    [
        record.level.map_or(Phrase::mode(record.mode), Phrase::level),
        Phrase::points(record.score),
        match () {
            () if record.is_lost_level() => "not-won".into(),
            () if record.is_ranked() && record.mode == Mode::Ascent => {
                Phrase::floors(record.floors)
            }
            () if record.is_ranked() => moves,
            () => "unranked".into(),
        },
        // A Daily goes by its own day, whenever it was played.
        Phrase::verbatim(daily_date(record.seed).filter(|_| record.late).unwrap_or(record.date)),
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
    tab: Res<Tab>,
    storage: Res<Storage>,
) {
    let Some(record) = listed.0.get(fill.index) else { return };
    let rank = (*tab == Tab::TopTens && record.level.is_none()).then_some(fill.index + 1);
    let strong = TextStyle::SMALL_LABEL.in_color(if rank == Some(1) {
        palette::GOLD
    } else {
        palette::TEXT
    });
    let cell = |phrase, style, share, justify| {
        (text(phrase, style), Node::default().share(share), aligned(justify))
    };
    let node = Node {
        border: UiRect::all(px(1)),
        ..button_node().height(LIST.row_height).padding(8.0, 0.0).gap(4.0)
    };
    let mut button =
        commands.spawn((blank_button(row_name(record)), Look::Quiet, node, ChildOf(fill.row)));
    button.insert(on_press(OpenRecord(record.id)));

    let [mut lead, mut points, mut moves, date] = columns(record);
    match rank {
        Some(rank) => {
            let figure = (text(Phrase::verbatim(rank), strong), TextLayout::no_wrap());
            button.with_child((column().width(24.0), children![figure]));
            lead = merit(record);
            match record.mode {
                Mode::Ascent => moves = Phrase::new("moves-count").with("moves", record.moves),
                Mode::Timed | Mode::Daily => points = Phrase::verbatim(""),
                Mode::Classic | Mode::Zen | Mode::Journey => {}
            }
        }
        None => _ = button.with_child(picture(Picture::Mode(record.mode), 24.0)),
    }
    button.with_child(cell(lead, strong, if rank.is_some() { 1.3 } else { 0.8 }, Justify::Left));
    let stars =
        record.level.filter(|_| *tab == Tab::TopTens).and_then(|it| storage.progress.result(it));
    let won = (stars.into_iter().flat_map(|it| star_icons(it.stars, it.unassisted_stars)))
        .chain(record.medal.map(Picture::Medal));
    let won = Vec::from_iter(won.map(|shown| picture(shown, 22.0)));
    button.with_child((
        Node { min_width: px(22), ..row().gap(0.0) },
        Children::spawn(SpawnIter(won.into_iter())),
    ));
    for (phrase, share) in [(points, 1.45), (moves, 1.05), (date, 1.0)] {
        button.with_child(cell(phrase, TextStyle::SMALL.at_most(13.5), share, Justify::Right));
    }
    if *tab == Tab::History {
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
        (
            Look::Quiet,
            Node {
                border: UiRect::all(px(1)),
                ..button_node().width(DELETE_WIDTH).height(LIST.row_height)
            },
        ),
        once_confirmed(question, DeleteRecord(record.id)),
        children![text("delete", TextStyle::SMALL.at_most(13.5))],
    )
}
