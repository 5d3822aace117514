//! The note that stands for a cell: its colour's instrument, at its row's pitch and its column's place.

use std::f32::consts::FRAC_PI_2;

use super::clip::Clip;
use super::instruments::*;
use super::mixer::Stereo;
use super::pitch::*;
use crate::rules::{Cell, Color, SIDE};

/// From the top row down.
const PITCHES: [Pitch; SIDE as usize] = [E5, D5, C5, A4, G4, E4, D4, C4];
const PEAK: f32 = 0.3;
/// A mark follows the note, at this share of its level.
const MARK_DELAY: f32 = 0.09;
const MARK_LEVEL: f32 = 0.6;
/// The far ear keeps some of it, for a device with one channel.
const WIDEST_PAN: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub cell: Cell,
    /// What has none is a knock.
    pub color: Option<Color>,
    /// It ends in a sparkle.
    pub is_special: bool,
    /// It ends in a clink, for frost, a shackle or a fuse.
    pub is_hindered: bool,
}

impl Cue {
    pub const SECONDS: f32 = 0.24;

    pub fn render(self) -> Vec<f32> {
        let instrument: &dyn Instrument = match self.color {
            Some(Color::Red) => &TRUMPET,
            Some(Color::Blue) => &FLUTE,
            Some(Color::Green) => &MARIMBA,
            Some(Color::Yellow) => &BELL,
            Some(Color::Purple) => &CELLO,
            Some(Color::Orange) => &LUTE,
            Some(Color::White) => &REED,
            None => &WOOD,
        };
        let note = instrument.play(PITCHES[usize::from(self.cell.row())], Self::SECONDS);
        let marks = [(self.is_special, &SPARKLE, C7), (self.is_hindered, &METAL, G6)];
        let marks = marks.into_iter().filter(|it| it.0).map(|(_, it, pitch)| it.note(pitch));
        let note = note.lasting(Self::SECONDS).peaking_at(1.0);
        let add = |all: Clip, mark: Clip| all.with(MARK_LEVEL, mark.delayed(MARK_DELAY));
        marks.fold(note, add).dry(Self::SECONDS).peaking_at(PEAK).samples
    }

    /// Its power is the same in every column.
    pub fn gains(self) -> Stereo {
        let across = f32::from(self.cell.column()) / f32::from(SIDE - 1);
        let (right, left) = (FRAC_PI_2 * (0.5 + WIDEST_PAN * (across - 0.5))).sin_cos();
        [left, right]
    }
}
