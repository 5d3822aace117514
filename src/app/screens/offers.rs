//! Between two floors of an Ascent: what lies ahead, and the three charms to choose from.

use bevy::input_focus::{AutoFocus, FocusCause, InputFocus};
use bevy::prelude::*;

use super::charms::charm_row;
use super::corners::{corner_button, left_corner, right_corner};
use super::page::screen_root;
use super::ribbon::ribbon;
use super::route::route;
use crate::app::art::{Art, Picture, Ribbon, Shape, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::notices::BriefNotice;
use crate::app::particles::sparks;
use crate::app::session::SuggestedCharm;
use crate::app::session::requests::{PickCharm, Redo, Suggest, Undo};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::{Skippable, Timing};
use crate::app::ui::{
    AccessibleDetail, Bobs, Flourishes, Look, NodeExt, Ornamental, Plate, Responsive, Shortcuts,
    TextStyle, asks, blank_button, block, button_node, centred, column, go_to, picture, row, text,
    tinted_picture,
};
use crate::rules::{Charm, Floor, Game, Run};

const WIDTH: f32 = 604.0;
const CHARM: f32 = 104.0;
const GLOW: f32 = 230.0;
const BETWEEN_CARDS_SECONDS: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Charms), spawn_offers).add_systems(
        Update,
        mark_advice.in_set(FrameSystems::Screens).run_if(in_state(Screen::Charms)),
    );
}

#[derive(Component)]
struct Offer(Charm);

fn spawn_offers(mut flourishes: Flourishes, board: Res<Board>) {
    let Some((run, next)) = board.run().and_then(|run| Some((run, run.floor().next()?))) else {
        return;
    };
    let headline = Phrase::new("floor-cleared").with("number", run.floor().to_string());
    let padding = UiRect::new(px(22), px(22), px(29), px(12));
    let ahead = (
        (Plate, Node { padding, ..column().width(WIDTH).gap(2.0) }),
        children![route(run, board.floors_cleared(), 548.0), next_floor(&board, run, next)],
    );
    let cards = Responsive::by_orientation(
        Node { align_items: AlignItems::Stretch, ..row().gap(8.0) },
        Node { align_items: AlignItems::Stretch, ..column().width(WIDTH).gap(10.0) },
    );
    let cards = flourishes.commands.spawn(cards).id();
    for (turn, &charm) in (0u8..).zip(board.offers()) {
        let mut card = flourishes.commands.spawn((card(charm), Skippable, ChildOf(cards)));
        let card = card.insert_if(AutoFocus, || turn == 1).id();
        let arrival = Timing::after(0.1 + BETWEEN_CARDS_SECONDS * f32::from(turn), 0.32);
        flourishes.enter(card, 0.0, EaseFunction::BackOut, arrival);
        flourishes.scatter(
            card,
            sparks(Vec2::ZERO, Kind::of(charm).light, 10, 2.0, Timing { length: 0.7, ..arrival }),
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
            .spawn(column().width(WIDTH).gap(6.0))
            .with_children(|page| {
                page.spawn((
                    column().gap(0.0),
                    children![ribbon(Ribbon::Rose, headline, 400.0), ahead],
                ));
                page.spawn(text("choose-charm", TextStyle::BIG_LABEL.in_color(palette::GOLD)));
            })
            .add_child(cards)
            .with_children(|page| {
                let tray = Node { align_self: AlignSelf::Center, ..row().padding(8.0, 3.0) };
                let tray = block(
                    palette::SHADE.with_alpha(0.9),
                    14.0,
                    tray.shown_if(!run.picks().is_empty()),
                );
                page.spawn((tray, children![charm_row(run.picks(), WIDTH - 16.0, 34.0)]));
            });
        screen.spawn(left_corner(children![pause, coach]));
        screen.spawn(right_corner(children![undo, redo]));
    });
}

/// What `floor` asks for and grants, with its twist.
fn next_floor(game: &Game, run: &Run, floor: Floor) -> impl Bundle + use<> {
    let moves = Phrase::new("moves-with-grant")
        .with("spare", game.moves_left().unwrap_or(0))
        .with("granted", run.grant_on(floor));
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
    let line = (
        row().gap(12.0),
        children![
            text(name, TextStyle::HEADING.in_color(palette::GOLD)),
            text(terms, TextStyle::LABEL)
        ],
    );
    (column().gap(1.0), Children::spawn((Spawn(line), SpawnIter(twist.into_iter()))))
}

/// What a charm is for. Charms of one kind have the same colour.
#[derive(Clone, Copy)]
struct Kind {
    name: &'static str,
    ground: Color,
    light: Color,
}

impl Kind {
    fn of(charm: Charm) -> Self {
        use Charm::*;
        let (name, ground, light) = match charm {
            Compass | Keg | Lens | Scythe | Anchor | Pillar | Pendulum => {
                ("kind-blasts", 0x7a1c1c, 0xff7a2b)
            }
            Satchel | Egg | Crucible | Feather | Clover | Kiln => {
                ("kind-specials", 0x4d1680, 0xe07bff)
            }
            Hourglass | Boomerang | Canteen | Phoenix => ("kind-moves", 0x0b4a66, 0x5fe6ff),
            Mask | Rope | Heart | Pearl | Conch | Palette | Ladder | Bullseye | Plumb | Lantern
            | Scales | Rooster | Whetstone | Candle => ("kind-points", 0x14503a, 0xffd05a),
        };
        Self { name, ground: palette::rgb(ground), light: palette::rgb(light) }
    }
}

/// The charm in a lit window, over its words or in a tall window beside them.
fn card(charm: Charm) -> impl Bundle {
    let face = Node { justify_content: JustifyContent::Start, ..button_node().gap(3.0) };
    let upright = Node { flex_direction: FlexDirection::Column, ..face.clone() }.height(226.0);
    let lying = Node { flex_grow: 0.0, flex_basis: auto(), ..face };
    let shape = Responsive::new(move |layout| {
        let node = if layout.portrait {
            lying.clone().height(124.0 + layout.spare_height() / 9.0)
        } else {
            upright.clone()
        };
        node.padding(3.0, 3.0)
    });
    let kind = Kind::of(charm);
    let window = Node {
        align_self: AlignSelf::Stretch,
        border_radius: BorderRadius::all(px(9)),
        overflow: Overflow::clip(),
        ..column()
    };
    let glow = Art::new(Picture::Shape(Shape::Glow), GLOW);
    let corner =
        Node { position_type: PositionType::Absolute, left: px(6), top: px(2), ..default() };
    let window = (
        Responsive::by_orientation(window.clone().height(124.0), window.width(190.0)),
        BackgroundColor(kind.ground),
        children![
            (tinted_picture(glow, kind.light.with_alpha(0.6)), centred(glow.size), Ornamental),
            (picture(Picture::Charm(charm), CHARM), Bobs(4.0)),
            (text(kind.name, TextStyle::TINY.at_most(12.0)), corner, TextLayout::no_wrap()),
        ],
    );
    let name = TextStyle::HEADING.in_color(palette::GOLD);
    let sized = |style: TextStyle, tall| {
        Responsive::by_orientation(style, TextStyle { size: tall, ..style })
    };
    let words = children![
        (text(Phrase::charm(charm), name), sized(name, 30.0)),
        (
            text(Phrase::charm_line(charm), TextStyle::BODY),
            sized(TextStyle::BODY.at_most(15.0), 20.0)
        ),
    ];
    let lines = column().gap(0.0).padding(5.0, 0.0);
    let lines =
        Responsive::by_orientation(Node { width: percent(100), ..lines.clone() }, lines.share(1.0));
    (
        (
            Offer(charm),
            blank_button(Phrase::charm(charm)),
            AccessibleDetail(Phrase::charm_line(charm)),
        ),
        (shape, asks(PickCharm(charm))),
        children![window, (lines, words)],
    )
}

fn mark_advice(
    mut flourishes: Flourishes,
    mut cards: Query<(Entity, &Offer, &mut Look)>,
    advice: Res<SuggestedCharm>,
    mut focus: ResMut<InputFocus>,
) {
    for (card, &Offer(charm), mut look) in &mut cards {
        if advice.0 == Some(charm) && look.set_if_neq(Look::Primary) {
            focus.set(card, FocusCause::Navigated);
            flourishes.pop(card, 1.1);
            let words = Phrase::new("tip-best-charm").with("charm", Phrase::charm(charm));
            flourishes.commands.trigger(BriefNotice(words));
        }
    }
}
