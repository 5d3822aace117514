//! Building blocks for screens. Sizes are in interface units.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::palette::{self, Theme};
use super::{Control, Disabled, Look, Phrase, Words};
use crate::app::action::Action;
use crate::app::screens::ScreenRoot;
use crate::app::storage::Preferences;
use crate::app::view::{Art, Icon, Layout, Picture};
use crate::rules::Stars;

/// A page fits the narrowest window.
const PAGE_WIDTH: f32 = 604.0;
const BUTTON_HEIGHT: f32 = 44.0;
const GAP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl Style {
    pub const HUGE: Self = Self { size: 44.0, bold: true, color: palette::TEXT };
    pub const TITLE: Self = Self { size: 30.0, ..Self::HUGE };
    pub const HEADING: Self = Self { size: 22.0, ..Self::HUGE };
    pub const LABEL: Self = Self { size: 17.0, ..Self::HUGE };
    pub const BODY: Self = Self { size: 17.0, bold: false, color: palette::TEXT };
    pub const SMALL: Self = Self { size: 14.5, bold: false, color: palette::MUTED };
    pub const CAPTION: Self = Self { bold: true, ..Self::SMALL };

    pub const fn in_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

#[derive(SystemParam)]
pub(crate) struct Ui<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub words: Res<'w, Words>,
    pub layout: Res<'w, Layout>,
    pub preferences: Res<'w, Preferences>,
}

fn flex(flex_direction: FlexDirection) -> Node {
    Node {
        flex_direction,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(GAP),
        column_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

impl Ui<'_, '_> {
    /// The whole window above the banner. It goes when the screen does.
    pub fn screen(&mut self) -> Entity {
        let padding = UiRect::bottom(px(Layout::BANNER));
        let node = Node {
            width: percent(100),
            height: percent(100),
            padding,
            ..flex(FlexDirection::Column)
        };
        self.commands.spawn((ScreenRoot, node)).id()
    }

    /// A centred column for a menu.
    pub fn page(&mut self) -> Entity {
        let screen = self.screen();
        self.column(screen).width(PAGE_WIDTH).gap(10.0).id()
    }

    pub fn titled_page(&mut self, title: impl Into<Phrase>) -> Entity {
        let page = self.page();
        self.text(page, title, Style::TITLE);
        page
    }

    pub fn node(&mut self, parent: Entity, node: Node) -> EntityCommands<'_> {
        self.commands.spawn((node, ChildOf(parent)))
    }

    pub fn column(&mut self, parent: Entity) -> EntityCommands<'_> {
        self.node(parent, flex(FlexDirection::Column))
    }

    /// As wide as its parent.
    pub fn row(&mut self, parent: Entity) -> EntityCommands<'_> {
        self.node(parent, Node { align_self: AlignSelf::Stretch, ..flex(FlexDirection::Row) })
    }

    /// A panel that fills its parent across, and lays its own children out in a column.
    pub fn card(&mut self, parent: Entity) -> EntityCommands<'_> {
        let theme = Theme::new(self.preferences.high_contrast);
        let node = Node {
            align_self: AlignSelf::Stretch,
            padding: UiRect::axes(px(12), px(10)),
            border: UiRect::all(px(1.5)),
            border_radius: BorderRadius::all(px(16)),
            ..flex(FlexDirection::Column)
        };
        let mut card = self.node(parent, node);
        card.insert((BackgroundColor(theme.card), BorderColor::all(theme.card_edge)));
        card
    }

    /// A plain rounded shape.
    pub fn block(&mut self, parent: Entity, color: Color, radius: f32) -> EntityCommands<'_> {
        let mut block =
            self.node(parent, Node { border_radius: BorderRadius::all(px(radius)), ..default() });
        block.insert(BackgroundColor(color));
        block
    }

    pub fn text(
        &mut self,
        parent: Entity,
        phrase: impl Into<Phrase>,
        style: Style,
    ) -> EntityCommands<'_> {
        let (text, font) =
            (self.words.say(&phrase.into()), self.words.font(style.size, style.bold));
        let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
        let mut node = self.node(parent, Node { max_width: percent(100), ..default() });
        node.insert((Text(text), font, TextColor(style.color), layout));
        node
    }

    pub fn picture(&mut self, parent: Entity, picture: Picture, side: f32) -> EntityCommands<'_> {
        self.art(parent, Art::new(picture, side))
    }

    pub fn art(&mut self, parent: Entity, art: Art) -> EntityCommands<'_> {
        let node =
            Node { width: px(art.size.x), height: px(art.size.y), flex_shrink: 0.0, ..default() };
        let mut node = self.node(parent, node);
        node.insert((art, ImageNode::default()));
        node
    }

    /// Three stars: the first `unassisted` in gold, and those up to `won` in silver.
    pub fn stars(&mut self, parent: Entity, won: u8, unassisted: u8, side: f32) -> Vec<Entity> {
        let row = self.row(parent).gap(side / 10.0).id();
        let icon = |star| match star {
            _ if star < unassisted => Icon::Star,
            _ if star < won => Icon::StarAssisted,
            _ => Icon::StarEmpty,
        };
        (0..Stars::MOST)
            .map(|star| self.picture(row, Picture::Icon(icon(star)), side).id())
            .collect()
    }

    /// A button with nothing in it yet.
    pub fn blank_button(&mut self, parent: Entity, action: Action) -> EntityCommands<'_> {
        let node = Node {
            min_height: px(BUTTON_HEIGHT),
            padding: UiRect::horizontal(px(6)),
            border: UiRect::new(px(1.5), px(1.5), px(1.5), px(3)),
            border_radius: BorderRadius::all(px(12)),
            ..flex(FlexDirection::Row)
        };
        let mut button = self.node(parent, node);
        button.insert((Control::new(action), Look::Normal));
        button
    }

    /// A labelled button that takes an even share of its row.
    pub fn button(
        &mut self,
        parent: Entity,
        label: impl Into<Phrase>,
        action: Action,
    ) -> EntityCommands<'_> {
        let button = self.blank_button(parent, action).share(1.0).id();
        self.text(button, label, Style::LABEL);
        self.commands.entity(button)
    }

    /// A button in a row of its own.
    pub fn wide_button(
        &mut self,
        parent: Entity,
        label: impl Into<Phrase>,
        action: Action,
    ) -> EntityCommands<'_> {
        let row = self.row(parent).id();
        self.button(row, label, action)
    }

    /// The bottom row of a screen: the way back, between arrows if there are several `pages`.
    pub fn footer(&mut self, parent: Entity, back: Action, page: usize, pages: usize) {
        let row = self.row(parent).id();
        if pages > 1 {
            self.button(row, "previous", Action::PreviousPage).enabled(page > 0);
        }
        let look = if pages > 1 { Look::Quiet } else { Look::Normal };
        self.button(row, "back", back).way_back().with(look).edit(|node| node.max_width = px(240));
        if pages > 1 {
            self.button(row, "next", Action::NextPage).enabled(page + 1 < pages);
        }
    }
}

/// Adjusts a widget that has just been spawned.
pub(crate) trait Arrange: Sized {
    fn edit(&mut self, change: impl FnOnce(&mut Node) + Send + Sync + 'static) -> &mut Self;
    fn control(&mut self, change: fn(&mut Control)) -> &mut Self;
    fn with(&mut self, bundle: impl Bundle) -> &mut Self;

    fn width(&mut self, width: f32) -> &mut Self {
        self.edit(move |node| {
            (node.width, node.flex_basis) = (px(width), auto());
            (node.flex_grow, node.flex_shrink) = (0.0, 0.0);
        })
    }

    fn height(&mut self, height: f32) -> &mut Self {
        self.edit(move |node| (node.height, node.min_height) = (px(height), px(height)))
    }

    fn gap(&mut self, gap: f32) -> &mut Self {
        self.edit(move |node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    /// Takes `parts` of the room in its row or column, whatever its content.
    fn share(&mut self, parts: f32) -> &mut Self {
        self.edit(move |node| {
            (node.flex_grow, node.flex_basis, node.min_width) = (parts, px(0), px(0))
        })
    }

    /// Places it in its parent, outside the flow.
    fn at(&mut self, area: Rect) -> &mut Self {
        self.width(area.width()).height(area.height()).edit(move |node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(area.min.x), px(area.min.y));
        })
    }

    /// For text.
    fn justify(&mut self, justify: Justify) -> &mut Self {
        self.with(TextLayout::new(justify, LineBreak::WordOrCharacter))
    }

    /// Stands out, and has the focus first.
    fn primary(&mut self) -> &mut Self {
        self.first().with(Look::Primary)
    }

    fn first(&mut self) -> &mut Self {
        self.control(|control| control.first = true)
    }

    fn way_back(&mut self) -> &mut Self {
        self.control(|control| control.way_back = true)
    }

    fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.with(Disabled(!enabled))
    }
}

impl Arrange for EntityCommands<'_> {
    fn edit(&mut self, change: impl FnOnce(&mut Node) + Send + Sync + 'static) -> &mut Self {
        self.entry::<Node>().and_modify(|mut node| change(&mut node));
        self
    }

    fn control(&mut self, change: fn(&mut Control)) -> &mut Self {
        self.entry::<Control>().and_modify(move |mut control| change(&mut control));
        self
    }

    fn with(&mut self, bundle: impl Bundle) -> &mut Self {
        self.insert(bundle)
    }
}
