//! What the player has seen of each seed's gems. A rank is decided by this, and not by how a game
//! was opened, so no order of retries, files and running copies can rehearse a ranked game.

use std::fs;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder::Format;
use super::{DataFolder, Save, Unranked};
use crate::files::{parse_versioned, read_limited};
use crate::rules::{ColorCount, Depths, Game, Setup};

/// Games with the same seed and colours get the same gems, whatever their mode or board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gems {
    pub seed: u64,
    pub colors: ColorCount,
}

impl Gems {
    pub fn of(setup: &Setup) -> Self {
        Self { seed: setup.seed, colors: setup.colors }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seen {
    format: Format,
    /// How many gems have fallen into each column, in whichever game got furthest there.
    fallen: Depths,
    /// Whether the coach has named a best move.
    coached: bool,
}

impl Seen {
    pub fn up_to(position: &Game) -> Self {
        Self { fallen: position.depths(), ..Self::default() }
    }

    pub fn coached() -> Self {
        Self { coached: true, ..Self::default() }
    }

    pub fn and(self, other: Self) -> Self {
        let fallen = std::array::from_fn(|column| self.fallen[column].max(other.fallen[column]));
        Self { fallen, coached: self.coached || other.coached, ..self }
    }
}

impl Save {
    /// Takes the rank away if the player knows more than this game has shown them by `position`.
    pub fn unrank_if_rehearsed(&mut self, position: &Game, seen: Seen) {
        let shown = Seen::up_to(position);
        if self.is_ranked() && shown.and(seen) != shown {
            self.unranked.insert(if seen.coached { Unranked::BestMove } else { Unranked::Retry });
        }
    }
}

impl DataFolder {
    fn seen_path(&self, Gems { seed, colors }: Gems) -> PathBuf {
        self.root().join("seen").join(format!("{seed}-{}.toml", colors.get()))
    }

    /// A file that cannot be read counts for nothing, so that damage never costs a rank.
    pub fn seen(&self, gems: Gems) -> Seen {
        let bytes = read_limited(&self.seen_path(gems)).ok();
        bytes.and_then(|bytes| parse_versioned(&bytes, Ok).ok()).unwrap_or_default()
    }

    /// The file is replaced in one step, since other copies read it without the lock.
    pub(super) fn add_seen(&self, gems: Gems, seen: Seen) -> io::Result<()> {
        let path = self.seen_path(gems);
        let draft = path.with_added_extension("draft");
        let text = toml::to_string(&self.seen(gems).and(seen)).map_err(io::Error::other)?;
        fs::create_dir_all(path.parent().unwrap_or(self.root()))?;
        fs::write(&draft, text)?;
        fs::rename(draft, path)
    }
}
