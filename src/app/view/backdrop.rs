//! The scene behind everything: a world, or its map. It is large, so it is rasterised off the
//! frame's thread.
//!
//! In play the board's frame is painted into it too. Its glass covers half the window, and to blend
//! that anew each frame would cost a software renderer a tenth of its time. Until the painting is
//! ready, a sprite stands in. The painted glass is frosted, so that no detail passes for a piece.

use bevy::prelude::*;

use super::animator::fade;
use super::root::Shake;
use super::tiles::{FRAME_SIDE, FrameSprite};
use crate::app::art::{ImagesLost, MapFit, Picture, Scenery, lay_glass, rasterize, rasterize_view};
use crate::app::layout::Layout;
use crate::app::session::CurrentScenery;
use crate::app::stages::Board;
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::SIDE;

pub(super) const DEPTH: f32 = -100.0;
const CROSSFADE: Timing = Timing::now(0.45);

pub(super) fn plugin(app: &mut App) {
    let place = Transform::from_xyz(0.0, 0.0, DEPTH);
    app.world_mut().spawn((Shown, Scenic, Sprite::default(), place, Visibility::Hidden));
    app.init_resource::<Backdrop>()
        .add_observer(|_: On<ImagesLost>, mut backdrop: ResMut<Backdrop>| *backdrop = default())
        .add_systems(
            Update,
            (choose, show, stand_in_for_frame, paint)
                .chain()
                .in_set(BackdropSystems)
                .in_set(FrameSystems::Paint),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BackdropSystems;

#[derive(Component)]
struct Shown;

/// A part of the scene, which darkens and brightens with it.
#[derive(Component)]
pub(super) struct Scenic;

/// Its lengths are in physical pixels.
#[derive(Clone, Copy, PartialEq)]
struct Painting {
    picture: Picture,
    /// The part of the picture's canvas that is seen.
    view: Rect,
    size: UVec2,
    frame: Option<PaintedFrame>,
}

#[derive(Clone, Copy, PartialEq)]
struct PaintedFrame {
    picture: Picture,
    corner: IVec2,
    side: u32,
}

impl Painting {
    fn draw(self) -> Image {
        let mut image = rasterize_view(self.picture, Some(self.view), self.size, default());
        if let Some(PaintedFrame { picture, corner, side }) = self.frame {
            lay_glass(&mut image, &rasterize(picture, UVec2::splat(side), default()), corner);
        }
        image
    }
}

#[derive(Resource, Default)]
pub(crate) struct Backdrop {
    shown: Option<Painting>,
    /// `None` is plain black, for high contrast.
    wanted: Option<Painting>,
    /// What is shown, or being drawn by `task`.
    latest: Option<Painting>,
    task: Option<BackgroundTask<Image>>,
    /// The same scene as is shown, with or without the frame, so that a pause need not wait for it.
    spare: Option<(Painting, Handle<Image>)>,
}

impl Backdrop {
    pub fn is_ready(&self) -> bool {
        self.task.is_none()
    }

    /// Whether it still shows another scene than the screen's own.
    pub fn lags(&self) -> bool {
        self.wanted.is_some_and(|wanted| self.shown.map(|it| it.picture) != Some(wanted.picture))
    }

    /// Whether what it shows belongs to the last screen. From one board to another, it fades.
    pub(super) fn is_left_behind(&self) -> bool {
        self.shown.zip(self.wanted).is_some_and(|(shown, wanted)| match shown.frame {
            Some(_) => wanted.frame.is_none(),
            None => shown.picture != wanted.picture,
        })
    }

    /// The world that is shown, and the part of its canvas.
    pub(super) fn world(&self) -> Option<(Scenery, Rect)> {
        match self.wanted.and(self.shown)? {
            Painting { picture: Picture::Backdrop(scenery), view, .. } => Some((scenery, view)),
            _ => None,
        }
    }
}

fn choose(
    mut backdrop: ResMut<Backdrop>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
    screen: Res<State<Screen>>,
    scenery: Res<CurrentScenery>,
    board: Option<Res<Board>>,
) {
    let map = (**screen == Screen::Journey).then(|| MapFit::new(&layout));
    let picture = map.map_or(Picture::Backdrop(scenery.0), |it| Picture::Map(scenery.0, it.shape));
    let frame = board.filter(|_| screen.shows_board()).map(|board| {
        let side = (FRAME_SIDE * layout.cell as f32).round() as u32;
        let corner = layout.origin.as_ivec2() - ((side - layout.cell * u32::from(SIDE)) / 2) as i32;
        PaintedFrame {
            picture: Picture::Frame { holes: board.grid().holes, scenery: scenery.0 },
            corner,
            side,
        }
    });
    let view = map.map_or(scenery.0.view(layout.canvas), |it| it.view);
    let wanted = Painting { picture, view, size: layout.canvas, frame };
    backdrop.wanted =
        Some(wanted).filter(|_| !settings.high_contrast && **screen != Screen::Starting);
}

/// One task at a time: while the window is being dragged, the last image is stretched to fit.
fn paint(mut backdrop: ResMut<Backdrop>, tasks: Res<Tasks>) {
    if let Some(wanted) =
        backdrop.wanted.filter(|&it| backdrop.is_ready() && backdrop.latest != Some(it))
    {
        backdrop.latest = Some(wanted);
        backdrop.task = Some(tasks.spawn(move || wanted.draw()));
    }
}

fn show(
    mut commands: Commands,
    shown: Single<(&mut Sprite, &mut Visibility), With<Shown>>,
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
) {
    let (mut sprite, mut visibility) = shown.into_inner();
    let drawn = backdrop.task.as_ref().and_then(BackgroundTask::take).map(|it| images.add(it));
    let (is_idle, wanted) = (backdrop.is_ready(), backdrop.wanted);
    let spare = backdrop.spare.take_if(|(painting, _)| is_idle && wanted == Some(*painting));
    if let Some((painting, image)) = backdrop.latest.zip(drawn).or(spare) {
        let old = backdrop.shown.replace(painting);
        let is_new_world = |old: Painting| {
            old.frame.and(painting.frame).is_some() && old.picture != painting.picture
        };
        if old.is_some_and(is_new_world) && *visibility == Visibility::Visible {
            let place = Transform::from_xyz(0.0, 0.0, DEPTH + 1.0);
            commands
                .spawn((sprite.clone(), place, DespawnAfterTweens))
                .play(CROSSFADE.tween(EaseFunction::SmoothStep, fade(Color::WHITE, 1.0, 0.0)));
        }
        let is_its_twin = |old: &Painting| Painting { frame: painting.frame, ..*old } == painting;
        backdrop.spare =
            old.filter(is_its_twin).zip(Some(std::mem::replace(&mut sprite.image, image)));
        (backdrop.latest, backdrop.task) = (Some(painting), None);
    }
    sprite.custom_size = Some(layout.canvas.as_vec2() / layout.scale_factor);
    // It shakes with the board. Past its edges, their pixels repeat.
    sprite.rect =
        backdrop.shown.map(|it| Rect::from_corners(-shake.0, it.size.as_vec2() - shake.0));
    let is_seen = backdrop.wanted.is_some() && backdrop.shown.is_some();
    visibility.set_if_neq(if is_seen { Visibility::Visible } else { Visibility::Hidden });
}

fn stand_in_for_frame(
    mut frames: Query<&mut Visibility, With<FrameSprite>>,
    backdrop: Res<Backdrop>,
) {
    // A painted frame that is only outdated serves until the next, or there would be two. At launch
    // the first painting is as soon there as a stand-in would be.
    let has_frame = backdrop.wanted.is_some() && backdrop.shown.is_none_or(|it| it.frame.is_some());
    for mut frame in &mut frames {
        frame.set_if_neq(if has_frame { Visibility::Hidden } else { Visibility::Inherited });
    }
}
