//! Painting a draft, its terms, and its rating.

use super::rating::Difficulty;
use super::*;
use crate::files::{Document, GameFile, levels, parse_versioned, puzzles};
use crate::puzzles::NoWin;
use crate::rules::{Cell, Color, Dice, Direction, Goal, Mode, Purpose, PuzzleNumber, SetupError};
use crate::test_positions::{cell, cells, listed};

fn blank(mode: Mode) -> Draft {
    Draft::blank(mode, "Mine".into())
}

impl Draft {
    /// One stroke, through `path`.
    fn stroke(&mut self, pen: Pen, path: &str) {
        let mut from = None;
        for cell in path.split(' ').map(cell) {
            self.apply(Edit::Paint { pen, cell, from: from.replace(cell) });
        }
    }

    fn paint(&mut self, brush: Brush, places: &str) -> &mut Self {
        let pen = Pen::default().with_brush(brush);
        cells(places)
            .into_iter()
            .for_each(|cell| self.apply(Edit::Paint { pen, cell, from: None }));
        self
    }

    fn tokens(&self, places: &str) -> String {
        Vec::from_iter(places.split(' ').map(|it| self.setup().board.token(cell(it)))).join(" ")
    }

    fn goals(&self) -> Vec<Goal> {
        self.setup().level.as_ref().unwrap().goals.iter().collect()
    }

    fn rating(&self) -> Rating {
        Rating::of(self.setup(), &|| false)
    }

    fn level_rating(&self) -> LevelRating {
        let Rating::Level(rating) = self.rating() else { panic!("{:?}", self.rating()) };
        rating
    }
}

#[test]
fn brushes_add_up_where_the_rules_allow_and_replace_each_other_where_not() {
    use Brush::*;
    for (brushes, token) in [
        (
            &[Gem(Color::Blue), Special(crate::Special::Bomb), Shackle, Frost { layers: 2 }][..],
            "B*&=",
        ),
        (&[Shackle, Fuse, Frost { layers: 1 }], ".!10&~"),
        (&[Frost { layers: 1 }, Conveyor(Direction::Up), Key, AnyGem], ".^~"),
        (&[Conveyor(Direction::Up), Frost { layers: 1 }, Moss], "M~"),
        (&[Stone { hits: 2 }, Shackle], ".&"),
        (&[Frost { layers: 2 }, Prism, Hole], "#"),
        (&[Frost { layers: 2 }, Fuse, Erase], "."),
    ] {
        let mut draft = blank(Mode::Journey);
        brushes.iter().for_each(|&brush| _ = draft.paint(brush, "d4"));
        assert_eq!(draft.tokens("d4"), token);
    }
}

#[test]
fn a_guardian_is_one_whole_square_wherever_it_is_put() {
    let mut draft = blank(Mode::Journey);
    draft.paint(Brush::Guardian, "b2").paint(Brush::Guardian, "h8");
    assert_eq!(
        (listed(draft.setup().board.grid.guardian), draft.tokens("b2")),
        (cells("g7..h8"), ".".into())
    );
    draft.paint(Brush::Key, "g7");
    assert_eq!(draft.tokens("g7 h7 g8 h8"), "K . . .");
}

#[test]
fn a_dragged_belt_follows_the_hand_and_its_mirror_image_runs_the_other_way() {
    let mut draft = blank(Mode::Journey);
    let pen = Pen { mirrors: true, ..Pen::default().with_brush(Brush::Conveyor(Direction::Up)) };
    draft.stroke(pen, "a2 b2 c2 c3");
    assert_eq!(draft.tokens("a2 b2 c2 c3 h2 g2 f2 f3"), ".> .> .v .v .< .< .v .v");
}

#[test]
fn a_belt_dragged_back_to_its_start_is_a_loop_and_one_dragged_backwards_turns_round() {
    let mut draft = blank(Mode::Journey);
    let pen = Pen::default().with_brush(Brush::Conveyor(Direction::Up));
    draft.stroke(pen, "a2 b2 b3 a3 a2");
    assert_eq!(draft.tokens("a2 b2 b3 a3"), ".> .v .< .^");
    draft.stroke(pen, "a5 b5 c5");
    draft.stroke(pen, "c5 b5 a5");
    assert_eq!(draft.tokens("a5 b5 c5"), ".< .< .<");
}

#[test]
fn one_undo_takes_back_a_whole_stroke_a_name_or_a_run_of_steps() {
    let mut draft = blank(Mode::Journey);
    let mut stages = vec![draft.setup().clone()];
    draft.stroke(Pen::default(), "a1 b1");
    stages.push(draft.setup().clone());
    // Its first cell changes nothing.
    draft.stroke(Pen::default(), "b1 b2");
    stages.push(draft.setup().clone());
    ["M", "My"].into_iter().for_each(|name| draft.apply(Edit::Name(name.into())));
    stages.push(draft.setup().clone());
    [21, 22].into_iter().for_each(|moves| draft.apply(Edit::Set(Dial::Moves, moves)));
    let last = draft.setup().clone();
    for stage in stages.iter().rev() {
        draft.undo();
        assert_eq!(draft.setup(), stage);
    }
    assert!(!draft.can_undo());
    stages.iter().for_each(|_| draft.redo());
    assert_eq!((draft.setup(), draft.can_redo()), (&last, false));
}

#[test]
fn an_obstacle_brings_its_goal_and_takes_it_away_unless_the_author_has_chosen() {
    let mut draft = blank(Mode::Journey);
    assert_eq!(
        draft.paint(Brush::Moss, "d4").paint(Brush::Key, "a1 b1").goals(),
        [Goal::Moss, Goal::Keys(2)]
    );
    draft.apply(Edit::Set(Dial::Moss, 0));
    assert_eq!(draft.paint(Brush::Moss, "e4").goals(), [Goal::Keys(2)]);
    assert_eq!(draft.paint(Brush::Erase, "a1 b1").goals(), blank(Mode::Journey).goals());
    assert_eq!(draft.paint(Brush::Gem(Color::White), "a1").setup().colors.get(), 7);
}

#[test]
fn whatever_is_done_to_a_draft_its_file_reads_back_the_same() {
    for (seed, mode) in
        (0..12).zip([Mode::Journey, Mode::Journey, Mode::Puzzle].into_iter().cycle())
    {
        let (mut draft, mut dice) = (blank(mode), Dice::new(seed, Purpose::Simulation, 0));
        for _ in 0..250 {
            let (brushes, dials) =
                (Vec::from_iter(Brush::all_for(mode)), Dial::all_for(draft.setup()));
            let pen = Pen { mirrors: dice.below(4) == 0, ..Pen::default() };
            let pen = pen.with_brush(brushes[dice.below(brushes.len() as u32) as usize]);
            draft.apply(Edit::Paint { pen, cell: Cell::from_index(dice.below(64)), from: None });
            if let Some(&dial) = dials.get(dice.below(60) as usize) {
                draft.apply(Edit::Set(dial, dial.turned(draft.setup(), dice.below(2) == 0)));
            }
            let text = Document::of_design(draft.setup()).to_string();
            let read = parse_versioned(text.as_bytes(), |it: Document| it.unchecked_setup());
            assert_eq!(read.as_ref(), Ok(draft.setup()), "{text}");
        }
    }
}

#[test]
fn a_draft_that_cannot_be_played_says_why_and_blames_the_cells() {
    let fault = |mode, brush, places| Fault::of(blank(mode).paint(brush, places).setup()).unwrap();
    let red = Brush::Gem(Color::Red);
    for (fault, cause, blamed) in [
        (fault(Mode::Journey, red, "a1..c1 e5"), SetupError::Run(cell("a1")), "a1..c1"),
        (fault(Mode::Journey, Brush::Key, "a1 c8"), SetupError::KeyAtExit(cell("c8")), "c8"),
        (
            fault(Mode::Journey, Brush::Conveyor(Direction::Up), "c3"),
            SetupError::LoneConveyor(cell("c3")),
            "c3",
        ),
        (fault(Mode::Puzzle, red, "a8 c3 e6"), SetupError::Floating(cell("e6")), "c3 e6"),
    ] {
        assert_eq!((fault.cause, listed(fault.cells)), (cause, cells(blamed)));
    }
}

#[test]
fn a_level_that_nothing_wins_blames_the_cells_that_no_game_cleared() {
    let mut draft = blank(Mode::Journey);
    // No run fits the island, and the deal has no room to make a special.
    draft
        .paint(Brush::Hole, "a1..h8")
        .paint(Brush::Erase, "a6..c8")
        .paint(Brush::Frost { layers: 1 }, "h1 b7");
    draft.apply(Edit::Set(Dial::Colors, 7));
    draft.paint(Brush::Stone { hits: 1 }, "h1");
    let rating = draft.rating();
    assert_eq!((rating.is_won(), listed(rating.blamed())), (false, cells("h1")));
    assert_eq!(draft.level_rating().unmet, Some(Goal::Frost));
}

#[test]
fn the_suggested_limit_makes_a_level_fair_and_its_stars_are_in_order() {
    for moves in [4, 60] {
        let mut draft = Draft::copy_of(&levels::setup(72.try_into().unwrap()).unwrap());
        draft.apply(Edit::Set(Dial::Moves, moves));
        let first = draft.level_rating();
        assert_eq!(
            first.difficulty(),
            if moves == 4 { Difficulty::Brutal } else { Difficulty::Gentle }
        );
        draft.apply(Edit::Set(Dial::Moves, first.move_limit.unwrap().into()));
        let second = draft.level_rating();
        assert_eq!((second.difficulty(), second.deals_won), (Difficulty::Fair, second.deals));
        assert!(
            second.careless < second.steady && second.stars.is_some_and(|it| it.two < it.three)
        );
        assert!(GameFile::of_design(draft.setup()).unwrap().setup().is_home_made());
    }
}

#[test]
fn a_puzzle_is_rated_by_its_par_or_proven_to_have_no_solution() {
    for setup in PuzzleNumber::all().step_by(9).map(|it| puzzles::setup(it).unwrap()) {
        let Rating::Puzzle(Ok(win)) = Draft::copy_of(&setup).rating() else { panic!("{setup:?}") };
        assert_eq!(Some(win.len() as u32), setup.puzzle.unwrap().par);
    }
    let mut draft = blank(Mode::Puzzle);
    draft.paint(Brush::Gem(Color::Red), "a8 b8 d8").paint(Brush::Gem(Color::Blue), "h8");
    assert_eq!(draft.rating(), Rating::Puzzle(Err(NoWin::Proven)));
}
