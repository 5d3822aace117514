//! The buttons beside the board: for playing, for the finale, or for watching.

use bevy::prelude::*;

use crate::app::art::{Picture, Tool};
use crate::app::input::Shortcut;
use crate::app::layout::Layout;
use crate::app::session::Session;
use crate::app::session::requests::{
    FinishGame, GoBack, PlayAgain, Redo, Situation, SkipFinale, Suggest, TakeOverHere, Undo,
};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{
    Look, NodeExt, Responsive, Shortcuts, TextStyle, Tooltip, asks, blank_button, button_node,
    go_to, picture, signed_button, text,
};
use crate::opening::Again;

const HEIGHT: f32 = 50.0;
const NARROW_HEIGHT: f32 = 47.0;
const LOW: f32 = 36.0;
const GAP: f32 = 5.0;
const NARROW_GAP: f32 = 3.0;
const PAUSE_KEYS: &[Shortcut] = &[Shortcut::Pause, Shortcut::Back];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_tools.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

/// The panel of buttons, and the set that it holds.
#[derive(Component)]
struct Tools(Option<ToolSet>);

#[derive(Clone, Copy, PartialEq)]
enum ToolSet {
    Playing,
    Puzzling,
    Finale,
    Watching,
}

/// In rows on the plate beside the board, and all in one row under it.
pub(super) fn tools() -> impl Bundle {
    let place = |layout: &Layout| {
        let node = match () {
            () if layout.portrait => Node::default().gap(GAP),
            () if layout.has_narrow_panel() => Node::default().gap(NARROW_GAP).padding(12.0, 0.0),
            () => Node::default().gap(GAP).padding(13.0, 0.0),
        };
        Node {
            flex_wrap: if layout.portrait { FlexWrap::NoWrap } else { FlexWrap::Wrap },
            align_content: AlignContent::Center,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            padding: node.padding.with_bottom(px(if layout.portrait { 0 } else { 14 })),
            ..node.at(layout.buttons)
        }
    };
    (Tools(None), Responsive::new(place))
}

/// It takes `share` of a row.
fn beside_board(node: Node, share: f32) -> Node {
    Node { flex_basis: percent(93.0 * share), ..node }
}

/// It takes `parts` of the one row.
fn under_board(node: Node, parts: f32) -> Node {
    Node { max_width: px(120.0 * parts), ..node.height(HEIGHT + 6.0).share(parts) }
}

/// Beside the board it has a row to itself. Under it, it takes `parts` of the one row.
fn spanning(node: Node, parts: f32) -> impl Bundle {
    Responsive::by_orientation(beside_board(node.clone(), 1.0), under_board(node, parts))
}

/// Spawns square tools, so many to a row.
struct ToolRows<'a, 'b> {
    panel: &'a mut ChildSpawnerCommands<'b>,
    across: f32,
    /// The same in a narrow panel, and their height there.
    narrow_across: f32,
    narrow_height: f32,
}

impl ToolRows<'_, '_> {
    /// It is captioned where there is room. Its tooltip is the message `tooltip-NAME`, which names
    /// its key.
    fn spawn(
        &mut self,
        tool: Tool,
        name: &'static str,
        keys: &'static [Shortcut],
    ) -> EntityCommands<'_> {
        let node = Node { flex_direction: FlexDirection::Column, ..tool_node(HEIGHT).gap(0.0) };
        let room = Responsive::new(|layout| Node {
            display: if layout.has_narrow_panel() { Display::None } else { Display::Flex },
            ..default()
        });
        let style = Responsive::by_orientation(
            TextStyle::TINY.at_most(10.0),
            TextStyle::TINY.at_most(12.5),
        );
        let caption = (text(name, TextStyle::TINY), style, TextLayout::no_wrap(), room);
        let Self { across, narrow_across, narrow_height, .. } = *self;
        let place = Responsive::new(move |layout| match () {
            () if layout.portrait => under_board(node.clone(), 1.0),
            () if layout.has_narrow_panel() => {
                beside_board(node.clone().height(narrow_height), 1.0 / narrow_across)
            }
            () => beside_board(node.clone(), 1.0 / across),
        });
        self.panel.spawn((
            (blank_button(name.into()), Tooltip(Phrase::new(format!("tooltip-{name}")))),
            (Shortcuts(keys), place),
            children![picture(Picture::Tool(tool), 28.0), caption],
        ))
    }
}

fn tool_node(height: f32) -> Node {
    button_node().height(height).padding(0.0, 0.0).gap(6.0)
}

fn wide(tool: Tool, label: &'static str) -> impl Bundle {
    (signed_button(tool, label, TextStyle::LABEL), spanning(tool_node(HEIGHT), 2.2))
}

fn offer_tools(
    mut commands: Commands,
    panel: Single<(Entity, &mut Tools)>,
    now: Situation,
    session: Res<Session>,
) {
    let due = match () {
        () if !now.board_takes_input() => ToolSet::Watching,
        () if now.in_finale() && !session.save.is_puzzle() => ToolSet::Finale,
        () if session.save.is_puzzle() => ToolSet::Puzzling,
        () => ToolSet::Playing,
    };
    let (entity, mut tools) = panel.into_inner();
    if tools.0.replace(due) == Some(due) {
        return;
    }
    // The key that began a trial leads back from it.
    let (leave, leave_name, left_for) = if session.save.is_trial {
        (Tool::Editor, "editor", Screen::Editor)
    } else {
        (Tool::Pause, "pause", Screen::Pause)
    };
    commands.entity(entity).despawn_children().with_children(|panel| match due {
        ToolSet::Playing => {
            // A clock cannot be turned back.
            let has_undo = !session.save.is_timed();
            let is_endless = session.setup().mode.is_endless();
            let mut rows = ToolRows {
                panel,
                across: if has_undo { 3.0 } else { 2.0 },
                narrow_across: 2.0,
                narrow_height: if is_endless { LOW } else { NARROW_HEIGHT },
            };
            rows.spawn(Tool::Hint, "hint", &[Shortcut::Hint]).insert(asks(Suggest::Hint));
            if has_undo {
                rows.spawn(Tool::Undo, "undo", &[Shortcut::Undo]).insert(asks(Undo));
                rows.spawn(Tool::Redo, "redo", &[Shortcut::Redo]).insert(asks(Redo));
            }
            rows.spawn(Tool::BestMove, "best-move", &[Shortcut::BestMove])
                .insert(asks(Suggest::BestMove));
            rows.spawn(Tool::NewGame, "new-game", &[Shortcut::NewGame])
                .insert(asks(PlayAgain(Again::NewGems)));
            rows.spawn(leave, leave_name, PAUSE_KEYS).insert(go_to(left_for));
            // Nothing else ends these modes.
            if is_endless {
                let button = signed_button(Tool::EndGame, "end-game", TextStyle::SMALL_LABEL);
                panel.spawn((button, spanning(tool_node(LOW), 1.7), Look::Quiet, asks(FinishGame)));
            }
        }
        ToolSet::Puzzling => {
            let mut rows =
                ToolRows { panel, across: 3.0, narrow_across: 2.0, narrow_height: NARROW_HEIGHT };
            rows.spawn(Tool::Hint, "hint", &[Shortcut::Hint, Shortcut::BestMove])
                .insert((asks(Suggest::Hint), Tooltip("tooltip-puzzle-hint".into())));
            rows.spawn(Tool::Undo, "undo", &[Shortcut::Undo]).insert(asks(Undo));
            rows.spawn(Tool::Redo, "redo", &[Shortcut::Redo]).insert(asks(Redo));
            rows.spawn(Tool::NewGame, "restart", &[Shortcut::NewGame]).insert(asks(GoBack(0)));
            if !session.is_from_shelf && !session.save.is_trial {
                rows.spawn(Tool::Puzzles, "mode-puzzles", &[]).insert(go_to(Screen::Puzzles));
            }
            rows.spawn(leave, leave_name, PAUSE_KEYS).insert(go_to(left_for));
        }
        ToolSet::Finale => {
            panel.spawn((wide(leave, leave_name), Shortcuts(PAUSE_KEYS), go_to(left_for)));
            panel.spawn((wide(Tool::Next, "skip"), Look::Primary, asks(SkipFinale)));
        }
        ToolSet::Watching => {
            let again = signed_button(Tool::Play, "try-from-here", TextStyle::SMALL_LABEL);
            panel.spawn((again, spanning(tool_node(HEIGHT), 2.2), asks(TakeOverHere)));
            panel.spawn((
                wide(Tool::Close, "close"),
                Shortcuts(&[Shortcut::Back]),
                go_to(Screen::Results),
            ));
        }
    });
}
