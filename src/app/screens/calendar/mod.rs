//! The Daily's calendar: a month of medals, the streak, and the chosen day's card.

mod day_card;
mod month;

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use super::corners::way_home;
use super::page::{Pages, screen_root, turns_pages, wide_plate};
use super::streak::streak_line;
use crate::app::art::{Icon, Picture, Tool, palette};
use crate::app::session::OldGames;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::{DateStyle, Phrase};
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Responsive, Spoken, TextStyle, column, picture, row, square,
    text, tool_button,
};
use crate::store::daily_date;

/// The calendar goes back a year, or to the player's first Daily.
const FEWEST_MONTHS: usize = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((day_card::plugin, month::plugin))
        .add_systems(OnEnter(Screen::Calendar), spawn_calendar)
        .add_systems(
            Update,
            (
                follow_midnight,
                show_month.run_if(resource_changed::<Pages>.or_eager(resource_removed::<OldGames>)),
            )
                .chain()
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Calendar)),
        );
}

/// The day whose card is shown.
#[derive(Resource, PartialEq)]
struct ChosenDay(Date);

/// The day that was today when the screen was last filled.
#[derive(Resource)]
struct Today(Date);

#[derive(Component)]
struct MonthName;

#[derive(Component)]
struct Days;

fn spawn_calendar(mut commands: Commands, storage: Res<Storage>) {
    turn_to_today(&mut commands, &storage);
    let turner = |tool, name, turns| {
        (tool_button(tool, name), square(42.0), Look::Quiet, turns_pages(turns))
    };
    let name = (
        MonthName,
        Spoken::OnChange,
        text(Phrase::verbatim(""), TextStyle::HEADING),
        Node::default().share(1.0),
    );
    let heading = (
        row(),
        children![
            turner(Tool::Previous, "previous-month", -1),
            name,
            turner(Tool::Next, "next-month", 1)
        ],
    );
    let days = (Days, Node { align_items: AlignItems::Stretch, ..column().gap(2.0).share(1.0) });
    let month = Node {
        align_items: AlignItems::Stretch,
        min_height: px(0),
        ..column().gap(2.0).share(1.75)
    };
    let longest = storage.records.longest_streak();
    let apart = Node { margin: UiRect::left(px(14)), ..default() }
        .shown_if(longest > storage.daily_streak());
    let streak = (
        row().gap(6.0),
        children![
            picture(Picture::Icon(Icon::Flame), 40.0),
            streak_line(&storage, TextStyle::BIG_LABEL.in_color(palette::GOLD)),
            (text(Phrase::new("longest-streak").with("days", longest), TextStyle::SMALL), apart),
        ],
    );
    let body =
        Node { align_items: AlignItems::Stretch, min_height: px(0), ..row().gap(10.0).share(1.0) };
    let body = Responsive::by_orientation(
        body.clone(),
        Node { flex_direction: FlexDirection::ColumnReverse, ..body },
    );
    let content = children![
        streak,
        (body, children![(month, children![heading, days]), day_card::day_card()])
    ];
    commands.spawn((
        screen_root(Screen::Calendar),
        children![wide_plate("mode-daily", content), way_home()],
    ));
}

fn turn_to_today(commands: &mut Commands, storage: &Storage) {
    let today = storage.today();
    let own = storage.records.latest_first().filter(|record| record.is_own_daily());
    let first = own.map(|record| record.seed).min().and_then(daily_date).unwrap_or(today);
    let months = |date: Date| i32::from(date.year()) * 12 + i32::from(date.month());
    let count = usize::try_from(months(today) - months(first) + 1).unwrap_or(0).max(FEWEST_MONTHS);
    commands.insert_resource(Pages { shown: count - 1, count });
    commands.insert_resource(ChosenDay(today));
    commands.insert_resource(Today(today));
}

fn follow_midnight(mut commands: Commands, storage: Res<Storage>, today: Res<Today>) {
    if today.0 != storage.today() {
        turn_to_today(&mut commands, &storage);
    }
}

fn show_month(
    mut commands: Commands,
    mut name: Single<&mut LocalizedText, With<MonthName>>,
    days: Single<Entity, With<Days>>,
    pages: Res<Pages>,
    storage: Res<Storage>,
    today: Res<Today>,
) {
    let back = (pages.count - 1 - pages.shown) as i32;
    let first = today.0.first_of_month().saturating_sub(back.months());
    name.0 = Phrase::moment(first, DateStyle::Month);
    commands.entity(*days).despawn_children().with_children(|days| {
        month::spawn(days, first, today.0, &storage.records);
    });
}
