//! The integration tests, as one binary so that the helpers and the generic search are compiled
//! once. `cargo test --test suite routes::` runs one module.
//!
//! `tests/allocation.rs` is apart because it replaces the allocator. `tests/common/engine.rs` lists
//! the figures of the engine that the tests rely on.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod arbitrary;
mod budgets;
mod console;
mod costs;
mod dungeon;
mod exhaustive;
mod faults;
mod forms;
mod maps;
mod micromouse;
mod output;
mod outward;
mod pasted;
mod readers;
mod routes;
mod saved;
mod straightest;
mod traits;
