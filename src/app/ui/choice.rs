//! A row of options, of which one is in force. It triggers `ValueChange<T>` on the row.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{RadioButton, ValueChange};

use super::{
    AccessibleDetail, AccessibleName, LocalizedText, Look, NodeExt, Responsive, TextStyle,
    button_node, picture, text,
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
    figure: Option<Figure>,
    is_compact: bool,
}

/// Under a tile's label.
struct Figure {
    brief: Phrase,
    /// For a wide window, and for screen readers.
    in_full: Phrase,
}

pub(crate) fn option<T>(value: T, label: impl Into<Phrase>) -> ChoiceOption<T> {
    let label = label.into();
    ChoiceOption { value, name: label.clone(), label, icon: None, figure: None, is_compact: false }
}

impl<T> ChoiceOption<T> {
    /// A shorter label than its name.
    pub fn with_label(self, label: Phrase) -> Self {
        Self { label, ..self }
    }

    pub fn with_icon(self, icon: Option<Picture>) -> Self {
        Self { icon, ..self }
    }

    /// Its icon stands alone, unless the window is wide.
    pub fn compact(self) -> Self {
        Self { is_compact: true, ..self }
    }

    /// Makes it a tile, with its icon over its label and a figure under it.
    pub fn with_figure(self, brief: Phrase, in_full: Phrase) -> Self {
        Self { figure: Some(Figure { brief, in_full }), ..self }
    }
}

/// It needs a `Node` beside it, such as [`super::row`].
pub(crate) fn choice<T>(name: &'static str, options: Vec<ChoiceOption<T>>, chosen: T) -> impl Bundle
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let spawn_options = move |group: &mut ChildSpawner| {
        let source = group.target_entity();
        for ChoiceOption { value, name, label, icon, figure, is_compact } in options {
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
            let room = Responsive::new(move |layout| {
                Node::default().shown_if(!is_compact || layout.is_wide())
            });
            let style = TextStyle::SMALL_LABEL.at_most(if is_compact { 13.0 } else { f32::MAX });
            option.with_child((text(label, style), room));
            if let Some(Figure { brief, in_full }) = figure {
                let style = TextStyle::TINY.in_color(palette::GOLD);
                option.insert(AccessibleDetail(in_full.clone())).with_child((
                    text(brief.clone(), style),
                    Responsive::new(move |layout| {
                        LocalizedText(if layout.is_wide() {
                            in_full.clone()
                        } else {
                            brief.clone()
                        })
                    }),
                ));
            }
            if value == chosen {
                option.insert(Checked);
            }
        }
    };
    (radio_group(), AccessibleName(name.into()), Children::spawn(SpawnWith(spawn_options)))
}
