//! An Ascent's result: its summit or how far it came, and the charms that took it there.

use bevy::prelude::*;

use crate::app::art::{Picture, palette};
use crate::app::screens::charms::charm_row;
use crate::app::screens::route::route;
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, Responsive, TextStyle, column, covering, row, text};
use crate::rules::{Game, Run, Status};

/// More go on in a second row.
const MOST_IN_ONE_ROW: usize = 12;

/// What stands over the score, `width` across.
pub(super) fn spawn_scene(card: &mut ChildSpawnerCommands, game: &Game, run: &Run, width: f32) {
    if game.status() == Status::Won {
        let window = Responsive::new(|layout| row().height(114.0 + 0.4 * layout.spare_height()));
        card.spawn((window, children![covering(Picture::Summit, BorderRadius::all(px(12)))]));
        return;
    }
    if let Some(words) = shortfall(game, run) {
        card.spawn(text(words, TextStyle::LABEL.in_color(palette::URGENT)));
    }
    card.spawn((column().height(88.0), children![route(run, game.floors_cleared(), width)]));
}

pub(super) fn spawn_charms(card: &mut ChildSpawnerCommands, run: &Run, width: f32) {
    let picks = run.picks();
    let (in_a_row, side) = if picks.len() > MOST_IN_ONE_ROW {
        (picks.len().div_ceil(2), 31.0)
    } else {
        (MOST_IN_ONE_ROW, 44.0)
    };
    card.spawn(column().gap(0.0)).with_children(|rows| {
        picks.chunks(in_a_row).for_each(|charms| _ = rows.spawn(charm_row(charms, width, side)));
    });
}

/// Why a run was lost.
fn shortfall(game: &Game, run: &Run) -> Option<Phrase> {
    let twist = game
        .goals()
        .find(|&goal| game.remaining(goal) > 0)
        .filter(|_| game.status() == Status::Lost)?;
    let words = match run.floor().target().saturating_sub(run.floor_points(game.score())) {
        0 => Phrase::new("left-undone").with("task", Phrase::task(twist)),
        points => Phrase::new("fell-short").with("points", points),
    };
    Some(words.with("number", run.floor().to_string()))
}
