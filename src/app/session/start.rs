//! Every way into a game.

use bevy::prelude::*;

use super::errand::Errand;
use super::{Playback, Session};
use crate::app::action::Action;
use crate::app::job::Waker;
use crate::app::screens::Screen;
use crate::app::stages::replace_board;
use crate::app::storage::{Library, Preferences, Storage};
use crate::app::ui::{Banner, Phrase};
use crate::bots::prove_deal;
use crate::files::levels;
use crate::rules::{ColorCount, Dice, Mode, Purpose, Setup, Timeline, random_seed};
use crate::store::{Save, Unranked, daily_seed, today};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Seeds(Dice::new(random_seed(), Purpose::NextDeal, 0)))
        .add_observer(from_menus)
        .add_observer(from_a_game)
        .add_observer(deal)
        .add_observer(begin);
}

/// Where new games get their seeds. A test can replace it, to repeat a whole sitting.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Seeds(pub Dice);

/// Puts a game, new or saved, on the board.
#[derive(Event)]
pub(crate) struct Begin(pub Save);

/// Begins a fresh game, once a level's deal is proven.
#[derive(Event)]
struct Deal {
    setup: Setup,
    unranked: Vec<Unranked>,
}

impl Deal {
    fn of_mode(mode: Mode, colors: ColorCount, seeds: &mut Seeds) -> Self {
        let seed = if mode == Mode::Daily { daily_seed(today()) } else { seeds.seed() };
        Self { setup: Setup::new(mode, colors, seed), unranked: Vec::new() }
    }
}

fn from_menus(
    action: On<Action>,
    mut commands: Commands,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut seeds: ResMut<Seeds>,
    mut banner: ResMut<Banner>,
) {
    match *action {
        Action::Start(mode) => {
            let deal = Deal::of_mode(mode, preferences.colors, &mut seeds);
            // Only today's Daily can be under way already. Starting it again would unrank it.
            match library.unfinished(&deal.setup) {
                Some(save) => commands.trigger(Begin(save.clone())),
                None => commands.trigger(deal),
            }
        }
        Action::StartLevel(number) => match levels::setup(number) {
            Ok(setup) => commands
                .trigger(Deal { setup: setup.with_seed(seeds.seed()), unranked: Vec::new() }),
            Err(error) => {
                banner.warn(Phrase::new("notice-cannot-open").with("cause", error.to_string()))
            }
        },
        Action::Resume(id) => {
            if let Some(save) = library.saves.iter().find(|save| save.id == id) {
                commands.trigger(Begin(save.clone()));
            }
        }
        _ => {}
    }
}

fn from_a_game(
    action: On<Action>,
    mut commands: Commands,
    session: If<Res<Session>>,
    mut seeds: ResMut<Seeds>,
    library: Res<Library>,
) {
    let (setup, unranked) = (session.setup(), &session.save.unranked);
    let kept = |kinds: &[Unranked]| -> Vec<_> {
        kinds.iter().copied().filter(|why| unranked.contains(why)).collect()
    };
    let origin = kept(&[Unranked::FromFile, Unranked::ChosenSeed, Unranked::LockedLevel]);
    let again_from = |moves_before, why: Option<Unranked>| {
        let mut timeline = session.save.timeline.clone();
        timeline.cut(moves_before);
        let retry = library.is_daily_retry(setup).then_some(Unranked::Retry);
        Begin(Save::new(timeline, origin.iter().copied().chain(why).chain(retry)))
    };
    match *action {
        Action::TryFrom { moves_before } => {
            commands.trigger(again_from(moves_before, Some(Unranked::SecondTry)))
        }
        Action::SameGems => commands.trigger(again_from(0, None)),
        // A game that the player picked out restarts as itself; any other with new gems.
        Action::Restart if !kept(&[Unranked::FromFile, Unranked::ChosenSeed]).is_empty() => {
            commands.trigger(again_from(0, None));
        }
        Action::Restart | Action::NewGame if setup.level.is_some() => {
            let unranked = kept(&[Unranked::FromFile, Unranked::LockedLevel]);
            commands.trigger(Deal { setup: setup.with_seed(seeds.seed()), unranked });
        }
        Action::Restart | Action::NewGame => {
            commands.trigger(Deal::of_mode(setup.mode, setup.colors, &mut seeds))
        }
        _ => {}
    }
}

fn deal(deal: On<Deal>, mut commands: Commands, library: Res<Library>, waker: Res<Waker>) {
    let (setup, mut unranked) = (deal.setup.clone(), deal.unranked.clone());
    unranked.extend(library.is_daily_retry(&setup).then_some(Unranked::Retry));
    if setup.level.is_some() {
        commands.insert_resource(Errand::start(&waker, move || {
            let proven = prove_deal(&setup).ok_or(Phrase::new("notice-no-deal"))?;
            Ok(Begin(Save::new(proven.timeline, unranked)))
        }));
    } else if let Ok(timeline) = Timeline::new(setup) {
        commands.trigger(Begin(Save::new(timeline, unranked)));
    }
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut storage: Storage,
) {
    let save = begin.0.clone();
    // Moves from a file or a review are worth keeping already, and a resumed game is the latest.
    if !save.timeline.played().is_empty() {
        storage.save(&save);
    }
    let game = save.game();
    commands.remove_resource::<Playback>();
    commands.insert_resource(Session { save, outcome: None });
    commands.queue(replace_board(Some(game)));
    commands.trigger(super::lessons::GameOpened);
    screen.set(Screen::Play);
}
