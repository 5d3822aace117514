//! The dialog that picks a language. Each is named in itself, so that its reader can find it.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{close_button, sets};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::text::Localization;
use crate::app::ui::{
    AccessibleDetail, LocalizedText, NodeExt, TextStyle, blank_button, button_node, choice, column,
    dialog, option, row, text,
};
use crate::store::Language;

const NARROWEST_OPTION: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        name_language.in_set(FrameSystems::Screens).run_if(resource_changed::<Localization>),
    );
}

#[derive(Component)]
struct Opener;

/// It shows the language in force.
pub(super) fn opener(language: &Localization) -> impl Bundle + use<> {
    let name = language.name_of(language.language());
    (
        (Opener, blank_button("setting-language".into()), AccessibleDetail(name.clone())),
        (button_node().height(38.0), observe(open)),
        children![text(name, TextStyle::LABEL)],
    )
}

fn name_language(
    opener: Single<(&mut AccessibleDetail, &Children), With<Opener>>,
    mut labels: Query<&mut LocalizedText>,
    language: Res<Localization>,
) {
    let ((mut detail, parts), name) = (opener.into_inner(), language.name_of(language.language()));
    if let Some(mut label) = labels.iter_many_mut(parts).fetch_next() {
        (label.0, detail.0) = (name.clone(), name);
    }
}

fn open(
    _: On<Activate>,
    mut commands: Commands,
    settings: Res<CurrentSettings>,
    language: Res<Localization>,
) {
    let own = Language::all().map(|it| option(Some(it), language.name_of(it)));
    let options = [option(None, "language-system")].into_iter().chain(own).collect();
    let track = MinTrackSizingFunction::Px(NARROWEST_OPTION);
    let columns = RepeatedGridTrack::minmax(
        GridTrackRepetition::AutoFill,
        track,
        MaxTrackSizingFunction::Fraction(1.0),
    );
    let grid = Node { display: Display::Grid, grid_template_columns: columns, ..default() };
    let parts = children![
        (
            Node { width: percent(100), ..grid.gap(5.0) },
            choice("setting-language", options, settings.language),
            sets(|it| &mut it.language)
        ),
        (row(), children![close_button()]),
    ];
    let parts = (Node { align_self: AlignSelf::Stretch, ..column().gap(12.0) }, parts);
    commands.spawn(dialog("languages", "setting-language", "language-detail".into(), parts));
}
