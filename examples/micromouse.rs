//! A mouse that sees only the walls of its own cell explores a maze until it has proved the best
//! route, and prints that route as a robot would drive it.
//!
//!     cargo run --example micromouse -- examples/micromouse.txt

use std::io::{self, Write};
use std::process::ExitCode;

use gridwave::read::Course;
use gridwave::{Cell, Direction, EdgeMap, Error, Map, Search, Wall};

/// The work that the mouse can spare in one tick of its control loop.
const BUDGET: u32 = 32;
const SIDE: usize = 32;

type Walls = EdgeMap![SIDE, SIDE];

struct Mouse {
    cell: Cell,
    heading: Direction,
    known: Walls,
    planner: Planner,
}

struct Planner {
    search: Search![SIDE, SIDE],
    ticks: u32,
}

impl Planner {
    /// Floods from `goals`, a tick at a time, until `from` has its way.
    fn plan(
        &mut self,
        map: &impl Map,
        goals: &[Cell],
        from: Cell,
    ) -> Result<&Search![SIDE, SIDE], Error> {
        self.search.start(map)?;
        while self.search.next_move(map, from, goals) == Err(Error::NotReached) {
            self.search.advance(map, goals, BUDGET)?;
            self.ticks += 1;
        }
        Ok(&self.search)
    }
}

impl Mouse {
    /// Explores until the best route from `start` is as short with unknown walls closed as open.
    /// Returns the moves that it made.
    fn explore(&mut self, maze: &Walls, start: Cell, goals: &[Cell]) -> Result<u32, Error> {
        for moves in 0.. {
            for side in Direction::ALL {
                self.known.set_wall(self.cell, side, maze.wall(self.cell, side))?;
            }
            let (hopeful, wary) = (self.known.assume_open(), self.known.assume_closed());
            let proved = self
                .planner
                .plan(wary, goals, start)?
                .route(wary, start, goals)
                .map(|route| route.len());
            let best = self.planner.plan(hopeful, goals, start)?.route(hopeful, start, goals)?;

            // The first guess on the best route that there could be is the one worth checking.
            let guess = best
                .cells()
                .zip(best.moves())
                .find(|&(cell, way)| self.known.wall(cell, way) == Wall::Unknown);
            let Some((target, _)) = guess.filter(|_| proved != Ok(best.len())) else {
                return Ok(moves);
            };

            let ways = self.planner.plan(hopeful, &[target], self.cell)?.best_moves(
                hopeful,
                self.cell,
                &[target],
            )?;
            if !ways.contains(self.heading) {
                self.heading = ways
                    .iter()
                    .next()
                    .expect("the mouse knows its own cell, so the guess is elsewhere");
            }
            assert_eq!(maze.wall(self.cell, self.heading), Wall::Open, "the mouse hit a wall");
            self.cell = self.cell.step(self.heading).expect("the outer wall is closed");
        }
        unreachable!("each cell is a target at most once")
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: micromouse MAZE-FILE")?;
    let text =
        std::fs::read_to_string(&path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    let course: Course<Walls, { SIDE * SIDE }> = text.parse()?;
    let (maze, goals) = (course.map(), course.goals());
    let start = course.start().ok_or("the maze has no start")?;

    let planner = Planner { search: Search::new(), ticks: 0 };
    let mut mouse = Mouse { cell: start, heading: Direction::Up, known: Walls::new(), planner };
    mouse.known.reset(maze.size())?;
    let moves = mouse.explore(maze, start, goals)?;

    let mut out = io::stdout().lock();
    writeln!(out, "explored in {moves} moves and {} ticks", mouse.planner.ticks)?;
    let route = mouse.planner.search.solve(mouse.known.assume_closed(), start, goals)?;
    let mut heading = Direction::Up;
    for run in route.runs() {
        writeln!(out, "{}, forward {}", heading.turn_to(run.direction), run.count)?;
        heading = run.direction;
    }
    Ok(writeln!(out, "best route: {} moves", route.len())?)
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("micromouse: {error}");
    ExitCode::from(if error.downcast_ref() == Some(&Error::NoRoute) { 1 } else { 2 })
}
