//! What a search remembers between calls, and how the other layers read it.

use super::Wavefront;
use super::label::{Labels, Level};
use crate::block::{Layout, Patch};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Size};
use crate::map::terrain::Terrain;
use crate::question::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub(crate) enum Phase {
    Idle,
    /// This many blocks are cleared.
    Clearing(usize),
    /// This many goals are labelled.
    Seeding(usize),
    Spreading,
    /// Spreading, in a level for which some blocks have no entry. The scan for them has come to this block.
    Scanning(usize),
    Done,
}

/// How far the flood has come. Other layers read it through a [`Record`], and do not write it.
/// The small fields come first, where a short instruction reaches them.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct State {
    pub(crate) phase: Phase,
    /// Whether every step so far was made by `advance_into`, so that a caller saw its cells.
    pub(crate) has_reported_all: bool,
    /// The level that is being labelled.
    pub(super) level: Level,
    /// That level's distance, which bounds the length of every route.
    pub(crate) depth: u32,
    /// How many entries at the front of the queue have yet to make their step in this level.
    pub(super) waiting: usize,
    pub(crate) layout: Layout,
    pub(crate) question: Question,
    /// The units left in this call.
    pub(super) budget: u32,
    /// This call stops at the end of the level that labels this cell. [`Patch::NONE`] never stops it.
    pub(super) target: Patch,
}

impl State {
    /// All zeros.
    pub(super) const IDLE: Self = Self {
        phase: Phase::Idle,
        has_reported_all: false,
        level: Level::NONE,
        depth: 0,
        waiting: 0,
        layout: Layout::NONE,
        question: Question::on(0),
        budget: 0,
        target: Patch::NONE,
    };

    pub(super) fn is_spreading(&self) -> bool {
        matches!(self.phase, Phase::Spreading | Phase::Scanning(_))
    }

    /// Takes a unit from the budget, if there is one.
    pub(super) fn spend(&mut self) -> bool {
        self.budget.checked_sub(1).map(|left| self.budget = left).is_some()
    }
}

/// What a flood has found so far.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub struct Record<'a> {
    pub(crate) state: &'a State,
    labels: &'a [Labels],
}

impl<'a> Record<'a> {
    pub(crate) fn new(front: &'a Wavefront, labels: &'a [Labels]) -> Self {
        Self { state: &front.state, labels }
    }

    /// The labels of this grid's blocks. Those after them hold whatever a larger search left there.
    pub(crate) fn labels(self) -> &'a [Labels] {
        self.labels.get(..self.state.layout.count).unwrap_or_default()
    }

    /// Where `cell` is stored.
    pub(crate) fn patch(self, cell: Cell) -> Patch {
        Patch::of(self.state.layout.size, cell)
    }

    /// Where `start` is stored, unless no route can begin there.
    pub(crate) fn locate(self, terrain: &impl Terrain, start: Cell) -> Result<Patch> {
        Error::unless_inside(start, self.state.layout.size)?;
        let patch = self.patch(start);
        terrain
            .is_open(&self.state.layout, patch)
            .then_some(patch)
            .ok_or(Error::StartBlocked(start))
    }

    /// Refuses a cell that has no label.
    pub(crate) fn check_reached(self, Patch { block, cells }: Patch) -> Result<(), Error> {
        match (self.state.phase, self.labels.get(block.0).is_some_and(|own| own.has_label(cells))) {
            (Phase::Done, false) => Err(Error::NoRoute),
            // Until clearing ends, some labels are the last search's.
            (Phase::Clearing(_), _) | (_, false) => Err(Error::NotReached),
            (_, true) => Ok(()),
        }
    }

    /// Refuses a map that cannot be the one being searched.
    pub(crate) fn check(self, size: Size, openings: u32) -> Result<Self> {
        match (self.state.phase, self.state.layout.size) {
            (Phase::Idle, _) => Err(Error::NotStarted),
            (_, expected) if expected != size => Err(Error::SizeChanged { expected, found: size }),
            _ => self.state.question.check_map(openings).map(|()| self),
        }
    }
}
