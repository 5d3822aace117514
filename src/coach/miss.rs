//! What a fault missed, in a word.

use super::{Advice, Fact, Hope, Power, Prospect, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Win,
    Floor,
    /// The better move puts one out.
    Fuse,
    /// The better move makes or combines it.
    Power(Power),
    SettingUp(Power),
    Keeping(Power),
    /// The better move is likelier to finish the goals.
    Finish,
    SettingUpWin,
    Chain,
    SettingUpChain,
    Goals,
    /// No one thing, but the board that the better move leaves.
    Board,
}

impl Verdict {
    pub fn miss(&self) -> Miss {
        let (best, played) = (&self.best.advice, &self.played.advice);
        let is_missed = |fact| best.facts.contains(&fact) && !played.facts.contains(&fact);
        let [power, own_power] = [best, played].map(|it| Power::of_move(&self.before, it.swap));
        let is_concrete =
            |hope: &&Hope| hope.rivals.is_some() && hope.prospect != Prospect::PointsSoon;
        let lead = best.hopes.iter().find(is_concrete);
        let chains = |it: &Advice| it.facts.iter().any(Fact::is_chain);
        let defuses = |it: &Advice| it.facts.iter().any(Fact::is_defusing);
        match (power, lead.map(|hope| hope.prospect)) {
            _ if is_missed(Fact::Wins) => Miss::Win,
            _ if is_missed(Fact::ClearsFloor) => Miss::Floor,
            _ if defuses(best) && !defuses(played) => Miss::Fuse,
            (Some(power), _) if Some(power) > own_power => Miss::Power(power),
            (_, Some(Prospect::Finishes)) => Miss::Finish,
            (_, Some(Prospect::FinishesNext)) => Miss::SettingUpWin,
            (_, Some(Prospect::SetsUp(power))) => Miss::SettingUp(power),
            (_, Some(Prospect::Leaves(power) | Prospect::Saves(power))) => Miss::Keeping(power),
            (_, Some(Prospect::ChainMakes | Prospect::Points)) => Miss::Chain,
            (_, Some(Prospect::SetsUpChain)) => Miss::SettingUpChain,
            (_, Some(Prospect::Serves(_) | Prospect::ServesSoon(_))) => Miss::Goals,
            _ if chains(best) && !chains(played) => Miss::Chain,
            (_, Some(Prospect::PointsSoon) | None) => Miss::Board,
        }
    }
}
