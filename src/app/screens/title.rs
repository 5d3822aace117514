//! The title screen: one click from a board.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::page::{page, screen_root};
use super::quit::quit_button;
use super::saved::summary;
use super::streak::ShowsStreak;
use crate::app::art::{Art, Picture};
use crate::app::session::{OpenGame, Spoiler};
use crate::app::state::{CurrentSettings, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, TextStyle, blank_button, button, button_node, choice, column,
    confirmation, go_to, on_press, option, picture, row, sized_picture, text,
};
use crate::opening::GameChoice;
use crate::rules::{ColorCount, Mode};

const MENU_WIDTH: f32 = 520.0;
const LOGO: Vec2 = Vec2::new(540.0, 180.0);
const BIG_BUTTON_HEIGHT: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (spawn_title, warn_of_spoiler).chain());
}

fn spawn_title(mut commands: Commands, player: Res<Storage>, settings: Res<CurrentSettings>) {
    let root = commands.spawn(screen_root(Screen::Title)).id();
    let logo = sized_picture(Art { picture: Picture::Logo, size: LOGO });
    let page = commands.spawn((page(), ChildOf(root), children![logo])).id();
    commands.spawn((column().width(MENU_WIDTH).gap(10.0), ChildOf(page))).with_children(|menu| {
        let latest = player.to_continue();
        // With nothing to continue, the list's button stands beside Start.
        let offer_the_rest = |row: &mut ChildSpawnerCommands| {
            if player.saves.len() > usize::from(latest.is_some()) {
                let all = Phrase::new("all-saved").with("count", player.saves.len());
                let node = button_node().width(124.0).height(BIG_BUTTON_HEIGHT);
                row.spawn((button(all), node, go_to(Screen::Saved)));
            }
        };
        if let Some(latest) = latest {
            menu.spawn(row()).with_children(|row| {
                let button = big_button("continue", summary(latest), latest.timeline.setup().mode);
                let resume = on_press(OpenGame(GameChoice::Saved(latest.id)));
                row.spawn((button, resume, Look::Primary, AutoFocus));
                offer_the_rest(row);
            });
        }
        menu.spawn(row()).with_children(|row| {
            let start = big_button("start", detail(Mode::Classic, &player), Mode::Classic);
            let mut start = row.spawn((start, on_press(OpenGame(GameChoice::Mode(Mode::Classic)))));
            if latest.is_none() {
                start.insert((Look::Primary, AutoFocus));
                offer_the_rest(row);
            }
        });
        menu.spawn(row()).with_children(|row| {
            spawn_mode_tile(row, Mode::Journey, &player).insert(go_to(Screen::Journey));
            for mode in
                Mode::ALL.into_iter().filter(|it| ![Mode::Classic, Mode::Journey].contains(it))
            {
                spawn_mode_tile(row, mode, &player)
                    .insert(on_press(OpenGame(GameChoice::Mode(mode))));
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
        Mode::Daily => daily_detail(player.daily_streak()),
        Mode::Journey => Phrase::level(player.progress.next_level()),
    }
}

fn daily_detail(streak: usize) -> Phrase {
    if streak == 0 { "daily-detail".into() } else { Phrase::new("streak").with("days", streak) }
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

fn spawn_mode_tile<'a>(
    row: &'a mut ChildSpawnerCommands,
    mode: Mode,
    player: &Storage,
) -> EntityCommands<'a> {
    let (detail, streak) = (detail(mode, player), ShowsStreak(daily_detail));
    let mut tile = row.spawn((
        (blank_button(Phrase::mode(mode)), AccessibleDetail(detail.clone())),
        Node { flex_direction: FlexDirection::Column, ..button_node().height(104.0).gap(0.0) },
        children![picture(Picture::Mode(mode), 48.0), text(Phrase::mode(mode), TextStyle::LABEL)],
    ));
    let is_daily = || mode == Mode::Daily;
    tile.insert_if(streak, is_daily).with_children(|tile| {
        tile.spawn(text(detail, TextStyle::DETAIL)).insert_if(streak, is_daily);
    });
    tile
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

fn warn_of_spoiler(mut commands: Commands, spoiler: If<Res<Spoiler>>) {
    commands.spawn(confirmation(spoiler.question.clone(), on_press(spoiler.game.clone())));
    commands.remove_resource::<Spoiler>();
}
