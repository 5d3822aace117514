//! A game file that has been read and found sound.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::{Document, FileError, Flags, code, parse_versioned, read_limited};
use crate::rules::{Charm, Game, MAX_SEED, Move, Setup, Timeline};

/// A position, a level or a whole game. It prints as the TOML that it is read from.
#[derive(Clone, Debug)]
pub struct GameFile {
    timeline: Timeline,
    /// As written, with any that revert.
    moves: Vec<Move>,
    finished: bool,
    /// Whether the file itself, and not a flag or the default, gave the seed.
    states_seed: bool,
}

impl GameFile {
    /// Reads a game file from disk, or from a code that `gemfall share` has printed.
    ///
    /// # Errors
    /// If it cannot be read, is over a limit, or does not describe a game.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::open_with(Some(path.as_ref()), Flags::default())
    }

    /// The game that `flags` describe, on top of the file at `path` if there is one.
    pub(crate) fn open_with(path: Option<&Path>, flags: Flags) -> Result<Self, FileError> {
        let Some(path) = path else { return Self::build(Document::default(), flags) };
        if let Some(code) = Self::code_in_place_of(path) {
            return Self::from_bytes(&code::decode(code).map_err(FileError::new)?, flags);
        }
        let bytes = read_limited(path).map_err(FileError::new);
        bytes.and_then(|bytes| Self::from_bytes(&bytes, flags)).map_err(|error| error.in_file(path))
    }

    /// A file that is named like a code is still a file.
    pub(crate) fn code_in_place_of(path: &Path) -> Option<&str> {
        path.to_str().filter(|text| code::is_code(text) && !path.exists())
    }

    pub(crate) fn from_bytes(bytes: &[u8], flags: Flags) -> Result<Self, FileError> {
        parse_versioned(bytes, |document| Self::build(document, flags))
    }

    fn build(document: Document, flags: Flags) -> Result<Self, FileError> {
        let states_seed =
            document.seed.is_some() || document.beat.is_some() || !document.moves.is_empty();
        let document = document.with_flags(flags)?;
        let (moves, picks) = (document.parsed_moves()?, document.parsed_picks()?);
        let mut timeline = Timeline::new(document.setup()?).map_err(FileError::new)?;
        timeline.load_with_picks(&moves, &picks).map_err(FileError::new)?;
        Ok(Self { timeline, moves, finished: document.finished, states_seed })
    }

    /// The played moves of `timeline`.
    pub(crate) fn of(timeline: Timeline, finished: bool) -> Self {
        Self { moves: timeline.played().to_vec(), timeline, finished, states_seed: true }
    }

    /// A level or a puzzle as its own file would open, if it can be played.
    pub(crate) fn of_design(setup: &Setup) -> Result<Self, FileError> {
        Self::build(Document::of_design(setup), Flags::default())
    }

    /// Whether it is a level or a puzzle and no more: not a game of it, and not a challenge.
    pub(crate) fn is_design(&self) -> bool {
        let setup = self.setup();
        setup.is_designed() && setup.to_beat.is_none() && self.moves.is_empty() && !self.finished
    }

    /// The gems of `setup` with no move played, and a score to beat on them.
    pub(crate) fn challenge(setup: &Setup, score: u64) -> Result<Self, FileError> {
        let setup = Setup { to_beat: Some(score.min(MAX_SEED)), ..setup.clone() };
        Ok(Self::of(Timeline::new(setup).map_err(FileError::new)?, false))
    }

    /// As one line. A level that leaves its seed open still does.
    pub(crate) fn code(&self) -> String {
        let document = self.document();
        let seed = document.seed.filter(|_| self.states_seed);
        code::encode(Document { seed, ..document }.to_string().as_bytes())
    }

    fn document(&self) -> Document {
        Document {
            moves: self.moves.iter().map(Move::to_string).collect(),
            picks: self.timeline.picked().iter().map(Charm::to_string).collect(),
            finished: self.finished,
            ..Document::describing(self.setup())
        }
    }

    /// The game after the file's moves.
    pub fn game(&self) -> Game {
        let mut game = self.timeline.position();
        if self.finished {
            game.finish();
        }
        game.settle();
        game
    }

    /// The same mode or level, dealt from `seed` (less its top bit), with no move played.
    ///
    /// # Errors
    /// If the level's fixed gems leave no way to deal the others.
    pub fn dealt_from(&self, seed: u64) -> Result<Self, FileError> {
        let timeline =
            Timeline::new(self.setup().with_seed(seed & MAX_SEED)).map_err(FileError::new)?;
        Ok(Self::of(timeline, false))
    }

    /// The file's moves, with any that revert.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.timeline.setup()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.finished
    }

    pub(crate) fn states_seed(&self) -> bool {
        self.states_seed
    }
}

impl FromStr for GameFile {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        Self::from_bytes(text.as_bytes(), Flags::default())
    }
}

impl fmt::Display for GameFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.document().fmt(f)
    }
}
