//! What reading a grid gives.

use gridwave::princess::BoardUpTo;
use gridwave::{Cell, Map};

use crate::failure::Failure;
use crate::limits::MAX_SIDE;

/// A grid, and what its text asks for.
#[derive(Clone, Copy)]
pub struct Puzzle<'a, 'g> {
    /// Where its text starts.
    pub at: &'a str,
    pub map: &'g dyn Map,
    pub start: Option<Cell>,
    pub goals: &'g [Cell],
    pub problem: Problem<'g>,
}

/// Whose rules and output apply.
#[derive(Clone, Copy)]
pub enum Problem<'g> {
    Maze,
    Princess(&'g BoardUpTo<MAX_SIDE>),
    Course,
}

/// What is done with each puzzle of an input.
pub type Each<'a, 'f> = &'f mut dyn FnMut(Puzzle<'a, '_>) -> Result<(), Failure<'a>>;
