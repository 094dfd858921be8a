//! The brain in a body, driven as firmware would drive it.

use gridwave::{Direction, Error, Map, RestoreError, Turn};

use super::brain::senses::Maze;
use super::brain::times::{Pace, Times};
use super::brain::{Action, Brain, Stage};
use crate::common::Problem;
use crate::common::arena::{Cost, Mouse};

/// Why a robot did not finish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Search(Error),
    Sensors,
}

/// The order of a reading.
pub const SENSORS: [Turn; 3] = [Turn::Left, Turn::Straight, Turn::Right];

pub const NO_ROUTE: Failure = Failure::Search(Error::NoRoute);

/// Says whether a sensor reads a wall.
pub trait Sense: FnMut(&Mouse<'_>, Turn) -> bool {}

impl<F: FnMut(&Mouse<'_>, Turn) -> bool> Sense for F {}

pub fn honest(mouse: &Mouse<'_>, sensor: Turn) -> bool {
    mouse.has_wall(sensor)
}

pub struct Robot<'a, P = Option<Times<'a>>> {
    pub brain: Brain<'a, P>,
    pub mouse: Mouse<'a>,
    budget: u32,
    /// Each action so far, with the stage that it left the brain in.
    pub log: Vec<(Stage, Action)>,
    /// The actions that a wall has stopped.
    pub crashes: Vec<Action>,
    /// The number of the flood during which a wall last left its map. It must not act on that one.
    stale_flood: Option<u32>,
}

impl<'a> Robot<'a> {
    pub fn new(problem: &'a Problem, budget: u32) -> Self {
        Self::timed(problem, budget, None)
    }

    /// A new robot, with the map that this one has so far.
    pub fn reboot(&self) -> Self {
        let (mut saved, mut eeprom) = (Maze::new(), [0xff; Maze::SAVED_LEN]);
        assert_eq!(saved.restore(&eeprom), Err(RestoreError::Erased));
        self.brain.maze().save(&mut eeprom).unwrap();
        saved.restore(&eeprom).unwrap();
        let mut robot = Self::new(self.mouse.problem, self.budget);
        robot.brain.enter(saved);
        robot
    }
}

impl<'a, P: Pace> Robot<'a, P> {
    pub fn timed(problem: &'a Problem, budget: u32, pace: P) -> Self {
        let (brain, mouse) = (Brain::new(problem.start, &problem.goals, pace), Mouse::new(problem));
        let mut robot =
            Self { brain, mouse, budget, log: Vec::new(), crashes: Vec::new(), stale_flood: None };
        robot.enter(problem);
        robot
    }

    /// Stands it on the start of `problem`, and tells it that this is a new maze.
    pub fn enter(&mut self, problem: &'a Problem) {
        let mut blank = Maze::new();
        blank.reset(problem.world.size).unwrap();
        self.brain.enter(blank);
        self.mouse = Mouse::new(problem);
    }

    pub fn tick(&mut self, mut sense: impl Sense) -> Result<Action, Failure> {
        assert!(self.log.len() < 2_000_000, "it goes on for ever");
        let openings = self.brain.maze().assume_open().openings();
        let action = self.brain.tick(self.budget);
        if let Ok(Action::Drive(_) | Action::Race) | Err(Error::NoRoute) = action {
            assert_ne!(Some(self.brain.floods_started()), self.stale_flood);
        }
        let action = action.map_err(Failure::Search)?;
        self.log.push((self.brain.stage(), action));
        match action {
            Action::Look => self.brain.see(SENSORS.map(|sensor| sense(&self.mouse, sensor))),
            Action::Turn(turn) => self.mouse.turn(turn),
            Action::Drive(turn) => self.drive(action, vec![self.mouse.heading.turned(turn)]),
            Action::Race => {
                let moves = self.brain.speed_run().map(|run| vec![run.direction; run.count.into()]);
                self.drive(action, moves.flatten().collect());
            }
            // It waits for a hand to go away, but not for real walls.
            Action::ShutIn if self.is_sealed() => return Err(NO_ROUTE),
            Action::Confused => return Err(Failure::Sensors),
            Action::Wait | Action::Save | Action::ShutIn => {}
        }
        if self.brain.maze().assume_open().openings() != openings {
            self.stale_flood = Some(self.brain.floods_started());
        }
        Ok(action)
    }

    fn is_sealed(&self) -> bool {
        self.mouse.problem.world.neighbours(self.mouse.cell).next().is_none()
    }

    fn drive(&mut self, action: Action, moves: Vec<Direction>) {
        let mut driven = 0;
        for way in moves {
            self.mouse.heading = way;
            if self.mouse.has_wall(Turn::Straight) {
                self.crashes.push(action);
                break;
            }
            self.mouse.forward(1);
            driven += 1;
        }
        self.brain.drove(driven);
    }

    /// Runs until it has done `action`.
    pub fn until(&mut self, action: Action, mut sense: impl Sense) -> Result<(), Failure> {
        while self.tick(&mut sense)? != action {}
        Ok(())
    }

    /// Runs to the end of a speed run, through any crashes, and gives its cost.
    pub fn finish(&mut self, mut sense: impl Sense) -> Result<Cost, Failure> {
        loop {
            let crashes = self.crashes.len();
            if self.tick(&mut sense)? == Action::Race && self.crashes.len() == crashes {
                return Ok(self.mouse.last_run().expect("it finished off the goal"));
            }
        }
    }

    /// [`finish`](Self::finish), for a mouse that must not have hit a wall.
    pub fn race(&mut self, sense: impl Sense) -> Result<Cost, Failure> {
        let cost = self.finish(sense);
        assert_eq!(self.crashes, [], "it hit a wall");
        cost
    }

    pub fn count(&self, stage: Stage, action: Action) -> usize {
        self.log.iter().filter(|&&entry| entry == (stage, action)).count()
    }

    /// The cells that it has driven, apart from speed runs.
    pub fn moves(&self) -> usize {
        self.log.iter().filter(|(_, action)| matches!(action, Action::Drive(_))).count()
    }

    pub fn proving_moves(&self) -> usize {
        self.log.iter().filter(|entry| matches!(entry, (Stage::Proving, Action::Drive(_)))).count()
    }

    pub fn put_back(&mut self) {
        self.brain.put_back();
        self.mouse = Mouse::new(self.mouse.problem);
    }
}
