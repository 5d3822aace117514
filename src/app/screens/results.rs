//! How a game ended, and what to do next.

use bevy::prelude::*;

use super::records::merit;
use super::status::GoalFit;
use super::{Build, Screen, Stale};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::session::{Outcome, Par, Session};
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, grouped, palette};
use crate::app::view::{Picture, tween};
use crate::rules::{Level, Mode, Status};
use crate::store::{LevelResult, Record, Unranked, today};

const SECONDS_PER_STAR: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Results), build).add_systems(
        Update,
        (|mut stale: ResMut<Stale>| stale.0 = true)
            .after(Frame::Stages)
            .before(Frame::Screens)
            .run_if(in_state(Screen::Results).and_then(resource_changed::<Par>)),
    );
}

fn build(mut ui: Ui, session: Res<Session>, library: Res<Library>, par: Res<Par>) {
    let Some(outcome @ Outcome { game, record, .. }) = &session.outcome else { return };
    let page = ui.page();
    let column = ui.column(page).width(540.0).gap(10.0).id();
    let card = ui.card(column).gap(6.0).edit(|node| node.padding = UiRect::all(px(18))).id();

    let name = session.level().and_then(Phrase::level_name);
    let name = name.unwrap_or(Phrase::new("colors").with("count", u32::from(record.colors.get())));
    ui.text(
        card,
        Phrase::new("pair").with("first", Phrase::heading(session.setup())).with("second", name),
        Style::CAPTION,
    );
    let title = match game.status() {
        Status::Won => "callout-won",
        Status::Lost if game.moves_left() == Some(0) => "callout-out-of-moves",
        Status::Lost => "callout-stuck",
        _ if session.level().is_some() => "level-given-up",
        _ => "callout-finished",
    };
    ui.text(card, title, Style::TITLE);
    match session.level() {
        Some(level) if game.status() == Status::Won => {
            stars(&mut ui, card, level, game.score(), session.save.is_assisted())
        }
        Some(_) => goals_left(&mut ui, card, outcome),
        None => _ = ui.picture(card, Picture::Mode(record.mode), 76.0),
    }
    ui.text(card, Phrase::verbatim(grouped(game.score())), Style::HUGE.in_color(palette::GOLD));

    let table = library.records.top_ten(record.mode, record.colors, record.level);
    if let Some(standing) = standing(&session, outcome, &table) {
        ui.text(card, standing, Style::BODY);
    }
    let tally = game.tally();
    let figures = ui.row(card).edit(|node| node.margin.top = px(10)).id();
    figure(&mut ui, figures, "moves", Phrase::verbatim(grouped(tally.moves.into())));
    figure(
        &mut ui,
        figures,
        "longest-chain",
        Phrase::verbatim(format!("×{}", tally.longest_chain)),
    );
    figure(
        &mut ui,
        figures,
        "specials-made",
        Phrase::verbatim(grouped(tally.specials_made.into())),
    );
    let notes = ui.row(card).gap(24.0).edit(|node| node.margin.top = px(6)).id();
    let best = table.first().map_or("none-yet".into(), |best| merit(best));
    ui.text(notes, Phrase::new("personal-best").with("best", best), Style::SMALL);
    if record.mode == Mode::Daily {
        ui.text(
            notes,
            Phrase::new("par-is").with("score", par.score.map_or("…".into(), grouped)),
            Style::SMALL,
        );
        ui.text(
            notes,
            Phrase::new("streak").with("days", library.records.daily_streak(today())),
            Style::SMALL,
        );
    }
    buttons(&mut ui, column, &session, outcome, &library);
}

fn figure(ui: &mut Ui, row: Entity, label: &'static str, value: Phrase) {
    let column = ui.column(row).share(1.0).gap(0.0).id();
    ui.text(column, value, Style::HEADING);
    ui.text(column, label, Style::SMALL);
}

fn stars(ui: &mut Ui, card: Entity, level: &Level, score: u64, assisted: bool) {
    let won = level.stars_for(score);
    let stars = ui.stars(card, won, if assisted { 0 } else { won }, 76.0);
    if ui.preferences.reduced_motion {
        return;
    }
    for (place, &star) in (1..=won).map(f32::from).zip(&stars) {
        let pop = tween(place * SECONDS_PER_STAR, move |star: &mut UiTransform, progress| {
            star.scale =
                Vec2::splat(EaseFunction::BackOut.sample_clamped(progress * place - (place - 1.0)));
        });
        ui.commands.entity(star).insert((UiTransform::from_scale(Vec2::ZERO), pop));
    }
}

fn goals_left(ui: &mut Ui, card: Entity, Outcome { game, .. }: &Outcome) {
    let (side, style) = match GoalFit::of(game) {
        GoalFit::Large | GoalFit::Pairs => (44.0, Style::HEADING),
        GoalFit::Packed => (24.0, Style::LABEL),
    };
    let row = ui
        .row(card)
        .height(64.0)
        .edit(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(2)))
        .id();
    ui.text(row, "still-needed", Style::SMALL);
    for goal in game.goals().filter(|&goal| game.remaining(goal) > 0) {
        let pair = ui
            .node(row, Node { align_items: AlignItems::Center, column_gap: px(4), ..default() })
            .id();
        ui.picture(pair, Picture::of_goal(goal), side);
        ui.text(pair, Phrase::verbatim(grouped(game.remaining(goal))), style);
    }
}

/// Where the game stands in the records, or why it is not in them.
fn standing(
    session: &Session,
    Outcome { game, record, .. }: &Outcome,
    table: &[&Record],
) -> Option<Phrase> {
    let won = game.status() == Status::Won;
    if session.level().is_some() && LevelResult::of(&session.save, game).is_some() {
        let next_star = session
            .level()?
            .stars
            .iter()
            .flat_map(|at| [at.two, at.three])
            .find(|&at| at > game.score());
        let next_star =
            next_star.map(|score| Phrase::new("next-star").with("score", grouped(score)));
        return if session.save.is_assisted() { Some("stars-assisted".into()) } else { next_star };
    }
    if session.level().is_some() && !won {
        return None;
    }
    if let Some(why) = record.unranked.first() {
        return Some(Phrase::new(match why {
            Unranked::FromFile => "unranked-file",
            Unranked::ChosenSeed => "unranked-seed",
            Unranked::LockedLevel => "unranked-locked",
            Unranked::Retry => "unranked-retry",
            Unranked::SecondTry => "unranked-second-try",
            Unranked::Undo => "unranked-undo",
            Unranked::BestMove => "unranked-best-move",
        }));
    }
    if record.is_too_short() {
        return Some(Phrase::new("unranked-short").with("moves", Record::FEWEST_ENDLESS_MOVES));
    }
    let place = table.iter().position(|listed| listed.id == record.id)? + 1;
    Some(
        Phrase::new(if place == 1 { "place-first" } else { "place" })
            .with("place", place)
            .with("merit", merit(record)),
    )
}

fn buttons(ui: &mut Ui, column: Entity, session: &Session, outcome: &Outcome, library: &Library) {
    let next = outcome
        .record
        .level
        .and_then(|level| level.next())
        .filter(|&next| library.progress.is_open(next));
    let choices: &[(&'static str, Action)] = match (outcome.game.status(), next) {
        (Status::Won, Some(next)) => {
            &[("next-level", Action::StartLevel(next)), ("play-again", Action::NewGame)]
        }
        (Status::Lost | Status::Finished, _) if session.level().is_some() => &[
            ("same-gems", Action::SameGems),
            ("new-gems", Action::NewGame),
            ("show-me", Action::ShowWin),
        ],
        _ => &[("play-again", Action::NewGame)],
    };
    let row = ui.row(column).id();
    for (index, &(label, action)) in choices.iter().enumerate() {
        let mut button = ui.button(row, label, action);
        button.height(54.0);
        if index == 0 {
            button.primary();
        }
    }

    let row = ui.row(column).id();
    for (label, action) in [
        ("review", Action::Open(Screen::Review)),
        ("watch", Action::Watch),
        ("export", Action::Export),
    ] {
        ui.button(row, label, action).enabled(outcome.record.moves > 0);
    }
    let (label, exit) = match outcome.record.level {
        _ if outcome.revisited => ("back", Screen::Records),
        Some(_) => ("map", Screen::Journey),
        None => ("main-menu", Screen::Title),
    };
    ui.button(row, label, Action::Open(exit)).way_back().with(Look::Quiet);
}
