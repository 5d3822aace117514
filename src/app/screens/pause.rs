//! The pause menu. The board is hidden, and its animations and the clock stand still.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::charms::charm_row;
use super::corners::{corner_button, left_corner, settings_and_quit};
use super::goals::goals_left;
use super::page::{growing, screen_root};
use super::ribbon::ribbon;
use super::saved::summary;
use crate::app::art::{MapShape, Picture, Ribbon, Scenery, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::session::Session;
use crate::app::session::requests::{FinishGame, PlayAgain};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    LocalizedText, Look, NodeExt, Plate, Responsive, Shortcuts, TextStyle, asks, button_node,
    captioned_button, column, covering, go_to, row, signed_button, text,
};
use crate::opening::Again;
use crate::rules::Game;

const WIDTH: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Pause), spawn_pause_menu).add_systems(
        Update,
        tell_whether_saved.in_set(FrameSystems::Screens).run_if(in_state(Screen::Pause)),
    );
}

#[derive(Component)]
struct SavedLine;

/// Where Settings and How to play lead back to: the paused game if there is one.
pub(super) fn menu_behind(board: Option<Res<Board>>) -> Screen {
    if board.is_some() { Screen::Pause } else { Screen::Title }
}

fn spawn_pause_menu(mut commands: Commands, session: Res<Session>, board: Res<Board>) {
    let root = commands.spawn(screen_root(Screen::Pause)).id();
    commands.spawn((column().gap(0.0), ChildOf(root))).with_children(|page| {
        page.spawn(ribbon(Ribbon::Gold, "paused".into(), 420.0));
        let padding = UiRect::new(px(26), px(26), px(40), px(16));
        let plate = Node { padding, align_self: AlignSelf::Center, ..column().width(WIDTH) };
        page.spawn((Plate, growing(plate, 440.0, 0.6))).with_children(|plate| {
            let is_level = session.level().is_some();
            plate.spawn(illustration(
                &session,
                if board.goals().next().is_some() { 120.0 } else { 170.0 },
            ));
            plate.spawn(text(standing(&session, &board), TextStyle::SMALL_LABEL));
            if is_level {
                plate.spawn(goals_left(&board, 52.0));
            }
            if let Some(run) = board.run() {
                plate.spawn(charm_row(run.picks(), WIDTH - 52.0, 36.0));
            }
            spawn_choices(plate, &session);
            plate.spawn((SavedLine, text("pause-saved", TextStyle::SMALL)));
        });
    });
    let how_to = (corner_button(Tool::HowTo, "how-to"), go_to(Screen::HowTo));
    commands
        .entity(root)
        .with_child(left_corner(children![how_to]))
        .with_child(settings_and_quit());
}

/// A Journey level's own land, or else the mode's card. It is taller than `height` in a tall window.
fn illustration(session: &Session, height: f32) -> impl Bundle + use<> {
    let picture = match session.level().and_then(|level| level.number) {
        Some(number) => Picture::Map(Scenery::nth(number.chapter()), MapShape::Wide),
        None => Picture::Card(session.setup().mode),
    };
    let place = Responsive::new(move |layout| row().height(height + 0.3 * layout.spare_height()));
    (place, children![covering(picture, BorderRadius::all(px(12)))])
}

/// Where moves are counted, those that are left matter more than those that were played.
fn standing(session: &Session, game: &Game) -> Phrase {
    let Some(left) = game.moves_left() else { return summary(&session.save) };
    Phrase::heading(session.setup())
        .beside(Phrase::points(game.score()))
        .beside(Phrase::new("moves-to-go").with("moves", left))
}

fn spawn_choices(plate: &mut ChildSpawnerCommands, session: &Session) {
    let resume = signed_button(Tool::Play, "resume", TextStyle::BIG_LABEL);
    plate.spawn(row()).with_child((
        (resume, Look::Primary, button_node().height(66.0), AutoFocus),
        (go_to(Screen::Play), Shortcuts(&[Shortcut::Back, Shortcut::Pause])),
    ));
    plate.spawn(row().gap(6.0)).with_children(|row| {
        if session.is_from_shelf {
            row.spawn((captioned_button(Tool::Editor, "my-levels"), go_to(Screen::MyLevels)));
        } else if session.save.is_puzzle() {
            row.spawn((captioned_button(Tool::Puzzles, "mode-puzzles"), go_to(Screen::Puzzles)));
        }
        if !session.save.is_puzzle() {
            row.spawn((
                captioned_button(Tool::NewGame, "restart"),
                asks(PlayAgain(Again::Restart)),
            ));
            row.spawn((captioned_button(Tool::EndGame, "end-game"), asks(FinishGame)));
        }
        if session.level().is_some_and(|level| level.number.is_some()) {
            row.spawn((captioned_button(Tool::Map, "map"), go_to(Screen::Journey)));
        }
        row.spawn((captioned_button(Tool::Home, "main-menu"), go_to(Screen::Title)));
    });
}

fn tell_whether_saved(
    line: Single<(&mut LocalizedText, &mut TextStyle), With<SavedLine>>,
    storage: Res<Storage>,
    session: Res<Session>,
) {
    let (id, due) = match storage.pending_writes().failure() {
        Some(_) => ("pause-unsaved", TextStyle::CAPTION.in_color(palette::URGENT)),
        None if session.save.is_trial => ("trial-not-kept", TextStyle::SMALL),
        None if !session.is_live() => ("pause-recorded", TextStyle::SMALL),
        None if !session.save.has_moves() => ("pause-no-move", TextStyle::SMALL),
        None => ("pause-saved", TextStyle::SMALL),
    };
    let (mut words, mut style) = line.into_inner();
    words.set_if_neq(LocalizedText(id.into()));
    style.set_if_neq(due);
}
