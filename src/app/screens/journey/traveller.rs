//! The player's marker, who walks from where the map last showed them to the level just opened.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::place::{OnRoad, Place, ShownRoad};
use crate::app::art::{MapFit, Picture};
use crate::app::audio::{Effect, Sound};
use crate::app::later::Later;
use crate::app::layout::Layout;
use crate::app::redraw::Redraw;
use crate::app::screens::page::Pages;
use crate::app::session::OpenGame;
use crate::app::state::{CurrentSettings, FrameSystems, LastInput, Screen};
use crate::app::storage::Storage;
use crate::app::ui::{Bobs, covering};
use crate::app::view::Backdrop;
use crate::opening::GameChoice;
use crate::rules::LevelNumber;

const SECONDS_PER_STOP: f32 = 0.95;
/// A long way is walked faster, to take about this long.
const LONGEST_WALK_SECONDS: f32 = 2.0;
/// The level is seen to open before it starts.
const PAUSE_SECONDS: f32 = 0.55;
const HOPS_PER_STOP: f32 = 4.0;
// Lengths are those of the map's canvas.
const HEIGHT: f32 = 96.0;
const HOP: f32 = 9.0;
/// At a stop the traveller stands on top of the medallion, or beside it if another is just above.
const PERCH: Vec2 = Vec2::new(0.0, -26.0);
const ASIDE: Vec2 = Vec2::new(66.0, 30.0);
/// Where such another stop would be covered.
const OVERHEAD: Rect = Rect { min: Vec2::new(-66.0, -160.0), max: Vec2::new(66.0, 0.0) };

pub(super) fn plugin(app: &mut App) {
    let at = Place::of(app.world().resource::<Storage>().progress.next_level());
    app.insert_resource(Traveller { at, goal: at, pace: 1.0, then_plays: None })
        .add_observer(travel)
        .add_observer(call_off_level)
        .add_systems(OnExit(Screen::Journey), |mut traveller: ResMut<Traveller>| {
            traveller.then_plays = None
        })
        .add_systems(
            Update,
            (skip.run_if(resource_changed::<LastInput>), walk)
                .chain()
                .in_set(FrameSystems::React)
                .run_if(any_with_component::<Figure>),
        )
        .add_systems(Update, pose.in_set(FrameSystems::View));
}

/// Plays a level, by way of the map if the traveller has yet to walk to it.
#[derive(Event, Clone, Copy)]
pub(in crate::app::screens) struct TravelTo(pub LevelNumber);

#[derive(Resource)]
pub(super) struct Traveller {
    pub at: Place,
    goal: Place,
    /// In stops a second.
    pace: f32,
    then_plays: Option<LevelNumber>,
}

impl Traveller {
    /// Returns where the walk begins.
    pub fn set_out_for(&mut self, goal: Place, at_once: bool) -> Place {
        if at_once || self.at > goal || self.at.chapter + 1 < goal.chapter {
            self.at = goal;
        }
        let way =
            goal.stops - self.at.stops + Place::GATE * (goal.chapter - self.at.chapter) as f32;
        (self.goal, self.pace) = (goal, (way / LONGEST_WALK_SECONDS).max(1.0 / SECONDS_PER_STOP));
        self.at
    }
}

#[derive(Component)]
struct Figure;

/// The wait between arriving and playing.
#[derive(Component)]
struct AboutToPlay;

pub(super) fn figure() -> impl Bundle {
    let picture = (covering(Picture::Traveller, default()), Bobs(3.0));
    (Figure, OnRoad::new(0.0, HEIGHT), Pickable::IGNORE, ZIndex(1), children![picture])
}

fn travel(
    to: On<TravelTo>,
    mut commands: Commands,
    mut traveller: ResMut<Traveller>,
    settings: Res<CurrentSettings>,
) {
    if traveller.at < Place::of(to.0) && !settings.reduced_motion {
        traveller.then_plays = Some(to.0);
        commands.set_state(Screen::Journey);
    } else {
        commands.trigger(OpenGame(GameChoice::Level(to.0)));
    }
}

/// A player who presses a button on the way has other plans.
fn call_off_level(
    _: On<Pointer<Press>>,
    mut commands: Commands,
    mut traveller: ResMut<Traveller>,
    waits: Query<Entity, With<AboutToPlay>>,
) {
    traveller.then_plays = None;
    waits.iter().for_each(|wait| commands.entity(wait).try_despawn());
}

fn skip(mut commands: Commands, mut traveller: ResMut<Traveller>, mut pages: ResMut<Pages>) {
    if traveller.at == traveller.goal {
        return;
    }
    traveller.at = traveller.goal;
    pages.reborrow().map_unchanged(|it| &mut it.shown).set_if_neq(traveller.at.chapter);
    if let Some(level) = traveller.then_plays.take() {
        commands.trigger(OpenGame(GameChoice::Level(level)));
    }
}

fn walk(
    mut commands: Commands,
    mut traveller: ResMut<Traveller>,
    mut pages: ResMut<Pages>,
    mut redraw: ResMut<Redraw>,
    backdrop: Res<Backdrop>,
    time: Res<Time>,
) {
    let Traveller { at, goal, pace, .. } = *traveller;
    if at == goal {
        if let Some(level) = traveller.then_plays.take() {
            let play = Later::new(PAUSE_SECONDS, OpenGame(GameChoice::Level(level)));
            commands.spawn((AboutToPlay, play, DespawnOnExit(Screen::Journey)));
        }
        return;
    }
    redraw.request();
    // There is no road to walk on until the landscape is drawn.
    if backdrop.lags() {
        return;
    }
    let end = if at.chapter < goal.chapter { Place::GATE } else { goal.stops };
    traveller.at.stops = (at.stops + pace * time.delta_secs()).min(end);
    if (traveller.at.stops * HOPS_PER_STOP).floor() != (at.stops * HOPS_PER_STOP).floor() {
        commands.trigger(Sound(Effect::Footstep));
    }
    if at.stops == Place::GATE {
        traveller.at = Place { chapter: goal.chapter, stops: 0.0 };
        pages.shown = goal.chapter;
    }
}

fn pose(
    figure: Single<(&mut OnRoad, &mut UiTransform, &mut Visibility), With<Figure>>,
    traveller: Res<Traveller>,
    pages: Res<Pages>,
    road: Res<ShownRoad>,
    layout: Res<Layout>,
) {
    let (mut on_road, mut transform, mut visibility) = figure.into_inner();
    let Place { chapter, stops } = traveller.at;
    visibility.set_if_neq(if chapter == pages.shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let hop = HOP * (stops * HOPS_PER_STOP * PI).sin().abs();
    let (point, stop) = (|stops| road.0.point(MapFit::new(&layout).shape, stops), stops.round());
    let neighbors = [-1.0, 1.0].map(|way| point(stop + way) - point(stop));
    let above = neighbors.into_iter().find(|&it| it != Vec2::ZERO && OVERHEAD.contains(it));
    let stand = above.map_or(PERCH, |it| ASIDE.with_x(ASIDE.x.copysign(-it.x)));
    let Vec2 { x, y } = stand * (1.0 - 4.0 * (stops - stop).abs()).max(0.0);
    on_road.set_if_neq(OnRoad::new(stops, HEIGHT).shifted(x, y - HEIGHT / 2.0 - hop));
    let facing = (point(stops + 0.1).x - point(stops - 0.1).x).signum();
    transform.set_if_neq(UiTransform::from_scale(Vec2::new(facing, 1.0)));
}
