//! Walking down the labels, from a cell toward a goal.

use super::turns::Steering;
use crate::block::{Block, Layout, Mask, Patch, Shift};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::terrain::Terrain;
use crate::search::flood::Record;
use crate::search::flood::label::{Label, Labels};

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
    /// It is set for the straightest route. Otherwise ties go in the order of [`Direction::ALL`].
    steering: Option<Steering<'a>>,
}

impl<'a> Walk<'a> {
    /// The way down from `cell`, which is open and which the flood has reached.
    #[inline]
    pub(crate) fn new(record: Record<'a>, terrain: &impl Terrain, cell: Cell) -> Self {
        let (labels, layout, at) = (record.labels(), &record.state.layout, record.patch(cell));
        let here = Self::labels_in(labels, layout, terrain, at.block);
        let nearer = here.of(at.cells).nearer();
        Self { at, cell, here, nearer, labels, layout, steering: None }
    }

    /// This walk, along the straightest route by the counts in `scratch`.
    pub(crate) fn steered(self, scratch: &'a [u16], heading: Direction) -> Self {
        Self { steering: Some(Steering { scratch, heading }), ..self }
    }

    /// The labels of `block`. An edit may have blocked a labelled cell, so a packed map's blocked cells lose
    /// their labels here, all at once. Any other map is asked at each move.
    #[inline]
    fn labels_in<T: Terrain>(all: &[Labels], layout: &Layout, terrain: &T, block: Block) -> Labels {
        match all.get(block.0) {
            Some(&labels) if T::IS_ASKED => labels,
            Some(labels) => labels.only(terrain.open(layout, block, Mask::ALL).cells),
            None => Labels::ZERO,
        }
    }

    /// Makes the next move of the route, if there is one. Unless it is inlined, a long walk is much slower.
    #[inline(always)]
    pub(crate) fn next(&mut self, terrain: &impl Terrain) -> Option<Direction> {
        let steered = self.steering.map(|steering| steering.wanted(self.layout.size, self.cell));
        let wanted = steered.unwrap_or(DirectionSet::ALL);
        let mut taken = None;
        Direction::each(
            #[inline(always)]
            |way| {
                if taken.is_none() && wanted.contains(way) && self.try_move(terrain, way) {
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
    fn try_move(&mut self, terrain: &impl Terrain, direction: Direction) -> bool {
        let Patch { block, cells } = self.at;
        let within = Shift::within(direction).apply(cells) & self.here.with(self.nearer);
        let (mut to, mut there) = (Patch { block, cells: within }, self.here);
        if to.cells.is_empty() {
            if !Shift::across(direction).moves_any(cells) {
                return false;
            }
            to.block = self.layout.beside(block, direction);
            there = Self::labels_in(self.labels, self.layout, terrain, to.block);
            to.cells = Shift::across(direction).apply(cells) & there.with(self.nearer);
        }
        if to.cells.is_empty() || !self.may_move(terrain, to, direction) {
            return false;
        }
        (self.at, self.here) = (to, there);
        (self.cell, self.nearer) = (self.cell.wrapping_step(direction), self.nearer.nearer());
        true
    }

    /// Whether the map allows the move to `to`, which [`labels_in`](Self::labels_in) has not ruled out.
    #[inline]
    fn may_move<T: Terrain>(&self, terrain: &T, to: Patch, direction: Direction) -> bool {
        let owner = if direction.is_forward() { self.at } else { to };
        let is_walled = terrain.may_have_walls()
            && terrain.unwalled(self.layout, owner.block, owner.cells, direction).is_empty();
        !is_walled && (!T::IS_ASKED || terrain.is_open(self.layout, to))
    }

    /// Every move that leads nearer.
    pub(crate) fn moves(&self, terrain: &impl Terrain) -> DirectionSet {
        let (mut moves, mut probe) = (DirectionSet::default(), *self);
        Direction::each(|way| {
            if probe.try_move(terrain, way) {
                moves.insert(way);
                probe = *self;
            }
        });
        moves
    }

    /// Counts the moves to a goal. After an edit the labels may lead to a dead end, or round a cycle, which
    /// shows as more moves than the `most` that a route can have.
    pub(crate) fn measure(
        mut self,
        terrain: &impl Terrain,
        goals: &[Cell],
        most: u32,
    ) -> Result<u32> {
        if goals.contains(&self.cell) {
            return Ok(0);
        }
        let mut moves = 0;
        while self.next(terrain).is_some() {
            if moves == most {
                return Err(Error::Stale);
            }
            moves = moves.wrapping_add(1);
        }
        if goals.contains(&self.cell) { Ok(moves) } else { Err(Error::Stale) }
    }
}

/// The number of moves from `start` to a goal, on the map as it is now.
pub(crate) fn distance(
    record: Record<'_>,
    terrain: &impl Terrain,
    start: Cell,
    goals: &[Cell],
) -> Result<u32> {
    record.state.question.check_goals(goals)?;
    record.check_reached(record.locate(terrain, start)?)?;
    Walk::new(record, terrain, start).measure(terrain, goals, record.state.depth)
}

/// Every move from `start` that leads nearer a goal, on the map as it is now.
pub(crate) fn best_moves(
    record: Record<'_>,
    terrain: &impl Terrain,
    start: Cell,
    goals: &[Cell],
) -> Result<DirectionSet> {
    record.state.question.check_goals(goals)?;
    record.check_reached(record.locate(terrain, start)?)?;
    let walk = Walk::new(record, terrain, start);
    // An edit can leave a goal with a way down, and another cell with none. Its label spares most cells the list.
    if !(walk.here.with(Label::GOAL) & walk.at.cells).is_empty() && goals.contains(&start) {
        return Ok(DirectionSet::default());
    }
    let moves = walk.moves(terrain);
    if moves.is_empty() { Err(Error::Stale) } else { Ok(moves) }
}
