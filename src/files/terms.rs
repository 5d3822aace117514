//! Turns a file's keys into the terms of a level or a puzzle.

use std::ops::RangeInclusive;

use super::document::GoalTable;
use super::{Document, FileError, keys, lookalikes};
use crate::rules::{Color, Fuse, Goals, Grid, Guardian, Level, Puzzle, Stars, excerpt};

/// The longest name and lesson that the window has room for, in characters.
pub(crate) const MAX_NAME: usize = 32;
pub(crate) const MAX_LESSON: usize = 110;
/// A move clears two pieces at least.
const MAX_PAR: u32 = 32;

impl Document {
    pub(super) fn puzzle(&self) -> Result<Puzzle, FileError> {
        if self.par.is_some_and(|par| !(1..=MAX_PAR).contains(&par)) {
            return Err(FileError::of_key("par", format!("`par` must be 1 to {MAX_PAR}")));
        }
        Ok(Puzzle {
            number: self.puzzle,
            name: one_line("name", self.name.as_deref(), MAX_NAME)?,
            lesson: one_line("lesson", self.lesson.as_deref(), MAX_LESSON)?,
            par: self.par,
        })
    }

    pub(super) fn level(&self, goals: &GoalTable, grid: &Grid) -> Result<Level, FileError> {
        // First, as a key that seems to be missing may stand among the goals.
        let goals = goals.parsed()?;
        let stars = match self.stars.as_deref() {
            None => None,
            Some(&[two, three]) => Some(Stars { two: two.into(), three: three.into() }),
            Some(_) => {
                let cause = "`stars` needs two scores: for two stars, then for three";
                return Err(FileError::of_key("stars", cause));
            }
        };
        Ok(Level {
            number: self.level,
            name: one_line("name", self.name.as_deref(), MAX_NAME)?,
            lesson: one_line("lesson", self.lesson.as_deref(), MAX_LESSON)?,
            move_limit: self
                .move_limit
                .ok_or_else(|| FileError::new("a level needs a `move_limit`"))?,
            goals,
            stars,
            finale: self.finale.unwrap_or_default(),
            guardian: self.guardian(grid)?,
            fuse_length: within("fuse_length", self.fuse_length, Fuse::LENGTHS)?
                .unwrap_or(Fuse::USUAL_LENGTH),
            guide: (self.guide.as_deref())
                .map(|text| text.parse().map_err(|cause| lookalikes::blame("guide", text, cause)))
                .transpose()?,
        })
    }

    fn guardian(&self, grid: &Grid) -> Result<Option<Guardian>, FileError> {
        let usual = Guardian::default();
        let guardian = Guardian {
            hits: within("guardian_hits", self.guardian_hits, Guardian::HITS)?
                .unwrap_or(usual.hits),
            every: within("guardian_every", self.guardian_every, Guardian::EVERY)?
                .unwrap_or(usual.every),
            targets: within("guardian_targets", self.guardian_targets, Guardian::TARGETS)?
                .unwrap_or(usual.targets),
            weapon: self.guardian_weapon.unwrap_or(usual.weapon),
        };
        Ok((!grid.guardian.is_empty()).then_some(guardian))
    }
}

fn within(
    key: &'static str,
    number: Option<u32>,
    range: RangeInclusive<u8>,
) -> Result<Option<u8>, FileError> {
    let checked = |number: u32| {
        let cause =
            || format!("`{key}` is {number}; it must be {} to {}", range.start(), range.end());
        let known = u8::try_from(number).ok().filter(|it| range.contains(it));
        known.ok_or_else(|| FileError::of_key(key, cause()))
    };
    number.map(checked).transpose()
}

fn one_line(
    key: &'static str,
    text: Option<&str>,
    most: usize,
) -> Result<Option<String>, FileError> {
    let Some(text) = text else { return Ok(None) };
    // One word more than `most` shows it to be too long, however many follow.
    let line = text.split_whitespace().take(most + 1).collect::<Vec<_>>().join(" ");
    if line.chars().count() > most {
        return Err(FileError::of_key(
            key,
            format!("`{key}` is over the limit of {most} characters"),
        ));
    }
    Ok(Some(line))
}

impl GoalTable {
    fn parsed(&self) -> Result<Goals, FileError> {
        let mut collect = [0; Color::COUNT];
        for (name, &count) in &self.collect {
            let color = name.trim().parse().ok().and_then(Color::from_letter);
            let color = color.ok_or_else(|| not_a_colour(name))?;
            if std::mem::replace(&mut collect[color.index()], count.into()) != 0 {
                let cause = format!("`{}` is collected twice", excerpt(name));
                return Err(FileError::of_key("collect", cause));
            }
        }
        Ok(Goals {
            score: self.score.unwrap_or(0).into(),
            collect,
            frost: self.frost,
            stones: self.stones,
            shackles: self.chains,
            keys: self.keys.unwrap_or(0).into(),
            moss: self.moss,
            fuses: self.fuses.unwrap_or(0).into(),
            guardian: self.guardian,
            pieces: false,
        })
    }
}

fn not_a_colour(name: &str) -> FileError {
    if let Some((key, cause)) = keys::misplaced(&["goals", "collect", name]) {
        return FileError::of_key(key, cause);
    }
    let cause = format!("`{}` is not a colour to collect (R B G Y P O W)", excerpt(name));
    lookalikes::blame("collect", name, cause)
}
