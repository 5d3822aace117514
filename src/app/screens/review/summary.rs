//! The panel's first page: the accuracy, the grades, the luck and the way to the turning point.

use bevy::prelude::*;

use super::judgement::standing;
use crate::app::art::{Mood, Picture, Tool, palette};
use crate::app::screens::coaching::{Slot, coach_says, if_roomy, left};
use crate::app::session::{Practise, Session, Study, TurnTo};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, Gauge, Look, NodeExt, Responsive, TextStyle, button_node, column, gauge_node,
    line, on_press, picture, row, signed_button, text, well,
};
use crate::coach::{Grade, Review, Stamp};
use crate::rules::{Game, Goal, Status};

/// Within so many percent of what was expected, luck is called even.
const EVEN_LUCK: i32 = 10;

pub(super) fn spawn(
    panel: &mut ChildSpawnerCommands,
    study: &Study,
    session: &Session,
    storage: &Storage,
) {
    let (review, accuracy) = (&study.review, study.review.accuracy());
    let lost = session.outcome.as_ref().map(|it| &it.game).filter(|it| it.status() == Status::Lost);
    let (mood, words) = match review.costliest().first() {
        _ if !study.is_complete() => {
            let working = Phrase::new("review-working").with("done", review.verdicts.len());
            (Mood::Wistful, working.with("moves", study.turns.len()))
        }
        None => (Mood::Amazed, "review-flawless".into()),
        Some(worst) => (
            if accuracy.percent() >= 70 && lost.is_none() { Mood::Pleased } else { Mood::Calm },
            Phrase::new("review-worst")
                .with("number", worst.number())
                .with("miss", Phrase::miss(worst.miss())),
        ),
    };
    let is_partial = study.turns.first().is_some_and(|first| first.before.tally().moves > 0);
    let game = if is_partial {
        Phrase::new("review-last").with("moves", study.turns.len())
    } else {
        Phrase::heading(session.setup())
    };
    panel.spawn(coach_says(
        mood,
        left(game, TextStyle::HEADING.at_most(20.0).in_color(palette::GOLD)),
        words,
    ));

    if let Some(game) = lost {
        panel.spawn(standing(game));
    }

    let stretched = |way: Node| Node { align_self: AlignSelf::Stretch, ..way.gap(8.0) };
    panel.spawn(Responsive::by_orientation(stretched(column()), stretched(row()))).with_children(
        |figures| {
            figures.spawn(half()).with_children(|half| spawn_accuracy(half, review));
            figures.spawn(half()).with_child(grade_counts(review));
        },
    );
    if study.is_complete() {
        // Points say nothing of a level that does not ask for them.
        let asks_for_more = |game: &Game| game.goals().any(|it| !matches!(it, Goal::Score(_)));
        if !study.turns.first().is_some_and(|first| asks_for_more(&first.before)) {
            panel.spawn(text(luck(review), TextStyle::SMALL.at_most(13.0)));
        }
        let game = session.outcome.as_ref().map(|outcome| outcome.record.id);
        let drills =
            storage.reviews.drills_to_find(None).filter(|it| Some(it.game) == game).count();
        if drills > 0 {
            let label = Phrase::new("review-drills").with("count", drills);
            let button = signed_button(Tool::Practice, label, TextStyle::TINY);
            let node = button_node().width(260.0).height(34.0).gap(3.0).padding(3.0, 0.0);
            panel.spawn((button, if_roomy(node), Look::Quiet, on_press(Practise)));
        }
    }
    panel.spawn(row().gap(6.0)).with_children(|buttons| {
        let node = button_node().gap(3.0).padding(3.0, 0.0);
        let first = signed_button(Tool::Next, "step-through", TextStyle::TINY);
        let mut first =
            buttons.spawn((first, node.clone(), Slot("first"), on_press(TurnTo(Some(0)))));
        let worst = review.costliest().first().map(|worst| worst.number());
        match review.verdicts.iter().position(|it| Some(it.number()) == worst) {
            None => _ = first.insert(Look::Primary),
            place => {
                let worst = signed_button(Tool::KeyMove, "costliest-move", TextStyle::TINY);
                buttons.spawn((worst, node, Look::Primary, Slot("on"), on_press(TurnTo(place))));
            }
        }
    });
}

fn half() -> impl Bundle {
    let node = Node { align_self: AlignSelf::Stretch, ..column().gap(0.0) };
    Responsive::by_orientation(node.clone(), node.share(1.0))
}

fn spawn_accuracy(half: &mut ChildSpawnerCommands, review: &Review) {
    let (accuracy, is_known) = (review.accuracy(), !review.verdicts.is_empty());
    let figure =
        if is_known { Phrase::percent(accuracy.percent()) } else { Phrase::verbatim("…") };
    let word = if is_known { Phrase::accuracy_word(accuracy) } else { Phrase::verbatim("") };
    let name = AccessibleName(figure.clone().beside(word.clone()).named("accuracy".into()));
    let words = children![
        line("accuracy", TextStyle::CAPTION),
        line(word, TextStyle::BIG_LABEL.at_most(24.0))
    ];
    half.spawn((
        (row().gap(10.0), name),
        children![
            line(figure, TextStyle { size: 46.0, ..TextStyle::TITLE }),
            (Node { align_items: AlignItems::Start, ..column().gap(0.0) }, words)
        ],
    ));
    let share = if is_known { accuracy.percent() as f32 / 100.0 } else { 0.0 };
    half.spawn((Gauge { share, color: palette::GAUGE }, gauge_node(14.0)));
}

/// The fine grades on the left and the faults on the right, with the repeats under them.
fn grade_counts(review: &Review) -> impl Bundle + use<> {
    let entry = |stamp: Stamp| {
        let count = review.count(stamp);
        let color = if count > 0 { stamp.color() } else { palette::DISABLED_TEXT };
        let name = (
            line(Phrase::stamp(stamp), TextStyle::SMALL_LABEL.at_most(13.5).in_color(color)),
            Node { flex_grow: 1.0, ..default() },
        );
        (
            (
                row().gap(4.0),
                AccessibleName(Phrase::number(count as u64).named(Phrase::stamp(stamp))),
            ),
            children![
                picture(Picture::of_stamp(stamp), 22.0),
                name,
                line(Phrase::number(count as u64), TextStyle::LABEL.at_most(15.0).in_color(color))
            ],
        )
    };
    let side = |stamps: Vec<Stamp>| {
        let node = Node {
            justify_content: JustifyContent::Start,
            align_self: AlignSelf::Stretch,
            ..column().gap(2.0).share(1.0)
        };
        (
            node,
            Children::spawn(SpawnIter(Vec::from_iter(stamps.into_iter().map(entry)).into_iter())),
        )
    };
    let (fine, mut faults): (Vec<_>, Vec<_>) = (Grade::ALL.map(Stamp::Graded).into_iter())
        .partition(|it| matches!(it, Stamp::Graded(grade) if !grade.is_fault()));
    faults.extend((review.count(Stamp::Repeat) > 0).then_some(Stamp::Repeat));
    let gap = Responsive::new(|layout| {
        let apart = if layout.status.width() > 340.0 { 24.0 } else { 8.0 };
        Node {
            border_radius: BorderRadius::all(px(13)),
            ..row().gap(apart).padding(apart / 2.0 + 2.0, 6.0)
        }
    });
    (well(row()), gap, children![side(fine), side(faults)])
}

fn luck(review: &Review) -> Phrase {
    let id = match review.luck() {
        luck if luck > EVEN_LUCK => "luck-good",
        luck if luck < -EVEN_LUCK => "luck-bad",
        _ => "luck-even",
    };
    Phrase::new(id)
        .with("points", review.points())
        .with("expected", review.expected_points().round() as u64)
}
