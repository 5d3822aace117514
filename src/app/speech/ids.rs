//! Which node stands for what.

use accesskit::NodeId;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Entity(Entity),
    /// These two are of the board that has that widget.
    Cell(Entity, Cell),
    Row(Entity, u8),
    LiveRegion,
}

/// A subject keeps its id while it stays in the tree. One that comes back, as a screen does after a
/// dialog, gets a new one, since Orca holds a node that has left to be dead for good.
#[derive(Resource, Default)]
pub(super) struct NodeIds {
    present: HashMap<Subject, NodeId>,
    earlier: HashMap<Subject, NodeId>,
    issued: u64,
}

impl NodeIds {
    pub fn begin_tree(&mut self) {
        self.earlier = std::mem::take(&mut self.present);
    }

    pub fn add(&mut self, subject: Subject) -> NodeId {
        let id = self.earlier.get(&subject).copied().unwrap_or_else(|| {
            self.issued += 1;
            NodeId(self.issued)
        });
        self.present.insert(subject, id);
        id
    }

    pub fn of(&self, subject: Subject) -> Option<NodeId> {
        self.present.get(&subject).copied()
    }

    pub fn subject(&self, id: NodeId) -> Option<Subject> {
        self.present.iter().find(|(_, it)| **it == id).map(|(subject, _)| *subject)
    }
}
