//! Answering for a tile's cells by asking a map about each in turn.

use super::Map;
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Tile};

/// [`Map::tile_open`], which never asks about padding.
#[inline(always)]
pub(super) fn open(
    size: Size,
    tile: Tile,
    cells: Mask,
    mut is_open: impl FnMut(Cell) -> bool,
) -> Mask {
    let (mut open, mut unasked) = (cells, cells);
    while let Some(only) = unasked.pop() {
        if !tile.cell_in(size, only).is_some_and(&mut is_open) {
            open = open.without(only);
        }
    }
    open
}

/// [`Map::tile_walled`], which never asks about the outer wall.
#[inline(always)]
pub(super) fn walled<M: Map + ?Sized>(
    map: &M,
    tile: Tile,
    mut cells: Mask,
    direction: Direction,
) -> Mask {
    let mut walled = Mask::NONE;
    // With a bound in sight, the optimiser drops this loop for a map that has no such walls.
    for _ in 0..u32::BITS {
        let Some(only) = cells.pop() else { break };
        let Some(cell) = tile.cell_in(map.size(), only) else { continue };
        let is_inner = |side| cell.step(side).is_some_and(|other| map.size().contains(other));
        let has_wall = match direction {
            Direction::Down | Direction::Up => {
                is_inner(Direction::Down) && map.has_wall_below(cell)
            }
            Direction::Right | Direction::Left => {
                is_inner(Direction::Right) && map.has_wall_right(cell)
            }
        };
        walled.set(only, has_wall);
    }
    walled
}
