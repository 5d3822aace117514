//! The figures beside the board, which follow the game without a rebuild.

use bevy::prelude::*;

use super::Screen;
use crate::app::Frame;
use crate::app::session::{LAST_SECONDS, Par, Playback, Session};
use crate::app::stages::Board;
use crate::app::storage::Preferences;
use crate::app::ui::{Arrange, Phrase, Style, Ui, Words, grouped, palette};
use crate::app::view::{Art, Icon, Picture, tween};
use crate::rules::Goal;

const POP_SECONDS: f32 = 0.22;
const POP_GROWTH: f32 = 0.2;
/// From here on, the moves left are shown as urgent.
const LAST_MOVES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_texts, update_level_marks).in_set(Frame::View).run_if(in_state(Screen::Play)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Readout {
    Score,
    /// Names the chain while it runs.
    ScoreCaption,
    Moves,
    MovesLeft,
    /// How far a watched game has come.
    Position,
    Clock,
    Average,
    Par,
    Goal(Goal),
}

/// The size at which a short figure is shown.
#[derive(Component)]
struct FullSize(f32);

#[derive(Component)]
pub(super) struct StarBar {
    pub full_at: u64,
}

#[derive(Component, Clone, Copy)]
pub(super) enum StarMark {
    Win,
    Score(u64),
}

/// Shown once the goal is met.
#[derive(Component)]
pub(super) struct GoalTick(pub Goal);

impl Readout {
    pub fn spawn(self, ui: &mut Ui, parent: Entity, style: Style) {
        // Its height is fixed, so that nothing jumps when the text shrinks or is empty.
        let line = ui.column(parent).height((style.size * 1.2).ceil()).id();
        ui.text(line, Phrase::verbatim(""), style).with((
            self,
            FullSize(style.size),
            TextLayout::no_wrap(),
        ));
    }
}

/// Long figures step down in size, to fit the narrowest panel.
fn fitting_size(readout: Readout, text: &str, full: f32) -> f32 {
    let extra = if readout == Readout::Moves { 2 } else { 0 };
    full.min(match text.chars().count() + extra {
        _ if readout == Readout::ScoreCaption => full,
        ..=6 => Style::HUGE.size,
        7..=9 => Style::TITLE.size,
        10..=13 => Style::HEADING.size,
        _ => Style::SMALL.size,
    })
}

fn update_texts(
    mut commands: Commands,
    mut readouts: Query<(Entity, &Readout, &FullSize, &mut Text, &mut TextFont, &mut TextColor)>,
    board: Res<Board>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    par: Res<Par>,
    words: Res<Words>,
    preferences: Res<Preferences>,
) {
    let moves = board.tally().moves;
    let (seconds, moves_left) =
        (session.seconds_left().unwrap_or(0), board.moves_left().unwrap_or(0));
    for (entity, &readout, full, mut text, mut font, mut color) in &mut readouts {
        let figure = match readout {
            Readout::Score => grouped(board.score()),
            Readout::ScoreCaption if board.chain() == 0 => words.get("score"),
            Readout::ScoreCaption => words.say(&Phrase::new("chain").with("chain", board.chain())),
            Readout::Moves => grouped(moves.into()),
            Readout::MovesLeft => moves_left.to_string(),
            Readout::Position => format!(
                "{moves} / {}",
                moves as usize + playback.as_ref().map_or(0, |it| it.timeline.undone().len())
            ),
            Readout::Clock => format!("{}:{:02}", seconds / 60, seconds % 60),
            // It would dip as each move begins, before the move's points are in.
            Readout::Average if board.chain() > 0 && !text.is_empty() => continue,
            Readout::Average => format!("{:.1}", board.score() as f64 / f64::from(moves.max(1))),
            Readout::Par => par.score.map_or("…".into(), grouped),
            Readout::Goal(goal) => grouped(board.remaining(goal)),
        };
        if text.0 == figure {
            continue;
        }
        let pops = matches!(readout, Readout::Score | Readout::Goal(_))
            && !text.is_empty()
            && !preferences.reduced_motion;
        if pops {
            commands.entity(entity).insert(tween(
                POP_SECONDS,
                |figure: &mut UiTransform, progress| {
                    figure.scale = Vec2::splat(1.0 + POP_GROWTH * (1.0 - progress).powi(2));
                },
            ));
        }
        color.0 = match readout {
            Readout::ScoreCaption if board.chain() > 0 => palette::GOLD,
            Readout::ScoreCaption => palette::MUTED,
            Readout::Clock if seconds <= LAST_SECONDS => palette::URGENT,
            Readout::MovesLeft if moves_left <= LAST_MOVES && !board.goals_met() => palette::URGENT,
            _ => palette::TEXT,
        };
        font.font_size = fitting_size(readout, &figure, full.0).into();
        text.0 = figure;
    }
}

fn update_level_marks(
    board: Res<Board>,
    mut bars: Query<(&StarBar, &mut Node)>,
    mut stars: Query<(&StarMark, &mut Art)>,
    mut ticks: Query<(&GoalTick, &mut Visibility)>,
) {
    for (bar, node) in &mut bars {
        let filled = (board.score() as f32 / bar.full_at.max(1) as f32).min(1.0);
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * filled));
    }
    for (&mark, art) in &mut stars {
        let earned = match mark {
            StarMark::Win => board.goals_met(),
            StarMark::Score(score) => board.score() >= score,
        };
        art.map_unchanged(|art| &mut art.picture).set_if_neq(Picture::Icon(if earned {
            Icon::Star
        } else {
            Icon::StarEmpty
        }));
    }
    for (tick, mut visibility) in &mut ticks {
        visibility.set_if_neq(if board.remaining(tick.0) == 0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
