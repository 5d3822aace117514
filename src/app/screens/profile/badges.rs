//! Every badge with its progress, and a card for the one that is pointed at.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::TabSystems;
use super::standing::{Standing, UNEARNED};
use crate::app::art::{Art, Picture, palette};
use crate::app::layout::Layout;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Gauge, NodeExt, Responsive, TextStyle, aligned, column, gauge_node, line,
    meter, picture_button, row, text, tinted_picture, well,
};
use crate::awards::Medal;
use crate::profile::Lifetime;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(TabSystems));
}

/// Holds the words for this badge.
#[derive(Component)]
struct Described(Option<Standing>);

pub(super) fn spawn(In(sheet): In<Entity>, mut commands: Commands, storage: Res<Storage>) {
    let all = Standing::all(&Lifetime::of(&storage), &storage.earned);
    let grid = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::SpaceEvenly,
        flex_grow: 1.0,
        ..row().gap(0.0)
    };
    let card = well(row().height(92.0).gap(10.0).padding(10.0, 0.0));
    commands.entity(sheet).insert(children![
        (grid, Children::spawn(SpawnIter(all.into_iter().map(tile)))),
        (Described(None), card),
    ]);
}

fn tile(standing: Standing) -> impl Bundle {
    // A tall window has room for larger ones, six to a row.
    let is_large = |layout: &Layout| layout.is_tall();
    let is_named = move |layout: &Layout| layout.is_wide() || is_large(layout);
    let place = Responsive::new(move |layout| Node {
        width: percent(if is_large(layout) { 16.6 } else { 14.2 }),
        border_radius: BorderRadius::all(px(10)),
        ..column().gap(0.0).padding(0.0, 2.0)
    });
    let shown = Picture::Badge(standing.badge, standing.grade);
    let size = Responsive::new(move |layout| match () {
        () if is_large(layout) => Art::new(shown, 84.0),
        () => Art::new(shown, if is_named(layout) { 57.0 } else { 68.0 }),
    });
    let name = (
        line(Phrase::badge(standing.badge), TextStyle::TINY.at_most(11.5)),
        Responsive::new(move |it| Node::default().shown_if(is_named(it))),
    );
    let detail = Phrase::badge_task(standing.badge, standing.aim()).beside(standing.figures());
    (
        (standing, picture_button(standing.title()), AccessibleDetail(detail), place),
        children![
            (standing.picture(0.0), size),
            name,
            (column().width(56.0), children![meter(standing.share(), 5.0)])
        ],
    )
}

/// Each grade's picture over its mark. A badge of one grade has gold alone.
fn grades(standing: Standing) -> impl Bundle {
    let (badge, marks) = (standing.badge, standing.badge.marks());
    let own = Medal::ALL.into_iter().filter(move |&it| marks.won(marks.mark(it)) == Some(it));
    let step = move |grade| {
        let tint = if Some(grade) <= standing.grade { Color::WHITE } else { UNEARNED };
        let mark = line(Phrase::number(marks.mark(grade)), TextStyle::TINY.at_most(12.0));
        (
            column().gap(0.0).width(52.0),
            children![
                tinted_picture(Art::new(Picture::Badge(badge, Some(grade)), 48.0), tint),
                mark
            ],
        )
    };
    (row().gap(0.0), Children::spawn(SpawnIter(own.map(step))))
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
    let nearest = || Standing::by_reach(tiles.iter().map(|(_, &it, _)| it)).first().copied();
    let first = || tiles.iter().next().map(|(_, &it, _)| it);
    let due = pointed.map(|(_, &it, _)| it).or(described.0).or_else(nearest).or_else(first);
    let Some(standing) = due.filter(|_| due != described.0) else { return };
    described.0 = due;
    for (tile, own, _) in &tiles {
        let fill = if *own == standing { palette::LIT_CELL } else { Color::NONE };
        commands.entity(tile).insert(BackgroundColor(fill));
    }
    let left = |words, style| (text(words, style), aligned(Justify::Left));
    let task = Phrase::badge_task(standing.badge, standing.aim());
    let next = Phrase::new("for-grade")
        .with("grade", Phrase::grade(standing.aim()))
        .with("task", task.clone());
    let task = if standing.grade == Some(Medal::Gold) { task } else { next };
    let bar = (
        Gauge { share: standing.share(), color: palette::GAUGE },
        Node { justify_content: JustifyContent::Center, ..gauge_node(21.0) },
        children![text(standing.figures(), TextStyle::SMALL_LABEL)],
    );
    let words = children![
        left(standing.title(), TextStyle::HEADING.at_most(20.0).in_color(palette::GOLD)),
        left(task, TextStyle::DETAIL.at_most(13.5)),
        bar
    ];
    commands.entity(card).despawn_children().insert(children![
        standing.picture(84.0),
        (Node { align_items: AlignItems::Stretch, ..column().gap(2.0).share(1.0) }, words),
        grades(standing),
    ]);
}
