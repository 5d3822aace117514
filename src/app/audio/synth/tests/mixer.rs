//! The mix: its voices, volumes, limiter and changes of tune.

use std::sync::Arc;

use super::effects::SOUNDS;
use super::measures::*;
use super::music::LOOPS;
use crate::app::audio::synth::Effect::*;
use crate::app::audio::synth::crossfade::FADE_SAMPLES;
use crate::app::audio::synth::mixer::MAX_VOICES;
use crate::app::audio::synth::{FULL_SCALE, Mixer};
use crate::rules::Pairing;

/// A steady level for a loop, at which three together stay under the limiter.
const LEVEL: i16 = 8_000;

fn mixer_at(effects: f32, music: f32) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_volumes(effects, music);
    pull(&mut mixer, 1);
    mixer
}

/// Starts from a dirty buffer, which the mixer has to overwrite.
fn pull(mixer: &mut Mixer, length: usize) -> Vec<f32> {
    let mut output = vec![[1.0; 2]; length];
    output.chunks_mut(512).for_each(|block| mixer.fill(block));
    assert!(output.iter().all(|[left, right]| left == right));
    output.into_iter().map(|[left, _]| left).collect()
}

fn steady(level: f32) -> Arc<[f32]> {
    vec![level; SECOND].into()
}

/// A mixer that has faded `samples` all the way in.
fn playing(samples: Vec<i16>) -> Mixer {
    let mut mixer = mixer_at(1.0, 1.0);
    mixer.set_music(samples);
    pull(&mut mixer, FADE_SAMPLES);
    mixer
}

#[test]
fn a_big_cascade_over_the_music_does_not_clip() {
    let [(_, tune), ..] = &*LOOPS;
    let mut mixer = playing(tune.clone());
    let explosions = [Bomb, Prism, Blaster, Strike(Pairing::TwoPrisms)].repeat(5);
    for effect in (1..=10).map(Match).chain(explosions) {
        mixer.play(SOUNDS[&effect].as_slice().into());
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

#[test]
fn a_change_of_tune_keeps_the_power_steady() {
    // These two waves are unrelated, as two tunes are, so their powers add.
    let mut mixer = playing(vec![LEVEL]);
    mixer.set_music(vec![LEVEL, -LEVEL]);
    let level = f32::from(LEVEL) / FULL_SCALE;
    let output = pull(&mut mixer, 3 * SECOND);
    for part in output.chunks(100) {
        assert!((rms(part) / level - 1.0).abs() < 0.01, "a level of {}", rms(part));
    }
    assert!(output.ends_with(&[level, -level]));
}

#[test]
fn changes_in_mid_fade_make_no_step_and_end_on_the_last_tune() {
    let mut mixer = playing(vec![LEVEL]);
    let mut output = pull(&mut mixer, 1);
    for (level, wait) in [(-LEVEL, SECOND), (LEVEL, 0), (0, 1), (LEVEL, 500), (-LEVEL, 3 * SECOND)]
    {
        mixer.set_music(vec![level]);
        output.extend(pull(&mut mixer, wait));
    }
    assert!(peak(&differences(&output)) < 0.000_1);
    assert_eq!(output.last(), Some(&(f32::from(-LEVEL) / FULL_SCALE)));
}

#[test]
fn a_tune_that_was_left_while_muted_does_not_come_back() {
    let mut mixer = playing(vec![LEVEL]);
    mixer.set_volumes(0.0, 0.0);
    pull(&mut mixer, SECOND / 10);
    mixer.set_music(vec![-LEVEL]);
    mixer.set_volumes(0.0, 1.0);
    let output = pull(&mut mixer, 3 * SECOND);
    assert!(output.iter().all(|&sample| sample <= 0.0));
    assert_eq!(output.last(), Some(&(f32::from(-LEVEL) / FULL_SCALE)));
}

#[test]
fn a_change_to_no_music_fades_out() {
    let mut mixer = playing(vec![LEVEL]);
    mixer.set_music(Vec::new());
    let output = pull(&mut mixer, 3 * SECOND);
    assert!(output[0] > 0.2 && peak(&differences(&output)) < 0.000_1);
    assert_eq!(output.last(), Some(&0.0));
}
