//! The scene behind everything. It is large, so it is rasterised off the frame's thread.

use bevy::prelude::*;

use crate::app::art::{ImagesLost, Picture, rasterize};
use crate::app::layout::Layout;
use crate::app::session::Session;
use crate::app::stages::Board;
use crate::app::state::{CurrentSettings, FrameSystems, MapChapter, Screen};
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::rules::SIDE;

const DEPTH: f32 = -100.0;

pub(super) fn plugin(app: &mut App) {
    for part in [Part::Above, Part::Below, Part::Left, Part::Right, Part::BehindBoard] {
        app.world_mut().spawn((part, Sprite::default(), Visibility::Hidden));
    }
    app.init_resource::<Backdrop>()
        .add_observer(|_: On<ImagesLost>, mut backdrop: ResMut<Backdrop>| *backdrop = default())
        .add_systems(Update, (choose, paint, show).chain().in_set(FrameSystems::Paint));
}

/// It is shown in parts, so that no time goes on pixels that the board covers.
#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Above,
    Below,
    Left,
    Right,
    BehindBoard,
}

impl Part {
    /// In physical pixels.
    fn area(self, layout: &Layout) -> Rect {
        let window = layout.window.as_vec2();
        let min = layout.origin.as_vec2().min(window);
        let max = (layout.origin + layout.cell * u32::from(SIDE)).as_vec2().min(window);
        match self {
            Self::Above => Rect::new(0.0, 0.0, window.x, min.y),
            Self::Below => Rect::new(0.0, max.y, window.x, window.y),
            Self::Left => Rect::new(0.0, min.y, min.x, max.y),
            Self::Right => Rect::new(max.x, min.y, window.x, max.y),
            Self::BehindBoard => Rect { min, max },
        }
    }
}

/// A finished picture.
struct Painting {
    image: Handle<Image>,
    size: UVec2,
}

/// A picture to draw, and its size in physical pixels.
#[derive(Clone, Copy, PartialEq)]
struct Wanted {
    picture: Picture,
    size: UVec2,
}

#[derive(Resource, Default)]
pub(crate) struct Backdrop {
    shown: Option<Painting>,
    /// `None` is plain black, for high contrast.
    wanted: Option<Wanted>,
    /// What is shown, or being drawn by `task`.
    latest: Option<Wanted>,
    task: Option<BackgroundTask<Image>>,
}

impl Backdrop {
    pub fn is_ready(&self) -> bool {
        self.task.is_none()
    }
}

fn choose(
    mut backdrop: ResMut<Backdrop>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
    screen: Res<State<Screen>>,
    map_chapter: Res<MapChapter>,
    session: Option<Res<Session>>,
) {
    let of_level = || Some(session?.level()?.number?.chapter());
    let chapter = if **screen == Screen::Journey { Some(map_chapter.0) } else { of_level() };
    let wanted = Wanted { picture: Picture::Backdrop { chapter }, size: layout.window };
    backdrop.wanted = Some(wanted).filter(|_| !settings.high_contrast);
}

/// One task at a time: while the window is being dragged, the last image is stretched to fit.
fn paint(mut backdrop: ResMut<Backdrop>, mut images: ResMut<Assets<Image>>, tasks: Res<Tasks>) {
    if let Some(image) = backdrop.task.as_ref().and_then(BackgroundTask::take) {
        backdrop.shown = Some(Painting { size: image.size(), image: images.add(image) });
        backdrop.task = None;
    }
    if let Some(wanted) =
        backdrop.wanted.filter(|&wanted| backdrop.is_ready() && backdrop.latest != Some(wanted))
    {
        backdrop.latest = Some(wanted);
        backdrop.task = Some(tasks.spawn(move || rasterize(wanted.picture, wanted.size, false)));
    }
}

fn show(
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
    backdrop: Res<Backdrop>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    board: Option<Res<Board>>,
) {
    let covered = **screen == Screen::Play && board.is_some_and(|it| it.grid().holes.is_empty());
    let window = layout.window.as_vec2();
    for (&part, mut sprite, mut transform, mut visibility) in &mut parts {
        let area = part.area(&layout);
        let needed = backdrop.wanted.is_some() && !(covered && part == Part::BehindBoard);
        let painting = backdrop.shown.as_ref().filter(|_| needed && !area.is_empty());
        visibility.set_if_neq(painting.map_or(Visibility::Hidden, |_| Visibility::Visible));
        let Some(Painting { image, size }) = painting else {
            // A hidden part would keep an outdated picture in memory.
            sprite.image = default();
            continue;
        };

        let stretch = size.as_vec2() / window;
        sprite.image = image.clone();
        sprite.rect = Some(Rect { min: area.min * stretch, max: area.max * stretch });
        sprite.custom_size = Some(area.size() / layout.scale_factor);
        let from_middle = (area.center() - window / 2.0) / layout.scale_factor;
        transform.translation = Vec3::new(from_middle.x, -from_middle.y, DEPTH);
    }
}
