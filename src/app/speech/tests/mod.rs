//! The game as a screen reader gets it. The tree goes through AccessKit's own consumer, which
//! refuses one that is malformed.

mod player;
mod telling;
mod widgets;

use accesskit::{Action, ActionData, NodeId, Role, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use super::{Listeners, ReaderTree};
use crate::app::tests::Running;

impl Running {
    pub fn with_reader(mut self) -> Self {
        self.app.world_mut().resource_mut::<Listeners>().reader = true;
        self.step();
        self.settle();
        self
    }

    /// Every node, in the order in which a reader walks them.
    pub fn nodes(&self) -> Vec<Heard> {
        let update = self.resource::<ReaderTree>().0.clone().unwrap();
        let tree = accesskit_consumer::Tree::new(update, true);
        let (mut all, mut ahead) = (Vec::new(), vec![tree.state().root()]);
        while let Some(node) = ahead.pop() {
            ahead.extend(node.children().rev());
            all.push(Heard {
                id: node.locate().0,
                is_focused: node.is_focused(),
                node: node.data().clone(),
            });
        }
        all
    }

    fn focused_node(&self) -> Heard {
        self.nodes().into_iter().find(|it| it.is_focused).unwrap()
    }

    #[track_caller]
    fn node(&self, name: &str) -> Heard {
        let mut all = self.nodes().into_iter().filter(|it| it.role() != Role::Label);
        all.rfind(|it| it.name() == name).unwrap_or_else(|| panic!("no `{name}`"))
    }

    pub fn ask(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) {
        let request =
            accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.app.world_mut().write_message(ActionRequest(request));
    }

    #[track_caller]
    fn act_on(&mut self, name: &str, action: Action, data: Option<ActionData>) {
        self.ask(self.node(name).id, action, data);
        self.settle();
    }

    /// Each announcement since this was last called.
    fn said(&mut self) -> Vec<String> {
        let says = self.take_trace().into_iter().filter(|line| line["event"] == "say");
        says.map(|line| line["text"].as_str().unwrap().to_owned()).collect()
    }

    /// What is said once `keys` have been pressed together.
    fn answer(&mut self, keys: &[KeyCode]) -> String {
        self.said();
        self.chord(keys);
        self.settle();
        self.said().join(" | ")
    }
}

#[derive(Clone, Debug, Deref)]
pub(crate) struct Heard {
    pub id: NodeId,
    is_focused: bool,
    #[deref]
    node: accesskit::Node,
}

impl Heard {
    fn name(&self) -> &str {
        self.label().or(self.value()).unwrap_or_default()
    }
}
