//! Hints, the first game's prompts and the best move.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::art::{Picture, Shape};
use crate::app::session::Suggestion;
use crate::app::tests::{PLAIN, Running};
use crate::app::view::tests::picture::place;

use crate::app::session::CoachEffort;
use crate::bots::Effort;
use crate::rules::Move;
use crate::store::Unranked;
use crate::test_positions::{classic, file, swap, zen};

impl Running {
    pub fn suggestion(&self) -> Option<Move> {
        self.resource::<Suggestion>().0
    }
}

#[test]
fn a_hint_marks_both_gems_of_a_legal_move_and_its_direction_for_free() {
    let mut game = Running::plain();
    game.press("OK");
    game.tap(KeyCode::KeyH);
    let hint = game.suggestion().unwrap();
    assert!(game.board().is_legal(hint));
    let (from, to, sprites) = (place(hint.from()), place(hint.to()), game.sprites());
    for (shape, at) in
        [(Shape::Selection, from), (Shape::Selection, to), (Shape::Arrow, from.midpoint(to))]
    {
        let shape = Picture::Shape(shape);
        assert!(sprites.iter().any(|it| it.picture == shape && it.place.distance(at) < 0.01));
    }
    assert_eq!(game.board().0, classic(PLAIN).game());
    assert!(game.session().save.unranked.is_empty());
    game.play(hint);
    assert_eq!(game.suggestion(), None);
}

#[test]
fn a_hint_comes_by_itself_only_with_the_setting() {
    let mut game = Running::plain();
    game.press("OK");
    game.wait(Duration::from_secs(60));
    assert_eq!(game.suggestion(), None);
    game.set(|settings| settings.idle_hint = true);
    game.wait(Duration::from_secs(60));
    assert!(game.suggestion().is_some());
}

#[test]
fn only_the_first_game_teaches() {
    let mut game = Running::on_title();
    game.press("Start");
    for prompt in ["Swap the two marked gems", "that is a chain", "Hint is free"] {
        game.assert_says(prompt);
        game.rush_random(1);
    }
    let mut game = game.relaunch();
    game.press("Start");
    assert_eq!(game.suggestion(), None);
    assert!(!game.words().contains("Swap"));
}

#[test]
fn the_best_move_comes_with_a_true_reason_and_unranks() {
    let mut game = Running::playing(&zen("b6:R c6:R e6:R f6:R d5:R a2:W b2:W c1:W"));
    game.app.insert_resource(CoachEffort(Effort::FULL));
    game.press_and_agree("Best move");
    assert_eq!(game.suggestion(), Some(swap("d5-d6")));
    game.assert_says("Best move: it makes a prism, and clears 5 red gems for 50 points.");
    assert_eq!(game.session().save.unranked, [Unranked::BestMove].into());
}

#[test]
fn a_hint_shows_the_lessons_move_and_leaves_the_lesson_on_screen() {
    let mut game = Running::playing(&file("level = 6"));
    game.press("Hint");
    assert_eq!(game.suggestion(), Some(swap("d4-d5")));
    game.assert_says("Five in a line make a prism.");
    game.press("Hint");
    assert_ne!(game.suggestion(), Some(swap("d4-d5")));
}
