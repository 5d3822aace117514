//! Between two floors of an Ascent: what lies ahead, and the three charms to choose from.

mod card;

use bevy::input_focus::{AutoFocus, FocusCause, InputFocus};
use bevy::prelude::*;

use self::card::{card, light_of};
use super::charms::charm_row;
use super::corners::{corner_button, left_corner, right_corner};
use super::page::screen_root;
use super::ribbon::ribbon;
use super::route::route;
use crate::app::art::{Picture, Ribbon, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::notices::BriefNotice;
use crate::app::particles::sparks;
use crate::app::session::SuggestedCharm;
use crate::app::session::requests::{Redo, Suggest, Undo};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::{Skippable, Timing};
use crate::app::ui::{
    Flourishes, NodeExt, Plate, Responsive, Shortcuts, Spoken, TextStyle, asks, block, column,
    go_to, line, picture, row, text, unread,
};
use crate::rules::{Charm, Floor, Game, Run};

const WIDTH: f32 = 604.0;
const BETWEEN_CARDS_SECONDS: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Charms), spawn_offers).add_systems(
        Update,
        mark_advice.in_set(FrameSystems::Screens).run_if(in_state(Screen::Charms)),
    );
}

#[derive(Component)]
struct Offer(Charm);

/// On the card that the coach would pick.
#[derive(Component)]
struct Advised;

fn spawn_offers(mut flourishes: Flourishes, board: Res<Board>) {
    let Some((run, next)) = board.run().and_then(|run| Some((run, run.floor().next()?))) else {
        return;
    };
    let headline = Phrase::new("floor-cleared").with("number", run.floor().to_string());
    let padding = UiRect::new(px(22), px(22), px(29), px(12));
    let ahead = (
        (Plate, Node { padding, ..column().width(WIDTH).gap(2.0) }),
        children![
            (route(run, board.floors_cleared(), 548.0), unread()),
            next_floor(&board, run, next)
        ],
    );
    let cards = Responsive::by_orientation(
        Node { align_items: AlignItems::Stretch, ..row().gap(10.0) },
        Node { align_items: AlignItems::Stretch, ..column().width(WIDTH).gap(10.0) },
    );
    let cards = flourishes.commands.spawn(cards).id();
    for (turn, &charm) in (0u8..).zip(board.offers()) {
        let mut card = flourishes.commands.spawn((
            Offer(charm),
            card(charm, run.picks()),
            Skippable,
            ChildOf(cards),
        ));
        let card = card.insert_if(AutoFocus, || turn == 1).id();
        let arrival = Timing::after(0.1 + BETWEEN_CARDS_SECONDS * f32::from(turn), 0.32);
        flourishes.enter(card, 0.0, EaseFunction::BackOut, arrival);
        flourishes.scatter(
            card,
            sparks(Vec2::ZERO, light_of(charm), 6, 2.2, Timing { length: 0.7, ..arrival }),
        );
    }

    let tool = |tool, name, keys| (corner_button(tool, name), Shortcuts(keys));
    let pause =
        (tool(Tool::Pause, "pause", &[Shortcut::Pause, Shortcut::Back]), go_to(Screen::Pause));
    let coach =
        (tool(Tool::BestMove, "best-charm", &[Shortcut::BestMove]), asks(Suggest::BestMove));
    let undo = (tool(Tool::Undo, "undo", &[Shortcut::Undo]), asks(Undo));
    let redo = (tool(Tool::Redo, "redo", &[Shortcut::Redo]), asks(Redo));
    flourishes.commands.spawn(screen_root(Screen::Charms)).with_children(|screen| {
        screen
            .spawn(column().width(WIDTH).gap(4.0))
            .with_children(|page| {
                page.spawn((
                    (column().gap(0.0), Spoken::Always),
                    children![ribbon(Ribbon::Rose, headline, 400.0), ahead],
                ));
                page.spawn(text("choose-charm", TextStyle::HEADING.in_color(palette::GOLD)));
            })
            .add_child(cards)
            .with_children(|page| {
                let tray =
                    Node { align_self: AlignSelf::Center, ..row().gap(6.0).padding(8.0, 2.0) };
                let tray = block(
                    palette::SHADE.with_alpha(0.9),
                    14.0,
                    tray.shown_if(!run.picks().is_empty()),
                );
                page.spawn((
                    tray,
                    children![
                        line("your-charms", TextStyle::CAPTION.at_most(13.0)),
                        charm_row(run.picks(), WIDTH - 112.0, 32.0)
                    ],
                ));
            });
        screen.spawn(left_corner(children![pause, coach]));
        screen.spawn(right_corner(children![undo, redo]));
    });
}

/// What `floor` asks for and grants, with its twist.
fn next_floor(game: &Game, run: &Run, floor: Floor) -> impl Bundle + use<> {
    let spare = game.moves_left().unwrap_or(0);
    let moves = Phrase::new("moves-with-grant")
        .with("spare", spare)
        .with("moves", spare + run.grant_on(floor));
    let name = Phrase::new("next-floor").with("number", floor.to_string());
    let terms = Phrase::points(floor.target()).beside(moves);
    let twist = run.twist_on(floor).map(|twist| {
        let words = Phrase::new("twist").with("task", Phrase::task(twist.goal()));
        (
            block(
                palette::ALARM,
                16.0,
                Node { align_self: AlignSelf::Center, ..row().gap(6.0).padding(12.0, 1.0) },
            ),
            children![picture(Picture::of_goal(twist.goal()), 28.0), text(words, TextStyle::LABEL)],
        )
    });
    let heading = (
        row().gap(12.0),
        children![
            text(name, TextStyle::HEADING.in_color(palette::GOLD)),
            text(terms, TextStyle::LABEL)
        ],
    );
    (column().gap(1.0), Children::spawn((Spawn(heading), SpawnIter(twist.into_iter()))))
}

fn mark_advice(
    mut flourishes: Flourishes,
    cards: Query<(Entity, &Offer), Without<Advised>>,
    advice: Res<SuggestedCharm>,
    mut focus: ResMut<InputFocus>,
) {
    let Some((card, &Offer(charm))) = cards.iter().find(|(_, offer)| advice.0 == Some(offer.0))
    else {
        return;
    };
    focus.set(card, FocusCause::Navigated);
    let corner =
        Node { position_type: PositionType::Absolute, right: px(8), top: px(8), ..default() };
    let owl = flourishes
        .commands
        .spawn((picture(Picture::Tool(Tool::BestMove), 44.0), corner, ChildOf(card)))
        .id();
    flourishes.commands.entity(card).insert(Advised);
    flourishes.pop(owl, 2.0);
    let words = Phrase::new("tip-best-charm").with("charm", Phrase::charm(charm));
    flourishes.commands.trigger(BriefNotice(words));
}
