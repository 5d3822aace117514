//! The coach's marks on the board, and the gems that nobody knows yet.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::animator::{Animator, Layer, fade};
use super::markers::spawn_arrow;
use crate::app::art::{Art, Picture, Shape, palette};
use crate::app::layout::center;
use crate::app::session::{Annotation, Annotations};
use crate::app::stages::{Board, BoardReplaced, Refilled};
use crate::app::state::FrameSystems;
use crate::app::tweens::{PlayTween, Timing};
use crate::coach::Stamp;
use crate::rules::{Cell, Cells, Supply};

/// The opacities of the shade over what no marked move touches, and of the light under the rest.
const SHADE: f32 = 0.52;
const LIGHT: f32 = 0.52;
const FAINT_LIGHT: f32 = 0.22;
/// In cells.
const BADGE: f32 = 0.56;
const ARRIVING: Timing = Timing::after(0.12, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        annotate.in_set(FrameSystems::View).run_if(resource_changed::<Annotations>),
    )
    .add_observer(show_unknown)
    .add_observer(
        |_: On<BoardReplaced>, mut commands: Commands, all: Query<Entity, With<UnknownAt>>| {
            all.iter().for_each(|gem| commands.entity(gem).despawn());
        },
    );
}

#[derive(Component)]
struct Mark;

#[derive(Component)]
struct UnknownAt(Cell);

fn annotate(
    mut animator: Animator,
    annotations: Res<Annotations>,
    board: Option<Res<Board>>,
    marks: Query<Entity, With<Mark>>,
) {
    marks.iter().for_each(|mark| animator.commands.entity(mark).despawn());
    let Some(board) = board.filter(|_| !annotations.0.is_empty()) else { return };
    let mut lay = |cells: Cells, shape, tint, layer: Layer| {
        for cell in cells.iter() {
            animator
                .sprite(Art::new(Picture::Shape(shape), 1.0), tint, layer.transform(center(cell)))
                .insert(Mark);
        }
    };
    // Where two moves clear the same gem, it shows the later one, which is the better.
    let (mut lit, mut framed) = (Cells::NONE, Cells::NONE);
    for (light, &Annotation { swap, stamp, cleared, .. }) in
        [LIGHT, FAINT_LIGHT].into_iter().zip(annotations.0.iter().rev())
    {
        let color = stamp.map_or(palette::GOLD, Stamp::color);
        lay(cleared - lit, Shape::Tile, color.with_alpha(light), Layer::Light);
        lay(swap.cells() - framed, Shape::Selection, color, Layer::Marker);
        (lit, framed) = (lit | cleared, framed | swap.cells());
    }
    // Two chains at once would light half the board.
    if let Some(&Annotation { stamp, chained, .. }) = annotations.0.last() {
        let color = stamp.map_or(palette::GOLD, Stamp::color);
        lay(chained - lit, Shape::Tile, color.with_alpha(FAINT_LIGHT), Layer::Light);
        lit |= chained;
    }
    // Frost would wash the light out.
    let shade = palette::SHADE.with_alpha(SHADE);
    lay((lit | framed) & board.grid().frost, Shape::Tile, shade, Layer::Dimming);
    if !lit.is_empty() {
        lay(!(lit | framed | board.grid().holes), Shape::Tile, shade, Layer::Shine);
    }

    for (corner, &Annotation { swap, stamp, .. }) in
        [Vec2::ONE, Vec2::NEG_ONE].into_iter().zip(&annotations.0)
    {
        spawn_arrow(&mut animator, swap).insert(Mark);
        if let Some(stamp) = stamp {
            // At opposite corners of their moves, so that two never meet.
            let area = Rect::from_corners(center(swap.from()), center(swap.to())).inflate(0.42);
            let place = area.center() + corner * area.half_size();
            animator
                .sprite(
                    Art::new(Picture::of_stamp(stamp), BADGE),
                    Color::WHITE,
                    Layer::Points.transform(place),
                )
                .insert(Mark);
        }
    }
}

/// Where a move is played out only as far as is certain, these take the place of the new gems.
fn show_unknown(
    _: On<Refilled>,
    mut animator: Animator,
    board: Res<Board>,
    shown: Query<&UnknownAt>,
) {
    if board.supply() != Supply::Unknown {
        return;
    }
    let taken: Cells = shown.iter().map(|it| it.0).collect();
    for cell in (board.grid().empty() - taken).iter() {
        let (end, drop) = (Layer::Marker.at(center(cell)), Vec3::Y * 0.4 * animator.flourish());
        animator
            .sprite(Art::new(Picture::Unknown, 1.0), Color::NONE, Transform::from_translation(end))
            .insert(UnknownAt(cell))
            .play(ARRIVING.tween(EaseFunction::QuadraticOut, fade(Color::WHITE, 0.0, 1.0)))
            .play(
                ARRIVING.tween(
                    EaseFunction::BounceOut,
                    TransformPositionLens { start: end + drop, end },
                ),
            );
    }
}
