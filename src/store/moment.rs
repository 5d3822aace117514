//! The order in which games were saved and won, whatever the system's clock does.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The clock's milliseconds, but always past the moment before. So a clock that is set back changes
/// no order, and two running copies still agree on one.
///
/// The default stands for what was stored without one, and comes before all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment(i64);

impl Moment {
    pub fn next(self, now: Timestamp) -> Self {
        Self(now.as_millisecond().max(self.0.saturating_add(1)))
    }
}
