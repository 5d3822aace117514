//! The Daily's streak, wherever it is shown. It follows the records, and the turn of the day.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::redraw::Redraw;
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{AccessibleDetail, LocalizedText, TextStyle, text};

/// An alarm stands still while the computer sleeps, so a long one could ring hours late.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_streak.in_set(FrameSystems::View));
}

/// Words a streak of so many days, as the entity's text or its description for screen readers.
#[derive(Component, Clone, Copy)]
pub(super) struct ShowsStreak(pub fn(usize) -> Phrase);

pub(super) fn streak_line(storage: &Storage, style: TextStyle) -> impl Bundle + use<> {
    let words = |days| Phrase::new("streak-long").with("days", days);
    (text(words(storage.daily_streak()), style), ShowsStreak(words))
}

fn follow_streak(
    mut shown: Populated<(&ShowsStreak, AnyOf<(&mut LocalizedText, &mut AccessibleDetail)>)>,
    storage: Res<Storage>,
    mut redraw: ResMut<Redraw>,
    mut counted_on: Local<jiff::civil::Date>,
) {
    let now = storage.now();
    let is_new_day = std::mem::replace(&mut *counted_on, now.date()) != now.date();
    if is_new_day || storage.is_changed() {
        let days = storage.daily_streak();
        for (words, (text, detail)) in &mut shown {
            let phrase = words.0(days);
            text.into_iter().for_each(|mut text| text.0 = phrase.clone());
            detail.into_iter().for_each(|mut detail| detail.0 = phrase.clone());
        }
    }
    let until_midnight = now.duration_until(now.end_of_day()).unsigned_abs();
    redraw.request_in(until_midnight.min(LONGEST_WAIT));
}
