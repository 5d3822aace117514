//! The stages of Classic and Zen.

use crate::rules::Mode;

/// Each stage is longer than the last, up to this one.
const LAST_LONGER_STAGE: u64 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoreStage {
    /// From 1.
    pub number: u64,
    /// The score at which it begins.
    pub start: u64,
    /// The points that fill it.
    pub length: u64,
}

impl ScoreStage {
    /// `None` in a mode that has an end of its own.
    pub fn at(mode: Mode, score: u64) -> Option<Self> {
        // Zen's specials score about three times as much a move.
        let growth = match mode {
            Mode::Classic => 500,
            Mode::Zen => 1500,
            Mode::Timed | Mode::Daily | Mode::Journey | Mode::Ascent | Mode::Puzzle => return None,
        };
        let mut stage = Self { number: 1, start: 0, length: 2 * growth };
        while stage.number < LAST_LONGER_STAGE && score >= stage.end() {
            stage = Self {
                number: stage.number + 1,
                start: stage.end(),
                length: stage.length + growth,
            };
        }
        let passed = (score - stage.start) / stage.length;
        Some(Self {
            number: stage.number + passed,
            start: stage.start + passed * stage.length,
            ..stage
        })
    }

    pub fn end(self) -> u64 {
        self.start.saturating_add(self.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stages_follow_each_other_with_no_gap_and_stop_growing() {
        let at = |score| ScoreStage::at(Mode::Classic, score).unwrap();
        let stages = std::iter::successors(Some(at(0)), |stage| Some(at(stage.end())));
        for (number, stage) in (1..).zip(stages).take(20) {
            assert_eq!((stage.number, stage.length), (number, (500 + 500 * number).min(5000)));
            assert_eq!(at(stage.end() - 1), stage);
        }
        assert_eq!(at(u64::MAX).end(), u64::MAX);
        assert_eq!(ScoreStage::at(Mode::Zen, 3000).unwrap().number, 2);
    }
}
