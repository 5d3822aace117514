//! An Ascent's floors as a path up a ridge, with its twists and how far the run has come.

use bevy::prelude::*;

use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::text::Phrase;
use crate::app::ui::{Bobs, NodeExt, TextStyle, block, column, line, picture, sized_picture};
use crate::rules::{Floor, Run};

/// The ridge's canvas, and the places of the first floor and the last on it.
const CANVAS: Vec2 = Vec2::new(1200.0, 200.0);
const FOOT: Vec2 = Vec2::new(50.0, 160.0);
const PEAK: Vec2 = Vec2::new(1150.0, 50.0);
/// On the canvas, like the traveller.
const STEP: f32 = 24.0;
const TWIST: f32 = 66.0;
const TRAVELLER: f32 = 96.0;

/// The traveller stands on the last of the `cleared` floors, or at the foot.
pub(super) fn route(run: &Run, cleared: u8, width: f32) -> impl Bundle + use<> {
    let (run, scale) = (run.clone(), width / CANVAS.x);
    let place = |number: u8| FOOT.lerp(PEAK, f32::from(number - 1) / (Floor::COUNT - 1) as f32);
    let at = move |middle: Vec2, side: f32| {
        column().at(Rect::from_center_size(middle * scale, Vec2::splat(side * scale)))
    };
    let draw = move |ridge: &mut ChildSpawner| {
        ridge.spawn(sized_picture(Art { picture: Picture::Ridge, size: CANVAS * scale }));
        for floor in Floor::all() {
            let (middle, is_cleared) = (place(floor.number()), floor.number() <= cleared);
            let is_next = floor.number() == cleared + 1;
            let twist = run.twist_on(floor);
            let (fill, edge) = match () {
                () if twist.is_some() && is_cleared => (palette::PLAQUE, palette::GOLD),
                () if is_cleared => (palette::GOLD, palette::SHADE),
                () if is_next => (palette::PLAQUE, palette::CURSOR),
                () => (palette::PLAQUE, palette::MUTED),
            };
            let side = if twist.is_some() { TWIST } else { STEP };
            let node = Node { border: UiRect::all(px(1.5)), ..at(middle, side) };
            let mut step = ridge.spawn((block(fill, side, node), BorderColor::all(edge)));
            if let Some(twist) = twist {
                let shown = if is_cleared {
                    Picture::Icon(Icon::Check)
                } else {
                    Picture::of_goal(twist.goal())
                };
                step.with_child(picture(shown, 0.72 * side * scale));
                let number = line(Phrase::number(floor.number()), TextStyle::TINY.at_most(11.0));
                let under = at(middle + Vec2::Y * side * 0.68, side);
                let pill = block(palette::SHADE, 7.0, Node::default().padding(4.0, 0.0));
                ridge.spawn((under, children![(pill, children![number])]));
            }
        }
        let feet = if cleared == 0 { FOOT.with_x(STEP / 2.0) } else { place(cleared) };
        let traveller = (picture(Picture::Traveller, TRAVELLER * scale), Bobs(2.0));
        ridge.spawn((at(feet - Vec2::Y * TRAVELLER * 0.5, TRAVELLER), children![traveller]));
    };
    (column().width(width).height(CANVAS.y * scale), Children::spawn(SpawnWith(draw)))
}
