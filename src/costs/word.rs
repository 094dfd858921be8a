//! A cost and the index of a place, packed so that the cheaper word compares as less.
//!
//! ```text
//! | cost | out of the tree | index |
//! ```
//!
//! The index takes as many bits as the storage needs, so the greatest cost falls as the grid grows.

/// `u32` or `u64`.
pub trait Word: Copy + Ord + Send + Sync + Unpin {
    const ZERO: Self;
    /// Every bit is set: it is dearer than any route, and out of the tree.
    const UNREACHED: Self;
    type Bytes: Copy;

    fn join(high: u32, low: u32, low_bits: u32) -> Self;
    fn high(self, low_bits: u32) -> u32;
    fn low(self) -> u32;

    /// An array's length cannot be a quarter of a const parameter, so the tree is declared as bytes.
    fn in_bytes(bytes: &mut [u8]) -> &mut [Self::Bytes];
    fn load(bytes: Self::Bytes) -> Self;
    fn bytes(self) -> Self::Bytes;
}

macro_rules! word {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const UNREACHED: Self = Self::MAX;
            type Bytes = [u8; size_of::<Self>()];

            #[inline]
            fn join(high: u32, low: u32, low_bits: u32) -> Self {
                Self::from(high).wrapping_shl(low_bits) | Self::from(low)
            }

            #[inline]
            fn high(self, low_bits: u32) -> u32 {
                self.wrapping_shr(low_bits) as u32
            }

            #[inline]
            fn low(self) -> u32 {
                self as u32
            }

            #[inline]
            fn in_bytes(bytes: &mut [u8]) -> &mut [Self::Bytes] {
                bytes.as_chunks_mut().0
            }

            #[inline]
            fn load(bytes: Self::Bytes) -> Self {
                Self::from_ne_bytes(bytes)
            }

            #[inline]
            fn bytes(self) -> Self::Bytes {
                self.to_ne_bytes()
            }
        }
    )*};
}

word!(u32, u64);

/// Where the fields of a word are, in one storage.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The bits below the cost.
    low_bits: u32,
}

impl Format {
    /// For so many `slots`, which are at most 2³¹.
    pub(crate) const fn new(slots: usize) -> Self {
        let last_index = slots.saturating_sub(1) as u32 | 1;
        Self { low_bits: (u32::BITS + 1).wrapping_sub(last_index.leading_zeros()) }
    }

    /// The cost that stands for itself and every greater one. It is one less than that of
    /// [`Word::UNREACHED`].
    #[inline]
    pub(super) const fn too_costly<W: Word>(self) -> u32 {
        let cost_bits = (size_of::<W>() as u32).wrapping_mul(8).wrapping_sub(self.low_bits);
        (u32::MAX.wrapping_shr(u32::BITS.saturating_sub(cost_bits))).wrapping_sub(1)
    }

    #[inline]
    fn out_of_tree(self) -> u32 {
        1_u32.wrapping_shl(self.low_bits.wrapping_sub(1))
    }

    /// A word that is out of the tree.
    #[inline]
    pub(super) fn word<W: Word>(self, cost: u32, index: usize) -> W {
        W::join(cost, self.out_of_tree() | index as u32, self.low_bits)
    }

    #[inline]
    pub(super) fn word_in_tree<W: Word>(self, cost: u32, index: usize) -> W {
        W::join(cost, index as u32, self.low_bits)
    }

    #[inline]
    pub(super) fn cost(self, word: impl Word) -> u32 {
        word.high(self.low_bits)
    }

    #[inline]
    pub(super) fn index(self, word: impl Word) -> usize {
        (word.low() & self.out_of_tree().wrapping_sub(1)) as usize
    }

    #[inline]
    pub(super) fn is_in_tree(self, word: impl Word) -> bool {
        word.low() & self.out_of_tree() == 0
    }
}
