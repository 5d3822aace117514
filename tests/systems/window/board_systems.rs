//! Each board system by itself, in a world that holds nothing but the board and the selection.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::PLAIN;
use crate::app::stages::{Board, Gesture, Selection};
use crate::app::stages::{clear, gravity, matching, refill, score, select, shuffle, swap};
use crate::rules::{Direction, Game, Phase};
use crate::tests::positions::{self, cell, cells, classic, listed, token};

struct Bench(World);

impl Bench {
    fn holding(game: Game) -> Self {
        let mut world = World::new();
        world.insert_resource(Board(game));
        world.init_resource::<Selection>();
        world.init_resource::<Messages<Gesture>>();
        Self(world)
    }

    /// The rules alone have taken `name` as far as `phase`.
    fn at(name: &str, phase: impl Fn(Phase) -> bool) -> Self {
        let mut game = classic(PLAIN).game();
        game.choose(positions::swap(name)).unwrap();
        while !phase(game.phase()) {
            assert!(game.step());
        }
        Self::holding(game)
    }

    fn run<M>(&mut self, system: impl IntoSystem<(), (), M>) -> &Game {
        self.0.run_system_once(system).unwrap();
        self.0.resource::<Board>()
    }

    fn gesture(&mut self, gesture: Gesture) -> Phase {
        self.0.resource_mut::<Messages<Gesture>>().clear();
        self.0.write_message(gesture);
        self.run(select::select).phase()
    }

    fn press(&mut self, name: &str) -> Phase {
        self.gesture(Gesture::Press(cell(name)))
    }

    fn selected(&self) -> Option<String> {
        self.0.resource::<Selection>().cell().map(|cell| cell.to_string())
    }
}

fn empty_cells(game: &Game) -> std::collections::BTreeSet<crate::Cell> {
    listed(!game.grid().occupied())
}

#[test]
fn selection_picks_a_gem_and_then_swaps_it_with_a_neighbour() {
    let mut bench = Bench::holding(classic(PLAIN).game());
    assert_eq!(bench.press("e4"), Phase::Select);
    assert_eq!(bench.selected().as_deref(), Some("e4"));
    assert_eq!(bench.press("e3"), Phase::Swap(positions::swap("e4-e3")));
    assert_eq!(bench.selected(), None);
}

#[test]
fn selection_moves_to_a_distant_or_diagonal_gem_and_drops_on_the_same_one() {
    let mut bench = Bench::holding(classic(PLAIN).game());
    for name in ["e4", "d3", "h3", "a4"] {
        assert_eq!(bench.press(name), Phase::Select);
        assert_eq!(bench.selected().as_deref(), Some(name));
    }
    bench.press("a4");
    assert_eq!(bench.selected(), None);
}

#[test]
fn selection_turns_a_pull_into_a_swap_unless_it_leaves_the_board() {
    let mut bench = Bench::holding(classic(PLAIN).game());
    bench.press("a1");
    assert_eq!(bench.gesture(Gesture::Pull(Direction::Left)), Phase::Select);
    bench.press("e4");
    assert_eq!(bench.gesture(Gesture::Pull(Direction::Up)), Phase::Swap(positions::swap("e4-e3")));
}

#[test]
fn swap_trades_two_gems_and_leads_to_a_match() {
    let displaced = token(&classic(PLAIN).game(), "e3");
    let mut bench = Bench::at("e4-e3", |phase| matches!(phase, Phase::Swap(_)));
    let game = bench.run(swap::swap);
    assert_eq!([token(game, "e3"), token(game, "e4")], ["R".into(), displaced]);
    assert_eq!(game.phase(), Phase::Match);
}

#[test]
fn a_useless_swap_leads_to_a_revert_that_restores_everything() {
    let before = classic(PLAIN).game();
    let mut bench = Bench::at("g6-h6", |phase| matches!(phase, Phase::Swap(_)));
    let game = bench.run(swap::swap);
    assert_eq!(game.phase(), Phase::Revert(positions::swap("g6-h6")));
    assert_eq!(token(game, "g6"), token(&before, "h6"));
    assert_eq!(bench.run(swap::revert), &before);
}

#[test]
fn match_detection_leads_to_a_clear_only_where_there_is_a_run() {
    let mut bench = Bench::at("e4-e3", |phase| phase == Phase::Match);
    assert_eq!(bench.run(matching::find_matches).phase(), Phase::Clear);

    let mut bench = Bench::at("e4-e3", |phase| phase == Phase::Score);
    bench.0.resource_mut::<Board>().0.step();
    assert_eq!(bench.run(matching::find_matches).phase(), Phase::Select);
}

#[test]
fn clearing_empties_the_run_and_scores_nothing_yet() {
    let mut bench = Bench::at("e4-e3", |phase| phase == Phase::Clear);
    let game = bench.run(clear::clear);
    assert_eq!((empty_cells(game), game.score()), (cells("c3..e3"), 0));
}

#[test]
fn gravity_drops_the_gems_above_in_order() {
    let before = classic(PLAIN).game();
    let mut bench = Bench::at("e4-e3", |phase| phase == Phase::Gravity);
    let game = bench.run(gravity::fall);
    assert_eq!(empty_cells(game), cells("c1..e1"));
    for (from, to) in [("c1", "c2"), ("c2", "c3"), ("e2", "e3"), ("b2", "b2"), ("d4", "d4")] {
        assert_eq!(token(game, to), token(&before, from), "{from} to {to}");
    }
}

#[test]
fn refill_fills_each_column_from_its_own_stream() {
    let script = classic(PLAIN).setup().script.clone().unwrap();
    let mut bench = Bench::at("e4-e3", |phase| phase == Phase::Refill);
    let game = bench.run(refill::refill);
    assert_eq!(empty_cells(game), cells(""));
    for top in cells("c1..e1") {
        assert_eq!(game.piece(top).unwrap().color(), Some(script[usize::from(top.column())][0]));
    }
}

#[test]
fn chain_scoring_multiplies_by_the_chain_and_advances_it() {
    let case = super::cases::named("classic-chain-of-three");
    let mut game = case.file.timeline().clone().seek(0);
    game.choose(case.file.moves()[0]).unwrap();
    for (chain, step) in (1..=3).zip(case.lines[1]["steps"].as_array().unwrap()) {
        while game.phase() != Phase::Score {
            assert!(game.step());
        }
        let (before, gems) = (game.score(), step["cleared"].as_array().unwrap().len() as u64);
        game = Bench::holding(game).run(score::add_points).clone();
        assert_eq!(game.score() - before, gems * 10 * u64::from(chain));
        assert_eq!(game.chain(), chain + 1);
    }
}

#[test]
fn the_shuffle_frees_a_dead_board() {
    let dead = classic("").timeline().position();
    assert_eq!(dead.phase(), Phase::Shuffle);
    let mut bench = Bench::holding(dead);
    let game = bench.run(shuffle::shuffle);
    assert_eq!((game.phase(), game.score(), game.has_run()), (Phase::Select, 0, false));
    assert_ne!(game.legal_moves().count(), 0);
}
