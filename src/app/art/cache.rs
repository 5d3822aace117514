//! Gives each [`Art`] its image, and keeps the images until the window's scale changes.

use std::collections::HashMap;

use bevy::asset::AssetEventSystems;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::{Art, Finish, ImagesLost, Picture, Shape, rasterize};
use crate::app::layout::Layout;
use crate::app::state::CurrentSettings;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::rules::{self, Piece, Special};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImageCache>()
        .add_systems(PostUpdate, paint.before(AssetEventSystems).before(UiSystems::Prepare));
    app.add_observer(|_: On<ImagesLost>, mut cache: ResMut<ImageCache>| *cache = default());
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Conditions {
    cell: u32,
    unit: f32,
    finish: Finish,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    picture: Picture,
    pixels: UVec2,
}

impl Key {
    fn new(art: Art, scale: f32) -> Self {
        Self { picture: art.picture, pixels: (art.size * scale).round().as_uvec2() }
    }
}

/// The images made so far under the present conditions.
#[derive(Resource, Default)]
pub(crate) struct ImageCache {
    conditions: Conditions,
    images: HashMap<Key, Handle<Image>>,
    ahead: Ahead,
}

#[derive(Default)]
enum Ahead {
    #[default]
    Due,
    Drawing(BackgroundTask<Vec<(Key, Image)>>),
    Drawn,
}

fn paint(
    mut cache: ResMut<ImageCache>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
    mut canvases: Query<(Ref<Art>, Ref<Visibility>, Option<&mut Sprite>, Option<&mut ImageNode>)>,
) {
    let conditions =
        Conditions { cell: layout.cell, unit: layout.unit, finish: Finish::of(&settings) };
    let outdated = cache.conditions != conditions;
    if outdated {
        *cache = ImageCache { conditions, ..default() };
    }
    for (art, visibility, sprite, node) in &mut canvases {
        if !(outdated || art.is_changed() || visibility.is_changed()) {
            continue;
        }
        let key = Key::new(*art, if sprite.is_some() { layout.cell as f32 } else { layout.unit });
        // It is waiting for the layout to give it a size.
        if key.pixels.min_element() == 0 {
            continue;
        }
        let mut draw = || images.add(rasterize(key.picture, key.pixels, conditions.finish));
        let image = match art.picture {
            // What is hidden is drawn once it is shown, which may be never.
            _ if *visibility == Visibility::Hidden => TRANSPARENT_IMAGE_HANDLE,
            // These come in too many sizes or shapes to keep.
            Picture::Card(_) | Picture::Map(..) | Picture::Frame { .. } | Picture::Plate { .. } => {
                draw()
            }
            _ => cache.images.entry(key).or_insert_with(draw).clone(),
        };
        match (sprite, node) {
            (Some(mut sprite), _) => sprite.image = image,
            (_, Some(mut node)) => node.image = image,
            _ => {}
        }
    }
}

/// Draws what a blast needs in the background, so that the first one does not stutter. Only a real
/// window runs this.
pub(crate) fn draw_ahead(
    mut cache: ResMut<ImageCache>,
    mut images: ResMut<Assets<Image>>,
    tasks: Res<Tasks>,
) {
    match &cache.ahead {
        Ahead::Due => {
            let Conditions { cell, finish, .. } = cache.conditions;
            let draw = move |picture| {
                let key = Key::new(Art::stretchable(picture), cell as f32);
                (key, rasterize(picture, key.pixels, finish))
            };
            cache.ahead = Ahead::Drawing(tasks.spawn(move || in_blasts().map(draw).collect()));
        }
        Ahead::Drawing(task) => {
            let Some(drawn) = task.take() else { return };
            for (key, image) in drawn {
                cache.images.entry(key).or_insert_with(|| images.add(image));
            }
            cache.ahead = Ahead::Drawn;
        }
        Ahead::Drawn => {}
    }
}

fn in_blasts() -> impl Iterator<Item = Picture> {
    let gems = rules::Color::ALL.map(Piece::Gem).into_iter().chain([Piece::Prism]);
    let specials = |color| Special::ALL.map(|it| Picture::Piece(Piece::Special(color, it)));
    (Shape::IN_BLASTS.map(Picture::Shape).into_iter())
        .chain(gems.map(Picture::Glare))
        .chain(rules::Color::ALL.into_iter().flat_map(specials))
}
