//! The three medals of Timed or the Daily, which light up as the score wins them, over a bar to the next.

use bevy::prelude::*;

use super::counts::{ShownScore, count_up};
use crate::app::art::{Picture, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::layout::Layout;
use crate::app::particles::{impact, sparks};
use crate::app::session::Session;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{
    Flourishes, NodeExt, Responsive, TextStyle, block, column, covering, row, text,
};
use crate::awards::{Medal, Medals};

/// The tints of the medal that is next to be won, and of those beyond it.
const NEAR: Color = Color::srgb(0.68, 0.66, 0.76);
const FAR: Color = Color::srgb(0.34, 0.33, 0.46);
const BAR: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_score.after(count_up).in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct Hanging(Medal);

/// How far the score has come from the medal before this one.
#[derive(Component)]
struct WayTo(Medal);

/// With `marks`, each medal has its score under it.
pub(super) fn medal_rack(marks: Option<Medals>) -> impl Bundle {
    let hook = move |medal| {
        let place = Responsive::new(|layout| {
            let side = if is_cramped(layout) { 36.0 } else { 62.0 };
            column().width(side).height(side)
        });
        let filled = (WayTo(medal), block(palette::GOLD, BAR, default()));
        let bar = Node { width: percent(86), ..Node::default().height(BAR) };
        let mark = marks.map(|marks| {
            let style = Responsive::new(|layout| {
                TextStyle::SMALL_LABEL.at_most(if is_cramped(layout) { 11.5 } else { f32::MAX })
            });
            (text(Phrase::number(marks.mark(medal)), TextStyle::TINY), style, TextLayout::no_wrap())
        });
        (
            column().gap(2.0),
            Children::spawn((
                Spawn((
                    place,
                    children![(Hanging(medal), covering(Picture::Medal(medal), default()))],
                )),
                Spawn((block(palette::TRACK, BAR, bar), children![filled])),
                SpawnIter(mark.into_iter()),
            )),
        )
    };
    let rack = Node { margin: UiRect::bottom(px(4)), ..row().gap(1.0) };
    (rack, Children::spawn(SpawnIter(Medal::ALL.into_iter().map(hook))))
}

fn is_cramped(layout: &Layout) -> bool {
    layout.portrait || layout.has_narrow_panel()
}

fn follow_score(
    mut flourishes: Flourishes,
    mut hanging: Query<(Entity, Ref<Hanging>, &mut ImageNode)>,
    mut bars: Query<(&WayTo, &mut Node)>,
    score: Res<ShownScore>,
    session: Res<Session>,
) {
    let Some(medals) = session.medals else { return };
    for (&WayTo(medal), node) in &mut bars {
        let share = medals.way_to(medal, score.0);
        node.map_unchanged(|it| &mut it.width).set_if_neq(percent(100.0 * share));
    }
    for (entity, medal, image) in &mut hanging {
        let is_won = score.0 >= medals.mark(medal.0);
        let unlit = if medals.next(score.0) == Some(medal.0) { NEAR } else { FAR };
        let tint = if is_won { Color::WHITE } else { unlit };
        if image.map_unchanged(|it| &mut it.color).set_if_neq(tint) && is_won && !medal.is_added() {
            flourishes.enter(entity, 2.6, EaseFunction::BounceOut, Timing::now(0.6));
            let glints = sparks(Vec2::ZERO, palette::GOLD, 14, 1.6, Timing::now(0.7));
            flourishes.scatter(entity, impact(0.15).chain(glints));
            flourishes.commands.trigger(Sound(Effect::Star(medal.0 as u8 + 1)));
        }
    }
}
