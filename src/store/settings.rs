//! The player's choices.

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use crate::rules::ColorCount;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    format: Format,
    pub effects: Volume,
    pub music: Volume,
    pub muted: bool,
    pub speed: AnimationSpeed,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub idle_hint: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub colors: ColorCount,
    pub tutorial_done: bool,
    pub fullscreen: bool,
    pub window: WindowSize,
}

impl Single for Settings {
    const NAME: &str = "settings.toml";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::default(),
            effects: Volume(80),
            music: Volume(50),
            muted: false,
            speed: AnimationSpeed::Normal,
            reduced_motion: false,
            high_contrast: false,
            idle_hint: false,
            language: None,
            colors: ColorCount::default(),
            tutorial_done: false,
            fullscreen: false,
            window: WindowSize { width: 960, height: 720 },
        }
    }
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// A percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Volume(u8);

impl Volume {
    pub const FULL: u8 = 100;

    pub fn from_percent(percent: u8) -> Self {
        Self(percent.min(Self::FULL))
    }

    pub fn percent(self) -> u8 {
        self.0.min(Self::FULL)
    }

    /// Squared, so that the steps sound about even.
    pub fn gain(self) -> f32 {
        (f32::from(self.percent()) / f32::from(Self::FULL)).powi(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
}

impl AnimationSpeed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.7,
            Self::Normal => 1.0,
            Self::Fast => 1.5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}
