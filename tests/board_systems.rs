//! Each board system by itself, with the event that it triggers, and then all of them in order.
//!
//! `cargo test --test board_systems` runs these. They need no window.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use gemfall::unstable::{
    Acted, Board, Carried, Cells, Cleared, Direction, Fell, Gesture, MatchesFound, MoveAccepted,
    Refilled, Reverted, Scored, Scoring, Selected, Selection, Shuffled, Stage, Swapped, act, carry,
    clear, fall, find_matches, plugin, refill, revert, score_chain, select, shuffle, swap,
};
use gemfall::{Cell, Game, GameFile, Move};

/// `d8-c8` lines up three reds. The whites above them then fall into line, for a chain of two.
/// `a1-a2` lines up nothing. The reds on the right leave a move, so that no shuffle follows.
const POSITION: &str = r#"
colors = 7
board = """
B G Y P O B G Y
Y P O B G Y P O
O B G Y P O B G
G Y P O B G Y P
P O B G Y P O R
B G Y P O B R Y
Y W W B G Y P R
R R W R P O B G
"""
refill = ["P", "OY", "BP", "G", "", "", "", ""]
"#;

/// No swap here makes a run, so a shuffle is due.
const DEAD_POSITION: &str = r#"
board = """
B G Y P R B G Y
Y P R B G Y P R
R B G Y P R B G
G Y P R B G Y P
P R B G Y P R B
B G Y P R B G Y
Y P R B G Y P R
R B G Y P R B G
"""
"#;

/// What the observers have heard, each event in a few words.
#[derive(Resource, Default)]
struct Heard(Vec<String>);

/// A world with a board and the stages, in which a test runs one system at a time.
struct TestBoard(App);

impl TestBoard {
    fn new() -> Self {
        Self::holding(position())
    }

    fn holding(game: Game) -> Self {
        let mut app = App::new();
        app.add_plugins((StatesPlugin, plugin))
            .insert_resource(Board(game))
            .init_resource::<Heard>();
        let mut board = Self(app);
        board.hear(|it: &Selected| format!("selected {:?}", it.0));
        board.hear(|it: &MoveAccepted| format!("accepted {}", it.swap));
        board.hear(|it: &Swapped| format!("swapped {}", it.0));
        board.hear(|it: &Reverted| format!("reverted {}", it.0));
        board.hear(|it: &MatchesFound| format!("matched [{}]", names(it.0)));
        board.hear(|it: &Cleared| format!("cleared [{}]", names(it.damage.cleared)));
        board.hear(|it: &Fell| format!("fell {}", it.0.len()));
        board.hear(|it: &Refilled| format!("refilled [{}]", names(it.0)));
        board.hear(|&Scored(Scoring { chain, points }): &Scored| {
            format!("scored {points} at ×{chain}")
        });
        board.hear(|it: &Shuffled| format!("shuffled {}", it.0.len()));
        board
    }

    /// After the move `d8-c8`, with the systems run as far as `stage`, whose own is next.
    fn before(stage: Stage) -> Self {
        let mut board = Self::new();
        board.press("d8");
        board.press("c8");
        board.run_until(stage);
        board
    }

    fn hear<E: Event>(&mut self, describe: fn(&E) -> String) {
        self.0.add_observer(move |event: On<E>, mut heard: ResMut<Heard>| {
            heard.0.push(describe(&event))
        });
    }

    fn take_events(&mut self) -> Vec<String> {
        std::mem::take(&mut self.0.world_mut().resource_mut::<Heard>().0)
    }

    /// Runs one system, and returns the events that it triggered.
    fn run<M>(&mut self, system: impl IntoSystem<(), (), M>) -> Vec<String> {
        self.0.world_mut().run_system_once(system).unwrap();
        self.take_events()
    }

    fn run_until(&mut self, stage: Stage) {
        while self.next_stage() != stage {
            match self.next_stage() {
                Stage::Swap => self.run(swap),
                Stage::Match => self.run(find_matches),
                Stage::Clear => self.run(clear),
                Stage::Gravity => self.run(fall),
                Stage::Refill => self.run(refill),
                Stage::Score => self.run(score_chain),
                other => panic!("{other:?} came before {stage:?}"),
            };
        }
    }

    fn gesture(&mut self, gesture: Gesture) -> Vec<String> {
        self.0.world_mut().resource_mut::<Messages<Gesture>>().clear();
        self.0.world_mut().write_message(gesture);
        self.run(select)
    }

    fn press(&mut self, name: &str) -> Vec<String> {
        self.gesture(Gesture::Press(cell(name)))
    }

    fn game(&self) -> &Game {
        self.0.world().resource::<Board>()
    }

    fn next_stage(&self) -> Stage {
        self.0.world().resource::<Board>().next_stage()
    }

    fn selected(&self) -> Option<Cell> {
        self.0.world().resource::<Selection>().cell()
    }

    /// A row's tokens, counted from 1 at the top. An empty cell is a dot.
    fn row(&self, number: usize) -> String {
        self.game().to_string().lines().nth(number - 1).unwrap().into()
    }
}

fn position() -> Game {
    POSITION.parse::<GameFile>().unwrap().game()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn names(cells: Cells) -> String {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ")
}

#[test]
fn selection_picks_a_gem_and_then_swaps_it_with_a_neighbour() {
    let mut board = TestBoard::new();
    assert_eq!(board.press("d8"), ["selected Some(d8)"]);
    assert_eq!((board.selected(), board.next_stage()), (Some(cell("d8")), Stage::Select));
    assert_eq!(board.press("c8"), ["selected None", "accepted d8-c8"]);
    assert_eq!((board.selected(), board.next_stage()), (None, Stage::Swap));
}

#[test]
fn selection_moves_to_a_distant_or_diagonal_gem_and_drops_on_the_same_one() {
    let mut board = TestBoard::new();
    for name in ["e4", "d3", "h3", "a4"] {
        assert_eq!(board.press(name), [format!("selected Some({name})")]);
    }
    assert_eq!(board.press("a4"), ["selected None"]);
    assert_eq!(board.next_stage(), Stage::Select);
}

#[test]
fn selection_turns_a_pull_into_a_swap_unless_it_leaves_the_board() {
    let mut board = TestBoard::new();
    board.press("d8");
    assert_eq!(board.gesture(Gesture::Pull(Direction::Down)), ["selected None"]);
    board.press("d8");
    assert_eq!(board.gesture(Gesture::Pull(Direction::Left)), ["selected None", "accepted d8-c8"]);
}

#[test]
fn selection_queues_a_swap_that_is_made_during_a_cascade() {
    let mut board = TestBoard::before(Stage::Clear);
    board.press("h1");
    board.press("h2");
    assert_eq!(board.0.world().resource::<Selection>().queued(), Move::new(cell("h1"), cell("h2")));
    assert_eq!(board.next_stage(), Stage::Clear);
}

#[test]
fn swap_trades_two_gems_and_leads_to_match_detection() {
    let mut board = TestBoard::before(Stage::Swap);
    assert_eq!(board.run(swap), ["swapped d8-c8"]);
    assert_eq!((board.row(8).as_str(), board.next_stage()), ("R R R W P O B G", Stage::Match));
}

#[test]
fn a_useless_swap_leads_to_a_revert_that_restores_everything() {
    let mut board = TestBoard::new();
    board.press("a1");
    assert_eq!(board.press("a2"), ["selected None"]);
    assert_eq!(board.run(swap), ["swapped a1-a2"]);
    assert_eq!((board.row(1).as_str(), board.next_stage()), ("Y G Y P O B G Y", Stage::Revert));
    assert_eq!(board.run(revert), ["reverted a1-a2"]);
    assert_eq!(board.game(), &position());
}

#[test]
fn match_detection_reports_the_cells_of_each_run_and_none_as_the_cascade_ends() {
    let mut board = TestBoard::before(Stage::Match);
    for cells in ["a8 b8 c8", "b8 c8 d8"] {
        assert_eq!(board.run(find_matches), [format!("matched [{cells}]")]);
        assert_eq!(board.next_stage(), Stage::Clear);
        board.run_until(Stage::Match);
    }
    assert_eq!(board.run(find_matches), ["matched []"]);
    assert_eq!(board.next_stage(), Stage::Select);
}

#[test]
fn clearing_empties_the_run_and_scores_nothing() {
    let mut board = TestBoard::before(Stage::Clear);
    assert_eq!(board.run(clear), ["cleared [a8 b8 c8]"]);
    assert_eq!((board.row(8).as_str(), board.game().score()), ("_ _ _ W P O B G", 0));
}

#[test]
fn gravity_drops_the_gems_above_in_order() {
    let mut board = TestBoard::before(Stage::Gravity);
    assert_eq!(board.run(fall), ["fell 21"]);
    assert_eq!(
        [1, 2, 8].map(|it| board.row(it)),
        ["_ _ _ P O B G Y", "B G Y B G Y P O", "Y W W W P O B G"]
    );
}

#[test]
fn refill_fills_each_column_from_its_own_stream() {
    let mut board = TestBoard::before(Stage::Refill);
    assert_eq!(board.run(refill), ["refilled [a1 b1 c1]"]);
    assert_eq!(board.row(1), "P O B P O B G Y");
}

#[test]
fn chain_scoring_multiplies_each_step_by_its_place_in_the_chain() {
    let mut board = TestBoard::before(Stage::Score);
    assert_eq!(board.game().score(), 0);
    assert_eq!(board.run(score_chain), ["scored 30 at ×1"]);
    board.run_until(Stage::Score);
    assert_eq!(board.game().score(), 30);
    assert_eq!(board.run(score_chain), ["scored 60 at ×2"]);
    assert_eq!(board.game().score(), 90);
}

#[test]
fn the_shuffle_frees_a_dead_board_and_scores_nothing() {
    let dead = gemfall::unstable::unsettled(&DEAD_POSITION.parse().unwrap());
    let mut board = TestBoard::holding(dead);
    assert_eq!(board.next_stage(), Stage::Shuffle);
    assert_eq!(board.run(shuffle), ["shuffled 64"]);
    assert_eq!((board.next_stage(), board.game().score()), (Stage::Select, 0));
    assert_ne!(board.game().legal_moves().count(), 0);
}

/// A level with `tokens` at the start of its second row, once a move's cascade has ended.
fn level_with(tokens: &str) -> TestBoard {
    let board = POSITION.replace("\nY P O B", &format!("\n{tokens}"));
    let file: GameFile = format!("move_limit = 9\ngoals.score = 9999\n{board}").parse().unwrap();
    let mut board = TestBoard::holding(file.game());
    board.hear(|it: &Carried| format!("carried {}", it.0.len()));
    board.hear(|it: &Acted| format!("grew [{}], blew [{}]", names(it.grown), names(it.blown)));
    board.press("d8");
    board.press("c8");
    board
}

#[test]
fn the_conveyors_carry_once_the_cascade_has_ended_and_lead_back_to_match_detection() {
    let mut board = level_with("Y P O> B>");
    board.run_until(Stage::Carry);
    assert_eq!(board.run(carry), ["carried 2"]);
    assert_eq!(board.next_stage(), Stage::Match);
}

#[test]
fn the_obstacles_act_last_and_a_fuse_can_end_the_game() {
    let mut board = level_with("Y P O B!1");
    board.run_until(Stage::Act);
    // The whites' run took `d8`, so the fuse has fallen from `d2`.
    assert_eq!(board.run(act), ["grew [], blew [d3]"]);
    assert_eq!(board.next_stage(), Stage::Over);
}

#[test]
fn the_state_machine_runs_the_systems_in_order() {
    let mut board = TestBoard::new();
    board.0.update();
    board.0.world_mut().write_message_batch(["d8", "c8"].map(|name| Gesture::Press(cell(name))));
    // With no tweens to wait for, the whole move takes one frame.
    board.0.update();
    let expected = [
        "selected Some(d8)",
        "selected None",
        "accepted d8-c8",
        "swapped d8-c8",
        "matched [a8 b8 c8]",
        "cleared [a8 b8 c8]",
        "fell 21",
        "refilled [a1 b1 c1]",
        "scored 30 at ×1",
        "matched [b8 c8 d8]",
        "cleared [b8 c8 d8]",
        "fell 21",
        "refilled [b1 c1 d1]",
        "scored 60 at ×2",
        "matched []",
    ];
    assert_eq!(board.take_events(), expected);
    assert_eq!(**board.0.world().resource::<State<Stage>>(), Stage::Select);
}
