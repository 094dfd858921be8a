//! The two classic problems, with their rules and their judges' output.

mod line;
pub mod maze;
pub mod princess;
mod rules;

pub use rules::RuleError;
