//! What a step scores in an Ascent: `(gems × chain + bonuses) × each charm's factor`.

use super::{CANTEEN_MOVES, Charm, Charms, Hand, MASK_MOVES, PHOENIX_MOVES, Run};
use crate::rules::scoring::POINTS_PER_CELL;
use crate::rules::{Cells, Color, Game, Pairing};

const BLASTER_BONUS: u64 = 30;
const BOMB_BONUS: u64 = 60;
const PRISM_BONUS: u64 = 120;
const PEARL_PERCENT: u64 = 1;
const LANTERN_PERCENT: u64 = 10;
/// With so many moves in hand or fewer, the candle burns.
const CANDLE_MOVES: u32 = 8;

fn combination_bonus(pairing: Pairing) -> u64 {
    match pairing {
        Pairing::PrismGem => 50,
        Pairing::Cross => 200,
        Pairing::WideCross => 250,
        Pairing::TwoBombs => 300,
        Pairing::PrismBlaster => 400,
        Pairing::PrismBomb => 500,
        Pairing::TwoPrisms => 3000,
    }
}

/// The factor of a charm that always multiplies by the same.
const fn times(charm: Charm) -> Option<u64> {
    use Charm::*;
    match charm {
        Mask | Conch | Palette | Plumb | Candle | Bullseye | Whetstone => Some(2),
        Heart | Scales | Rooster => Some(3),
        _ => None,
    }
}

/// What a charm that has acted did to the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boost {
    Times(u64),
    Percent(u64),
    /// The chain's multiplier, in place of the usual one.
    Chain(u64),
    Moves(i32),
}

/// A step's points, by where they came from. The parts add up to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shares {
    /// What the same cells and specials would have scored with no charm.
    pub base: u64,
    /// For each charm that is held.
    pub charms: Vec<Share>,
}

/// What a charm adds to the base and to the charms before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub charm: Charm,
    pub points: i128,
}

/// What the charms that score carry from one step to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Memory {
    /// The specials that were made since the pearl was picked.
    pearls: u64,
    /// Those that the lantern counted in the latest step.
    kept_specials: u64,
    /// The colours that the latest swap matched.
    matched: [bool; Color::COUNT],
    /// The charms that multiply every step of the move under way.
    lasting: Charms,
}

impl Run {
    /// What `charm` does to the figures as it acts, in step `chain` of a move or else on a climb.
    pub fn boost(&self, charm: Charm, chain: u32) -> Option<Boost> {
        Some(match charm {
            Charm::Mask if chain == 0 => Boost::Moves(-(MASK_MOVES as i32)),
            Charm::Canteen => Boost::Moves(CANTEEN_MOVES as i32),
            Charm::Phoenix => Boost::Moves(PHOENIX_MOVES as i32),
            Charm::Hourglass | Charm::Boomerang => Boost::Moves(1),
            Charm::Pearl => Boost::Percent(PEARL_PERCENT * self.memory.pearls),
            Charm::Lantern => Boost::Percent(LANTERN_PERCENT * self.memory.kept_specials),
            Charm::Ladder => Boost::Chain((2 * u64::from(chain)).saturating_sub(1)),
            _ => Boost::Times(times(charm)?),
        })
    }
}

impl Game {
    /// An Ascent's points for `cleared`, which are still on the board. `hand` has the step's acts
    /// so far.
    pub(in crate::rules) fn reckon(&mut self, cleared: Cells, mut hand: Hand) -> Option<u64> {
        let mut memory = self.run()?.memory;
        self.remember(&mut memory, cleared, hand);
        let gems = self.gem_points(cleared, &mut hand);
        let bonus = self.bonus();
        let bonus = bonus * factor(Charm::Whetstone, bonus > 0, &mut hand);
        let colors = self.colors.colors();
        let has_every_color = colors.iter().all(|&it| self.grid.colored(it).meets(cleared));

        let run = self.run.as_mut()?;
        run.memory = memory;
        let chain = match run.boost(Charm::Ladder, self.chain) {
            Some(Boost::Chain(steeper)) if hand.acts(Charm::Ladder, self.chain > 1) => steeper,
            _ => self.chain.into(),
        };
        let mut points = gems * chain + bonus;
        let lasting = |charm| (charm, memory.lasting.has(charm));
        for (charm, is_due) in [
            (Charm::Mask, true),
            (Charm::Palette, has_every_color),
            lasting(Charm::Conch),
            lasting(Charm::Scales),
            lasting(Charm::Rooster),
            lasting(Charm::Candle),
            (Charm::Pearl, memory.pearls > 0),
            (Charm::Lantern, memory.kept_specials > 0),
        ] {
            points = match hand.acts(charm, is_due).then(|| run.boost(charm, self.chain)).flatten()
            {
                Some(Boost::Times(times)) => points.saturating_mul(times),
                Some(Boost::Percent(more)) => points.saturating_mul(100 + more) / 100,
                _ => points,
            };
        }
        run.hand = hand;
        Some(points)
    }

    /// Explains the clear that is due. It is reckoned anew with one more charm each time, so that
    /// no rule is written twice.
    pub(crate) fn shares(&self) -> Shares {
        let mut struck = self.clone();
        let strike = struck.strike(|_| {});
        let cleared = struck.grid.absorb(strike.hit, struck.pending.made.cells()).cleared;
        let points = |hand| struck.clone().reckon(cleared, hand).unwrap_or(0);
        let mut hand = Hand { held: Charms::NONE, ..strike.hand };
        let base = points(hand);
        let mut so_far = base;
        let share = |charm| {
            hand.held.add(charm);
            let before = std::mem::replace(&mut so_far, points(hand));
            Share { charm, points: i128::from(so_far) - i128::from(before) }
        };
        Shares { base, charms: strike.hand.held.iter().map(share).collect() }
    }

    fn remember(&self, memory: &mut Memory, cleared: Cells, hand: Hand) {
        if hand.held.has(Charm::Pearl) {
            memory.pearls += u64::from(self.pending.made.cells().len());
        }
        memory.kept_specials = (self.grid.specials() - cleared).len().into();
        if self.chain > 1 {
            return;
        }
        memory.lasting = Charms::NONE;
        // A finale's volley is no move of the player's.
        let (Some(run), Some(_)) = (self.run(), self.pending.swap) else { return };
        let matched = Color::ALL.map(|it| self.grid.colored(it).meets(self.pending.matched));
        let before = std::mem::replace(&mut memory.matched, matched);
        let refunded = u32::from(hand.acted.has(Charm::Boomerang));
        let makes_two = || {
            hand.held.has(Charm::Scales)
                && self.pending.pairing.is_none()
                && self.matches().count() > 1
        };
        for (charm, is_due) in [
            (Charm::Conch, before.into_iter().zip(matched).any(|(then, now)| then && now)),
            (Charm::Scales, makes_two()),
            (Charm::Rooster, self.tally.moves == run.moves_below + 1),
            (Charm::Candle, self.moves_left() < Some(CANDLE_MOVES + refunded)),
        ] {
            if is_due {
                memory.lasting.add(charm);
            }
        }
    }

    /// Before the chain multiplies them.
    fn gem_points(&self, cleared: Cells, hand: &mut Hand) -> u64 {
        let in_columns = (self.colors.colors().iter())
            .filter(|_| hand.held.has(Charm::Plumb))
            .fold(Cells::NONE, |all, &color| all | self.runs_of(color).in_columns);
        let [reds, blues] = [Color::Red, Color::Blue].map(|it| self.grid.colored(it) & cleared);
        let worthless =
            if hand.acts(Charm::Heart, !blues.is_empty()) { blues } else { Cells::NONE };
        let richer =
            [(Charm::Heart, reds), (Charm::Bullseye, Cells::MIDDLE), (Charm::Plumb, in_columns)];
        let worth = |cell| {
            let factors = richer.map(|(charm, cells)| factor(charm, cells.contains(cell), hand));
            POINTS_PER_CELL * factors.iter().product::<u64>()
        };
        (cleared - worthless).iter().map(worth).sum()
    }

    /// For the specials that the step makes or combines.
    fn bonus(&self) -> u64 {
        let made = self.pending.made;
        let count = |cells: Cells| u64::from(cells.len());
        BLASTER_BONUS * count(made.blasters())
            + BOMB_BONUS * count(made.bombs)
            + PRISM_BONUS * count(made.prisms)
            + self.pending.pairing.map_or(0, combination_bonus)
    }
}

/// `charm`'s factor if it acts, and otherwise 1.
fn factor(charm: Charm, is_due: bool, hand: &mut Hand) -> u64 {
    times(charm).filter(|_| hand.acts(charm, is_due)).unwrap_or(1)
}
