//! The loop that spreads the wave, level after level.

use super::step::{Change, Step};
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
            // The entries are borrowed again only when the queue has changed. `enqueue` keeps them in one slice.
            let (state, (entries, _)) = (&mut front.state, front.queue.as_mut_slices());
            loop {
                let slot = state.waiting.wrapping_sub(1);
                let Some(entry) = entries.get_mut(slot) else {
                    if let Some(from) = state.scan {
                        if !state.spend() {
                            return;
                        }
                        front.scan(labels, from);
                        continue 'queue;
                    } else if !state.next_level(labels, entries.len()) {
                        return;
                    }
                    continue;
                };
                if !state.spend() {
                    return;
                }
                state.waiting = slot;

                let block = entry.block();
                let mut step = Step::new(&state.level, entry, reached.as_deref_mut());
                step.take(labels, self, &state.layout, shifts);
                let Step { change, asked, .. } = step;
                if G::IS_ASKED {
                    state.budget = state.budget.saturating_sub(asked / ASKED_PER_UNIT);
                }
                if change == Change::NONE {
                    continue;
                } else if change == Change::VACANT {
                    // The last entry is not waiting, so it can fill the gap.
                    if let Some([entry, .., last]) = entries.get_mut(state.waiting..) {
                        *entry = *last;
                    }
                    front.queue.pop_back();
                } else {
                    for side in change.entered() {
                        front.enqueue(labels, front.state.layout.beside(block, side));
                    }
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
