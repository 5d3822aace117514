//! Worked cases for each level mechanic, in the order of the manual.

use crate::test_positions::*;
use crate::{GameFile, MoveError, Status};

/// A level that no single move wins. It keeps a spare move in its top-right corner.
fn long_level(changes: &str, goals: &str) -> GameFile {
    level(&format!("e1:W g1:W h1:W {changes}"), 20, &format!("score = 99999, {goals}"))
}

fn after(file: &GameFile, name: &str) -> crate::Game {
    let mut game = file.game();
    game.play(swap(name)).unwrap();
    game
}

#[test]
fn a_hole_breaks_a_run_and_cannot_be_swapped() {
    let mut game = long_level("a4:R b4:R c4:# d5:R c3:R", "").game();
    assert_eq!(game.play(swap("d5-d4")), Err(MoveError::Reverted));
    assert_eq!(game.play(swap("c3-c4")), Err(MoveError::Reverted));
}

#[test]
fn gems_fall_past_a_hole_and_a_blast_reaches_across_it() {
    let file = long_level("a5:R b5:R- d5:R  b4:# b3:W  f5:#", "");
    let (_, clearing) = first_step(&file, "d5-c5");
    assert_eq!(listed(clearing.damage.cleared), cells("a5..e5 g5 h5"));
    let game = after(&file, "d5-c5");
    assert_eq!([token(&game, "b4"), token(&game, "b5")], ["#", "W"]);
}

#[test]
fn frost_loses_one_layer_when_its_cell_clears_and_never_moves() {
    let file = long_level("a8:R~ b8:R= d8:R~ a7:~", "frost = true");
    let game = after(&file, "d8-c8");
    let layers = ["a8", "b8", "c8", "d8", "a7"].map(|name| game.grid().frost_layers(cell(name)));
    assert_eq!(layers, [0, 1, 0, 1, 1]);
}

#[test]
fn a_stone_takes_one_hit_a_step_from_neighbouring_clears() {
    // The whole stone in b7 has two cleared neighbours; the one in e6 only touches a corner.
    let file = long_level("a8:R b8:R d8:R c7:R c6:R  b7:S+ a7:S d5:S", "stones = true");
    let (game, _) = first_step(&file, "d8-c8");
    assert_eq!(["a7", "b7", "d5"].map(|name| token(&game, name)), ["_", "S", "S"]);
    assert_eq!(game.scoring_due().points, 60, "five gems and the broken stone");
}

#[test]
fn a_stone_falls_cannot_be_swapped_and_is_hit_by_a_blast() {
    let file = long_level("a8:R b8:R- d8:R  h8:S+ a5:S  b5:R c5:R a4:R", "stones = true");
    assert_eq!(file.game().play(swap("a4-a5")), Err(MoveError::Reverted));
    let (mut game, _) = first_step(&file, "d8-c8");
    game.fall();
    assert_eq!([token(&game, "h8"), token(&game, "a6")], ["S", "S"]);
}

#[test]
fn a_shackled_gem_stays_while_others_fall_past_it() {
    let file = long_level("a8:R b8:R d8:R  b7:W& b6:R", "chains = true");
    let (mut game, _) = first_step(&file, "d8-c8");
    game.fall();
    assert_eq!([token(&game, "b7"), token(&game, "b8")], ["W&", "R"]);
}

#[test]
fn a_shackled_gem_cannot_be_swapped() {
    let mut game = long_level("a8:R b8:R d8:R&", "chains = true").game();
    assert_eq!(game.play(swap("d8-c8")), Err(MoveError::Reverted));
}

#[test]
fn a_hit_frees_a_shackled_gem_and_does_no_more_to_it() {
    let file = long_level("a8:R-&~ b8:R d8:R", "chains = true, collect = { R = 10 }");
    let (game, clearing) = first_step(&file, "d8-c8");
    assert_eq!(token(&game, "a8"), "R-~");
    assert_eq!((listed(clearing.damage.cleared), game.scoring_due().points), (cells("b8 c8"), 20));
    assert_eq!(game.remaining(game.goals().next().unwrap()), 8);
}

#[test]
fn a_key_survives_a_blast_and_does_not_combine_with_a_prism() {
    let file = long_level("a5:R b5:R- d5:R  g5:K g4:@", "keys = 1");
    assert_eq!(file.game().play(swap("g4-g5")), Err(MoveError::Reverted));
    assert_eq!(token(&first_step(&file, "d5-c5").0, "g5"), "K");
}

#[test]
fn a_key_leaves_at_the_lowest_playable_cell_in_a_step_of_its_own() {
    let file = long_level("a7:R b7:R d7:R  b6:K b8:#", "keys = 1");
    let (mut game, _) = first_step(&file, "d7-c7");
    let clearing = next_clear(&mut game);
    assert_eq!((listed(clearing.damage.delivered), game.scoring_due().points), (cells("b7"), 20));
    assert_eq!(game.remaining(crate::rules::Goal::Keys(1)), 0);
}

#[test]
fn an_owed_key_enters_where_a_key_started_once_that_column_has_none() {
    let keys_after = |owed: u32| {
        let game = after(&long_level("a8:R b8:R d8:R  b7:K", &format!("keys = {owed}")), "d8-c8");
        game.grid().keys().iter().map(|key| key.column()).collect::<Vec<_>>()
    };
    assert_eq!(keys_after(1), [0u8; 0]);
    assert_eq!(keys_after(3), [1]);
}

#[test]
fn a_level_is_won_on_its_last_move_and_lost_when_a_goal_is_left() {
    let status = |goals| after(&level("a8:R~ b8:R d8:R", 1, goals), "d8-c8").status();
    assert_eq!(status("frost = true, collect = { R = 3 }, score = 30"), Status::Won);
    assert_eq!(status("frost = true, collect = { R = 4 }"), Status::Lost);
    assert_eq!(status("frost = true, score = 31"), Status::Lost);
}

#[test]
fn the_finale_fires_leftover_moves_three_at_a_time_for_250_each() {
    let (mut game, _) = first_step(&level("a8:R b8:R d8:R", 5, "score = 30"), "d8-c8");
    let mut bonuses = Vec::new();
    while game.moves_left() > Some(0) {
        let step = next_clear(&mut game);
        let plain = u64::from(step.damage.cleared.len() * 10 * game.chain());
        if game.chain() == 1 {
            assert!(step.damage.cleared.len() >= 8, "a blaster fires");
            bonuses.push(game.scoring_due().points - plain);
        }
    }
    game.settle();
    assert_eq!((bonuses, game.status()), (vec![750, 250], Status::Won));
}

#[test]
fn a_level_that_no_shuffle_can_free_is_lost() {
    // The one move takes the prism with it, and three cells in line have no room for another.
    let file = level("a1..h8:# a8:@ b8:R c8:B", 9, "score = 9999");
    let game = after(&file, "a8-b8");
    assert_eq!((game.status(), game.moves_left()), (Status::Lost, Some(8)));
}

#[test]
fn a_shuffle_leaves_stones_keys_shackles_and_frost_in_place() {
    let game = level("a1:S b2:K c3:R& d4:= e5:#", 9, "keys = 1").game();
    assert_eq!(game.tally().shuffles, 1);
    assert_eq!(["a1", "b2", "c3", "e5"].map(|name| token(&game, name)), ["S", "K", "R&", "#"]);
    assert_eq!(listed(game.grid().thick_frost), cells("d4"));
}

#[test]
fn stars_follow_the_score() {
    let file = file("move_limit = 5\nstars = [100, 200]\ngoals = { score = 10 }");
    let level = file.setup().level.as_ref().unwrap();
    assert_eq!([99, 100, 199, 200].map(|score| level.stars_for(score)), [1, 2, 2, 3]);
}
