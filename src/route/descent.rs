//! Walking down the labels, from a cell toward a goal.

use super::turns::Steering;
use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::{self, Map};
use crate::search::label::{Label, Labels};
use crate::search::state::Phase;
use crate::search::view::Record;
use crate::tile::{Mask, Patch, Shift, Tile, Tiling};

/// A labelled, open cell, and what is needed to leave it.
pub(crate) struct Descent<'a, M: ?Sized> {
    pub(super) map: &'a M,
    labels: &'a [Labels],
    tiling: Tiling,
    at: Patch,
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
            (_, Some(label)) => {
                Ok(Self { map, labels, tiling, at, nearer: label.nearer(), steering: None })
            }
        }
    }

    #[inline(always)]
    pub(super) fn cell(&self) -> Cell {
        self.at.tile.cell(self.at.cells)
    }

    /// The cells of `tile` that are a step nearer a goal, by their label. A packed map drops its
    /// blocked ones here, all at once.
    #[inline(always)]
    fn nearer_in(&self, tile: Tile) -> Mask {
        let Some(labels) = self.labels.get(tile.index) else { return Mask::NONE };
        let cells = labels.with(self.nearer);
        if self.map.tile_form().is_asked() { cells } else { self.map.tile_open(tile, cells) }
    }

    /// The neighbour in `direction`, if it is nearer a goal and the map allows the step now.
    /// `here` is [`nearer_in`](Self::nearer_in) this tile.
    #[inline(always)]
    fn nearer_by(&self, direction: Direction, here: Mask) -> Option<Patch> {
        let (Patch { tile, cells }, across) = (self.at, Shift::across(direction));
        if let inner @ Some(_) = self.enter(Shift::within(direction), tile, here) {
            return inner;
        } else if !across.moves_any(cells) {
            return None;
        }
        let tile = self.tiling.beside(tile, direction);
        self.enter(across, tile, self.nearer_in(tile))
    }

    #[inline(always)]
    fn enter(&self, shift: Shift, tile: Tile, nearer: Mask) -> Option<Patch> {
        let cells = shift.apply(self.at.cells);
        if (cells & nearer).is_empty() {
            return None;
        }
        let mut legal =
            map::arrivals(self.map, self.at.tile, shift, tile, self.at.cells, Mask::ANY);
        if self.map.tile_form().is_asked() {
            legal = self.map.tile_open(tile, legal);
        }
        (!legal.is_empty()).then_some(Patch { tile, cells })
    }

    /// Takes the first step in tie order that leads nearer, if there is one.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Direction> {
        let (here, mut taken) = (self.nearer_in(self.at.tile), None);
        let wanted = self
            .steering
            .map_or(DirectionSet::ALL, |steering| steering.moves(self.map.size(), self.cell()));
        Direction::each(
            #[inline(always)]
            |direction| {
                if taken.is_none()
                    && wanted.contains(direction)
                    && let Some(to) = self.nearer_by(direction, here)
                {
                    (self.at, self.nearer, taken) = (to, self.nearer.nearer(), Some(direction));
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
        let (here, mut moves) = (self.nearer_in(self.at.tile), DirectionSet::default());
        Direction::each(
            #[inline(always)]
            |direction| {
                if self.nearer_by(direction, here).is_some() {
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
