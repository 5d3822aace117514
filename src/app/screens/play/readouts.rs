//! The figures around the board.

use bevy::prelude::*;

use super::counts::{Counts, count_up};
use crate::app::art::palette;
use crate::app::layout::Layout;
use crate::app::session::{Annotations, CurrentStage, Playback, Session};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::{Localization, Phrase};
use crate::app::ui::{Flourishes, LocalizedText, NodeExt, Responsive, TextStyle, column, text};
use crate::awards::Medal;
use crate::rules::{Floor, Goal};

const ROUND_SCORE: u64 = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_figures.after(count_up).in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Readout {
    Score,
    MovesLeft,
    MovesMade,
    /// What a puzzle still has to clear.
    PiecesLeft,
    /// How far a watched game has come.
    Position,
    Clock,
    Stage,
    /// What to aim for in Timed. It holds the best score so far.
    Target(u64),
    /// The points to the next stage.
    ToNextStage,
    ToNextMedal,
    Floor,
    /// The floor's points, against its target.
    FloorPoints,
    /// The points that the floor still needs.
    ToGo,
    /// The score, where it matters less than the floor.
    RunScore,
    PendulumWait,
    Goal(Goal),
}

/// The size at which a short figure is shown.
#[derive(Component, Clone, Copy)]
struct FullSize {
    landscape: f32,
    portrait: f32,
}

impl FullSize {
    fn within(self, layout: &Layout) -> f32 {
        if layout.portrait { self.portrait } else { self.landscape }
    }
}

impl Readout {
    pub fn line(self, style: TextStyle) -> impl Bundle {
        self.line_by_orientation(style, style)
    }

    pub fn line_by_orientation(self, landscape: TextStyle, portrait: TextStyle) -> impl Bundle {
        let size = FullSize { landscape: landscape.size, portrait: portrait.size };
        (
            // Its height is fixed, so that nothing jumps when the text shrinks.
            Responsive::new(move |layout| Node {
                border_radius: BorderRadius::MAX,
                min_width: px(size.within(layout) * if self == Self::MovesLeft { 1.9 } else { 0.0 }),
                ..column().height((size.within(layout) * 1.2).ceil())
            }),
            children![(self, size, text(Phrase::verbatim(""), landscape), TextLayout::no_wrap())],
        )
    }
}

/// Long figures step down in size, to fit the panel or their part of it.
fn fitting_size(figure: &str, full: f32, layout: &Layout) -> f32 {
    const PANEL_PADDING: f32 = 32.0;
    const PORTRAIT_ROOM: f32 = 116.0;
    /// The width of a digit at a size of 1.
    const DIGIT: f32 = 0.62;
    const STEP: f32 = 4.0;
    if figure.contains(char::is_alphabetic) {
        return full;
    }
    let room = if layout.portrait { PORTRAIT_ROOM } else { layout.status.width() - PANEL_PADDING };
    full.min((room / DIGIT / figure.chars().count() as f32 / STEP).floor() * STEP)
}

/// The next medal or the `best` score, whichever is nearer, and past both the next round score.
fn target(score: u64, best: u64, session: &Session) -> u64 {
    let medal = session.medals.and_then(|all| Some(all.mark(all.next(score)?)));
    let nearest = medal.into_iter().chain([best]).filter(|&it| it > score).min();
    nearest.unwrap_or((score / ROUND_SCORE + 1).saturating_mul(ROUND_SCORE))
}

fn update_figures(
    mut flourishes: Flourishes,
    mut readouts: Query<(
        Entity,
        Ref<Readout>,
        &FullSize,
        &mut LocalizedText,
        &mut TextStyle,
        &ChildOf,
    )>,
    mut badges: Query<&mut BackgroundColor>,
    board: Res<Board>,
    counts: Counts,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    stage: Res<CurrentStage>,
    layout: Res<Layout>,
    annotations: Res<Annotations>,
    language: Res<Localization>,
) {
    let (score, moves, stage) = (counts.score(), board.tally().moves, stage.0);
    let seconds = session.seconds_left().unwrap_or(0);
    let moves_left = board.moves_left().unwrap_or(0);
    let floor = board.run().map_or(Floor::FIRST, |run| run.floor());
    let floor_points = board.run().map_or(0, |run| run.floor_points(score));
    let (watched, length) = playback.map_or((0, 0), |it| (it.timeline.played().len(), it.length()));
    for (entity, readout, full_size, mut shown, mut style, line) in &mut readouts {
        let phrase = match *readout {
            Readout::Score => Phrase::number(score),
            Readout::MovesLeft => Phrase::number(moves_left),
            Readout::MovesMade => Phrase::number(moves),
            Readout::PiecesLeft => {
                Phrase::new("pieces-left").with("pieces", counts.left_of(Goal::Pieces) as usize)
            }
            Readout::Position => {
                // A move has its number from when it is marked, as in the caption.
                Phrase::verbatim(format!("{} / {length}", watched + annotations.0.len()))
            }
            Readout::Clock => Phrase::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60)),
            Readout::Stage => Phrase::stage(stage.map_or(1, |it| it.number)),
            Readout::Target(best) => Phrase::number(target(score, best, &session)),
            Readout::ToNextStage => match stage.map_or(0, |it| it.end().saturating_sub(score)) {
                0 => "stage-full".into(),
                points => Phrase::new("to-next-stage").with("points", points),
            },
            Readout::ToNextMedal => {
                match session.medals.and_then(|all| Some((all, all.next(score)?))) {
                    Some((all, next)) => Phrase::new(format!("to-{}", next.name()))
                        .with("points", all.mark(next) - score),
                    None => Phrase::new(Medal::Gold.name()),
                }
            }
            Readout::Floor if layout.portrait || layout.has_narrow_panel() => Phrase::floor(floor),
            Readout::Floor => Phrase::new("floor-of")
                .with("number", floor.to_string())
                .with("count", Floor::COUNT),
            Readout::ToGo => Phrase::number(floor.target().saturating_sub(floor_points)),
            Readout::RunScore => Phrase::new("score-is").with("score", score),
            Readout::FloorPoints => Phrase::new("floor-points")
                .with("share", Phrase::share(floor_points, floor.target())),
            Readout::PendulumWait => Phrase::number(board.pendulum_wait()),
            Readout::Goal(goal) => match counts.left_of(goal) {
                0 => Phrase::verbatim(""),
                left => Phrase::number(left),
            },
        };
        let is_urgent = *readout == Readout::MovesLeft && session.is_running_out(&board);
        if let Ok(mut badge) = badges.get_mut(line.parent()) {
            badge.set_if_neq(BackgroundColor(if is_urgent { palette::ALARM } else { Color::NONE }));
        }
        if shown.0 == phrase
            && !readout.is_added()
            && !layout.is_changed()
            && !language.is_changed()
        {
            continue;
        }
        let size = fitting_size(&language.say(&phrase), full_size.within(&layout), &layout);
        style.set_if_neq(TextStyle { size, ..*style });
        if shown.set_if_neq(LocalizedText(phrase)) && !readout.is_added() {
            match *readout {
                Readout::Score | Readout::ToGo => flourishes.pop(entity, 1.12),
                Readout::Stage | Readout::Target(_) => flourishes.pop(entity, 1.6),
                _ if is_urgent => flourishes.pop(line.parent(), 1.6),
                _ => {}
            }
        }
    }
}
