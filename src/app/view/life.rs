//! The parts of a world's scenery that move: sails turn, lanterns swing, creatures swim by.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::backdrop::{self, Backdrop, BackdropSystems, Scenic};
use super::root::Shake;
use crate::app::art::{Art, Life, Motion, Picture, Scenery, Shape};
use crate::app::decoration::Decoration;
use crate::app::layout::Layout;
use crate::app::state::{FrameSystems, Screen};

pub(super) fn plugin(app: &mut App) {
    let most = Scenery::ALL.into_iter().map(|it| it.life().len()).max().unwrap_or(0);
    for index in 0..most {
        let unseen = (Art::stretchable(Picture::Shape(Shape::Glow)), Visibility::Hidden);
        app.world_mut().spawn((Living(index), Scenic, Sprite::default(), unseen));
    }
    app.add_systems(Update, live.after(BackdropSystems).in_set(FrameSystems::Paint));
}

/// Shows this one of the world's moving parts.
#[derive(Component)]
struct Living(usize);

/// How a part differs from its place at rest. `offset` is on the canvas, with `y` up.
struct Pose {
    offset: Vec2,
    angle: f32,
    opacity: f32,
}

/// `seconds` are those of the decoration's clock, and `strength` is its own.
fn pose(life: &Life, seconds: f32, strength: f32) -> Pose {
    let (size, wave) = (life.area.size(), |period: f32| (seconds / period * TAU).sin());
    let still = Pose { offset: Vec2::ZERO, angle: 0.0, opacity: 1.0 };
    match life.motion {
        Motion::Turn => Pose { angle: -0.7 * seconds, ..still },
        Motion::Swing => {
            let (angle, hook) = (0.16 * wave(2.6), Vec2::Y * size.y / 2.0);
            Pose { offset: hook - Vec2::from_angle(angle).rotate(hook), angle, ..still }
        }
        Motion::Float => {
            let offset = Vec2::new(wave(9.0), wave(4.5)) * size.y / 3.0;
            Pose { offset, angle: 0.05 * wave(4.5), ..still }
        }
        Motion::Shoot => {
            const BETWEEN_STARS: f32 = 3.4;
            const FLIGHT: f32 = 1.3;
            let flown = (seconds % BETWEEN_STARS / FLIGHT).min(1.0);
            let opacity = 4.0 * flown * (1.0 - flown) * strength;
            Pose { offset: size * (1.0 - 2.0 * flown), opacity, ..still }
        }
    }
}

fn live(
    mut parts: Query<(&Living, &mut Art, &mut Sprite, &mut Transform, &mut Visibility)>,
    backdrop: Res<Backdrop>,
    decoration: Res<Decoration>,
    layout: Res<Layout>,
    shake: Res<Shake>,
    screen: Res<State<Screen>>,
) {
    let window = layout.canvas.as_vec2();
    let [board, panel] = [layout.board, layout.panel()]
        .map(|it| Rect::from_corners(it.min * layout.unit, it.max * layout.unit));
    // The board is painted into the backdrop, so nothing can pass behind it. What the panel mostly
    // hides is not worth drawing.
    let is_covered = |area: Rect| {
        screen.shows_board() && (panel.contains(area.center()) || !board.intersect(area).is_empty())
    };
    for (&Living(index), mut art, mut sprite, mut transform, mut visibility) in &mut parts {
        let due = backdrop.world().and_then(|(scenery, view)| {
            let (life, scale) = (scenery.life().get(index)?, window / view.size());
            let area = Rect::from_center_size(
                (life.area.center() - view.min) * scale,
                life.area.size() * scale,
            );
            (!is_covered(area)).then_some((scenery, life, area, scale))
        });
        visibility.set_if_neq(due.map_or(Visibility::Hidden, |_| Visibility::Visible));
        let Some((scenery, life, area, scale)) = due else { continue };
        // It is drawn in a few sizes only, so that resizing the window piles up no images.
        let drawn_scale = ((scale.x / layout.cell as f32).log2() * 2.0).ceil() / 2.0;
        let size = life.area.size() * drawn_scale.exp2();
        art.set_if_neq(Art { picture: Picture::Life(scenery, life.name), size });

        let Pose { offset, angle, opacity } =
            pose(life, decoration.clock + 1.7 * index as f32, decoration.strength);
        let middle =
            (area.center() + shake.0 - window / 2.0) * Vec2::new(1.0, -1.0) + offset * scale;
        transform.translation = (middle / layout.scale_factor).extend(backdrop::DEPTH + 0.5);
        transform.rotation = Quat::from_rotation_z(angle);
        sprite.custom_size = Some(area.size() / layout.scale_factor);
        sprite.color.set_alpha(opacity);
    }
}
