//! A chart of form: a bar for each game or spell of games, and a line for the trend.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, TextStyle, aligned, block, row, text};
use crate::profile::{Form, Spell};
use crate::rules::Mode;

/// In interface units.
const PLOT: Vec2 = Vec2::new(470.0, 132.0);
const SCALE_WIDTH: f32 = 52.0;
const WIDEST_BAR: f32 = 34.0;
const LINE: f32 = 3.0;
/// The trend is the mean of so many spells, up to each.
const TREND_SPELLS: usize = 5;

/// It is `taller` than in a wide window.
pub(super) fn spawn_chart(chart: &mut ChildSpawnerCommands, mode: Mode, form: &Form, taller: f32) {
    let measure = match mode {
        Mode::Classic | Mode::Zen | Mode::Journey => "points-a-move",
        Mode::Timed | Mode::Daily => "score",
        Mode::Ascent => "floors-cleared",
    };
    let games = Phrase::new("games-count").with("games", form.games);
    let parts = form.colors.map(Phrase::colors).into_iter().chain([games]);
    chart.spawn(text(parts.fold(measure.into(), Phrase::beside), TextStyle::SMALL_LABEL));

    let size = PLOT + Vec2::Y * taller;
    let area = Node {
        margin: UiRect::new(px(SCALE_WIDTH), px(0), px(8), px(0)),
        ..Node::default().width(size.x).height(size.y)
    };
    chart.spawn(area).with_children(|plot| draw(plot, &form.spells, size));

    let ends = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::left(px(SCALE_WIDTH)),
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

fn draw(plot: &mut ChildSpawnerCommands, spells: &[Spell], size: Vec2) {
    let highest = spells.iter().map(|spell| spell.merit).fold(0.0, f64::max);
    let top = top_of_scale(highest);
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
    let half = (0.74 * pitch).min(WIDEST_BAR) / 2.0;
    for (index, spell) in spells.iter().enumerate() {
        let bar = Rect::new(
            middle(index) - half,
            level(spell.merit).min(size.y - 2.0),
            middle(index) + half,
            size.y,
        );
        let color = if spell.merit == highest { palette::GOLD } else { palette::CHART_BAR };
        plot.spawn((
            BackgroundColor(color),
            Node { border_radius: BorderRadius::top(px(4)), ..Node::default().at(bar) },
        ));
    }
    let trend = |index: usize| {
        let recent = &spells[(index + 1).saturating_sub(TREND_SPELLS)..=index];
        Vec2::new(
            middle(index),
            level(recent.iter().map(|it| it.merit).sum::<f64>() / recent.len() as f64),
        )
    };
    for (from, to) in (1..spells.len()).map(|index| (trend(index - 1), trend(index))) {
        let stroke =
            Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + LINE, LINE));
        let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        plot.spawn((block(palette::CURSOR, LINE, Node::default().at(stroke)), turned));
    }
}
