//! The screens. Each is one system that builds it from the present state, and runs again whenever
//! the screen is stale.

mod how_to;
mod hud;
mod journey;
mod mini_board;
mod pause;
mod readouts;
mod records;
mod results;
mod review;
mod saved;
mod settings;
mod status;
mod title;
mod transition;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub(crate) use records::Table;
pub(crate) use settings::Adjustment;
pub(crate) use transition::Veil;

use super::Frame;
use super::action::Action;
use super::input::Focus;
use super::storage::{Library, Preferences};
use super::ui::Words;
use super::view::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Page>()
        .insert_resource(Stale(true))
        .add_plugins((
            how_to::plugin,
            hud::plugin,
            journey::plugin,
            pause::plugin,
            readouts::plugin,
            records::plugin,
            results::plugin,
            review::plugin,
            saved::plugin,
            settings::plugin,
            title::plugin,
            transition::plugin,
        ))
        .add_observer(navigate)
        .add_systems(
            StateTransition,
            start_afresh
                .before(bevy::state::state::StateTransitionSystems::EnterSchedules)
                .after(bevy::state::state::StateTransitionSystems::ExitSchedules),
        )
        // Twice, so that neither the stages nor the next frame's input meet a screen on its way out.
        .add_systems(Update, switch.after(Frame::Session).before(Frame::Stages))
        .add_systems(Update, (switch, notice_changes, rebuild).chain().in_set(Frame::Screens));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Saved,
    Journey,
    Records,
    HowTo,
    Settings,
    Play,
    Pause,
    Results,
    Review,
}

/// The schedule that builds a screen.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Build(Screen);

#[derive(Component)]
pub(crate) struct ScreenRoot;

/// Set to have the screen built again in this frame.
#[derive(Resource)]
struct Stale(bool);

/// The page, chapter or tab that the screen is on, from 0.
#[derive(Resource, Default)]
pub(crate) struct Page(pub usize);

fn navigate(
    action: On<Action>,
    mut screen: ResMut<NextState<Screen>>,
    mut page: ResMut<Page>,
    mut exit: MessageWriter<AppExit>,
) {
    match *action {
        Action::Open(next) => screen.set(next),
        Action::PreviousPage => page.0 = page.0.saturating_sub(1),
        Action::NextPage => page.0 += 1,
        Action::Page(number) => page.0 = number,
        Action::Quit => _ = exit.write(AppExit::Success),
        _ => {}
    }
}

fn switch(world: &mut World) {
    if !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}

fn start_afresh(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut page: ResMut<Page>,
    mut focus: ResMut<Focus>,
) {
    if transitions.read().count() > 0 {
        page.0 = 0;
        focus.on = None;
    }
}

fn notice_changes(
    mut stale: ResMut<Stale>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    layout: Res<Layout>,
    words: Res<Words>,
    preferences: Res<Preferences>,
    library: Res<Library>,
) {
    // In play the library changes with every move, and the panels keep up by themselves.
    let listed = library.is_changed() && !matches!(**screen, Screen::Play | Screen::Results);
    stale.0 |= listed
        || page.is_changed()
        || layout.is_changed()
        || words.is_changed()
        || preferences.is_changed();
}

fn rebuild(world: &mut World, roots: &mut QueryState<Entity, With<ScreenRoot>>) {
    if std::mem::take(&mut world.resource_mut::<Stale>().0) {
        roots.iter(world).collect::<Vec<_>>().into_iter().for_each(|root| _ = world.despawn(root));
        world.run_schedule(Build(**world.resource::<State<Screen>>()));
    }
}
