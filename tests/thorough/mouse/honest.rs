//! The brain by itself, with honest sensors.

use gridwave::moves::Leg;
use gridwave::{Cell, Direction, Error, Run, Turn, Wall};
use pathfinding::prelude::astar_bag;
use proptest::prelude::*;

use super::brain::senses::Maze;
use super::brain::times::{Diagonals, Times};
use super::brain::{Action, Stage};
use super::robot::{Failure, NO_ROUTE, Robot, honest};
use crate::common::arena::{
    State, best, braided_mazes, drives, ending, hall, least_time, maze, time_of,
};
use crate::common::{Oracle, Problem, Walls, cells, problems, seeded};

const TABLE: [u16; 11] = [202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155];

fn solvable(side: u16) -> impl Strategy<Value = Problem> {
    problems(side, Walls::Edges).prop_filter("no route", |problem| best(problem).is_some())
}

/// `problem` as a mouse has mapped it, with its unknown walls taken to be `unknown`.
fn mapped(problem: &Problem, maze: &Maze, unknown: Wall) -> Problem {
    let is_closed = |cell, side| match maze.wall(cell, side) {
        Wall::Unknown => unknown == Wall::Closed,
        wall => wall == Wall::Closed,
    };
    let mut mapped = problem.clone();
    for cell in cells(maze.size()) {
        mapped.world.tile(cell).wall_below = is_closed(cell, Direction::Down);
        mapped.world.tile(cell).wall_right = is_closed(cell, Direction::Right);
    }
    mapped
}

/// For each of the fastest routes by [`TABLE`], the cells on either side of its unknown walls.
fn lookouts(hoped: &Problem, maze: &Maze) -> impl Iterator<Item = Vec<Cell>> {
    let onward = |&state: &State| drives(&hoped.world, state, &TABLE, None).into_iter().map(ending);
    let is_goal = |(cell, _): &State| hoped.goals.contains(cell);
    let (routes, _) = astar_bag(&(hoped.start, None), onward, |_| 0, is_goal).unwrap();
    routes.map(|corners| {
        let (mut cell, mut found) = (hoped.start, Vec::new());
        for (corner, way) in corners {
            while let Some(way) = way.filter(|_| cell != corner) {
                let sides = [cell, cell.step(way).unwrap()];
                found.extend(sides.into_iter().filter(|_| maze.wall(cell, way) == Wall::Unknown));
                cell = sides[1];
            }
        }
        found
    })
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
        prop_assert!(cost.is_err() || robot.brain.floods_started() as usize <= robot.moves() + 4);
    }

    #[test]
    fn with_a_table_it_races_the_fastest_route(
        problem in problems(16, Walls::Edges),
        table in prop::sample::select(vec![
            &TABLE[..], &TABLE[..3], &[100, 101], &[1, 1], &[7], &[0], &[202, 412, 571, 704],
        ]),
    ) {
        let mut robot = Robot::timed(&problem, 32, Times::new(table).ok());
        let time = robot.race(honest).map(|_| robot.mouse.last_time(table));
        prop_assert_eq!(time, least_time(&problem, table, None).ok_or(NO_ROUTE));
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
    fn with_two_tables_it_races_the_fastest_route_and_names_its_diagonals(problem in solvable(10)) {
        let tables = [&[202, 412, 571][..], &[156, 280, 386]];
        let [runs, diagonals] = tables.map(|table| Times::new(table).unwrap());
        let mut robot = Robot::timed(&problem, 32, Diagonals { runs, diagonals });
        robot.until(Action::Save, honest).unwrap();
        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!(robot.brain.speed_run_time(), None);
        while robot.brain.tick(32).unwrap() != Action::Race {}
        let legs: Vec<_> = robot.brain.speed_run_legs().collect();
        let time = |&leg: &Leg| match leg {
            Leg::Run(run) => time_of(tables[0], run.count.into()),
            Leg::Diagonal { steps, .. } => time_of(tables[1], steps.into()),
        };
        let least = least_time(&problem, tables[0], Some(tables[1]));
        prop_assert_eq!([Some(legs.iter().map(time).sum()), robot.brain.speed_run_time()], [least; 2]);
        let (cells, _) = robot.race(honest).unwrap();
        prop_assert_eq!(legs.into_iter().flat_map(|leg| leg.moves()).count(), cells as usize);
    }

    #[test]
    fn every_move_before_its_first_goal_is_on_a_shortest_way_there(problem in solvable(12)) {
        let mut robot = Robot::new(&problem, 32);
        while !problem.goals.contains(&robot.mouse.cell) {
            let from = robot.mouse.cell;
            if let Action::Drive(_) = robot.tick(honest).unwrap() {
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
        rebooted.brain.is_time_short = true;
        prop_assert!(rebooted.race(honest).is_ok() && rebooted.moves() == 0);

        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!((robot.mouse.cell, robot.mouse.heading), (problem.start, Direction::Up));
        let seen = mapped(&problem, robot.brain.maze(), Wall::Closed);
        prop_assert_eq!(best(&seen), best(&problem));
    }

    #[test]
    fn in_a_hurry_it_scores_and_then_races_the_best_route_that_it_has_seen(
        problem in solvable(12),
        moment: prop::sample::Index,
    ) {
        let mut robot = part_way(&problem, moment);
        let proving = robot.proving_moves();
        robot.brain.is_time_short = true;
        let cost = robot.race(honest).ok();
        prop_assert_eq!(cost, best(&mapped(&problem, robot.brain.maze(), Wall::Closed)));
        prop_assert_eq!(robot.proving_moves(), proving);
    }

    #[test]
    fn it_drives_home_after_a_speed_run_for_another(problem in solvable(16)) {
        let mut robot = Robot::new(&problem, 32);
        let cost = robot.race(honest).unwrap();
        robot.log.clear();
        robot.until(Action::Save, honest).unwrap();
        prop_assert_eq!((robot.mouse.cell, robot.mouse.heading), (problem.start, Direction::Up));
        prop_assert_eq!(robot.race(honest), Ok(cost));
        prop_assert_eq!(robot.proving_moves(), 0);
    }

    #[test]
    fn it_turns_on_the_spot_only_on_the_start(problem in solvable(16)) {
        let mut robot = Robot::new(&problem, 32);
        while robot.brain.stage() != Stage::Racing {
            if let Action::Turn(turn) = robot.tick(honest).unwrap() {
                prop_assert!(robot.mouse.cell == problem.start && turn != Turn::Straight);
            }
        }
    }
}

#[test]
fn it_proves_the_unknown_wall_that_is_the_shortest_drive_away_first() {
    let problem = maze(16, 16);
    let times = Times::new(&TABLE).unwrap();
    let (mut robot, mut checked) = (Robot::timed(&problem, 32, Some(times)), 0);
    robot.until(Action::Save, honest).unwrap();
    while robot.brain.stage() == Stage::Proving {
        let (known, from) = (robot.brain.maze().clone(), robot.mouse.cell);
        let hoped = mapped(&problem, &known, Wall::Open);
        if let Action::Drive(_) = robot.tick(honest).unwrap()
            && !lookouts(&hoped, &known).any(|cells| cells.contains(&from))
        {
            let is_nearer = |cells: Vec<Cell>| {
                Oracle::new(&hoped.world, &cells)
                    .best_moves(from)
                    .any(|way| way == robot.mouse.heading)
            };
            assert!(lookouts(&hoped, &known).any(is_nearer), "at {from}");
            checked += 1;
        }
    }
    assert!(checked >= 10, "it made only {checked} moves to check");
}

#[test]
fn it_proves_a_route_with_more_unknown_walls_than_it_can_list() {
    // A serpentine, of which the saved map has the closed walls and only the last opening.
    let mut problem = Problem { goals: vec![Cell::new(0, 0)], ..hall(16, 16) };
    for cell in cells(problem.world.size) {
        problem.world.tile(cell).wall_below = cell.col != [15, 0][usize::from(cell.row % 2)];
    }
    let mut saved: Maze = problem.world.edges(Wall::Closed, Wall::Unknown);
    saved.set_wall(problem.goals[0], Direction::Right, Wall::Open).unwrap();
    let mut robot = Robot::new(&problem, 32);
    robot.brain.enter(saved);
    assert_eq!(robot.brain.stage(), Stage::Proving);
    assert_eq!(robot.race(honest), Ok((255, 31)));
}

#[test]
fn a_hurry_can_cost_the_best_route_until_the_mouse_has_time_to_prove_it() {
    let mut slower = 0;
    for problem in braided_mazes() {
        let mut robot = Robot::new(&problem, 32);
        robot.brain.is_time_short = true;
        slower += u32::from(robot.race(honest).ok() > best(&problem));
        robot.brain.is_time_short = false;
        assert_eq!(robot.race(honest).ok(), best(&problem));
    }
    assert!(slower > 0);
}

#[test]
fn in_a_hurry_with_a_saved_map_that_has_no_route_it_still_scores() {
    let problem = maze(8, 8);
    let (mut robot, mut saved) = (Robot::new(&problem, 32), Maze::new());
    saved.clone_from(robot.brain.maze());
    let way =
        Direction::ALL.into_iter().find(|&way| problem.world.step(problem.goals[0], way).is_some());
    saved.set_wall(problem.goals[0], way.unwrap(), Wall::Open).unwrap();
    robot.brain.enter(saved);
    robot.brain.is_time_short = true;
    assert!(robot.race(honest).is_ok());
    assert_eq!(robot.proving_moves(), 0);
}

#[test]
fn the_speed_run_is_given_whole_until_it_is_driven() {
    let problem = hall(16, 16);
    let mut robot = Robot::new(&problem, 32);
    while robot.brain.stage() != Stage::Racing {
        robot.tick(honest).unwrap();
    }
    while robot.brain.tick(32) != Ok(Action::Race) {}
    let floods = robot.brain.floods_started();
    let runs = [Direction::Up, Direction::Right].map(|direction| Run { direction, count: 7 });
    for _ in 0..2 {
        assert!(robot.brain.speed_run().eq(runs) && robot.brain.speed_run_time().is_none());
        assert_eq!(
            (robot.brain.tick(32), robot.brain.floods_started()),
            (Ok(Action::Race), floods)
        );
    }
}

#[test]
fn a_restored_map_that_proves_the_best_route_is_raced_without_exploring() {
    let problem = maze(16, 16);
    let mut explorer = Robot::new(&problem, 32);
    explorer.until(Action::Race, honest).unwrap();

    let mut racer = explorer.reboot();
    assert_eq!((racer.race(honest).ok(), racer.moves()), (best(&problem), 0));
    assert!(racer.brain.floods_started() <= 3);
}

#[test]
fn a_route_that_never_breaks_is_flooded_once() {
    let problem = hall(16, 16);
    let mut robot = Robot::new(&problem, 32);
    robot.until(Action::Save, honest).unwrap();
    assert_eq!((robot.moves(), robot.brain.floods_started()), (14, 1));
    assert_eq!(
        (robot.race(honest), robot.moves(), robot.brain.floods_started()),
        (Ok((14, 1)), 28, 4)
    );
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
    assert_eq!(waits(0), waits(1));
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
        assert_eq!(Robot::new(&problem, 32).race(|_, _| false), Err(Failure::Search(error)));
    }
}
