//! The brain by itself, driven as firmware would drive it.

use gridwave::{Cell, Error, RestoreError, Turn};
use proptest::prelude::*;

use super::arena::{Cost, Mouse, best, hall, maze};
use super::brain::{Action, Brain, Failure, Maze, SENSORS, Stage};
use crate::common::{Problem, Walls, problems, seeded};

/// A brain in a body.
struct Robot<'a> {
    brain: Brain<'a>,
    mouse: Mouse<'a>,
    budget: u32,
    /// Each action so far, with the stage that it left the brain in.
    log: Vec<(Stage, Action)>,
}

fn honest(mouse: &Mouse<'_>, sensor: Turn) -> bool {
    mouse.has_wall(sensor)
}

impl<'a> Robot<'a> {
    fn new(problem: &'a Problem, budget: u32) -> Self {
        let brain = Brain::new(problem.start, &problem.goals).with_size(problem.world.size);
        Self { brain: brain.unwrap(), mouse: Mouse::new(problem), budget, log: Vec::new() }
    }

    fn tick(&mut self, mut sense: impl FnMut(&Mouse<'_>, Turn) -> bool) -> Result<Action, Failure> {
        assert!(self.log.len() < 2_000_000, "it goes on for ever");
        let action = self.brain.tick(self.budget)?;
        match action {
            Action::Look => self.brain.see(SENSORS.map(|sensor| sense(&self.mouse, sensor))),
            Action::Turn(turn) => self.mouse.turn(turn),
            Action::Forward(cells) => self.mouse.forward(cells),
            Action::Wait | Action::Save | Action::Finish => {}
        }
        self.log.push((self.brain.stage(), action));
        Ok(action)
    }

    /// Runs to the end, and gives the cost of the speed run.
    fn race(&mut self, mut sense: impl FnMut(&Mouse<'_>, Turn) -> bool) -> Result<Cost, Failure> {
        while self.tick(&mut sense)? != Action::Finish {}
        Ok(self.mouse.last_run().expect("it finished off the goal"))
    }

    fn count(&self, entry: (Stage, Action)) -> usize {
        self.log.iter().filter(|&&logged| logged == entry).count()
    }

    /// A new robot, with the map that this one has so far.
    fn reboot(&self) -> Self {
        let Problem { start, goals, .. } = self.mouse.problem;
        let (mut brain, mut eeprom) = (Brain::new(*start, goals), [0xff; Maze::SAVED_LEN]);
        assert_eq!(brain.restore(&eeprom), Err(RestoreError::Erased));
        self.brain.maze().save(&mut eeprom).unwrap();
        brain.restore(&eeprom).unwrap();
        Self { brain, ..Self::new(self.mouse.problem, self.budget) }
    }
}

const NO_ROUTE: Failure = Failure::Search(Error::NoRoute);

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn it_races_the_straightest_shortest_route(
        problem in problems(16, Walls::Edges),
        budget in 1..64_u32,
    ) {
        let mut robot = Robot::new(&problem, budget);
        let cost = robot.race(honest);
        prop_assert_eq!(cost, best(&problem).ok_or(NO_ROUTE));
        prop_assert_eq!(robot.count((Stage::Racing, Action::Save)), usize::from(cost.is_ok()));
    }

    #[test]
    fn it_can_be_put_back_or_rebooted_at_any_tick(
        problem in problems(10, Walls::Edges),
        moment: prop::sample::Index,
    ) {
        let (mut whole, mut robot) = (Robot::new(&problem, 4), Robot::new(&problem, 4));
        let cost = whole.race(honest);
        for _ in 0..moment.index(whole.log.len()) {
            robot.tick(honest).unwrap();
        }
        prop_assert_eq!(robot.reboot().race(honest), cost);
        robot.brain.put_back();
        robot.mouse = Mouse::new(&problem);
        prop_assert_eq!(robot.race(honest), cost);
    }

    /// A phantom wall may cost it the best route, but never every route.
    #[test]
    fn it_reaches_the_goal_through_bursts_of_phantom_walls(
        problem in problems(12, Walls::Edges),
        period in 40..200_u32,
        phase in 0..200_u32,
    ) {
        let mut readings = phase;
        let cost = Robot::new(&problem, 32).race(|mouse, sensor| {
            readings += 1;
            mouse.has_wall(sensor) || readings < 2000 && readings % period < 6
        });
        match best(&problem) {
            Some(best) => prop_assert!(cost.is_ok_and(|cost| cost >= best), "{cost:?}"),
            None => prop_assert_eq!(cost, Err(NO_ROUTE)),
        }
    }
}

#[test]
fn a_restored_map_is_raced_with_one_flood_and_a_drive_for_each_straight() {
    let problem = maze(16, 16);
    let mut explorer = Robot::new(&problem, 32);
    while explorer.tick(honest).unwrap() != Action::Save {}
    assert_eq!(explorer.mouse.cell, problem.start);

    let mut racer = explorer.reboot();
    let cost @ (_, turns) = racer.race(honest).unwrap();
    assert_eq!((Some(cost), racer.brain.floods()), (best(&problem), 1));
    assert!(racer.log.iter().all(|&(stage, _)| stage == Stage::Racing));
    let drives = racer.log.iter().filter(|(_, action)| matches!(action, Action::Forward(_)));
    assert!(drives.count() <= turns as usize + 1);
}

#[test]
fn a_route_that_never_breaks_is_flooded_once() {
    let problem = hall(16, 16);
    let mut robot = Robot::new(&problem, 32);
    while robot.brain.stage() == Stage::Exploring {
        robot.tick(honest).unwrap();
    }
    assert_eq!(
        (robot.count((Stage::Exploring, Action::Forward(1))), robot.brain.floods()),
        (13, 1)
    );
    assert_eq!((robot.race(honest), robot.brain.floods()), (Ok((14, 1)), 2));
}

#[test]
fn each_search_keeps_to_its_budget() {
    // A corridor's wave gains one cell for a unit of work, and each of these floods has 14 to gain.
    let problem = Problem { goals: vec![Cell::new(0, 0)], ..hall(16, 1) };
    let waits = |budget| {
        let mut robot = Robot::new(&problem, budget);
        assert_eq!(robot.race(honest), Ok((15, 0)));
        [Stage::Exploring, Stage::Returning].map(|stage| robot.count((stage, Action::Wait)))
    };
    for budget in [1, 2, 3] {
        assert!(waits(budget).iter().all(|&waits| waits >= 14 / budget as usize), "{budget}");
    }
    assert!(waits(1000).iter().all(|&waits| waits <= 2));
}

#[test]
fn one_wrong_reading_of_either_kind_changes_nothing() {
    let problem = maze(8, 8);
    let mut whole = Robot::new(&problem, 32);
    whole.race(honest).unwrap();
    let looks = whole.log.iter().filter(|&&(_, action)| action == Action::Look).count();
    for wrong in 1..=looks * SENSORS.len() {
        let (mut robot, mut readings) = (Robot::new(&problem, 32), 0);
        let cost = robot.race(|mouse, sensor| {
            readings += 1;
            mouse.has_wall(sensor) != (readings == wrong)
        });
        assert_eq!((cost.ok(), robot.brain.maze()), (best(&problem), whole.brain.maze()));
    }
}

#[test]
fn a_believed_opening_is_not_driven_into() {
    // The goal is just beyond the wall on the right, which is missed until the mouse turns to it.
    let mut problem = Problem { goals: vec![Cell::new(1, 1)], ..hall(2, 2) };
    problem.world.tiles[2].wall_right = true;
    let (mut robot, mut readings) = (Robot::new(&problem, 32), 0);
    let cost = robot.race(|mouse, sensor| {
        readings += 1;
        mouse.has_wall(sensor) && !(readings <= 6 && sensor == Turn::Right)
    });
    assert_eq!((cost, robot.count((Stage::Racing, Action::Save))), (Ok((3, 2)), 2));
}

#[test]
fn it_gives_up_on_sensors_that_never_agree() {
    let (problem, mut flicker) = (hall(4, 4), false);
    let flickering = |_: &Mouse<'_>, _| {
        flicker = !flicker;
        flicker
    };
    assert_eq!(Robot::new(&problem, 32).race(flickering), Err(Failure::Sensors));

    // This sensor agrees with itself, but not with the front one.
    let problem = maze(8, 8);
    let stuck = |mouse: &Mouse<'_>, sensor| sensor != Turn::Left && mouse.has_wall(sensor);
    assert_eq!(Robot::new(&problem, 32).race(stuck), Err(Failure::Sensors));
}

#[test]
fn a_start_or_goals_that_do_not_fit_are_named() {
    let (cell, size) = (Cell::new(4, 0), hall(4, 4).world.size);
    for (start, goals, error) in [
        (cell, &[Cell::new(0, 0)][..], Error::Outside { cell, size }),
        (Cell::new(0, 0), &[cell], Error::Outside { cell, size }),
        (Cell::new(0, 0), &[], Error::NoGoal),
    ] {
        let problem = Problem { start, goals: goals.to_vec(), ..hall(4, 4) };
        assert_eq!(Robot::new(&problem, 32).race(|_, _| true), Err(Failure::Search(error)));
    }
    let too_large = Brain::new(cell, &[]).with_size(hall(17, 1).world.size).err();
    assert!(matches!(too_large, Some(Error::TooLarge { .. })));
}
