//! Everything that can be drawn, and the vector art that it is made from.

use bevy::color::Srgba;
use include_dir::{Dir, include_dir};

use crate::rules::{Cell, Cells, Color, Goal, Grid, Mode, Piece, Special};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

const CHAPTER_BACKDROPS: [&str; 5] = ["meadow", "glacier", "canyon", "depths", "citadel"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    Piece(Piece),
    Shackled(Piece),
    /// With no gem in it.
    Shackle,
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

    /// What stands in `cell`, with its shackle.
    pub fn at(grid: &Grid, cell: Cell) -> Option<Self> {
        grid.piece(cell).map(if grid.shackled.contains(cell) {
            Self::Shackled
        } else {
            Self::Piece
        })
    }

    pub fn of_goal(goal: Goal) -> Self {
        match goal {
            Goal::Score(_) => Self::Icon(Icon::Trophy),
            Goal::Collect(color, _) => Self::gem(color),
            Goal::Frost => Self::Frost { layers: 2 },
            Goal::Stones => Self::Piece(Piece::Stone { hits: 1 }),
            Goal::Shackles => Self::Shackle,
            Goal::Keys(_) => Self::Piece(Piece::Key),
        }
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) | Self::Shackled(piece) => Some(piece),
            _ => None,
        }
    }

    /// SVG documents, the bottom one first.
    pub(super) fn layers(self, high_contrast: bool) -> Vec<String> {
        let name = match self {
            Self::Piece(piece) => return piece_layers(piece, high_contrast),
            Self::Shackled(piece) => {
                return [piece_layers(piece, high_contrast), Self::Shackle.layers(high_contrast)]
                    .concat();
            }
            Self::Frame { holes } => return vec![super::frame::svg(holes, high_contrast)],
            Self::Frost { layers } => format!("blockers/frost-{layers}"),
            Self::Shackle => "blockers/shackle".into(),
            Self::Exit => "blockers/exit".into(),
            Self::Shape(shape) => format!("effects/{shape:?}").to_lowercase(),
            Self::Icon(Icon::StarEmpty) => "icons/star-empty".into(),
            Self::Icon(Icon::StarAssisted) => "icons/star-assisted".into(),
            Self::Icon(icon) => format!("icons/{icon:?}").to_lowercase(),
            Self::Mode(Mode::Classic) => "icons/classic".into(),
            Self::Mode(Mode::Zen) => "icons/zen".into(),
            Self::Mode(Mode::Timed) => "icons/timed".into(),
            Self::Mode(Mode::Daily) => "icons/daily".into(),
            Self::Mode(Mode::Journey) => "icons/journey".into(),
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
