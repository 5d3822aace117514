//! The title screen: one click from a board.

use bevy::prelude::*;

use super::{Adjustment, Build, Screen};
use crate::app::action::Action;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui};
use crate::app::view::{Art, Picture};
use crate::rules::{ColorCount, Mode};
use crate::store::today;

const MENU_WIDTH: f32 = 520.0;
const LOGO: Vec2 = Vec2::new(540.0, 180.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Title), build);
}

fn build(mut ui: Ui, library: Res<Library>) {
    let page = ui.page();
    ui.art(page, Art { picture: Picture::Logo, size: LOGO });
    let menu = ui.column(page).width(MENU_WIDTH).gap(10.0).id();

    if let Some(latest) = library.saves.first() {
        let row = ui.row(menu).id();
        let detail = super::saved::summary(latest);
        big_button(
            &mut ui,
            row,
            Action::Resume(latest.id),
            latest.timeline.setup().mode,
            "continue",
            detail,
        )
        .primary();
        if library.saves.len() > 1 {
            let all = Phrase::new("all-saved").with("count", library.saves.len());
            ui.button(row, all, Action::Open(Screen::Saved)).width(124.0).height(62.0);
        }
    }
    let row = ui.row(menu).id();
    let mut start = big_button(
        &mut ui,
        row,
        Action::Start(Mode::Classic),
        Mode::Classic,
        "start",
        "start-detail".into(),
    );
    if library.saves.is_empty() {
        start.primary();
    }

    let modes = ui.row(menu).id();
    let daily = match library.records.daily_streak(today()) {
        0 => Phrase::new("daily-detail"),
        days => Phrase::new("streak").with("days", days),
    };
    let next_level = Phrase::new("level").with("number", library.progress.next_level().to_string());
    for (mode, action, detail) in [
        (Mode::Journey, Action::Open(Screen::Journey), next_level),
        (Mode::Zen, Action::Start(Mode::Zen), "zen-detail".into()),
        (Mode::Timed, Action::Start(Mode::Timed), "timed-detail".into()),
        (Mode::Daily, Action::Start(Mode::Daily), daily),
    ] {
        let button = ui.blank_button(modes, action).share(1.0).height(104.0).gap(0.0).id();
        ui.commands.entity(button).edit(|node| node.flex_direction = FlexDirection::Column);
        ui.picture(button, Picture::Mode(mode), 48.0);
        ui.text(button, Phrase::mode(mode), Style::LABEL);
        ui.text(button, detail, Style::SMALL.in_color(Color::WHITE));
    }

    let colors = ui.row(menu).id();
    for count in ColorCount::all() {
        let look = Look::option(count == ui.preferences.colors);
        let button = ui
            .blank_button(colors, Action::Adjust(Adjustment::Colors(count)))
            .share(1.0)
            .height(38.0)
            .gap(4.0)
            .with(look)
            .id();
        if let Some(&added) = count.colors().last() {
            ui.picture(button, Picture::gem(added), 24.0);
        }
        ui.text(
            button,
            Phrase::new("colors").with("count", u32::from(count.get())),
            Style::CAPTION.in_color(Color::WHITE),
        );
    }

    let more = ui.row(menu).id();
    for (label, action) in [
        ("records", Action::Open(Screen::Records)),
        ("how-to", Action::Open(Screen::HowTo)),
        ("settings", Action::Open(Screen::Settings)),
        ("quit", Action::Quit),
    ] {
        ui.button(more, label, action).with(Look::Quiet);
    }
}

fn big_button<'a>(
    ui: &'a mut Ui,
    row: Entity,
    action: Action,
    mode: Mode,
    label: &'static str,
    detail: Phrase,
) -> EntityCommands<'a> {
    let button = ui.blank_button(row, action).share(1.0).height(62.0).gap(12.0).id();
    ui.picture(button, Picture::Mode(mode), 44.0);
    let lines = ui.column(button).gap(0.0).edit(|node| node.align_items = AlignItems::Start).id();
    ui.text(lines, label, Style::HEADING);
    ui.text(lines, detail, Style::SMALL.in_color(Color::WHITE));
    ui.commands.entity(button)
}
