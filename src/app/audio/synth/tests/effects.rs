//! The effects: their edges, lengths, levels and pitches.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::measures::*;
use crate::app::audio::synth::Effect::{self, *};
use crate::app::audio::synth::samples_in;
use crate::rules::Pairing;

pub static SOUNDS: LazyLock<HashMap<Effect, Vec<f32>>> =
    LazyLock::new(|| Effect::all().map(|effect| (effect, effect.render())).collect());

fn sound(effect: Effect) -> &'static [f32] {
    &SOUNDS[&effect]
}

fn pairings() -> Vec<Pairing> {
    let pairing = |effect| if let Strike(pairing) = effect { Some(pairing) } else { None };
    Effect::all().filter_map(pairing).collect()
}

fn opening_pitch(effect: Effect) -> Option<u8> {
    strongest_semitone(&sound(effect)[..SECOND / 10])
}

fn rises<T: PartialOrd>(values: impl Iterator<Item = T>) -> bool {
    Vec::from_iter(values).is_sorted_by(|earlier, later| earlier < later)
}

#[test]
fn all_the_effects_differ_and_last_about_a_minute_together() {
    let bits = |samples: &Vec<f32>| Vec::from_iter(samples.iter().map(|sample| sample.to_bits()));
    let distinct: HashSet<Vec<u32>> = SOUNDS.values().map(bits).collect();
    assert_eq!(distinct.len(), Effect::all().count());
    assert!(SOUNDS.values().map(Vec::len).sum::<usize>() < 72 * SECOND);
}

#[test]
fn effects_are_audible_unclipped_and_click_free() {
    for (effect, samples) in &*SOUNDS {
        assert!(samples.iter().all(|sample| sample.is_finite()), "{effect:?}");
        assert!(rms(samples) > 0.01, "{effect:?} is silent");
        assert!(peak(samples) < 0.85, "{effect:?} is too loud");
        assert!(peak(&samples[..4]) < 0.002, "{effect:?} starts abruptly");
        assert!(peak(&samples[samples.len() - 4..]) < 0.001, "{effect:?} ends abruptly");
    }
}

#[test]
fn constant_effects_are_brief_and_under_half_as_loud_as_a_match() {
    let limit = peak(sound(Match(1))) / 2.0;
    let in_play = [Select, Swap, Land, Spark, Collect(0), FinaleShot, Conveyor];
    for effect in in_play.into_iter().chain([Click, Count, Footstep, Paint]) {
        assert!(peak(sound(effect)) < limit, "{effect:?} is too loud");
        assert!(sound(effect).len() < SECOND / 3, "{effect:?} is too long");
    }
}

#[test]
fn matches_and_collected_gems_climb_a_pentatonic_scale() {
    let matches: Vec<u8> = (1..=10).map(Match).filter_map(opening_pitch).collect();
    assert_eq!(matches, [12, 14, 16, 19, 21, 24, 26, 28, 31, 33]);
    let collected: Vec<u8> = (0..=7).map(Collect).filter_map(opening_pitch).collect();
    assert_eq!(collected, [19, 21, 24, 26, 28, 31, 33, 36]);
}

#[test]
fn numbers_out_of_range_use_the_nearest_end() {
    let check = |effect: fn(u8) -> Effect, first, last| {
        assert!(effect(0).render() == sound(effect(first)), "{:?}", effect(0));
        assert!(effect(u8::MAX).render() == sound(effect(last)), "{:?}", effect(u8::MAX));
    };
    check(Match, 1, 10);
    check(Praise, 1, 5);
    check(Collect, 0, 7);
    check(Star, 1, 3);
    check(Countdown, 1, 10);
}

#[test]
fn charges_end_on_time_and_at_their_loudest() {
    let charges = pairings().into_iter().map(|pairing| (Charge(pairing), pairing.wind_up()));
    for (effect, seconds) in charges.chain([(Spark, 0.12)]) {
        let samples = sound(effect);
        assert_eq!(samples.len(), samples_in(seconds), "{effect:?}");
        assert!(rises(samples.chunks_exact(samples.len() / 3).map(rms)), "{effect:?} sags");
        let ending = &samples[samples.len() - samples_in(0.04)..];
        assert!(peak(ending) > 0.85 * peak(samples), "{effect:?} peaks early");
    }
}

#[test]
fn specials_and_pairings_strike_at_once() {
    for effect in pairings().into_iter().map(Strike).chain([Blaster, Bomb, Prism]) {
        let samples = sound(effect);
        assert!(peak(&samples[..samples_in(0.015)]) > 0.6 * peak(samples), "{effect:?}");
    }
}

#[test]
fn every_pairing_has_its_own_strike_and_outdoes_a_single_special() {
    let pairings = pairings();
    assert_eq!(pairings.len(), 7);
    for (&one, &other) in pairs(&pairings) {
        assert!(likeness(sound(Strike(one)), sound(Strike(other))) < 0.7, "{one:?}, {other:?}");
    }
    for (pairing, single) in [
        (Pairing::Cross, Blaster),
        (Pairing::WideCross, Bomb),
        (Pairing::TwoBombs, Bomb),
        (Pairing::PrismGem, Prism),
        (Pairing::PrismBlaster, Prism),
        (Pairing::PrismBomb, Bomb),
    ] {
        assert!(energy(sound(Strike(pairing))) > energy(sound(single)), "{pairing:?}");
    }
}

#[test]
fn two_prisms_are_the_biggest_sound() {
    let loudest_second = |samples: &[f32]| samples.chunks(SECOND).map(energy).fold(0.0, f32::max);
    let biggest = sound(Strike(Pairing::TwoPrisms));
    for effect in Effect::all().filter(|&effect| effect != Strike(Pairing::TwoPrisms)) {
        assert!(peak(sound(effect)) < peak(biggest), "{effect:?}");
        assert!(1.5 * loudest_second(sound(effect)) < loudest_second(biggest), "{effect:?}");
    }
}

#[test]
fn a_fuse_blows_harder_than_a_bomb() {
    assert!(energy(sound(FuseBlows)) > 1.5 * energy(sound(Bomb)));
}

#[test]
fn each_tier_of_praise_is_longer_and_stronger() {
    let tiers = || (1..=5).map(Praise).map(sound);
    assert!(rises(tiers().map(<[f32]>::len)) && rises(tiers().map(energy)));
}

#[test]
fn stars_rise_through_a_major_chord() {
    let ringing_pitch = |star| strongest_semitone(&sound(Star(star))[SECOND / 10..]);
    assert_eq!(Vec::from_iter((1..=3).filter_map(ringing_pitch)), [12, 16, 19]);
}

#[test]
fn the_countdown_grows_louder_and_higher() {
    assert!(rises((1..=10).rev().map(Countdown).map(sound).map(energy)));
    assert!(opening_pitch(Countdown(1)) > opening_pitch(Countdown(10)));
}

#[test]
fn the_journey_ends_with_the_menus_theme() {
    let eighths = sound(JourneyEnd).chunks(samples_in(0.17)).take(16);
    let heard: Vec<u8> = eighths.filter_map(strongest_semitone).collect();
    assert_eq!(heard, [16, 16, 16, 19, 21, 21, 19, 19, 16, 16, 16, 16, 14, 14, 12, 12]);
}
