//! Finding again the blocks that a full queue turned away.
//!
//! Such a block has a note that it has unlisted cells, and the next level scans for those notes. To look
//! at every block would make a long, thin grid cost the square of its length, so the scan follows
//! *signposts*. A block's signpost says that a note may be in its span: itself and the blocks after it,
//! as many in all as the largest power of two that divides its index. Block 0 spans them all.
//!
//! ```text
//! block   0  1  2  3  4  5  6  7  8
//!         *--------------------------    When block 7 is turned away, it gets a signpost, and so
//!            -  ----  *---------  ---    do 6, 4 and 0, whose spans hold it. The scan removes each
//!                  -     -  *---         signpost that it meets, and skips the span of a block
//!                              *         that has none. Here it never looks at block 3.
//! ```

use core::mem;

use super::{Entry, Phase, Wavefront};
use crate::block::Block;
use crate::search::label::Labels;

/// The blocks that a unit of work looks at.
const LOOKS_PER_UNIT: u32 = 12;
/// Giving a block an entry counts as this many looks.
const LOOKS_PER_FIND: u32 = 4;

/// Leads the next scan to `block`. It stops at a signpost, since the way there is marked already.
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
    /// Gives an entry to `block`, which has a note of unlisted cells. If there is no room, the note will do.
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
        self.state.spend();
    }

    /// One unit of the scan, from the block at `index`. It begins once every entry has stepped into this
    /// level. The blocks that have not go to the front of the queue, to wait for their step.
    #[cold]
    pub(super) fn scan(&mut self, labels: &mut [Labels], mut index: usize) {
        let mut looks = 0;
        while let Some(own) = labels.get_mut(index) {
            if looks >= LOOKS_PER_UNIT {
                if !self.state.spend() {
                    break;
                }
                looks = looks.wrapping_sub(LOOKS_PER_UNIT);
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
                // It takes the place of an entry that has had its step, which goes to the back.
                let mut last = block;
                if let Some(stepped) = self.queue.as_mut_slices().0.get_mut(self.state.waiting) {
                    last = mem::replace(stepped, Entry::unlisted(block)).block();
                    if let Some(labels) = labels.get_mut(last.0) {
                        labels.note_unlisted(&self.state.level);
                    }
                }
                self.enqueue(labels, last);
                self.state.waiting = self.state.waiting.wrapping_add(1);
                looks = looks.wrapping_add(LOOKS_PER_FIND);
                if self.state.waiting == self.queue.storage_len() {
                    break;
                }
            } else if own.has_unlisted(&self.state.level) {
                // It may have been turned away in this level, so the next scan must come here too.
                signpost(labels, block);
            }
        }
        self.state.phase =
            if index < labels.len() { Phase::Scanning { next: index } } else { Phase::Spreading };
    }
}
