//! The order of the blasts. Each special fires once a blast has reached it, and no two fire at
//! once.

use bevy::prelude::*;

use super::Combination;
use crate::app::layout::{MIDDLE, center};
use crate::app::stages::Cleared;
use crate::app::tweens::Timing;
use crate::rules::{Blast, BlastShape, Cell, Cells, Color, Piece, Special};

// All are in seconds.
/// From a special's being hit to its firing.
const WIND_UP: f32 = 0.12;
const BETWEEN_SHOTS: f32 = 0.13;
/// Many shots come closer together, to fit into this.
const LONGEST_VOLLEY: f32 = 1.4;
/// From a prism's letting go to its reaching a gem.
const ARC: f32 = 0.14;
const BETWEEN_ARCS: f32 = 0.035;
const LONGEST_ARCS: f32 = 0.42;
/// A spare move's flight to the board, and the gap between them.
const FINALE_FLIGHT: f32 = 0.3;
const BETWEEN_FLIGHTS: f32 = 0.09;
const LONGEST_FLIGHTS: f32 = 0.6;

/// A blast, and when it happens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub blast: Blast,
    /// That of the gem that fires it, or of the gems that a prism takes. Two prisms have none.
    pub color: Option<Color>,
    /// For a gem that was plain, when a prism or the finale makes a special of it.
    pub armed_at: Option<f32>,
    /// It fires as this ends.
    pub wind_up: Timing,
    haste: f32,
}

impl Shot {
    pub fn fires_at(&self) -> f32 {
        self.wind_up.end()
    }

    /// Where it goes off. Two prisms meet in the middle of the board.
    pub fn source(&self) -> Vec2 {
        if self.blast.shape == BlastShape::Board { MIDDLE } else { center(self.blast.origin) }
    }

    /// How long it takes to travel so many cells.
    pub fn flight(&self, cells: f32) -> f32 {
        let seconds_per_cell = match self.blast.shape {
            BlastShape::Row | BlastShape::Column | BlastShape::Cross { .. } => 0.036,
            BlastShape::Square { .. } | BlastShape::Color(_) => 0.055,
            BlastShape::Board => 0.1,
        };
        cells * seconds_per_cell / self.haste
    }

    /// A prism's arc to `cell`. They go out one after another, the nearest first.
    pub fn arc_to(&self, cell: Cell) -> Timing {
        let distance = |cell: Cell| (self.source().distance_squared(center(cell)), cell.index());
        let nearer = self.blast.area.iter().filter(|&other| distance(other) < distance(cell));
        let gap = BETWEEN_ARCS.min(LONGEST_ARCS / self.blast.area.len().max(1) as f32);
        Timing::after(self.fires_at() + nearer.count() as f32 * gap / self.haste, ARC / self.haste)
    }

    pub fn reaches(&self, cell: Cell) -> f32 {
        let way = center(cell) - self.source();
        match self.blast.shape {
            BlastShape::Color(_) => self.arc_to(cell).end(),
            BlastShape::Cross { .. } => self.fires_at() + self.flight(way.abs().max_element()),
            _ => self.fires_at() + self.flight(way.length()),
        }
    }

    /// When it has reached every cell.
    pub fn ends_at(&self) -> f32 {
        self.blast.area.iter().map(|cell| self.reaches(cell)).fold(self.fires_at(), f32::max)
    }

    /// The special that fires a blast of this shape by itself.
    pub fn piece(&self) -> Option<Piece> {
        let special = match self.blast.shape {
            BlastShape::Row | BlastShape::Cross { .. } => Special::RowBlaster,
            BlastShape::Column => Special::ColumnBlaster,
            BlastShape::Square { .. } => Special::Bomb,
            BlastShape::Color(_) | BlastShape::Board => return None,
        };
        Some(Piece::Special(self.color?, special))
    }

    pub(super) fn hasten(&mut self, haste: f32) {
        self.armed_at = self.armed_at.map(|at| at / haste);
        self.wind_up = Timing::after(self.wind_up.delay / haste, self.wind_up.length / haste);
        self.haste *= haste;
    }
}

/// When each cell is first hit, if it has been.
struct Hits([Option<f32>; Cell::COUNT]);

impl Hits {
    fn at(&self, cell: Cell) -> f32 {
        self.0[cell.index()].unwrap_or(f32::INFINITY)
    }

    fn add(&mut self, cell: Cell, time: f32) {
        self.0[cell.index()] = Some(self.at(cell).min(time));
    }
}

/// The shots in their order, and when each cell breaks.
pub(super) fn schedule(
    cleared: &Cleared,
    combination: Option<Combination>,
) -> (Vec<Shot>, [f32; Cell::COUNT]) {
    // A finale's leftover specials fire where they stand, with no spare move to wait for.
    let (before, is_finale) = (&cleared.before, cleared.before.finale_bonus() > Some(0));
    let shot = |blast: Blast, wind_up| {
        let color = match blast.shape {
            BlastShape::Color(taken) => Some(taken),
            _ => before.piece(blast.origin).and_then(Piece::color),
        };
        Shot { blast, color, armed_at: None, wind_up, haste: 1.0 }
    };
    let (mut hits, mut shots) = (Hits([None; Cell::COUNT]), Vec::new());
    let between_flights =
        BETWEEN_FLIGHTS.min(LONGEST_FLIGHTS / cleared.matched.len().max(1) as f32);
    for (place, cell) in (0u8..).zip(cleared.matched.iter()) {
        let landing = FINALE_FLIGHT + between_flights * f32::from(place);
        hits.add(cell, if is_finale { landing } else { 0.0 });
    }
    let mut waiting = cleared.blasts.clone();
    let gap = BETWEEN_SHOTS.min(LONGEST_VOLLEY / waiting.len().max(1) as f32);
    // All that is armed is seen armed, before the first of them fires.
    let mut earliest = hits.0.into_iter().flatten().fold(0.0, f32::max) + WIND_UP;
    if let Some(Combination { pairing, .. }) = combination {
        let opening = shot(waiting.remove(0), Timing::now(pairing.wind_up()));
        opening.blast.area.iter().for_each(|cell| hits.add(cell, opening.reaches(cell)));
        earliest = if pairing.is_volley() {
            opening.ends_at() + 2.0 * WIND_UP
        } else {
            opening.fires_at() + gap
        };
        shots.push(opening);
    }
    while !waiting.is_empty() {
        waiting.sort_by(|one, other| hits.at(one.origin).total_cmp(&hits.at(other.origin)));
        let blast = waiting.remove(0);
        let hit_at = hits.0[blast.origin.index()].unwrap_or_default();
        let fires_at = earliest.max(hit_at + WIND_UP);
        let was_plain = matches!(before.piece(blast.origin), Some(Piece::Gem(_)));
        let is_armed = was_plain || is_finale && cleared.matched.contains(blast.origin);
        let next = shot(blast, Timing::after(fires_at - WIND_UP, WIND_UP));
        blast.area.iter().for_each(|cell| hits.add(cell, next.reaches(cell)));
        shots.push(Shot { armed_at: is_armed.then_some(hit_at), ..next });
        earliest = fires_at + gap;
    }
    let breaks = breaks(cleared, &hits, &shots, combination);
    (shots, breaks)
}

fn breaks(
    cleared: &Cleared,
    hits: &Hits,
    shots: &[Shot],
    combination: Option<Combination>,
) -> [f32; Cell::COUNT] {
    let mut breaks = hits.0.map(Option::unwrap_or_default);
    if let Some((Combination { swap, .. }, opening)) = combination.zip(shots.first()) {
        let merges = !matches!(opening.blast.shape, BlastShape::Color(_));
        for cell in swap.cells().iter().filter(|_| merges) {
            breaks[cell.index()] = opening.fires_at();
        }
    }
    for shot in shots {
        // A prism stays for as long as it is sending arcs.
        let lingers = matches!(shot.blast.shape, BlastShape::Color(_));
        breaks[shot.blast.origin.index()] = if lingers { shot.ends_at() } else { shot.fires_at() };
    }
    // An obstacle that no blast reaches is struck with the first gem beside it.
    let damage = cleared.damage;
    let struck = damage.struck_stones | damage.mown | damage.struck_guardian;
    for obstacle in struck.iter().filter(|it| hits.0[it.index()].is_none()) {
        let beside = Cells::of(obstacle).with_neighbors() & damage.cleared;
        let first = beside.iter().filter_map(|cell| hits.0[cell.index()]).reduce(f32::min);
        breaks[obstacle.index()] = first.unwrap_or_default();
    }
    breaks
}
