//! How well a mode has been played, or how accurately any, over time.

use std::collections::HashMap;

use jiff::civil::Date;

use super::lifetime::counts;
use crate::rules::{ColorCount, Mode};
use crate::store::{PlayerData, Record, Records};

const MOST_SPELLS: usize = 30;

/// Some games in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spell {
    /// That of the first.
    pub date: Date,
    /// Their mean: of the score, of an Ascent's floors, or of points a move where games differ in
    /// length.
    pub merit: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    /// The earliest first. Each is one game, until there are too many for a chart.
    pub spells: Vec<Spell>,
    pub games: usize,
    pub last_played: Date,
    /// Where the player chooses the colours, only the latest game's count is charted, since the
    /// others score on other scales.
    pub colors: Option<ColorCount>,
}

impl Form {
    /// `None` until a game has been played out.
    pub fn of(records: &Records, mode: Mode) -> Option<Self> {
        let is_whole = |it: &Record| !(it.is_too_short() || mode == Mode::Daily && it.fell_short);
        let of_mode = records
            .latest_first()
            .filter(|it| it.mode == mode && counts(&it.unranked) && is_whole(it));
        let latest = of_mode.clone().next()?;
        let colors = Some(latest.colors).filter(|_| mode.has_color_choice());
        let games =
            Vec::from_iter(of_mode.rev().filter(|it| colors.is_none_or(|own| own == it.colors)));
        let merit = |game: &Record| match mode {
            Mode::Journey => game.score as f64 / f64::from(game.moves.max(1)),
            _ => game.merit(),
        };
        let games = games.into_iter().map(|game| Spell { date: game.date, merit: merit(game) });
        Self::over(&Vec::from_iter(games), colors)
    }

    /// In percent, of the reviewed games in the order in which they were played.
    pub fn of_accuracy(player: &PlayerData) -> Option<Self> {
        let accuracies: HashMap<_, _> = player.reviews.accuracies().collect();
        let game = |record: &Record| {
            Some(Spell { date: record.date, merit: accuracies.get(&record.id)?.percent().into() })
        };
        Self::over(&Vec::from_iter(player.records.latest_first().rev().filter_map(game)), None)
    }

    fn over(games: &[Spell], colors: Option<ColorCount>) -> Option<Self> {
        let count = games.len().min(MOST_SPELLS);
        let spell = |index: usize| {
            let own = &games[index * games.len() / count..(index + 1) * games.len() / count];
            Spell { merit: own.iter().map(|it| it.merit).sum::<f64>() / own.len() as f64, ..own[0] }
        };
        let (spells, last_played) = ((0..count).map(spell).collect(), games.last()?.date);
        Some(Self { spells, games: games.len(), last_played, colors })
    }
}
