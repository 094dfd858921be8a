//! The breadth-first search.
//!
//! It labels every cell with its distance from the nearest goal, one level of equal distance at
//! a time. Between any two units of work:
//!
//! - Every label is final, and every cell nearer than a labelled one is labelled.
//! - The queue holds `todo` cells of the current level, and then cells of the next.
//! - Any other cell of those two levels that still needs expanding lies in `lost` or `spilled`.
//!
//! The long loops are never inlined. Each then has the registers to itself, and only one of their
//! frames is on the stack at a time.

use core::mem;

use heapless::deque::DequeView;

use super::label::{is_unseen, mark};
use super::spill::Spill;
use super::state::{Phase, Progress, State};
use crate::error::Error;
use crate::geometry::{Cell, Direction};
use crate::map::layout::{Layout, Place, saturating_usize};
use crate::map::{self, Map, Packed};

/// A search's state and queue. The work is done on a view without the queue's capacity, so all
/// capacities share one copy of the code.
#[repr(C)]
pub(crate) struct Flood<Queue: ?Sized> {
    pub(crate) state: State,
    pub(crate) queue: Queue,
}

impl Flood<DequeView<Place>> {
    /// Works until `budget` runs out, or until done: the flood is complete, or has finished the
    /// level that labels the state's target.
    #[inline]
    pub(crate) fn advance<M: Map + ?Sized>(
        &mut self,
        labels: &mut [u32],
        map: &M,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Progress, Error> {
        self.state.check(map.size())?;
        self.state.budget = saturating_usize(budget);
        if self.state.phase == Phase::Arrived {
            (self.state.phase, self.state.target) = (Phase::Spreading, Place::NOWHERE);
        }
        let packed = map.packed().unwrap_or(Packed::OPEN);
        if self.state.phase == Phase::Clearing {
            self.clear(labels, packed);
        }
        if self.state.phase == Phase::Seeding {
            self.seed(labels, map, goals).inspect_err(|_| self.state.phase = Phase::Idle)?;
        }
        while self.state.phase == Phase::Spreading && self.state.budget > 0 {
            if self.state.todo == 0 && !self.state.lost.is_empty() {
                self.recover(labels, packed);
            } else if map.packed().is_some() {
                self.spread(labels, any_step);
            } else {
                self.spread(labels, |from, direction| {
                    map::allows(map, Layout::new(map.size()).cell(from), direction)
                });
            }
        }
        Ok(match self.state.phase {
            Phase::Arrived | Phase::Done => Progress::Done,
            _ => Progress::Working,
        })
    }

    /// Marks every cell unseen. Fences, and a packed map's blocked cells, get a label instead:
    /// that keeps the flood out of them with no test of its own.
    #[inline(never)]
    fn clear(&mut self, labels: &mut [u32], packed: Packed<'_>) {
        let (layout, first) = (self.state.layout(), self.state.todo);
        let end = first.wrapping_add(self.state.spend(layout.words().saturating_sub(first)));
        let words = labels.get_mut(first..end).unwrap_or_default();
        let blocked = packed.0.get(first..end).unwrap_or_default();
        if blocked.is_empty() {
            words.fill(0)
        }
        for (word, &blocked) in words.iter_mut().zip(blocked) {
            *word = blocked.into();
        }
        layout.fence(labels.get_mut(..end).unwrap_or_default(), first);
        self.state.todo = end;
        if end == layout.words() {
            self.queue.clear();
            self.state.enter(Phase::Seeding);
        }
    }

    #[inline(never)]
    fn seed<M: Map + ?Sized>(
        &mut self,
        labels: &mut [u32],
        map: &M,
        goals: &[Cell],
    ) -> Result<(), Error> {
        if goals.is_empty() {
            return Err(Error::NoGoal);
        }
        while let Some(&goal) = goals.get(self.state.todo) {
            if self.state.spend(1) == 0 {
                return Ok(());
            }
            Error::unless_inside(goal, map.size())?;
            if !map.is_open(goal) {
                return Err(Error::GoalBlocked(goal));
            }
            self.claim(labels, self.state.layout().place(goal));
            self.state.todo = self.state.todo.wrapping_add(1);
        }
        self.state.enter(Phase::Spreading);
        Ok(())
    }

    /// Expands level after level, until the budget runs out or there are lost cells to recover.
    #[inline(never)]
    fn spread(&mut self, labels: &mut [u32], allows: impl Fn(Place, Direction) -> bool) {
        let layout = self.state.layout();
        // With exactly the grid's words, a step off the top or the bottom finds none.
        let Some(labels) = labels.get_mut(..layout.words()) else { return };
        loop {
            let batch = self.state.spend(self.state.todo);
            self.state.todo = self.state.todo.wrapping_sub(batch);
            for _ in 0..batch {
                let Some(from) = self.queue.pop_front() else { return };
                for direction in Direction::ALL {
                    let to = layout.step(from, direction);
                    if is_unseen(labels, to) && allows(from, direction) {
                        self.claim(labels, to);
                    }
                }
            }
            if self.state.todo > 0 || !self.state.lost.is_empty() {
                return;
            }

            // The level is finished.
            if labels
                .get(self.state.target.word())
                .is_some_and(|&word| !self.state.target.is_clear_in(word))
            {
                self.state.phase = Phase::Arrived;
                return;
            }
            self.state.todo = self.queue.storage_len();
            if !self.state.spilled.is_empty() {
                self.state.lost = mem::replace(&mut self.state.spilled, Spill::NONE);
            } else if self.state.todo == 0 {
                self.state.phase = Phase::Done;
                return;
            } else if self.state.todo == 1 {
                self.follow_corridor(labels, layout, &allows);
            }
            self.state.deepen();
        }
    }

    /// While the next level is one cell with one way on, moves that cell along in its slot.
    #[inline(always)]
    fn follow_corridor(&mut self, labels: &mut [u32], layout: Layout, allows: impl Fn(Place, Direction) -> bool) {
        let Some(only) = self.queue.front_mut() else { return };
        let mut at = *only;
        let mut label = self.state.label;
        let mut budget = self.state.budget;
        while budget > 0 {
            let open = |direction| is_unseen(labels, layout.step(at, direction)) && allows(at, direction);
            use Direction::*;
            let to = if open(Down) {
                if open(Up) || open(Right) || open(Left) { break }
                layout.step(at, Down)
            } else if open(Up) {
                if open(Right) || open(Left) { break }
                layout.step(at, Up)
            } else if open(Right) {
                if open(Left) { break }
                layout.step(at, Right)
            } else if open(Left) { layout.step(at, Left) } else { break };
            if to == self.state.target { break }
            budget = budget.wrapping_sub(1);
            label = label.farther();
            mark(labels, to, label);
            at = to;
        }
        *only = at;
        self.state.label = label;
        self.state.depth = self.state.depth.wrapping_add(self.state.budget.wrapping_sub(budget) as u32);
        self.state.budget = budget;
    }

    /// Adds a cell to the next level.
    #[inline(always)]
    fn claim(&mut self, labels: &mut [u32], place: Place) {
        mark(labels, place, self.state.label);
        if self.queue.push_back(place).is_err() {
            self.state.spilled.include(place);
        }
    }

    /// Scans for lost cells of the current level, and puts them at the front of the queue. If it
    /// is full, a cell of the next level spills to make room.
    #[inline(never)]
    fn recover(&mut self, labels: &[u32], packed: Packed<'_>) {
        let Self { state, queue } = self;
        let (layout, label) = (state.layout(), state.label.nearer());
        let labels = labels.get(..layout.words()).unwrap_or_default();
        while state.todo < queue.storage_capacity() {
            let Some(place) = state.lost.scan(labels, layout, packed, label, &mut state.budget)
            else {
                return;
            };
            if queue.is_full()
                && let Some(evicted) = queue.pop_back()
            {
                state.spilled.include(evicted);
            }
            state.todo = state.todo.wrapping_add(queue.push_front(place).is_ok().into());
        }
    }
}

/// `clear` has labelled everything that a packed map forbids. A closure here would be a new type
/// for each map, and so a new copy of `spread`.
fn any_step(_: Place, _: Direction) -> bool {
    true
}
