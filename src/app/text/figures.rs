//! Numbers and dates, as phrases.

use jiff::civil::{Date, DateTime};

use super::formats::DateStyle;
use super::phrase::{Arg, Phrase};

impl Phrase {
    /// "12,345"
    pub fn number(number: impl Into<u64>) -> Self {
        Self::alone(Arg::Count(number.into()))
    }

    /// "2.5"
    pub fn decimal(number: f64) -> Self {
        Self::alone(Arg::Tenths((10.0 * number).round() as u64))
    }

    /// "70%"
    pub fn percent(percent: impl Into<u64>) -> Self {
        Self::new("percent").with("number", percent.into())
    }

    /// "12k", for where there is room for four signs.
    pub fn compact(number: u64) -> Self {
        match number {
            ..10_000 => Self::verbatim(number),
            10_000..1_000_000 => Self::new("thousands").with("count", number / 1000),
            _ => Self::new("millions").with("count", number / 1_000_000),
        }
    }

    /// The same after a sign, as in "+1,200".
    pub fn signed(self, sign: &str) -> Self {
        Self::alone(Arg::Pieces(vec![Self::verbatim(sign), self]))
    }

    /// "+1,200"
    pub fn gain(points: u64) -> Self {
        Self::number(points).signed("+")
    }

    /// "1,240 / 2,000"
    pub fn share(part: u64, whole: u64) -> Self {
        Self::alone(Arg::Pieces(vec![Self::number(part), Self::number(whole).signed(" / ")]))
    }

    /// "1,240 points"
    pub fn points(score: u64) -> Self {
        Self::new("points").with("score", score)
    }

    pub fn moment(moment: impl Into<DateTime>, style: DateStyle) -> Self {
        Self::alone(Arg::Moment(moment.into(), style))
    }

    /// "9 March 2026"
    pub fn date(date: Date) -> Self {
        Self::moment(date, DateStyle::Full)
    }

    /// "9 March"
    pub fn day(date: Date) -> Self {
        Self::moment(date, DateStyle::Day)
    }
}
