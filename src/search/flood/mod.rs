//! The breadth-first search.
//!
//! A wave spreads from the goals, and labels each cell with its distance, one *level* of equal distance
//! at a time. It does so a block at a time: a *step* labels every unseen neighbour of one block's
//! newest cells. The queue has an *entry* for each block that the wave is in, which lists those cells.
//!
//! Work is counted in *units*, such as one step, so that a caller can bound it. Between any two units:
//!
//! - Every label is final, and every cell nearer than a labelled one is labelled.
//! - The first [`State::waiting`] entries have yet to make their step in this level. The others have
//!   made it, or were added in this level.
//! - A block's newest cells are listed in its entry, unless they are goals or were reached from another
//!   block. Those are *unlisted*, and the block has a *note* that says so: one bit beside its labels.
//! - A block for which the queue had no room has that note too, and the next level *scans* for it.
//!
//! [`Flood::run`] drives every search, and nothing outside this folder writes the state. Read label.rs
//! next, then spread.rs for the loop, step.rs for one step, and spill.rs for when the queue is full.

pub(crate) mod label;
mod reached;
mod spill;
mod spread;
mod state;
mod step;

use heapless::Deque;
use heapless::deque::DequeView;

use self::label::{Labels, Level};
pub(crate) use self::reached::Reached;
pub use self::state::Record;
pub(crate) use self::state::{Phase, State};
use self::step::Entry;
use crate::block::{Layout, Patch};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Size};
use crate::map::terrain::Terrain;
use crate::progress::Progress;
use crate::question::Question;

/// The blocks that a unit of work clears.
const CLEARED_PER_UNIT: usize = 16;

pub(crate) type Queue<const QUEUE: usize> = Deque<Entry, QUEUE>;

/// All of a search but its labels.
#[derive(Clone)]
pub(crate) struct Wavefront<Q: ?Sized = DequeView<Entry>> {
    state: State,
    queue: Q,
}

impl<const QUEUE: usize> Wavefront<Queue<QUEUE>> {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self { state: State::IDLE, queue: Deque::new() }
    }
}

/// A search's storage, borrowed to work on. It has no capacity in its type, so all capacities share one
/// copy of the code.
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub struct Flood<'a> {
    front: &'a mut Wavefront,
    labels: &'a mut [Labels],
}

impl<'a> Flood<'a> {
    pub(crate) fn new(front: &'a mut Wavefront, labels: &'a mut [Labels]) -> Self {
        Self { front, labels }
    }

    pub(crate) fn record(&self) -> Record<'_> {
        Record::new(self.front, self.labels)
    }

    /// Forgets the last search, and begins one on a map of `size` that has had so many `openings`.
    pub(crate) fn start(&mut self, size: Size, openings: u32) {
        self.front.state.layout = Layout::new(size);
        self.front.state.question = Question::on(openings);
        self.restart();
    }

    /// Notes the goals of a search that has just been started.
    pub(crate) fn set_goals(&mut self, goals: &[Cell]) {
        self.front.state.question.set_goals(goals);
    }

    /// Takes up a search on a budget, and refuses other goals than those of its first call.
    pub(crate) fn take_goals(&mut self, goals: &[Cell]) -> Result {
        self.front.state.question.take_goals(goals)?;
        if let Phase::Seeding(_) = self.front.state.phase {
            // They may have come in another order, so it goes on from the first that has no label.
            let (record, size) = (self.record(), self.front.state.layout.size);
            let is_new =
                |&goal| !size.contains(goal) || record.check_reached(record.patch(goal)).is_err();
            let done = goals.iter().position(is_new).unwrap_or(goals.len().saturating_sub(1));
            self.front.state.phase = Phase::Seeding(done);
        }
        Ok(())
    }

    /// Begins the same search again.
    pub(crate) fn restart(&mut self) {
        let state = &mut self.front.state;
        state.phase = Phase::Clearing(0);
        (state.level, state.depth, state.waiting, state.has_reported_all) =
            (Level::GOALS, 0, 0, true);
        self.front.queue.clear();
    }

    /// Ends a search that has been refused.
    pub(crate) fn abandon(&mut self) {
        self.front.state.phase = Phase::Idle;
    }

    /// Does at most `budget` units of work.
    pub(crate) fn advance(
        &mut self,
        terrain: &impl Terrain,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Progress> {
        self.take_goals(goals)?;
        (self.front.state.budget, self.front.state.target) = (budget, Patch::NONE);
        self.run(terrain, goals, None)?;
        Ok(if self.front.state.phase == Phase::Done { Progress::Done } else { Progress::Working })
    }

    /// Takes a new search on until the level that holds `target` is all labelled. With [`Patch::NONE`], it floods everything.
    pub(crate) fn finish(
        &mut self,
        terrain: &impl Terrain,
        goals: &[Cell],
        target: Patch,
    ) -> Result {
        self.set_goals(goals);
        // The largest grids take more units than one budget holds.
        loop {
            (self.front.state.budget, self.front.state.target) = (u32::MAX, target);
            self.run(terrain, goals, None)?;
            if self.front.state.budget > 0 {
                return Ok(());
            }
        }
    }

    /// Floods as far as `start`, and gives its distance from the nearest goal.
    pub(crate) fn solve(
        &mut self,
        terrain: &impl Terrain,
        start: Cell,
        goals: &[Cell],
    ) -> Result<u32> {
        let target = self.record().locate(terrain, start).inspect_err(|_| self.abandon())?;
        self.finish(terrain, goals, target)?;
        let state = self.record().state;
        if state.phase == Phase::Done { Err(Error::NoRoute) } else { Ok(state.depth) }
    }

    /// Does at most `reached.steps` units of work, all in one level. The cells that its steps label are
    /// added to `reached`, which must be empty. Goals are not added.
    pub(crate) fn advance_into(
        &mut self,
        terrain: &impl Terrain,
        goals: &[Cell],
        reached: &mut Reached,
    ) -> Result {
        let state = &mut self.front.state;
        (state.budget, state.target) =
            (state.waiting.min(reached.steps).max(1) as u32, Patch::NONE);
        // If no entry is waiting, this level is finished, and the cells will be those of the next.
        let is_finished = state.waiting == 0 && state.phase == Phase::Spreading;
        reached.distance = state.depth.wrapping_add(is_finished.into());
        self.run(terrain, goals, Some(reached))
    }

    /// Works until the budget runs out, the target's level is labelled, or the flood is complete. If there
    /// is a `list`, each step adds to it the cells that it labels.
    #[inline]
    fn run(
        &mut self,
        terrain: &impl Terrain,
        goals: &[Cell],
        list: Option<&mut Reached>,
    ) -> Result {
        self.front.state.has_reported_all &= list.is_some();
        if !self.front.state.is_spreading() {
            self.prepare(terrain, goals)?;
        }
        if self.front.state.is_spreading() {
            self.front.spread(self.labels, terrain, list);
        }
        Ok(())
    }

    /// Clears the labels and then labels the goals, as far as the budget allows. A refused goal ends the search.
    fn prepare(&mut self, terrain: &impl Terrain, goals: &[Cell]) -> Result {
        while let Phase::Clearing(done) = self.front.state.phase
            && self.front.state.spend()
        {
            self.clear(done);
        }
        while let Phase::Seeding(done) = self.front.state.phase
            && self.front.state.spend()
        {
            self.seed(terrain, goals, done).inspect_err(|_| self.abandon())?;
        }
        Ok(())
    }

    /// One unit of work: clears the next few blocks. `done` are clear already.
    fn clear(&mut self, done: usize) {
        let state = &mut self.front.state;
        let end = done.wrapping_add(CLEARED_PER_UNIT).min(state.layout.count);
        self.labels.get_mut(done..end).unwrap_or_default().fill(Labels::UNSEEN);
        state.phase =
            if end < state.layout.count { Phase::Clearing(end) } else { Phase::Seeding(0) };
    }

    /// One unit of work: labels the next goal. `done` are labelled already.
    fn seed(&mut self, terrain: &impl Terrain, goals: &[Cell], done: usize) -> Result {
        let next = done.wrapping_add(1);
        self.front.state.phase =
            if next < goals.len() { Phase::Seeding(next) } else { Phase::Spreading };
        let &goal = goals.get(done).ok_or(Error::NoGoal)?;
        let (state, patch) = (&self.front.state, self.record().patch(goal));
        Error::unless_inside(goal, state.layout.size)?;
        if !terrain.is_open(&state.layout, patch) {
            return Err(Error::GoalBlocked(goal));
        }
        let own = self.labels.get_mut(patch.block.0);
        if own.is_some_and(|own| own.enter(patch.cells, &state.level)) {
            self.front.enqueue(self.labels, patch.block);
        }
        Ok(())
    }
}
