//! The traveller, who jumps for joy at a good result and at a chapter's end.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::art::{Art, Picture};
use crate::app::decoration::Decoration;
use crate::app::state::FrameSystems;
use crate::app::ui::covering;

const SECONDS_PER_JUMP: f32 = 0.9;
/// The share of that which is spent in the air.
const IN_THE_AIR: f32 = 0.56;
/// In percent of the traveller's height.
const JUMP: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dance.in_set(FrameSystems::View));
}

#[derive(Component)]
struct Dancer;

/// It fills its parent.
pub(super) fn dancer() -> impl Bundle {
    (Dancer, covering(Picture::CheeringTraveller, default()))
}

fn dance(dancer: Single<(&mut Art, &mut UiTransform), With<Dancer>>, decoration: Res<Decoration>) {
    let (art, mut transform) = dancer.into_inner();
    let jumps = decoration.clock / SECONDS_PER_JUMP;
    let flown = jumps.fract() / IN_THE_AIR;
    let has_landed = flown > 1.0 && decoration.strength > 0.0;
    let pose = if has_landed { Picture::LandingTraveller } else { Picture::CheeringTraveller };
    art.map_unchanged(|it| &mut it.picture).set_if_neq(pose);
    let height = (flown.min(1.0) * PI).sin() * decoration.strength;
    transform.set_if_neq(UiTransform {
        translation: Val2::percent(0.0, -JUMP * height),
        // It leans to each side in turn.
        rotation: Rot2::radians(0.1 * height * (jumps * PI).sin()),
        ..default()
    });
}
