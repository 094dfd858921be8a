//! The flood as an iterator over the cells that it reaches.

use core::iter::FusedIterator;
use core::ops::Range;

use super::view::SearchView;
use crate::block::{Block, Patch};
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::map::Map;
use crate::map::any::with_terrain;
use crate::map::terrain::Terrain;
use crate::search::flood::label::Label;
use crate::search::flood::{Flood, Phase, Reached};
use crate::visit::Visit;

/// The iterator from [`SearchView::outward`].
#[must_use]
pub struct Outward<'a, M: ?Sized> {
    flood: Flood<'a>,
    map: &'a M,
    /// The blocks that may hold sources not yet given.
    sources: Range<usize>,
    /// The cells that are labelled but not yet given.
    reached: Reached,
}

impl SearchView {
    /// Visits every cell that can be reached from `sources`: nearest first, each once, and the
    /// sources themselves at distance 0. After clearing the search, it floods only as far as it is
    /// consumed. Any cell that it has given can then ask the way to `sources`, as its goals, and
    /// [`advance`](Self::advance) can take the flood on.
    ///
    /// The cells of one distance come block by block, in an order that is the same on every run, but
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
        let mut flood = self.begin(map.size(), map.openings())?;
        let sources = with_terrain!(map, |terrain| seed(&mut flood, terrain, sources))?;
        Ok(Outward { flood, map, sources, reached: Reached::new(Reached::STEPS) })
    }
}

/// Labels `sources`, and gives the smallest range of blocks that holds them all.
fn seed(flood: &mut Flood<'_>, terrain: &impl Terrain, sources: &[Cell]) -> Result<Range<usize>> {
    let first = sources.first().map_or(Patch::NONE, |&source| flood.record().patch(source));
    // With a source as its target, the flood stops before its first step.
    flood.finish(terrain, sources, first)?;
    let blocks = sources.iter().map(|&source| flood.record().patch(source).block.0);
    Ok(blocks.fold(first.block.0..0, |all, at| all.start.min(at)..all.end.max(at.wrapping_add(1))))
}

/// Looks for more cells, or gives `None` if the flood is done. It is not inlined, so that `next` can be.
#[inline(never)]
fn refill(
    flood: &mut Flood<'_>,
    terrain: &impl Terrain,
    sources: &mut Range<usize>,
    reached: &mut Reached,
) -> Option<()> {
    // Until the first step, the only labels are the sources'.
    if let Some(index) = sources.next() {
        let cells = flood.record().labels().get(index)?.with(Label::GOAL);
        reached.add(Patch { block: Block(index), cells });
    } else if flood.record().state.phase == Phase::Done {
        return None;
    } else {
        flood.advance_into(terrain, &[], reached).ok()?;
    }
    Some(())
}

impl<M: Map + ?Sized> Iterator for Outward<'_, M> {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let Self { flood, map, sources, reached } = self;
        loop {
            if let Some(cell) = reached.pop(&flood.record().state.layout) {
                return Some(Visit { cell, distance: reached.distance });
            }
            with_terrain!(*map, |terrain| refill(flood, terrain, sources, reached))?;
        }
    }
}

impl<M: Map + ?Sized> FusedIterator for Outward<'_, M> {}

summarise!([M: ?Sized] Outward<'_, M>, |outward| distance: outward.reached.distance);
