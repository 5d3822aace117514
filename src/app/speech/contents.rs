//! The widgets and words of the interface in reading order, less all that only arranges or adorns.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;

use crate::app::ui::Ornamental;

pub(super) enum Part {
    /// It takes the focus. Its name stands for all that is in it.
    Widget(Entity),
    /// A named set of parts, such as the options of a choice.
    Group(Entity, Vec<Part>),
    /// A text, or the name of a picture.
    Words(Entity, String),
}

#[derive(SystemParam)]
pub(super) struct Contents<'w, 's> {
    nodes: Query<
        'w,
        's,
        (&'static Node, &'static InheritedVisibility, Option<&'static Children>),
        Without<Ornamental>,
    >,
    widgets: Query<'w, 's, (), With<TabIndex>>,
    names: Query<'w, 's, (&'static AccessibleLabel, &'static AccessibilityNode)>,
    texts: Query<'w, 's, &'static Text>,
}

impl Contents<'_, '_> {
    /// The parts under `parent`.
    pub fn of(&self, parent: Entity) -> Vec<Part> {
        let children = self.nodes.get(parent).ok().and_then(|(.., children)| children);
        children.into_iter().flatten().flat_map(|&child| self.including(child)).collect()
    }

    /// The part that `entity` is, or else those under it.
    pub fn including(&self, entity: Entity) -> Vec<Part> {
        let Ok((node, seen, _)) = self.nodes.get(entity) else { return Vec::new() };
        // A widget that is only not drawn yet has the focus all the same.
        let words = |words: &String| {
            let is_there = seen.get() && !words.is_empty();
            Vec::from_iter(is_there.then(|| Part::Words(entity, words.clone())))
        };
        match (self.names.get(entity), self.texts.get(entity)) {
            _ if node.display == Display::None => Vec::new(),
            _ if self.widgets.contains(entity) => vec![Part::Widget(entity)],
            (Ok((_, node)), _) if node.role() == Role::RadioGroup => {
                vec![Part::Group(entity, self.of(entity))]
            }
            (Ok((name, _)), _) => words(&name.0),
            (_, Ok(text)) => words(&text.0),
            _ => self.of(entity),
        }
    }

    /// What is written between the widgets.
    pub fn words(parts: Vec<Part>) -> Vec<String> {
        let words = |part| if let Part::Words(_, words) = part { Some(words) } else { None };
        parts.into_iter().filter_map(words).collect()
    }
}
