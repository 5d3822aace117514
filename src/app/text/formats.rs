//! Numbers and dates as each language writes them, through ICU4X.

use fluent_bundle::FluentValue;
use icu_calendar::Gregorian;
use icu_datetime::options::TimePrecision;
use icu_datetime::{FixedCalendarDateTimeFormatter, fieldsets, input};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use jiff::civil::DateTime;
use unic_langid::LanguageIdentifier;

/// How much of a moment is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DateStyle {
    /// "9 March 2026"
    Full,
    /// "9 Mar 2026"
    Brief,
    /// "9 March"
    Day,
    /// "March 2026"
    Month,
    /// "Mon"
    Weekday,
    /// "9 Mar 2026, 12:00"
    WithTime,
}

/// The habits of one language. ICU4X's formatters cannot be shared between threads, and are quick
/// to make, so only the locale is kept.
pub(super) struct Formats(Locale);

impl Formats {
    pub fn of(tag: &str) -> Self {
        // The English text is British, and so are its dates.
        let tag = if tag == "en" { "en-GB" } else { tag };
        Self(tag.parse().unwrap_or(Locale::UNKNOWN))
    }

    /// `digits` is a number as Rust writes it.
    fn number(&self, digits: &str) -> Option<String> {
        let formatter = DecimalFormatter::try_new((&self.0).into(), Default::default()).ok()?;
        Some(formatter.format(&digits.parse::<Decimal>().ok()?).to_string())
    }

    pub fn date(&self, moment: DateTime, style: DateStyle) -> Option<String> {
        let [month, day, hour, minute] =
            [moment.month(), moment.day(), moment.hour(), moment.minute()].map(i8::unsigned_abs);
        let moment = input::DateTime {
            date: input::Date::try_new_gregorian(moment.year().into(), month, day).ok()?,
            time: input::Time::try_new(hour, minute, 0, 0).ok()?,
        };
        // Each set of fields is a type of its own, so that only its data is linked.
        macro_rules! with {
            ($fields:expr) => {
                FixedCalendarDateTimeFormatter::<Gregorian, _>::try_new((&self.0).into(), $fields)
                    .ok()?
                    .format(&moment)
                    .to_string()
            };
        }
        Some(match style {
            DateStyle::Full => with!(fieldsets::YMD::long()),
            DateStyle::Brief => with!(fieldsets::YMD::medium()),
            DateStyle::Day => with!(fieldsets::MD::long()),
            DateStyle::Month => with!(fieldsets::YM::long()),
            DateStyle::Weekday => with!(fieldsets::E::medium()),
            DateStyle::WithTime => {
                with!(fieldsets::YMDT::medium().with_time_precision(TimePrecision::Minute))
            }
        })
    }
}

impl Memoizable for Formats {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self::of(&language.to_string()))
    }
}

/// Fluent's hook for writing a value. A number stays one until then, so that it can choose a plural.
pub(super) fn write_number(value: &FluentValue, of_language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    of_language.with_try_get((), |formats: &Formats| formats.number(&number.as_string())).ok()?
}
