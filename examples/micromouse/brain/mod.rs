//! The strategy of a micromouse. The module that declares it sets `SIDE`, the longest side of a maze.
//!
//! The *best route* is the fastest with unknown walls taken as open, so no real one can beat it. It is
//! *proved* once the mouse has seen that all of it is open. Until then, the cells on either side of its
//! unknown walls are *lookouts*.
#![deny(clippy::arithmetic_side_effects, clippy::indexing_slicing, clippy::unwrap_used)]

pub mod senses;
pub mod times;

use core::{iter, mem, slice};

use gridwave::{Cell, Costs, Direction, Error, Map, Run, Turn, Wall};
use heapless::Vec;

use self::senses::{Look, Maze, Reading, START_HEADING, Senses, beside};
use self::times::Times;
use super::SIDE;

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
    Returning,
    Racing,
}

#[derive(Debug)]
pub struct Brain<'a> {
    /// While this is set, a mouse that has reached a goal goes home and races what it has seen.
    pub is_time_short: bool,
    pub floods_started: u32,
    start: Cell,
    goals: &'a [Cell],
    times: Option<Times>,
    senses: Senses,
    stage: Stage,
    costs: Costs![SIDE, SIDE],
    needs_flood: bool,
    /// The lookouts that it is driving to. Any that do not fit are listed after a later flood.
    lookouts: Vec<Cell, { 4 * SIDE }>,
}

impl<'a> Brain<'a> {
    /// A mouse on `start`, in an unknown maze of `SIDE` by `SIDE` cells. With no `times`, the fastest
    /// route is the straightest of the shortest.
    pub const fn new(start: Cell, goals: &'a [Cell], times: Option<Times>) -> Self {
        Self {
            is_time_short: false,
            floods_started: 0,
            start,
            goals,
            times,
            senses: Senses::new(start, Maze::new()),
            stage: Stage::Seeking,
            costs: Costs::new(),
            needs_flood: true,
            lookouts: Vec::new(),
        }
    }

    /// Starts afresh on the start, knowing only `maze`: a saved map, or a blank one of any size. It forgets
    /// which walls it has hit. If the map shows a way into a goal, the mouse has its score.
    pub fn enter(&mut self, maze: Maze) {
        let is_open = |&goal| Direction::ALL.iter().any(|&way| maze.wall(goal, way) == Wall::Open);
        self.begin(if self.goals.iter().any(is_open) { Stage::Proving } else { Stage::Seeking });
        self.senses = Senses::new(self.start, maze);
    }

    /// Says that the mouse has been lifted back to the start. It keeps its map.
    pub fn put_back(&mut self) {
        self.senses.line_up(self.start);
        self.reconsider();
    }

    pub const fn maze(&self) -> &Maze {
        &self.senses.maze
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The runs of the speed run. Ask only between [`Action::Race`] and its answer.
    pub fn speed_run(&self) -> impl Iterator<Item = Run> + Clone {
        self.costs.runs(self.start).into_iter().flatten()
    }

    /// Answers [`Action::Look`].
    pub fn see(&mut self, reading: Reading) {
        if self.senses.see(reading) {
            self.reconsider();
        }
    }

    /// Answers [`Action::Drive`] or [`Action::Race`] with the whole cells driven. Too few mean that a wall
    /// stopped the mouse, which must then stand in the last cell that it reached, facing that wall.
    pub fn drove(&mut self, cells: u32) {
        if self.stage == Stage::Racing {
            self.senses.line_up(self.start);
            self.senses.follow(moves(&self.costs, self.start), cells);
        } else if self.senses.follow(iter::once(self.senses.heading), cells) {
            return;
        }
        self.reconsider();
    }

    /// Floods for about `budget` units, which must be 1 or more, and says what to do. The error is
    /// [`Error::NoRoute`], or says that the start, the goals or the times do not fit.
    pub fn tick(&mut self, budget: u32) -> Result<Action, Error> {
        let must_leave = self.senses.cell == self.start && !self.goals.contains(&self.start);
        if self.senses.trust == 0 {
            return Ok(Action::Confused);
        } else if self.senses.look != Look::Done {
            return Ok(Action::Look);
        } else if must_leave && self.senses.doubt_if_shut_in() {
            self.reconsider();
            return Ok(Action::ShutIn);
        }
        self.plan(budget).or_else(|error| match error {
            // It is in a hurry, and has no route that it has seen all of.
            Error::NoRoute if self.stage == Stage::Racing => Ok(self.begin(Stage::Seeking)),
            Error::NoRoute if self.senses.doubt_all_readings() => Ok(self.reconsider()),
            error => Err(error),
        })
    }

    /// Begins a stage, or begins it afresh, with no flood and no lookouts. It gives [`Action::Wait`].
    fn begin(&mut self, stage: Stage) -> Action {
        (self.stage, self.needs_flood) = (stage, true);
        self.lookouts.clear();
        Action::Wait
    }

    /// Plans afresh, and checks any proof again.
    fn reconsider(&mut self) -> Action {
        self.begin(self.stage.min(Stage::Proving))
    }

    /// Floods from where the stage's drive may end, and acts once the flood has come far enough.
    fn plan(&mut self, budget: u32) -> Result<Action, Error> {
        let Self { start, senses: Senses { cell, maze, .. }, costs, lookouts, .. } = self;
        // A speed run is planned from the start, by time. Other drives are planned from here, by cells.
        let (map, ends, is_timed): (&dyn Map, _, _) = match self.stage {
            Stage::Seeking => (maze.assume_open(), self.goals, false),
            Stage::Proving if self.is_time_short => return Ok(self.begin(Stage::Returning)),
            Stage::Proving if lookouts.is_empty() => (maze.assume_open(), self.goals, true),
            Stage::Proving => (maze.assume_open(), lookouts.as_slice(), false),
            Stage::Returning => (maze.assume_open(), slice::from_ref(start), false),
            Stage::Racing => (maze.assume_closed(), self.goals, true),
        };
        let price = |end, run: Run| match &self.times {
            _ if !is_timed => (run.count == 1).then_some(1),
            Some(times) => times.of(run),
            None => times::straightest(*start, end, run),
        };
        if mem::take(&mut self.needs_flood) {
            self.floods_started = self.floods_started.saturating_add(1);
            costs.start(map)?;
        }
        match costs.cost(if is_timed { *start } else { *cell }) {
            Err(Error::NotReached) => costs.advance(map, ends, price, budget).and(Ok(Action::Wait)),
            Err(error) => Err(error),
            Ok(_) if self.stage == Stage::Racing => Ok(Action::Race),
            Ok(_) if is_timed => Ok(self.prove()),
            Ok(0) => Ok(self.arrive()),
            Ok(distance) => {
                let way = self.senses.way_to(|to| costs.cost(to).is_ok_and(|cost| cost < distance));
                // With none, it has found walls across every way that led nearer.
                self.needs_flood = way.is_none();
                Ok(way.map_or(Action::Wait, |way| self.go(way)))
            }
        }
    }

    /// Moves on from a drive that has ended.
    fn arrive(&mut self) -> Action {
        match self.stage {
            Stage::Proving => return self.begin(Stage::Proving),
            Stage::Seeking => self.begin(Stage::Proving),
            _ if self.senses.heading == START_HEADING => self.begin(Stage::Racing),
            _ => return Action::Turn(self.senses.face(START_HEADING)),
        };
        Action::Save
    }

    /// Makes for the lookouts of the best route, or for home if it has none.
    fn prove(&mut self) -> Action {
        let (mut cell, mut is_broken) = (self.start, false);
        for way in moves(&self.costs, self.start) {
            match self.senses.maze.wall(cell, way) {
                Wall::Open => {}
                Wall::Unknown => _ = self.lookouts.extend_from_slice(&[cell, beside(cell, way)]),
                Wall::Closed => is_broken = true,
            }
            cell = beside(cell, way);
        }
        let next_door = self.senses.way_to(|to| self.lookouts.contains(&to));
        match next_door {
            _ if is_broken => return self.begin(Stage::Proving),
            None if self.lookouts.is_empty() => return self.begin(Stage::Returning),
            None => self.needs_flood = true,
            // Going there needs no flood, so the best route can be kept.
            Some(_) => self.lookouts.clear(),
        }
        next_door.map_or(Action::Wait, |way| self.go(way))
    }

    /// Drives a cell toward `way`, or only turns to look if it has not seen that the way is open.
    fn go(&mut self, way: Direction) -> Action {
        let action = if self.senses.wall(way) == Wall::Open { Action::Drive } else { Action::Turn };
        action(self.senses.face(way))
    }
}

fn moves(costs: &Costs![SIDE, SIDE], start: Cell) -> impl Iterator<Item = Direction> {
    let runs = costs.runs(start).into_iter().flatten();
    runs.flat_map(|run| iter::repeat_n(run.direction, run.count.into()))
}
