//! The end of a chapter, which gives its relic, and of the Journey. The fifth sets the relics so
//! far in the crown.

use std::f32::consts::TAU;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::dancer::dancer;
use super::journey::star_tally;
use super::page::{growing, screen_root};
use super::ribbon::ribbon;
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, Ribbon, Scenery, Tool, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::input::Shortcut;
use crate::app::later::Later;
use crate::app::particles::{confetti_cannons, firework, sparks};
use crate::app::state::{MapChapter, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::tweens::{Skippable, Timing};
use crate::app::ui::{
    Bobs, Flourishes, Look, NodeExt, Plate, Shortcuts, Spoken, TextStyle, animated, button_node,
    column, go_to, rays, signed_button, sized_picture, text,
};
use crate::rules::LevelNumber;

const WIDTH: f32 = 560.0;
const RELIC: Vec2 = Vec2::splat(268.0);
const CROWN: Vec2 = Vec2::new(364.0, 273.0);
/// When a relic appears, and when the relics meet as the crown. Each is its fanfare's great chord.
const RELIC_SECONDS: f32 = 1.25;
const CROWN_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(OnEnter(Screen::ChapterEnd), spawn_chapter_end);
}

/// Shows the end of this chapter, from 0.
#[derive(Event, Clone, Copy)]
pub(super) struct EndChapter(pub usize);

fn open(end: On<EndChapter>, mut commands: Commands, mut chapter: ResMut<MapChapter>) {
    chapter.0 = end.0;
    commands.set_state(Screen::ChapterEnd);
}

fn spawn_chapter_end(mut flourishes: Flourishes, chapter: Res<MapChapter>, storage: Res<Storage>) {
    let (chapter, scenery) = (chapter.0, Scenery::nth(chapter.0));
    let is_last = chapter == LevelNumber::LAST.chapter();
    let is_crowned = chapter == LevelNumber::CROWN.chapter();
    // These two have the long fanfare, and the relics so far gather during it.
    let is_grand = is_last || is_crowned;
    let (headline, onward) =
        if is_last { ("journey-complete", "back-to-map") } else { ("chapter-complete", "onward") };
    let art = if is_crowned {
        Art { picture: Picture::Crown, size: CROWN }
    } else {
        Art { picture: Picture::Relic(scenery), size: RELIC }
    };
    let levels = LevelNumber::all().filter(|level| is_last || level.chapter() == chapter);
    let say = |part| Phrase::new(format!("chapter-{}-{part}", chapter + 1));

    let commands = &mut flourishes.commands;
    let treasure = commands.spawn((sized_picture(art), Skippable, Bobs(7.0))).id();
    let light = children![rays(700.0, palette::SUNLIGHT)];
    let stage =
        commands.spawn((growing(column(), 284.0, 0.6), ZIndex(-1), light)).add_child(treasure).id();
    let top = commands
        .spawn((column().height(96.0), children![ribbon(Ribbon::Gold, headline.into(), WIDTH)]))
        .id();
    let card = commands
        .spawn((
            (
                (Plate, Spoken::Always),
                Node {
                    align_self: AlignSelf::Center,
                    ..column().width(WIDTH).gap(0.0).padding(34.0, 13.0)
                },
            ),
            children![
                text(say("relic"), TextStyle::HEADING.in_color(palette::GOLD)),
                text(say("story"), TextStyle::DETAIL),
                star_tally(levels, &storage.progress),
            ],
        ))
        .id();
    let root =
        commands.spawn(screen_root(Screen::ChapterEnd)).add_children(&[top, stage, card]).id();
    let dusk = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        width: percent(100),
        height: percent(100),
        ..default()
    };
    commands.spawn((
        dusk,
        // A relic shines in the dusk. With the crown and the sun, the lights are home.
        BackgroundColor(palette::SHADE.with_alpha(if is_grand { 0.15 } else { 0.72 })),
        ZIndex(-2),
        ChildOf(root),
    ));
    let beside = Node {
        position_type: PositionType::Absolute,
        right: percent(100),
        bottom: px(-10),
        ..column().width(150.0).height(150.0)
    };
    let traveller = commands.spawn((beside, ChildOf(stage), children![dancer()])).id();
    let button = commands
        .spawn((
            (
                signed_button(Tool::Map, onward, TextStyle::BIG_LABEL),
                button_node().width(340.0).height(60.0),
            ),
            (
                Look::Primary,
                AutoFocus,
                Shortcuts(&[Shortcut::Back]),
                go_to(Screen::Journey),
                ChildOf(root),
            ),
        ))
        .id();
    commands.trigger(Sound(if is_grand { Effect::JourneyEnd } else { Effect::ChapterEnd }));

    let arrives_at = if is_grand { CROWN_SECONDS } else { RELIC_SECONDS };
    if is_grand && !flourishes.settings.reduced_motion {
        gather_relics(&mut flourishes, stage, if is_last { chapter } else { chapter + 1 });
    }
    if !is_grand && !flourishes.settings.reduced_motion {
        let looming = Animation::new(Vec2::ZERO, Timing::now(arrives_at + 0.1))
            .tinted(palette::SHADE)
            .growing(0.5, 0.95, EaseFunction::QuadraticOut)
            .fading(0.15, 0.0);
        flourishes.commands.spawn((animated(art, looming), Skippable, ChildOf(stage)));
    }
    for early in [1.2, 0.9, 0.6] {
        flourishes.scatter(
            stage,
            sparks(Vec2::ZERO, palette::GOLD, 12, -3.4, Timing::after(arrives_at - early, 0.6)),
        );
    }
    flourishes
        .scatter(stage, sparks(Vec2::ZERO, palette::GOLD, 24, 3.6, Timing::after(arrives_at, 1.0)));
    flourishes.enter(treasure, 0.0, EaseFunction::ElasticOut, Timing::after(arrives_at, 1.1));
    for (later, wait) in [(traveller, 0.1), (card, 0.3), (button, 0.5)] {
        flourishes.commands.entity(later).insert(Skippable);
        flourishes.enter(later, 0.0, EaseFunction::BackOut, Timing::after(arrives_at + wait, 0.35));
    }
    let fireworks: u8 = if is_grand { 10 } else { 4 };
    for index in 0..fireworks {
        let place = Vec2::from_angle(f32::from(index) * 0.382 * TAU) * Vec2::new(4.2, 2.0);
        let at = arrives_at + 0.4 * f32::from(index + 1);
        flourishes.scatter(stage, firework(place, at));
        if !flourishes.settings.is_calm() {
            flourishes.commands.spawn((
                Later::new(at, Sound(Effect::Firework)),
                DespawnOnExit(Screen::ChapterEnd),
            ));
        }
    }
    flourishes.scatter(
        stage,
        confetti_cannons(Vec2::ZERO, 4 * usize::from(fireworks)).map(|it| it.delayed(arrives_at)),
    );
}

/// The first `count` relics appear in a ring one by one, and swing in to its middle.
fn gather_relics(flourishes: &mut Flourishes, stage: Entity, count: usize) {
    for chapter in 0..count {
        let turn = chapter as f32 / count as f32;
        let place = Vec2::from_angle(TAU * (0.25 - turn)) * Vec2::new(215.0, 90.0) - Vec2::Y * 34.0;
        let timing = Timing::after(2.0 * turn, CROWN_SECONDS - 2.0 * turn);
        let flight = Animation::new(place, timing)
            .moving_to(Vec2::ZERO, EaseFunction::QuinticIn)
            .growing(1.0, 0.5, EaseFunction::QuinticIn)
            .fading(0.1, 0.0);
        let art = Art::new(Picture::Relic(Scenery::nth(chapter)), 116.0);
        flourishes.commands.spawn((animated(art, flight), Skippable, ChildOf(stage)));
    }
}
