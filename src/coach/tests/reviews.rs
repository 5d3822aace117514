//! The verdicts, and what a review makes of them.

use rayon::prelude::*;

use super::positions;
use crate::Bot;
use crate::bots::{Effort, expert_move};
use crate::coach::{Cost, Fact, Grade, Miss, Review, Verdict};
use crate::rules::{Game, Mode, Move, Outlook, Status, Timeline, Turn};
use crate::test_positions::*;

const SOME: Effort = Effort { work: Effort::FULL.work / 8, dice: 0 };

fn verdict(game: &Game, swap: Move, effort: Effort) -> Verdict {
    Verdict::of(Turn { before: game.clone(), swap, points: 0 }, effort).unwrap()
}

fn review(timeline: &Timeline) -> Review {
    let verdicts: Vec<_> = Vec::from_iter(timeline.turns())
        .into_par_iter()
        .filter_map(|it| Verdict::of(it, SOME))
        .collect();
    let mut review = Review::default();
    verdicts.into_iter().for_each(|verdict| review.add(verdict));
    review
}

#[test]
fn renaming_the_colours_changes_nothing() {
    for turn in played_on(dealt(Mode::Daily, 2), Bot::Random, 8).turns() {
        let board = turn.before.to_string();
        let renamed = board
            .chars()
            .map(|it| "RBGYPO".find(it).and_then(|at| "GORPBY".chars().nth(at)).unwrap_or(it));
        let [one, other] = [board.clone(), renamed.collect()].map(|board| {
            let verdict = verdict(
                &file(&format!("mode = 'daily'\nboard = '''{board}'''")).game(),
                turn.swap,
                SOME,
            );
            (verdict.best.advice.swap, verdict.grade, verdict.played.value.round())
        });
        assert_eq!(one, other);
    }
}

#[test]
fn no_move_is_valued_below_its_sure_points_nor_above_the_best() {
    positions().par_iter().step_by(5).for_each(|game| {
        let swap = game.legal_moves().next().unwrap();
        let Verdict { played, best, .. } = verdict(game, swap, Effort::SLIGHT);
        let sure = game.glance(swap).score - game.score();
        assert!(played.value >= sure as f64 - 1e-6 && played.points >= sure as f64, "{played:?}");
        assert!(best.value >= played.value && best.win_chance >= played.win_chance);
        assert_eq!(played.win_chance.is_some(), game.mode() == Mode::Journey);
    });
}

#[test]
fn the_coach_finds_no_fault_with_its_own_moves_even_by_other_dice() {
    let faults = positions().into_par_iter().step_by(7).filter_map(|game| {
        let own = expert_move(Outlook::of(&game), Effort { dice: 1, ..Effort::FULL }).unwrap();
        Some(verdict(&game, own, Effort::FULL))
            .filter(|it| it.grade.is_fault())
            .map(|it| (it.cost, it.played, it.best))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn with_too_little_work_to_tell_a_poor_move_is_given_the_benefit_of_the_doubt() {
    let turns = Vec::from_iter(played_on(dealt(Mode::Daily, 1), Bot::Random, 30).turns());
    let judged = |work| {
        Vec::from_iter(
            turns.iter().map(|it| verdict(&it.before, it.swap, Effort { work, dice: 0 })),
        )
    };
    let (hasty, careful) = (judged(1500), judged(SOME.work));
    let is_costly = |it: &Verdict| matches!(it.cost, Cost::Points(points) if points > 150.0);
    assert!(hasty.iter().filter(|it| is_costly(it) && it.grade == Grade::Good).count() >= 3);
    assert!(careful.iter().filter(|it| is_costly(it) && it.grade.is_fault()).count() >= 8);
}

#[test]
fn better_bots_get_higher_accuracy() {
    let accuracy = |bot| review(&played_on(dealt(Mode::Daily, 5), bot, 30)).accuracy();
    let [random, search] = [Bot::Random, Bot::Search].map(accuracy);
    assert!(
        random.percent() < 70 && search.percent() > random.percent() + 15,
        "{random:?} {search:?}"
    );
    assert_ne!(random.word(), search.word());
}

#[test]
fn missing_the_win_on_the_last_move_is_a_blunder_in_terms_of_the_chance() {
    let game = level("a8:R~ b8:R d8:R  a1:W b1:W d1:W", 1, "frost = true").game();
    let verdict = verdict(&game, swap("d1-c1"), SOME);
    assert_eq!((verdict.grade, verdict.best.advice.facts[0]), (Grade::Blunder, Fact::Wins));
    assert!(matches!(verdict.cost, Cost::Chance { from: 1.0, to } if to < 0.1));
    assert_eq!((verdict.miss(), &verdict.clear_answers[..]), (Miss::Win, &[swap("c8-d8")][..]));
}

#[test]
fn an_oversight_that_stays_for_seven_moves_is_counted_once() {
    // Two prisms would win at any time, and the last seven moves are all made far from them.
    let text = "move_limit = 7\ngoals.frost = true\nboard = '''\n";
    let board = format!("{}. . . . . . # #\n# # # # # # @ @~\n'''", ". . . . . . . .\n".repeat(6));
    let mut timeline = file(&format!("{text}{board}")).timeline().clone();
    let mut game = timeline.position();
    while let Some(swap) = game.legal_moves().find(|swap| swap.from().row() < 4) {
        timeline.record(swap, &game);
        game.play(swap).unwrap();
    }
    let review = review(&timeline);
    let counted =
        Vec::from_iter(review.verdicts.iter().map(|it| (it.grade.is_fault(), it.counted_at)));
    assert_eq!((counted.len(), review.costliest().len()), (7, 1), "{counted:?}");
    assert_eq!(review.costliest()[0].number(), 7);
}

#[test]
fn each_repeat_names_the_move_at_which_its_oversight_is_counted() {
    let review = review(&played_on(dealt(Mode::Daily, 20_261_201), Bot::Greedy, 30));
    let repeats =
        Vec::from_iter(review.verdicts.iter().filter_map(|it| Some((it, it.counted_at?))));
    assert!(repeats.len() >= 3);
    for (repeat, number) in repeats {
        let counted = &review.verdicts[number - 1];
        assert!(counted.is_counted_fault() && counted.grade >= repeat.grade);
        let columns = |it: &Verdict| it.best.advice.swap.cells().first().map(|cell| cell.column());
        assert_eq!(columns(counted), columns(repeat));
    }
}

#[test]
fn the_chance_of_winning_is_that_of_games_played_out() {
    let levels = [26, 33, 47, 60]
        .map(|it| played_on(file(&format!("level = {it}")).timeline().clone(), Bot::Greedy, 99));
    let verdicts = Vec::from_iter(levels.iter().flat_map(|level| review(level).verdicts));
    let error = |verdict: &Verdict| {
        let wins = |&seed: &u64| {
            let (mut game, mut next) =
                (verdict.before.reseeded(seed), Some(verdict.played.advice.swap));
            while let Some(swap) = next {
                game.play(swap).unwrap();
                next = Bot::Greedy.choose(&game, seed);
            }
            game.status() == Status::Won
        };
        verdict.played.win_chance.unwrap() - (0..200).filter(wins).count() as f64 / 200.0
    };
    let errors: Vec<_> = verdicts.par_iter().map(error).collect();
    let mean =
        |of: fn(f64) -> f64| errors.iter().copied().map(of).sum::<f64>() / errors.len() as f64;
    assert!(mean(|it| it).abs() < 0.02 && mean(f64::abs) < 0.06, "{errors:?}");
}

#[test]
fn a_lucky_refill_raises_the_points_but_not_the_expectation() {
    let plain = quiet_board("a1:R b1:R d1:R").split("refill").next().unwrap().to_owned();
    let judge = |gems: [&str; 3]| {
        let refill = [&gems[..], &[""; 5]].concat();
        review(file(&format!("{plain}refill = {refill:?}\nmoves = ['d1-c1']")).timeline())
    };
    let (dull, lucky) = (judge(["W", "R", "W"]), judge(["RRW", "RRR", "RRW"]));
    assert_eq!(dull.expected_points(), lucky.expected_points());
    assert!(dull.luck() < 0 && lucky.luck() > 100, "{} {}", dull.luck(), lucky.luck());
}
