//! One search and a walk of its route, on each kind of map, beside the peers. All the sizes and
//! kinds are in this one program, so the optimiser cannot shape the search to any of them.
#![no_std]
#![no_main]

use embedded_astar::{Point, trouver_chemin};
use gridwave::{Cell, EdgeMap, FnMap, Grid, Map, Search, Unblocked};
use gridwave_benches::chip::textbook::{Plain, Textbook};
use gridwave_benches::chip::{measure, meter, solver, weigh};
use gridwave_benches::{Answer, Level, Walk, each_level, each_maze};

fn gridwave<const N: usize, const T: usize, const Q: usize>(
    answer: &Answer,
    name: &str,
    mut search: Search<N, N, T, Q>,
    map: &impl Map,
) {
    measure(answer, name, &mut solver(answer, &mut search, map));
}

fn textbook<const N: usize, const CELLS: usize>(answer: &Answer, map: &impl Plain) {
    let (search, start, goals) =
        (&mut Textbook::<N, CELLS>::default(), answer.start, &answer.goals[..]);
    let storage = size_of_val(search);
    let job = &mut move || search.solve(map, start, goals);
    measure(answer, "textbook", job);
    weigh(answer, "textbook", storage, job);
}

fn astar<const N: usize, const CELLS: usize>(Level { answer, blocked }: &Level<N>) {
    let point = |cell: Cell| Point::nouveau(cell.col.into(), cell.row.into());
    let (start, goal) = (point(answer.start), point(answer.goals[0]));
    let job = &mut move || {
        let route = trouver_chemin::<N, N, CELLS>(start, goal, blocked)?;
        Some(Walk::along(route.iter().map(|point| Cell::new(point.y as u16, point.x as u16))))
    };
    measure(answer, "embedded-astar", job);
    weigh(answer, "embedded-astar", 0, job);
}

macro_rules! level {
    ($side:literal, $level:ident) => {
        let (answer, search) = (&$level.answer, <Search![$side, $side]>::new);
        let grid: Grid![$side, $side] = $level.grid();
        let closure = FnMap::new(Level::<$side>::SIZE, |cell| $level.is_open(cell));
        gridwave(answer, "gridwave", search(), &grid);
        weigh(
            answer,
            "gridwave-many-types",
            size_of_val(&search()),
            &mut solver(answer, &mut search(), &grid),
        );

        // Units stand on the start and the goal.
        let (mut occupied, units) = (grid.clone(), [answer.start, answer.goals[0]]);
        units.into_iter().for_each(|unit| occupied.set_open(unit, false).unwrap());
        gridwave(answer, "gridwave-unblocked", search(), &Unblocked::new(&occupied, units));
        gridwave(answer, "gridwave-closure", search(), &closure);
        gridwave(answer, "gridwave-own", search(), $level);
        textbook::<$side, { $side * $side }>(answer, &$level.blocked);
        astar::<$side, { $side * $side }>($level);
    };
}

macro_rules! maze {
    ($side:literal, $maze:ident) => {
        let (answer, search) = (&$maze.answer, <Search![$side, $side]>::new);
        let edges: EdgeMap![$side, $side] = $maze.edges();
        gridwave(answer, "gridwave", search(), edges.assume_open());
        gridwave(answer, "gridwave-closed", search(), edges.assume_closed());
        gridwave(answer, "gridwave-own", search(), $maze);
        textbook::<$side, { $side * $side }>(answer, &$maze.closed);
    };
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    each_level!(level);
    each_maze!(maze);
    semihosting::process::exit(0)
}
