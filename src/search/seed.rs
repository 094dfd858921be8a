//! What comes before the first step: clearing the labels, and making the goals the first level.

use super::flood::Flood;
use super::label::Labels;
use super::state::Phase;
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::Map;
use crate::tile::{Patch, Tiling};

const CLEARED_PER_UNIT: usize = 16;

impl Flood {
    /// Does as much of both as is left, and as the budget allows. A refused goal ends the search.
    #[inline(always)]
    pub(crate) fn prepare<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        goals: &[Cell],
    ) -> Result<(), Error> {
        self.clear(labels);
        self.seed(labels, map, goals).inspect_err(|_| self.state.phase = Phase::Idle)
    }

    fn clear(&mut self, labels: &mut [Labels]) {
        let Self { state, queue } = self;
        let Phase::Clearing { tiles_cleared } = state.phase else { return };
        let stale = labels.get_mut(tiles_cleared..).unwrap_or_default();
        // Even a grid of no tiles takes a unit, so that a budget of 0 does nothing.
        let needed = (stale.len().saturating_sub(1) / CLEARED_PER_UNIT).wrapping_add(1);
        let units = needed.min(state.budget);
        let tiles = units.wrapping_mul(CLEARED_PER_UNIT);
        stale.iter_mut().take(tiles).for_each(|tile| *tile = Labels::UNSEEN);
        queue.clear();
        state.budget = state.budget.wrapping_sub(units);
        state.phase = if units < needed {
            Phase::Clearing { tiles_cleared: tiles_cleared.wrapping_add(tiles) }
        } else {
            Phase::Seeding { goals_seeded: 0 }
        };
    }

    fn seed<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        goals: &[Cell],
    ) -> Result<(), Error> {
        while let Phase::Seeding { goals_seeded } = self.state.phase {
            let Some(&goal) = goals.get(goals_seeded) else {
                self.state.phase = Phase::Spreading;
                return if goals.is_empty() { Err(Error::NoGoal) } else { Ok(()) };
            };
            if !self.state.spend() {
                break;
            }
            self.state.phase = Phase::Seeding { goals_seeded: goals_seeded.wrapping_add(1) };
            Error::unless_inside(goal, map.size())?;
            let Patch { tile, cells } = Tiling::new(map.size()).patch(goal);
            if map.tile_open(tile, cells).is_empty() {
                return Err(Error::GoalBlocked(goal));
            }
            if labels.get_mut(tile.index).is_some_and(|own| own.enter(cells, &self.state.level)) {
                self.enqueue(tile.index);
            }
        }
        Ok(())
    }
}
