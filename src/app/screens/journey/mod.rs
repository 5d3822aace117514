//! The Journey's map: one chapter a page. The landscape is the backdrop, and this lays the heading,
//! the stops, the traveller and the chosen level's card over it.

mod level_card;
mod place;
mod stops;
mod traveller;

use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;

pub(super) use traveller::TravelTo;

use self::level_card::ChosenLevel;
use self::place::{Place, ShownRoad};
use self::traveller::Traveller;
use super::page::{Pages, screen_root, turns_pages};
use crate::app::art::{Art, Icon, MAP_HEADING, Picture, Road, Scenery, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::session::choose_scenery;
use crate::app::state::{FrameSystems, MapChapter, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, Card, Flourishes, Look, NodeExt, Shortcuts, Spoken, TextStyle, card_node,
    column, go_to, picture, row, square, text, tinted_picture, tool_button,
};
use crate::app::view::Backdrop;
use crate::rules::{LevelNumber, Stars};
use crate::store::Progress;

const BUTTON: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    let turned = in_state(Screen::Journey).and_then(resource_changed::<Pages>);
    app.add_plugins((level_card::plugin, place::plugin, stops::plugin, traveller::plugin))
        .add_systems(OnEnter(Screen::Journey), spawn_map)
        .add_systems(
            Update,
            show_chapter.before(choose_scenery).in_set(FrameSystems::Screens).run_if(turned),
        )
        .add_systems(PostUpdate, wait_for_landscape.before(VisibilitySystems::VisibilityPropagate));
}

/// Holds the chapter's name and stars.
#[derive(Component)]
struct NamePlate;

/// Holds all that stands on the landscape.
#[derive(Component)]
struct Land;

fn spawn_map(
    mut flourishes: Flourishes,
    storage: Res<Storage>,
    mut traveller: ResMut<Traveller>,
    mut map_chapter: ResMut<MapChapter>,
) {
    let goal = Place::of(storage.progress.next_level());
    map_chapter.0 = traveller.set_out_for(goal, flourishes.settings.reduced_motion).chapter;
    let commands = &mut flourishes.commands;
    commands
        .insert_resource(Pages { shown: map_chapter.0, count: LevelNumber::LAST.chapter() + 1 });
    let plate = Node { flex_direction: FlexDirection::Row, ..card_node() }
        .width(398.0)
        .height(MAP_HEADING - 8.0)
        .gap(0.0)
        .padding(6.0, 0.0);
    let corner = Node { position_type: PositionType::Absolute, left: px(12), ..square(BUTTON) };
    let heading = (
        Node { position_type: PositionType::Absolute, top: px(8), width: percent(100), ..row() },
        children![
            (
                tool_button(Tool::Home, "back"),
                corner,
                Look::Quiet,
                go_to(Screen::Title),
                Shortcuts(&[Shortcut::Back])
            ),
            (tool_button(Tool::Previous, "previous-chapter"), square(BUTTON), turns_pages(-1)),
            (NamePlate, Spoken::Always, Card { opaque: true, ..default() }, plate),
            (tool_button(Tool::Next, "next-chapter"), square(BUTTON), turns_pages(1)),
        ],
    );
    let land = (Land, Node::default().at(Rect::default()));
    commands
        .spawn((screen_root(Screen::Journey), children![land, heading, level_card::level_card()]));
}

fn show_chapter(
    mut commands: Commands,
    plate: Single<Entity, With<NamePlate>>,
    land: Single<Entity, With<Land>>,
    pages: Res<Pages>,
    storage: Res<Storage>,
    mut map_chapter: ResMut<MapChapter>,
) {
    let (chapter, progress) = (pages.shown, &storage.progress);
    map_chapter.0 = chapter;
    let levels = || LevelNumber::all().filter(move |number| number.chapter() == chapter);
    let chosen = levels().rfind(|&it| progress.is_open(it)).or(levels().next());
    commands.insert_resource(ChosenLevel(chosen.unwrap_or(LevelNumber::FIRST)));
    commands.insert_resource(ShownRoad(Road::of(Scenery::nth(chapter))));

    let count = Phrase::new("chapter-of").with("number", chapter + 1).with("count", pages.count);
    let name = TextStyle { size: 26.0, ..TextStyle::TITLE };
    let words = children![
        text(Scenery::nth(chapter).name(), name),
        (row().gap(8.0), children![text(count, TextStyle::SMALL), star_tally(levels(), progress)]),
    ];
    commands.entity(*plate).despawn_children().with_children(|plate| {
        plate.spawn(relic(chapter, progress, 52.0));
        plate.spawn((column().gap(0.0).share(1.0), words));
    });
    commands.entity(*land).despawn_children().with_children(|land| {
        stops::spawn(land, chapter, levels(), progress);
        land.spawn(traveller::figure());
    });
}

/// A chapter's relic, which is a shadow until it is won.
pub(super) fn relic(chapter: usize, progress: &Progress, side: f32) -> impl Bundle + use<> {
    let mut levels = LevelNumber::all().filter(|level| level.chapter() == chapter);
    let is_won = levels.all(|level| progress.result(level).is_some());
    let tint = if is_won { Color::WHITE } else { palette::RELIC_SHADOW };
    tinted_picture(Art::new(Picture::Relic(Scenery::nth(chapter)), side), tint)
}

/// The land is hidden until its own landscape is drawn, or it would stand over the last one.
fn wait_for_landscape(mut waiting: Query<&mut Visibility, With<Land>>, backdrop: Res<Backdrop>) {
    let due = if backdrop.lags() { Visibility::Hidden } else { Visibility::Inherited };
    waiting.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(due));
}

/// The stars of `levels`, out of all that they have. Gold and silver are counted apart.
pub(super) fn star_tally<L: Iterator<Item = LevelNumber>>(
    levels: L,
    progress: &Progress,
) -> impl Bundle + use<L> {
    let results = Vec::from_iter(levels.map(|level| progress.result(level)));
    let gold: u32 = results.iter().flatten().map(|it| u32::from(it.unassisted_stars)).sum();
    let silver =
        results.iter().flatten().map(|it| u32::from(it.stars)).sum::<u32>().saturating_sub(gold);
    let most = results.len() * usize::from(Stars::MOST);
    let parts = move |row: &mut ChildSpawner| {
        row.spawn(picture(Picture::Icon(Icon::Star), 20.0));
        row.spawn(text(
            Phrase::verbatim(format!("{gold} / {most}")),
            TextStyle::CAPTION.in_color(palette::GOLD),
        ));
        if silver > 0 {
            let apart = Node { margin: UiRect::left(px(8)), ..default() };
            row.spawn((picture(Picture::Icon(Icon::StarAssisted), 20.0), apart));
            row.spawn(text(Phrase::new("with-help").with("stars", silver), TextStyle::DETAIL));
        }
    };
    let helped = (silver > 0).then(|| Phrase::new("with-help").with("stars", silver));
    let stars = Phrase::new("price-stars").with("share", Phrase::share(gold.into(), most as u64));
    let name = AccessibleName(Phrase::list([stars].into_iter().chain(helped)));
    (
        Node { align_self: AlignSelf::Auto, ..row().gap(3.0) },
        name,
        Children::spawn(SpawnWith(parts)),
    )
}
