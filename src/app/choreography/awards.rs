//! Shares a step's points out among its matches and blasts, so that each can show its own.

use bevy::prelude::*;

use super::Step;
use crate::app::layout::center;
use crate::rules::{Cells, Color};

/// A blast is seen for this many seconds before its points stand over it.
const AFTER_FLASH: f32 = 0.14;

/// Points that appear on the board. A step's awards add up to what it scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Award {
    pub points: u64,
    pub color: Option<Color>,
    pub place: Vec2,
    pub at: f32,
}

pub(super) fn share_out(step: &Step) -> Vec<Award> {
    let (game, mut left) = (&step.before, step.damage.cleared);
    let mut take = |cells: Cells| {
        let taken = cells & left;
        left -= taken;
        game.points_for(taken.len())
    };
    let (mut awards, runs) = (Vec::new(), Vec::from_iter(game.matches()));
    if let (Some(_), [opening]) = (step.combination, &step.shots[..]) {
        // A lone combination's points wait until they can be seen past its blast.
        let at = opening.ends_at().min(opening.fires_at() + 2.0 * AFTER_FLASH);
        awards.push(Award { points: take(Cells::ALL), color: None, place: opening.source(), at });
    }
    for &run in runs.iter().filter(|_| game.finale_bonus().is_none()) {
        // A special that is hit in a run shows that run's points with its own.
        if !step.shots.iter().any(|shot| run.contains(shot.blast.origin)) {
            let color = run.first().and_then(|cell| step.color(cell));
            awards.push(Award { points: take(run), color, place: middle(run), at: 0.0 });
        }
    }
    let bonus = game.finale_bonus().unwrap_or(0);
    let spare_moves = step.shots.iter().filter(|shot| shot.armed_at.is_some()).count() as u64;
    for shot in &step.shots {
        let run = runs.iter().copied().find(|run| run.contains(shot.blast.origin));
        let points = take(shot.blast.area | Cells::of(shot.blast.origin) | run.unwrap_or_default());
        let points = points + if shot.armed_at.is_some() { bonus / spare_moves } else { 0 };
        awards.push(Award {
            points,
            color: shot.color,
            place: shot.source(),
            at: step.breaks_at(shot.blast.origin) + AFTER_FLASH,
        });
    }
    awards.retain(|award| award.points > 0);

    // Stones that broke beside a run, delivered keys, and spare moves that found no gem to arm.
    let points = game.points_for(left.len()) + bonus.checked_rem(spare_moves).unwrap_or(bonus);
    match awards.first_mut() {
        Some(first) => first.points += points,
        None if points > 0 => {
            awards.push(Award { points, color: None, place: middle(left), at: 0.0 })
        }
        None => {}
    }
    scale_to(&mut awards, step.points);
    awards
}

/// An Ascent's charms and bonuses change a step's points as a whole. Each award keeps its share.
fn scale_to(awards: &mut Vec<Award>, points: u64) {
    let (mut plain, mut left) = (awards.iter().map(|it| it.points).sum::<u64>(), points);
    for award in awards.iter_mut() {
        let share = u128::from(left) * u128::from(award.points) / u128::from(plain.max(1));
        plain -= std::mem::replace(&mut award.points, share as u64);
        left -= award.points;
    }
    awards.retain(|award| award.points > 0);
}

fn middle(cells: Cells) -> Vec2 {
    cells.iter().map(center).sum::<Vec2>() / cells.len().max(1) as f32
}
