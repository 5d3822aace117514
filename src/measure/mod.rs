//! What the benchmarks, the fuzz targets and the composer need from inside. None of it is a stable interface.

mod coach;
#[cfg(feature = "gui")]
mod frames;

use std::path::Path;

pub use coach::{Forecast, Regret, forecasts, regret, review};
#[cfg(feature = "gui")]
pub use frames::{FrameTime, time_frames};

use crate::bots::Batch;
use crate::files::{Flags, code};
use crate::rules::Timeline;
use crate::store::{Change, DataFolder, GameId, Save, Writer};
use crate::{Bot, FileError, Game, GameFile};

/// Plays as `gemfall simulate` does, on the current thread pool, and returns the moves made.
pub fn simulate(file: &GameFile, bot: Bot, games: usize, move_cap: u32) -> u64 {
    let batch =
        Batch { opening: file.timeline(), seed: 0, bot, games, move_cap, until_stuck: false };
    batch.run(|_| {}).expect("the file was dealt once already").moves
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

/// Reads a game file or a level from bytes, which need not be text.
pub fn read_game_file(bytes: &[u8]) -> Result<GameFile, FileError> {
    GameFile::from_bytes(bytes, Flags::default())
}

/// Reads the first code in `message`, as a paste does.
pub fn read_code(message: &str) -> Result<GameFile, FileError> {
    read_game_file(&code::find(message).map_err(FileError::new)?)
}

/// Any bytes as a sound code.
pub fn code_of(bytes: &[u8]) -> String {
    code::encode(bytes)
}

/// The star scores that the editor would suggest for a level, from so many games.
pub fn star_scores(level: &GameFile, games: u64) -> Option<[u64; 2]> {
    crate::editor::star_scores(level.setup(), games).map(|stars| [stars.two, stars.three])
}

/// Judges a level or a puzzle as the editor does, and says whether a win was found.
pub fn rate(level: &GameFile) -> bool {
    crate::editor::Rating::of(level.setup(), &|| false).is_won()
}

/// Reads a save from bytes, and returns the game that it holds.
pub fn read_save(bytes: &[u8]) -> Result<GameFile, FileError> {
    Save::from_bytes(GameId::random(), bytes).map(|save| GameFile::of(save.timeline, false))
}

/// `file` after `moves` more random moves, or fewer if the game ends.
pub fn played_on(file: &GameFile, moves: usize) -> GameFile {
    let mut timeline = file.timeline().clone();
    let mut game = timeline.position();
    game.settle();
    for _ in 0..moves {
        let Some(swap) = Bot::Random.choose(&game, file.setup().seed) else { break };
        timeline.record(swap, &game);
        game.play(swap).expect("a bot's move is legal");
    }
    GameFile::of(timeline, false)
}

fn unfinished(timeline: &Timeline) -> Save {
    Save::new(timeline.clone(), [])
}

/// A shipped puzzle's file as the composer makes it from `seed`, or `None` if it finds no puzzle.
pub fn compose_puzzle(number: i64, seed: u64) -> Option<String> {
    let setup = crate::puzzles::compose_shipped(number.try_into().ok()?, seed)?;
    let (name, par) = (setup.name()?, setup.puzzle.as_ref()?.par?);
    let board = setup.board.aligned_rows().join("\n");
    Some(format!(
        "format = 1\nmode = \"puzzle\"\nname = \"{name}\"\npar = {par}\nboard = \"\"\"\n{board}\n\"\"\"\n"
    ))
}

/// Composes the daily puzzle that has `seed`, and returns its par.
pub fn daily_puzzle(seed: u64) -> Option<u32> {
    crate::puzzles::daily(seed).puzzle?.par
}
