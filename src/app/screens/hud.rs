//! The panels and buttons around the board.

use bevy::prelude::*;

use super::readouts::{Readout, StarBar, StarMark};
use super::{Build, Screen, Stale};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::session::{Playback, Session};
use crate::app::stages::Board;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Control, Disabled, Look, Phrase, Style, Ui, palette};
use crate::app::view::{Icon, Picture};
use crate::rules::{Mode, Stars};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Play), build)
        .add_systems(Update, notice_new_role.after(Frame::Stages).before(Frame::Screens))
        .add_systems(Update, enable_buttons.in_set(Frame::View).run_if(in_state(Screen::Play)));
}

/// Which buttons are on offer.
#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Playing,
    Finale,
    Watching {
        running: bool,
    },
}

impl Role {
    fn of(board: &Board, playback: Option<&Playback>) -> Self {
        match playback {
            Some(playback) => Self::Watching { running: playback.running },
            None if board.goals_met() => Self::Finale,
            None => Self::Playing,
        }
    }
}

fn notice_new_role(
    board: If<Res<Board>>,
    playback: Option<Res<Playback>>,
    mut stale: ResMut<Stale>,
    mut last: Local<Role>,
) {
    let role = Role::of(&board, playback.as_deref());
    stale.0 |= std::mem::replace(&mut *last, role) != role;
}

fn build(
    mut ui: Ui,
    session: Res<Session>,
    board: Res<Board>,
    playback: Option<Res<Playback>>,
    library: Res<Library>,
) {
    let (layout, screen) = (*ui.layout, ui.screen());
    let role = Role::of(&board, playback.as_deref());
    if playback.is_none() {
        ui.node(screen, Node::default()).at(layout.board).with(Control::new(Action::Board)).first();
    }
    let direction = if layout.portrait { FlexDirection::Row } else { FlexDirection::Column };
    let status = ui
        .column(screen)
        .at(layout.status)
        .gap(10.0)
        .edit(move |node| node.flex_direction = direction)
        .id();
    score_card(&mut ui, status, &session);

    let watching = playback.is_some();
    let (caption, readout) = match (session.seconds_left(), board.moves_left()) {
        _ if watching => ("move", Readout::Position),
        (Some(_), _) => ("time", Readout::Clock),
        (_, Some(_)) => ("moves-left", Readout::MovesLeft),
        _ => ("moves", Readout::Moves),
    };
    let card =
        captioned_card(&mut ui, status, caption.into(), if layout.portrait { 0.62 } else { 0.6 });
    readout.spawn(&mut ui, card, if watching { Style::HEADING } else { Style::HUGE });

    let setup = session.setup();
    if setup.level.is_some() {
        goals_card(&mut ui, status, &board);
    } else if setup.mode == Mode::Daily {
        let card = captioned_card(&mut ui, status, "par".into(), 0.7);
        Readout::Par.spawn(&mut ui, card, Style::TITLE);
    } else {
        let endless = setup.mode.is_endless();
        let card = captioned_card(
            &mut ui,
            status,
            if endless { "points-a-move" } else { "moves" }.into(),
            0.8,
        );
        if endless { Readout::Average } else { Readout::Moves }.spawn(&mut ui, card, Style::TITLE);
        if let Some(best) = library.records.top_ten(setup.mode, setup.colors, None).first() {
            ui.text(
                card,
                Phrase::new("best-short").with("best", super::records::merit(best)),
                Style::SMALL,
            );
        }
    }

    let buttons = ui
        .column(screen)
        .at(layout.buttons)
        .edit(|node| node.justify_content = JustifyContent::End)
        .id();
    button_rows(&mut ui, buttons, role, layout.portrait);
}

fn captioned_card(ui: &mut Ui, status: Entity, caption: Phrase, share: f32) -> Entity {
    let card = ui
        .card(status)
        .share(share)
        .gap(1.0)
        .edit(|node| node.padding = UiRect::axes(px(8), px(4)))
        .id();
    ui.text(card, caption, Style::CAPTION);
    card
}

fn score_card(ui: &mut Ui, status: Entity, session: &Session) {
    let (portrait, heading) = (ui.layout.portrait, Phrase::heading(session.setup()));
    let name = session.level().and_then(Phrase::level_name);
    let card = captioned_card(ui, status, heading, if portrait { 1.25 } else { 1.2 });
    if session.level().is_none() && !portrait {
        let emblem = ui.picture(card, Picture::Mode(session.setup().mode), 52.0).id();
        ui.commands.entity(card).insert_children(0, &[emblem]);
    }
    if let Some(name) = name.filter(|_| !portrait) {
        ui.text(card, name, Style::SMALL);
    }
    Readout::Score.spawn(ui, card, Style::HUGE);
    if let Some(stars) = session.level().and_then(|level| level.stars) {
        star_bar(ui, card, stars);
    }
    Readout::Chain.spawn(ui, card, Style::CAPTION.in_color(palette::GOLD));
}

/// The first star is for winning, so it stands at the bar's start.
fn star_bar(ui: &mut Ui, card: Entity, stars: Stars) {
    const STAR: f32 = 22.0;
    let track = ui.block(card, palette::TRACK, 4.0).height(8.0).id();
    ui.commands
        .entity(track)
        .edit(|node| (node.width, node.margin) = (percent(80), UiRect::vertical(px(5))));
    ui.block(track, palette::GOLD, 4.0).with(StarBar { full_at: stars.three });
    for mark in [StarMark::Win, StarMark::Score(stars.two), StarMark::Score(stars.three)] {
        let score = if let StarMark::Score(score) = mark { score } else { 0 };
        let along = percent(100.0 * score as f32 / stars.three.max(1) as f32);
        ui.picture(track, Picture::Icon(Icon::StarEmpty), STAR).with(mark).edit(move |node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, along, px(-8));
            node.margin.left = px(-STAR / 2.0);
        });
    }
}

fn goals_card(ui: &mut Ui, status: Entity, board: &Board) {
    let card = captioned_card(ui, status, "goals".into(), 1.0);
    let goals = ui
        .row(card)
        .edit(|node| {
            (node.flex_wrap, node.row_gap, node.column_gap) = (FlexWrap::Wrap, px(2), px(10))
        })
        .id();
    // One or two goals stand large with the count below; more go side by side in pairs.
    let (side, style, direction) = match board.goals().count() {
        ..=2 => (50.0, Style::HEADING, FlexDirection::Column),
        3..=4 if !ui.layout.portrait => (42.0, Style::HEADING, FlexDirection::Row),
        3..=4 => (32.0, Style::LABEL, FlexDirection::Row),
        _ => (16.0, Style::CAPTION, FlexDirection::Row),
    };
    let in_pairs = (3..=4).contains(&board.goals().count());
    for goal in board.goals() {
        let least_width = if in_pairs { percent(42) } else { auto() };
        let item = ui
            .column(goals)
            .gap(2.0)
            .edit(move |node| (node.flex_direction, node.min_width) = (direction, least_width))
            .id();
        let picture = ui.picture(item, Picture::of_goal(goal), side).id();
        let corner = Rect::from_corners(Vec2::splat(side * 0.35), Vec2::splat(side * 1.05));
        ui.picture(picture, Picture::Icon(Icon::Check), corner.width())
            .at(corner)
            .with(super::readouts::GoalTick(goal));
        Readout::Goal(goal).spawn(ui, item, style);
    }
}

fn button_rows(ui: &mut Ui, parent: Entity, role: Role, portrait: bool) {
    let pause = ("pause", Action::Open(Screen::Pause));
    let (hint, best) = (("hint", Action::Hint), ("best-move", Action::BestMove));
    let (undo, redo, new) =
        (("undo", Action::Undo), ("redo", Action::Redo), ("new-game", Action::NewGame));
    let (back, forward) = (("step-back", Action::StepBack), ("step", Action::StepForward));
    let close = ("close", Action::Open(Screen::Results));
    let toggle = (
        if role == (Role::Watching { running: true }) { "pause" } else { "play" },
        Action::TogglePlayback,
    );
    let rows: &[&[(&'static str, Action)]] = match (role, portrait) {
        (Role::Playing, false) => &[&[hint, best], &[undo, redo], &[pause, new]],
        (Role::Playing, true) => &[&[hint, undo, redo], &[best, new, pause]],
        (Role::Finale, _) => &[&[("skip", Action::SkipFinale)], &[pause]],
        (Role::Watching { .. }, false) => &[&[toggle], &[back, forward], &[close]],
        (Role::Watching { .. }, true) => &[&[back, toggle, forward], &[close]],
    };
    let narrow = ui.layout.buttons.width() < 220.0;
    for buttons in rows {
        let row = ui.row(parent).id();
        for &(label, action) in *buttons {
            let button = ui
                .blank_button(row, action)
                .share(1.0)
                .edit(|node| node.padding = UiRect::ZERO)
                .id();
            ui.text(
                button,
                label,
                if narrow { Style::CAPTION.in_color(palette::TEXT) } else { Style::LABEL },
            );
            let mut button = ui.commands.entity(button);
            match action {
                Action::Open(_) => button.way_back(),
                Action::TogglePlayback => button.primary(),
                Action::SkipFinale => button.with(Look::Primary),
                _ => continue,
            };
        }
    }
}

fn enable_buttons(
    mut buttons: Query<(&Control, &mut Disabled)>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
) {
    let timeline = playback.as_ref().map_or(&session.save.timeline, |playback| &playback.timeline);
    for (control, mut disabled) in &mut buttons {
        let enabled = match control.action {
            Action::Undo => session.has_history() && !timeline.played().is_empty(),
            Action::Redo => session.has_history() && !timeline.undone().is_empty(),
            Action::StepBack => !timeline.played().is_empty(),
            Action::StepForward => !timeline.undone().is_empty(),
            Action::Hint | Action::BestMove | Action::SkipFinale => session.is_live(),
            _ => true,
        };
        disabled.set_if_neq(Disabled(!enabled));
    }
}
