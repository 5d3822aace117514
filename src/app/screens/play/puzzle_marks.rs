//! The stars that a puzzle can still earn, on the panel.

use bevy::prelude::*;

use crate::app::art::{Art, palette};
use crate::app::session::Session;
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{Flourishes, NodeExt, TextStyle, column, line, picture, row, star_icon};
use crate::store::Merits;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_merits.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

/// On a star, and on its words.
#[derive(Component, Clone, Copy)]
struct ShownWhile(fn(Merits) -> bool);

pub(super) fn puzzle_marks(par: Option<u32>) -> impl Bundle {
    let mark = |words: Phrase, holds| {
        let (holds, node) =
            (ShownWhile(holds), Node { justify_content: JustifyContent::Start, ..row().gap(4.0) });
        (
            node,
            children![
                (holds, picture(star_icon(true, false), 20.0)),
                (holds, line(words, TextStyle::TINY))
            ],
        )
    };
    let in_par = par.map_or("merit-solved".into(), |par| Phrase::new("par").with("moves", par));
    (
        column().gap(1.0),
        children![
            mark("merit-clear".into(), |_| true),
            mark(in_par, |it| it.in_par),
            mark("merit-no-hint".into(), |it| it.without_hint)
        ],
    )
}

fn follow_merits(
    mut flourishes: Flourishes,
    mut parts: Populated<(Entity, &ShownWhile, AnyOf<(&mut Art, &mut TextStyle)>)>,
    session: Res<Session>,
    board: Res<Board>,
) {
    let merits = session.save.merits(&board);
    for (entity, shown, (star, words)) in &mut parts {
        let holds = shown.0(merits);
        if star.is_some_and(|it| {
            it.map_unchanged(|art| &mut art.picture).set_if_neq(star_icon(holds, false))
        }) {
            flourishes.pop(entity, 1.6);
        }
        let color = if holds { palette::TEXT } else { palette::DISABLED_TEXT };
        words
            .into_iter()
            .for_each(|it| _ = it.map_unchanged(|style| &mut style.color).set_if_neq(color));
    }
}
