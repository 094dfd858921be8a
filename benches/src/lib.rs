//! What the host and chip benchmarks share: the workloads, and their known answers.
#![no_std]

#[cfg(feature = "boot")]
pub mod chip;
pub mod jobs;
mod workload;

pub use workload::{Answer, Dice, Level, Maze, TIMES, Walk, times};

/// Calls `$job!(side, workload)` for each workload of blocked cells.
#[macro_export]
macro_rules! each_level {
    ($job:ident) => {
        $crate::each!($job, Level, ".txt", 10: "maze-10", "scatter-10");
        $crate::each!($job, Level, ".txt", 32: "rooms-32");
        $crate::each!($job, Level, ".txt", 64: "caves-64");
        $crate::each!($job, Level, ".txt", 99:
            "princess-99", "maze-99", "scatter-99", "serpentine-99", "htree-99", "sealed-99");
    };
}

/// Calls `$job!(side, workload)` for each micromouse maze.
#[macro_export]
macro_rules! each_maze {
    ($job:ident) => {
        $crate::each!($job, Maze, ".mouse", 16: "contest-16", "explored-16");
        $crate::each!($job, Maze, ".mouse", 32: "contest-32", "explored-32");
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! each {
    ($job:ident, $kind:ident, $suffix:literal, $side:literal: $($name:literal),*) => {
        for (name, text) in [$(($name, $crate::text!($name, $suffix))),*] {
            let workload = &$crate::$kind::<$side>::read(name, text);
            $job!($side, workload);
        }
    };
}

/// The text of a file in `workloads/`.
#[macro_export]
macro_rules! text {
    ($name:literal, $suffix:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/workloads/", $name, $suffix))
    };
}
