//! Decides which game opens, and whether it is ranked. The window and the command line both ask
//! here, so that a button and its flag cannot disagree.

mod spoilers;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;

use jiff::civil::Date;

pub(crate) use self::spoilers::{Spoiled, spoils};
use crate::bots::prove_deal;
use crate::files::{FileError, Flags, GameFile, levels, puzzles};
use crate::puzzles::{daily, solve};
use crate::rules::{ColorCount, LevelNumber, Mode, PuzzleNumber, Setup, SetupError, Timeline};
use crate::store::{GameId, PlayerData, PuzzleId, Record, Save, Unranked, daily_seed};

/// The game that a player asks for.
#[derive(Clone, Debug)]
pub(crate) enum GameChoice {
    /// The last unfinished game, or else a new Classic one.
    Latest,
    Saved(GameId),
    Mode(Mode),
    Level(LevelNumber),
    /// The Daily of today or of a past day.
    Daily(Date),
    Puzzle(PuzzleNumber),
    /// Today's.
    DailyPuzzle,
    /// What `gemfall play` was given.
    Described {
        file: Option<PathBuf>,
        flags: Flags,
    },
    /// One that was pasted, opened in the window or made there. A puzzle has been through
    /// [`with_par`].
    File(Box<GameFile>),
    /// Another game like the one before.
    Again(Box<Save>, Again),
}

/// How a game follows from the one before it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Again {
    NewGems,
    SameGems,
    /// The same gems if the player had picked them out, by file or seed, and otherwise new ones.
    Restart,
    /// From a position in its review.
    FromMove {
        moves_before: usize,
    },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("that game is no longer among the unfinished ones")]
    NotSaved,
    #[error("no deal of this level that can be won was found")]
    NoWinnableDeal,
}

/// The decision: a game, a level whose deal is still to be proven, or a puzzle still to be composed.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    Ready(Box<Save>),
    /// A game file that says it was ended. It opens on its results.
    Finished(Box<Save>),
    Unproven {
        setup: Box<Setup>,
        unranked: BTreeSet<Unranked>,
    },
    Uncomposed(Date),
}

impl Opening {
    /// The game itself. For an unproven level this runs the solver, which can take seconds.
    pub fn into_save(self) -> Result<Save, OpenError> {
        match self {
            Self::Ready(save) | Self::Finished(save) => Ok(*save),
            Self::Unproven { setup, unranked } => {
                let proof = prove_deal(&setup).ok_or(OpenError::NoWinnableDeal)?;
                Ok(Save::new(proof.timeline, unranked))
            }
            Self::Uncomposed(date) => Ok(Save::new(Timeline::new(daily(daily_seed(date)))?, [])),
        }
    }
}

/// All that the decision depends on. The caller brings the date and the chance, so that the
/// decision itself can be tested.
pub(crate) struct Opener<'a> {
    pub player: &'a PlayerData,
    pub today: Date,
    /// For a game that has no seed of its own.
    pub fresh_seed: u64,
}

impl Opener<'_> {
    pub fn open(&self, choice: GameChoice) -> Result<Opening, OpenError> {
        match choice {
            GameChoice::Latest => match self.player.to_continue() {
                Some(latest) => Ok(resume(latest)),
                None => self.open(GameChoice::Mode(Mode::Classic)),
            },
            GameChoice::Saved(id) => self.player.save(id).map(resume).ok_or(OpenError::NotSaved),
            GameChoice::Mode(mode) => self.mode(mode, self.player.settings.colors),
            GameChoice::Level(number) => self.level(number),
            GameChoice::Daily(date) => self.daily(date.min(self.today)),
            GameChoice::Puzzle(number) => self.puzzle(PuzzleId::Shipped(number)),
            GameChoice::DailyPuzzle => self.puzzle(PuzzleId::Daily(self.today)),
            GameChoice::Described { file, flags } => self.described(file, flags),
            GameChoice::File(file) => self.file(&file, false, [Unranked::FromFile]),
            GameChoice::Again(before, how) => self.again(*before, how),
        }
    }

    fn mode(&self, mode: Mode, colors: ColorCount) -> Result<Opening, OpenError> {
        match mode {
            Mode::Journey => self.level(self.player.progress.next_level()),
            Mode::Daily => self.daily(self.today),
            Mode::Puzzle => {
                let next = self.player.solved.unsolved().next();
                self.puzzle(next.map_or(PuzzleId::Daily(self.today), PuzzleId::Shipped))
            }
            Mode::Classic | Mode::Zen | Mode::Timed | Mode::Ascent => {
                self.deal(Setup::new(mode, colors, self.fresh_seed), [])
            }
        }
    }

    fn daily(&self, date: Date) -> Result<Opening, OpenError> {
        let setup = Setup::new(Mode::Daily, ColorCount::DAILY, daily_seed(date));
        // Starting a Daily over, while it is under way, would unrank it.
        self.player.own_try(&setup).map_or_else(|| self.deal(setup, []), |save| Ok(resume(save)))
    }

    fn level(&self, number: LevelNumber) -> Result<Opening, OpenError> {
        self.deal(self.with_fresh_gems(&levels::setup(number)?), self.locked(number))
    }

    /// A puzzle that is under way is taken up where it was left.
    fn puzzle(&self, id: PuzzleId) -> Result<Opening, OpenError> {
        match (self.player.saves.iter().find(|save| save.puzzle_id() == Some(id)), id) {
            (Some(save), _) => Ok(resume(save)),
            (None, PuzzleId::Shipped(number)) => self.deal(puzzles::setup(number)?, []),
            (None, PuzzleId::Daily(date)) => Ok(Opening::Uncomposed(date)),
        }
    }

    fn described(&self, path: Option<PathBuf>, mut flags: Flags) -> Result<Opening, OpenError> {
        if path.is_none() && flags == Flags::default() {
            return self.open(GameChoice::Latest);
        }
        if path.is_none() && flags.mode == Some(Mode::Journey) {
            flags.level.get_or_insert(self.player.progress.next_level());
        }
        if path.is_none() && flags == (Flags { mode: Some(Mode::Puzzle), ..Flags::default() }) {
            return self.open(GameChoice::Mode(Mode::Puzzle));
        }
        // This also refuses flags that contradict each other.
        let file = GameFile::open_with(path.as_deref(), flags)?;
        let setup = file.setup();
        if path.is_none() && flags.seed.is_none() {
            return match (flags.level, flags.puzzle) {
                (Some(number), _) => self.level(number),
                (_, Some(number)) => self.puzzle(PuzzleId::Shipped(number)),
                _ => self.mode(setup.mode, flags.colors.unwrap_or(self.player.settings.colors)),
            };
        }

        let unranked = [
            path.map(|_| Unranked::FromFile),
            flags.seed.map(|_| Unranked::ChosenSeed),
            flags.level.and_then(|number| self.locked(number)),
        ];
        self.file(&with_par(file)?, flags.seed.is_some(), unranked.into_iter().flatten())
    }

    /// With `has_seed_flag`, the file's seed is where the search for a deal starts.
    fn file(
        &self,
        file: &GameFile,
        has_seed_flag: bool,
        unranked: impl IntoIterator<Item = Unranked>,
    ) -> Result<Opening, OpenError> {
        let setup = file.setup();
        // A typed position plays on just as `replay` would have it.
        let is_position =
            setup.level.is_none() && (setup.board.blanks.is_empty() || setup.script.is_some());
        let opening = if setup.puzzle.is_some() || file.states_seed() || is_position {
            self.start(file.timeline().clone(), unranked)
        } else if has_seed_flag {
            self.deal(setup.clone(), unranked)?
        } else {
            self.deal(self.with_fresh_gems(setup), unranked)?
        };
        if !file.is_finished() && !file.game().status().is_over() {
            return Ok(opening);
        }
        let save = Box::new(self.listed_once(opening.into_save()?, file));
        Ok(if file.is_finished() { Opening::Finished(save) } else { Opening::Ready(save) })
    }

    /// A file of an ended game takes the record that it was given when it was last opened.
    fn listed_once(&self, save: Save, file: &GameFile) -> Save {
        let new = Record::of(&save, &file.game(), self.today);
        let mut records = self.player.records.latest_first();
        let known = records.find(|&it| {
            let Record { id, date, medal, feats, .. } = *it;
            *it == Record { id, date, medal, feats, ..new.clone() }
        });
        Save { id: known.map_or(save.id, |record| record.id), ..save }
    }

    fn again(&self, before: Save, how: Again) -> Result<Opening, OpenError> {
        use Unranked::{ChosenSeed, FromFile, LockedLevel, SecondTry};
        let Save { mut timeline, unranked, late, .. } = before;
        let kept = |reasons: &[Unranked]| {
            Vec::from_iter(reasons.iter().copied().filter(|why| unranked.contains(why)))
        };
        let origin = kept(&[FromFile, ChosenSeed, LockedLevel]);
        let setup = timeline.setup().clone();
        match how {
            _ if setup.puzzle.is_some() => self.deal(setup, origin),
            Again::FromMove { moves_before } => {
                timeline.cut(moves_before);
                Ok(self.start(timeline, origin.into_iter().chain([SecondTry])))
            }
            Again::Restart if !late && !unranked.iter().any(Unranked::is_picked_out) => {
                self.new_gems(&setup, kept(&[FromFile, LockedLevel]))
            }
            Again::Restart | Again::SameGems => {
                timeline.cut(0);
                Ok(self.start(timeline, origin))
            }
            // A past day has no other gems.
            Again::NewGems if late => self.deal(setup, []),
            Again::NewGems => self.new_gems(&setup, kept(&[FromFile, LockedLevel])),
        }
    }

    /// A level stays itself, and so keeps `origin`. Any other game becomes a usual one of its mode.
    fn new_gems(&self, setup: &Setup, origin: Vec<Unranked>) -> Result<Opening, OpenError> {
        if setup.level.is_some() {
            self.deal(self.with_fresh_gems(setup), origin)
        } else if setup.mode == Mode::Daily && setup.seed != daily_seed(self.today) {
            self.mode(Mode::Daily, setup.colors)
        } else {
            self.deal(self.with_fresh_gems(&Setup::new(setup.mode, setup.colors, 0)), [])
        }
    }

    fn with_fresh_gems(&self, setup: &Setup) -> Setup {
        let is_daily = setup.mode == Mode::Daily;
        setup.with_seed_for_guide(if is_daily { daily_seed(self.today) } else { self.fresh_seed })
    }

    fn locked(&self, level: LevelNumber) -> Option<Unranked> {
        (!self.player.progress.is_open(level)).then_some(Unranked::LockedLevel)
    }

    fn deal(
        &self,
        setup: Setup,
        unranked: impl IntoIterator<Item = Unranked>,
    ) -> Result<Opening, OpenError> {
        Ok(if setup.level.is_some() {
            Opening::Unproven { setup: Box::new(setup), unranked: unranked.into_iter().collect() }
        } else {
            self.start(Timeline::new(setup)?, unranked)
        })
    }

    fn start(&self, timeline: Timeline, unranked: impl IntoIterator<Item = Unranked>) -> Opening {
        let mut save = Save::new(timeline, unranked);
        let setup = save.timeline.setup();
        save.late = setup.mode == Mode::Daily
            && setup.seed < daily_seed(self.today)
            && !save.is_picked_out();
        if save.is_ranked() && self.player.is_daily_retry(save.timeline.setup()) {
            save.unranked.insert(Unranked::Retry);
        }
        // A position that is opened again and again makes one save.
        let is_the_same = |known: &&Save| {
            known.unranked == save.unranked
                && known.timeline.setup() == save.timeline.setup()
                && known.timeline.played() == save.timeline.played()
                && known.timeline.picked() == save.timeline.picked()
                && known.timeline.next_action().is_none()
        };
        let id = self.player.saves.iter().find(is_the_same).map_or(save.id, |known| known.id);
        Opening::Ready(Box::new(Save { id, ..save }))
    }
}

/// `file`, and if it is a puzzle that states no par, with the one that the solver finds. That can
/// take seconds.
pub(crate) fn with_par(file: GameFile) -> Result<GameFile, OpenError> {
    let mut setup = file.setup().clone();
    let start = setup.start()?;
    let Some(puzzle) = setup.puzzle.as_mut().filter(|puzzle| puzzle.par.is_none()) else {
        return Ok(file);
    };
    puzzle.par = solve(&start).ok().map(|win| win.len() as u32);
    let mut known = Timeline::new(setup)?;
    known.load(file.timeline().played()).map_err(FileError::new)?;
    Ok(GameFile::of(known, file.is_finished()))
}

fn resume(save: &Save) -> Opening {
    Opening::Ready(Box::new(save.clone()))
}
