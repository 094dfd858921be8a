//! The flood that finds the cheapest routes.
//!
//! Each cell has a slot for the cheapest route found from it so far. Whenever that cost falls, the cell
//! *waits* to be *expanded*: to have every run that ends on it offered to the cell where the run begins.
//! Once no cell waits, every cost is the least, whatever order they were expanded in.
//!
//! Cheapest first would be the least work, but a heap costs flash. So the flood makes *passes* over the
//! waiting cells. A pass expands those that cost no more than the cheapest one plus the highest price seen,
//! and leaves the others for the next. It takes them from a queue or, if the queue had no room for one, by
//! scanning every slot.

use heapless::Deque;

use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Run, Size};
use crate::map::Map;
use crate::progress::Progress;

/// The cost of a cell that has no route yet: all 21 bits are set.
const UNREACHED: u32 = (1 << 21) - 1;
/// Stands for this cost and every greater one.
const TOO_COSTLY: u32 = UNREACHED - 1;
pub(crate) const LONGEST_RUN: u16 = 255;

/// The cost of a cell's route, and the route's first run, which on a goal has no moves.
///
/// ```text
/// bit 31        11 10        3    2    1         0
///     |    cost   |   count   | waits | direction |
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Slot(u32);

impl Slot {
    const WAITS: u32 = 1 << 2;
    pub(super) const ZERO: Self = Self(0);
    const GOAL: Self = Self::new(0, Run { direction: Direction::Down, count: 0 });
    /// It costs 0 as a goal does, so no run begins on it or passes over it.
    const BLOCKED: Self = Self::new(0, Run { direction: Direction::Up, count: 0 });
    const OPEN: Self = Self::new(UNREACHED, Run { direction: Direction::Down, count: 0 });

    const fn new(cost: u32, run: Run) -> Self {
        Self(cost << 11 | (run.count as u32) << 3 | run.direction as u32)
    }

    const fn cost(self) -> u32 {
        self.0 >> 11
    }

    const fn waits(self) -> bool {
        self.0 & Self::WAITS != 0
    }

    fn run(self) -> Option<Run> {
        let direction = *Direction::ALL.get(self.0 as usize & 3)?;
        let count = (self.0 >> 3) as u16 & LONGEST_RUN;
        (count > 0).then_some(Run { direction, count })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub(super) enum Phase {
    Idle,
    /// The rows before this one are cleared.
    Clearing(u16),
    /// This many goals are in their slots.
    Seeding(usize),
    /// In a pass that has this many cells left at the front of the queue.
    Draining(usize),
    /// In a pass over every slot, which has come to this cell.
    Scanning(Cell),
    Done,
}

/// All of a flood but its slots, which each call borrows: one for each cell, in reading order.
#[derive(Clone)]
pub(crate) struct Wave<const QUEUE: usize> {
    phase: Phase,
    size: Size,
    /// No waiting cell costs less, so every cost up to this one is final.
    final_up_to: u32,
    /// The least cost that has been left for the next pass.
    least_left: u32,
    /// The highest price seen for a run.
    dearest: u16,
    /// Whether a cell that was left for the next pass found the queue full.
    has_overflowed: bool,
    queue: Deque<Cell, QUEUE>,
}

impl<const QUEUE: usize> Wave<QUEUE> {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            size: Size::new(0, 0),
            final_up_to: 0,
            least_left: 0,
            dearest: 0,
            has_overflowed: false,
            queue: Deque::new(),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn start(&mut self, size: Size, capacity: Size) -> Result {
        Error::unless_fits(size, capacity).inspect_err(|_| self.phase = Phase::Idle)?;
        (self.phase, self.size) = (Phase::Clearing(0), size);
        (self.least_left, self.dearest, self.has_overflowed) = (0, 0, false);
        self.queue.clear();
        Ok(())
    }

    pub(crate) fn advance(
        &mut self,
        slots: &mut [Slot],
        map: &(impl Map + ?Sized),
        goals: &[Cell],
        price: impl Fn(Cell, Run) -> Option<u16>,
        mut budget: u32,
    ) -> Result<Progress> {
        if self.phase == Phase::Idle {
            return Err(Error::NotStarted);
        } else if map.size() != self.size {
            return Err(Error::SizeChanged { expected: self.size, found: map.size() });
        }
        while budget > 0 {
            let units = match self.phase {
                Phase::Draining(_) | Phase::Scanning(_) => {
                    self.next_in_pass().map_or(1, |cell| self.expand(slots, map, &price, cell))
                }
                Phase::Clearing(row) => self.clear(slots, map, row),
                Phase::Seeding(done) => {
                    self.seed(slots, goals, done).inspect_err(|_| self.phase = Phase::Idle)?;
                    1
                }
                Phase::Idle | Phase::Done => break,
            };
            budget = budget.saturating_sub(units);
        }
        Ok(if self.phase == Phase::Done { Progress::Done } else { Progress::Working })
    }

    pub(crate) fn cost(&self, slots: &[Slot], start: Cell) -> Result<u32> {
        if self.phase == Phase::Idle {
            return Err(Error::NotStarted);
        }
        let outside = Error::Outside { cell: start, size: self.size };
        let slot = *self.index(start).and_then(|index| slots.get(index)).ok_or(outside)?;
        match slot.cost() {
            _ if matches!(self.phase, Phase::Clearing(_) | Phase::Seeding(_)) => {
                Err(Error::NotReached)
            }
            _ if slot == Slot::BLOCKED => Err(Error::StartBlocked(start)),
            cost if cost > self.final_up_to => Err(Error::NotReached),
            UNREACHED => Err(Error::NoRoute),
            TOO_COSTLY => Err(Error::TooCostly),
            cost => Ok(cost),
        }
    }

    /// The route from a cell that has a cost. It ends, whatever the prices were: a cell never costs less
    /// than the end of its run, and changes its run only to get cheaper, so no runs form a circle.
    pub(crate) fn runs(&self, slots: &[Slot], mut cell: Cell) -> impl Iterator<Item = Run> + Clone {
        core::iter::from_fn(move || {
            let run = slots.get(self.index(cell)?)?.run()?;
            cell = cell.after(run);
            Some(run)
        })
    }

    /// On AVR this stays a function of its own, as LLVM can lose a product in a large stack frame.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn index(&self, cell: Cell) -> Option<usize> {
        self.size.contains(cell).then(|| self.size.index_of(cell) as usize)
    }

    fn slot<'a>(&self, slots: &'a mut [Slot], cell: Cell) -> Option<&'a mut Slot> {
        slots.get_mut(self.index(cell)?)
    }

    /// Marks each cell of `row` as open or blocked, and gives the units of work.
    fn clear(&mut self, slots: &mut [Slot], map: &(impl Map + ?Sized), row: u16) -> u32 {
        let rest = self.index(Cell::new(row, 0)).and_then(|first| slots.get_mut(first..));
        for (slot, col) in rest.unwrap_or_default().iter_mut().zip(0..self.size.cols) {
            *slot = if map.is_open(Cell::new(row, col)) { Slot::OPEN } else { Slot::BLOCKED };
        }
        let next = row.wrapping_add(1);
        self.phase = if next < self.size.rows { Phase::Clearing(next) } else { Phase::Seeding(0) };
        self.size.cols.into()
    }

    /// Puts `goals[done]` in its slot, or begins the first pass once all are in.
    fn seed(&mut self, slots: &mut [Slot], goals: &[Cell], done: usize) -> Result {
        let Some(&goal) = goals.get(done) else {
            self.begin_pass();
            return if goals.is_empty() { Err(Error::NoGoal) } else { Ok(()) };
        };
        let slot = self.slot(slots, goal).ok_or(Error::Outside { cell: goal, size: self.size })?;
        if *slot == Slot::BLOCKED {
            return Err(Error::GoalBlocked(goal));
        }
        self.offer(goal, slot, Slot::GOAL);
        self.phase = Phase::Seeding(done.wrapping_add(1));
        Ok(())
    }

    fn begin_pass(&mut self) {
        (self.final_up_to, self.least_left) = (self.least_left, UNREACHED);
        self.phase = if self.final_up_to == UNREACHED {
            Phase::Done
        } else if core::mem::take(&mut self.has_overflowed) {
            self.queue.clear();
            Phase::Scanning(Cell::new(0, 0))
        } else {
            Phase::Draining(self.queue.len())
        };
    }

    /// The next cell that may be waiting. At the end of a pass there is none, and the next pass begins.
    #[inline]
    fn next_in_pass(&mut self) -> Option<Cell> {
        match self.phase {
            Phase::Draining(left @ 1..) => {
                self.phase = Phase::Draining(left.wrapping_sub(1));
                self.queue.pop_front()
            }
            Phase::Scanning(cell) if self.size.contains(cell) => {
                let right = cell.wrapping_step(Direction::Right);
                let next_row = Cell::new(cell.row.wrapping_add(1), 0);
                self.phase =
                    Phase::Scanning(if self.size.contains(right) { right } else { next_row });
                Some(cell)
            }
            _ => {
                self.begin_pass();
                None
            }
        }
    }

    /// Offers each run that ends on `end`, if that cell waits and is cheap enough for this pass. It gives
    /// the units of work.
    fn expand(
        &mut self,
        slots: &mut [Slot],
        map: &(impl Map + ?Sized),
        price: impl Fn(Cell, Run) -> Option<u16>,
        end: Cell,
    ) -> u32 {
        let mut units = 1_u32;
        let Some(slot) = self.slot(slots, end).filter(|slot| slot.waits()) else { return units };
        let base = slot.cost();
        if base > self.final_up_to.wrapping_add(self.dearest.into()) {
            self.least_left = self.least_left.min(base);
            self.enqueue(end);
            return units;
        }
        slot.0 &= !Slot::WAITS;
        for direction in Direction::ALL {
            let mut cell = end;
            for run in (1..LONGEST_RUN + 1).map(|count| Run { direction, count }) {
                cell = cell.wrapping_step(direction.opposite());
                // A longer run would pass over this cell. If it is no dearer than `end`, then stopping on it
                // is at least as good.
                let Some(slot) = self.slot(slots, cell).filter(|slot| slot.cost() > base) else {
                    break;
                };
                let Some(price) = price(end, run).filter(|_| !has_wall(map, cell, direction))
                else {
                    break;
                };
                units = units.wrapping_add(1);
                self.dearest = self.dearest.max(price);
                let cost = base.wrapping_add(price.into()).min(TOO_COSTLY);
                self.offer(cell, slot, Slot::new(cost, run));
            }
        }
        units
    }

    /// Gives `cell` the `route` if that is cheaper than the one in its `slot`, and makes it wait.
    fn offer(&mut self, cell: Cell, slot: &mut Slot, route: Slot) {
        if route.cost() < slot.cost() {
            if !slot.waits() {
                self.enqueue(cell);
            }
            *slot = Slot(route.0 | Slot::WAITS);
            self.least_left = self.least_left.min(route.cost());
        }
    }

    fn enqueue(&mut self, cell: Cell) {
        self.has_overflowed |= self.queue.push_back(cell).is_err();
    }
}

/// Whether a wall lies on one `side` of `cell`. The map knows it by the cell above it or to its left.
fn has_wall(map: &(impl Map + ?Sized), cell: Cell, side: Direction) -> bool {
    let owner = if side.is_forward() { cell } else { cell.wrapping_step(side) };
    if side.is_vertical() { map.has_wall_below(owner) } else { map.has_wall_right(owner) }
}
