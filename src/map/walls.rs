//! Walls between cells, as two planes of blocks: those seen to be open, and those seen to be closed.

use crate::block::{self, Block, Corner, Mask, Patch, get_mut};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Size};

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

/// Some of the walls that one block's cells own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sides {
    below: Mask,
    right: Mask,
}

impl Sides {
    pub(crate) const NONE: Self = Self { below: Mask::NONE, right: Mask::NONE };

    /// The walls of `block` in `plane` that lie across `direction`.
    pub(super) fn of(plane: &[Self], block: Block, direction: Direction) -> Mask {
        plane.get(block.0).map_or(Mask::NONE, |&(mut sides)| *sides.across(direction))
    }

    const fn across(&mut self, direction: Direction) -> &mut Mask {
        if direction.is_vertical() { &mut self.below } else { &mut self.right }
    }
}

/// The cell that an inner wall belongs to: the one above it or to its left. The outer wall, and
/// everything beyond it, has none.
const fn owner(size: Size, cell: Cell, side: Direction) -> Option<Patch> {
    let neighbour = cell.wrapping_step(side);
    if !size.contains(cell) || !size.contains(neighbour) {
        return None;
    }
    Some(Patch::of(size, if side.is_forward() { cell } else { neighbour }))
}

/// Whether `plane` has the wall on one `side` of `cell`, if that is an inner wall.
pub(crate) fn has(size: Size, plane: &[Sides], cell: Cell, side: Direction) -> Option<bool> {
    let Patch { block, cells } = owner(size, cell, side)?;
    Some(!(Sides::of(plane, block, side) & cells).is_empty())
}

/// Adds the outer wall to a plane of closed walls, with every wall in the padding beyond it. It says whether
/// the plane has an inner wall too.
pub(super) const fn fence(size: Size, closed: &mut [Sides]) -> bool {
    let (mut block, mut corner, mut inner) = (Block(0), Corner::FIRST, 0);
    let but_last_row = Size::new(size.rows.saturating_sub(1), size.cols);
    let but_last_col = Size::new(size.rows, size.cols.saturating_sub(1));
    while block.0 < block::count(size)
        && let Some(sides) = get_mut(closed, block.0)
    {
        let below = corner.inside(but_last_row, Mask::ALL);
        let right = corner.inside(but_last_col, Mask::ALL);
        inner |= sides.below.0 & below.0 | sides.right.0 & right.0;
        sides.below.set(Mask::ALL.without(below), true);
        sides.right.set(Mask::ALL.without(right), true);
        (block.0, corner) = (block.0.wrapping_add(1), corner.next(size));
    }
    inner != 0
}

/// Both planes, borrowed from an [`EdgeMap`](struct@super::EdgeMap) or from a C program's storage.
pub(crate) struct Planes<Plane> {
    pub(crate) size: Size,
    pub(crate) open: Plane,
    pub(crate) closed: Plane,
}

impl<Plane: AsRef<[Sides]>> Planes<Plane> {
    pub(crate) fn wall(&self, cell: Cell, side: Direction) -> Wall {
        let Some(Patch { block, cells }) = owner(self.size, cell, side) else {
            return Wall::Closed;
        };
        let is_in = |plane: &Plane| !(Sides::of(plane.as_ref(), block, side) & cells).is_empty();
        if is_in(&self.open) {
            Wall::Open
        } else if is_in(&self.closed) {
            Wall::Closed
        } else {
            Wall::Unknown
        }
    }
}

/// Whether an edit has opened a way, for each way of taking the unknown walls.
#[derive(Clone, Copy)]
pub(crate) struct Opened {
    pub(crate) assuming_open: bool,
    pub(crate) assuming_closed: bool,
}

impl Planes<&mut [Sides]> {
    pub(crate) const fn set_wall(
        &mut self,
        cell: Cell,
        side: Direction,
        wall: Wall,
    ) -> Result<Opened> {
        const_try!(Error::unless_inside(cell, self.size));
        let mut opened = Opened { assuming_open: false, assuming_closed: false };
        let Some(Patch { block, cells }) = owner(self.size, cell, side) else {
            return if let Wall::Closed = wall { Ok(opened) } else { Err(Error::OuterWall(cell)) };
        };
        if let Some(open) = get_mut(self.open, block.0)
            && let Some(closed) = get_mut(self.closed, block.0)
        {
            let (open, closed) = (open.across(side), closed.across(side));
            let (was_open, was_closed) = (*open, *closed);
            open.set(cells, matches!(wall, Wall::Open));
            closed.set(cells, matches!(wall, Wall::Closed));
            opened.assuming_open = closed.0 < was_closed.0;
            opened.assuming_closed = open.0 > was_open.0;
        }
        Ok(opened)
    }
}
