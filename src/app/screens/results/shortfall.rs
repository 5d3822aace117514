//! A level that was not won says first how near it came, and then what was left.

use bevy::prelude::*;

use crate::app::animation::{Progress, ProgressLens};
use crate::app::art::{Mood, Picture, palette};
use crate::app::screens::goals::goals_left;
use crate::app::screens::mini_board::mini_board;
use crate::app::screens::page::enlarging;
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::{PlayTween, Skippable, Timing};
use crate::app::ui::{Bobs, Gauge, NodeExt, TextStyle, column, covering, gauge_node, row, text};
use crate::rules::Game;

const FILLING: Timing = Timing::after(0.2, 1.1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(FrameSystems::View));
}

/// The share of its bar that a loss comes to.
#[derive(Component)]
#[require(Progress, Skippable)]
struct Reached(f32);

/// `closeness` is in percent.
pub(super) fn spawn(card: &mut ChildSpawnerCommands, game: &Game, closeness: u32) {
    let portrait = covering(Picture::Portrait(Mood::Wistful), default());
    let headline = text(Phrase::new("closeness").with("percent", closeness), TextStyle::TITLE);
    card.spawn((row(), children![(enlarging(64.0, 1.5), children![portrait]), headline]));
    card.spawn((
        Reached(closeness as f32 / 100.0),
        Gauge { share: 0.0, color: palette::GAUGE },
        gauge_node(20.0),
    ))
    .play(FILLING.tween(EaseFunction::CubicOut, ProgressLens));
    let board = mini_board(game, game.in_the_way());
    let needed =
        children![text("still-needed", TextStyle::HEADING), (goals_left(game, 76.0), Bobs(5.0))];
    card.spawn((
        Node { margin: UiRect::top(px(4)), ..row() },
        children![
            (enlarging(184.0, 1.5), children![board]),
            (column().share(1.0).gap(6.0), needed)
        ],
    ));
}

fn fill(bar: Single<(&Reached, &Progress, &mut Gauge), Changed<Progress>>) {
    let (reached, progress, mut gauge) = bar.into_inner();
    gauge.share = reached.0 * progress.0.unwrap_or(0.0);
}
