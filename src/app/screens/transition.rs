//! A new screen rises into place as a veil lifts.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::{Screen, ScreenRoot};
use crate::app::Frame;
use crate::app::storage::Preferences;
use crate::app::ui::palette;

const SECONDS: f32 = 0.18;
const DARKEST: f32 = 0.75;
/// In interface units.
const RISE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lift, lower).chain().in_set(Frame::View));
}

/// It runs on real time, and not as a tween, because tweens stand still during a pause.
#[derive(Component)]
pub(crate) struct Veil {
    progress: f32,
}

fn lower(
    mut commands: Commands,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    veils: Query<(), With<Veil>>,
    preferences: Res<Preferences>,
    frames: Res<FrameCount>,
) {
    let changed = transitions.read().filter(|change| change.exited != change.entered).count() > 0;
    if changed && frames.0 > 0 && veils.is_empty() && !preferences.reduced_motion {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands.spawn((
            Veil { progress: 0.0 },
            node,
            BackgroundColor(palette::VEIL.with_alpha(DARKEST)),
            GlobalZIndex(2),
        ));
    }
}

fn lift(
    mut commands: Commands,
    veil: Single<(Entity, &mut Veil, &mut BackgroundColor)>,
    mut roots: Query<&mut UiTransform, With<ScreenRoot>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let (entity, mut veil, mut shade) = veil.into_inner();
    veil.progress += time.delta_secs() / SECONDS;
    let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(veil.progress);
    shade.0.set_alpha(DARKEST * left);
    // The panels in play stay put, since the board beside them does.
    let rise = if **screen == Screen::Play { 0.0 } else { RISE * left };
    roots.iter_mut().for_each(|mut root| root.translation.y = px(rise));
    if veil.progress >= 1.0 {
        commands.entity(entity).despawn();
    }
}
