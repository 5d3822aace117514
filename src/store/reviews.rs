//! What reviews have found: each game's accuracy, and the misses that come back for practice.

use serde::{Deserialize, Serialize};

use super::GameId;
use super::folder::{Format, Single};
use crate::coach::{Accuracy, Review};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reviewed {
    game: GameId,
    accuracy: Accuracy,
}

/// A position in a finished game, where the best move was missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub game: GameId,
    pub moves_before: usize,
    /// The best move, and then any that is about as good.
    answers: Vec<String>,
    is_found: bool,
}

impl Drill {
    pub fn answers(&self) -> impl Iterator<Item = Move> {
        self.answers.iter().filter_map(|answer| answer.parse().ok())
    }

    fn is(&self, other: &Self) -> bool {
        (self.game, self.moves_before) == (other.game, other.moves_before)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviews {
    format: Format,
    games: Vec<Reviewed>,
    drills: Vec<Drill>,
}

impl Single for Reviews {
    const NAME: &str = "reviews.toml";
}

/// A change to the reviews, for the copy in memory and the file alike.
#[derive(Clone, Debug)]
pub(crate) enum ReviewChange {
    Add(Reviews),
    Found(Drill),
    Forget(GameId),
}

impl ReviewChange {
    pub fn of(game: GameId, review: &Review) -> Self {
        let drills = review.clearest_misses().map(|verdict| {
            let best = verdict.best.advice.swap;
            let others = verdict.clear_answers.iter().filter(|&&answer| answer != best);
            let answers = std::iter::once(&best).chain(others).map(Move::to_string).collect();
            Drill { game, moves_before: verdict.number() - 1, answers, is_found: false }
        });
        let games = vec![Reviewed { game, accuracy: review.accuracy() }];
        Self::Add(Reviews { games, drills: drills.collect(), ..Reviews::default() })
    }
}

impl Reviews {
    /// A game that is reviewed again adds nothing, so that what was found stays found.
    pub fn apply(&mut self, change: &ReviewChange) {
        match change {
            ReviewChange::Add(new) => {
                if new.games.iter().all(|it| self.accuracy(it.game).is_none()) {
                    self.games.extend(&new.games);
                    self.drills.extend_from_slice(&new.drills);
                }
            }
            ReviewChange::Found(drill) => {
                self.drills.iter_mut().filter(|it| it.is(drill)).for_each(|it| it.is_found = true);
            }
            ReviewChange::Forget(game) => {
                self.games.retain(|it| it.game != *game);
                self.drills.retain(|it| it.game != *game);
            }
        }
    }

    pub fn accuracy(&self, game: GameId) -> Option<Accuracy> {
        self.games.iter().find(|it| it.game == game).map(|it| it.accuracy)
    }

    pub fn accuracies(&self) -> impl Iterator<Item = (GameId, Accuracy)> {
        self.games.iter().map(|it| (it.game, it.accuracy))
    }

    /// Those still to find, going round from the one `after`, or else from the latest game's.
    pub fn drills_to_find(&self, after: Option<&Drill>) -> impl Iterator<Item = &Drill> {
        let all = self.drills.iter().rev();
        let passed =
            after.and_then(|after| all.clone().position(|it| it.is(after))).map_or(0, |at| at + 1);
        all.clone().skip(passed).chain(all.take(passed)).filter(|drill| !drill.is_found)
    }

    pub fn drills_found(&self) -> usize {
        self.drills.iter().filter(|drill| drill.is_found).count()
    }
}
