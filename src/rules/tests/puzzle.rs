//! What a puzzle adds to the rules, beyond its worked cases.

use crate::GameFile;
use crate::rules::Status;
use crate::test_positions::*;

#[test]
fn a_board_that_is_no_puzzle_is_refused_with_the_cause() {
    for (text, cause) in [
        (puzzle_text(&["R . R"]), "has `.` at b8"),
        (puzzle_text(&["R R R"]), "already has a run at a8"),
        (puzzle_text(&["_ R", "R _"]), "the piece at b7 is above an empty cell"),
        (puzzle_text(&["R", "#", "_"]), "the piece at a6 is above an empty cell"),
        (puzzle_text(&[]), "no piece"),
        (puzzle_text(&["R R _ R"]) + "refill = ['', '', '', '', '', '', '', '']", "no `refill`"),
        (puzzle_text(&["R R~"]), "`R~` at b8, which puzzle mode lacks"),
        (puzzle_text(&["R K"]), "`K` at b8, which puzzle mode lacks"),
        (puzzle_text(&["R"]) + "move_limit = 3", "`move_limit` is for journey mode"),
        (puzzle_text(&["R"]) + "par = 0", "`par` must be 1 to 32"),
        ("mode = 'puzzle'".into(), "needs a `board`"),
        ("puzzle = 101".into(), "the puzzles are 1 to 100"),
        (quiet_board("a1:_"), "`_` at a1, which classic mode lacks"),
        (
            format!("move_limit = 3\ngoals.score = 9\n{}", quiet_board("a1:_")),
            "which journey mode lacks",
        ),
    ] {
        let error = text.parse::<GameFile>().unwrap_err().to_string();
        assert!(error.contains(cause), "`{cause}` is not in: {error}");
    }
}

#[test]
fn a_puzzle_with_no_move_is_lost_from_its_start_and_is_not_shuffled() {
    let game = puzzle(&["R B G R B G"]).game();
    assert_eq!((game.status(), game.tally().shuffles), (Status::Lost, 0));
}

#[test]
fn either_order_names_a_move_into_an_empty_cell() {
    for name in ["d8-c8", "c8-d8"] {
        let mut game = puzzle(&["W W _ W"]).game();
        assert_eq!((game.play(swap(name)), game.status()), (Ok(30), Status::Won));
    }
}

#[test]
fn nothing_combines_with_an_empty_cell() {
    assert_eq!(puzzle(&["_ @ _ R*"]).game().legal_moves().count(), 0);
}

#[test]
fn a_blast_over_empty_cells_neither_scores_them_nor_hits_the_stones_beside_them() {
    let (game, clearing) = first_step(&puzzle(&["R- R _ R", "B G B G Y S"]), "d7-c7");
    assert_eq!(
        (listed(clearing.damage.cleared), token(&game, "f8")),
        (cells("a7..c7"), "S".into())
    );
    let mut game = puzzle(&["S R R _ R"]).game();
    assert_eq!((game.play(swap("e8-d8")), game.status()), (Ok(40), Status::Won));
}

#[test]
fn a_puzzle_prints_as_the_file_that_it_is_read_from() {
    let shipped = file("puzzle = 80");
    assert_eq!(file(&shipped.to_string()).setup(), shipped.setup());
    let own = file(&(puzzle_text(&["S+ W W _ W"]) + "name = 'Mine'\ncolors = 4"));
    assert_eq!(file(&own.to_string()).setup(), own.setup());
}
