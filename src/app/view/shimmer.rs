//! The board at rest: a sheen crosses the facets, gems twinkle, and specials pulse in a halo.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::animator::{Animator, Layer};
use super::handling::pose_resting_pieces;
use super::pieces::Pieces;
use crate::app::art::{Art, Picture, SHEEN_STEPS, Shape};
use crate::app::decoration::Decoration;
use crate::app::stages::{Board, Selection};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::tweens::Tweens;
use crate::rules::{Cell, Cells, Piece, Special};

// All are in seconds.
const BETWEEN_SHEENS: f32 = 3.6;
/// How long the sheen takes over one gem, and from one diagonal to the next.
const SHEEN: f32 = 0.5;
const SHEEN_LAG: f32 = 0.085;
const TWINKLE: f32 = 0.6;
/// Each gem twinkles this seldom, so that about two do at a time.
const BETWEEN_TWINKLES: f32 = 17.0;
const PULSE: f32 = 1.3;

/// On the shoulder that the light falls on.
const TWINKLE_PLACE: Vec2 = Vec2::new(-0.16, 0.2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, shine.in_set(FrameSystems::View).after(pose_resting_pieces));
}

/// A sprite that goes with whichever piece is in its cell.
#[derive(Component)]
struct Shine {
    cell: Cell,
    look: fn(Subject, &Decoration) -> Option<Look>,
    layer: Layer,
}

/// What is shone on.
#[derive(Clone, Copy)]
struct Subject {
    piece: Piece,
    cell: Cell,
    is_picked: bool,
}

/// In the piece's own space.
struct Look {
    picture: Picture,
    color: Color,
    place: Vec2,
    size: Vec2,
    angle: f32,
}

impl Look {
    fn white(picture: Picture, opacity: f32) -> Self {
        let color = Color::WHITE.with_alpha(opacity);
        Self { picture, color, place: Vec2::ZERO, size: Vec2::ONE, angle: 0.0 }
    }
}

fn spawn(mut animator: Animator) {
    for cell in Cells::ALL.iter() {
        let unseen = Art::stretchable(Picture::Shape(Shape::Glow));
        for shine in [
            Shine { cell, look: halo, layer: Layer::Light },
            Shine { cell, look: sheen, layer: Layer::Shine },
        ] {
            let sprite = Sprite { custom_size: Some(Vec2::ONE), ..default() };
            animator.spawn((shine, unseen, sprite, Visibility::Hidden));
        }
    }
}

/// Scatters the cells evenly from 0 to 1, with no two neighbours alike.
fn scattered(cell: Cell) -> f32 {
    (cell.index() as f32 * std::f32::consts::GOLDEN_RATIO).fract()
}

fn halo(Subject { piece, cell, is_picked }: Subject, decoration: &Decoration) -> Option<Look> {
    let pulse = decoration.pulse(PULSE, scattered(cell));
    let (shape, size, angle) = match piece {
        _ if is_picked => (Shape::Rays, Vec2::splat(2.3), decoration.clock * 1.2),
        Piece::Special(_, Special::RowBlaster) => (Shape::Glow, Vec2::new(2.0, 1.05), 0.0),
        Piece::Special(_, Special::ColumnBlaster) => (Shape::Glow, Vec2::new(2.0, 1.05), FRAC_PI_2),
        Piece::Special(_, Special::Bomb) => {
            (Shape::Burst, Vec2::splat(1.4), decoration.clock * 0.5)
        }
        Piece::Prism => (Shape::Rays, Vec2::splat(1.8), -decoration.clock * 0.7),
        Piece::Gem(_) | Piece::Stone { .. } | Piece::Key => return None,
    };
    let rainbow = || Color::hsl(decoration.clock * 70.0 % 360.0, 1.0, 0.8);
    let color = piece.color().map_or_else(rainbow, |it| it.light()).with_alpha(0.4 + 0.55 * pulse);
    let size = size * (0.88 + 0.12 * pulse);
    Some(Look { picture: Picture::Shape(shape), color, place: Vec2::ZERO, size, angle })
}

fn sheen(Subject { piece, cell, is_picked }: Subject, decoration: &Decoration) -> Option<Look> {
    let Decoration { clock, strength, .. } = *decoration;
    let lag = SHEEN_LAG * f32::from(cell.column() + cell.row());
    let passing = ((clock - 1.0).rem_euclid(BETWEEN_SHEENS) - lag) / SHEEN;
    let crossed = if is_picked { (clock / PULSE * 2.0).fract() } else { passing };
    let pulse = decoration.pulse(PULSE, scattered(cell));
    // A blaster's light is drawn out along the way that it fires.
    let aiming = |angle| Look {
        size: Vec2::new(1.0 + 0.45 * pulse, 0.3 + 0.2 * pulse),
        angle,
        ..Look::white(Picture::Shape(Shape::Flare), 0.8 * strength)
    };
    let twinkled = (clock + BETWEEN_TWINKLES * scattered(cell)) % BETWEEN_TWINKLES / TWINKLE;
    match piece {
        _ if strength == 0.0 => None,
        Piece::Stone { .. } => None,
        Piece::Special(_, Special::RowBlaster) => Some(aiming(0.0)),
        Piece::Special(_, Special::ColumnBlaster) => Some(aiming(FRAC_PI_2)),
        _ if (0.0..1.0).contains(&crossed) => {
            let step = (crossed * f32::from(SHEEN_STEPS)) as u8;
            Some(Look::white(Picture::Sheen { piece, step }, 0.9 * strength))
        }
        Piece::Special(..) | Piece::Prism => {
            Some(Look::white(Picture::Glare(piece), 0.2 * pulse * strength))
        }
        _ => (twinkled < 1.0).then(|| Look {
            place: TWINKLE_PLACE,
            size: Vec2::splat(0.85 * (twinkled * PI).sin() * strength),
            angle: twinkled,
            ..Look::white(Picture::Shape(Shape::Flare), 1.0)
        }),
    }
}

fn shine(
    mut shines: Query<(&Shine, &mut Art, &mut Sprite, &mut Transform, &mut Visibility)>,
    shown: Query<(&Art, &Transform, &Sprite, Has<Tweens>), Without<Shine>>,
    pieces: Res<Pieces>,
    selection: Res<Selection>,
    decoration: Res<Decoration>,
    settings: Res<CurrentSettings>,
    _: If<Res<Board>>,
) {
    for (shine, mut art, mut sprite, mut transform, mut visibility) in &mut shines {
        let due = pieces.get(shine.cell).and_then(|entity| {
            let (art, placed, sprite, is_moving) = shown.get(entity).ok()?;
            // A halo falls with its gem. Light on top would lie across a shackle, or past the edge
            // that crops a new gem.
            let is_clear = !is_moving && matches!(art.picture, Picture::Piece(_));
            let is_lit = shine.layer == Layer::Light || is_clear;
            let is_picked = selection.cell() == Some(shine.cell);
            let subject = Subject { piece: art.picture.piece()?, cell: shine.cell, is_picked };
            let look = (shine.look)(subject, &decoration)?;
            (is_lit && !settings.high_contrast).then_some((look, placed, sprite.color.alpha()))
        });
        visibility.set_if_neq(if due.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some((look, piece, opacity)) = due else { continue };
        art.set_if_neq(Art::stretchable(look.picture));
        sprite.color = look.color.with_alpha(look.color.alpha() * opacity);
        *transform = Transform {
            translation: shine.layer.at(piece.translation.xy() + look.place),
            rotation: Quat::from_rotation_z(look.angle) * piece.rotation,
            scale: look.size.extend(1.0) * piece.scale,
        };
    }
}
