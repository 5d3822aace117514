//! The one theme. Every text colour has a contrast of 4.5:1 or more on every surface that it meets.

use bevy::prelude::*;

use crate::coach::{Grade, Stamp};
use crate::rules;

pub(crate) const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(crate) const TEXT: Color = Color::WHITE;
pub(crate) const MUTED: Color = rgb(0xcbc4f2);
pub(crate) const GOLD: Color = rgb(0xffd75e);
pub(crate) const SILVER: Color = rgb(0xd3e0f5);
pub(crate) const BRONZE: Color = rgb(0xe8a066);
pub(crate) const BRASS: Color = rgb(0xa9834a);
pub(crate) const URGENT: Color = rgb(0xff9a8c);
/// Behind the last moves.
pub(crate) const ALARM: Color = rgb(0xd01a32);
pub(crate) const CURSOR: Color = rgb(0x8ff5ff);
/// The keyboard's place on the board, which frost would hide if it were blue.
pub(crate) const BOARD_CURSOR: Color = rgb(0xffee33);
/// Rays behind a reward. A paler gold would turn to khaki over a blue scene.
pub(crate) const SUNLIGHT: Color = rgb(0xffd05a);
/// The leaves of moss, and a verdict that is good.
pub(crate) const LEAF: Color = rgb(0x8ee36b);
pub(crate) const EMBER: Color = rgb(0xff7a2b);
/// Tints a relic that has yet to be won.
pub(crate) const RELIC_SHADOW: Color = rgb(0x6a6398);
/// Behind a goal on the panel.
pub(crate) const PLAQUE: Color = rgb(0x3b3f7a);
/// Behind the days of a streak.
pub(crate) const STREAK: Color = rgb(0xd9601a);
pub(crate) const CHART_BAR: Color = rgb(0x7a62f0);
/// The unfilled part of a bar.
pub(crate) const TRACK: Color = rgb(0x4a4280);
/// Darkens what lies behind a dialog, or a screen that is fading in.
pub(crate) const SHADE: Color = rgb(0x0c0820);
/// A cell that a blast hits, in the help.
pub(crate) const LIT_CELL: Color = rgb(0x4d3f9e);
/// The board's two shades of cell.
pub(crate) const CELLS: [Color; 2] = [rgb(0x272050), rgb(0x1d1740)];
/// The same where a small shape must stand out.
pub(crate) const PALE_CELLS: [Color; 2] = [rgb(0x40367e), rgb(0x372e70)];

/// The fills of a gauge. The first is dark enough for white words, and the fuse has none.
pub(crate) const GAUGE: Color = rgb(0xb3238f);
pub(crate) const GAUGE_TIME: Color = rgb(0xffb627);
pub(crate) const GAUGE_URGENT: Color = rgb(0xff2b3d);

impl rules::Color {
    /// The colour of the light that its gems give off.
    pub(crate) fn light(self) -> Color {
        rgb(match self {
            Self::Red => 0xff4348,
            Self::Blue => 0x35aaff,
            Self::Green => 0x35e577,
            Self::Yellow => 0xffd21f,
            Self::Purple => 0xc15cff,
            Self::Orange => 0xff8f1f,
            Self::White => 0xdfeaff,
        })
    }
}

impl Grade {
    /// That of its badge.
    pub(crate) fn color(self) -> Color {
        rgb(match self {
            Self::Brilliant => 0x35e0f0,
            Self::Best => 0x4fe07a,
            Self::Good => 0x8fb4f5,
            Self::Slip => 0xf5c431,
            Self::Mistake => 0xff8a2b,
            Self::Blunder => 0xff6270,
        })
    }
}

impl Stamp {
    pub(crate) fn color(self) -> Color {
        match self {
            Self::Graded(grade) => grade.color(),
            Self::Repeat => rgb(0xc98cf2),
        }
    }
}

/// A button's fill in each of its states.
#[derive(Clone, Copy)]
pub(crate) struct Fills {
    pub normal: Color,
    pub hovered: Color,
    pub pressed: Color,
}

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    pub card: Color,
    pub card_edge: Color,
    pub button: Fills,
    pub primary: Fills,
    pub chosen: Fills,
    pub quiet: Fills,
    pub disabled: Color,
    /// One edge for every button, in place of a bevel.
    pub button_edge: Option<Color>,
}

impl Theme {
    const VIOLET: Fills =
        Fills { normal: rgb(0x5642d0), hovered: rgb(0x6f5aee), pressed: rgb(0x40309f) };

    const DUSK: Self = Self {
        card: Color::srgba(0.067, 0.047, 0.169, 0.97),
        card_edge: BRASS,
        button: Self::VIOLET,
        chosen: Self::VIOLET,
        primary: Fills { normal: rgb(0xbc2371), hovered: rgb(0xd42e84), pressed: rgb(0x901856) },
        quiet: Fills { normal: rgb(0x322968), hovered: rgb(0x463a92), pressed: rgb(0x1a1438) },
        disabled: rgb(0x2a2452),
        button_edge: None,
    };

    const HIGH_CONTRAST: Self = Self {
        card: Color::BLACK,
        card_edge: Color::WHITE,
        button: Fills { normal: Color::BLACK, hovered: rgb(0x1238b8), pressed: rgb(0x404040) },
        chosen: Fills { normal: rgb(0x7d6400), hovered: rgb(0x8c7000), pressed: rgb(0x404040) },
        primary: Fills { normal: rgb(0x0b2478), hovered: rgb(0x1238b8), pressed: rgb(0x404040) },
        quiet: Fills { normal: Color::BLACK, hovered: rgb(0x1238b8), pressed: rgb(0x404040) },
        disabled: Color::BLACK,
        button_edge: Some(Color::WHITE),
    };

    pub fn new(high_contrast: bool) -> Self {
        if high_contrast { Self::HIGH_CONTRAST } else { Self::DUSK }
    }
}

/// The label of a button that cannot be pressed.
pub(crate) const DISABLED_TEXT: Color = rgb(0x9a93c4);
