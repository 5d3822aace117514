//! A month's days, each with its medal. A band of flame runs behind those of the streak,
//! and the medals are counted under them.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::ToSpan;
use jiff::civil::Date;

use super::ChosenDay;
use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::{DateStyle, Phrase};
use crate::app::ui::{
    AccessibleDetail, Gauge, Look, NodeExt, Responsive, TextStyle, blank_button, button_node,
    column, gauge_node, line, picture, row, text, tinted_picture,
};
use crate::awards::Medal;
use crate::store::{Record, Records};

const DAYS_A_WEEK: i8 = 7;
/// Around each day, where the streak's band shows.
const MARGIN: f32 = 3.0;
/// Tints the medal of a try that was not ranked.
const UNRANKED: Color = Color::srgb(0.5, 0.48, 0.6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_chosen.in_set(FrameSystems::View).run_if(in_state(Screen::Calendar)),
    );
}

#[derive(Component)]
struct Day(Date);

/// Weeks start on Monday.
pub(super) fn spawn(month: &mut ChildSpawnerCommands, first: Date, today: Date, records: &Records) {
    month.spawn(row().gap(0.0)).with_children(|names| {
        let monday = first.saturating_sub(first.weekday().to_monday_zero_offset().days());
        for day in 0..DAYS_A_WEEK {
            let name = Phrase::moment(monday.saturating_add(day.days()), DateStyle::Weekday);
            names.spawn((text(name, TextStyle::CAPTION.at_most(13.0)), Node::default().share(1.0)));
        }
    });
    let (blanks, streak_days) =
        (first.weekday().to_monday_zero_offset(), records.streak_up_to(today));
    let date_at = |place: i8| {
        Some(first.saturating_add((place - blanks).days())).filter(|it| it.month() == first.month())
    };
    let is_in_streak = |place| date_at(place).is_some_and(|it| streak_days.contains(&it));
    for monday in (0..blanks + first.days_in_month()).step_by(DAYS_A_WEEK as usize) {
        let week = Node {
            align_items: AlignItems::Stretch,
            min_height: px(0),
            ..row().gap(0.0).share(1.0)
        };
        month.spawn(week).with_children(|week| {
            let places = monday..monday + DAYS_A_WEEK;
            for place in places.clone() {
                let rounding =
                    |next| px(if places.contains(&next) && is_in_streak(next) { 0 } else { 14 });
                let (left, right) = (rounding(place - 1), rounding(place + 1));
                let node = Node {
                    align_items: AlignItems::Stretch,
                    border_radius: BorderRadius::new(left, right, right, left),
                    ..column().share(1.0).padding(MARGIN, MARGIN)
                };
                let band = if is_in_streak(place) { palette::STREAK } else { Color::NONE };
                // The outline closes the seams that rounding to pixels leaves.
                let band = (BackgroundColor(band), Outline::new(px(1), px(0), band));
                week.spawn((node, band)).with_children(|cell| match date_at(place) {
                    Some(date) if date <= today => {
                        spawn_day(cell, date, today, records.daily_of(date))
                    }
                    Some(date) => {
                        _ = cell.spawn(text(
                            Phrase::verbatim(date.day()),
                            TextStyle::SMALL.in_color(palette::DISABLED_TEXT),
                        ))
                    }
                    None => {}
                });
            }
        });
    }
    let played =
        (blanks..blanks + first.days_in_month()).filter_map(|it| records.daily_of(date_at(it)?));
    spawn_tally(month, &Vec::from_iter(played), first.days_in_month());
}

fn spawn_day(cell: &mut ChildSpawnerCommands, date: Date, today: Date, record: Option<&Record>) {
    let node = Node { min_height: px(0), ..button_node().padding(0.0, 0.0) };
    let choose = move |_: On<Activate>, mut chosen: ResMut<ChosenDay>| {
        _ = chosen.set_if_neq(ChosenDay(date))
    };
    let mut day = cell.spawn((
        Day(date),
        blank_button(Phrase::date(date)),
        Look::Quiet,
        node,
        observe(choose),
    ));
    let number = Phrase::verbatim(date.day());
    let color = if date == today { palette::GOLD } else { palette::TEXT };
    let Some(record) = record else {
        day.with_child(text(number, TextStyle::LABEL.in_color(color)));
        return;
    };
    let won = record.medal.map_or(Picture::Icon(Icon::Check), Picture::Medal);
    let share = if record.medal.is_some() { 1.0 } else { 0.6 };
    let size = Responsive::new(move |layout| {
        let side = match () {
            () if layout.is_tall() => 54.0,
            () if layout.is_wide() => 44.0,
            () => 31.0,
        };
        Art::new(won, share * side)
    });
    let low =
        Node { position_type: PositionType::Absolute, right: px(1), bottom: px(0), ..default() };
    let high = Node { position_type: PositionType::Absolute, left: px(4), top: px(0), ..default() };
    let tint = if record.is_ranked() { Color::WHITE } else { UNRANKED };
    let medal = record.medal.map(|medal| Phrase::new(medal.name()));
    day.insert(AccessibleDetail(
        medal.into_iter().fold(Phrase::points(record.score), Phrase::beside),
    ))
    .with_child((tinted_picture(Art::new(won, 0.0), tint), size, low))
    .with_child((line(number, TextStyle::TINY.at_most(12.0).in_color(color)), high));
}

/// How many of the month's `days` were played, and their medals.
fn spawn_tally(month: &mut ChildSpawnerCommands, played: &[&Record], days: i8) {
    month.spawn(row().gap(3.0).height(36.0)).with_children(|tally| {
        let words = Phrase::new("days-played")
            .with("share", Phrase::share(played.len() as u64, days as u64));
        let bar = Node {
            justify_content: JustifyContent::Center,
            align_self: AlignSelf::Center,
            margin: UiRect::right(px(6)),
            ..gauge_node(24.0).share(1.0)
        };
        let gauge = Gauge { share: played.len() as f32 / f32::from(days), color: palette::GAUGE };
        tally.spawn((gauge, bar, children![line(words, TextStyle::TINY)]));
        for medal in Medal::ALL.into_iter().rev() {
            let count =
                played.iter().filter(|it| it.is_ranked() && it.medal == Some(medal)).count();
            tally.spawn(picture(Picture::Medal(medal), 30.0));
            tally.spawn(line(Phrase::number(count as u64), TextStyle::LABEL));
        }
    });
}

fn mark_chosen(mut days: Query<(&Day, &mut Look)>, chosen: Res<ChosenDay>) {
    for (day, mut look) in &mut days {
        look.set_if_neq(if day.0 == chosen.0 { Look::Chosen } else { Look::Quiet });
    }
}
