//! A row of options, of which one is in force. It triggers `ValueChange<T>` on the row.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{RadioButton, ValueChange};

use super::{
    AccessibleDetail, AccessibleName, Look, NodeExt, TextStyle, button_node, picture, text,
};
use crate::app::art::{Picture, palette};
use crate::app::text::Phrase;
use crate::app::workarounds::radio_group;

const HEIGHT: f32 = 36.0;
const ICON: f32 = 24.0;
const TILE_HEIGHT: f32 = 86.0;
const TILE_ICON: f32 = 36.0;

pub(crate) struct ChoiceOption<T> {
    value: T,
    name: Phrase,
    label: Phrase,
    icon: Option<Picture>,
    figure: Option<Phrase>,
}

pub(crate) fn option<T>(value: T, label: impl Into<Phrase>) -> ChoiceOption<T> {
    let label = label.into();
    ChoiceOption { value, name: label.clone(), label, icon: None, figure: None }
}

impl<T> ChoiceOption<T> {
    /// A shorter label than its name.
    pub fn with_label(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    pub fn with_icon(self, icon: Option<Picture>) -> Self {
        Self { icon, ..self }
    }

    /// Makes it a tile, with its icon over its label and this under it.
    pub fn with_figure(self, figure: Phrase) -> Self {
        Self { figure: Some(figure), ..self }
    }
}

/// It needs a `Node` beside it, such as [`super::row`].
pub(crate) fn choice<T>(name: &'static str, options: Vec<ChoiceOption<T>>, chosen: T) -> impl Bundle
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let spawn_options = move |group: &mut ChildSpawner| {
        let source = group.target_entity();
        for ChoiceOption { value, name, label, icon, figure } in options {
            let report = move |_: On<ValueChange<bool>>, mut commands: Commands| {
                commands.trigger(ValueChange { source, value, is_final: true });
            };
            let node = button_node().height(HEIGHT).gap(4.0).padding(2.0, 0.0);
            let tile = Node { flex_direction: FlexDirection::Column, ..node.clone() };
            let (node, side) = if figure.is_some() {
                (tile.height(TILE_HEIGHT).gap(0.0), TILE_ICON)
            } else {
                (node, ICON)
            };
            let mut option = group.spawn((RadioButton, Look::Quiet, node, AccessibleName(name)));
            option.observe(report);
            if let Some(icon) = icon {
                option.with_child(picture(icon, side));
            }
            option.with_child(text(label, TextStyle::SMALL_LABEL));
            if let Some(figure) = figure {
                let style = TextStyle::CAPTION.in_color(palette::GOLD);
                option.insert(AccessibleDetail(figure.clone())).with_child(text(figure, style));
            }
            if value == chosen {
                option.insert(Checked);
            }
        }
    };
    (radio_group(), AccessibleName(name.into()), Children::spawn(SpawnWith(spawn_options)))
}
