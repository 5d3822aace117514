//! What flies from the board to the panel: points to the score, and gems, frost and keys to their
//! goal. The panel counts each only once it has landed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::counts::Owed;
use super::goal_plaques::GoalPicture;
use super::readouts::Readout;
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, Shape, palette};
use crate::app::choreography::Step;
use crate::app::layout::{Layout, ScreenPan, center};
use crate::app::stages::{Board, BoardReplaced};
use crate::app::state::CurrentSettings;
use crate::app::tweens::Timing;
use crate::app::ui::{NodeExt, animated};
use crate::rules::{Cells, Game, Goal};

const POINTS_SECONDS: f32 = 0.24;
const GOAL_SECONDS: f32 = 0.5;
/// What breaks together leaves in single file.
const BETWEEN_GEMS: f32 = 0.045;
const LONGEST_FILE: f32 = 0.4;
/// In interface units.
const PIECE: f32 = 54.0;
/// Points stop short of the figure, so as not to hide it.
const CLEAR_OF_SCORE: f32 = 100.0;
const STREAK: Vec2 = Vec2::new(80.0, 30.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(launch).add_observer(ground);
}

/// The parent of all that flies. It has no size, and lies at the window's top left.
#[derive(Component)]
struct Airspace;

pub(super) fn airspace() -> impl Bundle {
    (Airspace, Node::default().at(Rect::default()), ZIndex(1))
}

/// Finds the places that things fly between, in units with `y` up.
#[derive(SystemParam)]
struct Places<'w, 's> {
    layout: Res<'w, Layout>,
    pan: Res<'w, ScreenPan>,
    readouts: Query<'w, 's, (&'static Readout, &'static UiGlobalTransform)>,
    goals: Query<'w, 's, (&'static GoalPicture, &'static UiGlobalTransform)>,
}

impl Places<'_, '_> {
    fn on_board(&self, place: Vec2) -> Vec2 {
        self.layout.board_point(place) * Vec2::new(1.0, -1.0)
    }

    fn of_node(&self, node: &UiGlobalTransform) -> Vec2 {
        (node.translation + self.pan.0) / self.layout.unit * Vec2::new(1.0, -1.0)
    }

    fn of_readout(&self, wanted: Readout) -> Option<Vec2> {
        self.readouts.iter().find(|(it, _)| **it == wanted).map(|(_, node)| self.of_node(node))
    }

    fn of_goal(&self, wanted: Goal) -> Option<Vec2> {
        self.goals.iter().find(|(it, _)| it.0 == wanted).map(|(_, node)| self.of_node(node))
    }
}

fn launch(
    step: On<Step>,
    mut commands: Commands,
    airspace: Single<Entity, With<Airspace>>,
    places: Places,
    board: Res<Board>,
    settings: Res<CurrentSettings>,
) {
    let mut fly = |art: Art, owed: Owed, flight: Animation| {
        // In calm nothing is seen to fly, and the panel counts as the gem breaks.
        let flight = if settings.is_calm() { flight.unseen() } else { flight.fading(0.0, 0.0) };
        commands.spawn((animated(art, flight), owed, ChildOf(*airspace)));
    };
    let streak = |from: Vec2, to: Vec2, timing| {
        Animation::new(from, timing)
            .moving_to(to, EaseFunction::QuadraticIn)
            .turned((to - from).to_angle())
    };
    let comet = Art { picture: Picture::Shape(Shape::Comet), size: STREAK };
    let counter = places.of_readout(Readout::Score).or(places.of_readout(Readout::ToGo));
    for (award, score) in step.awards.iter().filter_map(|it| Some((it, counter?))) {
        let tint = award.color.map_or(palette::GOLD, |color| color.light().lighter(0.12));
        let from = places.on_board(award.place);
        let to = score.move_towards(from, CLEAR_OF_SCORE);
        let flight = streak(from, to, Timing::after(award.at, POINTS_SECONDS));
        fly(
            comet,
            Owed::Points(award.points),
            flight.tinted(tint).growing(0.2, 1.0, EaseFunction::QuadraticIn),
        );
    }
    for (goal, home) in board.goals().filter_map(|it| Some((it, places.of_goal(it)?))) {
        let count = step.before.remaining(goal).saturating_sub(board.remaining(goal));
        let gap = BETWEEN_GEMS.min(LONGEST_FILE / count.max(1) as f32);
        for (place, cell) in (0..count).zip(gathered(goal, &step, &board).iter()) {
            let timing =
                Timing::after(step.breaks_at(cell) + 0.05, GOAL_SECONDS + gap * place as f32);
            let way = Animation::new(places.on_board(center(cell)), timing)
                .moving_to(home, EaseFunction::SineOut)
                .bowed(Vec2::new(26.0, 34.0));
            // A halo and a tail of glints part it from the gems that it passes.
            let lit = way.tinted(palette::SUNLIGHT);
            fly(
                Art::new(Picture::Shape(Shape::Burst), PIECE * 1.5),
                Owed::Nothing,
                lit.growing(1.0, 0.6, EaseFunction::Linear),
            );
            for lag in [0.03, 0.06, 0.09] {
                fly(
                    Art::new(Picture::Shape(Shape::Spark), PIECE * 0.4),
                    Owed::Nothing,
                    lit.delayed(lag),
                );
            }
            let shrinking =
                way.growing(1.0, 0.7, EaseFunction::Linear).spinning(std::f32::consts::TAU);
            let own = match goal {
                Goal::Pieces => Picture::at(step.before.grid(), cell),
                // It is a hit that flies, and not the guardian.
                Goal::Guardian => Some(Picture::Shape(Shape::Flare)),
                _ => None,
            };
            fly(
                Art::new(own.unwrap_or(Picture::of_goal(goal)), PIECE),
                Owed::Goal(goal),
                shrinking,
            );
        }
    }
    // In the finale, each spare move flies the other way.
    let spare_moves =
        places.of_readout(Readout::MovesLeft).filter(|_| step.before.finale_bonus() > Some(0));
    for (shot, from) in step.shots.iter().filter_map(|it| Some((it, spare_moves?))) {
        let Some(lands_at) = shot.armed_at else { continue };
        let flight = streak(from, places.on_board(shot.source()), Timing::now(lands_at));
        fly(
            comet,
            Owed::Nothing,
            flight.tinted(palette::GOLD).growing(0.8, 2.2, EaseFunction::QuadraticIn),
        );
    }
}

/// The cells in which `step` did something for `goal`.
fn gathered(goal: Goal, step: &Step, after: &Game) -> Cells {
    let (before, damage) = (step.before.grid(), step.damage);
    match goal {
        Goal::Collect(color, _) => before.colored(color) & damage.cleared,
        Goal::Frost => before.frost - after.grid().frost,
        Goal::Stones => before.stones() & damage.cleared,
        Goal::Shackles => damage.unshackled,
        Goal::Keys(_) => damage.delivered,
        Goal::Moss => damage.mown,
        Goal::Fuses(_) => damage.defused,
        Goal::Guardian => damage.struck_guardian,
        Goal::Pieces => damage.cleared - step.made,
        Goal::Score(_) => Cells::NONE,
    }
}

fn ground(_: On<BoardReplaced>, mut commands: Commands, airspace: Single<Entity, With<Airspace>>) {
    commands.entity(*airspace).despawn_children();
}
