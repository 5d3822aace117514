//! Plays the notes that stand for cells, one after another.

use bevy::prelude::*;

use super::{Cue, Speaker};
use crate::app::later::Later;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(line_up).add_observer(play);
}

/// They take the place of any that are still to come.
#[derive(Event, Clone)]
pub(crate) struct SoundCues(pub Vec<Cue>);

#[derive(Event, Clone)]
struct Due(Cue);

#[derive(Component)]
struct Waiting;

fn line_up(cues: On<SoundCues>, mut commands: Commands, waiting: Query<Entity, With<Waiting>>) {
    waiting.iter().for_each(|cue| commands.entity(cue).try_despawn());
    for (turn, &cue) in (0u8..).zip(&cues.0) {
        match turn {
            0 => commands.trigger(Due(cue)),
            _ => {
                _ = commands.spawn((Waiting, Later::new(f32::from(turn) * Cue::SECONDS, Due(cue))))
            }
        }
    }
}

fn play(due: On<Due>, speaker: Res<Speaker>) {
    if speaker.mix.mixer().is_heard() {
        let clip = due.0.render().into();
        speaker.mix.mixer().play_from(clip, due.0.gains());
    }
}
