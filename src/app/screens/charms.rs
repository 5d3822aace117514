//! The charms that a run holds, as small tokens that tell what they do.

use bevy::prelude::*;

use crate::app::art::Picture;
use crate::app::text::Phrase;
use crate::app::ui::{AccessibleDetail, NodeExt, Tooltip, column, covering, picture_button, row};
use crate::rules::Charm;

/// It needs a square `Node` beside it.
pub(super) fn charm_token(charm: Charm) -> impl Bundle {
    let (name, line) = (Phrase::charm(charm), Phrase::charm_line(charm));
    let tooltip =
        Phrase::new("charm-tooltip").with("name", name.clone()).with("text", line.clone());
    (picture_button(name), AccessibleDetail(line), Tooltip(tooltip))
}

/// All of `charms` in one row, no wider than `width`.
pub(super) fn charm_row(charms: &[Charm], width: f32, largest: f32) -> impl Bundle + use<> {
    const GAP: f32 = 2.0;
    let side = (width / charms.len().max(1) as f32 - GAP).floor().min(largest);
    let token = move |&charm| {
        let node =
            Node { border_radius: BorderRadius::all(px(8)), ..column().width(side).height(side) };
        (charm_token(charm), node, children![covering(Picture::Charm(charm), default())])
    };
    (
        row().gap(GAP),
        Children::spawn(SpawnIter(Vec::from_iter(charms.iter().map(token)).into_iter())),
    )
}
