//! All that a flood remembers between calls, apart from its store.

use super::dijkstra::Front;
use super::word::Word;
use crate::error::{Error, Result};
use crate::geometry::Size;
use crate::map::Map;
use crate::moves::spread::Flow;
use crate::question::Question;

/// Its tag is a whole word, so that it has no stray bytes of padding to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(usize)]
pub(super) enum Phase {
    Idle,
    /// This many slots are clear.
    Clearing(usize),
    /// The slots are clear, and not every goal is in its own yet.
    Seeding,
    FromGoals,
    FromSources,
    /// There is no flood to ask about. `solve` wrote only the slots from the first of these indices up to the
    /// second, so the next one need clear no others.
    Solved(usize, usize),
}

impl Phase {
    /// The number of its variants.
    #[cfg(gridwave_c)]
    pub(super) const COUNT: usize = 6;

    pub(super) fn is_flood(self) -> bool {
        !matches!(self, Self::Idle | Self::Solved(..))
    }
}

/// A flood that is not running. [`Costs`](struct@super::Costs) keeps one beside its arrays, and the C
/// interface keeps one apart from those that it is lent.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Paused<W = u32> {
    pub(super) phase: Phase,
    /// The size of the moves' grid.
    pub(super) size: Size,
    pub(super) question: Question,
    pub(super) front: Front<W>,
}

impl<W: Word> Paused<W> {
    /// All zeros.
    pub(crate) const IDLE: Self = Self {
        phase: Phase::Idle,
        size: Size::new(0, 0),
        question: Question::on(0),
        front: Front::ZERO,
    };

    /// Refuses unless it is a flood that runs as `flow` says, and that still holds for `map`.
    pub(super) fn check(&self, map: &impl Map, flow: Flow) -> Result {
        let size = map.size();
        if !self.phase.is_flood() {
            Err(Error::NotStarted)
        } else if (self.phase == Phase::FromSources) != (flow == Flow::Forward) {
            Err(Error::WrongWay)
        } else if size != self.size {
            Err(Error::SizeChanged { expected: self.size, found: size })
        } else {
            self.question.check_map(map.openings())
        }
    }
}
