//! The loop that spreads the wave, level after level.

use super::step::{Change, Wave};
use super::{Phase, Reached, State, Wavefront};
use crate::block::{Block, Layout, Patch, Shifts};
use crate::geometry::Size;
use crate::map::terrain::Ground;
use crate::search::label::Labels;

/// A step costs a unit more for each this many cells that it asks a map about.
const ASKED_PER_UNIT: u32 = 2;

/// The parts of a flood that are compiled for each kind of terrain. The rest is compiled once.
pub(crate) trait Floodable {
    fn size(&self) -> Size;

    fn is_open(&self, layout: &Layout, cell: Patch) -> bool;

    fn spread(&self, front: &mut Wavefront, labels: &mut [Labels], reached: Option<&mut Reached>);
}

impl<G: Ground> Floodable for G {
    fn size(&self) -> Size {
        Ground::size(self)
    }

    fn is_open(&self, layout: &Layout, cell: Patch) -> bool {
        !self.open(layout, cell.block, cell.cells).is_empty()
    }

    fn spread(
        &self,
        front: &mut Wavefront,
        labels: &mut [Labels],
        mut reached: Option<&mut Reached>,
    ) {
        let Some(labels) = labels.get_mut(..front.state.layout.count.min(self.blocks())) else {
            return;
        };
        let shifts = Shifts::loaded();
        'queue: loop {
            // The entries are borrowed again only when the queue has changed.
            let (state, (head, tail)) = (&mut front.state, front.queue.as_mut_slices());
            let queued = head.len().wrapping_add(tail.len());
            loop {
                let slot = state.waiting.wrapping_sub(1);
                let Some(entry) = head
                    .get_mut(slot)
                    .or_else(|| tail.get_mut(slot.wrapping_sub(queued.wrapping_sub(tail.len()))))
                else {
                    if let Some(from) = state.scan {
                        if !state.spend() {
                            return;
                        }
                        front.scan(labels, from);
                        continue 'queue;
                    } else if !state.next_level(labels, queued) {
                        return;
                    }
                    continue;
                };
                if !state.spend() {
                    return;
                }
                state.waiting = slot;

                let (block, layout, level, reached) =
                    (entry.block(), &state.layout, &state.level, reached.as_deref_mut());
                let mut wave = Wave { ground: self, layout, shifts, level, reached, asked: 0 };
                let change = wave.step(labels, entry);
                if G::IS_ASKED {
                    state.budget = state.budget.saturating_sub(wave.asked / ASKED_PER_UNIT);
                }
                if change == Change::NONE {
                    continue;
                }

                let mut entered = change.entered();
                if change.has_left() {
                    front.queue.swap_remove_back(front.state.waiting);
                }
                while let Some(side) = entered.pop() {
                    front.enqueue(labels, front.state.layout.beside(block, side));
                }
                continue 'queue;
            }
        }
    }
}

impl State {
    /// Moves on from a level that is all labelled, for which the queue has `queued` entries. It is false
    /// if that level has the target, or has no cells.
    #[inline]
    fn next_level(&mut self, labels: &[Labels], queued: usize) -> bool {
        if labels.get(self.target.block.0).is_some_and(|own| own.has_label(self.target.cells)) {
            return false;
        } else if labels.first().is_some_and(|root| root.has_signpost()) {
            self.scan = Some(Block(0));
        } else if queued == 0 {
            self.phase = Phase::Done;
            return false;
        }
        (self.waiting, self.level) = (queued, self.level.next());
        self.depth = self.depth.wrapping_add(1);
        true
    }
}
