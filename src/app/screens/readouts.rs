//! The figures beside the board, which follow the game.

use bevy::prelude::*;
use bevy_tweening::lens::UiTransformScaleLens;

use crate::app::art::{Art, Icon, Picture, palette};
use crate::app::layout::Layout;
use crate::app::session::{LAST_SECONDS, Par, Playback, Session};
use crate::app::stages::Board;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::text::{Phrase, grouped};
use crate::app::tweens::{PlayTween, Timing, Tweens};
use crate::app::ui::{LocalizedText, NodeExt, Responsive, TextStyle, column, text};
use crate::rules::Goal;

const POP: Timing = Timing::now(0.22);
const POPS_FROM: Vec2 = Vec2::splat(1.2);
/// From here on, the moves left are shown as urgent.
const LAST_MOVES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_figures, update_level_marks)
            .in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Play)),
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
    pub fn line(self, style: TextStyle) -> impl Bundle {
        self.line_by_orientation(style, style)
    }

    pub fn line_by_orientation(self, landscape: TextStyle, portrait: TextStyle) -> impl Bundle {
        let size = FullSize { landscape: landscape.size, portrait: portrait.size };
        (
            // Its height is fixed, so that nothing jumps when the text shrinks.
            Responsive::new(move |layout| column().height((size.within(layout) * 1.2).ceil())),
            children![(self, size, text(Phrase::verbatim(""), landscape), TextLayout::no_wrap())],
        )
    }
}

/// Long figures step down in size, to fit the narrowest panel.
fn fitting_size(readout: Readout, text: &str, full: f32) -> f32 {
    let extra = if readout == Readout::Moves { 2 } else { 0 };
    full.min(match text.chars().count() + extra {
        ..=6 => TextStyle::HUGE.size,
        7..=9 => TextStyle::TITLE.size,
        10..=13 => TextStyle::HEADING.size,
        _ => TextStyle::SMALL.size,
    })
}

fn update_figures(
    mut commands: Commands,
    mut readouts: Query<(Entity, Ref<Readout>, &FullSize, &mut LocalizedText, &mut TextStyle)>,
    board: Res<Board>,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    par: Res<Par>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
) {
    let (moves, chain) = (board.tally().moves, board.chain());
    let seconds = session.seconds_left().unwrap_or(0);
    let moves_left = board.moves_left().unwrap_or(0);
    let moves_to_come = playback.map_or(0, |it| it.timeline.undone().len());
    for (entity, readout, full_size, mut shown, mut style) in &mut readouts {
        let figure = match *readout {
            Readout::Score => grouped(board.score()),
            Readout::ScoreCaption => String::new(),
            Readout::Moves => grouped(moves.into()),
            Readout::MovesLeft => moves_left.to_string(),
            Readout::Position => format!("{moves} / {}", moves as usize + moves_to_come),
            Readout::Clock => format!("{}:{:02}", seconds / 60, seconds % 60),
            // It would dip as each move begins, before the move's points are in.
            Readout::Average if chain > 0 && !readout.is_added() => continue,
            Readout::Average => format!("{:.1}", board.score() as f64 / f64::from(moves.max(1))),
            Readout::Par => par.score.map_or("…".into(), grouped),
            Readout::Goal(goal) => grouped(board.remaining(goal)),
        };
        let color = match *readout {
            Readout::ScoreCaption if chain > 0 => palette::GOLD,
            Readout::ScoreCaption => palette::MUTED,
            Readout::Clock if seconds <= LAST_SECONDS => palette::URGENT,
            Readout::MovesLeft if moves_left <= LAST_MOVES && !board.goals_met() => palette::URGENT,
            _ => palette::TEXT,
        };
        let size = fitting_size(*readout, &figure, full_size.within(&layout));
        style.set_if_neq(TextStyle { size, color, ..*style });

        let changed = shown.set_if_neq(LocalizedText(match *readout {
            Readout::ScoreCaption if chain > 0 => Phrase::new("chain").with("chain", chain),
            Readout::ScoreCaption => Phrase::new("score"),
            _ => Phrase::verbatim(figure),
        }));
        let pops = matches!(*readout, Readout::Score | Readout::Goal(_)) && !readout.is_added();
        if changed && pops && !settings.reduced_motion {
            let settle = UiTransformScaleLens { start: POPS_FROM, end: Vec2::ONE };
            (commands.entity(entity).despawn_related::<Tweens>())
                .play(POP.tween(EaseFunction::QuadraticOut, settle));
        }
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
