//! The player's choices.

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{GemSet, KeyMap, Language, Scenery, SwapKey};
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
    pub text_size: TextSize,
    pub speech: Detail,
    /// The sounds that tell what is under the cursor. With `None` they are off.
    pub sound_cues: Option<Detail>,
    pub keys: KeyMap,
    pub swap_key: SwapKey,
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
            text_size: TextSize::USUAL,
            speech: Detail::Full,
            sound_cues: None,
            keys: KeyMap::default(),
            swap_key: SwapKey::default(),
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
#[serde(rename_all = "lowercase")]
pub(crate) enum Detail {
    Brief,
    Full,
}

/// A percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct TextSize(u8);

impl TextSize {
    pub const USUAL: Self = Self(100);
    pub const LARGEST: Self = Self(200);
    const STEP: u8 = 25;

    /// Those that Settings offers.
    pub fn steps() -> impl Iterator<Item = Self> {
        (Self::USUAL.0..=Self::LARGEST.0).step_by(Self::STEP.into()).map(Self)
    }

    pub fn larger(self) -> Self {
        Self::steps().find(|step| step.0 > self.0).unwrap_or(self)
    }

    pub fn smaller(self) -> Self {
        Self::steps().filter(|step| step.0 < self.0).last().unwrap_or(self)
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / f32::from(Self::USUAL.0)
    }
}

impl TryFrom<u8> for TextSize {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        let is_known = (Self::USUAL.0..=Self::LARGEST.0).contains(&percent);
        is_known.then_some(Self(percent)).ok_or("the text size is from 100 to 200")
    }
}
