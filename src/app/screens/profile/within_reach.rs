//! The badges that are nearest to their next grades.

use bevy::prelude::*;

use super::standing::Standing;
use crate::app::art::palette;
use crate::app::layout::Layout;
use crate::app::text::Phrase;
use crate::app::ui::{
    NodeExt, Responsive, TextStyle, aligned, column, line, meter, row, text, well,
};

const SHOWN: usize = 3;
/// In interface units: beside the chart in a wide window, and under it in a tall one.
const WIDTH: f32 = 270.0;
const HEIGHT: f32 = 190.0;

/// What it takes from the chart. It is left out where that would leave too little.
pub(super) fn room(layout: &Layout) -> Vec2 {
    match () {
        () if layout.spare_height() > HEIGHT => Vec2::Y * HEIGHT,
        () if layout.is_wide() => Vec2::X * WIDTH,
        () => Vec2::ZERO,
    }
}

pub(super) fn within_reach(all: impl IntoIterator<Item = Standing>) -> impl Bundle {
    let nearest = Standing::by_reach(all);
    let words = if nearest.is_empty() { "every-badge-won" } else { "within-reach" };
    let place = Responsive::new(|layout| {
        let (room, node) = (room(layout), Node { align_items: AlignItems::Stretch, ..row() });
        if room.y > 0.0 { node.height(room.y) } else { node.width(room.x).shown_if(room.x > 0.0) }
    });
    let list = Node {
        justify_content: JustifyContent::SpaceEvenly,
        ..column().gap(0.0).share(1.0).padding(8.0, 0.0)
    };
    let entries = Children::spawn((
        Spawn(text(words, TextStyle::SMALL_LABEL)),
        SpawnIter(nearest.into_iter().take(SHOWN).map(entry)),
    ));
    (place, children![(well(list), entries)])
}

fn entry(standing: Standing) -> impl Bundle {
    let name = line(Phrase::badge(standing.badge), TextStyle::TINY.in_color(palette::GOLD));
    let heading = (
        Node { justify_content: JustifyContent::SpaceBetween, ..row() },
        children![name, line(standing.figures(), TextStyle::SMALL.at_most(11.0))],
    );
    let task = Phrase::badge_task(standing.badge, standing.aim());
    let task = (text(task, TextStyle::SMALL.at_most(11.5)), aligned(Justify::Left));
    let words = Node { align_items: AlignItems::Start, ..column().gap(0.0).share(1.0) };
    (
        row().gap(6.0),
        children![
            standing.picture(48.0),
            (words, children![heading, task, meter(standing.share(), 6.0)])
        ],
    )
}
