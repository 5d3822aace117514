//! `gemfall` and `gemfall play`: works out which game to open, then opens the window.

use std::path::PathBuf;

use super::Failure;
use super::args::{Play, WhichGame};
use crate::app::{self, Launch};
use crate::bots::prove_deal;
use crate::files::GameFile;
use crate::rules::{Mode, Setup, Timeline, random_seed};
use crate::store::{Folder, Save, Stored, Unranked, Writer, daily_seed, today};

pub(super) fn window(args: Option<Play>, data_dir: Option<PathBuf>) -> Result<(), Failure> {
    let mut writer = Writer::new(data_dir.map_or_else(Folder::of_platform, Folder::at));
    let stored = writer.load();
    let trace = args.as_ref().is_some_and(|args| args.trace);
    let opening = args.map(|args| opening(args.game, &stored)).transpose()?;
    let launch = Launch {
        finished: opening.as_ref().is_some_and(|opening| opening.finished),
        game: opening.map(|opening| opening.save),
        trace: trace.then(|| Box::new(std::io::stdout()) as _),
        stored,
        writer,
    };
    app::run(launch)
        .map_err(|status| Failure::Unable(format!("the window closed with error {status}")))
}

struct Opening {
    save: Save,
    /// The file says that the game was ended.
    finished: bool,
}

fn opening(mut which: WhichGame, stored: &Stored) -> Result<Opening, Failure> {
    if which == WhichGame::default() {
        let fresh =
            || Timeline::new(Setup::new(Mode::Classic, stored.settings.colors, random_seed()));
        let save = match stored.saves.first() {
            Some(latest) => latest.clone(),
            None => Save::new(fresh()?, []),
        };
        return Ok(Opening { save, finished: false });
    }
    if which.mode == Some(Mode::Journey) && which.file.is_none() {
        which.level.get_or_insert(stored.progress.next_level());
    }
    let file = which.open()?;
    let timeline = deal(&file, which.seed.is_some())?;
    let setup = timeline.setup();
    let reasons = [
        which.file.is_some().then_some(Unranked::FromFile),
        which.seed.is_some().then_some(Unranked::ChosenSeed),
        which.level.filter(|&level| !stored.progress.is_open(level)).map(|_| Unranked::LockedLevel),
        stored.is_daily_retry(setup).then_some(Unranked::Retry),
    ];
    Ok(Opening {
        save: Save::new(timeline, reasons.into_iter().flatten()),
        finished: file.is_finished(),
    })
}

/// The file's own game if it is a fixed one, and otherwise a deal that live play would give.
fn deal(file: &GameFile, seed_chosen: bool) -> Result<Timeline, Failure> {
    let setup = file.setup();
    // A typed position plays on just as `replay` would have it.
    let is_position =
        setup.level.is_none() && (setup.board.blanks.is_empty() || setup.script.is_some());
    if file.states_seed() || is_position {
        return Ok(file.timeline().clone());
    }
    let seed = match setup.mode {
        _ if seed_chosen => setup.seed,
        Mode::Daily => daily_seed(today()),
        _ => random_seed(),
    };
    if setup.level.is_none() {
        return Ok(Timeline::new(setup.with_seed(seed))?);
    }
    let unwinnable = || Failure::Unable("no deal of this level that can be won was found".into());
    Ok(prove_deal(&setup.with_seed(seed)).ok_or_else(unwinnable)?.timeline)
}
