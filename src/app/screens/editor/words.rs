//! The editor's brushes, dials and findings, as phrases.

use crate::app::session::Editing;
use crate::app::text::Phrase;
use crate::editor::{Brush, Dial, LevelRating, Rating};
use crate::puzzles::NoWin;
use crate::rules::{Goal, Mode, Move, Setup, SetupError};

pub(super) fn brush_name(brush: Brush) -> Phrase {
    match brush {
        Brush::Gem(color) => Phrase::new("brush-gem").with("color", Phrase::color(color)),
        Brush::Special(special) => Phrase::of_variant("brush", special),
        Brush::Stone { hits } => Phrase::new(format!("brush-stone-{hits}")),
        Brush::Frost { layers } => Phrase::new(format!("brush-frost-{layers}")),
        Brush::Conveyor(way) => Phrase::of_variant("brush-conveyor", way),
        plain => Phrase::of_variant("brush", plain),
    }
}

pub(super) fn brush_hint(brush: Brush, mode: Mode) -> Phrase {
    Phrase::new(match brush {
        Brush::Gem(_) if mode == Mode::Puzzle => "hint-puzzle-gem",
        Brush::Gem(_) => "hint-gem",
        Brush::AnyGem => "hint-any-gem",
        Brush::Special(_) => "hint-special",
        Brush::Prism => "how-color-text",
        Brush::Stone { .. } => "how-stones-text",
        Brush::Key => "how-key-text",
        Brush::Hole => "hint-hole",
        Brush::Frost { .. } => "how-frost-text",
        Brush::Shackle => "how-shackled-text",
        Brush::Moss => "hint-moss",
        Brush::Fuse => "how-fuses-text",
        Brush::Guardian => "hint-guardian",
        Brush::Conveyor(_) => "hint-conveyor",
        Brush::Erase => "hint-erase",
    })
}

/// The kind of goal that `dial` sets, if it sets one.
pub(super) fn dial_goal(dial: Dial) -> Option<Goal> {
    Some(match dial {
        Dial::Guardian => Goal::Guardian,
        Dial::Moss => Goal::Moss,
        Dial::Fuses => Goal::Fuses(0),
        Dial::Frost => Goal::Frost,
        Dial::Stones => Goal::Stones,
        Dial::Shackles => Goal::Shackles,
        Dial::Keys => Goal::Keys(0),
        Dial::Score => Goal::Score(0),
        Dial::Collect(color) => Goal::Collect(color, 0),
        _ => return None,
    })
}

fn task(goal: Goal) -> Phrase {
    match goal {
        Goal::Collect(color, _) => Phrase::new("dial-collect").with("color", Phrase::color(color)),
        _ => Phrase::task(goal),
    }
}

pub(super) fn dial_name(dial: Dial) -> Phrase {
    match dial_goal(dial) {
        Some(Goal::Score(_)) => "score".into(),
        Some(goal) => task(goal),
        None => Phrase::of_variant("dial", dial),
    }
}

pub(super) fn dial_value(dial: Dial, setup: &Setup) -> Phrase {
    match dial.get(setup) {
        _ if dial == Dial::Weapon => Phrase::of_variant("weapon", setup.weapon()),
        0 => Phrase::verbatim("–"),
        _ if dial.is_switch() => "dial-all".into(),
        count if matches!(dial, Dial::Collect(_)) => Phrase::compact(count),
        value => Phrase::number(value),
    }
}

pub(super) fn headline(editing: &Editing) -> Phrase {
    match editing.fresh_rating() {
        None => "verdict-checking".into(),
        Some(Rating::Faulty(fault)) if fault.cause == SetupError::NoPiece => "verdict-empty".into(),
        Some(Rating::Faulty(_)) => "verdict-faulty".into(),
        Some(rating @ Rating::Level(level)) if rating.is_won() => Phrase::new("verdict-won")
            .with("difficulty", Phrase::of_variant("difficulty", level.difficulty())),
        Some(Rating::Puzzle(Ok(moves))) => Phrase::new("verdict-par").with("moves", moves.len()),
        Some(Rating::Puzzle(Err(NoWin::Proven))) => "verdict-unsolvable".into(),
        Some(Rating::Level(_) | Rating::Puzzle(Err(NoWin::Limit))) => "verdict-no-win".into(),
    }
}

/// Why the headline says what it does.
pub(super) fn finding(editing: &Editing) -> Phrase {
    match &editing.rating {
        None => Phrase::verbatim(""),
        Some(Rating::Faulty(fault)) => cause(&fault.cause),
        Some(rating @ Rating::Level(level)) => level_finding(level, rating.is_won()),
        Some(Rating::Puzzle(Ok(_))) => "finding-par".into(),
        Some(Rating::Puzzle(Err(NoWin::Proven))) => "finding-unsolvable".into(),
        Some(Rating::Puzzle(Err(NoWin::Limit))) => "finding-too-deep".into(),
    }
}

fn level_finding(level: &LevelRating, is_won: bool) -> Phrase {
    let proof =
        Phrase::new("finding-proof").with("won", level.deals_won).with("deals", level.deals);
    match level.unmet {
        _ if is_won && level.deals_won > 0 => proof,
        _ if is_won => "finding-rare".into(),
        _ if level.is_explosive => "finding-fuses".into(),
        Some(goal) if level.stubborn.is_empty() => {
            Phrase::new("finding-unmet").with("goal", task(goal))
        }
        Some(goal) => Phrase::new("finding-stubborn").with("goal", task(goal)),
        None => "finding-short".into(),
    }
}

fn cause(error: &SetupError) -> Phrase {
    use SetupError::*;
    Phrase::new(match error {
        UnusedColor { color, .. } => {
            return Phrase::new("fault-color").with("color", Phrase::color(*color));
        }
        Run(_) => "fault-run",
        Undealable => "fault-undealable",
        NoGoal => "fault-no-goal",
        NoRoomForRun | NoRoomForMove => "fault-no-room",
        KeyAtExit(_) => "fault-key-at-exit",
        SpareKeys(_) => "fault-spare-keys",
        Unserved { .. } => "fault-unserved",
        LoneConveyor(_) => "fault-lone-conveyor",
        ConveyorsMerge(_) => "fault-conveyors-merge",
        Floating(_) => "fault-floating",
        NoPiece => "fault-no-piece",
        // Only a file that was typed by hand can have these.
        FixedColors(..)
        | ForeignToken { .. }
        | MoveLimit(_)
        | StarOrder
        | GuardianShape(_)
        | FixedOnConveyor(_)
        | BlankInPuzzle(_) => {
            return Phrase::new("fault-in-file").with("cause", error.to_string());
        }
    })
}

pub(super) fn suggested_moves(level: Option<&LevelRating>) -> Phrase {
    let limit = level.and_then(|it| it.move_limit);
    limit.map_or("suggest-no-moves".into(), |moves| {
        Phrase::new("suggest-moves").with("moves", moves)
    })
}

pub(super) fn suggested_stars(level: Option<&LevelRating>) -> Phrase {
    level.and_then(|it| it.stars).map_or("suggest-no-stars".into(), |stars| {
        Phrase::new("suggest-stars").with("two", stars.two).with("three", stars.three)
    })
}

/// All of the moves, or the one that is `shown` on the board.
pub(super) fn solution(moves: Option<&[Move]>, shown: Option<usize>) -> Phrase {
    let Some(moves) = moves else { return "solution-none".into() };
    match shown.and_then(|index| Some((index, moves.get(index)?))) {
        Some((index, swap)) => Phrase::new("solution-step")
            .with("number", index + 1)
            .with("count", moves.len())
            .with("move", swap.to_string()),
        None => Phrase::new("solution")
            .with("moves", Vec::from_iter(moves.iter().map(Move::to_string)).join(", ")),
    }
}
