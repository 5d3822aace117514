//! The Daily's calendar, and its result to be shared.

use jiff::civil::date;

use crate::app::headless::Headless;
use crate::app::session::sharing::result_text;
use crate::app::state::{OperatingSystem, Screen};
use crate::app::tests::{Running, grouped};
use crate::app::text::Catalog;
use crate::awards::Medal;
use crate::rules::Mode;
use crate::store::{Language, Record, Unranked, daily_seed};
use crate::test_positions::save_after;

#[test]
fn the_calendar_and_the_panel_show_the_date_and_the_same_three_marks() {
    let mut game = Running::on_title();
    game.press("Daily");
    game.assert_says("9 March 2026");
    assert!(!game.offers("10 March 2026"));
    let on_calendar = game.words();
    game.press("Play");
    game.assert_says("9 March");
    for mark in game.session().medals.unwrap().0.map(grouped) {
        assert!(on_calendar.contains(&mark));
        game.assert_says(&mark);
    }
}

#[test]
fn a_past_day_earns_its_place_on_the_calendar_and_no_streak() {
    let mut game = Running::on_title();
    ["Daily", "8 March 2026", "Play"].into_iter().for_each(|label| game.press(label));
    game.rush_random(3);
    let mut game = game.relaunch();
    game.press("Continue");
    game.rush_random(27);
    game.assert_says("Outside the streak");
    let record = game.record();
    assert_eq!(
        (record.seed, record.is_ranked(), game.storage().daily_streak()),
        (20_260_308, true, 0)
    );

    ["Calendar", "8 March 2026"].into_iter().for_each(|label| game.press(label));
    game.assert_says(&format!("\n{}\n", grouped(record.score)));
    assert!(game.screen() == Screen::Calendar && game.offers("Copy result"));
}

#[test]
fn the_calendar_turns_to_the_new_day_at_midnight() {
    let mut game = Running::on_title();
    game.press("Daily");
    game.set_calendar(|| date(2026, 4, 1).at(0, 0, 0, 0));
    game.assert_says("1 April 2026");
    game.press("Play");
    assert_eq!(game.session().setup().seed, 20_260_401);
}

#[test]
fn a_copied_result_has_the_date_score_and_medal_and_a_square_for_each_move() {
    let save = save_after(Mode::Daily, daily_seed(Headless::TODAY), 30);
    let record = Record {
        score: 4820,
        medal: Some(Medal::Silver),
        ..Record::of(&save, &save.game(), date(2026, 4, 1))
    };
    let words = Catalog::new(Language::ENGLISH, OperatingSystem::Linux);
    let text = result_text(&record, &save.timeline, &words);
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[..2], ["Gemfall Daily 2026-03-09", "🥈 4,820 points · Silver medal"]);
    let squares = |line: &&str| line.chars().filter(|&it| "⬜🟨🟧🟥".contains(it)).count();
    assert_eq!(Vec::from_iter(lines[2..].iter().map(squares)), [10, 10, 10]);

    let retry = Record { unranked: [Unranked::Retry].into(), late: true, medal: None, ..record };
    let text = result_text(&retry, &save.timeline, &words);
    assert_eq!(text.lines().nth(1), Some("💎 4,820 points · Unranked · Played later"));
}
