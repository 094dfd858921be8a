//! The brain in a body, driven as firmware would drive it.

use gridwave::{Direction, Error, RestoreError, Turn};

use super::arena::{Cost, Mouse};
use super::brain::{Action, Brain, Failure, Maze, SENSORS, Stage};
use crate::common::Problem;

pub const NO_ROUTE: Failure = Failure::Search(Error::NoRoute);

/// Says whether a sensor reads a wall.
pub trait Sense: FnMut(&Mouse<'_>, Turn) -> bool {}

impl<F: FnMut(&Mouse<'_>, Turn) -> bool> Sense for F {}

pub fn honest(mouse: &Mouse<'_>, sensor: Turn) -> bool {
    mouse.has_wall(sensor)
}

pub struct Robot<'a> {
    pub brain: Brain<'a>,
    pub mouse: Mouse<'a>,
    budget: u32,
    /// Each action so far, with the stage that it left the brain in.
    pub log: Vec<(Stage, Action)>,
    /// The actions that a wall has stopped.
    pub crashes: Vec<Action>,
}

impl<'a> Robot<'a> {
    pub fn new(problem: &'a Problem, budget: u32) -> Self {
        let brain = Brain::new(problem.start, &problem.goals).with_size(problem.world.size);
        let (brain, mouse) = (brain.unwrap(), Mouse::new(problem));
        Self { brain, mouse, budget, log: Vec::new(), crashes: Vec::new() }
    }

    pub fn tick(&mut self, mut sense: impl Sense) -> Result<Action, Failure> {
        assert!(self.log.len() < 2_000_000, "it goes on for ever");
        let action = self.brain.tick(self.budget)?;
        self.log.push((self.brain.stage(), action));
        match action {
            Action::Look => self.brain.see(SENSORS.map(|sensor| sense(&self.mouse, sensor))),
            Action::Turn(turn) => self.mouse.turn(turn),
            Action::Forward => self.drive(action, vec![self.mouse.heading]),
            Action::Race => {
                let moves = self.brain.speed_run().unwrap().moves().collect();
                self.drive(action, moves);
            }
            Action::Wait | Action::Save | Action::Finish => {}
        }
        Ok(action)
    }

    fn drive(&mut self, action: Action, moves: Vec<Direction>) {
        for (way, driven) in moves.into_iter().zip(0..) {
            self.mouse.heading = way;
            if self.mouse.has_wall(Turn::Straight) {
                self.crashes.push(action);
                return self.brain.crashed(driven);
            }
            self.mouse.forward(1);
        }
    }

    /// Runs until it has done `action`.
    pub fn until(&mut self, action: Action, mut sense: impl Sense) -> Result<(), Failure> {
        while self.tick(&mut sense)? != action {}
        Ok(())
    }

    /// Runs to the end of a speed run, through any crashes, and gives its cost.
    pub fn finish(&mut self, sense: impl Sense) -> Result<Cost, Failure> {
        self.until(Action::Finish, sense)?;
        Ok(self.mouse.last_run().expect("it finished off the goal"))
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
        self.log.iter().filter(|&&(_, action)| action == Action::Forward).count()
    }

    pub fn put_back(&mut self) {
        self.brain.put_back();
        self.mouse = Mouse::new(self.mouse.problem);
    }

    /// A new robot, with the map that this one has so far.
    pub fn reboot(&self) -> Self {
        let Problem { start, goals, .. } = self.mouse.problem;
        let (mut brain, mut eeprom) = (Brain::new(*start, goals), [0xff; Maze::SAVED_LEN]);
        assert_eq!(brain.restore(&eeprom), Err(RestoreError::Erased));
        self.brain.maze().save(&mut eeprom).unwrap();
        brain.restore(&eeprom).unwrap();
        Self { brain, ..Self::new(self.mouse.problem, self.budget) }
    }
}
