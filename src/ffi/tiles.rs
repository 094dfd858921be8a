//! The map in a C storage, which has both blocked cells and walls between cells.
//!
//! What a search may pass is kept ready beside the open cells, so that it reads a tile through one
//! pointer, and is the same code under either assumption.
//!
//! | wall | `known` | `passable` |
//! |---|---|---|
//! | open | 1 | 1 |
//! | closed | 1 | 0 |
//! | unknown | 0 | as assumed |

use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::map::{Form, Map, Wall, walls};
use crate::tile::{Mask, Patch, Tile, Tiling};

/// A tile of the map. Each pair of masks is for the walls below its cells and to their right.
pub(super) struct MapTile {
    /// Padding is not open, so the outer wall needs no bits.
    open: Mask,
    passable: [Mask; 2],
    known: [Mask; 2],
}

/// The mask of a pair that has the walls met when moving in `direction`.
#[inline(always)]
fn across<T>([below, right]: [T; 2], direction: Direction) -> T {
    match direction {
        Direction::Down | Direction::Up => below,
        Direction::Right | Direction::Left => right,
    }
}

/// The map, to edit.
pub(super) struct Tiles<'a> {
    pub(super) size: Size,
    pub(super) tiles: &'a mut [MapTile],
    pub(super) is_unknown_passable: &'a mut bool,
}

impl Tiles<'_> {
    /// Opens every cell of a map that is all zeros, and takes its walls to be open.
    pub(super) fn open_up(&mut self) {
        let (tiling, mut tile) = (Tiling::new(self.size), Tile::FIRST);
        for own in self.tiles.iter_mut() {
            (own.open, tile) = (tile.inside(self.size, Mask::ALL), tiling.after(tile));
        }
        self.assume(true);
    }

    pub(super) fn assume(&mut self, is_unknown_passable: bool) {
        *self.is_unknown_passable = is_unknown_passable;
        for MapTile { passable, known, .. } in self.tiles.iter_mut() {
            for (passable, &known) in passable.iter_mut().zip(&*known) {
                passable.set(Mask::ALL.without(known), is_unknown_passable);
            }
        }
    }

    pub(super) fn set_blocked(&mut self, cell: Cell, blocked: bool) -> Result<(), Error> {
        Error::unless_inside(cell, self.size)?;
        let Patch { tile, cells } = Tiling::new(self.size).patch(cell);
        if let Some(own) = self.tiles.get_mut(tile.index) {
            own.open.set(cells, !blocked);
        }
        Ok(())
    }

    pub(super) fn wall(&self, cell: Cell, side: Direction) -> Wall {
        let place = walls::owner(self.size, cell, side)
            .and_then(|Patch { tile, cells }| Some((self.tiles.get(tile.index)?, cells)));
        match place {
            Some((own, bit)) if (across(own.known, side) & bit).is_empty() => Wall::Unknown,
            Some((own, bit)) if !(across(own.passable, side) & bit).is_empty() => Wall::Open,
            _ => Wall::Closed,
        }
    }

    pub(super) fn set_wall(&mut self, cell: Cell, side: Direction, to: Wall) -> Result<(), Error> {
        Error::unless_inside(cell, self.size)?;
        let Some(Patch { tile, cells: bit }) = walls::owner(self.size, cell, side) else {
            return if to == Wall::Closed { Ok(()) } else { Err(Error::OuterWall(cell)) };
        };
        if let Some(own) = self.tiles.get_mut(tile.index) {
            let is_known = to != Wall::Unknown;
            let is_passable = if is_known { to == Wall::Open } else { *self.is_unknown_passable };
            across(own.known.each_mut(), side).set(bit, is_known);
            across(own.passable.each_mut(), side).set(bit, is_passable);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn view<const JOB: u8>(&self) -> View<'_, JOB> {
        View { size: self.size, tiles: self.tiles }
    }
}

/// The map, to search.
///
/// Each `JOB` gets its own copy of the walk down the labels. With one caller, a copy is inlined, and
/// loses what only the other jobs need. The linker drops the jobs that a program does not use.
pub(super) struct View<'a, const JOB: u8> {
    size: Size,
    tiles: &'a [MapTile],
}

impl<const JOB: u8> Map for View<'_, JOB> {
    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn is_open(&self, cell: Cell) -> bool {
        let Patch { tile, cells } = Tiling::new(self.size).patch(cell);
        self.size.contains(cell) && !self.tile_open(tile, cells).is_empty()
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Down)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Right)
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Edges(self.tiles.len())
    }

    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        self.tiles.get(tile.index).map_or(Mask::NONE, |own| own.open & cells)
    }

    #[inline(always)]
    fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
        self.tiles.get(tile.index).map_or(Mask::NONE, |own| across(own.passable, direction) & cells)
    }
}
