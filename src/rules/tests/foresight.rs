//! The short ways of looking ahead agree with the steps themselves.

use crate::Bot;
use crate::rules::{Game, Mode, Outlook, Phase};
use crate::test_positions::*;

fn positions() -> impl Iterator<Item = Game> {
    let levels = (1..=96).map(|number| file(&format!("level = {number}")).timeline().clone());
    let puzzles = (71..=90).map(|number| file(&format!("puzzle = {number}")).timeline().clone());
    let others = [Mode::Classic, Mode::Zen, Mode::Ascent].map(|mode| dealt(mode, 3));
    let games = levels.chain(puzzles).chain(others).map(|it| played_on(it, Bot::Random, 25));
    games.flat_map(|game| Vec::from_iter(game.turns().map(|turn| turn.before)))
}

#[test]
fn a_glance_sees_what_the_first_step_does() {
    for game in positions() {
        for swap in Outlook::of(&game).choices() {
            let (glance, (mut after, clearing)) = (game.glance(swap), game.first_clear(swap));
            if !after.grid().keys().is_empty() {
                after.fall();
            }
            after.add_points();
            assert_eq!(
                (glance.grid, glance.cleared, glance.score),
                (*after.grid(), clearing.damage.cleared, after.score())
            );
            assert!(game.goals().all(|goal| glance.work_left(goal) == after.work_left(goal)));
        }
    }
}

#[test]
fn a_packed_grid_unpacks_whole() {
    for game in positions() {
        assert_eq!(game.grid().with_pieces(game.grid().packed()), *game.grid());
    }
}

#[test]
fn a_blind_move_takes_no_new_gem_and_stops_after_two_steps() {
    // The reds go, then the whites, and then the yellows would.
    let game = classic("a8:R b8:R d8:R  b7:W c7:W c8:W  c6:Y d7:Y e8:Y").game();
    let mut blind = Outlook::of(&game).blind();
    blind.play(swap("d8-c8")).unwrap();
    assert_eq!((blind.tally().feats.longest_chain, blind.phase()), (2, Phase::Select));
    assert_eq!(u64::from(blind.grid().empty().len()), blind.tally().feats.gems);
    assert!(blind.has_run() && blind.legal_moves().next().is_none());
}
