//! The loop that spreads the wave, level after level.

use super::step::{Change, Step};
use super::{Phase, Reached, State, Wavefront};
use crate::block::Shifts;
use crate::geometry::Direction;
use crate::map::terrain::Ground;
use crate::search::label::Labels;

/// A step costs a unit more for each this many cells that it asks a map about.
const ASKED_PER_UNIT: u32 = 2;

impl Wavefront {
    #[inline(never)]
    pub(super) fn spread<G: Ground>(
        &mut self,
        labels: &mut [Labels],
        ground: &G,
        mut reached: Option<&mut Reached>,
    ) {
        let Some(labels) = labels.get_mut(..self.state.layout.count.min(ground.blocks())) else {
            return;
        };
        let shifts = Shifts::loaded();
        'queue: loop {
            // The entries are borrowed again only when the queue has changed. `enqueue` keeps them in one slice.
            let (state, (entries, _)) = (&mut self.state, self.queue.as_mut_slices());
            loop {
                let slot = state.waiting.wrapping_sub(1);
                let Some(entry) = entries.get_mut(slot) else {
                    if let Phase::Scanning { next } = state.phase {
                        if !state.spend() {
                            return;
                        }
                        self.scan(labels, next);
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
                step.take(labels, ground, &state.layout, shifts);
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
                    self.queue.pop_back();
                } else {
                    for side in Direction::ALL.into_iter().filter(|&side| change.has_entered(side)) {
                        self.enqueue(labels, self.state.layout.beside(block, side));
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
            self.phase = Phase::Scanning { next: 0 };
        } else if queued == 0 {
            self.phase = Phase::Done;
            return false;
        }
        (self.waiting, self.level) = (queued, self.level.next());
        self.depth = self.depth.wrapping_add(1);
        true
    }
}
