//! What a search remembers between calls.

use super::label::{Labels, Level};
use crate::error::Error;
use crate::geometry::Size;
use crate::tile::{Mask, Patch, Tile};

/// Whether a search has work left, from [`SearchView::advance`](crate::SearchView::advance).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Progress {
    /// The budget ran out. Cells that the flood has reached can be asked about already.
    Working,
    /// The flood has reached every cell that it can.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub(crate) enum Phase {
    Idle,
    Clearing {
        tiles_cleared: usize,
    },
    Seeding {
        goals_seeded: usize,
    },
    Spreading,
    /// Spreading, in a level that has tiles that the queue turned away.
    Scanning {
        tiles_scanned: usize,
    },
    Done,
}

/// Everything but the labels and the queue.
pub(crate) struct State {
    pub(crate) phase: Phase,
    pub(crate) size: Size,
    /// The level that is being labelled.
    pub(super) level: Level,
    /// Its distance, which bounds the length of every route.
    pub(crate) depth: u32,
    /// Whether the queue has turned away one of its tiles.
    pub(super) has_spilled: bool,
    /// Whether every cell labelled so far has had its turns counted.
    pub(crate) is_counted: bool,
    /// How many entries at the front of the queue have yet to step into it.
    pub(super) waiting: usize,
    /// The units left in this call.
    pub(crate) budget: usize,
    /// The cell at whose level this call pauses.
    pub(super) target: Target,
}

/// A cell, in the form that is quickest to look up.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    index: usize,
    only: Mask,
}

impl Target {
    pub(crate) const NONE: Self = Self { index: 0, only: Mask::NONE };

    #[inline(always)]
    pub(crate) fn new(Patch { tile, cells }: Patch) -> Self {
        Self { index: tile.index, only: cells }
    }

    /// It as a mask, which is empty if it is in another tile.
    #[inline(always)]
    pub(super) fn within(self, tile: Tile) -> Mask {
        if tile.index == self.index { self.only } else { Mask::NONE }
    }

    #[inline(always)]
    pub(super) fn is_labelled(self, labels: &[Labels]) -> bool {
        labels.get(self.index).is_some_and(|labels| labels.unseen(self.only) != self.only)
    }
}

impl State {
    /// All zeros.
    pub(crate) const IDLE: Self = Self {
        phase: Phase::Idle,
        size: Size::new(0, 0),
        level: Level::NONE,
        depth: 0,
        has_spilled: false,
        is_counted: false,
        waiting: 0,
        budget: 0,
        target: Target::NONE,
    };

    #[inline]
    pub(crate) fn start(&mut self, size: Size) {
        (self.phase, self.size) = (Phase::Clearing { tiles_cleared: 0 }, size);
        (self.level, self.depth, self.waiting) = (Level::GOALS, 0, 0);
        (self.has_spilled, self.is_counted) = (false, true);
    }

    /// Takes a unit from the budget, if there is one.
    #[inline(always)]
    pub(super) fn spend(&mut self) -> bool {
        self.budget.checked_sub(1).map(|left| self.budget = left).is_some()
    }

    #[inline]
    pub(super) fn progress(&self) -> Progress {
        if self.phase == Phase::Done { Progress::Done } else { Progress::Working }
    }

    /// Refuses a map that cannot be the one being searched.
    #[inline]
    pub(crate) fn check(&self, size: Size) -> Result<(), Error> {
        if self.phase == Phase::Idle {
            Err(Error::NotStarted)
        } else if size != self.size {
            Err(Error::SizeChanged { expected: self.size, found: size })
        } else {
            Ok(())
        }
    }
}
