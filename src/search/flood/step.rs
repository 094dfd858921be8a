//! One step of the wave, in one block.

use super::Reached;
use crate::block::{Block, Layout, Mask, Patch, Shifts};
use crate::geometry::{Direction, DirectionSet};
use crate::map::terrain::{Ground, Leg};
use crate::search::label::{Labels, Level};

/// An entry of the queue: a block that the wave is in, and the cells that it reached there last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    index: u32,
    pub(super) cells: Mask,
}

impl Entry {
    /// The entry for a block whose newest cells are all unlisted.
    #[inline]
    pub(super) const fn unlisted(block: Block) -> Self {
        Self { index: block.0 as u32, cells: Mask::NONE }
    }

    #[inline]
    pub(super) const fn block(self) -> Block {
        Block(self.index as usize)
    }
}

/// Which blocks a step has entered, or left. Most steps do neither, so it is one word to test.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Change(u8);

impl Change {
    pub(super) const NONE: Self = Self(0);
    /// The bit after those of a [`DirectionSet`].
    const LEFT: Self = Self(1 << 4);

    /// Whether the wave has left the step's own block.
    #[inline]
    pub(super) const fn has_left(self) -> bool {
        self.0 & Self::LEFT.0 != 0
    }

    /// The sides on which it has entered an idle block.
    #[inline]
    pub(super) const fn entered(self) -> DirectionSet {
        DirectionSet(self.0 & !Self::LEFT.0)
    }
}

fn enter(
    theirs: &mut Labels,
    patch: Patch,
    way: Direction,
    level: &Level,
    entry: &mut Entry,
    change: Change,
    reached: Option<&mut Reached>,
) -> Change {
    if let Some(reached) = reached {
        reached.add(patch);
    }
    if !theirs.enter(patch.cells, level) {
        change
    } else if change == Change::LEFT {
        *entry = Entry::unlisted(patch.block);
        Change::NONE
    } else {
        Change(change.0 | DirectionSet::only(way).0)
    }
}

/// What a step works on.
pub(super) struct Wave<'a, G> {
    pub(super) ground: &'a G,
    pub(super) layout: &'a Layout,
    pub(super) shifts: Shifts,
    /// The level that is being labelled.
    pub(super) level: &'a Level,
    pub(super) reached: Option<&'a mut Reached>,
    /// How many cells the user's map has been asked about.
    pub(super) asked: u32,
}

impl<G: Ground> Wave<'_, G> {
    /// Labels every unseen cell that is one move from the newest cells of `block`. Those that are in the
    /// same block take their place in `listed`.
    #[inline(always)]
    pub(super) fn step(&mut self, labels: &mut [Labels], entry: &mut Entry) -> Change {
        let (block, listed) = (entry.block(), &mut entry.cells);
        let Self { ground, layout, shifts, level, .. } = *self;
        let mut change = Change::NONE;
        let Some(own) = labels.get_mut(block.0) else { return change };
        let newest = own.take(*listed, &level.previous());

        let arrivals = ground.neighbours(
            layout,
            shifts,
            Patch { block, cells: newest },
            own.unseen(Mask::ALL),
        );
        *listed = self.admit(block, arrivals);
        if !listed.is_empty() {
            own.put(*listed, level);
            self.show(block, *listed);
        } else if !own.has_unlisted(level) {
            own.leave();
            change = Change::LEFT;
        }

        Direction::each(
            #[inline(always)]
            |way| {
                let leg = Leg::across(shifts, layout, block, way);
                if leg.shift.moves_any(newest)
                    && let Some(theirs) = labels.get_mut(leg.to.0)
                    && let arrivals = ground.arrivals(layout, leg, newest, theirs.unseen(Mask(!0)))
                    && !arrivals.is_empty()
                    && let cells = self.admit(leg.to, arrivals)
                    && !cells.is_empty()
                {
                    change = enter(
                        theirs,
                        Patch { block: leg.to, cells },
                        way,
                        level,
                        entry,
                        change,
                        self.reached.as_deref_mut(),
                    );
                }
            },
        );
        change
    }

    /// Of some unseen cells that the wave has arrived at, gives those that it enters.
    #[inline]
    fn admit(&mut self, block: Block, arrivals: Mask) -> Mask {
        if G::IS_ASKED {
            self.asked = self.asked.wrapping_add(arrivals.0.count_ones());
        }
        self.ground.open(self.layout, block, arrivals)
    }

    #[inline]
    fn show(&mut self, block: Block, cells: Mask) {
        if let Some(reached) = &mut self.reached {
            reached.add(Patch { block, cells });
        }
    }
}
