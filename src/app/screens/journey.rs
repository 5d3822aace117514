//! The Journey's map: one chapter a page, its levels along a winding path.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Build, Page, Screen};
use crate::app::action::Action;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, palette};
use crate::app::view::{Icon, Picture};
use crate::files::levels;
use crate::rules::{LevelNumber, Stars};
use crate::store::Progress;

const COLUMNS: usize = 4;
const MAP: Vec2 = Vec2::new(604.0, 420.0);
const PITCH: Vec2 = Vec2::new(142.0, 138.0);
const MEDALLION: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Journey), build)
        .add_systems(OnEnter(Screen::Journey), open_at_next_level);
}

fn open_at_next_level(mut page: ResMut<Page>, library: Res<Library>) {
    page.0 = library.progress.next_level().chapter();
}

/// The middle of the chapter's level at `index`. Rows run to and fro.
fn place(index: usize) -> Vec2 {
    let (row, step) = (index / COLUMNS, index % COLUMNS);
    let column = if row % 2 == 0 { step } else { COLUMNS - 1 - step };
    let first = Vec2::new((MAP.x - PITCH.x * (COLUMNS - 1) as f32) / 2.0, MEDALLION / 2.0 + 10.0);
    first + PITCH * Vec2::new(column as f32, row as f32)
}

fn build(mut ui: Ui, chapter: Res<Page>, library: Res<Library>) {
    let (chapters, progress) = (LevelNumber::LAST.chapter() + 1, &library.progress);
    let chapter = chapter.0.min(chapters - 1);
    let page = ui.titled_page(Phrase::new(format!("chapter-{}", chapter + 1)));
    let tally = ui.row(page).gap(6.0).id();
    ui.text(
        tally,
        Phrase::new("chapter-of").with("number", chapter + 1).with("count", chapters),
        Style::BODY,
    );
    ui.picture(tally, Picture::Icon(Icon::Star), 22.0).edit(|node| node.margin.left = px(12));
    let most = LevelNumber::all().count() * usize::from(Stars::MOST);
    ui.text(tally, Phrase::verbatim(format!("{} / {most}", progress.total_stars())), Style::LABEL);

    let mut results = LevelNumber::all().filter_map(|number| progress.result(number));
    if results.any(|it| it.level.chapter() == chapter && it.stars > it.unassisted_stars) {
        ui.picture(tally, Picture::Icon(Icon::StarAssisted), 22.0)
            .edit(|node| node.margin.left = px(12));
        ui.text(tally, "with-help", Style::BODY);
    }

    let map = ui.node(page, Node::default()).width(MAP.x).height(MAP.y).id();
    let numbers: Vec<_> = LevelNumber::all().filter(|number| number.chapter() == chapter).collect();
    for (index, &number) in numbers.iter().enumerate().skip(1) {
        path(&mut ui, map, place(index - 1), place(index), progress.is_open(number));
    }
    for (index, &number) in numbers.iter().enumerate() {
        level(&mut ui, map, place(index), number, progress);
    }
    ui.footer(page, Action::Open(Screen::Title), chapter, chapters);
}

/// Stepping stones. Between rows they swing wide of the level's name.
fn path(ui: &mut Ui, map: Entity, from: Vec2, to: Vec2, open: bool) {
    let turns = from.x == to.x;
    let (stones, bow) = if turns {
        (14u8, Vec2::X * 80.0 * (from.x - MAP.x / 2.0).signum())
    } else {
        (9, Vec2::Y * 9.0)
    };
    for stone in 1..stones {
        let along = f32::from(stone) / f32::from(stones);
        let (eased, swing) = if turns {
            ((1.0 - (along * PI).cos()) / 2.0, (along * PI).sin().sqrt())
        } else {
            (along, (along * PI).sin())
        };
        let middle = from.lerp(to, eased) + bow * swing;
        let color = if open { palette::GOLD } else { palette::DISABLED_TEXT };
        ui.block(map, color, 3.0).at(Rect::from_center_size(middle, Vec2::splat(6.0)));
    }
}

fn level(ui: &mut Ui, map: Entity, middle: Vec2, number: LevelNumber, progress: &Progress) {
    let open = progress.is_open(number);
    let button = ui
        .blank_button(map, Action::StartLevel(number))
        .at(Rect::from_center_size(middle, Vec2::splat(MEDALLION)))
        .edit(|node| {
            (node.border_radius, node.flex_direction) = (BorderRadius::MAX, FlexDirection::Column)
        })
        .gap(0.0)
        .enabled(open)
        .id();
    if number == progress.next_level() {
        ui.commands.entity(button).primary();
    } else if open {
        ui.commands.entity(button).with(Look::Chosen);
    } else {
        ui.picture(button, Picture::Icon(Icon::Lock), 26.0);
    }
    ui.text(button, Phrase::verbatim(number), if open { Style::TITLE } else { Style::CAPTION });

    let below = middle + Vec2::new(-66.0, MEDALLION / 2.0 + 3.0);
    let caption =
        ui.column(map).at(Rect::from_corners(below, below + Vec2::new(132.0, 60.0))).gap(1.0).id();
    ui.commands.entity(caption).edit(|node| node.justify_content = JustifyContent::Start);
    let (won, unassisted) =
        progress.result(number).map_or((0, 0), |it| (it.stars, it.unassisted_stars));
    ui.stars(caption, won, unassisted, 21.0);
    if let Some(name) =
        levels::setup(number).ok().and_then(|setup| Phrase::level_name(&setup.level?))
    {
        ui.text(caption, name, Style::CAPTION.in_color(Color::WHITE));
    }
}
