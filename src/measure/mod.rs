//! What the benchmarks need from inside. None of it is a stable interface.

#[cfg(feature = "gui")]
mod frames;

use std::path::Path;

#[cfg(feature = "gui")]
pub use frames::{FrameTime, time_frames};

use crate::bots::{Batch, Review};
use crate::rules::Timeline;
use crate::store::{Change, DataFolder, Save, Writer};
use crate::{Bot, Game, GameFile};

/// Plays as `gemfall simulate` does, on the current thread pool, and returns the moves made.
pub fn simulate(file: &GameFile, bot: Bot, games: usize, move_cap: u32) -> u64 {
    let batch =
        Batch { opening: file.timeline(), seed: 0, bot, games, move_cap, until_stuck: false };
    batch.run(|_| {}).expect("the file was dealt once already").moves
}

/// Reviews as the window does, and returns the accuracy.
pub fn review(file: &GameFile) -> u32 {
    let mut review = Review::default();
    review.judge(file.timeline().turns().collect());
    review.accuracy()
}

/// Finds a deal that can be won, as the window does before a level.
pub fn prove_deal(level: &GameFile, seed: u64) -> bool {
    crate::bots::prove_deal(&level.setup().with_seed(seed)).is_some()
}

/// Writes `file` to the data folder as an unfinished game.
pub fn save(file: &GameFile, data_folder: &Path) {
    let mut writer = Writer::new(DataFolder::at(data_folder.into()));
    writer.queue(Change::Save(Box::new(unfinished(file.timeline()))));
    assert_eq!(writer.flush(), []);
}

/// Reads the data folder as a launch does, and returns its latest game.
pub fn resume(data_folder: &Path) -> Game {
    Writer::new(DataFolder::at(data_folder.into())).load().saves[0].game()
}

fn unfinished(timeline: &Timeline) -> Save {
    Save::new(timeline.clone(), [])
}
