//! Reads the picture back from what the renderer would be given.

use bevy::prelude::*;

use crate::app::art::{Art, Picture};
use crate::app::stages::Board;
use crate::app::tests::Running;
use crate::app::view::pieces::Pieces;
use crate::rules::{Cell, Cells};
use crate::test_positions::cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    pub picture: Picture,
    /// The column and the row.
    pub place: Vec2,
    pub scale: Vec2,
    pub alpha: f32,
    /// The share of its height that is drawn.
    pub shown: f32,
}

pub fn place(cell: Cell) -> Vec2 {
    Vec2::new(cell.column().into(), cell.row().into())
}

impl Running {
    pub fn gem(&self, name: &str) -> Entity {
        self.resource::<Pieces>().get(cell(name)).unwrap()
    }

    /// `None` once the entity is gone.
    pub fn see(&self, entity: Entity) -> Option<Seen> {
        let entity = self.app.world().get_entity(entity).ok()?;
        let (transform, sprite) = (entity.get::<Transform>()?, entity.get::<Sprite>()?);
        let hidden = entity.get::<Visibility>() == Some(&Visibility::Hidden);
        Some(Seen {
            picture: entity.get::<Art>()?.picture,
            place: transform.translation.xy() * Vec2::new(1.0, -1.0),
            scale: transform.scale.xy(),
            alpha: sprite.color.alpha(),
            shown: if hidden { 0.0 } else { sprite.custom_size?.y },
        })
    }

    /// Every sprite that is on screen.
    pub fn sprites(&mut self) -> Vec<Seen> {
        let mut all = self.app.world_mut().query::<(Entity, &InheritedVisibility)>();
        let visible = all.iter(self.app.world()).filter(|(_, visible)| visible.get());
        visible.filter_map(|(entity, _)| self.see(entity)).collect()
    }

    /// One sprite for each piece, whole and in its cell, and no other piece anywhere.
    #[track_caller]
    pub fn assert_picture_is_the_grid(&mut self) {
        let grid = *self.resource::<Board>().grid();
        let expected = |cell| {
            let size = if self.selected() == Some(cell) { 1.1 } else { 1.0 };
            let (picture, scale) = (Picture::at(&grid, cell)?, Vec2::splat(size));
            Some(Seen { picture, place: place(cell), scale, alpha: 1.0, shown: 1.0 })
        };
        for cell in Cells::ALL.iter() {
            let seen = self.resource::<Pieces>().get(cell).and_then(|entity| self.see(entity));
            assert_eq!(seen, expected(cell), "at {cell} of\n{}", self.board().0);
        }
        let sprites = self.sprites();
        let pieces = sprites.iter().filter(|seen| seen.picture.piece().is_some());
        assert_eq!(pieces.count() as u32, (!grid.holes).len());

        let layers = |seen: &Seen| match seen.picture {
            Picture::Frost { layers } => u32::from(layers),
            _ => 0,
        };
        assert_eq!(sprites.iter().map(layers).sum::<u32>(), grid.frost_left());
    }
}
