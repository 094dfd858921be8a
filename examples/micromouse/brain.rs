//! The brain of a micromouse, to copy into firmware: no `std`, no heap and no panics.
//!
//! The module that declares this one sets the longest side of a maze, as `const SIDE: usize = 16;`.
//!
//! The *best route* is the straightest of the shortest, with unknown walls taken as open, so no real
//! one can beat it. It is *proved* once the mouse has seen that all of it is open. Until then, the
//! cells on either side of its unknown walls are *lookouts*.
#![deny(clippy::arithmetic_side_effects, clippy::indexing_slicing, clippy::unwrap_used)]

use core::{mem, slice};

use gridwave::{
    Cell, Direction, EdgeMap, Error, Map, RestoreError, Route, Search, Size, Turn, Wall,
};

use super::SIDE;

/// The way that the mouse faces on the start.
pub const START_HEADING: Direction = Direction::Up;
/// The ways that its sensors look, in the order of a [`Reading`].
pub const SENSORS: [Turn; 3] = [Turn::Left, Turn::Straight, Turn::Right];
/// How often it checks the walls that shut it in, finding no new opening, before it believes them.
const RECHECKS: u8 = 3;
/// How many readings may contradict earlier ones before it gives up on its sensors.
const CONTRADICTIONS: u16 = 1000;

/// What is known of a maze.
pub type Maze = EdgeMap![SIDE, SIDE];
/// Whether there is a wall to the left, in front and to the right.
pub type Reading = [bool; 3];

/// What the body must do before the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing: the brain is planning.
    Wait,
    /// Read the sensors, and pass that to [`Brain::see`].
    Look,
    /// Turn on the spot.
    Turn(Turn),
    /// Drive one cell ahead.
    Forward,
    /// Store [`Brain::maze`]: the mouse has first reached a goal, or is home.
    Save,
    /// Drive the whole of [`Brain::speed_run`].
    Race,
    /// The speed run has ended on a goal. Stop, or tick on to drive home for another.
    Finish,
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
    /// Planning or making the speed run.
    Racing,
}

/// Why the mouse gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// [`Error::NoRoute`], or a start or goals that do not fit the maze.
    Search(Error),
    /// The sensors keep contradicting their earlier readings.
    Sensors,
}

/// What the next tick does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Look,
    /// Looks again, since this reading would change the map.
    Confirm(Reading),
    /// Works out the stage's next action.
    Plan,
    /// Ends the speed run.
    Finish,
    /// Forgets the closed walls, a row a tick.
    Forget(u16),
}

/// All that a mouse knows. It takes each [`Action`] as done, unless it is told of a crash.
#[derive(Debug)]
pub struct Brain<'a> {
    start: Cell,
    goals: &'a [Cell],
    maze: Maze,
    /// The walls that it has crashed into, which it believes over any reading.
    struck: Maze,
    cell: Cell,
    heading: Direction,
    stage: Stage,
    task: Task,
    is_time_short: bool,
    /// Holds one route at a time, together with `scratch`, until a new wall makes it stale.
    search: Search![SIDE, SIDE],
    scratch: [[u16; SIDE]; SIDE],
    /// A pair for each of `listed` unknown walls. Any further walls wait until there is room.
    lookouts: [[Cell; 2]; 2 * SIDE],
    listed: usize,
    floods: u32,
    /// How often it has been shut in since it last found an opening.
    rechecks: u8,
    contradictions: u16,
}

impl<'a> Brain<'a> {
    /// A mouse on `start`, in an unknown maze of `SIDE` by `SIDE` cells.
    pub const fn new(start: Cell, goals: &'a [Cell]) -> Self {
        Self {
            start,
            goals,
            maze: Maze::new(),
            struck: Maze::new(),
            cell: start,
            heading: START_HEADING,
            stage: Stage::Seeking,
            task: Task::Look,
            is_time_short: false,
            search: Search::new(),
            scratch: [[0; SIDE]; SIDE],
            lookouts: [[Cell::new(0, 0); 2]; 2 * SIDE],
            listed: 0,
            floods: 0,
            rechecks: 0,
            contradictions: 0,
        }
    }

    /// The same mouse in a smaller maze, before its first tick.
    pub fn with_size(mut self, size: Size) -> Result<Self, Error> {
        self.maze.reset(size).map(|()| self)
    }

    /// The walls that it has seen.
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// How far the contest has come.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// How many searches it has started.
    pub const fn floods(&self) -> u32 {
        self.floods
    }

    /// The route of the speed run, from [`Action::Race`] until the next tick.
    pub fn speed_run(&mut self) -> Option<Route<'_, impl Map>> {
        if self.task == Task::Finish { self.seen_route(1).ok() } else { None }
    }

    /// Says that time is short. Once it has reached a goal, it goes home and races what it has seen.
    pub fn hurry(&mut self) {
        self.is_time_short = true;
    }

    /// Says that it has been put back on the start. It keeps its map.
    pub fn put_back(&mut self) {
        (self.cell, self.heading, self.task) = (self.start, START_HEADING, Task::Look);
        self.begin(self.stage.min(Stage::Returning));
    }

    /// Gives a mouse on the start a saved map, to go on proving or to race. An error changes nothing.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.maze.restore(bytes)?;
        self.stage = Stage::Proving;
        self.put_back();
        Ok(())
    }

    /// Answers [`Action::Look`]. A reading changes the map only if the next one is the same.
    pub fn see(&mut self, reading: Reading) {
        let last_task = mem::replace(&mut self.task, Task::Plan);
        for (sensor, is_wall) in SENSORS.into_iter().zip(reading) {
            let side = self.heading.turned(sensor);
            let was_struck = self.struck.wall(self.cell, side) == Wall::Closed;
            let wall = if is_wall || was_struck { Wall::Closed } else { Wall::Open };
            if self.maze.wall(self.cell, side) == wall {
                continue;
            } else if last_task == Task::Confirm(reading) {
                self.learn(side, wall);
            } else {
                self.task = Task::Confirm(reading);
            }
        }
        if matches!(last_task, Task::Confirm(last) if last != reading) {
            self.contradictions = self.contradictions.saturating_add(1);
        }
    }

    /// Says that a wall stopped [`Action::Forward`] or [`Action::Race`] after so many whole `cells`.
    /// The mouse must stand in the last cell that it reached, facing that wall.
    pub fn crashed(&mut self, cells: u32) {
        if self.task == Task::Finish {
            self.end_speed_run(cells);
        } else if cells == 0 {
            self.cell = beside(self.cell, self.heading.opposite());
        }
        _ = self.struck.set_wall(self.cell, self.heading, Wall::Closed);
        self.learn(self.heading, Wall::Closed);
    }

    /// Searches for at most `budget` units, which must be 1 or more, and says what to do.
    pub fn tick(&mut self, budget: u32) -> Result<Action, Failure> {
        match self.task {
            _ if self.contradictions > CONTRADICTIONS => Err(Failure::Sensors),
            Task::Look | Task::Confirm(_) => Ok(Action::Look),
            Task::Plan => self.plan(budget).or_else(|e| self.recover(e)).map_err(Failure::Search),
            Task::Finish => {
                self.end_speed_run(u32::MAX);
                self.begin(Stage::Returning);
                Ok(Action::Finish)
            }
            Task::Forget(row) => Ok(self.forget(row)),
        }
    }

    /// Begins a stage, or begins it afresh, with no route and no lookouts.
    fn begin(&mut self, stage: Stage) {
        (self.stage, self.search, self.listed) = (stage, Search::new(), 0);
    }

    /// Changes the wall on one `side` of the mouse. Changing a known one puts any proof in doubt.
    fn learn(&mut self, side: Direction, wall: Wall) {
        if self.maze.wall(self.cell, side) != Wall::Unknown {
            self.contradictions = self.contradictions.saturating_add(1);
            self.begin(self.stage.min(Stage::Proving));
        }
        // The map refuses a gap in the outer wall, which can only be a wrong reading.
        if self.maze.set_wall(self.cell, side, wall).is_ok() && wall == Wall::Open {
            self.rechecks = 0;
        }
    }

    /// Heads for the nearest of the stage's targets, and on one of them moves on to the next stage.
    fn plan(&mut self, budget: u32) -> Result<Action, Error> {
        if self.is_time_short && self.stage == Stage::Proving {
            self.begin(Stage::Returning);
        }
        let targets = match self.stage {
            Stage::Seeking => self.goals,
            Stage::Proving if self.listed == 0 => return self.list_lookouts(budget),
            Stage::Proving => self.lookouts.get(..self.listed).unwrap_or(&[]).as_flattened(),
            Stage::Returning => slice::from_ref(&self.start),
            Stage::Racing => {
                self.seen_route(budget)?;
                self.task = Task::Finish;
                return Ok(Action::Race);
            }
        };
        let Self { search, scratch, cell, heading, .. } = self;
        let map = self.maze.assume_open();
        let route = search.straightest_within(map, *cell, *heading, targets, scratch, budget)?;
        let (stage, action) = match (route.moves().next(), self.stage) {
            (Some(way), _) => return Ok(self.go(way)),
            (None, Stage::Seeking) => (Stage::Proving, Action::Save),
            (None, Stage::Proving) => (Stage::Proving, Action::Wait),
            (None, _) if self.heading != START_HEADING => return Ok(self.go(START_HEADING)),
            (None, _) => (Stage::Racing, Action::Save),
        };
        self.begin(stage);
        Ok(action)
    }

    /// Finds the best route and lists its lookouts, or turns for home if it has none.
    fn list_lookouts(&mut self, budget: u32) -> Result<Action, Error> {
        let Self { maze, search, scratch, goals, lookouts, .. } = self;
        let (map, mut cell, mut count) = (maze.assume_open(), self.start, 0);
        let best = search.straightest_within(map, cell, START_HEADING, goals, scratch, budget)?;
        for way in best.moves() {
            let sides = [cell, beside(cell, way)];
            if let (Wall::Unknown, Some(slot)) = (maze.wall(cell, way), lookouts.get_mut(count)) {
                (*slot, count) = (sides, count.saturating_add(1));
            }
            [_, cell] = sides;
        }
        // A lookout next door needs no flood, so the search can keep the best route.
        let (here, found) = (self.cell, lookouts.get(..count).unwrap_or(&[]).as_flattened());
        for way in Direction::ALL {
            if maze.wall(here, way) != Wall::Closed && found.contains(&beside(here, way)) {
                return Ok(self.go(way));
            }
        }
        self.begin(if count == 0 { Stage::Returning } else { Stage::Proving });
        self.listed = count;
        Ok(Action::Wait)
    }

    /// The straightest of the shortest routes that it has seen to be open all the way.
    fn seen_route(&mut self, budget: u32) -> Result<Route<'_, impl Map>, Error> {
        let Self { maze, search, scratch, start, goals, .. } = self;
        let map = maze.assume_closed();
        search.straightest_within(map, *start, START_HEADING, goals, scratch, budget)
    }

    /// Puts the mouse `cells` along the speed run, facing the next move if there is one.
    fn end_speed_run(&mut self, cells: u32) {
        let (mut cell, mut heading) = (self.start, START_HEADING);
        let Some(route) = self.speed_run() else { return };
        for (way, driven) in route.moves().zip(0..=cells) {
            (cell, heading) = (if driven < cells { beside(cell, way) } else { cell }, way);
        }
        (self.cell, self.heading, self.task) = (cell, heading, Task::Look);
    }

    /// Carries on, if it can, when the search has no route to give.
    fn recover(&mut self, error: Error) -> Result<Action, Error> {
        match error {
            Error::NotReached => {}
            Error::NotStarted | Error::Stale => {
                self.search.start(self.maze.assume_open())?;
                self.floods = self.floods.saturating_add(1);
            }
            // It is in a hurry, and has no route that it has seen all of.
            Error::NoRoute if self.stage == Stage::Racing => self.begin(Stage::Seeking),
            // One of the walls that shut it in may be a wrong reading.
            Error::NoRoute if self.rechecks < RECHECKS => {
                self.rechecks = self.rechecks.saturating_add(1);
                (self.struck, self.task) = (Maze::new(), Task::Forget(0));
                self.begin(self.stage.min(Stage::Proving));
            }
            error => return Err(error),
        }
        Ok(Action::Wait)
    }

    fn forget(&mut self, row: u16) -> Action {
        let size = self.maze.size();
        for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
            for side in [Direction::Down, Direction::Right] {
                if self.maze.wall(cell, side) == Wall::Closed {
                    // The outer wall is refused, and stays.
                    _ = self.maze.set_wall(cell, side, Wall::Unknown);
                }
            }
        }
        let next = row.saturating_add(1);
        self.task = if next < size.rows { Task::Forget(next) } else { Task::Look };
        Action::Wait
    }

    /// Drives a cell toward `way`, or only turns if it faces elsewhere, so it always looks first.
    fn go(&mut self, way: Direction) -> Action {
        let turn = self.heading.turn_to(way);
        (self.heading, self.task) = (way, Task::Look);
        if turn != Turn::Straight {
            return Action::Turn(turn);
        }
        self.cell = beside(self.cell, way);
        Action::Forward
    }
}

fn beside(cell: Cell, side: Direction) -> Cell {
    cell.step(side).unwrap_or(cell)
}
