//! The first three of a top ten.

use bevy::prelude::*;

use super::rows::{date_of, detail, row_name};
use crate::app::art::{Art, Picture, palette};
use crate::app::layout::Layout;
use crate::app::screens::merit::merit;
use crate::app::session::OpenRecord;
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, Look, NodeExt, Ornamental, Responsive, TextStyle, blank_button, button_node, column,
    covering, line, on_press, picture, row, tinted_picture,
};
use crate::awards::Medal;
use crate::store::Record;

pub(super) const PLACES: usize = 3;

/// Tints the mode's picture behind the winner's medal.
const SCENE: Color = Color::srgb(0.62, 0.58, 0.75);

/// One place: which game has it, counted from 0, what it wins, and how tall it stands.
struct Step {
    place: usize,
    medal: Medal,
    metal: Color,
    height: f32,
}

/// The winner is in the middle.
const STEPS: [Step; PLACES] = [
    Step { place: 1, medal: Medal::Silver, metal: palette::SILVER, height: 126.0 },
    Step { place: 0, medal: Medal::Gold, metal: palette::GOLD, height: 146.0 },
    Step { place: 2, medal: Medal::Bronze, metal: palette::BRONZE, height: 116.0 },
];

/// In interface units: beside a wide window's list, where the winner stands over the other two.
const WIDTH_BESIDE: f32 = 340.0;
const GROWTH_BESIDE: f32 = 52.0;

/// How much taller each step is. A tall window's spare height goes first to the list's last rows.
fn growth(layout: &Layout) -> f32 {
    if layout.is_wide() { GROWTH_BESIDE } else { 0.85 * (layout.spare_height() - 180.0).max(0.0) }
}

pub(super) fn spawn_podium(parent: &mut ChildSpawnerCommands, table: &[Record]) {
    let shape = Responsive::new(|layout| {
        let steps = Node { align_items: AlignItems::End, ..row().gap(6.0) };
        if layout.is_wide() {
            let grid_template_columns = RepeatedGridTrack::flex(2, 1.0);
            let justify_content = JustifyContent::Stretch;
            Node {
                display: Display::Grid,
                grid_template_columns,
                justify_content,
                ..steps.width(WIDTH_BESIDE)
            }
        } else {
            steps
        }
    });
    parent.spawn(shape).with_children(|podium| spawn_steps(podium, table));
}

fn spawn_steps(podium: &mut ChildSpawnerCommands, table: &[Record]) {
    for Step { place, medal, metal, height } in STEPS {
        let face = Node {
            flex_direction: FlexDirection::Column,
            ..button_node().gap(0.0).padding(0.0, 0.0)
        };
        let over = Node {
            grid_row: GridPlacement::start(1),
            grid_column: GridPlacement::span(2),
            ..face.clone()
        };
        let face = if place == 0 { over } else { face };
        let shape = Responsive::new(move |layout| face.clone().height(height + growth(layout)));
        let size = Responsive::new(move |layout| {
            Art::new(Picture::Medal(medal), (height - 74.0 + 0.8 * growth(layout)).round())
        });
        let Some(record) = table.get(place) else {
            let waiting =
                tinted_picture(Art::new(Picture::Medal(medal), 0.0), palette::RELIC_SHADOW);
            podium.spawn((
                shape,
                BackgroundColor(palette::SHADE.with_alpha(0.6)),
                children![(waiting, size)],
            ));
            continue;
        };
        let button = (blank_button(row_name(record)), Look::Quiet, on_press(OpenRecord(record.id)));
        podium.spawn((button, shape)).with_children(|step| {
            step.spawn(row().share(1.0)).with_children(|top| {
                if place == 0 {
                    let scene = covering(Picture::Card(record.mode), BorderRadius::top(px(10)));
                    top.spawn(scene)
                        .insert(Ornamental)
                        .entry::<ImageNode>()
                        .and_modify(|mut it| it.color = SCENE);
                }
                top.spawn((picture(Picture::Medal(medal), 0.0), size, Bobs(2.0)));
            });
            step.spawn(plinth(record, metal));
        });
    }
}

/// What the medal stands on, with an edge of its metal.
fn plinth(record: &Record, metal: Color) -> impl Bundle + use<> {
    let node = Node {
        border: UiRect::top(px(3)),
        border_radius: BorderRadius::bottom(px(8)),
        align_self: AlignSelf::Stretch,
        ..column().gap(0.0).height(62.0)
    };
    (
        (node, BorderColor::all(metal), BackgroundColor(palette::SHADE.with_alpha(0.7))),
        children![
            line(merit(record), TextStyle::HEADING.at_most(17.0).in_color(metal)),
            line(detail(record), TextStyle::DETAIL.at_most(13.0)),
            line(Phrase::date(date_of(record)), TextStyle::SMALL.at_most(12.0)),
        ],
    )
}
