//! What the solver and the bots make of the draft, and the terms that they suggest.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::areas::{Areas, placed};
use super::{FollowsDraft, enabled_if, words};
use crate::app::art::{Art, Mood, Picture, palette};
use crate::app::layout::Layout;
use crate::app::notices::Say;
use crate::app::session::{Editing, Revise};
use crate::app::text::Phrase;
use crate::app::ui::{
    Card, Gauge, LocalizedText, NodeExt, Responsive, Spoken, TextStyle, aligned, blank_button,
    button, button_node, card_node, column, covering, gauge_node, line, row, text, well,
};
use crate::editor::{Dial, Edit, LevelRating, Rating};
use crate::rules::{Move, SetupError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_words, say_verdict, show_mood, fill_gauges).in_set(FollowsDraft));
}

/// Makes its entity's words.
#[derive(Component)]
struct Says(fn(&Editing) -> Phrase);

#[derive(Component)]
struct Headline;

#[derive(Component)]
struct Face;

/// Gives the share of its games that a bot won.
#[derive(Component)]
struct WinRate(fn(&LevelRating) -> f64);

fn says(words: fn(&Editing) -> Phrase, style: TextStyle) -> impl Bundle {
    (Says(words), text(Phrase::verbatim(""), style))
}

/// The latest figures stay in view while the next are on their way.
fn figures(editing: &Editing) -> Option<&LevelRating> {
    if let Some(Rating::Level(level)) = &editing.rating { Some(level) } else { None }
}

pub(super) fn card(is_level: bool) -> impl Bundle {
    let halves = Responsive::new(|layout: &Layout| {
        let node = if Areas::of(layout).has_strip() { row() } else { column() };
        Node {
            align_items: AlignItems::Stretch,
            align_self: AlignSelf::Stretch,
            min_height: px(0),
            ..node.gap(10.0).share(1.0)
        }
    });
    let face = Responsive::new(|layout| {
        let side = match Areas::of(layout).verdict.height() {
            ..200.0 => 52.0,
            200.0..450.0 => 64.0,
            _ => 120.0,
        };
        column().width(side).height(side)
    });
    let heading = Responsive::new(|layout| {
        if Areas::of(layout).verdict.height() < 450.0 { row() } else { column().gap(2.0) }
    });
    let finding = (
        half(),
        children![
            (
                heading,
                children![
                    (face, children![(Face, covering(Picture::Coach(Mood::Calm), default()))]),
                    (
                        Headline,
                        says(words::headline, TextStyle::HEADING),
                        Node { flex_shrink: 1.0, ..default() }
                    ),
                ]
            ),
            says(words::finding, TextStyle::DETAIL),
        ],
    );
    let advice = move |half: &mut ChildSpawner| {
        if is_level { spawn_advice(half) } else { spawn_solution(half) }
    };
    let advice = (well(half().padding(8.0, 3.0)), Children::spawn(SpawnWith(advice)));
    (
        (
            Card { opaque: true, ..default() },
            placed(card_node().padding(7.0, 6.0), |areas| areas.verdict),
        ),
        children![(halves, children![finding, advice])],
    )
}

fn half() -> Node {
    Node {
        justify_content: JustifyContent::SpaceEvenly,
        min_height: px(0),
        ..column().gap(0.0).share(1.0)
    }
}

fn spawn_advice(half: &mut ChildSpawner) {
    let rate = |label: &'static str, rate: fn(&LevelRating) -> f64, figure| {
        let gauge = (WinRate(rate), Gauge { share: 0.0, color: palette::GAUGE }, gauge_node(25.0));
        (
            gauge,
            children![
                line(label, TextStyle::TINY),
                (says(figure, TextStyle::TINY), TextLayout::no_wrap())
            ],
        )
    };
    fn percent(editing: &Editing, rate: fn(&LevelRating) -> f64) -> Phrase {
        figures(editing).map_or(Phrase::verbatim("–"), |it| Phrase::chance(rate(it)))
    }
    half.spawn(rate("bot-steady", |it| it.steady, |it| percent(it, |it| it.steady)));
    half.spawn(rate("bot-careless", |it| it.careless, |it| percent(it, |it| it.careless)));
    half.spawn(suggestion(
        "use-moves",
        |it| words::suggested_moves(figures(it)),
        |it| Some(Edit::Set(Dial::Moves, it.move_limit?.into())),
    ));
    half.spawn(suggestion(
        "use-stars",
        |it| words::suggested_stars(figures(it)),
        |it| it.stars.map(Edit::Stars),
    ));
}

/// Its button is called `name`, and is of use while its `edit` would change the draft.
fn suggestion(
    name: &'static str,
    words: fn(&Editing) -> Phrase,
    edit: fn(&LevelRating) -> Option<Edit>,
) -> impl Bundle {
    let due = move |editing: &Editing| {
        let edit = editing.fresh_rating().and(figures(editing)).and_then(edit)?;
        editing.draft.would_change(&edit).then_some(edit)
    };
    let apply = move |_: On<Activate>, mut commands: Commands, editing: Res<Editing>| {
        due(&editing).into_iter().for_each(|edit| commands.trigger(Revise::Edit(edit)));
    };
    (
        row().gap(4.0),
        children![
            (
                says(words, TextStyle::DETAIL.at_most(13.5)),
                aligned(Justify::Left),
                Node::default().share(1.0)
            ),
            (
                (
                    blank_button(name.into()),
                    button_node().width(56.0).height(34.0).padding(0.0, 0.0)
                ),
                (observe(apply), enabled_if(move |it| due(it).is_some())),
                children![text("use", TextStyle::SMALL_LABEL)],
            ),
        ],
    )
}

fn solution(editing: &Editing) -> Option<&[Move]> {
    if let Some(Rating::Puzzle(Ok(moves))) = editing.fresh_rating() { Some(moves) } else { None }
}

fn spawn_solution(half: &mut ChildSpawner) {
    // After the last move, the board is the draft's again.
    let step = |_: On<Activate>, mut editing: ResMut<Editing>| {
        let length = solution(&editing).map_or(0, <[_]>::len);
        editing.shown_moves =
            Some(editing.shown_moves.map_or(0, |shown| shown + 1)).filter(|&it| it < length);
    };
    let moves = says(|it| words::solution(solution(it), it.shown_moves), TextStyle::SMALL_LABEL);
    half.spawn((moves, Spoken::OnChange));
    let step = (button("step-solution"), observe(step), enabled_if(|it| solution(it).is_some()));
    half.spawn((row(), children![step]));
}

fn show_words(mut texts: Query<(&Says, &mut LocalizedText)>, editing: Res<Editing>) {
    for (says, mut words) in &mut texts {
        words.set_if_neq(LocalizedText(says.0(&editing)));
    }
}

/// Not while it is being checked, which would be after every stroke.
fn say_verdict(
    mut commands: Commands,
    editing: Res<Editing>,
    mut said: Local<Option<[Phrase; 2]>>,
) {
    if editing.fresh_rating().is_some() {
        let verdict = [words::headline(&editing), words::finding(&editing)];
        if said.replace(verdict.clone()).is_none_or(|last| last != verdict) {
            verdict.into_iter().for_each(|words| commands.trigger(Say(words)));
        }
    }
}

fn show_mood(
    face: Single<&mut Art, With<Face>>,
    mut headline: Single<&mut TextStyle, With<Headline>>,
    editing: Res<Editing>,
) {
    let (mood, color) = match editing.fresh_rating() {
        None => (Mood::Calm, palette::MUTED),
        Some(Rating::Faulty(fault)) if fault.cause == SetupError::NoPiece => {
            (Mood::Calm, palette::TEXT)
        }
        Some(rating) if rating.is_won() => (Mood::Pleased, palette::LEAF),
        Some(_) => (Mood::Worried, palette::URGENT),
    };
    face.into_inner().map_unchanged(|art| &mut art.picture).set_if_neq(Picture::Coach(mood));
    headline.set_if_neq(TextStyle::HEADING.in_color(color));
}

fn fill_gauges(mut gauges: Query<(&WinRate, &mut Gauge)>, editing: Res<Editing>) {
    for (rate, gauge) in &mut gauges {
        gauge
            .map_unchanged(|it| &mut it.share)
            .set_if_neq(figures(&editing).map_or(0.0, rate.0) as f32);
    }
}
