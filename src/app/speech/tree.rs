//! The tree that a screen reader gets.
//!
//! Bevy's own has a node for each entity with a role, in no order, and none for plain text or for
//! the cells of a board. This one takes the widgets' roles and states from Bevy, and adds the rest.

use accesskit::{Action, Live, NodeId, Role, Toggled, Tree, TreeId, TreeUpdate};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::PrimaryWindow;

use super::announcer::{Announcer, Focus};
use super::board::{Boards, ToldBoard};
use super::contents::{Contents, Part};
use super::ids::{NodeIds, Subject};
use super::{Listeners, SpeechSystems};
use crate::app::input::{BoardCursor, cell_within};
use crate::app::redraw::Redraw;
use crate::app::state::{AwaitsAnswer, OperatingSystem};
use crate::app::text::Localization;
use crate::app::ui::{Controls, Look};
use crate::app::workarounds::node_area;
use crate::rules::{Cells, SIDE};

pub(super) fn plugin(app: &mut App) {
    let has_reader = |listeners: Res<Listeners>| listeners.reader;
    app.init_resource::<ReaderTree>()
        .init_resource::<NodeIds>()
        .add_systems(PostUpdate, build.in_set(SpeechSystems::Tree).run_if(has_reader));
}

/// The whole tree, while there is a reader. It counts as changed only when it differs.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ReaderTree(pub Option<TreeUpdate>);

#[derive(SystemParam)]
struct Builder<'w, 's> {
    nodes: Local<'s, Vec<(NodeId, accesskit::Node)>>,
    ids: ResMut<'w, NodeIds>,
    roles: Query<'w, 's, (&'static AccessibilityNode, Option<&'static Look>)>,
    fields: Query<'w, 's, &'static EditableText>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    language: Res<'w, Localization>,
    system: Res<'w, OperatingSystem>,
}

impl Builder<'_, '_> {
    fn area(&self, entity: Entity) -> Rect {
        self.places.get(entity).map(|(node, place)| node_area(node, place)).unwrap_or_default()
    }

    fn add(&mut self, subject: Subject, mut node: accesskit::Node, area: Rect) -> NodeId {
        let [left, top, right, bottom] =
            [area.min.x, area.min.y, area.max.x, area.max.y].map(|it| it.round().into());
        node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
        node.clear_transform();
        let id = self.ids.add(subject);
        self.nodes.push((id, node));
        id
    }

    /// The entity's role, name and state, as Bevy keeps them.
    fn own(&self, entity: Entity) -> accesskit::Node {
        self.roles.get(entity).map(|(node, _)| node.0.clone()).unwrap_or_default()
    }

    fn group(&mut self, entity: Entity, parts: Vec<Part>, board: Option<&ToldBoard>) -> NodeId {
        let mut node = self.own(entity);
        // Of a plain panel, Orca would read a chance few of the labels.
        if node.role() == Role::Pane {
            node.set_role_description(self.language.say(&"screen".into()));
        }
        node.set_children(self.parts(parts, board));
        self.add(Subject::Entity(entity), node, self.area(entity))
    }

    fn parts(&mut self, parts: Vec<Part>, board: Option<&ToldBoard>) -> Vec<NodeId> {
        let add = |part| match part {
            Part::Widget(entity) => match board.filter(|board| board.node == entity) {
                Some(board) => self.grid(board),
                None => self.widget(entity),
            },
            Part::Group(entity, parts) => self.group(entity, parts, board),
            Part::Words(entity, words) => {
                let mut node = accesskit::Node::new(Role::Label);
                node.set_value(self.language.for_a_voice(&words));
                self.add(Subject::Entity(entity), node, self.area(entity))
            }
        };
        parts.into_iter().map(add).collect()
    }

    fn widget(&mut self, entity: Entity) -> NodeId {
        let mut node = self.own(entity);
        let actions: &[Action] = match node.role() {
            _ if node.is_disabled() => &[],
            Role::Slider => &[Action::Increment, Action::Decrement, Action::SetValue],
            Role::TextInput => &[Action::SetValue],
            _ => &[Action::Click],
        };
        actions.iter().chain(&[Action::Focus]).for_each(|&action| node.add_action(action));
        let is_chosen = self.roles.get(entity).is_ok_and(|it| it.1 == Some(&Look::Chosen));
        if is_chosen && node.role() == Role::Button {
            node.set_toggled(Toggled::True);
        }
        let value = self.fields.get(entity).ok().map(|field| field.value().to_string());
        value.iter().for_each(|value| node.set_value(value.clone()));
        // AccessKit tells Orca neither that a button is disabled, nor a field's plain value.
        let refusal = node.is_disabled().then(|| self.language.say(&"unavailable".into()));
        let more = refusal.or(value).filter(|_| *self.system == OperatingSystem::Linux);
        match self.language.sentences(more.into_iter().chain(node.description().map(String::from)))
        {
            nothing if nothing.is_empty() => {}
            description => node.set_description(description),
        }
        self.add(Subject::Entity(entity), node, self.area(entity))
    }

    fn grid(&mut self, board: &ToldBoard) -> NodeId {
        let (mut grid, whole) = (self.own(board.node), self.area(board.node));
        grid.set_row_count(SIDE.into());
        grid.set_column_count(SIDE.into());
        for row in 0..SIDE {
            let (mut line, mut area) = (accesskit::Node::new(Role::Row), Rect::EMPTY);
            line.set_row_index(row.into());
            for cell in Cells::row(row).iter() {
                let mut node = accesskit::Node::new(Role::GridCell);
                node.set_label(self.language.say(&board.name(cell)));
                node.set_row_index(row.into());
                node.set_column_index(cell.column().into());
                node.add_action(Action::Focus);
                node.add_action(Action::Click);
                let place = cell_within(whole, cell);
                area = area.union(place);
                line.push_child(self.add(Subject::Cell(board.node, cell), node, place));
            }
            grid.push_child(self.add(Subject::Row(board.node, row), line, area));
        }
        self.add(Subject::Entity(board.node), grid, whole)
    }

    /// Windows speaks a live region's name, and macOS its value.
    fn live_region(&mut self, words: &str) -> NodeId {
        let mut node = accesskit::Node::new(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(words);
        node.set_value(words);
        self.add(Subject::LiveRegion, node, Rect::default())
    }

    /// Orca speaks no live region before version 45, but every version speaks a change in the
    /// description of what has the focus.
    fn describe(&mut self, focus: Option<NodeId>, words: &str) {
        let focused =
            self.nodes.iter_mut().filter(|(id, _)| Some(*id) == focus && !words.is_empty());
        focused.for_each(|(_, node)| node.set_description(words));
    }
}

fn build(
    mut builder: Builder,
    mut tree: ResMut<ReaderTree>,
    mut announcer: ResMut<Announcer>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
    contents: Contents,
    boards: Boards,
    controls: Controls,
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    dialogs: Query<(), With<AwaitsAnswer>>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    focus: Res<InputFocus>,
    cursor: Res<BoardCursor>,
) {
    let (front, board) = (controls.front_screen().map(|(root, _)| root), boards.in_front());
    builder.ids.begin_tree();
    let mut top = accesskit::Node::new(Role::Window);
    top.set_label(window.1.title.clone());
    if let Some(front) = front {
        top.push_child(builder.group(front, contents.of(front), board.as_ref()));
    }
    // The banner and passing cards follow the screen. A dialog hides them all.
    let mut others =
        Vec::from_iter(roots.iter().filter(|&it| Some(it) != front && dialogs.is_empty()));
    others.sort();
    let others = others.into_iter().flat_map(|root| contents.including(root)).collect();
    builder.parts(others, None).into_iter().for_each(|part| top.push_child(part));

    let focused = focus.get().map(|widget| match &board {
        Some(board) if board.node == widget => Subject::Cell(widget, cursor.0),
        _ => Subject::Entity(widget),
    });
    let focused = focused.and_then(|subject| builder.ids.of(subject));
    let wait = announcer.follow(Focus { screen: front, node: focused }, time.elapsed());
    wait.into_iter().for_each(|wait| redraw.request_in(wait));
    match *builder.system {
        OperatingSystem::Linux => builder.describe(focused, &announcer.words),
        _ => top.push_child(builder.live_region(&announcer.words)),
    }
    let whole = Rect::from_corners(Vec2::ZERO, window.1.physical_size().as_vec2());
    let top = builder.add(Subject::Entity(window.0), top, whole);
    let focus = focused.unwrap_or(top);
    let nodes = std::mem::take(&mut *builder.nodes);
    let update = TreeUpdate { nodes, tree: Some(Tree::new(top)), tree_id: TreeId::ROOT, focus };
    tree.set_if_neq(ReaderTree(Some(update)));
}
