//! The title screen: one click from a board.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use super::page::{page, screen_root};
use super::saved::summary;
use crate::app::art::{Art, Picture};
use crate::app::session::OpenGame;
use crate::app::state::{CurrentSettings, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, TextStyle, blank_button, button, button_node, choice, column,
    go_to, on_press, option, picture, row, sized_picture, text,
};
use crate::opening::GameChoice;
use crate::rules::{ColorCount, Mode};

const MENU_WIDTH: f32 = 520.0;
const LOGO: Vec2 = Vec2::new(540.0, 180.0);
const BIG_BUTTON_HEIGHT: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title);
}

fn spawn_title(mut commands: Commands, player: Res<Storage>, settings: Res<CurrentSettings>) {
    let root = commands.spawn(screen_root(Screen::Title)).id();
    let logo = sized_picture(Art { picture: Picture::Logo, size: LOGO });
    let page = commands.spawn((page(), ChildOf(root), children![logo])).id();
    commands.spawn((column().width(MENU_WIDTH).gap(10.0), ChildOf(page))).with_children(|menu| {
        if let Some(latest) = player.saves.first() {
            menu.spawn(row()).with_children(|row| {
                let mode = latest.timeline.setup().mode;
                let resume = on_press(OpenGame(GameChoice::Saved(latest.id)));
                row.spawn((
                    big_button("continue", summary(latest), mode),
                    resume,
                    Look::Primary,
                    AutoFocus,
                ));
                if player.saves.len() > 1 {
                    let all = Phrase::new("all-saved").with("count", player.saves.len());
                    let node = button_node().width(124.0).height(BIG_BUTTON_HEIGHT);
                    row.spawn((button(all), node, go_to(Screen::Saved)));
                }
            });
        }
        menu.spawn(row()).with_children(|row| {
            let start = big_button("start", detail(Mode::Classic, &player), Mode::Classic);
            let mut start = row.spawn((start, on_press(OpenGame(GameChoice::Mode(Mode::Classic)))));
            if player.saves.is_empty() {
                start.insert((Look::Primary, AutoFocus));
            }
        });
        menu.spawn(row()).with_children(|row| {
            row.spawn((mode_tile(Mode::Journey, &player), go_to(Screen::Journey)));
            for mode in
                Mode::ALL.into_iter().filter(|it| ![Mode::Classic, Mode::Journey].contains(it))
            {
                row.spawn((mode_tile(mode, &player), on_press(OpenGame(GameChoice::Mode(mode)))));
            }
        });
        menu.spawn((color_choice(settings.colors), observe(set_colors)));
        menu.spawn((
            row(),
            children![
                (button("records"), Look::Quiet, go_to(Screen::Records)),
                (button("how-to"), Look::Quiet, go_to(Screen::HowTo)),
                (button("settings"), Look::Quiet, go_to(Screen::Settings)),
                quit_button(),
            ],
        ));
    });
}

/// The line under a mode's name.
fn detail(mode: Mode, player: &Storage) -> Phrase {
    match mode {
        Mode::Classic => "start-detail".into(),
        Mode::Zen => "zen-detail".into(),
        Mode::Timed => "timed-detail".into(),
        Mode::Daily => match player.daily_streak() {
            0 => "daily-detail".into(),
            days => Phrase::new("streak").with("days", days),
        },
        Mode::Journey => Phrase::level(player.progress.next_level()),
    }
}

fn big_button(label: &'static str, detail: Phrase, mode: Mode) -> impl Bundle {
    let lines = (
        Node { align_items: AlignItems::Start, ..column().gap(0.0) },
        children![text(label, TextStyle::HEADING), text(detail.clone(), TextStyle::DETAIL)],
    );
    (
        (blank_button(label.into()), AccessibleDetail(detail)),
        button_node().height(BIG_BUTTON_HEIGHT).gap(12.0),
        children![picture(Picture::Mode(mode), 44.0), lines],
    )
}

fn mode_tile(mode: Mode, player: &Storage) -> impl Bundle + use<> {
    let detail = detail(mode, player);
    (
        (blank_button(Phrase::mode(mode)), AccessibleDetail(detail.clone())),
        Node { flex_direction: FlexDirection::Column, ..button_node().height(104.0).gap(0.0) },
        children![
            picture(Picture::Mode(mode), 48.0),
            text(Phrase::mode(mode), TextStyle::LABEL),
            text(detail, TextStyle::DETAIL),
        ],
    )
}

/// Each count shows the gem that it adds.
pub(super) fn color_choice(chosen: ColorCount) -> impl Bundle {
    let options = ColorCount::all().map(|count| {
        let added = count.colors().last().copied().map(Picture::gem);
        option(count, Phrase::colors(count)).with_icon(added)
    });
    (Node { width: percent(100), ..row() }, choice("color-count", options.collect(), chosen))
}

fn set_colors(change: On<ValueChange<ColorCount>>, mut settings: ResMut<CurrentSettings>) {
    settings.colors = change.value;
}

pub(super) fn quit_button() -> impl Bundle {
    let quit = |_: On<Activate>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    (button("quit"), Look::Quiet, observe(quit))
}
