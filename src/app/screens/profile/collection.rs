//! The gem sets and worlds that stars and badges have opened, to choose from.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, observe};

use super::TabSystems;
use crate::app::art::{Art, Icon, Picture, Scenery, palette};
use crate::app::layout::Layout;
use crate::app::state::CurrentSettings;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Look, NodeExt, Responsive, TextStyle, blank_button, block, button_node,
    covering, picture, row, text, tinted_picture,
};
use crate::profile::{Price, Prize};
use crate::rules::{self, Mode};
use crate::store::{GemSet, Settings};

/// Tints the gems of a set that is not open yet.
const SHUT: Color = Color::srgb(0.62, 0.6, 0.7);

/// What parts the tiles of a row, in percent of it.
const GAP: f32 = 1.0;

/// How many tiles a row holds, and how tall they are: usually, and in a tall window.
#[derive(Clone, Copy)]
struct Tiling {
    across: [f32; 2],
    height: [f32; 2],
}

const GEM_TILES: Tiling = Tiling { across: [2.0, 1.0], height: [80.0, 100.0] };
const WORLD_TILES: Tiling = Tiling { across: [5.0, 5.0], height: [94.0, 116.0] };

/// Whether each gem set can have a row to itself.
fn is_tall(layout: &Layout) -> bool {
    layout.spare_height() > 290.0
}

fn gem_side(layout: &Layout) -> f32 {
    match () {
        () if is_tall(layout) => 66.0,
        () if layout.is_wide() => 48.0,
        () => 36.0,
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_chosen.in_set(TabSystems));
}

/// What a tile chooses. `None` lets each stage bring its own world.
#[derive(Component, Clone, Copy)]
struct Choice(Option<Prize>);

impl Choice {
    fn apply(self, settings: &mut Settings) {
        match self.0 {
            Some(Prize::Gems(set)) => settings.gem_set = set,
            Some(Prize::World(scenery)) => settings.world = Some(scenery),
            None => settings.world = None,
        }
    }

    fn is_in_force(self, settings: &Settings) -> bool {
        match self.0 {
            Some(Prize::Gems(set)) => settings.gem_set == set,
            Some(Prize::World(scenery)) => settings.world == Some(scenery),
            None => settings.world.is_none(),
        }
    }

    /// What it still takes to open it.
    fn lock(self, storage: &Storage) -> Option<Phrase> {
        let price = self.0.filter(|prize| !prize.is_open(&storage.earned))?.price()?;
        let share = Phrase::share(
            price.paid(&storage.progress, &storage.earned).into(),
            price.amount().into(),
        );
        let id = match price {
            Price::Stars(_) => "price-stars",
            Price::Grades(_) => "price-grades",
        };
        Some(Phrase::new(id).with("share", share))
    }
}

pub(super) fn spawn(In(sheet): In<Entity>, mut commands: Commands, storage: Res<Storage>) {
    let heading = |id| text(id, TextStyle::HEADING.at_most(19.0).in_color(palette::GOLD));
    let wrapping =
        || Node { flex_wrap: FlexWrap::Wrap, column_gap: percent(GAP), ..row().gap(5.0) };
    commands.entity(sheet).with_children(|sheet| {
        sheet.spawn(heading("gem-sets"));
        sheet.spawn(wrapping()).with_children(|tiles| {
            for set in GemSet::ALL {
                let choice = Choice(Some(Prize::Gems(set)));
                let tint = if choice.lock(&storage).is_some() { SHUT } else { Color::WHITE };
                let gem = move |color| {
                    let art = move |layout: &Layout| {
                        Art::new(Picture::Sample(set, color), gem_side(layout))
                    };
                    (
                        tinted_picture(Art::new(Picture::Sample(set, color), 0.0), tint),
                        Responsive::new(art),
                    )
                };
                let gems = (
                    row().gap(0.0).share(1.0),
                    Children::spawn(SpawnIter(rules::Color::ALL.into_iter().map(gem))),
                );
                spawn_tile(tiles, choice, GEM_TILES, gems, &storage);
            }
        });
        sheet.spawn(heading("endless-world"));
        sheet.spawn(wrapping()).with_children(|tiles| {
            let worlds = std::iter::once(Scenery::Dusk)
                .chain(Scenery::ALL.into_iter().filter(|&it| it != Scenery::Dusk));
            for world in std::iter::once(None).chain(worlds.map(Some)) {
                let view = covering(
                    world.map_or(Picture::Card(Mode::Journey), Picture::Backdrop),
                    BorderRadius::top(px(9)),
                );
                let window = (Node { min_height: px(0), ..row().share(1.0) }, children![view]);
                spawn_tile(tiles, Choice(world.map(Prize::World)), WORLD_TILES, window, &storage);
            }
        });
    });
}

fn spawn_tile(
    tiles: &mut ChildSpawnerCommands,
    choice: Choice,
    tiling: Tiling,
    sample: impl Bundle,
    storage: &Storage,
) {
    let name = choice.0.map_or("world-by-stage".into(), Phrase::prize);
    let shape = Responsive::new(move |layout| {
        let which = usize::from(is_tall(layout));
        let node = button_node().gap(1.0).padding(1.0, 1.0).width(0.0).height(tiling.height[which]);
        let width = percent(100.0 / tiling.across[which] - GAP);
        Node { flex_direction: FlexDirection::Column, width, ..node }
    });
    let choose =
        move |_: On<Activate>, mut settings: ResMut<CurrentSettings>| choice.apply(&mut settings);
    let mut tile =
        tiles.spawn((choice, blank_button(name.clone()), Look::Quiet, shape, observe(choose)));
    tile.with_child(sample);
    let label = text(name, TextStyle::TINY.at_most(13.5));
    let Some(price) = choice.lock(storage) else {
        tile.with_child(label);
        return;
    };
    tile.insert((InteractionDisabled, AccessibleDetail(price.clone())));
    let tag = Node { align_self: AlignSelf::Center, ..row().gap(3.0).padding(6.0, 1.0) };
    let words = children![
        picture(Picture::Icon(Icon::Lock), 16.0),
        text(price, TextStyle::TINY.at_most(12.0).in_color(palette::GOLD))
    ];
    if let Some(Prize::Gems(_)) = choice.0 {
        tile.with_child((row(), children![label, (block(palette::SHADE, 10.0, tag), words)]));
    } else {
        let shade = Node {
            position_type: PositionType::Absolute,
            top: px(0),
            width: percent(100),
            height: percent(76),
            ..default()
        };
        tile.with_child(block(palette::SHADE.with_alpha(0.8), 9.0, shade));
        let over = Node {
            position_type: PositionType::Absolute,
            top: percent(28),
            max_width: percent(96),
            ..tag
        };
        tile.with_child(label).with_child((block(palette::SHADE, 10.0, over), words));
    }
}

fn mark_chosen(mut tiles: Query<(&Choice, &mut Look)>, settings: Res<CurrentSettings>) {
    for (choice, mut look) in &mut tiles {
        look.set_if_neq(if choice.is_in_force(&settings) { Look::Chosen } else { Look::Quiet });
    }
}
