//! A scrolling list. Only the rows near the view exist, so years of games open as fast as ten.

use std::ops::Range;

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{
    ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb, observe,
};

use super::{NodeExt, block, row};
use crate::app::art::palette;
use crate::app::input::{FocusedIntent, Intent, Shortcut};
use crate::app::layout::Layout;
use crate::app::state::FrameSystems;

/// Around each row, so that its focus ring is not cut off.
const ROW_MARGIN: f32 = 4.0;
const BAR_WIDTH: f32 = 14.0;
const SHORTEST_THUMB: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            reveal_focus.run_if(resource_changed::<InputFocus>),
            use_spare_height,
            spawn_rows_near_view,
            show_bars,
        )
            .chain()
            .in_set(FrameSystems::View),
    );
}

/// The part of a list that scrolls. Changing it has every row filled anew.
#[derive(Component)]
#[require(ScrollArea, Shown, Node = Node { overflow: Overflow::scroll_y(), ..Node::default().share(1.0) })]
pub(crate) struct ScrollList {
    pub rows: usize,
    pub row_height: f32,
    /// How many rows show at once. A tall window adds to it, and a list of fewer is shorter.
    pub most_shown: usize,
    /// How many more a wide window has room for.
    pub more_if_wide: usize,
}

/// Triggered on a list, whose observer gives `row` the children for item `index`.
#[derive(EntityEvent)]
pub(crate) struct FillRow {
    pub entity: Entity,
    pub row: Entity,
    pub index: usize,
}

#[derive(Component)]
struct RowIndex(usize);

/// `list` holds the [`ScrollList`], and the observer of its [`FillRow`].
pub(crate) fn scrolling_list(list: impl Bundle) -> impl Bundle {
    let parts = |parent: &mut ChildSpawner| {
        // The one child is as tall as all the rows together. It clips, or the layout would count
        // the rows' words as overflow, and the thumb would be too short.
        let all_rows =
            Node { width: percent(100), flex_shrink: 0.0, overflow: Overflow::clip(), ..default() };
        let list = parent.spawn((list, observe(turn_page), children![all_rows])).id();
        let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
        let bar =
            Node { margin: UiRect::vertical(px(ROW_MARGIN)), ..Node::default().width(BAR_WIDTH) };
        parent.spawn((
            Scrollbar::new(list, ControlOrientation::Vertical, SHORTEST_THUMB),
            Hovered::default(),
            block(palette::TRACK, BAR_WIDTH / 2.0, bar),
            children![(thumb, BackgroundColor(palette::MUTED))],
        ));
    };
    (Node { align_items: AlignItems::Stretch, ..row().gap(4.0) }, Children::spawn(SpawnWith(parts)))
}

impl ScrollList {
    fn pitch(&self) -> f32 {
        self.row_height + 2.0 * ROW_MARGIN
    }

    fn height_of(&self, rows: usize) -> f32 {
        rows as f32 * self.pitch()
    }

    /// The rows in view, and a page more on each side for the focus to move to.
    fn rows_near(&self, scrolled: f32) -> Range<usize> {
        let first_shown = (scrolled / self.pitch()) as usize;
        let end = first_shown + 2 * self.most_shown + 1;
        first_shown.saturating_sub(self.most_shown)..end.min(self.rows)
    }
}

/// How many rows show at once in this window.
#[derive(Component, Default, PartialEq)]
struct Shown(usize);

fn use_spare_height(mut lists: Query<(&ScrollList, &mut Shown)>, layout: Res<Layout>) {
    for (list, mut shown) in &mut lists {
        // No more than have been spawned in any case, so that a resize keeps the rows that there
        // are.
        let beside = if layout.is_wide() { list.more_if_wide } else { 0 };
        let spare = beside + (layout.spare_height() / list.pitch()) as usize;
        shown.set_if_neq(Shown(list.most_shown + spare.min(list.most_shown - 1)));
    }
}

fn spawn_rows_near_view(
    mut commands: Commands,
    mut lists: Query<
        (Entity, Ref<ScrollList>, &Shown, &mut ScrollPosition, &mut Node, &Children),
        Or<(Changed<ScrollList>, Changed<Shown>, Changed<ScrollPosition>)>,
    >,
    mut contents: Query<(&mut Node, Option<&Children>), Without<ScrollList>>,
    indices: Query<&RowIndex>,
) {
    for (entity, list, shown, mut scroll, mut view, children) in &mut lists {
        let Some(&content) = children.first() else { continue };
        let Ok((mut all_rows, rows)) = contents.get_mut(content) else { continue };
        view.height = px(list.height_of(list.rows.min(shown.0)));
        all_rows.height = px(list.height_of(list.rows));
        scroll.y = scroll.y.min(list.height_of(list.rows.saturating_sub(shown.0)));

        let wanted = list.rows_near(scroll.y);
        let mut kept = Vec::new();
        for &row in rows.into_iter().flatten() {
            match indices.get(row) {
                Ok(&RowIndex(index)) if wanted.contains(&index) && !list.is_changed() => {
                    kept.push(index)
                }
                _ => commands.entity(row).despawn(),
            }
        }
        for (place, index) in wanted.enumerate().filter(|(_, index)| !kept.contains(index)) {
            let node = Node {
                position_type: PositionType::Absolute,
                top: px(list.height_of(index)),
                width: percent(100),
                align_items: AlignItems::Stretch,
                ..row().height(list.pitch()).padding(ROW_MARGIN, ROW_MARGIN)
            };
            let row = commands.spawn((RowIndex(index), node)).id();
            // Tab goes by the order of the children.
            commands.entity(content).insert_children(place, &[row]);
            commands.trigger(FillRow { entity, row, index });
        }
    }
}

fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Node)>,
    lists: Query<(&ScrollList, &Shown), Or<(Changed<ScrollList>, Changed<Shown>)>>,
) {
    for (bar, mut node) in &mut bars {
        if let Ok((list, shown)) = lists.get(bar.target) {
            node.display = if list.rows > shown.0 { Display::Flex } else { Display::None };
        }
    }
}

fn reveal_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    parents: Query<&ChildOf>,
    rows: Query<(), With<RowIndex>>,
) {
    let ancestors = focus.get().filter(|_| focus_visible.0).map(|it| parents.iter_ancestors(it));
    if let Some(row) = ancestors.into_iter().flatten().find(|&it| rows.contains(it)) {
        commands.trigger(ScrollIntoView { entity: row });
    }
}

/// Moves the focus by a page of rows.
fn turn_page(
    mut event: On<FocusedIntent>,
    mut focus: ResMut<InputFocus>,
    lists: Query<&ScrollList>,
    indices: Query<&RowIndex>,
    controls: Query<(), With<TabIndex>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    let index_of = |control| parents.iter_ancestors(control).find_map(|it| indices.get(it).ok());
    let (Ok(list), Some(from)) = (lists.get(event.entity), focus.get().and_then(index_of)) else {
        return;
    };
    let to = match event.intent {
        Intent::Shortcut(Shortcut::PreviousPage) => from.0.saturating_sub(list.most_shown),
        Intent::Shortcut(Shortcut::NextPage) => {
            (from.0 + list.most_shown).min(list.rows.saturating_sub(1))
        }
        _ => return,
    };
    let mut all = children.iter_descendants(event.entity).filter(|&it| controls.contains(it));
    if let Some(control) = all.find(|&it| index_of(it).is_some_and(|index| index.0 == to)) {
        focus.set(control, FocusCause::Navigated);
    }
    event.propagate(false);
}
