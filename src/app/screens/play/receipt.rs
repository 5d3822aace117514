//! The strip under the board that explains a move: what it would have scored with no charm, what
//! each charm added to that, and the sum.

use bevy::prelude::*;

use super::charm_acts::{Act, CharmActs};
use crate::app::art::{Picture, palette};
use crate::app::layout::Layout;
use crate::app::notices::Notices;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{Card, NodeExt, TextStyle, card_node, column, line, picture, row};
use crate::rules::Boost;

/// In interface units: what the points take of the strip, and what a charm needs for its name.
const ROOM_FOR_POINTS: f32 = 200.0;
const ROOM_FOR_NAME: f32 = 128.0;
const WIDEST_STACK: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)));
}

#[derive(Component)]
struct Receipt;

/// It is a root of its own, so that it stays in view while an enlarged screen scrolls.
pub(super) fn receipt() -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, bottom: px(0), width: percent(100), ..row() };
    (Receipt, node.height(Layout::BANNER), Pickable::IGNORE, DespawnOnExit(Screen::Play))
}

fn write(
    mut commands: Commands,
    strip: Single<(Entity, Ref<Receipt>)>,
    acts: Res<CharmActs>,
    notices: Res<Notices>,
    layout: Res<Layout>,
) {
    let (strip, receipt) = strip.into_inner();
    if !(acts.is_changed() || notices.is_changed() || layout.is_changed() || receipt.is_added()) {
        return;
    }
    commands.entity(strip).despawn_children();
    // The banner has the strip first.
    if acts.all.is_empty()
        || notices.tip.is_some()
        || notices.caption.is_some()
        || notices.warning().is_some()
    {
        return;
    }
    let room = (layout.view().x - ROOM_FOR_POINTS) / acts.all.len() as f32;
    let is_named = room >= ROOM_FOR_NAME;
    let node =
        Node { flex_direction: FlexDirection::Row, align_self: AlignSelf::Center, ..card_node() };
    let node = node.height(50.0).padding(10.0, 0.0).gap(if is_named { 10.0 } else { 0.0 });
    commands.spawn((Card { opaque: true, ..default() }, node, ChildOf(strip))).with_children(
        |card| {
            if acts.base > 0 {
                let parts = children![
                    line("receipt-base", TextStyle::SMALL.at_most(12.0)),
                    line(Phrase::number(acts.base), TextStyle::LABEL)
                ];
                card.spawn((column().gap(0.0).padding(4.0, 0.0), parts));
            }
            for &act in &acts.all {
                if is_named {
                    card.spawn(named(act));
                } else {
                    card.spawn(stacked(act, room.min(WIDEST_STACK).floor()));
                }
            }
            if acts.base > 0 {
                let style = TextStyle { size: 22.0, ..TextStyle::HUGE }.in_color(palette::GOLD);
                let apart = Node { margin: UiRect::left(px(6)), ..default() };
                let sum = Phrase::number(acts.total()).signed("= ");
                card.spawn((line(sum, style), apart));
            }
        },
    );
}

/// "×3" or "+20%"
fn factor(boost: Boost) -> Option<Phrase> {
    match boost {
        Boost::Times(times) | Boost::Chain(times) => Some(Phrase::verbatim(format!("×{times}"))),
        Boost::Percent(more) => Some(Phrase::percent(more).signed("+")),
        Boost::Moves(_) => None,
    }
}

/// The points that it added, or else the moves. `is_brief` where there is little room.
fn gain(Act { boost, points, .. }: Act, is_brief: bool) -> Option<(Phrase, Color)> {
    if let Some(Boost::Moves(moves)) = boost {
        let change = Phrase::verbatim(format!("{moves:+}"));
        let in_full = Phrase::new("moves-change").with("change", change.clone());
        let words = if is_brief { change } else { in_full.with("count", moves.unsigned_abs()) };
        return Some((words, if moves > 0 { palette::CURSOR } else { palette::URGENT }));
    }
    boost?;
    let (sign, color) = if points < 0 { ("-", palette::URGENT) } else { ("+", palette::GOLD) };
    let words = match u64::try_from(points.unsigned_abs()).unwrap_or(u64::MAX) {
        points @ 1000.. if is_brief => {
            let thousands = points as f64 / 1000.0;
            let count = match points {
                ..10_000 => Phrase::decimal(thousands),
                _ => Phrase::number(thousands.round() as u64),
            };
            Phrase::new("thousands").with("count", count)
        }
        points => Phrase::number(points),
    };
    Some((words.signed(sign), color))
}

fn named(act @ Act { charm, boost, .. }: Act) -> impl Bundle {
    let (words, style) = match gain(act, false) {
        Some((words, color)) => (words, TextStyle::LABEL.at_most(15.0).in_color(color)),
        None => (Phrase::new(format!("charm-{charm}-act")), TextStyle::SMALL.at_most(12.0)),
    };
    let name = match boost.and_then(factor) {
        Some(factor) => {
            Phrase::new("charm-factor").with("name", Phrase::charm(charm)).with("factor", factor)
        }
        None => Phrase::charm(charm),
    };
    let lines = children![line(name, TextStyle::TINY.at_most(12.0)), line(words, style)];
    (
        row().gap(3.0),
        children![
            picture(Picture::Charm(charm), 34.0),
            (Node { align_items: AlignItems::Start, ..column().gap(0.0) }, lines)
        ],
    )
}

fn stacked(act: Act, width: f32) -> impl Bundle {
    let side = (width - 2.0).min(if act.boost.is_some() { 27.0 } else { 34.0 });
    let style = TextStyle::LABEL.at_most((width * 0.3).min(13.0));
    let tag = gain(act, true).map(|(words, color)| line(words, style.in_color(color)));
    (
        column().width(width).gap(0.0),
        Children::spawn((
            Spawn(picture(Picture::Charm(act.charm), side)),
            SpawnIter(tag.into_iter()),
        )),
    )
}
