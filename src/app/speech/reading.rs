//! The keys that ask about the board, and those that jump across it.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::Voice;
use super::board::{Boards, ToldBoard};
use super::contents::Contents;
use super::cues::CellsRead;
use super::status::{offer, status};
use super::summary::LastSummary;
use crate::app::input::{BoardCursor, FocusedIntent, Intent, Reading, Target};
use crate::app::session::{Session, Suggestion};
use crate::app::stages::Gesture;
use crate::app::state::{CurrentSettings, Screen};
use crate::app::text::Phrase;
use crate::app::ui::Controls;
use crate::rules::{Cell, Cells, Direction, Game, Goal, Move};
use crate::store::Detail;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read).add_observer(jump);
}

/// The intent, as it sets out from the focus. Wherever that is, the board answers.
fn just_sent(event: &On<FocusedIntent>) -> Option<Intent> {
    (event.entity == event.original_event_target()).then_some(event.intent)
}

fn read(
    event: On<FocusedIntent>,
    mut commands: Commands,
    mut voice: Voice,
    boards: Boards,
    contents: Contents,
    controls: Controls,
    cursor: Res<BoardCursor>,
    last: Res<LastSummary>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    settings: Res<CurrentSettings>,
) {
    let Some(Intent::Read(reading)) = just_sent(&event) else { return };
    let (board, here) = (boards.in_front(), cursor.0);
    let game = board.as_ref().and_then(|it| it.game).filter(|_| **screen == Screen::Play);
    let (heading, line) = match (reading, &board) {
        (Reading::Status, _) => {
            let on_screen = |(root, _)| Contents::words(contents.of(root));
            return match session.zip(game) {
                Some((session, game)) => voice.say_all(status(&session, game)),
                None => voice.read_out(controls.front_screen().into_iter().flat_map(on_screen)),
            };
        }
        (Reading::Summary, _) if last.0.is_empty() => return voice.say(&"read-no-summary".into()),
        (Reading::Summary, _) => return voice.say_all(last.0.clone()),
        (_, None) => return,
        (Reading::Neighbors, Some(board)) => {
            voice.say_all(Direction::ALL.map(|way| neighbor(board, here, way)));
            let cells = Direction::ALL.into_iter().filter_map(|way| here.neighbor(way));
            return commands.trigger(CellsRead(cells.collect()));
        }
        (Reading::Row, _) => (
            Phrase::new("read-row").with("number", u32::from(here.row()) + 1),
            Cells::row(here.row()),
        ),
        (Reading::Column, _) => {
            let letter = String::from_iter(here.to_string().matches(char::is_alphabetic));
            (Phrase::new("read-column").with("letter", letter), Cells::column(here.column()))
        }
    };
    voice.say(&heading);
    for board in board.iter() {
        match settings.speech {
            Detail::Brief => voice.say(&Phrase::list(line.iter().map(|it| board.occupant(it)))),
            Detail::Full => voice.say_all(line.iter().map(|it| board.contents(it))),
        }
    }
    commands.trigger(CellsRead(line.iter().collect()));
}

fn neighbor(board: &ToldBoard, of: Cell, way: Direction) -> Phrase {
    let contents = of.neighbor(way).map_or("read-edge".into(), |cell| board.contents(cell));
    Phrase::of_variant("read", way).with("cell", contents)
}

#[derive(SystemParam)]
struct Cursor<'w> {
    cell: ResMut<'w, BoardCursor>,
    focus: ResMut<'w, InputFocus>,
    gestures: MessageWriter<'w, Gesture>,
}

impl Cursor<'_> {
    /// Returns whether it has moved. If so, a reader says the cell by itself.
    fn go(&mut self, board: &ToldBoard, cell: Cell) -> bool {
        let has_moved = self.cell.0 != cell || self.focus.get() != Some(board.node);
        self.cell.0 = cell;
        self.focus.set(board.node, FocusCause::Navigated);
        self.gestures.write(Gesture::Deselect);
        has_moved
    }
}

fn jump(
    event: On<FocusedIntent>,
    mut voice: Voice,
    mut cursor: Cursor,
    mut last_offered: Local<Option<Move>>,
    mut last_hinted: Local<Option<Move>>,
    boards: Boards,
    suggestion: Res<Suggestion>,
) {
    let Some(Intent::Jump(target)) = just_sent(&event) else { return };
    let (Some(board), here) = (boards.in_front(), cursor.cell.0) else { return };
    let (cells, if_none) = match target {
        Target::Special => (board.grid.specials(), "read-no-special"),
        Target::Goal => (board.game.map_or(Cells::NONE, goal_pieces), "read-no-goal"),
        Target::Move => {
            let has_new_hint = std::mem::replace(&mut *last_hinted, suggestion.0) != suggestion.0;
            let last = last_offered.filter(|last| last.from() == here && !has_new_hint);
            *last_offered = board.game.and_then(|game| next_move(game, here, last, suggestion.0));
            last_offered.iter().for_each(|swap| _ = cursor.go(&board, swap.from()));
            let offer = board.game.zip(*last_offered).and_then(|(game, swap)| offer(game, swap));
            return voice.say(&offer.unwrap_or("read-no-move".into()));
        }
    };
    match cells.iter().find(|&cell| cell > here).or(cells.first()) {
        Some(cell) if cursor.go(&board, cell) => {}
        Some(cell) => voice.say(&board.name(cell)),
        None => voice.say(&if_none.into()),
    }
}

fn goal_pieces(game: &Game) -> Cells {
    game.goals().fold(game.in_the_way(), |all, goal| match goal {
        Goal::Collect(color, _) if game.remaining(goal) > 0 => all | game.grid().colored(color),
        _ => all,
    })
}

/// The one after the `last` in reading order. A round of them begins with the `hinted` one, or else
/// at the cursor.
fn next_move(game: &Game, here: Cell, last: Option<Move>, hinted: Option<Move>) -> Option<Move> {
    let mut moves = Vec::from_iter(game.legal_moves().map(|swap| game.as_dragged(swap)));
    moves.sort_by_key(|swap| (swap.from(), swap.to()));
    let next = match moves.iter().position(|&swap| Some(swap) == last) {
        Some(place) => moves.get(place + 1),
        None => (moves.iter().find(|swap| hinted.is_some_and(|it| it.cells() == swap.cells())))
            .or(moves.iter().find(|swap| swap.from() >= here)),
    };
    next.or(moves.first()).copied()
}
