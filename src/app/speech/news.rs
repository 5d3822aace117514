//! What is said unasked: a new screen's words, a game's opening, tips, hints and refused swaps.

use bevy::prelude::*;

use super::board::{AtRest, Boards};
use super::contents::Contents;
use super::status::{offer, status};
use super::{SpeechSystems, Voice};
use crate::app::input::{BoardCursor, BoardNode, SwapRefused};
use crate::app::notices::Notices;
use crate::app::session::requests::Situation;
use crate::app::session::{Editing, Session, Suggestion};
use crate::app::stages::{BoardReplaced, Climbed, MoveAccepted, Reverted, Selected};
use crate::app::state::{AwaitsAnswer, CurrentSettings, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{Controls, ScreenName, Spoken};
use crate::rules::{Cell, Grid};
use crate::store::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Due>()
        .add_observer(|_: On<Reverted>, mut voice: Voice| voice.say(&"say-reverted".into()))
        .add_observer(|_: On<SwapRefused>, mut voice: Voice| voice.say(&"say-cannot-swap".into()))
        .add_observer(|it: On<Selected>, mut due: ResMut<Due>| due.is_held = Some(it.0.is_some()))
        .add_observer(|_: On<BoardReplaced>, mut due: ResMut<Due>| due.position = true)
        .add_observer(|_: On<Climbed>, mut due: ResMut<Due>| due.status = true)
        .add_observer(|_: On<MoveAccepted>, mut due: ResMut<Due>| due.hint = false)
        .add_systems(OnEnter(Screen::Play), |mut due: ResMut<Due>| due.status = true)
        .add_systems(PostUpdate, (name_screen, read_spoken).chain().in_set(SpeechSystems::Screen))
        .add_systems(
            PostUpdate,
            (tell_selection, tell_position, tell_painting, tell_notices, tell_hint)
                .chain()
                .in_set(SpeechSystems::Notices),
        );
}

/// What is still to be said. All but the selection waits for the board to rest.
#[derive(Resource, Default)]
struct Due {
    is_held: Option<bool>,
    status: bool,
    position: bool,
    hint: bool,
}

/// A reader names a dialog by itself, and the board's status names its game.
fn name_screen(
    mut voice: Voice,
    root: Single<&AccessibleLabel, (Added<ScreenName>, Without<AwaitsAnswer>)>,
    screen: Res<State<Screen>>,
) {
    voice.read_out((**screen != Screen::Play).then(|| root.0.clone()));
}

/// The words that were under a [`Spoken`] entity in the last frame.
#[derive(Component)]
struct Heard(Vec<String>);

fn read_spoken(
    mut commands: Commands,
    mut voice: Voice,
    spoken: Query<(Entity, &Spoken, Option<&Heard>)>,
    contents: Contents,
    mut last_language: Local<Option<Language>>,
) {
    let language = Some(voice.language.language());
    let is_translated = std::mem::replace(&mut *last_language, language) != language;
    for (entity, &when, heard) in spoken.iter().sort::<Entity>().rev() {
        let words = Contents::words(contents.including(entity));
        if heard.is_some_and(|heard| heard.0 == words) {
            continue;
        }
        // Words that change with the language are no news.
        let is_news = match heard {
            Some(_) => !is_translated,
            None => when == Spoken::Always,
        };
        if is_news {
            voice.read_out(words.clone());
        }
        commands.entity(entity).try_insert(Heard(words));
    }
}

/// A gem that is let go in a swap, or as the board changes, is not said to be put down.
fn tell_selection(mut voice: Voice, mut due: ResMut<Due>, rest: Res<AtRest>) {
    match due.is_held.take() {
        Some(true) => voice.say(&"say-picked-up".into()),
        Some(false) if rest.is_now && !due.position => voice.say(&"say-put-down".into()),
        _ => {}
    }
}

/// The whole status as the board comes into view, and after an undo or a redo, how far back it is.
fn tell_position(
    mut voice: Voice,
    mut due: ResMut<Due>,
    mut has_named_keys: Local<bool>,
    rest: Res<AtRest>,
    session: If<Res<Session>>,
    screen: Res<State<Screen>>,
    settings: Res<CurrentSettings>,
    now: Situation,
) {
    let Some(game) = rest.game.as_ref().filter(|_| rest.is_now) else { return };
    let (is_new, has_jumped) = (std::mem::take(&mut due.status), std::mem::take(&mut due.position));
    if **screen != Screen::Play {
        return;
    }
    if has_jumped && !is_new {
        voice.say(&Phrase::new("say-position").with("moves", game.tally().moves));
    }
    if is_new || has_jumped {
        voice.say_all(status(&session, game).into_iter().skip(usize::from(!is_new)));
    }
    if is_new && now.board_takes_input() && !std::mem::replace(&mut *has_named_keys, true) {
        let modifier = Phrase::of_variant("key", settings.swap_key);
        voice.say(&Phrase::new("read-keys").with("modifier", modifier));
    }
}

/// A reader does not speak the new name of a cell that it is on already.
fn tell_painting(
    mut voice: Voice,
    mut last: Local<Option<(Cell, Grid)>>,
    _editing: If<Res<Editing>>,
    boards: Boards,
    cursor: Res<BoardCursor>,
) {
    let Some(board) = boards.in_front().filter(|board| board.game.is_none()) else {
        return *last = None;
    };
    let before = last.replace((cursor.0, board.grid));
    if before.is_some_and(|(cell, grid)| cell == cursor.0 && grid != board.grid) {
        voice.say(&board.name(cursor.0));
    }
}

/// The banner's warning, tip and caption, each once, and after the move that brought it.
fn tell_notices(
    mut voice: Voice,
    mut told: Local<[Option<Phrase>; 3]>,
    notices: Res<Notices>,
    rest: Res<AtRest>,
    screen: Res<State<Screen>>,
) {
    let is_busy = screen.shows_board() && !rest.is_now;
    let tip = notices.tip.as_ref().filter(|_| **screen == Screen::Play);
    for (shown, told) in [notices.warning(), tip, notices.caption.as_ref()].iter().zip(&mut *told) {
        match shown {
            Some(shown) if !is_busy && told.as_ref() != Some(shown) => {
                voice.say(told.insert((*shown).clone()))
            }
            Some(_) => {}
            None => *told = None,
        }
    }
}

fn tell_hint(
    mut voice: Voice,
    mut due: ResMut<Due>,
    suggestion: Res<Suggestion>,
    rest: Res<AtRest>,
    notices: Res<Notices>,
    controls: Controls,
    board_node: Single<Entity, With<BoardNode>>,
) {
    due.hint |= suggestion.is_changed();
    let is_shown = rest.is_now && controls.contains(*board_node);
    let Some(game) = rest.game.as_ref().filter(|_| is_shown) else { return };
    let swap = suggestion.0.filter(|_| std::mem::take(&mut due.hint));
    let Some(offer) = swap.and_then(|swap| offer(game, swap)) else { return };
    // The coach's tip has just said that it is the best move.
    let is_best = notices.tip.as_ref().is_some_and(|tip| tip.id().starts_with("tip-best-move"));
    voice.say(&if is_best { offer } else { Phrase::new("say-hint").with("move", offer) });
}
