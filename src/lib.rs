//! Shortest and cheapest routes on grids, for firmware: no `std`, no heap and no panics.
//!
//! Each layer uses only those above it:
//!
//! | layer | what it is |
//! |---|---|
//! | geometry | [`Cell`], [`Size`], [`Direction`] |
//! | maps | the [`Map`] trait, for a closure ([`FnMap`]), blocked cells ([`Grid`](struct@Grid)), walls between cells ([`EdgeMap`](struct@EdgeMap)) or your own type; [`Unblocked`] opens a few cells of any, and [`draw`] shows it |
//! | the search | [`Search`](struct@Search) is its storage, and [`SearchView`] has its methods. It gives a [`Route`], as lazy moves, cells, runs or a picture |
//! | prices | [`Costs`](struct@Costs) finds the cheapest [`PricedRoute`] over any [`moves`]. It uses nothing of the search |
//! | readers | [`read`]: bytes in, a map out |
//! | two classic problems | [`maze`] and [`princess`] |
//!
//! ```
//! use gridwave::{Cell, Direction::*, Grid, Search};
//!
//! const LEVEL: Grid![2, 3] = Grid::from_tiles(&[*b".#.", *b"..."], b'#');
//!
//! let mut search = <Search![2, 3]>::new();
//! let route = search.solve(&LEVEL, Cell::new(0, 0), &[Cell::new(0, 2)])?;
//! assert!(route.moves().eq([Down, Right, Right, Up]));
//! # Ok::<(), gridwave::Error>(())
//! ```
//!
//! `Search![rows, cols]`, `Costs![rows, cols]`, `Grid![rows, cols]` and `EdgeMap![rows, cols]` are
//! types: each names storage for any grid up to that capacity.
//!
//! The README says when to take `Search` and when `Costs`.
//!
//! The `defmt` feature implements `defmt::Format` for the public types.
#![no_std]
#![warn(missing_docs)]
// tests/chip/run proves that an optimised build links no panic. These lints guard the other builds.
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

mod progress;
mod question;
mod visit;

mod block;

mod map;

mod picture;

mod search;

pub mod moves;

mod costs;

pub mod read;

mod problems;

#[cfg(gridwave_c)]
mod ffi;

pub use costs::{Costs, PricedRoute, Trail, Word};
#[doc(hidden)]
pub use costs::{DefaultWord as __DefaultWord, Slots as __Slots};
pub use error::Error;
pub use geometry::{Cell, Direction, DirectionSet, Run, Size, Turn};
#[doc(hidden)]
pub use map::capacity::Capacity as __Capacity;
pub use map::{EdgeMap, FnMap, Grid, Map, RestoreError, Unblocked, Wall};
#[doc(no_inline)]
pub use moves::{Moves, Reversible};
pub use picture::draw;
pub use problems::{RuleError, maze, princess};
pub use progress::Progress;
pub use search::route::{Cells, Directions, Route, Runs};
pub use search::{Outward, Search, SearchView};
pub use visit::Visit;

/// Compiles and runs the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/recipes.md")]
#[doc = include_str!("../docs/micromouse.md")]
#[doc = include_str!("../docs/design.md")]
#[doc = include_str!("../docs/performance.md")]
struct Manual;
