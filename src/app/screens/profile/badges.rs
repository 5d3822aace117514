//! Every badge with its progress, and a card for the one that is pointed at.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::TabSystems;
use crate::app::art::{Art, Picture, palette};
use crate::app::layout::Layout;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Gauge, NodeExt, Responsive, TextStyle, aligned, block, column, gauge_node,
    meter, picture_button, row, text, tinted_picture,
};
use crate::awards::Medal;
use crate::profile::{Badge, Lifetime};

/// Tints a badge that has no grade yet.
const UNEARNED: Color = Color::srgb(0.52, 0.5, 0.62);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(TabSystems));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Standing {
    badge: Badge,
    grade: Option<Medal>,
    progress: u64,
}

/// Holds the words for this badge.
#[derive(Component)]
struct Described(Option<Standing>);

impl Standing {
    /// The grade to aim for, or gold once that is won.
    fn aim(self) -> Medal {
        self.badge.marks().next(self.progress).unwrap_or(Medal::Gold)
    }

    fn mark(self) -> u64 {
        self.badge.marks().mark(self.aim())
    }

    fn share(self) -> f32 {
        self.progress as f32 / self.mark() as f32
    }

    fn figures(self) -> Phrase {
        Phrase::share(self.progress, self.mark())
    }

    fn title(self) -> Phrase {
        self.grade.map(Phrase::grade).into_iter().fold(Phrase::badge(self.badge), Phrase::beside)
    }

    fn picture(self, side: f32) -> impl Bundle {
        let tint = if self.grade.is_some() { Color::WHITE } else { UNEARNED };
        tinted_picture(Art::new(Picture::Badge(self.badge, self.grade), side), tint)
    }
}

pub(super) fn spawn(In(sheet): In<Entity>, mut commands: Commands, storage: Res<Storage>) {
    let (lifetime, earned) = (Lifetime::of(&storage), &storage.earned);
    let all = Badge::ALL.map(|badge| Standing {
        badge,
        grade: badge.grade(earned),
        progress: badge.progress(&lifetime, earned),
    });
    let grid = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::SpaceEvenly,
        flex_grow: 1.0,
        ..row().gap(0.0)
    };
    let card = block(
        palette::SHADE.with_alpha(0.8),
        14.0,
        row().height(104.0).gap(12.0).padding(12.0, 0.0),
    );
    commands.entity(sheet).insert(children![
        (grid, Children::spawn(SpawnIter(all.into_iter().map(tile)))),
        (Described(None), card),
    ]);
}

fn tile(standing: Standing) -> impl Bundle {
    // A tall window has room for five rows of five.
    let is_large = |layout: &Layout| layout.spare_height() > 250.0;
    let place = Responsive::new(move |layout| Node {
        width: percent(if is_large(layout) { 19.9 } else { 14.2 }),
        border_radius: BorderRadius::all(px(10)),
        ..column().gap(1.0).padding(12.0, 2.0)
    });
    let shown = Picture::Badge(standing.badge, standing.grade);
    let size =
        Responsive::new(move |layout| Art::new(shown, if is_large(layout) { 92.0 } else { 66.0 }));
    let detail = Phrase::badge_task(standing.badge, standing.aim()).beside(standing.figures());
    (
        (standing, picture_button(standing.title()), AccessibleDetail(detail), place),
        children![(standing.picture(66.0), size), meter(standing.share(), 6.0)],
    )
}

/// Until one is pointed at, the card is for the badge that is nearest its next grade.
fn describe(
    mut commands: Commands,
    card: Single<(Entity, &mut Described)>,
    tiles: Query<(Entity, &Standing, &Hovered)>,
    focus: IsFocusedHelper,
) {
    let (card, mut described) = card.into_inner();
    let focused = tiles.iter().find(|&(tile, ..)| focus.is_focus_visible(tile));
    let pointed = focused.or_else(|| tiles.iter().find(|(.., hovered)| hovered.0));
    let nearest = || {
        let open = tiles.iter().map(|(_, &it, _)| it).filter(|it| it.grade != Some(Medal::Gold));
        open.reduce(|best, it| if it.share() > best.share() { it } else { best })
    };
    let first = || tiles.iter().next().map(|(_, &it, _)| it);
    let due = pointed.map(|(_, &it, _)| it).or(described.0).or_else(nearest).or_else(first);
    let Some(standing) = due.filter(|_| due != described.0) else { return };
    described.0 = due;
    let line = |words, style| (text(words, style), aligned(Justify::Left));
    let task = Phrase::badge_task(standing.badge, standing.aim());
    let task =
        Phrase::new("for-grade").with("grade", Phrase::grade(standing.aim())).with("task", task);
    let bar = (
        Gauge { share: standing.share(), color: palette::GAUGE },
        Node { justify_content: JustifyContent::Center, ..gauge_node(24.0) },
        children![text(standing.figures(), TextStyle::SMALL_LABEL)],
    );
    let words = children![
        line(standing.title(), TextStyle::HEADING.in_color(palette::GOLD)),
        line(task, TextStyle::DETAIL),
        bar
    ];
    commands.entity(card).despawn_children().insert(children![
        standing.picture(96.0),
        (Node { align_items: AlignItems::Stretch, ..column().gap(3.0).share(1.0) }, words),
    ]);
}
