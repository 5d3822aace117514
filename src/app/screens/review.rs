//! The coach's review: accuracy, luck, a chart of the moves, and the costliest three.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use super::mini_board::{Marks, mini_board};
use super::page::{footer, page, screen_root, way_back};
use super::results::figure;
use crate::app::art::palette;
use crate::app::session::requests::PlayAgain;
use crate::app::session::{Session, reason_phrase};
use crate::app::state::{FrameSystems, Screen};
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::text::{Phrase, grouped};
use crate::app::ui::{
    Card, Look, NodeExt, TextStyle, block, button, card_node, choice, column, option, row, text,
};
use crate::bots::{Review, Verdict};
use crate::opening::Again;

/// Of a longer game, only the last moves are reviewed here. `gemfall review` does them all.
const MOST_MOVES: usize = 300;
const MOST_BARS: usize = 50;
const BOARD: f32 = 248.0;
const CHART_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), spawn_review).add_systems(
        Update,
        (show_findings, show_chosen_move)
            .chain()
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Review)),
    );
}

/// On the page while the coach works. Leaving the screen drops it, and the task with it.
#[derive(Component)]
struct Reviewing(BackgroundTask<Findings>);

/// On the page once the coach is done.
#[derive(Component)]
struct Findings {
    summary: Review,
    verdicts: Vec<Verdict>,
    /// Which of the costliest moves is shown.
    chosen: usize,
}

#[derive(Component)]
struct Chart;

/// Holds the played move's board beside the better one's.
#[derive(Component)]
struct Comparison;

impl Findings {
    fn chosen(&self) -> Option<&Verdict> {
        self.summary.costliest.get(self.chosen)
    }
}

fn spawn_review(mut commands: Commands, session: Res<Session>, tasks: Res<Tasks>) {
    let timeline = session.save.timeline.clone();
    let task = tasks.spawn(move || {
        let skipped = timeline.played().len().saturating_sub(MOST_MOVES);
        let mut summary = Review::default();
        let verdicts = summary.judge(timeline.turns().skip(skipped).collect());
        Findings { verdicts, summary, chosen: 0 }
    });
    let waiting = children![text("review-working", TextStyle::TITLE), footer(Screen::Results)];
    commands.spawn((
        screen_root(Screen::Review),
        children![(page().gap(7.0), Reviewing(task), waiting)],
    ));
}

fn show_findings(mut commands: Commands, page: Single<(Entity, &Reviewing)>) {
    let (page, reviewing) = *page;
    let Some(findings) = reviewing.0.take() else { return };
    let mut page = commands.entity(page);
    page.remove::<Reviewing>().despawn_children().with_child(overview(&findings));
    if findings.chosen().is_none() {
        page.with_child((Card::default(), children![text("review-flawless", TextStyle::BODY)]));
        page.with_child(footer(Screen::Results));
    } else {
        let tabs = findings.summary.costliest.iter().enumerate().map(|(index, verdict)| {
            let cost = grouped(verdict.cost().round() as u64);
            option(
                index,
                Phrase::new("costly-move").with("number", verdict.number()).with("cost", cost),
            )
        });
        let boards = (Comparison, Node { align_items: AlignItems::Start, ..row() });
        let try_again = (button("try-from-here"), Look::Primary, observe(try_from_here));
        page.with_child((row(), choice("costly-moves", tabs.collect(), 0), observe(choose_move)))
            .with_child((Card::default(), card_node().padding(8.0, 7.0), children![boards]))
            .with_child((row(), children![try_again, way_back("back", Screen::Results)]));
    }
    page.insert(findings);
}

fn overview(Findings { summary, verdicts, .. }: &Findings) -> impl Bundle + use<> {
    let accuracy = Phrase::new("accuracy").with("percent", summary.accuracy());
    let partial = verdicts.first().is_some_and(|first| first.number() > 1);
    let scope = Phrase::new(if partial { "review-last" } else { "review-all" })
        .with("moves", verdicts.len());
    let luck = Phrase::new("luck").with("percent", format!("{:+}", summary.luck()));
    let against = Phrase::new("luck-detail")
        .with("points", grouped(summary.points))
        .with("expected", grouped(summary.expected_points.round() as u64));
    (
        (Card::default(), card_node().gap(6.0).padding(12.0, 8.0)),
        children![
            (row(), children![figure(accuracy, scope), figure(luck, against)]),
            (Chart, Node { align_items: AlignItems::End, ..row().height(CHART_HEIGHT).gap(2.0) }),
            text("chart-legend", TextStyle::SMALL),
        ],
    )
}

fn choose_move(change: On<ValueChange<usize>>, mut findings: Single<&mut Findings>) {
    findings.chosen = change.value;
}

fn try_from_here(_: On<Activate>, mut commands: Commands, findings: Single<&Findings>) {
    if let Some(verdict) = findings.chosen() {
        commands.trigger(PlayAgain(Again::FromMove { moves_before: verdict.number() - 1 }));
    }
}

fn show_chosen_move(
    mut commands: Commands,
    findings: Single<&Findings, Changed<Findings>>,
    chart: Single<Entity, With<Chart>>,
    comparison: Query<Entity, With<Comparison>>,
) {
    let marked = findings.chosen().map(Verdict::number);
    commands
        .entity(*chart)
        .despawn_children()
        .with_children(|chart| draw_bars(chart, &findings.verdicts, marked));

    let (Some(verdict), Ok(comparison)) = (findings.chosen(), comparison.single()) else { return };
    let board = |caption: Phrase, swap, color| {
        let board = mini_board(*verdict.before.grid(), Marks::Move(swap, color));
        let board = (column().width(BOARD).height(BOARD), children![board]);
        (
            column().share(1.0).gap(4.0),
            children![board, text(caption, TextStyle::CAPTION.in_color(color))],
        )
    };
    let better = Phrase::new("better-move").with("reason", reason_phrase(verdict.best.reason));
    commands.entity(comparison).despawn_children().insert(children![
        board("played-move".into(), verdict.played, palette::URGENT),
        board(better, verdict.best.swap, palette::GOLD),
    ]);
}

/// A bar for each move, or for each few: the coach's value, filled up to the played move's.
fn draw_bars(chart: &mut ChildSpawnerCommands, verdicts: &[Verdict], marked: Option<usize>) {
    let bars = || verdicts.chunks(verdicts.len().div_ceil(MOST_BARS).max(1));
    let mean = |bar: &[Verdict], value: fn(&Verdict) -> f64| {
        bar.iter().map(value).sum::<f64>() / bar.len() as f64
    };
    let tallest = bars().map(|bar| mean(bar, |it| it.best_expected)).fold(1.0, f64::max);
    let height = |value: f64| (value / tallest) as f32 * CHART_HEIGHT;
    for bar in bars() {
        let is_marked = bar.iter().any(|verdict| Some(verdict.number()) == marked);
        let whole = Node { align_items: AlignItems::End, max_width: px(36), ..default() };
        let whole = whole.share(1.0).height(height(mean(bar, |it| it.best_expected)).max(2.0));
        let played = Node::default().share(1.0).height(height(mean(bar, |it| it.expected)));
        chart.spawn((
            block(if is_marked { palette::URGENT } else { palette::TRACK }, 2.0, whole),
            children![block(palette::GOLD, 2.0, played)],
        ));
    }
}
