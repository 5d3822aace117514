//! What the player is to be told. The banner under every screen shows it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::text::{LanguageChosen, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(warn_of_missing_font);
}

fn warn_of_missing_font(chosen: On<LanguageChosen>, mut notices: ResMut<Notices>) {
    const WARNING: &str = "notice-no-font";
    notices.withdraw(WARNING);
    if let Some(name) = chosen.lacking_font.clone() {
        notices.warn(Phrase::new(WARNING).with("language", name));
    }
}

/// Words for a screen reader alone, about what others can see.
#[derive(Event)]
pub(crate) struct Say(pub Phrase);

/// Word that something was done. It fades by itself.
#[derive(Event)]
pub(crate) struct BriefNotice(pub Phrase);

/// What a dialog asks, before something that cannot be taken back.
#[derive(Clone)]
pub(crate) struct Question {
    /// The dialog's name in the trace.
    pub name: &'static str,
    pub title: &'static str,
    pub detail: Phrase,
    /// The label of the button that goes ahead.
    pub go_ahead: &'static str,
}

/// The player has put away the message that was shown.
#[derive(Event)]
pub(crate) struct Dismissed(pub Phrase);

/// Warnings and tips. Neither times out, so that a slow reader misses nothing.
#[derive(Resource, Default)]
pub(crate) struct Notices {
    warnings: VecDeque<Phrase>,
    /// About the game on the board.
    pub tip: Option<Phrase>,
    /// The coach's word on a move that is being shown. It has no button, and goes with the move.
    pub caption: Option<Phrase>,
}

impl Notices {
    /// Adds a warning, which stays on every screen until it is dismissed.
    pub fn warn(&mut self, warning: Phrase) {
        if !self.warnings.contains(&warning) {
            self.warnings.push_back(warning);
        }
    }

    /// Removes the warnings with this message, which are no longer true.
    pub fn withdraw(&mut self, id: &str) {
        self.warnings.retain(|warning| warning.id() != id);
    }

    /// The oldest warning, which is shown in place of the tip.
    pub fn warning(&self) -> Option<&Phrase> {
        self.warnings.front()
    }

    /// Removes the message that is shown.
    pub fn dismiss(&mut self) -> Option<Dismissed> {
        self.warnings.pop_front().or_else(|| self.tip.take()).map(Dismissed)
    }
}
