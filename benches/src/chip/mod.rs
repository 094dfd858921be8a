//! Measuring on an emulated Cortex-M.

pub mod dijkstra;
pub mod meter;
pub mod textbook;

use core::fmt::Display;

use gridwave::{Map, Search};

use crate::{Answer, Walk, jobs};

/// Prints a row, but for the machine, which `benches/run` puts in front.
pub fn row(workload: impl Display, solver: impl Display, metric: &str, value: impl Display) {
    semihosting::println!("{workload}\t{solver}\t{metric}\t{value}");
}

/// Checks one solver, and reports its instructions.
pub fn measure(answer: &Answer, solver: &str, job: &mut dyn FnMut() -> Option<Walk>) {
    let (walk, instructions) = meter::instructions(job);
    answer.check(solver, walk);
    row(answer.name, solver, "instructions", instructions);
}

/// Checks one solver, and reports its `storage` and its stack together.
pub fn weigh(answer: &Answer, solver: &str, storage: usize, job: &mut dyn FnMut() -> Option<Walk>) {
    let (walk, stack) = meter::stack(job);
    answer.check(solver, walk);
    row(answer.name, solver, "ram", storage + stack);
}

/// gridwave's job on a workload.
pub fn solver<const N: usize, const T: usize, const Q: usize>(
    answer: &Answer,
    search: &mut Search<N, N, T, Q>,
    map: &impl Map,
) -> impl FnMut() -> Option<Walk> {
    let (start, goals) = (answer.start, &answer.goals[..]);
    move || jobs::solve(search, map, start, goals)
}

/// Reports gridwave's RAM on one workload of blocked cells.
#[macro_export]
macro_rules! weigh_level {
    ($side:literal, $level:ident) => {
        let grid: gridwave::Grid![$side, $side] = $level.grid();
        let (answer, search) = (&$level.answer, &mut <gridwave::Search![$side, $side]>::new());
        let storage = size_of_val(search);
        $crate::chip::weigh(
            answer,
            "gridwave",
            storage,
            &mut $crate::chip::solver(answer, search, &grid),
        );
    };
}
