//! A move is told once, when its board has settled.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::AtRest;
use super::status::{at, fuse_warning, threats, what_is_left};
use super::{Listeners, SpeechSystems, Voice};
use crate::app::audio::{Effect, Sound};
use crate::app::session::{LevelWon, Session};
use crate::app::stages::{Acted, Board, BoardReplaced, Carried, Cleared, MoveAccepted, Scored};
use crate::app::state::CurrentSettings;
use crate::app::text::Phrase;
use crate::awards::ScoreStage;
use crate::rules::{Acts, Cell, Cells, Fuse, Game, Piece, Status};
use crate::store::Detail;

pub(super) fn plugin(app: &mut App) {
    let is_settled = |rest: Res<AtRest>, open: Res<OpenMove>| rest.is_now && open.0.is_some();
    app.init_resource::<OpenMove>()
        .init_resource::<LastSummary>()
        .add_observer(open)
        .add_observer(note_specials)
        .add_observer(noting(|log, it: &Scored| log.chain = log.chain.max(it.chain)))
        .add_observer(noting(|log, _: &Carried| log.has_carried = true))
        .add_observer(noting(|log, it: &Acted| log.acts = it.acts))
        .add_observer(|_: On<BoardReplaced>, mut open: ResMut<OpenMove>| open.0 = None)
        .add_observer(|_: On<BoardReplaced>, mut last: ResMut<LastSummary>| last.0.clear())
        // The finale is long, and is not the player's doing.
        .add_observer(|_: On<LevelWon>, mut commands: Commands| commands.run_system_cached(close))
        .add_systems(PostUpdate, close.in_set(SpeechSystems::Board).run_if(is_settled));
}

/// The move that is under way.
#[derive(Resource, Default)]
struct OpenMove(Option<MoveLog>);

#[derive(Resource, Default)]
pub(super) struct LastSummary(pub Vec<Phrase>);

struct MoveLog {
    before: Game,
    chain: u32,
    made: Vec<Made>,
    has_carried: bool,
    acts: Acts,
}

/// A new special, and where it was made.
struct Made {
    piece: Piece,
    cell: Cell,
}

fn noting<E: Event>(note: fn(&mut MoveLog, &E)) -> impl Fn(On<E>, ResMut<OpenMove>) {
    move |event, mut open| open.0.iter_mut().for_each(|log| note(log, &event))
}

fn note_specials(cleared: On<Cleared>, mut open: ResMut<OpenMove>, board: Res<Board>) {
    let made =
        cleared.made.iter().filter_map(|cell| Some(Made { piece: board.piece(cell)?, cell }));
    if let Some(log) = &mut open.0 {
        log.made.extend(made);
    }
}

/// A move that was queued begins before the last one has been told.
fn open(accepted: On<MoveAccepted>, mut teller: Teller) {
    teller.tell(&accepted.before);
    let before = accepted.before.clone();
    teller.open.0 =
        Some(MoveLog { before, chain: 0, made: Vec::new(), has_carried: false, acts: default() });
}

fn close(mut teller: Teller, board: If<Res<Board>>) {
    teller.tell(&board);
}

#[derive(SystemParam)]
struct Teller<'w, 's> {
    commands: Commands<'w, 's>,
    voice: Voice<'w>,
    open: ResMut<'w, OpenMove>,
    last: ResMut<'w, LastSummary>,
    session: Option<Res<'w, Session>>,
    settings: Res<'w, CurrentSettings>,
    listeners: Res<'w, Listeners>,
}

impl Teller<'_, '_> {
    fn tell(&mut self, after: &Game) {
        let Some((log, session)) = self.open.0.take().zip(self.session.as_deref()) else { return };
        if self.listeners.reader || self.settings.sound_cues.is_some() {
            self.commands.trigger(Sound(Effect::Settled));
        }
        if self.listeners.any() {
            // The key that repeats it gives all that a brief one left out.
            self.last.0 = log.summary(session, after, Detail::Full);
            self.voice.say_all(log.summary(session, after, self.settings.speech));
        }
    }
}

impl MoveLog {
    fn summary(&self, session: &Session, after: &Game, detail: Detail) -> Vec<Phrase> {
        let (before, is_full) = (&self.before, detail == Detail::Full);
        let points = after.score().saturating_sub(before.score());
        let mut parts = Vec::new();
        if !session.save.is_puzzle() {
            parts.push(Phrase::new("say-points").with("points", points));
        }
        if is_full && self.chain > 1 {
            parts.push(Phrase::new("say-chain").with("chain", self.chain));
        }
        if after.goals_met() {
            parts.push(win(session, after).into());
            return parts;
        }
        parts.extend(self.made.iter().map(|made| made.told(after)));
        let stage = |game: &Game| ScoreStage::at(game.mode(), game.score()).map(|it| it.number);
        parts.extend(stage(after).filter(|_| stage(after) != stage(before)).map(Phrase::stage));
        let is_news = |&goal: &_| match after.remaining(goal) {
            left if left == before.remaining(goal) => false,
            left => is_full || left == 0,
        };
        parts.extend(after.goals().filter(is_news).map(|goal| Phrase::progress(after, goal)));
        parts.extend(self.deeds(is_full));
        match after.status() {
            Status::Playing => {
                parts.extend(what_is_left(session, after));
                let urgent = after.grid().fuses.shortest().filter(|it| it.left <= Fuse::URGENT);
                parts.extend(urgent.map(fuse_warning));
                parts.extend(threats(after).filter(|_| is_full));
            }
            _ => parts.extend(session.ending(after).map(Phrase::new)),
        }
        parts
    }

    /// What the obstacles did.
    fn deeds(&self, is_full: bool) -> impl Iterator<Item = Phrase> + use<> {
        let Acts { grown, aimed, struck, lit, .. } = self.acts;
        let has_missed = !aimed.is_empty() && struck.is_empty();
        [
            (is_full && self.has_carried).then(|| "say-carried".into()),
            at("say-moss-grew", grown),
            at("say-struck", struck),
            (is_full && has_missed).then(|| "say-missed".into()),
            at("say-fuse-lit", lit),
        ]
        .into_iter()
        .flatten()
    }
}

fn win(session: &Session, game: &Game) -> &'static str {
    match () {
        () if session.save.is_puzzle() => "puzzle-solved",
        () if game.run().is_some() => "summit",
        () => "callout-won",
    }
}

impl Made {
    /// With the cell that it has fallen to, unless it has gone off or been carried away.
    fn told(&self, after: &Game) -> Phrase {
        let below = Cells::column(self.cell.column()) - Cells::of(self.cell).above();
        let place = below.iter().find(|&cell| after.piece(cell) == Some(self.piece));
        let piece = [Phrase::piece(self.piece)].into_iter().chain(place.map(Phrase::verbatim));
        Phrase::new("say-made").with("piece", Phrase::list(piece))
    }
}
