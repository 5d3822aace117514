//! How far the player has come with a badge.

use bevy::prelude::*;

use crate::app::art::{Art, Picture};
use crate::app::text::Phrase;
use crate::app::ui::tinted_picture;
use crate::awards::Medal;
use crate::profile::{Badge, Lifetime};
use crate::store::Earned;

/// Tints a badge that has no grade yet.
pub(super) const UNEARNED: Color = Color::srgb(0.52, 0.5, 0.62);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Standing {
    pub badge: Badge,
    pub grade: Option<Medal>,
    progress: u64,
}

impl Standing {
    pub fn all(lifetime: &Lifetime, earned: &Earned) -> [Self; Badge::ALL.len()] {
        Badge::ALL.map(|badge| Self {
            badge,
            grade: badge.grade(earned),
            progress: badge.progress(lifetime, earned),
        })
    }

    /// Those with a grade still to win, the nearest to it first.
    pub fn by_reach(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut open = Vec::from_iter(all.into_iter().filter(|it| it.grade != Some(Medal::Gold)));
        open.sort_by(|one, other| other.share().total_cmp(&one.share()));
        open
    }

    /// The grade to aim for, or gold once that is won.
    pub fn aim(self) -> Medal {
        self.badge.marks().next(self.progress).unwrap_or(Medal::Gold)
    }

    pub fn mark(self) -> u64 {
        self.badge.marks().mark(self.aim())
    }

    pub fn share(self) -> f32 {
        self.progress as f32 / self.mark() as f32
    }

    pub fn figures(self) -> Phrase {
        Phrase::share(self.progress, self.mark())
    }

    pub fn title(self) -> Phrase {
        self.grade.map(Phrase::grade).into_iter().fold(Phrase::badge(self.badge), Phrase::beside)
    }

    pub fn picture(self, side: f32) -> impl Bundle {
        let tint = if self.grade.is_some() { Color::WHITE } else { UNEARNED };
        tinted_picture(Art::new(Picture::Badge(self.badge, self.grade), side), tint)
    }
}
