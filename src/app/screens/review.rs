//! The coach's review: accuracy, luck, a chart of the moves, and the costliest three.

use bevy::prelude::*;

use super::mini_board::mini_board;
use super::{Build, Page, Screen, Stale};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::input::Focus;
use crate::app::job::{Job, Waker};
use crate::app::session::{Session, reason_phrase};
use crate::app::ui::{Arrange, Look, Phrase, Style, Ui, grouped, palette};
use crate::bots::{Review, Verdict};

/// Of a longer game, only the last moves are reviewed here. `gemfall review` does them all.
const MOST_MOVES: usize = 300;
const MOST_BARS: usize = 50;
const CHART_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), start)
        .add_systems(OnExit(Screen::Review), |mut commands: Commands| {
            commands.remove_resource::<Reviewing>()
        })
        .add_systems(Update, collect.in_set(Frame::Session))
        .add_systems(Build(Screen::Review), build);
}

struct Findings {
    summary: Review,
    verdicts: Vec<Verdict>,
}

#[derive(Resource)]
struct Reviewing {
    job: Job<Findings>,
    findings: Option<Findings>,
}

fn start(mut commands: Commands, session: Res<Session>, waker: Res<Waker>) {
    let timeline = session.save.timeline.clone();
    let job = Job::spawn(&waker, move || {
        let skipped = timeline.played().len().saturating_sub(MOST_MOVES);
        let mut summary = Review::default();
        Findings { verdicts: summary.judge(timeline.turns().skip(skipped).collect()), summary }
    });
    commands.insert_resource(Reviewing { job, findings: None });
}

fn collect(
    mut reviewing: If<ResMut<Reviewing>>,
    mut stale: ResMut<Stale>,
    mut focus: ResMut<Focus>,
) {
    if let Some(findings) = reviewing.job.take() {
        reviewing.findings = Some(findings);
        stale.0 = true;
        focus.on = None;
    }
}

fn build(mut ui: Ui, reviewing: Res<Reviewing>, chosen: Res<Page>) {
    let back = Action::Open(Screen::Results);
    let Some(Findings { summary, verdicts }) = &reviewing.findings else {
        let page = ui.titled_page("review-working");
        return ui.footer(page, back, 0, 1);
    };
    let page = ui.page();
    ui.commands.entity(page).gap(7.0);
    let card = ui.card(page).gap(6.0).edit(|node| node.padding = UiRect::axes(px(12), px(8))).id();
    let figures = ui.row(card).id();
    let accuracy = Phrase::new("accuracy").with("percent", summary.accuracy());
    let partial = verdicts.first().is_some_and(|first| first.number() > 1);
    let scope = Phrase::new(if partial { "review-last" } else { "review-all" })
        .with("moves", verdicts.len());
    let luck = Phrase::new("luck").with("percent", format!("{:+}", summary.luck()));
    let against = Phrase::new("luck-detail")
        .with("points", grouped(summary.points))
        .with("expected", grouped(summary.expected_points.round() as u64));
    for (figure, detail) in [(accuracy, scope), (luck, against)] {
        let column = ui.column(figures).share(1.0).gap(0.0).id();
        ui.text(column, figure, Style::HEADING);
        ui.text(column, detail, Style::SMALL);
    }
    let shown = summary.costliest.get(chosen.0);
    chart(&mut ui, card, verdicts, shown.map(Verdict::number));
    ui.text(card, "chart-legend", Style::SMALL);

    let Some(shown) = shown else {
        let card = ui.card(page).id();
        ui.text(card, "review-flawless", Style::BODY);
        return ui.footer(page, back, 0, 1);
    };
    let tabs = ui.row(page).id();
    for (index, verdict) in summary.costliest.iter().enumerate() {
        let label = Phrase::new("costly-move")
            .with("number", verdict.number())
            .with("cost", grouped(verdict.cost().round() as u64));
        let mut tab = ui.button(tabs, label, Action::Page(index));
        tab.height(34.0).with(Look::option(index == chosen.0));
        if index == 0 {
            tab.first();
        }
    }
    comparison(&mut ui, page, shown);
    let row = ui.row(page).id();
    ui.button(row, "try-from-here", Action::TryFrom { moves_before: shown.number() - 1 })
        .with(Look::Primary);
    ui.button(row, "back", back).way_back();
}

/// A bar for each move, or for each few: the coach's value, filled up to the played move's.
fn chart(ui: &mut Ui, card: Entity, verdicts: &[Verdict], highlighted: Option<usize>) {
    let bars = || verdicts.chunks(verdicts.len().div_ceil(MOST_BARS).max(1));
    let mean = |bar: &[Verdict], value: fn(&Verdict) -> f64| {
        bar.iter().map(value).sum::<f64>() / bar.len() as f64
    };
    let tallest = bars().map(|bar| mean(bar, |it| it.best_expected)).fold(1.0, f64::max);
    let height = |value: f64| (value / tallest) as f32 * CHART_HEIGHT;
    let chart = ui
        .row(card)
        .height(CHART_HEIGHT)
        .gap(2.0)
        .edit(|node| node.align_items = AlignItems::End)
        .id();
    for bar in bars() {
        let marked = bar.iter().any(|verdict| Some(verdict.number()) == highlighted);
        let whole = ui
            .block(chart, if marked { palette::URGENT } else { palette::TRACK }, 2.0)
            .share(1.0)
            .height(height(mean(bar, |it| it.best_expected)).max(2.0))
            .edit(|node| (node.align_items, node.max_width) = (AlignItems::End, px(36)))
            .id();
        ui.block(whole, palette::GOLD, 2.0).share(1.0).height(height(mean(bar, |it| it.expected)));
    }
}

fn comparison(ui: &mut Ui, page: Entity, verdict: &Verdict) {
    let card = ui.card(page).edit(|node| node.padding = UiRect::axes(px(8), px(7))).id();
    let boards = ui.row(card).edit(|node| node.align_items = AlignItems::Start).id();
    let played = Phrase::new("played-move");
    let better = Phrase::new("better-move").with("reason", reason_phrase(verdict.best.reason));
    for (caption, swap, color) in
        [(played, verdict.played, palette::URGENT), (better, verdict.best.swap, palette::GOLD)]
    {
        let column = ui.column(boards).share(1.0).gap(4.0).id();
        mini_board(ui, column, verdict.before.grid(), swap, color);
        ui.text(column, caption, Style::CAPTION.in_color(color));
    }
}
