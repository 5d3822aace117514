//! The session refuses what may not be done, with no disabled button to shield it.

use crate::app::session::Suggestion;
use crate::app::session::requests::{LookBack, Redo, ShowWin, SkipFinale, StepBack, Suggest, Undo};
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running};
use crate::rules::Mode;
use crate::test_positions::{level, save_after, swap};

#[test]
fn undo_is_refused_against_the_clock_and_granted_without_one() {
    for (mode, moves_after) in [(Mode::Timed, 3), (Mode::Zen, 2)] {
        let mut game = Running::with_save(save_after(mode, 1, 3));
        game.trigger(Undo);
        game.settle();
        assert_eq!(
            (game.played().len(), game.board().tally().moves as usize),
            (moves_after, moves_after)
        );
        assert_eq!(game.session().save.unranked.is_empty(), mode == Mode::Timed);
    }
}

#[test]
fn an_undo_or_redo_with_nothing_to_do_does_not_cost_the_rank() {
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 0));
    game.trigger(Undo);
    game.trigger(Redo);
    game.settle();
    assert!(game.session().save.unranked.is_empty());
}

#[test]
fn a_won_level_cannot_be_taken_back_in_its_finale() {
    let mut game = Running::playing(&level(PLAIN, 12, "score = 30"));
    game.click_move(swap("e4-e3"));
    game.step_until(|game| game.board().goals_met());
    game.trigger(Undo);
    game.settle();
    assert_eq!((game.screen(), game.record().moves), (Screen::Results, 1));
}

#[test]
fn a_game_in_play_refuses_what_is_for_an_ended_or_a_watched_one() {
    let mut game = Running::playing(&level(PLAIN, 12, "score = 9000"));
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Clear);
    game.trigger(SkipFinale);
    game.trigger(ShowWin);
    game.trigger(LookBack::Watch);
    game.trigger(StepBack);
    game.step();
    assert_eq!(game.stage(), Stage::Clear);
    game.settle();
    assert_eq!(game.played(), [swap("e4-e3")]);
    assert!(game.offers("Board"));
}

#[test]
fn an_ended_game_refuses_help() {
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 3));
    game.finish();
    game.trigger(Undo);
    game.trigger(Suggest::BestMove);
    game.settle();
    assert_eq!((game.played().len(), game.resource::<Suggestion>().0), (3, None));
    assert!(game.storage().saves.is_empty() && game.session().save.unranked.is_empty());
}
