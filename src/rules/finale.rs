//! The finale, in which a won game spends what it has left.

use serde::{Deserialize, Serialize};

use super::variants::named;
use super::{Cells, Dice, Game, Purpose, Special, Supply};

/// Which finale a level has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub(crate) enum Finale {
    /// That of every file which names none, so that stored games keep their scores.
    #[default]
    Plain,
    /// It fires the specials that are left, and pays so well for a spare move that the stars follow
    /// how quickly a level was won, and not the finale's luck.
    Grand,
}

impl TryFrom<String> for Finale {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named("finale", &[Self::Plain, Self::Grand], &name)
    }
}

struct Terms {
    /// How many leftover moves are fired at once.
    volley: u32,
    points_a_move: u64,
    /// How often the specials may be fired. With four colours, each time makes new ones.
    most_sweeps: u8,
}

const PLAIN: Terms = Terms { volley: 3, points_a_move: 250, most_sweeps: 0 };
const GRAND: Terms = Terms { volley: 3, points_a_move: 2000, most_sweeps: 8 };
/// A summit can have a hundred moves to spare, and its points are on another scale.
const SUMMIT: Terms = Terms { volley: 20, points_a_move: 5000, most_sweeps: 0 };

impl Game {
    /// After a win, picks what the next step fires: the specials that are left, or blasters made of
    /// a few leftover moves. Says whether there is anything.
    #[cold]
    pub(super) fn arm_finale(&mut self) -> bool {
        let terms = match self.finale {
            _ if self.supply != Supply::Streams => return false,
            _ if self.run.is_some() => SUMMIT,
            Finale::Plain => PLAIN,
            Finale::Grand => GRAND,
        };
        let volley = self.moves_left().unwrap_or(0).min(terms.volley);
        let may_sweep = self.tally.finale_sweeps < terms.most_sweeps
            && (volley == 0 || !self.tally.is_in_finale());
        let specials = self.grid.specials() - self.grid.shackled;
        if may_sweep && !specials.is_empty() {
            self.pending.matched = specials;
            self.tally.finale_sweeps += 1;
        } else if volley > 0 {
            self.pending.matched = self.arm_volley(volley);
            self.pending.earnings.bonus = terms.points_a_move * u64::from(volley);
        } else {
            return false;
        }
        self.pending.earnings.is_finale = true;
        self.chain = 1;
        true
    }

    /// Whether a game that has just been won has anything to spend.
    pub(crate) fn has_finale(&self) -> bool {
        self.clone().arm_finale()
    }

    fn arm_volley(&mut self, moves: u32) -> Cells {
        let mut dice = Dice::new(self.seed, Purpose::Finale, self.tally.finale_moves.into());
        let gems = dice.draw(self.grid.gems() - self.grid.shackled, moves);
        self.grid.arm(gems, Special::RowBlaster);
        self.tally.finale_moves += moves;
        gems
    }

    /// The extra points of this step, if the finale began it. Leftover specials bring none.
    pub(crate) fn finale_bonus(&self) -> Option<u64> {
        self.pending.earnings.is_finale.then_some(self.pending.earnings.bonus)
    }
}
