//! Settings, which apply at once.

use bevy::prelude::*;

use super::{Build, Screen};
use crate::app::action::Action;
use crate::app::stages::Board;
use crate::app::storage::Preferences;
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, palette};
use crate::rules::ColorCount;
use crate::store::{AnimationSpeed, Language, Volume};

const ROW_HEIGHT: f32 = 40.0;
const CONTROL_WIDTH: f32 = 250.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Settings), build).add_observer(adjust);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adjustment {
    EffectsDown,
    EffectsUp,
    MusicDown,
    MusicUp,
    Mute,
    Speed,
    ReducedMotion,
    HighContrast,
    IdleHint,
    Language,
    Fullscreen,
    Colors(ColorCount),
}

fn adjust(action: On<Action>, mut preferences: ResMut<Preferences>) {
    let Action::Adjust(adjustment) = *action else { return };
    let settings = &mut preferences.0;
    match adjustment {
        Adjustment::EffectsDown => settings.effects = settings.effects.quieter(),
        Adjustment::EffectsUp => settings.effects = settings.effects.louder(),
        Adjustment::MusicDown => settings.music = settings.music.quieter(),
        Adjustment::MusicUp => settings.music = settings.music.louder(),
        Adjustment::Mute => settings.muted ^= true,
        Adjustment::Speed => settings.speed = settings.speed.next(),
        Adjustment::ReducedMotion => settings.reduced_motion ^= true,
        Adjustment::HighContrast => settings.high_contrast ^= true,
        Adjustment::IdleHint => settings.idle_hint ^= true,
        Adjustment::Fullscreen => settings.fullscreen ^= true,
        Adjustment::Colors(colors) => settings.colors = colors,
        Adjustment::Language => {
            settings.language = match settings.language {
                None => Some(Language::English),
                Some(Language::English) => Some(Language::Chinese),
                Some(Language::Chinese) => None,
            }
        }
    }
}

/// Back to the paused game if there is one, and otherwise to the title.
pub(super) fn way_back(board: Option<Res<Board>>) -> Action {
    Action::Open(if board.is_some() { Screen::Pause } else { Screen::Title })
}

fn build(mut ui: Ui, board: Option<Res<Board>>) {
    let settings = ui.preferences.0.clone();
    let page = ui.titled_page("settings");
    let card = ui.card(page).gap(7.0).edit(|node| node.padding = UiRect::axes(px(22), px(12))).id();

    volume(
        &mut ui,
        card,
        "setting-effects",
        settings.effects,
        [Adjustment::EffectsDown, Adjustment::EffectsUp],
    );
    volume(
        &mut ui,
        card,
        "setting-music",
        settings.music,
        [Adjustment::MusicDown, Adjustment::MusicUp],
    );
    let switch = |on| if on { "on" } else { "off" };
    let speed = match settings.speed {
        AnimationSpeed::Slow => "speed-slow",
        AnimationSpeed::Normal => "speed-normal",
        AnimationSpeed::Fast => "speed-fast",
    };
    let language = match settings.language {
        None => "language-system",
        Some(Language::English) => "language-english",
        Some(Language::Chinese) => "language-chinese",
    };
    for (label, value, adjustment) in [
        ("setting-mute", switch(settings.muted), Adjustment::Mute),
        ("setting-speed", speed, Adjustment::Speed),
        ("setting-reduced-motion", switch(settings.reduced_motion), Adjustment::ReducedMotion),
        ("setting-high-contrast", switch(settings.high_contrast), Adjustment::HighContrast),
        ("setting-idle-hint", switch(settings.idle_hint), Adjustment::IdleHint),
        ("setting-fullscreen", switch(settings.fullscreen), Adjustment::Fullscreen),
        ("setting-language", language, Adjustment::Language),
    ] {
        let look = match value {
            "on" => Look::Chosen,
            "off" => Look::Quiet,
            _ => Look::Normal,
        };
        let controls = labelled_row(&mut ui, card, label);
        ui.button(controls, value, Action::Adjust(adjustment)).height(ROW_HEIGHT).with(look);
    }
    ui.footer(page, way_back(board), 0, 1);
}

/// Returns where the row's controls go.
fn labelled_row(ui: &mut Ui, card: Entity, label: &'static str) -> Entity {
    let row = ui.row(card).id();
    ui.text(row, label, Style::BODY).share(1.0).justify(Justify::Left);
    ui.row(row).width(CONTROL_WIDTH).id()
}

fn volume(
    ui: &mut Ui,
    card: Entity,
    label: &'static str,
    volume: Volume,
    [down, up]: [Adjustment; 2],
) {
    let controls = labelled_row(ui, card, label);
    let level = volume.percent();
    ui.button(controls, Phrase::verbatim("–"), Action::Adjust(down)).width(48.0).height(ROW_HEIGHT);
    let meter = ui.column(controls).share(1.0).gap(3.0).id();
    ui.text(meter, Phrase::verbatim(format!("{level}%")), Style::CAPTION);
    let track = ui
        .block(meter, palette::TRACK, 4.0)
        .height(8.0)
        .edit(|node| node.width = percent(100))
        .id();
    ui.block(track, palette::GOLD, 4.0).edit(move |node| node.width = percent(level));
    ui.button(controls, Phrase::verbatim("+"), Action::Adjust(up)).width(48.0).height(ROW_HEIGHT);
}
