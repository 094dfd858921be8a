//! The brain with sensors that lie.

use gridwave::{Cell, Direction, Turn, Wall};
use proptest::prelude::*;

use super::brain::{Action, Stage};
use super::robot::{Failure, NO_ROUTE, Robot, SENSORS, honest};
use crate::common::arena::{Mouse, best, braided_mazes, hall, maze, walled};
use crate::common::{Dice, Problem, Tile, Walls, cells, problems, seeded};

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
fn a_missed_wall_of_a_sealed_goal_is_forgiven_once_until_the_maze_changes() {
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
            // It may have been lost when it hit the wall, so being put back can cost it one more hit.
            for most in [1, 2, 2] {
                assert_eq!(robot.finish(blind), Err(NO_ROUTE));
                assert!(robot.crashes.len() <= most, "{wall:?}: {:?}", robot.crashes);
                robot.put_back();
            }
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

/// Seeded contest mazes, each with its own dice.
fn contests(count: u32) -> impl Iterator<Item = (Problem, Dice)> {
    let mazes: Vec<_> = (0..10).map(|seed| walled(hall(16, 16), 330, seed)).collect();
    (0..count).map(move |seed| (mazes[seed as usize % mazes.len()].clone(), Dice::new(seed.into())))
}

#[test]
fn it_finishes_when_one_reading_in_a_hundred_is_wrong() {
    let finishes = |(problem, dice): &mut (Problem, Dice)| {
        let noisy = |mouse: &Mouse<'_>, sensor| mouse.has_wall(sensor) != (dice.below(100) == 0);
        Robot::new(problem, 999).finish(noisy).is_ok()
    };
    let finished = contests(200).map(|mut contest| finishes(&mut contest)).filter(|&it| it).count();
    assert!(finished >= 198, "it finished only {finished} of 200");
}

#[test]
fn once_it_is_put_back_it_forgets_what_it_read_after_a_slip() {
    let mut best_runs = 0;
    for (problem, mut dice) in contests(200) {
        let (mut robot, slip) = (Robot::new(&problem, 999), usize::from(1 + dice.below(30)));
        let mut before = robot.mouse.clone();
        while robot.moves() < slip {
            before = robot.mouse.clone();
            robot.tick(honest).unwrap();
        }
        // The wheels turned, but it stayed where it was. It is lifted after a crash or 20 more cells.
        robot.mouse.cell = before.cell;
        while robot.crashes.is_empty() && robot.moves() < slip + 20 && robot.tick(honest).is_ok() {}
        robot.crashes.clear();
        robot.put_back();
        best_runs += usize::from(robot.race(honest).ok() == best(&problem));
    }
    assert_eq!(best_runs, 200);
}

#[test]
fn a_false_wall_that_cuts_it_off_costs_only_the_walls_along_the_cut() {
    let known = |robot: &Robot<'_>| {
        let sides = cells(robot.brain.maze().size())
            .flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(|&(cell, side)| robot.brain.maze().wall(cell, side) == Wall::Closed).count()
    };
    // A serpentine, whose last door is read twice as a wall.
    let mut problem = Problem { goals: vec![Cell::new(0, 0)], ..hall(8, 8) };
    for cell in cells(problem.world.size) {
        problem.world.tile(cell).wall_below = cell.col != [7, 0][usize::from(cell.row % 2)];
    }
    problem.start = Cell::new(7, 0);
    let (mut robot, mut lies, mut most) = (Robot::new(&problem, 32), 0, 0);
    while robot.brain.stage() == Stage::Seeking {
        let sense = |mouse: &Mouse<'_>, sensor| {
            let is_door = looks_at(mouse, sensor, [Cell::new(1, 7), Cell::new(0, 7)]);
            lies += u32::from(is_door);
            mouse.has_wall(sensor) || is_door && lies <= 2
        };
        robot.tick(sense).unwrap();
        most = most.max(known(&robot));
        // The cut is one row of walls, and each wall is counted from both sides.
        assert!(known(&robot) + 2 * 8 >= most);
    }
    assert!(lies > 2 && robot.race(honest).ok() == best(&problem));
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
