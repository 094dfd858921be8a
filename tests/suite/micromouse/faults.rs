//! The brain with sensors that lie.

use gridwave::{Cell, Direction, Turn};
use proptest::prelude::*;

use super::arena::{Mouse, best, braided_mazes, hall, maze};
use super::brain::{Action, Failure, SENSORS, Stage};
use super::robot::{NO_ROUTE, Robot, honest};
use crate::common::{Problem, Walls, cells, problems, seeded};

/// A wall, named by the cells on its two sides.
type Between = [Cell; 2];

/// In each of some mazes, each wall without which the best route would be better.
fn each_costly_wall(mut check: impl FnMut(&Problem, Between)) {
    for problem in braided_mazes() {
        let cost = best(&problem);
        for cell in cells(problem.world.size) {
            for side in [Direction::Down, Direction::Right] {
                let mut opened = problem.clone();
                opened.world.tile(cell).wall_below &= side != Direction::Down;
                opened.world.tile(cell).wall_right &= side != Direction::Right;
                if opened.world != problem.world && best(&opened) < cost {
                    check(&problem, [cell, cell.step(side).unwrap()]);
                }
            }
        }
    }
}

fn looks_at(mouse: &Mouse<'_>, sensor: Turn, wall: Between) -> bool {
    let beyond = mouse.cell.step(mouse.heading.turned(sensor));
    wall.contains(&mouse.cell) && beyond.is_some_and(|beyond| wall.contains(&beyond))
}

#[test]
fn a_wall_that_a_side_sensor_missed_stops_only_one_speed_run() {
    let mut stopped = 0;
    each_costly_wall(|problem, wall| {
        // It drives on from the crash, is put back, or is restarted from its next save.
        for recover in [
            |_: &mut Robot<'_>| {},
            |robot: &mut Robot<'_>| robot.put_back(),
            |robot: &mut Robot<'_>| {
                robot.until(Action::Save, honest).unwrap();
                *robot = robot.reboot();
            },
        ] {
            let (mut robot, mut misses) = (Robot::new(problem, 32), 0);
            let sense = |mouse: &Mouse<'_>, sensor| {
                let is_missed =
                    sensor != Turn::Straight && looks_at(mouse, sensor, wall) && misses < 2;
                misses += u32::from(is_missed);
                mouse.has_wall(sensor) && !is_missed
            };
            robot.until(Action::Race, sense).unwrap();
            if robot.crashes.pop().is_some() {
                stopped += 1;
                recover(&mut robot);
            }
            assert_eq!(robot.race(honest).ok(), best(problem), "{wall:?}");
        }
    });
    assert!(stopped >= 9, "only {stopped} speed runs met the wall");
}

#[test]
fn a_wall_that_no_sensor_can_see_is_hit_at_most_once() {
    let mut crashes = Vec::new();
    each_costly_wall(|problem, wall| {
        let mut robot = Robot::new(problem, 32);
        let blind =
            |mouse: &Mouse<'_>, sensor| mouse.has_wall(sensor) && !looks_at(mouse, sensor, wall);
        for _ in 0..2 {
            assert_eq!(robot.finish(blind).ok(), best(problem), "{wall:?}");
        }
        assert!(robot.crashes.len() <= 1, "{wall:?}");
        crashes.extend(robot.crashes);
    });
    assert!(crashes.contains(&Action::Forward) && crashes.contains(&Action::Race));
}

#[test]
fn a_crash_that_was_not_into_a_wall_is_forgotten_if_it_shuts_the_mouse_in() {
    let problem = hall(9, 1);
    let mut robot = Robot::new(&problem, 32);
    robot.until(Action::Race, honest).unwrap();
    robot.brain.crashed(2);
    robot.put_back();
    assert_eq!(robot.race(honest), Ok((4, 0)));
}

proptest! {
    #![proptest_config(seeded(1000))]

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
    assert_eq!((cost, robot.count(Stage::Racing, Action::Save)), (Ok((3, 2)), 1));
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
