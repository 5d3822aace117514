//! Announces a badge or a prize, under the board and clear of its gems. It takes no input.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::art::{Icon, Picture, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::particles::sparks;
use crate::app::redraw::Redraw;
use crate::app::session::Honoured;
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{
    Card, Floating, Flourishes, NodeExt, Spoken, TextStyle, aligned, card_node, column, picture,
    row, text,
};
use crate::profile::{Honour, Prize};
use crate::rules;

const STAY: Duration = Duration::from_millis(3500);
/// More at once, as when the games of an earlier release are first counted, get one announcement.
const MOST_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_observer(line_up)
        .add_systems(Update, announce.in_set(FrameSystems::Screens));
}

struct News {
    picture: Picture,
    headline: Phrase,
    detail: Phrase,
}

#[derive(Resource, Default)]
struct Waiting(VecDeque<News>);

/// When the announcement goes, on the real clock.
#[derive(Component)]
struct ShownUntil(Duration);

impl From<Honour> for News {
    fn from(honour: Honour) -> Self {
        match honour {
            Honour::Badge(badge, grade) => Self {
                picture: Picture::Badge(badge, Some(grade)),
                headline: Phrase::badge(badge).beside(Phrase::grade(grade)),
                detail: Phrase::new("badge-earned").with("task", Phrase::badge_task(badge, grade)),
            },
            Honour::Prize(prize) => {
                let (picture, id) = match prize {
                    Prize::Gems(set) => (Picture::Sample(set, rules::Color::Red), "new-gems"),
                    Prize::World(scenery) => (Picture::Relic(scenery), "new-world"),
                };
                let headline = Phrase::new(id).with("name", Phrase::prize(prize));
                Self { picture, headline, detail: "find-prize".into() }
            }
        }
    }
}

fn line_up(honoured: On<Honoured>, mut waiting: ResMut<Waiting>) {
    if honoured.0.len() <= MOST_AT_ONCE {
        return waiting.0.extend(honoured.0.iter().copied().map(News::from));
    }
    let count = honoured.0.iter().filter(|it| matches!(it, Honour::Badge(..))).count();
    let headline = Phrase::new("new-badges").with("count", count);
    waiting.0.push_back(News {
        picture: Picture::Icon(Icon::Trophy),
        headline,
        detail: "find-badges".into(),
    });
}

/// The wait is an alarm and not a tween, so that the loop can sleep through it.
fn announce(
    mut flourishes: Flourishes,
    mut waiting: ResMut<Waiting>,
    shown: Query<(Entity, &ShownUntil)>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, until) in &shown {
        match until.0.checked_sub(time.elapsed()).filter(|left| !left.is_zero()) {
            Some(left) => return redraw.request_in(left),
            None => flourishes.commands.entity(entity).despawn(),
        }
    }
    let Some(News { picture: emblem, headline, detail }) = waiting.0.pop_front() else { return };
    redraw.request_in(STAY);
    let strip =
        Node { position_type: PositionType::Absolute, bottom: px(3), width: percent(100), ..row() };
    let strip = (ShownUntil(time.elapsed() + STAY), strip, GlobalZIndex(2), Pickable::IGNORE);
    let strip = flourishes.commands.spawn((strip, Spoken::Always)).id();

    let node = Node {
        flex_direction: FlexDirection::Row,
        padding: UiRect::new(px(8), px(22), px(0), px(0)),
        min_height: px(48),
        max_width: percent(100),
        ..card_node()
    };
    let card = (Card { edge: Some(palette::GOLD), opaque: true }, node, Floating);
    let card = flourishes.commands.spawn((card, Pickable::IGNORE, ChildOf(strip))).id();
    let raised = Node { margin: UiRect::new(px(0), px(0), px(-11), px(-3)), ..default() };
    let emblem = flourishes.commands.spawn((picture(emblem, 58.0), raised, ChildOf(card))).id();
    let line = |words, style| (text(words, style), aligned(Justify::Left), Pickable::IGNORE);
    flourishes.commands.spawn((
        (
            Node {
                align_items: AlignItems::Start,
                flex_shrink: 1.0,
                min_width: px(0),
                ..column().gap(0.0)
            },
            Pickable::IGNORE,
            ChildOf(card),
        ),
        children![
            line(headline, TextStyle::HEADING.at_most(18.0).in_color(palette::GOLD)),
            line(detail, TextStyle::DETAIL),
        ],
    ));
    flourishes.enter(card, 0.3, EaseFunction::BackOut, Timing::now(0.25));
    flourishes.scatter(emblem, sparks(Vec2::ZERO, palette::GOLD, 12, 1.0, Timing::now(0.5)));
    flourishes.commands.trigger(Sound(Effect::Badge));
}
