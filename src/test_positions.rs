//! Short ways to write the positions that tests start from.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::rules::{Cell, Cells, Clearing, ColorCount, Game, Mode, Move, Phase, Setup, Timeline};
use crate::store::Save;
use crate::{Bot, GameFile};

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn swap(name: &str) -> Move {
    name.parse().unwrap()
}

/// Cells by name. `a1..c2` is a whole rectangle.
pub fn cells(names: &str) -> BTreeSet<Cell> {
    let rectangle = |name: &str| {
        let (first, last) = name.split_once("..").unwrap_or((name, name));
        let (first, last) = (cell(first), cell(last));
        Cells::ALL.iter().filter(move |it| {
            (first.column()..=last.column()).contains(&it.column())
                && (first.row()..=last.row()).contains(&it.row())
        })
    };
    names.split_whitespace().flat_map(rectangle).collect()
}

pub fn listed(cells: Cells) -> BTreeSet<Cell> {
    cells.iter().collect()
}

/// The keys of a quiet seven-colour board, with `changes` such as `c3:R d3..f3:~` made to it.
///
/// Its gems are a knight's move from their like, so they make no run and no move, and none is red
/// or white. A shackle or frost alone is added to the gem that is there.
pub fn quiet_board(changes: &str) -> String {
    const QUIET: [char; 5] = ['B', 'G', 'Y', 'P', 'O'];
    let quiet = |column: u8, row: u8| QUIET[usize::from(column + 2 * row) % QUIET.len()];
    let mut tokens: Vec<String> =
        Cells::ALL.iter().map(|cell| quiet(cell.column(), cell.row()).into()).collect();
    for (place, token) in changes.split_whitespace().map(|it| it.split_once(':').unwrap()) {
        for cell in cells(place) {
            if !token.starts_with(['&', '~', '=']) {
                tokens[cell.index()].clear();
            }
            tokens[cell.index()].push_str(token);
        }
    }
    let rows: Vec<_> = tokens.chunks(8).map(|row| row.join(" ")).collect();
    // The pattern goes on upward, so that refills seldom make a run of their own.
    let refill: Vec<String> =
        (0..8).map(|column| (0..40).rev().map(|row| quiet(column, row)).collect()).collect();
    format!("colors = 7\nboard = '''\n{}'''\nrefill = {refill:?}\n", rows.join("\n"))
}

pub fn file(text: &str) -> GameFile {
    text.parse().unwrap_or_else(|error| panic!("{error}, in:\n{text}"))
}

pub fn classic(changes: &str) -> GameFile {
    file(&quiet_board(changes))
}

pub fn zen(changes: &str) -> GameFile {
    file(&format!("mode = 'zen'\n{}", quiet_board(changes)))
}

/// It has six colours, so white is not free for the changes.
pub fn ascent(changes: &str) -> GameFile {
    file(&quiet_board(changes).replace("colors = 7", "mode = 'ascent'"))
}

/// A whole Ascent, to its summit.
pub fn summit() -> GameFile {
    file(include_str!("../tests/fixtures/ascent-summit.toml"))
}

/// The files are as format 1 wrote them. They must never be edited or regenerated.
pub fn format_1_folder() -> TempDir {
    let (folder, fixture) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"));
    // On a copy, since a reader that fails would move the fixtures aside.
    for part in ["", "games", "finished"] {
        fs::create_dir_all(folder.path().join(part)).unwrap();
        for file in
            fixture.join(part).read_dir().unwrap().flatten().filter(|it| it.path().is_file())
        {
            fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
        }
    }
    folder
}

/// `goals` is the inside of the goal table.
pub fn level(changes: &str, move_limit: u32, goals: &str) -> GameFile {
    file(&format!("move_limit = {move_limit}\ngoals = {{ {goals} }}\n{}", quiet_board(changes)))
}

/// A puzzle whose last `rows` these are. Each starts at column `a`, and the rest is empty.
pub fn puzzle_text(rows: &[&str]) -> String {
    let filled = |row: &&str| format!("{row}{}\n", " _".repeat(8 - row.split_whitespace().count()));
    let board: String = std::iter::repeat_n(&"", 8 - rows.len()).chain(rows).map(filled).collect();
    format!("mode = 'puzzle'\nboard = '''\n{board}'''\n")
}

pub fn puzzle(rows: &[&str]) -> GameFile {
    file(&puzzle_text(rows))
}

pub fn colors(count: i64) -> ColorCount {
    count.try_into().unwrap()
}

pub fn dealt(mode: Mode, seed: u64) -> Timeline {
    Timeline::new(Setup::new(mode, ColorCount::default(), seed)).unwrap()
}

/// `timeline`, once `bot` has made up to `moves` more moves, and the picks between them.
pub fn played_on(mut timeline: Timeline, bot: Bot, moves: usize) -> Timeline {
    let mut game = timeline.position();
    game.settle();
    for _ in 0..moves {
        if let Some(charm) = bot.choose_charm(&game, timeline.setup().seed) {
            timeline.record_pick(charm);
            game.pick(charm).unwrap();
        }
        let Some(swap) = bot.choose(&game, timeline.setup().seed) else { break };
        timeline.record(swap, &game);
        game.play(swap).unwrap();
    }
    timeline
}

/// A ranked game of `moves` random moves.
pub fn save_after(mode: Mode, seed: u64, moves: usize) -> Save {
    Save::new(played_on(dealt(mode, seed), Bot::Random, moves), [])
}

/// Plays `name` through its first clear, and stops before anything falls.
pub fn first_step(file: &GameFile, name: &str) -> (Game, Clearing) {
    let mut game = file.game();
    assert_eq!(game.tally().shuffles, 0, "the position has no move:\n{file}");
    game.choose(swap(name)).unwrap();
    let clearing = next_clear(&mut game);
    (game, clearing)
}

pub fn next_clear(game: &mut Game) -> Clearing {
    while game.phase() != Phase::Clear {
        assert!(game.step(), "nothing more clears on:\n{game}");
    }
    game.clear(|_| {})
}

pub fn token(game: &Game, name: &str) -> String {
    game.grid().token(cell(name))
}
