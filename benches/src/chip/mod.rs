//! Measuring on an emulated Cortex-M.

pub mod meter;
pub mod textbook;

use core::fmt::Display;

use crate::{Answer, Walk};

/// Prints a row, but for the machine, which `benches/run` puts in front.
pub fn row(workload: impl Display, solver: impl Display, metric: &str, value: impl Display) {
    semihosting::println!("{workload}\t{solver}\t{metric}\t{value}");
}

/// Checks and reports one solver, whose `job` is the same code for both meters.
pub fn measure(answer: &Answer, solver: &str, storage: usize, job: &mut dyn FnMut() -> Option<Walk>) {
    let (walk, instructions) = meter::instructions(job);
    answer.check(solver, walk);
    row(answer.name, solver, "instructions", instructions);
    let (walk, stack) = meter::stack(job);
    answer.check(solver, walk);
    row(answer.name, solver, "ram", storage + stack);
}
