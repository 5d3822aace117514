//! The figures in `docs/performance.md` that need no window.
//!
//! `cargo bench --features measure [-- engine|coach|puzzles|saves|frames]`. The slow checks on the
//! coach run only when named: `-- regret` and `-- chances`.

mod array;
mod coach;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gemfall::{Bot, GameFile, measure};
use tempfile::TempDir;

const ARRAY_GAMES: u32 = 10_000;
const MOVES_A_GAME: u32 = 30;
const ROUNDS: u32 = 7;

fn main() {
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        ("engine", engine),
        ("coach", coach::speed),
        ("puzzles", puzzles),
        ("saves", saves),
        #[cfg(feature = "gui")]
        ("frames", frames),
    ];
    let slow: &[(&str, fn())] = &[("regret", coach::regret), ("chances", coach::chances)];
    let all = parts.iter().chain(slow.iter().filter(|_| only.is_some()));
    for (name, part) in all.filter(|(name, _)| only.as_deref().is_none_or(|it| it == *name)) {
        println!("\n{name}");
        part();
    }
}

fn row(name: &str, figure: String) {
    println!("  {name:<48}{figure}");
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

/// The quickest of a few runs, since other programs can only ever slow one down.
fn best_time<T>(mut work: impl FnMut() -> T) -> Duration {
    (0..ROUNDS).map(|_| time(&mut work)).min().unwrap()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.2?}, 99th percentile {p99:.2?}, longest {most:.2?}")
}

fn file(text: &str) -> GameFile {
    text.parse().unwrap()
}

/// `text`, with up to so many `moves` that `bot` makes.
fn played(text: &str, bot: Bot, moves: usize) -> GameFile {
    let mut game = file(text).game();
    let play = |_| {
        let swap = bot.choose(&game, 0)?;
        game.play(swap).unwrap();
        Some(swap.to_string())
    };
    file(&format!("{text}\nmoves = {:?}", Vec::from_iter((0..moves).map_while(play))))
}

fn moves_a_second(text: &str, bot: Bot, games: usize, threads: usize) -> f64 {
    let (file, mut moves) = (file(text), 0);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let time = time(|| moves = pool.install(|| measure::simulate(&file, bot, games, MOVES_A_GAME)));
    moves as f64 / time.as_secs_f64()
}

/// The total score of the array's games.
fn array_points() -> u64 {
    (0..ARRAY_GAMES).map(|seed| array::play(seed.into(), MOVES_A_GAME)).sum()
}

fn array_moves_a_second() -> f64 {
    f64::from(ARRAY_GAMES * MOVES_A_GAME) / time(array_points).as_secs_f64()
}

/// The two engines draw different gems, so only their mean scores can show that they do equal work.
fn compare_work() {
    let classic = file("");
    let play = |seed: u32| {
        let mut game = classic.dealt_from(seed.into()).unwrap().game();
        for _ in 0..MOVES_A_GAME {
            game.play(Bot::Random.choose(&game, seed.into()).unwrap()).unwrap();
        }
        game.score()
    };
    let [array, ours] = [array_points(), (0..ARRAY_GAMES).map(play).sum()]
        .map(|points| points as f64 / f64::from(ARRAY_GAMES * MOVES_A_GAME));
    row("points a move", format!("{ours:.1} in Classic, {array:.1} on the array"));
    assert!((array / ours - 1.0).abs() < 0.02, "the array does not play by Classic's rules");
}

fn engine() {
    compare_work();
    let entries: [(&str, fn() -> f64); 5] = [
        ("plain array, Classic", array_moves_a_second),
        ("Classic", || moves_a_second("", Bot::Random, 50_000, 1)),
        ("Classic, ten times the games", || moves_a_second("", Bot::Random, 500_000, 1)),
        ("Classic, two threads", || moves_a_second("", Bot::Random, 100_000, 2)),
        ("Zen", || moves_a_second("mode = 'zen'", Bot::Random, 50_000, 1)),
    ];
    // In turns, so that a busy spell on the machine meets them all.
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| entries.map(|(_, rate)| rate())));
    let best = |entry: usize| rounds.iter().map(|rates| rates[entry]).fold(0.0, f64::max);
    for (entry, (name, _)) in entries.into_iter().enumerate() {
        let (rate, ratio) = (best(entry), best(entry) / best(0));
        row(name, format!("{rate:>9.0} moves a second, {ratio:.1}× the array"));
    }
}

fn puzzles() {
    let shipped = (1..=100).map(|number| file(&format!("puzzle = {number}")));
    let solved = shipped.map(|puzzle| time(|| assert!(gemfall::solve(&puzzle).is_some())));
    row("solving a shipped puzzle", spread(solved.collect()));
    let days = (1..=12).flat_map(|month| (1..=5).map(move |day| 20_270_000 + 100 * month + day));
    row(
        "composing a day's puzzle, 60 days",
        spread(days.map(|day| time(|| measure::daily_puzzle(day))).collect()),
    );

    let levels = (1..=96).map(|number| file(&format!("level = {number}")));
    let deals = levels.flat_map(|level| {
        (0..50).map(move |seed| time(|| assert!(measure::prove_deal(&level, seed))))
    });
    row("a proven deal, 50 of each level", spread(deals.collect()));
    let rated = |text: String| time(|| measure::rate(&file(&text)));
    row(
        "the editor's rating of each level",
        spread((1..=96).map(|it| rated(format!("level = {it}"))).collect()),
    );
    row(
        "and of each puzzle",
        spread((1..=100).map(|it| rated(format!("puzzle = {it}"))).collect()),
    );
    let endless = "colors = 4\nmove_limit = 200\ngoals.score = 4000000000";
    row("and of a level that nothing wins in 200 moves", format!("{:.1?}", rated(endless.into())));
    let crowded = format!(
        "mode = 'puzzle'\nboard = '''\n{}'''",
        "RRBBRRBB\nBBRRBBRR\nGGYYGGYY\nYYGGYYGG\n".repeat(2)
    );
    row("and of a puzzle that is too large", format!("{:.1?}", rated(crowded)));
}

fn saves() {
    for moves in [30, 100_000] {
        let game = played("mode = 'zen'", Bot::Random, moves);
        let saving = best_time(|| measure::save(&game, TempDir::new().unwrap().path()));
        let folder = TempDir::new().unwrap();
        measure::save(&game, folder.path());
        assert_eq!(measure::resume(folder.path()), game.game());
        let resuming = best_time(|| measure::resume(folder.path()));
        row(
            &format!("{moves} moves"),
            format!("written in {saving:.2?}, resumed in {resuming:.2?}"),
        );
    }
}

#[cfg(feature = "gui")]
fn frames() {
    for (name, game) in [
        ("Classic", file("")),
        ("Zen, four colours", file("mode = 'zen'\ncolors = 4")),
        ("level 60", file("level = 60")),
        ("Zen, 100,000 moves in", played("mode = 'zen'", Bot::Random, 100_000)),
    ] {
        let frames = measure::time_frames(&game, 100, TempDir::new().unwrap().path());
        row(&format!("{name}: our systems"), spread(frames.iter().map(|it| it.ours).collect()));
        row("  with the engine's", spread(frames.iter().map(|it| it.whole).collect()));
    }
}
