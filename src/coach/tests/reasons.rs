//! Each reason is checked against what the rules then do.

use rayon::prelude::*;

use super::positions;
use crate::coach::{Advice, Fact, Power, Prospect, Recap, Sequel, facts_of, hopes, sure_chain};
use crate::rules::{Color, Game, Goal, Move, Outlook, Pairing, Phase, Piece};
use crate::test_positions::*;

#[test]
fn a_reason_names_what_the_move_does() {
    use Fact::*;
    let three = Clears { pieces: 3, color: Some(Color::Red), points: 30 };
    let frost =
        |places: &str| level(&format!("a8:R~ b8:R d8:R {places}"), 9, "frost = true, score = 9000");
    for (file, name, facts) in [
        (level("a8:R b8:R d8:R", 9, "score = 30"), "d8-c8", &[Wins, three][..]),
        (zen("c4:R- d4:W-"), "c4-d4", &[Combines(Pairing::Cross)]),
        (zen("b4:R c4:R e4:R f4:R d3:R"), "d3-d4", &[Makes(Power::Prism)]),
        (zen("d2:R d3:R e4:R f4:R c4:R"), "c4-d4", &[Makes(Power::Bomb)]),
        (zen("b4:R c4:R e4:R d3:R"), "d3-d4", &[Makes(Power::Blaster)]),
        (zen("a8:R* b8:R d8:R"), "d8-c8", &[Fires(Power::Bomb)]),
        (frost("h4:~"), "d8-c8", &[Serves { goal: Goal::Frost, work: 1 }, three]),
        (frost(""), "d8-c8", &[Finishes(Goal::Frost), three]),
        (zen("a8:R b8:R d8:R  b7:W c7:W c8:W"), "d8-c8", &[three, Chains { gems: 3 }]),
        (
            classic("b1:R c1:R e1:R d2:R"),
            "d2-d1",
            &[Clears { pieces: 4, color: Some(Color::Red), points: 40 }],
        ),
    ] {
        let told = facts_of(Outlook::of(&file.game()), swap(name));
        assert!(told.starts_with(facts), "{told:?}");
    }
}

fn is_true(fact: Fact, before: &Game, swap: Move) -> bool {
    let (mut game, mut swapped) = (before.clone(), before.clone());
    swapped.swap(swap);
    game.choose(swap).unwrap();
    let first = next_clear(&mut game);
    let made = *game.grid();
    while game.phase() != Phase::Match && game.step() {}
    let in_runs = game.grid().matched(game.colors()).len();
    game.settle();
    let cleared = first.damage.cleared;
    match fact {
        Fact::Wins => game.goals_met(),
        Fact::ClearsFloor => !game.offers().is_empty(),
        Fact::Combines(pairing) => {
            game.tally().feats.combinations[pairing as usize]
                > before.tally().feats.combinations[pairing as usize]
        }
        Fact::Makes(power) => Power::among(first.made, &made) == Some(power),
        Fact::Fires(power) => Power::among(cleared, swapped.grid()) == Some(power),
        Fact::Finishes(goal) => game.remaining(goal) == 0,
        Fact::Serves { goal, work } => game.work_left(goal) + work <= before.work_left(goal),
        Fact::Defuses { left } => {
            swapped.grid().fuses.iter().any(|it| it.left == left && cleared.contains(it.cell))
        }
        Fact::HaltsMoss => !first.damage.mown.is_empty(),
        Fact::Chains { gems } => in_runs >= gems,
        Fact::Clears { pieces, color, points } => {
            let is_of_it =
                |cell| color.is_none() || swapped.piece(cell).and_then(Piece::color) == color;
            (cleared.len(), first.points) == (pieces, points) && cleared.iter().all(is_of_it)
        }
    }
}

#[test]
fn every_fact_holds_whatever_falls() {
    positions().par_iter().for_each(|game| {
        for swap in Outlook::of(game).choices() {
            let facts = facts_of(Outlook::of(game), swap);
            assert!(!facts.is_empty());
            for (fact, seed) in
                facts.into_iter().flat_map(|fact| (0..12).map(move |seed| (fact, seed)))
            {
                assert!(
                    is_true(fact, &game.reseeded(seed), swap),
                    "{swap}: {fact:?}, seed {seed}, on\n{game}"
                );
            }
        }
    });
}

#[test]
fn every_hope_comes_true_about_as_often_with_other_gems() {
    positions().par_iter().step_by(9).for_each(|game| {
        let (outlook, swap) = (Outlook::of(game), game.legal_moves().last().unwrap());
        for hope in Advice::on(outlook, swap, game.legal_moves().next()).hopes {
            let again = hopes::means(outlook, &[hope.prospect], &[swap], 1)[0];
            let room = if hope.prospect.is_chance() { 0.15 } else { 0.35 * hope.own.max(1.0) };
            assert!((again - hope.own).abs() <= room, "{hope:?} against {again}");
        }
    });
}

#[test]
fn a_hope_names_what_the_move_sets_up_and_what_its_rival_spoils() {
    // The reds clear, and a white falls over the gap between four others.
    let game = zen("a8:W b8:W d8:W e8:W c4:W  c5:R c6:R d7:R  g1:R h1:R f2:R").game();
    let hopes = Advice::on(Outlook::of(&game), swap("d7-c7"), Some(swap("f2-f1"))).hopes;
    assert_eq!(hopes[0].prospect, Prospect::SetsUp(Power::Prism));
    assert!(hopes[0].own > 0.9 && hopes[0].rivals < Some(0.1), "{hopes:?}");
}

#[test]
fn a_sure_chain_is_traced_back_to_where_its_gems_stand() {
    let game = zen("b3:R c3:R d4:R  a7:W b7:W c8:W").game();
    let chain = sure_chain(Outlook::of(&game), swap("c7-c8"));
    assert_eq!(listed(chain), cells("b3 c3 d4"));
}

#[test]
fn a_sequel_does_what_it_is_said_to_unless_new_gems_make_a_chain() {
    let mut checked = 0;
    for game in positions().into_iter().filter(|game| game.run().is_none()) {
        let first = game.legal_moves().next().unwrap();
        let (mut blind, mut real) = (Outlook::of(&game).blind(), game.clone());
        let is_undisturbed = blind.play(first) == real.play(first);
        let Some(sequel) = Sequel::after(&blind).filter(|_| is_undisturbed) else { continue };
        let facts = facts_of(Outlook::of(&real), sequel.swap);
        assert!(real.is_legal(sequel.swap), "{} in\n{real}", sequel.swap);
        checked += usize::from(facts.contains(&sequel.fact));
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn a_recap_tells_what_the_move_really_does() {
    for game in positions() {
        let swap = game.legal_moves().next().unwrap();
        let (recap, mut after) = (Recap::of(&game, swap, None), game.clone());
        assert_eq!(after.play(swap), Ok(recap.points));
        assert_eq!(recap.progress == Some(Fact::Wins), after.goals_met());
        if let Some(Fact::Serves { goal, work }) = recap.progress {
            assert_eq!(game.work_left(goal) - work, after.work_left(goal));
        }
    }
}
