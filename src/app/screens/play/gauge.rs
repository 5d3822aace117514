//! The bar along the board: the way to the stars, the next stage, medal or floor, or the time that is left.

use bevy::prelude::*;

use super::counts::{ShownScore, count_up};
use super::marquee::UnderMarquee;
use super::readouts::Readout;
use crate::app::art::{Picture, Shape, palette};
use crate::app::decoration::Decoration;
use crate::app::screens::star_bar::{StarBar, star_bar};
use crate::app::session::requests::Situation;
use crate::app::session::{CurrentStage, LAST_SECONDS, Session};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::ui::{
    Floating, Gauge, NodeExt, Ornamental, Responsive, TextStyle, block, centred, gauge_node,
    picture, row,
};
use crate::rules::{Goal, Mode};

const CLOCK_WIDTH: f32 = 88.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill, burn.after(fill), follow_stars)
            .after(count_up)
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component, Clone, Copy)]
enum Measures {
    Stage,
    Medal,
    Floor,
    Pieces,
    Time,
}

pub(super) fn spawn(screen: &mut ChildSpawnerCommands, session: &Session, watching: bool) {
    let indent = if session.save.is_timed() { CLOCK_WIDTH } else { 0.0 };
    let place = Responsive::new(move |layout| Node {
        justify_content: JustifyContent::Center,
        ..gauge_node(0.0).at(Rect { min: layout.gauge.min + Vec2::X * indent, ..layout.gauge })
    });
    let gauge = Gauge { share: 0.0, color: palette::GAUGE };
    let label = |readout: Readout| children![(UnderMarquee, readout.line(TextStyle::TINY))];
    match session.setup().mode {
        Mode::Classic | Mode::Zen => {
            _ = screen.spawn((Measures::Stage, gauge, place, label(Readout::ToNextStage)))
        }
        Mode::Daily => {
            _ = screen.spawn((Measures::Medal, gauge, place, label(Readout::ToNextMedal)))
        }
        Mode::Ascent => {
            _ = screen.spawn((Measures::Floor, gauge, place, label(Readout::FloorPoints)))
        }
        Mode::Puzzle => {
            _ = screen.spawn((Measures::Pieces, gauge, place, label(Readout::PiecesLeft)))
        }
        Mode::Timed if watching => {}
        Mode::Timed => {
            _ = screen.spawn((Measures::Time, gauge, place, children![spark(), clock()]))
        }
        Mode::Journey => {
            if let Some(stars) = session.level().and_then(|level| level.stars) {
                screen.spawn((star_bar(stars), place));
            }
        }
    }
}

/// It stands at the end that the fuse burns toward.
fn clock() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: percent(100),
        top: px(-6),
        border: UiRect::all(px(2)),
        ..row().width(CLOCK_WIDTH).height(30.0)
    };
    (
        (Floating, block(palette::SHADE, 15.0, node), BorderColor::all(palette::BRASS)),
        children![Readout::Clock.line(TextStyle { size: 26.0, ..TextStyle::HUGE })],
    )
}

/// The burning end of the time, which is a fuse.
#[derive(Component)]
struct Spark;

fn spark() -> impl Bundle {
    const SIDE: f32 = 64.0;
    let flame = |shape, side| (picture(Picture::Shape(shape), side), centred(Vec2::splat(side)));
    let node = Node { position_type: PositionType::Absolute, top: percent(50), ..default() };
    (
        Spark,
        Ornamental,
        node,
        children![flame(Shape::Fireball, SIDE * 0.62), flame(Shape::Flare, SIDE)],
    )
}

fn burn(
    spark: Single<(&mut Node, &mut UiTransform), With<Spark>>,
    gauge: Single<&Gauge>,
    decoration: Res<Decoration>,
) {
    let (node, mut transform) = spark.into_inner();
    node.map_unchanged(|it| &mut it.left).set_if_neq(percent(100.0 * gauge.share));
    let (rotation, scale) =
        (Rot2::radians(decoration.clock * 2.0), 0.85 + 0.25 * decoration.pulse(0.5, 0.0));
    transform.set_if_neq(UiTransform { rotation, scale: Vec2::splat(scale), ..default() });
}

fn fill(
    gauge: Single<(&Measures, &mut Gauge)>,
    score: Res<ShownScore>,
    session: Res<Session>,
    board: Res<Board>,
    stage: Res<CurrentStage>,
) {
    let ((measures, mut gauge), mode) = (gauge.into_inner(), session.setup().mode);
    let share = match measures {
        Measures::Stage => {
            stage.0.map(|it| score.0.saturating_sub(it.start) as f32 / it.length as f32)
        }
        Measures::Medal => session
            .medals
            .map(|all| all.next(score.0).map_or(1.0, |next| all.way_to(next, score.0))),
        Measures::Floor => {
            board.run().map(|run| run.floor_points(score.0) as f32 / run.floor().target() as f32)
        }
        Measures::Pieces => {
            let all = session.setup().board.grid.occupied().len();
            Some(1.0 - board.remaining(Goal::Pieces) as f32 / all as f32)
        }
        Measures::Time => session
            .save
            .time_left()
            .zip(mode.time_limit())
            .map(|(left, all)| left.div_duration_f32(all)),
    };
    let color = match session.seconds_left() {
        None => palette::GAUGE,
        Some(..=LAST_SECONDS) => palette::GAUGE_URGENT,
        Some(_) => palette::GAUGE_TIME,
    };
    gauge.set_if_neq(Gauge { share: share.unwrap_or(0.0), color });
}

fn follow_stars(
    mut bar: Single<&mut StarBar>,
    score: Res<ShownScore>,
    board: Res<Board>,
    now: Situation,
    session: Res<Session>,
) {
    let is_won = board.goals_met() && (now.in_finale() || !now.board_takes_input());
    let is_assisted = session.save.earns_silver_stars();
    let due = StarBar { score: score.0, is_won, is_assisted, ..**bar };
    bar.set_if_neq(due);
}
