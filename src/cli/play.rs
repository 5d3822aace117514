//! `gemfall` and `gemfall play`: opens the window, on the title screen or on a game.

use std::path::PathBuf;

use super::Failure;
use super::args::WhichGame;
use crate::app::{self, FirstScreen, Launch};
use crate::opening::{GameChoice, OpenError, Opener, Opening};
use crate::rules::random_seed;
use crate::store::{DataFolder, PlayerData, Writer};

pub(super) fn window(
    game: Option<WhichGame>,
    trace: bool,
    data_dir: Option<PathBuf>,
) -> Result<(), Failure> {
    let mut writer = Writer::new(data_dir.map_or_else(DataFolder::of_platform, DataFolder::at));
    // In the system's language, until the settings have been read.
    app::report_failures(writer.folder().root(), None);
    let player = writer.load();
    let first_screen = game.map_or(Ok(FirstScreen::Title), |game| open(game, &player));
    let first_screen = first_screen.inspect_err(|error| app::tell_if_unseen(&error.to_string()))?;
    let trace = trace.then(|| Box::new(std::io::stdout()) as _);
    app::run(Launch { player, writer, first_screen, trace, calendar: now, seed: random_seed() })
        .map_err(|status| Failure::Unable(format!("the window closed with error {status}")))
}

fn now() -> jiff::civil::DateTime {
    jiff::ZonedDateTime::now().datetime()
}

fn open(game: WhichGame, player: &PlayerData) -> Result<FirstScreen, OpenError> {
    let choice = GameChoice::Described { flags: game.flags(), file: game.file };
    Ok(match (Opener { player, today: now().date(), fresh_seed: random_seed() }).open(choice)? {
        Opening::Finished(save) => FirstScreen::Results(*save),
        opening => FirstScreen::Play(opening.into_save()?),
    })
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::File(_) | OpenError::Setup(_) => Self::Refused(error.to_string()),
            OpenError::NotSaved | OpenError::NoWinnableDeal => Self::Unable(error.to_string()),
        }
    }
}
