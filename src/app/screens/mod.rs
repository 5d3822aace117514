//! The screens. Each spawns its widgets on entering its [`Screen`] state, and they are despawned on
//! leaving it. In between, systems keep the parts that change up to date.

mod banner;
mod calendar;
mod chapter_end;
mod charms;
mod coaching;
mod corners;
mod dancer;
mod demo;
mod editor;
mod goals;
mod honours;
mod how_to;
mod journey;
mod merit;
mod mini_board;
mod my_levels;
mod offers;
mod page;
mod pause;
mod play;
mod practice;
mod profile;
mod puzzles;
mod quit;
mod results;
mod review;
mod ribbon;
mod route;
mod saved;
mod settings;
mod share;
mod spoiler;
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
        practice::plugin,
        puzzles::plugin,
        quit::plugin,
    ))
    .add_plugins((
        calendar::plugin,
        honours::plugin,
        offers::plugin,
        profile::plugin,
        results::plugin,
        review::plugin,
        saved::plugin,
        settings::plugin,
        star_bar::plugin,
        streak::plugin,
        title::plugin,
        transition::plugin,
    ))
    .add_plugins((editor::plugin, my_levels::plugin, spoiler::plugin));
}
