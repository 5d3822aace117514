//! The cards beside the board: the score, the moves or the clock, and the goals.

use bevy::prelude::*;

use super::readouts::{GoalTick, Readout, StarBar, StarMark};
use super::records::merit;
use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::session::Session;
use crate::app::text::Phrase;
use crate::app::ui::{
    Card, LocalizedText, NodeExt, Responsive, TextStyle, block, card_node, column, picture, row,
    text,
};
use crate::rules::{Game, Goal, Mode, Setup, Stars};
use crate::store::Records;

pub(super) fn spawn_status_cards(
    screen: &mut ChildSpawnerCommands,
    session: &Session,
    game: &Game,
    records: &Records,
    watching: bool,
) {
    let setup = session.setup();
    let panel = Responsive::new(|layout| {
        if layout.portrait { row() } else { column() }.gap(10.0).at(layout.status)
    });
    screen.spawn(panel).with_children(|panel| {
        panel.spawn(status_card(1.25)).with_children(|card| fill_score_card(card, setup));

        let (caption, readout) = match (session.seconds_left(), game.moves_left()) {
            _ if watching => ("move", Readout::Position),
            (Some(_), _) => ("time", Readout::Clock),
            (_, Some(_)) => ("moves-left", Readout::MovesLeft),
            _ => ("moves", Readout::Moves),
        };
        let style = if watching { TextStyle::HEADING } else { TextStyle::HUGE };
        panel.spawn((
            status_card(0.62),
            children![text(caption, TextStyle::CAPTION), readout.line(style)],
        ));

        let (caption, readout) = match setup.mode {
            Mode::Journey => {
                panel.spawn(goals_card(game, setup));
                return;
            }
            Mode::Daily => ("par", Readout::Par),
            Mode::Classic | Mode::Zen => ("points-a-move", Readout::Average),
            Mode::Timed => ("moves", Readout::Moves),
        };
        let figure = readout.line_by_orientation(TextStyle::TITLE, TextStyle::HUGE);
        let mut card =
            panel.spawn((status_card(0.8), children![text(caption, TextStyle::CAPTION), figure]));
        let table = records.top_ten(setup.mode, setup.colors, None);
        // Each Daily has other gems, so its par says more than the best of them.
        if let Some(best) = table.first().filter(|_| setup.mode != Mode::Daily) {
            card.with_child(text(
                Phrase::new("best-short").with("best", merit(best)),
                TextStyle::SMALL,
            ));
        }
    });
}

/// Side by side, the cards' contents start at the top, so that their captions line up.
fn status_card(share: f32) -> impl Bundle {
    let stacked = card_node().share(share).gap(1.0).padding(8.0, 4.0);
    let padding = stacked.padding.with_top(px(11));
    let side_by_side = Node { justify_content: JustifyContent::Start, padding, ..stacked.clone() };
    (Card::default(), Responsive::by_orientation(stacked, side_by_side))
}

fn fill_score_card(card: &mut ChildSpawnerCommands, setup: &Setup) {
    let heading = Node { margin: UiRect::bottom(px(5)), ..column().gap(0.0) };
    let no_room = Node { display: Display::None, ..default() };
    card.spawn(Responsive::by_orientation(heading, no_room)).with_children(|heading| {
        if setup.level.is_none() {
            heading.spawn(picture(Picture::Mode(setup.mode), 46.0));
        }
        heading.spawn(text(Phrase::heading(setup), TextStyle::LABEL.in_color(palette::GOLD)));
        if let Some(name) = setup.level.as_ref().and_then(Phrase::level_name) {
            heading.spawn(text(name, TextStyle::DETAIL));
        }
    });
    card.spawn(Readout::ScoreCaption.line(TextStyle::CAPTION));
    card.spawn(Readout::Score.line(TextStyle::HUGE));
    if let Some(stars) = setup.level.as_ref().and_then(|level| level.stars) {
        card.spawn(star_bar(stars));
    }
}

/// The first star is for winning and not for a score, so it stands apart from the bar.
fn star_bar(stars: Stars) -> impl Bundle {
    const STAR: f32 = 24.0;
    const THICKNESS: f32 = 10.0;
    let star = |mark: StarMark| (mark, picture(Picture::Icon(Icon::StarEmpty), STAR));
    let on_bar = |score: u64| {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(100.0 * score as f32 / stars.three.max(1) as f32),
            margin: UiRect::new(px(-STAR / 2.0), px(0), px((THICKNESS - STAR) / 2.0), px(0)),
            ..default()
        };
        (star(StarMark::Score(score)), node)
    };
    let filled =
        (StarBar { full_at: stars.three }, block(palette::GOLD, THICKNESS / 2.0, default()));
    let track =
        block(palette::TRACK, THICKNESS / 2.0, Node::default().share(1.0).height(THICKNESS));
    (
        Node { padding: UiRect::new(px(2), px(2.0 + STAR / 2.0), px(0), px(2)), ..row().gap(5.0) },
        children![
            star(StarMark::Win),
            (track, children![filled, on_bar(stars.two), on_bar(stars.three)])
        ],
    )
}

/// How a level's goals share their card.
#[derive(Clone, Copy)]
pub(super) enum GoalFit {
    /// One or two, each with its count below it.
    Large,
    Pairs,
    /// For a player's own level with many goals or long figures.
    Packed,
}

impl GoalFit {
    pub fn of(game: &Game) -> Self {
        let largest = game.goals().map(|goal| game.remaining(goal)).max().unwrap_or(0);
        match (game.goals().count(), largest) {
            (1, ..10_000_000) | (2, ..10_000) => Self::Large,
            (3..=4, ..100) => Self::Pairs,
            _ => Self::Packed,
        }
    }
}

fn goals_card(game: &Game, setup: &Setup) -> impl Bundle + use<> {
    // In portrait the score's card has no room to name the level.
    let [landscape, portrait] = ["goals".into(), Phrase::heading(setup)].map(LocalizedText);
    let caption =
        (text("goals", TextStyle::CAPTION), Responsive::by_orientation(landscape, portrait));
    let fit = GoalFit::of(game);
    let goals = Vec::from_iter(game.goals().map(|goal| goal_item(goal, fit)));
    let wrapping = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), ..row() };
    (
        status_card(1.0),
        children![caption, (wrapping, Children::spawn(SpawnIter(goals.into_iter())))],
    )
}

fn goal_item(goal: Goal, fit: GoalFit) -> impl Bundle {
    /// The tick's size and its distance from the picture's corner, as shares of the picture.
    const TICK: f32 = 0.7;
    const TICK_OFFSET: f32 = 0.35;
    let beside = Node { flex_direction: FlexDirection::Row, ..column().gap(3.0) };
    // Each pair is for landscape, and then for portrait.
    let (node, sides, [landscape, portrait]) = match fit {
        GoalFit::Large => (
            Node { margin: UiRect::horizontal(px(4)), ..column().gap(3.0) },
            [50.0, 44.0],
            [TextStyle::HEADING; 2],
        ),
        GoalFit::Pairs => (
            Node { min_width: percent(42), ..beside },
            [40.0, 34.0],
            [TextStyle::HEADING, TextStyle::LABEL],
        ),
        GoalFit::Packed => (beside, [16.0; 2], [TextStyle::CAPTION; 2]),
    };
    let sized = |shown, share: f32| {
        let [landscape, portrait] = sides.map(|side| Art::new(shown, side * share));
        (picture(shown, landscape.size.x), Responsive::by_orientation(landscape, portrait))
    };
    let offset = percent(100.0 * TICK_OFFSET);
    let corner =
        Node { position_type: PositionType::Absolute, left: offset, top: offset, ..default() };
    let tick = (GoalTick(goal), sized(Picture::Icon(Icon::Check), TICK), corner);
    let figure = Readout::Goal(goal).line_by_orientation(landscape, portrait);
    (node, children![(sized(Picture::of_goal(goal), 1.0), children![tick]), figure])
}
