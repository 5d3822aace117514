//! What a move is sure to do, whatever falls.

use super::Power;
use crate::rules::{Cells, Color, Fuse, Game, Goal, Move, Outlook, Pairing, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Wins,
    ClearsFloor,
    Combines(Pairing),
    Makes(Power),
    Fires(Power),
    /// It does the last of a goal's work.
    Finishes(Goal),
    /// So many gems, layers, hits, shackles, or for keys rows. A cascade may add to them.
    Serves {
        goal: Goal,
        work: u64,
    },
    /// The shortest of the fuses that it puts out had so many moves left.
    Defuses {
        left: u8,
    },
    /// It clears moss, so that none grows. Where moss is a goal, `Serves` says that.
    HaltsMoss,
    /// Once the gems have fallen, so many of those that are on the board already are in runs.
    Chains {
        gems: u32,
    },
    /// In the move's own step. It has a colour if all are gems of that one.
    Clears {
        pieces: u32,
        color: Option<Color>,
        points: u64,
    },
}

impl Fact {
    pub fn is_chain(&self) -> bool {
        matches!(self, Self::Chains { .. })
    }

    pub fn is_defusing(&self) -> bool {
        matches!(self, Self::Defuses { .. })
    }
}

/// The most notable first. `swap` must be legal.
pub(crate) fn facts_of(outlook: Outlook, swap: Move) -> Vec<Fact> {
    let before = outlook.blind();
    let mut swapped = before.clone();
    swapped.swap(swap);
    let (mut first, clearing) = before.first_clear(swap);
    let (pairing, cleared) = (before.pairing_of(swap), clearing.damage.cleared);
    let made = Power::among(clearing.made, first.grid());
    while first.phase() != Phase::Match && first.step() {}
    let chained = first.grid().matched(first.colors()).len();
    let sure = second_step(&first).map_or_else(|| first.clone(), |it| it.after);

    let mut facts = Vec::new();
    match () {
        () if sure.goals_met() => facts.push(Fact::Wins),
        () if sure.has_no_work_left() => facts.push(Fact::ClearsFloor),
        () => {}
    }
    let defused =
        swapped.grid().fuses.iter().filter(|it| clearing.damage.defused.contains(it.cell));
    let shortest = defused.map(|fuse| fuse.left).min();
    let rescue = shortest.filter(|&left| left <= Fuse::URGENT);
    facts.extend(rescue.map(|left| Fact::Defuses { left }));
    facts.extend(pairing.map(Fact::Combines));
    facts.extend(made.map(Fact::Makes));
    facts.extend(
        Power::among(cleared, swapped.grid()).filter(|_| pairing.is_none()).map(Fact::Fires),
    );
    for goal in before.goals().filter(|goal| !matches!(goal, Goal::Score(_) | Goal::Pieces)) {
        // How far a key falls in the second step depends on where a new special may stay.
        let after =
            if matches!(goal, Goal::Keys(_)) && sure.remaining(goal) > 0 { &first } else { &sure };
        match before.work_left(goal).saturating_sub(after.work_left(goal)) {
            0 => {}
            _ if sure.remaining(goal) == 0 => facts.push(Fact::Finishes(goal)),
            work => facts.push(Fact::Serves { goal, work }),
        }
    }
    if rescue.is_none() && !before.goals().any(|goal| matches!(goal, Goal::Fuses(_))) {
        facts.extend(shortest.map(|left| Fact::Defuses { left }));
    }
    if !clearing.damage.mown.is_empty() && !before.goals().any(|goal| goal == Goal::Moss) {
        facts.push(Fact::HaltsMoss);
    }
    let color =
        Color::ALL.into_iter().find(|&it| (cleared - swapped.grid().colored(it)).is_empty());
    // A run of shackled gems can leave them all on the board.
    if !cleared.is_empty() || facts.is_empty() {
        facts.push(Fact::Clears { pieces: cleared.len(), color, points: clearing.points });
    }
    facts.extend((chained > 0).then_some(Fact::Chains { gems: chained }));
    facts
}

/// The cells of what the move's chain is sure to clear, as they stand once it is swapped.
pub(crate) fn sure_chain(outlook: Outlook, swap: Move) -> Cells {
    let (mut first, _) = outlook.blind().first_clear(swap);
    let hops = Vec::from_iter(first.fall().hops());
    while first.phase() != Phase::Match && first.step() {}
    let origin = |cell| hops.iter().find(|hop| hop.to == cell).map_or(cell, |hop| hop.from);
    second_step(&first).map_or(Cells::NONE, |it| it.cleared.iter().map(origin).collect())
}

struct SecondStep {
    after: Game,
    cleared: Cells,
}

/// That of a blind game, unless new gems could take anything from it: they can change a blasted
/// prism's colour, the place of a special that frees a shackled gem, and what a charm makes of a run.
fn second_step(first: &Game) -> Option<SecondStep> {
    let mut after = first.clone();
    after.find_matches();
    let clearing = (after.phase() == Phase::Clear).then(|| after.clear(|_| {}))?;
    after.settle();
    let (grid, cleared) = (first.grid(), clearing.damage.cleared);
    let is_open = cleared.meets(grid.prisms()) || clearing.made.meets(grid.shackled);
    (!is_open && first.run().is_none()).then_some(SecondStep { after, cleared })
}
