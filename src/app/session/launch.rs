//! Opens the game that the command line named, once the player has agreed to what it would spoil.

use bevy::prelude::*;

use super::ending::ShowFinished;
use super::start::Begin;
use crate::app::notices::Question;
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::opening::{Spoiled, spoils};
use crate::store::Save;

/// Opens the game that the window was launched on.
#[derive(Event, Clone)]
pub(crate) struct OpenLaunched {
    pub save: Save,
    /// Its file says that it was ended, so it opens on its results.
    pub finished: bool,
}

/// The launched game waits for an answer to this, on the title screen.
#[derive(Resource)]
pub(crate) struct Spoiler {
    pub question: Question,
    pub game: OpenLaunched,
}

pub(crate) fn launch(app: &mut App, game: OpenLaunched) {
    app.add_observer(open);
    let storage = app.world().resource::<Storage>();
    let seen = storage.seen(&game.save);
    if let Some(spoiled) = spoils(&game.save, storage, storage.today(), seen) {
        app.insert_resource(Spoiler { question: question(spoiled), game })
            .insert_resource(NextState::Pending(Screen::Title));
    } else {
        app.add_systems(Startup, move |mut commands: Commands| commands.trigger(game.clone()));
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
    if game.finished {
        commands.trigger(ShowFinished);
    }
}
