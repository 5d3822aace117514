//! The dialog for a player who sees little or nothing: text size, speech and sound cues.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::Activate;

use super::{Field, Shows, close_button, sets};
use crate::app::art::Picture;
use crate::app::audio::{Cue, SoundCues};
use crate::app::input::BoardCursor;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::text::Phrase;
use crate::app::ui::{
    ChoiceOption, Look, NodeExt, TextStyle, blank_button, button_node, choice, column, dialog,
    on_press, option, picture, row, text,
};
use crate::rules::Color;
use crate::store::{Detail, Settings, TextSize};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_text_size.in_set(FrameSystems::Screens));
}

/// Keys change the text size too, so its options follow the setting and not only their clicks.
fn follow_text_size(
    mut commands: Commands,
    options: Single<&Children, With<Shows<TextSize>>>,
    settings: Res<CurrentSettings>,
) {
    for (&option, size) in
        options.into_iter().zip(TextSize::steps()).filter(|_| settings.is_changed())
    {
        match size == settings.text_size {
            true => commands.entity(option).try_insert(Checked),
            false => commands.entity(option).try_remove::<Checked>(),
        };
    }
}

pub(super) fn open(_: On<Activate>, mut commands: Commands, settings: Res<CurrentSettings>) {
    let sizes = TextSize::steps().map(|size| option(size, Phrase::percent(size.percent())));
    let details = [(Detail::Brief, "detail-brief"), (Detail::Full, "detail-full")];
    let speech = details.map(|(detail, name)| option(detail, name));
    let cues = details.map(|(detail, name)| option(Some(detail), name));
    let cues = [option(None, "off")].into_iter().chain(cues);
    let samples = Children::spawn(SpawnIter(Color::ALL.into_iter().map(sample)));
    let parts = children![
        setting("setting-text-size", sizes, &settings, |it| &mut it.text_size),
        setting("setting-speech", speech, &settings, |it| &mut it.speech),
        setting("setting-cues", cues, &settings, |it| &mut it.sound_cues),
        text("cues-detail", TextStyle::SMALL),
        (row().gap(3.0), samples),
        (row(), children![close_button()]),
    ];
    let parts = (Node { align_self: AlignSelf::Stretch, ..column() }, parts);
    commands.spawn(dialog("access", "access", "access-detail".into(), parts));
}

fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    options: impl IntoIterator<Item = ChoiceOption<T>>,
    settings: &Settings,
    field: Field<T>,
) -> impl Bundle {
    let options = choice(name, options.into_iter().collect(), Shows(field).value(settings));
    (
        Node { align_self: AlignSelf::Stretch, ..column().gap(2.0) },
        children![
            text(name, TextStyle::LABEL),
            (row().gap(4.0), options, Shows(field), sets(field))
        ],
    )
}

/// A button that plays the colour's cue, so that it can be learned.
fn sample(color: Color) -> impl Bundle {
    let cell = BoardCursor::default().0;
    let cue = Cue { cell, color: Some(color), is_special: false, is_hindered: false };
    (
        blank_button(Phrase::new("hear-color").with("color", Phrase::gem(color))),
        (Look::Quiet, button_node().padding(0.0, 0.0), on_press(SoundCues(vec![cue]))),
        children![picture(Picture::gem(color), 28.0)],
    )
}
