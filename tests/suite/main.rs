//! The integration tests, as one binary so that the helpers and the generic search are compiled
//! once. `cargo test --test suite routes::` runs one module.

#[path = "../common/mod.rs"]
mod common;

mod budgets;
mod console;
mod costs;
mod costs_oracle;
mod dungeon;
mod exhaustive;
mod faults;
mod maps;
mod micromouse;
mod output;
mod outward;
mod readers;
mod routes;
mod saved;
mod straightest;
mod traits;
