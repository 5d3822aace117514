//! The review, the practice that it leads to, and watching.

use bevy::prelude::*;

use crate::app::art::Picture;
use crate::app::session::{Annotations, Playback, Study};
use crate::app::state::Screen;
use crate::app::tests::{Running, millis};
use crate::coach::{Grade, Stamp};
use crate::rules::Mode;
use crate::store::{Save, Unranked};
use crate::test_positions::{level, save_after, swap};

impl Running {
    /// On the results of a level whose second and last move missed the win at `d8-c8`.
    pub fn miss_a_win(&mut self) {
        self.begin(
            level("a8:R~ b8:R d8:R  e1:W f1:W h1:W  e4:W f4:W h4:W", 2, "frost = true")
                .timeline()
                .clone(),
        );
        self.rush([swap("h1-g1"), swap("h4-g4")]);
    }

    fn reviewing(save: Save) -> Self {
        let mut game = Self::with_save(save);
        game.finish();
        game.press("Review");
        game
    }

    fn place(&self) -> Option<usize> {
        self.resource::<Study>().place
    }

    fn unknown_gems(&mut self) -> usize {
        self.sprites().iter().filter(|it| it.picture == Picture::Unknown).count()
    }
}

#[test]
fn a_review_shows_before_the_coach_is_done() {
    let mut game = Running::with_save(save_after(Mode::Zen, 4, 290));
    game.finish();
    game.click_button("Review");
    game.step_until(|game| game.screen() == Screen::Review);
    game.assert_says("I have looked at 0 of 290 moves");
    game.settle();
    let accuracy = game.resource::<Study>().review.accuracy();
    game.assert_says(&format!("\n{}%\n", accuracy.percent()));
    assert_eq!(game.storage().reviews.accuracy(game.record().id), Some(accuracy));
}

#[test]
fn the_timeline_is_clicked_and_stepped_and_the_board_follows() {
    let save = save_after(Mode::Zen, 4, 9);
    let positions = Vec::from_iter(save.timeline.turns().map(|turn| turn.before));
    let mut game = Running::reviewing(save);
    let area = game.widget("Timeline").area;
    game.click_at(Vec2::new(area.min.x + 0.75 * area.width(), area.center().y));
    game.settle();
    assert_eq!(game.place(), Some(6));
    game.tap(KeyCode::ArrowRight);
    game.pad(GamepadButton::RightTrigger);
    game.settle();
    game.press("Previous move");
    assert_eq!((game.place(), &game.board().0), (Some(7), &positions[7]));
    game.assert_picture_is_the_grid();
    game.assert_says("Move 8");
}

#[test]
fn the_better_move_is_played_out_as_far_as_is_certain_and_the_played_one_as_it_went() {
    let mut game = Running::on_title();
    game.miss_a_win();
    let (ended, record) = (game.session().save.game(), game.record());
    game.press("Review");
    game.press("Costliest move");
    [
        "Blunder",
        "You could have won on the spot. Your chance of winning fell from 100% to",
        "wins on the spot",
    ]
    .into_iter()
    .for_each(|it| game.assert_says(it));
    let grades = Vec::from_iter(game.resource::<Annotations>().0.iter().map(|it| it.stamp));
    assert_eq!(grades, [Some(Stamp::Graded(Grade::Blunder)), Some(Stamp::BEST)]);

    game.press("Show the better move");
    assert!(game.board().goals_met());
    assert_eq!((game.unknown_gems(), game.screen()), (3, Screen::Review));
    game.press("Show your move");
    assert_eq!((game.unknown_gems(), &game.board().0, game.screen()), (0, &ended, Screen::Review));
    assert_eq!(Vec::from_iter(game.storage().records.latest_first()), [&record]);
}

#[test]
fn the_move_that_the_better_one_sets_up_is_marked_after_it() {
    // The lower whites bring two reds down to the frost's row.
    let board = "b3:R c3:R e4:R~ d5:R  a7:W b7:W c8:W  f1:W g1:W h2:W";
    let mut game = Running::playing(&level(board, 2, "frost = true"));
    game.rush([swap("h2-h1")]);
    game.finish();
    ["Review", "Step through", "Show the better move"].into_iter().for_each(|it| game.press(it));
    assert_eq!(game.resource::<Annotations>().0[0].swap, swap("d5-d4"));
    game.assert_says("sets up the marked move, which wins on the spot.");
}

#[test]
fn try_from_here_marks_the_better_move_and_is_unranked() {
    let mut game = Running::on_title();
    game.miss_a_win();
    ["Review", "Costliest move", "Try from here"].into_iter().for_each(|label| game.press(label));
    assert_eq!((game.played(), game.suggestion()), (vec![swap("h1-g1")], Some(swap("c8-d8"))));
    game.assert_says("Best move: it wins on the spot");
    assert_eq!(game.session().save.unranked, [Unranked::SecondTry].into());
}

#[test]
fn a_clear_miss_comes_back_until_it_is_found() {
    let mut game = Running::on_title();
    game.miss_a_win();
    game.press("Review");
    let mut game = game.relaunch();
    ["Puzzles", "Practice"].into_iter().for_each(|label| game.press(label));
    let position = game.board().0.clone();
    game.play(swap("h4-g4"));
    game.assert_says("Not that one");
    assert_eq!(game.board().0, position);

    ["Show me", "All done", "Practice"].into_iter().for_each(|label| game.press(label));
    game.play(swap("d8-c8"));
    game.assert_says("You found it!");
    let mut game = game.relaunch();
    game.press("Puzzles");
    game.assert_says("Review a game, and its misses come here.");
    assert_eq!((game.storage().reviews.drills_found(), game.storage().saves.len()), (1, 0));
}

#[test]
fn a_game_that_is_taken_back_loses_its_review() {
    let mut game = Running::on_title();
    game.miss_a_win();
    ["Review", "Back"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.storage().reviews.drills_to_find(None).count(), 1);
    game.press_and_agree("Undo");
    assert_eq!(game.relaunch().storage().reviews, default());
}

#[test]
fn the_profile_charts_the_accuracy_of_reviewed_games() {
    let mut game = Running::reviewing(save_after(Mode::Daily, 4, 6));
    let accuracy = game.resource::<Study>().review.accuracy().percent();
    ["Back", "Main menu", "Profile", "Accuracy"].into_iter().for_each(|label| game.press(label));
    game.assert_says("Accuracy, in percent · 1 game");
    game.assert_says(&format!("\n{accuracy}\n"));
}

#[test]
fn a_watched_move_is_marked_and_told_first_and_the_end_hands_over() {
    let save = save_after(Mode::Zen, 4, 6);
    let turns = Vec::from_iter(save.timeline.turns());
    let mut game = Running::with_save(save);
    game.finish();
    ["More", "Watch", "Timeline"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.board().0, turns[3].before);
    assert_eq!(game.resource::<Annotations>().0[0].swap.cells(), turns[3].swap.cells());
    game.assert_says(&format!("scores {} points", turns[3].points));

    assert!(!game.offers("Now you try"));
    ["Speed", "Speed", "Play"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.resource::<Time<Virtual>>().relative_speed(), 4.0);
    for _ in 3..6 {
        game.wait(millis(720));
        game.settle();
    }
    game.press("Now you try");
    assert_eq!(game.board().0, turns[0].before);
    assert!(!game.app.world().contains_resource::<Playback>() && game.session().is_live());
}
