//! Has each world's tune, and every effect, made in the background once there is a device.

use std::sync::Arc;

use bevy::prelude::*;

use super::synth::{Tune, music};
use super::{Effect, Speaker};
use crate::app::art::Scenery;
use crate::app::session::CurrentScenery;
use crate::app::tasks::{BackgroundTask, Tasks};

pub(super) fn plugin(app: &mut App) {
    let is_heard = |speaker: Res<Speaker>| speaker.mix.mixer().is_heard();
    app.init_resource::<Playing>()
        .add_systems(Last, (follow_scenery, render_effects).run_if(is_heard));
}

/// The tune that plays, or that `task` is making. The last one plays on until that is ready.
#[derive(Resource, Default)]
pub(super) struct Playing {
    pub tune: Option<Tune>,
    task: Option<BackgroundTask<Vec<i16>>>,
}

fn tune_of(scenery: Scenery) -> Tune {
    match scenery {
        Scenery::Dusk => Tune::Menu,
        Scenery::Meadow => Tune::Meadow,
        Scenery::Glacier => Tune::Glacier,
        Scenery::Canyon => Tune::Canyon,
        Scenery::Depths => Tune::Depths,
        Scenery::Citadel => Tune::Citadel,
        Scenery::Grove => Tune::Grove,
        Scenery::Harbor => Tune::Harbor,
        Scenery::Engine => Tune::Engine,
    }
}

/// One task at a time, so that paging through the map makes no queue of tunes.
fn follow_scenery(
    mut playing: ResMut<Playing>,
    scenery: Res<CurrentScenery>,
    speaker: Res<Speaker>,
    tasks: Res<Tasks>,
) {
    if let Some(samples) = playing.task.as_ref().and_then(BackgroundTask::take) {
        speaker.mix.mixer().set_music(samples);
        playing.task = None;
    }
    let due = tune_of(scenery.0);
    if playing.task.is_none() && playing.tune.replace(due) != Some(due) {
        playing.task = Some(tasks.spawn(move || music(due)));
    }
}

fn render_effects(
    mut speaker: ResMut<Speaker>,
    tasks: Res<Tasks>,
    mut task: Local<Option<BackgroundTask<Vec<(Effect, Arc<[f32]>)>>>>,
) {
    let render = || Effect::all().map(|effect| (effect, effect.render().into())).collect();
    if let Some(clips) = task.get_or_insert_with(|| tasks.spawn(render)).take() {
        speaker.clips.extend(clips);
    }
}
