//! The flood of `gridwave_fastest`. Its state is in the storage, and the scratch has only its slots and its
//! tree. Those are plain numbers, so nothing that C writes there can crash it.

use super::maze::Maze;
use crate::block::saturating_usize;
use crate::costs::PricedRoute;
use crate::costs::dijkstra::Dijkstra;
use crate::costs::flood::{Flood, Phase};
use crate::costs::store::Store;
use crate::costs::tree::Tree;
use crate::costs::walk::Trail;
use crate::costs::word::Format;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Size};
use crate::map::Map;
use crate::moves::rules::{Flow, Place};
use crate::moves::{self, Straight, Times};
use crate::progress::Progress;

/// The goals and the table, which stay the same through a search.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    goals: &'a [Cell],
    times: Times<'a>,
    fingerprint: u32,
}

impl<'a> Question<'a> {
    pub(super) fn new(goals: &'a [Cell], table: &'a [u16]) -> Result<Self> {
        Ok(Self { goals, times: Times::new(table)?, fingerprint: fingerprint(goals, table) })
    }
}

/// What lasts from one call to the next.
pub(super) struct Race {
    phase: Phase,
    cost: u32,
    tree: Tree<u32>,
    /// That of the question that it began with.
    fingerprint: u32,
}

impl Race {
    pub(super) const IDLE: Self =
        Self { phase: Phase::Idle, cost: 0, tree: Tree::ZERO, fingerprint: 0 };

    pub(super) fn start(Question { fingerprint, .. }: Question<'_>) -> Self {
        Self { phase: Phase::Clearing(0), cost: 0, tree: Tree::EMPTY, fingerprint }
    }

    /// Floods for a `budget`. If that has reached `start`, it hands over each move of the route, and gives
    /// its time.
    pub(super) fn advance(
        &mut self,
        store: Arrays<'_>,
        maze: &Maze<'_>,
        start: Cell,
        Question { goals, times, fingerprint }: Question<'_>,
        budget: u32,
        mut each_move: impl FnMut(Direction),
    ) -> Result<u32> {
        if self.phase != Phase::Idle && self.fingerprint != fingerprint {
            return Err(Error::Stale);
        }
        let runs = moves::runs(maze, |_, run| Some(times.of(run.count)));
        let dijkstra = Dijkstra::<_, 0>::new(store, self.cost, self.tree);
        let mut flood = Flood { phase: self.phase, size: maze.size(), dijkstra };
        let advanced = flood.advance(&runs, goals, budget);
        *self = Self {
            phase: flood.phase,
            cost: flood.dijkstra.cost,
            tree: flood.dijkstra.tree,
            ..*self
        };
        let found = match (advanced?, flood.checked_route(&runs, start, Flow::Backward)) {
            // Only a scratch that was written over can end a flood that has not decided every cell.
            (Progress::Done, Err(Error::NotReached)) => return Err(Error::Stale),
            (_, found) => found?,
        };
        let route =
            PricedRoute::<_, Straight>::new(&flood.dijkstra.store, found, Flow::Backward, true);
        let mut end = start;
        for direction in route.moves() {
            each_move(direction);
            end = end.wrapping_step(direction);
        }
        if goals.contains(&end) { Ok(route.cost()) } else { Err(Error::Stale) }
    }
}

/// FNV-1a, on whole numbers. A change to any one of them changes it.
fn fingerprint(goals: &[Cell], table: &[u16]) -> u32 {
    let mix = |hash: u32, number: u16| (hash ^ u32::from(number)).wrapping_mul(0x0100_0193);
    let hash = goals.iter().fold(0x811c_9dc5, |hash, goal| mix(mix(hash, goal.row), goal.col));
    table.iter().fold(mix(hash, table.len() as u16), |hash, &time| mix(hash, time))
}

/// The slots and the tree, in a scratch.
pub(super) struct Arrays<'a> {
    cols: u16,
    format: Format,
    slots: &'a mut [u32],
    tree: &'a mut [u8],
}

impl<'a> Arrays<'a> {
    /// `GRIDWAVE_FASTEST_LEN`: five bytes for each of a cell's two slots, and a word to align them.
    pub(super) fn words(size: Size) -> usize {
        saturating_usize(size.area()).saturating_mul(5).saturating_add(1)
    }

    /// Takes a scratch of [`words`](Self::words).
    pub(super) fn new(size: Size, scratch: &'a mut [u16]) -> Option<Self> {
        let count = saturating_usize(size.area()).wrapping_mul(Self::HEADINGS);
        let (slots, tree) = scratch.split_at_mut_checked(count.wrapping_mul(2).wrapping_add(1))?;
        // SAFETY: any bits are a valid integer.
        let (slots, tree) = unsafe { (slots.align_to_mut().1, tree.align_to_mut().1) };
        Some(Self { cols: size.cols, format: Format::new(count), slots, tree })
    }
}

impl Store for Arrays<'_> {
    type Word = u32;
    const HEADINGS: usize = 2;

    fn cols(&self) -> u16 {
        self.cols
    }

    fn row(&self, number: usize) -> u16 {
        number.checked_div(self.cols.into()).unwrap_or(0) as u16
    }

    fn format(&self) -> Format {
        self.format
    }

    fn slots(&self) -> &[u32] {
        self.slots
    }

    fn slots_mut(&mut self) -> &mut [u32] {
        self.slots
    }

    fn tree(&mut self) -> &mut [u8] {
        self.tree
    }
}

impl Trail for Arrays<'_> {
    const HAS_RUNS: bool = true;

    fn next(&self, place: Place) -> Option<Place> {
        self.before(place)
    }
}
