//! The flood as an iterator over the cells that it reaches.

use core::iter::FusedIterator;
use core::ops::Range;

use super::flood::{Flood, Reached};
use super::label::{Label, Labels};
use super::state::Phase;
use super::view::SearchView;
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::Map;
use crate::tile::{CellsOf, Locator, Mask, Patch, Tile, Tiling};

/// A cell that [`SearchView::outward`] has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Visit {
    /// Where it is.
    pub cell: Cell,
    /// The moves between it and the nearest source.
    pub distance: u32,
}

/// The iterator from [`SearchView::outward`].
#[must_use]
pub struct Outward<'a, M: ?Sized> {
    flood: &'a mut Flood,
    labels: &'a mut [Labels],
    map: &'a M,
    locator: Locator,
    /// The tiles that may hold sources not yet given.
    source_tiles: Range<usize>,
    /// The cells that are labelled but not yet given, all at one distance.
    in_hand: CellsOf,
    rest: Reached,
    distance: u32,
}

impl SearchView {
    /// Visits every cell that can be reached from `sources`: nearest first, each once, and the
    /// sources themselves at distance 0. After clearing the search, it floods only as far as it is
    /// consumed. Any cell that it has given can then ask the way to `sources`, as its goals, and
    /// [`advance`](Self::advance) can take the flood on.
    ///
    /// The cells of one distance come tile by tile, in an order that is the same on every run, but
    /// depends on the queue's capacity and may change between releases. Where a tie matters, break it
    /// with the cell, as in `min_by_key(|visit| (visit.distance, visit.cell))`.
    ///
    /// ```
    /// use gridwave::{Cell, Grid, Search};
    ///
    /// let level: Grid![2, 4] = Grid::from_tiles(&[*b".#..", *b"...#"], b'#');
    /// let (mut search, hero) = (<Search![2, 4]>::new(), [Cell::new(0, 0)]);
    ///
    /// let in_range = search.outward(&level, &hero)?.take_while(|visit| visit.distance <= 2);
    /// assert_eq!(in_range.count(), 3);
    ///
    /// let farthest = search.outward(&level, &hero)?.last().unwrap();
    /// assert_eq!((farthest.cell, farthest.distance), (Cell::new(0, 3), 5));
    /// assert_eq!(search.route(&level, farthest.cell, &hero)?.len(), 5);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`flood`](Self::flood), with the sources as its goals.
    #[inline]
    pub fn outward<'a, M: Map + ?Sized>(
        &'a mut self,
        map: &'a M,
        sources: &[Cell],
    ) -> Result<Outward<'a, M>, Error> {
        self.start(map)?;
        let ((flood, labels), tiling) = (self.0.flood(), Tiling::new(map.size()));
        let (labels, locator) = (tiling.used_mut(labels), Locator::new(tiling));
        (flood.state.budget, flood.state.is_counted) = (usize::MAX, false);
        flood.prepare(labels, map, sources)?;
        let tiles = sources.iter().map(|&source| tiling.patch(source).tile.index);
        let (first, last) = (tiles.clone().min().unwrap_or(0), tiles.max().unwrap_or(0));
        let (source_tiles, rest) = (first..last.wrapping_add(1), Reached::new());
        let in_hand = Patch { tile: Tile::FIRST, cells: Mask::NONE }.each();
        Ok(Outward { flood, labels, map, locator, source_tiles, in_hand, rest, distance: 0 })
    }
}

impl<M: Map + ?Sized> Outward<'_, M> {
    /// Finds more cells to give, if there can be any.
    #[inline(never)]
    fn refill(&mut self) -> Option<()> {
        let Self { flood, labels, map, locator, rest, .. } = self;
        // Until the first step, the only labels are the sources'.
        if let Some(index) = self.source_tiles.next() {
            let tile = locator.tile(Tiling::new(flood.state.size), index);
            self.in_hand = Patch { tile, cells: labels.get(index)?.with(Label::GOAL) }.each();
        } else if flood.state.phase == Phase::Done {
            return None;
        } else {
            self.distance = flood.spread_into(rest, labels, (*map, *locator), usize::MAX);
        }
        Some(())
    }
}

impl<M: Map + ?Sized> Iterator for Outward<'_, M> {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        loop {
            if let Some(cell) = self.in_hand.next() {
                return Some(Visit { cell, distance: self.distance });
            }
            match self.rest.pop() {
                Some(cells) => self.in_hand = cells,
                None => self.refill()?,
            }
        }
    }
}

impl<M: Map + ?Sized> FusedIterator for Outward<'_, M> {}

summarise!([M: ?Sized] Outward<'_, M>, |outward| distance: outward.distance);
