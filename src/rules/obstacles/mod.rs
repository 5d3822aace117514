//! The obstacles that act, and the two steps at the end of a move in which they do.

mod conveyors;
mod fuses;
mod guardian;

pub(crate) use conveyors::Conveyors;
pub(crate) use fuses::{Fuse, Fuses};
pub(crate) use guardian::{Guardian, Weapon};

use super::{Cells, Dice, Game, Grid, Level, Phase, Purpose, Status, Supply};

/// What a game with such obstacles has to remember. Any other game has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Actors {
    guardian: Option<Guardian>,
    fuse_length: u8,
    /// As many as the level began with.
    fuses_at_once: u32,
    threats: Threats,
    /// These two are of the move under way.
    pub has_cleared_moss: bool,
    has_carried: bool,
}

/// What the obstacles will do after the next move. The player is shown all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threats {
    /// The cell that the moss grows over, unless the move clears some.
    pub sprout: Cells,
    /// The cells that the guardian strikes, if this is the move after which it does.
    pub targets: Cells,
}

/// What the obstacles did after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Acts {
    /// The cell that the moss grew over.
    pub grown: Cells,
    /// The cells that the guardian aimed at.
    pub aimed: Cells,
    /// Those of them that held prey, and took its weapon.
    pub struck: Cells,
    /// The gem that took a fuse which the level owed.
    pub lit: Cells,
    /// The fuses that reached zero.
    pub blown: Cells,
}

impl Actors {
    pub fn of(level: &Level, grid: &Grid) -> Option<Self> {
        (!grid.actors().is_empty()).then(|| Self {
            guardian: level.guardian,
            fuse_length: level.fuse_length,
            fuses_at_once: grid.fuses.cells().len(),
            threats: Threats::default(),
            has_cleared_moss: false,
            has_carried: false,
        })
    }
}

impl Grid {
    /// The cells of every obstacle that acts.
    pub(crate) fn actors(&self) -> Cells {
        self.moss | self.guardian | self.fuses.cells() | self.conveyors.cells()
    }

    /// The gems that moss, a strike or a new fuse can take.
    fn prey(&self) -> Cells {
        self.gems() - self.specials() - self.shackled - self.actors()
    }

    fn moss_reach(&self) -> Cells {
        self.moss.with_neighbors() & self.prey()
    }

    fn overgrow(&mut self, cells: Cells) {
        self.remove(cells);
        self.moss |= cells;
    }

    /// Returns those of `cells` for whose fuses there was room.
    fn light(&mut self, cells: Cells, left: u8) -> Cells {
        cells.iter().filter(|&cell| self.fuses.light(Fuse { cell, left })).collect()
    }
}

impl Game {
    /// The obstacles' step that is due on a board that has settled. After a win there is none.
    #[cold]
    pub(super) fn obstacles_step(&self) -> Option<Phase> {
        let actors = self.actors.as_ref()?;
        let carries = !actors.has_carried && !self.grid.conveyors.cells().is_empty();
        (self.supply == Supply::Streams && !self.goals_met()).then_some(if carries {
            Phase::Carry
        } else {
            Phase::Act
        })
    }

    /// Moves the conveyors. Any run that they make starts a new chain.
    #[cold]
    pub(crate) fn carry(&mut self) {
        self.grid.carry();
        self.actors.iter_mut().for_each(|actors| actors.has_carried = true);
        self.chain = 1;
        self.phase = Phase::Match;
    }

    /// The moss grows, the fuses burn, the guardian strikes and an owed fuse is lit, in that order.
    /// None of it can make a run.
    #[cold]
    pub(crate) fn act(&mut self) -> Acts {
        let mut acts = Acts::default();
        if let Some(actors) = self.actors {
            // The threats have the even numbers.
            let mut dice = self.obstacle_dice(1);
            acts.grown = self.grow_moss(&actors, &mut dice);
            self.grid.fuses.burn();
            acts.blown = self.grid.fuses.blown();
            if acts.blown.is_empty() {
                acts.aimed = self.threats().targets;
                acts.struck = self.strike_back(&actors, acts.aimed);
                acts.lit = self.light_owed_fuse(&actors, &mut dice);
            }
            self.actors = Some(Actors { has_cleared_moss: false, has_carried: false, ..actors });
        }
        if acts.blown.is_empty() {
            self.come_to_rest();
        } else {
            self.end(Status::Lost);
        }
        acts
    }

    fn grow_moss(&mut self, actors: &Actors, dice: &mut Dice) -> Cells {
        let reach = if actors.has_cleared_moss { Cells::NONE } else { self.grid.moss_reach() };
        let sprout = actors.threats.sprout;
        let grown = if reach.meets(sprout) { sprout } else { dice.draw(reach, 1) };
        self.grid.overgrow(grown);
        grown
    }

    fn strike_back(&mut self, actors: &Actors, aimed: Cells) -> Cells {
        let struck = aimed & self.grid.prey();
        match self.weapon() {
            Weapon::Moss => self.grid.overgrow(struck),
            Weapon::Shackles => self.grid.shackled |= struck,
            Weapon::Fuses => return self.grid.light(struck, actors.fuse_length),
        }
        struck
    }

    fn light_owed_fuse(&mut self, actors: &Actors, dice: &mut Dice) -> Cells {
        let wanted = self.goal_progress.as_ref().map_or(0, |it| it.fuses_left());
        let is_owed = self.grid.fuses.cells().len() < wanted.min(actors.fuses_at_once);
        self.grid.light(dice.draw(self.grid.prey(), is_owed.into()), actors.fuse_length)
    }

    /// Chooses where the obstacles go after the next move.
    #[cold]
    pub(super) fn choose_threats(&mut self) {
        let mut dice = self.obstacle_dice(0);
        let sprout = dice.draw(self.grid.moss_reach(), 1);
        let due = self.guardian().filter(|_| self.guardian_strikes_in() == Some(1));
        let targets = dice.draw(self.grid.prey() - sprout, due.map_or(0, |it| it.targets.into()));
        self.actors.iter_mut().for_each(|actors| actors.threats = Threats { sprout, targets });
    }

    fn obstacle_dice(&self, which: u64) -> Dice {
        Dice::new(self.seed, Purpose::Obstacle, 2 * u64::from(self.tally.moves) + which)
    }

    /// None in a game that is won or over.
    pub(crate) fn threats(&self) -> Threats {
        let actors = self.actors.filter(|_| !self.status().is_over() && !self.goals_met());
        let Some(Actors { threats, has_cleared_moss, .. }) = actors else {
            return Threats::default();
        };
        Threats {
            sprout: if has_cleared_moss { Cells::NONE } else { threats.sprout },
            targets: self.guardian().map_or(Cells::NONE, |_| threats.targets),
        }
    }

    /// The guardian's terms, while it stands.
    pub(crate) fn guardian(&self) -> Option<Guardian> {
        self.actors.as_ref()?.guardian.filter(|_| !self.grid.guardian.is_empty())
    }

    /// That of the level's guardian, even once it has fallen.
    pub(crate) fn weapon(&self) -> Weapon {
        self.actors.and_then(|actors| actors.guardian).unwrap_or_default().weapon
    }

    /// After how many more moves the guardian strikes.
    pub(crate) fn guardian_strikes_in(&self) -> Option<u8> {
        Some(self.guardian()?.strikes_in(self.tally.moves))
    }
}
