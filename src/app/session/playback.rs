//! Watches a finished game again, or the win that a lost level had in it.

use std::time::Duration;

use bevy::prelude::*;

use super::start::Dealing;
use super::{Session, Suggestion};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::job::{Job, Waker};
use crate::app::screens::Screen;
use crate::app::stages::{MoveAccepted, PlayMove, Stage, replace_board};
use crate::app::ui::{Banner, Phrase};
use crate::app::view::Activity;
use crate::bots::find_win;
use crate::rules::Timeline;

/// Long enough to see the next move marked before it is played.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(550);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(control)
        .add_observer(follow)
        .add_systems(OnExit(Screen::Results), |mut commands: Commands| {
            commands.remove_resource::<Solving>()
        })
        // A new deal comes first: its game has no results for a playback to return to.
        .add_systems(
            Update,
            collect_win.in_set(Frame::Session).run_if(not(resource_exists::<Dealing>)),
        )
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

#[derive(Resource)]
struct Solving(Job<Option<Timeline>>);

fn watch(mut timeline: Timeline, commands: &mut Commands, screen: &mut NextState<Screen>) {
    timeline.cut(timeline.played().len());
    commands.queue(replace_board(Some(timeline.seek(0))));
    commands.insert_resource(Playback { timeline, running: true, due: None });
    screen.set(Screen::Play);
}

fn open(
    action: On<Action>,
    mut commands: Commands,
    session: If<Res<Session>>,
    waker: Res<Waker>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match *action {
        Action::Watch => watch(session.save.timeline.clone(), &mut commands, &mut screen),
        Action::ShowWin => {
            let mut timeline = session.save.timeline.clone();
            commands.insert_resource(Solving(Job::spawn(&waker, move || {
                let win = find_win(&timeline.seek(0))?;
                timeline.load(&win).ok().map(|()| timeline)
            })));
        }
        _ => {}
    }
}

fn collect_win(
    mut commands: Commands,
    solving: If<Res<Solving>>,
    mut banner: ResMut<Banner>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(win) = solving.0.0.take() else { return };
    commands.remove_resource::<Solving>();
    match win {
        // Unless the player has left the results in this very frame.
        Some(timeline) if matches!(*screen, NextState::Unchanged) => {
            watch(timeline, &mut commands, &mut screen)
        }
        Some(_) => {}
        None => banner.warn(Phrase::new("notice-no-win")),
    }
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
