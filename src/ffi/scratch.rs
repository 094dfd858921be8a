//! Which planner has a search, and whether its scratch is safe to read.
//!
//! A scratch may be uninitialised, so it is zeroed first, and since that takes as long as the grid is large,
//! it is done a budget at a time. Between calls, both of its ends hold a stamp, which shows whether anything
//! else has used it. The words that belong there wait in the storage.

use core::mem::MaybeUninit;
use core::{ptr, slice};

use super::Answer;
use super::race::Race;
use super::status::Status;
use crate::block::saturating_usize;
use crate::question::Fingerprint;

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
    /// That of a list with this claim's address in it once for each call, so of its owner and its progress.
    stamp: Fingerprint,
    /// The words that the stamps stand in for.
    ends: [u16; 4],
    pub(super) race: Race,
}

/// A planner's turn with a scratch that is all initialised.
pub(super) struct Turn<'a> {
    pub(super) scratch: &'a mut [u16],
    /// Whether it is the first since `gridwave_start`.
    pub(super) is_first: bool,
    /// What zeroing has left of the call's budget.
    pub(super) budget: u32,
    pub(super) race: &'a mut Race,
}

impl Claim {
    /// All zeros.
    pub(super) const NONE: Self = Self {
        planner: Planner::None,
        address: 0,
        zeroed: 0,
        stamp: Fingerprint::NONE,
        ends: [0; 4],
        race: Race::IDLE,
    };

    /// Takes the search for `planner` and its `scratch`, and gives it a turn once that is all zeroed.
    #[inline(always)]
    pub(super) fn lend(
        &mut self,
        planner: Planner,
        scratch: &mut [MaybeUninit<u16>],
        mut budget: u32,
        plan: impl FnOnce(Turn<'_>) -> Answer,
    ) -> Answer {
        self.take(planner, scratch)?;
        let is_first = saturating_usize(self.zeroed) < scratch.len();
        let answer = if self.zero(scratch, &mut budget) {
            // SAFETY: it has all been zeroed.
            let scratch =
                unsafe { slice::from_raw_parts_mut(scratch.as_mut_ptr().cast(), scratch.len()) };
            plan(Turn { scratch, is_first, budget, race: &mut self.race })
        } else {
            Ok(Status::Working)
        };
        let owner = ptr::from_ref(self).addr();
        self.stamp = self.stamp.with(owner as u16, (owner >> 16) as u16);
        self.ends = swap_ends(scratch, self.stamps());
        answer
    }

    /// Refuses another planner or scratch than the first, and takes the stamps out of that.
    fn take(&mut self, planner: Planner, scratch: &mut [MaybeUninit<u16>]) -> Result<(), Status> {
        if self.planner == Planner::None {
            self.planner = planner;
            self.address = scratch.as_ptr().addr();
            ends(scratch).for_each(|word| _ = word.write(0));
        } else if self.planner != planner || self.address != scratch.as_ptr().addr() {
            return Err(Status::InUse);
        } else if ends(scratch).zip(self.stamps()).any(|(word, stamp)| read(word) != stamp) {
            return Err(Status::Stale);
        }
        swap_ends(scratch, self.ends);
        Ok(())
    }

    fn stamps(&self) -> [u16; 4] {
        let (low, high) = (self.stamp.0 as u16, (self.stamp.0 >> 16) as u16);
        [low, high, low, high]
    }

    /// Zeroes more of `scratch`, and takes that from the `budget`. It says whether it has come to the end.
    fn zero(&mut self, scratch: &mut [MaybeUninit<u16>], budget: &mut u32) -> bool {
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

/// The first two words and the last two, or as many as there are.
fn ends(scratch: &mut [MaybeUninit<u16>]) -> impl Iterator<Item = &mut MaybeUninit<u16>> {
    let (front, back) = scratch.split_at_mut_checked(scratch.len().min(2)).unwrap_or_default();
    front.iter_mut().chain(back.iter_mut().rev().take(2))
}

/// Puts `words` in the ends, and gives those that were there.
fn swap_ends(scratch: &mut [MaybeUninit<u16>], mut words: [u16; 4]) -> [u16; 4] {
    for (end, word) in ends(scratch).zip(&mut words) {
        let old = read(end);
        end.write(core::mem::replace(word, old));
    }
    words
}

fn read(end: &MaybeUninit<u16>) -> u16 {
    // SAFETY: the ends were written when the scratch was first taken.
    unsafe { end.assume_init() }
}
