//! The quick integration tests, as one binary so that the helpers and the generic search are compiled
//! once. `cargo test --test suite routes::` runs one module.

#[path = "../common/mod.rs"]
mod common;

mod console;
mod costs;
mod dungeon;
mod faults;
mod maps;
mod micromouse;
mod output;
mod readers;
mod routes;
mod saved;
mod stale;
mod traits;
