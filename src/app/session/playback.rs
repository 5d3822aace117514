//! Watches a finished game again, or the win that a lost level had in it.

use std::time::Duration;

use bevy::prelude::*;

use super::loading::Loading;
use super::requests::{ShowWin, StepBack, StepForward, TogglePlayback, allowed};
use super::{Session, Suggestion};
use crate::app::redraw::Redraw;
use crate::app::stages::{CharmPicked, ChooseCharm, MoveAccepted, PlayMove, Stage, replace_board};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::bots::find_win;
use crate::rules::{Action, Timeline};
use crate::store::Seen;

/// Long enough to see the next move marked before it is played.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(550);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(show_win.run_if(allowed::<ShowWin>))
        .add_observer(step_back.run_if(allowed::<StepBack>))
        .add_observer(step_forward.run_if(allowed::<StepForward>))
        .add_observer(toggle.run_if(allowed::<TogglePlayback>))
        .add_observer(follow)
        .add_observer(follow_pick)
        .add_systems(
            Update,
            play_on
                .in_set(FrameSystems::React)
                .run_if(in_state(Stage::Select).or_else(in_state(Stage::Pick))),
        );
}

/// Exists while a game is watched. The moves still to come are its timeline's undone ones.
#[derive(Resource)]
pub(crate) struct Playback {
    pub timeline: Timeline,
    pub running: bool,
    /// When the next move is played, on the real clock.
    due: Option<Duration>,
}

/// Plays the timeline's moves from the start.
#[derive(Event)]
pub(super) struct Watch(pub Timeline);

impl Playback {
    fn stop(&mut self) {
        (self.running, self.due) = (false, None);
    }

    /// Puts the position after `moves` moves on the board, with no animation.
    fn jump_to(&mut self, moves: usize, commands: &mut Commands) {
        commands.queue(replace_board(Some(self.timeline.seek(moves))));
    }
}

fn show_win(_: On<ShowWin>, mut commands: Commands, session: Res<Session>, tasks: Res<Tasks>) {
    let mut timeline = session.save.timeline.clone();
    commands.insert_resource(Loading::start(&tasks, move || {
        let win = find_win(&timeline.seek(0)).and_then(|win| timeline.load(&win).ok());
        win.map(|()| Watch(timeline)).ok_or(Phrase::new("notice-no-win"))
    }));
}

fn watch(
    watch: On<Watch>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut storage: ResMut<Storage>,
    session: Res<Session>,
) {
    let mut timeline = watch.0.clone();
    storage.see(&session.save, Seen::up_to(&timeline.position()));
    timeline.forget_undone();
    commands.queue(replace_board(Some(timeline.seek(0))));
    commands.insert_resource(Playback { timeline, running: true, due: None });
    screen.set(Screen::Play);
}

fn step_back(_: On<StepBack>, mut commands: Commands, mut playback: ResMut<Playback>) {
    let played = playback.timeline.played().len();
    playback.stop();
    playback.jump_to(played.saturating_sub(1), &mut commands);
}

fn step_forward(
    _: On<StepForward>,
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    stage: Res<State<Stage>>,
) {
    (playback.running, playback.due) = (false, Some(Duration::ZERO));
    // A cascade still under way is skipped, so that no step is lost.
    if !matches!(**stage, Stage::Select | Stage::Pick) {
        let played = playback.timeline.played().len();
        playback.jump_to(played, &mut commands);
    }
}

fn toggle(_: On<TogglePlayback>, mut commands: Commands, mut playback: ResMut<Playback>) {
    if playback.running {
        return playback.stop();
    }
    (playback.running, playback.due) = (true, None);
    if playback.timeline.next_action().is_none() {
        playback.jump_to(0, &mut commands);
    }
}

fn follow(accepted: On<MoveAccepted>, mut playback: If<ResMut<Playback>>) {
    playback.timeline.record(accepted.swap, &accepted.before);
    playback.running &= playback.timeline.next_action().is_some();
}

fn follow_pick(picked: On<CharmPicked>, mut playback: If<ResMut<Playback>>) {
    playback.timeline.record_pick(picked.0);
    playback.running &= playback.timeline.next_action().is_some();
}

fn play_on(
    mut playback: If<ResMut<Playback>>,
    time: Res<Time<Real>>,
    mut suggestion: ResMut<Suggestion>,
    mut commands: Commands,
    mut redraw: ResMut<Redraw>,
) {
    let next = playback.timeline.next_action();
    suggestion.set_if_neq(Suggestion(if let Some(Action::Move(swap)) = next {
        Some(swap)
    } else {
        None
    }));
    if playback.running && playback.due.is_none() {
        playback.due = Some(time.elapsed() + PAUSE_BETWEEN_MOVES);
    }
    let (Some(action), Some(due)) = (next, playback.due) else { return };
    if due > time.elapsed() {
        redraw.request_in(due - time.elapsed());
    } else {
        playback.due = None;
        match action {
            Action::Move(swap) => commands.trigger(PlayMove(swap)),
            Action::Pick(charm) => commands.trigger(ChooseCharm(charm)),
        }
        redraw.request();
    }
}
