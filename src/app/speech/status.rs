//! How a game stands, what threatens it, and what a move would do.

use crate::app::session::Session;
use crate::app::text::Phrase;
use crate::awards::ScoreStage;
use crate::coach::{Fact, facts_of};
use crate::rules::{Cells, Direction, Fuse, Game, Move, Outlook};

/// What the panel and the bar show. An Ascent's charms are widgets, and name themselves.
pub(super) fn status(session: &Session, game: &Game) -> Vec<Phrase> {
    let setup = session.setup();
    let name = session.level().and_then(Phrase::level_name).or(Phrase::puzzle_name(setup));
    let floor = game.run().map(|run| Phrase::floor(run.floor()));
    let mut parts =
        vec![Phrase::list([Phrase::heading(setup)].into_iter().chain(name).chain(floor))];
    parts.extend(game.goals().map(|goal| Phrase::progress(game, goal)));
    parts.extend(what_is_left(session, game));
    match &setup.puzzle {
        Some(puzzle) => {
            parts.push(Phrase::number(game.tally().moves).named("moves-made".into()));
            parts.extend(puzzle.par.map(|par| Phrase::new("par").with("moves", par)));
        }
        None if game.score() > 0 => parts.push(Phrase::new("score-is").with("score", game.score())),
        None => {}
    }
    parts.extend(ScoreStage::at(game.mode(), game.score()).map(|it| Phrase::stage(it.number)));
    let mark = session.medals.and_then(|all| Some(all.mark(all.next(game.score())?)));
    parts.extend(mark.map(|mark| Phrase::new("next-medal").with("score", mark)));
    let strike = |moves| Phrase::new("say-strikes-in").with("moves", u32::from(moves));
    parts.extend(game.guardian_strikes_in().map(strike));
    parts.extend(game.grid().fuses.shortest().map(fuse_warning));
    parts.extend(threats(game));
    parts
}

/// The moves or the seconds, where they are limited.
pub(super) fn what_is_left(session: &Session, game: &Game) -> Option<Phrase> {
    let moves = game.moves_left().map(|left| Phrase::new("moves-to-go").with("moves", left));
    moves.or(session.seconds_left().map(|left| Phrase::new("say-seconds").with("seconds", left)))
}

pub(super) fn fuse_warning(Fuse { cell, left }: Fuse) -> Phrase {
    Phrase::new("say-fuse-short").with("cell", cell.to_string()).with("left", u32::from(left))
}

/// The message `id` about `cells`, if there are any.
pub(super) fn at(id: &'static str, cells: Cells) -> Option<Phrase> {
    (!cells.is_empty()).then(|| Phrase::new(id).with("cells", Phrase::cells(cells)))
}

/// What the obstacles will do after the next move.
pub(super) fn threats(game: &Game) -> impl Iterator<Item = Phrase> + use<> {
    let threats = game.threats();
    [at("say-aims", threats.targets), at("say-moss-next", threats.sprout)].into_iter().flatten()
}

/// "Swap c3 right: it makes a bomb". It tells no more than a glance at the board would: the chain
/// is for the coach to foresee.
pub(super) fn offer(game: &Game, swap: Move) -> Option<Phrase> {
    let swap = game.is_legal(swap).then(|| game.as_dragged(swap))?;
    let facts = facts_of(Outlook::of(game), swap);
    let is_plain_to_see = |fact: &&Fact| {
        matches!(fact, Fact::Combines(_) | Fact::Makes(_) | Fact::Fires(_) | Fact::Clears { .. })
    };
    let fact = facts.iter().find(is_plain_to_see).or(facts.first())?;
    let direction = Phrase::direction(Direction::between(swap.from(), swap.to())?);
    let offer = Phrase::new("say-move").with("from", swap.from().to_string());
    Some(offer.with("direction", direction).with("fact", Phrase::fact(*fact)))
}
