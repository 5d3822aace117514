//! Settings, which apply at once.

mod access;
mod keys;
mod languages;

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{ValueChange, observe};

use super::page::{footer, page, screen_root, titled_plate};
use super::pause::menu_behind;
use crate::app::art::palette;
use crate::app::input::{Shortcut, ShowKeys};
use crate::app::stages::Board;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Responsive, Shortcuts, TextStyle, aligned, block, button,
    button_node, choice, closes_dialog, column, on_press, option, row, slider, switch, text,
};
use crate::store::{AnimationSpeed, Settings, Volume};

const ROW_HEIGHT: f32 = 43.0;
const CONTROL_WIDTH: f32 = 330.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((access::plugin, keys::plugin, languages::plugin))
        .add_systems(OnEnter(Screen::Settings), spawn_settings)
        .add_systems(
            Update,
            (follow_switches, follow_volumes)
                .in_set(FrameSystems::Screens)
                .run_if(in_state(Screen::Settings)),
        );
}

/// Picks out one setting.
type Field<T> = fn(&mut Settings) -> &mut T;

/// The setting that a widget shows.
#[derive(Component)]
struct Shows<T: 'static>(Field<T>);

impl<T: Copy> Shows<T> {
    fn value(&self, settings: &Settings) -> T {
        *self.0(&mut settings.clone())
    }
}

fn spawn_settings(
    mut commands: Commands,
    settings: Res<CurrentSettings>,
    board: Option<Res<Board>>,
    language: Res<Localization>,
) {
    let speeds = vec![
        option(AnimationSpeed::Slow, "speed-slow"),
        option(AnimationSpeed::Normal, "speed-normal"),
        option(AnimationSpeed::Fast, "speed-fast"),
    ];
    let speed = (choice("setting-speed", speeds, settings.speed), sets(|it| &mut it.speed));
    let rows = children![
        rule("settings-sound"),
        volume("setting-effects", settings.effects, |it| &mut it.effects),
        volume("setting-music", settings.music, |it| &mut it.music),
        toggle("setting-mute", |it| &mut it.muted),
        rule("settings-picture"),
        labelled("setting-speed", speed),
        side_by_side(
            toggle("setting-reduced-motion", |it| &mut it.reduced_motion),
            toggle("setting-high-contrast", |it| &mut it.high_contrast),
        ),
        rule("settings-general"),
        side_by_side(
            toggle("setting-fullscreen", |it| &mut it.fullscreen),
            toggle("setting-idle-hint", |it| &mut it.idle_hint),
        ),
        labelled("setting-language", children![languages::opener(&language)]),
        (
            row(),
            children![
                (button("access"), Look::Quiet, button_node().height(38.0), observe(access::open)),
                (button("keys"), Look::Quiet, button_node().height(38.0), on_press(ShowKeys)),
            ]
        ),
    ];
    let page = (
        page().gap(6.0),
        children![titled_plate("settings", 474.0, rows), footer(menu_behind(board))],
    );
    commands.spawn((screen_root(Screen::Settings), children![page]));
}

fn close_button() -> impl Bundle {
    (button("close"), Shortcuts(&[Shortcut::Back]), closes_dialog())
}

/// The heading of a group of settings, with a line that runs on from it.
fn rule(heading: &'static str) -> impl Bundle {
    let line = block(palette::GOLD.with_alpha(0.25), 1.0, Node::default().share(1.0).height(2.0));
    (
        row(),
        children![text(heading, TextStyle::HEADING.at_most(18.0).in_color(palette::GOLD)), line],
    )
}

/// In a tall window each has a row of its own.
fn side_by_side(left: impl Bundle, right: impl Bundle) -> impl Bundle {
    let stacked = Node { align_self: AlignSelf::Stretch, ..column().gap(12.0) };
    let line = Responsive::by_orientation(
        column().width(2.0).height(28.0),
        Node { display: Display::None, ..default() },
    );
    let line = (BackgroundColor(palette::GOLD.with_alpha(0.25)), line);
    let half = || {
        Responsive::by_orientation(
            column().share(1.0),
            Node { align_self: AlignSelf::Stretch, ..column() },
        )
    };
    (
        Responsive::by_orientation(row().gap(16.0), stacked),
        children![(half(), children![left]), line, (half(), children![right])],
    )
}

/// Makes a widget's new value the setting's.
fn sets<T: Copy + Send + Sync + 'static>(field: Field<T>) -> impl Bundle {
    observe(move |change: On<ValueChange<T>>, mut settings: ResMut<CurrentSettings>| {
        *field(&mut settings) = change.value;
    })
}

fn labelled(label: &'static str, control: impl Bundle) -> impl Bundle {
    let label = (text(label, TextStyle::BODY), Node::default().share(1.0), aligned(Justify::Left));
    (row().height(ROW_HEIGHT), children![label, (row().width(CONTROL_WIDTH), control)])
}

fn toggle(label: &'static str, field: Field<bool>) -> impl Bundle {
    (switch(label, ROW_HEIGHT), Shows(field), sets(field))
}

fn volume(label: &'static str, volume: Volume, field: Field<Volume>) -> impl Bundle {
    let set = move |change: On<ValueChange<f32>>, mut settings: ResMut<CurrentSettings>| {
        *field(&mut settings) = Volume::from_percent(change.value.round() as u8);
    };
    let figure =
        ((Shows(field), text(percentage(volume), TextStyle::CAPTION)), TextLayout::no_wrap());
    let place = Node { justify_content: JustifyContent::End, ..row().width(50.0) };
    let slider = (slider(label, volume.percent().into()), observe(set));
    labelled(label, children![slider, (place, children![figure])])
}

fn percentage(volume: Volume) -> Phrase {
    Phrase::percent(volume.percent())
}

/// M and F11 change their settings too, so the switches follow the settings and not their clicks.
fn follow_switches(
    mut commands: Commands,
    switches: Query<(Entity, &Shows<bool>, Has<Checked>)>,
    settings: Res<CurrentSettings>,
) {
    for (switch, shows, is_on) in &switches {
        match (shows.value(&settings), is_on) {
            (true, false) => _ = commands.entity(switch).insert(Checked),
            (false, true) => _ = commands.entity(switch).remove::<Checked>(),
            _ => {}
        }
    }
}

fn follow_volumes(
    mut figures: Query<(&Shows<Volume>, &mut LocalizedText)>,
    settings: Res<CurrentSettings>,
) {
    for (shows, mut figure) in &mut figures {
        figure.set_if_neq(LocalizedText(percentage(shows.value(&settings))));
    }
}
