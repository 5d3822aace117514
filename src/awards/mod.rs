//! What a score wins. It follows from the game and its score alone, so no rule knows of it.

mod medals;
mod score_stage;

pub(crate) use medals::{Medal, Medals};
pub(crate) use score_stage::ScoreStage;
