//! The player's choices.

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{GemSet, Scenery};
use crate::files::{FileError, parse_versioned};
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
    pub gem_set: GemSet,
    /// For Classic and Zen. With `None`, each stage brings another.
    pub world: Option<Scenery>,
    pub tutorial_done: bool,
    pub fullscreen: bool,
    pub maximized: bool,
    /// While it is neither fullscreen nor maximised.
    pub window: WindowSize,
    /// Those whose values in the file were not understood.
    #[serde(skip)]
    pub(super) reset_keys: Vec<String>,
}

impl Single for Settings {
    const NAME: &str = "settings.toml";

    /// Takes the file's settings one at a time, so that a bad or missing one spoils no other.
    fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        parse_versioned(bytes, |file: toml::Table| {
            if !file.contains_key("format") {
                return Err(FileError::new("it has no `format`"));
            }
            let (mut settings, mut reset_keys) = (Self::default(), Vec::new());
            for (key, value) in file {
                let mut trial = toml::Table::try_from(&settings).map_err(FileError::new)?;
                trial.insert(key.clone(), value);
                match trial.try_into() {
                    Ok(understood) => settings = understood,
                    Err(_) => reset_keys.push(key),
                }
            }
            Ok(Self { reset_keys, ..settings })
        })
    }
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
            gem_set: GemSet::default(),
            world: None,
            tutorial_done: false,
            fullscreen: false,
            maximized: false,
            window: WindowSize { width: 960, height: 720 },
            reset_keys: Vec::new(),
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
