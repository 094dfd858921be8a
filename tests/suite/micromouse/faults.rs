//! The brain with sensors that lie.

use gridwave::{Cell, Direction, Turn};
use proptest::prelude::*;

use super::arena::{Mouse, best, braided_mazes, hall, maze};
use super::brain::Action;
use super::brain::senses::SENSORS;
use super::robot::{Failure, NO_ROUTE, Robot, honest};
use crate::common::{Problem, Tile, Walls, cells, problems, seeded};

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
fn a_wall_that_a_side_sensor_missed_stops_it_only_once() {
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
            let mut sense = |mouse: &Mouse<'_>, sensor| {
                let is_missed =
                    sensor != Turn::Straight && looks_at(mouse, sensor, wall) && misses < 2;
                misses += u32::from(is_missed);
                mouse.has_wall(sensor) && !is_missed
            };
            while robot.crashes.is_empty() && robot.tick(&mut sense) != Ok(Action::Race) {}
            if let Some(action) = robot.crashes.pop() {
                stopped += u32::from(action == Action::Race);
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
    assert!(crashes.contains(&Action::Drive(Turn::Straight)) && crashes.contains(&Action::Race));
}

#[test]
fn a_missed_wall_of_a_sealed_goal_is_hit_once_until_the_maze_changes() {
    let mut hit = 0;
    for open in braided_mazes().take(25) {
        let mut sealed = open.clone();
        // The goals are the cells from (4,4) to (5,5).
        for (along, across) in [(4, 3), (5, 3), (4, 5), (5, 5)] {
            sealed.world.tile(Cell::new(across, along)).wall_below = true;
            sealed.world.tile(Cell::new(along, across)).wall_right = true;
        }
        for (goal, side) in
            open.goals.iter().flat_map(|&goal| Direction::ALL.map(|side| (goal, side)))
        {
            let wall = [goal, goal.step(side).unwrap()];
            let blind = |mouse: &Mouse<'_>, sensor| {
                mouse.has_wall(sensor) && !looks_at(mouse, sensor, wall)
            };
            let mut robot = Robot::new(&sealed, 32);
            for _ in 0..2 {
                assert_eq!(robot.finish(blind), Err(NO_ROUTE));
                robot.put_back();
            }
            assert!(robot.crashes.len() <= 1, "{wall:?} was hit {} times", robot.crashes.len());
            hit += robot.crashes.drain(..).count();
            robot.enter(&open);
            assert_eq!(robot.race(honest).ok(), best(&open));
        }
    }
    assert!(hit >= 100, "only {hit} walls were hit");
}

#[test]
fn a_phantom_wall_on_each_way_home_never_wears_it_out() {
    let problem = hall(9, 1);
    let mut robot = Robot::new(&problem, 32);
    for _ in 0..10 {
        let mut lies = 0;
        let cost = robot.race(|mouse, sensor| {
            let is_ahead = mouse.cell.row == 6 && mouse.heading.turned(sensor) == Direction::Down;
            lies += u32::from(is_ahead);
            mouse.has_wall(sensor) || is_ahead && lies <= 2
        });
        assert_eq!((cost, lies > 2), (Ok((4, 0)), true));
    }
}

#[test]
fn a_hand_over_the_front_sensor_only_delays_it() {
    let mut shut_in = 0;
    for (mut problem, col) in braided_mazes().zip([0, 0, 3].into_iter().cycle()) {
        // As in a contest, the only way out of the start is ahead.
        problem.start = Cell::new([9, 7][usize::from(col > 0)], col);
        let start = problem.start;
        *problem.world.tile(start) = Tile { wall_below: true, wall_right: true, blocked: false };
        start.step(Direction::Left).inspect(|&left| problem.world.tile(left).wall_right = true);
        problem.world.tile(Cell::new(start.row - 1, col)).wall_below = false;
        let Some(best) = best(&problem) else { continue };
        let mut robot = Robot::new(&problem, 32);
        // The second hand comes when it has been put back with a proved map, which it must keep.
        for hand in [8, 9000] {
            let mut readings = 0;
            robot.log.clear();
            let cost = robot.race(|mouse, sensor| {
                readings += u32::from(sensor == Turn::Straight);
                mouse.has_wall(sensor) || sensor == Turn::Straight && readings <= hand
            });
            assert_eq!(cost, Ok(best));
            assert!(hand == 8 || robot.moves() == 0);
            shut_in += u32::from(robot.log.iter().any(|&(_, action)| action == Action::ShutIn));
            robot.put_back();
        }
    }
    assert!(shut_in >= 100, "it was shut in only {shut_in} times");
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
fn it_gives_up_on_sensors_that_never_agree() {
    let (problem, mut flicker) = (hall(4, 4), false);
    let flickering = |_: &Mouse<'_>, _| {
        flicker = !flicker;
        flicker
    };
    assert_eq!(Robot::new(&problem, 32).race(flickering), Err(Failure::Sensors));
}

#[test]
fn a_side_sensor_that_is_stuck_costs_one_crash_for_each_wall_at_most() {
    let problem = maze(8, 8);
    let stuck = |mouse: &Mouse<'_>, sensor| sensor != Turn::Left && mouse.has_wall(sensor);
    let (mut robot, mut hit) = (Robot::new(&problem, 32), Vec::new());
    while robot.tick(stuck).unwrap() != Action::Race || !robot.crashes.is_empty() {
        if robot.crashes.pop().is_some() {
            let Mouse { cell, heading, .. } = robot.mouse;
            assert!(!hit.contains(&(cell, heading)), "it hit {cell} {heading} again");
            hit.extend([(cell, heading), (cell.step(heading).unwrap(), heading.opposite())]);
        }
    }
    assert!(!hit.is_empty() && robot.mouse.last_run() == best(&problem));
}
