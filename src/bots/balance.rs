//! Measures each charm, at every offer of many runs by `search`.

use rayon::prelude::*;

use super::picking::appraise;
use super::search;
use crate::rules::{Charm, ColorCount, Mode, Outlook, Purpose, Setup, SetupError, derive_seed};

/// One charm's figures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CharmReport {
    pub charm: Charm,
    pub offered: usize,
    /// The share of those offers in which it was the best of the three.
    pub best: f64,
    /// The moves that it saves over the next three floors, against no charm.
    pub gain: f64,
    /// The standard error of `gain`.
    pub error: f64,
}

struct Offer {
    charm: Charm,
    gain: f64,
    is_best: bool,
}

/// Plays `runs` on the current thread pool, telling `progress` of each as it ends.
pub(crate) fn measure_charms(
    runs: u64,
    seed: u64,
    progress: impl Fn(u64) + Sync,
) -> Result<[CharmReport; Charm::ALL.len()], SetupError> {
    let play = |index| offers_of_run(derive_seed(seed, Purpose::Simulation, index));
    let runs: Result<Vec<_>, _> =
        (0..runs).into_par_iter().map(play).inspect(|_| progress(1)).collect();
    let offers = Vec::from_iter(runs?.into_iter().flatten());
    Ok(Charm::ALL.map(|charm| {
        let own = Vec::from_iter(offers.iter().filter(|offer| offer.charm == charm));
        let count = own.len().max(1) as f64;
        let mean = |of: &dyn Fn(&Offer) -> f64| own.iter().map(|it| of(it)).sum::<f64>() / count;
        let gain = mean(&|it| it.gain);
        let error = (mean(&|it| (it.gain - gain).powi(2)) / count).sqrt();
        CharmReport { charm, offered: own.len(), best: mean(&|it| it.is_best.into()), gain, error }
    }))
}

fn offers_of_run(seed: u64) -> Result<Vec<Offer>, SetupError> {
    let mut game = Setup::new(Mode::Ascent, ColorCount::ASCENT, seed).start()?;
    let mut offers = Vec::new();
    game.settle();
    loop {
        while let Some(swap) = search::choose(Outlook::of(&game)) {
            _ = game.play(swap);
        }
        if game.status().is_over() {
            return Ok(offers);
        }
        let outlook = Outlook::of(&game);
        let without = appraise(outlook, None);
        let offer = |&charm| Offer {
            charm,
            gain: appraise(outlook, Some(charm)) - without,
            is_best: false,
        };
        let mut three = Vec::from_iter(outlook.offers().iter().map(offer));
        if let Some(best) = three.iter_mut().max_by(|one, other| one.gain.total_cmp(&other.gain)) {
            best.is_best = true;
            _ = game.pick(best.charm);
        }
        offers.extend(three);
    }
}
