//! The strip under the board that explains a move's points: each charm that acted, and how.

use bevy::prelude::*;

use super::charm_acts::{Act, CharmActs};
use crate::app::art::{Picture, palette};
use crate::app::layout::Layout;
use crate::app::notices::Notices;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    Card, Flourishes, NodeExt, TextStyle, block, card_node, column, picture, row, text,
};
use crate::rules::Boost;

/// Up to so many charms have room for their names.
const MOST_NAMED: usize = 3;
const ROOM_FOR_CHARMS: f32 = 490.0;
const WIDEST_CHARM: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)));
}

#[derive(Component)]
struct Receipt;

pub(super) fn receipt() -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, bottom: px(0), width: percent(100), ..row() };
    (Receipt, node.height(Layout::BANNER), Pickable::IGNORE)
}

fn write(
    mut flourishes: Flourishes,
    strip: Single<(Entity, Ref<Receipt>)>,
    acts: Res<CharmActs>,
    notices: Res<Notices>,
) {
    let (strip, receipt) = strip.into_inner();
    if !(acts.is_changed() || notices.is_changed() || receipt.is_added()) {
        return;
    }
    flourishes.commands.entity(strip).despawn_children();
    // The banner has the strip first.
    if acts.all.is_empty() || notices.tip.is_some() || notices.warning().is_some() {
        return;
    }
    let is_named = acts.all.len() <= MOST_NAMED;
    let node =
        Node { flex_direction: FlexDirection::Row, align_self: AlignSelf::Center, ..card_node() };
    let node = node.height(48.0).padding(12.0, 0.0).gap(if is_named { 14.0 } else { 0.0 });
    let card =
        flourishes.commands.spawn((Card { opaque: true, ..default() }, node, ChildOf(strip))).id();
    let width = WIDEST_CHARM.min(ROOM_FOR_CHARMS / acts.all.len() as f32).floor();
    for &act in &acts.all {
        let mut item = flourishes.commands.spawn(ChildOf(card));
        if is_named {
            spawn_named(&mut item, act)
        } else {
            spawn_tagged(&mut item, act, width)
        }
        let item = item.id();
        if acts.is_changed() && acts.fresh.has(act.charm) {
            flourishes.pop(item, 1.35);
        }
    }
    if acts.points > 0 {
        let style = TextStyle { size: 22.0, ..TextStyle::HUGE }.in_color(palette::GOLD);
        let apart = Node { margin: UiRect::left(px(8)), ..default() };
        let sum = (text(Phrase::gain(acts.points), style), apart, TextLayout::no_wrap());
        flourishes.commands.spawn((sum, ChildOf(card)));
    }
}

/// "×3" or "+20%" in gold for points, and in another colour for moves.
fn tag(boost: Boost) -> (Phrase, Color) {
    match boost {
        Boost::Times(times) | Boost::Chain(times) => {
            (Phrase::verbatim(format!("×{times}")), palette::GOLD)
        }
        Boost::Percent(more) => (Phrase::verbatim(format!("+{more}%")), palette::GOLD),
        Boost::Moves(moves) => (Phrase::verbatim(format!("{moves:+}")), palette::CURSOR),
    }
}

fn spawn_named(item: &mut EntityCommands, Act { charm, boost }: Act) {
    let line = |phrase, style| (text(phrase, style), TextLayout::no_wrap(), Node::default());
    item.insert(row().gap(4.0)).with_children(|item| {
        item.spawn(picture(Picture::Charm(charm), 36.0));
        item.spawn(line(Phrase::charm(charm), TextStyle::SMALL_LABEL));
        if let Some((mut words, color)) = boost.map(tag) {
            if let Some(Boost::Moves(moves)) = boost {
                words = Phrase::new("moves-change")
                    .with("change", words)
                    .with("count", moves.unsigned_abs());
            }
            item.spawn(line(words, TextStyle::LABEL.in_color(color)));
        }
    });
}

fn spawn_tagged(item: &mut EntityCommands, Act { charm, boost }: Act, width: f32) {
    item.insert(column().width(width).height(44.0)).with_children(|item| {
        item.spawn(picture(Picture::Charm(charm), (width - 3.0).min(38.0)));
        if let Some((words, color)) = boost.map(tag) {
            let style = TextStyle::TINY.at_most(width * 0.3).in_color(color);
            let foot = Node { position_type: PositionType::Absolute, bottom: px(0), ..default() };
            let words = (text(words, style), TextLayout::no_wrap(), Node::default());
            item.spawn((block(palette::SHADE, 7.0, foot.padding(2.0, 0.0)), children![words]));
        }
    });
}
