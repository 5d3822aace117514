//! A new screen rises into place as it fades in.

use bevy::prelude::*;
use bevy_tweening::lens::{UiBackgroundColorLens, UiTransformTranslationPxLens};

use super::page::ScreenRoot;
use crate::app::art::palette;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};

const ARRIVAL: Timing = Timing::now(0.18);
const DARKEST: f32 = 0.75;
/// In interface units.
const RISE: Vec2 = Vec2::new(0.0, 14.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade_in.in_set(FrameSystems::Screens));
}

/// The shade over a screen that is still arriving. Clicks pass through it.
#[derive(Component)]
pub(crate) struct ScreenFade;

fn fade_in(
    mut commands: Commands,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    roots: Query<Entity, With<ScreenRoot>>,
    fades: Query<(), With<ScreenFade>>,
    settings: Res<CurrentSettings>,
) {
    let Some(StateTransitionEvent { exited: Some(from), entered: Some(to), .. }) =
        transitions.read().last()
    else {
        return;
    };
    // A fade that is under way is left to run, so that quick changes of screen do not flash.
    if from == to || *from == Screen::Starting || settings.reduced_motion || !fades.is_empty() {
        return;
    }
    let [start, end] = [DARKEST, 0.0].map(|alpha| palette::SHADE.with_alpha(alpha));
    commands
        .spawn((ScreenFade, DespawnAfterTweens, Pickable::IGNORE, GlobalZIndex(3)))
        .insert((
            Node { width: percent(100), height: percent(100), ..default() },
            BackgroundColor(start),
        ))
        .play(ARRIVAL.tween(EaseFunction::QuadraticOut, UiBackgroundColorLens { start, end }));
    // The panels in play stay put, since the board beside them does.
    for root in roots.iter().filter(|_| !to.shows_board()) {
        let rise = UiTransformTranslationPxLens { start: RISE, end: Vec2::ZERO };
        commands
            .entity(root)
            .insert(UiTransform::from_translation(Val2::px(RISE.x, RISE.y)))
            .play(ARRIVAL.tween(EaseFunction::QuadraticOut, rise));
    }
}
