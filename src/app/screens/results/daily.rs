//! What a Daily adds to its result: the streak, a picture of its moves, and the coach's score.

use bevy::prelude::*;

use super::ceremony::AfterCount;
use crate::app::art::{Icon, Picture, palette};
use crate::app::screens::streak::streak_line;
use crate::app::session::Par;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{Bobs, LocalizedText, NodeExt, TextStyle, block, column, picture, row, text};
use crate::profile::{Heat, picture_of_moves};
use crate::rules::Timeline;
use crate::store::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_par.in_set(FrameSystems::Screens).run_if(in_state(Screen::Results)),
    );
}

/// It may still be being worked out.
#[derive(Component)]
struct ParFigure;

pub(super) fn par_figure() -> impl Bundle {
    (ParFigure, text(Phrase::verbatim("…"), TextStyle::HEADING))
}

/// It stands beside the medal, like the picture of the moves.
fn side() -> impl Bundle {
    (AfterCount, column().gap(2.0).share(1.0))
}

pub(super) fn spawn_streak(row: &mut ChildSpawnerCommands, record: &Record, player: &Storage) {
    row.spawn(side()).with_children(|side| {
        if record.counts_for_streak() {
            side.spawn((picture(Picture::Icon(Icon::Flame), 62.0), Bobs(2.0)));
            side.spawn(streak_line(
                player,
                TextStyle::HEADING.at_most(19.0).in_color(palette::GOLD),
            ));
        } else if record.late {
            side.spawn(text("outside-streak", TextStyle::SMALL));
        } else if record.fell_short {
            side.spawn(text("streak-needs-every-move", TextStyle::SMALL));
        }
    });
}

/// The picture that goes with a copied result.
pub(super) fn spawn_moves(beside: &mut ChildSpawnerCommands, timeline: &Timeline) {
    let square = |heat| {
        let color = match heat {
            Heat::Cold => palette::MUTED,
            Heat::Warm => palette::GOLD,
            Heat::Hot => palette::EMBER,
            Heat::Blazing => palette::GAUGE_URGENT,
        };
        block(color, 3.0, Node::default().width(12.0).height(12.0))
    };
    beside.spawn(side()).with_children(|side| {
        for heats in picture_of_moves(timeline) {
            side.spawn((row().gap(2.0), Children::spawn(SpawnIter(heats.into_iter().map(square)))));
        }
        side.spawn(text("move-by-move", TextStyle::SMALL.at_most(13.0)));
    });
}

fn show_par(mut figure: Single<&mut LocalizedText, With<ParFigure>>, par: Res<Par>) {
    if let Some(score) = par.score {
        figure.set_if_neq(LocalizedText(Phrase::number(score)));
    }
}
