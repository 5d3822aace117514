//! The play screen: the board's place in the focus order, and the buttons beside it.

use bevy::prelude::*;

use super::{Build, Screen, Stale};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::session::{Playback, Session};
use crate::app::stages::Board;
use crate::app::storage::Library;
use crate::app::ui::{Arrange, Control, Disabled, Look, Style, Ui, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Build(Screen::Play), build)
        .add_systems(Update, notice_new_role.after(Frame::Stages).before(Frame::Screens))
        .add_systems(Update, enable_buttons.in_set(Frame::View).run_if(in_state(Screen::Play)));
}

/// Which buttons are on offer.
#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Playing,
    Finale,
    Watching {
        running: bool,
    },
}

impl Role {
    fn of(board: &Board, playback: Option<&Playback>) -> Self {
        match playback {
            Some(playback) => Self::Watching { running: playback.running },
            None if board.goals_met() => Self::Finale,
            None => Self::Playing,
        }
    }
}

fn notice_new_role(
    board: If<Res<Board>>,
    playback: Option<Res<Playback>>,
    mut stale: ResMut<Stale>,
    mut last: Local<Role>,
) {
    let role = Role::of(&board, playback.as_deref());
    stale.0 |= std::mem::replace(&mut *last, role) != role;
}

fn build(
    mut ui: Ui,
    session: Res<Session>,
    board: Res<Board>,
    playback: Option<Res<Playback>>,
    library: Res<Library>,
) {
    let (layout, screen) = (*ui.layout, ui.screen());
    let role = Role::of(&board, playback.as_deref());
    if playback.is_none() {
        ui.node(screen, Node::default()).at(layout.board).with(Control::new(Action::Board)).first();
    }
    super::status::cards(&mut ui, screen, &session, &board, &library, playback.is_some());

    let buttons = ui
        .column(screen)
        .at(layout.buttons)
        .edit(|node| node.justify_content = JustifyContent::End)
        .id();
    button_rows(&mut ui, buttons, role, layout.portrait);
}

fn button_rows(ui: &mut Ui, parent: Entity, role: Role, portrait: bool) {
    let pause = ("pause", Action::Open(Screen::Pause));
    let (hint, best) = (("hint", Action::Hint), ("best-move", Action::BestMove));
    let (undo, redo, new) =
        (("undo", Action::Undo), ("redo", Action::Redo), ("new-game", Action::NewGame));
    let (back, forward) = (("step-back", Action::StepBack), ("step", Action::StepForward));
    let close = ("close", Action::Open(Screen::Results));
    let toggle = (
        if role == (Role::Watching { running: true }) { "pause" } else { "play" },
        Action::TogglePlayback,
    );
    let rows: &[&[(&'static str, Action)]] = match (role, portrait) {
        (Role::Playing, false) => &[&[hint, best], &[undo, redo], &[pause, new]],
        (Role::Playing, true) => &[&[hint, undo, redo], &[best, new, pause]],
        (Role::Finale, _) => &[&[("skip", Action::SkipFinale)], &[pause]],
        (Role::Watching { .. }, false) => &[&[toggle], &[back, forward], &[close]],
        (Role::Watching { .. }, true) => &[&[back, toggle, forward], &[close]],
    };
    let narrow = ui.layout.buttons.width() < 220.0;
    for buttons in rows {
        let row = ui.row(parent).id();
        for &(label, action) in *buttons {
            let button = ui
                .blank_button(row, action)
                .share(1.0)
                .edit(|node| node.padding = UiRect::ZERO)
                .id();
            ui.text(
                button,
                label,
                if narrow { Style::CAPTION.in_color(palette::TEXT) } else { Style::LABEL },
            );
            let mut button = ui.commands.entity(button);
            match action {
                Action::Open(_) => button.way_back(),
                Action::TogglePlayback => button.primary(),
                Action::SkipFinale => button.with(Look::Primary),
                _ => continue,
            };
        }
    }
}

fn enable_buttons(
    mut buttons: Query<(&Control, &mut Disabled)>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
) {
    let timeline = playback.as_ref().map_or(&session.save.timeline, |playback| &playback.timeline);
    for (control, mut disabled) in &mut buttons {
        let enabled = match control.action {
            Action::Undo => session.has_history() && !timeline.played().is_empty(),
            Action::Redo => session.has_history() && !timeline.undone().is_empty(),
            Action::StepBack => !timeline.played().is_empty(),
            Action::StepForward => !timeline.undone().is_empty(),
            Action::Hint | Action::BestMove | Action::SkipFinale => session.is_live(),
            _ => true,
        };
        disabled.set_if_neq(Disabled(!enabled));
    }
}
