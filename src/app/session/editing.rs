//! The draft that is in the editor. Each change is saved, and rated in the background.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::editor::{Draft, Edit, Pen, Rating};
use crate::rules::{Move, Template};
use crate::store::{LevelId, MyLevel, Shelf};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(revise)
        .add_systems(Update, take_rating.in_set(FrameSystems::Session));
}

/// It outlasts a trial of the draft, so that undo does too.
#[derive(Resource)]
pub(crate) struct Editing {
    id: LevelId,
    pub draft: Draft,
    pub pen: Pen,
    /// The latest, which is of an earlier draft while another is on its way.
    pub rating: Option<Rating>,
    /// How many moves of a puzzle's solution the board has been taken through.
    pub shown_moves: Option<usize>,
    rater: Option<Rater>,
}

struct Rater {
    task: BackgroundTask<Rating>,
    /// The work stops once this is gone.
    _wanted: Arc<()>,
}

/// Opens a draft. With no id it is a new one, which is saved at its first change.
#[derive(Event, Clone)]
pub(crate) struct OpenEditor(pub Draft, pub Option<LevelId>);

#[derive(Event, Clone)]
pub(crate) enum Revise {
    Edit(Edit),
    Undo,
    Redo,
}

impl Editing {
    /// The rating of the draft as it stands, once that is known.
    pub fn fresh_rating(&self) -> Option<&Rating> {
        self.rating.as_ref().filter(|_| self.rater.is_none())
    }

    /// The draft's board, or the position in a puzzle's solution that is shown, with its next move.
    pub fn shown(&self) -> (Template, Option<Move>) {
        let setup = self.draft.setup();
        let (Some(played), Some(Rating::Puzzle(Ok(moves)))) =
            (self.shown_moves, self.fresh_rating())
        else {
            return (setup.board, None);
        };
        let Ok(mut game) = setup.start() else { return (setup.board, None) };
        moves.iter().take(played).for_each(|&swap| _ = game.play(swap));
        (Template { grid: *game.grid(), ..setup.board }, moves.get(played).copied())
    }

    fn rate(&mut self, tasks: &Tasks) {
        let (setup, wanted) = (self.draft.setup().clone(), Arc::new(()));
        let watch = Arc::downgrade(&wanted);
        let task = tasks.spawn(move || Rating::of(&setup, &|| watch.strong_count() == 0));
        (self.rater, self.shown_moves) = (Some(Rater { task, _wanted: wanted }), None);
    }
}

fn open(open: On<OpenEditor>, mut commands: Commands, tasks: Res<Tasks>) {
    let OpenEditor(draft, id) = open.clone();
    let id = id.unwrap_or_else(|| LevelId::random(Shelf::Own));
    let mut editing =
        Editing { id, draft, pen: default(), rating: None, shown_moves: None, rater: None };
    editing.rate(&tasks);
    commands.insert_resource(editing);
    commands.set_state(Screen::Editor);
}

fn revise(
    revise: On<Revise>,
    mut editing: If<ResMut<Editing>>,
    mut storage: ResMut<Storage>,
    tasks: Res<Tasks>,
) {
    let before = editing.draft.setup().clone();
    match revise.clone() {
        Revise::Edit(edit) => editing.draft.apply(edit),
        Revise::Undo => editing.draft.undo(),
        Revise::Redo => editing.draft.redo(),
    }
    if *editing.draft.setup() == before {
        return;
    }
    storage.keep_level(MyLevel { id: editing.id.clone(), setup: editing.draft.setup().clone() });
    if !matches!(*revise, Revise::Edit(Edit::Name(_) | Edit::Lesson(_))) {
        editing.rate(&tasks);
    }
}

fn take_rating(mut editing: If<ResMut<Editing>>) {
    if let Some(rating) = editing.rater.as_ref().and_then(|rater| rater.task.take()) {
        (editing.rating, editing.rater) = (Some(rating), None);
    }
}
