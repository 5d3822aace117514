//! The player's title, which their badges earn, and the way to the next.

use bevy::prelude::*;

use crate::app::art::{Art, Icon, Mood, Picture, palette};
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, Gauge, NodeExt, TextStyle, column, gauge_node, line, picture, row, sized_picture,
};
use crate::profile::{Badge, Price, Prize};
use crate::rules;
use crate::store::{Earned, GemSet};

/// The badge stars at which each title begins. A gem set that costs as many comes with it.
const TITLES: [u32; 6] = [0, 6, 18, 36, 55, 75];
const CREST: Vec2 = Vec2::new(126.0, 84.0);

pub(super) fn rank(earned: &Earned) -> impl Bundle + use<> {
    let stars = Badge::grades_won(earned);
    let title = |index: usize| Phrase::new(format!("title-{}", index + 1));
    let held = TITLES.iter().rposition(|&from| from <= stars).unwrap_or(0);
    let next = (held + 1).min(TITLES.len() - 1);
    let gift = GemSet::ALL
        .into_iter()
        .find(|&set| Prize::Gems(set).price() == Some(Price::Grades(TITLES[next])));
    let words =
        Phrase::new("price-grades").with("share", Phrase::share(stars.into(), TITLES[next].into()));
    let bar = (
        Gauge { share: stars as f32 / TITLES[next] as f32, color: palette::GAUGE },
        Node { justify_content: JustifyContent::Center, ..gauge_node(22.0) },
        children![line(words, TextStyle::TINY)],
    );
    let ahead = gift
        .map(|set| Phrase::prize(Prize::Gems(set)))
        .into_iter()
        .fold(title(next), Phrase::beside);
    let ahead = (
        line(Phrase::new("next-title").with("title", ahead), TextStyle::SMALL.at_most(13.0)),
        Node::default().shown_if(next > held),
    );
    let names = (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            align_items: AlignItems::End,
            ..row()
        },
        children![line(title(held), TextStyle::BIG_LABEL.in_color(palette::GOLD)), ahead],
    );
    let reward =
        gift.map_or(Picture::Icon(Icon::Trophy), |set| Picture::Sample(set, rules::Color::Red));
    (
        row().gap(8.0),
        children![
            crest(held),
            (column().gap(1.0).share(1.0), children![names, bar]),
            picture(reward, 48.0),
        ],
    )
}

/// The traveller, in the crest of the title that is `held`.
fn crest(held: usize) -> impl Bundle {
    let crest = Art { picture: Picture::Crest(held + 1), size: CREST };
    let behind = Node { position_type: PositionType::Absolute, ..default() };
    let mood = if held == 0 { Mood::Calm } else { Mood::Pleased };
    (
        (row().width(CREST.x).height(CREST.y), Bobs(2.0)),
        children![(sized_picture(crest), behind), picture(Picture::Portrait(mood), 0.66 * CREST.y)],
    )
}
