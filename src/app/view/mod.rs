//! The picture of the board and its world. It follows the grid and the stages' events, and decides
//! nothing.

mod animator;
mod announcements;
mod backdrop;
mod blasts;
mod callouts;
mod charging;
mod clearing;
mod coaching;
mod damage;
mod drift;
mod exposure;
mod finale;
mod floors;
mod guide;
mod handling;
mod life;
mod lights;
mod markers;
mod motion;
mod obstacles;
mod pieces;
mod root;
mod shimmer;
#[cfg(test)]
pub(super) mod tests;
mod tiles;

use bevy::prelude::*;

pub(crate) use backdrop::Backdrop;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_plugins((root::plugin, animator::plugin, backdrop::plugin, drift::plugin))
        .add_plugins((
            exposure::plugin,
            life::plugin,
            tiles::plugin,
            pieces::plugin,
            markers::plugin,
        ))
        .add_plugins((handling::plugin, shimmer::plugin, motion::plugin, clearing::plugin))
        .add_plugins((blasts::plugin, callouts::plugin, announcements::plugin, finale::plugin))
        .add_plugins((coaching::plugin, floors::plugin, guide::plugin, obstacles::plugin))
        // Every edge is already smooth in its texture, so multisampling would only cost time.
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
}
