//! The yardstick for `scripts/measure`: a bare Bevy window with Gemfall's features and size, a
//! full-window backdrop, 64 moving sprites and no multisampling.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const WINDOW: UVec2 = UVec2::new(960, 720);
const CELL: u32 = 77;

#[derive(Component)]
struct Home(Vec2);

fn main() {
    let window = Window { title: "Baseline".into(), resolution: WINDOW.into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_systems(Startup, spawn)
        .add_systems(Update, sway)
        .run();
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let mut sprite = |size: UVec2, pixel: [u8; 4]| {
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
        Sprite::from_image(images.add(Image::new_fill(
            extent,
            TextureDimension::D2,
            &pixel,
            format,
            usage,
        )))
    };
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn((sprite(WINDOW, [40, 24, 90, 255]), Transform::from_xyz(0.0, 0.0, -1.0)));
    let gem = sprite(UVec2::splat(CELL), [231, 76, 60, 255]);
    for index in 0..64u8 {
        let place = Vec2::new((index % 8).into(), (index / 8).into()) - 3.5;
        commands.spawn((gem.clone(), Home(place * CELL as f32)));
    }
}

fn sway(time: Res<Time>, mut gems: Query<(&Home, &mut Transform)>) {
    for (home, mut transform) in &mut gems {
        transform.translation = (home.0 + Vec2::Y * 10.0 * time.elapsed_secs().sin()).extend(0.0);
    }
}
