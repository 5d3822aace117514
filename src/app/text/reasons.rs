//! The coach's findings, as phrases. A fact or a hope follows "it", as in "it makes a bomb".

use super::phrase::{Arg, Phrase};
use crate::coach::{Accuracy, Advice, Cost, Fact, Hope, Miss, Power, Prospect, Recap, Stamp};
use crate::rules::{Color, Goal};
use crate::store::KeyUse;

/// As many as fit a line of the banner.
const FACTS_IN_BRIEF: usize = 2;

/// `StarEmpty` as `star-empty`, after `prefix`.
fn id(prefix: &str, variant: impl std::fmt::Debug) -> Phrase {
    let dashed = format!("{variant:?}").chars().fold(prefix.to_owned(), |mut id, letter| {
        id.extend(letter.is_uppercase().then_some('-'));
        id + &letter.to_ascii_lowercase().to_string()
    });
    Phrase::new(dashed)
}

/// The coach knows a mean of points no closer than this.
pub(crate) fn in_tens(points: f64) -> u64 {
    10 * (points / 10.0).round().max(1.0) as u64
}

/// The first of `clauses`, as one.
fn in_brief(clauses: impl Iterator<Item = Phrase>) -> Phrase {
    let and = |first, second| Phrase::new("and").with("first", first).with("second", second);
    clauses.take(FACTS_IN_BRIEF).reduce(and).unwrap_or(Phrase::verbatim(""))
}

fn power(power: Power) -> Phrase {
    id("power", power)
}

fn color(color: Color) -> Phrase {
    id("color", color)
}

fn work(goal: Goal, count: Phrase) -> Phrase {
    let work = match goal {
        Goal::Collect(collected, _) => Phrase::new("work-collect").with("color", color(collected)),
        Goal::Frost => "work-frost".into(),
        Goal::Stones => "work-stones".into(),
        Goal::Shackles => "work-shackles".into(),
        Goal::Keys(_) => "work-keys".into(),
        Goal::Moss => "work-moss".into(),
        Goal::Fuses(_) => "work-fuses".into(),
        Goal::Guardian => "work-guardian".into(),
        Goal::Score(_) | Goal::Pieces => "work-pieces".into(),
    };
    work.with("count", count)
}

impl Phrase {
    /// The message whose id is `prefix` and the name of `variant`.
    pub fn of_variant(prefix: &str, variant: impl std::fmt::Debug) -> Self {
        id(prefix, variant)
    }

    /// "Read the row"
    pub fn key_use(purpose: KeyUse) -> Self {
        id("key", purpose)
    }

    /// "red"
    pub fn color(own: Color) -> Self {
        color(own)
    }

    /// "70%". Only what never failed is 100%, and only what never happened is 0%.
    pub fn chance(chance: f64) -> Self {
        let percent = (100.0 * chance).round();
        let is_open = chance > 1e-9 && chance < 1.0 - 1e-9;
        Self::percent(if is_open { percent.clamp(1.0, 99.0) } else { percent } as u64)
    }

    pub fn stamp(stamp: Stamp) -> Self {
        match stamp {
            Stamp::Graded(grade) => id("grade", grade),
            Stamp::Repeat => "same-miss".into(),
        }
    }

    /// "Sharp"
    pub fn accuracy_word(accuracy: Accuracy) -> Self {
        Self::new(format!("accuracy-{}", accuracy.word()))
    }

    pub fn cost(cost: Cost) -> Self {
        match cost {
            Cost::Points(points) => Self::new("cost-points").with("points", in_tens(points)),
            Cost::Chance { from, to } => Self::new("cost-chance")
                .with("from", Self::chance(from))
                .with("to", Self::chance(to)),
            Cost::Moves(moves) => {
                Self::new("cost-moves").with("moves", Arg::Count(moves.round() as u64))
            }
        }
    }

    pub fn fact(fact: Fact) -> Self {
        match fact {
            Fact::Wins => "fact-wins".into(),
            Fact::ClearsFloor => "fact-floor".into(),
            Fact::Combines(pairing) => id("fact", pairing),
            Fact::Makes(made) => Self::new("fact-makes").with("power", power(made)),
            Fact::Fires(fired) => Self::new("fact-fires").with("power", power(fired)),
            Fact::Finishes(Goal::Collect(collected, _)) => {
                Self::new("last-collect").with("color", color(collected))
            }
            Fact::Finishes(Goal::Keys(_)) => "last-keys".into(),
            Fact::Finishes(Goal::Fuses(_)) => "last-fuses".into(),
            Fact::Defuses { left } => Self::new("fact-defuses").with("left", u32::from(left)),
            Fact::HaltsMoss => "fact-halts-moss".into(),
            Fact::Finishes(
                goal @ (Goal::Frost | Goal::Stones | Goal::Shackles | Goal::Moss | Goal::Guardian),
            ) => id("last", goal),
            Fact::Finishes(Goal::Score(_) | Goal::Pieces) => "fact-wins".into(),
            Fact::Serves { goal, work: done } => work(goal, Self::number(done)),
            Fact::Chains { gems } => Self::new("fact-chains").with("gems", gems),
            Fact::Clears { pieces, color: own, points } => {
                let clears = own.map_or("fact-clears".into(), |it| {
                    Self::new("fact-clears-color").with("color", color(it))
                });
                clears.with("count", pieces).with("points", points)
            }
        }
    }

    /// The heading over `hope`.
    pub fn likelihood(hope: Hope) -> Self {
        if hope.is_near_sure() { "almost-surely" } else { "with-new-gems" }.into()
    }

    pub fn hope(whole @ Hope { prospect, own, rivals }: Hope) -> Self {
        let figure = |mean: f64| match prospect {
            // What depends on new gems is never certain.
            _ if prospect.is_chance() => Self::chance(mean.min(0.99)),
            Prospect::Serves(_) | Prospect::ServesSoon(_) => Self::decimal(mean),
            _ => Self::number(in_tens(mean)),
        };
        let on_average = |id, goal| Self::new(id).with("work", work(goal, Self::decimal(own)));
        let hope = match prospect {
            Prospect::Finishes => "hope-finishes".into(),
            Prospect::SetsUp(it) => Self::new("hope-sets-up").with("power", power(it)),
            Prospect::Leaves(it) => Self::new("hope-leaves").with("power", power(it)),
            Prospect::Saves(it) => Self::new("hope-saves").with("power", power(it)),
            Prospect::ChainMakes => "hope-chain-makes".into(),
            Prospect::Serves(goal) => on_average("hope-serves", goal),
            Prospect::ServesSoon(goal) => on_average("hope-serves-soon", goal),
            Prospect::Points => "hope-points".into(),
            Prospect::PointsSoon => "hope-points-soon".into(),
            Prospect::FinishesNext => "hope-finishes-next".into(),
            Prospect::SetsUpChain => "hope-sets-up-chain".into(),
        };
        if whole.is_near_sure() {
            return hope;
        }
        let hope =
            if prospect.is_chance() { Self::new("hope-often").with("hope", hope) } else { hope };
        let hope = hope.with("figure", figure(own));
        // The two cards show the chances of winning, which another figure would seem to contradict.
        let rivals = rivals.filter(|_| prospect != Prospect::FinishesNext);
        rivals.map(figure).into_iter().fold(hope, |hope, yours| {
            Self::new("hope-against").with("hope", hope).with("yours", yours)
        })
    }

    /// "makes a bomb and melts 3 frost"
    pub fn facts(facts: &[Fact]) -> Self {
        in_brief(facts.iter().map(|&fact| Self::fact(fact)))
    }

    /// "melts 8 layers of frost in a ×3 chain, and sets up a bomb"
    pub fn recap(
        Recap { special, progress, counted, points, chain, is_lucky, sets_up, sets_up_win, aim }: Recap,
    ) -> Self {
        let scores = || Self::new("recap-scores").with("points", points);
        let served = |fact| match fact {
            Fact::Serves { goal: goal @ (Goal::Frost | Goal::Stones), .. } => {
                id("recap", goal).with("count", Arg::Count(counted))
            }
            _ => Self::fact(fact),
        };
        let aim = aim.map(|hope| {
            if hope.prospect.is_chance() { Self::hope(hope) } else { "recap-prepares".into() }
        });
        let result = match progress {
            Some(Fact::Wins) => "recap-wins".into(),
            _ if chain > 1 => Self::new(if is_lucky { "recap-lucky-chain" } else { "recap-chain" })
                .with("result", progress.map_or_else(scores, served))
                .with("chain", chain),
            _ => progress.map_or_else(scores, served),
        };
        let sets_up = sets_up.map(|it| Self::new("recap-sets-up").with("power", power(it)));
        let sets_up = if sets_up_win { Some("recap-sets-up-win".into()) } else { sets_up };
        in_brief([special.map(Self::fact), Some(result), sets_up, aim].into_iter().flatten())
    }

    /// "You missed a bomb."
    pub fn miss(miss: Miss) -> Self {
        let of_power = |id, missed| Self::new(id).with("power", power(missed));
        match miss {
            Miss::Power(missed) => of_power("miss-power", missed),
            Miss::SettingUp(missed) => of_power("miss-setting-up", missed),
            Miss::Keeping(missed) => of_power("miss-keeping", missed),
            plain => id("miss", plain),
        }
    }

    /// The coach's move, in one or two sentences.
    pub fn advice(advice: &Advice) -> Self {
        let sure = Self::new("tip-best-move").with("facts", Self::facts(&advice.facts));
        advice.hopes.first().into_iter().fold(sure, |sure, &hope| {
            Self::new("tip-best-move-hope")
                .with("sure", sure)
                .with("likelihood", Self::likelihood(hope))
                .with("hope", Self::hope(hope))
        })
    }
}
