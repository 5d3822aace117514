//! Streams, deals and shuffles are pinned for every release, and the streams are fair.

use crate::rules::{Cells, ColorCount, MAX_SEED, Phase, Streams};
use crate::test_positions::{classic, colors, dealt, played_on};
use crate::{Bot, Color, Mode};

fn stream(seed: u64, colors: ColorCount, column: u8) -> impl Iterator<Item = Color> {
    let mut streams = Streams::new(seed, colors, None);
    std::iter::repeat_with(move || streams.draw(column))
}

/// The expected colours come from the script in the fairness page, not from this code.
#[test]
fn streams_are_pinned() {
    let first = |seed, count, column| -> String {
        stream(seed, colors(count), column).take(24).map(|color| color.to_string()).collect()
    };
    assert_eq!(first(0, 5, 0), "GGRYGGPGYBGPYGPGYBYPBRPB");
    assert_eq!(first(7, 4, 3), "RGYGBYGGGRRYRYGYYBYRBBBB");
    assert_eq!(first(20261225, 6, 7), "GOPBGYRBGRPPYBBYOROPBPBO");
    assert_eq!(first(MAX_SEED, 7, 5), "YWPOPYWOYGORPPOYPYBWBYRG");
}

#[test]
fn deals_are_pinned() {
    let deal =
        |mode, seed| dealt(mode, seed).position().to_string().replace(' ', "").replace('\n', " ");
    assert_eq!(
        [deal(Mode::Classic, 0), deal(Mode::Daily, 20261225)],
        [
            "YPPRPPGR PBGYBRPY PBGRYYPY BRBGGRYP GRBRYGYG BBPPRBRB PRYGYPBG PYPBGRBY",
            "OGORORPO RGYPORRB RPGRYBRG POYBRYYG GBPRRPPO BGORBOGP YOBBPPOO RYORGGYP"
        ]
    );
}

#[test]
fn shuffles_are_pinned() {
    assert_eq!(
        classic("").game().to_string().replace(' ', "").replace('\n', " "),
        "GPPBGBGB GPYPOOBG OGOBGBGY OGOBYYOY PPGPBYPB BOOYPGYP PYBYGOBO OGPBYYOY"
    );
}

/// Long games pass through every kind of chance, the finale's too.
#[test]
fn whole_games_are_pinned() {
    let score = |timeline| played_on(timeline, Bot::Random, 2000).position().score();
    let level = crate::test_positions::file("move_limit = 30\ngoals = { score = 500 }");
    let scores =
        [dealt(Mode::Classic, 3), dealt(Mode::Zen, 3), level.timeline().clone()].map(score);
    assert_eq!(scores, [220_920, 293_520, 11_350]);
}

#[test]
fn a_column_gets_the_same_gems_whatever_the_player_does() {
    for bot in [Bot::Random, Bot::Greedy] {
        let mut game = dealt(Mode::Zen, 9).position();
        let mut fallen: [Vec<Color>; 8] = Default::default();
        while game.tally().moves < 100 {
            if game.phase() == Phase::Refill {
                let filled: Cells = game.refill();
                for cell in filled.bottom_up() {
                    fallen[usize::from(cell.column())].extend(game.piece(cell).unwrap().color());
                }
            } else if !game.step() {
                game.choose(bot.choose(&game, 0).unwrap()).unwrap();
            }
        }
        for (column, fallen) in (0..).zip(fallen) {
            assert!(fallen.len() > 20);
            assert_eq!(fallen, Vec::from_iter(stream(9, colors(5), column).take(fallen.len())));
        }
    }
}

const SAMPLES: usize = 50_000;

/// Pearson's test that all `kinds` of outcome are equally likely.
fn is_uniform(outcomes: impl Iterator<Item = usize>, kinds: usize) -> bool {
    /// A fair source passes with this many standard deviations to spare but once in 30,000.
    const DEVIATIONS: f64 = 4.0;
    let mut counts = vec![0.0; kinds];
    outcomes.take(SAMPLES).for_each(|outcome| counts[outcome] += 1.0);
    let expected = SAMPLES as f64 / kinds as f64;
    let chi_squared: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
    // The cube root of chi-squared over its degrees of freedom is close to normal.
    let freedom = (kinds - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    (chi_squared / freedom).cbrt() < 1.0 - variance + DEVIATIONS * variance.sqrt()
}

fn are_independent(one: impl Iterator<Item = Color>, other: impl Iterator<Item = Color>) -> bool {
    is_uniform(one.zip(other).map(|(one, other)| one.index() * 5 + other.index()), 25)
}

#[test]
fn the_fairness_checks_catch_a_rigged_stream() {
    let fair = || stream(0, colors(5), 0);
    let one_in_fifty_is_red =
        fair().enumerate().map(|(n, it)| if n % 50 == 0 { 0 } else { it.index() });
    assert!(!is_uniform(one_in_fifty_is_red, 5));
    assert!(!are_independent(fair(), fair()));
}

#[test]
fn every_colour_is_as_likely_as_any_other() {
    for colors in ColorCount::all() {
        let kinds = colors.colors().len();
        for column in 0..8 {
            assert!(is_uniform(stream(1, colors, column).map(Color::index), kinds));
            let first_gems = (0..).flat_map(|seed| stream(seed, colors, column).next());
            assert!(is_uniform(first_gems.map(Color::index), kinds));
        }
    }
}

#[test]
fn columns_are_independent_of_each_other_and_of_their_own_past() {
    let column = |column| stream(2, colors(5), column);
    for one in 0..8 {
        assert!(are_independent(column(one).step_by(2), column(one).skip(1).step_by(2)));
        for other in 0..one {
            assert!(are_independent(column(one), column(other)));
            assert!(are_independent(column(one).skip(1), column(other)));
        }
    }
}

#[test]
fn neighbouring_seeds_are_independent() {
    for seed in [0, 1, 20261225, MAX_SEED - 1] {
        for (one, other) in [(0, 0), (1, 0), (0, 1), (7, 7)] {
            assert!(are_independent(
                stream(seed, colors(5), one),
                stream(seed + 1, colors(5), other)
            ));
        }
    }
}
