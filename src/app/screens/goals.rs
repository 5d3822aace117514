//! A level's goals as a row of pictures with their counts.

use bevy::prelude::*;

use crate::app::art::Picture;
use crate::app::text::Phrase;
use crate::app::ui::{AccessibleName, NodeExt, TextStyle, picture, row, text};
use crate::rules::Game;

/// How a level's goals share their room.
#[derive(Clone, Copy)]
pub(super) enum GoalFit {
    /// Up to two.
    Large,
    Pairs,
    /// For a player's own level with many goals or long figures.
    Packed,
}

impl GoalFit {
    pub fn of(game: &Game) -> Self {
        let largest = game.goals().map(|goal| game.remaining(goal)).max().unwrap_or(0);
        match (game.goals().count(), largest) {
            (..=1, ..100_000) | (2, ..100) => Self::Large,
            (2, ..10_000) | (3..=4, ..100) => Self::Pairs,
            _ => Self::Packed,
        }
    }
}

/// What `game` still asks for. One or two pictures are `side` across, and more are smaller.
pub(super) fn goals_left(game: &Game, side: f32) -> impl Bundle + use<> {
    let side = match GoalFit::of(game) {
        GoalFit::Large => side,
        GoalFit::Pairs => side * 0.72,
        GoalFit::Packed => 24.0,
    };
    let style = TextStyle { size: (side * 0.52).max(TextStyle::LABEL.size), ..TextStyle::HUGE };
    let left = game.goals().filter(|&goal| game.remaining(goal) > 0).map(|goal| {
        (
            Node { align_items: AlignItems::Center, ..Node::default().gap(3.0) },
            AccessibleName(Phrase::progress(game, goal)),
            children![
                picture(Picture::of_level_goal(goal, game.weapon()), side),
                text(Phrase::number(game.remaining(goal)), style)
            ],
        )
    });
    (
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row().gap(side * 0.28) },
        Children::spawn(SpawnIter(Vec::from_iter(left).into_iter())),
    )
}
