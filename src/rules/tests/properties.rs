//! What holds on every board, checked over seeded games against the plain scanner.

use std::collections::BTreeSet;

use super::scanner::PlainBoard;
use crate::files::levels;
use crate::rules::{Cells, ColorCount, LevelNumber, Phase, Setup};
use crate::test_positions::{colors, file, listed, quiet_board};
use crate::{Bot, Cell, Game, Mode, Move, MoveError, Piece};

/// Both endless modes at every colour count, and every level.
fn setups() -> impl Iterator<Item = Setup> {
    let endless = [Mode::Classic, Mode::Zen]
        .into_iter()
        .flat_map(|mode| ColorCount::all().map(move |colors| Setup::new(mode, colors, 0)));
    endless.chain(LevelNumber::all().map(|number| levels::setup(number).unwrap()))
}

/// Plays random games, and shows `check` the game before every step and at every rest.
fn watch_games(seeds: u64, mut check: impl FnMut(&Game)) {
    for setup in setups() {
        for seed in 0..if setup.level.is_some() { 2 } else { seeds } {
            let mut game = setup.start_with_seed(seed).unwrap();
            for _ in 0..40 {
                check(&game);
                while game.step() {
                    check(&game);
                }
                let Some(swap) = Bot::Random.choose(&game, seed) else { break };
                game.choose(swap).unwrap();
            }
        }
    }
}

fn assert_playable(game: &Game) {
    let plain = PlainBoard::of(game);
    assert_eq!(game.grid().occupied(), !game.grid().closed(), "a cell is empty:\n{game}");
    assert_eq!(plain.runs(), BTreeSet::new(), "\n{game}");
    let legal: BTreeSet<_> = game.legal_moves().map(|swap| swap.to_string()).collect();
    assert_eq!(legal, plain.legal_moves(), "\n{game}");
    assert!(!legal.is_empty(), "there is no move:\n{game}");
}

#[test]
fn a_deal_is_full_with_no_run_and_a_move() {
    for setup in setups() {
        for seed in 0..if setup.level.is_some() { 10 } else { 200 } {
            assert_playable(&setup.start_with_seed(seed).unwrap());
        }
    }
}

#[test]
fn a_settled_board_is_full_with_no_run_and_a_move() {
    let mut rests = 0;
    watch_games(10, |game| {
        if game.phase() == Phase::Select {
            assert_playable(game);
            rests += 1;
        }
    });
    assert!(rests > 5000);
}

#[test]
fn a_step_clears_the_runs_and_scores_each_cell_once() {
    watch_games(20, |game| {
        if game.phase() != Phase::Clear || game.goals_met() {
            return;
        }
        let mut after = game.clone();
        let clearing = after.clear(|_| {});
        let (cleared, runs) = (listed(clearing.damage.cleared), PlainBoard::of(game).runs());
        if game.mode() == Mode::Classic {
            assert_eq!(cleared, runs, "\n{game}");
        } else if !clearing.matched.is_empty() {
            assert_eq!(listed(clearing.matched), runs, "\n{game}");
            assert!(runs.is_subset(&listed(clearing.damage.cleared | clearing.damage.unshackled)));
        }
        assert_eq!(after.add_points().points, cleared.len() as u64 * 10 * u64::from(game.chain()));
    });
}

#[test]
fn every_special_that_clears_fires_exactly_once() {
    let mut fired = 0;
    watch_games(60, |game| {
        let mut origins = Vec::new();
        if game.phase() != Phase::Clear {
            return;
        }
        let clearing = game.clone().clear(|blast| origins.push(blast.origin));
        // A combination's pair fires as one, and is checked by itself.
        if !clearing.matched.is_empty() {
            let live = game.grid().specials() - game.grid().shackled;
            origins.sort();
            assert_eq!(
                origins,
                Vec::from_iter((live & clearing.damage.cleared).iter()),
                "\n{game}"
            );
            fired += origins.len();
        }
    });
    assert!(fired > 1000);
}

#[test]
fn pieces_fall_straight_down_in_order_and_leave_no_gap() {
    watch_games(10, |game| {
        if game.phase() != Phase::Gravity {
            return;
        }
        let mut fallen = game.clone();
        fallen.fall();
        for column in 0..8 {
            assert_eq!(PlainBoard::of(&fallen).stack(column), PlainBoard::of(game).stack(column));
            let open = Cells::column(column as u8) - game.grid().fixed();
            let filled: Vec<_> = open.iter().map(|cell| fallen.piece(cell).is_some()).collect();
            assert!(filled.is_sorted(), "a piece hangs in the air:\n{fallen}");
        }
        assert_eq!(fallen.grid().shackled, game.grid().shackled);
    });
}

#[test]
fn a_revert_changes_nothing() {
    watch_games(2, |game| {
        if game.phase() != Phase::Select {
            return;
        }
        let rightward = |from: Cell| Move::new(from, Cell::new(from.column() + 1, from.row())?);
        for swap in Cells::ALL.iter().filter_map(rightward).filter(|&swap| !game.is_legal(swap)) {
            let mut tried = game.clone();
            assert_eq!(tried.play(swap), Err(MoveError::Reverted));
            assert_eq!(&tried, game);
        }
    });
}

fn sorted_tokens(game: &Game) -> Vec<String> {
    let mut tokens: Vec<_> = Cells::ALL.iter().map(|cell| game.grid().token(cell)).collect();
    tokens.sort();
    tokens
}

#[test]
fn a_shuffle_keeps_the_same_gems_and_specials_and_costs_nothing() {
    let stuck = file(&format!("mode = 'zen'\n{}", quiet_board("a1:R- d4:W* h8:G|")));
    for seed in 0..200 {
        let mut game = stuck.setup().start_with_seed(seed).unwrap();
        let before = sorted_tokens(&game);
        assert_eq!(game.phase(), Phase::Shuffle);
        game.settle();
        assert_playable(&game);
        assert_eq!(sorted_tokens(&game), before);
        assert_eq!((game.score(), game.tally().moves, game.tally().shuffles), (0, 0, 1));
    }
}

#[test]
fn a_shuffle_ends_even_with_few_colours() {
    let stuck = file(&format!("colors = 4\nboard = '''\n{}'''", "RBRBRBRB\nGYGYGYGY\n".repeat(4)));
    assert_eq!(stuck.setup().colors, colors(4));
    for seed in 0..200 {
        let mut game = stuck.setup().start_with_seed(seed).unwrap();
        assert_eq!(game.phase(), Phase::Shuffle);
        game.settle();
        assert_playable(&game);
    }
}

#[test]
fn a_shuffle_recolours_only_when_the_same_gems_cannot_move() {
    // Two of each colour make no run however they lie.
    let board = "a1..h8:# a8:R* b8:R c8:B d8:B e8:G f8:G";
    let cramped = crate::test_positions::level(board, 5, "score = 9999");
    for seed in 0..50 {
        let game = cramped.dealt_from(seed).unwrap().game();
        assert_playable(&game);
        let bombs = game.grid().special(crate::Special::Bomb).iter().map(|cell| game.piece(cell));
        let red_bomb = Piece::Special(crate::Color::Red, crate::Special::Bomb);
        assert_eq!(Vec::from_iter(bombs), [Some(red_bomb)]);
    }
}
