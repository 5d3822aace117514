//! Proofreads the scores.

use std::collections::HashSet;

use super::parts::Line;
use crate::app::audio::synth::tests::TUNES;

#[test]
fn melodies_are_in_order_and_fit_their_bars() {
    for tune in TUNES {
        let score = tune.score();
        for bar in score.sections.iter().flat_map(|section| section.bars) {
            let steps = bar.melody.iter().map(|note| note.step).chain([score.steps_per_bar()]);
            assert!(steps.is_sorted_by(|earlier, later| earlier < later), "{tune:?}");
        }
    }
}

#[test]
fn figures_have_one_known_mark_for_each_step() {
    for tune in TUNES {
        let score = tune.score();
        for part in score.sections.iter().flat_map(|section| section.parts) {
            if let Line::Figure(marks) = part.line {
                assert_eq!(marks.len(), score.steps_per_bar(), "{marks} in {tune:?}");
                assert!(marks.chars().all(|mark| "1234CBFx.".contains(mark)), "{marks}");
            }
        }
    }
}

#[test]
fn each_tune_has_its_own_tempo_and_metre() {
    let scores = TUNES.map(|tune| tune.score());
    let tempos = HashSet::from(scores.map(|score| score.beats_per_minute));
    let metres = HashSet::from(scores.map(|score| (score.steps_per_bar(), score.steps_per_beat)));
    assert_eq!((tempos.len(), metres.len()), (TUNES.len(), TUNES.len()));
}
