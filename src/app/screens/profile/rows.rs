//! A finished game as a row of a list, which opens its results.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::app::art::{Icon, Picture, Tool, palette};
use crate::app::notices::Question;
use crate::app::screens::merit::merit;
use crate::app::session::{DeleteRecord, OpenRecord};
use crate::app::storage::Storage;
use crate::app::text::{DateStyle, Phrase};
use crate::app::ui::{
    Look, NodeExt, Responsive, TextStyle, aligned, blank_button, block, button_node, column, line,
    meter, on_press, once_confirmed, picture, picture_button, row, star_icons, text,
};
use crate::files::levels;
use crate::rules::Mode;
use crate::store::{Record, daily_date};

const STRONG: TextStyle = TextStyle::LABEL.at_most(16.0);
const SMALL: TextStyle = TextStyle::SMALL.at_most(13.5);
const MEDAL: f32 = 27.0;

/// A Daily goes by its own day, whenever it was played.
pub(super) fn date_of(record: &Record) -> Date {
    daily_date(record.seed).filter(|_| record.late).unwrap_or(record.date)
}

fn what(record: &Record) -> Phrase {
    record.level.map_or(Phrase::mode(record.mode), Phrase::level)
}

pub(super) fn moves(record: &Record) -> Phrase {
    Phrase::new("moves-count").with("moves", record.moves)
}

/// How many moves or floors, or why it has no rank.
fn outcome(record: &Record) -> Phrase {
    match () {
        () if record.is_lost_level() => "not-won".into(),
        () if !record.is_ranked() => "unranked".into(),
        () if record.mode == Mode::Ascent => Phrase::floors(record.floors),
        () => moves(record),
    }
}

/// As a screen reader gets it, and as it is searched.
pub(super) fn row_name(record: &Record) -> Phrase {
    let date = Phrase::verbatim(date_of(record));
    what(record).beside(Phrase::points(record.score)).beside(outcome(record)).beside(date)
}

/// What a top ten says of a game beside its merit.
pub(super) fn detail(record: &Record) -> Phrase {
    match record.mode {
        Mode::Timed | Mode::Daily | Mode::Journey | Mode::Puzzle => moves(record),
        Mode::Classic | Mode::Zen | Mode::Ascent => Phrase::points(record.score),
    }
}

/// Its medal, or the stars that its score won.
fn trophies(record: &Record) -> Vec<Picture> {
    let won =
        record.level.filter(|_| !record.fell_short).and_then(|it| levels::setup(it).ok()?.level);
    let stars = won.map(|level| level.stars_for(record.score));
    let stars =
        stars.into_iter().flat_map(|won| star_icons(won, if record.is_ranked() { won } else { 0 }));
    stars.chain(record.medal.map(Picture::Medal)).collect()
}

/// With its year, unless that is this one.
fn day_of(record: &Record, storage: &Storage) -> Phrase {
    let date = date_of(record);
    if date.year() == storage.today().year() {
        Phrase::day(date)
    } else {
        Phrase::moment(date, DateStyle::Brief)
    }
}

/// The button that a row is.
fn opener(record: &Record) -> impl Bundle + use<> {
    let node = Node { min_height: px(0), ..button_node().padding(6.0, 0.0).gap(5.0) };
    (blank_button(row_name(record)), Look::Quiet, node, on_press(OpenRecord(record.id)))
}

fn cell(words: Phrase, style: TextStyle, share: f32, justify: Justify) -> impl Bundle {
    (text(words, style), Node::default().share(share), aligned(justify))
}

pub(super) fn spawn_ranked(
    list_row: &mut ChildSpawnerCommands,
    record: &Record,
    rank: usize,
    storage: &Storage,
) {
    let medal = record.medal.map(|medal| picture(Picture::Medal(medal), MEDAL));
    list_row.spawn(opener(record)).with_children(|button| {
        button.spawn((column().width(26.0), children![line(Phrase::verbatim(rank), STRONG)]));
        medal.into_iter().for_each(|medal| _ = button.spawn(medal));
        button.spawn(cell(merit(record), STRONG.in_color(palette::GOLD), 1.7, Justify::Left));
        button.spawn(cell(detail(record), SMALL, 1.0, Justify::Right));
        button.spawn(cell(day_of(record, storage), SMALL, 1.15, Justify::Right));
        button.spawn(picture(Picture::Tool(Tool::Next), 18.0));
    });
}

/// The day stands beside the first of its games alone, which is `record` unless it shares the day
/// of the one `above`.
pub(super) fn spawn_dated(
    list_row: &mut ChildSpawnerCommands,
    record: &Record,
    above: Option<&Record>,
    storage: &Storage,
) {
    list_row.spawn(column().width(100.0)).with_children(|margin| {
        if above.map(date_of) != Some(date_of(record)) {
            let tag = Node { align_self: AlignSelf::Stretch, ..column().height(26.0) };
            let day = line(day_of(record, storage), TextStyle::TINY.at_most(12.5));
            margin.spawn((block(palette::GAUGE, 13.0, tag), children![day]));
        }
    });
    let table = storage.records.top_ten(record.mode, record.colors, record.level);
    let best = table.first().copied();
    let is_best = best == Some(record) && record.level.is_none();
    let side = if record.level.is_some() { 19.0 } else { MEDAL };
    let cup = is_best.then_some(Picture::Icon(Icon::Trophy));
    let won = trophies(record).into_iter().chain(cup).map(move |it| picture(it, side));
    // How near it came to the best of its kind.
    let share = best.map_or(0.0, |best| record.merit() / best.merit().max(1.0)) as f32;
    let bar = Responsive::new(|layout| column().width(90.0).shown_if(layout.is_wide()));
    // A long score takes its room from the cells beside it.
    let room_for_score =
        Node { justify_content: JustifyContent::End, min_width: auto(), ..row().share(0.95) };
    list_row.spawn((
        opener(record),
        children![
            picture(Picture::Mode(record.mode), 28.0),
            cell(what(record), STRONG, 0.85, Justify::Left),
            (
                room_for_score,
                children![line(Phrase::number(record.score), STRONG.in_color(palette::GOLD))]
            ),
            (row().gap(0.0).width(58.0), Children::spawn(SpawnIter(won))),
            (bar, children![meter(share, 8.0)]),
            cell(
                outcome(record),
                if is_best { SMALL.in_color(palette::GOLD) } else { SMALL },
                1.0,
                Justify::Right
            ),
            picture(Picture::Tool(Tool::Next), 18.0),
        ],
    ));
}

pub(super) fn delete_button(record: &Record) -> impl Bundle + use<> {
    let detail = if record.counts_for_streak() { "delete-daily-detail" } else { "delete-detail" };
    let question = Question {
        name: "delete-record",
        title: "delete-question",
        detail: Phrase::new(detail).with("game", row_name(record)),
        go_ahead: "delete",
    };
    let node = Node { border_radius: BorderRadius::all(px(8)), ..column().width(28.0) };
    (
        (picture_button(Phrase::new("delete-name").with("game", row_name(record))), node),
        once_confirmed(question, DeleteRecord(record.id)),
        children![picture(Picture::Tool(Tool::Delete), 18.0)],
    )
}
