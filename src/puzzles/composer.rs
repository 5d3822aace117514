//! Colours a stencil so that it is a good puzzle, and still looks like its picture.
//!
//! It changes a few gems at a time, and keeps a change that is not much worse. Each candidate is
//! surveyed in full. Only whole numbers and basic arithmetic decide, so every machine agrees.

use super::Idea;
use super::stencil::{Gem, Stencil};
use super::survey::{Survey, Ways};
use crate::rules::{Color, ColorCount, Dice, Grid, Purpose, Puzzle, Setup};

/// From the third set on, random moves win less often than this. It is well under one in twenty.
const MOST_LUCK: f32 = 0.035;
const MOST_LUCK_AT_FIRST: f32 = 0.6;
/// A survey's limit, which keeps every puzzle quick to solve.
const MOST_POSITIONS: usize = 12_000;
/// What a candidate costs beside its positions, counted in them.
const OVERHEAD: usize = 3;

// What counts against a candidate. The first three are for its looks, for each gem.
const OFF_COLOR: u32 = 4;
const FOREIGN_COLOR: u32 = 3;
const ASYMMETRY: u32 = 9;
/// For each move off par, and each other way in which it is not the puzzle that was asked for.
const FLAW: u32 = 16;
/// By how much a change may be worse, when a round begins. It shrinks to nothing.
const TOLERANCE: u32 = 30;

const DAILY_WORK: usize = 60_000;

/// The puzzle of the day whose seed that is: a picture of the middle sets, in new colours.
pub(crate) fn daily(seed: u64) -> Setup {
    const PARS: std::ops::RangeInclusive<u8> = 5..=6;
    let ideas = Idea::ALL.into_iter().flat_map(|idea| idea.puzzles().map(move |_| idea));
    let choices =
        Vec::from_iter(Stencil::all().zip(ideas).filter(|(it, _)| PARS.contains(&it.par)));
    let mut dice = Dice::new(seed, Purpose::Puzzle, 0);
    loop {
        let (stencil, idea) = &choices[dice.below(choices.len() as u32) as usize];
        let stencil = stencil.clone().recolored(dice.below(Color::COUNT as u32) as usize);
        if let Some(found) = Composer::new(&stencil, *idea).round(DAILY_WORK, &mut dice) {
            let puzzle = Puzzle { par: Some(stencil.par.into()), ..Puzzle::default() };
            return Setup::of_puzzle(found.grid, puzzle).with_seed(seed);
        }
    }
}

/// The best of several rounds on a shipped puzzle's stencil, or `None` if none gave a puzzle.
#[cfg(feature = "measure")]
pub(crate) fn compose_shipped(number: crate::rules::PuzzleNumber, seed: u64) -> Option<Setup> {
    const ROUNDS: usize = 4;
    /// For each gem, squared.
    const WORK: usize = 1800;
    let stencil = Stencil::all().nth(number.index())?;
    let mut dice = Dice::new(seed, Purpose::Puzzle, number.index() as u64);
    let (composer, work) =
        (Composer::new(&stencil, Idea::of(number)), WORK * stencil.gems.len().pow(2));
    let best = (0..ROUNDS)
        .filter_map(|_| composer.round(work, &mut dice))
        .min_by_key(|it| it.blemishes)?;
    let (name, par) = (Some(stencil.name.into()), Some(stencil.par.into()));
    Some(Setup::of_puzzle(best.grid, Puzzle { name, par, ..Puzzle::default() }))
}

struct Composer<'a> {
    stencil: &'a Stencil,
    idea: Idea,
    /// The picture's own colours.
    palette: Vec<Color>,
}

struct Candidate {
    grid: Grid,
    blemishes: u32,
}

impl<'a> Composer<'a> {
    fn new(stencil: &'a Stencil, idea: Idea) -> Self {
        let is_shown = |&color: &Color| stencil.gems.iter().any(|gem| gem.ideal == Some(color));
        Self { stencil, idea, palette: Color::ALL.into_iter().filter(is_shown).collect() }
    }

    /// The best-looking puzzle with no flaw that it meets in `work` positions.
    fn round(&self, work: usize, dice: &mut Dice) -> Option<Candidate> {
        let gems = &self.stencil.gems;
        let mut colors =
            Vec::from_iter(gems.iter().map(|gem| gem.ideal.unwrap_or(self.palette[0])));
        let (mut cost, mut best, mut spent) = (u32::MAX, None::<Candidate>, 0);
        while spent < work {
            let changed = self.changed(&colors, dice);
            let (grid, blemishes) = (self.stencil.painted(&changed), self.blemishes(&changed));
            let tolerance = (u64::from(TOLERANCE) * (work - spent) as u64 / work as u64) as u32;
            let most = cost.saturating_add(dice.below(tolerance + 1));
            spent += 1;
            if blemishes > most {
                continue;
            }
            let flaws = self.flaws(grid, &mut spent);
            if flaws == 0 && best.as_ref().is_none_or(|best| blemishes < best.blemishes) {
                best = Some(Candidate { grid, blemishes });
            }
            if flaws + blemishes <= most {
                (colors, cost) = (changed, flaws + blemishes);
            }
        }
        best
    }

    /// Two gems trade colours, or one takes another. Mostly their mirror images do the same.
    fn changed(&self, colors: &[Color], dice: &mut Dice) -> Vec<Color> {
        let mut changed = colors.to_vec();
        for _ in 0..=dice.below(2) {
            let [one, other] = [(); 2].map(|()| dice.below(colors.len() as u32) as usize);
            let is_mirrored = dice.below(5) > 0;
            let choices = if dice.below(6) == 0 { &Color::ALL[..] } else { &self.palette };
            let fresh = choices[dice.below(choices.len() as u32) as usize];
            let trade = [(one, changed[other]), (other, changed[one])];
            for (gem, color) in if dice.below(2) == 0 { trade } else { [(one, fresh); 2] } {
                changed[gem] = color;
                if let Some(twin) = self.stencil.gems[gem].twin.filter(|_| is_mirrored) {
                    changed[twin] = color;
                }
            }
        }
        changed
    }

    /// How far `colors` are from the picture.
    fn blemishes(&self, colors: &[Color]) -> u32 {
        let of_gem = |(gem, color): (&Gem, &Color)| {
            let is_lopsided = gem.twin.is_some_and(|twin| colors[twin] != *color);
            OFF_COLOR * u32::from(gem.ideal.is_some_and(|ideal| ideal != *color))
                + FOREIGN_COLOR * u32::from(!self.palette.contains(color))
                + ASYMMETRY * u32::from(is_lopsided)
        };
        self.stencil.gems.iter().zip(colors).map(of_gem).sum()
    }

    /// How far `grid` is from the puzzle that is asked for. It adds its work to `spent`.
    fn flaws(&self, grid: Grid, spent: &mut usize) -> u32 {
        /// Worse than any board that can be won.
        const UNWINNABLE: u32 = 5 * FLAW;
        const UNSOUND: u32 = 4 * UNWINNABLE;
        let in_runs = grid.matched(ColorCount::ALL_SEVEN).len();
        let start = Setup::of_puzzle(grid, Puzzle::default());
        let Some(start) = (in_runs == 0).then(|| start.start().ok()).flatten() else {
            return UNSOUND + FLAW * in_runs;
        };
        let mut survey = Survey::new(&start, self.idea, MOST_POSITIONS);
        let ways = survey.ways_from(&grid);
        *spent += OVERHEAD + survey.positions();
        match ways {
            None => UNSOUND,
            Some(Ways { par: None, fewest_left, .. }) => UNWINNABLE + 2 * u32::from(fewest_left),
            Some(ways @ Ways { par: Some(par), .. }) => self.flaws_of_winnable(par, ways),
        }
    }

    fn flaws_of_winnable(&self, par: u8, ways: Ways) -> u32 {
        let most_luck = if self.idea <= Idea::Gravity { MOST_LUCK_AT_FIRST } else { MOST_LUCK };
        let count = [
            ways.taught_par != Some(par),
            ways.par_without_idea.is_some_and(|other| other == par),
            !ways.has_trap,
            self.idea == Idea::Restraint && !ways.has_lure,
            ways.luck > most_luck,
            ways.luck > 3.0 * most_luck,
        ];
        FLAW * (u32::from(par.abs_diff(self.stencil.par))
            + count.into_iter().map(u32::from).sum::<u32>())
    }
}
