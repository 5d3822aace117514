//! The player's profile, in tabs: what their games add up to, what that has earned, and the games.

mod badges;
mod chart;
mod collection;
mod games;
mod overview;
mod podium;
mod rank;
mod rows;
mod standing;
mod within_reach;

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::corners::way_home;
use super::page::{screen_root, wide_plate};
use crate::app::session::OldGames;
use crate::app::state::{FrameSystems, Screen};
use crate::app::ui::{NodeExt, choice, column, option, row};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_plugins((badges::plugin, collection::plugin, games::plugin, overview::plugin))
        .configure_sets(
            Update,
            TabSystems
                .after(show_tab)
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Profile)),
        )
        .add_systems(OnEnter(Screen::Profile), spawn_profile)
        .add_systems(
            Update,
            show_tab
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Profile))
                .run_if(resource_changed::<Tab>.or_eager(resource_removed::<OldGames>)),
        );
}

/// It outlasts the screen, so that a game's results lead back to its list.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Overview,
    Badges,
    Collection,
    TopTens,
    History,
}

/// The systems that keep the tab on show up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct TabSystems;

/// Holds the tab on show.
#[derive(Component)]
struct Sheet;

fn spawn_profile(mut commands: Commands, mut tab: ResMut<Tab>) {
    let tabs = vec![
        option(Tab::Overview, "overview"),
        option(Tab::Badges, "badges"),
        option(Tab::Collection, "collection"),
        option(Tab::TopTens, "top-tens"),
        option(Tab::History, "history"),
    ];
    let set_tab = |change: On<ValueChange<Tab>>, mut tab: ResMut<Tab>| *tab = change.value;
    let sheet = Node {
        align_self: AlignSelf::Stretch,
        justify_content: JustifyContent::SpaceBetween,
        flex_grow: 1.0,
        min_height: px(0),
        flex_basis: px(0),
        ..column().gap(6.0)
    };
    let content = children![
        (row().gap(4.0), choice("profile", tabs, *tab), observe(set_tab)),
        (Sheet, sheet)
    ];
    commands.spawn((
        screen_root(Screen::Profile),
        children![wide_plate("profile", content), way_home()],
    ));
    tab.set_changed();
}

fn show_tab(mut commands: Commands, sheet: Single<Entity, With<Sheet>>, tab: Res<Tab>) {
    commands.entity(*sheet).despawn_children();
    match *tab {
        Tab::Overview => commands.run_system_cached_with(overview::spawn, *sheet),
        Tab::Badges => commands.run_system_cached_with(badges::spawn, *sheet),
        Tab::Collection => commands.run_system_cached_with(collection::spawn, *sheet),
        Tab::TopTens | Tab::History => commands.run_system_cached_with(games::spawn, *sheet),
    }
}
