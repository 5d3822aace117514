//! An Ascent's charms on the panel. Each lights up as it acts, and stays lit until the next move.

use bevy::prelude::*;

use super::charm_acts::CharmActs;
use super::readouts::Readout;
use crate::app::art::{Picture, palette};
use crate::app::layout::Layout;
use crate::app::particles::sparks;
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
const LIT_GROUND: Color = palette::rgb(0xb9791c);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill, light).chain().in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

/// It holds the charms that it shows, once it has been filled.
#[derive(Component)]
struct Rack(Option<Vec<Charm>>);

#[derive(Component)]
struct Slot(Charm);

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
                ((layout.status.width() - 22.0) / 4.0 - GAP).min(28.0)
            }
            () => 38.0,
        };
        Node {
            border_radius: BorderRadius::all(px(8)),
            ..column().width(side.floor()).height(side.floor())
        }
    })
}

fn fill(mut flourishes: Flourishes, rack: Single<(Entity, &mut Rack)>, board: Res<Board>) {
    let (rack, mut shown) = rack.into_inner();
    let Some(picks) = board.run().map(|run| run.picks()) else { return };
    if shown.0.as_deref() == Some(picks) {
        return;
    }
    shown.0 = Some(picks.into());
    flourishes.commands.entity(rack).despawn_children();
    for index in 0..Floor::COUNT - 1 {
        let empty = BackgroundColor(palette::SHADE.with_alpha(0.55));
        let mut slot = flourishes.commands.spawn((slot(), empty, ChildOf(rack)));
        let Some(&charm) = picks.get(index) else { continue };
        slot.insert((Slot(charm), charm_token(charm)))
            .with_child(covering(Picture::Charm(charm), default()));
        if charm == Charm::Pendulum {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(0),
                bottom: px(0),
                ..default()
            };
            let wait = Readout::PendulumWait.line(TextStyle::TINY.at_most(12.0));
            slot.with_child((
                block(palette::SHADE, 6.0, corner.padding(2.0, 0.0)),
                children![wait],
            ));
        }
    }
}

fn light(
    mut flourishes: Flourishes,
    mut slots: Query<(Entity, &Slot, &Children, &mut BackgroundColor)>,
    mut pictures: Query<&mut ImageNode>,
    acts: Res<CharmActs>,
    board: Res<Board>,
) {
    for (entity, &Slot(charm), parts, mut ground) in &mut slots {
        let is_lit = acts.all.iter().any(|act| act.charm == charm);
        let tint = match () {
            () if is_lit => Color::WHITE,
            () if board.run().is_some_and(|run| run.is_spent(charm)) => SPENT,
            () => UNLIT,
        };
        ground.set_if_neq(BackgroundColor(if is_lit {
            LIT_GROUND
        } else {
            palette::SHADE.with_alpha(0.55)
        }));
        if let Some(Ok(picture)) = parts.first().map(|&it| pictures.get_mut(it)) {
            picture.map_unchanged(|it| &mut it.color).set_if_neq(tint);
        }
        if let Some(&picture) = parts.first().filter(|_| acts.is_changed() && acts.fresh.has(charm))
        {
            flourishes.enter(picture, 1.8, EaseFunction::QuadraticOut, Timing::now(0.35));
            flourishes
                .scatter(entity, sparks(Vec2::ZERO, palette::GOLD, 4, 0.6, Timing::now(0.45)));
        }
    }
}
