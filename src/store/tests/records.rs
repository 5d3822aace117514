//! Ranking, the Daily streak and the Journey's progress.

use jiff::civil::{Date, date};

use crate::rules::LevelNumber;
use crate::store::{GameId, LevelResult, Progress, Record, Records, Save, Unranked, daily_seed};
use crate::test_positions::{colors, dealt, file};
use crate::{Mode, solve};

const TODAY: Date = date(2027, 1, 2);

fn record(mode: Mode, score: u64, moves: u32) -> Record {
    let (id, colors, unranked) = (GameId::random(), colors(5), Default::default());
    let blank = Save::new(dealt(Mode::Classic, 0), []);
    Record { id, mode, colors, score, moves, unranked, ..Record::of(&blank, &blank.game(), TODAY) }
}

fn all(games: impl IntoIterator<Item = Record>) -> Records {
    let mut records = Records::default();
    games.into_iter().for_each(|game| records.add(game));
    records
}

fn top_scores(records: &Records, mode: Mode) -> Vec<u64> {
    records.top_ten(mode, colors(5), None).iter().map(|record| record.score).collect()
}

#[test]
fn a_table_holds_the_best_ten_of_one_mode_and_colour_count() {
    let others =
        [record(Mode::Zen, 999, 30), Record { colors: colors(4), ..record(Mode::Timed, 999, 9) }];
    let records = all((1..=12).map(|score| record(Mode::Timed, score, 9)).chain(others));
    assert_eq!(top_scores(&records, Mode::Timed), Vec::from_iter((3..=12).rev()));
}

#[test]
fn endless_games_rank_by_points_a_move_from_thirty_moves_up() {
    let games = [(9000, 300), (3000, 30), (8000, 29)];
    let records = all(games.map(|(score, moves)| record(Mode::Zen, score, moves)));
    assert_eq!(top_scores(&records, Mode::Zen), [3000, 9000]);
}

#[test]
fn an_unranked_game_is_kept_but_in_no_table() {
    let records = all([Record { unranked: [Unranked::Undo].into(), ..record(Mode::Timed, 50, 9) }]);
    assert_eq!((records.latest_first().len(), top_scores(&records, Mode::Timed).len()), (1, 0));
}

#[test]
fn the_streak_counts_back_from_today_or_yesterday() {
    let streak = |days: &[Date]| {
        let daily = |&day| Record { seed: daily_seed(day), ..record(Mode::Daily, 50, 30) };
        all(days.iter().map(daily)).daily_streak(TODAY)
    };
    let (yesterday, old_year) = (date(2027, 1, 1), date(2026, 12, 31));
    assert_eq!(daily_seed(old_year), 20261231);
    assert_eq!(streak(&[old_year, yesterday, TODAY]), 3);
    assert_eq!(streak(&[old_year, yesterday]), 2);
    assert_eq!(streak(&[old_year, TODAY]), 1);
    assert_eq!(streak(&[old_year]), 0);
}

fn result_of_win(unranked: &[Unranked]) -> Option<LevelResult> {
    let won = solve(&file("level = 1")).unwrap();
    LevelResult::of(&Save::new(won.timeline().clone(), unranked.iter().copied()), &won.game())
}

#[test]
fn a_win_opens_the_next_level_and_help_marks_its_stars() {
    let (own, helped) = (result_of_win(&[]).unwrap(), result_of_win(&[Unranked::Undo]).unwrap());
    assert!(own.stars > 0 && own.unassisted_stars == own.stars);
    assert_eq!((helped.stars, helped.unassisted_stars), (own.stars, 0));
    assert_eq!(result_of_win(&[Unranked::ChosenSeed]), Some(helped));

    let mut progress = Progress::default();
    progress.add(own);
    progress.add(helped);
    assert_eq!(progress.result(LevelNumber::FIRST), Some(own));
    assert_eq!(Some(progress.next_level()), LevelNumber::FIRST.next());
}

#[test]
fn a_locked_level_or_a_file_unlocks_nothing() {
    assert_eq!(result_of_win(&[Unranked::LockedLevel]), None);
    assert_eq!(result_of_win(&[Unranked::FromFile]), None);
}

#[test]
fn ascents_rank_by_floors_and_then_by_score() {
    let run = |(floors, score)| Record { floors, ..record(Mode::Ascent, score, 50) };
    let records = all([(7, 900), (9, 500), (7, 950)].map(run));
    assert_eq!(top_scores(&records, Mode::Ascent), [500, 950, 900]);
}

#[test]
fn a_daily_that_is_played_late_fills_its_day_and_mends_no_streak() {
    let daily = |day, late| Record {
        seed: daily_seed(date(2026, 12, day)),
        late,
        ..record(Mode::Daily, 10, 30)
    };
    let records = all([daily(1, false), daily(2, false), daily(4, false), daily(3, true)]);
    assert!(records.daily_of(date(2026, 12, 3)).is_some());
    assert_eq!((records.daily_streak(date(2026, 12, 4)), records.longest_streak()), (1, 2));
}

#[test]
fn a_days_first_try_stands_for_it_whatever_a_retry_or_a_file_scores() {
    let daily = |score, why: Option<Unranked>| Record {
        seed: daily_seed(TODAY),
        unranked: why.into_iter().collect(),
        ..record(Mode::Daily, score, 30)
    };
    let [first, retry, file] =
        [daily(10, None), daily(20, Some(Unranked::Retry)), daily(30, Some(Unranked::FromFile))];
    let shown =
        |games: &[&Record]| all(games.iter().copied().cloned()).daily_of(TODAY).map(|it| it.score);
    assert_eq!(
        [shown(&[&first, &retry, &file]), shown(&[&retry, &file]), shown(&[&file])],
        [Some(10), Some(20), None]
    );
}
