//! One step of the wave, in one tile.

use super::label::{Labels, Level};
use crate::geometry::{Direction, DirectionSet};
use crate::map::{self, Form, Map};
use crate::tile::{Mask, Patch, Shifts, Tile, Tiling};

/// An entry of the queue: a tile that the wave is in, and the cells that it reached there last.
#[derive(Clone, Copy, Debug)]
pub struct Front {
    pub(super) index: u32,
    pub(super) cells: Mask,
}

impl Front {
    /// The entry for a tile whose cells are all unlisted.
    #[inline(always)]
    pub(super) const fn unlisted(index: usize) -> Self {
        Self { index: index as u32, cells: Mask::NONE }
    }
}

/// Which tiles a step has woken, or left idle. Most steps do neither, so it is one byte to test.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Change(u8);

impl Change {
    /// The bit after those of a [`DirectionSet`].
    const LEFT_IDLE: u8 = 1 << 4;

    /// Whether the wave has left the step's own tile.
    #[inline(always)]
    pub(super) const fn has_left(self) -> bool {
        self.0 & Self::LEFT_IDLE != 0
    }

    /// The sides on which it has entered an idle tile.
    #[inline(always)]
    pub(super) const fn entered(self) -> DirectionSet {
        DirectionSet(self.0 & !Self::LEFT_IDLE)
    }
}

/// Labels every unseen cell that is one move from the cells of `front`, which is in `tile`. Those in
/// the same tile become the front. `reached` is shown them all, and `asked` counts the questions
/// put to a map that is not packed.
#[inline(always)]
pub(super) fn step<M: Map + ?Sized>(
    (map, tiling, labels): (&M, Tiling, &mut [Labels]),
    (tile, front): (Tile, &mut Mask),
    (level, shifts): (&Level, Shifts),
    asked: &mut usize,
    reached: &mut impl FnMut(Patch),
) -> Change {
    let mut change = Change::default();
    let Some(own) = labels.get_mut(tile.index) else { return change };
    let cells = own.take(*front, &level.previous());

    // Within the tile. A grid's own words mask the spare bits.
    let is_grid = matches!(map.tile_form(), Form::Grid(_));
    let unseen = own.unseen(if is_grid { Mask::ANY } else { Mask::ALL });
    *front =
        map::open(map, tile, map::spread_within(map, Patch { tile, cells }, shifts, unseen), asked);
    if !front.is_empty() {
        own.put(*front, level);
        reached(Patch { tile, cells: *front });
    } else if !own.has_unlisted(level) {
        own.leave();
        change.0 = Change::LEFT_IDLE;
    }

    // Across each border.
    Direction::each(
        #[inline(always)]
        |direction| {
            let shift = shifts.across(direction);
            if !shift.moves_any(cells) {
                return;
            }
            let to = tiling.beside(tile, direction);
            let Some(theirs) = labels.get_mut(to.index) else { return };
            let arrivals = map::arrivals(map, tile, shift, to, cells, theirs.unseen(Mask::ANY));
            if theirs.unseen(arrivals).is_empty() {
                return;
            }
            let cells = map::open(map, to, theirs.unseen(arrivals), asked);
            if cells.is_empty() {
                return;
            }
            if theirs.enter(cells, level) {
                change.0 |= DirectionSet::only(direction).0;
            }
            reached(Patch { tile: to, cells });
        },
    );
    change
}
