//! The play screen: the board's place in the focus order, and the buttons beside it.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::page::screen_root;
use super::rank_badge::rank_badge;
use super::status::spawn_status_cards;
use crate::app::input::{BoardNode, Shortcut};
use crate::app::layout::Layout;
use crate::app::session::requests::{
    PlayAgain, Redo, Situation, SkipFinale, StepBack, StepForward, Suggest, TogglePlayback, Undo,
};
use crate::app::session::{Playback, Session};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::ui::{
    AccessibleName, LocalizedText, Look, NodeExt, Responsive, Shortcuts, TextStyle, asks,
    blank_button, button_node, go_to, text,
};
use crate::opening::Again;

/// In a panel narrower than this, the buttons' labels are smaller.
const NARROW_PANEL: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_play_screen).add_systems(
        Update,
        (offer_tools, label_play_button.run_if(resource_exists::<Playback>))
            .chain()
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Play)),
    );
}

/// The panel of buttons, and the set that it holds.
#[derive(Component)]
struct Tools(Option<ToolSet>);

#[derive(Clone, Copy, PartialEq)]
enum ToolSet {
    Playing,
    Finale,
    Watching,
}

/// The button that plays or pauses a watched game.
#[derive(Component)]
struct PlayButton;

fn spawn_play_screen(
    mut commands: Commands,
    session: Res<Session>,
    board: Res<Board>,
    playback: Option<Res<Playback>>,
    storage: Res<Storage>,
) {
    commands.spawn(screen_root(Screen::Play)).with_children(|screen| {
        if playback.is_none() {
            screen.spawn((
                (BoardNode, AutoFocus, Responsive::new(|layout| Node::default().at(layout.board))),
                AccessibilityNode(accesskit::Node::new(Role::Application)),
                AccessibleName("board".into()),
            ));
        }
        spawn_status_cards(screen, &session, &board, &storage.records, playback.is_some());
        screen.spawn(rank_badge());
        screen.spawn((Tools(None), Responsive::new(tool_grid)));
    });
}

/// Two buttons to a row beside the board, and two to a column under it.
fn tool_grid(layout: &Layout) -> Node {
    let pair = RepeatedGridTrack::flex(2, 1.0);
    let grid = Node { display: Display::Grid, ..Node::default().gap(8.0).at(layout.buttons) };
    if layout.portrait {
        let grid_auto_columns = GridTrack::flex(1.0);
        Node {
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_rows: pair,
            grid_auto_columns,
            ..grid
        }
    } else {
        Node { grid_template_columns: pair, align_content: AlignContent::End, ..grid }
    }
}

fn tool(label: &'static str, keys: &'static [Shortcut]) -> impl Bundle {
    let style = Responsive::new(|layout| {
        if layout.buttons.width() < NARROW_PANEL {
            TextStyle::SMALL_LABEL
        } else {
            TextStyle::LABEL
        }
    });
    let node = button_node().padding(0.0, 0.0);
    (
        blank_button(label.into()),
        node,
        Shortcuts(keys),
        children![(text(label, TextStyle::LABEL), style)],
    )
}

/// Makes a tool as wide as the panel beside the board.
fn full_width() -> impl Bundle {
    let usual = button_node().padding(0.0, 0.0);
    Responsive::by_orientation(Node { grid_column: GridPlacement::span(2), ..usual.clone() }, usual)
}

fn offer_tools(mut commands: Commands, panel: Single<(Entity, &mut Tools)>, now: Situation) {
    let due = match () {
        () if !now.board_takes_input() => ToolSet::Watching,
        () if now.in_finale() => ToolSet::Finale,
        () => ToolSet::Playing,
    };
    let (entity, mut tools) = panel.into_inner();
    if tools.0.replace(due) == Some(due) {
        return;
    }
    let pause = (tool("pause", &[Shortcut::Pause, Shortcut::Back]), go_to(Screen::Pause));
    let mut panel = commands.entity(entity);
    panel.despawn_children();
    match due {
        ToolSet::Playing => panel.insert(children![
            (tool("hint", &[Shortcut::Hint]), asks(Suggest::Hint)),
            (tool("best-move", &[Shortcut::BestMove]), asks(Suggest::BestMove)),
            (tool("undo", &[Shortcut::Undo]), asks(Undo)),
            (tool("redo", &[Shortcut::Redo]), asks(Redo)),
            pause,
            (tool("new-game", &[Shortcut::NewGame]), asks(PlayAgain(Again::NewGems))),
        ]),
        ToolSet::Finale => panel.insert(children![
            (tool("skip", &[]), asks(SkipFinale), Look::Primary, full_width()),
            (pause, full_width()),
        ]),
        ToolSet::Watching => panel.insert(children![
            (
                (tool("pause", &[Shortcut::Pause]), asks(TogglePlayback)),
                (PlayButton, Look::Primary, AutoFocus, full_width()),
            ),
            (tool("step-back", &[Shortcut::Undo]), asks(StepBack)),
            (tool("step", &[Shortcut::Redo]), asks(StepForward)),
            (tool("close", &[Shortcut::Back]), go_to(Screen::Results), full_width()),
        ]),
    };
}

fn label_play_button(
    button: Single<(&mut AccessibleName, &Children), With<PlayButton>>,
    mut labels: Query<&mut LocalizedText>,
    playback: Res<Playback>,
) {
    let (mut name, children) = button.into_inner();
    if name.set_if_neq(AccessibleName(if playback.running { "pause" } else { "play" }.into())) {
        let mut labels = labels.iter_many_mut(children);
        while let Some(mut label) = labels.fetch_next() {
            label.0 = name.0.clone();
        }
    }
}
