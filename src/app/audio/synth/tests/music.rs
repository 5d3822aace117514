//! The tunes as they sound.

use std::sync::LazyLock;

use super::measures::*;
use crate::app::audio::synth::Tune::{self, *};
use crate::app::audio::synth::{music, samples_in};

pub const TUNES: [Tune; 9] =
    [Menu, Meadow, Glacier, Canyon, Depths, Citadel, Grove, Harbor, Engine];

pub static LOOPS: LazyLock<[(Tune, Vec<i16>); TUNES.len()]> =
    LazyLock::new(|| TUNES.map(|tune| (tune, music(tune))));

fn opening(samples: &[i16]) -> Vec<f32> {
    to_floats(&samples[..10 * SECOND])
}

#[test]
fn tunes_are_long_and_never_silent_or_clipped() {
    for (tune, samples) in &*LOOPS {
        let longest = if *tune == Menu { 110 } else { 90 };
        assert!((60 * SECOND..longest * SECOND).contains(&samples.len()), "{tune:?}");
        for (second, samples) in to_floats(samples).chunks(SECOND).enumerate() {
            assert!(rms(samples) > 0.01, "second {second} of {tune:?} is silent");
            assert!(peak(samples) < 0.6, "second {second} of {tune:?} is too loud");
        }
    }
}

#[test]
fn tunes_are_equally_loud() {
    let levels = LOOPS.each_ref().map(|(_, samples)| rms(&to_floats(samples)));
    for (one, other) in pairs(&levels) {
        let decibels = 20.0 * (one / other).log10();
        assert!(decibels.abs() < 1.5, "{levels:?}");
    }
}

#[test]
fn tunes_differ() {
    for ((one, one_samples), (other, other_samples)) in pairs(&*LOOPS) {
        let likeness = likeness(&opening(one_samples), &opening(other_samples));
        assert!(likeness < 0.3, "{one:?} and {other:?}");
    }
}

#[test]
fn tunes_sound_on_the_white_keys() {
    const BLACK_KEYS: [u8; 5] = [1, 3, 6, 8, 10];
    for (tune, samples) in &*LOOPS {
        let opening = opening(samples);
        let power = |key| opening.chunks(SECOND / 4).map(|part| power_at(part, key)).sum::<f64>();
        let (black, white): (Vec<u8>, Vec<u8>) =
            (0..24).partition(|key| BLACK_KEYS.contains(&(key % 12)));
        let [black, white] = [black, white].map(|keys| keys.into_iter().map(power).sum::<f64>());
        // Some harmonics of white keys fall on black ones.
        assert!(black < 0.1 * white, "{tune:?}: {black} against {white}");
    }
}

#[test]
fn tunes_loop_without_a_click() {
    const REACH: usize = samples_in(0.01);
    for (tune, samples) in &*LOOPS {
        let around = [&samples[samples.len() - REACH..], &samples[..REACH]].concat();
        let steps = differences(&to_floats(&around));
        let (before, seam) = (&steps[..REACH - 1], steps[REACH - 1]);
        assert!(seam.abs() <= peak(before), "a step of {seam} in {tune:?}");
        // A tail that is cut off also shows as a step unlike its neighbours.
        let bends = differences(&steps);
        let (ordinary, at_seam) = (&bends[..REACH - 2], &bends[REACH - 2..REACH]);
        assert!(peak(at_seam) <= 2.0 * peak(ordinary), "bends of {at_seam:?} in {tune:?}");
    }
}
