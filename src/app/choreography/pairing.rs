//! Each combination has a show and a sound of its own.

use crate::rules::Pairing;

impl Pairing {
    /// The message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cross => "pairing-cross",
            Self::WideCross => "pairing-wide-cross",
            Self::TwoBombs => "pairing-two-bombs",
            Self::PrismGem => "pairing-prism-gem",
            Self::PrismBlaster => "pairing-prism-blaster",
            Self::PrismBomb => "pairing-prism-bomb",
            Self::TwoPrisms => "pairing-two-prisms",
        }
    }

    /// Whether it arms many gems, which then fire one by one.
    pub fn is_volley(self) -> bool {
        matches!(self, Self::PrismBlaster | Self::PrismBomb)
    }

    /// How long it gathers itself before it strikes, in seconds.
    pub const fn wind_up(self) -> f32 {
        match self {
            Self::Cross => 0.24,
            Self::WideCross => 0.32,
            Self::TwoBombs => 0.40,
            Self::PrismGem => 0.26,
            Self::PrismBlaster => 0.36,
            Self::PrismBomb => 0.42,
            Self::TwoPrisms => 1.10,
        }
    }
}
