//! The strategy of a micromouse. The module that declares it sets `SIDE`, the longest side of a maze.
//!
//! The *best route* is the fastest with unknown walls taken as open, so no real one can beat it. It is
//! *proved* once the mouse has seen that all of it is open. Until then, the cells on either side of its
//! unknown walls are *lookouts*.
//!
//! Each [`Stage`] has a function, which [`Brain::tick`] calls until it begins the next. A `?` in one also
//! leaves while the planner is still flooding. The planner keeps its flood until it is restarted, so call
//! `begin` whenever the mouse should head somewhere else. planner.rs has the prices for exploring, and
//! senses.rs the choice of turn and the limits on trust.
#![deny(clippy::arithmetic_side_effects, clippy::indexing_slicing, clippy::unwrap_used)]

mod planner;
pub mod senses;
pub mod times;

use core::iter;

use gridwave::moves::Leg;
use gridwave::{Cell, Direction, Error, Run, Turn, Wall};
use heapless::Vec;

use self::planner::{Planner, Route};
use self::senses::{Doubt, Look, Maze, Reading, START_HEADING, Senses, beside};
use self::times::Pace;
use super::SIDE;

/// Whether the mouse can race by [`times::Diagonals`]. Without them its floods take half the RAM.
const HAS_DIAGONALS: bool = true;
/// How the speed run takes a wall that the mouse has not seen.
const UNSEEN_IN_A_RACE: Wall = Wall::Closed;

/// What the body must do before the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing: the brain is planning.
    Wait,
    /// Read the sensors, and tell [`Brain::see`].
    Look,
    /// Turn on the spot, to see a wall or to line up for the speed run.
    Turn(Turn),
    /// Make this turn and drive one cell, and tell [`Brain::drove`].
    Drive(Turn),
    /// Store [`Brain::maze`], its map: the mouse has first reached a goal, or is home.
    Save,
    /// Drive the whole of [`Brain::speed_run`], and tell [`Brain::drove`]. Tick on for another.
    Race,
    /// The start seems to be walled in, perhaps by a hand. Give up, or tick on to look again.
    ShutIn,
    /// Give up: the sensors keep contradicting their earlier readings.
    Confused,
}

/// How far the contest has come. An earlier stage compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Driving to a goal, so as to have a score.
    Seeking,
    /// Driving to the nearest lookout, until there is none.
    Proving,
    /// Driving home.
    Returning,
    /// On the start, for a speed run. After one it proves again, which takes it home if nothing has changed.
    Racing,
}

#[derive(Debug)]
pub struct Brain<'a, P> {
    /// While this is set, a mouse that has reached a goal goes home and races what it has seen.
    pub is_time_short: bool,
    start: Cell,
    goals: &'a [Cell],
    stage: Stage,
    /// While it forgets the walls that cut it off, the row that it has come to.
    doubted_row: Option<u16>,
    senses: Senses,
    /// The lookouts that it is driving to. Any that do not fit are listed after a later flood.
    lookouts: Vec<Cell, { 4 * SIDE }>,
    planner: Planner<P>,
}

impl<'a, P: Pace> Brain<'a, P> {
    /// A mouse on `start`, in an unknown maze of `SIDE` by `SIDE` cells.
    pub const fn new(start: Cell, goals: &'a [Cell], pace: P) -> Self {
        Self {
            is_time_short: false,
            start,
            goals,
            stage: Stage::Seeking,
            doubted_row: None,
            senses: Senses::new(start),
            lookouts: Vec::new(),
            planner: Planner::new(start, pace),
        }
    }

    /// Starts afresh on the start, knowing only `maze`: a saved map of this very maze, or a blank one of any
    /// size. It forgets which walls it has hit. If the map shows a way into a goal, the mouse has its score.
    pub fn enter(&mut self, maze: Maze) {
        let is_open = |&goal| Direction::ALL.iter().any(|&way| maze.wall(goal, way) == Wall::Open);
        self.begin(if self.goals.iter().any(is_open) { Stage::Proving } else { Stage::Seeking });
        self.senses.enter(self.start, maze);
    }

    /// Says that the mouse has been lifted back to the start. It may have been lost, so it forgets the last
    /// walls that it found.
    pub fn put_back(&mut self) {
        self.senses.put_back(self.start);
        self.reconsider();
    }

    pub const fn maze(&self) -> &Maze {
        &self.senses.maze
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    pub const fn floods_started(&self) -> u32 {
        self.planner.floods_started
    }

    /// The straight runs of the speed run, with any diagonal as its zigzag. There are none except between
    /// [`Action::Race`] and its answer.
    pub fn speed_run(&self) -> impl Iterator<Item = Run> + Clone {
        let mut runs = self.race_route().map(Route::runs);
        iter::from_fn(move || runs.as_mut()?.next())
    }

    /// The same route, as runs and diagonals.
    pub fn speed_run_legs(&self) -> impl Iterator<Item = Leg> + Clone {
        let mut legs = self.race_route().map(Route::legs);
        iter::from_fn(move || legs.as_mut()?.next())
    }

    /// The time of that route, if there is a table.
    pub fn speed_run_time(&self) -> Option<u32> {
        self.race_route().filter(|_| self.planner.pace.has_table()).map(Route::cost)
    }

    fn race_route(&self) -> Option<Route<'_>> {
        if self.stage != Stage::Racing {
            return None;
        }
        self.planner.route(&self.senses.assume(UNSEEN_IN_A_RACE)).ok()
    }

    /// Answers [`Action::Look`].
    pub fn see(&mut self, reading: Reading) {
        if self.senses.see(reading) {
            self.reconsider();
        }
    }

    /// Answers [`Action::Drive`] or [`Action::Race`] with the whole cells driven. Too few mean that a wall
    /// stopped the mouse. It then stands in the last cell that it reached, facing that wall, unless you call
    /// [`put_back`](Self::put_back).
    pub fn drove(&mut self, cells: u32) {
        if self.stage == Stage::Racing {
            self.follow_speed_run(cells);
            self.reconsider();
        } else if cells == 0 {
            self.senses.hit(self.senses.heading);
            self.reconsider();
        } else {
            for _ in 0..cells {
                self.senses.feel(Wall::Open);
                self.senses.step(self.senses.heading);
            }
        }
    }

    fn follow_speed_run(&mut self, cells: u32) {
        let Ok(route) = self.planner.route(&self.senses.assume(UNSEEN_IN_A_RACE)) else { return };
        for (way, driven) in route.moves().zip(0..=cells) {
            if driven == cells {
                return self.senses.hit(way);
            }
            self.senses.step(way);
        }
        self.senses.finish();
    }

    /// Floods for about `budget` units, and says what to do. The error is [`Error::NoRoute`], or says that
    /// the start, the goals or the times do not fit.
    pub fn tick(&mut self, budget: u32) -> Result<Action, Error> {
        let must_leave = self.senses.cell == self.start && !self.goals.contains(&self.start);
        if self.senses.trust == 0 {
            return Ok(Action::Confused);
        } else if let Some(row) = self.doubted_row {
            return Ok(self.doubt_cut(row));
        } else if self.senses.look != Look::Done {
            return Ok(Action::Look);
        } else if must_leave && self.senses.doubt_if_shut_in() {
            self.reconsider();
            return Ok(Action::ShutIn);
        }
        let planned = match self.stage {
            Stage::Seeking => self.seek(budget),
            Stage::Proving => self.prove(budget),
            Stage::Returning => self.go_home(budget),
            Stage::Racing => self.race(budget),
        };
        match planned {
            Err(Error::NotReached) => Ok(Action::Wait),
            // It has found a wall across the route that it was proving.
            Err(Error::Stale) => Ok(self.reconsider()),
            Err(Error::NoRoute) => self.doubt(),
            other => other,
        }
    }

    fn seek(&mut self, budget: u32) -> Result<Action, Error> {
        let distance = self.planner.distance(&self.senses, self.goals, budget)?;
        if distance > 0 {
            return Ok(self.go_nearer(distance));
        }
        self.begin(Stage::Proving);
        Ok(Action::Save)
    }

    fn prove(&mut self, budget: u32) -> Result<Action, Error> {
        if self.is_time_short {
            Ok(self.begin(Stage::Returning))
        } else if self.lookouts.is_empty() {
            self.list_lookouts(budget)?;
            Ok(self.set_out())
        } else {
            let distance = self.planner.distance(&self.senses, &self.lookouts, budget)?;
            Ok(if distance > 0 { self.go_nearer(distance) } else { self.begin(Stage::Proving) })
        }
    }

    fn list_lookouts(&mut self, budget: u32) -> Result<(), Error> {
        let route = self.planner.fastest(&self.senses.assume(Wall::Open), self.goals, budget)?;
        let mut cell = self.start;
        for way in route.moves() {
            if self.senses.maze.wall(cell, way) == Wall::Unknown {
                _ = self.lookouts.extend_from_slice(&[cell, beside(cell, way)]);
            }
            cell = beside(cell, way);
        }
        Ok(())
    }

    /// Makes for the lookouts that it has just listed, or for home if there are none.
    fn set_out(&mut self) -> Action {
        if self.lookouts.is_empty() {
            self.begin(Stage::Returning)
        } else if let Some(way) = self.senses.way_to(&|to| self.lookouts.contains(&to)) {
            // Going next door needs no flood, so the one that has the best route can be kept.
            self.lookouts.clear();
            self.go(way)
        } else {
            self.planner.restart();
            Action::Wait
        }
    }

    fn go_home(&mut self, budget: u32) -> Result<Action, Error> {
        let distance = self.planner.distance(&self.senses, &[self.start], budget)?;
        if distance > 0 {
            Ok(self.go_nearer(distance))
        } else if self.senses.heading != START_HEADING {
            Ok(Action::Turn(self.senses.face(START_HEADING)))
        } else {
            self.begin(Stage::Racing);
            Ok(Action::Save)
        }
    }

    fn race(&mut self, budget: u32) -> Result<Action, Error> {
        match self.planner.fastest(&self.senses.assume(UNSEEN_IN_A_RACE), self.goals, budget) {
            // It is in a hurry, and has no route that it has seen all of.
            Err(Error::NoRoute) => Ok(self.begin(Stage::Seeking)),
            found => found.map(|_| Action::Race),
        }
    }

    /// Takes a way that leads nearer than `distance`, or floods again if it has found walls across them all.
    fn go_nearer(&mut self, distance: u32) -> Action {
        let is_nearer = |to| self.planner.cost(to).is_some_and(|cost| cost < distance);
        let Some(way) = self.senses.way_to(&is_nearer) else {
            self.planner.restart();
            return Action::Wait;
        };
        self.go(way)
    }

    /// Drives a cell toward `way`, or only turns to look if it has not seen that the way is open.
    fn go(&mut self, way: Direction) -> Action {
        let turn = self.senses.face(way);
        if self.senses.wall(way) == Wall::Open { Action::Drive(turn) } else { Action::Turn(turn) }
    }

    /// The map has no route, so either a reading was wrong or the maze has none.
    fn doubt(&mut self) -> Result<Action, Error> {
        match self.senses.doubt().ok_or(Error::NoRoute)? {
            Doubt::Cut => Ok(self.doubt_cut(0)),
            Doubt::Everything => {
                self.senses.forget_all_readings();
                Ok(self.reconsider())
            }
        }
    }

    /// Forgets the walls in `row` at which the flood stopped. One row is enough work for a tick.
    fn doubt_cut(&mut self, row: u16) -> Action {
        let size = self.senses.maze.size();
        for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
            let is_flooded = self.planner.cost(cell).is_some();
            for side in [Direction::Down, Direction::Right] {
                if self.planner.cost(beside(cell, side)).is_some() != is_flooded {
                    self.senses.forget_reading(cell, side);
                }
            }
        }
        self.doubted_row = row.checked_add(1).filter(|&next| next < size.rows);
        if self.doubted_row.is_none() { self.reconsider() } else { Action::Wait }
    }

    /// Begins a stage, or begins it afresh, with no flood and no lookouts. It gives [`Action::Wait`].
    fn begin(&mut self, stage: Stage) -> Action {
        self.stage = stage;
        self.doubted_row = None;
        self.lookouts.clear();
        self.planner.restart();
        Action::Wait
    }

    /// Plans afresh, and checks any proof again.
    fn reconsider(&mut self) -> Action {
        self.begin(match self.stage {
            Stage::Seeking => Stage::Seeking,
            Stage::Proving | Stage::Returning | Stage::Racing => Stage::Proving,
        })
    }
}
