//! The top tens, and the history of every finished game.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::podium::{PLACES, spawn_podium};
use super::rows::{date_of, delete_button, row_name, spawn_dated, spawn_ranked};
use super::{Tab, TabSystems};
use crate::app::art::Picture;
use crate::app::screens::title::color_counts;
use crate::app::state::CurrentSettings;
use crate::app::storage::Storage;
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{
    ChoiceOption, FillRow, LocalizedText, NodeExt, Responsive, ScrollList, TextStyle, choice,
    column, option, row, scrolling_list, text, text_field, well,
};
use crate::rules::{ColorCount, LevelNumber, Mode};
use crate::store::{Record, Records};

/// In interface units: any row, and one of the seven that go with a podium.
const ROW_HEIGHT: f32 = 33.0;
const TALL_ROW_HEIGHT: f32 = 45.0;
/// The rows in view: under a podium, in the history, and of the Journey's levels.
const UNDER_PODIUM: usize = 4;
const IN_HISTORY: usize = 8;
const OF_LEVELS: usize = 9;

/// In characters.
const LONGEST_SEARCH: usize = 64;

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

#[derive(Component)]
struct Podium;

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
            let modes = choice(
                "which-mode",
                Mode::RECORDED.map(|it| mode_option(it, it)).into(),
                filter.table,
            );
            let colors = choice("color-count", color_counts(), filter.colors);
            sheet.spawn(row().gap(14.0)).with_children(|filters| {
                filters.spawn((row().gap(4.0).share(1.0), modes, sets(|it| &mut it.table)));
                filters.spawn((
                    ColorRow,
                    row().gap(3.0).width(184.0),
                    colors,
                    sets(|it| &mut it.colors),
                ));
            });
        } else {
            let modes = Mode::RECORDED.map(|mode| mode_option(Some(mode), mode));
            let modes = std::iter::once(option(None, "all-modes")).chain(modes).collect();
            sheet.spawn((
                row().gap(4.0),
                choice("which-mode", modes, filter.mode),
                sets(|it| &mut it.mode),
            ));
            let field = text_field(
                "records-search",
                filter.search.clone(),
                LONGEST_SEARCH,
                sets(|it| &mut it.search),
            );
            sheet.spawn((row().height(38.0), children![field]));
        }
        let card = Node {
            justify_content: JustifyContent::Start,
            align_self: AlignSelf::Stretch,
            ..column().gap(0.0).share(1.0).padding(4.0, 2.0)
        };
        let list =
            ScrollList { rows: 0, row_height: ROW_HEIGHT, most_shown: IN_HISTORY, more_if_wide: 0 };
        let centred = Node { margin: UiRect::vertical(auto()), ..default() };
        let listed = children![
            scrolling_list((list, Listed::default(), observe(fill_row))),
            (NoneListed, text("records-none", TextStyle::BODY), centred),
        ];
        let body = Responsive::new(|layout| {
            let way = if layout.is_wide() { row() } else { column() };
            Node {
                align_items: AlignItems::Stretch,
                align_self: AlignSelf::Stretch,
                min_height: px(0),
                ..way.gap(6.0).share(1.0)
            }
        });
        sheet.spawn((
            body,
            children![(Podium, Node { flex_shrink: 0.0, ..column() }), (well(card), listed)],
        ));
    });
    filter.set_changed();
}

fn mode_option<T>(value: T, mode: Mode) -> ChoiceOption<T> {
    option(value, Phrase::mode(mode)).with_icon(Some(Picture::Mode(mode))).compact()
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
    mut commands: Commands,
    podium: Single<Entity, With<Podium>>,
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
    let above = on_podium(*tab, &filter);
    list.rows = listed.0.len().saturating_sub(above);
    list.most_shown = match *tab {
        Tab::TopTens if above > 0 => UNDER_PODIUM,
        Tab::TopTens => OF_LEVELS,
        _ => IN_HISTORY,
    };
    list.row_height = if above > 0 { TALL_ROW_HEIGHT } else { ROW_HEIGHT };
    // The podium then stands beside the list, which has room for the rest of the ten.
    list.more_if_wide = above;
    commands.entity(*podium).despawn_children().with_children(|podium| {
        if above > 0 {
            spawn_podium(podium, &listed.0);
        }
    });

    color_row
        .iter_mut()
        .for_each(|mut row| *row = row.clone().shown_if(filter.table.has_color_choice()));
    let (mut message, mut node) = none_listed.into_inner();
    message.0 = Phrase::new(if_none).with("moves", Record::FEWEST_ENDLESS_MOVES);
    *node = node.clone().shown_if(listed.0.is_empty());
}

/// Without case, and without the commas that a typed score may or may not have.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace(',', "")
}

/// Whether each of `words` is somewhere in the game's row.
fn matches(record: &Record, words: &[String], localization: &Localization) -> bool {
    let said = || localization.say(&row_name(record).beside(Phrase::day(date_of(record))));
    let row = std::cell::LazyCell::new(|| searchable(&said()));
    words.iter().all(|word| row.contains(word))
}

/// How many of the listed games stand on the podium, and so have no row.
fn on_podium(tab: Tab, filter: &Filter) -> usize {
    if tab == Tab::TopTens && filter.table != Mode::Journey { PLACES } else { 0 }
}

fn fill_row(
    fill: On<FillRow>,
    mut commands: Commands,
    listed: Single<&Listed>,
    tab: Res<Tab>,
    filter: Res<Filter>,
    storage: Res<Storage>,
) {
    let above = on_podium(*tab, &filter);
    let Some(record) = listed.0.get(above + fill.index) else { return };
    commands.entity(fill.row).with_children(|row| {
        if above > 0 {
            spawn_ranked(row, record, above + fill.index + 1, &storage);
        } else {
            spawn_dated(row, record, fill.index.checked_sub(1).map(|it| &listed.0[it]), &storage);
        }
        if *tab == Tab::History {
            row.spawn(delete_button(record));
        }
    });
}
