//! The buttons under a result: one large one for what most players want next, and the rest small.

use bevy::input_focus::{AutoFocus, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::art::Tool;
use crate::app::input::{FrontChanged, Shortcut};
use crate::app::screens::chapter_end::EndChapter;
use crate::app::screens::editor::back_to_editor;
use crate::app::screens::journey::TravelTo;
use crate::app::screens::share::share_button;
use crate::app::session::requests::{LookBack, PlayAgain, ShowWin, TakeBackEnd};
use crate::app::session::{CopyResult, Ending, Outcome, Session};
use crate::app::state::Screen;
use crate::app::ui::{
    Look, NodeExt, Shortcuts, TextStyle, Tooltip, asks, button_node, captioned_button, go_to,
    on_press, row, signed_button,
};
use crate::opening::Again;
use crate::rules::{LevelNumber, Status};
use crate::store::Progress;

pub(super) fn spawn(
    page: &mut ChildSpawnerCommands,
    session: &Session,
    outcome: &Outcome,
    progress: &Progress,
) {
    let is_won = outcome.game.status() == Status::Won;
    let is_failed = is_failed_level(session);
    // A level from a file, or one that the Journey has not reached, leads nowhere.
    let passed = outcome.record.level.filter(|&level| is_won && progress.result(level).is_some());
    let is_daily = outcome.record.is_own_daily() && !outcome.record.fell_short;
    let is_unmet_challenge = outcome.beats(session.setup()) == Some(false);
    let again = || (asks(PlayAgain(Again::NewGems)), Shortcuts(&[Shortcut::NewGame]));

    let node = Node { margin: UiRect::vertical(px(10)), ..button_node().width(340.0).height(62.0) };
    let mut main = page.spawn((Look::Primary, AutoFocus, node));
    let sign = |tool, label| signed_button(tool, label, TextStyle::BIG_LABEL);
    match passed.map(|level| (level.chapter(), level.next())) {
        Some((chapter, Some(next))) if next.chapter() == chapter => {
            main.insert((sign(Tool::Play, "next-level"), on_press(TravelTo(next))))
        }
        Some((chapter, _)) => {
            let label =
                if passed == Some(LevelNumber::CROWN) { "claim-crown" } else { "claim-relic" };
            main.insert((sign(Tool::Records, label), on_press(EndChapter(chapter))))
        }
        None if session.save.is_trial => {
            main.insert((sign(Tool::Editor, "back-to-editor"), back_to_editor()))
        }
        None if is_unmet_challenge => {
            main.insert((sign(Tool::Challenge, "try-again"), asks(PlayAgain(Again::SameGems))))
        }
        None if is_daily => {
            main.insert((sign(Tool::Copy, "copy-result"), on_press(CopyResult(outcome.record.id))))
        }
        None => main.insert((
            sign(Tool::NewGame, if is_failed { "try-again" } else { "play-again" }),
            again(),
        )),
    };

    page.spawn(row().gap(3.0)).with_children(|row| {
        let (tool, label, exit) = match outcome.record.level {
            _ if outcome.ending == Ending::Revisited => (Tool::Previous, "back", Screen::Profile),
            None if session.is_from_shelf => (Tool::Editor, "my-levels", Screen::MyLevels),
            Some(_) => (Tool::Map, "map", Screen::Journey),
            None if is_daily => (Tool::Calendar, "calendar", Screen::Calendar),
            None => (Tool::Home, "main-menu", Screen::Title),
        };
        if !session.save.is_trial {
            row.spawn((captioned_button(tool, label), go_to(exit), Shortcuts(&[Shortcut::Back])));
        }
        if outcome.can_be_taken_back() {
            let label = if outcome.is_loss() { "undo" } else { "keep-playing" };
            row.spawn((
                captioned_button(Tool::Undo, label),
                asks(TakeBackEnd),
                Shortcuts(&[Shortcut::Undo]),
            ));
        }
        if is_failed {
            row.spawn((captioned_button(Tool::Hint, "show-me"), asks(ShowWin)));
        } else if passed.is_some() || is_daily || session.save.is_trial {
            let label = if is_daily { "practise" } else { "play-again" };
            row.spawn((captioned_button(Tool::NewGame, label), again()));
        }
        row.spawn((captioned_button(Tool::Review, "review"), asks(LookBack::Review)));
        row.spawn(share_button());
        // A game's end should not be a wall of choices.
        if outcome.ending != Ending::Revisited {
            row.spawn((captioned_button(Tool::More, "more"), observe(unfold)));
        } else {
            spawn_the_rest(row, session);
        }
    });
}

/// Whether it was a level, and was lost or given up.
fn is_failed_level(session: &Session) -> bool {
    session.level().and(session.outcome.as_ref()).is_some_and(|it| it.game.status() != Status::Won)
}

fn unfold(
    press: On<Activate>,
    mut commands: Commands,
    parents: Query<&ChildOf>,
    session: Res<Session>,
) {
    let Ok(row) = parents.get(press.entity) else { return };
    commands.entity(press.entity).try_despawn();
    commands.entity(row.parent()).with_children(|row| {
        let first = spawn_the_rest(row, &session);
        row.commands().insert_resource(InputFocus::from_entity(first));
    });
    // Other buttons are now where More was, and must not take the second click of a double one.
    commands.trigger(FrontChanged);
}

/// Returns the first of them.
fn spawn_the_rest(row: &mut ChildSpawnerCommands, session: &Session) -> Entity {
    let first = row.spawn((captioned_button(Tool::Watch, "watch"), asks(LookBack::Watch))).id();
    row.spawn((captioned_button(Tool::Export, "export"), asks(LookBack::Export)));
    if is_failed_level(session) {
        row.spawn((captioned_button(Tool::Redo, "same-gems"), asks(PlayAgain(Again::SameGems))))
            .insert_if(Tooltip("stars-after-loss".into()), || session.save.earns_stars());
    }
    first
}
