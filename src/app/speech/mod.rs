//! The game for a player who cannot see it: a tree of what is on the screen for their screen reader,
//! words about what has happened, and keys that ask about the board.
//!
//! No tree is built without a reader, and nothing is said unless a reader or the trace listens.

mod actions;
mod announcer;
mod board;
mod contents;
mod cues;
mod ids;
mod news;
mod reading;
mod status;
mod summary;
#[cfg(test)]
mod tests;
mod tree;

use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub(crate) use tree::ReaderTree;

use super::notices::{BriefNotice, Say};
use super::text::{Localization, Phrase};

pub(super) fn plugin(app: &mut App) {
    use SpeechSystems::*;
    app.init_resource::<Listeners>()
        .init_resource::<Unsaid>()
        .configure_sets(
            PostUpdate,
            (Board, Screen, Notices, Speak, Tree)
                .chain()
                .after(UiSystems::PostLayout)
                .after(VisibilitySystems::VisibilityPropagate),
        )
        .configure_sets(PostUpdate, (Screen, Notices, Speak).run_if(is_heard))
        .add_observer(|say: On<Say>, mut voice: Voice| voice.say(&say.0))
        .add_observer(|notice: On<BriefNotice>, mut voice: Voice| voice.say(&notice.0))
        .add_systems(PostUpdate, speak.in_set(Speak))
        .add_plugins((
            actions::plugin,
            announcer::plugin,
            board::plugin,
            cues::plugin,
            news::plugin,
        ))
        .add_plugins((reading::plugin, summary::plugin, tree::plugin));
}

/// In `PostUpdate`, and in the order in which things are said.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SpeechSystems {
    Board,
    Screen,
    Notices,
    Speak,
    Tree,
}

#[derive(Resource, Default)]
pub(crate) struct Listeners {
    pub reader: bool,
    pub trace: bool,
}

impl Listeners {
    fn any(&self) -> bool {
        self.reader || self.trace
    }
}

fn is_heard(listeners: Res<Listeners>) -> bool {
    listeners.any()
}

/// All that one frame had to say. It is said as one, since a reader cuts off what came before.
#[derive(Event)]
pub(crate) struct Said(pub String);

#[derive(Resource, Default)]
struct Unsaid(Vec<String>);

/// Adds sentences to what this frame says.
#[derive(SystemParam)]
struct Voice<'w> {
    unsaid: ResMut<'w, Unsaid>,
    listeners: Res<'w, Listeners>,
    language: Res<'w, Localization>,
}

impl Voice<'_> {
    fn say(&mut self, phrase: &Phrase) {
        if self.listeners.any() {
            self.unsaid.0.push(self.language.say(phrase));
        }
    }

    fn say_all(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        phrases.into_iter().for_each(|phrase| self.say(&phrase));
    }

    /// For words that are on the screen, and so in the language already.
    fn read_out(&mut self, words: impl IntoIterator<Item = String>) {
        if self.listeners.any() {
            self.unsaid.0.extend(words);
        }
    }
}

fn speak(mut commands: Commands, mut unsaid: ResMut<Unsaid>, language: Res<Localization>) {
    let words = language.sentences(unsaid.0.drain(..));
    if !words.is_empty() {
        commands.trigger(Said(words));
    }
}
