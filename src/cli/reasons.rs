//! The coach's reasons, in the command line's English. The window's are in the Fluent files.

use crate::coach::{Cost, Fact, Hope, Power, Prospect};
use crate::rules::{Goal, Pairing};

pub(super) fn cost(cost: Cost) -> String {
    match cost {
        Cost::Points(points) => format!("costs about {points:.0} points"),
        Cost::Chance { from, to } => {
            format!("the chance of winning goes from {} to {}", percent(from), percent(to))
        }
        Cost::Moves(moves) => format!("costs about {moves:.1} moves"),
    }
}

pub(super) fn surely(facts: &[Fact]) -> String {
    let words = |fact: &Fact| match *fact {
        Fact::Wins => "wins".into(),
        Fact::ClearsFloor => "clears the floor".into(),
        Fact::Combines(Pairing::PrismGem) => "fires a prism".into(),
        Fact::Combines(_) => "combines two specials".into(),
        Fact::Makes(made) => format!("makes a {}", name(made)),
        Fact::Fires(fired) => format!("fires a {}", name(fired)),
        Fact::Finishes(_) => "finishes a goal".into(),
        Fact::Serves { goal, work: done } => work(goal, &done.to_string()),
        Fact::Defuses { left } => format!("puts out a fuse that is down to {left}"),
        Fact::HaltsMoss => "keeps the moss from growing".into(),
        Fact::Chains { gems } => format!("drops {gems} more into line"),
        Fact::Clears { pieces, points, .. } => format!("clears {pieces} for {points} points"),
    };
    Vec::from_iter(facts.iter().map(words)).join(", ")
}

pub(super) fn maybe(hopes: &[Hope]) -> String {
    let words = |&Hope { prospect, own, rivals }: &Hope| {
        let figure = |it: f64| if prospect.is_chance() { percent(it) } else { format!("{it:.1}") };
        let (own, rivals) = (figure(own), rivals.map(|it| format!(" (yours: {})", figure(it))));
        let often = |what: String| format!("{what} {own} of the time");
        let words = match prospect {
            Prospect::Finishes => often("finishes the goals".into()),
            Prospect::FinishesNext => often("lets the next move finish the goals".into()),
            Prospect::SetsUpChain => often("sets up a chain".into()),
            Prospect::SetsUp(power) => often(format!("sets up a {}", name(power))),
            Prospect::Leaves(power) => often(format!("leaves a {} for the next move", name(power))),
            Prospect::Saves(power) => often(format!("keeps the {}", name(power))),
            Prospect::ChainMakes => often("makes a special in its cascade".into()),
            Prospect::Serves(goal) => format!("{} on average", work(goal, &own)),
            Prospect::ServesSoon(goal) => format!("{} over three moves", work(goal, &own)),
            Prospect::Points => format!("scores {own} on average"),
            Prospect::PointsSoon => format!("leads to {own} points over three moves"),
        };
        words + &rivals.unwrap_or_default()
    };
    Vec::from_iter(hopes.iter().map(words)).join(", and ")
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

fn name(power: Power) -> &'static str {
    match power {
        Power::Blaster => "blaster",
        Power::Bomb => "bomb",
        Power::Combination => "combination",
        Power::Prism => "prism",
        Power::PrismCombination => "prism combination",
    }
}

fn work(goal: Goal, amount: &str) -> String {
    let plural = if amount == "1" { "" } else { "s" };
    match goal {
        Goal::Collect(color, _) => {
            format!("collects {amount} {}", format!("{color:?}").to_lowercase())
        }
        Goal::Frost => format!("melts {amount} frost"),
        Goal::Stones => format!("lands {amount} hit{plural} on stones"),
        Goal::Shackles => format!("breaks {amount} shackle{plural}"),
        Goal::Keys(_) => format!("lowers keys by {amount} row{plural}"),
        Goal::Moss => format!("clears {amount} moss"),
        Goal::Fuses(_) => format!("puts out {amount} fuse{plural}"),
        Goal::Guardian => format!("lands {amount} hit{plural} on the guardian"),
        Goal::Score(_) | Goal::Pieces => format!("gains {amount}"),
    }
}
