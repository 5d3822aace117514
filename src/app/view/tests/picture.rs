//! Reads the picture back from what the renderer would be given.

use bevy::prelude::*;

use crate::app::art::Blocker::{self, Conveyor, Moss1, Moss2, Moss3, Sprout, Target};
use crate::app::art::{Art, Picture};
use crate::app::input::{HoveredCell, Pull};
use crate::app::stages::{Board, Selection};
use crate::app::state::Screen;
use crate::app::tests::Running;
use crate::app::view::handling::{LIFT, LIFTED_SCALE, MAKES_WAY, SELECTED_SCALE};
use crate::app::view::obstacles::ShownFuse;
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

    /// How the piece in `cell` should look at rest, with what the player's hand does to it.
    fn resting_in(&self, cell: Cell) -> Option<Seen> {
        let grid = self.resource::<Board>().grid();
        let is_free = grid.swappable().contains(cell);
        let (lift, size) = match self.resource::<HoveredCell>().0 {
            _ if self.selected() == Some(cell) => (0.0, SELECTED_SCALE),
            Some(hovered) if hovered == cell && is_free => (LIFT, LIFTED_SCALE),
            _ => (0.0, 1.0),
        };
        let offset = match self.resource::<Selection>().grabbed().zip(self.resource::<Pull>().0) {
            Some((held, tug)) if held == cell => tug.offset,
            Some((held, tug)) if held.neighbor(tug.direction) == Some(cell) && is_free => {
                -tug.offset * MAKES_WAY
            }
            _ => Vec2::Y * lift,
        };
        let (place, scale) = (place(cell) + offset * Vec2::new(1.0, -1.0), Vec2::splat(size));
        Some(Seen { picture: Picture::at(grid, cell)?, place, scale, alpha: 1.0, shown: 1.0 })
    }

    /// One sprite for each piece, whole and in its cell, and no other piece anywhere.
    #[track_caller]
    pub fn assert_picture_is_the_grid(&mut self) {
        let grid = *self.resource::<Board>().grid();
        // A finale that plays to its end throws every piece off the board.
        let is_swept = self.screen() == Screen::Results && self.board().tally().is_in_finale();
        let filled = if is_swept { Cells::NONE } else { grid.occupied() };
        for cell in Cells::ALL.iter() {
            let seen = self.resource::<Pieces>().get(cell).and_then(|entity| self.see(entity));
            let due = self.resting_in(cell).filter(|_| filled.contains(cell));
            assert_eq!(seen, due, "at {cell} of\n{}", self.board().0);
        }
        let sprites = self.sprites();
        let pieces = sprites.iter().filter(|seen| seen.picture.piece().is_some());
        assert_eq!(pieces.count() as u32, filled.len());

        let layers = |seen: &Seen| match seen.picture {
            Picture::Frost { layers } => u32::from(layers),
            _ => 0,
        };
        assert_eq!(sprites.iter().map(layers).sum::<u32>(), grid.frost_left());

        let places = |shows: fn(Blocker) -> bool| -> Cells {
            let is_shown = |it: &&Seen| matches!(it.picture, Picture::Blocker(it) if shows(it));
            let cell = |it: &Seen| Cell::new(it.place.x.round() as u8, it.place.y.round() as u8);
            sprites.iter().filter(is_shown).filter_map(cell).collect()
        };
        if self.screen().shows_board() {
            let threats = self.board().threats();
            assert_eq!(places(|it| matches!(it, Moss1 | Moss2 | Moss3)), grid.moss);
            assert_eq!(places(|it| it == Conveyor), grid.conveyors.cells());
            assert_eq!(places(|it| it == Sprout), threats.sprout);
            assert_eq!(places(|it| it == Target), threats.targets);
            let guardians = sprites.iter().filter(|it| matches!(it.picture, Picture::Guardian(..)));
            assert_eq!(guardians.count() as u32 * 4, grid.guardian.len());
        }
        for cell in filled.iter() {
            let piece = self.resource::<Pieces>().get(cell).unwrap();
            let shown = self.app.world().get::<ShownFuse>(piece).map(|it| it.0);
            assert_eq!(shown, grid.fuses.at(cell), "at {cell}");
        }
    }
}
