//! Classic's rules on chosen boards, among them faults that other match-3 games have shipped.

use crate::rules::Scoring;
use crate::test_positions::*;
use crate::{Bot, Mode, Move, MoveError, Status};

#[test]
fn a_run_at_the_very_end_of_a_row_or_column_clears() {
    for (changes, name, run) in [
        ("e8:R g8:R h8:R", "e8-f8", "f8..h8"),
        ("h5:R h7:R h8:R", "h5-h6", "h6..h8"),
        ("a1:R b1:R d1:R", "d1-c1", "a1..c1"),
        ("a1:R a2:R a4:R", "a4-a3", "a1..a3"),
    ] {
        let (_, clearing) = first_step(&classic(changes), name);
        assert_eq!(listed(clearing.damage.cleared), cells(run));
    }
}

#[test]
fn runs_do_not_wrap_around_an_edge() {
    let mut game = classic("g3:R h3:R b4:R  a8:W b8:W d8:W").game();
    assert_eq!(game.play(swap("b4-a4")), Err(MoveError::Reverted));
}

#[test]
fn both_arms_of_an_l_clear_and_its_corner_counts_once() {
    let (game, clearing) = first_step(&classic("c3:R c4:R d5:R e5:R b5:R"), "b5-c5");
    assert_eq!(listed(clearing.damage.cleared), cells("c3..c5 d5 e5"));
    assert_eq!(game.scoring_due().points, 50);
    assert_eq!(token(&game, "c5"), "_", "Classic makes no special");
}

#[test]
fn a_match_in_the_top_row_is_refilled() {
    let file = classic("a1:R b1:R d1:R  a8:W b8:W d8:W");
    let mut game = file.game();
    assert_eq!(game.play(swap("d1-c1")), Ok(30));
    let script = file.setup().script.as_ref().unwrap();
    for (column, name) in ["a1", "b1", "c1"].into_iter().enumerate() {
        assert_eq!(token(&game, name), script[column][0].to_string());
    }
}

#[test]
fn nothing_matches_in_mid_air() {
    // The white in c2 falls three rows, and passes between two others on its way.
    let mut game = classic("c2:W b3:W d3:W  c5:R c6:R c8:R").game();
    assert_eq!(game.play(swap("c8-c7")), Ok(30));
}

#[test]
fn a_distant_or_diagonal_swap_is_no_move() {
    for to in ["c3", "d4", "e3", "c5", "h8"] {
        assert_eq!(Move::new(cell("c3"), cell(to)), None);
    }
    assert_eq!(Move::new(cell("h3"), cell("a4")), None);
}

#[test]
fn the_unmatched_partner_stays_where_it_was_swapped_to() {
    let mut game = classic("a1:R b1:R c2:R c1:W  a8:W b8:W d8:W").game();
    game.play(swap("c2-c1")).unwrap();
    assert_eq!(token(&game, "c2"), "W");
}

#[test]
fn each_step_of_a_chain_scores_one_more_multiple() {
    let (mut game, _) = first_step(&classic("a8:R b8:R d8:R  b7:W c7:W c8:W"), "d8-c8");
    assert_eq!((game.score(), game.scoring_due()), (0, Scoring { chain: 1, points: 30 }));
    let second = next_clear(&mut game);
    assert_eq!((game.score(), game.add_points()), (30, Scoring { chain: 2, points: 60 }));
    assert_eq!(listed(second.damage.cleared), cells("b8..d8"));
}

#[test]
fn the_daily_ends_after_thirty_moves_and_takes_no_more() {
    let timeline = played_on(dealt(Mode::Daily, 20261225), Bot::Random, 100);
    let mut game = timeline.position();
    assert_eq!((timeline.played().len(), game.status()), (30, Status::Finished));
    assert_eq!(timeline.setup().colors, colors(6));
    assert_eq!(game.legal_moves().count(), 0);
    assert_eq!(game.play(swap("a1-b1")), Err(MoveError::Over));
}

#[test]
fn a_cascade_under_way_at_the_end_counts_and_is_not_shuffled() {
    let file = classic("a8:R b8:R d8:R  b7:W c7:W c8:W");
    let (mut game, _) = first_step(&file, "d8-c8");
    game.finish();
    game.settle();
    assert_eq!((game.status(), game.tally().shuffles), (Status::Finished, 0));
    assert_eq!(game.score(), file.game().play(swap("d8-c8")).unwrap());
}
