//! The unfinished games, the latest first.

use bevy::prelude::*;
use jiff::tz::TimeZone;

use super::{Build, Page, Screen};
use crate::app::action::Action;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, grouped};
use crate::app::view::Picture;
use crate::store::Save;

const PER_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Saved), build);
}

/// "Zen · 1,240 points · 12 moves"
pub(super) fn summary(save: &Save) -> Phrase {
    Phrase::new("saved-summary")
        .with("game", Phrase::heading(save.timeline.setup()))
        .with("score", grouped(save.timeline.position().score()))
        .with("moves", save.timeline.played().len())
}

fn build(mut ui: Ui, library: Res<Library>, shown: Res<Page>) {
    let pages = library.saves.len().div_ceil(PER_PAGE).max(1);
    let shown = shown.0.min(pages - 1);
    let page = ui.titled_page("saved-title");
    let list = ui.card(page).gap(6.0).id();
    if library.saves.is_empty() {
        ui.text(list, "saved-none", Style::BODY);
    }
    for (index, save) in library.saves.iter().skip(shown * PER_PAGE).take(PER_PAGE).enumerate() {
        let row = ui.row(list).id();
        let resume = ui.blank_button(row, Action::Resume(save.id)).share(1.0).height(52.0).id();
        if index == 0 {
            ui.commands.entity(resume).first();
        }
        ui.picture(resume, Picture::Mode(save.timeline.setup().mode), 38.0);
        let lines = ui
            .column(resume)
            .share(1.0)
            .gap(0.0)
            .edit(|node| node.align_items = AlignItems::Start)
            .id();
        ui.text(lines, summary(save), Style::LABEL);
        let when = save.saved_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
        ui.text(lines, Phrase::verbatim(when), Style::SMALL.in_color(Color::WHITE));
        ui.button(row, "finish-saved", Action::FinishSaved(save.id))
            .width(96.0)
            .height(52.0)
            .with(Look::Quiet);
    }
    ui.footer(page, Action::Open(Screen::Title), shown, pages);
}
