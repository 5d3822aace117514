//! The play screen: all that stands around the board, and the board's place in the focus order.

mod board_cards;
mod charm_acts;
mod charm_rack;
mod companion;
mod counts;
mod flights;
mod gauge;
mod goal_card;
mod goal_plaques;
mod marquee;
mod medal_rack;
mod panel;
mod puzzle_marks;
mod rank_badge;
mod readouts;
mod receipt;
mod tools;
mod transport;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

pub(super) use charm_acts::CharmActs;
pub(crate) use goal_card::GoalCard;

use super::page::screen_root;
use crate::app::input::BoardNode;
use crate::app::session::{Playback, Session};
use crate::app::stages::Board;
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::ui::{AccessibleName, NodeExt, Responsive};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((companion::plugin, counts::plugin, flights::plugin, gauge::plugin))
        .add_plugins((goal_card::plugin, goal_plaques::plugin, marquee::plugin, medal_rack::plugin))
        .add_plugins((panel::plugin, rank_badge::plugin, readouts::plugin, tools::plugin))
        .add_plugins((charm_acts::plugin, charm_rack::plugin, receipt::plugin))
        .add_plugins((board_cards::plugin, puzzle_marks::plugin, transport::plugin))
        .add_systems(OnEnter(Screen::Play), spawn_play_screen);
}

pub(super) fn board_node() -> impl Bundle {
    (
        (BoardNode, Responsive::new(|layout| Node::default().at(layout.cells()))),
        AccessibleName("board".into()),
    )
}

fn spawn_play_screen(
    mut commands: Commands,
    session: Res<Session>,
    board: Res<Board>,
    playback: Option<Res<Playback>>,
    storage: Res<Storage>,
) {
    commands.spawn(screen_root(Screen::Play)).with_children(|screen| {
        if let Some(playback) = &playback {
            screen.spawn(transport::transport(playback));
        }
        screen.spawn(board_node()).insert_if(AutoFocus, || playback.is_none());
        panel::spawn(screen, &session, &board, &storage.records, playback.is_some());
        gauge::spawn(screen, &session, playback.is_some());
        screen.spawn(marquee::marquee());
        if playback.is_none() && !session.save.is_puzzle() {
            screen.spawn(rank_badge::rank_badge());
        }
        screen.spawn(tools::tools());
        screen.spawn(flights::airspace());
    });
    commands.spawn(receipt::receipt());
}
