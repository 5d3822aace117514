//! Everything that can be drawn, and the vector art that it is made from.

use std::fmt::Debug;

use bevy::math::UVec2;
use include_dir::{Dir, include_dir};

use super::map::MapShape;
use super::{Blocker, Scenery, Shape, Temper};
use crate::awards::Medal;
use crate::coach::{Grade, Stamp};
use crate::profile::Badge;
use crate::puzzles::Idea;
use crate::rules::{Cell, Cells, Charm, Color, Goal, Grid, Mode, Piece, Special, Weapon};
use crate::store::{GemSet, Settings};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The settings that decide how pieces and frames are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Finish {
    /// Its flat gems take the place of any set.
    pub high_contrast: bool,
    pub gems: GemSet,
}

impl Finish {
    pub fn of(settings: &Settings) -> Self {
        Self { high_contrast: settings.high_contrast, gems: settings.gem_set }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    Piece(Piece),
    Shackled(Piece),
    /// A gem of this set, whichever is chosen.
    Sample(GemSet, Color),
    /// With no gem in it.
    Shackle,
    Frost {
        layers: u8,
    },
    Exit,
    Blocker(Blocker),
    Guardian(Weapon, Temper),
    /// A gem that nobody knows yet.
    Unknown,
    /// The light that is crossing a piece, alone.
    Sheen {
        piece: Piece,
        step: u8,
    },
    /// The light on all of a piece's facets, alone.
    Glare(Piece),
    /// The board's band, glass and cells.
    Frame {
        holes: Cells,
        scenery: Scenery,
    },
    /// A panel of `size` interface units, in the same frame.
    Plate {
        scenery: Scenery,
        size: UVec2,
    },
    /// For the frame's top-left corner.
    Ornament(Scenery),
    Backdrop(Scenery),
    /// A part of a backdrop that moves, by its name.
    Life(Scenery, &'static str),
    Map(Scenery, MapShape),
    Gate {
        scenery: Scenery,
        is_open: bool,
    },
    Stop(Stop),
    Traveller,
    CheeringTraveller,
    /// Between two cheers.
    LandingTraveller,
    /// The traveller, in a medallion.
    Portrait(Mood),
    /// The same for the coach.
    Coach(Mood),
    Grade(Grade),
    /// In place of a grade, for an oversight that is counted at another move.
    Repeat,
    /// The emblem of a set of puzzles.
    Set(Idea),
    /// Around a portrait, for the player's title of this number, from 1.
    Crest(usize),
    /// What a chapter's end gives, and a stage's emblem.
    Relic(Scenery),
    /// What the fifth chapter's end gives.
    Crown,
    /// What an Ascent's top floor gives.
    Summit,
    /// Behind an Ascent's floors.
    Ridge,
    Charm(Charm),
    Badge(Badge, Option<Medal>),
    /// A badge with no frame.
    Emblem(Badge),
    Medal(Medal),
    Ribbon(Ribbon),
    Shape(Shape),
    Icon(Icon),
    Tool(Tool),
    Mode(Mode),
    /// A mode's illustration on the title screen.
    Card(Mode),
    Logo,
    AppIcon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Star,
    StarEmpty,
    StarAssisted,
    Lock,
    Shackle,
    Check,
    Trophy,
    Keys,
    Fuse,
    /// The Daily's streak.
    Flame,
    DailyPuzzle,
    Practice,
    /// The handle of a slider or a switch.
    Knob,
    KnobLit,
}

/// The sign on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tool {
    BestMove,
    Calendar,
    Challenge,
    Close,
    Copy,
    Delete,
    Editor,
    EndGame,
    Erase,
    Export,
    Hint,
    Home,
    HowTo,
    KeyMove,
    Map,
    Minus,
    Mirror,
    More,
    Muted,
    NewGame,
    Next,
    Open,
    Paste,
    Pause,
    Play,
    Plus,
    Practice,
    Previous,
    Puzzles,
    Quit,
    Records,
    Redo,
    Review,
    Saved,
    Settings,
    Share,
    Undo,
    Watch,
}

/// A level's medallion on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stop {
    Won,
    Next,
    Locked,
}

impl Medal {
    /// The message that names it.
    pub fn name(self) -> String {
        format!("medal-{}", name(self))
    }
}

/// From the least to the most excited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mood {
    Wistful,
    Calm,
    Worried,
    Pleased,
    Amazed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ribbon {
    /// For a record, or a chapter's end.
    Gold,
    /// For a win.
    Rose,
    Slate,
}

impl Picture {
    pub fn of_stamp(stamp: Stamp) -> Self {
        match stamp {
            Stamp::Graded(grade) => Self::Grade(grade),
            Stamp::Repeat => Self::Repeat,
        }
    }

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

    /// The same as [`Self::of_goal`], but with the face of the guardian that has `weapon`.
    pub fn of_level_goal(goal: Goal, weapon: Weapon) -> Self {
        if goal == Goal::Guardian {
            Self::Guardian(weapon, Temper::Calm)
        } else {
            Self::of_goal(goal)
        }
    }

    pub fn of_goal(goal: Goal) -> Self {
        match goal {
            Goal::Score(_) => Self::Icon(Icon::Trophy),
            Goal::Collect(color, _) => Self::gem(color),
            Goal::Frost => Self::Frost { layers: 2 },
            Goal::Stones => Self::Piece(Piece::Stone { hits: 1 }),
            Goal::Shackles => Self::Icon(Icon::Shackle),
            Goal::Keys(_) => Self::Piece(Piece::Key),
            Goal::Moss => Self::Blocker(Blocker::Moss1),
            Goal::Fuses(_) => Self::Icon(Icon::Fuse),
            Goal::Guardian => Self::Blocker(Blocker::Target),
            Goal::Pieces => Self::Mode(Mode::Puzzle),
        }
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) | Self::Shackled(piece) => Some(piece),
            _ => None,
        }
    }

    /// SVG documents, the bottom one first.
    pub(super) fn layers(self, finish: Finish) -> Vec<String> {
        let name = match self {
            Self::Piece(piece) | Self::Sheen { piece, .. } | Self::Glare(piece) => {
                return piece_layers(piece, finish);
            }
            Self::Sample(gems, color) => {
                return piece_layers(Piece::Gem(color), Finish { gems, high_contrast: false });
            }
            Self::Badge(badge, grade) => {
                let frame = format!("badges/frame-{}", grade.map_or("none".into(), name));
                return [vec![svg(&frame)], Self::Emblem(badge).layers(finish)].concat();
            }
            Self::Shackled(piece) => {
                return [piece_layers(piece, finish), Self::Shackle.layers(finish)].concat();
            }
            Self::Frame { holes, scenery } => {
                return vec![super::frame::board(holes, scenery, finish.high_contrast)];
            }
            Self::Plate { scenery, size } => {
                return vec![super::frame::plate(size.as_vec2(), scenery, finish.high_contrast)];
            }
            Self::Frost { layers } => format!("blockers/frost-{layers}"),
            Self::Shackle => "blockers/shackle".into(),
            Self::Unknown => "blockers/unknown".into(),
            Self::Coach(mood) => format!("coach/{}", name(mood)),
            Self::Grade(grade) => format!("grades/{}", grade.name()),
            Self::Repeat => "grades/repeat".into(),
            Self::Set(idea) => format!("sets/{}", idea.name()),
            Self::Exit => "blockers/exit".into(),
            Self::Blocker(blocker) => format!("blockers/{}", name(blocker)),
            Self::Guardian(weapon, temper) => {
                format!("guardians/{}-{}", name(weapon), name(temper))
            }
            Self::Ornament(scenery) => format!("frames/{}", name(scenery)),
            Self::Backdrop(scenery) => format!("backdrops/{}", name(scenery)),
            Self::Life(scenery, part) => format!("life/{}-{part}", name(scenery)),
            Self::Map(scenery, shape) => format!("maps/{}-{}", name(scenery), name(shape)),
            Self::Gate { scenery, is_open } => {
                format!("maps/{}-gate-{}", name(scenery), if is_open { "open" } else { "shut" })
            }
            Self::Stop(stop) => format!("maps/stop-{}", name(stop)),
            Self::Traveller => "maps/traveller".into(),
            Self::CheeringTraveller => "rewards/traveller-cheering".into(),
            Self::LandingTraveller => "rewards/traveller-landing".into(),
            Self::Portrait(mood) => format!("moods/{}", name(mood)),
            Self::Crest(title) => format!("crests/{title}"),
            Self::Relic(Scenery::Dusk) => "specials/prism".into(),
            Self::Relic(scenery) => format!("rewards/relic-{}", name(scenery)),
            Self::Crown => "rewards/crown".into(),
            Self::Emblem(badge) => format!("badges/{}", badge.name()),
            Self::Summit => "rewards/summit".into(),
            Self::Ridge => "maps/ridge".into(),
            Self::Charm(charm) => format!("charms/{charm}"),
            Self::Medal(medal) => format!("rewards/{}", medal.name()),
            Self::Ribbon(ribbon) => format!("rewards/ribbon-{}", name(ribbon)),
            Self::Shape(shape) => format!("effects/{}", name(shape)),
            Self::Icon(icon) => format!("icons/{}", name(icon)),
            Self::Tool(tool) => format!("tools/{}", name(tool)),
            Self::Mode(mode) => format!("icons/{}", name(mode)),
            Self::Card(mode) => format!("cards/{}", name(mode)),
            Self::Logo => "logo".into(),
            Self::AppIcon => "icon".into(),
        };
        vec![svg(&name)]
    }
}

/// A variant's name as files have it: `StarEmpty` is `star-empty`, and `Shard1` is `shard-1`.
fn name(variant: impl Debug) -> String {
    let starts_word = |at: usize, letter: char| at > 0 && !letter.is_ascii_lowercase();
    (format!("{variant:?}").char_indices())
        .flat_map(|(at, it)| [starts_word(at, it).then_some('-'), Some(it.to_ascii_lowercase())])
        .flatten()
        .collect()
}

fn svg(name: &str) -> String {
    let file = ART.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
    debug_assert!(file.is_some(), "there is no art called {name}");
    file.unwrap_or_default().into()
}

fn piece_layers(piece: Piece, Finish { high_contrast, gems }: Finish) -> Vec<String> {
    let folder = |standard: &str| match gems {
        _ if high_contrast => format!("{standard}-contrast"),
        GemSet::Jewels => standard.into(),
        set => format!("gem-sets/{}", name(set)),
    };
    let gem = |color: Color| svg(&format!("{}/{}", folder("gems"), name(color)));
    match piece {
        Piece::Gem(color) => vec![gem(color)],
        Piece::Special(color, special) => {
            let kind = match special {
                Special::RowBlaster => "row",
                Special::ColumnBlaster => "column",
                Special::Bomb => "bomb",
            };
            let specials = folder("specials");
            if high_contrast {
                vec![gem(color), svg(&format!("{specials}/{kind}"))]
            } else {
                vec![svg(&format!("{specials}/{}-{kind}", name(color)))]
            }
        }
        Piece::Prism => vec![svg("specials/prism")],
        Piece::Stone { hits } => vec![svg(&format!("blockers/stone-{hits}"))],
        Piece::Key => vec![svg("blockers/key")],
    }
}
