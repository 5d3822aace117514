//! Watches a finished game again, or the win that a lost level had in it.

use std::time::Duration;

use bevy::prelude::*;

use super::annotations::Annotation;
use super::loading::Loading;
use super::requests::{
    ShowWin, StepBack, StepForward, TakeOver, TakeOverHere, TogglePlayback, allowed,
};
use super::{Annotations, CoachEffort, OpenGame, Session};
use crate::app::notices::Notices;
use crate::app::redraw::Redraw;
use crate::app::stages::{
    Board, CharmPicked, ChooseCharm, MoveAccepted, PlayMove, Stage, replace_board,
};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::bots::{expert_win, find_win};
use crate::coach::{Fact, Recap};
use crate::opening::{Again, GameChoice};
use crate::rules::{Action, Timeline, Turn};
use crate::store::{Save, Seen};

/// Long enough to find the next move's mark, and to read what it does.
const MARKED_FOR: Duration = Duration::from_millis(1900);
/// Before that, to see what the last move has left.
const UNMARKED_FOR: Duration = Duration::from_millis(500);
/// The speeds that a press goes round, the first being the usual one.
const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(show_win.run_if(allowed::<ShowWin>))
        .add_observer(step_back.run_if(allowed::<StepBack>))
        .add_observer(step_forward.run_if(allowed::<StepForward>))
        .add_observer(toggle.run_if(allowed::<TogglePlayback>))
        .add_observer(take_over.run_if(allowed::<TakeOver>))
        .add_observer(take_over_here.run_if(allowed::<TakeOverHere>))
        .add_observer(seek)
        .add_observer(|_: On<ChangeSpeed>, mut playback: If<ResMut<Playback>>| playback.gear += 1)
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
    pub player: Player,
    /// How often the speed has been changed.
    gear: usize,
    /// When the next move is played, on the real clock.
    due: Option<Duration>,
}

/// Whose moves are watched.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Oneself,
    Coach,
    /// It sees the gems to come.
    Solver,
}

/// Plays the timeline's moves from the start.
#[derive(Event)]
pub(super) struct Watch(pub Timeline, pub Player);

/// Jumps to the position after so many moves, and waits there.
#[derive(Event, Clone, Copy)]
pub(crate) struct Seek(pub usize);

#[derive(Event, Clone, Copy)]
pub(crate) struct ChangeSpeed;

impl Playback {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.gear % SPEEDS.len()]
    }

    /// How many moves it has in all.
    pub fn length(&self) -> usize {
        self.timeline.played().len() + self.timeline.undone().len()
    }

    /// The best-scoring move that has to do with a special, or else of all, but never the win itself.
    /// `None` in a long game.
    pub fn key_move(&self) -> Option<Phrase> {
        const LONG: usize = 300;
        let turns =
            Vec::from_iter(self.timeline.turns().take(if self.length() < LONG { LONG } else { 0 }));
        let told =
            |turn: &Turn| (turn.before.tally().moves + 1, Recap::of(&turn.before, turn.swap, None));
        let on_the_way = turns.iter().map(told).filter(|(_, it)| it.progress != Some(Fact::Wins));
        let (number, recap) =
            on_the_way.max_by_key(|(_, recap)| (recap.special.is_some(), recap.points))?;
        // Its chain is no lesson.
        let facts = Phrase::recap(Recap { chain: 1, ..recap });
        Some(Phrase::new("key-move-was").with("number", number).with("facts", facts))
    }

    /// Opens its gems for the player, after so many of its moves.
    fn again(&self, session: &Session, moves_before: usize) -> OpenGame {
        let how = if moves_before > 0 { Again::FromMove { moves_before } } else { Again::SameGems };
        let watched = Save { timeline: self.timeline.clone(), ..session.save.clone() };
        OpenGame(GameChoice::Again(Box::new(watched), how))
    }

    fn stop(&mut self) {
        (self.running, self.due) = (false, None);
    }

    /// Puts the position after `moves` moves on the board, with no animation.
    fn jump_to(&mut self, moves: usize, commands: &mut Commands) {
        commands.queue(replace_board(Some(self.timeline.seek(moves))));
    }
}

fn show_win(
    _: On<ShowWin>,
    mut commands: Commands,
    session: Res<Session>,
    tasks: Res<Tasks>,
    effort: Res<CoachEffort>,
) {
    let (mut timeline, effort) = (session.save.timeline.clone(), effort.0);
    commands.insert_resource(Loading::start(&tasks, move || {
        // The coach's win comes first, since a player could have found it too.
        let start = timeline.seek(0);
        let win = expert_win(&start, effort).map(|win| (win, Player::Coach));
        let win = win.or_else(|| Some((find_win(&start)?, Player::Solver)));
        let player = win.and_then(|(win, player)| timeline.load(&win).ok().and(Some(player)));
        player.map(|player| Watch(timeline, player)).ok_or(Phrase::new("notice-no-win"))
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
    commands.insert_resource(Playback {
        timeline,
        running: true,
        player: watch.1,
        gear: 0,
        due: None,
    });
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

fn seek(seek: On<Seek>, mut commands: Commands, mut playback: If<ResMut<Playback>>) {
    playback.stop();
    playback.jump_to(seek.0, &mut commands);
}

fn take_over(
    _: On<TakeOver>,
    mut commands: Commands,
    playback: Res<Playback>,
    session: Res<Session>,
) {
    commands.trigger(playback.again(&session, 0));
}

fn take_over_here(
    _: On<TakeOverHere>,
    mut commands: Commands,
    playback: Res<Playback>,
    session: Res<Session>,
) {
    commands.trigger(playback.again(&session, playback.timeline.played().len()));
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
    board: Res<Board>,
    mut annotations: ResMut<Annotations>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
    mut redraw: ResMut<Redraw>,
) {
    let (next, speed) = (playback.timeline.next_action(), playback.speed());
    if playback.running && playback.due.is_none() {
        playback.due = Some(time.elapsed() + (UNMARKED_FOR + MARKED_FOR).div_f32(speed));
    }
    let marked_at =
        playback.due.map_or(Duration::ZERO, |due| due.saturating_sub(MARKED_FOR.div_f32(speed)));
    if marked_at > time.elapsed() {
        return redraw.request_in(marked_at - time.elapsed());
    }
    if let Some(Action::Move(swap)) = next
        && annotations.0.is_empty()
        && board.is_legal(swap)
    {
        annotations.0 = vec![Annotation::of(&board, swap, None)];
        let after = playback.timeline.undone().get(1).copied();
        let recap = Recap::of(&board, swap, after);
        let facts = Phrase::recap(if playback.player == Player::Coach {
            recap.with_aim(&board, swap)
        } else {
            recap
        });
        let number = playback.timeline.played().len() + 1;
        notices.caption =
            Some(Phrase::new("caption-next").with("number", number).with("facts", facts));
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
