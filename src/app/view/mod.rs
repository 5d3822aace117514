//! The picture of the board. It follows the grid and the stages' events, and decides nothing.

mod animator;
mod backdrop;
mod blasts;
mod callouts;
mod clearing;
mod markers;
mod motion;
mod particles;
mod pieces;
#[cfg(test)]
pub(super) mod tests;
mod tiles;

use bevy::prelude::*;
use bevy_tweening::{PlaybackState, TweenAnim};

pub(crate) use backdrop::Backdrop;

use super::layout::Layout;
use super::session::Session;
use super::state::{CurrentSettings, FrameSystems, Screen};
use super::tweens::TweenOf;
use crate::store::AnimationSpeed;

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn((Transform::default(), Visibility::Hidden)).id();
    app.insert_resource(BoardRoot(root))
        .insert_resource(ClearColor(Color::BLACK))
        .add_plugins((
            animator::plugin,
            backdrop::plugin,
            callouts::plugin,
            clearing::plugin,
            markers::plugin,
            motion::plugin,
            pieces::plugin,
            tiles::plugin,
        ))
        // Every edge is already smooth in its texture, so multisampling would only cost time.
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, (place_board, set_speed).in_set(FrameSystems::View))
        .add_systems(Update, hold_while_hidden.in_set(FrameSystems::Paint));
}

/// The parent of all that is drawn on the board. In its space a cell is one unit, with a1 at zero.
#[derive(Resource)]
struct BoardRoot(Entity);

fn place_board(
    root: Res<BoardRoot>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut placements: Query<(&mut Transform, &mut Visibility)>,
) {
    let Ok((mut transform, mut visibility)) = placements.get_mut(root.0) else { return };
    let cell = layout.cell as f32;
    let from_middle = layout.origin.as_vec2() + cell / 2.0 - layout.window.as_vec2() / 2.0;
    transform.set_if_neq(Transform {
        translation: Vec3::new(from_middle.x, -from_middle.y, 0.0) / layout.scale_factor,
        scale: Vec2::splat(cell / layout.scale_factor).extend(1.0),
        ..default()
    });
    visibility.set_if_neq(if **screen == Screen::Play {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
}

/// Against the clock, everyone plays at one speed, since a faster one would give more moves.
fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    settings: Res<CurrentSettings>,
    session: Option<Res<Session>>,
) {
    let is_timed = session.is_some_and(|it| it.is_live() && it.save.is_timed());
    time.set_relative_speed(
        if is_timed { AnimationSpeed::Normal } else { settings.speed }.factor(),
    );
}

/// The board's tweens stand still while it is hidden, and so does the stage that waits for them.
fn hold_while_hidden(
    mut tweens: Query<(&mut TweenAnim, &TweenOf)>,
    widgets: Query<(), With<Node>>,
    screen: Res<State<Screen>>,
) {
    let is_shown = **screen == Screen::Play;
    for (mut tween, _) in tweens.iter_mut().filter(|(_, of)| !widgets.contains(of.0)) {
        tween.playback_state =
            if is_shown { PlaybackState::Playing } else { PlaybackState::Paused };
    }
}
