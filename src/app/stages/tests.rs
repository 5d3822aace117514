//! The stages give what the rules alone give, and the picture follows.

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::Bot;
use crate::app::stages::{Board, Cleared, Scored, Stage};
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running, cases, millis};
use crate::rules::{Mode, Timeline};
use crate::test_positions::{classic, dealt, file, played_on, swap};

#[derive(Resource, Default)]
struct Steps(Vec<Value>);

fn essence(step: &Value) -> Value {
    let mut cleared = Vec::from_iter(step["cleared"].as_array().unwrap().iter().map(Value::as_str));
    cleared.sort();
    json!([step["chain"], cleared, step["points"], step["board"]])
}

#[test]
fn every_worked_case_passes_through_the_stages() {
    let mut game = Running::on_title();
    game.app
        .init_resource::<Steps>()
        .add_observer(|step: On<Cleared>, mut steps: ResMut<Steps>| {
            let cleared = Vec::from_iter(step.damage.cleared.iter().map(|cell| cell.to_string()));
            steps.0.push(json!({ "cleared": cleared }));
        })
        .add_observer(|scored: On<Scored>, board: Res<Board>, mut steps: ResMut<Steps>| {
            let step = steps.0.last_mut().unwrap();
            (step["chain"], step["points"]) = (json!(scored.chain), json!(scored.points));
            step["board"] = json!(board.grid().rows());
        });
    for case in cases::all() {
        game.begin(case.opening().timeline().clone());
        for (&swap, line) in case.file.moves().iter().zip(&case.lines[1..]) {
            game.rush([swap]);
            if let Some(charm) = line["pick"].as_str() {
                game.pick(charm.parse().unwrap());
            }
            let steps = std::mem::take(&mut game.app.world_mut().resource_mut::<Steps>().0);
            assert_eq!(
                Vec::from_iter(steps.iter().map(essence)),
                Vec::from_iter(line["steps"].as_array().unwrap().iter().map(essence)),
                "{}, {swap}",
                case.name
            );
            // An end leads on to the results, which have no board, but for a puzzle's dead end.
            let is_lost_level = line["status"] == "lost" && case.file.setup().level.is_some();
            let has_ended = line["status"] == "won" || is_lost_level;
            assert_eq!(game.screen() == Screen::Results, has_ended, "{}", case.name);
            if game.screen() == Screen::Results {
                break;
            }
            assert_eq!(json!(game.board().grid().rows()), line["board"], "{}", case.name);
            assert_eq!(json!(game.board().score()), line["score"], "{}", case.name);
            game.assert_picture_is_the_grid();
        }
    }
}

fn assert_parity_at_any_frame_length(start: Timeline) {
    let moves = played_on(start.clone(), Bot::Greedy, 5).played().to_vec();
    let mut game = Running::on_title();
    for frame in [7, 16, 50, 240, 3000] {
        game.begin(start.clone());
        game.set_frame_length(millis(frame));
        let mut alone = start.position();
        alone.settle();
        for &swap in &moves {
            game.play(swap);
            alone.play(swap).unwrap();
            assert_eq!(game.board().0, alone, "after {swap}, in frames of {frame} ms");
            game.assert_picture_is_the_grid();
        }
    }
}

#[test]
fn classic_is_the_same_at_any_frame_length() {
    assert_parity_at_any_frame_length(dealt(Mode::Classic, 7));
}

#[test]
fn specials_are_the_same_at_any_frame_length() {
    assert_parity_at_any_frame_length(file("mode = 'zen'\ncolors = 4").timeline().clone());
}

#[test]
fn blockers_are_the_same_at_any_frame_length() {
    for number in [60, 72, 84, 96] {
        assert_parity_at_any_frame_length(file(&format!("level = {number}")).timeline().clone());
    }
}

#[test]
fn the_stages_run_in_order() {
    let mut game = Running::plain();
    game.take_trace();
    game.play(swap("g6-h6"));
    assert_eq!(game.take_stages(), "swap revert select");
    game.play(swap("e4-e3"));
    assert_eq!(game.take_stages(), "swap match clear gravity refill score match select");
}

#[test]
fn a_dead_board_is_shuffled_on_screen_and_the_player_is_told() {
    let mut game = Running::playing(&classic(""));
    assert_eq!(game.take_stages(), "shuffle select");
    assert_eq!(game.board().0, classic("").game());
    game.assert_picture_is_the_grid();
    game.assert_says("shuffled");
}

#[test]
fn a_new_game_in_any_stage_leaves_no_gem_behind() {
    let mut game = Running::on_title();
    for stage in [Stage::Swap, Stage::Clear, Stage::Refill] {
        game.begin(classic(PLAIN).timeline().clone());
        game.click_move(swap("e4-e3"));
        game.step_to(stage);
        game.step();
        game.press("New game");
        assert_eq!((game.board().score(), game.stage()), (0, Stage::Select));
        game.assert_picture_is_the_grid();
    }
}
