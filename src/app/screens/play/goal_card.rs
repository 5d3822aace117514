//! The card that opens a level with what it asks for. It leaves by itself, or at any press, and
//! the press still counts.

use bevy::prelude::*;
use bevy_tweening::lens::{UiBackgroundColorLens, UiTransformScaleLens};

use crate::app::art::{Ribbon, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::screens::goals::goals_left;
use crate::app::screens::ribbon::ribbon;
use crate::app::session::{GameOpened, Session};
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::text::Phrase;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Skippable, Timing};
use crate::app::ui::{Floating, Flourishes, NodeExt, Plate, Responsive, TextStyle, column, text};

/// The gems are seen to come first.
const ARRIVAL: Timing = Timing::after(0.25, 0.25);
const LEAVING: Timing = Timing::after(1.45, 0.2);
const WIDTH: f32 = 350.0;
/// The opacity of the shade that parts the card from the gems.
const SHADE: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameOpened>, mut commands: Commands| {
        commands.insert_resource(JustOpened)
    })
    .add_systems(
        Update,
        show.in_set(FrameSystems::Screens)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<JustOpened>)),
    );
}

#[derive(Resource)]
struct JustOpened;

#[derive(Component)]
pub(crate) struct GoalCard;

fn show(mut flourishes: Flourishes, session: Res<Session>, board: Res<Board>) {
    flourishes.commands.remove_resource::<JustOpened>();
    let Some(level) = session.level().filter(|_| board.tally().moves == 0) else { return };
    let mut tasks = Vec::from_iter(board.goals().map(Phrase::task));
    tasks.dedup();
    let style = if tasks.len() > 2 { TextStyle::LABEL } else { TextStyle::HEADING };
    let tasks = SpawnIter(tasks.into_iter().map(move |it| text(it, style)));
    let padding = UiRect::new(px(20), px(20), px(40), px(22));
    let card = (
        (
            Plate,
            Node {
                padding,
                align_self: AlignSelf::Center,
                max_width: percent(100),
                ..column().width(WIDTH).gap(4.0)
            },
        ),
        children![
            (column().gap(0.0), Children::spawn(tasks)),
            goals_left(&board, 72.0),
            text(
                Phrase::new("goal-moves").with("moves", level.move_limit),
                TextStyle::HEADING.in_color(palette::GOLD)
            ),
        ],
    );
    // With reduced motion it is simply there, and then gone.
    let small = Vec2::splat(if flourishes.settings.reduced_motion { 1.0 } else { 0.0 });
    let arrival =
        ARRIVAL.tween(EaseFunction::BackOut, UiTransformScaleLens { start: small, end: Vec2::ONE });
    let leaving =
        LEAVING.tween(EaseFunction::BackIn, UiTransformScaleLens { start: Vec2::ONE, end: small });
    let commands = &mut flourishes.commands;
    commands
        .spawn((
            (GoalCard, Floating, passing(), GlobalZIndex(1)),
            (
                Responsive::new(|layout| column().gap(0.0).at(layout.over_board())),
                UiTransform::from_scale(small),
            ),
            children![ribbon(Ribbon::Rose, Phrase::heading(session.setup()), WIDTH * 1.22), card],
        ))
        .play(arrival.then(leaving));
    let [clear, dark] = [0.0, SHADE].map(|alpha| palette::SHADE.with_alpha(alpha));
    let shading = |timing: Timing, start, end| {
        timing.tween(EaseFunction::Linear, UiBackgroundColorLens { start, end })
    };
    let window = Node { width: percent(100), height: percent(100), ..default() };
    commands
        .spawn((window, Pickable::IGNORE, passing(), ZIndex(1)))
        .play(shading(ARRIVAL, clear, dark).then(shading(LEAVING, dark, clear)));
    commands.trigger(Sound(Effect::LevelStart));
}

fn passing() -> impl Bundle {
    (Skippable, DespawnAfterTweens, DespawnOnExit(Screen::Play))
}
