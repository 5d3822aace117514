//! The notes that stand for cells.

use super::measures::*;
use crate::app::audio::synth::{Cue, Mixer};
use crate::rules::{Cell, Cells, Color};

fn cue(cell: Cell, color: Option<Color>) -> Cue {
    Cue { cell, color, is_special: false, is_hindered: false }
}

#[test]
fn a_higher_row_has_a_higher_note() {
    let pitch = |cell| strongest_semitone(&cue(cell, Some(Color::Blue)).render());
    let pitches = Vec::from_iter(Cells::column(0).iter().map(pitch));
    assert!(pairs(&pitches).all(|(above, below)| above > below), "{pitches:?}");
}

#[test]
fn each_colour_and_each_mark_sounds_different() {
    let cell = Cell::from_index(27);
    let red = cue(cell, Some(Color::Red));
    let marked = [Cue { is_special: true, ..red }, Cue { is_hindered: true, ..red }];
    let plain = Color::ALL.into_iter().map(Some).chain([None]).map(|color| cue(cell, color));
    let all = Vec::from_iter(plain.chain(marked).map(Cue::render));
    for (one, other) in pairs(&all) {
        assert!(likeness(one, other) < 0.99 && (0.29..0.31).contains(&peak(one)));
    }
}

#[test]
fn the_columns_go_from_the_left_ear_to_the_right_at_one_loudness() {
    let powers = Vec::from_iter(Cells::row(0).iter().map(|cell| {
        let (mut mixer, mut output) = (Mixer::default(), vec![[0.0; 2]; SECOND / 4]);
        mixer.set_volumes(1.0, 0.0);
        mixer.fill(&mut output);
        let cue = cue(cell, Some(Color::Green));
        mixer.play_from(cue.render().into(), cue.gains());
        mixer.fill(&mut output);
        [0, 1].map(|ear| energy(&Vec::from_iter(output.iter().map(|it| it[ear]))))
    }));
    for ([left, right], [later_left, later_right]) in pairs(&powers) {
        assert!(left > later_left && right < later_right);
        assert!(((left + right) / (later_left + later_right) - 1.0).abs() < 0.01);
    }
    assert!(powers[0][0] > 20.0 * powers[0][1]);
}
