//! A scrap of board that acts out a rule, over and over while the player is there. At rest it
//! stands as a diagram of it.

use bevy::prelude::*;

use crate::app::art::{Picture, Shape, palette};
use crate::app::decoration::Decoration;
use crate::app::state::FrameSystems;
use crate::app::ui::{NodeExt, Responsive, block, covering};
use crate::rules::{self, Piece, Special};

const LARGEST_CELL: f32 = 64.0;
// All are in seconds.
const ROUND: f32 = 2.9;
const MOVE_AT: f32 = 0.6;
const BREAK_AT: f32 = 1.0;
const EARLY_BREAK_AT: f32 = 0.25;
const RETURN_AT: f32 = 1.7;
const EACH_PART: f32 = 0.3;
const LIGHT: f32 = 0.9;
const BETWEEN_SCENES: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(FrameSystems::View));
}

/// Places are in cells from the top left.
#[derive(Component, Clone, Copy)]
pub(super) struct Actor {
    picture: Picture,
    place: Vec2,
    size: Vec2,
    /// In radians, clockwise.
    angle: f32,
    tint: Color,
    moves_by: Vec2,
    fate: Fate,
    heir: Option<Picture>,
    breaks_at: f32,
    /// How long its scene waits for its turn.
    lag: f32,
    is_on_board: bool,
    /// Whether a blast reaches its cell.
    is_hit: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    Breaks,
    /// What takes the place of one that breaks.
    Appears,
    /// A light, which is soon gone.
    Flashes,
}

/// A picture on a cell of the board.
pub(super) const fn piece(picture: Picture, column: f32, row: f32) -> Actor {
    Actor { is_on_board: true, ..sign(picture, column, row) }
}

/// A picture beside the board.
pub(super) const fn sign(picture: Picture, column: f32, row: f32) -> Actor {
    Actor {
        picture,
        place: Vec2::new(column, row),
        size: Vec2::ONE,
        angle: 0.0,
        tint: Color::WHITE,
        moves_by: Vec2::ZERO,
        breaks_at: BREAK_AT,
        lag: 0.0,
        fate: Fate::Stays,
        heir: None,
        is_on_board: false,
        is_hit: false,
    }
}

impl Actor {
    pub const fn moving(self, across: f32, down: f32) -> Self {
        Self { moves_by: Vec2::new(across, down), ..self }
    }

    pub const fn becoming(self, picture: Picture) -> Self {
        Self { fate: Fate::Breaks, heir: Some(picture), ..self }
    }

    pub const fn breaking(self) -> Self {
        self.becoming(Picture::Shape(Shape::Flare))
    }

    /// It breaks before the others move, as the first match of a chain.
    pub const fn first(self) -> Self {
        Self { breaks_at: EARLY_BREAK_AT, ..self }
    }

    /// It is turned clockwise by `angle`, and is `side` cells across.
    pub const fn posed(self, angle: f32, side: f32) -> Self {
        Self { angle, size: Vec2::splat(side), ..self }
    }

    fn destination(&self) -> Vec2 {
        self.place + self.moves_by
    }
}

/// A light from the middle of one cell to that of another, and its white-hot core.
fn bolt(shape: Shape, from: Vec2, to: Vec2, color: rules::Color) -> [Actor; 2] {
    let (way, drawn) = (to - from, shape.drawn_size());
    let Vec2 { x, y } = from.midpoint(to);
    let size = drawn / drawn.x * (way.length() + 0.8);
    let light = Actor {
        size,
        angle: way.to_angle(),
        tint: color.light(),
        fate: Fate::Flashes,
        ..sign(Picture::Shape(shape), x, y)
    };
    [light, Actor { size: size * Vec2::new(0.94, 0.45), tint: Color::WHITE, ..light }]
}

/// A special that is swapped into place and fires. `rows` show the board after the swap, in the
/// gems' letters, with `-`, `*` and `@` for the specials. All is hit but the small letters. The
/// special is in the third column of the middle row, and has come by `swap`.
pub(super) fn blast(rows: &[&str], swap: Vec2) -> Vec<Actor> {
    use rules::Color::{Blue, Green, Red, Yellow};
    const SOURCE: Vec2 = Vec2::new(2.0, 1.0);
    let cells = (0u8..).zip(rows).flat_map(|(y, row)| {
        (0u8..).zip(row.chars()).map(move |(x, letter)| (Vec2::new(x.into(), y.into()), letter))
    });
    let mut cast = Vec::from_iter(cells.map(|(end, letter)| {
        let shown = match letter.to_ascii_uppercase() {
            '-' => Piece::Special(Blue, Special::RowBlaster),
            '*' => Piece::Special(Green, Special::Bomb),
            '@' => Piece::Prism,
            'R' => Piece::Gem(Red),
            'B' => Piece::Gem(Blue),
            'G' => Piece::Gem(Green),
            _ => Piece::Gem(Yellow),
        };
        let moves_by = swap * (f32::from(end == SOURCE) - f32::from(end == SOURCE - swap));
        let (start, is_hit) = (end - moves_by, !letter.is_ascii_lowercase());
        let fate = if is_hit { Fate::Breaks } else { Fate::Stays };
        Actor { moves_by, fate, is_hit, ..piece(Picture::Piece(shown), start.x, start.y) }
    }));
    let hits = Vec::from_iter(cast.iter().filter(|it| it.is_hit).map(Actor::destination));
    let fired = cast.iter().find(|it| it.destination() == SOURCE).and_then(|it| it.picture.piece());
    let others = hits.iter().copied().filter(|&hit| hit != SOURCE);
    match fired {
        Some(Piece::Prism) => {
            cast.extend(others.flat_map(|hit| bolt(Shape::Lightning1, SOURCE, hit, Red)))
        }
        Some(Piece::Special(_, Special::Bomb)) => {
            let fire = sign(Picture::Shape(Shape::Fireball), SOURCE.x, SOURCE.y);
            cast.push(Actor { size: Vec2::splat(3.4), fate: Fate::Flashes, ..fire });
        }
        _ => {
            let is_end = |&hit: &Vec2| !hits.contains(&(hit + (hit - SOURCE).normalize()));
            cast.extend(
                others.filter(is_end).flat_map(|end| bolt(Shape::Comet, SOURCE, end, Blue)),
            );
        }
    }
    cast
}

/// As large as fits in `landscape`, or in a tall window `portrait`. A page's scenes play in the
/// order of their `turn`, so that the eye can follow each.
pub(super) fn demo(actors: Vec<Actor>, turn: u8, landscape: Vec2, portrait: Vec2) -> impl Bundle {
    let cells = actors.iter().map(|it| it.place + 1.0).fold(Vec2::ONE, Vec2::max);
    let fitting = |room: Vec2| {
        let size =
            cells * (room / cells).min_element().min(LARGEST_CELL * room.y / landscape.y).floor();
        Node::default().width(size.x).height(size.y)
    };
    let on = move |place: Vec2, size| {
        Node::default().on_grid(Rect::from_center_size(place + 0.5, size), cells)
    };
    let cast = move |board: &mut ChildSpawner| {
        let squares =
            actors.iter().filter(|it| it.is_on_board).flat_map(|it| [it.place, it.destination()]);
        for place in squares {
            let is_hit = actors.iter().any(|it| it.destination() == place && it.is_hit);
            let shade = if is_hit {
                palette::LIT_CELL
            } else {
                palette::CELLS[place.element_sum() as usize % 2]
            };
            board.spawn(block(shade, 5.0, on(place, Vec2::splat(0.96))));
        }
        let heir = |actor: &Actor| {
            let (picture, Vec2 { x, y }) = (actor.heir?, actor.destination());
            let fate =
                if matches!(picture, Picture::Shape(_)) { Fate::Flashes } else { Fate::Appears };
            Some(Actor { fate, breaks_at: actor.breaks_at, ..sign(picture, x, y) })
        };
        for actor in actors.iter().copied().chain(actors.iter().filter_map(heir)) {
            board.spawn((
                Actor { lag: BETWEEN_SCENES * f32::from(turn), ..actor },
                on(actor.place, actor.size),
                children![covering(actor.picture, default())],
            ));
        }
    };
    (
        Responsive::by_orientation(fitting(landscape), fitting(portrait)),
        Children::spawn(SpawnWith(cast)),
    )
}

fn act(
    mut actors: Query<(Ref<Actor>, &mut UiTransform, &Children)>,
    mut pictures: Query<&mut ImageNode>,
    decoration: Res<Decoration>,
    mut began_at: Local<f32>,
) {
    if actors.iter().any(|(actor, ..)| actor.is_added()) {
        *began_at = decoration.clock;
    }
    for (actor, mut transform, parts) in &mut actors {
        let seconds = (decoration.clock - *began_at - actor.lag).max(0.0) % ROUND;
        let done =
            |start: f32| EaseFunction::SmoothStep.sample_clamped((seconds - start) / EACH_PART);
        let held = |start, end| done(start) * (1.0 - done(end)) * decoration.strength;
        let moved = actor.moves_by * held(MOVE_AT, RETURN_AT) * 100.0;
        let scale = match actor.fate {
            Fate::Stays => 1.0,
            Fate::Breaks => 1.0 - held(actor.breaks_at, RETURN_AT),
            Fate::Appears => held(actor.breaks_at, RETURN_AT),
            Fate::Flashes => held(actor.breaks_at - 0.1, actor.breaks_at + LIGHT - EACH_PART),
        };
        transform.set_if_neq(UiTransform {
            translation: Val2::percent(moved.x, moved.y),
            scale: Vec2::splat(scale),
            rotation: Rot2::radians(actor.angle),
        });
        if let Some(Ok(mut picture)) =
            parts.first().filter(|_| actor.is_added()).map(|&it| pictures.get_mut(it))
        {
            picture.color = actor.tint;
        }
    }
}
