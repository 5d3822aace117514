//! The pause menu. The board is hidden, and its animations and the clock stand still.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::page::screen_root;
use super::quit::quit_button;
use super::saved::summary;
use crate::app::art::palette;
use crate::app::input::Shortcut;
use crate::app::session::Session;
use crate::app::session::requests::{FinishGame, PlayAgain};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::ui::{
    Card, LocalizedText, Look, NodeExt, Shortcuts, TextStyle, asks, button, button_node, card_node,
    go_to, row, text,
};
use crate::opening::Again;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Pause), spawn_pause_menu).add_systems(
        Update,
        tell_whether_saved.in_set(FrameSystems::Screens).run_if(in_state(Screen::Pause)),
    );
}

#[derive(Component)]
struct SavedLine;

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
                (SavedLine, text("pause-saved", TextStyle::SMALL)),
            ],
        )],
    ));
}

fn tell_whether_saved(
    line: Single<(&mut LocalizedText, &mut TextStyle), With<SavedLine>>,
    storage: Res<Storage>,
    session: Res<Session>,
) {
    let (id, due) = match storage.pending_writes().failure() {
        Some(_) => ("pause-unsaved", TextStyle::CAPTION.in_color(palette::URGENT)),
        None if !session.is_live() => ("pause-recorded", TextStyle::SMALL),
        None if !session.save.has_moves() => ("pause-no-move", TextStyle::SMALL),
        None => ("pause-saved", TextStyle::SMALL),
    };
    let (mut words, mut style) = line.into_inner();
    words.set_if_neq(LocalizedText(id.into()));
    style.set_if_neq(due);
}
