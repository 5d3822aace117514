//! Something to say, before it is put into a language.

use std::borrow::Cow;

use jiff::civil::DateTime;

use super::formats::DateStyle;
use crate::awards::Medal;
use crate::files::{levels, puzzles};
use crate::profile::{Badge, Prize};
use crate::puzzles::Idea;
use crate::rules::{Charm, ColorCount, Floor, Goal, Level, LevelNumber, Mode, PuzzleNumber, Setup};
use crate::store::{Language, daily_date};

/// The message that is nothing but its one variable.
const ALONE: &str = "alone";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    id: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
    /// A level file's own words, for where there is no translation.
    pub(super) original: Option<String>,
    /// The language of those words, if it is known and may not be the one in force.
    language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Text(String),
    /// This and `Tenths` can select a plural form.
    Count(u64),
    Tenths(u64),
    Moment(DateTime, DateStyle),
    Phrase(Phrase),
    /// One after another, with nothing between.
    Pieces(Vec<Phrase>),
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Arg {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<u64> for Arg {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<Phrase> for Arg {
    /// A number stays a number, so that it can select a plural form.
    fn from(phrase: Phrase) -> Self {
        match &phrase.args[..] {
            [(_, only)] if phrase.id == ALONE => only.clone(),
            _ => Self::Phrase(phrase),
        }
    }
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new(), original: None, language: None }
    }

    /// Text that is the same in every language, such as a cell or a player's own words.
    pub fn verbatim(text: impl ToString) -> Self {
        Self { original: Some(text.to_string()), ..Self::new("") }
    }

    pub(super) fn written_in(language: Language, text: &str) -> Self {
        Self { language: Some(language), ..Self::verbatim(text) }
    }

    pub(super) fn alone(value: Arg) -> Self {
        Self::new(ALONE).with("value", value)
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.push((name, arg.into()));
        self
    }

    pub fn mode(mode: Mode) -> Self {
        Self::new(match mode {
            Mode::Classic => "mode-classic",
            Mode::Zen => "mode-zen",
            Mode::Timed => "mode-timed",
            Mode::Daily => "mode-daily",
            Mode::Journey => "mode-journey",
            Mode::Ascent => "mode-ascent",
            Mode::Puzzle => "mode-puzzle",
        })
    }

    pub fn level(number: LevelNumber) -> Self {
        Self::new("level").with("number", number.to_string())
    }

    pub fn stage(number: u64) -> Self {
        Self::new("stage").with("number", number)
    }

    pub fn floor(floor: Floor) -> Self {
        Self::new("floor").with("number", floor.to_string())
    }

    /// "12 floors"
    pub fn floors(count: u8) -> Self {
        Self::new("floors").with("count", u32::from(count))
    }

    pub fn charm(charm: Charm) -> Self {
        Self::new(format!("charm-{charm}"))
    }

    /// What the charm does.
    pub fn charm_line(charm: Charm) -> Self {
        Self::new(format!("charm-{charm}-text"))
    }

    pub fn badge(badge: Badge) -> Self {
        Self::new(format!("badge-{}", badge.name()))
    }

    /// What wins that grade of the badge.
    pub fn badge_task(badge: Badge, grade: Medal) -> Self {
        let mark = badge.marks().mark(grade);
        let task = Self::new(format!("badge-{}-task", badge.name()));
        task.with("count", mark)
    }

    /// "Bronze"
    pub fn grade(grade: Medal) -> Self {
        Self::new(format!("grade-{grade:?}").to_ascii_lowercase())
    }

    pub fn prize(prize: Prize) -> Self {
        Self::new(prize.name())
    }

    /// What to do for `goal`.
    pub fn task(goal: Goal) -> Self {
        Self::new(match goal {
            Goal::Score(_) => "goal-score",
            Goal::Collect(..) => "goal-collect",
            Goal::Frost => "goal-frost",
            Goal::Stones => "goal-stones",
            Goal::Shackles => "goal-shackles",
            Goal::Keys(_) => "goal-keys",
            Goal::Moss => "goal-moss",
            Goal::Fuses(_) => "goal-fuses",
            Goal::Guardian => "goal-guardian",
            Goal::Pieces => "goal-pieces",
        })
    }

    pub fn colors(colors: ColorCount) -> Self {
        Self::new("colors").with("count", u32::from(colors.get()))
    }

    /// "red, frost, c3"
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, second| Self::new("list").with("first", first).with("second", second);
        items.into_iter().reduce(join).unwrap_or(Self::verbatim(""))
    }

    /// "Moves played: 12"
    pub fn named(self, name: Self) -> Self {
        Self::new("figure-named").with("name", name).with("figure", self)
    }

    /// "Zen · 5 colours"
    pub fn beside(self, second: Self) -> Self {
        Self::new("pair").with("first", self).with("second", second)
    }

    pub fn puzzle(number: PuzzleNumber) -> Self {
        Self::new("puzzle").with("number", number.to_string())
    }

    /// A puzzle's name, or for a daily one its day.
    pub fn puzzle_name(setup: &Setup) -> Option<Self> {
        let puzzle = setup.puzzle.as_ref()?;
        let Some(name) = &puzzle.name else { return daily_date(setup.seed).map(Self::day) };
        let is_shipped =
            |&number: &_| puzzles::setup(number).is_ok_and(|it| it.name() == Some(name));
        let id = puzzle.number.filter(is_shipped).map(|number| format!("puzzle-{number}-name"));
        Some(Self { id: id.unwrap_or_default().into(), ..Self::verbatim(name) })
    }

    pub fn set(idea: Idea) -> Self {
        Self::new(format!("set-{}", idea.name()))
    }

    /// What the set teaches.
    pub fn set_lesson(idea: Idea) -> Self {
        Self::new(format!("set-{}-lesson", idea.name()))
    }

    /// "Level 14" for a numbered level, the like for a puzzle, and otherwise the mode.
    pub fn heading(setup: &Setup) -> Self {
        if let Some(puzzle) = &setup.puzzle {
            let id = if daily_date(setup.seed).is_some() { "daily-puzzle" } else { "mode-puzzle" };
            return puzzle.number.map_or(id.into(), Self::puzzle);
        }
        match setup.level.as_ref().and_then(|level| level.number) {
            Some(number) => Self::level(number),
            None if setup.level.is_some() => "own-level".into(),
            None => Self::mode(setup.mode),
        }
    }

    pub fn level_name(level: &Level) -> Option<Self> {
        Self::of_level(level, "name", |level| level.name.as_ref())
    }

    pub fn lesson(level: &Level) -> Option<Self> {
        Self::of_level(level, "lesson", |level| level.lesson.as_ref())
    }

    /// A translation applies only while the level's words are the shipped ones.
    fn of_level(level: &Level, part: &str, words: fn(&Level) -> Option<&String>) -> Option<Self> {
        let own = Self::verbatim(words(level)?);
        let shipped = level.number.and_then(|number| levels::setup(number).ok()?.level);
        Some(
            match shipped.filter(|shipped| words(shipped) == words(level)).and_then(|it| it.number)
            {
                Some(number) => Self { id: format!("level-{number}-{part}").into(), ..own },
                None => own,
            },
        )
    }
}
