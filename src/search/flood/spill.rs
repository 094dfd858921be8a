//! Finding again the blocks that a full queue turned away.
//!
//! Such a block has a note that it has unlisted cells, and the next level scans for those notes. To look
//! at every block would make a long, thin grid cost the square of its length, so the scan follows
//! *signposts*. A block's signpost says that a note may be in its *span*. Block `i` spans `i..i + n`,
//! where `n` is the largest power of two that divides `i`. Block 0 spans them all.
//!
//! ```text
//! block   0   1   2   3   4   5   6   7
//!         *------------------------------     When block 7 is turned away, it gets a signpost, *.
//!             --  ------  *--------------     So do 6, 4 and 0, whose spans hold it. The scan removes
//!                     --      --  *------     each signpost that it meets, and skips the span of a
//!                                     *--     block that has none. Here it never looks at block 3.
//! ```

// `#[cold]` and `#[inline(never)]` keep this code out of spread.rs's loop, which is short of registers.

use core::mem;

use super::label::Labels;
use super::{Entry, Phase, Wavefront};
use crate::block::Block;

/// A *look* is the scan's check of one block. A unit of work pays for this many.
const LOOKS_PER_UNIT: u32 = 12;
/// Giving a block an entry, or setting its signposts again, takes as long as this many looks.
const LOOKS_PER_FIND: u32 = 8;

/// Puts a signpost on each block whose span holds `block`. It stops at one that has a signpost, since
/// the wider spans then have theirs.
#[inline(never)]
fn signpost(labels: &mut [Labels], Block(mut index): Block) {
    while let Some(labels) = labels.get_mut(index)
        && !labels.has_signpost()
    {
        labels.set_signpost(true);
        index &= index.wrapping_sub(1);
    }
}

impl Wavefront {
    /// Gives an entry to `block`, which has a note. If there is no room, it sets signposts to the block.
    ///
    /// A `Deque` is a ring, and may wrap round before it is full. That counts as no room too, so that the
    /// entries are always one slice.
    #[inline(never)]
    pub(super) fn enqueue(&mut self, labels: &mut [Labels], block: Block) {
        if self.queue.push_back(Entry::unlisted(block)).is_ok() {
            if self.queue.as_slices().1.is_empty() {
                return;
            }
            self.queue.pop_back();
        }
        signpost(labels, block);
    }

    /// Looks, from the block at `index` on, for blocks that have yet to make their step in this level, and
    /// gives each a waiting entry. It is called when no entry is waiting, with one unit already spent. It
    /// stops early if the budget runs out, or if the whole queue is waiting.
    #[cold]
    pub(super) fn scan(&mut self, labels: &mut [Labels], mut index: usize) {
        let mut looks = 0_u32;
        while let Some(own) = labels.get_mut(index) {
            if let Some(unpaid) = looks.checked_sub(LOOKS_PER_UNIT) {
                if !self.state.spend() {
                    break;
                }
                looks = unpaid;
            }
            looks = looks.wrapping_add(1);
            if !own.has_signpost() {
                index = index.wrapping_add(index & index.wrapping_neg());
                continue;
            }
            own.set_signpost(false);
            let block = Block(index);
            index = index.wrapping_add(1);

            if own.has_unlisted(&self.state.level.previous()) {
                looks = looks.wrapping_add(LOOKS_PER_FIND);
                self.enqueue_waiting(labels, block);
                if self.state.waiting == self.queue.storage_len() {
                    break;
                }
            } else if own.has_unlisted(&self.state.level) {
                // It may have been turned away in this level, so the next scan must come here too.
                looks = looks.wrapping_add(LOOKS_PER_FIND);
                signpost(labels, block);
            }
        }
        self.state.phase =
            if index < labels.len() { Phase::Scanning(index) } else { Phase::Spreading };
    }

    /// Gives `block` a waiting entry. Those must stay at the front, so it replaces the first entry that
    /// has made its step, if there is one. That entry's block gets a note, and is enqueued again.
    fn enqueue_waiting(&mut self, labels: &mut [Labels], block: Block) {
        let mut moved = block;
        if let Some(stepped) = self.queue.as_mut_slices().0.get_mut(self.state.waiting) {
            moved = mem::replace(stepped, Entry::unlisted(block)).block();
            if let Some(labels) = labels.get_mut(moved.0) {
                labels.note_unlisted(&self.state.level);
            }
        }
        self.enqueue(labels, moved);
        self.state.waiting = self.state.waiting.wrapping_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Flood, Queue, Wavefront};
    use super::*;
    use crate::block::{Mask, Patch};
    use crate::geometry::{Cell, Size};
    use crate::map::terrain::Room;
    use crate::search::flood::label::Label;

    /// heapless does not say where in its ring an emptied `Deque` begins, so this tries each place.
    #[test]
    fn a_queue_that_would_wrap_loses_no_block() {
        let (size, goal) = (Size::new(20, 23), Cell::new(9, 11));
        for offset in 0..8 {
            let (mut front, mut labels) = (Wavefront::<Queue<8>>::new(), [Labels::ZERO; 16]);
            let mut flood = Flood::new(&mut front, &mut labels);
            flood.start(size, 0);
            for _ in 0..offset {
                assert!(flood.front.queue.push_back(Entry::unlisted(Block(0))).is_ok());
                flood.front.queue.pop_front();
            }
            assert_eq!(flood.finish(&Room, &[goal], Patch::NONE), Ok(()));

            for cell in size.cells() {
                let Patch { block, cells } = Patch::of(size, cell);
                let label = (0..cell.manhattan(goal)).fold(Label::GOAL, |label, _| label.farther());
                let found = labels.get(block.0).map_or(Mask::NONE, |own| own.with(label) & cells);
                assert_eq!(found, cells, "{cell} with an offset of {offset}");
            }
        }
    }
}
