//! The plate beside the board. It leads with what the mode is about.

use bevy::prelude::*;

use super::charm_rack::charm_rack;
use super::companion::companion;
use super::goal_plaques::{TwistPlaque, goal_plaques};
use super::medal_rack::medal_rack;
use super::puzzle_marks::puzzle_marks;
use super::readouts::Readout;
use crate::app::art::{Art, Picture, Scenery, palette};
use crate::app::session::{CurrentScenery, Session};
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, NodeExt, Plate, Responsive, TextStyle, block, column, covering, picture, row, text,
};
use crate::rules::{Game, Mode, Setup};
use crate::store::{Records, daily_date};

const LEADING: TextStyle = TextStyle { size: 40.0, ..TextStyle::HUGE };
const FOLLOWING: TextStyle = TextStyle { size: 30.0, ..TextStyle::HUGE };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_relic.in_set(FrameSystems::View));
}

/// The relic of the stage's world.
#[derive(Component)]
struct StageEmblem;

pub(super) fn spawn(
    screen: &mut ChildSpawnerCommands,
    session: &Session,
    game: &Game,
    records: &Records,
    watching: bool,
) {
    let setup = session.setup();
    let place = Responsive::new(|layout| {
        let node = if layout.portrait {
            row().padding(18.0, 8.0).at(layout.panel())
        } else {
            let padding = UiRect::new(px(11), px(11), px(12), px(layout.buttons.height()));
            Node { padding, ..column().at(layout.panel()) }
        };
        // Enlarged, only its top is in view.
        let justify_content =
            if layout.is_enlarged() { JustifyContent::Start } else { JustifyContent::SpaceEvenly };
        Node { justify_content, ..node.gap(0.0) }
    });
    let count = match game.moves_left() {
        _ if watching => Some(Figure("move", Readout::Position, TextStyle::HEADING)),
        Some(_) => Some(Figure("moves-left", Readout::MovesLeft, LEADING)),
        None if setup.puzzle.is_some() => Some(Figure("moves-made", Readout::MovesMade, LEADING)),
        None => None,
    };
    let score = |style| Figure("score", Readout::Score, style);
    screen.spawn((Plate, place)).with_children(|panel| {
        if setup.mode == Mode::Ascent {
            return spawn_ascent(panel, count);
        }
        panel.spawn(companion(game));
        if let Some(puzzle) = &setup.puzzle {
            panel.spawn(section(1.7)).with_children(|section| {
                spawn_heading(section, setup);
                section.spawn(goal_plaques(game));
            });
            next_section(panel, 0.8)
                .with_children(|it| count.into_iter().for_each(|figure| figure.spawn(it)));
            next_section(panel, 1.1).with_child(puzzle_marks(puzzle.par));
            return;
        }
        if setup.level.is_some() {
            panel.spawn(section(2.0)).with_children(|section| {
                spawn_heading(section, setup);
                section.spawn(goal_plaques(game));
            });
            for (figure, parts) in count
                .map(|it| (it, 0.9))
                .into_iter()
                .chain([(score(FOLLOWING.in_color(palette::GOLD)), 1.0)])
            {
                next_section(panel, parts).with_children(|section| figure.spawn(section));
            }
            return;
        }
        panel.spawn(section(1.0)).with_children(|section| {
            spawn_heading(section, setup);
            count.unwrap_or(score(LEADING)).spawn(section);
        });
        if count.is_some() {
            next_section(panel, 1.0).with_children(|section| score(LEADING).spawn(section));
        }
        next_section(panel, 1.0).with_children(|section| match setup.mode {
            Mode::Daily => {
                if let Some(date) = daily_date(setup.seed) {
                    section.spawn(text(Phrase::day(date), TextStyle::SMALL_LABEL));
                }
                section.spawn(medal_rack(session.medals));
            }
            Mode::Timed => {
                let best =
                    records.top_ten(setup.mode, setup.colors, None).first().map(|it| it.score);
                section.spawn(medal_rack(None));
                Figure("target", Readout::Target(best.unwrap_or(0)), FOLLOWING).spawn(section);
            }
            Mode::Classic | Mode::Zen | Mode::Journey | Mode::Ascent | Mode::Puzzle => {
                spawn_stage(section)
            }
        });
    });
}

/// The charms need the traveller's room.
fn spawn_ascent(panel: &mut ChildSpawnerCommands, count: Option<Figure>) {
    panel.spawn(section(1.2)).with_children(|section| {
        section.spawn(Readout::Floor.line(TextStyle::HEADING.in_color(palette::GOLD)));
        let beside = Node { flex_wrap: FlexWrap::Wrap, ..row().gap(4.0) };
        section.spawn(beside).with_children(|row| {
            let grown = Node { flex_grow: 1.0, min_width: px(92), ..column().gap(0.0) };
            row.spawn(grown)
                .with_children(|moves| count.into_iter().for_each(|it| it.spawn(moves)));
            row.spawn(TwistPlaque(None));
        });
    });
    next_section(panel, 1.0).with_children(|section| {
        Figure("to-go", Readout::ToGo, FOLLOWING.in_color(palette::GOLD)).spawn(section);
        section.spawn(Readout::RunScore.line(TextStyle::SMALL.at_most(13.0)));
    });
    let roomy = Responsive::new(|layout| {
        Node::default().shown_if(!layout.portrait && !layout.has_narrow_panel())
    });
    next_section(panel, 1.8)
        .with_child((text("your-charms", TextStyle::CAPTION), roomy))
        .with_child(charm_rack());
}

fn next_section<'a>(panel: &'a mut ChildSpawnerCommands, parts: f32) -> EntityCommands<'a> {
    panel.spawn(divider());
    panel.spawn(section(parts))
}

/// Beside the board it is as tall as its content. Over it, it takes `parts` of the row.
fn section(parts: f32) -> impl Bundle {
    let stacked = Node { align_self: AlignSelf::Stretch, ..column().gap(0.0) };
    Responsive::by_orientation(stacked.clone(), stacked.share(parts))
}

fn divider() -> impl Bundle {
    let line = |width, height| Node { width, height, flex_shrink: 0.0, ..default() };
    let lines = Responsive::by_orientation(line(percent(72), px(2)), line(px(2), percent(66)));
    (block(palette::GOLD.with_alpha(0.22), 1.0, default()), lines)
}

/// A caption's message, and the figure under it.
#[derive(Clone, Copy)]
struct Figure(&'static str, Readout, TextStyle);

impl Figure {
    fn spawn(self, section: &mut ChildSpawnerCommands) {
        let Self(caption, readout, style) = self;
        section.spawn(text(caption, TextStyle::CAPTION));
        if style == LEADING {
            let color = if readout == Readout::Score { palette::GOLD } else { style.color };
            let node = Node { border: UiRect::all(px(2)), width: percent(94), ..column() };
            let plaque = (block(palette::SHADE, 12.0, node), BorderColor::all(palette::BRASS));
            section.spawn(plaque).with_child(readout.line(style.in_color(color)));
        } else {
            section.spawn(readout.line(style));
        }
    }
}

fn spawn_heading(section: &mut ChildSpawnerCommands, setup: &Setup) {
    section.spawn(row().gap(5.0)).with_children(|heading| {
        if setup.level.is_none() && setup.puzzle.is_none() {
            heading.spawn(picture(Picture::Mode(setup.mode), 26.0));
        }
        heading.spawn(text(Phrase::heading(setup), TextStyle::HEADING.in_color(palette::GOLD)));
    });
    if let Some(name) =
        setup.level.as_ref().and_then(Phrase::level_name).or(Phrase::puzzle_name(setup))
    {
        let under = Node { margin: UiRect::bottom(px(4)), ..row() };
        // Over the board there is no room for it.
        let place = Responsive::by_orientation(under, Node { display: Display::None, ..default() });
        let style = Responsive::new(|layout| {
            TextStyle::SMALL.at_most(if layout.has_narrow_panel() { 12.5 } else { f32::MAX })
        });
        section.spawn((place, children![(text(name, TextStyle::SMALL), style)]));
    }
}

fn spawn_stage(section: &mut ChildSpawnerCommands) {
    let side = Responsive::by_orientation(
        column().width(92.0).height(92.0),
        column().width(66.0).height(66.0),
    );
    let relic = covering(Picture::Relic(Scenery::Meadow), default());
    section.spawn((side, children![(StageEmblem, relic, Bobs(4.0))]));
    section.spawn(Readout::Stage.line(TextStyle::HEADING.at_most(20.0)));
}

fn show_relic(mut emblem: Single<&mut Art, With<StageEmblem>>, scenery: Res<CurrentScenery>) {
    let due = Art { picture: Picture::Relic(scenery.0), ..**emblem };
    emblem.set_if_neq(due);
}
