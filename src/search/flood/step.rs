//! One step of the wave, in one block.

use super::Reached;
use super::label::{Labels, Level};
use crate::block::{Block, Layout, Mask, Patch, Shift};
use crate::geometry::{Direction, DirectionSet};
use crate::map::terrain::Terrain;

/// An entry of the queue: a block that the wave is in, and the cells that it reached there last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// Not a [`Block`], so that an entry is eight bytes on every target.
    index: u32,
    pub(super) cells: Mask,
}

impl Entry {
    /// The entry for a block whose newest cells are all unlisted.
    pub(super) const fn unlisted(block: Block) -> Self {
        Self { index: block.0 as u32, cells: Mask::NONE }
    }

    pub(super) const fn block(self) -> Block {
        Block(self.index as usize)
    }
}

/// What the queue must do after a step. Most steps need nothing, so it is one byte to test: either
/// [`VACANT`](Self::VACANT), or a [`DirectionSet`] of the neighbouring blocks that need an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Change(u8);

impl Change {
    pub(super) const NONE: Self = Self(0);
    /// The wave has left the entry's block, so the entry is free.
    pub(super) const VACANT: Self = Self(1 << 4);

    pub(super) const fn is_vacant(self) -> bool {
        self.0 & Self::VACANT.0 != 0
    }

    /// Whether to add an entry for the block on one `side`.
    pub(super) const fn has_entered(self, side: Direction) -> bool {
        DirectionSet(self.0).contains(side)
    }
}

/// One step: what it writes, and what it leaves for the queue to do.
pub(super) struct Step<'a> {
    /// The level that is being labelled.
    level: &'a Level,
    entry: &'a mut Entry,
    reached: Option<&'a mut Reached>,
    pub(super) change: Change,
    /// How many cells the user's map has been asked about.
    pub(super) asked: u32,
}

impl<'a> Step<'a> {
    pub(super) fn new(
        level: &'a Level,
        entry: &'a mut Entry,
        list: Option<&'a mut Reached>,
    ) -> Self {
        Self { level, entry, reached: list, change: Change::NONE, asked: 0 }
    }

    /// Labels every unseen cell that is one move from the newest cells of the entry's block.
    pub(super) fn label_neighbours(
        &mut self,
        labels: &mut [Labels],
        terrain: &impl Terrain,
        layout: &Layout,
    ) {
        let (block, level) = (self.entry.block(), self.level);
        let Some(own) = labels.get_mut(block.0) else { return };
        let newest = Patch { block, cells: own.newest(self.entry.cells, &level.previous()) };

        // Within the block. These cells are its newest from now on.
        let arrivals = terrain.neighbours(layout, newest, own.unseen(Mask::ALL));
        let cells = self.admit(terrain, layout, block, arrivals);
        self.entry.cells = cells;
        if !cells.is_empty() {
            own.put(cells, level);
            self.report(Patch { block, cells });
        } else if !own.has_unlisted(level) {
            own.leave();
            self.change = Change::VACANT;
        }

        // Across each border. Unless this is inlined, `outward` takes half as long again in a build for size.
        Direction::each(
            #[inline(always)]
            |side| {
                let (shift, to) = (Shift::across(side), layout.beside(block, side));
                if shift.moves_any(newest.cells)
                    && let Some(theirs) = labels.get_mut(to.0)
                    && let unseen = theirs.unseen(terrain.arrivals(layout, newest, shift, to))
                    && !unseen.is_empty()
                    && let cells = self.admit(terrain, layout, to, unseen)
                    && !cells.is_empty()
                {
                    self.enter(theirs, Patch { block: to, cells }, side);
                }
            },
        );
    }

    /// Those of some unseen `cells` that are open.
    #[inline]
    fn admit(
        &mut self,
        terrain: &impl Terrain,
        layout: &Layout,
        block: Block,
        cells: Mask,
    ) -> Mask {
        let answer = terrain.open(layout, block, cells);
        self.asked = self.asked.wrapping_add(answer.asked);
        answer.cells
    }

    /// Labels `patch`, in the neighbour on one `side`. If the wave is new to that block, the block needs an
    /// entry. It reuses this step's entry if the wave has just left this step's block.
    fn enter(&mut self, theirs: &mut Labels, patch: Patch, side: Direction) {
        self.report(patch);
        if !theirs.enter(patch.cells, self.level) {
            return;
        }
        if self.change.is_vacant() {
            (*self.entry, self.change) = (Entry::unlisted(patch.block), Change::NONE);
        } else {
            self.change.0 |= DirectionSet::only(side).0;
        }
    }

    fn report(&mut self, patch: Patch) {
        if let Some(reached) = &mut self.reached {
            reached.add(patch);
        }
    }
}
