//! A cost and the index of a place, packed so that the cheaper word compares as less.
//!
//! ```text
//! | cost | out of the tree | index |
//! ```
//!
//! The index takes as many bits as the storage needs, so the greatest cost falls as the grid grows.

/// The word for each slot of a [`Costs`](struct@super::Costs). Only `u32` and `u64` implement it. With it,
/// a function takes any `Costs`:
///
/// ```
/// use gridwave::{Cell, Costs, Error, Grid, Moves, Word, moves};
///
/// fn fare<const ROWS: usize, const COLS: usize, const QUEUE: usize, const HEADINGS: usize>(
///     costs: &mut Costs<ROWS, COLS, QUEUE, HEADINGS, impl Word>,
///     moves: &impl Moves,
/// ) -> Result<u32, Error> {
///     Ok(costs.solve(moves, Cell::new(0, 0), &[Cell::new(0, 2)])?.cost())
/// }
///
/// let walk = moves::steps(<Grid![1, 3]>::new(), |_, _| Some(5));
/// assert_eq!(fare(&mut <Costs![1, 3, headings = 2, word = u64]>::new(), &walk), Ok(10));
/// ```
pub trait Word: Bits {}

/// What the engine does with a word.
pub trait Bits: Copy + Ord + Send + Sync + Unpin {
    const ZERO: Self;
    /// Every bit is set: it is dearer than any route, and out of the tree.
    const UNREACHED: Self;
    type Bytes: Node<Self>;

    fn join(high: u32, low: u32, low_bits: u32) -> Self;
    fn high(self, low_bits: u32) -> u32;
    fn low(self) -> u32;

    /// An array's length cannot be a quarter of a const parameter, so the tree is declared as bytes.
    fn in_bytes(bytes: &mut [u8]) -> &mut [Self::Bytes];
}

/// A word of the tree, in the form that a store keeps it.
pub trait Node<W>: Copy {
    fn new(word: W) -> Self;
    fn get(self) -> W;
}

#[cfg(gridwave_c)]
impl Node<u32> for u32 {
    fn new(word: u32) -> Self {
        word
    }

    fn get(self) -> u32 {
        self
    }
}

macro_rules! word {
    ($($word:ty),*) => {$(
        impl Word for $word {}

        impl Bits for $word {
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
        }

        impl Node<$word> for [u8; size_of::<$word>()] {
            #[inline]
            fn new(word: $word) -> Self {
                word.to_ne_bytes()
            }

            #[inline]
            fn get(self) -> $word {
                <$word>::from_ne_bytes(self)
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
    /// The highest of those.
    out_of_tree: u32,
}

impl Format {
    /// For so many `slots`, which are at most 2³¹.
    pub(crate) const fn new(slots: usize) -> Self {
        let last_index = slots.saturating_sub(1) as u32 | 1;
        let index_bits = u32::BITS.wrapping_sub(last_index.leading_zeros());
        Self { low_bits: index_bits.wrapping_add(1), out_of_tree: 1_u32.wrapping_shl(index_bits) }
    }

    /// The cost that stands for itself and every greater one. It is one less than that of
    /// [`Bits::UNREACHED`].
    #[inline]
    pub(super) const fn too_costly<W: Word>(self) -> u32 {
        // The low bits of a `u64` leave at least 32 for the cost.
        let spent = if size_of::<W>() == size_of::<u32>() { self.low_bits } else { 0 };
        u32::MAX.wrapping_shr(spent).wrapping_sub(1)
    }

    /// A word that is out of the tree.
    #[inline]
    pub(super) fn word<W: Word>(self, cost: u32, index: usize) -> W {
        W::join(cost, self.out_of_tree | index as u32, self.low_bits)
    }

    #[inline]
    pub(super) fn word_in_tree<W: Word>(self, cost: u32, index: usize) -> W {
        W::join(cost, index as u32, self.low_bits)
    }

    /// `word`, with another `index`.
    #[inline]
    pub(super) fn with_index<W: Word>(self, word: W, index: usize) -> W {
        W::join(self.cost(word), word.low() & self.out_of_tree | index as u32, self.low_bits)
    }

    #[inline]
    pub(super) fn cost(self, word: impl Word) -> u32 {
        word.high(self.low_bits)
    }

    #[inline]
    pub(super) fn index(self, word: impl Word) -> usize {
        (word.low() & self.out_of_tree.wrapping_sub(1)) as usize
    }

    #[inline]
    pub(super) fn is_in_tree(self, word: impl Word) -> bool {
        word.low() & self.out_of_tree == 0
    }
}
