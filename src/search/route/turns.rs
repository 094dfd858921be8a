//! Counting turns, to find the straightest of the shortest routes.
//!
//! Each cell has a [`Count`]: the fewest turns from it to a goal, and the first moves that achieve them.
//! Arriving with any other heading costs one turn more. A count follows from those of the cell's nearer
//! neighbours, so the cells are counted in the order in which the flood labels them.

use crate::block::saturating_usize;
use crate::geometry::{Cell, Direction, DirectionSet, Size};

/// A cell's scratch: its turns in the high 12 bits, and the moves in the low 4.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) turns: u16,
    moves: DirectionSet,
}

impl Count {
    /// The largest count. It also stands for any more turns, and for a cell with no way on.
    pub(crate) const MOST: u16 = u16::MAX >> 4;

    #[inline]
    pub(crate) fn read(scratch: &[u16], size: Size, cell: Cell) -> Self {
        let word = scratch.get(saturating_usize(size.index_of(cell))).copied().unwrap_or_default();
        Self { turns: word >> 4, moves: DirectionSet(word as u8 & DirectionSet::ALL.0) }
    }

    pub(crate) fn write(self, scratch: &mut [u16], size: Size, cell: Cell) {
        if let Some(word) = scratch.get_mut(saturating_usize(size.index_of(cell))) {
            *word = self.turns << 4 | u16::from(self.moves.0);
        }
    }

    /// The count of a cell that is `distance` from the goals, whose `nearer` moves lead toward them.
    pub(crate) fn of(
        scratch: &[u16],
        size: Size,
        cell: Cell,
        distance: u32,
        nearer: DirectionSet,
    ) -> Self {
        // Goals have no counts, and arriving at one is never a turn.
        if distance == 1 {
            return Self { turns: 0, moves: nearer };
        }
        let mut best = Self { turns: Self::MOST, moves: DirectionSet::default() };
        for way in nearer.iter() {
            let next = Self::read(scratch, size, cell.wrapping_step(way));
            let turns = next.turns.wrapping_add((!next.moves.contains(way)).into()).min(Self::MOST);
            if turns < best.turns {
                best = Self { turns, moves: DirectionSet::only(way) };
            } else if turns == best.turns {
                best.moves.insert(way);
            }
        }
        best
    }
}

/// What steers a walk along the straightest route.
#[derive(Clone, Copy)]
pub(super) struct Steering<'a> {
    pub(super) scratch: &'a [u16],
    pub(super) heading: Direction,
}

impl Steering<'_> {
    /// The moves that keep the turns fewest. If going straight on is among them, it is the only one given.
    #[inline]
    pub(super) fn wanted(self, size: Size, cell: Cell) -> DirectionSet {
        let Count { moves, .. } = Count::read(self.scratch, size, cell);
        if moves.contains(self.heading) { DirectionSet::only(self.heading) } else { moves }
    }
}
