//! The scene behind everything. It is large, so it is rasterised off the frame's thread.

use bevy::prelude::*;

use super::{Layout, Picture, rasterize};
use crate::app::Frame;
use crate::app::job::{Job, Waker};
use crate::app::screens::{Page, Screen};
use crate::app::session::Session;
use crate::app::storage::Preferences;

const DEPTH: f32 = -100.0;

pub(super) fn plugin(app: &mut App) {
    let sprite = app.world_mut().spawn((
        Sprite::default(),
        Transform::from_xyz(0.0, 0.0, DEPTH),
        Visibility::Hidden,
    ));
    let backdrop = Backdrop { sprite: sprite.id(), wanted: None, latest: None, job: None };
    app.insert_resource(backdrop).add_systems(Update, (choose, paint).chain().in_set(Frame::Paint));
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    picture: Picture,
    size: UVec2,
}

#[derive(Resource)]
pub(crate) struct Backdrop {
    sprite: Entity,
    /// `None` is plain black, for high contrast.
    wanted: Option<Order>,
    /// What is shown, or being drawn by `job`.
    latest: Option<Order>,
    job: Option<Job<Image>>,
}

impl Backdrop {
    pub fn is_ready(&self) -> bool {
        self.job.is_none()
    }
}

fn choose(
    mut backdrop: ResMut<Backdrop>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    session: Option<Res<Session>>,
) {
    let of_level = || Some(session?.level()?.number?.chapter());
    let chapter = if **screen == Screen::Journey { Some(page.0) } else { of_level() };
    let order = Order { picture: Picture::Backdrop { chapter }, size: layout.window };
    backdrop.wanted = Some(order).filter(|_| !preferences.high_contrast);
}

/// One job at a time: while the window is being dragged, the last image is stretched to fit.
fn paint(
    mut backdrop: ResMut<Backdrop>,
    mut sprites: Query<(&mut Sprite, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    waker: Res<Waker>,
) {
    let Ok((mut sprite, mut visibility)) = sprites.get_mut(backdrop.sprite) else { return };
    if let Some(image) = backdrop.job.as_ref().and_then(Job::take) {
        sprite.image = images.add(image);
        backdrop.job = None;
    }
    if let Some(order) =
        backdrop.wanted.filter(|&order| backdrop.is_ready() && backdrop.latest != Some(order))
    {
        backdrop.latest = Some(order);
        backdrop.job =
            Some(Job::spawn(&waker, move || rasterize(order.picture, order.size, false)));
    }
    if layout.is_changed() {
        sprite.custom_size = Some(layout.window.as_vec2() / layout.scale_factor);
    }
    let shown = backdrop.wanted.is_some() && sprite.image != Handle::default();
    visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden });
}
