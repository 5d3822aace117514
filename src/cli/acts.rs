//! What `gemfall replay` says of the obstacles that act. A game with none has none of these fields.

use serde::Serialize;

use crate::rules::{Cells, Game, Phase};

/// What they did after a move.
#[derive(Default, Serialize)]
pub(super) struct Acted {
    /// How many of the move's steps came before the conveyors moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    carried_after: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    grown: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    struck: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lit: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blown: Vec<String>,
}

/// What they will do after the next.
#[derive(Serialize)]
pub(super) struct Coming {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sprout: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strike_in: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<String>,
}

pub(super) fn names(cells: Cells) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn sentence(start: &str, cells: &[String]) -> Option<String> {
    (!cells.is_empty()).then(|| format!("{start} {}", cells.join(" ")))
}

impl Acted {
    /// Takes the game's next step if it is the obstacles', after so many `steps` have cleared.
    pub fn take_step(&mut self, game: &mut Game, steps: usize) {
        if game.phase() == Phase::Carry {
            game.carry();
            self.carried_after = Some(steps);
        } else if game.phase() == Phase::Act {
            let acts = game.act();
            [self.grown, self.struck, self.lit, self.blown] =
                [acts.grown, acts.struck, acts.lit, acts.blown].map(names);
        }
    }

    pub fn in_words(&self) -> Vec<String> {
        let sentences = [
            self.carried_after.map(|steps| format!("The conveyors moved after step {steps}")),
            sentence("The moss grew over", &self.grown),
            sentence("The guardian struck", &self.struck),
            sentence("A fuse was lit at", &self.lit),
            sentence("A fuse ran out at", &self.blown),
        ];
        sentences.into_iter().flatten().collect()
    }
}

impl Coming {
    pub fn in_game(game: &Game) -> Self {
        let threats = game.threats();
        let strike_in = game.guardian_strikes_in().filter(|_| !game.status().is_over());
        Self { sprout: names(threats.sprout), strike_in, targets: names(threats.targets) }
    }

    pub fn in_words(&self) -> Vec<String> {
        let sentences = [
            sentence("The moss reaches for", &self.sprout),
            sentence("The guardian aims at", &self.targets),
        ];
        sentences.into_iter().flatten().collect()
    }
}
