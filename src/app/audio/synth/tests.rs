//! Measures the effects, the music and the mix.

use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use super::Effect::*;
use super::mixer::MAX_VOICES;
use super::{Effect, FULL_SCALE, Mixer, SAMPLE_RATE, music, samples_in};

const SECOND: usize = SAMPLE_RATE as usize;
const CONSTANT_EFFECTS: [Effect; 4] = [Click, Select, Swap, Land];
const OCCASIONAL_EFFECTS: [Effect; 13] = [
    Revert,
    SpecialMade,
    Blaster,
    Bomb,
    Prism,
    Shuffle,
    Tick,
    Frost,
    Stone,
    Shackle,
    Key,
    Win,
    Loss,
];

static MUSIC: LazyLock<Vec<i16>> = LazyLock::new(music);

fn every_effect() -> impl Iterator<Item = Effect> {
    let others = CONSTANT_EFFECTS.into_iter().chain(OCCASIONAL_EFFECTS);
    others.chain((1..=10).map(Match))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

fn rms(samples: &[f32]) -> f32 {
    let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
    (energy / samples.len() as f32).sqrt()
}

fn differences(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn to_floats(samples: &[i16]) -> Vec<f32> {
    let to_float = |&sample| f32::from(sample) / FULL_SCALE;
    samples.iter().map(to_float).collect()
}

/// The strongest pitch in the three octaves from middle C, in semitones above it.
fn strongest_semitone(samples: &[f32]) -> Option<u8> {
    const MIDDLE_C_HERTZ: f64 = 261.626;
    let power = |semitone: &u8| {
        // The Goertzel algorithm.
        let hertz = MIDDLE_C_HERTZ * (f64::from(*semitone) / 12.0).exp2();
        let pull = 2.0 * (TAU * hertz / f64::from(SAMPLE_RATE)).cos();
        let (mut older, mut newer) = (0.0, 0.0);
        for &sample in samples {
            (older, newer) = (newer, f64::from(sample) + pull * newer - older);
        }
        (older * older + newer * newer - pull * older * newer) as u64
    };
    (0..=36).max_by_key(power)
}

fn mixer_at(effects: f32, music: f32) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_volumes(effects, music);
    pull(&mut mixer, 1);
    mixer
}

/// Starts from a dirty buffer, which the mixer has to overwrite.
fn pull(mixer: &mut Mixer, length: usize) -> Vec<f32> {
    let mut output = vec![1.0; length];
    output.chunks_mut(512).for_each(|block| mixer.fill(block));
    output
}

fn steady(level: f32) -> Arc<[f32]> {
    vec![level; SECOND].into()
}

#[test]
fn effects_are_audible_unclipped_and_click_free() {
    for effect in every_effect() {
        let samples = effect.render();
        assert!(samples.iter().all(|s| s.is_finite()), "{effect:?}");
        assert!(rms(&samples) > 0.01, "{effect:?} is silent");
        assert!(peak(&samples) < 0.7, "{effect:?} is too loud");
        assert!(peak(&samples[..4]) < 0.002, "{effect:?} starts abruptly");
        let ending = &samples[samples.len() - samples_in(0.001)..];
        assert!(peak(ending) < 0.001, "{effect:?} ends abruptly");
    }
}

#[test]
fn constant_effects_are_brief_and_under_half_as_loud_as_a_match() {
    let limit = peak(&Match(1).render()) / 2.0;
    for effect in CONSTANT_EFFECTS {
        let samples = effect.render();
        assert!(peak(&samples) < limit, "{effect:?} is too loud");
        assert!(samples.len() < SECOND / 3, "{effect:?} is too long");
    }
}

#[test]
fn matches_climb_a_pentatonic_scale() {
    let heard = |chain| strongest_semitone(&Match(chain).render()[..SECOND / 4]);
    let semitones: Vec<u8> = (1..=10).filter_map(heard).collect();
    assert_eq!(semitones, [12, 14, 16, 19, 21, 24, 26, 28, 31, 33]);
}

#[test]
fn chains_beyond_the_scale_use_its_ends() {
    assert!(Match(0).render() == Match(1).render());
    assert!(Match(u8::MAX).render() == Match(10).render());
}

#[test]
fn music_is_long_and_never_silent_or_clipped() {
    assert!(MUSIC.len() >= 64 * SECOND);
    for (second, samples) in to_floats(&MUSIC).chunks(SECOND).enumerate() {
        assert!(rms(samples) > 0.01, "second {second} is silent");
        assert!(peak(samples) < 0.6, "second {second} is too loud");
    }
}

#[test]
fn music_loops_without_a_click() {
    const REACH: usize = samples_in(0.01);
    let around = [&MUSIC[MUSIC.len() - REACH..], &MUSIC[..REACH]].concat();
    let steps = differences(&to_floats(&around));
    let (before, seam) = (&steps[..REACH - 1], steps[REACH - 1]);
    assert!(seam.abs() <= peak(before), "a step of {seam}");
    // A tail that is cut off also shows as a step unlike its neighbours.
    let bends = differences(&steps);
    let (ordinary, at_seam) = (&bends[..REACH - 2], &bends[REACH - 2..REACH]);
    assert!(peak(at_seam) <= 2.0 * peak(ordinary), "bends of {at_seam:?}");
}

#[test]
fn a_big_cascade_over_the_music_does_not_clip() {
    let mut mixer = mixer_at(1.0, 1.0);
    mixer.set_music(MUSIC.clone());
    pull(&mut mixer, 3 * SECOND);
    let explosions = [Bomb, Prism, Blaster].repeat(6);
    for effect in (1..=10).map(Match).chain(explosions) {
        mixer.play(effect.render().into());
    }
    let output = pull(&mut mixer, SECOND);
    assert!(output.iter().all(|sample| sample.abs() < 1.0));
    assert!(peak(&output) > 0.8);
    let flat_out = output.iter().filter(|sample| sample.abs() > 0.89).count();
    assert!(flat_out < SECOND / 100, "{flat_out} samples at the ceiling");
}

#[test]
fn only_the_newest_voices_are_kept_when_nothing_drains_them() {
    let mut mixer = Mixer::default();
    let clips: Vec<Arc<[f32]>> = (0..1_000).map(|_| [0.1].into()).collect();
    clips.iter().for_each(|clip| mixer.play(Arc::clone(clip)));
    let is_held = |clip: &Arc<[f32]>| Arc::strong_count(clip) > 1;
    let (dropped, kept) = clips.split_at(clips.len() - MAX_VOICES);
    assert!(!dropped.iter().any(is_held) && kept.iter().all(is_held));
    pull(&mut mixer, 1);
    assert!(!kept.iter().any(is_held), "finished voices are released");
}

#[test]
fn a_clip_started_twice_at_once_plays_once_and_unchanged() {
    let mut mixer = mixer_at(1.0, 1.0);
    let clip: Arc<[f32]> = Select.render().into();
    mixer.play(Arc::clone(&clip));
    mixer.play(Arc::clone(&clip));
    assert!(pull(&mut mixer, clip.len()) == *clip);
}

#[test]
fn zero_or_senseless_volume_is_silent() {
    for volume in [0.0, -1.0, f32::NAN] {
        let mut mixer = mixer_at(volume, volume);
        mixer.set_music(vec![i16::MAX; 100]);
        mixer.play(steady(0.5));
        assert!(pull(&mut mixer, SECOND).iter().all(|&sample| sample == 0.0));
    }
}

#[test]
fn muting_glides_to_true_silence() {
    let mut mixer = mixer_at(1.0, 1.0);
    mixer.play(steady(0.5));
    mixer.set_volumes(0.0, 0.0);
    let output = pull(&mut mixer, SECOND / 10);
    assert!(output[0] > 0.49 && peak(&differences(&output)) < 0.001);
    assert_eq!(output.last(), Some(&0.0));
}

#[test]
fn music_fades_in_and_repeats() {
    let mut mixer = mixer_at(0.0, 0.5);
    mixer.set_music(vec![i16::MAX; 100]);
    let output = pull(&mut mixer, 3 * SECOND);
    assert!(output[0] < 0.001 && peak(&differences(&output)) < 0.001);
    assert_eq!(output.last(), Some(&0.5));
}
