//! Finding again the tiles that a full queue turned away.

use core::mem;

use super::flood::Flood;
use super::label::Labels;
use super::state::Phase;
use super::wave::Front;

const SCANNED_PER_UNIT: usize = 12;

impl Flood {
    /// Looks at a few tiles from `first` on, once every entry has had its turn in this level. Those
    /// that have not go to the front of the queue, to wait for theirs.
    #[cold]
    pub(super) fn scan(&mut self, labels: &mut [Labels], first: usize) {
        let Self { state, queue } = self;
        let mut unscanned = first..labels.len().min(first.wrapping_add(SCANNED_PER_UNIT));
        let mut find = |labels: &[Labels]| {
            let (level, rest) = (state.level.previous(), labels.get(unscanned.clone())?);
            let skipped = rest.iter().position(|tile| tile.has_unlisted(&level));
            unscanned.nth(skipped.unwrap_or(rest.len()))
        };

        if queue.is_full() {
            // Each takes the place of an entry, which the next level's scan will find.
            for front in queue.as_mut_slices().0 {
                let Some(found) = find(labels) else { break };
                let ousted = mem::replace(front, Front::unlisted(found));
                if let Some(tile) = labels.get_mut(ousted.index as usize) {
                    tile.note_unlisted(&state.level);
                }
                (state.waiting, state.has_spilled) = (state.waiting.wrapping_add(1), true);
            }
        } else if let Some(found) = find(labels) {
            let _ = queue.push_back(Front::unlisted(found));
            if let [first, .., last] = queue.as_mut_slices().0 {
                mem::swap(first, last);
            }
            state.waiting = 1;
        }

        // Many finds cost as much as a step more.
        state.budget = state.budget.saturating_sub(state.waiting / 8);
        state.phase = match unscanned.start {
            tiles_scanned if tiles_scanned < labels.len() => Phase::Scanning { tiles_scanned },
            _ => Phase::Spreading,
        };
    }
}
