//! The bots in an Ascent, and its balance. `docs/ascent.md` has the figures that take too long for a
//! test.

use crate::bots::{Batch, Report, measure_charms, percentile};
use crate::test_positions::{dealt, summit};
use crate::{Bot, Mode};

fn runs(bot: Bot, games: usize) -> Report {
    let opening = &dealt(Mode::Ascent, 0);
    Batch { opening, seed: 0, bot, games, move_cap: 0, until_stuck: false }.run(|_| {}).unwrap()
}

#[test]
fn random_play_ends_low_and_greedy_play_halfway_up() {
    let [random, greedy] = [Bot::Random, Bot::Greedy].map(|bot| runs(bot, 300));
    assert!((1..=4).contains(&percentile(&random.floors, 50)));
    assert!((6..=12).contains(&percentile(&greedy.floors, 50)));
    assert!(greedy.win_rate() < 0.05);
}

#[test]
fn every_bot_picks_a_charm_that_is_on_offer_without_seeing_the_future() {
    let timeline = summit().timeline().clone();
    for turn in timeline.turns().take(30) {
        let mut game = turn.before;
        game.play(turn.swap).unwrap();
        for bot in Bot::ALL {
            let charm = bot.choose_charm(&game, 0);
            assert_eq!(charm.is_some(), !game.offers().is_empty());
            assert!(charm.is_none_or(|it| game.offers().contains(&it)));
            assert_eq!(bot.choose_charm(&game.reseeded(99), 0), charm);
        }
    }
}

#[test]
fn each_offer_has_one_best_charm_of_three() {
    let reports = measure_charms(1, 0, |_| {}).unwrap();
    let offered: usize = reports.iter().map(|it| it.offered).sum();
    let best: f64 = reports.iter().map(|it| it.best * it.offered as f64).sum();
    assert!(offered > 15 && (3.0 * best).round() as usize == offered, "{reports:?}");
    assert!(reports.iter().map(|it| it.gain).sum::<f64>() > 0.0);
}
