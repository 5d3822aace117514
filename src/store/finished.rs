//! A finished game's file. It holds enough to rebuild the records and the Journey's progress.

use std::fs;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::folder::FINISHED;
use super::{
    Change, DataFolder, GameId, LevelResult, Notice, PlayerData, Record, Save, Unranked, Writer,
};
use crate::files::{Flags, GameFile};

/// The record is a comment on the first line, so the file is still a plain game file.
const RECORD_LINE: &str = "# record: ";

pub(super) fn text(record: &Record, file: &GameFile) -> serde_json::Result<String> {
    Ok(format!("{RECORD_LINE}{}\n{file}", serde_json::to_string(record)?))
}

fn stated_record(bytes: &[u8]) -> Option<Record> {
    let line = bytes.split(|&byte| byte == b'\n').next()?;
    serde_json::from_slice(line.strip_prefix(RECORD_LINE.as_bytes())?).ok()
}

struct FinishedGame {
    record: Record,
    file: GameFile,
    written: SystemTime,
}

impl DataFolder {
    /// `record` with the feats and the medal that the first release did not store, from its moves.
    /// `None` if those cannot be read.
    pub fn completed(&self, record: Record) -> Option<Record> {
        let file = GameFile::open(self.finished_path(record.id)).ok()?;
        let save = Save::new(file.timeline().clone(), []);
        let Record { feats, medal, .. } = Record::of(&save, &file.game(), record.date);
        Some(Record { feats, medal, ..record })
    }
}

impl Writer {
    /// Lists again each finished game that the records have lost.
    pub(super) fn recover_records(&mut self, player: &mut PlayerData) {
        let mut unlisted = self.folder.ids_in(FINISHED);
        // A game that still has its save was killed as it ended, and will end again.
        let known = player.records.latest_first().map(|record| record.id);
        known
            .chain(player.saves.iter().map(|save| save.id))
            .for_each(|id| _ = unlisted.remove(&id));

        let read = |id| self.read_finished(id).map(|game| (game.written, game.record));
        let mut found = Vec::from_iter(unlisted.into_iter().filter_map(read));
        found.sort_by_key(|&(written, _)| written);
        if !found.is_empty() {
            let records = Vec::from_iter(found.into_iter().map(|(_, record)| record));
            self.folder.notify(Notice::RecordsRebuilt { games: records.len() });
            player.records.restore(&records);
            self.queue(Change::Restore(records));
        }
    }

    /// Gives a Journey that has lost its file the stars that the records show.
    pub(super) fn recover_progress(&mut self, player: &mut PlayerData) {
        if player.progress.total_stars() > 0 {
            return;
        }
        let may_count = |it: &&Record| it.level.is_some() && !it.fell_short;
        for record in player.records.latest_first().filter(may_count) {
            let Some(FinishedGame { file, .. }) = self.read_finished(record.id) else { continue };
            let save = Save::new(file.timeline().clone(), record.unranked.clone());
            if let Some(result) = LevelResult::of(&save, &file.game()) {
                player.progress.add(result);
                self.queue(Change::Won(result));
            }
        }
    }

    fn read_finished(&mut self, id: GameId) -> Option<FinishedGame> {
        let path = self.folder.finished_path(id);
        let parse = |bytes: &[u8]| {
            Ok((stated_record(bytes), GameFile::from_bytes(bytes, Flags::default())?))
        };
        let (stated, file) = self.folder.read_or_notify(&path, parse)?;
        let written = fs::metadata(&path).and_then(|it| it.modified()).unwrap_or(SystemTime::now());
        let record = stated.unwrap_or_else(|| {
            let time = Timestamp::try_from(written).unwrap_or_default();
            let save = Save::new(file.timeline().clone(), [Unranked::Rebuilt]);
            Record::of(&save, &file.game(), time.to_zoned_datetime(TimeZone::system()).date())
        });
        Some(FinishedGame { record: Record { id, ..record }, file, written })
    }
}
