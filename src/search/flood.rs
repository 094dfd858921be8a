//! The breadth-first search.
//!
//! It labels every cell with its distance from the nearest goal, one level of equal distance at
//! a time. Between any two units of work:
//!
//! - Every label is final, and every cell nearer than a labelled one is labelled.
//! - The queue holds `todo` cells of the current level, and then cells of the next.
//! - Any other cell of those two levels that still needs expanding lies in `lost` or `spilled`.
//!
//! `spread` and `expand` are the search. `recover` deals with a full queue, and `follow_corridor`
//! is only a shortcut. The long loops are never inlined: each then has the registers to itself, and
//! only one of their frames is on the stack at a time.

use core::mem;

use heapless::deque::{Deque, DequeView};

use super::label::Label;
use super::slot::Slot;
use super::spill::Spill;
use super::state::{Phase, Progress, State};
use super::terrain::Terrain;
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::layout::{Layout, Place, saturating_usize};
use crate::map::{Map, Packed};

/// A search's state and queue, together so that one register points at both. The work is done on
/// a view without the queue's capacity, so all capacities share one copy of the code.
#[repr(C)]
pub(crate) struct Flood<Queue: ?Sized> {
    pub(crate) state: State,
    pub(crate) queue: Queue,
}

impl<T, const QUEUE: usize> Flood<Deque<T, QUEUE>> {
    #[inline]
    pub(crate) fn view(&mut self) -> &mut Flood<DequeView<T>> {
        self
    }
}

impl<const WIDTH: usize> Flood<DequeView<Slot<WIDTH>>> {
    /// Works until `budget` runs out, or the flood is complete.
    #[inline]
    pub(crate) fn advance<M: Map + ?Sized>(
        &mut self,
        labels: &mut [u32],
        map: &M,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Progress, Error> {
        self.state.check(map.size())?;
        self.state.resume();
        self.work(labels, map, goals, saturating_usize(budget))
    }

    /// Works on a search just started, until it has finished the level that labels `target`, or
    /// is complete.
    #[inline]
    pub(crate) fn reach<M: Map + ?Sized>(
        &mut self,
        labels: &mut [u32],
        map: &M,
        goals: &[Cell],
        target: Cell,
    ) -> Result<(), Error> {
        self.state.target = self.state.layout().place(target);
        while self.work(labels, map, goals, usize::MAX)? == Progress::Working {}
        Ok(())
    }

    #[inline]
    fn work<M: Map + ?Sized>(
        &mut self,
        labels: &mut [u32],
        map: &M,
        goals: &[Cell],
        budget: usize,
    ) -> Result<Progress, Error> {
        self.state.budget = budget;
        if self.state.phase == Phase::Clearing {
            self.clear(labels, map.packed());
        }
        if self.state.phase == Phase::Seeding {
            self.seed(labels, map, goals).inspect_err(|_| self.state.phase = Phase::Idle)?;
        }
        match map.packed() {
            Some(packed) => self.run(labels, packed),
            None => self.run(labels, map),
        }
        Ok(self.state.progress())
    }

    /// Marks every cell unseen. A packed map's blocked cells and fences get a label instead,
    /// no matter which: that keeps the flood out of them with no test of its own.
    #[inline(never)]
    fn clear(&mut self, labels: &mut [u32], packed: Option<Packed<'_>>) {
        let (layout, first) = (self.state.layout(), self.state.todo);
        let end = first.wrapping_add(self.state.spend(layout.words().saturating_sub(first)));
        let words = labels.get_mut(first..end).unwrap_or_default();
        if let Some(Packed(blocked)) = packed {
            for (word, &lanes) in words.iter_mut().zip(blocked.get(first..).unwrap_or_default()) {
                *word = lanes.into();
            }
        } else {
            words.fill(0);
        }
        self.state.todo = end;
        if end == layout.words() {
            self.queue.clear();
            self.state.enter(Phase::Seeding);
        }
    }

    /// Makes the goals the first level.
    #[inline]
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

    #[inline]
    fn run(&mut self, labels: &mut [u32], terrain: impl Terrain) {
        // With exactly the grid's words, a step off the top or the bottom finds none.
        let labels = labels.get_mut(..self.state.layout().words()).unwrap_or_default();
        while self.state.phase == Phase::Spreading && self.state.budget > 0 {
            if self.state.todo == 0 && !self.state.lost.is_empty() {
                self.recover(labels, terrain);
            } else if self.spread(labels, terrain) {
                self.follow_corridor(labels, terrain);
            }
        }
    }

    /// Expands level after level from the queue. It stops when the budget runs out, when lost
    /// cells are due, and on starting a level of just one cell, for which it returns true.
    #[inline(never)]
    fn spread(&mut self, labels: &mut [u32], terrain: impl Terrain) -> bool {
        let layout = self.state.layout();
        loop {
            let batch = self.state.spend(self.state.todo);
            self.state.todo = self.state.todo.wrapping_sub(batch);
            for _ in 0..batch {
                let Some(slot) = self.queue.pop_front() else { return false };
                self.expand(labels, layout, slot.place(), terrain);
            }
            if self.state.todo > 0 || !self.state.lost.is_empty() {
                return false;
            }

            // The level is finished, so the next one is all labelled.
            if Label::at(labels, self.state.target).is_some_and(|label| label != Label::UNSEEN) {
                self.state.phase = Phase::Arrived;
                return false;
            }
            self.state.todo = self.queue.storage_len();
            self.state.label = self.state.label.farther();
            self.state.depth = self.state.depth.wrapping_add(1);
            if !self.state.spilled.is_empty() {
                self.state.lost = mem::replace(&mut self.state.spilled, Spill::NONE);
            } else if self.state.todo == 0 {
                self.state.phase = Phase::Done;
                return false;
            } else if self.state.todo == 1 {
                return true;
            }
        }
    }

    #[inline(always)]
    fn expand(&mut self, labels: &mut [u32], layout: Layout, from: Place, terrain: impl Terrain) {
        let is_exit = terrain.exits(layout, from);
        for (direction, to) in layout.around(from) {
            if Label::at(labels, to) == Some(Label::UNSEEN) && is_exit(direction) {
                self.claim(labels, to);
            }
        }
    }

    /// Adds a cell to the next level. If the queue is full, the label alone records it.
    #[inline(always)]
    fn claim(&mut self, labels: &mut [u32], place: Place) {
        let pushed = self.queue.push_back(Slot::new(place));
        self.state.label.put(labels, place);
        if pushed.is_err() {
            self.state.spilled.include(place);
        }
    }

    /// Scans for the cells of the current level that did not fit in the queue, and expands them.
    #[inline(never)]
    fn recover(&mut self, labels: &mut [u32], terrain: impl Terrain) {
        let (layout, label) = (self.state.layout(), self.state.label.nearer());
        while !self.state.lost.is_empty() && self.state.spend(1) == 1 {
            if let Some(place) = self.state.lost.next(labels, terrain.packed(), label) {
                self.expand(labels, layout, place, terrain);
            }
        }
    }

    /// A shortcut: while the whole frontier is one cell with one way on, moves that cell along in
    /// its slot. Each move is a level, without the queue's bookkeeping or the level's.
    #[inline(never)]
    fn follow_corridor(&mut self, labels: &mut [u32], terrain: impl Terrain) {
        let layout = self.state.layout();
        let State { mut label, mut budget, target, .. } = self.state;
        let Some(slot) = self.queue.front_mut() else { return };
        let mut at = slot.place();
        while budget > 0 {
            let (mut ways, mut next) = (0_u32, at);
            let is_exit = terrain.exits(layout, at);
            for (direction, to) in layout.around(at) {
                if Label::at(labels, to) == Some(Label::UNSEEN) && is_exit(direction) {
                    (ways, next) = (ways.wrapping_add(1), to);
                }
            }
            if ways != 1 || next == target {
                break;
            }
            label.put(labels, next);
            (at, label, budget) = (next, label.farther(), budget.wrapping_sub(1));
        }
        let moves = self.state.budget.wrapping_sub(budget);
        self.state.depth = self.state.depth.wrapping_add(moves as u32);
        (*slot, self.state.label, self.state.budget) = (Slot::new(at), label, budget);
    }
}
