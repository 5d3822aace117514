//! Records and saves each move, and takes moves back.

use bevy::prelude::*;

use super::requests::{Redo, Undo, allowed};
use super::{Ending, Session};
use crate::app::stages::{Board, CharmPicked, MoveAccepted, replace_board};
use crate::app::storage::Storage;
use crate::rules::{MAX_MOVES, Timeline};
use crate::store::{Seen, Unranked};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record)
        .add_observer(record_pick)
        .add_observer(undo.run_if(allowed::<Undo>))
        .add_observer(redo.run_if(allowed::<Redo>));
}

/// A move counts as it begins: a kill or a departure during its cascade takes nothing from it.
fn record(
    accepted: On<MoveAccepted>,
    mut session: ResMut<Session>,
    mut board: ResMut<Board>,
    mut storage: ResMut<Storage>,
) {
    if !session.is_live() {
        return;
    }
    let MoveAccepted { swap, before } = &*accepted;
    let seen = storage.seen(&session.save);
    session.save.unrank_if_rehearsed(before, seen);
    session.save.timeline.record(*swap, before);
    let mut after = before.clone();
    _ = after.play(*swap);
    // A longer game could not be opened again.
    if session.save.timeline.played().len() >= MAX_MOVES {
        board.0.finish();
        after.finish();
    }
    if session.ends_with(&after) {
        session.conclude(Ending::PlayedOut, &mut storage);
    } else {
        storage.keep(&session.save);
    }
    storage.see(&session.save, Seen::up_to(&after));
}

fn record_pick(
    picked: On<CharmPicked>,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
) {
    if session.is_live() {
        session.save.timeline.record_pick(picked.0);
        storage.keep(&session.save);
    }
}

fn undo(_: On<Undo>, mut commands: Commands) {
    commands.run_system_cached_with(travel, Timeline::undo);
}

fn redo(_: On<Redo>, mut commands: Commands) {
    commands.run_system_cached_with(travel, Timeline::redo);
}

fn travel(
    In(step): In<fn(&mut Timeline)>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
) {
    let save = &mut session.save;
    step(&mut save.timeline);
    let mut game = save.timeline.position();
    game.settle();
    if !save.is_puzzle() {
        save.unranked.insert(Unranked::Undo);
    }
    storage.keep(save);
    commands.queue(replace_board(Some(game)));
}
