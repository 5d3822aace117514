//! Opens a game from outside, by the command line, a code or a file, once the player has agreed to
//! what it would spoil.

use bevy::prelude::*;

use super::ending::ShowFinished;
use super::requests::LookBack;
use super::start::Begin;
use crate::app::notices::Question;
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::opening::{Spoiled, spoils};
use crate::store::Save;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(offer);
}

/// Opens such a game.
#[derive(Event, Clone)]
pub(crate) struct OpenLaunched {
    pub save: Save,
    pub shows: Shows,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shows {
    Board,
    /// Its file says that it was ended.
    Results,
    /// The same, and it is played back first.
    Replay,
}

/// Opens it, unless it has to be asked about.
#[derive(Event)]
pub(super) struct Offer(pub OpenLaunched);

/// The game waits for an answer to this.
#[derive(Resource)]
pub(crate) struct Spoiler {
    pub question: Question,
    pub game: OpenLaunched,
}

impl Spoiler {
    fn of(game: &OpenLaunched, storage: &Storage) -> Option<Self> {
        let spoiled = spoils(&game.save, storage, storage.today(), storage.seen(&game.save))?;
        Some(Self { question: question(spoiled), game: game.clone() })
    }
}

pub(crate) fn launch(app: &mut App, game: OpenLaunched) {
    if let Some(spoiler) = Spoiler::of(&game, app.world().resource()) {
        app.insert_resource(spoiler).insert_resource(NextState::Pending(Screen::Title));
    } else {
        app.add_systems(Startup, move |mut commands: Commands| commands.trigger(game.clone()));
    }
}

fn offer(offer: On<Offer>, mut commands: Commands, storage: Res<Storage>) {
    match Spoiler::of(&offer.0, &storage) {
        Some(spoiler) => commands.insert_resource(spoiler),
        None => commands.trigger(offer.0.clone()),
    }
}

fn question(spoiled: Spoiled) -> Question {
    let detail = match spoiled {
        Spoiled::Daily(date) => Phrase::new("spoiler-daily").with("date", date.to_string()),
        Spoiled::SavedGame => Phrase::new("spoiler-saved"),
    };
    Question { name: "spoiler", title: "spoiler-question", detail, go_ahead: "spoiler-open" }
}

fn open(game: On<OpenLaunched>, mut commands: Commands) {
    commands.trigger(Begin(game.save.clone()));
    if game.shows != Shows::Board {
        commands.trigger(ShowFinished);
    }
    if game.shows == Shows::Replay {
        commands.trigger(LookBack::Watch);
    }
}
