//! Every way into a game. [`crate::opening`] decides which game that is.

use bevy::prelude::*;

use super::lessons::GameOpened;
use super::loading::Loading;
use super::requests::{PlayAgain, allowed};
use super::{Playback, Session};
use crate::app::notices::{BriefNotice, Notices};
use crate::app::stages::replace_board;
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::opening::{GameChoice, OpenError, Opener, Opening};
use crate::rules::{Dice, Purpose};
use crate::store::{Save, Seen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_again.run_if(allowed::<PlayAgain>))
        .add_observer(open_game)
        .add_observer(begin);
}

/// Where new games get their seeds.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Seeds(Dice);

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed, Purpose::NextDeal, 0))
    }
}

/// Opens a game, new or saved.
#[derive(Event, Clone)]
pub(crate) struct OpenGame(pub GameChoice);

/// Puts a game that is ready on the board.
#[derive(Event)]
pub(crate) struct Begin(pub Save);

fn play_again(again: On<PlayAgain>, mut commands: Commands, session: Res<Session>) {
    if session.is_live() && session.save.has_moves() && !session.save.is_trial {
        commands.trigger(BriefNotice("notice-game-kept".into()));
    }
    commands.trigger(OpenGame(GameChoice::Again(Box::new(session.save.clone()), again.0)));
}

fn open_game(
    open: On<OpenGame>,
    mut commands: Commands,
    storage: Res<Storage>,
    tasks: Res<Tasks>,
    mut seeds: ResMut<Seeds>,
    mut notices: ResMut<Notices>,
) {
    let opener = Opener { player: &storage, today: storage.today(), fresh_seed: seeds.seed() };
    let is_trial = matches!(&open.0, GameChoice::Again(before, _) if before.is_trial);
    let begin = move |save| Begin(Save { is_trial, ..save });
    match opener.open(open.0.clone()) {
        Ok(Opening::Ready(save) | Opening::Finished(save)) => commands.trigger(begin(*save)),
        Ok(unproven @ (Opening::Unproven { .. } | Opening::Uncomposed(_))) => {
            let prove = move || unproven.into_save().map(begin).map_err(warning);
            commands.insert_resource(Loading::start(&tasks, prove));
        }
        Err(error) => notices.warn(warning(error)),
    }
}

pub(super) fn warning(error: OpenError) -> Phrase {
    match error {
        OpenError::NoWinnableDeal => Phrase::new("notice-no-deal"),
        other => Phrase::new("notice-cannot-open").with("cause", other.to_string()),
    }
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut storage: ResMut<Storage>,
) {
    let mut save = begin.0.clone();
    let game = save.game();
    save.unrank_if_rehearsed(&game, storage.seen(&save));
    // Moves from a file or a review are worth keeping already, and a resumed game is the latest.
    storage.keep(&save);
    storage.see(&save, Seen::up_to(&game));
    commands.remove_resource::<Playback>();
    let is_from_shelf = storage.has_level(save.timeline.setup());
    commands.insert_resource(Session { is_from_shelf, ..Session::new(save, None) });
    commands.queue(replace_board(Some(game)));
    commands.trigger(GameOpened);
    screen.set(Screen::Play);
}
