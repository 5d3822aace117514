//! The panel, the bar and the goal card, in the middle of a move.

use bevy::prelude::*;

use crate::Bot;
use crate::app::art::{Art, Mood, Picture, Scenery};
use crate::app::screens::GoalCard;
use crate::app::session::{Begin, CurrentScenery};
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running, grouped};
use crate::app::ui::Gauge;
use crate::rules::Mode;
use crate::store::Save;
use crate::test_positions::{cell, dealt, file, level, played_on, save_after, swap, zen};

impl Running {
    /// Each figure out of `among` that is shown, in turn, until the game is still.
    fn figures_shown(&mut self, among: std::ops::RangeInclusive<u64>) -> Vec<u64> {
        let mut shown = Vec::new();
        self.step();
        self.step_until(|game| {
            let mut texts = game.app.world_mut().query::<&Text>();
            let figures = texts.iter(game.app.world()).filter_map(|it| it.0.parse().ok());
            shown.extend(figures.filter(|figure| among.contains(figure)));
            game.can_sleep()
        });
        shown.dedup();
        shown
    }

    fn gauge(&mut self) -> Gauge {
        *self.app.world_mut().query::<&Gauge>().single(self.app.world()).unwrap()
    }

    fn mood(&mut self) -> Mood {
        let mut all = self.app.world_mut().query::<&Art>();
        let moods = all.iter(self.app.world()).filter_map(|art| match art.picture {
            Picture::Portrait(mood) => Some(mood),
            _ => None,
        });
        moods.max().unwrap()
    }

    fn has_goal_card(&mut self) -> bool {
        self.app.world_mut().query::<&GoalCard>().iter(self.app.world()).count() > 0
    }
}

#[test]
fn the_score_counts_up_and_its_caption_stays() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Clear);
    game.assert_says("+30");
    game.assert_says("Score\n");
    let counted = game.figures_shown(2..=30);
    assert!(counted.len() > 4 && counted.is_sorted() && counted.ends_with(&[30]), "{counted:?}");
}

#[test]
fn a_goal_drops_by_one_as_each_gem_lands_on_it() {
    let mut game = Running::playing(&level(PLAIN, 200, "collect = { R = 100 }"));
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Refill);
    assert_eq!(game.figures_shown(90..=100), [100, 99, 98, 97]);
}

#[test]
fn an_undo_in_mid_flight_leaves_the_panel_right() {
    let mut game = Running::playing(&level(PLAIN, 200, "collect = { R = 100 }"));
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Refill);
    game.trigger(crate::app::session::requests::Undo);
    assert_eq!(game.figures_shown(1..=150), [100]);
}

#[test]
fn a_level_opens_with_its_goals_and_a_click_puts_them_away_and_still_counts() {
    let mut game = Running::on_title();
    let open = |game: &mut Running| {
        game.trigger(Begin(Save::new(
            level(PLAIN, 9, "collect = { R = 100 }").timeline().clone(),
            [],
        )));
        game.steps(25);
    };
    open(&mut game);
    game.assert_says("in 9 moves");
    game.click(cell("e4"));
    game.steps(3);
    assert_eq!((game.has_goal_card(), game.selected()), (false, Some(cell("e4"))));

    open(&mut game);
    assert!(game.has_goal_card());
    game.steps(100);
    assert!(!game.has_goal_card());
}

#[test]
fn a_full_bar_is_a_new_stage_in_a_new_world_and_undo_goes_back() {
    let scored = |moves| played_on(dealt(Mode::Classic, 1), Bot::Greedy, moves);
    let crossing = (1..).find(|&moves| scored(moves).position().score() >= 1000).unwrap();
    let mut game = Running::with_save(Save::new(scored(crossing - 1), []));
    assert_eq!(game.resource::<CurrentScenery>().0, Scenery::Meadow);
    assert_eq!(game.gauge().share, game.board().score() as f32 / 1000.0);

    game.click_move(scored(crossing).played()[crossing - 1]);
    game.step_until(|game| game.board().score() >= 1000 && game.stage() == Stage::Select);
    assert!(!game.words().contains("Stage 2"), "the move has had no time to be seen");
    game.step_until(|game| game.resource::<CurrentScenery>().0 == Scenery::Glacier);
    game.assert_says("Aurora Glacier");
    game.settle();
    game.assert_says("Stage 2");
    assert_eq!(game.gauge().share, (game.board().score() - 1000) as f32 / 1500.0);
    game.press("Undo");
    if game.offers("Cancel") {
        game.press("Undo");
    }
    assert_eq!(game.resource::<CurrentScenery>().0, Scenery::Meadow);
}

#[test]
fn a_combination_is_named_and_amazes_the_traveller_for_a_while() {
    let mut game = Running::playing(&zen("d4:R- e4:B| a7:W b7:W c8:W"));
    assert_eq!(game.mood(), Mood::Calm);
    game.click_move(swap("d4-e4"));
    game.step_to(Stage::Clear);
    game.step();
    game.assert_says("Crossfire!");
    assert_eq!(game.mood(), Mood::Amazed);
    game.settle();
    assert_eq!(game.mood(), Mood::Calm);
}

#[test]
fn the_traveller_takes_no_joy_in_a_losing_move() {
    let mut game = Running::playing(&level("d4:R- e4:B| a7:W b7:W c8:W", 1, "score = 90000"));
    game.click_move(swap("d4-e4"));
    game.step_to(Stage::Over);
    game.step();
    assert_eq!(game.mood(), Mood::Wistful);
}

#[test]
fn the_bars_words_give_way_to_the_warning_of_the_last_moves() {
    let level = file("level = 20").timeline().clone();
    let two_stars = grouped(level.setup().level.as_ref().unwrap().stars.unwrap().two);
    for (start, moves, words) in [(dealt(Mode::Daily, 1), 26, " to "), (level, 19, &two_stars)] {
        let is_shown = |game: &mut Running| {
            let mut texts = game.app.world_mut().query::<(&Text, &InheritedVisibility)>();
            let mut texts = texts.iter(game.app.world());
            texts.find(|(it, _)| it.contains(words)).unwrap().1.get()
        };
        let mut game = Running::with_save(Save::new(played_on(start, Bot::Random, moves), []));
        let next = Bot::Random.choose(game.board(), 0).unwrap();
        game.click_move(next);
        game.step_to(Stage::Swap);
        game.step_to(Stage::Select);
        game.step();
        game.assert_says("3 moves left!");
        assert!(!is_shown(&mut game), "{words}");
        game.settle();
        assert!(is_shown(&mut game), "{words}");
    }
}

#[test]
fn the_last_moves_are_warned_of_after_a_move_and_not_after_a_refused_one() {
    let mut game = Running::playing(&level(PLAIN, 4, "collect = { R = 100 }"));
    for (name, warns) in [("g6-h6", false), ("e4-e3", true), ("g6-h6", false)] {
        game.click_move(swap(name));
        game.step_to(Stage::Swap);
        game.step_to(Stage::Select);
        assert_eq!(game.words().contains("3 moves left!"), warns, "{name}");
        game.settle();
    }
    assert_eq!(game.mood(), Mood::Worried);
}

#[test]
fn an_endless_game_is_ended_with_one_click_beside_the_board() {
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 3));
    game.press("End game");
    assert_eq!(game.screen(), Screen::Results);
    game.begin(save_after(Mode::Daily, 1, 3).timeline);
    assert!(!game.offers("End game"));
}

#[test]
fn the_time_drains_from_the_bar_and_the_last_ten_seconds_are_counted_down() {
    let mut game = Running::with_save(save_after(Mode::Timed, 1, 1));
    game.let_the_clock_run(std::time::Duration::from_secs(45));
    let half = game.gauge();
    assert!((0.45..=0.5).contains(&half.share), "{}", half.share);
    while game.session().seconds_left() > Some(9) {
        game.wait(std::time::Duration::from_secs(1));
    }
    assert_ne!(game.gauge().color, half.color);
    assert!(game.words().lines().any(|line| line == "9"));
}

#[test]
fn a_tool_tells_what_it_is_under_the_pointer_or_the_focus() {
    let mut game = Running::plain();
    let middle = game.widget("Hint").area.center();
    game.point(middle);
    game.settle();
    game.assert_says("Hint (H)");
    game.hover(cell("a1"));
    game.settle();
    assert!(!game.words().contains("Hint (H)"));
    game.tap(KeyCode::Tab);
    game.assert_says("Hint (H)");
}
