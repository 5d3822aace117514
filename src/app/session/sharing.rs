//! Puts a Daily's result on the clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::Session;
use super::loading::Loading;
use crate::app::notices::BriefNotice;
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::{Catalog, Localization, Phrase};
use crate::files::GameFile;
use crate::profile::{Heat, medal_emoji, picture_of_moves};
use crate::rules::Timeline;
use crate::store::{GameId, Record, daily_date};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_moves).add_observer(copy);
}

/// Copies the result of a finished Daily.
#[derive(Event, Clone, Copy)]
pub(crate) struct CopyResult(pub GameId);

#[derive(Event)]
struct MovesFound {
    record: Record,
    timeline: Timeline,
}

fn find_moves(
    asked: On<CopyResult>,
    mut commands: Commands,
    session: Option<Res<Session>>,
    storage: Res<Storage>,
    tasks: Res<Tasks>,
) {
    let Some(record) = storage.records.find(asked.0).cloned() else { return };
    // The game that has just ended may not be on the disk yet.
    let is_shown =
        |it: &Res<Session>| it.outcome.as_ref().is_some_and(|it| it.record.id == asked.0);
    if let Some(session) = session.filter(is_shown) {
        return commands.trigger(MovesFound { record, timeline: session.save.timeline.clone() });
    }
    let path = storage.folder.finished_path(asked.0);
    commands.insert_resource(Loading::start(&tasks, || match GameFile::open(path) {
        Ok(file) => Ok(MovesFound { record, timeline: file.timeline().clone() }),
        Err(error) => Err(Phrase::new("notice-cannot-open").with("cause", error.to_string())),
    }));
}

fn copy(
    found: On<MovesFound>,
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
    words: Res<Localization>,
) {
    let text = result_text(&found.record, &found.timeline, &words);
    commands.trigger(put_on(&mut clipboard, text, "notice-copied"));
}

/// Returns the notice that it is `done`, or why not.
pub(super) fn put_on(clipboard: &mut Clipboard, text: String, done: &'static str) -> BriefNotice {
    BriefNotice(match clipboard.set_text(text) {
        Ok(()) => done.into(),
        Err(error) => Phrase::new("notice-cannot-copy").with("cause", error.to_string()),
    })
}

/// It says so if the game was no first try on its own day, so that results compare fairly.
pub(super) fn result_text(record: &Record, timeline: &Timeline, words: &Catalog) -> String {
    let date = daily_date(record.seed).unwrap_or(record.date);
    let title = Phrase::new("shared-title").with("date", date.to_string());
    let medal = record.medal.map(|medal| Phrase::new(medal.name()));
    let caveats =
        [(!record.is_ranked()).then_some("unranked"), record.late.then_some("played-late")];
    let parts = medal.into_iter().chain(caveats.into_iter().flatten().map(Phrase::from));
    let result = words.say(&parts.fold(Phrase::points(record.score), Phrase::beside));
    let lines = [words.say(&title), format!("{} {result}", medal_emoji(record.medal))];
    let squares = |row: Vec<Heat>| String::from_iter(row.into_iter().map(Heat::emoji));
    let picture = picture_of_moves(timeline).into_iter().map(squares);
    Vec::from_iter(lines.into_iter().chain(picture)).join("\n")
}
