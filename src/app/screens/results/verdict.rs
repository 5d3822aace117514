//! What a finished game amounts to: its headline, and where it stands.

use crate::app::art::Ribbon;
use crate::app::screens::merit::merit;
use crate::app::session::{Outcome, Session};
use crate::app::text::Phrase;
use crate::awards::{Medal, ScoreStage};
use crate::rules::{Game, Mode, Stars, Status};
use crate::store::{LevelResult, Record, Records, Unranked};

/// From this closeness, in percent, a loss is called close.
const CLOSE: u32 = 75;

pub(super) struct Verdict {
    pub ribbon: Ribbon,
    pub headline: Phrase,
    /// The headline during the count, which gives no feat away.
    pub opening: Phrase,
    pub is_record: bool,
    /// Whether the traveller cheers beside it. The summit's picture has the traveller in it already.
    pub is_danced: bool,
    /// For a level that was not won: how much of its work was done, in percent.
    pub closeness: Option<u32>,
    pub standing: Option<Phrase>,
}

impl Verdict {
    pub fn of(session: &Session, outcome: &Outcome, records: &Records) -> Self {
        let Outcome { game, record, .. } = outcome;
        let table = records.top_ten(record.mode, record.colors, record.level);
        let place = table.iter().position(|listed| listed.id == record.id);
        let is_level = session.level().is_some();
        let medals = session.medals;
        let medal = medals.and_then(|it| it.won(game.score())).map(Medal::name);
        // A first game beats nothing. A level's has its stars to show, and one that could have won a
        // medal is no feat without it.
        let is_ascent = game.run().is_some();
        let first_counts = !is_level && !is_ascent && (medals.is_none() || medal.is_some());
        let is_record = place == Some(0) && (table.len() > 1 || first_counts);
        let start =
            session.setup().start().ok().filter(|_| is_level && game.status() != Status::Won);
        let closeness = start.map(|start| closeness(&start, game));
        let stage = ScoreStage::at(game.mode(), game.score()).map_or(1, |it| it.number);
        let ending = match game.status() {
            Status::Won if is_ascent => "summit",
            _ if is_ascent => "run-over",
            Status::Won => "callout-won",
            _ if session.seconds_left() == Some(0) => "callout-time-up",
            _ => "callout-finished",
        };
        let (ribbon, headline) = match game.status() {
            _ if outcome.beats(session.setup()) == Some(true) => (Ribbon::Gold, "challenge-won"),
            Status::Won if is_ascent => (Ribbon::Gold, "summit"),
            _ if is_ascent && record.floors == 0 => (Ribbon::Slate, ending),
            _ if is_ascent && !is_record => (Ribbon::Slate, "floors-climbed"),
            _ if is_ascent => (Ribbon::Gold, "new-record"),
            Status::Won
                if session.level().is_some_and(|it| it.stars_for(game.score()) == Stars::MOST) =>
            {
                (Ribbon::Gold, "three-stars")
            }
            Status::Won => (if is_record { Ribbon::Gold } else { Ribbon::Rose }, "callout-won"),
            Status::Lost if !game.grid().fuses.blown().is_empty() => {
                (Ribbon::Slate, "callout-fuse")
            }
            Status::Lost if closeness >= Some(CLOSE) => (Ribbon::Slate, "so-close"),
            Status::Lost if game.moves_left() == Some(0) => (Ribbon::Slate, "callout-out-of-moves"),
            Status::Lost => (Ribbon::Slate, "callout-stuck"),
            _ if is_level => (Ribbon::Slate, "level-given-up"),
            // A Daily's gems are its own, so its medal says more than its place.
            _ if let Some(medal) = medal.as_ref().filter(|_| record.mode == Mode::Daily) => (
                if record.medal == Some(Medal::Gold) { Ribbon::Gold } else { Ribbon::Rose },
                medal.as_str(),
            ),
            _ if is_record => (Ribbon::Gold, "new-record"),
            _ if let Some(medal) = &medal => (Ribbon::Rose, medal.as_str()),
            // To be last of a short list is no feat.
            _ if place.is_some_and(|place| place + 1 < table.len()) => (Ribbon::Rose, "top-ten"),
            _ if stage > 1 => (Ribbon::Slate, "stage-reached"),
            _ => (Ribbon::Slate, ending),
        };
        let headline = Phrase::new(headline.to_owned())
            .with("stage", stage)
            .with("floors", Phrase::floors(record.floors));
        Self {
            ribbon,
            opening: if ribbon == Ribbon::Slate { headline.clone() } else { ending.into() },
            headline,
            is_record,
            is_danced: ribbon != Ribbon::Slate && !(is_ascent && game.status() == Status::Won),
            closeness,
            standing: standing(session, outcome, &table),
        }
    }
}

/// Each goal counts alike. It is never 100, since something was still needed.
fn closeness(start: &Game, end: &Game) -> u32 {
    let done =
        |goal| 1.0 - (end.work_left(goal) as f32 / start.work_left(goal).max(1) as f32).min(1.0);
    let mean = end.goals().map(done).sum::<f32>() / end.goals().count().max(1) as f32;
    ((100.0 * mean).round() as u32).min(99)
}

/// Where the game stands in the records, or why it is not in them.
fn standing(
    session: &Session,
    Outcome { game, record, .. }: &Outcome,
    table: &[&Record],
) -> Option<Phrase> {
    if let Some(score) = session.setup().to_beat {
        let id = if game.score() > score { "challenge-beaten" } else { "challenge-missed" };
        let gap =
            if game.score() > score { game.score() - score } else { score + 1 - game.score() };
        return Some(Phrase::new(id).with("score", score).with("gap", gap));
    }
    if session.save.is_trial {
        return Some("trial-not-kept".into());
    }
    if session.level().is_some() && LevelResult::of(&session.save, game).is_some() {
        let mut marks = session.level()?.stars.into_iter().flat_map(|at| [at.two, at.three]);
        let lacking = marks.find_map(|at| at.checked_sub(game.score()).filter(|&it| it > 0));
        return match record.unranked.first() {
            None => lacking.map(|points| Phrase::new("next-star").with("points", points)),
            Some(Unranked::Retry) => Some("stars-rehearsed".into()),
            Some(Unranked::ChosenSeed) => Some("stars-chosen-seed".into()),
            Some(_) => Some("stars-assisted".into()),
        };
    }
    if let Some(why) = record.unranked.first() {
        return Some(Phrase::new(match why {
            Unranked::FromFile => "unranked-file",
            Unranked::ChosenSeed => "unranked-seed",
            Unranked::LockedLevel => "unranked-locked",
            Unranked::Retry => "unranked-retry",
            Unranked::SecondTry => "unranked-second-try",
            Unranked::Undo => "unranked-undo",
            Unranked::BestMove => "unranked-best-move",
            Unranked::Rebuilt => "unranked-rebuilt",
        }));
    }
    if record.is_too_short() {
        return Some(Phrase::new("unranked-short").with("moves", Record::FEWEST_ENDLESS_MOVES));
    }
    let place = table.iter().position(|listed| listed.id == record.id)? + 1;
    // A Daily goes by its medal, unless it is the best of them all.
    if record.mode == Mode::Daily && (place > 1 || table.len() == 1) {
        return None;
    }
    // The best run is told in its place.
    if record.mode == Mode::Ascent && place > 1 {
        return None;
    }
    Some(match (place, table.get(1)) {
        (1, Some(old)) if record.mode == Mode::Ascent && record.floors == old.floors => {
            let [own, old] = [record, old].map(|it| Phrase::points(it.score));
            Phrase::new("place-first").with("merit", own).with("old", old)
        }
        (1, Some(old)) => {
            Phrase::new("place-first").with("merit", merit(record)).with("old", merit(old))
        }
        (1, None) => "place-only".into(),
        _ => Phrase::new("place").with("place", place).with("merit", merit(record)),
    })
}
