//! A notice that fades by itself, once there has been time to read it. It takes no input.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::{TextColorLens, UiBackgroundColorLens};

use super::{NodeExt, TextStyle, text};
use crate::app::art::palette;
use crate::app::redraw::Redraw;
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};

const SHORTEST_STAY: Duration = Duration::from_secs(2);
const READING_TIME_PER_CHARACTER: Duration = Duration::from_millis(70);
const FADE: Timing = Timing::now(0.4);
const STYLE: TextStyle = TextStyle::CAPTION.in_color(palette::SHADE);
const FILL: Color = palette::GOLD;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade_once_read.in_set(FrameSystems::View));
}

#[derive(Component, Default)]
struct Unread {
    /// On the real clock.
    shown_at: Option<Duration>,
}

pub(crate) fn fading_notice(message: Phrase) -> impl Bundle {
    let pill =
        Node { max_width: percent(100), border_radius: BorderRadius::all(px(14)), ..default() };
    (
        Unread::default(),
        (pill.padding(16.0, 5.0), BackgroundColor(FILL), Pickable::IGNORE),
        children![(text(message, STYLE), Pickable::IGNORE)],
    )
}

/// The wait is an alarm and not a tween's delay, so that the loop can sleep through it.
fn fade_once_read(
    mut commands: Commands,
    mut notices: Query<(Entity, &mut Unread, &Children)>,
    texts: Query<&Text>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    for (notice, mut unread, children) in &mut notices {
        let length: usize = texts.iter_many(children).map(|text| text.chars().count()).sum();
        let shown_at = *unread.shown_at.get_or_insert(time.elapsed());
        let read_at = shown_at + SHORTEST_STAY + READING_TIME_PER_CHARACTER * length as u32;
        if read_at > time.elapsed() {
            redraw.request_in(read_at - time.elapsed());
            continue;
        }
        let fill = UiBackgroundColorLens { start: FILL, end: FILL.with_alpha(0.0) };
        (commands.entity(notice).remove::<Unread>().insert(DespawnAfterTweens))
            .play(FADE.tween(EaseFunction::QuadraticOut, fill));
        for &label in children {
            let ink = TextColorLens { start: STYLE.color, end: STYLE.color.with_alpha(0.0) };
            commands.entity(label).play(FADE.tween(EaseFunction::QuadraticOut, ink));
        }
    }
}
