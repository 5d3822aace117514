//! Why the game cannot go on, in words that a player can act on.

use std::panic::PanicHookInfo;

use crate::app::text::Phrase;
use crate::app::workarounds::platform::is_missing_display;

/// Each holds the real cause.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Failure {
    Display(String),
    Graphics(String),
    Crash(String),
}

impl Failure {
    /// Ends the program by way of the panic hook, which reports it.
    #[track_caller]
    pub fn raise(self) -> ! {
        std::panic::panic_any(self)
    }

    pub fn of(panic: &PanicHookInfo) -> Self {
        let raised = panic.payload().downcast_ref::<Self>().cloned();
        raised.unwrap_or_else(|| Self::of_message(panic.payload_as_str().unwrap_or_default()))
    }

    pub fn of_message(message: &str) -> Self {
        let kind = if is_missing_display(message) { Self::Display } else { Self::Crash };
        kind(message.into())
    }

    pub fn cause(&self) -> &str {
        let (Self::Display(cause) | Self::Graphics(cause) | Self::Crash(cause)) = self;
        cause
    }

    /// What went wrong, and what to do about it on this system.
    pub fn advice(&self) -> Phrase {
        Phrase::new(match self {
            Self::Display(_) => "failure-display",
            Self::Graphics(_) => "failure-graphics",
            Self::Crash(_) => "failure-crash",
        })
    }
}
