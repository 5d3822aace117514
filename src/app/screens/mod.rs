//! The screens. Each spawns its widgets on entering its [`Screen`] state, and they are despawned on
//! leaving it. In between, systems keep the parts that change up to date.

mod banner;
mod chapter_end;
mod corners;
mod dancer;
mod demo;
mod goals;
mod how_to;
mod journey;
mod mini_board;
mod page;
mod pause;
mod play;
mod quit;
mod records;
mod results;
mod review;
mod ribbon;
mod saved;
mod settings;
mod star_bar;
mod streak;
#[cfg(test)]
mod tests;
mod title;
mod transition;

use bevy::prelude::*;

pub(crate) use play::GoalCard;
pub(crate) use transition::ScreenFade;

#[cfg(doc)]
use super::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        banner::plugin,
        chapter_end::plugin,
        dancer::plugin,
        demo::plugin,
        how_to::plugin,
        journey::plugin,
        page::plugin,
        pause::plugin,
        play::plugin,
        quit::plugin,
    ))
    .add_plugins((
        records::plugin,
        results::plugin,
        review::plugin,
        saved::plugin,
        settings::plugin,
        star_bar::plugin,
        streak::plugin,
        title::plugin,
        transition::plugin,
    ));
}
