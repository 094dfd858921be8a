//! Walking down the labels, from a cell toward a goal.

use super::turns::Steering;
use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::{self, Map};
use crate::search::label::{Label, Labels};
use crate::search::state::Phase;
use crate::search::view::Record;
use crate::tile::{Mask, Patch, Shift, Shifts, Tile, Tiling};

/// A labelled, open cell, and what is needed to leave it.
pub(crate) struct Descent<'a, M: ?Sized> {
    pub(super) map: &'a M,
    labels: &'a [Labels],
    tiling: Tiling,
    at: Patch,
    /// The labels of its tile, from [`labels_in`](Self::labels_in).
    here: Labels,
    /// The label of the cells one step nearer a goal.
    nearer: Label,
    /// Without it, ties go in their usual order.
    pub(super) steering: Option<Steering<'a>>,
}

impl<M: ?Sized> Clone for Descent<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: ?Sized> Copy for Descent<'_, M> {}

/// Refuses a start that no route can have.
#[inline]
pub(super) fn check_start<M: Map + ?Sized>(map: &M, start: Cell) -> Result<(), Error> {
    Error::unless_inside(start, map.size())?;
    if map.is_open(start) { Ok(()) } else { Err(Error::StartBlocked(start)) }
}

/// The labels of `tile`. A packed map takes those of its blocked cells away here, all at once.
#[inline(always)]
fn labels_in<M: Map + ?Sized>(map: &M, labels: &[Labels], tile: Tile) -> Labels {
    let Some(&labels) = labels.get(tile.index) else { return Labels::ZERO };
    if map.tile_form().is_asked() { labels } else { labels.only(map.tile_open(tile, Mask::ALL)) }
}

impl<'a, M: Map + ?Sized> Descent<'a, M> {
    /// The way down from `start`, for any query.
    #[inline]
    pub(crate) fn new(record: Record<'a>, map: &'a M, start: Cell) -> Result<Self, Error> {
        record.state.check(map.size())?;
        check_start(map, start)?;
        Self::if_reached(record, map, start)
    }

    /// The way down from `start`, which is an open cell of the map that was flooded.
    #[inline(always)]
    pub(super) fn if_reached(record: Record<'a>, map: &'a M, start: Cell) -> Result<Self, Error> {
        let tiling = Tiling::new(record.state.size);
        // The labels after this grid's are a larger search's.
        let labels = record.labels.get(..map.tile_form().limit(tiling.count())).unwrap_or_default();
        let at = tiling.patch(start);
        let label = labels.get(at.tile.index).and_then(|labels| labels.of(at.cells));
        match (record.state.phase, label) {
            (Phase::Done, None) => Err(Error::NoRoute),
            // Until clearing ends, some labels are the last search's.
            (Phase::Clearing { .. }, _) | (_, None) => Err(Error::NotReached),
            (_, Some(label)) => Ok(Self {
                map,
                labels,
                tiling,
                at,
                here: labels_in(map, labels, at.tile),
                nearer: label.nearer(),
                steering: None,
            }),
        }
    }

    #[inline(always)]
    pub(super) fn cell(&self) -> Cell {
        self.at.tile.cell(self.at.cells)
    }

    /// The neighbour in `direction` and its tile's labels, if it is nearer a goal and the map allows
    /// the step now.
    #[inline(always)]
    fn nearer_by(&self, direction: Direction) -> Option<(Patch, Labels)> {
        let (Patch { tile, cells }, across) = (self.at, Shifts::CONSTANT.across(direction));
        if let inner @ Some(_) = self.enter(Shifts::CONSTANT.within(direction), tile, self.here) {
            return inner;
        } else if !across.moves_any(cells) {
            return None;
        }
        let tile = self.tiling.beside(tile, direction);
        self.enter(across, tile, labels_in(self.map, self.labels, tile))
    }

    #[inline(always)]
    fn enter(&self, shift: Shift, tile: Tile, labels: Labels) -> Option<(Patch, Labels)> {
        let (Patch { tile: from, cells }, nearer) = (self.at, labels.with(self.nearer));
        let mut cells = map::arrivals(self.map, from, shift, tile, cells, nearer) & nearer;
        if self.map.tile_form().is_asked() && !cells.is_empty() {
            cells = self.map.tile_open(tile, shift.apply(self.at.cells));
        }
        (!cells.is_empty()).then_some((Patch { tile, cells }, labels))
    }

    /// Takes the first step in tie order that leads nearer, if there is one.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Direction> {
        let mut taken = None;
        let wanted = self
            .steering
            .map_or(DirectionSet::ALL, |steering| steering.moves(self.map.size(), self.cell()));
        Direction::each(
            #[inline(always)]
            |direction| {
                if taken.is_none()
                    && wanted.contains(direction)
                    && let Some(to) = self.nearer_by(direction)
                {
                    ((self.at, self.here), self.nearer, taken) =
                        (to, self.nearer.nearer(), Some(direction));
                }
            },
        );
        if let (Some(steering), Some(direction)) = (&mut self.steering, taken) {
            steering.heading = direction;
        }
        taken
    }

    /// Every step that leads nearer.
    #[inline]
    pub(crate) fn moves(&self) -> DirectionSet {
        let mut moves = DirectionSet::default();
        Direction::each(
            #[inline(always)]
            |direction| {
                if self.nearer_by(direction).is_some() {
                    moves.insert(direction)
                }
            },
        );
        moves
    }

    /// Counts the steps to a goal. After an edit the labels may lead to a dead end, or round a
    /// cycle, which shows as more than `depth` steps.
    pub(crate) fn measure(mut self, goals: &[Cell], depth: u32) -> Result<u32, Error> {
        if goals.contains(&self.cell()) {
            return Ok(0);
        }
        let mut steps = 0;
        while self.step().is_some() {
            if steps == depth {
                return Err(Error::Stale);
            }
            steps = steps.wrapping_add(1);
        }
        if goals.contains(&self.cell()) { Ok(steps) } else { Err(Error::Stale) }
    }
}
