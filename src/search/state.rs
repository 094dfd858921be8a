//! What a search remembers between calls.

use super::label::Label;
use super::spill::Spill;
use crate::error::Error;
use crate::geometry::Size;
use crate::map::layout::{Layout, Place};

/// Whether a search has work left, from [`Search::advance`](crate::Search::advance).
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
pub(crate) enum Phase {
    Idle,
    Clearing,
    Seeding,
    Spreading,
    /// Paused between two levels, with the target labelled.
    Arrived,
    Done,
}

/// Everything but the labels and the queue.
pub(crate) struct State {
    pub(crate) phase: Phase,
    pub(crate) size: Size,
    /// The distance of the next level, and so a bound on the length of every route.
    pub(crate) depth: u32,
    /// The label of the next level.
    pub(super) label: Label,
    /// Words cleared, then goals seeded, then the current level's cells in the queue.
    pub(super) todo: usize,
    /// Units left in this call.
    pub(super) budget: usize,
    /// The cell at which to pause.
    pub(super) target: Place,
    /// Where to scan for cells of the current level that did not fit in the queue.
    pub(super) lost: Spill,
    /// The same for the next level.
    pub(super) spilled: Spill,
}

impl State {
    /// All zeros.
    pub(crate) const IDLE: Self = Self {
        phase: Phase::Idle,
        size: Size::new(0, 0),
        depth: 0,
        label: Label::UNSEEN,
        todo: 0,
        budget: 0,
        target: Place(0),
        lost: Spill::ZERO,
        spilled: Spill::ZERO,
    };

    #[inline]
    pub(crate) fn new(size: Size) -> Self {
        let (label, target, spill) = (Label::GOAL, Place::NOWHERE, Spill::NONE);
        Self {
            phase: Phase::Clearing,
            size,
            label,
            target,
            lost: spill,
            spilled: spill,
            ..Self::IDLE
        }
    }

    #[inline]
    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.size)
    }

    #[inline]
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.todo = 0;
    }

    /// Takes up to `wanted` units from the budget.
    #[inline]
    pub(super) fn spend(&mut self, wanted: usize) -> usize {
        let granted = wanted.min(self.budget);
        self.budget = self.budget.wrapping_sub(granted);
        granted
    }

    /// A flood that paused at its target goes on without one.
    #[inline]
    pub(super) fn resume(&mut self) {
        if self.phase == Phase::Arrived {
            (self.phase, self.target) = (Phase::Spreading, Place::NOWHERE);
        }
    }

    #[inline]
    pub(super) fn progress(&self) -> Progress {
        match self.phase {
            Phase::Arrived | Phase::Done => Progress::Done,
            _ => Progress::Working,
        }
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
