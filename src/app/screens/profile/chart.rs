//! A chart of form: a gem on a bar for each game or spell of games, and a line for the trend.

use bevy::prelude::*;

use super::within_reach::room;
use crate::app::art::{Picture, palette};
use crate::app::layout::Layout;
use crate::app::screens::page::PLATE_MARGIN;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, NodeExt, TextStyle, aligned, block, line, picture, row, text,
};
use crate::profile::{Form, Spell};
use crate::rules;

/// In interface units, in a wide window.
const PLOT_HEIGHT: f32 = 126.0;
const SCALE_WIDTH: f32 = 52.0;
const LARGEST_GEM: f32 = 26.0;
const LINE: f32 = 3.0;
/// The trend at each spell is a mean over about so many to either side, the nearest counting most.
const TREND_REACH: f64 = 2.5;
/// A screen reader gets the figures of so many of the latest.
const MOST_SPOKEN: usize = 10;

/// Its scale goes up to `least_top`, or as far as the figures need.
pub(super) fn spawn_chart(
    chart: &mut ChildSpawnerCommands,
    measure: &'static str,
    least_top: f64,
    form: &Form,
    layout: &Layout,
) {
    let games = Phrase::new("games-count").with("games", form.games);
    let parts = form.colors.map(Phrase::colors).into_iter().chain([games]);
    chart.spawn(text(parts.fold(measure.into(), Phrase::beside), TextStyle::SMALL_LABEL));

    let width = layout.wide_page() - 2.0 * PLATE_MARGIN - SCALE_WIDTH - 32.0;
    let size = Vec2::new(width, PLOT_HEIGHT + 0.85 * layout.spare_height()) - room(layout);
    let area = Node {
        margin: UiRect::new(px(SCALE_WIDTH), px(0), px(8), px(0)),
        ..Node::default().width(size.x).height(size.y)
    };
    let latest = form.spells.iter().skip(form.spells.len().saturating_sub(MOST_SPOKEN));
    let values = Phrase::list(latest.map(|spell| Phrase::number(spell.merit.round() as u64)));
    let name = AccessibleName(Phrase::new("form-chart").with("values", values));
    chart.spawn((area, name)).with_children(|plot| draw(plot, &form.spells, least_top, size));

    let ends = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::new(px(SCALE_WIDTH + 16.0), px(16), px(0), px(0)),
        ..row()
    };
    let first = form.spells.first().map_or(form.last_played, |spell| spell.date);
    let small = TextStyle::SMALL.at_most(13.0);
    chart.spawn((
        ends,
        children![
            text(Phrase::date(first), small),
            text("chart-trend", small.in_color(palette::CURSOR)),
            text(Phrase::date(form.last_played), small),
        ],
    ));
}

/// A round figure, at or above `highest`, whose half is round too.
fn top_of_scale(highest: f64) -> u64 {
    let highest = highest.ceil().max(1.0) as u64;
    let step = 10u64.pow(highest.ilog10().saturating_sub(1)) * if highest < 20 { 2 } else { 10 };
    highest.checked_next_multiple_of(step).unwrap_or(highest)
}

fn draw(plot: &mut ChildSpawnerCommands, spells: &[Spell], least_top: f64, size: Vec2) {
    let highest = spells.iter().map(|spell| spell.merit).fold(0.0, f64::max);
    let top = top_of_scale(highest.max(least_top));
    let level = |merit: f64| size.y * (1.0 - (merit / top as f64) as f32);
    for figure in [0, top / 2, top] {
        let y = level(figure as f64);
        plot.spawn(block(
            palette::TRACK,
            0.0,
            Node::default().at(Rect::new(0.0, y, size.x, y + 1.0)),
        ));
        let label = Node::default().at(Rect::new(-SCALE_WIDTH - 6.0, y - 9.0, -6.0, y + 9.0));
        plot.spawn((
            text(Phrase::number(figure), TextStyle::SMALL.at_most(12.5)),
            aligned(Justify::Right),
            label,
        ));
    }
    let pitch = size.x / spells.len() as f32;
    let middle = |index: usize| pitch * (index as f32 + 0.5);
    let gem_side = (1.1 * pitch).min(LARGEST_GEM).floor();
    let half = 0.3 * gem_side;
    for (index, spell) in spells.iter().enumerate() {
        let bar = Rect::new(
            middle(index) - half,
            level(spell.merit).min(size.y - 2.0),
            middle(index) + half,
            size.y,
        );
        let (color, gem) = if spell.merit == highest {
            (palette::GOLD, rules::Color::Yellow)
        } else {
            (palette::CHART_BAR, rules::Color::Blue)
        };
        plot.spawn(block(color.with_alpha(0.7), 0.0, Node::default().at(bar)));
        let tip =
            Rect::from_center_size(Vec2::new(middle(index), bar.min.y), Vec2::splat(gem_side));
        plot.spawn((picture(Picture::gem(gem), gem_side), Node::default().at(tip)));
    }
    if let Some(best) = spells.iter().position(|spell| spell.merit == highest) {
        let over = Rect::from_center_size(
            Vec2::new(middle(best), (level(highest) - 8.0 - gem_side / 2.0).max(0.0)),
            Vec2::new(64.0, 16.0),
        );
        let figure = line(
            Phrase::number(highest.round() as u64),
            TextStyle::TINY.at_most(12.0).in_color(palette::GOLD),
        );
        let pill = block(palette::SHADE, 8.0, Node::default().padding(4.0, 0.0));
        plot.spawn((row().at(over), ZIndex(1), children![(pill, children![figure])]));
    }
    let trend = |index: usize| {
        let weight =
            |other: usize| (-0.5 * (other.abs_diff(index) as f64 / TREND_REACH).powi(2)).exp();
        let weighted: f64 =
            spells.iter().enumerate().map(|(other, it)| weight(other) * it.merit).sum();
        Vec2::new(middle(index), level(weighted / (0..spells.len()).map(weight).sum::<f64>()))
    };
    for (from, to) in (1..spells.len()).map(|index| (trend(index - 1), trend(index))) {
        let stroke =
            Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + LINE, LINE));
        let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        plot.spawn((block(palette::CURSOR, LINE, Node::default().at(stroke)), turned));
    }
}
