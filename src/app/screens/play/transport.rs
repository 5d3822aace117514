//! The bar under a watched game: step, play, the speed and a scrubber.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{SliderValue, ValueChange, observe};

use crate::app::art::{Art, Picture, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::screens::coaching::{fact_picture, strip};
use crate::app::session::requests::{StepBack, StepForward, TogglePlayback};
use crate::app::session::{ChangeSpeed, Playback, Seek};
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, AccessibleName, LocalizedText, Look, NodeExt, SLIDER_KNOB, Shortcuts,
    TextStyle, Tooltip, asks, blank_button, block, line, on_press, picture, row, scrubber, square,
    tool_button, unread,
};
use crate::coach::Recap;
use crate::rules::Timeline;

const BUTTON: f32 = 44.0;
const LANDMARK: f32 = 16.0;
/// Keeps the knob clear of the landmarks.
const ROOM_ABOVE: f32 = 11.0;
/// A longer game has no room for them.
const MOST_LANDMARKS: usize = 60;
const MOST_NUMBERED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_play_or_pause, show_place, show_speed)
            .in_set(FrameSystems::Screens)
            .run_if(resource_exists::<Playback>),
    );
}

#[derive(Component)]
struct PlayButton;

#[derive(Component)]
struct Scrubber;

#[derive(Component)]
struct SpeedButton;

pub(super) fn transport(playback: &Playback) -> impl Bundle + use<> {
    let tool = |tool, name, keys| (tool_button(tool, name), square(BUTTON), Shortcuts(keys));
    let seek = |change: On<ValueChange<f32>>, mut commands: Commands, playback: Res<Playback>| {
        let moves = change.value.round() as usize;
        if moves != playback.timeline.played().len() {
            commands.trigger(Seek(moves));
        }
    };
    let speed =
        (SpeedButton, blank_button("playback-speed".into()), Tooltip("playback-speed".into()));
    (
        strip(),
        children![
            (tool(Tool::Previous, "step-back", &[Shortcut::Undo]), asks(StepBack)),
            (
                tool(Tool::Pause, "pause", &[Shortcut::Pause]),
                asks(TogglePlayback),
                PlayButton,
                Look::Primary,
                AutoFocus
            ),
            (tool(Tool::Next, "step", &[Shortcut::Redo]), asks(StepForward)),
            (
                (speed, AccessibleDetail(Phrase::verbatim(""))),
                square(BUTTON).width(54.0),
                on_press(ChangeSpeed),
                children![line(Phrase::verbatim(""), TextStyle::LABEL)]
            ),
            // Last, since Left and Right do not lead out of a slider.
            (
                Node { padding: UiRect::top(px(ROOM_ABOVE)), ..row().share(1.0) },
                children![
                    (Scrubber, scrubber("timeline", playback.length()), observe(seek)),
                    landmarks(&playback.timeline)
                ]
            ),
        ],
    )
}

/// Over the scrubber: each move's number or a tick, and the special that it makes, combines or fires.
fn landmarks(timeline: &Timeline) -> impl Bundle + use<> {
    let mut whole = timeline.clone();
    whole.seek(usize::MAX);
    let length = whole.played().len();
    let turns = whole.turns().take(if length <= MOST_LANDMARKS { length } else { 0 });
    let specials =
        Vec::from_iter(turns.map(|turn| Recap::of(&turn.before, turn.swap, None).special));
    let spawn = move |bar: &mut ChildSpawner| {
        for (played, special) in specials.into_iter().enumerate() {
            let left = percent(100.0 * played as f32 / length as f32);
            let place = Node {
                position_type: PositionType::Absolute,
                left,
                margin: UiRect::left(px(-LANDMARK)),
                ..row().gap(1.0).width(2.0 * LANDMARK).height(LANDMARK)
            };
            let mut landmark = bar.spawn((place, Pickable::IGNORE));
            if length <= MOST_NUMBERED {
                let number =
                    line(Phrase::number(played as u64 + 1), TextStyle::SMALL.at_most(11.0));
                landmark.with_child((number, Pickable::IGNORE));
            } else if special.is_none() {
                let tick = block(palette::MUTED, 1.0, Node::default().width(2.0).height(7.0));
                landmark.with_child((tick, Pickable::IGNORE));
            }
            if let Some(special) = special {
                landmark.with_child(picture(fact_picture(special), LANDMARK));
            }
        }
    };
    // The track is shorter than the slider by its knob.
    let (inset, top) = (px(SLIDER_KNOB / 2.0), px(-2));
    let bar =
        Node { position_type: PositionType::Absolute, left: inset, right: inset, top, ..default() };
    (bar, unread(), Pickable::IGNORE, ZIndex(-1), Children::spawn(SpawnWith(spawn)))
}

fn show_play_or_pause(
    button: Single<(&mut AccessibleName, &mut Tooltip, &Children), With<PlayButton>>,
    mut pictures: Query<&mut Art>,
    playback: Res<Playback>,
) {
    let (mut name, mut tooltip, parts) = button.into_inner();
    let (due, tool) = if playback.running { ("pause", Tool::Pause) } else { ("play", Tool::Play) };
    tooltip.0 = "tooltip-play".into();
    if name.set_if_neq(AccessibleName(due.into())) {
        parts
            .first()
            .and_then(|&sign| pictures.get_mut(sign).ok())
            .into_iter()
            .for_each(|mut it| it.picture = Picture::Tool(tool));
    }
}

fn show_place(
    mut commands: Commands,
    scrubber: Single<(Entity, &SliderValue), With<Scrubber>>,
    playback: Res<Playback>,
) {
    let due = playback.timeline.played().len() as f32;
    if scrubber.1.0 != due {
        commands.entity(scrubber.0).insert(SliderValue(due));
    }
}

fn show_speed(
    button: Single<(&Children, &mut AccessibleDetail), With<SpeedButton>>,
    mut words: Query<&mut LocalizedText>,
    playback: Res<Playback>,
) {
    let (parts, mut detail) = button.into_inner();
    let speed = Phrase::verbatim(format!("{}×", playback.speed()));
    if let Some(mut words) = parts.first().and_then(|&label| words.get_mut(label).ok()) {
        words.set_if_neq(LocalizedText(speed.clone()));
        detail.set_if_neq(AccessibleDetail(speed));
    }
}
