//! A level's score as a bar, with a mark for each star and the score that it takes.

use bevy::prelude::*;

use crate::app::art::{Art, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::particles::{impact, sparks};
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{
    Flourishes, Gauge, NodeExt, Responsive, TextStyle, picture, row, star_icon, text,
};
use crate::rules::Stars;

const STAR: f32 = 28.0;
/// The marks stand in the same places in every level, so that their figures never meet.
const SECOND_MARK: f32 = 0.64;

/// A shorter bar, which enlarged text brings, leaves out the last figure.
const ROOM_FOR_BOTH: f32 = 190.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_score.in_set(FrameSystems::View));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct StarBar {
    pub stars: Stars,
    pub score: u64,
    pub is_won: bool,
    pub is_assisted: bool,
}

/// The score that lights a star. The first is for winning, and has none.
#[derive(Component)]
struct Mark(Option<u64>);

/// The score that is written beside a star.
#[derive(Component)]
pub(super) struct StarFigure;

/// It needs a `gauge_node` beside it.
pub(super) fn star_bar(stars: Stars) -> impl Bundle {
    let star = |score| (Mark(score), picture(star_icon(false, false), STAR));
    let placed =
        Node { position_type: PositionType::Absolute, height: percent(100), ..row().gap(2.0) };
    let mark = |score, share: f32| {
        let margin = UiRect::right(px(-STAR / 2.0));
        let node = Node { right: percent(100.0 * (1.0 - share)), margin, ..placed.clone() };
        let room = Responsive::new(move |layout| {
            Node::default().shown_if(share == SECOND_MARK || layout.gauge.width() >= ROOM_FOR_BOTH)
        });
        let figure = (StarFigure, text(Phrase::number(score), TextStyle::TINY), room);
        (node, children![figure, star(Some(score))])
    };
    let first = Node { left: px(-STAR / 2.0), ..placed.clone() };
    (
        StarBar { stars, score: 0, is_won: false, is_assisted: false },
        Gauge { share: 0.0, color: palette::GAUGE },
        children![
            (first, children![star(None)]),
            mark(stars.two, SECOND_MARK),
            mark(stars.three, 1.0),
        ],
    )
}

fn follow_score(
    mut flourishes: Flourishes,
    bar: Single<(Ref<StarBar>, &mut Gauge), Changed<StarBar>>,
    screen: Res<State<Screen>>,
    mut marks: Query<(Entity, &Mark, &mut Art)>,
) {
    let (bar, mut gauge) = bar.into_inner();
    let StarBar { stars: Stars { two, three }, score, is_won, is_assisted } = *bar;
    let between = |from: u64, to: u64| {
        (score.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32).min(1.0)
    };
    gauge.share = between(0, two) * SECOND_MARK + between(two, three) * (1.0 - SECOND_MARK);
    for (entity, mark, mut art) in &mut marks {
        let is_lit = mark.0.map_or(is_won, |needed| score >= needed);
        let was_lit = art.picture != star_icon(false, false);
        art.set_if_neq(Art::new(star_icon(is_lit, is_assisted), STAR));
        if is_lit && !was_lit && !bar.is_added() {
            // In play it lands hard. The results have large stars of their own.
            if **screen == Screen::Play && mark.0.is_some() {
                flourishes.commands.trigger(Sound(Effect::Star(if mark.0 == Some(three) {
                    3
                } else {
                    2
                })));
                flourishes.enter(entity, 4.0, EaseFunction::BounceOut, Timing::now(0.7));
                flourishes.scatter(entity, impact(0.2));
            } else {
                flourishes.pop(entity, 1.9);
            }
            flourishes.scatter(entity, sparks(Vec2::ZERO, palette::GOLD, 6, 0.7, Timing::now(0.5)));
        }
    }
}
