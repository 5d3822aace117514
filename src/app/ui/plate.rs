//! A panel in the frame of the present world, like the board's own, with an ornament on each
//! corner.

use bevy::prelude::*;

use super::picture::{Ornamental, covering, picture};
use crate::app::art::{Art, Picture, Scenery};
use crate::app::session::CurrentScenery;
use crate::app::state::FrameSystems;

/// An ornament's side, and how far it stands out past the plate.
const ORNAMENT: f32 = 76.0;
const OVERHANG: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_frame, follow_scenery).chain().in_set(FrameSystems::View));
}

/// Its band takes the outermost 9 units of its node.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Plate;

#[derive(Component)]
struct PlatePart;

fn add_frame(mut commands: Commands, plates: Query<Entity, Added<Plate>>) {
    for plate in &plates {
        let frame = Picture::Plate { scenery: Scenery::default(), size: UVec2::ZERO };
        commands.spawn((PlatePart, covering(frame, default()), ChildOf(plate))).insert(ZIndex(-2));
        for [is_right, is_low] in [[false, false], [true, false], [false, true], [true, true]] {
            let ends =
                |is_far| if is_far { (auto(), px(-OVERHANG)) } else { (px(-OVERHANG), auto()) };
            let ((left, right), (top, bottom)) = (ends(is_right), ends(is_low));
            let node = Node {
                position_type: PositionType::Absolute,
                left,
                right,
                top,
                bottom,
                ..default()
            };
            let mirrored = Vec2::select(BVec2::new(is_right, is_low), Vec2::NEG_ONE, Vec2::ONE);
            commands.spawn((
                (PlatePart, Ornamental, picture(Picture::Ornament(default()), ORNAMENT)),
                (node, UiTransform::from_scale(mirrored), ZIndex(-1), ChildOf(plate)),
            ));
        }
    }
}

fn follow_scenery(mut parts: Query<&mut Art, With<PlatePart>>, scenery: Res<CurrentScenery>) {
    for mut art in &mut parts {
        let picture = match art.picture {
            Picture::Plate { .. } => {
                Picture::Plate { scenery: scenery.0, size: art.size.round().as_uvec2() }
            }
            _ => Picture::Ornament(scenery.0),
        };
        art.set_if_neq(Art { picture, ..*art });
    }
}
