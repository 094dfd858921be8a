//! Sizing a [`Costs`](struct@super::Costs) at compile time.

use super::word::Word;

/// Names the [`Costs`](struct@crate::Costs) type for grids of up to `rows` by `cols` cells. Any of three options
/// may follow, in this order:
///
/// | option | default | meaning |
/// |---|---|---|
/// | `headings = 2` | 1 | The slots for each cell. [`runs`](crate::moves::runs) need 2, and [`diagonals`](crate::moves::diagonals) 4 |
/// | `queue = 8` | `rows + cols` | The queue's capacity, at a word and two bytes an entry. Every capacity finds the same costs. The queue speeds up small prices, and up to 2,047 entries are used. With several headings there is none |
/// | `word = u64` | `u32` up to 16,384 slots, and `u64` above | The word for each slot. A `u64` takes nine bytes a slot in all, and counts much further: see [`MOST`](crate::Costs::MOST) |
#[macro_export]
macro_rules! Costs {
    [$rows:expr, $cols:expr $(, headings = $headings:expr)? $(, queue = $queue:expr)? $(,)?] => {
        $crate::Costs![
            $rows, $cols, $(headings = $headings,)? $(queue = $queue,)?
            word = <$crate::__Slots<
                { $rows as u64 * $cols as u64 $(* $headings as u64)? > 16_384 }
            > as $crate::__DefaultWord>::Word
        ]
    };
    [
        $rows:expr, $cols:expr
        $(, headings = $headings:expr)? $(, queue = $queue:expr)?, word = $word:ty $(,)?
    ] => {
        // Each list begins with the option if it was given, and ends with the default.
        $crate::Costs<
            { $rows as usize },
            { $cols as usize },
            {
                match [$($headings as usize,)? 1][0] {
                    1 => [$($queue as usize,)? $rows as usize + $cols as usize][0],
                    _ => 0,
                }
            },
            { [$($headings as usize,)? 1][0] },
            $word,
        >
    };
    [$($other:tt)*] => {
        ::core::compile_error!("write `Costs![rows, cols]`, and then any of `headings = `, `queue = ` and `word = `, in that order")
    };
}

/// Whether there are so many slots that a `u32` would count too little. Only the macro may use it.
#[derive(Debug)]
pub struct Slots<const ARE_MANY: bool>;

/// Turns that into a type.
pub trait DefaultWord {
    /// `u32` or `u64`.
    type Word: Word;
}

impl DefaultWord for Slots<false> {
    type Word = u32;
}

impl DefaultWord for Slots<true> {
    type Word = u64;
}
