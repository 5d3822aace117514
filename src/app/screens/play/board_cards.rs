//! The cards that come up over a board at rest: a puzzle's dead end, and "Now you try" once a watched
//! game is over.

use bevy::input_focus::AutoFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::app::art::{Mood, Picture, Tool, palette};
use crate::app::notices::Notices;
use crate::app::screens::coaching::{coach_says, left};
use crate::app::screens::page::ScreenRoot;
use crate::app::session::requests::{GoBack, TakeOver, TogglePlayback};
use crate::app::session::{DeadEnd, Playback, Player};
use crate::app::stages::{Board, Holding, Stage};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{
    Card, Floating, Flourishes, Look, NodeExt, Responsive, Spoken, TextStyle, asks, card_node,
    column, picture, row, signed_button, well,
};
use crate::puzzles::NoWin;
use crate::rules::Goal;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum BoardCard {
    DeadEnd(Result<usize, NoWin>),
    YourTurn,
}

fn follow(
    mut flourishes: Flourishes,
    root: Single<Entity, With<ScreenRoot>>,
    shown: Option<Single<(Entity, &BoardCard)>>,
    dead_end: Option<Res<DeadEnd>>,
    playback: Option<Res<Playback>>,
    board: Res<Board>,
    stage: Res<State<Stage>>,
    holding: Query<(), Holding>,
    mut notices: ResMut<Notices>,
) {
    let is_at_rest = matches!(**stage, Stage::Select | Stage::Pick | Stage::Over)
        && **stage == board.next_stage()
        && holding.is_empty();
    let is_watched =
        playback.as_ref().is_some_and(|it| it.timeline.next_action().is_none() && is_at_rest);
    let due = dead_end
        .map(|it| BoardCard::DeadEnd(it.way_back))
        .or(is_watched.then_some(BoardCard::YourTurn));
    if due == shown.as_ref().map(|it| *it.1) {
        return;
    }
    shown.into_iter().for_each(|it| flourishes.commands.entity(it.0).despawn());
    let Some(card) = due else { return };
    // The card speaks for the coach now.
    notices.caption = None;
    let (mood, headline, words) = match card {
        BoardCard::DeadEnd(way_back) => {
            (Mood::Wistful, "dead-end", dead_end_words(&board, way_back))
        }
        BoardCard::YourTurn => {
            let (headline, id) = match playback.as_ref().map(|it| it.player) {
                Some(Player::Coach) => ("watch-over", "your-turn-coached"),
                Some(Player::Solver) => ("watch-over", "your-turn-shown"),
                Some(Player::Oneself) | None => ("watch-end", "your-turn-watched"),
            };
            (Mood::Pleased, headline, Phrase::new(id).with("moves", board.tally().moves))
        }
    };
    // What is left of a puzzle lies low, and should stay in view.
    let justify_content =
        if card == BoardCard::YourTurn { JustifyContent::Center } else { JustifyContent::Start };
    let place =
        Responsive::new(move |layout| Node { justify_content, ..column().at(layout.over_board()) });
    let place = flourishes
        .commands
        .spawn((card, place, Floating, Pickable::IGNORE, ZIndex(2), ChildOf(*root)))
        .id();
    let node = Node {
        align_self: AlignSelf::Center,
        max_width: percent(100),
        ..card_node().width(WIDTH).padding(14.0, 12.0)
    };
    let mut face = flourishes.commands.spawn((
        (
            Card { edge: Some(palette::GOLD), opaque: true },
            node,
            Hovered::default(),
            ChildOf(place),
        ),
        Spoken::Always,
        children![coach_says(mood, left(headline.into(), TextStyle::TITLE), words)],
    ));
    if let Some(key) = playback.and_then(|it| it.key_move()) {
        let words = (left(key, TextStyle::DETAIL.at_most(14.0)), Node::default().share(1.0));
        let node = Node { align_self: AlignSelf::Stretch, ..row().padding(10.0, 6.0) };
        face.with_child((
            well(node),
            children![picture(Picture::Tool(Tool::KeyMove), 24.0), words],
        ));
    }
    face.with_children(|face| _ = face.spawn(row()).with_children(|row| spawn_buttons(row, card)));
    let face = face.id();
    flourishes.enter(face, 0.6, EaseFunction::BackOut, Timing::now(0.22));
}

fn dead_end_words(board: &Board, way_back: Result<usize, NoWin>) -> Phrase {
    let what = if board.status().is_over() { "dead-end-stuck" } else { "dead-end-ahead" };
    let what = Phrase::new(what).with("pieces", board.remaining(Goal::Pieces) as usize);
    match way_back {
        Ok(moves) => Phrase::new("dead-end-since").with("what", what).with("number", moves + 1),
        Err(NoWin::Proven) => "dead-end-always".into(),
        Err(NoWin::Limit) => what,
    }
}

fn spawn_buttons(row: &mut ChildSpawnerCommands, card: BoardCard) {
    let button = |tool, label: Phrase| signed_button(tool, label, TextStyle::SMALL_LABEL);
    let first = (Look::Primary, AutoFocus);
    match card {
        BoardCard::DeadEnd(Ok(moves @ 1..)) => {
            row.spawn((button(Tool::NewGame, "restart".into()), asks(GoBack(0))));
            let back = Phrase::new("back-to-move").with("number", moves + 1);
            row.spawn((button(Tool::Undo, back), asks(GoBack(moves)), first));
        }
        BoardCard::DeadEnd(_) => {
            _ = row.spawn((button(Tool::Undo, "back-to-start".into()), asks(GoBack(0)), first))
        }
        BoardCard::YourTurn => {
            row.spawn((button(Tool::Watch, "watch-again".into()), asks(TogglePlayback)));
            row.spawn((button(Tool::Play, "your-turn".into()), asks(TakeOver), first));
        }
    }
}
