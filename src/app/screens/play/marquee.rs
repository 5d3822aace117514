//! The warning of the last moves or seconds, in large words over the bar, where they hide no gem.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Animation;
use crate::app::art::{Ink, Lettering};
use crate::app::layout::Layout;
use crate::app::screens::star_bar::StarFigure;
use crate::app::session::{LastSecondTicked, MovesRunningOut, Session};
use crate::app::stages::BoardReplaced;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{NodeExt, Responsive, lettering, row};

/// In interface units: the room from the top of the window to the first row.
const ROOM: f32 = 43.0;
/// A lone numeral may reach over the frame.
const NUMERAL: f32 = 58.0;
const WIDEST: f32 = 430.0;
const WORDS_SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_of_last_moves)
        .add_observer(count_down)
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

#[derive(SystemParam)]
struct Crier<'w, 's> {
    commands: Commands<'w, 's>,
    marquee: Single<'w, 's, Entity, With<Marquee>>,
    settings: Res<'w, CurrentSettings>,
    layout: Res<'w, Layout>,
}

impl Crier<'_, '_> {
    fn say(&mut self, phrase: Phrase, ink: Ink, size: f32) {
        let still = Animation::new(Vec2::ZERO, Timing::now(WORDS_SECONDS)).fading(0.0, 0.15);
        let popping = still.growing(0.5, 1.0, EaseFunction::BackOut).settling_in(0.24);
        let animation = if self.settings.reduced_motion { still } else { popping };
        let words = lettering(Lettering {
            phrase,
            ink,
            size,
            widest: WIDEST.min(self.layout.board.width()),
        });
        self.commands.entity(*self.marquee).despawn_children().with_child((words, animation));
    }
}

fn warn_of_last_moves(left: On<MovesRunningOut>, mut crier: Crier) {
    crier.say(Phrase::new("callout-moves-left").with("moves", left.0), Ink::Flame, ROOM);
}

fn count_down(_: On<LastSecondTicked>, mut crier: Crier, session: Res<Session>) {
    if let Some(left) = session.seconds_left() {
        // The frame behind it is red by now.
        crier.say(Phrase::number(left), Ink::Gold, NUMERAL);
    }
}

fn give_way(
    is_speaking: Single<Has<Children>, With<Marquee>>,
    mut covered: Query<&mut Visibility, Or<(With<UnderMarquee>, With<StarFigure>)>>,
) {
    let due = if *is_speaking { Visibility::Hidden } else { Visibility::Inherited };
    covered.iter_mut().for_each(|mut words| _ = words.set_if_neq(due));
}
