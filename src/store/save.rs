//! An unfinished game, and its file.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::num::ParseIntError;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Moment;
use super::folder::Format;
use crate::files::{Document, FileError, parse_versioned};
use crate::rules::{Charm, Game, Move, Timeline, is_default, random_seed};

/// Names a game's files. Random, so that two running copies never pick the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct GameId(u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_seed())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

/// Why a game is kept but not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unranked {
    FromFile,
    ChosenSeed,
    /// A level opened from the command line before the Journey reached it.
    LockedLevel,
    /// The player had seen its gems before.
    Retry,
    /// Taken up again from a review.
    SecondTry,
    Undo,
    /// In a puzzle, a hint.
    BestMove,
    /// Its record was lost, and its file is from a release that kept no copy of that.
    Rebuilt,
}

impl Unranked {
    /// Whether it says that the player chose the gems, by a file or a seed.
    pub fn is_picked_out(&self) -> bool {
        matches!(self, Self::FromFile | Self::ChosenSeed)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub id: GameId,
    pub timeline: Timeline,
    /// How much of a Timed game's clock is used.
    pub clock: Duration,
    pub unranked: BTreeSet<Unranked>,
    /// A Daily that was begun after its day, and so is outside the streak.
    pub late: bool,
    /// A game from the editor, which is neither saved nor recorded.
    pub is_trial: bool,
    /// By the system's clock, to be shown. `moment` gives the order.
    pub saved_at: Timestamp,
    pub moment: Moment,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    format: Format,
    saved_at: Timestamp,
    #[serde(default)]
    moment: Moment,
    clock_ms: u32,
    unranked: BTreeSet<Unranked>,
    /// Moves in one string, which is read many times faster than an array of them.
    played: String,
    undone: String,
    #[serde(default, skip_serializing_if = "is_default")]
    picked: Vec<Charm>,
    #[serde(default, skip_serializing_if = "is_default")]
    undone_picks: Vec<Charm>,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
    game: Document,
}

impl Save {
    pub fn new(timeline: Timeline, unranked: impl IntoIterator<Item = Unranked>) -> Self {
        Self {
            id: GameId::random(),
            timeline,
            clock: Duration::ZERO,
            unranked: unranked.into_iter().collect(),
            late: false,
            is_trial: false,
            saved_at: Timestamp::now(),
            moment: Moment::default(),
        }
    }

    /// Whether it can still earn a place in the records, or gold stars.
    pub fn is_ranked(&self) -> bool {
        self.unranked.is_empty()
    }

    pub fn is_picked_out(&self) -> bool {
        self.unranked.iter().any(Unranked::is_picked_out)
    }

    pub fn is_timed(&self) -> bool {
        self.time_left().is_some()
    }

    /// Whether there is a move to keep, be it an undone one.
    pub fn has_moves(&self) -> bool {
        !(self.timeline.played().is_empty() && self.timeline.undone().is_empty())
    }

    pub fn time_left(&self) -> Option<Duration> {
        Some(self.timeline.setup().mode.time_limit()?.saturating_sub(self.clock))
    }

    /// The position to resume from, which is the end if the clock had run out.
    pub fn game(&self) -> Game {
        let mut game = self.timeline.position();
        if self.time_left() == Some(Duration::ZERO) {
            game.finish();
        }
        game
    }

    pub(super) fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let written = |moves: &[Move]| {
            let mut text = String::new();
            moves.iter().for_each(|swap| _ = write!(text, "{swap} "));
            text.trim_end().to_owned()
        };
        toml::to_string(&SaveFile {
            format: Format::default(),
            saved_at: self.saved_at,
            moment: self.moment,
            clock_ms: self.clock.as_millis().try_into().unwrap_or(u32::MAX),
            unranked: self.unranked.clone(),
            played: written(self.timeline.played()),
            undone: written(self.timeline.undone()),
            picked: self.timeline.picked(),
            undone_picks: self.timeline.undone_picks(),
            late: self.late,
            game: Document::describing(self.timeline.setup()),
        })
    }

    pub(crate) fn from_bytes(id: GameId, bytes: &[u8]) -> Result<Self, FileError> {
        parse_versioned(bytes, |file: SaveFile| {
            // A hand-typed file may leave these out. Here, their absence means that it was cut short.
            if file.game.seed.is_none() || file.game.colors.is_none() {
                return Err(FileError::new("the saved game is incomplete"));
            }
            let (played, undone) = (file.played.split_whitespace(), file.undone.split_whitespace());
            let moves: Result<Vec<Move>, _> =
                played.clone().chain(undone).map(str::parse).collect();
            let moves = moves.map_err(FileError::new)?;
            let mut timeline = Timeline::new(file.game.setup()?).map_err(FileError::new)?;
            let picks = [file.picked.as_slice(), &file.undone_picks].concat();
            if timeline.load_with_picks(&moves, &picks).is_err()
                || timeline.played().len() != moves.len()
            {
                return Err(FileError::new("the saved moves do not fit the saved game"));
            }
            timeline.seek(played.count());
            if timeline.picked().len() > file.picked.len() {
                timeline.undo();
            }
            let clock = Duration::from_millis(file.clock_ms.into());
            let SaveFile { unranked, late, saved_at, moment, .. } = file;
            Ok(Self { id, timeline, clock, unranked, late, is_trial: false, saved_at, moment })
        })
    }
}
