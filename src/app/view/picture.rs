//! Everything that can be drawn, and the vector art that it is made from.

use std::fmt::Write;

use bevy::color::Srgba;
use bevy::math::Vec2;
use include_dir::{Dir, include_dir};

use super::layout::RIM;
use super::pose::center;
use crate::rules::{Cell, Cells, Color, Goal, Grid, Mode, Piece, SIDE, Special};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

const CHAPTER_BACKDROPS: [&str; 5] = ["meadow", "glacier", "canyon", "depths", "citadel"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    Piece(Piece),
    Chained(Piece),
    /// With no gem in it.
    Chain,
    Frost {
        layers: u8,
    },
    Exit,
    /// The board's panel and cells.
    Frame {
        holes: Cells,
    },
    Shape(Shape),
    Icon(Icon),
    Mode(Mode),
    Logo,
    AppIcon,
    Backdrop {
        chapter: Option<usize>,
    },
}

/// White art, which its sprite tints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Shard,
    Spark,
    Glow,
    Ring,
    Beam,
    Selection,
    Cursor,
    Arrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Star,
    StarEmpty,
    StarAssisted,
    Lock,
    Check,
    Trophy,
    Bulb,
    Keys,
}

impl Color {
    pub(crate) fn tint(self) -> Srgba {
        match self {
            Self::Red => Srgba::rgb_u8(0xe7, 0x4c, 0x3c),
            Self::Blue => Srgba::rgb_u8(0x34, 0x98, 0xdb),
            Self::Green => Srgba::rgb_u8(0x2e, 0xcc, 0x71),
            Self::Yellow => Srgba::rgb_u8(0xf1, 0xc4, 0x0f),
            Self::Purple => Srgba::rgb_u8(0x9b, 0x59, 0xb6),
            Self::Orange => Srgba::rgb_u8(0xf0, 0x85, 0x1e),
            Self::White => Srgba::rgb_u8(0xe8, 0xee, 0xf5),
        }
    }
}

impl Picture {
    pub const fn gem(color: Color) -> Self {
        Self::Piece(Piece::Gem(color))
    }

    /// What stands in `cell`, with its chain.
    pub fn at(grid: &Grid, cell: Cell) -> Option<Self> {
        grid.piece(cell).map(if grid.chained.contains(cell) { Self::Chained } else { Self::Piece })
    }

    pub fn of_goal(goal: Goal) -> Self {
        match goal {
            Goal::Score(_) => Self::Icon(Icon::Trophy),
            Goal::Collect(color, _) => Self::gem(color),
            Goal::Frost => Self::Frost { layers: 2 },
            Goal::Stones => Self::Piece(Piece::Stone { hits: 1 }),
            Goal::Chains => Self::Chain,
            Goal::Keys(_) => Self::Piece(Piece::Key),
        }
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) | Self::Chained(piece) => Some(piece),
            _ => None,
        }
    }

    /// SVG documents, the bottom one first.
    pub(super) fn layers(self, high_contrast: bool) -> Vec<String> {
        let name = match self {
            Self::Piece(piece) => return piece_layers(piece, high_contrast),
            Self::Chained(piece) => {
                return [piece_layers(piece, high_contrast), Self::Chain.layers(high_contrast)]
                    .concat();
            }
            Self::Frame { holes } => return vec![frame(holes, high_contrast)],
            Self::Frost { layers } => format!("blockers/frost-{layers}"),
            Self::Chain => "blockers/chain".into(),
            Self::Exit => "blockers/exit".into(),
            Self::Shape(shape) => format!("effects/{shape:?}").to_lowercase(),
            Self::Icon(Icon::StarEmpty) => "icons/star-empty".into(),
            Self::Icon(Icon::StarAssisted) => "icons/star-assisted".into(),
            Self::Icon(icon) => format!("icons/{icon:?}").to_lowercase(),
            Self::Mode(mode) => format!("icons/{mode}"),
            Self::Logo => "logo".into(),
            Self::AppIcon => "icon".into(),
            Self::Backdrop { chapter } => {
                format!(
                    "backdrops/{}",
                    chapter.and_then(|it| CHAPTER_BACKDROPS.get(it)).unwrap_or(&"dusk")
                )
            }
        };
        vec![svg(&name)]
    }
}

fn svg(name: &str) -> String {
    let file = ART.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
    debug_assert!(file.is_some(), "there is no art called {name}");
    file.unwrap_or_default().into()
}

fn piece_layers(piece: Piece, high_contrast: bool) -> Vec<String> {
    let style = if high_contrast { "-contrast" } else { "" };
    let gem = |color: Color| svg(&format!("gems{style}/{color:?}").to_lowercase());
    match piece {
        Piece::Gem(color) => vec![gem(color)],
        Piece::Special(color, special) => {
            let aura = || svg("specials/aura").replace("currentColor", &color.tint().to_hex());
            let sign = match special {
                Special::RowBlaster => "row",
                Special::ColumnBlaster => "column",
                Special::Bomb => "bomb",
            };
            let sign = svg(&format!("specials{style}/{sign}"));
            (!high_contrast).then(aura).into_iter().chain([gem(color), sign]).collect()
        }
        Piece::Prism => vec![svg("specials/prism")],
        Piece::Stone { hits } => vec![svg(&format!("blockers/stone-{hits}"))],
        Piece::Key => vec![svg("blockers/key")],
    }
}

/// A panel that hugs the playable cells, so that holes shape it. One unit is a cell.
fn frame(holes: Cells, high_contrast: bool) -> String {
    const TILE_RADIUS: f32 = 0.14;
    const LINE: f32 = 0.025;
    /// A bright patch of backdrop in the middle of the board would look like a piece.
    const WELL_SHADE: f32 = 0.85;
    let [edge, panel, even, odd] = if high_contrast {
        ["#ffffff", "#000000", "#1c1c1c", "#000000"]
    } else {
        ["#6a58b8", "#110c2b", "#272050", "#1d1740"]
    };
    let tiles = |cells: Cells, span: Vec2, fill: &str, outset: f32| {
        let (Vec2 { x: width, y: height }, radius) = (span + 2.0 * outset, TILE_RADIUS + outset);
        cells.iter().fold(String::new(), |mut all, cell| {
            let Vec2 { x, y } = center(cell) - outset;
            _ = write!(all, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" "#);
            _ = write!(all, r#"rx="{radius}" fill="{fill}"/>"#);
            all
        })
    };
    // Tiles that span each pair of neighbours keep the outline straight between its corners.
    let open = !holes;
    let slab = |fill, outset| {
        tiles(open - open.left() - open.up(), Vec2::ONE, fill, outset)
            + &tiles(open & open.left(), Vec2::new(2.0, 1.0), fill, outset)
            + &tiles(open & open.up(), Vec2::new(1.0, 2.0), fill, outset)
    };
    let side = f32::from(SIDE) + 2.0 * RIM;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{RIM} -{RIM} {side} {side}"><g opacity="{WELL_SHADE}">{}</g>{}{}{}{}</svg>"#,
        tiles(enclosed(holes), Vec2::ONE, panel, RIM),
        slab(edge, RIM),
        slab(panel, RIM - LINE),
        tiles(open & Cells::EVEN, Vec2::ONE, even, -LINE),
        tiles(open - Cells::EVEN, Vec2::ONE, odd, -LINE),
    )
}

/// The holes from which no path of holes leads to the board's edge.
fn enclosed(holes: Cells) -> Cells {
    let last = SIDE - 1;
    let edge = Cells::row(0) | Cells::row(last) | Cells::column(0) | Cells::column(last);
    holes - holes.iter().fold(holes & edge, |outside, _| outside.with_neighbors() & holes)
}
