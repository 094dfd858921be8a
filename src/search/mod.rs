//! The search as its user sees it: storage that the caller owns, and the methods on it.
//!
//! The methods are in view.rs, apart from those that have a file named after them. They run
//! [`flood`] to label the cells, and [`route`] to walk down the labels.

mod capacity;
pub(crate) mod flood;
mod outward;
pub(crate) mod route;
pub(crate) mod straightest;
mod view;

use core::ops::{Deref, DerefMut};

pub use self::outward::Outward;
pub use self::view::SearchView;
use self::view::Storage;
use crate::geometry::Size;
use crate::map::capacity::Capacity;
use crate::search::flood::label::Labels;
use crate::search::flood::{Flood, Queue, Record, Wavefront};

/// A reusable search and all of its storage: two bits a cell in whole blocks, and a short queue. Name the
/// type with [`Search![rows, cols]`](macro@crate::Search).
///
/// It dereferences to a [`SearchView`], which is where its methods are described, and is the type
/// for a function that takes a search of any capacity. The macro works out the const parameters, so
/// you need never name them.
#[derive(Clone)]
pub struct Search<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize>(
    SearchView<Arrays<ROWS, COLS, BLOCKS, QUEUE>>,
);

#[derive(Clone)]
struct Arrays<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize> {
    front: Wavefront<Queue<QUEUE>>,
    labels: [Labels; BLOCKS],
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize> Storage
    for Arrays<ROWS, COLS, BLOCKS, QUEUE>
{
    fn record(&self) -> Record<'_> {
        Record::new(&self.front, &self.labels)
    }

    fn flood(&mut self) -> Flood<'_> {
        Flood::new(&mut self.front, &mut self.labels)
    }

    fn capacity(&self) -> Size {
        Capacity::<ROWS, COLS>::SIZE
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize>
    Search<ROWS, COLS, BLOCKS, QUEUE>
{
    /// The largest size that this type can search.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<BLOCKS>();

    /// Fresh storage. It is all zeros, so a `static` costs no flash.
    pub const fn new() -> Self {
        let _ = Self::CAPACITY;
        Self(SearchView(Arrays { front: Wavefront::new(), labels: [Labels::ZERO; BLOCKS] }))
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize> Deref
    for Search<ROWS, COLS, BLOCKS, QUEUE>
{
    type Target = SearchView;

    fn deref(&self) -> &SearchView {
        &self.0
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize> DerefMut
    for Search<ROWS, COLS, BLOCKS, QUEUE>
{
    fn deref_mut(&mut self) -> &mut SearchView {
        &mut self.0
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize> Default
    for Search<ROWS, COLS, BLOCKS, QUEUE>
{
    fn default() -> Self {
        Self::new()
    }
}

summarise!(
    [const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize]
    Search<ROWS, COLS, BLOCKS, QUEUE>,
    |search| phase: search.0.0.record().state.phase
);
