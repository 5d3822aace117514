//! A level's goals on the panel. Each answers what lands on it, and is ticked off when it is met.

use bevy::prelude::*;

use super::counts::{Counts, count_up};
use super::readouts::Readout;
use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::layout::Layout;
use crate::app::particles::sparks;
use crate::app::screens::goals::GoalFit;
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{Flourishes, NodeExt, Responsive, TextStyle, column, picture, row, unseen};
use crate::rules::{Game, Goal, Weapon};

/// A share of the goal's picture.
const TICK: f32 = 0.62;
/// Plucks that come closer than this climb the scale.
const RUN_OF_PLUCKS_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_twist, mark_goals)
            .chain()
            .after(count_up)
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Play)),
    );
}

/// What a goal's gems fly to.
#[derive(Component)]
#[require(ShownLeft)]
pub(super) struct GoalPicture(pub Goal);

#[derive(Component, Default)]
struct ShownLeft(Option<u64>);

/// Shown once the goal is met.
#[derive(Component)]
struct GoalTick(Goal);

/// Holds the plaque for an Ascent's twist, on a floor that has one.
#[derive(Component)]
#[require(Node)]
pub(super) struct TwistPlaque(pub Option<Goal>);

fn follow_twist(
    mut commands: Commands,
    place: Single<(Entity, &mut TwistPlaque)>,
    board: Res<Board>,
) {
    let (entity, mut shown) = place.into_inner();
    let due = board.goals().find(|goal| !matches!(goal, Goal::Score(_)));
    if std::mem::replace(&mut shown.0, due) != due {
        commands.entity(entity).despawn_children();
        if let Some(goal) = due {
            // The charms leave no room for a figure under the picture.
            let flat = Node {
                border_radius: BorderRadius::all(px(12)),
                ..row().gap(2.0).padding(4.0, 0.0)
            };
            let flat = Responsive::by_orientation(
                flat.clone(),
                Node { flex_direction: FlexDirection::Column, ..flat.gap(0.0) },
            );
            commands
                .spawn((plaque_for(goal, GoalFit::Pairs, board.weapon()), ChildOf(entity)))
                .insert(flat);
        }
    }
}

pub(super) fn goal_plaques(game: &Game) -> impl Bundle + use<> {
    let fit = GoalFit::of(game);
    let goals = Vec::from_iter(game.goals().map(|goal| plaque_for(goal, fit, game.weapon())));
    let wrapping = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row().gap(4.0) };
    (wrapping, Children::spawn(SpawnIter(goals.into_iter())))
}

fn plaque_for(goal: Goal, fit: GoalFit, weapon: Weapon) -> impl Bundle {
    // It is light, so that a dark picture is seen too.
    let place = Responsive::new(move |layout| {
        let beside = Node { align_self: AlignSelf::Auto, ..row().gap(3.0) };
        let above = |min_width| Node { min_width, ..column().gap(0.0) };
        let node = match (fit, layout.portrait) {
            (GoalFit::Packed, _) => return beside,
            (GoalFit::Large, true) => beside,
            // Enlarged, the panel has to leave the moves and the score in view.
            (GoalFit::Large, false) if layout.is_enlarged() && !layout.has_narrow_panel() => beside,
            // A puzzle's panel has its stars to fit in.
            (GoalFit::Large, false) if goal == Goal::Pieces => beside,
            (GoalFit::Pairs, true) => above(px(58)),
            (GoalFit::Pairs, false) if !layout.has_narrow_panel() => {
                Node { min_width: percent(46), ..beside }
            }
            (_, false) => above(percent(46)),
        };
        Node { border_radius: BorderRadius::all(px(12)), ..node.padding(4.0, 2.0) }
    });
    let figures = |size| TextStyle { size, ..TextStyle::HUGE };
    let (side, narrow_side, landscape, portrait) = match fit {
        GoalFit::Large => (60.0, 46.0, figures(36.0), figures(40.0)),
        GoalFit::Pairs => (42.0, 40.0, figures(30.0), figures(26.0)),
        GoalFit::Packed => (16.0, 16.0, TextStyle::CAPTION, TextStyle::CAPTION),
    };
    let sized = |shown, share: f32| {
        let art = move |layout: &Layout| {
            Art::new(shown, share * if layout.has_narrow_panel() { narrow_side } else { side })
        };
        (picture(shown, side * share), Responsive::new(art))
    };
    // The tick takes the figure's place, so that it lies on no gem.
    let tick = (GoalTick(goal), sized(Picture::Icon(Icon::Check), TICK));
    let figure = Readout::Goal(goal).line_by_orientation(landscape, portrait);
    let over = Node { position_type: PositionType::Absolute, ..default() };
    (
        (place, BackgroundColor(palette::PLAQUE)),
        children![
            unseen(Phrase::goal(goal)),
            (GoalPicture(goal), sized(Picture::of_level_goal(goal, weapon), 1.0)),
            (Node { min_width: px(side * TICK), ..column() }, children![figure, (tick, over)]),
        ],
    )
}

fn mark_goals(
    mut flourishes: Flourishes,
    mut pictures: Query<(Entity, &GoalPicture, &mut ShownLeft)>,
    mut ticks: Query<(&GoalTick, &mut Visibility)>,
    counts: Counts,
    time: Res<Time<Real>>,
    mut plucks: Local<Plucks>,
) {
    for (entity, &GoalPicture(goal), mut shown) in &mut pictures {
        let left = counts.left_of(goal);
        if shown.0.replace(left).is_none_or(|before| before <= left) {
            continue;
        }
        if left == 0 {
            flourishes.pop(entity, 1.6);
            flourishes
                .scatter(entity, sparks(Vec2::ZERO, palette::GOLD, 12, 1.1, Timing::now(0.6)));
            flourishes.commands.trigger(Sound(Effect::GoalMet));
        } else if !matches!(goal, Goal::Score(_)) {
            flourishes.pop(entity, 1.3);
            flourishes.commands.trigger(Sound(plucks.next(time.elapsed_secs())));
        }
    }
    for (tick, mut visibility) in &mut ticks {
        let is_met = counts.left_of(tick.0) == 0;
        visibility.set_if_neq(if is_met { Visibility::Inherited } else { Visibility::Hidden });
    }
}

#[derive(Default)]
struct Plucks {
    step: u8,
    last_at: f32,
}

impl Plucks {
    fn next(&mut self, now: f32) -> Effect {
        const HIGHEST: u8 = 7;
        let climbs = now - self.last_at < RUN_OF_PLUCKS_SECONDS;
        *self = Self { step: if climbs { (self.step + 1).min(HIGHEST) } else { 0 }, last_at: now };
        Effect::Collect(self.step)
    }
}
