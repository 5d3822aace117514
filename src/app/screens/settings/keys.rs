//! The list of keys, which F1 opens over any screen. Pressing a line gives it another key.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::FocusedInput;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::close_button;
use crate::app::art::palette;
use crate::app::input::{ShowKeys, key_name};
use crate::app::notices::Say;
use crate::app::state::{AwaitsAnswer, CurrentSettings, FrameSystems};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, LocalizedText, Look, NodeExt, Spoken, TextStyle, aligned, blank_button, button,
    button_node, column, row, text, wide_dialog,
};
use crate::app::workarounds::{KeyModifiers, Modifiers, is_modifier};
use crate::store::{KeyMap, KeyUse, Settings, SwapKey};

const NARROWEST_LINE: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, show_keys.in_set(FrameSystems::Screens));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Line {
    Swap,
    Key(KeyUse),
}

/// The text in a line that shows its key.
#[derive(Component)]
struct KeyCap;

/// Tells what to do next, or what was done. It holds the use that waits for its new key.
#[derive(Component)]
struct Prompt(Option<KeyUse>);

impl Line {
    fn purpose(self) -> Phrase {
        match self {
            Self::Swap => "key-swap".into(),
            Self::Key(purpose) => Phrase::key_use(purpose),
        }
    }

    fn key(self, settings: &Settings) -> Phrase {
        match self {
            Self::Swap => Phrase::of_variant("key", settings.swap_key),
            Self::Key(purpose) => Phrase::verbatim(settings.keys.key(purpose)),
        }
    }

    /// "Read the row: R"
    fn name(self, settings: &Settings) -> Phrase {
        Phrase::new("key-line").with("use", self.purpose()).with("key", self.key(settings))
    }
}

/// A question that is open has to be answered first.
fn open(
    _: On<ShowKeys>,
    mut commands: Commands,
    dialogs: Query<(), With<AwaitsAnswer>>,
    settings: Res<CurrentSettings>,
) {
    if !dialogs.is_empty() {
        return;
    }
    let lines = [Line::Swap].into_iter().chain(KeyUse::ALL.map(Line::Key));
    let lines = Vec::from_iter(lines.map(|it| line(it, &settings)));
    let prompt = text(Phrase::verbatim(""), TextStyle::SMALL_LABEL.in_color(palette::GOLD));
    let parts = children![
        (
            Node { flex_wrap: FlexWrap::Wrap, ..row().gap(4.0) },
            Children::spawn(SpawnIter(lines.into_iter()))
        ),
        (Node { min_height: px(36), ..row() }, children![(Prompt(None), prompt, Spoken::OnChange)]),
        (row(), children![(button("keys-reset"), Look::Quiet, observe(reset)), close_button()]),
    ];
    let parts = (Node { align_self: AlignSelf::Stretch, ..column().gap(2.0) }, parts);
    commands.spawn(wide_dialog("keys", "keys", "keys-detail".into(), parts)).observe(take_key);
}

fn line(line: Line, settings: &Settings) -> impl Bundle + use<> {
    let node =
        Node { flex_basis: px(NARROWEST_LINE), ..button_node().height(38.0).padding(10.0, 0.0) };
    let purpose = text(line.purpose(), TextStyle::DETAIL);
    (
        (line, blank_button(line.name(settings)), Look::Quiet, node, observe(change)),
        children![
            (purpose, aligned(Justify::Left), Node::default().share(1.0)),
            (KeyCap, text(line.key(settings), TextStyle::LABEL.in_color(palette::GOLD))),
        ],
    )
}

type Prompted<'w, 's> = Single<'w, 's, (&'static mut Prompt, &'static mut LocalizedText)>;

fn prompt(prompted: &mut Prompted, waiting: Option<KeyUse>, words: Phrase) {
    (prompted.0.0, prompted.1.0) = (waiting, words);
}

/// There are just two keys to swap with, so that line goes from one to the other.
fn change(
    press: On<Activate>,
    lines: Query<&Line>,
    mut prompted: Prompted,
    mut settings: ResMut<CurrentSettings>,
) {
    match lines.get(press.entity) {
        Ok(&Line::Key(purpose)) => {
            let words = Phrase::new("key-waiting").with("use", Phrase::key_use(purpose));
            prompt(&mut prompted, Some(purpose), words);
        }
        _ => {
            settings.swap_key = match settings.swap_key {
                SwapKey::Shift => SwapKey::Control,
                SwapKey::Control => SwapKey::Shift,
            };
            prompt(&mut prompted, None, Line::Swap.name(&settings));
        }
    }
}

/// While a key is awaited, none has its usual meaning.
fn take_key(
    mut event: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    modifiers: Res<KeyModifiers>,
    mut prompted: Prompted,
    mut settings: ResMut<CurrentSettings>,
) {
    let key = &event.input;
    let is_press = key.state.is_pressed() && !key.repeat && !is_modifier(key.key_code);
    let Some(purpose) = prompted.0.0 else { return };
    match key_name(key).filter(|_| (modifiers.held - Modifiers::SHIFT).is_empty()) {
        _ if !is_press => {}
        Some(name) => {
            let changed = [Some(purpose), settings.keys.bind(purpose, name)].into_iter().flatten();
            let words = Phrase::list(changed.map(|it| Line::Key(it).name(&settings)));
            prompt(&mut prompted, None, words);
        }
        None if key.key_code == KeyCode::Escape => {
            prompt(&mut prompted, None, Line::Key(purpose).name(&settings))
        }
        None if prompted.1.0.id() == "key-refused" => commands.trigger(Say("key-refused".into())),
        None => prompt(&mut prompted, Some(purpose), "key-refused".into()),
    }
    event.propagate(false);
}

fn reset(_: On<Activate>, mut prompted: Prompted, mut settings: ResMut<CurrentSettings>) {
    (settings.keys, settings.swap_key) = (KeyMap::default(), SwapKey::default());
    prompt(&mut prompted, None, "keys-were-reset".into());
}

fn show_keys(
    mut lines: Query<(&Line, &mut AccessibleName, &Children)>,
    mut caps: Query<&mut LocalizedText, With<KeyCap>>,
    prompt: Single<&Prompt>,
    settings: Res<CurrentSettings>,
) {
    for (&line, mut name, parts) in &mut lines {
        name.set_if_neq(AccessibleName(line.name(&settings)));
        let is_waiting = prompt.0.map(Line::Key) == Some(line);
        let key = if is_waiting { Phrase::verbatim("…") } else { line.key(&settings) };
        if let Some(mut cap) = caps.iter_many_mut(parts).fetch_next() {
            cap.set_if_neq(LocalizedText(key));
        }
    }
}
