//! The pause menu. The board is hidden, and its animations and the clock stand still.

use bevy::prelude::*;

use super::{Build, Screen};
use crate::app::action::Action;
use crate::app::session::Session;
use crate::app::ui::{Arrange, Look, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Pause), build);
}

fn build(mut ui: Ui, session: Res<Session>) {
    let page = ui.page();
    let column = ui.column(page).width(400.0).id();
    let card = ui.card(column).gap(10.0).edit(|node| node.padding = UiRect::all(px(22))).id();
    ui.text(card, "paused", Style::TITLE);
    ui.text(card, super::saved::summary(&session.save), Style::SMALL);
    ui.wide_button(card, "resume", Action::Open(Screen::Play)).height(54.0).primary().way_back();
    ui.wide_button(card, "restart", Action::Restart);
    ui.wide_button(card, "finish", Action::Finish);
    let row = ui.row(card).id();
    ui.button(row, "how-to", Action::Open(Screen::HowTo)).with(Look::Quiet);
    ui.button(row, "settings", Action::Open(Screen::Settings)).with(Look::Quiet);
    let row = ui.row(card).id();
    ui.button(row, "main-menu", Action::Open(Screen::Title)).with(Look::Quiet);
    ui.button(row, "quit", Action::Quit).with(Look::Quiet);
    ui.text(card, "pause-saved", Style::SMALL);
}
