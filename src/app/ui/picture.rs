//! Art and plain shapes in the interface.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::app::art::{Art, Icon, Picture};
use crate::app::state::FrameSystems;
use crate::rules::Stars;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, size_pictures.in_set(FrameSystems::Paint));
}

/// A square picture.
pub(crate) fn picture(picture: Picture, side: f32) -> impl Bundle {
    sized_picture(Art::new(picture, side))
}

/// Screen readers pass over it, since the words beside it say the same.
pub(crate) fn sized_picture(art: Art) -> impl Bundle {
    let mut decoration = accesskit::Node::new(Role::Image);
    decoration.set_hidden();
    (art, ImageNode::default(), AccessibilityNode(decoration))
}

/// A rounded shape of one colour.
pub(crate) fn block(color: Color, radius: f32, node: Node) -> impl Bundle {
    (BackgroundColor(color), Node { border_radius: BorderRadius::all(px(radius)), ..node })
}

/// Three stars: the first `unassisted` in gold, and those up to `won` in silver.
pub(crate) fn star_icons(won: u8, unassisted: u8) -> impl Iterator<Item = Picture> {
    (0..Stars::MOST).map(move |star| {
        Picture::Icon(match star {
            _ if star < unassisted => Icon::Star,
            _ if star < won => Icon::StarAssisted,
            _ => Icon::StarEmpty,
        })
    })
}

fn size_pictures(mut pictures: Query<(&Art, &mut Node), Or<(Changed<Art>, Changed<Node>)>>) {
    for (art, mut node) in &mut pictures {
        let (width, height) = (px(art.size.x), px(art.size.y));
        node.set_if_neq(Node { width, height, flex_shrink: 0.0, ..node.clone() });
    }
}
