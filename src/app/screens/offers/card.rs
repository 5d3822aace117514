//! A charm on offer, as a card in the colours of its kind.

use bevy::prelude::*;

use crate::app::art::{Art, Picture, Scenery, Shape, palette};
use crate::app::session::requests::PickCharm;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Bobs, NodeExt, Ornamental, Responsive, TextStyle, asks, centred, column,
    line, picture, picture_button, rays, row, text, tinted_picture,
};
use crate::rules::Charm::{self, *};

const CHARM: f32 = 100.0;
const GLOW: f32 = 200.0;
const ORNAMENT: f32 = 46.0;
const MOST_PARTNERS: usize = 3;

/// Charms of which one makes the other act more often, or for more.
#[rustfmt::skip]
const PARTNERS: [[Charm; 2]; 30] = [
    [Compass, Satchel], [Compass, Clover], [Compass, Palette], [Keg, Pendulum], [Keg, Kiln],
    [Keg, Feather], [Keg, Palette], [Keg, Bullseye], [Lens, Egg], [Lens, Crucible],
    [Scythe, Palette], [Anchor, Palette], [Pillar, Palette], [Pillar, Plumb], [Egg, Rooster],
    [Egg, Boomerang], [Egg, Feather], [Satchel, Lantern], [Crucible, Boomerang],
    [Crucible, Whetstone], [Feather, Pearl], [Clover, Pearl], [Clover, Whetstone],
    [Clover, Lantern], [Kiln, Pearl], [Kiln, Lantern], [Hourglass, Ladder], [Mask, Canteen],
    [Phoenix, Candle], [Heart, Conch],
];

/// What a charm is for.
struct Kind {
    name: &'static str,
    ground: Color,
    light: Color,
}

impl Kind {
    fn of(charm: Charm) -> Self {
        let (name, ground, light) = match charm {
            Compass | Keg | Lens | Scythe | Anchor | Pillar | Pendulum => {
                ("kind-blasts", 0x5e1118, 0xff7a2b)
            }
            Satchel | Egg | Crucible | Feather | Clover | Kiln => {
                ("kind-specials", 0x3e1070, 0xe07bff)
            }
            Hourglass | Boomerang | Canteen | Phoenix => ("kind-moves", 0x07433c, 0x4dffc0),
            Mask | Rope | Heart | Pearl | Conch | Palette | Ladder | Bullseye | Plumb | Lantern
            | Scales | Rooster | Whetstone | Candle => ("kind-points", 0x10277a, 0x58b4ff),
        };
        Self { name, ground: palette::rgb(ground), light: palette::rgb(light) }
    }
}

pub(super) fn light_of(charm: Charm) -> Color {
    Kind::of(charm).light
}

/// The charm in its light, over its words or in a tall window beside them.
pub(super) fn card(charm: Charm, held: &[Charm]) -> impl Bundle + use<> {
    let face = Node {
        justify_content: JustifyContent::Start,
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(10)),
        ..column().gap(0.0)
    };
    let shape = Responsive::new(move |layout| match layout.portrait {
        true => Node { flex_direction: FlexDirection::Row, ..face.clone() }
            .height(124.0 + layout.spare_height() / 9.0),
        false => face.clone().share(1.0).height(250.0),
    });
    let (kind, glow) = (Kind::of(charm), Art::new(Picture::Shape(Shape::Glow), GLOW));
    let stage = Node { align_self: AlignSelf::Stretch, overflow: Overflow::clip(), ..column() };
    let stage = (
        Responsive::by_orientation(stage.clone().height(116.0), stage.width(190.0)),
        children![
            rays(230.0, kind.light.with_alpha(0.5)),
            (tinted_picture(glow, kind.light.with_alpha(0.55)), centred(glow.size), Ornamental),
            (picture(Picture::Charm(charm), CHARM), Bobs(4.0)),
        ],
    );
    let sized = |style: TextStyle, tall| {
        Responsive::by_orientation(style, TextStyle { size: tall, ..style })
    };
    let name = TextStyle::HEADING.in_color(palette::GOLD);
    let words = children![
        (text(Phrase::charm(charm), name), sized(name, 30.0)),
        (
            text(Phrase::charm_line(charm), TextStyle::BODY),
            sized(TextStyle::BODY.at_most(15.0), 20.0)
        ),
        footer(charm, held),
    ];
    let lines = column().gap(0.0).share(1.0).padding(7.0, 0.0);
    let from_top =
        Node { width: percent(100), justify_content: JustifyContent::Start, ..lines.clone() };
    let lines = Responsive::by_orientation(from_top, lines);
    (
        (picture_button(Phrase::charm(charm)), AccessibleDetail(Phrase::charm_line(charm))),
        (
            shape,
            BackgroundColor(kind.ground),
            BorderColor::all(palette::BRASS),
            asks(PickCharm(charm)),
        ),
        children![stage, (lines, words), ornament(false), ornament(true)],
    )
}

/// The held charms that it goes with, or else its kind.
fn footer(charm: Charm, held: &[Charm]) -> impl Bundle + use<> {
    let goes_with =
        |other: &Charm| PARTNERS.iter().any(|pair| pair.contains(&charm) && pair.contains(other));
    let partners = Vec::from_iter(held.iter().copied().filter(goes_with).take(MOST_PARTNERS));
    let kind = Kind::of(charm);
    let label = if partners.is_empty() { kind.name } else { "goes-with" };
    let pill = Node { align_self: AlignSelf::Center, border_radius: BorderRadius::MAX, ..row() };
    let pill = pill.gap(3.0).height(28.0).padding(12.0, 0.0);
    let at_foot = Node { position_type: PositionType::Absolute, bottom: px(6), ..pill.clone() };
    (
        Responsive::by_orientation(at_foot, Node { margin: UiRect::top(px(8)), ..pill }),
        BackgroundColor(palette::SHADE),
        Children::spawn((
            Spawn(line(label, TextStyle::TINY.in_color(kind.light))),
            SpawnIter(partners.into_iter().map(|it| picture(Picture::Charm(it), 26.0))),
        )),
    )
}

fn ornament(is_right: bool) -> impl Bundle {
    let (left, right) = if is_right { (auto(), px(-8)) } else { (px(-8), auto()) };
    (
        (picture(Picture::Ornament(Scenery::Dusk), ORNAMENT), Ornamental),
        Node { position_type: PositionType::Absolute, top: px(-8), left, right, ..default() },
        UiTransform::from_scale(Vec2::new(if is_right { -1.0 } else { 1.0 }, 1.0)),
    )
}
