//! A banner with a headline on it, for the top of a card.

use bevy::prelude::*;

use crate::app::art::{Art, Ink, Lettering, Picture, Ribbon};
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, column, lettering, sized_picture};

/// The words on a ribbon.
#[derive(Component)]
pub(super) struct Headline;

/// `width` is in interface units. It overlaps what follows it in a column with no gap.
pub(super) fn ribbon(kind: Ribbon, headline: Phrase, width: f32) -> impl Bundle {
    let size = Vec2::new(width, width / 5.0);
    let ink = if kind == Ribbon::Slate { Ink::Silver } else { Ink::Gold };
    let words = Lettering { phrase: headline, ink, size: size.y * 0.46, widest: width * 0.66 };
    // The node is only the part that stands clear, and the cloth hangs down out of it. The words
    // are at the cloth's middle, which is above the picture's.
    let padding = UiRect::top(px(size.y * 0.28));
    let hanging = Node { position_type: PositionType::Absolute, top: px(0), ..default() };
    let cloth = (sized_picture(Art { picture: Picture::Ribbon(kind), size }), hanging);
    (
        (Node { padding, ..column().width(size.x).height(size.y * 0.6) }, ZIndex(1)),
        children![cloth, (Headline, lettering(words))],
    )
}
