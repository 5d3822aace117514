//! The order and the points of a step, over many real games.

use super::{LONGEST_TIMED_SECONDS, Step};
use crate::app::stages::Cleared;
use crate::rules::{Cells, Game, Mode, Move, Pairing, Phase};
use crate::test_positions::{cell, dealt, file, swap, zen};
use crate::{Bot, GameFile};

/// Plays `swap`, and gives each step with the points that the rules scored for it.
fn steps_of(game: &mut Game, swap: Move, against_the_clock: bool) -> Vec<(Step, u64)> {
    game.choose(swap).unwrap();
    let mut steps = Vec::new();
    loop {
        if game.phase() == Phase::Clear {
            let (before, mut blasts) = (game.clone(), Vec::new());
            let clearing = game.clear(|blast| blasts.push(blast));
            let step = Step::new(&Cleared { clearing, blasts, before }, against_the_clock);
            steps.push((step, game.scoring_due().points));
        }
        if !game.step() {
            return steps;
        }
    }
}

/// Zen, which is full of combinations, and levels with every blocker and a finale.
fn many_steps(against_the_clock: bool) -> Vec<(Step, u64)> {
    let levels =
        [2, 16, 28, 40, 52, 60, 72, 84, 96].map(|number| file(&format!("level = {number}")).game());
    let mut steps = Vec::new();
    for mut game in levels.into_iter().chain((0..4).map(|seed| dealt(Mode::Zen, seed).position())) {
        for _ in 0..100 {
            let Some(swap) = Bot::Greedy.choose(&game, 0) else { break };
            steps.extend(steps_of(&mut game, swap, against_the_clock));
        }
    }
    assert!(steps.iter().any(|(step, _)| step.before.finale_bonus().is_some()));
    assert!(steps.iter().any(|(step, _)| step.combination.is_some() && step.shots.len() > 3));
    steps
}

fn first_step(file: &GameFile, name: &str) -> Step {
    steps_of(&mut file.game(), swap(name), false).remove(0).0
}

#[test]
fn the_points_shown_add_up_to_the_points_scored() {
    for (step, scored) in many_steps(false) {
        assert_eq!(step.awards.iter().map(|it| it.points).sum::<u64>(), scored, "{}", step.before);
    }
}

#[test]
fn each_match_has_its_own_points_in_its_own_colour() {
    let step = first_step(&zen("c3:R d3:R e4:R e3:W f4:W g4:W a7:W b7:W c8:W"), "e4-e3");
    let awards = Vec::from_iter(step.awards.iter().map(|it| (it.points, it.color, it.place.x)));
    let [red, white] = [crate::Color::Red, crate::Color::White].map(Some);
    assert_eq!(awards, [(30, red, 3.0), (30, white, 5.0)]);
}

#[test]
fn a_special_fires_after_a_blast_has_reached_it_and_never_with_another() {
    for (step, _) in many_steps(false) {
        assert!(step.shots.is_sorted_by(|one, next| one.fires_at() + 0.02 < next.fires_at()));
        let opening = usize::from(step.combination.is_some());
        for (index, shot) in step.shots.iter().enumerate().skip(opening) {
            let origin = shot.blast.origin;
            let mut causes = step.shots[..index].iter().filter(|it| it.blast.area.contains(origin));
            let was_hit = causes.any(|cause| cause.reaches(origin) < shot.fires_at());
            assert!(was_hit || step.matched.contains(origin), "{origin} of\n{}", step.before);
        }
    }
}

#[test]
fn a_gem_breaks_when_the_first_blast_reaches_it() {
    for (step, _) in many_steps(false) {
        let pair = step.combination.map_or(Cells::NONE, |it| it.swap.cells());
        let firing: Cells = step.shots.iter().map(|it| it.blast.origin).collect();
        for cell in (step.damage.cleared - step.matched - firing - pair).iter() {
            let hits = step.shots.iter().filter(|it| it.blast.area.contains(cell));
            let Some(first) = hits.map(|it| it.reaches(cell)).reduce(f32::min) else { continue };
            assert!((step.breaks_at(cell) - first).abs() < 1e-4, "{cell} of\n{}", step.before);
        }
    }
    let row = first_step(&zen("c3:R- d3:R e4:R a7:W b7:W c8:W"), "e4-e3");
    assert!(["f3", "g3", "h3"].map(|name| row.breaks_at(cell(name))).is_sorted_by(|a, b| a < b));
}

#[test]
fn the_seven_combinations_are_told_apart_and_two_prisms_wind_up_longest() {
    let pairs = ["R- B|", "R- B*", "R* B*", "@ B", "@ B-", "@ B*", "@ @"];
    for (pair, pairing) in pairs.into_iter().zip(Pairing::ALL) {
        let (one, other) = pair.split_once(' ').unwrap();
        for name in ["d4-e4", "e4-d4"] {
            let step = first_step(&zen(&format!("d4:{one} e4:{other}")), name);
            assert_eq!(step.combination.unwrap().pairing, pairing, "{pair}, {name}");
            assert_eq!(step.shots[0].fires_at(), pairing.wind_up());
        }
        assert!(
            pairing == Pairing::TwoPrisms || 2.0 * pairing.wind_up() < Pairing::TwoPrisms.wind_up()
        );
    }
}

#[test]
fn against_the_clock_no_step_takes_over_half_a_second_to_break_its_gems() {
    let longest = |against_the_clock| {
        let steps = many_steps(against_the_clock);
        steps.iter().map(|(step, _)| step.last_break()).fold(0.0, f32::max)
    };
    assert!(longest(true) <= LONGEST_TIMED_SECONDS + 1e-4);
    assert!(longest(false) > 1.0);
}

#[test]
fn praise_begins_at_a_chain_of_three_and_only_rises() {
    let mut tiers = std::collections::BTreeMap::new();
    for (step, _) in many_steps(false) {
        tiers.extend(step.praise().map(|tier| (step.chain(), tier)));
    }
    assert_eq!(Vec::from_iter(tiers.into_iter().take(5)), [(3, 1), (4, 2), (5, 3), (6, 3), (7, 4)]);
}
