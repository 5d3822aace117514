//! Watches a finished game again, or the win that a lost level had in it.

use std::time::Duration;

use bevy::prelude::*;

use super::errand::Errand;
use super::{Session, Suggestion};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::job::Waker;
use crate::app::screens::Screen;
use crate::app::stages::{MoveAccepted, PlayMove, Stage, replace_board};
use crate::app::ui::Phrase;
use crate::app::view::Activity;
use crate::bots::find_win;
use crate::rules::Timeline;

/// Long enough to see the next move marked before it is played.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(550);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(watch)
        .add_observer(control)
        .add_observer(follow)
        .add_systems(
            Update,
            play_on.after(Frame::Stages).before(Frame::Screens).run_if(in_state(Stage::Select)),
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
struct Watch(Timeline);

fn open(action: On<Action>, mut commands: Commands, session: If<Res<Session>>, waker: Res<Waker>) {
    match *action {
        Action::Watch => commands.trigger(Watch(session.save.timeline.clone())),
        Action::ShowWin => {
            let mut timeline = session.save.timeline.clone();
            commands.insert_resource(Errand::start(&waker, move || {
                let win = find_win(&timeline.seek(0)).and_then(|win| timeline.load(&win).ok());
                win.map(|()| Watch(timeline)).ok_or(Phrase::new("notice-no-win"))
            }));
        }
        _ => {}
    }
}

fn watch(watch: On<Watch>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    let mut timeline = watch.0.clone();
    timeline.cut(timeline.played().len());
    commands.queue(replace_board(Some(timeline.seek(0))));
    commands.insert_resource(Playback { timeline, running: true, due: None });
    screen.set(Screen::Play);
}

fn control(
    action: On<Action>,
    mut commands: Commands,
    mut playback: If<ResMut<Playback>>,
    stage: Res<State<Stage>>,
) {
    let played = playback.timeline.played().len();
    let at_end = playback.timeline.undone().is_empty();
    let jump_to = match *action {
        Action::StepBack => Some(played.saturating_sub(1)),
        // A cascade still under way is skipped, so that no step is lost.
        Action::StepForward => (**stage != Stage::Select).then_some(played),
        Action::TogglePlayback => (at_end && !playback.running).then_some(0),
        _ => return,
    };
    playback.running = *action == Action::TogglePlayback && !playback.running;
    playback.due = (*action == Action::StepForward).then_some(Duration::ZERO);
    if let Some(target) = jump_to {
        commands.queue(replace_board(Some(playback.timeline.seek(target))));
    }
}

fn follow(accepted: On<MoveAccepted>, mut playback: If<ResMut<Playback>>) {
    playback.timeline.record(accepted.swap, &accepted.before);
    playback.running &= !playback.timeline.undone().is_empty();
}

fn play_on(
    mut playback: If<ResMut<Playback>>,
    time: Res<Time<Real>>,
    mut suggestion: ResMut<Suggestion>,
    mut commands: Commands,
    mut activity: ResMut<Activity>,
) {
    let next = playback.timeline.undone().first().copied();
    suggestion.set_if_neq(Suggestion(next));
    if playback.running && playback.due.is_none() {
        playback.due = Some(time.elapsed() + PAUSE_BETWEEN_MOVES);
    }
    let (Some(swap), Some(due)) = (next, playback.due) else { return };
    if due > time.elapsed() {
        activity.wake_in(due - time.elapsed());
    } else {
        playback.due = None;
        commands.trigger(PlayMove(swap));
        activity.request_frame();
    }
}
