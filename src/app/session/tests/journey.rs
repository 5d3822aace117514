//! Levels in the window: the map, a win, a loss and what each offers.

use crate::app::session::Playback;
use crate::app::session::requests::{PlayAgain, ShowWin};
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::Running;
use crate::bots::{find_win, prove_deal};
use crate::opening::Again;
use crate::rules::{LevelNumber, Move, Status};
use crate::store::Save;
use crate::test_positions::{file, level, played_on, swap};
use crate::{Bot, GameFile};

fn number(number: i64) -> LevelNumber {
    number.try_into().unwrap()
}

impl Running {
    pub(super) fn on_first_level() -> Self {
        let mut game = Self::on_title();
        game.press("Journey");
        game.press("Level 1");
        game
    }

    /// A move that neither wins nor loses.
    pub(super) fn harmless_move(&self) -> Move {
        let is_harmless = |&swap: &Move| {
            let mut after = self.board().0.clone();
            after.play(swap).is_ok() && after.status() == Status::Playing
        };
        self.board().legal_moves().find(is_harmless).unwrap()
    }

    pub(super) fn winning_moves(&self) -> Vec<Move> {
        find_win(self.board()).unwrap()
    }

    fn ending(&self) -> Status {
        self.session().outcome.as_ref().unwrap().game.status()
    }

    /// On the results of a proven deal that was played at random.
    fn after_a_loss() -> Self {
        let deal = prove_deal(file("level = 56").setup()).unwrap().timeline;
        let game = Self::with_save(Save::new(played_on(deal, Bot::Random, 200), []));
        assert_eq!((game.screen(), game.ending()), (Screen::Results, Status::Lost));
        game
    }
}

#[test]
fn a_win_is_kept_and_the_map_opens_at_the_next_level() {
    let mut game = Running::on_first_level();
    game.rush(game.winning_moves());
    assert_eq!((game.screen(), game.ending()), (Screen::Results, Status::Won));

    let mut game = game.relaunch();
    let result = game.storage().progress.result(number(1)).unwrap();
    assert!(result.stars > 0 && result.unassisted_stars == result.stars);
    game.press("Journey");
    assert_eq!(game.focused(), "Level 2");
    game.press("Level 3");
    assert_eq!(game.screen(), Screen::Journey, "level 3 is still locked");
    game.press("Level 2");
    game.press("Play");
    assert_eq!(game.session().level().unwrap().number, Some(number(2)));
}

#[test]
fn stars_won_with_undo_are_marked() {
    let mut game = Running::on_first_level();
    let win = game.winning_moves();
    game.rush([game.harmless_move()]);
    game.press_and_agree("Undo");
    game.rush(win);
    game.assert_says("Won with help");
    assert_eq!(game.storage().progress.result(number(1)).unwrap().unassisted_stars, 0);
}

#[test]
fn skipping_the_finale_costs_no_points() {
    let level: GameFile = level(crate::app::tests::PLAIN, 12, "score = 30");
    let mut expected = level.game();
    expected.play(swap("e4-e3")).unwrap();
    let mut game = Running::playing(&level);
    game.click_move(swap("e4-e3"));
    game.step_until(|game| game.board().tally().finale_moves > 0 && game.stage() == Stage::Refill);
    game.click_button("Skip");
    game.steps(2);
    assert_eq!(game.stage(), Stage::Over);
    game.settle();
    assert_eq!((game.ending(), game.record().score), (Status::Won, expected.score()));
}

#[test]
fn after_a_loss_the_same_gems_come_again() {
    let mut game = Running::after_a_loss();
    let setup = game.session().setup().clone();
    game.press("More");
    game.press("Same gems");
    assert_eq!((game.session().setup(), game.played()), (&setup, vec![]));
}

#[test]
fn after_a_loss_new_gems_are_another_deal_that_can_be_won() {
    let mut game = Running::after_a_loss();
    let lost = game.session().setup().clone();
    game.press("Try again");
    assert_ne!(game.session().setup().seed, lost.seed);
    assert_eq!(game.session().setup().level, lost.level);
    assert!(find_win(game.board()).is_some());
}

#[test]
fn after_a_loss_show_me_plays_the_win_and_earns_nothing() {
    let mut game = Running::after_a_loss();
    game.press("Show me");
    game.set_frame_length(crate::app::tests::millis(250));
    game.step_to(Stage::Over);
    game.settle();
    assert_eq!(game.board().status(), Status::Won);
    game.assert_picture_is_the_grid();
    assert_eq!(game.storage().progress.total_stars(), 0);
}

const NEW_GEMS: PlayAgain = PlayAgain(Again::NewGems);

/// The requests fall in one frame, before any work for the first can arrive.
fn after_a_loss_and(requests: impl FnOnce(&mut Running)) -> Running {
    let mut game = Running::after_a_loss();
    requests(&mut game);
    game.settle();
    game
}

#[test]
fn new_gems_right_after_show_me_give_a_game_that_can_be_played() {
    let mut game = after_a_loss_and(|game| {
        game.trigger(ShowWin);
        game.trigger(NEW_GEMS);
    });
    assert!(game.session().is_live());
    assert!(!game.app.world().contains_resource::<Playback>());
    assert!(game.offers("Board"));
}

#[test]
fn show_me_right_after_new_gems_plays_the_win_and_leads_back_to_the_results() {
    let mut game = after_a_loss_and(|game| {
        game.trigger(NEW_GEMS);
        game.trigger(ShowWin);
    });
    assert!(game.app.world().contains_resource::<Playback>());
    game.press("Close");
    assert!(game.offers("Show me"));
}

#[test]
fn leaving_the_results_calls_off_what_was_asked_for_there() {
    for shows_win in [false, true] {
        let game = after_a_loss_and(|game| {
            if shows_win {
                game.trigger(ShowWin)
            } else {
                game.trigger(NEW_GEMS)
            }
            game.app.insert_resource(bevy::prelude::NextState::Pending(Screen::Journey));
        });
        assert_eq!(game.screen(), Screen::Journey, "with Show me: {shows_win}");
    }
}
