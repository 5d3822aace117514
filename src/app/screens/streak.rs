//! The Daily's streak and today's medal, wherever they are shown. They follow the records, and the turn of the day.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::art::{Art, Icon, Picture};
use crate::app::redraw::Redraw;
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{AccessibleDetail, LocalizedText, TextStyle, picture, text};

/// An alarm stands still while the computer sleeps, so a long one could ring hours late.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_streak.in_set(FrameSystems::View));
}

/// Words the player's standing in the Daily, as the entity's text or its description for screen readers.
#[derive(Component, Clone, Copy)]
pub(super) struct ShowsStreak(pub fn(&Storage) -> Phrase);

pub(super) fn streak_line(storage: &Storage, style: TextStyle) -> impl Bundle + use<> {
    let words = |storage: &Storage| match storage.daily_streak() {
        0 => "streak-none".into(),
        days => Phrase::new("streak").with("days", days),
    };
    (text(words(storage), style), ShowsStreak(words))
}

/// Today's medal or a tick, once today's Daily is done.
#[derive(Component)]
struct TodaysMark;

/// For the top right corner of its parent.
pub(super) fn todays_mark() -> impl Bundle {
    let corner =
        Node { position_type: PositionType::Absolute, right: px(2), top: px(2), ..default() };
    (TodaysMark, picture(Picture::Icon(Icon::Check), 40.0), corner, Visibility::Hidden)
}

fn follow_streak(
    mut shown: Populated<(&ShowsStreak, AnyOf<(&mut LocalizedText, &mut AccessibleDetail)>)>,
    mut marks: Query<(Ref<TodaysMark>, &mut Art, &mut Visibility)>,
    storage: Res<Storage>,
    mut redraw: ResMut<Redraw>,
    mut counted_on: Local<jiff::civil::Date>,
) {
    let now = storage.now();
    let is_new_day = std::mem::replace(&mut *counted_on, now.date()) != now.date();
    if is_new_day || storage.is_changed() || marks.iter().any(|(mark, ..)| mark.is_added()) {
        for (_, mut art, mut visibility) in &mut marks {
            let done = storage.todays_daily();
            art.picture =
                done.and_then(|it| it.medal).map_or(Picture::Icon(Icon::Check), Picture::Medal);
            *visibility = if done.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        }
        for (words, (text, detail)) in &mut shown {
            let phrase = words.0(&storage);
            text.into_iter().for_each(|mut text| text.0 = phrase.clone());
            detail.into_iter().for_each(|mut detail| detail.0 = phrase.clone());
        }
    }
    let until_midnight = now.duration_until(now.end_of_day()).unsigned_abs();
    redraw.request_in(until_midnight.min(LONGEST_WAIT));
}
