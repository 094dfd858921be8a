//! Walls between cells, as two planes of tiles: those seen to be open, and those seen to be closed.

use super::Map;
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Patch, Tile, Tiling, tile_mut};

/// What is known of the wall between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Wall {
    /// Not seen yet.
    #[default]
    Unknown,
    /// Seen to be absent.
    Open,
    /// Seen to be there.
    Closed,
}

/// Some of the walls that one tile's cells own. The outer wall is among the closed ones, once
/// they are [`fence`]d.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sides {
    below: Mask,
    right: Mask,
}

impl Sides {
    pub(crate) const NONE: Self = Self { below: Mask::NONE, right: Mask::NONE };

    /// The walls of `tile` in `plane` that lie across `direction`.
    #[inline(always)]
    pub(crate) fn of(plane: &[Self], tile: Tile, direction: Direction) -> Mask {
        plane.get(tile.index).map_or(Mask::NONE, |&(mut sides)| *sides.across(direction))
    }

    #[inline(always)]
    const fn across(&mut self, direction: Direction) -> &mut Mask {
        match direction {
            Direction::Down | Direction::Up => &mut self.below,
            Direction::Right | Direction::Left => &mut self.right,
        }
    }
}

/// The cell that an inner wall belongs to: the one above it or to its left. The outer wall, and
/// everything beyond it, has none.
#[inline]
pub(crate) const fn owner(size: Size, cell: Cell, side: Direction) -> Option<Patch> {
    let neighbour = cell.wrapping_step(side);
    if !size.contains(cell) || !size.contains(neighbour) {
        return None;
    }
    Some(Tiling::new(size).patch(match side {
        Direction::Down | Direction::Right => cell,
        Direction::Up | Direction::Left => neighbour,
    }))
}

/// [`EdgeMap::wall`](super::EdgeMap::wall).
pub(crate) fn get(
    size: Size,
    open: &[Sides],
    closed: &[Sides],
    cell: Cell,
    side: Direction,
) -> Wall {
    let Some(Patch { tile, cells: mask }) = owner(size, cell, side) else { return Wall::Closed };
    let is_in = |plane| !(Sides::of(plane, tile, side) & mask).is_empty();
    if is_in(open) {
        Wall::Open
    } else if is_in(closed) {
        Wall::Closed
    } else {
        Wall::Unknown
    }
}

/// [`EdgeMap::set_wall`](super::EdgeMap::set_wall).
#[inline]
pub(crate) const fn set(
    size: Size,
    open: &mut [Sides],
    closed: &mut [Sides],
    cell: Cell,
    side: Direction,
    wall: Wall,
) -> Result<(), Error> {
    const_try!(Error::unless_inside(cell, size));
    let Some(Patch { tile, cells: mask }) = owner(size, cell, side) else {
        return if let Wall::Closed = wall { Ok(()) } else { Err(Error::OuterWall(cell)) };
    };
    if let (Some(open), Some(closed)) = (tile_mut(open, tile.index), tile_mut(closed, tile.index)) {
        open.across(side).set(mask, matches!(wall, Wall::Open));
        closed.across(side).set(mask, matches!(wall, Wall::Closed));
    }
    Ok(())
}

/// Adds the outer wall to a plane of closed walls, with every wall in the padding beyond it.
pub(crate) const fn fence(size: Size, closed: &mut [Sides]) {
    let (tiling, mut tile) = (Tiling::new(size), Tile::FIRST);
    let but_last_row = Size::new(size.rows.saturating_sub(1), size.cols);
    let but_last_col = Size::new(size.rows, size.cols.saturating_sub(1));
    while tile.index < tiling.count()
        && let Some(sides) = tile_mut(closed, tile.index)
    {
        sides.below.0 |= Mask::ALL.0 & !tile.inside(but_last_row, Mask::ALL).0;
        sides.right.0 |= Mask::ALL.0 & !tile.inside(but_last_col, Mask::ALL).0;
        tile = tiling.after(tile);
    }
}

/// Whether a packed map has a wall on one `side` of `cell`.
pub(crate) fn blocks(map: &impl Map, cell: Cell, side: Direction) -> bool {
    owner(map.size(), cell, side)
        .is_none_or(|Patch { tile, cells: mask }| map.tile_unwalled(tile, mask, side).is_empty())
}
