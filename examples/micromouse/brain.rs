//! The brain of a micromouse, to copy into firmware: no `std`, no heap and no panics.
//!
//! The module that declares this one sets the longest side of a maze, as `const SIDE: usize = 16;`.
//!
//! The *best route* is the straightest of the shortest, with unknown walls taken as open, so no real
//! one can beat it. An unknown wall on it is a *guess*. The mouse goes to look at guesses until the
//! best route has none, which proves it. Looking only adds walls, so a route stays the best until
//! one breaks it, and only then is it flooded again.
#![deny(clippy::arithmetic_side_effects, clippy::indexing_slicing, clippy::unwrap_used)]

use core::fmt;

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
    /// Drive this many cells ahead. It is more than one only in the speed run.
    Forward(u16),
    /// Store [`Brain::maze`]: the mouse is home with a proved route, and the speed run is next.
    Save,
    /// Stop: the speed run has ended on a goal.
    Finish,
}

/// How far the contest has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking at the guesses on the best route.
    Exploring,
    /// Driving home, with the best route proved.
    Returning,
    /// Making the speed run.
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
    /// Floods or walks the best route, to choose where to go.
    Review,
    /// Floods or follows the way to this cell.
    Approach(Cell),
    /// Forgets the closed walls, a row a tick.
    Forget(u16),
}

/// How to reach a guess.
enum Lead {
    /// The mouse is on the best route, which goes to one this way.
    Along(Direction),
    /// It is not, and there is one beside this cell.
    At(Cell),
}

/// All that a mouse knows. It takes each [`Action`] as done once it has asked for it.
#[derive(Debug)]
pub struct Brain<'a> {
    start: Cell,
    goals: &'a [Cell],
    maze: Maze,
    cell: Cell,
    heading: Direction,
    stage: Stage,
    task: Task,
    /// The flood from the goals, which holds the best route together with `scratch`.
    best: Search![SIDE, SIDE],
    scratch: [[u16; SIDE]; SIDE],
    way: Search![SIDE, SIDE],
    /// The cell that `way` is flooded from, for as long as the mouse keeps to that flood.
    target: Option<Cell>,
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
            cell: start,
            heading: START_HEADING,
            stage: Stage::Exploring,
            task: Task::Look,
            best: Search::new(),
            scratch: [[0; SIDE]; SIDE],
            way: Search::new(),
            target: None,
            floods: 0,
            rechecks: 0,
            contradictions: 0,
        }
    }

    /// The same mouse in a smaller maze, before its first tick.
    pub fn with_size(mut self, size: Size) -> Result<Self, Error> {
        self.maze.reset(size)?;
        Ok(self)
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

    /// Tells it that it has been put back on the start. It keeps its map.
    pub fn put_back(&mut self) {
        (self.cell, self.heading) = (self.start, START_HEADING);
        (self.task, self.target) = (Task::Look, None);
    }

    /// Gives a mouse on the start a saved map. It races if that proves the best route, and otherwise
    /// explores on from it. An error changes nothing.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.maze.restore(bytes)?;
        self.drop_plans(Stage::Racing);
        self.put_back();
        Ok(())
    }

    /// Answers [`Action::Look`]. A reading changes the map only if the next one is the same.
    pub fn see(&mut self, reading: Reading) {
        let mut is_news = false;
        for (sensor, is_wall) in SENSORS.into_iter().zip(reading) {
            let side = self.heading.turned(sensor);
            let wall = if is_wall { Wall::Closed } else { Wall::Open };
            if self.maze.wall(self.cell, side) == wall {
                continue;
            } else if self.task == Task::Confirm(reading) {
                self.learn(side, wall);
            } else {
                is_news = true;
            }
        }
        if matches!(self.task, Task::Confirm(last) if last != reading) {
            self.contradictions = self.contradictions.saturating_add(1);
        }
        self.task = match self.stage {
            _ if is_news => Task::Confirm(reading),
            Stage::Exploring | Stage::Racing => Task::Review,
            Stage::Returning => Task::Approach(self.start),
        };
    }

    /// Searches for at most `budget` units, which must be 1 or more, and says what to do.
    pub fn tick(&mut self, budget: u32) -> Result<Action, Failure> {
        if self.contradictions > CONTRADICTIONS {
            return Err(Failure::Sensors);
        }
        let action = match self.task {
            Task::Look | Task::Confirm(_) => Ok(Action::Look),
            Task::Review => self.review(budget),
            Task::Approach(target) => self.approach(target, budget),
            Task::Forget(row) => Ok(self.forget(row)),
        };
        match action {
            Err(Error::NotReached) => Ok(Action::Wait),
            // One of the walls that shut it in may be a wrong reading.
            Err(Error::NoRoute) if self.rechecks < RECHECKS => {
                (self.rechecks, self.task) = (self.rechecks.saturating_add(1), Task::Forget(0));
                self.drop_plans(Stage::Exploring);
                Ok(Action::Wait)
            }
            action => action.map_err(Failure::Search),
        }
    }

    /// Changes the wall on one `side` of the mouse.
    fn learn(&mut self, side: Direction, wall: Wall) {
        if self.maze.wall(self.cell, side) != Wall::Unknown {
            self.contradictions = self.contradictions.saturating_add(1);
            self.drop_plans(Stage::Exploring);
        }
        // The map refuses a gap in the outer wall, which can only be a wrong reading.
        if self.maze.set_wall(self.cell, side, wall).is_ok() && wall == Wall::Open {
            self.rechecks = 0;
        }
    }

    /// Finds the best route, and then goes toward a guess on it, goes home or races along it.
    fn review(&mut self, budget: u32) -> Result<Action, Error> {
        let (from, heading) = match self.stage {
            Stage::Racing => (self.cell, self.heading),
            Stage::Exploring | Stage::Returning => (self.start, START_HEADING),
        };
        let (map, scratch) = (self.maze.assume_open(), &mut self.scratch);
        let route =
            match self.best.straightest_within(map, from, heading, self.goals, scratch, budget) {
                Err(Error::NotStarted | Error::Stale) => {
                    self.floods = self.floods.saturating_add(1);
                    return self.best.start(map).map(|()| Action::Wait);
                }
                route => route?,
            };
        match (lead(route, from, &self.maze, self.cell, self.target), self.stage) {
            (None, Stage::Racing) => {
                let run = route.runs().next();
                return Ok(run.map_or(Action::Finish, |run| self.go(run.direction, run.count)));
            }
            (None, _) => (self.stage, self.task) = (Stage::Returning, Task::Approach(self.start)),
            (Some(Lead::At(cell)), _) => {
                (self.stage, self.task) = (Stage::Exploring, Task::Approach(cell));
            }
            (Some(Lead::Along(way)), _) => {
                (self.stage, self.target) = (Stage::Exploring, None);
                return Ok(self.go(way, 1));
            }
        }
        Ok(Action::Wait)
    }

    /// Finds a shortest way to `target`, and then takes a step along it.
    fn approach(&mut self, target: Cell, budget: u32) -> Result<Action, Error> {
        // This can only be home: a guess is on the best route, and there `review` steers.
        if self.cell == target {
            if self.heading != START_HEADING {
                return Ok(self.face(START_HEADING));
            }
            (self.stage, self.task) = (Stage::Racing, Task::Review);
            return Ok(Action::Save);
        }
        let map = self.maze.assume_open();
        if self.target != Some(target) {
            self.way.start(map)?;
            (self.target, self.floods) = (Some(target), self.floods.saturating_add(1));
        }
        // The walls seen since the flood are all here or behind, so any move downhill leads on.
        match self.way.best_moves(map, self.cell, &[target]) {
            Ok(ways) if ways.contains(self.heading) => return Ok(self.go(self.heading, 1)),
            Ok(ways) => return Ok(ways.iter().next().map_or(Action::Wait, |way| self.go(way, 1))),
            Err(Error::NotReached) => _ = self.way.advance(map, &[target], budget)?,
            Err(Error::Stale) => self.target = None,
            Err(error) => return Err(error),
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

    /// Drives `cells` toward `way`, or only turns if it faces elsewhere, so it always looks first.
    fn go(&mut self, way: Direction, cells: u16) -> Action {
        if way != self.heading {
            return self.face(way);
        }
        self.task = Task::Look;
        self.cell = (0..cells).fold(self.cell, |cell, _| cell.step(way).unwrap_or(cell));
        Action::Forward(cells)
    }

    fn face(&mut self, way: Direction) -> Action {
        let turn = self.heading.turn_to(way);
        (self.heading, self.task) = (way, Task::Look);
        Action::Turn(turn)
    }

    /// For when a wall may have gone, which no walk of an old route would show.
    fn drop_plans(&mut self, stage: Stage) {
        (self.best, self.target, self.stage) = (Search::new(), None, stage);
    }
}

/// How the `mouse` reaches a guess on the `route` that starts at `cell`, if it has any. On the route
/// it prefers one ahead. Off it, it keeps to its `target`, or else takes the nearest.
fn lead(
    route: Route<'_, impl Map>,
    mut cell: Cell,
    maze: &Maze,
    mouse: Cell,
    target: Option<Cell>,
) -> Option<Lead> {
    let rank = |guess: Cell| if Some(guess) == target { 0 } else { guess.manhattan(mouse) };
    let (mut onward, mut back, mut chosen) = (None, None, None);
    for way in route.moves() {
        if cell == mouse {
            onward = Some(way);
        }
        if maze.wall(cell, way) == Wall::Unknown {
            if onward.is_some() {
                return onward.map(Lead::Along);
            } else if chosen.is_none_or(|chosen| rank(cell) < rank(chosen)) {
                chosen = Some(cell);
            }
        }
        cell = cell.step(way).unwrap_or(cell);
        if cell == mouse {
            back = Some(way.opposite());
        }
    }
    chosen.map(|guess| back.map_or(Lead::At(guess), Lead::Along))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::Sensors => f.write_str("the sensors keep contradicting their earlier readings"),
        }
    }
}

impl core::error::Error for Failure {}
