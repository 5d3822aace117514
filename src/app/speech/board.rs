//! The board as it is told: the game's at its last rest, or the editor's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::SpeechSystems;
use crate::app::input::HasCells;
use crate::app::session::Editing;
use crate::app::stages::{Board, Holding, Stage};
use crate::app::state::Screen;
use crate::app::text::Phrase;
use crate::app::ui::Controls;
use crate::rules::{Cell, Cells, Game, Goal, Grid, Supply};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AtRest>().add_systems(PostUpdate, note_rest.before(SpeechSystems::Board));
}

/// A board in mid-fall has gaps, and names that would change many times a second.
#[derive(Resource, Default)]
pub(super) struct AtRest {
    pub game: Option<Game>,
    /// Whether the board is still at that rest.
    pub is_now: bool,
}

fn note_rest(
    mut rest: ResMut<AtRest>,
    board: Option<Res<Board>>,
    stage: Res<State<Stage>>,
    holding: Query<(), Holding>,
) {
    let Some(board) = board else { return *rest = AtRest::default() };
    rest.is_now = **stage == board.next_stage()
        && match **stage {
            Stage::Select => holding.is_empty(),
            // These wait for words across the board, with every gem in its place.
            Stage::Pick | Stage::Over => true,
            _ => false,
        };
    if rest.is_now || rest.game.is_none() {
        rest.game = Some(board.0.clone());
    }
}

#[derive(SystemParam)]
pub(super) struct Boards<'w, 's> {
    rest: Res<'w, AtRest>,
    editing: Option<Res<'w, Editing>>,
    screen: Res<'w, State<Screen>>,
    nodes: Query<'w, 's, Entity, With<HasCells>>,
    controls: Controls<'w, 's>,
}

impl Boards<'_, '_> {
    /// `None` behind a menu or a dialog, where it is hidden from those who see it too.
    pub fn in_front(&self) -> Option<ToldBoard<'_>> {
        let node = self.nodes.iter().find(|&node| self.controls.is_enabled(node))?;
        match self.editing.as_ref().filter(|_| **self.screen == Screen::Editor) {
            Some(editing) => {
                let (board, _) = editing.shown();
                Some(ToldBoard { node, grid: board.grid, blanks: board.blanks, game: None })
            }
            None => {
                let game = self.rest.game.as_ref()?;
                Some(ToldBoard { node, grid: *game.grid(), blanks: Cells::NONE, game: Some(game) })
            }
        }
    }
}

pub(super) struct ToldBoard<'a> {
    /// The widget that has the focus while the cursor is on a cell.
    pub node: Entity,
    pub grid: Grid,
    /// The cells of a draft that the deal fills.
    blanks: Cells,
    /// The editor has none.
    pub game: Option<&'a Game>,
}

impl ToldBoard<'_> {
    /// "red row blaster"
    pub fn occupant(&self, cell: Cell) -> Phrase {
        Phrase::occupant(&self.grid, cell).unwrap_or_else(|| match self.game.map(Game::supply) {
            Some(Supply::Unknown) => "piece-unknown".into(),
            _ if self.blanks.contains(cell) => "piece-any".into(),
            _ => "piece-empty".into(),
        })
    }

    /// "red row blaster, frost"
    pub fn contents(&self, cell: Cell) -> Phrase {
        let threats = self.game.map(Game::threats).unwrap_or_default();
        let has_keys = self.game.is_some_and(|it| it.goals().any(|it| matches!(it, Goal::Keys(_))));
        let marks = [
            (if has_keys { self.grid.exits() } else { Cells::NONE }, "cell-exit"),
            (threats.sprout, "cell-sprout"),
            (threats.targets, "cell-target"),
        ];
        let marks = marks.into_iter().filter(|it| it.0.contains(cell)).map(|(_, id)| id.into());
        let trappings = Phrase::trappings(&self.grid, cell);
        Phrase::list([self.occupant(cell)].into_iter().chain(trappings).chain(marks))
    }

    /// "red row blaster, frost, c3"
    pub fn name(&self, cell: Cell) -> Phrase {
        Phrase::list([self.contents(cell), Phrase::verbatim(cell)])
    }
}
