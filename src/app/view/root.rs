//! The board as a whole: where it is, how it shakes, and how fast its time runs.

use bevy::prelude::*;
use bevy_tweening::{PlaybackState, TweenAnim};

use super::finale::Finale;
use crate::app::animation::Progress;
use crate::app::layout::{Layout, ScreenPan};
use crate::app::session::{Playback, Session};
use crate::app::stages::BoardReplaced;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::tweens::{DespawnAfterTweens, TweenOf};
use crate::store::AnimationSpeed;

/// How far a tremor swings, across and up, over its life. They differ, so that it does not circle.
const SWINGS: Vec2 = Vec2::new(19.0, 26.0);

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn((Transform::default(), Visibility::Hidden)).id();
    app.insert_resource(BoardRoot(root))
        .init_resource::<Shake>()
        .add_observer(sweep_away_effects)
        .add_systems(Update, (place_board, set_speed).in_set(FrameSystems::View))
        .add_systems(Update, hold_while_hidden.in_set(FrameSystems::Paint))
        .add_systems(PostUpdate, pan_camera.before(TransformSystems::Propagate));
}

/// The parent of all that is drawn on the board. In its space a cell is one unit, with a1 at zero.
#[derive(Resource)]
pub(super) struct BoardRoot(pub Entity);

/// Shakes the board by this many cells, and less as its progress goes on.
#[derive(Component)]
#[require(Progress, DespawnAfterTweens)]
pub(super) struct Tremor(pub f32);

/// How far the board and its scenery are out of place, in whole physical pixels with `y` down.
#[derive(Resource, Default)]
pub(super) struct Shake(pub Vec2);

fn place_board(
    mut shake: ResMut<Shake>,
    root: Res<BoardRoot>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    tremors: Query<(&Tremor, &Progress)>,
    mut placements: Query<(&mut Transform, &mut Visibility)>,
) {
    let Ok((mut transform, mut visibility)) = placements.get_mut(root.0) else { return };
    let swing = |(tremor, progress): (&Tremor, &Progress)| {
        progress.0.map(|done| (SWINGS * done).map(f32::cos) * tremor.0 * (1.0 - done).powi(2))
    };
    let strongest =
        tremors.iter().filter_map(swing).max_by(|a, b| a.length().total_cmp(&b.length()));
    let cell = layout.cell as f32;
    let is_shown = screen.shows_board();
    shake.0 = (strongest.filter(|_| is_shown).unwrap_or_default() * cell).round();
    let corner = layout.origin.as_vec2() + shake.0;
    let from_middle = corner + cell / 2.0 - layout.canvas.as_vec2() / 2.0;
    transform.set_if_neq(Transform {
        translation: Vec3::new(from_middle.x, -from_middle.y, 0.0) / layout.scale_factor,
        scale: Vec2::splat(cell / layout.scale_factor).extend(1.0),
        ..default()
    });
    visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
}

/// The world has the canvas's middle at zero.
fn pan_camera(
    mut camera: Single<&mut Transform, With<Camera2d>>,
    layout: Res<Layout>,
    pan: Res<ScreenPan>,
) {
    let middle = pan.0 + (layout.window.as_vec2() - layout.canvas.as_vec2()) / 2.0;
    let place = Vec3::new(middle.x, -middle.y, 0.0) / layout.scale_factor;
    camera.set_if_neq(Transform::from_translation(place));
}

/// Against the clock, everyone plays at one speed, since a faster one would give more moves.
fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    settings: Res<CurrentSettings>,
    session: Option<Res<Session>>,
    finale: Option<Res<Finale>>,
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
) {
    let is_timed = session.is_some_and(|it| it.is_live() && it.save.is_timed());
    let speed = if is_timed { AnimationSpeed::Normal } else { settings.speed };
    let pace = finale.filter(|_| screen.shows_board()).map_or(1.0, |it| it.pace);
    time.set_relative_speed(speed.factor() * pace * playback.map_or(1.0, |it| it.speed()));
}

/// The board's tweens stand still while it is hidden, and so does the stage that waits for them.
fn hold_while_hidden(
    mut tweens: Query<(&mut TweenAnim, &TweenOf)>,
    parents: Query<&ChildOf>,
    root: Res<BoardRoot>,
    screen: Res<State<Screen>>,
) {
    let is_shown = screen.shows_board();
    let is_on_board = |entity| parents.get(entity).is_ok_and(|it| it.parent() == root.0);
    for (mut tween, _) in tweens.iter_mut().filter(|(_, of)| is_on_board(of.0)) {
        tween.playback_state =
            if is_shown { PlaybackState::Playing } else { PlaybackState::Paused };
    }
}

fn sweep_away_effects(
    _: On<BoardReplaced>,
    mut commands: Commands,
    effects: Query<(Entity, &ChildOf), With<DespawnAfterTweens>>,
    root: Res<BoardRoot>,
) {
    for (entity, _) in effects.iter().filter(|(_, of)| of.parent() == root.0) {
        commands.entity(entity).try_despawn();
    }
}
