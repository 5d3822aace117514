//! A game's whole state, and the loop that takes it from one rest to the next.

use std::fmt;

use serde::Serialize;

use super::goals::GoalProgress;
use super::moves::MoveSet;
use super::obstacles::Actors;
use super::steps::Pending;
use super::{
    Cell, Cells, ColorCount, Depths, Feats, Finale, Goals, Grid, Mode, Move, Piece, Run, Setup,
    Streams, Supply,
};

/// The step that a game takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Select,
    Swap(Move),
    Revert(Move),
    Match,
    Clear,
    Gravity,
    Refill,
    Score,
    /// The conveyors move.
    Carry,
    /// The other obstacles act.
    Act,
    Shuffle,
    /// An Ascent waits for the player's charm.
    Pick,
    Climb,
    Over(Status),
}

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It takes another move, or in an Ascent perhaps a charm first.
    Playing,
    /// The player, the clock or the mode's move count ended it.
    Finished,
    /// A level's goals were met, or an Ascent's top floor or a puzzle's board was cleared.
    Won,
    /// The moves of a level or an Ascent ran out, a fuse did, no shuffle could free its board, or a
    /// puzzle has pieces and no move.
    Lost,
}

impl Status {
    pub(crate) fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game has already ended")]
    Over,
    /// The swap made no run and no combination, so it reverted. It cost nothing.
    #[error("the swap makes no run")]
    Reverted,
    /// An Ascent's floor is cleared, and one of [`Game::offers`] has to be picked first.
    #[error("a charm has to be picked first")]
    CharmDue,
}

/// A game in progress. Cloning one is cheap, and allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) grid: Grid,
    pub(super) streams: Streams,
    pub(super) supply: Supply,
    pub(super) mode: Mode,
    pub(super) colors: ColorCount,
    pub(super) seed: u64,
    pub(super) move_limit: Option<u32>,
    pub(super) goal_progress: Option<GoalProgress>,
    pub(super) actors: Option<Actors>,
    pub(super) finale: Finale,
    pub(super) run: Option<Run>,
    pub(super) phase: Phase,
    /// Found once per rest: the stuck check, the swap and the bots all need it.
    pub(super) legal: MoveSet,
    pub(super) pending: Pending,
    pub(super) finishing: bool,
    pub(super) score: u64,
    pub(super) chain: u32,
    pub(super) tally: Tally,
}

/// Counts kept for the results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub moves: u32,
    /// Leftover moves that the finale has fired.
    pub finale_moves: u32,
    /// How often it has fired the specials that were left.
    pub(super) finale_sweeps: u8,
    pub shuffles: u32,
    /// The cells that the latest move has cleared.
    pub(super) cleared_by_move: u32,
    pub feats: Feats,
}

impl Tally {
    pub fn is_in_finale(&self) -> bool {
        self.finale_moves > 0 || self.finale_sweeps > 0
    }
}

impl Game {
    pub(super) fn dealt(setup: &Setup, seed: u64, mut grid: Grid) -> Self {
        let level = setup.level.as_ref();
        grid.guardian_hits = level.and_then(|level| level.guardian).map_or(0, |it| it.hits);
        let key_entries =
            grid.keys().iter().fold(Cells::NONE, |all, key| all | Cells::column(key.column()));
        let run = (setup.mode == Mode::Ascent).then(|| Run::new(seed));
        let goals = level.map(|level| level.goals).or(run.as_ref().map(Run::goals));
        let goals = goals.or(setup.puzzle.as_ref().map(|_| Goals::OF_PUZZLE));
        let mut game = Self {
            grid,
            streams: Streams::new(seed, setup.colors, setup.script.clone()),
            supply: if setup.puzzle.is_some() { Supply::Nothing } else { Supply::Streams },
            mode: setup.mode,
            colors: setup.colors,
            seed,
            move_limit: level.map(|level| level.move_limit).or(setup.mode.move_limit()),
            goal_progress: goals.map(|goals| GoalProgress::new(goals, key_entries)),
            actors: level.and_then(|level| Actors::of(level, &grid)),
            finale: level.map(|level| level.finale).unwrap_or_default(),
            run,
            phase: Phase::Select,
            legal: MoveSet::default(),
            pending: Pending::default(),
            finishing: false,
            score: 0,
            chain: 0,
            tally: Tally::default(),
        };
        game.come_to_rest();
        game
    }

    /// Plays a move and its whole cascade, and returns the points that it scored.
    ///
    /// # Errors
    /// If the swap reverts, a charm is due or the game has ended. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, swap: Move) -> Result<u64, MoveError> {
        self.choose(swap)?;
        let score = self.score;
        self.swap(swap);
        if self.phase != Phase::Match {
            self.settle();
            return Err(MoveError::Reverted);
        }
        self.cascade();
        if self.phase != Phase::Select {
            self.settle();
        }
        Ok(self.score - score)
    }

    /// Takes steps until the game waits for the player or has ended.
    pub(crate) fn settle(&mut self) {
        while self.step() {}
    }

    /// The steps from a match to the board's rest. They always follow each other, and asking for
    /// each in turn would cost a tenth of a move.
    #[inline(always)]
    fn cascade(&mut self) {
        loop {
            self.find_matches();
            if self.phase != Phase::Clear {
                return;
            }
            self.clear(|_| {});
            self.fall();
            self.refill();
            self.add_points();
        }
    }

    /// Takes the next step, if there is one to take.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> bool {
        match self.phase {
            Phase::Select | Phase::Pick | Phase::Over(_) => return false,
            Phase::Swap(swap) => self.swap(swap),
            Phase::Revert(swap) => self.revert(swap),
            Phase::Match => _ = self.find_matches(),
            Phase::Clear => _ = self.clear(|_| {}),
            Phase::Gravity => _ = self.fall(),
            Phase::Refill => _ = self.refill(),
            Phase::Score => _ = self.add_points(),
            Phase::Carry => self.carry(),
            Phase::Act => _ = self.act(),
            Phase::Shuffle => _ = self.shuffle(),
            Phase::Climb => self.climb(),
        }
        true
    }

    /// Ends the game, as soon as any cascade under way has finished.
    pub(crate) fn finish(&mut self) {
        self.finishing = true;
        if matches!(self.phase, Phase::Select | Phase::Shuffle | Phase::Pick) {
            self.come_to_rest();
        }
    }

    /// Every legal swap once, its upper or left cell first. There is none while a charm is due, or
    /// once the game has ended.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.legal.iter()
    }

    /// What stands in `cell`, or `None` for a hole, an empty cell, moss or a guardian.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.grid.piece(cell)
    }

    /// The points scored so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The way that this game is played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over(status) => status,
            _ => Status::Playing,
        }
    }

    /// The moves that remain, where the mode or level limits them.
    pub fn moves_left(&self) -> Option<u32> {
        self.move_limit
            .map(|limit| limit.saturating_sub(self.tally.moves + self.tally.finale_moves))
    }

    pub(crate) fn is_legal(&self, swap: Move) -> bool {
        self.legal.contains(swap)
    }

    pub(crate) fn has_run(&self) -> bool {
        !self.grid.matched(self.colors).is_empty()
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// The multiplier of the step under way, or 0 at rest.
    pub(crate) fn chain(&self) -> u32 {
        self.chain
    }

    pub(crate) fn depths(&self) -> Depths {
        self.streams.depths()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    pub(crate) fn colors(&self) -> ColorCount {
        self.colors
    }

    pub(crate) fn supply(&self) -> Supply {
        self.supply
    }

    /// The same puzzle, at rest on another board.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        let mut game = Self { grid, ..self.clone() };
        game.come_to_rest();
        game
    }

    /// The same position with another future: other refills, shuffles, finale and offers.
    pub(crate) fn reseeded(&self, seed: u64) -> Self {
        Self { seed, streams: Streams::new(seed, self.colors, None), ..self.clone() }
    }
}

/// The board as eight lines of tokens.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.grid.rows().join("\n"))
    }
}
