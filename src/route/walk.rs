//! Walking down the labels, from a cell toward a goal.

use super::turns::Steering;
use crate::block::{Block, Layout, Mask, Patch, Shifts};
use crate::error::{Error, Result};
use crate::flood::Record;
use crate::flood::label::{Label, Labels};
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::terrain::Ground;

/// A labelled, open cell, and what is needed to leave it.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a> {
    at: Patch,
    pub(super) cell: Cell,
    /// The labels of its block, from [`labels_in`](Self::labels_in).
    here: Labels,
    /// The label of the cells one move nearer a goal.
    nearer: Label,
    labels: &'a [Labels],
    layout: &'a Layout,
    /// Without it, ties go in their usual order.
    steering: Option<Steering<'a>>,
}

impl<'a> Walk<'a> {
    /// The way down from `cell`, which is open and which the flood has reached.
    #[inline]
    pub(crate) fn new(record: Record<'a>, ground: &impl Ground, cell: Cell) -> Self {
        let (labels, layout, at) = (record.labels(), &record.state.layout, record.patch(cell));
        let here = Self::labels_in(labels, layout, ground, at.block);
        let nearer = here.of(at.cells).nearer();
        Self { at, cell, here, nearer, labels, layout, steering: None }
    }

    /// This walk, along the straightest route by the counts in `scratch`.
    pub(crate) fn steered(self, scratch: &'a [u16], heading: Direction) -> Self {
        Self { steering: Some(Steering { scratch, heading }), ..self }
    }

    /// The labels of `block`. A packed map takes away those of its blocked cells here, all at once.
    #[inline]
    fn labels_in<G: Ground>(all: &[Labels], layout: &Layout, ground: &G, block: Block) -> Labels {
        match all.get(block.0) {
            Some(&labels) if G::IS_ASKED => labels,
            Some(labels) => labels.only(ground.open(layout, block, Mask::ALL).cells),
            None => Labels::ZERO,
        }
    }

    /// Makes the next move of the route, if there is one.
    #[inline(always)]
    pub(crate) fn next(&mut self, ground: &impl Ground) -> Option<Direction> {
        let steered = self.steering.map(|steering| steering.wanted(self.layout.size, self.cell));
        let wanted = steered.unwrap_or(DirectionSet::ALL);
        let mut taken = None;
        Direction::each(
            #[inline(always)]
            |way| {
                if taken.is_none() && wanted.contains(way) && self.take(ground, way) {
                    taken = Some(way);
                }
            },
        );
        if let (Some(steering), Some(way)) = (&mut self.steering, taken) {
            steering.heading = way;
        }
        taken
    }

    /// Moves in `direction`, if that leads nearer and the map allows it now.
    ///
    /// Inlining is left to the compiler. A build for size then has one copy for each kind of terrain, and
    /// a build for speed has the direction as a constant.
    fn take(&mut self, ground: &impl Ground, direction: Direction) -> bool {
        let (Patch { block, cells }, shifts) = (self.at, Shifts::CONSTANT);
        let within = shifts.within(direction).apply(cells) & self.here.with(self.nearer);
        let (mut to, mut there) = (Patch { block, cells: within }, self.here);
        if to.cells.is_empty() {
            if !shifts.across(direction).moves_any(cells) {
                return false;
            }
            to.block = self.layout.beside(block, direction);
            there = Self::labels_in(self.labels, self.layout, ground, to.block);
            to.cells = shifts.across(direction).apply(cells) & there.with(self.nearer);
        }
        if to.cells.is_empty() || !self.may_move(ground, to, direction) {
            return false;
        }
        (self.at, self.here) = (to, there);
        (self.cell, self.nearer) = (self.cell.wrapping_step(direction), self.nearer.nearer());
        true
    }

    /// Whether the map allows the move to the neighbour `to`. A packed map's blocked cells have no label here.
    #[inline]
    fn may_move<G: Ground>(&self, ground: &G, to: Patch, direction: Direction) -> bool {
        let owner = if direction.is_forward() { self.at } else { to };
        let is_walled = ground.may_have_walls()
            && ground.unwalled(self.layout, owner.block, owner.cells, direction).is_empty();
        !is_walled && (!G::IS_ASKED || ground.is_open(self.layout, to))
    }

    /// Every move that leads nearer.
    pub(crate) fn moves(&self, ground: &impl Ground) -> DirectionSet {
        let (mut moves, mut probe) = (DirectionSet::default(), *self);
        Direction::each(|way| {
            if probe.take(ground, way) {
                moves.insert(way);
                probe = *self;
            }
        });
        moves
    }

    /// Counts the moves to a goal. After an edit the labels may lead to a dead end, or round a cycle, which
    /// shows as more moves than the `most` that a route can have.
    pub(crate) fn measure(mut self, on: &impl Ground, goals: &[Cell], most: u32) -> Result<u32> {
        if goals.contains(&self.cell) {
            return Ok(0);
        }
        let mut moves = 0;
        while self.next(on).is_some() {
            if moves == most {
                return Err(Error::Stale);
            }
            moves = moves.wrapping_add(1);
        }
        if goals.contains(&self.cell) { Ok(moves) } else { Err(Error::Stale) }
    }
}

/// The moves from `start` to a goal, on the map as it is now.
pub(crate) fn distance(
    record: Record<'_>,
    ground: &impl Ground,
    start: Cell,
    goals: &[Cell],
) -> Result<u32> {
    record.check_reached(record.locate(ground, start)?)?;
    Walk::new(record, ground, start).measure(ground, goals, record.state.depth)
}

/// Every move from `start` that leads nearer a goal, on the map as it is now.
pub(crate) fn best_moves(
    record: Record<'_>,
    ground: &impl Ground,
    start: Cell,
    goals: &[Cell],
) -> Result<DirectionSet> {
    record.check_reached(record.locate(ground, start)?)?;
    // An edit can leave a goal with a way down, and another cell with none.
    if goals.contains(&start) {
        return Ok(DirectionSet::default());
    }
    let moves = Walk::new(record, ground, start).moves(ground);
    if moves.is_empty() { Err(Error::Stale) } else { Ok(moves) }
}
