//! Art, lettering and plain shapes in the interface.

use bevy::prelude::*;
use bevy::ui::{UiSystems, VisualBox};

use super::AccessibleName;
use crate::app::art::{Art, Icon, Lettering, Picture, Shape, palette};
use crate::app::redraw::Redraw;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::rules::Stars;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (size_pictures, hide_ornaments).in_set(FrameSystems::Paint))
        .add_systems(PostUpdate, follow_parents.after(UiSystems::Layout));
}

/// It is left out in high contrast.
#[derive(Component)]
pub(crate) struct Ornamental;

/// Its node covers its parent, whatever the size of its art.
#[derive(Component)]
struct Covers;

/// Its art is drawn at the size that its node turns out to have.
#[derive(Component)]
struct DrawnToFit;

/// A square picture.
pub(crate) fn picture(picture: Picture, side: f32) -> impl Bundle {
    sized_picture(Art::new(picture, side))
}

/// Screen readers pass over it, since the words beside it say the same. So does the pointer.
pub(crate) fn sized_picture(art: Art) -> impl Bundle {
    tinted_picture(art, Color::WHITE)
}

pub(crate) fn tinted_picture(art: Art, tint: Color) -> impl Bundle {
    (art, ImageNode { color: tint, ..default() }, Pickable::IGNORE)
}

/// A picture behind its parent's other children, which covers the parent and is cropped evenly.
pub(crate) fn covering(picture: Picture, corners: BorderRadius) -> impl Bundle {
    (cover(Art::new(picture, 0.0), corners), DrawnToFit)
}

/// Light from above, on its parent's fill.
pub(super) fn gloss(corners: BorderRadius) -> impl Bundle {
    (cover(Art::new(Picture::Shape(Shape::Gloss), 48.0), corners), Ornamental)
}

fn cover(art: Art, border_radius: BorderRadius) -> impl Bundle {
    let (position_type, zero) = (PositionType::Absolute, px(0));
    let node = Node {
        position_type,
        left: zero,
        top: zero,
        width: percent(100),
        height: percent(100),
        border_radius,
        ..default()
    };
    let image = ImageNode {
        image_mode: NodeImageMode::Stretch,
        visual_box: VisualBox::BorderBox,
        ..default()
    };
    (Covers, art, image, node, ZIndex(-1), Pickable::IGNORE)
}

/// Drawn words, which a screen reader reads.
pub(crate) fn lettering(words: Lettering) -> impl Bundle {
    let node = Node { flex_shrink: 0.0, ..default() };
    (AccessibleName(words.phrase.clone()), words, ImageNode::default(), node, Pickable::IGNORE)
}

/// A rounded shape of one colour.
pub(crate) fn block(color: Color, radius: f32, node: Node) -> impl Bundle {
    (BackgroundColor(color), Node { border_radius: BorderRadius::all(px(radius)), ..node })
}

/// A dark hollow in a plate, for a part of what that holds.
pub(crate) fn well(node: Node) -> impl Bundle {
    block(palette::SHADE.with_alpha(0.8), 13.0, node)
}

/// Three stars: the first `unassisted` in gold, and those up to `won` in silver.
pub(crate) fn star_icons(won: u8, unassisted: u8) -> impl Iterator<Item = Picture> {
    (0..Stars::MOST).map(move |star| star_icon(star < won, star >= unassisted))
}

pub(crate) fn star_icon(is_won: bool, is_assisted: bool) -> Picture {
    Picture::Icon(match (is_won, is_assisted) {
        (false, _) => Icon::StarEmpty,
        (true, false) => Icon::Star,
        (true, true) => Icon::StarAssisted,
    })
}

fn size_pictures(
    mut pictures: Query<(&Art, &mut Node), (Or<(Changed<Art>, Changed<Node>)>, Without<Covers>)>,
) {
    for (art, mut node) in &mut pictures {
        let (width, height) = (px(art.size.x), px(art.size.y));
        node.set_if_neq(Node { width, height, flex_shrink: 0.0, ..node.clone() });
    }
}

fn follow_parents(
    mut pictures: Query<(&mut Art, &ComputedNode), With<DrawnToFit>>,
    mut redraw: ResMut<Redraw>,
) {
    for (art, node) in &mut pictures {
        let size = node.size() * node.inverse_scale_factor();
        if art.map_unchanged(|art| &mut art.size).set_if_neq(size) {
            redraw.request();
        }
    }
}

fn hide_ornaments(
    mut ornaments: Query<&mut Visibility, With<Ornamental>>,
    settings: Res<CurrentSettings>,
) {
    let due = if settings.high_contrast { Visibility::Hidden } else { Visibility::Inherited };
    ornaments.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(due));
}
