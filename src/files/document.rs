//! A game file's keys, just as they are written.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::error::FileError;
use super::format::FORMAT;
use super::printable::printable_toml;
use crate::rules::{
    Color, ColorCount, Finale, Fuse, Goals, LevelNumber, Mode, PuzzleNumber, Setup, Template,
    Weapon,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Document {
    pub format: Option<u32>,
    pub mode: Option<Mode>,
    pub level: Option<LevelNumber>,
    pub puzzle: Option<PuzzleNumber>,
    pub name: Option<String>,
    pub lesson: Option<String>,
    pub seed: Option<i64>,
    pub colors: Option<ColorCount>,
    pub move_limit: Option<u32>,
    pub par: Option<u32>,
    pub stars: Option<Vec<u32>>,
    pub finale: Option<Finale>,
    pub guide: Option<String>,
    pub fuse_length: Option<u32>,
    pub guardian_hits: Option<u32>,
    pub guardian_every: Option<u32>,
    pub guardian_targets: Option<u32>,
    pub guardian_weapon: Option<Weapon>,
    pub beat: Option<u64>,
    pub board: Option<String>,
    pub refill: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub finished: bool,
    pub goals: Option<GoalTable>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GoalTable {
    pub score: Option<u32>,
    #[serde(skip_serializing_if = "Not::not")]
    pub frost: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub stones: bool,
    #[serde(skip_serializing_if = "Not::not")]
    /// Shackles. The key keeps the name under which it was released.
    pub chains: bool,
    pub keys: Option<u16>,
    #[serde(skip_serializing_if = "Not::not")]
    pub moss: bool,
    pub fuses: Option<u16>,
    #[serde(skip_serializing_if = "Not::not")]
    pub guardian: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub collect: BTreeMap<String, u16>,
}

/// What the command line says about the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags {
    pub mode: Option<Mode>,
    pub level: Option<LevelNumber>,
    pub puzzle: Option<PuzzleNumber>,
    pub seed: Option<i64>,
    pub colors: Option<ColorCount>,
}

impl Document {
    /// Everything in `setup`, a level's body included, so that it outlasts any retuning.
    pub fn describing(setup: &Setup) -> Self {
        let (level, puzzle) = (setup.level.as_ref(), setup.puzzle.as_ref());
        let column = |colors: &Vec<Color>| colors.iter().map(Color::to_string).collect();
        let stars = level.and_then(|level| level.stars);
        let guardian = level.and_then(|level| level.guardian);
        Self {
            format: Some(FORMAT),
            mode: Some(setup.mode),
            level: level.and_then(|level| level.number),
            puzzle: puzzle.and_then(|puzzle| puzzle.number),
            name: setup.name().map(String::from),
            lesson: setup.lesson().map(String::from),
            par: puzzle.and_then(|puzzle| puzzle.par),
            seed: Some(setup.seed as i64),
            colors: Some(setup.colors),
            move_limit: level.map(|level| level.move_limit),
            stars: stars.map(|stars| vec![stars.two as u32, stars.three as u32]),
            finale: level.map(|level| level.finale).filter(|&it| it != Finale::default()),
            guide: level.and_then(|level| level.guide).map(|swap| swap.to_string()),
            fuse_length: (level.map(|level| level.fuse_length))
                .filter(|&length| length != Fuse::USUAL_LENGTH)
                .map(u32::from),
            guardian_hits: guardian.map(|it| it.hits.into()),
            guardian_every: guardian.map(|it| it.every.into()),
            guardian_targets: guardian.map(|it| it.targets.into()),
            guardian_weapon: guardian.map(|it| it.weapon),
            beat: setup.to_beat,
            board: (setup.board != Template::default())
                .then(|| setup.board.rows().join("\n") + "\n"),
            refill: setup.script.as_ref().map(|script| script.iter().map(column).collect()),
            goals: level.map(|level| level.goals.into()),
            moves: Vec::new(),
            picks: Vec::new(),
            finished: false,
        }
    }

    /// A level or a puzzle as its author would write it: with its board in columns, and no seed
    /// unless one was chosen.
    pub fn of_design(setup: &Setup) -> Self {
        Self {
            seed: (setup.seed != 0).then_some(setup.seed as i64),
            colors: setup.level.as_ref().map(|_| setup.colors),
            board: Some(setup.board.aligned_rows().join("\n") + "\n"),
            ..Self::describing(setup)
        }
    }

    /// The mode that is stated, or implied by the keys of a level or a puzzle.
    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(match () {
            () if self.level.is_some() || self.goals.is_some() => Mode::Journey,
            () if self.puzzle.is_some() => Mode::Puzzle,
            () => Mode::default(),
        })
    }

    /// Fills in what the file leaves open, and refuses a flag that contradicts it.
    pub fn with_flags(mut self, flags: Flags) -> Result<Self, FileError> {
        // Moves were made under the defaults, so those are no longer open.
        if !self.moves.is_empty() {
            self.mode = Some(self.mode());
            self.seed.get_or_insert(0);
            if self.level.is_none() {
                self.colors.get_or_insert(self.mode().fixed_colors().unwrap_or_default());
            }
        }
        if flags.level.is_some() && self.level.is_none() && self.goals.is_some() {
            return Err(FileError::new(
                "--level contradicts the file, which is a level of its own",
            ));
        }
        if flags.puzzle.is_some() && self.puzzle.is_none() && self.board.is_some() {
            return Err(FileError::new(
                "--puzzle contradicts the file, which has a board of its own",
            ));
        }
        merge("mode", &mut self.mode, flags.mode, |mode| mode)?;
        merge("level", &mut self.level, flags.level, |level| level)?;
        merge("puzzle", &mut self.puzzle, flags.puzzle, |puzzle| puzzle)?;
        merge("seed", &mut self.seed, flags.seed, |seed| seed)?;
        merge("colors", &mut self.colors, flags.colors, ColorCount::get)?;
        Ok(self)
    }
}

/// As TOML.
impl Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable_toml(&toml::to_string(self).map_err(|_| fmt::Error)?))
    }
}

fn merge<T: Copy + PartialEq, Shown: Display>(
    key: &'static str,
    in_file: &mut Option<T>,
    flag: Option<T>,
    show: fn(T) -> Shown,
) -> Result<(), FileError> {
    match (*in_file, flag) {
        (Some(file), Some(flag)) if file != flag => {
            let (flag, file) = (show(flag), show(file));
            Err(FileError::of_key(
                key,
                format!("--{key} {flag} contradicts the file's {key}, {file}"),
            ))
        }
        _ => {
            *in_file = in_file.or(flag);
            Ok(())
        }
    }
}

impl From<Goals> for GoalTable {
    fn from(goals: Goals) -> Self {
        let counts = Color::ALL.into_iter().zip(goals.collect).filter(|&(_, count)| count > 0);
        Self {
            score: (goals.score > 0).then_some(goals.score as u32),
            frost: goals.frost,
            stones: goals.stones,
            chains: goals.shackles,
            keys: (goals.keys > 0).then_some(goals.keys as u16),
            moss: goals.moss,
            fuses: (goals.fuses > 0).then_some(goals.fuses as u16),
            guardian: goals.guardian,
            collect: counts.map(|(color, count)| (color.to_string(), count as u16)).collect(),
        }
    }
}
