//! The cards beside the board: the score, the moves or the clock, and the goals.

use bevy::prelude::*;

use super::readouts::{Readout, StarBar, StarMark};
use crate::app::session::Session;
use crate::app::stages::Board;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Phrase, Style, Ui, palette};
use crate::app::view::{Icon, Picture};
use crate::rules::{Game, Mode, Setup, Stars};

pub(super) fn cards(
    ui: &mut Ui,
    screen: Entity,
    session: &Session,
    board: &Board,
    library: &Library,
    watching: bool,
) {
    let layout = *ui.layout;
    let direction = if layout.portrait { FlexDirection::Row } else { FlexDirection::Column };
    let status = ui
        .column(screen)
        .at(layout.status)
        .gap(10.0)
        .edit(move |node| node.flex_direction = direction)
        .id();
    score_card(ui, status, session);

    let (caption, readout) = match (session.seconds_left(), board.moves_left()) {
        _ if watching => ("move", Readout::Position),
        (Some(_), _) => ("time", Readout::Clock),
        (_, Some(_)) => ("moves-left", Readout::MovesLeft),
        _ => ("moves", Readout::Moves),
    };
    let card = captioned_card(ui, status, caption.into(), if layout.portrait { 0.62 } else { 0.6 });
    readout.spawn(ui, card, if watching { Style::HEADING } else { Style::HUGE });

    let setup = session.setup();
    let lesser = if layout.portrait { Style::HUGE } else { Style::TITLE };
    if setup.level.is_some() {
        goals_card(ui, status, board, setup);
    } else if setup.mode == Mode::Daily {
        let card = captioned_card(ui, status, "par".into(), 0.8);
        Readout::Par.spawn(ui, card, lesser);
    } else {
        let endless = setup.mode.is_endless();
        let card =
            captioned_card(ui, status, if endless { "points-a-move" } else { "moves" }.into(), 0.8);
        if endless { Readout::Average } else { Readout::Moves }.spawn(ui, card, lesser);
        if let Some(best) = library.records.top_ten(setup.mode, setup.colors, None).first() {
            ui.text(
                card,
                Phrase::new("best-short").with("best", super::records::merit(best)),
                Style::SMALL,
            );
        }
    }
}

/// Side by side, the cards' contents start at the top, so that their captions line up.
fn status_card(ui: &mut Ui, status: Entity, share: f32) -> Entity {
    let portrait = ui.layout.portrait;
    let arrange = move |node: &mut Node| {
        node.padding = UiRect::axes(px(8), px(4));
        if portrait {
            (node.justify_content, node.padding.top) = (JustifyContent::Start, px(11));
        }
    };
    ui.card(status).share(share).gap(1.0).edit(arrange).id()
}

fn captioned_card(ui: &mut Ui, status: Entity, caption: Phrase, share: f32) -> Entity {
    let card = status_card(ui, status, share);
    ui.text(card, caption, Style::CAPTION);
    card
}

fn score_card(ui: &mut Ui, status: Entity, session: &Session) {
    let card = status_card(ui, status, 1.25);
    if !ui.layout.portrait {
        let heading = ui.column(card).gap(0.0).edit(|node| node.margin.bottom = px(5)).id();
        if session.level().is_none() {
            ui.picture(heading, Picture::Mode(session.setup().mode), 46.0);
        }
        ui.text(heading, Phrase::heading(session.setup()), Style::LABEL.in_color(palette::GOLD));
        if let Some(name) = session.level().and_then(Phrase::level_name) {
            ui.text(heading, name, Style::SMALL.in_color(palette::TEXT));
        }
    }
    Readout::ScoreCaption.spawn(ui, card, Style::CAPTION);
    Readout::Score.spawn(ui, card, Style::HUGE);
    if let Some(stars) = session.level().and_then(|level| level.stars) {
        star_bar(ui, card, stars);
    }
}

/// The first star is for winning and not for a score, so it stands apart from the bar.
fn star_bar(ui: &mut Ui, card: Entity, stars: Stars) {
    const STAR: f32 = 24.0;
    const THICKNESS: f32 = 10.0;
    let padding = UiRect::new(px(2), px(2.0 + STAR / 2.0), px(0), px(2));
    let row = ui.row(card).gap(5.0).edit(move |node| node.padding = padding).id();
    ui.picture(row, Picture::Icon(Icon::StarEmpty), STAR).with(StarMark::Win);
    let track = ui.block(row, palette::TRACK, THICKNESS / 2.0).share(1.0).height(THICKNESS).id();
    ui.block(track, palette::GOLD, THICKNESS / 2.0).with(StarBar { full_at: stars.three });
    for score in [stars.two, stars.three] {
        let along = percent(100.0 * score as f32 / stars.three.max(1) as f32);
        let mut star = ui.picture(track, Picture::Icon(Icon::StarEmpty), STAR);
        star.with(StarMark::Score(score)).edit(move |node| {
            (node.position_type, node.left) = (PositionType::Absolute, along);
            node.margin = UiRect::new(px(-STAR / 2.0), px(0), px((THICKNESS - STAR) / 2.0), px(0));
        });
    }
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

fn goals_card(ui: &mut Ui, status: Entity, board: &Board, setup: &Setup) {
    // In portrait the score's card has no room to name the level.
    let caption = if ui.layout.portrait { Phrase::heading(setup) } else { "goals".into() };
    let card = captioned_card(ui, status, caption, 1.0);
    let goals = ui
        .row(card)
        .edit(|node| {
            (node.flex_wrap, node.row_gap, node.column_gap) = (FlexWrap::Wrap, px(0), px(8))
        })
        .id();
    let fit = GoalFit::of(board);
    let (side, style) = match (fit, ui.layout.portrait) {
        (GoalFit::Large, false) => (50.0, Style::HEADING),
        (GoalFit::Large, true) => (44.0, Style::HEADING),
        (GoalFit::Pairs, false) => (40.0, Style::HEADING),
        (GoalFit::Pairs, true) => (34.0, Style::LABEL),
        (GoalFit::Packed, _) => (16.0, Style::CAPTION),
    };
    let arrange = move |node: &mut Node| match fit {
        GoalFit::Large => node.margin = UiRect::horizontal(px(4)),
        GoalFit::Pairs => (node.flex_direction, node.min_width) = (FlexDirection::Row, percent(42)),
        GoalFit::Packed => node.flex_direction = FlexDirection::Row,
    };
    for goal in board.goals() {
        let item = ui.column(goals).gap(3.0).edit(arrange).id();
        let picture = ui.picture(item, Picture::of_goal(goal), side).id();
        let corner = Rect::from_corners(Vec2::splat(side * 0.35), Vec2::splat(side * 1.05));
        ui.picture(picture, Picture::Icon(Icon::Check), corner.width())
            .at(corner)
            .with(super::readouts::GoalTick(goal));
        Readout::Goal(goal).spawn(ui, item, style);
    }
}
