//! The exhaustive and the long seeded tests. `cargo test` leaves them to `cargo test --test thorough`.

#[path = "../common/mod.rs"]
mod common;

mod budgets;
mod costs;
mod edits;
mod exhaustive;
mod mouse;
mod outward;
mod straightest;
