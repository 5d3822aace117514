//! What drifts through the scenery: mist, and each world's own fireflies, snow, embers or bubbles.

use bevy::prelude::*;
use rand::random_range;

use crate::app::art::palette::rgb;
use crate::app::art::{Art, Picture, Scenery, Shape};
use crate::app::decoration::Decoration;
use crate::app::layout::Layout;
use crate::app::session::CurrentScenery;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};

const MOTES: usize = 34;
/// Where each wisp of mist starts, in shares of the window from its bottom left.
const WISPS: [Vec2; 2] = [Vec2::new(0.25, 0.8), Vec2::new(0.75, 0.62)];
const DEPTH: f32 = -50.0;

pub(super) fn plugin(app: &mut App) {
    let anywhere = |_| Vec2::new(random_range(0.0..1.0), random_range(0.0..1.0));
    let motes = (0..MOTES).map(anywhere).map(|start| (start, false));
    for (start, is_mist) in motes.chain(WISPS.map(|start| (start, true))) {
        let drifter = Drifter { start, is_mist, nearness: random_range(0.55..1.0) };
        app.world_mut().spawn((
            drifter,
            Art::stretchable(Picture::Shape(Shape::Glow)),
            Sprite::default(),
        ));
    }
    app.add_systems(Update, drift.in_set(FrameSystems::View));
}

#[derive(Component)]
struct Drifter {
    /// In shares of the window.
    start: Vec2,
    /// A nearer one is larger and quicker.
    nearness: f32,
    is_mist: bool,
}

/// How one kind of thing drifts. Lengths are in cells.
struct Kind {
    shape: Shape,
    tint: Color,
    size: Vec2,
    /// Each second.
    velocity: Vec2,
    sway: f32,
    /// How much of its light comes and goes.
    twinkle: f32,
}

impl Kind {
    const MIST: Self = Self {
        shape: Shape::Mist,
        tint: Color::srgba(0.7, 0.68, 1.0, 0.11),
        size: Vec2::new(5.5, 1.1),
        velocity: Vec2::new(0.22, 0.0),
        sway: 0.0,
        twinkle: 0.0,
    };

    fn of(scenery: Scenery) -> Self {
        let (shape, tint, side, [across, up], sway, twinkle) = match scenery {
            Scenery::Dusk => (Shape::Spark, 0xffe3b0, 0.24, [0.05, 0.14], 0.12, 0.9),
            Scenery::Meadow => (Shape::Glow, 0xe4ff6b, 0.3, [0.12, 0.07], 0.45, 0.9),
            Scenery::Glacier => (Shape::Snowflake, 0xe8f6ff, 0.2, [-0.18, -0.5], 0.2, 0.3),
            Scenery::Canyon => (Shape::Glow, 0xffa23d, 0.2, [0.2, 0.55], 0.22, 0.7),
            Scenery::Depths => (Shape::Bubble, 0x9fe6f2, 0.26, [0.0, 0.45], 0.12, 0.3),
            Scenery::Citadel => (Shape::Flare, 0xf0e4ff, 0.45, [-0.1, -0.05], 0.05, 1.0),
            Scenery::Grove => (Shape::Leaf, 0x9fe08a, 0.26, [-0.14, -0.3], 0.4, 0.3),
            Scenery::Harbor => (Shape::Spark, 0xffb070, 0.26, [0.06, -0.22], 0.1, 1.0),
            Scenery::Engine => (Shape::Glow, 0xffd2a0, 0.22, [0.08, 0.25], 0.15, 0.7),
        };
        let (size, velocity) = (Vec2::splat(side), Vec2::new(across, up));
        Self { shape, tint: rgb(tint), size, velocity, sway, twinkle }
    }
}

fn drift(
    mut drifters: Query<(&Drifter, &mut Art, &mut Sprite, &mut Transform, &mut Visibility)>,
    decoration: Res<Decoration>,
    scenery: Res<CurrentScenery>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
    screen: Res<State<Screen>>,
) {
    let cell = layout.cell as f32 / layout.scale_factor;
    let window = layout.canvas.as_vec2() / layout.cell as f32;
    // In cells from the window's middle, with `y` up, as the drifters are.
    let in_cells =
        |point| (point * layout.unit / layout.cell as f32 - window / 2.0) * Vec2::new(1.0, -1.0);
    let covers = [layout.board, layout.panel()]
        .map(|it| Rect::from_corners(in_cells(it.min), in_cells(it.max)));
    let covers = screen.shows_board().then_some(covers);
    for (drifter, mut art, mut sprite, mut transform, mut visibility) in &mut drifters {
        let kind = if drifter.is_mist { Kind::MIST } else { Kind::of(scenery.0) };
        let beat =
            |seconds: f32| decoration.pulse(seconds / drifter.nearness, drifter.start.x * 7.0);
        // It leaves the window altogether before it comes round again.
        let round = window + kind.size + 2.0 * kind.sway;
        let travelled = drifter.start * round + kind.velocity * drifter.nearness * decoration.clock;
        let swayed = (Vec2::new(beat(3.7), beat(2.9)) * 2.0 - 1.0) * kind.sway;
        let place = travelled.rem_euclid(round) - round / 2.0 + swayed;
        let whole = Rect::from_center_size(place, kind.size * drifter.nearness);
        let seen = covers.into_iter().flatten().fold(whole, beside);
        let is_seen = !seen.is_empty() && !settings.is_calm();
        visibility.set_if_neq(if is_seen { Visibility::Visible } else { Visibility::Hidden });
        art.set_if_neq(Art::stretchable(Picture::Shape(kind.shape)));

        let pixels = (art.size * layout.cell as f32).round();
        let across = |x: f32| (x - whole.min.x) / whole.width() * pixels.x;
        sprite.rect = Some(Rect::new(across(seen.min.x), 0.0, across(seen.max.x), pixels.y));
        sprite.custom_size = Some(seen.size() * cell);
        sprite.color = kind.tint.with_alpha(kind.tint.alpha() * (1.0 - kind.twinkle * beat(1.9)));
        transform.translation = (seen.center() * cell).extend(DEPTH + f32::from(drifter.is_mist));
    }
}

/// The part of `drifter` that is not behind `cover`, on the side that its middle is on.
fn beside(drifter: Rect, cover: Rect) -> Rect {
    match () {
        () if !(cover.min.y..cover.max.y).contains(&drifter.center().y) => drifter,
        () if drifter.center().x < cover.center().x => {
            Rect { max: drifter.max.with_x(drifter.max.x.min(cover.min.x)), ..drifter }
        }
        () => Rect { min: drifter.min.with_x(drifter.min.x.max(cover.max.x)), ..drifter },
    }
}
