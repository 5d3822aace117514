//! What the review and the practice share: the coach's panel, and a card that says what a move does.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::app::art::{Art, Icon, Mood, Picture, palette};
use crate::app::layout::Layout;
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, Card, NodeExt, Plate, Responsive, TextStyle, aligned, card_node, column, line, picture,
    row, text, unseen,
};
use crate::coach::{Advice, Fact, Power};
use crate::puzzles::Idea;
use crate::rules::Goal;
use crate::rules::{self, Mode, Pairing, Piece, Special};

const WORDS: TextStyle = TextStyle::DETAIL.at_most(14.0);
const NARROW_WORDS: TextStyle = TextStyle::DETAIL.at_most(13.0);
const BULLET: f32 = 20.0;

/// Whether the panel has room for all that the coach could say.
pub(super) fn is_roomy(layout: &Layout) -> bool {
    if layout.portrait { layout.status.height() >= 360.0 } else { layout.status.width() >= 340.0 }
}

pub(super) fn if_roomy(node: Node) -> impl Bundle {
    Responsive::new(move |layout| node.clone().shown_if(is_roomy(layout)))
}

/// `page` goes on the node that holds what it says.
pub(super) fn coach_panel(page: impl Bundle) -> impl Bundle {
    let padding = UiRect::new(px(17), px(17), px(15), px(17));
    let place = Responsive::new(move |layout| Node { padding, ..column().at(layout.status) });
    let filling = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_self: AlignSelf::Stretch,
        min_height: px(0),
        ..column().gap(3.0).share(1.0)
    };
    // Enlarged, only its top is in view.
    let filling = Responsive::new(move |layout| match layout.is_enlarged() {
        true => Node { justify_content: JustifyContent::Start, ..filling.clone().gap(8.0) },
        false => filling.clone(),
    });
    (Plate, place, children![(page, filling)])
}

/// The strip along the board.
pub(super) fn strip() -> impl Bundle {
    let place = Responsive::new(|layout| Node {
        flex_direction: FlexDirection::Row,
        ..card_node().gap(6.0).padding(8.0, 3.0).at(layout.timeline)
    });
    (Card { opaque: true, ..default() }, place)
}

/// A panel's button that keeps the focus while the panel's page changes.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Slot(pub &'static str);

/// Fills `panel` anew. The focus goes to the new button that has the old one's [`Slot`].
pub(super) fn turn_page(
    commands: &mut Commands,
    panel: Entity,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    commands.queue(|world: &mut World| {
        let focused = world.resource::<InputFocus>().get().and_then(|it| world.get::<Slot>(it));
        world.insert_resource(FocusedSlot(focused.copied()));
    });
    commands.entity(panel).despawn_children().with_children(fill);
    commands.run_system_cached(refocus);
}

#[derive(Resource)]
struct FocusedSlot(Option<Slot>);

fn refocus(had: Res<FocusedSlot>, slots: Query<(Entity, &Slot)>, mut focus: ResMut<InputFocus>) {
    if let Some((button, _)) = slots.iter().find(|&(_, &slot)| Some(slot) == had.0) {
        focus.set(button, FocusCause::Navigated);
    }
}

pub(super) fn left(words: Phrase, style: TextStyle) -> impl Bundle {
    (text(words, style), aligned(Justify::Left))
}

fn coachs_words(words: Phrase) -> impl Bundle {
    (left(words, WORDS), Responsive::new(|it| if is_roomy(it) { WORDS } else { NARROW_WORDS }))
}

/// The coach, beside a `headline` and the `words` under it.
pub(super) fn coach_says(mood: Mood, headline: impl Bundle, words: Phrase) -> impl Bundle {
    let coach = Picture::Coach(mood);
    let size = Responsive::new(move |it| Art::new(coach, if is_roomy(it) { 76.0 } else { 54.0 }));
    let lines = Node { align_items: AlignItems::Start, ..column().gap(0.0).share(1.0) };
    (
        row(),
        children![
            (picture(coach, 0.0), size, Bobs(2.0)),
            (lines, children![headline, coachs_words(words)])
        ],
    )
}

/// How much a card tells.
#[derive(Clone, PartialEq)]
pub(super) enum Telling {
    /// The first of its facts.
    Brief,
    /// The same, and how the new gems then fell.
    WithLuck(Phrase),
    Whole,
}

/// A move's card. `heading` fills its top row.
pub(super) fn spawn_move_card(
    parent: &mut ChildSpawnerCommands,
    edge: Color,
    advice: &Advice,
    telling: Telling,
    heading: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let node = Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::Start,
        border_radius: BorderRadius::all(px(12)),
        padding: UiRect::new(px(7), px(4), px(3), px(5)),
        ..card_node().gap(1.0)
    };
    let place = Responsive::by_orientation(node.clone(), node.share(1.0));
    parent.spawn((Card { edge: Some(edge), opaque: true }, place)).with_children(|card| {
        card.spawn(Node { min_height: px(28), ..row().gap(5.0) }).with_children(heading);
        // The board shows which move it is.
        card.spawn(unseen(Phrase::verbatim(advice.swap)));
        // A narrow panel has one line fewer of each kind.
        let mut list =
            |label: Option<(Phrase, Color)>, lines: Vec<(Picture, Phrase)>, most: usize| {
                if let Some((label, color)) = label.filter(|_| !lines.is_empty()) {
                    card.spawn(left(label, TextStyle::TINY.at_most(11.5).in_color(color)));
                }
                for (number, (bullet, words)) in (1..=most).zip(lines) {
                    let words = (coachs_words(words), Node::default().share(1.0));
                    let mut entry =
                        card.spawn((row().gap(5.0), children![picture(bullet, BULLET), words]));
                    entry.insert_if(if_roomy(row().gap(5.0)), || number == most);
                }
            };
        let mut facts =
            Vec::from_iter(advice.facts.iter().map(|&it| (fact_picture(it), Phrase::fact(it))));
        if let Telling::WithLuck(luck) = &telling {
            facts.insert(1, (Picture::Unknown, luck.clone()));
        }
        if telling != Telling::Whole {
            return list(None, facts, 2);
        }
        list(
            Some(("for-sure".into(), palette::GOLD)),
            facts,
            if advice.hopes.is_empty() { 5 } else { 3 },
        );
        let Some(&first) = advice.hopes.first() else { return };
        let most_hopes = if advice.facts.len() > 1 { 1 } else { 2 };
        let hopes = advice
            .hopes
            .iter()
            .take(most_hopes)
            .filter(|it| it.is_near_sure() == first.is_near_sure())
            .map(|&it| (Picture::Unknown, Phrase::hope(it)))
            .collect();
        list(Some((Phrase::likelihood(first), palette::MUTED)), hopes, 2);
    });
}

/// The start of a card's heading.
pub(super) fn spawn_title(
    heading: &mut ChildSpawnerCommands,
    sign: Picture,
    title: &'static str,
    color: Color,
) {
    heading.spawn(picture(sign, 24.0));
    heading.spawn((
        Node { flex_grow: 1.0, ..default() },
        children![line(title, TextStyle::LABEL.at_most(15.5).in_color(color))],
    ));
}

/// Cards stand one under another beside the board, and side by side under it.
pub(super) fn cards() -> impl Bundle {
    let stretched = |way: Node| Node {
        align_items: AlignItems::Stretch,
        align_self: AlignSelf::Stretch,
        ..way.gap(5.0)
    };
    Responsive::by_orientation(stretched(column()), stretched(row()))
}

fn power_picture(power: Power) -> Picture {
    match power {
        Power::Blaster => Picture::Piece(Piece::Special(rules::Color::Blue, Special::RowBlaster)),
        Power::Bomb => Picture::Piece(Piece::Special(rules::Color::Red, Special::Bomb)),
        Power::Prism | Power::PrismCombination => Picture::Piece(Piece::Prism),
        Power::Combination => Picture::Set(Idea::Combinations),
    }
}

pub(super) fn fact_picture(fact: Fact) -> Picture {
    match fact {
        Fact::Wins | Fact::ClearsFloor => Picture::Icon(Icon::Trophy),
        Fact::Combines(Pairing::PrismGem) => power_picture(Power::Prism),
        Fact::Combines(_) => power_picture(Power::Combination),
        Fact::Makes(power) | Fact::Fires(power) => power_picture(power),
        Fact::Finishes(goal) | Fact::Serves { goal, .. } => Picture::of_goal(goal),
        Fact::Defuses { .. } => Picture::Icon(Icon::Fuse),
        Fact::HaltsMoss => Picture::of_goal(Goal::Moss),
        Fact::Chains { .. } => Picture::Set(Idea::Gravity),
        Fact::Clears { color, .. } => color.map_or(Picture::Mode(Mode::Classic), Picture::gem),
    }
}
