//! The dialog that hands an ended game on: as a challenge, as a replay, or its level alone.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::art::{Picture, Tool};
use crate::app::input::Shortcut;
use crate::app::session::{CopyCode, Parcel, SaveAs, Session};
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, Shortcuts, TextStyle, aligned, blank_button, button,
    button_node, captioned_button, closes_dialog, column, dialog, on_press, picture, row, text,
};
use crate::rules::Setup;

pub(super) fn share_button() -> impl Bundle {
    (captioned_button(Tool::Share, "share"), observe(open))
}

fn open(_: On<Activate>, mut commands: Commands, session: Res<Session>) {
    let Some(outcome) = &session.outcome else { return };
    let (setup, score) = (session.setup().clone(), outcome.game.score());
    let replay = Parcel::Replay(Box::new(session.save.timeline.clone()));
    let has_moves = outcome.record.moves > 0;
    let choices = move |list: &mut ChildSpawner| {
        let copy = |parcel| on_press(CopyCode(parcel));
        if has_moves && setup.puzzle.is_none() {
            let detail = Phrase::new("share-challenge-detail").with("score", score);
            let challenge = Parcel::Challenge(Box::new(setup.clone()), score);
            list.spawn((choice(Tool::Challenge, "share-challenge", detail), copy(challenge)));
        }
        if has_moves {
            list.spawn((
                choice(Tool::Watch, "share-replay", "share-replay-detail".into()),
                copy(replay.clone()),
            ));
        }
        if setup.is_designed() {
            let label = if setup.level.is_some() { "share-level" } else { "share-puzzle" };
            let design = Parcel::Design(Box::new(Setup { seed: 0, to_beat: None, ..setup }));
            list.spawn((choice(Tool::Copy, label, "share-design-detail".into()), copy(design)));
        }
        list.spawn((
            choice(Tool::Export, "save-file", "share-file-detail".into()),
            on_press(SaveAs(replay)),
        ));
        let close = (
            button("close"),
            Look::Quiet,
            AutoFocus,
            Shortcuts(&[Shortcut::Back]),
            closes_dialog(),
        );
        list.spawn((row(), children![close]));
    };
    let list =
        (Node { align_self: AlignSelf::Stretch, ..column() }, Children::spawn(SpawnWith(choices)));
    commands.spawn(dialog("share", "share", "share-detail".into(), list));
}

fn choice(tool: Tool, label: &'static str, detail: Phrase) -> impl Bundle {
    let node = Node {
        width: percent(100),
        ..button_node().width(0.0).height(62.0).gap(10.0).padding(12.0, 0.0)
    };
    let line = |words: Phrase, style| (text(words, style), aligned(Justify::Left));
    let lines = (
        Node { align_items: AlignItems::Start, ..column().gap(0.0).share(1.0) },
        children![line(label.into(), TextStyle::LABEL), line(detail.clone(), TextStyle::DETAIL)],
    );
    (
        (blank_button(label.into()), AccessibleDetail(detail), node, closes_dialog()),
        children![picture(Picture::Tool(tool), 36.0), lines],
    )
}
