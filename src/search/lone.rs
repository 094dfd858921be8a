//! A shortcut for a wave that is all in one tile, as it is in a corridor.

use super::label::Labels;
use super::state::State;
use crate::geometry::Direction;
use crate::map::{self, Map};
use crate::tile::{Mask, Patch, Shifts, Tile, Tiling};

impl State {
    /// Labels level after level of `tile`, with its words in registers, for as long as that is all
    /// that a step would do. It stops short of one that would leave the tile, end, or reach the target.
    /// `listed` is the entry's cells, and the entry is waiting both before and after.
    #[inline(always)]
    pub(super) fn follow<M: Map + ?Sized>(
        &mut self,
        (map, tiling, labels): (&M, Tiling, &mut [Labels]),
        (tile, listed): (Tile, &mut Mask),
        reached: &mut impl FnMut(Patch),
    ) {
        // The cells from which a step crosses the border.
        let mut exits = Mask::NONE;
        Direction::each(
            #[inline(always)]
            |direction| {
                let (shift, to) =
                    (Shifts::CONSTANT.across(direction), tiling.beside(tile, direction));
                let Some(theirs) = labels.get(to.index) else { return };
                let arrivals = map::arrivals(map, tile, shift, to, Mask::ALL, Mask::ALL);
                exits = exits | shift.undo(map.tile_open(to, theirs.unseen(arrivals)));
            },
        );

        let Some(stored) = labels.get_mut(tile.index) else { return };
        let (mut own, mut level, mut budget) = (*stored, self.level, self.budget);
        let mut cells = own.take(*listed, &level.previous());
        let (mut unseen, target) =
            (map.tile_open(tile, own.unseen(Mask::ALL)), self.target.within(tile));
        while budget > 0 && (cells & exits).is_empty() {
            let next = map::spread_within(map, Patch { tile, cells }, Shifts::CONSTANT, unseen);
            if next.is_empty() || !(next & target).is_empty() {
                break;
            }
            own.put(next, &level);
            reached(Patch { tile, cells: next });
            (cells, unseen) = (next, unseen.without(next));
            (level, budget) = (level.next(), budget.wrapping_sub(1));
        }
        self.depth = self.depth.wrapping_add(self.budget.wrapping_sub(budget) as u32);
        (*stored, *listed, self.level, self.budget) = (own, cells, level, budget);
    }
}
