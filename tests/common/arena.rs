//! Mazes, a mouse's true place in one, and the best that it could do there.

use std::iter::successors;

use gridwave::{Cell, Direction, Size, Turn};

use super::{Dice, Problem, STEPS, World, cells};

/// The moves and the turns of a route.
pub type Cost = (u32, u32);

/// The least cost from the start, facing up: Dijkstra over cell and heading.
pub fn best(Problem { world, start, goals }: &Problem) -> Option<Cost> {
    const MOVE: u32 = 1 << 16;
    let onward = |&(cell, heading): &(Cell, Direction)| {
        STEPS.into_iter().filter_map(move |(way, ..)| {
            Some(((world.step(cell, way)?, way), MOVE + u32::from(way != heading)))
        })
    };
    let is_goal = |(cell, _): &(Cell, Direction)| goals.contains(cell);
    let (_, cost) = pathfinding::prelude::dijkstra(&(*start, Direction::Up), onward, is_goal)?;
    Some((cost / MOVE, cost % MOVE))
}

/// The time of a run of so many `cells`, by a table that begins at 1 cell.
pub fn time_of(table: &[u16], cells: usize) -> u32 {
    let listed = |cells: usize| cells.checked_sub(1).map_or(0, |index| u32::from(table[index]));
    let beyond = cells.saturating_sub(table.len());
    listed(cells - beyond) + beyond as u32 * (listed(table.len()) - listed(table.len() - 1))
}

/// A cell, and the way that the last run went, if the next move depends on that.
pub type State = (Cell, Option<Direction>);
/// A move's price, the cells that it enters, and the way of its last run.
pub type Move = (u32, Vec<Cell>, Option<Direction>);

/// Where a move ends, and its price.
pub fn ending((price, entered, way): Move) -> (State, u32) {
    ((entered[entered.len() - 1], way), price)
}

/// The cells of each run from `cell` toward `way`.
pub fn straights(world: &World, cell: Cell, way: Direction) -> Vec<Vec<Cell>> {
    let line: Vec<_> = successors(world.step(cell, way), |&at| world.step(at, way)).collect();
    (1..=line.len()).map(|len| line[..len].to_vec()).collect()
}

/// The ways that a run may go after the `last`.
pub fn corners(last: Option<Direction>) -> impl Iterator<Item = Direction> {
    let turns = move |way: &Direction| last != Some(*way) && last != Some(way.opposite());
    Direction::ALL.into_iter().filter(turns)
}

/// A robot's moves: each run round a corner and, with a table for them, each diagonal with the run after it.
pub fn drives(
    world: &World,
    (cell, last): State,
    runs: &[u16],
    diagonals: Option<&[u16]>,
) -> Vec<Move> {
    let mut found = Vec::new();
    for mut way in corners(last) {
        let (mut corner, mut then, mut zigzag, mut before) = (cell, last, Vec::new(), 0);
        loop {
            found.extend(straights(world, corner, way).iter().map(|run| {
                (before + time_of(runs, run.len()), [&zigzag[..], run].concat(), Some(way))
            }));
            let (Some(table), Some(next_way), Some(next)) =
                (diagonals, then, world.step(corner, way))
            else {
                break;
            };
            zigzag.push(next);
            before = time_of(table, zigzag.len());
            corner = next;
            then = Some(std::mem::replace(&mut way, next_way));
        }
    }
    found
}

/// The least time from the start: Dijkstra over those moves.
pub fn least_time(problem: &Problem, runs: &[u16], diagonals: Option<&[u16]>) -> Option<u32> {
    let onward =
        |&state: &State| drives(&problem.world, state, runs, diagonals).into_iter().map(ending);
    let is_goal = |(cell, _): &State| problem.goals.contains(cell);
    pathfinding::prelude::dijkstra(&(problem.start, None), onward, is_goal).map(|found| found.1)
}

/// A maze with no inner walls, from the bottom left to the centre.
pub fn hall(rows: u16, cols: u16) -> Problem {
    let size = Size::new(rows, cols);
    let is_central = |at: u16, side: u16| (2 * at + 1).abs_diff(side) <= 1;
    let goals = cells(size).filter(|at| is_central(at.row, rows) && is_central(at.col, cols));
    let world = World::new(size, |_| false);
    Problem { world, start: Cell::new(rows - 1, 0), goals: goals.collect() }
}

/// A [`hall`] with walls, always the same ones, and a route left through them.
pub fn maze(rows: u16, cols: u16) -> Problem {
    walled(hall(rows, cols), rows * cols * 3 / 2, 1)
}

/// Some mazes with fewer walls than a [`maze`], so that there are many ways through each.
pub fn braided_mazes() -> impl Iterator<Item = Problem> {
    (0..100).map(|seed| walled(hall(10, 10), 100, seed))
}

/// Tries so many random walls, and keeps those that leave a route.
pub fn walled(mut problem: Problem, tries: u16, seed: u64) -> Problem {
    let dice = &mut Dice::new(seed);
    for _ in 0..tries {
        let index = problem.world.index(dice.cell(problem.world.size));
        let before = problem.world.tiles[index];
        let tile = &mut problem.world.tiles[index];
        *(if dice.below(2) == 0 { &mut tile.wall_below } else { &mut tile.wall_right }) = true;
        if best(&problem).is_none() {
            problem.world.tiles[index] = before;
        }
    }
    problem
}

/// Where a mouse really is.
#[derive(Clone, Debug)]
pub struct Mouse<'a> {
    pub problem: &'a Problem,
    pub cell: Cell,
    pub heading: Direction,
    /// The moves that it has made since it was last on the start.
    trail: Vec<Direction>,
}

impl<'a> Mouse<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, cell: problem.start, heading: Direction::Up, trail: Vec::new() }
    }

    pub fn has_wall(&self, sensor: Turn) -> bool {
        self.problem.world.step(self.cell, self.heading.turned(sensor)).is_none()
    }

    pub fn turn(&mut self, turn: Turn) {
        self.heading = self.heading.turned(turn);
    }

    #[track_caller]
    pub fn forward(&mut self, cells: u16) {
        for _ in 0..cells {
            self.cell = self.problem.world.step(self.cell, self.heading).expect("it hit a wall");
            self.trail.push(self.heading);
            if self.cell == self.problem.start {
                self.trail.clear();
            }
        }
    }

    /// The time of its last run from the start.
    pub fn last_time(&self, table: &[u16]) -> u32 {
        self.trail.chunk_by(PartialEq::eq).map(|run| time_of(table, run.len())).sum()
    }

    /// The cost of its last run from the start, if that has ended on a goal.
    pub fn last_run(&self) -> Option<Cost> {
        let before = [Direction::Up].iter().chain(&self.trail);
        let turns = before.zip(&self.trail).filter(|(before, after)| before != after).count();
        self.problem.goals.contains(&self.cell).then_some((self.trail.len() as u32, turns as u32))
    }
}
