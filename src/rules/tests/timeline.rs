//! Undo and redo, to any depth.

use crate::test_positions::{dealt, played_on};
use crate::{Bot, Mode};

#[test]
fn seeking_restores_every_position_exactly_streams_included() {
    let mut timeline = played_on(dealt(Mode::Zen, 1), Bot::Random, 700);
    let positions: Vec<_> = timeline.turns().map(|turn| turn.before).collect();
    for played in (0..700).rev().step_by(7).chain([255, 256, 257, 512, 699]) {
        assert_eq!(timeline.seek(played), positions[played], "after {played} moves");
    }
}

#[test]
fn another_move_after_an_undo_drops_the_undone_ones_and_their_checkpoints() {
    let mut timeline = played_on(dealt(Mode::Zen, 1), Bot::Random, 600);
    timeline.seek(200);
    let timeline = played_on(timeline, Bot::Greedy, 400);
    let mut fresh = dealt(Mode::Zen, 1);
    fresh.load(timeline.played()).unwrap();
    assert!(timeline.undone().is_empty());
    assert_eq!((fresh.played().len(), timeline.position()), (600, fresh.position()));
}
