//! What is said about the board, asked and unasked.

use accesskit::{Live, Role};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use crate::GameFile;
use crate::app::audio::{Cue, Effect, Sound, SoundCues};
use crate::app::speech::announcer::AFTER_FOCUS;
use crate::app::speech::{Listeners, ReaderTree};
use crate::app::state::OperatingSystem;
use crate::app::tests::{PLAIN, Running, cases};
use crate::rules::Color;
use crate::store::{Detail, SwapKey};
use crate::test_positions::{classic, level, swap, zen};

/// With the cursor on e4, which goes up into a line of red.
fn listening(file: &GameFile) -> Running {
    let mut game = Running::playing(file).with_reader();
    game.set(|settings| settings.tutorial_done = true);
    game.tap(ArrowRight);
    game
}

fn plain_level(changes: &str, moves: u32, goals: &str) -> Running {
    listening(&level(&format!("{PLAIN} {changes}"), moves, goals))
}

fn summary_of_case(name: &str, detail: Detail) -> String {
    let case = cases::named(name);
    let mut game = listening(&case.opening());
    game.set(|settings| settings.speech = detail);
    let summaries = case.file.moves().iter().map(|&swap| {
        game.said();
        game.play(swap);
        game.said().swap_remove(0)
    });
    Vec::from_iter(summaries).join(" | ")
}

#[test]
fn the_board_is_a_grid_of_64_cells_named_by_piece_trappings_and_place() {
    let game = plain_level("c3:R- c3:~ h8:S g8:B& a1:K f6:W!9 h1:M", 9, "keys = 1");
    let nodes = game.nodes();
    let named =
        |role| Vec::from_iter(nodes.iter().filter(|it| it.role() == role).map(|it| it.name()));
    let cells = named(Role::GridCell);
    assert_eq!((named(Role::Grid), named(Role::Row).len(), cells.len()), (vec!["Board"], 8, 64));
    for name in [
        "red row blaster, frost, c3",
        "stone, key exit, h8",
        "blue, shackled, key exit, g8",
        "key, a1",
        "white, fuse 9, f6",
        "moss, h1",
    ] {
        assert!(cells.contains(&name), "{name} is not among {cells:?}");
    }
    assert_eq!(game.focused_node().name(), "red, e4");
}

#[test]
fn a_move_has_one_summary_which_a_key_repeats() {
    let mut game = plain_level("f3:R c3:~ h5:~", 9, "frost = true, collect = { R = 4 }");
    assert_eq!(game.answer(&[KeyL]), "No move has been played yet.");
    let summary = game.answer(&[ShiftLeft, ArrowUp]);
    let expected = "40 points. Made: red column blaster, e3. All red gems collected. \
        Clear the frost: 1 to go. 8 moves left.";
    assert_eq!((summary.as_str(), game.played()), (expected, vec![swap("e4-e3")]));
    assert_eq!(game.answer(&[KeyL]), expected);
}

#[test]
fn a_summary_tells_the_chain_and_what_the_obstacles_did() {
    for (case, words) in [
        ("classic-chain-of-three", "Chain of 3."),
        ("moss-grows", "Moss grew over "),
        ("moss-grows", "Moss will grow over "),
        ("conveyor-makes-a-run", "The conveyors moved."),
        ("guardian-strikes", "The guardian aims at "),
        ("guardian-strikes", "The guardian struck "),
        ("fuse-runs-out", "runs out in 1 move."),
        ("fuse-runs-out", "A fuse ran out."),
    ] {
        let said = summary_of_case(case, Detail::Full);
        assert!(said.contains(words), "{case}: {said}");
    }
    assert!(!summary_of_case("classic-chain-of-three", Detail::Brief).contains("Chain"));
}

#[test]
fn a_win_and_a_loss_are_said_and_then_the_results() {
    let won = plain_level("", 1, "score = 10").answer(&[ShiftLeft, ArrowUp]);
    assert!(
        won.starts_with("30 points. Level complete! | ") && won.contains("Moves played: 1."),
        "{won}"
    );
    let lost = plain_level("", 1, "score = 9000").answer(&[ShiftLeft, ArrowUp]);
    assert!(lost.starts_with("30 points. 8,970 points to go. Out of moves. | "), "{lost}");
}

#[test]
fn a_swap_that_fails_says_why_and_a_gem_says_when_it_is_held() {
    let mut game = plain_level("f4:S", 9, "stones = true");
    assert_eq!(game.answer(&[ShiftLeft, ArrowDown]), "No line there. The gems went back.");
    assert_eq!(game.answer(&[ShiftLeft, ArrowRight]), "That cannot be swapped.");
    assert_eq!(game.answer(&[Space]), "Picked up. Choose a direction.");
    assert_eq!(game.answer(&[ArrowRight]), "That cannot be swapped.");
    assert_eq!(game.focused_node().name(), "red, e4");
    assert_eq!(game.answer(&[Escape]), "Put down.");
    assert_eq!(game.played(), []);
}

#[test]
fn hints_the_best_move_undo_and_badges_are_said() {
    let mut game = listening(&zen(&format!("{PLAIN} e3:@ e4:@")));
    assert!(game.answer(&[KeyH]).starts_with("Hint. Swap "));
    game.tap(KeyB);
    game.tap(Tab);
    let best = game.answer(&[Enter]);
    assert!(best.starts_with("Best move: it ") && best.contains(" Swap "), "{best}");
    game.answer(&[ShiftLeft, ArrowUp]);
    assert!(game.answer(&[ControlLeft, KeyZ]).starts_with("At the start. Stage 1."));
    assert_eq!(game.answer(&[KeyL]), "No move has been played yet.");

    let mut game = listening(&zen(&format!("{PLAIN} e3:@ e4:@")));
    game.tap(KeyI);
    game.chord(&[ShiftLeft, ArrowUp]);
    game.settle();
    game.finish();
    let said = game.said().join(" ");
    assert!(said.contains("Badge earned: "), "{said}");
}

#[test]
fn a_shuffle_is_said_after_its_move() {
    let mut game = listening(&classic("c3:R d3:R e4:R"));
    let said = game.answer(&[ShiftLeft, ArrowUp]);
    assert!(said.starts_with("30 points. No move was left, so the gems were shuffled."), "{said}");
}

#[test]
fn keys_read_the_neighbours_the_row_the_column_and_the_status() {
    let mut game = plain_level("e3:B d4:G f4:Y* e5:S f4:~", 9, "frost = true");
    assert_eq!(
        game.answer(&[KeyX]),
        "Above: blue. Below: stone. Left: green. Right: yellow bomb, frost."
    );
    let row = game.answer(&[KeyR]);
    assert!(
        row.starts_with("Row 4. ") && row.contains(" green. red. yellow bomb, frost. "),
        "{row}"
    );
    assert_eq!(row.matches('.').count(), 9);
    game.set(|settings| settings.speech = Detail::Brief);
    let column = game.answer(&[KeyC]);
    assert!(column.starts_with("Column e. ") && column.contains(" blue, red, stone, "), "{column}");
    assert!(game.answer(&[KeyI]).ends_with("Clear the frost: 1 to go. 9 moves left."));
}

#[test]
fn keys_jump_to_specials_and_goal_pieces_and_go_round() {
    let mut game = plain_level("b2:@ g7:B* h5:S", 9, "stones = true");
    let stops = [KeyF, KeyF, KeyF, KeyG].map(|key| {
        game.tap(key);
        game.focused_node().name().to_owned()
    });
    assert_eq!(stops, ["blue bomb, g7", "prism, b2", "blue bomb, g7", "stone, h5"]);
    assert_eq!(game.answer(&[KeyG]), "stone, h5.");
    assert_eq!(
        plain_level("", 9, "score = 900").answer(&[KeyF]),
        "There is no special on the board."
    );
}

#[test]
fn a_board_that_is_hidden_is_not_read_either() {
    for key in [Escape, F1] {
        let mut game = plain_level("", 9, "score = 900");
        game.tap(key);
        assert_eq!(game.answer(&[KeyR]) + &game.answer(&[KeyJ]), "");
        assert!(game.nodes().iter().all(|it| it.role() != Role::GridCell));
    }
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_stays_so() {
    let mut game = plain_level("", 9, "score = 900");
    game.tap(F1);
    game.press("Read the row: R");
    for refused in [&[Tab][..], &[ControlLeft, KeyZ]] {
        assert!(game.answer(refused).starts_with("Use a letter"));
    }
    assert_eq!(game.answer(&[KeyH]), "Read the row: H, Hint: R.");
    game.press("Swap, with an arrow: Shift");
    game.press("Mute: M");
    game.tap(Escape);
    assert!(game.offers("Mute: M"));
    game.tap(Escape);
    assert!(game.answer(&[KeyH]).starts_with("Row 4."));
    game.tap(Tab);
    game.assert_says("Hint (R)");
    game.tap(KeyJ);
    assert_eq!(game.focused_node().name(), "red, e4");
    game.answer(&[ControlLeft, ArrowUp]);
    assert_eq!(game.played(), [swap("e4-e3")]);
    game.wait_for_the_disk();

    let mut game = game.relaunch();
    assert_eq!(game.storage().settings.swap_key, SwapKey::Control);
    game.tap(F1);
    assert!(game.offers("Hint: R"));
    game.press("Reset keys");
    assert!(game.offers("Hint: H") && game.offers("Swap, with an arrow: Shift"));
}

#[test]
fn linux_hears_of_it_through_the_focus_and_the_others_through_a_live_region() {
    let mut game = plain_level("", 9, "score = 900");
    game.app.insert_resource(OperatingSystem::Linux);
    game.wait(3 * AFTER_FOCUS);
    let descriptions = [KeyL, KeyL, ArrowLeft].map(|key| {
        game.tap(key);
        game.wait(AFTER_FOCUS);
        game.focused_node().description().map(String::from)
    });
    let words = "No move has been played yet.";
    // The second differs from the first, or it would not be spoken.
    assert_eq!(
        descriptions.each_ref().map(|it| it.as_deref()),
        [Some(words), Some(&format!("{words} ")), None]
    );

    // Words that come with a new focus wait until the reader has dealt with that.
    let said = game.answer(&[KeyJ]);
    assert_eq!(game.focused_node().description(), None);
    game.wait(AFTER_FOCUS);
    assert_eq!(game.focused_node().description(), Some(&*said));

    game.app.insert_resource(OperatingSystem::Windows);
    let said = game.answer(&[KeyX]);
    let live = game.nodes().into_iter().find(|it| it.live() == Some(Live::Polite)).unwrap();
    assert_eq!((live.label(), live.value()), (Some(&*said), Some(&*said)));
    assert_eq!(game.focused_node().description(), None);
}

#[derive(Resource, Default)]
struct Played {
    settled: usize,
    cues: Vec<Cue>,
}

fn record_sounds(game: &mut Running) {
    game.app.init_resource::<Played>();
    game.app.add_observer(|it: On<SoundCues>, mut all: ResMut<Played>| all.cues.extend(&it.0));
    game.app.add_observer(|it: On<Sound>, mut all: ResMut<Played>| {
        all.settled += usize::from(it.0 == Effect::Settled)
    });
}

#[test]
fn cues_follow_the_cursor_and_in_full_the_reading_keys() {
    for (detail, count) in [(None, 0), (Some(Detail::Brief), 1), (Some(Detail::Full), 9)] {
        let mut game = plain_level("e3:B*", 9, "score = 900");
        game.set(|settings| settings.sound_cues = detail);
        record_sounds(&mut game);
        [ArrowUp, KeyR].into_iter().for_each(|key| game.tap(key));
        let cues = &game.resource::<Played>().cues;
        assert_eq!(cues.len(), count);
        let first = cues.first().map(|it| (it.color, it.is_special));
        assert_eq!(first, detail.map(|it| (Some(Color::Blue), it == Detail::Full)));
    }
}

#[test]
fn with_no_reader_there_is_no_tree_and_no_sound_of_settling() {
    for has_reader in [false, true] {
        let mut game = Running::plain();
        game.app.insert_resource(Listeners { reader: has_reader, trace: false });
        record_sounds(&mut game);
        game.said();
        game.play(swap("e4-e3"));
        assert_eq!(game.resource::<ReaderTree>().0.is_some(), has_reader);
        assert_eq!(game.resource::<Played>().settled, usize::from(has_reader));
        assert_eq!(game.said().is_empty(), !has_reader);
    }
}
