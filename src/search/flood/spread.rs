//! The loop that spreads the wave, level after level.
//!
//! Here the wave crosses from block A into block B, in a grid of two rows. A digit is a distance, of which
//! the labels keep the remainder by 3. A star marks each cell of the newest level.
//!
//! ```text
//!                    A             B       the queue
//!
//! level 5     0 1 2 3 4 5*  |  . . .       A lists its two starred cells.
//!             1 2 3 4 5*.   |  . . .
//!
//! A steps. One new cell is its own, so its entry lists that. The other is across the border, in a block
//! that the wave was not in. B gets an entry, which lists nothing, and a note that it has unlisted cells.
//!
//! level 6     0 1 2 3 4 5   |  6*. .       B lists nothing, and has a note.
//!             1 2 3 4 5 6*  |  . . .       A lists its starred cell.
//!
//! B steps. Because of the note it finds its 6 by the label, and then lists both 7s. A steps, and labels
//! nothing, since the cell to the right of its 6 is taken. So the wave has left A, and its entry goes.
//!
//! level 7     0 1 2 3 4 5   |  6 7*.       B lists its two starred cells.
//!             1 2 3 4 5 6   |  7*. .
//! ```

use super::label::Labels;
use super::step::{Change, Step};
use super::{Phase, Reached, State, Wavefront};
use crate::geometry::Direction;
use crate::map::terrain::Terrain;

/// A step costs one more unit for every this many cells that it asks a user's map about. All of its
/// questions about walls together count as one cell.
const ASKED_PER_UNIT: u32 = 2;

impl Wavefront {
    /// Steps each waiting entry, last first. When none is left, it scans for the blocks that have no entry,
    /// if there are any, and then begins the next level.
    ///
    /// Inlined into its caller, the loop runs short of registers and takes a tenth longer.
    #[inline(never)]
    pub(super) fn spread<T: Terrain>(
        &mut self,
        labels: &mut [Labels],
        terrain: &T,
        mut reached: Option<&mut Reached>,
    ) {
        // Keep only this grid's blocks, so that a move off the bottom finds none of an older search's.
        let Some(labels) = labels.get_mut(..self.state.layout.count.min(terrain.blocks())) else {
            return;
        };
        'queue: loop {
            // `enqueue` keeps the entries in one slice. Borrowing it anew for every step would take an eighth
            // longer, so the inner loop runs until the queue has to change.
            let (state, (entries, _)) = (&mut self.state, self.queue.as_mut_slices());
            loop {
                let slot = state.waiting.wrapping_sub(1);
                let Some(entry) = entries.get_mut(slot) else {
                    // No entry is waiting.
                    if let Phase::Scanning(next) = state.phase {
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
                step.label_neighbours(labels, terrain, &state.layout);
                let Step { change, asked, .. } = step;
                let asked = asked.wrapping_add((T::IS_ASKED && terrain.may_have_walls()).into());
                state.budget = state.budget.saturating_sub(asked / ASKED_PER_UNIT);

                if change == Change::NONE {
                    continue;
                } else if change == Change::VACANT {
                    // The last entry is not waiting, so it can fill the gap.
                    if let Some([entry, .., last]) = entries.get_mut(state.waiting..) {
                        *entry = *last;
                    }
                    self.queue.pop_back();
                } else {
                    for side in Direction::ALL.into_iter().filter(|&side| change.has_entered(side))
                    {
                        self.enqueue(labels, self.state.layout.beside(block, side));
                    }
                }
                continue 'queue;
            }
        }
    }
}

impl State {
    /// Begins the next level, in which all the `queued` entries will step. A signpost on block 0 means
    /// that it needs a scan too. It gives false instead if the target is labelled or the flood is done.
    #[inline]
    fn next_level(&mut self, labels: &[Labels], queued: usize) -> bool {
        if labels.get(self.target.block.0).is_some_and(|own| own.has_label(self.target.cells)) {
            return false;
        } else if labels.first().is_some_and(|first| first.has_signpost()) {
            self.phase = Phase::Scanning(0);
        } else if queued == 0 {
            self.phase = Phase::Done;
            return false;
        }
        (self.waiting, self.level) = (queued, self.level.next());
        self.depth = self.depth.wrapping_add(1);
        true
    }
}
