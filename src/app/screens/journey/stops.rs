//! What stands along the road: a medallion for each level, the footprints between, and the gate.

use bevy::input_focus::{AutoFocus, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::level_card::{ChosenLevel, level_name};
use super::place::{OnRoad, Place};
use super::traveller::Traveller;
use crate::app::art::{Art, MapFit, Picture, Scenery, Stop, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::notices::BriefNotice;
use crate::app::particles::sparks;
use crate::app::screens::chapter_end::EndChapter;
use crate::app::screens::page::Pages;
use crate::app::session::OpenGame;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::app::ui::{
    AccessibleDetail, Flourishes, Responsive, TextStyle, Tooltip, centred, column, covering,
    picture_button, rays, star_icons, text,
};
use crate::opening::GameChoice;
use crate::rules::LevelNumber;
use crate::store::Progress;

// Lengths are those of the map's canvas.
const MEDALLION: f32 = 74.0;
const STAR: f32 = 29.0;
const FOOTPRINT: f32 = 10.0;
const FOOTPRINTS_PER_STOP: u8 = 6;
const GATE: f32 = 120.0;
/// How far the gate's middle is above the road's end.
const GATE_RISE: f32 = 37.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_traveller, follow_focus, mark_chosen)
            .chain()
            .in_set(FrameSystems::View)
            .run_if(in_state(Screen::Journey)),
    );
}

#[derive(Component)]
struct LevelStop(LevelNumber);

/// A medallion's picture, and what it is once the traveller has been there.
#[derive(Component)]
struct Medallion {
    place: Place,
    reached: Stop,
}

#[derive(Component)]
struct Footprint(Place);

#[derive(Component)]
struct ChosenMark;

/// The level that opens it.
#[derive(Component)]
struct Gate(LevelNumber);

fn round() -> Node {
    Node { border_radius: BorderRadius::MAX, ..column() }
}

pub(super) fn spawn(
    land: &mut ChildSpawnerCommands,
    chapter: usize,
    levels: impl Iterator<Item = LevelNumber>,
    progress: &Progress,
) {
    for step in 0..FOOTPRINTS_PER_STOP * Place::GATE as u8 {
        let stops = f32::from(step) / f32::from(FOOTPRINTS_PER_STOP);
        land.spawn((
            Footprint(Place { chapter, stops }),
            OnRoad::new(stops, FOOTPRINT),
            round(),
            Pickable::IGNORE,
        ));
    }
    let ring = (Node { border: UiRect::all(px(3)), ..round() }, BorderColor::all(Color::WHITE));
    land.spawn((
        ChosenMark,
        OnRoad::new(0.0, MEDALLION * 1.06),
        ring,
        children![rays(150.0, Color::WHITE)],
    ));
    let mut last = LevelNumber::FIRST;
    for level in levels {
        spawn_stop(land, level, progress);
        last = level;
    }
    spawn_gate(land, last, progress);
}

fn spawn_stop(land: &mut ChildSpawnerCommands, level: LevelNumber, progress: &Progress) {
    let (place, result) = (Place::of(level), progress.result(level));
    let (won, unassisted) = result.map_or((0, 0), |it| (it.stars, it.unassisted_stars));
    let state = if progress.is_open(level) {
        Phrase::new("stars-count").with("stars", u32::from(won))
    } else {
        "locked".into()
    };
    let reached = if result.is_some() { Stop::Won } else { Stop::Next };
    let number = Responsive::new(|layout| TextStyle {
        size: MapFit::new(layout).length(29.0).round(),
        ..TextStyle::HUGE
    });
    let raised = Node { margin: UiRect::bottom(percent(6)), ..default() };
    land.spawn((
        (picture_button(Phrase::level(level)), AccessibleDetail(level_name(level).beside(state))),
        (LevelStop(level), OnRoad::new(place.stops, MEDALLION), round(), observe(choose)),
        children![
            (Medallion { place, reached }, covering(Picture::Stop(Stop::Locked), default())),
            (text(Phrase::verbatim(level), TextStyle::HUGE), number, raised, TextLayout::no_wrap()),
        ],
    ))
    .insert_if(AutoFocus, || level == progress.next_level());
    for (side, star) in
        [-1.0f32, 0.0, 1.0].into_iter().zip(star_icons(won, unassisted)).filter(|_| won > 0)
    {
        let below = OnRoad::new(place.stops, STAR)
            .shifted(side * STAR * 0.82, MEDALLION * (0.56 - 0.1 * side.abs()));
        land.spawn((below, Pickable::IGNORE, children![covering(star, default())]));
    }
}

fn spawn_gate(land: &mut ChildSpawnerCommands, last: LevelNumber, progress: &Progress) {
    let (scenery, is_open) = (Scenery::nth(last.chapter()), progress.result(last).is_some());
    let name = match last.next() {
        Some(next) => {
            Phrase::new("gate-to").with("world", Phrase::new(Scenery::nth(next.chapter()).name()))
        }
        None => "gate-to-dawn".into(),
    };
    // The picture is larger than the button, so that the button keeps clear of the last stop.
    let picture = Responsive::new(|layout| {
        let side = MapFit::new(layout).length(GATE);
        Node { width: px(side), height: px(side), ..centred(Vec2::splat(side)) }
    });
    land.spawn((
        (picture_button(name.clone()), Tooltip(name), Gate(last), observe(pass_gate)),
        (OnRoad::new(Place::GATE, MEDALLION * 0.8).shifted(0.0, -GATE_RISE), round(), ZIndex(-1)),
        children![(
            picture,
            Pickable::IGNORE,
            children![covering(Picture::Gate { scenery, is_open }, default())]
        )],
    ));
}

/// The first press shows a level's card, and the next plays it.
fn choose(
    press: On<Activate>,
    mut flourishes: Flourishes,
    stops: Query<(&LevelStop, &Children)>,
    mut chosen: ResMut<ChosenLevel>,
    storage: Res<Storage>,
) {
    let Ok((&LevelStop(level), parts)) = stops.get(press.entity) else { return };
    let was_chosen = !chosen.set_if_neq(ChosenLevel(level));
    if !storage.progress.is_open(level) {
        refuse(&mut flourishes, parts);
    } else if was_chosen {
        flourishes.commands.trigger(OpenGame(GameChoice::Level(level)));
    }
}

fn pass_gate(
    press: On<Activate>,
    mut flourishes: Flourishes,
    gates: Query<(&Gate, &Children)>,
    mut pages: ResMut<Pages>,
    storage: Res<Storage>,
) {
    let Ok((&Gate(last), parts)) = gates.get(press.entity) else { return };
    if storage.progress.result(last).is_none() {
        refuse(&mut flourishes, &parts[..1]);
        flourishes
            .commands
            .trigger(BriefNotice(Phrase::new("gate-shut").with("level", last.to_string())));
    } else if let Some(next) = last.next() {
        pages.shown = next.chapter();
    } else {
        flourishes.commands.trigger(EndChapter(last.chapter()));
    }
}

/// Only its parts rattle, so that the button stays where it can be pressed.
fn refuse(flourishes: &mut Flourishes, parts: &[Entity]) {
    parts.iter().for_each(|&part| flourishes.rattle(part));
    flourishes.commands.trigger(Sound(Effect::Locked));
}

/// With keys or a gamepad, to go to a stop is to choose it.
fn follow_focus(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    stops: Query<&LevelStop>,
    mut chosen: ResMut<ChosenLevel>,
) {
    if let Some(stop) = focus.get().filter(|_| visible.0).and_then(|it| stops.get(it).ok()) {
        chosen.set_if_neq(ChosenLevel(stop.0));
    }
}

fn mark_chosen(mut mark: Single<&mut OnRoad, With<ChosenMark>>, chosen: Res<ChosenLevel>) {
    let due = OnRoad { stops: Place::of(chosen.0).stops, ..**mark };
    mark.set_if_neq(due);
}

/// The road is gold, and the levels are open, as far as the traveller has come.
fn follow_traveller(
    mut flourishes: Flourishes,
    mut medallions: Query<(Entity, Ref<Medallion>, &mut Art)>,
    mut footprints: Query<(&Footprint, &mut BackgroundColor)>,
    traveller: Res<Traveller>,
) {
    for (entity, medallion, art) in &mut medallions {
        let stop = if medallion.place <= traveller.at { medallion.reached } else { Stop::Locked };
        let has_changed = art.map_unchanged(|it| &mut it.picture).set_if_neq(Picture::Stop(stop));
        if has_changed && !medallion.is_added() && stop == Stop::Next {
            flourishes.pop(entity, 1.7);
            flourishes
                .scatter(entity, sparks(Vec2::ZERO, palette::GOLD, 14, 1.3, Timing::now(0.6)));
            flourishes.commands.trigger(Sound(Effect::Unlock));
        }
    }
    // High contrast has no landscape, and so no other road.
    let ahead =
        if flourishes.settings.high_contrast { palette::DISABLED_TEXT } else { Color::NONE };
    for (footprint, mut color) in &mut footprints {
        color.set_if_neq(BackgroundColor(if footprint.0 <= traveller.at {
            palette::GOLD
        } else {
            ahead
        }));
    }
}
