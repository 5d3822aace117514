//! The pause menu. The board is hidden, and its animations and the clock stand still.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::page::screen_root;
use super::saved::summary;
use super::title::quit_button;
use crate::app::input::Shortcut;
use crate::app::session::Session;
use crate::app::session::requests::{FinishGame, PlayAgain};
use crate::app::stages::Board;
use crate::app::state::Screen;
use crate::app::ui::{
    Card, Look, NodeExt, Shortcuts, TextStyle, asks, button, button_node, card_node, go_to, row,
    text,
};
use crate::opening::Again;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Pause), spawn_pause_menu);
}

/// Where Settings and How to play lead back to: the paused game if there is one.
pub(super) fn menu_behind(board: Option<Res<Board>>) -> Screen {
    if board.is_some() { Screen::Pause } else { Screen::Title }
}

fn spawn_pause_menu(mut commands: Commands, session: Res<Session>) {
    let resume = (
        (button("resume"), Look::Primary, button_node().height(54.0), AutoFocus),
        (go_to(Screen::Play), Shortcuts(&[Shortcut::Back, Shortcut::Pause])),
    );
    let link = |label: &'static str, screen| (button(label), Look::Quiet, go_to(screen));
    let card = card_node().width(400.0).gap(10.0).padding(22.0, 22.0);
    commands.spawn((
        screen_root(Screen::Pause),
        children![(
            Card::default(),
            Node { align_self: AlignSelf::Center, ..card },
            children![
                text("paused", TextStyle::TITLE),
                text(summary(&session.save), TextStyle::SMALL),
                (row(), children![resume]),
                (row(), children![(button("restart"), asks(PlayAgain(Again::Restart)))]),
                (row(), children![(button("finish"), asks(FinishGame))]),
                (
                    row(),
                    children![link("how-to", Screen::HowTo), link("settings", Screen::Settings)]
                ),
                (row(), children![link("main-menu", Screen::Title), quit_button()]),
                text("pause-saved", TextStyle::SMALL),
            ],
        )],
    ));
}
