//! The review's timeline: a bar and a grade for each move. It is a slider, so it can be clicked,
//! dragged and stepped.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderThumb, SliderValue, ValueChange, observe};

use crate::app::art::{Mood, Picture, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::layout::Layout;
use crate::app::screens::coaching::strip;
use crate::app::screens::page::way_back;
use crate::app::session::{Study, TurnTo};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    Look, NodeExt, Shortcuts, TextStyle, bare_scrubber, block, button_node, column, line, picture,
    row, set_enabled, tool_button,
};
use crate::coach::{Estimate, Verdict};

// In interface units. Downward from the top of the chart: its heading, the grades, the bars and the
// moves' numbers.
const GRADES: f32 = 15.0;
const BARS: f32 = 37.0;
const NUMBERS: f32 = 84.0;
const HEIGHT: f32 = 98.0;
const BACK_BUTTON: f32 = 62.0;
const STEP_BUTTON: f32 = 40.0;
const SCALE: f32 = 34.0;
/// All that stands beside the chart.
const BESIDE: f32 = BACK_BUTTON + 2.0 * STEP_BUTTON + SCALE + 38.0;
/// Where the bars stand closer, only the key moves have their grade's sign.
const SMALLEST_SIGN: f32 = 12.0;
const LARGEST_SIGN: f32 = 21.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw, follow_place).in_set(FrameSystems::Screens).run_if(resource_exists::<Study>),
    );
}

/// Holds the drawing of so many verdicts.
#[derive(Component, Default)]
struct Chart(Option<usize>);

#[derive(Component)]
struct Scrubber;

#[derive(Component)]
struct Cursor;

/// A button that goes so many moves on.
#[derive(Component)]
struct Steps(isize);

/// The summary has the first slot, and each move one more.
fn slot(study: &Study) -> usize {
    study.place.map_or(0, |place| place + 1)
}

impl Steps {
    fn slot_after(&self, study: &Study) -> Option<usize> {
        slot(study).checked_add_signed(self.0).filter(|&slot| slot <= study.turns.len())
    }
}

pub(super) fn timeline(study: &Study) -> impl Bundle + use<> {
    let stepper = |tool, name, by, keys| {
        let node = button_node().width(STEP_BUTTON).height(60.0).padding(0.0, 0.0);
        (tool_button(tool, name), node, Steps(by), Shortcuts(keys), observe(step))
    };
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let cursor = Node {
        position_type: PositionType::Absolute,
        top: px(GRADES - 1.0),
        bottom: px(0),
        border: UiRect::all(px(1.5)),
        ..default()
    };
    let cursor = (block(palette::LIT_CELL, 5.0, cursor), BorderColor::all(Color::WHITE));
    let plot = Node {
        margin: UiRect::left(px(SCALE)),
        border_radius: BorderRadius::all(px(6)),
        ..Node::default().height(HEIGHT).share(1.0)
    };
    (
        strip(),
        children![
            (
                way_back("back", Screen::Results),
                Look::Quiet,
                button_node().width(BACK_BUTTON).height(60.0).padding(0.0, 0.0)
            ),
            stepper(Tool::Previous, "previous-move", -1, &[Shortcut::PreviousPage]),
            stepper(Tool::Next, "next-move", 1, &[Shortcut::NextPage]),
            // Last, since Left and Right do not lead out of a slider.
            (
                (
                    Scrubber,
                    bare_scrubber("timeline", study.turns.len()),
                    AutoFocus,
                    plot,
                    observe(scrub)
                ),
                children![
                    (Cursor, SliderThumb, cursor),
                    (Chart::default(), whole, Pickable::IGNORE)
                ],
            ),
        ],
    )
}

fn step(press: On<Activate>, mut commands: Commands, buttons: Query<&Steps>, study: Res<Study>) {
    if let Some(slot) = buttons.get(press.entity).ok().and_then(|it| it.slot_after(&study)) {
        commands.trigger(TurnTo(slot.checked_sub(1)));
    }
}

fn scrub(change: On<ValueChange<f32>>, mut commands: Commands, study: Res<Study>) {
    let place = (change.value.round() as usize).checked_sub(1);
    if place != study.place {
        commands.trigger(TurnTo(place));
    }
}

fn follow_place(
    mut commands: Commands,
    study: Res<Study>,
    scrubber: Single<Entity, With<Scrubber>>,
    mut cursor: Single<&mut Node, With<Cursor>>,
    buttons: Query<(Entity, &Steps)>,
) {
    if study.is_changed() {
        let share = 100.0 / (study.turns.len() + 1) as f32;
        (cursor.left, cursor.width) = (percent(share * slot(&study) as f32), percent(share));
        commands.entity(*scrubber).insert(SliderValue(slot(&study) as f32));
        for (button, steps) in &buttons {
            set_enabled(&mut commands.entity(button), steps.slot_after(&study).is_some());
        }
    }
}

/// In a level, a bar is the chance of winning. Elsewhere it is the move's value in points.
fn height_of(estimate: &Estimate) -> f64 {
    estimate.win_chance.unwrap_or(estimate.value)
}

/// A round figure that most bars stay under. A few huge moves would squeeze the others flat.
fn top_of_scale(verdicts: &[Verdict]) -> f64 {
    let mut values = Vec::from_iter(verdicts.iter().map(|it| it.best.value));
    values.sort_by(f64::total_cmp);
    let usual = values.get(values.len() * 9 / 10).copied().unwrap_or(0.0);
    let most = values.last().map_or(0.0, |it| it.min(1.25 * usual)).max(100.0);
    let step = 10f64.powf(most.log10().floor()) / 5.0;
    (most / step).ceil() * step
}

fn draw(
    mut commands: Commands,
    chart: Single<(Entity, &mut Chart)>,
    study: Res<Study>,
    layout: Res<Layout>,
) {
    let ((entity, mut chart), verdicts) = (chart.into_inner(), &study.review.verdicts);
    if chart.0.replace(verdicts.len()) == Some(verdicts.len()) && !layout.is_changed() {
        return;
    }
    let width = layout.timeline.width() - BESIDE;
    let pitch = width / (study.turns.len() + 1) as f32;
    let middle = |slot: usize| pitch * (slot as f32 + 0.5);
    let is_level = study
        .turns
        .first()
        .is_some_and(|it| it.before.goals().next().is_some() && it.before.run().is_none());
    let top = if is_level { 1.0 } else { top_of_scale(verdicts) };
    let level = |height: f64| {
        NUMBERS - 2.0 - (NUMBERS - BARS - 2.0) * (height / top).clamp(0.0, 1.0) as f32
    };
    let small = TextStyle::SMALL.at_most(11.0);

    commands.entity(entity).despawn_children().with_children(|chart| {
        let mut shade = |color, area: Rect| {
            _ = chart.spawn((block(color, 2.0, Node::default().at(area)), Pickable::IGNORE))
        };
        for height in [0.0, top / 2.0, top] {
            shade(palette::TRACK, Rect::new(0.0, level(height), width, level(height) + 1.0));
        }
        let half = (0.36 * pitch).min(11.0);
        for (slot, verdict) in (1..).zip(verdicts) {
            let bar = |from: f32, to| Rect::new(middle(slot) - half, from, middle(slot) + half, to);
            let own = level(height_of(&verdict.played));
            if verdict.has_better() {
                shade(palette::MUTED.with_alpha(0.28), bar(level(height_of(&verdict.best)), own));
            }
            shade(verdict.stamp().color(), bar(own, NUMBERS));
        }

        let mut write = |words: Phrase, style, area: Rect, justify_content| {
            let place = Node { justify_content, ..row().at(area) };
            chart.spawn((
                place,
                Pickable::IGNORE,
                children![(line(words, style), Pickable::IGNORE)],
            ));
        };
        let heading = Rect::new(0.0, 0.0, width, GRADES - 1.0);
        write(
            if is_level { "chart-chance" } else { "chart-value" }.into(),
            TextStyle::TINY.at_most(11.5),
            heading,
            JustifyContent::Start,
        );
        write("chart-legend".into(), small, heading, JustifyContent::End);
        for height in [0.0, top / 2.0, top] {
            let figure =
                if is_level { Phrase::chance(height) } else { Phrase::compact(height as u64) };
            write(
                figure,
                small,
                Rect::new(-SCALE - 4.0, level(height) - 7.0, -4.0, level(height) + 7.0),
                JustifyContent::End,
            );
        }
        let every =
            [1, 2, 5, 10, 20, 50].into_iter().find(|&it| it as f32 * pitch >= 24.0).unwrap_or(100);
        for (slot, turn) in (1..).zip(&study.turns) {
            let number = turn.before.tally().moves + 1;
            // A long game's numbers are too wide for every mark.
            if number % (every * if number > 999 { 2 } else { 1 }) == 0 {
                let area = Rect::new(middle(slot) - 30.0, NUMBERS, middle(slot) + 30.0, HEIGHT);
                write(Phrase::verbatim(number), small, area, JustifyContent::Center);
            }
        }

        let side = (pitch - 1.0).clamp(SMALLEST_SIGN, LARGEST_SIGN).floor();
        let mut sign = |shown, slot, y: f32, side| {
            let place =
                column().at(Rect::from_center_size(Vec2::new(middle(slot), y), Vec2::splat(side)));
            chart.spawn((picture(shown, side), place));
        };
        sign(
            Picture::Coach(Mood::Calm),
            0,
            (BARS + NUMBERS) / 2.0,
            (pitch - 2.0).clamp(SMALLEST_SIGN, 36.0).floor(),
        );
        for (slot, verdict) in
            (1..).zip(verdicts).filter(|(_, it)| pitch >= SMALLEST_SIGN || it.is_key())
        {
            sign(Picture::of_stamp(verdict.stamp()), slot, (GRADES + BARS) / 2.0, side);
        }
    });
}
