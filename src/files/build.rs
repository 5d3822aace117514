//! Turns a game file's keys into a checked setup and moves.

use std::sync::Arc;

use super::{Document, FileError, levels, lookalikes, puzzles};
use crate::rules::{
    Charm, Color, Floor, LevelNumber, MAX_MOVES, MAX_SEED, Mode, Move, SIDE, Script, Setup,
    SetupError, Template,
};

const MAX_SCRIPTED_GEMS: usize = 4096;

impl Document {
    pub(crate) fn setup(&self) -> Result<Setup, FileError> {
        let setup = self.unchecked_setup()?;
        setup.check().map_err(|cause| FileError::of_key(key_at_fault(&cause), cause))?;
        Ok(setup)
    }

    /// What the keys say, whether or not it can be played. The editor opens drafts so.
    pub(crate) fn unchecked_setup(&self) -> Result<Setup, FileError> {
        let mode = self.mode();
        self.check_keys(mode)?;
        if mode == Mode::Journey && self.goals.is_none() {
            return self.with_shipped_body()?.unchecked_setup();
        }
        if mode == Mode::Puzzle && self.board.is_none() {
            return self.with_shipped_board()?.unchecked_setup();
        }
        let seed = self.seed.unwrap_or(0);
        let negative =
            |_| FileError::of_key("seed", format!("a seed is 0 to 2^63 - 1, not {seed}"));
        let board = self
            .board
            .as_deref()
            .map(|text| text.parse().map_err(|cause| lookalikes::blame("board", text, cause)));
        let board: Template = board.transpose()?.unwrap_or_default();
        if self.beat.is_some_and(|score| score > MAX_SEED) {
            return Err(FileError::of_key("beat", "`beat` must be 0 to 2^63 - 1"));
        }
        Ok(Setup {
            mode,
            seed: seed.try_into().map_err(negative)?,
            // A puzzle has whichever colours its board shows.
            colors: (self.colors.filter(|_| mode != Mode::Puzzle).or(mode.fixed_colors()))
                .unwrap_or_default(),
            board,
            script: self.refill.as_deref().map(script).transpose()?.map(Arc::new),
            level: self.goals.as_ref().map(|goals| self.level(goals, &board.grid)).transpose()?,
            puzzle: (mode == Mode::Puzzle).then(|| self.puzzle()).transpose()?,
            to_beat: self.beat,
        })
    }

    /// Refuses a key that `mode` has no use for.
    fn check_keys(&self, mode: Mode) -> Result<(), FileError> {
        use Mode::{Journey, Puzzle};
        if mode == Puzzle && self.refill.is_some() {
            return Err(FileError::of_key("refill", "a puzzle has no `refill`: no new gems fall"));
        }
        let keys: [(_, _, &[Mode]); 16] = [
            ("level", self.level.is_some(), &[Journey]),
            ("goals", self.goals.is_some(), &[Journey]),
            ("move_limit", self.move_limit.is_some(), &[Journey]),
            ("stars", self.stars.is_some(), &[Journey]),
            ("finale", self.finale.is_some(), &[Journey]),
            ("guide", self.guide.is_some(), &[Journey]),
            ("fuse_length", self.fuse_length.is_some(), &[Journey]),
            ("guardian_hits", self.guardian_hits.is_some(), &[Journey]),
            ("guardian_every", self.guardian_every.is_some(), &[Journey]),
            ("guardian_targets", self.guardian_targets.is_some(), &[Journey]),
            ("guardian_weapon", self.guardian_weapon.is_some(), &[Journey]),
            ("beat", self.beat.is_some(), &Mode::RECORDED),
            ("name", self.name.is_some(), &[Journey, Puzzle]),
            ("lesson", self.lesson.is_some(), &[Journey, Puzzle]),
            ("puzzle", self.puzzle.is_some(), &[Puzzle]),
            ("par", self.par.is_some(), &[Puzzle]),
        ];
        let foreign =
            keys.into_iter().find(|(_, is_given, modes)| *is_given && !modes.contains(&mode));
        foreign.map_or(Ok(()), |(key, _, modes)| {
            let modes = Vec::from_iter(modes.iter().map(|it| it.name())).join(" or ");
            Err(FileError::of_key(key, format!("`{key}` is for {modes} mode, not {mode}")))
        })
    }

    pub(super) fn parsed_moves(&self) -> Result<Vec<Move>, FileError> {
        if self.moves.len() > MAX_MOVES {
            return Err(FileError::of_key(
                "moves",
                "the file is over the limit of 1,000,000 moves",
            ));
        }
        let parse = |(index, text): (usize, &String)| {
            text.parse().map_err(|cause| {
                lookalikes::in_move(text)
                    .unwrap_or_else(|| FileError::new(format!("move {}: {cause}", index + 1)))
            })
        };
        self.moves.iter().enumerate().map(parse).collect()
    }

    pub(super) fn parsed_picks(&self) -> Result<Vec<Charm>, FileError> {
        let (mode, most) = (self.mode(), Floor::COUNT - 1);
        if mode != Mode::Ascent && !self.picks.is_empty() {
            return Err(FileError::of_key(
                "picks",
                format!("`picks` is for ascent mode, not {mode}"),
            ));
        }
        if self.picks.len() > most {
            return Err(FileError::of_key("picks", format!("an Ascent has {most} picks at most")));
        }
        let parse = |(number, name): (u8, &String)| {
            let blamed =
                |cause| lookalikes::blame("picks", name, format!("pick {number}: {cause}"));
            name.parse().map_err(blamed)
        };
        (1..).zip(&self.picks).map(parse).collect()
    }

    /// This file, with the shipped level that it names for whatever it leaves out.
    fn with_shipped_body(&self) -> Result<Self, FileError> {
        let unnamed =
            || FileError::of_key("mode", "journey mode needs a `level` number or `goals`");
        let number = self.level.ok_or_else(unnamed)?;
        let shipped = levels::document(number)?;
        let colors = shipped.colors.unwrap_or_default();
        if self.colors.is_some_and(|asked| asked != colors) {
            let cause = format!("level {number} has {} colours", colors.get());
            return Err(FileError::of_key("colors", cause));
        }
        // Moves that were written for the plain finale keep their score.
        let keeps_plain = !self.moves.is_empty() && number <= LevelNumber::LAST_ONCE_PLAIN;
        Ok(Self {
            level: Some(number),
            finale: self.finale.or(shipped.finale.filter(|_| !keeps_plain)),
            guide: self.guide.clone().or(shipped.guide),
            fuse_length: self.fuse_length.or(shipped.fuse_length),
            guardian_hits: self.guardian_hits.or(shipped.guardian_hits),
            guardian_every: self.guardian_every.or(shipped.guardian_every),
            guardian_targets: self.guardian_targets.or(shipped.guardian_targets),
            guardian_weapon: self.guardian_weapon.or(shipped.guardian_weapon),
            beat: self.beat,
            seed: self.seed,
            name: self.name.clone().or(shipped.name),
            lesson: self.lesson.clone().or(shipped.lesson),
            move_limit: self.move_limit.or(shipped.move_limit),
            stars: self.stars.clone().or(shipped.stars),
            board: self.board.clone().or(shipped.board),
            refill: self.refill.clone().or(shipped.refill),
            goals: Some(shipped.goals.unwrap_or_default()),
            ..shipped
        })
    }

    /// The same for a shipped puzzle.
    fn with_shipped_board(&self) -> Result<Self, FileError> {
        let unnamed =
            || FileError::of_key("mode", "puzzle mode needs a `board` or a `puzzle` number");
        let shipped = puzzles::document(self.puzzle.ok_or_else(unnamed)?)?;
        Ok(Self {
            name: self.name.clone().or(shipped.name),
            par: self.par.or(shipped.par),
            board: Some(shipped.board.unwrap_or_default()),
            ..self.clone()
        })
    }
}

fn script(columns: &[String]) -> Result<Script, FileError> {
    let refusal = |cause| FileError::of_key("refill", cause);
    if columns.len() != usize::from(SIDE) {
        return Err(refusal(format!("`refill` needs {SIDE} columns, but has {}", columns.len())));
    }
    let mut script = Script::default();
    for ((name, text), colors) in ('a'..).zip(columns).zip(&mut script) {
        for letter in text.chars().filter(|c| !c.is_whitespace()) {
            let shown = letter.escape_debug();
            let unknown = || {
                let cause = format!("refill column {name}: `{shown}` is not a plain colour");
                lookalikes::blame("refill", &letter.to_string(), cause)
            };
            colors.push(Color::from_letter(letter).ok_or_else(unknown)?);
            if colors.len() > MAX_SCRIPTED_GEMS {
                return Err(refusal(format!(
                    "refill column {name} is over the limit of 4,096 gems"
                )));
            }
        }
    }
    Ok(script)
}

fn key_at_fault(error: &SetupError) -> &'static str {
    match error {
        SetupError::FixedColors(..) => "colors",
        SetupError::UnusedColor { place, .. } | SetupError::Unserved { key: place, .. } => place,
        SetupError::MoveLimit(_) => "move_limit",
        SetupError::NoGoal => "goals",
        SetupError::StarOrder => "stars",
        SetupError::ForeignToken { .. }
        | SetupError::Run(_)
        | SetupError::Undealable
        | SetupError::NoRoomForRun
        | SetupError::NoRoomForMove
        | SetupError::KeyAtExit(_)
        | SetupError::BlankInPuzzle(_)
        | SetupError::Floating(_)
        | SetupError::NoPiece
        | SetupError::GuardianShape(_)
        | SetupError::LoneConveyor(_)
        | SetupError::ConveyorsMerge(_)
        | SetupError::FixedOnConveyor(_)
        | SetupError::SpareKeys(_) => "board",
    }
}
