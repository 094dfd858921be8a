//! The search, and the storage that its caller owns.

pub(crate) mod capacity;
pub(crate) mod flood;
pub(crate) mod label;
mod lone;
mod outward;
mod seed;
mod spill;
pub(crate) mod state;
pub(crate) mod view;
pub(crate) mod wave;

use core::ops::{Deref, DerefMut};

use heapless::Deque;

use self::flood::Flood;
use self::label::Labels;
pub use self::outward::{Outward, Visit};
pub use self::state::Progress;
use self::state::State;
pub use self::view::SearchView;
use self::view::{Record, Storage};
use self::wave::Front;
use crate::geometry::Size;
use crate::map::capacity::Capacity;

/// A reusable search and all of its storage: about two bits a cell, and a short queue. Name the
/// type with [`Search![rows, cols]`](macro@crate::Search).
///
/// It dereferences to a [`SearchView`], which is where its methods are described, and is the type
/// for a function that takes a search of any capacity. So the const parameters, which follow from
/// the macro's arguments, need never be named. The last is unused.
pub struct Search<
    const ROWS: usize,
    const COLS: usize,
    const TILES: usize,
    const QUEUE: usize,
    const UNUSED: usize,
>(SearchView<Arrays<ROWS, COLS, TILES, QUEUE>>);

struct Arrays<const ROWS: usize, const COLS: usize, const TILES: usize, const QUEUE: usize> {
    flood: Flood<Deque<Front, QUEUE>>,
    labels: [Labels; TILES],
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize, const QUEUE: usize> Storage
    for Arrays<ROWS, COLS, TILES, QUEUE>
{
    #[inline(always)]
    fn capacity(&self) -> Size {
        Capacity::<ROWS, COLS>::SIZE
    }

    #[inline(always)]
    fn record(&self) -> Record<'_> {
        Record { state: &self.flood.state, labels: &self.labels }
    }

    #[inline(always)]
    fn flood(&mut self) -> (&mut Flood, &mut [Labels]) {
        (&mut self.flood, &mut self.labels)
    }
}

impl<const ROWS: usize, const COLS: usize, const T: usize, const Q: usize, const U: usize>
    Search<ROWS, COLS, T, Q, U>
{
    /// The largest size that this type can search.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<T>();

    /// Fresh storage. It is all zeros, so a `static` costs no flash.
    pub const fn new() -> Self {
        let _ = Self::CAPACITY;
        let flood = Flood { state: State::IDLE, queue: Deque::new() };
        Self(SearchView(Arrays { flood, labels: [Labels::ZERO; T] }))
    }
}

impl<const R: usize, const C: usize, const T: usize, const Q: usize, const U: usize> Deref
    for Search<R, C, T, Q, U>
{
    type Target = SearchView;

    #[inline(always)]
    fn deref(&self) -> &SearchView {
        &self.0
    }
}

impl<const R: usize, const C: usize, const T: usize, const Q: usize, const U: usize> DerefMut
    for Search<R, C, T, Q, U>
{
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut SearchView {
        &mut self.0
    }
}

impl<const R: usize, const C: usize, const T: usize, const Q: usize, const U: usize> Default
    for Search<R, C, T, Q, U>
{
    fn default() -> Self {
        Self::new()
    }
}

summarise!(
    [const R: usize, const C: usize, const T: usize, const Q: usize, const U: usize]
    Search<R, C, T, Q, U>,
    |search| phase: search.0.0.flood.state.phase
);
