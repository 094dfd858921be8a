//! Which planner has a search, and how far its scratch is safe to read. A scratch may be uninitialised, so
//! it is zeroed first, and since that takes as long as the grid is large, it is done a budget at a time.

use core::mem::MaybeUninit;

use super::race::Race;
use super::status::Status;
use crate::block::saturating_usize;

const WORDS_PER_UNIT: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Planner {
    None,
    Straightest,
    Fastest,
}

/// What the storage knows of the plan that has been under way since `gridwave_start`.
pub(super) struct Claim {
    planner: Planner,
    /// Where its scratch is.
    address: usize,
    zeroed: u32,
    pub(super) race: Race,
}

impl Claim {
    /// All zeros.
    pub(super) const NONE: Self =
        Self { planner: Planner::None, address: 0, zeroed: 0, race: Race::IDLE };

    /// Takes the search for `planner` and its `scratch`, and says whether that is all zeroed yet.
    pub(super) fn take(
        &mut self,
        planner: Planner,
        scratch: &[MaybeUninit<u16>],
    ) -> Result<bool, Status> {
        if self.planner == Planner::None {
            self.planner = planner;
            self.address = scratch.as_ptr().addr();
        } else if self.planner != planner || self.address != scratch.as_ptr().addr() {
            return Err(Status::InUse);
        }
        Ok(saturating_usize(self.zeroed) == scratch.len())
    }

    /// Zeroes more of `scratch`, and takes that from the `budget`. It says whether it has come to the end.
    pub(super) fn zero(&mut self, scratch: &mut [MaybeUninit<u16>], budget: &mut u32) -> bool {
        let rest = scratch.get_mut(saturating_usize(self.zeroed)..).unwrap_or_default();
        for chunk in rest.chunks_mut(WORDS_PER_UNIT) {
            let Some(left) = budget.checked_sub(1) else { return false };
            chunk.fill(MaybeUninit::new(0));
            *budget = left;
            self.zeroed = self.zeroed.wrapping_add(chunk.len() as u32);
        }
        true
    }
}
