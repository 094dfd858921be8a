//! The table that `gridwave_fastest` prices runs by.

use crate::costs::wave::LONGEST_RUN;

/// The times of runs of 1, 2, 3… cells.
#[derive(Clone, Copy)]
pub(super) struct Times<'a>(pub(super) &'a [u16]);

impl Times<'_> {
    /// The time of a run. Each cell beyond the table adds its last difference.
    pub(super) fn of(self, cells: u16) -> u32 {
        let known = self.0.get(..cells.into()).unwrap_or(self.0);
        let (last, step) = match *known {
            [] => (0, 0),
            [only] => (only, only),
            [.., before, last] => (last, last.wrapping_sub(before)),
        };
        let beyond = u32::from(cells).wrapping_sub(known.len() as u32);
        beyond.wrapping_mul(step.into()).wrapping_add(last.into())
    }

    /// Whether a longer run never takes less time, and two runs never beat one of their length. What
    /// holds for the runs in the table holds for those beyond it.
    pub(super) fn make_sense(self) -> bool {
        let end = (self.0.len().min(LONGEST_RUN.into()) as u16).wrapping_add(1);
        let is_fair = |a: u16, b| self.of(a.wrapping_add(b)) <= self.of(a).wrapping_add(self.of(b));
        end > 1 && self.0.iter().is_sorted() && (1..end).all(|a| (a..end).all(|b| is_fair(a, b)))
    }
}
