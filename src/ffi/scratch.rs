//! Making a C program's scratch safe to read. It may be uninitialised, so it is zeroed first, and since
//! that takes as long as the grid is large, it is done a budget at a time.

use core::mem::MaybeUninit;

use crate::block::saturating_usize;

const WORDS_PER_UNIT: usize = 32;

/// What a scratch is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Straightest,
    Fastest,
}

/// How far a scratch has been zeroed since `gridwave_start`. It is packed to fit the storage's header.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Scratch {
    purpose: Option<Purpose>,
    /// The low bits of its address, to tell it from another.
    address: u16,
    zeroed: u32,
}

impl Scratch {
    pub(super) const NONE: Self = Self { purpose: None, address: 0, zeroed: 0 };

    /// Whether an earlier call has zeroed all of `words` for `purpose`.
    pub(super) fn is_ready(&mut self, purpose: Purpose, words: &[MaybeUninit<u16>]) -> bool {
        let address = words.as_ptr().addr() as u16;
        if (self.purpose, self.address) != (Some(purpose), address) {
            *self = Self { purpose: Some(purpose), address, zeroed: 0 };
        }
        saturating_usize(self.zeroed) == words.len()
    }

    /// Zeroes more of `words`, and takes that from the `budget`. It says whether it has come to the end.
    pub(super) fn zero(&mut self, words: &mut [MaybeUninit<u16>], budget: &mut u32) -> bool {
        let rest = words.get_mut(saturating_usize(self.zeroed)..).unwrap_or_default();
        for chunk in rest.chunks_mut(WORDS_PER_UNIT) {
            let Some(left) = budget.checked_sub(1) else { return false };
            chunk.fill(MaybeUninit::new(0));
            (*budget, self.zeroed) = (left, self.zeroed.wrapping_add(chunk.len() as u32));
        }
        true
    }
}
