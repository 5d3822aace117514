//! Tells, for as long as it is played, that a game is not ranked, or what it is instead.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::session::Session;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, Responsive, TextStyle, block, row, text};

const HEIGHT: f32 = 18.0;
/// How far it stands out over the top of the first card.
const OVERHANG: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_rank.in_set(FrameSystems::View).run_if(in_state(Screen::Play)));
}

/// Holds the badge, once there is one.
#[derive(Component)]
struct BadgeSlot;

pub(super) fn rank_badge() -> impl Bundle {
    let place = Responsive::new(|layout| {
        let corner =
            layout.status.min - Vec2::Y * if layout.portrait { HEIGHT - 4.0 } else { OVERHANG };
        let area = Rect::from_corners(corner, corner + Vec2::new(layout.status.width(), HEIGHT));
        let justify_content =
            if layout.portrait { JustifyContent::Start } else { JustifyContent::Center };
        Node { justify_content, ..row().padding(14.0, 0.0).at(area) }
    });
    (BadgeSlot, place, Pickable::IGNORE)
}

fn follow_rank(
    mut commands: Commands,
    empty_slot: Single<Entity, (With<BadgeSlot>, Without<Children>)>,
    session: Res<Session>,
) {
    if session.save.is_ranked() {
        return;
    }
    let words = match session.setup().to_beat {
        Some(score) => Phrase::new("to-beat").with("score", Phrase::number(score)),
        None if session.save.is_trial => "trial".into(),
        None if session.save.earns_stars() => "silver-stars".into(),
        None => "unranked".into(),
    };
    let pill = Node { align_items: AlignItems::Center, ..Node::default().height(HEIGHT) };
    commands.entity(*empty_slot).with_child((
        block(palette::MUTED, HEIGHT / 2.0, pill.padding(12.0, 0.0)),
        children![text(words, TextStyle::TINY.in_color(palette::SHADE))],
    ));
}
