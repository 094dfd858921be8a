//! gridwave
#![no_std]
#![warn(missing_docs)]
// The link-time proof covers optimised builds. These keep panics out of all the others.
#![deny(
    clippy::arithmetic_side_effects,
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

#[macro_use]
mod summary;

// In dependency order: each module uses only those above it.
mod geometry;

#[macro_use]
mod error;

mod map;

mod search;

mod route;

pub mod read;

mod line;
mod rules;

pub mod maze;
pub mod princess;

#[cfg(gridwave_c)]
mod ffi;

pub use error::Error;
pub use geometry::{Cell, Direction, Directions, Size, Turn};
pub use map::{EdgeMap, FnMap, Grid, Map, Wall};
pub use route::{Cells, Moves, Route, Run, Runs};
pub use rules::RuleError;
pub use search::{Progress, Search};
#[doc(hidden)]
pub use {map::capacity::Capacity as __Capacity, search::capacity::Queue as __Queue};
