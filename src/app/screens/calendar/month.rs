//! A month's days. Each shows its medal, and a flame if it counted for the streak.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::ToSpan;
use jiff::civil::Date;

use super::ChosenDay;
use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, Responsive, TextStyle, blank_button, block, button_node,
    column, picture, row, text, tinted_picture,
};
use crate::store::{Record, Records};

const DAYS_A_WEEK: i8 = 7;
/// Room for the longest month, so that the page keeps still.
const WEEKS: i8 = 6;
const GAP: f32 = 3.0;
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
    month.spawn(row().gap(GAP)).with_children(|names| {
        for day in 1..=DAYS_A_WEEK {
            names.spawn((
                text(Phrase::new(format!("weekday-{day}")), TextStyle::CAPTION.at_most(13.0)),
                Node::default().share(1.0),
            ));
        }
    });
    let (monday, streak_days) = (-first.weekday().to_monday_zero_offset(), records.streak_days());
    for week in 0..WEEKS {
        let height = Responsive::new(|layout| Node {
            align_items: AlignItems::Stretch,
            ..row().gap(GAP).height(46.0 + (layout.spare_height() - 190.0).max(0.0) / 8.0)
        });
        month.spawn(height).with_children(|days| {
            for day in 0..DAYS_A_WEEK {
                let date = first.saturating_add((monday + week * DAYS_A_WEEK + day).days());
                let mut place = days.spawn(column().share(1.0));
                if date.month() != first.month() {
                    continue;
                }
                if date > today {
                    let number = text(
                        Phrase::verbatim(date.day()),
                        TextStyle::SMALL.in_color(palette::DISABLED_TEXT),
                    );
                    let face = Node { align_self: AlignSelf::Stretch, ..column().share(1.0) };
                    place.with_child((
                        block(palette::SHADE.with_alpha(0.4), 10.0, face),
                        children![number],
                    ));
                } else {
                    place.with_children(|place| {
                        spawn_day(place, date, records.daily_of(date), streak_days.contains(&date))
                    });
                }
            }
        });
    }
}

fn spawn_day(
    place: &mut ChildSpawnerCommands,
    date: Date,
    record: Option<&Record>,
    is_in_streak: bool,
) {
    let node = Node { align_self: AlignSelf::Stretch, ..button_node().padding(0.0, 0.0) };
    let choose = move |_: On<Activate>, mut chosen: ResMut<ChosenDay>| {
        _ = chosen.set_if_neq(ChosenDay(date))
    };
    let mut day = place.spawn((
        Day(date),
        blank_button(Phrase::date(date)),
        Look::Quiet,
        node,
        observe(choose),
    ));
    let Some(record) = record else {
        day.with_child(text(Phrase::verbatim(date.day()), TextStyle::LABEL));
        return;
    };
    let corner = |left, right| Node {
        position_type: PositionType::Absolute,
        top: px(0),
        left,
        right,
        ..default()
    };
    let won = record.medal.map_or(Picture::Icon(Icon::Check), Picture::Medal);
    let art = Art::new(won, if record.medal.is_some() { 34.0 } else { 22.0 });
    let lowered = Node { margin: UiRect::new(px(10), px(0), px(5), px(0)), ..default() };
    let medal = record.medal.map(|medal| Phrase::new(medal.name()));
    day.insert(AccessibleDetail(
        medal.into_iter().fold(Phrase::points(record.score), Phrase::beside),
    ))
    .with_child((
        tinted_picture(art, if record.is_ranked() { Color::WHITE } else { UNRANKED }),
        lowered,
    ))
    .with_child((
        text(Phrase::verbatim(date.day()), TextStyle::TINY.at_most(12.0)),
        corner(px(3), auto()),
    ));
    if is_in_streak {
        let foot = Node { top: auto(), bottom: px(1), ..corner(px(0), auto()) };
        day.with_child((picture(Picture::Icon(Icon::Flame), 17.0), foot));
    }
}

fn mark_chosen(mut days: Query<(&Day, &mut Look)>, chosen: Res<ChosenDay>) {
    for (day, mut look) in &mut days {
        look.set_if_neq(if day.0 == chosen.0 { Look::Chosen } else { Look::Quiet });
    }
}
