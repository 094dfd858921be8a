//! What comes before the first step: clearing the labels, and making the goals the first level.

use super::{Flood, Phase};
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::map::terrain::Ground;
use crate::search::label::Labels;

const CLEARED_PER_UNIT: usize = 16;

impl Flood<'_> {
    /// Does as much of both as is left, and as the budget allows. A refused goal ends the search.
    pub(super) fn prepare(&mut self, ground: &impl Ground, goals: &[Cell]) -> Result {
        while let Phase::Clearing(done) = self.front.state.phase
            && self.front.state.spend()
        {
            self.clear(done);
        }
        while let Phase::Seeding(done) = self.front.state.phase
            && self.front.state.spend()
        {
            self.seed(ground, goals, done).inspect_err(|_| self.abandon())?;
        }
        Ok(())
    }

    /// One unit of work: clears a few blocks after the `done`.
    fn clear(&mut self, done: usize) {
        let state = &mut self.front.state;
        let end = done.wrapping_add(CLEARED_PER_UNIT).min(state.layout.count);
        self.labels.get_mut(done..end).unwrap_or_default().fill(Labels::UNSEEN);
        state.phase =
            if end < state.layout.count { Phase::Clearing(end) } else { Phase::Seeding(0) };
    }

    /// One unit of work: labels the goal after the `done`.
    fn seed(&mut self, ground: &impl Ground, goals: &[Cell], done: usize) -> Result {
        let next = done.wrapping_add(1);
        self.front.state.phase =
            if next < goals.len() { Phase::Seeding(next) } else { Phase::Spreading };
        // The list may be shorter than it was in the last call.
        let Some(&goal) = goals.get(done) else {
            return if goals.is_empty() { Err(Error::NoGoal) } else { Ok(()) };
        };
        let (state, patch) = (&self.front.state, self.record().patch(goal));
        Error::unless_inside(goal, state.layout.size)?;
        if !ground.is_open(&state.layout, patch) {
            return Err(Error::GoalBlocked(goal));
        }
        if self
            .labels
            .get_mut(patch.block.0)
            .is_some_and(|own| own.enter(patch.cells, &state.level))
        {
            self.front.enqueue(self.labels, patch.block);
        }
        Ok(())
    }
}
