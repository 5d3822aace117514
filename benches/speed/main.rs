//! The figures in `docs/performance.md` that need no window.
//!
//! `cargo bench --features measure [-- engine|coach|saves|frames]`

mod array;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gemfall::{Bot, GameFile, measure};
use tempfile::TempDir;

const MOVES_A_GAME: u32 = 30;

fn main() {
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        ("engine", engine),
        ("coach", coach),
        ("saves", saves),
        #[cfg(feature = "gui")]
        ("frames", frames),
    ];
    for (name, part) in
        parts.iter().filter(|(name, _)| only.as_deref().is_none_or(|it| it == *name))
    {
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
    (0..5).map(|_| time(&mut work)).min().unwrap()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.2?}, 99th percentile {p99:.2?}, longest {most:.2?}")
}

fn file(text: &str) -> GameFile {
    text.parse().unwrap()
}

/// `text`, with the moves that the random bot makes.
fn played(text: &str, moves: usize) -> GameFile {
    let mut game = file(text).game();
    let play = |_| {
        let swap = Bot::Random.choose(&game, 0).unwrap();
        game.play(swap).unwrap();
        swap.to_string()
    };
    file(&format!("{text}\nmoves = {:?}", Vec::from_iter((0..moves).map(play))))
}

fn moves_a_second(text: &str, bot: Bot, games: usize, threads: usize) -> f64 {
    let (file, pool) =
        (file(text), rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let mut moves = 0;
    let time =
        best_time(|| moves = pool.install(|| measure::simulate(&file, bot, games, MOVES_A_GAME)));
    moves as f64 / time.as_secs_f64()
}

fn engine() {
    const ARRAY_GAMES: u32 = 1000;
    let time = best_time(|| {
        (0..ARRAY_GAMES).map(|seed| array::play(seed.into(), MOVES_A_GAME)).sum::<u64>()
    });
    let baseline = f64::from(ARRAY_GAMES * MOVES_A_GAME) / time.as_secs_f64();
    row("plain array, Classic", format!("{baseline:>9.0} moves a second"));
    for (name, text, games, threads) in [
        ("Classic", "", 50_000, 1),
        ("Classic, ten times the games", "", 500_000, 1),
        ("Classic, two threads", "", 100_000, 2),
        ("Zen", "mode = 'zen'", 50_000, 1),
    ] {
        let rate = moves_a_second(text, Bot::Random, games, threads);
        row(name, format!("{rate:>9.0} moves a second, {:.1}× the array", rate / baseline));
    }
}

fn coach() {
    let rate = moves_a_second("mode = 'daily'", Bot::Search, 10, 1);
    row("search on Daily rules, a move", format!("{:.2?}", Duration::from_secs(1).div_f64(rate)));
    let daily = played("mode = 'daily'", 30);
    row("review of 30 moves", format!("{:.2?}", best_time(|| measure::review(&daily))));

    let levels = (1..=60).map(|number| file(&format!("level = {number}")));
    let deals = levels.flat_map(|level| {
        (0..50).map(move |seed| time(|| assert!(measure::prove_deal(&level, seed))))
    });
    row("a proven deal, 50 of each level", spread(deals.collect()));
}

fn saves() {
    for moves in [30, 100_000] {
        let game = played("mode = 'zen'", moves);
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
        ("Zen, 100,000 moves in", played("mode = 'zen'", 100_000)),
    ] {
        let frames = measure::time_frames(&game, 100, TempDir::new().unwrap().path());
        row(&format!("{name}: our systems"), spread(frames.iter().map(|it| it.ours).collect()));
        row("  with the engine's", spread(frames.iter().map(|it| it.whole).collect()));
    }
}
