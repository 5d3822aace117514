//! The keys that a player can rebind.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::every_variant;

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum KeyUse {
    ReadNeighbors,
    ReadRow,
    ReadColumn,
    ReadStatus,
    ReadSummary,
    NextSpecial,
    NextGoal,
    NextMove,
    Hint,
    BestMove,
    NewGame,
    Pause,
    Mute,
}

impl KeyUse {
    pub const ALL: [Self; 13] = every_variant![
        ReadNeighbors,
        ReadRow,
        ReadColumn,
        ReadStatus,
        ReadSummary,
        NextSpecial,
        NextGoal,
        NextMove,
        Hint,
        BestMove,
        NewGame,
        Pause,
        Mute
    ];

    /// None is among WASD, or AZERTY's ZQSD.
    fn usual_key(self) -> KeyName {
        KeyName::Character(match self {
            Self::ReadNeighbors => 'x',
            Self::ReadRow => 'r',
            Self::ReadColumn => 'c',
            Self::ReadStatus => 'i',
            Self::ReadSummary => 'l',
            Self::NextSpecial => 'f',
            Self::NextGoal => 'g',
            Self::NextMove => 'j',
            Self::Hint => 'h',
            Self::BestMove => 'b',
            Self::NewGame => 'n',
            Self::Pause => 'p',
            Self::Mute => 'm',
        })
    }
}

/// A key that can be bound, by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum KeyName {
    /// In lower case.
    Character(char),
    Function(u8),
}

impl KeyName {
    /// F1 lists the keys, and F11 is fullscreen.
    const FUNCTION_KEYS: RangeInclusive<u8> = 2..=10;

    /// From a name such as `h`, `;` or `F5`.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        if let Ok(sign) = name.parse::<char>() {
            return (!sign.is_whitespace() && !sign.is_control()).then_some(Self::Character(sign));
        }
        let number = name.strip_prefix('f')?.parse().ok()?;
        Self::FUNCTION_KEYS.contains(&number).then_some(Self::Function(number))
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // Beyond ASCII a capital may not lead back to its letter, as with ß.
            Self::Character(sign) => write!(f, "{}", sign.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
        }
    }
}

impl TryFrom<String> for KeyName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name).ok_or_else(|| format!("`{name}` is not a key that can be bound"))
    }
}

impl From<KeyName> for String {
    fn from(key: KeyName) -> Self {
        key.to_string()
    }
}

/// Every use has a key, and no two have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<KeyUse, KeyName>", into = "BTreeMap<KeyUse, KeyName>")]
pub(crate) struct KeyMap([KeyName; KeyUse::ALL.len()]);

impl Default for KeyMap {
    fn default() -> Self {
        Self(KeyUse::ALL.map(KeyUse::usual_key))
    }
}

impl KeyMap {
    pub fn key(&self, purpose: KeyUse) -> KeyName {
        self.0[purpose as usize]
    }

    pub fn use_of(&self, key: KeyName) -> Option<KeyUse> {
        KeyUse::ALL.into_iter().find(|&purpose| self.key(purpose) == key)
    }

    /// If another use had `key`, the two trade keys, and that use is returned.
    pub fn bind(&mut self, purpose: KeyUse, key: KeyName) -> Option<KeyUse> {
        let rival = self.use_of(key).filter(|&it| it != purpose);
        if let Some(rival) = rival {
            self.0[rival as usize] = self.key(purpose);
        }
        self.0[purpose as usize] = key;
        rival
    }
}

impl From<BTreeMap<KeyUse, KeyName>> for KeyMap {
    fn from(bound: BTreeMap<KeyUse, KeyName>) -> Self {
        let mut keys = Self::default();
        bound.into_iter().for_each(|(purpose, key)| _ = keys.bind(purpose, key));
        keys
    }
}

impl From<KeyMap> for BTreeMap<KeyUse, KeyName> {
    fn from(keys: KeyMap) -> Self {
        KeyUse::ALL.into_iter().zip(keys.0).collect()
    }
}

/// The key that is held with a direction, to swap that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SwapKey {
    #[default]
    Shift,
    Control,
}
