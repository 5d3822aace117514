//! The screens. Each spawns its widgets on entering its [`Screen`] state, and they are despawned on
//! leaving it. In between, systems keep the parts that change up to date.

mod banner;
mod how_to;
mod hud;
mod journey;
mod mini_board;
mod page;
mod pause;
mod quit;
mod rank_badge;
mod readouts;
mod records;
mod results;
mod review;
mod saved;
mod settings;
mod status;
mod streak;
#[cfg(test)]
mod tests;
mod title;
mod transition;

use bevy::prelude::*;

pub(crate) use transition::ScreenFade;

#[cfg(doc)]
use super::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        banner::plugin,
        how_to::plugin,
        hud::plugin,
        journey::plugin,
        page::plugin,
        pause::plugin,
        quit::plugin,
        rank_badge::plugin,
    ))
    .add_plugins((
        readouts::plugin,
        records::plugin,
        results::plugin,
        review::plugin,
        saved::plugin,
        settings::plugin,
        streak::plugin,
        title::plugin,
        transition::plugin,
    ));
}
