//! Everything that fixes a game before its first move.

use std::sync::Arc;

use super::deal::deal;
use super::{
    Cell, Cells, Color, ColorCount, Game, Grid, Level, Mode, Purpose, Puzzle, Script, Template,
    Weapon, derive_seed,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub mode: Mode,
    pub seed: u64,
    pub colors: ColorCount,
    pub board: Template,
    pub script: Option<Arc<Script>>,
    /// Present exactly when the mode is Journey.
    pub level: Option<Level>,
    /// Present exactly when the mode is Puzzle.
    pub puzzle: Option<Puzzle>,
    /// In a challenge, what its sender scored on these gems.
    pub to_beat: Option<u64>,
}

/// Why a setup gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupError {
    #[error("{0} mode always has {1} colours")]
    FixedColors(Mode, u8),
    #[error("`{place}` has {color}, which a game of {colors} colours lacks")]
    UnusedColor { place: &'static str, color: Color, colors: u8 },
    #[error("the board has `{token}` at {cell}, which {mode} mode lacks")]
    ForeignToken { token: String, cell: Cell, mode: Mode },
    #[error("the board already has a run at {0}")]
    Run(Cell),
    #[error("the board's open cells cannot be dealt without making a run")]
    Undealable,
    #[error("`move_limit` is {0}; it must be 1 to {max}", max = Level::MAX_MOVES)]
    MoveLimit(u32),
    #[error("a level needs at least one goal")]
    NoGoal,
    #[error("`stars` must not fall: it holds the score for two stars, then for three")]
    StarOrder,
    #[error("the board has no room for a run: no three gems are in line")]
    NoRoomForRun,
    #[error("the board has no room for a move, however it is dealt or shuffled")]
    NoRoomForMove,
    #[error("the key at {0} starts at the bottom of its column")]
    KeyAtExit(Cell),
    #[error("`goals.keys` must be at least {0}, the number of keys on the board")]
    SpareKeys(u32),
    #[error("the goal `{key}` cannot be served: the board has no {lacking}")]
    Unserved { key: &'static str, lacking: &'static str },
    #[error("the guardian at {0} must fill a square of four cells, and be the only one")]
    GuardianShape(Cell),
    #[error("the conveyor at {0} joins no other; a belt needs two cells at least")]
    LoneConveyor(Cell),
    #[error("two conveyors lead into {0}, and only one may")]
    ConveyorsMerge(Cell),
    #[error("the conveyor at {0} cannot carry a shackle, moss or a guardian")]
    FixedOnConveyor(Cell),
    #[error("the board has `.` at {0}, but a puzzle is given in full; `_` is an empty cell")]
    BlankInPuzzle(Cell),
    #[error("the piece at {0} is above an empty cell, and would fall")]
    Floating(Cell),
    #[error("the board has no piece to clear")]
    NoPiece,
}

impl Setup {
    /// A dealt game of any mode but Journey and Puzzle.
    pub fn new(mode: Mode, colors: ColorCount, seed: u64) -> Self {
        Self { mode, seed, colors: mode.fixed_colors().unwrap_or(colors), ..Self::default() }
    }

    /// A puzzle on `grid`.
    pub fn of_puzzle(grid: Grid, puzzle: Puzzle) -> Self {
        let board = Template { grid, blanks: Cells::NONE };
        Self { board, puzzle: Some(puzzle), ..Self::new(Mode::Puzzle, ColorCount::ALL_SEVEN, 0) }
    }

    /// That of its level or its puzzle.
    pub fn name(&self) -> Option<&str> {
        let of_level = self.level.as_ref().and_then(|level| level.name.as_deref());
        of_level.or_else(|| self.puzzle.as_ref()?.name.as_deref())
    }

    pub fn lesson(&self) -> Option<&str> {
        let of_level = self.level.as_ref().and_then(|level| level.lesson.as_deref());
        of_level.or_else(|| self.puzzle.as_ref()?.lesson.as_deref())
    }

    /// Whether it is a level or a puzzle.
    pub fn is_designed(&self) -> bool {
        self.level.is_some() || self.puzzle.is_some()
    }

    /// The same, and it does not claim to be a shipped one.
    pub fn is_home_made(&self) -> bool {
        let is_own_puzzle = |it: &Puzzle| it.number.is_none() && self.seed == 0;
        self.level.as_ref().is_some_and(|it| it.number.is_none())
            || self.puzzle.as_ref().is_some_and(is_own_puzzle)
    }

    /// That of its guardian, if it has one.
    pub fn weapon(&self) -> Weapon {
        self.level.as_ref().and_then(|level| level.guardian).unwrap_or_default().weapon
    }

    /// A score to beat holds only on its own gems.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, to_beat: self.to_beat.filter(|_| seed == self.seed), ..self.clone() }
    }

    /// The same from `seed`, or else from the first seed derived from it whose deal leaves the guided
    /// move as its author laid it out. Dealt gems that join in could make another special of it.
    pub fn with_seed_for_guide(&self, seed: u64) -> Self {
        const TRIES: u64 = 32;
        let Some(guide) = self.level.as_ref().and_then(|level| level.guide) else {
            return self.with_seed(seed);
        };
        let suits = |game: Game| {
            game.is_legal(guide) && !game.first_clear(guide).1.matched.meets(self.board.blanks)
        };
        let mut seeds = std::iter::once(seed)
            .chain((0..TRIES).map(|it| derive_seed(seed, Purpose::NextDeal, it)));
        self.with_seed(seeds.find(|&it| self.start_with_seed(it).is_ok_and(suits)).unwrap_or(seed))
    }

    /// Deals the game. A stuck board is left for the game's first step to shuffle.
    pub fn start(&self) -> Result<Game, SetupError> {
        self.start_with_seed(self.seed)
    }

    pub fn start_with_seed(&self, seed: u64) -> Result<Game, SetupError> {
        let grid = deal(&self.board, self.colors, seed).ok_or(SetupError::Undealable)?;
        Ok(Game::dealt(self, seed, grid))
    }

    /// Checks a setup that came from outside.
    pub fn check(&self) -> Result<(), SetupError> {
        if let Some(fixed) = self.mode.fixed_colors().filter(|&fixed| fixed != self.colors) {
            return Err(SetupError::FixedColors(self.mode, fixed.get()));
        }
        self.check_colors()?;
        self.check_tokens()?;
        if let Some(cell) = self.board.grid.matched(self.colors).first() {
            return Err(SetupError::Run(cell));
        }
        // A puzzle with no move is sound, and lost.
        if self.puzzle.is_some() {
            return self.board.check_as_puzzle();
        }
        if let Some(level) = &self.level {
            level.check(&self.board, self.colors)?;
        }
        let mut game = self.start()?;
        game.settle();
        if game.status().is_over() { Err(SetupError::NoRoomForMove) } else { Ok(()) }
    }

    fn check_colors(&self) -> Result<(), SetupError> {
        let colors = self.colors.get();
        for color in Color::ALL.into_iter().filter(|&color| !self.colors.includes(color)) {
            if !self.board.grid.colored(color).is_empty() {
                return Err(SetupError::UnusedColor { place: "board", color, colors });
            }
            if self.script.iter().flat_map(|script| script.iter()).any(|it| it.contains(&color)) {
                return Err(SetupError::UnusedColor { place: "refill", color, colors });
            }
        }
        Ok(())
    }

    fn check_tokens(&self) -> Result<(), SetupError> {
        let grid = &self.board.grid;
        let foreign = match self.mode {
            Mode::Journey => self.board.empty(),
            Mode::Puzzle => grid.shackled | grid.frost | grid.keys() | grid.actors(),
            _ if self.board == Template::default() => Cells::NONE,
            mode => {
                let allowed = if mode.has_specials() {
                    grid.gems() | grid.prisms()
                } else {
                    grid.gems() - grid.specials()
                };
                !allowed | grid.shackled | grid.frost | grid.actors()
            }
        };
        foreign.first().map_or(Ok(()), |cell| {
            Err(SetupError::ForeignToken { token: self.board.token(cell), cell, mode: self.mode })
        })
    }
}
