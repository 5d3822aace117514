//! A line of text as curves, for drawn lettering.

use std::sync::Arc;

use resvg::tiny_skia::{Path, PathBuilder};
use swash::FontRef;
use swash::scale::ScaleContext;
use swash::shape::ShapeContext;
use swash::zeno::{Command, PathData, Point};

/// For a font that comes in every weight at once.
const BOLD: [(&str, f32); 1] = [("wght", 700.0)];

/// One face of a font file.
#[derive(Clone)]
pub(super) struct FaceData {
    pub file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub index: usize,
}

impl FaceData {
    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.file).as_ref(), self.index)
    }

    pub fn can_write(&self, text: &str) -> bool {
        self.font().is_some_and(|font| text.chars().all(|letter| font.charmap().map(letter) != 0))
    }

    /// At a font size of 1, with `y` down from the baseline. `None` if it has no ink.
    pub fn outline(&self, text: &str) -> Option<Path> {
        let font = self.font()?;
        let em = f32::from(font.metrics(&[]).units_per_em);
        let (mut shaping, mut scaling) = (ShapeContext::new(), ScaleContext::new());
        let mut shaper = shaping.builder(font).variations(BOLD).build();
        let mut scaler = scaling.builder(font).variations(BOLD).build();
        let (mut path, mut pen) = (PathBuilder::new(), 0.0);
        shaper.add_str(text);
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                let x = |point: Point| (pen + glyph.x + point.x) / em;
                let y = |point: Point| -(glyph.y + point.y) / em;
                let outline = scaler.scale_outline(glyph.id).unwrap_or_default();
                for command in outline.path().commands() {
                    match command {
                        Command::MoveTo(to) => path.move_to(x(to), y(to)),
                        Command::LineTo(to) => path.line_to(x(to), y(to)),
                        Command::QuadTo(by, to) => path.quad_to(x(by), y(by), x(to), y(to)),
                        Command::CurveTo(by, then, to) => {
                            path.cubic_to(x(by), y(by), x(then), y(then), x(to), y(to));
                        }
                        Command::Close => path.close(),
                    }
                }
                pen += glyph.advance;
            }
        });
        path.finish()
    }
}
