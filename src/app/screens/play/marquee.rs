//! The warning of the last moves, in large words over the bar, where they hide no gem.

use bevy::prelude::*;

use crate::app::animation::Animation;
use crate::app::art::{Ink, Lettering};
use crate::app::screens::star_bar::StarFigure;
use crate::app::session::MovesRunningOut;
use crate::app::stages::BoardReplaced;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{NodeExt, Responsive, lettering, row};

/// In interface units: the room from the top of the window to the first row.
const ROOM: f32 = 43.0;
const WIDEST: f32 = 430.0;
const WORDS_SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_of_last_moves)
        .add_observer(
            |_: On<BoardReplaced>,
             mut commands: Commands,
             marquee: Single<Entity, With<Marquee>>| {
                commands.entity(*marquee).despawn_children();
            },
        )
        .add_systems(Update, give_way.in_set(FrameSystems::Screens).run_if(in_state(Screen::Play)));
}

#[derive(Component)]
struct Marquee;

/// The bar's own words, which are hidden while the marquee speaks.
#[derive(Component)]
pub(super) struct UnderMarquee;

pub(super) fn marquee() -> impl Bundle {
    let place = Responsive::new(|layout| {
        let middle = layout.gauge.center().with_y(layout.gauge.min.y + ROOM / 2.0 - 1.0);
        row().at(Rect::from_center_size(middle, Vec2::new(WIDEST, ROOM)))
    });
    (Marquee, place, ZIndex(1), Pickable::IGNORE)
}

fn warn_of_last_moves(
    left: On<MovesRunningOut>,
    mut commands: Commands,
    marquee: Single<Entity, With<Marquee>>,
    settings: Res<CurrentSettings>,
) {
    let phrase = Phrase::new("callout-moves-left").with("moves", left.0);
    let still = Animation::new(Vec2::ZERO, Timing::now(WORDS_SECONDS)).fading(0.0, 0.15);
    let popping = still.growing(0.5, 1.0, EaseFunction::BackOut).settling_in(0.24);
    let animation = if settings.reduced_motion { still } else { popping };
    let words = lettering(Lettering { phrase, ink: Ink::Flame, size: ROOM, widest: WIDEST });
    commands.entity(*marquee).despawn_children().with_child((words, animation));
}

fn give_way(
    is_speaking: Single<Has<Children>, With<Marquee>>,
    mut covered: Query<&mut Visibility, Or<(With<UnderMarquee>, With<StarFigure>)>>,
) {
    let due = if *is_speaking { Visibility::Hidden } else { Visibility::Inherited };
    covered.iter_mut().for_each(|mut words| _ = words.set_if_neq(due));
}
