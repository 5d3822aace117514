//! Words that are too long for their place are set a little smaller. The screens are drawn for the
//! English, and other languages run to half as long again.

use bevy::ecs::query::QueryData;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::UiSystems;

use crate::app::layout::Layout;
use crate::app::redraw::Redraw;

/// Each size of text costs an atlas, so there are few.
const SCALES: [f32; 5] = [1.0, 0.92, 0.84, 0.76, 0.68];
/// In interface units. A line's box is taller than its letters, and boxes are rounded outward.
const SLACK: Vec2 = Vec2::new(1.5, 3.0);

pub(super) fn plugin(app: &mut App) {
    let has_moved = any_match_filter::<(
        With<Squeeze>,
        Or<(Changed<ComputedNode>, Changed<UiGlobalTransform>, Changed<TextFont>, Changed<Text>)>,
    )>;
    app.add_systems(PostUpdate, squeeze.after(UiSystems::PostLayout).run_if(has_moved));
}

/// How many steps smaller than its style a text is set.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Squeeze(usize);

impl Squeeze {
    pub fn scale(self) -> f32 {
        SCALES[self.0]
    }
}

/// A text as it has been laid out.
#[derive(QueryData)]
pub(crate) struct Laid {
    pub text: &'static Text,
    block: &'static ComputedTextBlock,
    glyphs: &'static TextLayoutInfo,
    node: &'static ComputedNode,
}

impl LaidItem<'_, '_> {
    fn is_wrapped(&self) -> bool {
        self.glyphs.glyphs.last().is_some_and(|glyph| glyph.line_index > 0)
    }

    /// Whether a line ends in the middle of a word. From U+2E80 on, scripts may break anywhere.
    pub fn breaks_a_word(&self) -> bool {
        let is_letter = |sign: char| sign.is_alphanumeric() && sign < '\u{2e80}';
        self.is_wrapped() && {
            // The block keeps the lines of whichever width the layout tried last.
            let mut lines = self.block.buffer().clone();
            lines.break_all_lines(Some(self.node.size().x));
            let mut halves =
                lines.lines().filter_map(|it| self.text.split_at_checked(it.text_range().end));
            halves
                .any(|(before, after)| before.ends_with(is_letter) && after.starts_with(is_letter))
        }
    }

    /// The room that it takes, from the middle of its node and in physical pixels. Its lines start
    /// at the node's top left, and run out of one that is too small.
    pub fn area(&self) -> Rect {
        let (own, lines) = (self.node.size(), self.glyphs.size * self.glyphs.scale_factor);
        let width = if self.is_wrapped() { own.x } else { own.x.max(lines.x) };
        Rect::from_corners(-own / 2.0, lines.with_x(width) - own / 2.0)
    }
}

/// A text, in the space of a node that it lies in.
struct Within {
    text: Entity,
    holder: Entity,
    area: Rect,
    is_wrapped: bool,
    sticks_out: BVec2,
}

fn squeeze(
    mut texts: Query<(Entity, Laid, &mut Squeeze)>,
    nodes: Query<(&Node, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    layout: Res<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut all, mut cramped) = (Vec::new(), Vec::new());
    for (text, laid, _) in texts.iter().filter(|(_, laid, _)| !laid.node.is_empty()) {
        let Ok((.., place)) = nodes.get(text) else { continue };
        cramped.extend(laid.breaks_a_word().then_some(text));
        let (ink, is_wrapped) = (laid.area(), laid.is_wrapped());
        for holder in [text].into_iter().chain(parents.iter_ancestors(text)) {
            let Ok((node, computed, frame)) = nodes.get(holder) else { break };
            // A part that is swelling or shrinking is measured again when it stops.
            let relative = frame.try_inverse().map(|it| it * place.affine());
            let is_steady = |it: &Affine2| it.matrix2.abs_diff_eq(Mat2::IDENTITY, 0.001);
            let Some(relative) = relative.filter(is_steady) else { break };
            let area = Rect::from_center_size(relative.translation + ink.center(), ink.size());
            let reach = area.min.abs().max(area.max.abs()) - SLACK * layout.unit;
            let sticks_out = reach.cmpgt(computed.size() / 2.0);
            all.push(Within { text, holder, area, is_wrapped, sticks_out });
            if node.position_type == PositionType::Absolute {
                break;
            }
        }
    }
    // What sticks out may have been pushed: sideways by its row, and down by words that wrap.
    for out in all.iter().filter(|it| it.sticks_out.any()) {
        let is_level =
            |it: &Within| it.area.min.y < out.area.max.y && out.area.min.y < it.area.max.y;
        let pushes =
            |it: &&Within| out.sticks_out.x && is_level(it) || out.sticks_out.y && it.is_wrapped;
        cramped.extend(
            all.iter().filter(|it| it.holder == out.holder).filter(pushes).map(|it| it.text),
        );
    }
    for (text, .., mut squeeze) in &mut texts {
        if cramped.contains(&text) && squeeze.0 + 1 < SCALES.len() {
            squeeze.0 += 1;
            redraw.request();
        }
    }
}
