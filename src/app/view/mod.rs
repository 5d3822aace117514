//! The picture of the board. It follows the grid and the stages' events, and decides nothing.

mod activity;
mod art;
mod backdrop;
mod blasts;
mod callouts;
mod clearing;
mod layout;
mod markers;
mod motion;
mod particles;
mod picture;
mod pieces;
mod pose;
mod tiles;

use bevy::prelude::*;

pub(crate) use activity::{Activity, Stillness};
pub(crate) use art::{Art, rasterize};
pub(crate) use layout::Layout;
pub(crate) use picture::{Icon, Picture, Shape};
#[cfg(test)]
pub(crate) use pieces::Pieces;
pub(crate) use pose::tween;

use super::Frame;
use super::screens::Screen;
use super::stages::Board;
use super::storage::Preferences;

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn((Transform::default(), Visibility::Hidden)).id();
    app.insert_resource(BoardRoot(root))
        .insert_resource(ClearColor(Color::BLACK))
        .add_plugins((
            activity::plugin,
            art::plugin,
            backdrop::plugin,
            callouts::plugin,
            clearing::plugin,
            layout::plugin,
            markers::plugin,
            motion::plugin,
            pieces::plugin,
            pose::plugin,
            tiles::plugin,
        ))
        // Every edge is already smooth in its texture, so multisampling would only cost time.
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, (place_board, pace_time).in_set(Frame::View));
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

/// Animations run at the chosen speed, and stand still while their board is hidden.
fn pace_time(
    mut time: ResMut<Time<Virtual>>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    board: Option<Res<Board>>,
) {
    time.set_relative_speed(preferences.speed.factor());
    if board.is_some() && **screen != Screen::Play { time.pause() } else { time.unpause() }
}
