//! A level or a puzzle while it is being made, with its undo and redo. It need not be playable.

use super::{Dial, Pen};
use crate::rules::{
    Cell, Cells, Color, ColorCount, Finale, Goals, Grid, Level, Mode, Puzzle, Setup, Stars,
};

/// What a new level asks for, until its author paints an obstacle or sets another goal.
const FIRST_GOALS: Goals = Goals { score: 4000, pieces: false, ..Goals::OF_PUZZLE };

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// `from` is the cell that the stroke has just left, if it goes on.
    Paint {
        pen: Pen,
        cell: Cell,
        from: Option<Cell>,
    },
    Set(Dial, u64),
    Stars(Stars),
    Name(String),
    Lesson(String),
}

impl Edit {
    /// Whether one undo takes back both.
    fn goes_on_from(&self, last: &Self) -> bool {
        match (last, self) {
            (Self::Paint { .. }, Self::Paint { from, .. }) => from.is_some(),
            (Self::Set(one, _), Self::Set(other, _)) => one == other && !one.is_switch(),
            (Self::Name(_), Self::Name(_)) | (Self::Lesson(_), Self::Lesson(_)) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    setup: Setup,
    earlier: Vec<Setup>,
    undone: Vec<Setup>,
    /// The edit that the latest step of `earlier` takes back, while more can join it.
    last: Option<Edit>,
}

impl Draft {
    pub fn of(setup: Setup) -> Self {
        Self { setup, earlier: Vec::new(), undone: Vec::new(), last: None }
    }

    /// An empty puzzle, or for any other mode an open level.
    pub fn blank(mode: Mode, name: String) -> Self {
        let name = Some(name);
        Self::of(if mode == Mode::Puzzle {
            Setup::of_puzzle(Grid::default(), Puzzle { name, ..Puzzle::default() })
        } else {
            let level = Level { name, goals: FIRST_GOALS, ..Level::default() };
            Setup { level: Some(level), ..Setup::new(Mode::Journey, ColorCount::default(), 0) }
        })
    }

    /// A copy of a level or a puzzle that is the player's own, and no longer the Journey's.
    pub fn copy_of(original: &Setup) -> Self {
        let mut setup = Setup { to_beat: None, ..original.clone() };
        if let Some(level) = &mut setup.level {
            level.number = None;
        }
        if let Some(puzzle) = &mut setup.puzzle {
            (puzzle.number, setup.seed) = (None, 0);
        }
        Self::of(setup)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn apply(&mut self, edit: Edit) {
        let edited = edited(self.setup.clone(), &edit);
        let goes_on = self.last.as_ref().is_some_and(|last| edit.goes_on_from(last));
        if edited == self.setup {
            self.last.take_if(|_| !goes_on);
            return;
        }
        let before = std::mem::replace(&mut self.setup, edited);
        self.earlier.extend((!goes_on).then_some(before));
        self.undone.clear();
        self.last = Some(edit);
    }

    pub fn would_change(&self, edit: &Edit) -> bool {
        edited(self.setup.clone(), edit) != self.setup
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.last = None;
        self.undone.extend(self.earlier.pop().map(|it| std::mem::replace(&mut self.setup, it)));
    }

    pub fn redo(&mut self) {
        self.last = None;
        self.earlier.extend(self.undone.pop().map(|it| std::mem::replace(&mut self.setup, it)));
    }
}

fn edited(mut setup: Setup, edit: &Edit) -> Setup {
    let line = |text: &str| {
        Some(Vec::from_iter(text.split_whitespace()).join(" ")).filter(|it| !it.is_empty())
    };
    match (edit, &mut setup.level, &mut setup.puzzle) {
        (&Edit::Paint { pen, cell, from }, ..) => {
            let before = setup.board;
            pen.paint(&mut setup.board, setup.mode, cell, from);
            if setup.board != before {
                follow_board(&mut setup, &before.grid);
            }
        }
        (&Edit::Set(dial, value), ..) => dial.set(&mut setup, value),
        // The suggested scores hold for this finale alone.
        (&Edit::Stars(stars), Some(level), _) => {
            (level.stars, level.finale) = (Some(stars), Finale::Grand)
        }
        (Edit::Name(text), Some(Level { name, .. }), _)
        | (Edit::Name(text), _, Some(Puzzle { name, .. })) => *name = line(text),
        (Edit::Lesson(text), Some(Level { lesson, .. }), _)
        | (Edit::Lesson(text), _, Some(Puzzle { lesson, .. })) => *lesson = line(text),
        (Edit::Stars(_) | Edit::Name(_) | Edit::Lesson(_), ..) => {}
    }
    setup
}

/// Keeps the terms in step with a board that was `before`: an obstacle brings its goal as it first
/// appears, and takes it away as it goes.
fn follow_board(setup: &mut Setup, before: &Grid) {
    let grid = &setup.board.grid;
    setup.puzzle.iter_mut().for_each(|puzzle| puzzle.par = None);
    let Some(level) = &mut setup.level else { return };
    let is_asked = |was_asked: bool, cells: fn(&Grid) -> Cells| {
        !cells(grid).is_empty() && (was_asked || cells(before).is_empty())
    };
    // One that asked for just those on the board goes on doing so.
    let count = |asked: u32, cells: fn(&Grid) -> Cells| match cells(grid).len() {
        now if now == 0 || asked == cells(before).len() => now,
        now if asked > 0 => asked.max(now),
        _ => 0,
    };
    let old = level.goals;
    level.goals = Goals {
        frost: is_asked(old.frost, |it| it.frost),
        stones: is_asked(old.stones, Grid::stones),
        shackles: is_asked(old.shackles, |it| it.shackled),
        moss: is_asked(old.moss, |it| it.moss),
        guardian: is_asked(old.guardian, |it| it.guardian),
        keys: count(old.keys, Grid::keys),
        fuses: count(old.fuses, |it| it.fuses.cells()),
        ..old
    };
    if old == FIRST_GOALS && level.goals != old {
        level.goals.score = 0;
    } else if level.goals == Goals::default() && old != level.goals {
        level.goals = FIRST_GOALS;
    }
    level.guardian = (!grid.guardian.is_empty()).then(|| level.guardian.unwrap_or_default());
    level.guide = None;
    let is_painted = |&color: &Color| !(grid.colored(color) - before.colored(color)).is_empty();
    let needed = Color::ALL.into_iter().rfind(is_painted).filter(|&it| !setup.colors.includes(it));
    let enough = needed.and_then(|color| ColorCount::all().find(|count| count.includes(color)));
    setup.colors = enough.unwrap_or(setup.colors);
}
