//! What a flood was made for. Both engines keep one, so that neither answers another question.

use crate::error::{Error, Result};
use crate::geometry::Cell;

/// Mixes the bits of a word. Each step can be undone, so no two words come out alike, and only 0 gives 0.
#[inline(always)]
pub(crate) const fn scramble(word: u32) -> u32 {
    let product = word.wrapping_mul(0x9e37_79b1);
    product ^ product >> 15
}

/// A list of pairs of numbers, in one word that does not depend on their order. It changes if any one pair
/// does. Two lists that differ in more share it about one time in four billion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fingerprint(pub(crate) u32);

impl Fingerprint {
    /// That of an empty list.
    pub(crate) const NONE: Self = Self(0);

    /// Adds a pair to the list. Only a pair of `u16::MAX` adds nothing, and that is a cell of no grid.
    pub(crate) fn with(self, low: u16, high: u16) -> Self {
        let pair = u32::from(high) << 16 | u32::from(low);
        Self(self.0.wrapping_add(scramble(scramble(!pair))))
    }

    #[inline(never)]
    fn of(goals: &[Cell]) -> Self {
        goals.iter().fold(Self::NONE, |all, goal| all.with(goal.row, goal.col))
    }

    /// Becomes `other` if it was that of an empty list, and otherwise refuses unless they are the same.
    #[inline]
    pub(crate) fn take(&mut self, other: Self) -> Result {
        if *self != other && *self != Self::NONE {
            return Err(Error::Stale);
        }
        *self = other;
        Ok(())
    }
}

/// The map's count of [`openings`](crate::Map::openings) when the flood was started, and its goals.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    openings: u32,
    /// A flood on a budget has none until it is first advanced.
    goals: Fingerprint,
}

impl Question {
    /// With the goals still to come.
    pub(crate) const fn on(openings: u32) -> Self {
        Self { openings, goals: Fingerprint::NONE }
    }

    pub(crate) fn set_goals(&mut self, goals: &[Cell]) {
        self.goals = Fingerprint::of(goals);
    }

    pub(crate) fn add_goal(&mut self, goal: Cell) {
        self.goals = self.goals.with(goal.row, goal.col);
    }

    /// Refuses a map on which a way has opened. The flood could then give a route that is too long, or that
    /// goes round in a circle. Closing a way can only break a route, which shows when it is walked.
    pub(crate) fn check_map(self, openings: u32) -> Result {
        if self.openings == openings { Ok(()) } else { Err(Error::Stale) }
    }

    /// Refuses other goals than the flood's, once it has any.
    #[inline]
    pub(crate) fn check_goals(mut self, goals: &[Cell]) -> Result {
        self.take_goals(goals)
    }

    /// The same, and makes them the flood's goals if it had none.
    #[inline]
    pub(crate) fn take_goals(&mut self, goals: &[Cell]) -> Result {
        self.goals.take(Fingerprint::of(goals))
    }
}
