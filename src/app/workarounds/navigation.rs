//! Narrows down where the arrows may take the focus.
//!
//! Bevy's `AutoDirectionalNavigator` weighs every widget whose middle lies that way. So it leaves a
//! modal dialog, goes down a row on Right, passes over the far end of a row for something nearer,
//! and lands on rows that a list has scrolled out of view. This uses the same scoring, on a choice
//! of candidates.

use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::prelude::*;

/// A widget that could take the focus.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub entity: Entity,
    pub area: Rect,
    /// The part of the window that its scrolling list shows, if it is in one.
    pub clip: Option<Rect>,
}

impl Candidate {
    pub fn is_in_view(&self) -> bool {
        self.clip.is_none_or(|clip| clip.contains(self.area.center()))
    }

    fn focusable_area(self) -> FocusableArea {
        FocusableArea { entity: self.entity, position: self.area.center(), size: self.area.size() }
    }
}

/// The best of `others` that lies wholly in `direction` from `from`.
pub(crate) fn neighbor(
    from: Candidate,
    direction: CompassOctant,
    others: impl Iterator<Item = Candidate>,
) -> Option<Entity> {
    /// In pixels. Edges that touch may overlap by a rounding.
    const SLACK: f32 = 1.5;
    // Bevy's compass has north up, and its interface has `y` down.
    let heading = Dir2::from(direction).as_vec2() * Vec2::new(1.0, -1.0);
    let is_ahead = |to: &Candidate| {
        let reach = (from.area.half_size() + to.area.half_size()).dot(heading.abs());
        (to.area.center() - from.area.center()).dot(heading) > reach - SLACK
    };
    let (same_list, outside): (Vec<_>, Vec<_>) =
        others.filter(is_ahead).partition(|to| to.clip.is_some() && to.clip == from.clip);
    let is_level = |to: &Candidate| (to.area.center().y - from.area.center().y).abs() < SLACK;
    let (same_row, elsewhere) =
        outside.into_iter().filter(Candidate::is_in_view).partition(is_level);
    let best = |candidates: Vec<Candidate>| {
        let areas = Vec::from_iter(candidates.into_iter().map(Candidate::focusable_area));
        find_best_candidate(
            &from.focusable_area(),
            direction,
            &areas,
            &AutoNavigationConfig::default(),
        )
    };
    // A list scrolls to its end before the focus leaves it.
    [same_list, same_row, elsewhere].into_iter().find_map(best)
}
