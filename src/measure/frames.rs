//! Times the headless app's frames.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::app::headless::Headless;
use crate::{Bot, GameFile};

/// How long one headless frame took.
#[derive(Clone, Copy)]
pub struct FrameTime {
    /// The `Update` and `Last` schedules, which hold the game's tweens and most of its systems.
    pub ours: Duration,
    /// With input, and the engine's own systems, such as text and interface layout.
    pub whole: Duration,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Lap {
    Start,
    Stop,
}

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

/// Times every frame, at 60 a second, while the greedy bot plays `moves` moves of `file`.
pub fn time_frames(file: &GameFile, moves: usize, data_folder: &Path) -> Vec<FrameTime> {
    let mut game = Headless::open(data_folder, Some(super::unfinished(file.timeline())));
    game.set_frame_length(Duration::from_secs(1) / 60);
    let mut order = game.app.world_mut().resource_mut::<MainScheduleOrder>();
    for timed in [Update.intern(), Last.intern()] {
        let place = order.labels.iter().position(|&label| label == timed).expect("it runs");
        order.labels.splice(place..=place, [Lap::Start.intern(), timed, Lap::Stop.intern()]);
    }
    game.app
        .insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO })
        .add_systems(Lap::Start, |mut watch: ResMut<Stopwatch>| watch.started = Instant::now())
        .add_systems(Lap::Stop, |mut watch: ResMut<Stopwatch>| {
            let lap = watch.started.elapsed();
            watch.total += lap;
        });

    let mut frames = Vec::new();
    for _ in 0..moves {
        let board = game.app.world().get_resource::<crate::app::stages::Board>();
        let Some(swap) = board.and_then(|board| Bot::Greedy.choose(board, 0)) else { break };
        game.click_move(swap);
        loop {
            let started = Instant::now();
            game.step();
            let whole = started.elapsed();
            let mut watch = game.app.world_mut().resource_mut::<Stopwatch>();
            frames.push(FrameTime { ours: std::mem::take(&mut watch.total), whole });
            if game.can_sleep() {
                break;
            }
        }
    }
    frames
}
