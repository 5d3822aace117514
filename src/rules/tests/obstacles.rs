//! The obstacles that act, and the finale, in the order of the manual.

use crate::rules::{Cells, Fuse, Phase};
use crate::test_positions::*;
use crate::{Bot, Game, GameFile, MoveError, Status};

/// `d8-c8` clears `a8..c8`, and `e1-f1` clears `f1..h1`.
const TWO_MOVES: &str = "a8:R b8:R d8:R e1:W g1:W h1:W";

/// A level that no single move wins. `keys` are lines of its file.
fn long_level(changes: &str, keys: &str, goals: &str) -> GameFile {
    let board = quiet_board(&format!("{TWO_MOVES} {changes}"));
    file(&format!("move_limit = 20\n{keys}\ngoals = {{ score = 99999, {goals} }}\n{board}"))
}

fn after(file: &GameFile, name: &str) -> Game {
    let mut game = file.game();
    game.play(swap(name)).unwrap();
    game
}

fn fuses(game: &Game) -> Vec<String> {
    game.grid().fuses.iter().map(|Fuse { cell, left }| format!("{cell} {left}")).collect()
}

#[test]
fn moss_grows_over_the_cell_that_it_showed_and_that_gem_does_not_score() {
    for seed in 0..20 {
        let file = long_level("f5:M", "", "").dealt_from(seed).unwrap();
        let sprout = file.game().threats().sprout;
        assert!(sprout.len() == 1 && listed(sprout).is_subset(&cells("e5 g5 f4 f6")));
        let game = after(&file, "d8-c8");
        assert_eq!((game.grid().moss, game.score()), (sprout | Cells::of(cell("f5")), 30));
    }
}

#[test]
fn a_clear_beside_moss_takes_it_scores_it_and_keeps_the_rest_from_growing() {
    let game = after(&long_level("a7:M~ f5:M", "", ""), "d8-c8");
    assert_eq!((listed(game.grid().moss), game.score()), (cells("f5"), 40));
    assert!(game.grid().frost.is_empty() && game.piece(cell("a7")).is_some());
}

#[test]
fn a_blast_clears_moss_and_pieces_fall_past_what_is_left() {
    let game = after(&long_level("a8:R- g8:M b6:M b5:W", "", ""), "d8-c8");
    assert_eq!([token(&game, "b6"), token(&game, "b7")], ["M", "W"]);
    assert_eq!(listed(game.grid().moss), cells("b6"));
}

#[test]
fn moss_takes_only_prey_and_waits_if_there_is_none() {
    let file = long_level("f5:M e5:S g5:B* f4:& f6:W!9", "", "");
    assert_eq!(file.game().threats().sprout, Cells::NONE);
    assert_eq!(listed(after(&file, "d8-c8").grid().moss), cells("f5"));
}

#[test]
fn moss_grows_elsewhere_if_something_else_has_fallen_on_its_sprout() {
    // As the bottom row clears, the stone in c4 lands on the sprout, and a gem lands in a5.
    let file = long_level("b5:M a5:S b4:# b6:# c4:S", "", "");
    assert_eq!(listed(file.game().threats().sprout), cells("c5"));
    assert_eq!(listed(after(&file, "d8-c8").grid().moss), cells("a5 b5"));
}

#[test]
fn a_fuse_rides_on_its_gem_through_a_swap_and_a_fall_and_counts_down() {
    let game = after(&long_level("c8:W!5 a3:W!9 h5:W!2", "", ""), "d8-c8");
    assert_eq!(fuses(&game), ["a4 8", "h5 1", "d8 4"]);
}

#[test]
fn a_fuse_at_zero_loses_the_level_but_not_if_the_move_clears_it_or_wins() {
    let game = after(&long_level("h5:W!1", "", ""), "d8-c8");
    assert_eq!((game.status(), listed(game.in_the_way())), (Status::Lost, cells("h5")));
    assert_eq!(after(&long_level("a8:R!1", "", ""), "d8-c8").status(), Status::Playing);
    assert_eq!(
        after(&level(&format!("{TWO_MOVES} h5:W!1"), 1, "score = 30"), "d8-c8").status(),
        Status::Won
    );
}

#[test]
fn a_revert_burns_no_fuse() {
    let mut game = long_level("h5:W!1", "", "").game();
    assert_eq!(game.play(swap("h5-h6")), Err(MoveError::Reverted));
    assert_eq!((fuses(&game), game.status()), (vec!["h5 1".into()], Status::Playing));
}

#[test]
fn a_shackle_shields_a_fuse_for_one_hit() {
    assert_eq!(fuses(&after(&long_level("a8:R!5&", "", ""), "d8-c8")), ["a8 4"]);
}

#[test]
fn an_owed_fuse_is_lit_once_there_is_room_for_it() {
    let lengths = |goal| {
        let game = after(&long_level("a8:R!5", "fuse_length = 7", goal), "d8-c8");
        Vec::from_iter(game.grid().fuses.iter().map(|fuse| fuse.left))
    };
    assert_eq!(
        (lengths("fuses = 2"), lengths("fuses = 1"), lengths("")),
        (vec![7], vec![], vec![])
    );
    assert_eq!(fuses(&after(&long_level("h5:W!5", "", "fuses = 9"), "d8-c8")), ["h5 4"]);
}

#[test]
fn a_shuffle_takes_each_fuse_along() {
    for seed in 0..20 {
        let game = level("d4:W!9 a1:R", 5, "score = 999").dealt_from(seed).unwrap().game();
        let fuse = game.grid().fuses.shortest().unwrap();
        assert_eq!((game.tally().shuffles, game.grid().token(fuse.cell)), (1, "W!9".into()));
    }
}

#[test]
fn a_belt_carries_each_piece_one_cell_and_brings_the_last_back_to_its_start() {
    let game = after(&long_level("e4:S>~ f4:W!9> g4:Rv g5:@v", "", ""), "d8-c8");
    assert_eq!(["e4", "f4", "g4", "g5"].map(|it| token(&game, it)), ["@>~", "S>", "W!8v", "Rv"]);
}

#[test]
fn a_loop_turns_and_its_run_starts_a_new_chain_that_saves_a_fuse() {
    let file = long_level("f4:R!1> g4:Wv g5:S< f5:S^  g2:R g3:R", "", "");
    let game = after(&file, "d8-c8");
    assert_eq!((game.score(), game.status(), game.tally().moves), (30 + 40, Status::Playing, 1));
}

#[test]
fn the_guardian_takes_a_hit_for_each_cell_that_is_touched_and_falls_at_the_last() {
    let hit = |keys, changes| after(&long_level(changes, keys, "guardian = true"), "d8-c8");
    assert_eq!(hit("guardian_hits = 9", "a6..b7:X").grid().guardian_hits, 7);
    assert_eq!(hit("guardian_hits = 9", "a8:R| a3..b4:X").grid().guardian_hits, 7);
    let (fallen, _) = first_step(&long_level("a6..b7:X", "guardian_hits = 2", ""), "d8-c8");
    assert_eq!((fallen.guardian(), fallen.scoring_due().points), (None, 70));
    assert_eq!(hit("guardian_hits = 2", "a6..b7:X").grid().occupied(), Cells::ALL);
}

#[test]
fn the_guardian_strikes_the_cells_that_it_marked_with_each_weapon() {
    for weapon in ["moss", "fuses", "shackles"] {
        let keys =
            format!("guardian_every = 2\nguardian_targets = 3\nguardian_weapon = '{weapon}'");
        let mut game = long_level("d4..e5:X", &keys, "").game();
        assert_eq!((game.guardian_strikes_in(), game.threats().targets), (Some(2), Cells::NONE));
        game.play(swap("d8-c8")).unwrap();
        let targets = game.threats().targets;
        game.play(swap("e1-f1")).unwrap();
        let grid = game.grid();
        let struck =
            [("moss", grid.moss), ("fuses", grid.fuses.cells()), ("shackles", grid.shackled)];
        assert!(
            struck
                .iter()
                .all(|&(it, cells)| cells == if it == weapon { targets } else { Cells::NONE })
        );
        assert_eq!((targets.len(), game.guardian_strikes_in()), (3, Some(2)));
    }
}

#[test]
fn the_obstacles_take_nothing_from_the_streams() {
    let depths = |changes| {
        let mut setup = long_level(changes, "guardian_every = 1", "").setup().clone();
        setup.script = None;
        let mut game = setup.start().unwrap();
        game.choose(swap("d8-c8")).unwrap();
        while game.phase() != Phase::Act {
            game.step();
        }
        let before = game.depths();
        assert!(!game.act().struck.is_empty());
        (before, game.depths())
    };
    let (before, after) = depths("f5:M f2..g3:X");
    assert_eq!(before, after);
}

#[test]
fn an_obstacle_that_cannot_work_is_refused_with_the_cause() {
    for (changes, keys, cause) in [
        ("f4:X", "", "the guardian at f4 must fill a square"),
        ("a1..b2:X f4..g5:X", "", "the guardian at a1 must fill a square"),
        ("f4:W>", "", "the conveyor at f4 joins no other"),
        ("e4:W> f4:R> f5:W^", "", "two conveyors lead into f4"),
        ("e4:W&> f4:R>", "", "the conveyor at e4 cannot carry"),
        ("f4:W!0", "", "the fuse at f4 needs a length from 1 to 30"),
        ("f4:W!99999999999", "", "the fuse at f4 needs a length"),
        ("f4:W*!5", "", "only a plain gem can have a fuse"),
        ("a2..h4:.!9", "", "over the limit of 16"),
        ("f4..g5:X", "guardian_every = 0", "`guardian_every` is 0; it must be 1 to 9"),
    ] {
        let text = format!("move_limit = 9\n{keys}\ngoals.score = 9\n{}", quiet_board(changes));
        let refusal = text.parse::<GameFile>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let in_zen = format!("mode = 'zen'\n{}", quiet_board("f4:W!5")).parse::<GameFile>();
    assert!(in_zen.unwrap_err().to_string().contains("`W!5` at f4, which zen mode lacks"));
}

#[test]
fn every_bot_that_looks_saves_a_fuse_on_its_last_move_before_a_richer_clear() {
    let game = long_level("a8:R!1 f2:W d1:W e1:B", "", "").game();
    for bot in [Bot::Greedy, Bot::Search, Bot::Expert] {
        assert_eq!(bot.choose(&game, 0), Some(swap("c8-d8")), "{bot:?}");
    }
}

#[test]
fn the_grand_finale_fires_the_specials_that_are_left_and_the_plain_one_does_not() {
    let won = |finale| {
        let board = quiet_board(&format!("{TWO_MOVES} f5:W*"));
        after(&file(&format!("move_limit = 1\n{finale}\ngoals.score = 30\n{board}")), "d8-c8")
    };
    let (plain, grand) = (won(""), won("finale = 'grand'"));
    assert_eq!((plain.score(), plain.grid().specials().len()), (30, 1));
    assert!(grand.score() >= 30 + 90 && grand.grid().specials().is_empty(), "{grand}");
}

#[test]
fn moves_that_name_a_released_level_keep_the_score_that_they_had() {
    const RELEASED_WIN: &str = "level = 2\nseed = 0\nmoves = ['c6-c7', 'c6-c7', 'c4-c5']";
    const RELEASED_SCORE: u64 = 10180;
    let released = file(RELEASED_WIN).game();
    assert_eq!((released.status(), released.score()), (Status::Won, RELEASED_SCORE));
    assert!(file(&format!("finale = 'grand'\n{RELEASED_WIN}")).game().score() > RELEASED_SCORE);
}
