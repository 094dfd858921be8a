//! The brain by itself, with honest sensors.

use gridwave::{Cell, Direction, Error, Run, Search, Wall};
use proptest::prelude::*;

use super::SIDE;
use super::arena::{best, braided_mazes, hall, mapped, maze};
use super::brain::{Action, Brain, Failure, Maze, START_HEADING, Stage};
use super::robot::{NO_ROUTE, Robot, honest};
use crate::common::{Oracle, Problem, Walls, cells, problems, seeded};

fn solvable(side: u16) -> impl Strategy<Value = Problem> {
    problems(side, Walls::Edges).prop_filter("no route", |problem| best(problem).is_some())
}

/// The cells on either side of each unknown wall on the best route.
fn lookouts(Problem { start, goals, .. }: &Problem, maze: &Maze) -> Vec<Cell> {
    let (mut search, mut scratch) = (<Search![SIDE, SIDE]>::new(), [[0; SIDE]; SIDE]);
    let route = search.straightest(maze.assume_open(), *start, START_HEADING, goals, &mut scratch);
    let steps = route.unwrap().cells().zip(route.unwrap().moves());
    let unknown = steps.filter(|&(cell, way)| maze.wall(cell, way) == Wall::Unknown);
    unknown.flat_map(|(cell, way)| [cell, cell.step(way).unwrap()]).collect()
}

/// A robot that has run for a share of the ticks that it needs to finish.
fn part_way(problem: &Problem, moment: prop::sample::Index) -> Robot<'_> {
    let (mut whole, mut robot) = (Robot::new(problem, 4), Robot::new(problem, 4));
    _ = whole.race(honest);
    for _ in 0..moment.index(whole.log.len()) {
        robot.tick(honest).unwrap();
    }
    robot
}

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
        prop_assert_eq!(robot.count(Stage::Racing, Action::Save), usize::from(cost.is_ok()));
        // Each of the four stages needs a flood, even if it has no move to make.
        prop_assert!(cost.is_err() || robot.brain.floods() as usize <= robot.moves() + 4);
    }

    #[test]
    fn it_can_be_put_back_or_rebooted_at_any_tick(
        problem in problems(10, Walls::Edges),
        moment: prop::sample::Index,
    ) {
        let (mut robot, cost) = (part_way(&problem, moment), best(&problem).ok_or(NO_ROUTE));
        prop_assert_eq!(robot.reboot().race(honest), cost);
        robot.put_back();
        prop_assert_eq!(robot.race(honest), cost);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_move_before_its_first_goal_is_on_a_shortest_way_there(problem in solvable(12)) {
        let mut robot = Robot::new(&problem, 32);
        while !problem.goals.contains(&robot.mouse.cell) {
            let from = robot.mouse.cell;
            if robot.tick(honest).unwrap() == Action::Forward {
                let hoped = mapped(&problem, robot.brain.maze(), Wall::Open);
                let oracle = Oracle::new(&hoped.world, &problem.goals);
                prop_assert!(oracle.best_moves(from).any(|way| way == robot.mouse.heading));
            }
            prop_assert_eq!(robot.brain.stage(), Stage::Seeking);
        }
    }

    #[test]
    fn it_saves_on_first_reaching_a_goal_and_again_at_home(problem in solvable(16)) {
        let mut robot = Robot::new(&problem, 32);
        while !problem.goals.contains(&robot.mouse.cell) {
            prop_assert_ne!(robot.tick(honest), Ok(Action::Save));
        }
        let moves = robot.moves();
        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!(robot.moves(), moves);

        // After a power cut here, it has a route to race without exploring.
        let mut rebooted = robot.reboot();
        rebooted.brain.hurry();
        prop_assert!(rebooted.race(honest).is_ok() && rebooted.moves() == 0);

        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!((robot.mouse.cell, robot.mouse.heading), (problem.start, START_HEADING));
        let seen = mapped(&problem, robot.brain.maze(), Wall::Closed);
        prop_assert_eq!(best(&seen), best(&problem));
    }

    #[test]
    fn in_a_hurry_it_scores_and_then_races_the_best_route_that_it_has_seen(
        problem in solvable(12),
        moment: prop::sample::Index,
    ) {
        let mut robot = part_way(&problem, moment);
        let proving = robot.count(Stage::Proving, Action::Forward);
        robot.brain.hurry();
        let cost = robot.race(honest).ok();
        prop_assert_eq!(cost, best(&mapped(&problem, robot.brain.maze(), Wall::Closed)));
        prop_assert_eq!(robot.count(Stage::Proving, Action::Forward), proving);
    }

    #[test]
    fn it_drives_home_after_a_speed_run_for_another(problem in solvable(16)) {
        let mut robot = Robot::new(&problem, 32);
        let cost = robot.race(honest).unwrap();
        robot.log.clear();
        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!((robot.mouse.cell, robot.mouse.heading), (problem.start, START_HEADING));
        prop_assert_eq!(robot.race(honest), Ok(cost));
        prop_assert!(robot.log.iter().all(|&(stage, _)| stage >= Stage::Returning));
    }
}

#[test]
fn it_proves_the_unknown_wall_that_is_the_shortest_drive_away_first() {
    let problem = maze(16, 16);
    let (mut robot, mut checked) = (Robot::new(&problem, 32), 0);
    robot.until(Action::Save, honest).unwrap();
    while robot.brain.stage() == Stage::Proving {
        let (known, from) = (robot.brain.maze().clone(), robot.mouse.cell);
        let lookouts = lookouts(&problem, &known);
        let hoped = mapped(&problem, &known, Wall::Open);
        if robot.tick(honest).unwrap() == Action::Forward && !lookouts.contains(&from) {
            let oracle = Oracle::new(&hoped.world, &lookouts);
            assert!(oracle.best_moves(from).any(|way| way == robot.mouse.heading), "at {from}");
            checked += 1;
        }
    }
    assert!(checked >= 10, "it made only {checked} moves to check");
}

#[test]
fn it_proves_a_route_with_more_unknown_walls_than_it_can_list() {
    // A serpentine, of which the saved map has the closed walls and none of the openings.
    let mut problem = Problem { goals: vec![Cell::new(0, 0)], ..hall(16, 16) };
    for cell in cells(problem.world.size) {
        problem.world.tile(cell).wall_below = cell.col != [15, 0][usize::from(cell.row % 2)];
    }
    let (saved, mut eeprom): (Maze, _) =
        (problem.world.edges(Wall::Closed, Wall::Unknown), [0; Maze::SAVED_LEN]);
    saved.save(&mut eeprom).unwrap();
    let mut robot = Robot::new(&problem, 32);
    robot.brain.restore(&eeprom).unwrap();
    assert_eq!(robot.race(honest), Ok((255, 31)));
}

#[test]
fn a_hurry_can_cost_the_best_route() {
    let is_slower = |problem: Problem| {
        let mut robot = Robot::new(&problem, 32);
        robot.brain.hurry();
        robot.race(honest).ok() > best(&problem)
    };
    assert!(braided_mazes().any(is_slower));
}

#[test]
fn in_a_hurry_with_a_saved_map_that_has_no_route_it_still_scores() {
    let problem = maze(8, 8);
    let mut robot = Robot::new(&problem, 32).reboot();
    robot.brain.hurry();
    assert!(robot.race(honest).is_ok());
    assert_eq!(robot.count(Stage::Proving, Action::Forward), 0);
}

#[test]
fn the_speed_run_is_given_whole_before_it_starts() {
    let problem = hall(16, 16);
    let mut robot = Robot::new(&problem, 32);
    while robot.brain.stage() != Stage::Racing {
        assert!(robot.brain.speed_run().is_none());
        robot.tick(honest).unwrap();
    }
    while robot.brain.tick(32) != Ok(Action::Race) {}
    let floods = robot.brain.floods();
    let runs = [Direction::Up, Direction::Right].map(|direction| Run { direction, count: 7 });
    for _ in 0..2 {
        assert!(robot.brain.speed_run().unwrap().runs().eq(runs));
    }
    assert_eq!((robot.brain.tick(32), robot.brain.floods()), (Ok(Action::Finish), floods));
    assert!(robot.brain.speed_run().is_none());
}

#[test]
fn a_restored_map_that_proves_the_best_route_is_raced_without_exploring() {
    let problem = maze(16, 16);
    let mut explorer = Robot::new(&problem, 32);
    explorer.until(Action::Race, honest).unwrap();

    let mut racer = explorer.reboot();
    assert_eq!((racer.race(honest).ok(), racer.moves()), (best(&problem), 0));
    assert!(racer.brain.floods() <= 3);
}

#[test]
fn a_route_that_never_breaks_is_flooded_once() {
    let problem = hall(16, 16);
    let mut robot = Robot::new(&problem, 32);
    robot.until(Action::Save, honest).unwrap();
    assert_eq!((robot.moves(), robot.brain.floods()), (14, 1));
    assert_eq!((robot.race(honest), robot.moves(), robot.brain.floods()), (Ok((14, 1)), 28, 4));
}

#[test]
fn each_search_keeps_to_its_budget() {
    // A corridor's wave gains one cell for a unit of work, and each of these floods has 14 to gain.
    let problem = Problem { goals: vec![Cell::new(0, 0)], ..hall(16, 1) };
    let waits = |budget| {
        let mut robot = Robot::new(&problem, budget);
        assert_eq!(robot.race(honest), Ok((15, 0)));
        [Stage::Seeking, Stage::Proving, Stage::Returning, Stage::Racing]
            .map(|stage| robot.count(stage, Action::Wait))
    };
    for budget in [1, 2, 3] {
        assert!(waits(budget).iter().all(|&waits| waits >= 14 / budget as usize), "{budget}");
    }
    assert!(waits(1000).iter().all(|&waits| waits <= 2));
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
