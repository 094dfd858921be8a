//! Measuring on an emulated Cortex-M.

pub mod meter;
mod textbook;

use core::fmt::Display;

use embedded_astar::{Point, trouver_chemin};
use gridwave::{Cell, Grid, Search};

use self::textbook::Textbook;
use crate::{Walk, Workload, jobs};

/// Prints a row, but for the machine, which `benches/run` puts in front.
pub fn row(workload: impl Display, solver: impl Display, metric: &str, value: impl Display) {
    semihosting::println!("{workload}\t{solver}\t{metric}\t{value}");
}

/// Checks and reports one solver, whose `job` is the same code for both meters.
pub fn measure<const N: usize>(
    workload: &Workload<N>,
    solver: &str,
    storage: usize,
    job: &mut dyn FnMut() -> Option<Walk>,
) {
    let (walk, instructions) = meter::instructions(job);
    workload.check(solver, walk);
    row(workload.name, solver, "instructions", instructions);
    let (walk, stack) = meter::stack(job);
    workload.check(solver, walk);
    row(workload.name, solver, "ram", storage + stack);
}

/// Measures gridwave and its two peers.
pub fn compare<
    const N: usize,
    const CELLS: usize,
    const G: usize,
    const W: usize,
    const Q: usize,
    const S: usize,
>(
    workload: &Workload<N>,
    grid: &Grid<N, N, G>,
    search: &mut Search<N, N, W, Q, S>,
) {
    let Workload { ref blocked, start, goal, .. } = *workload;
    measure(workload, "gridwave", size_of_val(search), &mut move || {
        jobs::solve(search, grid, start, goal)
    });

    let textbook = &mut Textbook::<N, CELLS>::new();
    measure(workload, "textbook", size_of_val(textbook), &mut move || {
        textbook.solve(blocked, start, goal)
    });

    let point = |cell: Cell| Point::nouveau(cell.col.into(), cell.row.into());
    measure(workload, "embedded-astar", 0, &mut move || {
        let route = trouver_chemin::<N, N, CELLS>(point(start), point(goal), blocked)?;
        Some(Walk::along(route.iter().map(|point| Cell::new(point.y as u16, point.x as u16))))
    });
}
