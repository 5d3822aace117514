//! What a move may do with the gems that are still to fall, measured over made-up futures.

use super::Power;
use crate::bots::{Measure, moves_for};
use crate::rules::{Cells, Dice, Game, Glance, Goal, Grid, Move, Outlook, Purpose, derive_seed};

const FUTURES: u64 = 300;
/// A smaller figure is not worth a line, nor is a smaller difference, nor a lead of fewer moves.
const LEAST_CHANCE: f64 = 0.15;
const LEAST_DIFFERENCE: f64 = 0.08;
const LEAST_LEAD: f64 = 0.04;
/// About what a move scores in a level.
const LEVEL_PACE: f64 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hope {
    pub prospect: Prospect,
    /// A chance from 0 to 1, or a mean.
    pub own: f64,
    /// The same for the move that it is compared with.
    pub rivals: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    // These are chances.
    /// The level is won, or the floor cleared, by this move.
    Finishes,
    /// The same by this move, or by the first step of some next one.
    FinishesNext,
    /// The next move can make or combine it.
    SetsUp(Power),
    /// The same, where a move can do so now.
    Leaves(Power),
    /// That special is still on the board.
    Saves(Power),
    /// The cascade makes a special.
    ChainMakes,
    /// Some next move drops gems into a second run.
    SetsUpChain,

    // These are means.
    /// The work that it does for the goal, with its cascade.
    Serves(Goal),
    /// The same, with the two moves after it.
    ServesSoon(Goal),
    Points,
    PointsSoon,
}

impl Hope {
    /// Whether it all but always happens, and all but never with the other move, so that no figure
    /// is needed.
    pub fn is_near_sure(self) -> bool {
        const DOUBT: f64 = 0.1;
        let stands_alone =
            self.prospect == Prospect::FinishesNext || self.rivals.is_none_or(|it| it <= DOUBT);
        self.prospect.is_chance() && self.own >= 1.0 - DOUBT && stands_alone
    }
}

impl Prospect {
    pub fn is_chance(self) -> bool {
        !matches!(self, Self::Serves(_) | Self::ServesSoon(_) | Self::Points | Self::PointsSoon)
    }

    /// Those that can be told of `game`, the points first.
    fn all_in(game: &Game) -> Vec<Self> {
        let (grid, offered) = (game.grid(), Vec::from_iter(Power::on_offer(game)));
        let open = Vec::from_iter(game.goals().filter(|&it| game.remaining(it) > 0));
        let mut all = vec![
            Self::Points,
            Self::Finishes,
            Self::FinishesNext,
            Self::ChainMakes,
            Self::SetsUpChain,
        ];
        all.extend(
            Power::ALL
                .map(|it| if offered.contains(&it) { Self::Leaves(it) } else { Self::SetsUp(it) }),
        );
        all.extend(Power::among(grid.specials(), grid).map(Self::Saves));
        all.extend(open.is_empty().then_some(Self::PointsSoon));
        all.extend(open.into_iter().flat_map(|goal| match goal {
            Goal::Score(_) => vec![Self::PointsSoon],
            _ => vec![Self::Serves(goal), Self::ServesSoon(goal)],
        }));
        let has_three_moves = game.moves_left().is_none_or(|left| left >= 3);
        all.retain(|it| has_three_moves || !matches!(it, Self::ServesSoon(_) | Self::PointsSoon));
        all
    }

    /// Its figure in one future.
    fn figure(self, seen: &Future) -> f64 {
        let Future { before, after, later, offered, specials_at_once } = seen;
        let done =
            |goal, by: &Game| before.work_left(goal).saturating_sub(by.work_left(goal)) as f64;
        let glances = || after.legal_moves().map(|swap| after.glance(swap));
        match self {
            Self::Finishes => after.has_no_work_left().into(),
            Self::FinishesNext => {
                let is_last = |next: Glance| after.goals().all(|goal| next.work_left(goal) == 0);
                (after.has_no_work_left()
                    || after.goals().next().is_some() && glances().any(is_last))
                .into()
            }
            Self::SetsUp(power) | Self::Leaves(power) => offered.contains(&power).into(),
            Self::Saves(power) => {
                let count = |grid: &Grid| {
                    grid.specials()
                        .iter()
                        .filter(|&it| Power::among(Cells::of(it), grid) == Some(power))
                        .count()
                };
                (count(after.grid()) >= count(before.grid()) && !after.status().is_over()).into()
            }
            Self::ChainMakes => (after.tally().feats.specials_made() > *specials_at_once
                && !after.status().is_over())
            .into(),
            Self::SetsUpChain => {
                glances().any(|it| !it.grid.settled().matched(after.colors()).is_empty()).into()
            }
            Self::Serves(goal) => done(goal, after),
            Self::ServesSoon(goal) => done(goal, later),
            Self::Points => (after.score() - before.score()) as f64,
            Self::PointsSoon => (later.score() - before.score()) as f64,
        }
    }

    /// About how many moves a lead of 1 in its figure is worth, where a move scores `pace`. What
    /// happens later counts for less, so that a nearer reason is given where there is one.
    fn in_moves(self, pace: f64) -> f64 {
        match self {
            Self::Finishes => 4.0,
            Self::FinishesNext => 3.0,
            Self::SetsUp(power) | Self::Leaves(power) => power.in_moves(),
            Self::Saves(power) => 0.5 * power.in_moves(),
            Self::ChainMakes => Power::Blaster.in_moves(),
            Self::SetsUpChain => 0.4,
            Self::Serves(goal) => moves_for(goal, 1.0),
            Self::ServesSoon(goal) => moves_for(goal, 0.5),
            Self::Points => 0.8 / pace,
            Self::PointsSoon => 0.4 / pace,
        }
    }

    /// Whether the two would say much the same.
    fn overlaps(self, other: Self) -> bool {
        use Prospect::*;
        match (self, other) {
            (Serves(one), ServesSoon(other)) | (ServesSoon(one), Serves(other)) => one == other,
            (Points | PointsSoon, Points | PointsSoon)
            | (Finishes | FinishesNext, Finishes | FinishesNext | Serves(_) | ServesSoon(_))
            | (Serves(_) | ServesSoon(_), Finishes | FinishesNext) => true,
            _ => false,
        }
    }
}

/// One move, played out in one future.
struct Future {
    before: Game,
    after: Game,
    /// Two moves on.
    later: Game,
    /// What a move can make or combine `after` it.
    offered: Vec<Power>,
    /// The game's count of specials made, once the move's own step has cleared.
    specials_at_once: u64,
}

/// The mean of each of `prospects`, over futures in which `moves` take turns.
pub(super) fn means(
    outlook: Outlook,
    prospects: &[Prospect],
    moves: &[Move],
    dice: u64,
) -> Vec<f64> {
    let future = outlook.futures();
    let (measure, mut sums) = (Measure::of(&future(0)), vec![0.0; prospects.len()]);
    for (number, &swap) in (0..FUTURES).zip(moves.iter().cycle()) {
        let seed = derive_seed(dice, Purpose::Simulation, number);
        let (before, mut after) = (future(seed), future(seed));
        _ = after.play(swap);
        let seen = Future {
            specials_at_once: before.first_clear(swap).0.tally().feats.specials_made(),
            offered: Power::on_offer(&after).collect(),
            later: measure.follow_up(after.clone(), &mut Dice::new(seed, Purpose::Bot, 0)),
            before,
            after,
        };
        sums.iter_mut().zip(prospects).for_each(|(sum, prospect)| *sum += prospect.figure(&seen));
    }
    sums.into_iter().map(|sum| sum / FUTURES as f64).collect()
}

/// The prospects in which `swap` most outdoes `rival`, or with none the other moves in turn. If it
/// outdoes it in nothing, its one hope is its points.
pub(super) fn of(outlook: Outlook, swap: Move, rival: Option<Move>) -> Vec<Hope> {
    let position = outlook.imagine(0);
    let (prospects, measure) = (Prospect::all_in(&position), Measure::of(&position));
    let others = outlook.choices().filter(|other| other.cells() != swap.cells());
    let rivals = rival.map_or_else(|| others.collect(), |rival| vec![rival]);
    let [own, theirs] = [vec![swap], rivals].map(|moves| means(outlook, &prospects, &moves, 0));
    // Points mean little to a level that does not ask for them.
    let pace = match measure {
        Measure::Goals(_) if position.goals().any(|it| matches!(it, Goal::Score(_))) => LEVEL_PACE,
        Measure::Goals(_) => f64::INFINITY,
        _ => measure.pace(),
    };
    let hope = |index: usize| Hope {
        prospect: prospects[index],
        own: own[index],
        rivals: rival.and(Some(theirs[index])),
    };
    let lead = |&index: &usize| prospects[index].in_moves(pace) * (own[index] - theirs[index]);
    let is_telling = |&index: &usize| {
        let is_plain = own[index] - theirs[index] >= LEAST_DIFFERENCE && own[index] >= LEAST_CHANCE;
        is_plain && lead(&index) >= LEAST_LEAD
    };
    let mut telling = Vec::from_iter((0..prospects.len()).filter(is_telling));
    telling.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
    let Some((&first, rest)) = telling.split_first() else {
        return vec![Hope { rivals: None, ..hope(0) }];
    };
    let second = rest.iter().find(|&&index| !prospects[index].overlaps(prospects[first]));
    std::iter::once(first).chain(second.copied()).map(hope).collect()
}
