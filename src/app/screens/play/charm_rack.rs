//! An Ascent's charms on the panel. Each lights up as it acts, and stays lit until the next move.

use bevy::prelude::*;

use super::charm_acts::{Act, CharmActs};
use super::readouts::Readout;
use crate::app::art::{Picture, Shape, palette};
use crate::app::layout::Layout;
use crate::app::particles::{impact, sparks};
use crate::app::screens::charms::charm_token;
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::tweens::Timing;
use crate::app::ui::{Flourishes, NodeExt, Responsive, TextStyle, block, column, covering, row};
use crate::rules::{Charm, Floor};

const GAP: f32 = 2.0;
/// The tints of a charm that is waiting, and of one that can do no more.
const UNLIT: Color = Color::srgb(0.78, 0.76, 0.86);
const SPENT: Color = Color::srgb(0.3, 0.29, 0.38);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(flash).add_systems(
        Update,
        (fill, light).chain().in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

/// It holds the charms that it shows, once it has been filled.
#[derive(Component)]
struct Rack(Option<Vec<Charm>>);

#[derive(Component)]
struct Slot {
    charm: Charm,
    picture: Entity,
    glow: Entity,
}

pub(super) fn charm_rack() -> impl Bundle {
    let wrapping = Node { flex_wrap: FlexWrap::Wrap, ..row().gap(GAP) };
    (Rack(None), wrapping)
}

/// There is a slot for every charm of a whole run, so the empty ones show how far there is to go.
fn slot() -> impl Bundle {
    Responsive::new(|layout: &Layout| {
        let side = match () {
            () if layout.portrait => 31.0,
            () if layout.has_narrow_panel() => {
                ((layout.status.width() - 22.0) / 4.0 - GAP).min(27.0)
            }
            () => 38.0,
        };
        Node {
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(8)),
            ..column().width(side.floor()).height(side.floor())
        }
    })
}

fn fill(
    mut flourishes: Flourishes,
    rack: Single<(Entity, &mut Rack)>,
    board: Res<Board>,
    acts: Res<CharmActs>,
) {
    let (rack, mut shown) = rack.into_inner();
    let Some(picks) = board.run().map(|run| run.picks()) else { return };
    if shown.0.as_deref() == Some(picks) {
        return;
    }
    shown.0 = Some(picks.into());
    flourishes.commands.entity(rack).despawn_children();
    for index in 0..Floor::COUNT - 1 {
        let commands = &mut flourishes.commands;
        let socket =
            (BackgroundColor(palette::SHADE.with_alpha(0.7)), BorderColor::all(palette::TRACK));
        let slot = commands.spawn((slot(), socket, ChildOf(rack))).id();
        let Some(&charm) = picks.get(index) else { continue };
        let [glow, picture] = [Picture::Shape(Shape::Glow), Picture::Charm(charm)]
            .map(|it| commands.spawn((covering(it, default()), ChildOf(slot))).id());
        commands.entity(glow).insert(UiTransform::from_scale(Vec2::splat(1.7)));
        commands.entity(slot).insert((Slot { charm, picture, glow }, charm_token(charm)));
        if charm == Charm::Pendulum {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(0),
                bottom: px(0),
                ..default()
            };
            let wait = Readout::PendulumWait.line(TextStyle::TINY.at_most(12.0));
            commands.spawn((
                block(palette::SHADE, 6.0, corner.padding(2.0, 0.0)),
                children![wait],
                ChildOf(slot),
            ));
        }
        if acts.newcomer == Some(charm) {
            commands.entity(slot).insert(ZIndex(1));
            flourishes.enter(picture, 4.0, EaseFunction::BounceOut, Timing::after(0.15, 0.7));
            flourishes.scatter(slot, impact(0.4));
        }
    }
}

fn light(
    mut slots: Query<(&Slot, &mut BorderColor)>,
    mut images: Query<&mut ImageNode>,
    acts: Res<CharmActs>,
    board: Res<Board>,
) {
    for (&Slot { charm, picture, glow }, mut edge) in &mut slots {
        let is_lit = acts.all.iter().any(|act| act.charm == charm);
        let tint = match () {
            () if is_lit => Color::WHITE,
            () if board.run().is_some_and(|run| run.is_spent(charm)) => SPENT,
            () => UNLIT,
        };
        edge.set_if_neq(BorderColor::all(if is_lit { palette::GOLD } else { palette::TRACK }));
        for (part, color) in
            [(picture, tint), (glow, if is_lit { palette::SUNLIGHT } else { Color::NONE })]
        {
            if let Ok(image) = images.get_mut(part) {
                image.map_unchanged(|it| &mut it.color).set_if_neq(color);
            }
        }
    }
}

fn flash(act: On<Act>, mut flourishes: Flourishes, slots: Query<(Entity, &Slot)>) {
    if let Some((entity, slot)) = slots.iter().find(|(_, slot)| slot.charm == act.charm) {
        flourishes.enter(slot.picture, 1.7, EaseFunction::QuadraticOut, Timing::now(0.25));
        flourishes.scatter(entity, sparks(Vec2::ZERO, palette::GOLD, 2, 0.7, Timing::now(0.3)));
    }
}
