//! What comes before the first step: clearing the labels, and making the goals the first level.

use super::{Flood, Phase};
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::terrain::Ground;
use crate::search::label::Labels;

const CLEARED_PER_UNIT: usize = 16;

impl Flood<'_> {
    /// Does as much of both as is left, and as the budget allows. A refused goal ends the search.
    pub(super) fn prepare(&mut self, ground: &impl Ground, goals: &[Cell]) -> Result<(), Error> {
        while let Phase::Clearing { blocks_cleared } = self.front.state.phase
            && self.front.state.spend()
        {
            self.clear(blocks_cleared);
        }
        while let Phase::Seeding { goals_seeded } = self.front.state.phase
            && self.front.state.spend()
        {
            self.seed(ground, goals, goals_seeded).inspect_err(|_| self.abandon())?;
        }
        Ok(())
    }

    /// One unit of work: clears a few blocks after the `done`.
    fn clear(&mut self, done: usize) {
        let blocks_cleared = done.wrapping_add(CLEARED_PER_UNIT).min(self.front.state.layout.count);
        self.labels.get_mut(done..blocks_cleared).unwrap_or_default().fill(Labels::UNSEEN);
        self.front.state.phase = if blocks_cleared < self.front.state.layout.count {
            Phase::Clearing { blocks_cleared }
        } else {
            Phase::Seeding { goals_seeded: 0 }
        };
    }

    /// One unit of work: labels the goal after the `done`.
    fn seed(&mut self, ground: &impl Ground, goals: &[Cell], done: usize) -> Result<(), Error> {
        let goals_seeded = done.wrapping_add(1);
        self.front.state.phase = if goals_seeded < goals.len() {
            Phase::Seeding { goals_seeded }
        } else {
            Phase::Spreading
        };
        // The list may be shorter than it was in the last call.
        let Some(&goal) = goals.get(done) else {
            return if goals.is_empty() { Err(Error::NoGoal) } else { Ok(()) };
        };
        Error::unless_inside(goal, self.front.state.layout.size)?;
        let patch = self.record().patch(goal);
        if !ground.is_open(&self.front.state.layout, patch) {
            return Err(Error::GoalBlocked(goal));
        }
        if self
            .labels
            .get_mut(patch.block.0)
            .is_some_and(|own| own.enter(patch.cells, &self.front.state.level))
        {
            self.front.enqueue(self.labels, patch.block);
        }
        Ok(())
    }
}
